//! GMT color palette tables: one slice a line, `z0 color z1 color`.

use super::draft::{Draft, Entry, Level, Rgb, before_comment, lines};
use super::{color, fields, thin};
use crate::import::error::{ImportError, Result};
use crate::import::number::either_mark;
use csscolorparser::Color;

/// Stops for a slice that blends through hues, which a theme can't do between two stops.
const HUE_STEPS: u8 = 48;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    Rgb,
    Hsv,
    Cmyk,
}

#[derive(Clone, Copy)]
enum Fill {
    Rgb(Rgb),
    Hsv([f32; 3]),
}

/// Whether `text` has slices. `0 0 100 255` is a slice between two grays only in a file that says it is GMT's.
pub(super) fn recognizes(text: &str, named_cpt: bool) -> bool {
    let is_number = |field: &String| either_mark(field).is_some();
    let is_declared = named_cpt || text.to_ascii_uppercase().contains("COLOR_MODEL");
    let rows: Vec<Vec<String>> =
        slices(text).map(|(_, row)| row).filter(|row| row.len() >= 4).take(300).collect();
    let grays_join = is_declared && rows.windows(2).all(|pair| pair[0][2] == pair[1][0]);
    rows.iter().any(|row| {
        let numbers = row.iter().take_while(|field| is_number(field)).count();
        let is_color = |field: &String| one_field(field, Model::Rgb).is_some();
        let has_two_colors =
            !is_number(&row[1]) && is_color(&row[1]) && is_number(&row[2]) && is_color(&row[3]);
        numbers >= 8
            || has_two_colors
            || (is_declared && row[1].contains('/'))
            || (numbers == 4 && grays_join)
    })
}

pub(super) fn parse(text: &str) -> Result<Draft> {
    let declared =
        lines(text).map(|(_, line)| line.to_ascii_uppercase()).find(|line| line.contains("COLOR_MODEL"));
    let model = match declared {
        Some(line) if line.contains("HSV") => Model::Hsv,
        Some(line) if line.contains("CMYK") => Model::Cmyk,
        _ => Model::Rgb,
    };
    let mut read = slices(text).map(|(line, row)| slice(line, &row, model)).collect::<Result<Vec<_>>>()?;
    // In order of height, the two colors of a hard edge are the right way up.
    read.sort_by(|a, b| a.0.total_cmp(&b.0));
    Ok(thin::to_fit(read.into_iter().flat_map(|(_, entries)| entries).collect(), 0.5))
}

/// The lines that start with a number and aren't titles, which leaves out those for `B`, `F` and `N`.
fn slices(text: &str) -> impl Iterator<Item = (usize, Vec<String>)> {
    let rows = lines(text).map(|(line, text)| (line, fields::split(before_comment(text))));
    let mut started = false;
    rows.filter(move |(_, row)| {
        let Some(first) = row.first() else { return false };
        started |= row.len() >= 4 && either_mark(first).is_some();
        started && !matches!(first.to_ascii_uppercase().as_str(), "B" | "F" | "N")
    })
}

fn slice(line: usize, row: &[String], model: Model) -> Result<(f64, Vec<Entry>)> {
    let numbers = row.iter().filter(|field| either_mark(field).is_some()).count();
    let width = match model {
        _ if numbers < 7 || either_mark(&row[1]).is_none() => 1,
        Model::Cmyk if numbers >= 10 => 4,
        _ => 3,
    };
    let end = |at: usize| {
        let height = row.get(at).map_or("", String::as_str);
        let value = either_mark(height).ok_or_else(|| ImportError::expected(line, "a height", height))?;
        let spelled = row.iter().skip(at + 1).take(width).map(String::as_str).collect::<Vec<_>>().join("/");
        match one_field(&spelled, model) {
            Some(fill) => Ok((value, fill)),
            None => Err(ImportError::expected(line, &format!("a color after \"{height}\""), &spelled)),
        }
    };
    let (mut low, mut high) = (end(0)?, end(width + 1)?);
    if low.0 > high.0 {
        (low, high) = (high, low);
    }
    let entry = |value, fill| Entry { level: Level::Value(value), color: rgb(fill), line };
    let entries = match (low.1, high.1) {
        (Fill::Hsv(from), Fill::Hsv(to)) if model == Model::Hsv => (0..=HUE_STEPS)
            .map(|step| {
                let share = f32::from(step) / f32::from(HUE_STEPS);
                let value = low.0 * f64::from(1.0 - share) + high.0 * f64::from(share);
                entry(value, Fill::Hsv([0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * share)))
            })
            .collect(),
        _ => vec![entry(low.0, low.1), entry(high.0, high.1)],
    };
    Ok((low.0, entries))
}

fn one_field(field: &str, model: Model) -> Option<Fill> {
    let field = field.split('@').next()?;
    let parts = |separator| field.split(separator).map(either_mark).collect::<Option<Vec<f64>>>();
    let hsv = |parts: [f64; 3]| Some(Fill::Hsv(parts.map(|part| part as f32)));
    match (parts('/').as_deref(), parts('-').as_deref()) {
        (Some(&[hue, saturation, value]), _) if model == Model::Hsv => hsv([hue, saturation, value]),
        (_, Some(&[hue, saturation, value])) => hsv([hue, saturation, value]),
        (Some(&[gray]), _) => color::channels([gray; 3], 255.0).map(Fill::Rgb),
        (Some(&[red, green, blue]), _) => color::channels([red, green, blue], 255.0).map(Fill::Rgb),
        (Some(&[cyan, magenta, yellow, black]), _) => {
            color::channels([cyan, magenta, yellow].map(|ink| (100.0 - ink - black).max(0.0)), 100.0)
                .map(Fill::Rgb)
        }
        _ => color::x11(field).map(Fill::Rgb),
    }
}

fn rgb(fill: Fill) -> Rgb {
    match fill {
        Fill::Rgb(color) => color,
        Fill::Hsv([hue, saturation, value]) => color::opaque(Color::from_hsva(hue, saturation, value, 1.0)),
    }
}
