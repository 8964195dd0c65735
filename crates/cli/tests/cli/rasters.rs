use crate::images::{Image, assert_faces_down_the_hillside, assert_weights_are_whole};
use crate::support::{Desk, HILLSIDE, HILLSIDE_SEA_M, QUICK, assert_near, hillside_m};

fn each_hillside_sample() -> impl Iterator<Item = (usize, usize, f64)> {
    (0..33).flat_map(|y| (0..65).map(move |x| (x, y, hillside_m(25.0 * x as f64, 800.0 - 25.0 * y as f64))))
}

#[test]
fn every_kind_has_the_same_bytes_with_one_thread_or_many() {
    let desk = Desk::new();
    let kinds =
        "picture texture height-png height-r16 height-tiff height-exr normal splat water glb stl unity godot";
    for (kind, size) in kinds.split(' ').map(|kind| (kind, 129)).chain([("unreal", 127)]) {
        let [one, many] = [1, 5]
            .map(|threads| desk.export(&format!("{QUICK} --as {kind} --size {size} --threads {threads}")));
        assert!(one == many, "{kind}");
    }
}

#[test]
fn pngcheck_accepts_every_png() {
    let desk = Desk::new();
    let kinds = [
        ("picture", "24-bit RGB"),
        ("texture", "24-bit RGB"),
        ("normal", "24-bit RGB"),
        ("height-png", "16-bit grayscale"),
        ("water", "8-bit grayscale"),
        ("splat", "32-bit RGB+alpha"),
    ];
    for (kind, pixels) in kinds {
        desk.export(&format!("{QUICK} --as {kind} --size 150x131"));
        let Some(report) = desk.outside_tool("pngcheck", "exported") else { return };
        assert!(report.contains(&format!("150x131, {pixels}")), "{report}");
    }
}

#[test]
fn heights_have_the_north_row_first_in_every_format() {
    let desk = Desk::with_hillside();
    let export = |kind: &str| desk.export(&format!("{HILLSIDE} --as {kind}"));
    let (png, exr) = (Image::png(&export("height-png")), Image::exr(&export("height-exr")));
    assert_eq!((png.size(), exr.size()), ([65, 33], [65, 33]));
    assert_eq!(Image::raw(&export("height-r16"), 65), png);
    for (x, y, meters) in each_hillside_sample() {
        assert_near(png.pixel(x, y)[0], (meters - 100.0) / 560.0 * 65535.0, 0.51);
        assert_near(exr.pixel(x, y)[0], meters, 1e-3);
    }
}

#[test]
fn gdal_reads_the_tiff_with_its_elevations_and_scale() {
    let desk = Desk::with_hillside();
    desk.succeed(&format!("export {HILLSIDE} --as height-tiff --size 257 -o heights.tif"));
    let Some(points) = desk.outside_tool("gdal_translate", "-q -of XYZ heights.tif /vsistdout/") else {
        return;
    };
    assert_eq!(points.lines().count(), 257 * 129);
    let points =
        points.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<f64>>());
    let imported: Vec<_> = points.filter(|point| point[0] % 25.0 == 0.0 && point[1] % 25.0 == 0.0).collect();
    assert_eq!(imported.len(), 65 * 33);
    imported.iter().for_each(|point| assert_near(point[2], hillside_m(point[0], point[1]), 1e-3));
    let report = desk.outside_tool("gdalinfo", "heights.tif").unwrap();
    assert!(report.contains("Type=Float32") && report.contains("LENGTHUNIT[\"metre\""), "{report}");
}

#[test]
fn a_tiff_and_a_16_bit_png_come_back_in_unchanged() {
    let desk = Desk::new();
    let png = desk.export(&format!("{QUICK} --as height-png --size 140x75"));
    desk.write("heights.png", &png);
    assert!(desk.export("--heights heights.png --as height-png") == png);

    desk.write(
        "heights.tif",
        desk.export(&format!("{QUICK} --set world.length_m=8000 --as height-tiff --size 129")),
    );
    let map: serde_json::Value = serde_json::from_str(&desk.run("new --heights heights.tif")).unwrap();
    assert_eq!(map["world"]["length_m"].as_f64(), Some(8000.0));
}

#[test]
fn a_small_export_is_every_fourth_sample_of_a_large_one() {
    let desk = Desk::new();
    let [small, large] =
        [65, 257].map(|size| Image::exr(&desk.export(&format!("{QUICK} --as height-exr --size {size}"))));
    for (x, y) in (0..65).flat_map(|y| (0..65).map(move |x| (x, y))) {
        assert_eq!(small.pixel(x, y), large.pixel(4 * x, 4 * y));
    }
}

#[test]
fn ground_raised_past_the_relief_widens_the_range_and_says_so() {
    let desk = Desk::with_hillside();
    let raise = r#"--set sculpt=[{"strokes":[{"tool":"raise","radius":0.3,"points":[[0.95,0.1]]}]}]"#;
    let notice = desk.notices(&format!("export {HILLSIDE} {raise} --as height-png -o heights.png"));
    let numbers: Vec<f64> = notice.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [0.0, 65535.0, lowest, highest] = numbers[..] else { panic!("{notice}") };
    assert!(highest > 660.0);
    let meters = Image::exr(&desk.export(&format!("{HILLSIDE} {raise} --as height-exr")));
    for (code, meters) in Image::png(&desk.read("heights.png")).values.into_iter().zip(meters.values) {
        assert_near(lowest + code / 65535.0 * (highest - lowest), meters, 0.02);
    }
}

#[test]
fn normals_face_downhill_with_green_up_or_down() {
    let desk = Desk::with_hillside();
    assert_faces_down_the_hillside(&Image::png(&desk.export(&format!("{HILLSIDE} --as normal"))), true);
    let flipped = desk.export(&format!("{HILLSIDE} --as normal --green down --size 200x300"));
    assert_faces_down_the_hillside(&Image::png(&flipped), false);
}

#[test]
fn the_water_mask_is_white_below_sea_level() {
    let mask = Image::png(&Desk::with_hillside().export(&format!("{HILLSIDE} --as water")));
    for (x, y, meters) in
        each_hillside_sample().filter(|(_, _, meters)| (meters - HILLSIDE_SEA_M).abs() > 10.0)
    {
        assert_eq!(mask.pixel(x, y), [if meters < HILLSIDE_SEA_M { 255.0 } else { 0.0 }], "at {x}, {y}");
    }
}

#[test]
fn splat_weights_have_the_ground_first_and_sum_to_255_across_their_files() {
    let desk = Desk::with_hillside();
    let splat = Image::png(&desk.export(&format!("{HILLSIDE} --as splat")));
    assert_eq!(
        [splat.near(0.5, 0.9).0, splat.near(0.9, 0.1).0],
        [[255.0, 0.0, 0.0, 0.0], [0.0, 255.0, 0.0, 0.0]]
    );

    let wash = |name: &str| {
        format!(
            r##"{{"name":"{name}","fill":{{"color":"#123456"}},"opacity":0.3,"rule":{{"height":{{"from":0.4,"soft":0.5}}}}}}"##
        )
    };
    let layers = ["A", "B", "C", "D", "E"].map(wash).join(",");
    let notices = desk.notices(&format!("export {HILLSIDE} --set layers=[{layers}] --as splat -o splat.png"));
    assert!(
        notices.contains(r#"2, red is "D", green is "E""#) && notices.contains("splat_2.png"),
        "{notices}"
    );
    let images = ["splat.png", "splat_2.png"].map(|name| Image::png(&desk.read(name)));
    assert_weights_are_whole(&images);
    assert_near(images[1].near(1.0, 0.0).0[1], 0.3 * 255.0, 1.0);
}

#[test]
fn a_picture_is_lit_and_a_texture_is_not() {
    let desk = Desk::with_hillside();
    let pixels = |args: &str| Image::png(&desk.export(&format!("{HILLSIDE} {args}")));
    let texture = pixels("--as texture");
    assert_eq!(texture.near(0.9, 0.1).0, [255.0, 0.0, 0.0]);
    assert!(texture == pixels("--as picture --set light.mode=none") && texture != pixels("--as picture"));
}
