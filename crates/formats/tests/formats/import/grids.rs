//! RAW, SRTM, ESRI ASCII and archives.

use super::files::*;
use hypso_formats::import::{Choices, heights};
use std::io::{self, Read, Seek, SeekFrom, Write};

fn raw(samples: &[u16], order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    samples.iter().flat_map(|&sample| order(sample)).collect()
}

#[test]
fn raw_gets_its_size_from_its_length_and_its_byte_order_from_smoothness() {
    let samples = hills_u16(65, 65);
    for (name, order) in [("little", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("big", u16::to_be_bytes)] {
        let file = raw(&samples, order);
        assert!(guesses("land.RAW", &file).starts_with(&format!("sample=u16 columns=65 byte-order={name}")));
        assert_eq!(levels(&read("land.RAW", &file), 65_535.0), samples);
        assert_eq!(levels(&read("land", &file), 65_535.0), samples);
    }
}

#[test]
fn raw_floats_and_bytes_of_the_same_length_are_told_apart() {
    let elevations: Vec<f64> = hills(32, 32).iter().map(|height| height * 900.0).collect();
    let floats: Vec<u8> = elevations.iter().flat_map(|&meters| (meters as f32).to_le_bytes()).collect();
    assert_near(&meters(&read("a.raw", &floats)), &elevations, 1e-3);
    let bytes: Vec<u8> = hills(64, 64).iter().map(|height| (height * 255.0) as u8).collect();
    assert!(guesses("a.raw", &bytes).starts_with("sample=u8 columns=64"));
}

#[test]
fn each_raw_guess_can_be_answered() {
    let file = raw(&[1, 2, 3, 4, 5, 6], u16::to_be_bytes);
    assert!(refusal("a.r16", &file).contains("cut off or oblong"));
    assert_eq!(guesses("a.r16", &file), "sample=u16 columns=");
    let answers = [("sample", "u16"), ("columns", "3"), ("byte-order", "big"), ("first-row", "south")];
    assert_eq!(levels(&read_with("a.r16", &file, &answers).unwrap(), 65_535.0), [4, 5, 6, 1, 2, 3]);
    assert_eq!(read("island_2x3.r16", &file).file_size, (2, 3));
    let error = read_with("a_3x2.r16", &file, &[("byte-order", "middle")]).unwrap_err();
    assert_eq!(error.to_string(), "a_3x2.r16: byte-order must be one of little, big, not \"middle\"");
}

fn srtm_tile() -> (Vec<i16>, Vec<u8>) {
    let mut elevations: Vec<i16> =
        hills(1201, 1201).iter().map(|height| (height * 2000.0 - 400.0) as i16).collect();
    elevations[5000..5003].fill(i16::MIN);
    let file = elevations.iter().flat_map(|meters| meters.to_be_bytes()).collect();
    (elevations, file)
}

#[test]
fn an_srtm_tile_has_its_latitudes_width_its_voids_filled_and_its_sea_at_0_m() {
    let (elevations, file) = srtm_tile();
    let imported = read("tiles/s61w072.HGT", &file);
    // At 60.5°, on the WGS 84 ellipsoid.
    assert_near(&[imported.world.width_m, imported.world.length_m], &[54_956.0, 111_421.0], 2.0);
    assert_eq!(imported.notes, ["3 void samples were filled from the ground around."]);
    let lowest = elevations.iter().copied().filter(|&meters| meters > i16::MIN).min().unwrap();
    assert_eq!(imported.world.base_m, f64::from(lowest));
    assert!(imported.world.meters(imported.world.sea().unwrap()).abs() < 0.001);
    let found = meters(&imported);
    assert_near(&found[..5000], &elevations[..5000].iter().map(|&m| f64::from(m)).collect::<Vec<_>>(), 0.001);
    assert!((found[5001] - f64::from(elevations[5001 - 1201])).abs() < 60.0);
    assert!(refusal("N44W072.hgt", &file[..100_000]).contains("cut off"));
    assert_eq!(read("download", &file).format, "SRTM tile");

    let zipped =
        zip(&[("__MACOSX/._S61W072.hgt", b"junk"), ("preview.jpg", b"junk"), ("S61W072.hgt", &file)]);
    assert_eq!(read("tile.zip", &zipped).world, imported.world);
    assert!(refusal("tile.zip", &zipped[..zipped.len() / 2]).contains("cut off"));
}

#[test]
fn a_gzip_is_unpacked_and_a_zip_with_no_heights_is_refused() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(ASC.as_bytes()).unwrap();
    assert_eq!(read("site.asc.gz", &gzip.finish().unwrap()).file_size, (4, 3));
    assert!(refusal("notes.zip", &zip(&[("notes.txt", b"hello")])).contains("holds no height file"));
}

#[test]
fn an_ascii_grid_has_its_extent_and_elevations() {
    let imported = read("site.asc", ASC.as_bytes());
    assert_eq!((imported.world.width_m, imported.world.length_m), (7.5, 5.0));
    let expected = [10.5, 20.0, 30.0, 40.0, 50.0, 60.25, 70.0, 80.0, 90.0, 100.0, 110.0, -20.5];
    assert_near(&meters(&imported), &expected, 1e-4);
}

#[test]
fn an_ascii_grid_reads_the_same_however_it_was_saved() {
    let clean = read("site.asc", ASC.as_bytes());
    let (header, data) = ASC.split_at(ASC.find("10.5").unwrap());
    let texts = [
        format!("\u{feff}{ASC}"),
        ASC.replace('\n', "\r\n"),
        ASC.replace('\n', "\r"),
        ASC.replace('\n', "\n\n"),
        ASC.replace('\n', " # checked 2 times\n"),
        ASC.to_uppercase(),
        ASC.replace(' ', "\t"),
        ASC.replace(' ', ","),
        ASC.replace(' ', ", ").replace('\n', ",\n"),
        ASC.replace('.', ","),
        ASC.replace('.', ",").replace(' ', ";"),
        ASC.replace('-', "−"),
        ASC.replace("cellsize 2.5", "dy 2.5\ndx 2.5").replace("corner", "center"),
        format!("2024 survey of the site\n\n{ASC}"),
        format!("{}\n{data}", header.lines().rev().collect::<Vec<_>>().join("\n")),
        format!("{header}{}", data.replace('\n', " ")),
        format!("{header}{}", data.replace(' ', "\n")),
    ];
    for file in texts.iter().map(|text| text.clone().into_bytes()).chain([utf16(&ASC.replace('\n', "\r\n"))])
    {
        let found = read("SITE.TXT", &file);
        assert_eq!(
            (&found.world, &found.asset.heights),
            (&clean.world, &clean.asset.heights),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn small_cells_on_the_globe_are_degrees_unless_the_user_says_otherwise() {
    let file = ASC.replace("500000", "8.5").replace("4000000", "59.985").replace("2.5", "0.01");
    let world = read("a.asc", file.as_bytes()).world;
    assert_near(&[world.width_m, world.length_m], &[3.0 * 558.0, 2.0 * 1114.12], 0.1);
    let feet = read_with("a.asc", ASC.as_bytes(), &[("cells", "feet"), ("values", "feet")]).unwrap().world;
    assert_near(&[feet.width_m, feet.base_m], &[7.5 * 0.3048, -20.5 * 0.3048], 1e-9);
}

#[test]
fn a_bad_ascii_grid_is_refused_with_its_cause_and_line() {
    let refused = |from: &str, to: &str| refusal("a.asc", ASC.replace(from, to).as_bytes());
    assert_eq!(refused("70", "7O"), "a.asc, line 8: expected a height, found \"7O\"");
    assert_eq!(refused("2.5", "0"), "a.asc, line 5: expected a size above 0 after \"cellsize\", found \"0\"");
    assert_eq!(refused("nrows 3", "nrows 2"), "a.asc, line 9: there are more samples than the header's 4×2");
    assert!(refused(" 110 -20.5", "").contains("2 of them are missing"));
    assert!(refused("nrows 3\n", "").contains("no \"nrows\" line"));
    assert!(refused("ncols 4", "ncols 4000000000000").contains("over the limit"));
    assert!(refused("4\nnrows 3", "16000\nnrows 16000").contains("only 13"));
}

/// A file of any length that holds nothing, and fails the test if it is read.
struct Unread(u64);

impl Read for Unread {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("a file past the limit was read");
    }
}

impl Seek for Unread {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Ok(self.0)
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let error = heights::read("a.tif", Unread(600 << 20), &mut Choices::default()).unwrap_err();
    assert_eq!(error.to_string(), "a.tif: 600 MiB is over the limit of 520 MiB; crop or shrink it first");
}
