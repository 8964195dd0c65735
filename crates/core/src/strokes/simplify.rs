//! Simplifies a stroke as it is drawn. Only its last point ever moves, so only its tip needs redrawing.

use crate::map::{POINT_UNITS, Point};

/// A straight run is closed after this many pointer positions, which bounds the work for each new one.
const LONGEST_RUN: usize = 256;

pub struct Simplifier {
    /// How far the stroke may stray from the pointer, as a share of the map's width.
    tolerance: f64,
    /// No segment is stretched past this length, since all of it is redrawn each time.
    longest: f64,
    radius: f64,
    /// The map's length over its width.
    aspect: f64,
    /// The pointer positions that the last segment stands for.
    run: Vec<Point>,
}

impl Simplifier {
    pub fn new(tolerance: f64, longest: f64, radius: f64, aspect: f64) -> Self {
        Self { tolerance, longest, radius, aspect, run: Vec::new() }
    }

    /// Stretches the last segment to `next` if that stays near all that it stands for, or else adds one.
    pub fn extend(&mut self, points: &mut Vec<Point>, next: Point) {
        match points[..] {
            [.., last] if last == next => return,
            [.., anchor, ref mut last]
                if (1..LONGEST_RUN).contains(&self.run.len())
                    && self.run.iter().all(|&passed| self.stands_for(passed, anchor, next)) =>
            {
                *last = next;
            }
            _ => {
                points.push(next);
                self.run.clear();
            }
        }
        self.run.push(next);
    }

    fn stands_for(&self, passed: Point, start: Point, end: Point) -> bool {
        let from_start = |point: Point| {
            (
                f64::from(point.x - start.x) / POINT_UNITS,
                f64::from(point.y - start.y) / POINT_UNITS * self.aspect,
            )
        };
        let ((x, y), (run_x, run_y)) = (from_start(passed), from_start(end));
        let squared_length = run_x * run_x + run_y * run_y;
        if squared_length > self.longest * self.longest {
            return false;
        }
        let along = ((x * run_x + y * run_y) / squared_length.max(1e-18)).clamp(0.0, 1.0);
        let (off_x, off_y) = (x - run_x * along, y - run_y * along);
        let weight = start.weight() + (end.weight() - start.weight()) * along;
        (off_x * off_x + off_y * off_y).sqrt() + (weight - passed.weight()).abs() * self.radius
            <= self.tolerance
    }
}
