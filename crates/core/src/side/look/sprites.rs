//! The pixel art of doors, items and the spawn.

use super::rgb::Rgb;
use crate::side::SpotKind;

#[rustfmt::skip]
const DOOR: &[&str] = &[
    ".....kkkkkk.....",
    "...kkSSyySSkk...",
    "..kSSsSyySsSSk..",
    ".kSSskkkkkksSSk.",
    ".kSskwWwWWwksSk.",
    "kSSkWwWwWWwWkSSk",
    "ksskWwWwWWwWkssk",
    "kSSkWwWwWWwWkSSk",
    "kSSkiiiiiiiikSSk",
    "kSSkWwWwWWwWkSSk",
    "ksskWwWwWWwWkssk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWyyWkSSk",
    "ksskWwWwWyYWkssk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWWwWkSSk",
    "ksskiiiiiiiikssk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWWwWkSSk",
    "kSSkWwWwWWwWkSSk",
    "kSSkwwwwwwwwkSSk",
    "kssssssssssssssk",
];

#[rustfmt::skip]
const CHEST: &[&str] = &[
    "..kkkkkkkkkkkk..",
    ".kyyWWWWWWWWyyk.",
    "kyyWWWWWWWWWWyyk",
    "kyYwwwwwwwwwwYyk",
    "kyyyyyykkyyyyyyk",
    "kYYYYYkyykYYYYYk",
    "kyYWWWkyYkWWWYyk",
    "kyYWWWWkkWWWWYyk",
    "kyYWWWWWWWWWWYyk",
    "kyYwwwwwwwwwwYyk",
    "kyyyyyyyyyyyyyyk",
    "kkkkkkkkkkkkkkkk",
];

#[rustfmt::skip]
const EXPLORER: &[&str] = &[
    "................",
    ".....kkkkkk.....",
    "....kyyyyyyk....",
    "...kyyyyyyySk...",
    "...kyyyyyyySk...",
    "..kYYYYYYYYYYk..",
    "...kwwffffffk...",
    "...kwfffkffkk...",
    "...kwfffffffk...",
    "....kffffffk....",
    "....kkrrrrkk....",
    "..kkrrrrrrrrk...",
    ".kWkrrrrrrrrrk..",
    ".kWkrRrrrrrRrk..",
    ".kWkrRrrrrrRrk..",
    ".kwkffrrrrrffk..",
    "..kkkwwwywwkk...",
    "....kbbbbbbk....",
    "....kbbbbbbk....",
    "....kbbkkbbk....",
    "....kbbkkbbk....",
    "....kbbkkbbk....",
    "....kwwwkwwwk...",
    "....kkkkkkkkk...",
];

fn ink(letter: u8) -> Option<Rgb> {
    Some(match letter {
        b'k' => Rgb(34.0, 24.0, 34.0),
        b'S' => Rgb(214.0, 206.0, 196.0),
        b's' => Rgb(150.0, 142.0, 146.0),
        b'W' => Rgb(184.0, 92.0, 48.0),
        b'w' => Rgb(122.0, 58.0, 38.0),
        b'i' => Rgb(70.0, 66.0, 82.0),
        b'y' => Rgb(255.0, 220.0, 96.0),
        b'Y' => Rgb(206.0, 148.0, 44.0),
        b'f' => Rgb(244.0, 196.0, 156.0),
        b'r' => Rgb(226.0, 62.0, 58.0),
        b'R' => Rgb(160.0, 38.0, 50.0),
        b'b' => Rgb(58.0, 86.0, 166.0),
        _ => return None,
    })
}

/// The color at a point that runs from 0 to 1 across and down the sprite.
pub fn color(kind: SpotKind, u: f32, v: f32) -> Option<Rgb> {
    let art = match kind {
        SpotKind::Spawn => EXPLORER,
        SpotKind::Door => DOOR,
        SpotKind::Item => CHEST,
    };
    let row = art.get((v * art.len() as f32) as usize)?.as_bytes();
    ink(*row.get((u * row.len() as f32) as usize)?)
}
