//! GeoTIFFs as GDAL writes them, and a ramp as gdaldem reads it.

use super::files::*;
use super::scratch::gdal;
use hypso_core::map::presets;
use hypso_formats::import::ramp::write;

const SIZE: (usize, usize) = (70, 45);

fn elevations() -> Vec<f64> {
    hills(SIZE.0, SIZE.1).iter().map(|height| (height * 250.0).round()).collect()
}

fn grid_text(values: &[f64], columns: usize) -> String {
    let numbers: Vec<String> = values.iter().map(f64::to_string).collect();
    let rows = values.len() / columns;
    format!(
        "ncols {columns}\nnrows {rows}\nxllcorner 500000\nyllcorner 4000000\ncellsize 30\n{}\n",
        numbers.join(" ")
    )
}

/// The test's land as `gdal_translate` writes it with these options.
fn translated(options: &str) -> Option<Vec<u8>> {
    let land = grid_text(&elevations(), SIZE.0);
    gdal(&format!("gdal_translate -q {options} land.asc out"), &[("land.asc", land.as_bytes())])
}

#[test]
fn geotiffs_of_every_type_layout_and_compression_give_the_same_land() {
    let tiles = "-co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16";
    let variants = [
        "-ot Byte -co COMPRESS=PACKBITS".to_owned(),
        "-ot Int16 -co ENDIANNESS=BIG -co BLOCKYSIZE=7".to_owned(),
        "-ot UInt16 -co COMPRESS=LZW -co PREDICTOR=2 -co BIGTIFF=YES".to_owned(),
        format!("-ot Int32 -co COMPRESS=DEFLATE -co PREDICTOR=2 {tiles}"),
        format!("-ot Float32 -a_nodata nan -co COMPRESS=DEFLATE -co PREDICTOR=3 {tiles}"),
        "-ot Float64 -co COMPRESS=LZW -co PREDICTOR=3 -co BLOCKYSIZE=8".to_owned(),
        "-ot Float32 -b 1 -b 1 -co INTERLEAVE=PIXEL".to_owned(),
        "-ot Int16 -b 1 -b 1 -co INTERLEAVE=BAND".to_owned(),
        "-ot UInt16 -scale 0 250 100 2600 -a_scale 0.1 -a_offset -10".to_owned(),
        "-ot Float32 -of COG -co BLOCKSIZE=32 -co OVERVIEW_COUNT=1".to_owned(),
    ];
    for options in variants {
        let Some(file) = translated(&options) else { return };
        let imported = read_with("land", &file, &[]).unwrap_or_else(|error| panic!("{options}: {error}"));
        assert_near(&meters(&imported), &elevations(), 1e-4);
        assert_eq!(
            (imported.world.width_m, imported.world.length_m),
            (69.0 * 30.0, 44.0 * 30.0),
            "{options}"
        );
        assert!(refusal("land.tif", &file[..file.len() - 200]).contains("cut off"), "{options}");
    }
}

#[test]
fn a_geotiffs_coordinate_system_sets_its_extent() {
    // Cells of 0.01° at 60° north; of 30 US feet; and of 30 Web Mercator meters at 60° north.
    let cases = [
        ("-a_srs EPSG:4326 -a_ullr 8 60.225 8.7 59.775", 558.0, 1114.12),
        ("-a_srs EPSG:2263", 9.144, 9.144),
        ("-a_srs EPSG:3857 -a_ullr 0 8400413 2100 8399063", 15.0, 15.0),
    ];
    for (options, east, south) in cases {
        let Some(file) = translated(options) else { return };
        let world = read("land.tif", &file).world;
        assert_near(&[world.width_m / 69.0, world.length_m / 44.0], &[east, south], 0.01);
    }
}

#[test]
fn no_data_is_filled_and_never_sets_the_range() {
    let highest = elevations().into_iter().fold(0.0, f64::max);
    let Some(file) = translated(&format!("-a_nodata {highest}")) else { return };
    let imported = read("land.tif", &file);
    let voids = elevations().into_iter().filter(|&meters| meters == highest).count();
    assert!(imported.notes[0].starts_with(&format!("{voids} void")));
    assert_eq!(imported.world.meters(1.0), highest - 1.0);
}

#[test]
fn gdaldem_colors_by_an_exported_ramp_as_the_theme_does() {
    let (land, ramp) =
        (grid_text(&[0.0, 15.0, 100.0, 255.0], 2), write::gdaldem(&presets::theme("forest").unwrap()));
    let command = "gdaldem color-relief -q -of ENVI -co INTERLEAVE=BIP land.asc ramp.txt out";
    let Some(pixels) = gdal(command, &[("land.asc", land.as_bytes()), ("ramp.txt", ramp.as_bytes())]) else {
        return;
    };
    assert_eq!(pixels, [82, 210, 106, 110, 206, 96, 44, 116, 64, 255, 255, 255]);
}
