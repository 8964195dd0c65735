//! The typed list, `forest_theme = {0:(82, 210, 106), 30:(138, 202, 86)}`, and its relatives in JSON and code.

use super::color;
use super::draft::{Draft, Level, before_comment, lines};
use super::stated::{self, Role, Stated, StatedColor};
use super::tree::{self, Item, Value};
use crate::import::error::{ImportError, Result};
use crate::import::number;

/// The line on which a list starts, unless rows of a table come first.
pub(super) fn first_line(text: &str) -> Option<usize> {
    for (number, line) in lines(text) {
        let line = before_comment(line);
        let value = line.split_once('=').map_or(line, |(_, value)| value.trim_start());
        let is_title = |inside: &str| inside.starts_with(char::is_alphabetic) && !inside.contains([',', '(']);
        if line.contains('{') || value.strip_prefix(['[', '(']).is_some_and(|inside| !is_title(inside)) {
            return Some(number);
        }
        if line.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            let (key, value) = line.split_once(':').unwrap_or_default();
            let is_pair =
                number::either_mark(key.trim()).is_some() && value.trim_start().starts_with(['(', '[', '#']);
            if is_pair || line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 3
            {
                return is_pair.then_some(number);
            }
        }
    }
    None
}

pub(super) fn parse(text: &str, first_line: usize) -> Result<Draft> {
    let top = tree::parse(text, first_line, is_list)?;
    let (mut name, mut items) = (None, top.as_slice());
    // The list may sit under a name, as in `{"forest": {…}}`.
    while let Some(Item { key, value: Value::Group(inner), .. }) = sole_list(items) {
        name = key.clone().or(name);
        items = inner;
    }
    let name = name.map(|name| name.trim_end_matches("_theme").replace('_', " "));
    Ok(Draft { name, ..Draft::of(stated::entries(&stops(items)?)?) })
}

fn sole_list(items: &[Item]) -> Option<&Item> {
    let named = |item: &Item| item.key.as_deref().is_some_and(|key| level(key).is_none());
    match items {
        [only] if is_list(only) => Some(only),
        _ if items.iter().all(named) => items.iter().find(|item| is_list(item)),
        _ => None,
    }
}

fn is_list(item: &Item) -> bool {
    let Value::Group(inner) = &item.value else { return false };
    let has_height = item.key.as_deref().is_some_and(|key| level(key).is_some());
    let only_numbers =
        !inner.is_empty() && inner.iter().all(|item| item.key.is_none() && number_of(item).is_some());
    !has_height && !only_numbers && stop_in_brackets(inner).is_none()
}

fn stops(mut items: &[Item]) -> Result<Vec<Stated>> {
    let mut stops = Vec::new();
    while let [item, rest @ ..] = items {
        items = rest;
        let stop = match (&item.key, &item.value) {
            (Some(key), value) => {
                let level = level(key).ok_or_else(|| ImportError::expected(item.line, "a height", key))?;
                // `0: 82, 210, 106` leaves out the brackets.
                if let (Some(red), [green, blue, after @ ..]) = (number_of(item), rest)
                    && let Some([green, blue]) = numbers([green, blue])
                {
                    items = after;
                    (level, StatedColor::Channels([red, green, blue]))
                } else {
                    let wanted = || format!("a color after \"{key}\"");
                    (
                        level,
                        color_of(value)
                            .ok_or_else(|| ImportError::expected(item.line, &wanted(), &show(value)))?,
                    )
                }
            }
            (None, value) => match value {
                Value::Group(inner) => stop_in_brackets(inner),
                Value::Word(_) => color_of(value).map(|color| (Level::InOrder, color)),
            }
            .ok_or_else(|| ImportError::expected(item.line, "a height and a color", &show(value)))?,
        };
        stops.push(Stated { level: stop.0, color: stop.1, line: item.line });
    }
    Ok(stops)
}

/// `(82, 210, 106)`, `[0, 82, 210, 106]`, `[0, "#52d26a"]` or `{"height": 0, "color": "#52d26a"}`.
fn stop_in_brackets(items: &[Item]) -> Option<(Level, StatedColor)> {
    if items.iter().any(|item| item.key.is_some()) {
        let color =
            field(items, Role::Color).map_or_else(|| named_channels(items), |item| color_of(&item.value))?;
        return match field(items, Role::Height) {
            Some(height) => Some((level_of(height)?, color)),
            None => Some((Level::InOrder, color)),
        };
    }
    match items {
        [height, color] => Some((level_of(height)?, color_of(&color.value)?)),
        [red, green, blue] => Some((Level::InOrder, StatedColor::Channels(numbers([red, green, blue])?))),
        [height, red, green, blue] | [height, red, green, blue, _] => {
            Some((level_of(height)?, StatedColor::Channels(numbers([red, green, blue])?)))
        }
        _ => None,
    }
}

fn color_of(value: &Value) -> Option<StatedColor> {
    match value {
        Value::Word(word) => color::css(word).map(StatedColor::Known),
        Value::Group(items) => match items.as_slice() {
            [red, green, blue] | [red, green, blue, _] if red.key.is_none() => {
                numbers([red, green, blue]).map(StatedColor::Channels)
            }
            _ => named_channels(items),
        },
    }
}

fn named_channels(items: &[Item]) -> Option<StatedColor> {
    let [red, green, blue] =
        [Role::Red, Role::Green, Role::Blue].map(|role| field(items, role).and_then(number_of));
    Some(StatedColor::Channels([red?, green?, blue?]))
}

fn field(items: &[Item], role: Role) -> Option<&Item> {
    items.iter().find(|item| item.key.as_deref().and_then(Role::named) == Some(role))
}

fn numbers<const N: usize>(items: [&Item; N]) -> Option<[f64; N]> {
    let values: Option<Vec<f64>> =
        items.iter().map(|item| number_of(item).filter(|_| item.key.is_none())).collect();
    values?.try_into().ok()
}

fn number_of(item: &Item) -> Option<f64> {
    match &item.value {
        Value::Word(word) => number::either_mark(word),
        Value::Group(_) => None,
    }
}

fn level_of(item: &Item) -> Option<Level> {
    match &item.value {
        Value::Word(word) => level(word),
        Value::Group(_) => None,
    }
}

fn level(word: &str) -> Option<Level> {
    match word.strip_suffix('%') {
        Some(percent) => number::either_mark(percent.trim()).map(Level::Percent),
        None => number::either_mark(word).map(Level::Value),
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::Word(word) => word.clone(),
        Value::Group(items) => {
            let item = |item: &Item| match &item.key {
                Some(key) => format!("{key}: {}", show(&item.value)),
                None => show(&item.value),
            };
            format!("({})", items.iter().map(item).collect::<Vec<_>>().join(", "))
        }
    }
}
