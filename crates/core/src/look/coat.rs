//! A paint layer's own picture on one window, before its rule, opacity and blend.

use super::Colors;
use super::pigment::Pigment;
use crate::map::{Map, Mark, PaintLayer, Tool};
use crate::math::simd::splat;
use crate::space::Grid;
use crate::strokes::Canvas;

#[derive(Clone)]
pub struct Coat {
    /// Not multiplied by alpha, so that a layer of one color needs no planes.
    pub pigment: Pigment,
    pub alpha: Grid<f32>,
}

/// What painting one window takes.
pub struct Easel<'a> {
    pub map: &'a Map,
    pub canvas: &'a Canvas,
    /// The window's heights, which theme paints follow.
    pub heights: &'a Grid<f32>,
}

impl Easel<'_> {
    /// The layer before its first stroke.
    pub fn prime(&self, layer: &PaintLayer) -> Coat {
        let window = self.canvas.window;
        match &layer.fill {
            Some(paint) => Coat {
                pigment: Pigment::of(paint, self.map, window, || self.heights.clone()),
                alpha: window.grid(1.0),
            },
            None => Coat { pigment: Pigment::Flat([0.0; 3]), alpha: window.grid(0.0) },
        }
    }

    pub fn paint(&self, mark: &Mark, coat: &mut Coat) {
        let Some(mut footprint) = self.canvas.footprint(mark) else { return };
        self.canvas.fray(mark, &mut footprint);
        let mut share = self.canvas.coverage(mark, &footprint);
        let Some(paint) = mark.paint.as_ref().filter(|_| mark.tool != Tool::Erase) else {
            return footprint.update(&mut coat.alpha, |at, alpha| alpha * (splat(1.0) - share.lanes(at)));
        };

        let pigment = Pigment::of(paint, self.map, footprint.window, || footprint.crop(self.heights));
        if let (Pigment::Flat(old), Pigment::Flat(new)) = (&mut coat.pigment, &pigment)
            && coat.alpha.cells().iter().all(|&alpha| alpha == 0.0)
        {
            *old = *new;
        }
        footprint.update(&mut coat.alpha, |at, alpha| {
            let covered = alpha.lerp(1.0, share.lanes(at));
            share.set_lanes(at, share.lanes(at) / covered.max(1e-30));
            covered
        });
        match (&coat.pigment, &pigment) {
            (Pigment::Flat(old), Pigment::Flat(new)) if old == new => return,
            (Pigment::Flat(old), _) => coat.pigment = Pigment::Varied(Colors::flat(&coat.alpha, *old)),
            _ => {}
        }
        if let Pigment::Varied(Colors(planes)) = &mut coat.pigment {
            for (channel, plane) in planes.iter_mut().enumerate() {
                footprint.update(plane, |at, old| {
                    let (new, share) = (pigment.lanes(at)[channel], share.lanes(at));
                    // On bare canvas the old color, which differs from window to window, must leave no trace.
                    share.below(1.0).select(old.lerp(new, share), new)
                });
            }
        }
    }
}
