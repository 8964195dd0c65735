//! A Delaunay triangulation of grid points that grows one point at a time.
//!
//! Triangle `t` owns the half-edges `3t`, `3t + 1` and `3t + 2`. Coordinates are integers, so every test is exact.

/// Column and row.
pub type Point = [u16; 2];

/// The twin of a half-edge on the outline.
const NONE: u32 = u32::MAX;

pub struct Triangulation {
    pub points: Vec<Point>,
    /// The point that each half-edge starts from. With rows running south, triangles turn counter-clockwise
    /// seen from above.
    pub starts: Vec<u32>,
    twins: Vec<u32>,
    pub outline_len: usize,
    /// Triangles that are new or changed since the caller last emptied this.
    pub changed: Vec<u32>,
}

/// Twice the triangle's area; positive when it turns counter-clockwise seen from above.
pub fn turn(a: Point, b: Point, c: Point) -> i32 {
    let ([bx, by], [cx, cy]) = (offset(a, b), offset(a, c));
    by * cx - bx * cy
}

fn offset(from: Point, to: Point) -> [i32; 2] {
    [i32::from(to[0]) - i32::from(from[0]), i32::from(to[1]) - i32::from(from[1])]
}

fn in_circle(corners: [Point; 3], point: Point) -> bool {
    let [a, b, c] = corners.map(|corner| offset(point, corner).map(i64::from));
    let term =
        |p: [i64; 2], q: [i64; 2], r: [i64; 2]| (p[0] * p[0] + p[1] * p[1]) * (q[1] * r[0] - q[0] * r[1]);
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}

fn next(edge: u32) -> u32 {
    if edge % 3 == 2 { edge - 2 } else { edge + 1 }
}

/// An edge of a hole that is about to be filled, and its twin outside the hole.
#[derive(Clone, Copy)]
struct Rim {
    from: u32,
    to: u32,
    twin: u32,
}

impl Triangulation {
    /// Two triangles from the origin to `far_corner`.
    pub fn rectangle(far_corner: Point) -> Self {
        let [east, south] = far_corner;
        Self {
            points: vec![[0, 0], [0, south], far_corner, [east, 0]],
            starts: vec![0, 1, 2, 0, 2, 3],
            twins: vec![NONE, NONE, 3, 2, NONE, NONE],
            outline_len: 4,
            changed: vec![0, 1],
        }
    }

    pub fn triangle_count(&self) -> usize {
        self.starts.len() / 3
    }

    pub fn corners(&self, triangle: u32) -> [Point; 3] {
        [0, 1, 2].map(|corner| self.start(3 * triangle + corner))
    }

    /// The edges of a triangle that lie on the outline, as point indices.
    pub fn outline_edges(&self, triangle: u32) -> impl Iterator<Item = [u32; 2]> {
        let rims = (3 * triangle..3 * triangle + 3).map(|edge| self.rim(edge));
        rims.filter(|rim| rim.twin == NONE).map(|rim| [rim.from, rim.to])
    }

    /// Adds a point that lies in `triangle` or on one of its edges.
    pub fn insert(&mut self, point: Point, triangle: u32) {
        let center = self.points.len() as u32;
        self.points.push(point);
        let first = 3 * triangle;
        let under_point = |&edge: &u32| turn(self.start(edge), self.start(next(edge)), point) == 0;
        let others = |edge: u32| [self.rim(next(edge)), self.rim(next(next(edge)))];
        let mut unchecked = match (first..first + 3).find(under_point) {
            None => self.fan(center, &[first, first + 1, first + 2].map(|edge| self.rim(edge)), &[triangle]),
            Some(edge) => match self.twins[edge as usize] {
                NONE => {
                    let rims = others(edge);
                    self.outline_len += 1;
                    self.fan(center, &rims, &[triangle])
                }
                twin => self.fan(center, [others(edge), others(twin)].as_flattened(), &[triangle, twin / 3]),
            },
        };
        while let Some(triangle) = unchecked.pop() {
            unchecked.extend(self.flip_if_needed(triangle).into_iter().flatten());
        }
    }

    /// Fills a hole with a triangle from each of its `rims`, which follow one another, to `center`.
    fn fan(&mut self, center: u32, rims: &[Rim], freed: &[u32]) -> Vec<u32> {
        let mut triangles = freed.to_vec();
        triangles.extend((self.triangle_count() as u32..).take(rims.len() - freed.len()));
        let edge_count = self.starts.len() + 3 * (rims.len() - freed.len());
        self.starts.resize(edge_count, 0);
        self.twins.resize(edge_count, NONE);
        for (&triangle, &rim) in triangles.iter().zip(rims) {
            self.place(triangle, rim, center);
        }
        for (index, rim) in rims.iter().enumerate() {
            let following = (index + 1) % rims.len();
            if rim.to == rims[following].from {
                self.link(3 * triangles[index] + 1, 3 * triangles[following] + 2);
            }
        }
        triangles
    }

    /// `triangle` was made by [`Self::place`], so its first edge faces the new point. If the triangle across that
    /// edge breaks the Delaunay rule, the two swap their diagonal and are returned to be checked again.
    fn flip_if_needed(&mut self, triangle: u32) -> Option<[u32; 2]> {
        let edge = 3 * triangle;
        let twin = Some(self.twins[edge as usize]).filter(|&twin| twin != NONE)?;
        if !in_circle(self.corners(triangle), self.start(next(next(twin)))) {
            return None;
        }
        let (center, other) = (self.starts[edge as usize + 2], twin / 3);
        let (inward, outward) = (self.twins[edge as usize + 1], self.twins[edge as usize + 2]);
        let (near, far) = (self.rim(next(twin)), self.rim(next(next(twin))));
        self.place(triangle, near, center);
        self.place(other, far, center);
        self.link(edge + 1, 3 * other + 2);
        self.link(edge + 2, outward);
        self.link(3 * other + 1, inward);
        Some([triangle, other])
    }

    fn place(&mut self, triangle: u32, rim: Rim, center: u32) {
        let first = 3 * triangle as usize;
        self.starts[first..first + 3].copy_from_slice(&[rim.from, rim.to, center]);
        self.twins[first..first + 3].fill(NONE);
        self.link(3 * triangle, rim.twin);
        self.changed.push(triangle);
    }

    fn link(&mut self, edge: u32, twin: u32) {
        self.twins[edge as usize] = twin;
        if twin != NONE {
            self.twins[twin as usize] = edge;
        }
    }

    fn rim(&self, edge: u32) -> Rim {
        let (from, to) = (self.starts[edge as usize], self.starts[next(edge) as usize]);
        Rim { from, to, twin: self.twins[edge as usize] }
    }

    fn start(&self, edge: u32) -> Point {
        self.points[self.starts[edge as usize] as usize]
    }
}
