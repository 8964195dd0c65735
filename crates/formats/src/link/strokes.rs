//! Strokes in a link, as LEB128 numbers.
//!
//! For each paint layer and then each sculpt layer: its count of strokes. For each stroke: its brush's
//! index, and twice its count of points, plus one if they have pressures. For each point: its zigzag-coded
//! steps from the last, in the stroke's quanta across and down, and in percent of pressure.

use super::packed::damaged;
use hypso_core::map::{
    FARTHEST_POINT, FULL_PRESSURE, MOST_POINTS, Map, MapError, Mark, POINT_UNITS, Point, Stroke,
};
use hypso_core::math::key::Key;
use std::collections::HashMap;

/// The distinct brushes, and the bytes.
pub fn write(map: &Map) -> (Vec<Stroke>, Vec<u8>) {
    let (mut brushes, mut bytes) = (Vec::new(), Vec::new());
    let mut indices: HashMap<Key, usize> = HashMap::new();
    for (_, strokes) in map.stroke_lists() {
        put(&mut bytes, strokes.len() as u32);
        for mark in strokes.iter() {
            let index = *indices.entry(mark.brush_key).or_insert_with(|| {
                brushes.push(mark.brush());
                brushes.len() - 1
            });
            let pressed = mark.points.iter().any(|point| point.pressure != FULL_PRESSURE);
            put(&mut bytes, index as u32);
            put(&mut bytes, mark.points.len() as u32 * 2 + u32::from(pressed));
            let (quantum, mut last) = (mark.quantum(), [0; 3]);
            for point in &mark.points {
                let numbers = [point.x / quantum, point.y / quantum, point.pressure.into()];
                for (number, last) in numbers.iter().zip(last).take(2 + usize::from(pressed)) {
                    let step = number - last;
                    put(&mut bytes, ((step << 1) ^ (step >> 31)) as u32);
                }
                last = numbers;
            }
        }
    }
    (brushes, bytes)
}

pub fn read(brushes: &[Stroke], mut bytes: &[u8], map: &mut Map) -> Result<(), MapError> {
    let bytes = &mut bytes;
    let mut room = MOST_POINTS;
    for (_, strokes) in map.stroke_lists_mut() {
        for _ in 0..take(bytes)? {
            let mut stroke = brushes.get(take(bytes)? as usize).ok_or_else(damaged)?.brush();
            let heading = take(bytes)? as usize;
            let (count, pressed) = (heading / 2, heading % 2 == 1);
            room = room
                .checked_sub(count)
                .ok_or_else(|| MapError(format!("the link has more than {MOST_POINTS} stroke points")))?;
            let (quantum, mut numbers) = (i64::from(stroke.quantum()), [0_i64; 3]);
            for _ in 0..count {
                for number in &mut numbers[..2 + usize::from(pressed)] {
                    let coded = i64::from(take(bytes)?);
                    *number += (coded >> 1) ^ -(coded & 1);
                }
                let (x, y, pressure) = (
                    numbers[0] * quantum,
                    numbers[1] * quantum,
                    if pressed { numbers[2] } else { FULL_PRESSURE.into() },
                );
                if x.abs().max(y.abs()) as f64 > FARTHEST_POINT * POINT_UNITS
                    || !(0..=FULL_PRESSURE.into()).contains(&pressure)
                {
                    return Err(damaged());
                }
                stroke.points.push(Point { x: x as i32, y: y as i32, pressure: pressure as u8 });
            }
            strokes.push(Mark::new(stroke).map_err(MapError)?);
        }
    }
    if bytes.is_empty() { Ok(()) } else { Err(damaged()) }
}

fn put(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take(bytes: &mut &[u8]) -> Result<u32, MapError> {
    let length = bytes.iter().take(4).position(|&byte| byte < 0x80).ok_or_else(damaged)? + 1;
    let (digits, rest) = bytes.split_at(length);
    *bytes = rest;
    Ok(digits.iter().rev().fold(0, |number, digit| number << 7 | u32::from(digit & 0x7f)))
}
