//! The words of a text file too large to hold, with their line numbers.

use super::decoded::Source;
use crate::import::error::Result;
use crate::text::Encoding;
use std::io::SeekFrom;

/// No number is longer; the rest of such a word is dropped, so that one endless word costs no memory.
const LONGEST_WORD: usize = 400;

/// Hands on each word from `first_line` on, in UTF-8, leaving out `#` comments.
pub(super) fn for_each(
    source: &mut dyn Source,
    (encoding, mark): (Encoding, usize),
    first_line: usize,
    commas_separate: bool,
    mut take: impl FnMut(usize, &[u8]) -> Result<()>,
) -> Result<()> {
    source.seek(SeekFrom::Start(mark as u64))?;
    let (mut line, mut previous, mut in_comment) = (1, 0, false);
    let mut word = Vec::new();
    let mut push = |byte: u8| -> Result<()> {
        let ends_word =
            byte <= b' ' || matches!(byte, b';' | b'"' | b'#') || (byte == b',' && commas_separate);
        if ends_word && !word.is_empty() {
            take(line, &word)?;
            word.clear();
        } else if !ends_word && !in_comment && line >= first_line && word.len() < LONGEST_WORD {
            word.push(byte);
        }
        if byte == b'\r' || (byte == b'\n' && previous != b'\r') {
            (line, in_comment) = (line + 1, false);
        }
        in_comment |= byte == b'#';
        previous = byte;
        Ok(())
    };
    let mut half_unit = None;
    loop {
        let block = source.fill_buf()?;
        if block.is_empty() {
            return push(b'\n');
        }
        match encoding {
            Encoding::Bytes => block.iter().try_for_each(|&byte| push(byte))?,
            Encoding::Utf16 { big_endian } => {
                for &byte in block {
                    let Some(first) = half_unit.take() else {
                        half_unit = Some(byte);
                        continue;
                    };
                    let unit = u16::from_le_bytes(if big_endian { [byte, first] } else { [first, byte] });
                    let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
                    character.encode_utf8(&mut [0; 4]).bytes().try_for_each(&mut push)?;
                }
            }
        }
        let length = block.len();
        source.consume(length);
    }
}
