//! Brushes that carve the ground so that water is sure to be there.
//!
//! They read the finished ground, so they act only where the sculptor is given it: in the water stage and
//! in previews, but not among the other strokes on the working grid.

use super::{Change, Sculptor, Touch};
use crate::map::{Mark, POINT_UNITS, Point};
use crate::math::simd::splat;
use crate::space::{Filter, Frame, Grid, sample_at};
use crate::strokes::reach;
use crate::terrain::ground::Ground;

/// The least depth of a bed, which keeps it under the ground's small bumps.
const LEAST_DEPTH: f32 = 0.003;
/// A river's bed is this much shallower than a lake's.
const RIVER_DEPTH: f32 = 0.2;
/// A drawn river's bed is laid through every this many points of its course.
const BED_STRIDE: usize = 4;
/// A lake's rim is searched in this many directions around each point.
const RIM_DIRECTIONS: u32 = 24;

/// The stroke's line from its higher end, in steps of at most a cell of `heights`.
pub fn course(mark: &Mark, heights: &Grid<f32>, frame: Frame) -> Vec<Point> {
    let mut points = vec![mark.points[0]];
    for pair in mark.points.windows(2) {
        let (east, south) = (f64::from(pair[1].x - pair[0].x), f64::from(pair[1].y - pair[0].y));
        let cells =
            (east.abs() * heights.width() as f64).max(south.abs() * heights.height() as f64) / POINT_UNITS;
        let steps = cells.ceil().max(1.0);
        points.extend((1..=steps as u32).map(|step| {
            let along = f64::from(step) / steps;
            Point { x: pair[0].x + (east * along) as i32, y: pair[0].y + (south * along) as i32, ..pair[1] }
        }));
    }
    let height =
        |point: Point| sample_at(heights, frame, point.position().0, point.position().1, Filter::Linear);
    if height(points[0]) < height(points[points.len() - 1]) {
        points.reverse();
    }
    points
}

/// Every `stride`th point, and the last.
fn thinned<T: Copy>(all: &[T], stride: usize) -> Vec<T> {
    all[..all.len() - 1].iter().step_by(stride).chain(all.last()).copied().collect()
}

impl Sculptor<'_> {
    /// A valley whose bed only ever falls, from the stroke's higher end to its lower one.
    pub(super) fn river(&self, mark: &Mark, ground: &Ground) -> Option<Touch> {
        let whole = self.surroundings?;
        let points = course(mark, whole, self.canvas.frame);
        let depth = (mark.height.abs() as f32 * RIVER_DEPTH).max(LEAST_DEPTH);
        let falling = |lowest: &mut f32, &point| {
            *lowest = lowest.min(self.height_under(whole, point));
            Some(*lowest - depth)
        };
        let bed: Vec<f32> = points.iter().scan(f32::MAX, falling).collect();
        let mut footprint = self.canvas.line_footprint(
            mark,
            &thinned(&points, BED_STRIDE),
            Some(&thinned(&bed, BED_STRIDE)),
        )?;
        self.canvas.fray(mark, &mut footprint);
        let bed = footprint.profile.take().expect("a profile was asked for");
        let heights = footprint.crop(&ground.heights).derive(|at, height| height.min(bed.lanes(at)));
        let share = footprint.distance.derive(|_, distance| {
            let inward = (splat(1.05) - distance * 1.05).saturate();
            (inward * inward).lerp(inward.ease(), 0.5) * mark.opacity as f32
        });
        Some(Touch { footprint, share, change: Change::Level(heights) })
    }

    /// A basin below the lowest ground on its rim.
    pub(super) fn lake(&self, mark: &Mark, ground: &Ground) -> Option<Touch> {
        let (whole, frame) = (self.surroundings?, self.canvas.frame);
        let mut footprint = self.canvas.footprint(mark)?;
        self.canvas.fray(mark, &mut footprint);
        let stride = (mark.radius * whole.width() as f64 * 0.25) as usize + 1;
        let centers = thinned(&course(mark, whole, frame), stride);
        let mut lowest = f32::MAX;
        for turn in 0..RIM_DIRECTIONS {
            let (south, east) =
                libm::sincos(f64::from(turn) * std::f64::consts::TAU / f64::from(RIM_DIRECTIONS));
            for (center, radii) in
                centers.iter().flat_map(|center| [0.0, 0.5, 1.0].map(|radii| (center, radii)))
            {
                let ((x, y), away) = (center.position(), reach(mark) * radii);
                let (x, y) = (x + east * away, y + south * away * frame.width / frame.length);
                lowest = lowest.min(sample_at(whole, frame, x, y, Filter::Linear));
            }
        }
        let depth = (mark.height.abs() as f32).max(LEAST_DEPTH);
        let heights = footprint.crop(&ground.heights).derive(|at, height| {
            let inward = (splat(1.0) - footprint.distance.lanes(at)).ease();
            height.min(splat(lowest) - (inward * 0.9 + 0.1) * depth)
        });
        let share = footprint
            .distance
            .derive(|_, distance| ((splat(1.0) - distance) * 2.5).ease() * mark.opacity as f32);
        Some(Touch { footprint, share, change: Change::Level(heights) })
    }
}
