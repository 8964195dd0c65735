use crate::images::Image;
use crate::support::{Desk, QUICK};

#[test]
fn each_tile_is_that_part_of_the_whole_with_its_edges_shared() {
    let desk = Desk::new();
    for (kind, stem) in [("picture", "isle"), ("height-png", "isle-height"), ("normal", "isle-normal")] {
        let args = format!("{QUICK} --set name=Isle --as {kind} --size 193");
        let whole = Image::png(&desk.export(&args));
        desk.succeed(&format!("export {args} --tiles 3x2 -o {kind}"));
        assert_eq!(desk.list(kind).len(), 6);
        for (x, y) in (0..2).flat_map(|y| (0..3).map(move |x| (x, y))) {
            let tile = Image::png(&desk.read(&format!("{kind}/{stem}_x{x}_y{y}.png")));
            assert!(tile == whole.crop([64 * x, 96 * y], [65, 97]), "{kind} {x}, {y}");
        }
    }
}

#[test]
fn tiles_join_the_files_already_in_their_folder() {
    let desk = Desk::new();
    desk.write("notes.txt", "mine");
    let notice =
        desk.notices(&format!("export {QUICK} --seed ../7 --as height-r16 --size 10 --tiles 2x1 -o ."));
    assert!(notice.contains("differ by a sample"), "{notice}");
    assert_eq!(desk.list(""), ["hypso-7-height_x0_y0.r16", "hypso-7-height_x1_y0.r16", "notes.txt"]);
    assert_eq!(
        [0, 1].map(|x| desk.read(&format!("hypso-7-height_x{x}_y0.r16")).len()),
        [2 * 5 * 10, 2 * 6 * 10]
    );
}

#[test]
fn a_seamless_export_drops_only_what_repeats() {
    let desk = Desk::new();
    for kind in ["height-png", "normal"] {
        let args = format!("{QUICK} --set world.wrap=true --as {kind} --size 129");
        let whole = Image::png(&desk.export(&args));
        assert!(whole.crop([0, 0], [1, 129]) == whole.crop([128, 0], [1, 129]), "{kind}");
        assert!(whole.crop([0, 0], [129, 1]) == whole.crop([0, 128], [129, 1]), "{kind}");
        assert!(
            Image::png(&desk.export(&format!("{args} --seamless"))) == whole.crop([0, 0], [128, 128]),
            "{kind}"
        );
    }
}
