//! Text as people really save it: any common encoding, any line ending, JSON with comments.

mod json;

pub use json::relax_json;

/// In a browser, by its own case tables, which would otherwise be part of the first download.
pub(crate) fn lowercase(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).to_lower_case().into();
    #[cfg(not(target_arch = "wasm32"))]
    text.to_lowercase()
}

/// How a file's bytes stand for characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    /// UTF-8, or Windows-1252 where it isn't valid UTF-8.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

impl Encoding {
    /// The encoding of a file that starts with `head`, and the length of its byte-order mark.
    pub(crate) fn of(head: &[u8]) -> (Self, usize) {
        match head {
            [0xef, 0xbb, 0xbf, ..] => (Self::Bytes, 3),
            [0xff, 0xfe, ..] => (Self::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Self::Utf16 { big_endian: true }, 2),
            // Every format read here starts in ASCII, which unmarked UTF-16 pads with zeros.
            [1..=127, 0, 1..=127, 0, ..] => (Self::Utf16 { big_endian: false }, 0),
            [0, 1..=127, 0, 1..=127, ..] => (Self::Utf16 { big_endian: true }, 0),
            _ => (Self::Bytes, 0),
        }
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252, drops the byte-order mark and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::of(bytes);
    let body = &bytes[mark..];
    let text = match encoding {
        Encoding::Bytes => match std::str::from_utf8(body) {
            Ok(text) => text.to_owned(),
            Err(_) => body.iter().map(|&byte| windows_1252(byte)).collect(),
        },
        Encoding::Utf16 { big_endian } => {
            let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
            char::decode_utf16(body.as_chunks().0.iter().map(|&pair| unit(pair)))
                .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect()
        }
    };
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Whether a file that starts with `head` is text in an encoding that [`decode`] reads.
pub fn is_text(head: &[u8]) -> bool {
    const END_OF_FILE_MARK: char = '\x1a';
    let start = decode(&head[..head.len().min(4096)]);
    !start.chars().any(|c| c.is_ascii_control() && !c.is_ascii_whitespace() && c != END_OF_FILE_MARK)
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    match byte {
        0x80..=0x9f => FROM_0X80.chars().nth(usize::from(byte - 0x80)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ => char::from(byte),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "{ \"seed\": \"Río – 山\" }\nsecond line\n";

    #[test]
    fn marks_and_utf16_read_like_plain_utf8() {
        let marked = format!("\u{feff}{CLEAN}");
        assert_eq!(decode(marked.as_bytes()), CLEAN);
        for text in [CLEAN, &marked] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes), CLEAN);
                assert!(is_text(&bytes));
            }
        }
    }

    #[test]
    fn every_line_ending_becomes_a_line_feed() {
        assert_eq!(decode(b"a\r\nb\rc\n"), "a\nb\nc\n");
    }

    #[test]
    fn invalid_utf8_reads_as_windows_1252() {
        assert_eq!(decode(b"R\xedo \x96 \x80\x9f"), "Río – €Ÿ");
    }

    #[test]
    fn an_image_is_not_text() {
        assert!(!is_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
    }
}
