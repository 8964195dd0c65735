//! Whatever was edited, drawn and undone before, the caches give what a fresh start gives.

use crate::editor::apply;
use crate::support::{map, picture, seeded};
use hypso_core::edit::Editor;
use hypso_core::look::Pixel;
use hypso_core::map::{Map, presets};
use hypso_core::pipeline::{Renderer, Solver, View, solve_key};
use hypso_core::space::Grid;
use hypso_core::strokes::{Damage, damage};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const SIDE: u32 = 75;

#[derive(Clone, Debug)]
enum Action {
    Edit(Value),
    Stroke { list: &'static str, layer: usize, brush: Value, points: Vec<(f64, f64)> },
    Undo,
    Redo,
}

fn edits() -> impl Strategy<Value = Value> {
    let shares = select(
        &[
            "world.sea_level",
            "land.0.warp",
            "shape.island",
            "erosion.amount",
            "erosion.talus",
            "water.rivers",
            "water.lakes",
            "light.strength",
            "theme.grain",
            "layers.0.opacity",
            "layers.1.rule.height.from",
            "layers.1.rule.ragged",
            "sculpt.0.opacity",
        ][..],
    );
    let others = select(vec![
        ("seed", json!("other")),
        ("world.wrap", json!(true)),
        ("world.length_m", json!(9000)),
        ("world.relief_m", json!(900)),
        ("land.0.generator", json!("diamond-square")),
        ("light.azimuth", json!(100)),
        ("light.mode", json!("west")),
        ("overlay.contours", json!(true)),
        ("theme.interpolation", json!("steps")),
        ("layers.0.blend", json!("overlay")),
        ("layers.0.visible", json!(false)),
        ("layers.1.fill", json!({"color": "#88f"})),
        ("sculpt.0.stage", json!("after")),
        ("sculpt.1.visible", json!(false)),
    ]);
    let lists = || select(&["layers", "sculpt"][..]);
    prop_oneof![
        4 => (shares, 0.0..0.9).prop_map(|(path, value)| json!({"op": "set", "path": path, "value": value})),
        4 => others.prop_map(|(path, value)| json!({"op": "set", "path": path, "value": value})),
        1 => select(&["desert", "alpine"][..]).prop_map(|name| json!({"op": "use-theme", "name": name})),
        1 => (lists(), select(&["duplicate", "remove"][..])).prop_map(|(path, op)| json!({"op": op, "path": path, "index": 0})),
        1 => lists().prop_map(|path| json!({"op": "move", "path": path, "from": 0, "to": 1})),
    ]
}

fn strokes() -> impl Strategy<Value = Action> {
    let paints = [
        json!({"color": "#a52"}),
        json!({"color": "#25a"}),
        json!({"mix": {"colors": [{"color": "#000"}, {"color": "#fc0"}], "scale": 0.1}}),
        json!({"theme": {}}),
    ];
    let painting = paints
        .map(|paint| ("layers", json!({"paint": paint})))
        .into_iter()
        .chain([("layers", json!({"tool": "erase"}))]);
    let sculpting = ["raise", "ridge", "smooth", "flatten", "path", "river", "lake", "erase"]
        .map(|tool| ("sculpt", json!({"tool": tool})));
    let brushes = select(painting.clone().chain(painting).chain(sculpting).collect::<Vec<_>>());
    let points = proptest::collection::vec((-0.1..1.1, -0.1..1.1), 1..5);
    (brushes, 0..2_usize, points, 0.01..0.2, any::<[bool; 3]>()).prop_map(
        |((list, mut brush), layer, points, radius, flags)| {
            brush["radius"] = json!(radius);
            brush["ragged"] = json!(if flags[0] { 0.8 } else { 0.0 });
            brush["hardness"] = json!(if flags[1] { 0.4 } else { 1.0 });
            brush["outline"] = json!(if flags[2] && points.len() > 3 { "lasso" } else { "line" });
            Action::Stroke { list, layer, brush, points }
        },
    )
}

/// Draws as the page does: in tiles, and only those that an edit may have changed.
struct Screen {
    renderer: Renderer,
    solver: Solver,
    pixels: Grid<Pixel>,
}

impl Screen {
    fn show(&mut self, map: &Map, damage: &Damage) {
        self.renderer.set_map(map.clone());
        let whole = map.world.lattice(SIDE).whole();
        if *damage == Damage::Everything {
            self.pixels = whole.grid([0; 4]);
        }
        for (left, top, tile) in whole.blocks(26, 21) {
            let meets = |start: i32, length: u32, count: u32, low: f64, high: f64| {
                let [first, last] = [start - 2, start + length as i32 + 1]
                    .map(|index| f64::from(index) / f64::from(count - 1));
                let turns = if map.world.wrap { -2..=2 } else { 0..=0 };
                turns.map(f64::from).any(|turn| low + turn <= last && first <= high + turn)
            };
            let is_damaged = match damage {
                Damage::Everything => true,
                Damage::Parts(parts) => parts.iter().any(|part| {
                    meets(tile.x, tile.width, tile.lattice.columns, part.left, part.right)
                        && meets(tile.y, tile.height, tile.lattice.rows, part.top, part.bottom)
                }),
            };
            if is_damaged {
                self.pixels.paste(left, top, &self.renderer.pixels(tile, View::Picture));
            }
        }
    }

    fn follow(&mut self, editor: &Editor) {
        self.show(editor.map(), &damage(self.renderer.map(), editor.map()));
    }

    /// Returns whether the solver is done.
    fn solve_a_little(&mut self, map: &Map) -> bool {
        let step = self.solver.step(map);
        if let Some(solution) = step.solution {
            self.renderer.set_solution(solution);
            self.show(map, &Damage::Everything);
        }
        step.done
    }
}

fn perform(action: Action, editor: &mut Editor, screen: &mut Screen) {
    match action {
        // An edit may name a layer that is gone or hidden by now.
        Action::Edit(edit) => drop(apply(editor, edit)),
        Action::Undo => editor.undo(),
        Action::Redo => editor.redo(),
        Action::Stroke { list, layer, mut brush, points } => {
            brush["points"] = json!([points[0]]);
            editor.begin();
            let id = editor.map().outline()[list][layer]["id"].clone();
            if apply(
                editor,
                json!({"op": "start-stroke", "list": list, "layer": id, "stroke": brush, "tolerance": 0.002}),
            )
            .is_ok()
            {
                for point in &points[1..] {
                    screen.follow(editor);
                    apply(editor, json!({"op": "extend-stroke", "points": [point]})).unwrap();
                }
            }
            editor.commit();
        }
    }
    screen.follow(editor);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_edits_give_the_same_picture_from_the_caches_as_from_scratch(
        actions in proptest::collection::vec(
            (prop_oneof![4 => edits().prop_map(Action::Edit), 6 => strokes(), 2 => Just(Action::Undo), 1 => Just(Action::Redo)], 0..8_usize),
            1..20,
        ),
    ) {
        let first = map(json!({
            "world": {"grid": 65, "sea_level": 0.3}, "theme": presets::theme("mediterranean").unwrap(), "light": {"mode": "sun"},
            "layers": [{}, {}], "sculpt": [{}, {"stage": "after"}],
        }));
        let mut screen = Screen { renderer: Renderer::new(first.clone()), solver: Solver::default(), pixels: Grid::default() };
        screen.show(&first, &Damage::Everything);
        let mut editor = Editor::new(first);
        let last = actions.len() - 1;
        for (index, (action, steps)) in actions.into_iter().enumerate() {
            perform(action, &mut editor, &mut screen);
            // Often the next edit interrupts the solver.
            let steps = if steps > 3 || index == last { usize::MAX } else { steps };
            if (0..steps).any(|_| screen.solve_a_little(editor.map())) {
                prop_assert!(screen.renderer.is_final());
                prop_assert!(screen.pixels == picture(editor.map(), SIDE), "after action {}", index);
            }
        }
    }
}

#[test]
fn color_light_and_paint_give_the_solver_no_work() {
    let mut editor = Editor::new(presets::default_map());
    let key = solve_key(editor.map());
    for (path, value) in [
        ("theme.grain", json!(9)),
        ("light.azimuth", json!(10)),
        ("layers", json!([{"fill": {"color": "#fff"}}])),
    ] {
        apply(&mut editor, json!({"op": "set", "path": path, "value": value})).unwrap();
    }
    assert_eq!(solve_key(editor.map()), key);
}

#[test]
fn a_growing_stroke_damages_only_its_tip() {
    let drawn = |points: Value| {
        map(
            json!({"layers": [{"strokes": [{"paint": {"color": "#fff"}, "radius": 0.01, "points": points}]}]}),
        )
    };
    let (before, after) =
        (drawn(json!([[0.1, 0.1], [0.8, 0.8]])), drawn(json!([[0.1, 0.1], [0.8, 0.8], [0.85, 0.8]])));
    let Damage::Parts(parts) = damage(&before, &after) else { panic!("only strokes changed") };
    assert!(!parts.is_empty() && parts.iter().all(|part| part.left > 0.78 && part.right < 0.87));
}
