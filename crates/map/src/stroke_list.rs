//! A layer's strokes, shared between the snapshots of a map.

use super::{Outline, POINT_UNITS, Point, Stroke, schema};
use hypso_base::math::key::Key;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use std::borrow::Cow;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// A rectangle in map positions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    pub fn around(points: &[Point]) -> Self {
        let extent = |coordinate: fn(&Point) -> i32| {
            let values = points.iter().map(coordinate);
            [values.clone().min(), values.max()].map(|end| f64::from(end.unwrap_or(0)) / POINT_UNITS)
        };
        let ([left, right], [top, bottom]) = (extent(|point| point.x), extent(|point| point.y));
        Self { left, top, right, bottom }
    }

    pub fn grown(self, across: f64, down: f64) -> Self {
        Self {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }
}

/// A stroke that has been checked and quantized, with what is asked of it often.
#[derive(Debug)]
pub struct Mark {
    stroke: Stroke,
    pub key: Key,
    /// Of all but the points.
    pub brush_key: Key,
    /// Of the points alone, without the brush's reach.
    pub bounds: Bounds,
    /// About how many times over drawing it covers a square map.
    pub area: f64,
    /// Kept once written, since autosave writes every stroke after each new one.
    json: OnceLock<Box<RawValue>>,
}

impl Mark {
    pub fn new(mut stroke: Stroke) -> Result<Arc<Self>, String> {
        if stroke.points.is_empty() {
            return Err("a stroke needs at least one point".into());
        }
        let points = std::mem::take(&mut stroke.points);
        schema::check_stroke(&stroke)?;
        let brush_key = Key::of(&stroke);
        stroke.points = points;
        stroke.quantize();

        let numbers: Vec<[i32; 3]> =
            stroke.points.iter().map(|point| [point.x, point.y, point.pressure.into()]).collect();
        let bounds = Bounds::around(&stroke.points);
        Ok(Arc::new(Self {
            key: brush_key.and_bytes(bytemuck::cast_slice(&numbers)),
            brush_key,
            area: drawn_area(&stroke, bounds),
            bounds,
            stroke,
            json: OnceLock::new(),
        }))
    }
}

fn drawn_area(stroke: &Stroke, bounds: Bounds) -> f64 {
    let side = 2.0 * stroke.radius;
    let swept = stroke.points.windows(2).map(|pair| {
        let steps = f64::from((pair[1].x - pair[0].x).abs() + (pair[1].y - pair[0].y).abs());
        (side + steps / POINT_UNITS) * side
    });
    let enclosed = (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
    side * side + swept.sum::<f64>() + if stroke.outline == Outline::Line { 0.0 } else { enclosed }
}

impl Deref for Mark {
    type Target = Stroke;

    fn deref(&self) -> &Stroke {
        &self.stroke
    }
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json
            .get_or_init(|| to_raw_value(&self.stroke).expect("a stroke is plain data"))
            .serialize(serializer)
    }
}

impl PartialEq for Mark {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Clone, Debug, Default)]
pub struct Strokes {
    /// Each names a stroke with all those before it, so that lists compare without reading their strokes.
    keys: Arc<Vec<Key>>,
    marks: Arc<Vec<Arc<Mark>>>,
}

impl PartialEq for Strokes {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Strokes {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    pub fn push(&mut self, mark: Arc<Mark>) {
        let key = self.key().and(mark.key);
        Arc::make_mut(&mut self.keys).push(key);
        Arc::make_mut(&mut self.marks).push(mark);
    }

    pub fn truncate(&mut self, count: usize) {
        if count < self.len() {
            Arc::make_mut(&mut self.keys).truncate(count);
            Arc::make_mut(&mut self.marks).truncate(count);
        }
    }

    /// How many strokes the two lists start with in common.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.keys
            .iter()
            .zip(&*other.keys)
            .rposition(|(mine, theirs)| mine == theirs)
            .map_or(0, |last| last + 1)
    }

    pub fn key(&self) -> Key {
        self.key_of_first(self.len())
    }

    pub fn key_of_first(&self, count: usize) -> Key {
        self.keys[..count].last().copied().unwrap_or_default()
    }
}

impl Deref for Strokes {
    type Target = [Arc<Mark>];

    fn deref(&self) -> &Self::Target {
        &self.marks
    }
}

impl Serialize for Strokes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Strokes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut strokes = Self::default();
        for (index, stroke) in Vec::<Stroke>::deserialize(deserializer)?.into_iter().enumerate() {
            let refusal = |cause| D::Error::custom(format!("in stroke {}, {cause}", index + 1));
            strokes.push(Mark::new(stroke).map_err(refusal)?);
        }
        Ok(strokes)
    }
}

impl JsonSchema for Strokes {
    fn schema_name() -> Cow<'static, str> {
        "Strokes".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Stroke>::json_schema(generator)
    }
}
