//! The stroke that is being drawn.

use crate::map::{LayerId, LayerList, Map, MapError, Mark, Point, Stroke};
use crate::strokes::Simplifier;

pub struct Drawing {
    layer: LayerId,
    /// Its place among the layer's strokes.
    index: usize,
    stroke: Stroke,
    simplifier: Simplifier,
}

impl Drawing {
    pub fn start(
        map: &Map,
        list: LayerList,
        id: u32,
        stroke: Stroke,
        tolerance: f64,
        longest: f64,
    ) -> Result<(Self, Map), MapError> {
        let found = match list {
            LayerList::Paint => map
                .layers
                .iter()
                .find(|layer| layer.id == id)
                .map(|layer| (&layer.name, layer.locked, layer.visible, &layer.strokes)),
            LayerList::Sculpt => map
                .sculpt
                .iter()
                .find(|layer| layer.id == id)
                .map(|layer| (&layer.name, layer.locked, layer.visible, &layer.strokes)),
        };
        let (name, locked, visible, strokes) =
            found.ok_or_else(|| MapError("there is no layer to draw on".into()))?;
        if locked || !visible {
            let (state, remedy) = if locked { ("locked", "Unlock") } else { ("hidden", "Show") };
            return Err(MapError(format!(
                "The layer “{name}” is {state}. {remedy} it, or pick another layer."
            )));
        }
        let simplifier =
            Simplifier::new(tolerance, longest, stroke.radius, map.world.length_m / map.world.width_m);
        let drawing = Self { layer: LayerId { list, id }, index: strokes.len(), stroke, simplifier };
        let changed = drawing.placed_on(map)?;
        Ok((drawing, changed))
    }

    pub fn extend(&mut self, map: &Map, points: &[Point], straight: bool) -> Result<Map, MapError> {
        match points {
            [.., end] if straight => self.stroke.points = vec![self.stroke.points[0], *end],
            _ => points.iter().for_each(|&point| self.simplifier.extend(&mut self.stroke.points, point)),
        }
        self.placed_on(map)
    }

    fn placed_on(&self, map: &Map) -> Result<Map, MapError> {
        let mut changed = map.clone();
        let strokes =
            changed.strokes_mut(self.layer).ok_or_else(|| MapError("the stroke's layer is gone".into()))?;
        strokes.truncate(self.index);
        strokes.push(Mark::new(self.stroke.clone()).map_err(MapError)?);
        changed.check_strokes()?;
        Ok(changed)
    }
}
