//! Height files, read a part at a time so that a large one never sits in memory.

use hypso_formats::import::{Choices, heights};
use hypso_formats::{patch, project};
use js_sys::Uint8Array;
use serde_json::json;
use std::io::{self, Read, Seek, SeekFrom};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ name: string; size: number; read(start: number, end: number): Uint8Array }"
    )]
    pub type FileParts;

    #[wasm_bindgen(method, getter)]
    fn name(this: &FileParts) -> String;
    #[wasm_bindgen(method, getter)]
    fn size(this: &FileParts) -> f64;
    #[wasm_bindgen(method, catch)]
    fn read(this: &FileParts, start: f64, end: f64) -> Result<Uint8Array, js_sys::Error>;
}

#[wasm_bindgen(getter_with_clone)]
pub struct HeightsRead {
    /// JSON: the `guesses`, and either the `summary` and `notes`, or the `refusal`.
    pub report: String,
    /// For `Editor.importHeights`, with `packed`. Both are empty after a refusal.
    pub patch: Vec<u8>,
    pub packed: String,
}

/// `answers` is a JSON object of guesses' keys and the user's values for them.
#[wasm_bindgen(js_name = readHeights)]
pub fn read_heights(file: &FileParts, answers: &str) -> Result<HeightsRead, JsError> {
    let mut choices: Choices = serde_json::from_str(answers)?;
    Ok(match heights::read(&file.name(), PartReader { file, position: 0 }, &mut choices) {
        Ok(heights) => HeightsRead {
            report:
                json!({ "guesses": choices.guesses(), "summary": heights.summary(), "notes": heights.notes })
                    .to_string(),
            patch: patch::between(None, &heights.new_map()?),
            // Packed here, so that the page's thread doesn't have to when it saves the map.
            packed: project::assets::pack(&heights.asset),
        },
        Err(refusal) => HeightsRead {
            report: json!({ "guesses": choices.guesses(), "refusal": refusal.to_string() }).to_string(),
            patch: Vec::new(),
            packed: String::new(),
        },
    })
}

struct PartReader<'a> {
    file: &'a FileParts,
    position: u64,
}

impl Read for PartReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = self.position as f64;
        let part = self.file.read(start, start + buffer.len() as f64);
        let part = part.map_err(|error| io::Error::other(String::from(error.message())))?;
        let length = part.length() as usize;
        part.copy_to(&mut buffer[..length]);
        self.position += length as u64;
        Ok(length)
    }
}

impl Seek for PartReader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => (self.file.size() as u64).checked_add_signed(step),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
