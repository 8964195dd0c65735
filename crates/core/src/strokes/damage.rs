//! Which part of the picture differs between two versions of a map.

use super::reach;
use super::sweep::swept;
use crate::map::{Bounds, Kind, Map, Mark, Outline, Tool};

/// How far a side-view tile shades its neighbors.
const SHADED_TILES: f64 = 5.0;

#[derive(Debug, PartialEq)]
pub enum Damage {
    Everything,
    /// On a wrapping map, bounds may lie past the edges. Add two samples all round for soft edges and slopes.
    Parts(Vec<Bounds>),
}

pub fn damage(before: &Map, after: &Map) -> Damage {
    difference(before, after, false)
}

/// Closer than [`damage`] round the tip of a line that is being drawn. A color elsewhere on that line may round
/// another way, so draw all that it touched again once it is finished.
pub fn growth(before: &Map, after: &Map) -> Damage {
    difference(before, after, true)
}

fn difference(before: &Map, after: &Map, is_close: bool) -> Damage {
    if visible_settings(before, after) != visible_settings(after, before) {
        return Damage::Everything;
    }
    let aspect = after.world.length_m / after.world.width_m;
    let margin = if after.kind == Kind::SideView { SHADED_TILES / after.world.width_m } else { 0.0 };
    let mut parts = Vec::new();
    for (this, other) in [(before, after), (after, before)] {
        for (layer, strokes) in this.stroke_lists() {
            let others = other.strokes(layer).cloned().unwrap_or_default();
            for (index, mark) in strokes.iter().enumerate().skip(strokes.shared_with(&others)) {
                let kept = others.get(index).map_or(0, |twin| shared_points(mark, twin));
                if is_close && mark.outline == Outline::Line {
                    parts.extend(swept(mark, kept, aspect, margin));
                } else {
                    let reach = reach(mark) + margin;
                    parts.push(
                        Bounds::around(&mark.points[kept.saturating_sub(1)..]).grown(reach, reach / aspect),
                    );
                }
            }
        }
    }
    Damage::Parts(parts)
}

/// The map without its strokes and without what the picture doesn't show. A layer that the other map lacks shows
/// only where its strokes are, so the first stroke of a new layer redraws no more than any other.
fn visible_settings(map: &Map, other: &Map) -> Map {
    let mut map = map.without_strokes();
    map.layers.retain(|layer| layer.fill.is_some() || other.layers.iter().any(|twin| twin.id == layer.id));
    map.sculpt.retain(|layer| other.sculpt.iter().any(|twin| twin.id == layer.id));
    map.name.clear();
    map.layers.iter_mut().for_each(|layer| (layer.name, layer.locked) = Default::default());
    map.sculpt.iter_mut().for_each(|layer| (layer.name, layer.locked) = Default::default());
    map
}

/// How many points at the start of two versions of a stroke draw the same.
fn shared_points(mark: &Mark, twin: &Mark) -> usize {
    let depends_on_all_points =
        mark.outline != Outline::Line || matches!(mark.tool, Tool::Path | Tool::River | Tool::Lake);
    if depends_on_all_points || mark.brush() != twin.brush() {
        return 0;
    }
    mark.points.iter().zip(&twin.points).take_while(|(mine, theirs)| mine == theirs).count()
}
