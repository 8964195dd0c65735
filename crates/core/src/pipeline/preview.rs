//! A window's ground with the sculpting strokes that the solver has yet to take in.

use super::Scene;
use super::memo::Memo;
use crate::map::{Mark, Tool};
use crate::math::key::Key;
use crate::space::{Grid, Window};
use crate::strokes::Canvas;
use crate::terrain::ground::Ground;
use crate::terrain::land;
use crate::terrain::sculpt::{Sculptor, fade_layer};
use crate::terrain::surface::Surface;
use std::rc::Rc;

/// A stroke that the solution doesn't hold.
struct Pending<'a> {
    mark: &'a Mark,
    /// Its layer's.
    opacity: f64,
}

impl Scene {
    /// The window's surface and its key. Only a part is ever sketched, since parts aren't kept.
    pub(super) fn live_surface(
        &self,
        window: Window,
        may_sketch: bool,
        memo: &mut Memo,
    ) -> (Key, Rc<Surface>) {
        let whole = Canvas::new(memo.whole(window).grown(1), self.map.world.frame());
        let pending = self.pending_strokes(&whole);
        let mut keys = vec![self.ground_key];
        for Pending { mark, opacity } in &pending {
            keys.push(keys[keys.len() - 1].and(mark.key).and_bytes(&opacity.to_le_bytes()));
        }
        let key = keys[pending.len()];
        let surface = memo.get(("surface", 0), key, |memo| {
            let heights = self.previewed(window.grown(1), &whole, &pending, &keys, memo);
            let is_sketch = may_sketch && memo.is_for_part();
            Surface::exact_or_sketched(&self.map.world, window, &heights, self.solution.waters(), is_sketch)
        });
        (key, surface)
    }

    /// The heights of [`Scene::live_surface`], without the rest of it unless that is at hand or needed.
    pub(super) fn live_heights(&self, window: Window, memo: &mut Memo) -> Grid<f32> {
        if memo.bytes() == 0 && self.pending_strokes(&Canvas::new(window, self.map.world.frame())).is_empty()
        {
            return self.heights(window);
        }
        self.live_surface(window, false, memo).1.heights.clone()
    }

    fn pending_strokes(&self, canvas: &Canvas) -> Vec<Pending<'_>> {
        let mut pending = Vec::new();
        for layer in self.map.sculpt.iter().filter(|layer| layer.visible) {
            let held =
                self.solution.sculpted.iter().find(|(id, _)| *id == layer.id).map_or(0, |&(_, count)| count);
            let marks = layer.strokes.iter().skip(held).filter(|mark| canvas.touches(mark));
            pending.extend(marks.map(|mark| Pending { mark, opacity: layer.opacity }));
        }
        pending
    }

    /// `keys` name the heights before each stroke and after the last. Both sides of the last are kept, since it may
    /// still be growing.
    fn previewed(
        &self,
        window: Window,
        whole: &Canvas,
        pending: &[Pending],
        keys: &[Key],
        memo: &mut Memo,
    ) -> Rc<Grid<f32>> {
        let slots = [("heights", 0), ("heights before", 0)];
        let (done, mut heights) = memo
            .furthest(&slots, keys)
            .unwrap_or_else(|| (0, Rc::new(self.solution.heights(&self.map, window))));
        for (index, &Pending { mark, opacity }) in pending.iter().enumerate().skip(done) {
            let mut sculptor = Sculptor::new(&self.map, window, Some(self.solution.grid()));
            if index + 1 == pending.len() {
                memo.put_spare(slots[1], keys[index], &heights);
                sculptor.resume(memo.trail(("sculpt trail", 0), whole, mark));
            }
            let mut ground = Ground::untouched(Rc::unwrap_or_clone(heights));
            let before = (opacity < 1.0).then(|| ground.clone());
            // The ground before the layer is gone by now, so the eraser previews with the bare land.
            let bare = || land::heights(&self.map, &self.solution.scale, window);
            let start = Ground::untouched(if mark.tool == Tool::Erase { bare() } else { Grid::default() });
            sculptor.apply(mark, &start, &mut ground);
            if let Some(before) = &before {
                fade_layer(before, &mut ground, opacity);
            }
            heights = Rc::new(ground.heights);
        }
        memo.put(slots[0], keys[pending.len()], &heights);
        heights
    }
}
