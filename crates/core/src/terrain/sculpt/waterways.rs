//! Brushes that carve the ground so that water gathers there.

use super::{Change, Sculptor, Touch};
use crate::map::Mark;
use crate::space::Grid;
use crate::terrain::ground::Ground;

impl Sculptor<'_> {
    /// A bed that only ever falls, from the stroke's higher end to its lower one.
    pub(super) fn river(&self, mark: &Mark, whole: &Grid<f32>, ground: &Ground) -> Option<Touch> {
        let mut points = mark.points.clone();
        if self.height_under(whole, points[0]) < self.height_under(whole, points[points.len() - 1]) {
            points.reverse();
        }
        let falling = |lowest: &mut f32, point| {
            *lowest = lowest.min(self.height_under(whole, point));
            Some(*lowest - mark.height as f32)
        };
        let bed: Vec<f32> = points.iter().copied().scan(f32::MAX, falling).collect();
        self.with_edge(mark, self.canvas.line_footprint(mark, &points, Some(&bed))?, |footprint| {
            let bed = footprint.profile.take().expect("a profile was asked for");
            Change::Level(footprint.crop(&ground.heights).derive(|at, height| height.min(bed.lanes(at))))
        })
    }

    /// A basin below the lowest ground that the stroke passes.
    pub(super) fn lake(&self, mark: &Mark, whole: &Grid<f32>, ground: &Ground) -> Option<Touch> {
        let lowest =
            mark.points.iter().map(|&point| self.height_under(whole, point)).fold(f32::MAX, f32::min);
        self.with_edge(mark, self.canvas.footprint(mark)?, |footprint| {
            Change::Level(
                footprint.crop(&ground.heights).derive(|_, height| height.min(lowest - mark.height as f32)),
            )
        })
    }
}
