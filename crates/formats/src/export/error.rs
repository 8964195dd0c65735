use std::fmt::Display;
use std::ops::RangeInclusive;

/// Why an export can't be made, as a plain message with the way out.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(pub String);

/// "a, b or c"
pub fn list(choices: impl IntoIterator<Item = impl Display>) -> String {
    let choices: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    match choices.split_last() {
        Some((last, others @ [_, ..])) => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

pub fn within<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, ExportError> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ExportError(format!("{what} must be from {} to {}, not {value}", range.start(), range.end())))
}
