//! Brushes that even the ground out.

use super::{Change, Sculptor, Touch};
use crate::map::{Mark, Point};
use crate::math::curves::lerp;
use crate::space::{Filter, Frame, Grid, Samples, blur, resample, sample_at};

/// The smoothing brush blurs over this share of its radius, up to a number of grid cells.
const BLUR_SHARE: f64 = 0.2;
const MOST_BLUR_CELLS: f64 = 32.0;

impl Sculptor<'_> {
    pub(super) fn flatten(&self, mark: &Mark) -> Option<Touch> {
        self.with_edge(mark, self.canvas.footprint(mark)?, |footprint| {
            Change::Level(footprint.window.grid(mark.height as f32))
        })
    }

    pub(super) fn smooth(&self, mark: &Mark, whole: &Grid<f32>) -> Option<Touch> {
        let radius =
            (mark.radius * (whole.width() - 1) as f64 * BLUR_SHARE).clamp(1.0, MOST_BLUR_CELLS) as usize;
        let stride = self.cells_per_sample(whole).clamp(1, radius);
        self.with_edge(mark, self.canvas.footprint(mark)?, |footprint| {
            Change::Level(blurred(
                whole,
                radius / stride,
                stride as i64,
                &footprint.window.unbounded_samples(self.canvas.frame),
            ))
        })
    }

    /// An even grade from the ground at the stroke's start to the ground at its end.
    pub(super) fn path(&self, mark: &Mark, whole: &Grid<f32>) -> Option<Touch> {
        let points = &mark.points;
        let (first, last) =
            (self.height_under(whole, points[0]), self.height_under(whole, points[points.len() - 1]));
        let frame = self.canvas.frame;
        let mut walked = vec![0.0];
        for pair in points.windows(2) {
            let (east, south) = (
                f64::from(pair[1].x - pair[0].x) * frame.width,
                f64::from(pair[1].y - pair[0].y) * frame.length,
            );
            walked.push(walked[walked.len() - 1] + (east * east + south * south).sqrt());
        }
        let length = walked[walked.len() - 1].max(1.0);
        let grade: Vec<f32> =
            walked.iter().map(|walked| lerp(first, last, (walked / length) as f32)).collect();
        self.with_edge(mark, self.canvas.line_footprint(mark, points, Some(&grade))?, |footprint| {
            Change::Level(footprint.profile.take().expect("a profile was asked for"))
        })
    }

    pub(super) fn height_under(&self, whole: &Grid<f32>, point: Point) -> f32 {
        let (x, y) = point.position();
        sample_at(whole, self.canvas.frame, x, y, Filter::Linear)
    }
}

/// Every `stride`th of the whole map's heights, blurred just around these samples and read at them.
fn blurred(whole: &Grid<f32>, radius: usize, stride: i64, samples: &Samples) -> Grid<f32> {
    let margin = 2 * radius as i64 + 2;
    // The first grid index and the count that cover some positions, and the positions within that patch.
    let patch_along = |positions: &[f64], count: usize| {
        let cells = (count - 1) as f64 / stride as f64;
        let first = (positions[0] * cells).floor() as i64 - margin;
        let span = (positions[positions.len() - 1] * cells).ceil() as i64 + margin - first;
        (
            first,
            span as usize + 1,
            positions.iter().map(|position| (position * cells - first as f64) / span as f64).collect(),
        )
    };
    let (left, width, xs) = patch_along(&samples.xs, whole.width());
    let (top, height, ys) = patch_along(&samples.ys, whole.height());
    let frame = samples.frame;
    let patch = Grid::from_fn(width, height, |x, y| {
        let (column, row) = ((left + x as i64) * stride, (top + y as i64) * stride);
        whole[(frame.inside(column, whole.width()), frame.inside(row, whole.height()))]
    });
    resample(&blur(&patch, radius, Frame::SQUARE), &Samples { xs, ys, frame: Frame::SQUARE }, Filter::Cubic)
}
