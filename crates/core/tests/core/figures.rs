//! The figures that tell real land from noise, worked out here by the plainest methods.

use hypso_core::space::Grid;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub fn neighbors<T>(grid: &Grid<T>, x: usize, y: usize) -> impl Iterator<Item = (usize, usize)> + use<T> {
    let columns = x.saturating_sub(1)..grid.width().min(x + 2);
    (y.saturating_sub(1)..grid.height().min(y + 2)).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

pub fn is_edge<T>(grid: &Grid<T>, x: usize, y: usize) -> bool {
    x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1
}

pub fn places<T>(grid: &Grid<T>) -> impl Iterator<Item = (usize, usize)> + use<T> {
    let width = grid.width();
    (0..grid.height()).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// The lowest level at which water can get from each sample to an outlet through `open` samples, by a
/// priority flood. It is infinite where there is no way.
pub fn flood(
    heights: &Grid<f32>,
    outlet: impl Fn(usize, usize) -> bool,
    open: impl Fn(usize, usize) -> bool,
) -> Grid<f32> {
    let rank = |level: f32| (f64::from(level) * 1e9) as i64;
    let mut levels = heights.like(f32::INFINITY);
    let mut queue = BinaryHeap::new();
    for (x, y) in places(heights).filter(|&(x, y)| outlet(x, y)) {
        levels[(x, y)] = heights[(x, y)];
        queue.push(Reverse((rank(levels[(x, y)]), x, y)));
    }
    while let Some(Reverse((_, x, y))) = queue.pop() {
        for next in neighbors(heights, x, y) {
            if levels[next] == f32::INFINITY && open(next.0, next.1) {
                levels[next] = heights[next].max(levels[(x, y)]);
                queue.push(Reverse((rank(levels[next]), next.0, next.1)));
            }
        }
    }
    levels
}

/// The share of the map that lies more than 0.2% of its height range below its spill level.
pub fn ponded_share(heights: &Grid<f32>) -> f64 {
    let (low, high) = heights.range();
    let levels = flood(heights, |x, y| is_edge(heights, x, y), |_, _| true);
    let ponded = places(heights).filter(|&place| levels[place] - heights[place] > 0.002 * (high - low));
    ponded.count() as f64 / heights.cells().len() as f64
}

fn rise(heights: &Grid<f32>, x: usize, y: usize) -> (f64, f64) {
    let half = |after: f32, before: f32| f64::from(after - before) / 2.0;
    (half(heights[(x + 1, y)], heights[(x - 1, y)]), half(heights[(x, y + 1)], heights[(x, y - 1)]))
}

/// The fullest 7.5° bin of slope direction, folded to 90°, over the mean.
pub fn direction_bias(heights: &Grid<f32>) -> f64 {
    let mut bins = [0_u32; 12];
    for (x, y) in places(heights).filter(|&(x, y)| !is_edge(heights, x, y)) {
        let (east, south) = rise(heights, x, y);
        bins[(libm::atan2(south, east).to_degrees().rem_euclid(90.0) / 7.5) as usize % 12] += 1;
    }
    f64::from(*bins.iter().max().unwrap()) * 12.0 / f64::from(bins.iter().sum::<u32>())
}

/// The mean slope of 8×8 blocks that lie above the sea: the 90th percentile over the 10th.
pub fn slope_variety(heights: &Grid<f32>, sea: f32) -> f64 {
    let corners = |length: usize| (1..length - 8).step_by(8);
    let mut slopes: Vec<f64> = corners(heights.height())
        .flat_map(|top| corners(heights.width()).map(move |left| (left, top)))
        .filter_map(|(left, top)| {
            let slope = |cell: usize| {
                let (x, y) = (left + cell % 8, top + cell / 8);
                let (east, south) = rise(heights, x, y);
                (heights[(x, y)] >= sea).then(|| (east * east + south * south).sqrt())
            };
            (0..64).map(slope).sum::<Option<f64>>()
        })
        .collect();
    slopes.sort_by(f64::total_cmp);
    slopes[slopes.len() * 9 / 10] / slopes[slopes.len() / 10]
}
