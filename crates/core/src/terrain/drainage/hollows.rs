//! Lets every hollow overflow at its lowest pass.
//!
//! The passes form a minimum spanning tree over the basins. That costs a sort of the basins' borders, where
//! a priority flood would push every cell through a heap.

use super::Plane;
use crate::math::curves::higher;
use crate::space::Grid;

/// The basin of all cells that already reach an outlet.
const DRAINED: u32 = 0;
/// East, south, south-east and south-west; then no step at all, which stands for leaving the map.
const STEPS: [(i64, i64); 5] = [(1, 0), (0, 1), (1, 1), (-1, 1), (0, 0)];
const OFF_MAP: usize = 4;

/// Two cells on either side of a pass, and their basins.
#[derive(Clone, Copy)]
struct Pass {
    cells: [usize; 2],
    basins: [u32; 2],
}

/// Turns the path from each pit's pass around, so that the pit drains up it and out.
pub fn overflow(heights: &Grid<f32>, plane: Plane, sea: f32, receivers: &mut [u32]) {
    let (basins, count) = label(heights, plane, sea, receivers);
    if count == 1 {
        return;
    }
    let passes = lowest_passes(borders(heights, plane, &basins), plane, &basins, count);

    // Peeling leaves off the tree directs every pass towards the outlets. A leaf's one pass is what
    // remains of the exclusive-or of all that it had.
    let mut links = vec![(0_u32, 0_usize); count];
    for (index, pass) in passes.iter().enumerate() {
        for basin in pass.basins {
            let (degree, remaining) = &mut links[basin as usize];
            (*degree, *remaining) = (*degree + 1, *remaining ^ index);
        }
    }
    for start in 1..count {
        let mut leaf = start;
        while leaf != DRAINED as usize && links[leaf].0 == 1 {
            let index = links[leaf].1;
            let pass = passes[index];
            let inner = usize::from(pass.basins[1] as usize == leaf);
            reverse_path(receivers, pass.cells[inner], pass.cells[1 - inner]);
            links[leaf].0 = 0;
            leaf = pass.basins[1 - inner] as usize;
            links[leaf] = (links[leaf].0 - 1, links[leaf].1 ^ index);
        }
    }
}

fn reverse_path(receivers: &mut [u32], mut cell: usize, mut towards: usize) {
    loop {
        let next = std::mem::replace(&mut receivers[cell], towards as u32) as usize;
        if next == cell {
            return;
        }
        (towards, cell) = (cell, next);
    }
}

/// Each cell's basin, and the number of basins.
fn label(heights: &Grid<f32>, plane: Plane, sea: f32, receivers: &[u32]) -> (Vec<u32>, usize) {
    const UNKNOWN: u32 = u32::MAX;
    let (columns, rows) = plane.distinct();
    let heights = heights.cells();
    let mut basins = vec![UNKNOWN; receivers.len()];
    let mut pits = Vec::new();
    let mut has_outlet = !plane.frame.wrap;
    for y in 0..plane.height {
        for (x, cell) in (y * plane.width..(y + 1) * plane.width).enumerate() {
            if receivers[cell] as usize == cell {
                has_outlet |= heights[cell] < sea;
                basins[cell] = if heights[cell] < sea || plane.is_edge(x, y) || x >= columns || y >= rows {
                    DRAINED
                } else {
                    pits.push(cell);
                    pits.len() as u32
                };
            }
        }
    }
    if let Some(&lowest) =
        pits.iter().filter(|_| !has_outlet).min_by(|&&a, &&b| heights[a].total_cmp(&heights[b]))
    {
        basins[lowest] = DRAINED;
    }
    for start in 0..receivers.len() {
        let mut cell = start;
        while basins[cell] == UNKNOWN {
            cell = receivers[cell] as usize;
        }
        let (basin, end) = (basins[cell], cell);
        cell = start;
        while cell != end {
            basins[cell] = basin;
            cell = receivers[cell] as usize;
        }
    }
    (basins, pits.len() + 1)
}

/// Steps between two basins, each packed as height, cell and step so that sorting breaks ties by cell.
fn borders(heights: &Grid<f32>, plane: Plane, basins: &[u32]) -> Vec<u64> {
    const RECENT: usize = 1 << 12;
    let (columns, rows) = plane.distinct();
    let (heights, width) = (heights.cells(), plane.width);
    let mut crossings: Vec<u64> = Vec::new();
    // Remembers where each recent pair of basins has its crossing, which leaves far fewer to sort.
    let mut recent = vec![((DRAINED, DRAINED), 0); RECENT];
    let mut note = |cell: usize, other: usize, step: usize| {
        let beyond = if step == OFF_MAP { DRAINED } else { basins[other] };
        if basins[cell] == beyond {
            return;
        }
        let bits = higher(heights[cell], heights[other]).to_bits();
        let rank = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
        let crossing = u64::from(rank) << 32 | (cell as u64) << 3 | step as u64;
        let pair = (basins[cell].min(beyond), basins[cell].max(beyond));
        let slot = &mut recent[pair.0.wrapping_mul(2_531).wrapping_add(pair.1) as usize % RECENT];
        if slot.0 == pair {
            crossings[slot.1] = crossing.min(crossings[slot.1]);
        } else {
            *slot = (pair, crossings.len());
            crossings.push(crossing);
        }
    };
    for y in 0..rows {
        for (x, cell) in (y * width..y * width + columns).enumerate() {
            if x == 0 || y == 0 || x == columns - 1 || y == rows - 1 {
                for (step, (east, south)) in
                    STEPS.iter().enumerate().take(OFF_MAP + usize::from(!plane.frame.wrap))
                {
                    note(cell, plane.cell(x as i64 + east, y as i64 + south), step);
                }
                continue;
            }
            let others = [cell + 1, cell + width, cell + width + 1, cell + width - 1];
            if others.iter().fold(0, |differences, &other| differences | (basins[other] ^ basins[cell])) != 0
            {
                others.into_iter().enumerate().for_each(|(step, other)| note(cell, other, step));
            }
        }
    }
    crossings
}

/// Kruskal's algorithm.
fn lowest_passes(mut crossings: Vec<u64>, plane: Plane, basins: &[u32], count: usize) -> Vec<Pass> {
    crossings.sort_unstable();
    let mut groups: Vec<u32> = (0..count as u32).collect();
    let mut passes = Vec::with_capacity(count);
    for crossing in crossings {
        let (cell, step) = ((crossing as u32 >> 3) as usize, (crossing & 7) as usize);
        let (x, y) = plane.place(cell);
        let other = plane.cell(x as i64 + STEPS[step].0, y as i64 + STEPS[step].1);
        let sides = [basins[cell], if step == OFF_MAP { DRAINED } else { basins[other] }];
        let [first, second] = sides.map(|basin| group_of(&mut groups, basin));
        if first != second {
            groups[first.max(second) as usize] = first.min(second);
            passes.push(Pass { cells: [cell, other], basins: sides });
        }
    }
    passes
}

fn group_of(groups: &mut [u32], mut basin: u32) -> u32 {
    while groups[basin as usize] != basin {
        groups[basin as usize] = groups[groups[basin as usize] as usize];
        basin = groups[basin as usize];
    }
    basin
}
