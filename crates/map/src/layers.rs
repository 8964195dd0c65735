//! Paint layers and sculpt layers, and the paints and rules that they use.

use super::settings::{choice, settings};
use super::{Color, Map, Ramp, Strokes};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Paint {
    #[serde(rename = "color")]
    Color(Color),
    #[serde(rename = "mix")]
    Mix(Mix),
    #[serde(rename = "theme")]
    Theme(Ramp),
}

impl Default for Paint {
    fn default() -> Self {
        Self::Color(Color([128, 128, 128]))
    }
}

settings! {
    /// Colors mottled together by noise.
    pub struct Mix {
        #[schemars(length(min = 2, max = 4))]
        colors: Vec<MixColor> = Vec::new(),
        /// # Patch size
        /// The size of one patch, as a share of the map's width.
        #[schemars(range(min = 0.0005, max = 0.5), extend("x-scale" = "log"))]
        scale: f64 = 0.02,
    }
}

settings! {
    pub struct MixColor {
        color: Color = Color::default(),
        /// # Share
        /// How much ground this color takes, beside the others' shares.
        #[schemars(range(min = 0.01, max = 100.0))]
        share: f64 = 1.0,
    }
}

choice! {
    pub enum Blend {
        /// # Normal
        Normal = "normal",
        /// # Multiply
        Multiply = "multiply",
        /// # Screen
        Screen = "screen",
        /// # Overlay
        Overlay = "overlay",
        /// # Color
        Color = "color",
    }
}

choice! {
    pub enum Terrain {
        /// # Anywhere
        Any = "any",
        /// # Land
        Land = "land",
        /// # Water
        Water = "water",
    }
}

settings! {
    /// A stretch of some measure. An end that is left out is open.
    pub struct Band {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = -100.0, max = 100.0))]
        from: Option<f64> = None,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = -100.0, max = 100.0))]
        to: Option<f64> = None,
        /// The width of the fade, which is centered on each end.
        #[schemars(range(min = 0.0, max = 100.0))]
        soft: f64 = 0.0,
    }
}

settings! {
    /// Confines a layer to ground that meets all of these.
    pub struct Rule {
        /// # Only on
        /// Keeps the layer to land or to water.
        on: Terrain = Terrain::Any,
        /// # Height
        /// From 0 at sea level to 1 at the top.
        #[serde(skip_serializing_if = "Option::is_none")]
        height: Option<Band> = None,
        /// # Slope
        /// In degrees.
        #[serde(skip_serializing_if = "Option::is_none")]
        slope: Option<Band> = None,
        /// # Wetness
        /// From 0 on dry ridges to 1 beside water.
        #[serde(skip_serializing_if = "Option::is_none")]
        wetness: Option<Band> = None,
        /// # Ragged edges
        /// Breaks up the edges of the bands.
        #[schemars(range(min = 0.0, max = 1.0))]
        ragged: f64 = 0.0,
    }
}

settings! {
    /// # Paint layer
    pub struct PaintLayer {
        /// Tells layers apart. 0 takes the next free one.
        #[schemars(extend("x-hidden" = true))]
        id: u32 = 0,
        #[schemars(length(max = 200))]
        name: String = "Paint".into(),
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
        name: String = "Sculpt".into(),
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
