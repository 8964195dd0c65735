//! Which cells of a whole-map grid are neighbors.

use crate::space::{Frame, Grid};

/// On a wrapping map the last row and column only repeat the first: no cell has them as neighbors, and
/// [`Plane::seal`] fills them in.
#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub frame: Frame,
}

impl Plane {
    pub fn of<T>(grid: &Grid<T>, frame: Frame) -> Self {
        Self { width: grid.width(), height: grid.height(), frame }
    }

    /// Cells along the map's long side.
    pub fn span(self) -> f32 {
        (self.width.max(self.height) - 1) as f32
    }

    /// The columns and rows that repeat no others.
    pub fn distinct(self) -> (usize, usize) {
        let repeats = usize::from(self.frame.wrap);
        (self.width - repeats, self.height - repeats)
    }

    #[inline(always)]
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell % self.width, cell / self.width)
    }

    /// The cell at a place that may lie past the map.
    #[inline(always)]
    pub fn cell(self, x: i64, y: i64) -> usize {
        self.frame.inside(y, self.height) * self.width + self.frame.inside(x, self.width)
    }

    /// The eight cells around one. On an edge that doesn't wrap, some are the same.
    #[inline]
    pub fn around(self, cell: usize) -> [usize; 8] {
        let (x, y) = self.place(cell);
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .map(|(east, south)| self.cell(x as i64 + east, y as i64 + south))
    }

    #[inline(always)]
    pub fn is_edge(self, x: usize, y: usize) -> bool {
        !self.frame.wrap && (x == 0 || y == 0 || x == self.width - 1 || y == self.height - 1)
    }

    pub fn seal<T: Copy>(self, grid: &mut Grid<T>) {
        if self.frame.wrap {
            for y in 0..self.height {
                grid[(self.width - 1, y)] = grid[(0, y)];
            }
            grid.cells_mut().copy_within(..self.width, (self.height - 1) * self.width);
        }
    }

    /// Calls `visit` with each row's index and the rows above, at and below it. Each has one more value at
    /// its start, and enough at its end to load whole lanes.
    #[inline(always)]
    pub fn for_rows(self, grid: &Grid<f32>, mut visit: impl FnMut(usize, [&[f32]; 3])) {
        let fill = |padded: &mut [f32], y: i64| {
            let row = grid.row(self.frame.inside(y, self.height));
            padded[1..=self.width].copy_from_slice(row);
            padded[0] = row[self.frame.inside(-1, self.width)];
            padded[self.width + 1] = row[self.frame.inside(self.width as i64, self.width)];
        };
        let mut rows: [Vec<f32>; 3] = std::array::from_fn(|_| vec![0.0; self.width + 6]);
        fill(&mut rows[1], -1);
        fill(&mut rows[2], 0);
        for y in 0..self.height {
            rows.rotate_left(1);
            fill(&mut rows[2], y as i64 + 1);
            visit(y, [&rows[0], &rows[1], &rows[2]]);
        }
    }
}
