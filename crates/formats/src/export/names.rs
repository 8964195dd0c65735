//! Users' text as part of a file name.

use crate::text::lowercase;

const MAX_BYTES: usize = 60;
const WINDOWS_DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Keeps letters and digits of any script and joins their runs with hyphens, so the result is a plain name on
/// every system. Text with neither gives `fallback`.
pub fn safe_name(text: &str, fallback: &str) -> String {
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let joined = lowercase(&words.join("-"));
    let name = joined[..joined.floor_char_boundary(MAX_BYTES)].trim_end_matches('-');
    match name {
        "" => fallback.to_owned(),
        _ if WINDOWS_DEVICES.contains(&name.trim_end_matches(char::is_numeric)) => {
            format!("{fallback}-{name}")
        }
        _ => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_never_leaves_its_folder_or_breaks_a_file_system() {
        assert_eq!(safe_name("../../etc/passwd", "map"), "etc-passwd");
        assert_eq!(safe_name("<b>My \"Isle\"</b>\n:2?", "map"), "b-my-isle-b-2");
        assert_eq!(safe_name("Île de 島", "map"), "île-de-島");
        assert_eq!(safe_name(" ..\u{202e} ", "map"), "map");
        assert_eq!(safe_name("COM1", "map"), "map-com1");
        assert_eq!(safe_name(&"島".repeat(500), "map").len(), MAX_BYTES);
    }
}
