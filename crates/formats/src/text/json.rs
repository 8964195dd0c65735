//! JSON as it is edited by hand or copied from a chat.

/// Blanks out comments, trailing commas, Markdown fences and odd spaces, and straightens curly quotes, so
/// that a strict parser takes the rest. `5.0`, as scripts write it, becomes the whole number 5. Lines keep their
/// numbers, and the inside of a string is untouched.
pub fn relax_json(text: &str) -> String {
    let mut strict = String::with_capacity(text.len());
    let mut open_comma = None;
    let mut is_seed = false;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            _ if let Some(comment) = comment_length(rest) => {
                length = comment;
                strict.extend(rest[..length].chars().map(|c| if c == '\n' { c } else { ' ' }));
            }
            '\n' => strict.push('\n'),
            _ if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}' | '\x1a') => {
                strict.push(' ')
            }
            '.' if let Some(zeros) = zero_fraction_length(rest).filter(|_| !is_seed) => {
                length = zeros;
                strict.extend(std::iter::repeat_n(' ', zeros));
            }
            '"' => {
                // A seed is its digits as they are written.
                is_seed = rest.starts_with("\"seed\"");
                length = string_length(rest);
                strict.push_str(&rest[..length]);
                open_comma = None;
            }
            '“' if let Some(end) = rest.find('”') => {
                strict.extend(["\"", &rest[length..end], "\""]);
                length = end + '”'.len_utf8();
                open_comma = None;
            }
            _ => {
                if let (Some(comma), '}' | ']') = (open_comma, first) {
                    strict.replace_range(comma..=comma, " ");
                }
                open_comma = (first == ',').then_some(strict.len());
                strict.push(first);
                if first == '“' {
                    // Nothing closes it, so the parser will stop here.
                    return strict;
                }
            }
        }
        rest = &rest[length..];
    }
    strict
}

fn zero_fraction_length(text: &str) -> Option<usize> {
    let after = text[1..].trim_start_matches('0');
    let length = text.len() - after.len();
    (length > 1 && !after.starts_with(|c: char| c.is_ascii_alphanumeric())).then_some(length)
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    let to_line_end = ["//", "# ", "```"].iter().any(|start| text.starts_with(start));
    to_line_end.then(|| text.find('\n').unwrap_or(text.len()))
}

/// The length of the string that `text` starts with, quotes included; all of `text` if it never ends.
fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => return index + 1,
            _ => {}
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn read(text: &str) -> serde_json::Result<Value> {
        serde_json::from_str(&relax_json(text))
    }

    #[test]
    fn comments_fences_and_trailing_commas_are_ignored() {
        let text = "```json\n{ // a map\n\u{a0}“a”: [1, 2, /* no 3 */ ],\n # note\n}\n```\n";
        assert_eq!(read(text).unwrap(), json!({ "a": [1, 2] }));
    }

    #[test]
    fn a_fraction_of_zeros_is_dropped_except_from_a_seed() {
        let found = read(r#"{"a": [5.00, 5.01, 5.0e-1], "seed": 9.0}"#).unwrap();
        assert_eq!(found, json!({ "a": [5, 5.01, 0.5], "seed": 9.0 }));
    }

    #[test]
    fn strings_are_untouched() {
        let value = json!({ "name": "a // \"b\", ] /* “c” # \u{a0}\\" });
        assert_eq!(read(&value.to_string()).unwrap(), value);
    }

    #[test]
    fn errors_keep_their_line() {
        assert_eq!(read("/* one\ntwo */ {\n\"a\": oops }").unwrap_err().line(), 3);
    }
}
