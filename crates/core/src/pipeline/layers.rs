//! Covers and paint layers on a window. A new stroke is painted onto the coat that was kept before it.

use super::Scene;
use super::memo::Memo;
use super::reaching::Reaching;
use crate::look::coat::{Coat, Easel};
use crate::look::{Colors, blend, rule};
use crate::map::{Kind, Map, PaintLayer, Rule};
use crate::math::key::Key;
use crate::math::simd::{Floats, splat};
use crate::space::{Grid, Window};
use crate::strokes::Canvas;
use crate::terrain::surface::Surface;
use std::rc::Rc;

/// Undoing one of the last strokes repaints fewer than this many in each window.
const CHECKPOINT_STROKES: usize = 8;

/// A cover or paint layer, with the keys that every window would otherwise work out again.
pub(super) struct Layer {
    settings: PaintLayer,
    /// Tells its slots from other layers'.
    slot: u64,
    fill_key: Key,
    rule_key: Key,
}

pub(super) fn visible_layers(map: &Map) -> Vec<Layer> {
    let covers = (1 << 32..).zip(map.theme.covers.iter().map(|cover| cover.to_layer()));
    let painted = map.layers.iter().map(|layer| (layer.id.into(), layer.clone()));
    let layer = |(slot, settings): (u64, PaintLayer)| Layer {
        slot,
        fill_key: Key::of(&(&settings.fill, map.world.frame(), map.kind)),
        rule_key: Key::of(&settings.rule),
        settings,
    };
    covers.chain(painted).filter(|(_, layer)| layer.visible).map(layer).collect()
}

/// A layer on one window.
struct Shown {
    coat: Rc<Coat>,
    /// Filled, with no strokes.
    is_solid: bool,
    opacity: f32,
    /// The rule's weights, if there is a rule.
    allowed: Rc<Option<Grid<f32>>>,
}

impl Shown {
    #[inline(always)]
    fn alpha(&self, at: usize) -> Floats {
        let alpha =
            if self.is_solid { splat(self.opacity) } else { self.coat.alpha.lanes(at) * self.opacity };
        match &*self.allowed {
            Some(allowed) => alpha * allowed.lanes(at),
            None => alpha,
        }
    }
}

/// One window that layers are laid on.
pub(super) struct Sheet<'a> {
    map: &'a Map,
    canvas: Canvas,
    /// Of the window that the memo keeps.
    whole: Canvas,
    surface: &'a Surface,
    surface_key: Key,
}

impl<'a> Sheet<'a> {
    pub fn new(map: &'a Map, surface: &'a Surface, surface_key: Key, memo: &Memo) -> Self {
        let canvas = |window| {
            let canvas = Canvas::new(window, map.world.frame());
            if map.kind == Kind::SideView { canvas.wrapping_only_across() } else { canvas }
        };
        Self {
            map,
            canvas: canvas(surface.window),
            whole: canvas(memo.whole(surface.window)),
            surface,
            surface_key,
        }
    }

    pub fn lay(&self, layers: &[Layer], colors: &mut Colors, memo: &mut Memo) {
        for layer in layers {
            if let Some(shown) = self.shown(layer, memo) {
                blend::lay(&shown.coat.pigment, |at| shown.alpha(at), layer.settings.blend, colors);
            }
        }
    }

    /// Nothing, if none of the layer shows.
    fn shown(&self, layer: &Layer, memo: &mut Memo) -> Option<Shown> {
        let settings = &layer.settings;
        let reaching = self.reaching(layer, memo);
        if reaching.indices.is_empty() && settings.fill.is_none() {
            return None;
        }
        let allowed = if settings.rule == Rule::default() {
            Rc::new(None)
        } else {
            Some(self.allowed(layer, memo)).filter(|weights| weights.is_some())?
        };
        Some(Shown {
            coat: self.coat(layer, &reaching, memo),
            is_solid: reaching.indices.is_empty(),
            opacity: settings.opacity as f32,
            allowed,
        })
    }

    /// The last stroke may still be growing, so the memo keeps those before it.
    fn reaching(&self, Layer { settings, slot, fill_key, .. }: &Layer, memo: &mut Memo) -> Reaching {
        let (strokes, settled) = (&settings.strokes, settings.strokes.len().saturating_sub(1));
        let kept = memo.get_whole(("reaching", *slot), fill_key.and(strokes.key_of_first(settled)), || {
            Reaching::none(&settings.fill, *fill_key).and(strokes, 0..settled, &self.whole)
        });
        Rc::unwrap_or_clone(kept).and(strokes, settled..strokes.len(), &self.whole)
    }

    /// The rule's weights, unless they are all zero.
    fn allowed(&self, layer: &Layer, memo: &mut Memo) -> Rc<Option<Grid<f32>>> {
        memo.get(("rule", layer.slot), self.surface_key.and(layer.rule_key), |memo| {
            let settings = &layer.settings.rule;
            let fray = (settings.ragged > 0.0).then(|| {
                let key = Key::of(&(&self.map.seed, self.canvas.frame));
                memo.get(("fray", 0), key, |_| rule::fray(self.map, self.canvas.window))
            });
            let weights = rule::weights(settings, self.map, self.surface, fray.as_deref());
            weights.cells().iter().any(|&weight| weight > 0.0).then_some(weights)
        })
    }

    /// Keeps the coat with all the marks; with all but the last, which may still be growing; and two earlier ones, for undo.
    fn coat(&self, layer: &Layer, reaching: &Reaching, memo: &mut Memo) -> Rc<Coat> {
        let (marks, keys) = (&reaching.indices, reaching.coat_keys(self.surface_key));
        let slots =
            ["coat", "coat before", "even checkpoint", "odd checkpoint"].map(|name| (name, layer.slot));
        let easel = Easel { map: self.map, canvas: &self.canvas, heights: &self.surface.heights };
        let (painted, mut coat) =
            memo.furthest(&slots, &keys).unwrap_or_else(|| (0, Rc::new(easel.prime(&layer.settings))));
        for (index, &place) in marks.iter().enumerate().skip(painted) {
            let mark = &layer.settings.strokes[place];
            if index > 0 && index % CHECKPOINT_STROKES == 0 && index + 2 * CHECKPOINT_STROKES > marks.len() {
                memo.put_spare(slots[2 + index / CHECKPOINT_STROKES % 2], keys[index], &coat);
            }
            if index + 1 < marks.len() {
                easel.paint(mark, Rc::make_mut(&mut coat));
                continue;
            }
            memo.put_spare(slots[1], keys[index], &coat);
            let canvas = self.canvas.resuming(memo.trail(("paint trail", 0), &self.whole, mark));
            Easel { canvas: &canvas, ..easel }.paint(mark, Rc::make_mut(&mut coat));
        }
        memo.put(slots[0], keys[marks.len()], &coat);
        coat
    }
}

impl Scene {
    pub(super) fn covers_and_paint(&self) -> (&[Layer], &[Layer]) {
        self.layers.split_at(self.map.theme.covers.iter().filter(|cover| cover.visible).count())
    }

    /// What [`Scene::weights`] gives the shares of: the bare ground, the covers, then the paint layers.
    pub fn weight_names(&self) -> Vec<String> {
        std::iter::once("Ground".into())
            .chain(self.layers.iter().map(|layer| layer.settings.name.clone()))
            .collect()
    }

    /// The share of each sample that shows the bare ground, and each layer. They add up to 1.
    pub fn weights(&self, window: Window) -> Vec<Grid<f32>> {
        let surface = self.surface(window);
        let mut memo = Memo::default();
        let sheet = Sheet::new(&self.map, &surface, Key::default(), &memo);
        let mut uncovered = window.grid(1.0);
        let mut shares = Vec::new();
        for layer in self.layers.iter().rev() {
            let mut alpha = window.grid(0.0);
            if let Some(shown) = sheet.shown(layer, &mut memo) {
                alpha.update(|at, _| shown.alpha(at));
            }
            shares.push(alpha.derive(|at, alpha| alpha * uncovered.lanes(at)));
            uncovered.update(|at, share| share * (splat(1.0) - alpha.lanes(at)));
        }
        shares.push(uncovered);
        shares.reverse();
        shares
    }
}
