//! GIMP gradients, whose curved and hue-turning segments are sampled into stops.

use super::draft::{Draft, Entry, Level, before_comment, lines};
use super::{color, fields, thin};
use crate::import::error::{ImportError, Result};
use crate::import::number::either_mark;
use colorgrad::{Color, GimpGradient, Gradient};

const SAMPLES_A_HALF: u8 = 24;
const MOST_SEGMENTS: usize = 4096;
/// The blend that jumps from one color to the other at the midpoint.
const STEP_BLEND: f64 = 5.0;

pub(super) fn recognizes(text: &str) -> bool {
    lines(text).take(8).any(|(_, line)| line.eq_ignore_ascii_case("GIMP Gradient"))
}

pub(super) fn parse(text: &str) -> Result<Draft> {
    let mut body =
        lines(text).skip_while(|(_, line)| !line.eq_ignore_ascii_case("GIMP Gradient")).skip(1).peekable();
    let name = body
        .next_if(|(_, line)| line.to_ascii_lowercase().starts_with("name"))
        .and_then(|(_, line)| Some(line.split_once(':')?.1.trim().to_owned()));
    let mut body =
        body.map(|(line, text)| (line, before_comment(text).trim())).filter(|(_, text)| !text.is_empty());
    let (line, count) = body.next().ok_or_else(ImportError::cut_off)?;
    let count =
        (count.parse().ok().filter(|count| (1..=MOST_SEGMENTS).contains(count))).ok_or_else(|| {
            ImportError::expected(line, &format!("a count of 1 to {MOST_SEGMENTS} segments"), count)
        })?;
    let mut entries = Vec::new();
    for _ in 0..count {
        let (line, text) = body.next().ok_or_else(ImportError::cut_off)?;
        let samples = sample_segment(line, text);
        entries.extend(
            samples.ok_or_else(|| ImportError::expected(line, "a segment of 13 or 15 numbers", text))?,
        );
    }
    Ok(Draft { name, ..thin::to_fit(entries, 1.0) })
}

/// Each segment is read as a gradient of its own, so that its ends are exact where the next one differs.
fn sample_segment(line: usize, text: &str) -> Option<Vec<Entry>> {
    let numbers: Vec<f64> =
        fields::split(text).iter().map(|field| either_mark(field)).collect::<Option<_>>()?;
    let &[left, middle, right, ..] = numbers.as_slice() else { return None };
    if !(0.0 <= left && left <= middle && middle <= right && right <= 1.0) {
        return None;
    }
    let spelled: Vec<String> = numbers.iter().map(f64::to_string).collect();
    let alone = format!("GIMP Gradient\nName:\n1\n{}", spelled.join(" "));
    let (black, white) = (Color::new(0.0, 0.0, 0.0, 1.0), Color::new(1.0, 1.0, 1.0, 1.0));
    let gradient = GimpGradient::new(alone.as_bytes(), &black, &white).ok()?;
    let entry = |at: f64, colored_as: f64| Entry {
        level: Level::Percent(at * 100.0),
        color: color::opaque(gradient.at(colored_as as f32)),
        line,
    };
    if numbers[11] == STEP_BLEND {
        return Some(vec![entry(left, left), entry(middle, left), entry(middle, right), entry(right, right)]);
    }
    let half = |from: f64, to: f64| {
        (0..SAMPLES_A_HALF).map(move |step| from + (to - from) * f64::from(step) / f64::from(SAMPLES_A_HALF))
    };
    Some(half(left, middle).chain(half(middle, right)).chain([right]).map(|at| entry(at, at)).collect())
}
