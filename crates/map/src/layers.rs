//! Paint layers and sculpt layers.

use super::settings::{choice, settings};
use super::{Blend, Map, Paint, Rule, Strokes};
use serde::{Deserialize, Serialize};

settings! {
    /// # Paint layer
    pub struct PaintLayer {
        /// Tells layers apart. 0 takes the next free one.
        #[schemars(extend("x-hidden" = true))]
        id: u32 = 0,
        #[schemars(length(max = 200))]
        name: String = "Layer".into(),
        visible: bool = true,
        /// A locked layer takes no strokes.
        locked: bool = false,
        /// # Opacity
        /// How much the layer hides the colors under it.
        #[schemars(range(min = 0.0, max = 1.0))]
        opacity: f64 = 1.0,
        /// # Blend
        /// How the layer's color joins those under it.
        blend: Blend = Blend::Normal,
        /// Covers the whole layer, under its strokes.
        #[serde(skip_serializing_if = "Option::is_none")]
        fill: Option<Paint> = None,
        rule: Rule = Rule::default(),
        #[serde(skip_serializing_if = "Strokes::is_empty")]
        strokes: Strokes = Strokes::default(),
    }
}

choice! {
    pub enum SculptStage {
        /// # Before erosion
        Before = "before",
        /// # After erosion
        After = "after",
    }
}

settings! {
    /// # Sculpt layer
    pub struct SculptLayer {
        /// Tells layers apart. 0 takes the next free one.
        #[schemars(extend("x-hidden" = true))]
        id: u32 = 0,
        #[schemars(length(max = 200))]
        name: String = "Layer".into(),
        visible: bool = true,
        /// A locked layer takes no strokes.
        locked: bool = false,
        /// # Opacity
        /// How much of the layer's change is kept.
        #[schemars(range(min = 0.0, max = 1.0), extend("x-when" = {"kind": ["top-down"]}))]
        opacity: f64 = 1.0,
        /// # Applied
        /// Before erosion, a rough range turns into real mountains. After it, a flattened site stays flat.
        stage: SculptStage = SculptStage::Before,
        #[serde(skip_serializing_if = "Strokes::is_empty")]
        strokes: Strokes = Strokes::default(),
    }
}

choice! {
    /// The two lists of layers that hold strokes, by their names in the map.
    pub enum LayerList {
        Paint = "layers",
        Sculpt = "sculpt",
    }
}

impl LayerList {
    pub fn named(name: &str) -> Option<Self> {
        Map::parse(&format!("{name:?}")).ok()
    }
}

/// Names one layer that holds strokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayerId {
    pub list: LayerList,
    pub id: u32,
}

impl Map {
    /// The strokes of every paint layer, then of every sculpt layer.
    pub fn stroke_lists(&self) -> impl Iterator<Item = (LayerId, &Strokes)> {
        let paint = self
            .layers
            .iter()
            .map(|layer| (LayerId { list: LayerList::Paint, id: layer.id }, &layer.strokes));
        paint.chain(
            self.sculpt
                .iter()
                .map(|layer| (LayerId { list: LayerList::Sculpt, id: layer.id }, &layer.strokes)),
        )
    }

    pub fn stroke_lists_mut(&mut self) -> impl Iterator<Item = (LayerId, &mut Strokes)> {
        let names: Vec<LayerId> = self.stroke_lists().map(|(name, _)| name).collect();
        let paint = self.layers.iter_mut().map(|layer| &mut layer.strokes);
        names.into_iter().zip(paint.chain(self.sculpt.iter_mut().map(|layer| &mut layer.strokes)))
    }

    pub fn strokes(&self, layer: LayerId) -> Option<&Strokes> {
        self.stroke_lists().find(|(name, _)| *name == layer).map(|(_, strokes)| strokes)
    }

    pub fn strokes_mut(&mut self, layer: LayerId) -> Option<&mut Strokes> {
        self.stroke_lists_mut().find(|(name, _)| *name == layer).map(|(_, strokes)| strokes)
    }
}
