//! CSS gradients: `linear-gradient(to top, #52d26a, tan 40%, white)`.

use super::color;
use super::draft::{Draft, Entry, Level, Rgb};
use crate::import::error::{ImportError, Result};
use crate::import::number;

const OPENING: &str = "-gradient(";

/// A color stop, or with no color a hint: the place where its neighbors are mixed half and half.
struct Mark {
    color: Option<Rgb>,
    percent: Option<f64>,
}

pub(super) fn recognizes(text: &str) -> bool {
    text.to_ascii_lowercase().contains(OPENING)
}

pub(super) fn parse(text: &str) -> Result<Draft> {
    // Generators list prefixed forms first and the standard one last.
    let start = text.to_ascii_lowercase().rfind(OPENING).map_or(0, |at| at + OPENING.len());
    let line = 1 + text[..start].matches('\n').count();
    let inside = split_outside_brackets(&text[start..], |c| c == ')');
    let [arguments, _, ..] = inside[..] else {
        return Err(ImportError::on_line(line, "the gradient's bracket is never closed; is it cut off?"));
    };
    let mut marks = Vec::new();
    for (index, argument) in split_outside_brackets(arguments, |c| c == ',').into_iter().enumerate() {
        let mut words = split_outside_brackets(argument, char::is_whitespace);
        words.retain(|word| !word.is_empty());
        let color = words.first().and_then(|word| color::css(word));
        if words.is_empty() || (index == 0 && color.is_none() && !argument.contains('#')) {
            continue;
        }
        let wrong = || ImportError::expected(line, "a color and a position in percent", argument);
        let positions = &words[usize::from(color.is_some())..];
        if positions.is_empty() {
            marks.push(Mark { color, percent: None });
        }
        for position in positions {
            marks.push(Mark { color, percent: Some(percent(position).ok_or_else(wrong)?) });
        }
    }
    let places = place(&marks);
    let color_at = |index: usize| {
        marks[index].color.or_else(|| {
            let (before, after) = (marks.get(index.checked_sub(1)?)?.color?, marks.get(index + 1)?.color?);
            Some([0, 1, 2].map(|channel| before[channel].midpoint(after[channel])))
        })
    };
    let entry = |index| Some(Entry { level: Level::Percent(places[index]), color: color_at(index)?, line });
    Ok(Draft::of((0..marks.len()).filter_map(entry).collect()))
}

fn percent(word: &str) -> Option<f64> {
    if word == "0" { Some(0.0) } else { number::plain(word.strip_suffix('%')?) }
}

/// CSS's rules: the ends default to 0% and 100%, no stop precedes an earlier one, and the rest are spread evenly.
fn place(marks: &[Mark]) -> Vec<f64> {
    let mut places: Vec<f64> = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        let end = if index == 0 { Some(0.0) } else { (index + 1 == marks.len()).then_some(100.0) };
        let Some(given) = mark.percent.or(end) else { continue };
        let from = places.last().copied().unwrap_or(given);
        let (to, steps) = (given.max(from), index + 1 - places.len());
        places.extend((1..=steps).map(|step| from + (to - from) * step as f64 / steps as f64));
    }
    places
}

fn split_outside_brackets(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0_usize;
    let separates = |character| {
        let outside = depth == 0;
        depth = (depth + usize::from(character == '(')).saturating_sub(usize::from(character == ')'));
        outside && is_separator(character)
    };
    text.split(separates).collect()
}
