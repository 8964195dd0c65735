//! TIFF and GeoTIFF, a strip or a tile at a time. Only the first image counts; the rest are overviews.

use super::binary::{ByteOrder, Layout, Sample};
use super::collector::{Collector, Run, check_size};
use super::decoded::{Decoded, Source, Unit, unit_of_floats, void_if_marker};
use super::geotags::GeoTags;
use super::picture::{Picture, Visit};
use crate::import::Choices;
use crate::import::error::{ImportError, Result};
use std::io::SeekFrom;
use std::ops::ControlFlow;
use tiff::decoder::{ChunkType, Decoder, DecodingResult, Limits};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError};

const LARGEST_CHUNK_BYTES: usize = 160 << 20;
const UNSIGNED: u16 = 1;
const SIGNED: u16 = 2;
const FLOAT: u16 = 3;

struct Image<'a> {
    decoder: Decoder<&'a mut dyn Source>,
    size: (usize, usize),
    color: ColorType,
    number_format: u16,
    /// Where each strip or tile starts, and its length.
    chunks: Vec<(u64, u64)>,
}

pub(super) fn read(source: &mut dyn Source, length: u64, choices: &mut Choices) -> Result<Decoded> {
    let mut image = Image::open(source, length)?;
    let tags = GeoTags::of(&mut image.decoder, image.size.1);
    let bits = image.color.bit_depth();
    let full = match image.number_format {
        FLOAT => 1.0,
        format => ((1_u128 << (bits - u8::from(format == SIGNED))) - 1) as f32,
    };
    let format = format!("{bits}-bit {}", if tags.placement.is_some() { "GeoTIFF" } else { "TIFF" });
    let channels = image.channels();
    let is_shades = image.number_format == UNSIGNED && tags.placement.is_none();
    let mut decoded = if channels >= 3 && matches!(image.color, ColorType::RGB(_) | ColorType::RGBA(_)) {
        Picture { format, size: image.size, channels, full }.read(choices, |visit| image.scan(visit))?
    } else {
        let mut collector = Collector::new(image.size);
        let mut heights = Vec::new();
        // Huge whole numbers are no markers where they are shades or still to be scaled.
        let is_wide = bits > 16 && (is_shades || (image.number_format != FLOAT && tags.scale < 1.0));
        image.scan(&mut |run, pixels| {
            let height = |&value: &f32| match if is_wide { value } else { void_if_marker(value) } {
                _ if Some(value) == tags.no_data => f32::NAN,
                value => (f64::from(value) * tags.scale + tags.offset) as f32,
            };
            heights.clear();
            match channels {
                1 => heights.extend(pixels.iter().map(height)),
                _ => heights.extend(pixels.iter().step_by(channels).map(height)),
            }
            collector.put(run, &heights);
            ControlFlow::Continue(())
        })?;
        let samples = collector.finish();
        let unit = match image.number_format {
            _ if tags.heights_in_feet => Unit::Feet,
            _ if is_shades
                && (bits <= 16 || samples.values.iter().any(|&value| value > f32::from(u16::MAX))) =>
            {
                Unit::Share
            }
            FLOAT if tags.placement.is_none() => unit_of_floats(&samples),
            _ => Unit::Meters,
        };
        Decoded { format, samples, unit, full, spacing: None }
    };
    if tags.south_first {
        decoded.samples.flip_rows();
    }
    decoded.spacing = tags.placement.map(|(placement, unit)| placement.spacing(unit, choices)).transpose()?;
    Ok(decoded)
}

impl<'a> Image<'a> {
    fn open(source: &'a mut dyn Source, length: u64) -> Result<Self> {
        source.rewind()?;
        let mut limits = Limits::default();
        (limits.decoding_buffer_size, limits.intermediate_buffer_size) =
            (LARGEST_CHUNK_BYTES, LARGEST_CHUNK_BYTES);
        let mut decoder = Decoder::new(source)?.with_limits(limits);
        let (width, height) = decoder.dimensions()?;
        let size = check_size(width.into(), height.into())?;
        let color = decoder.colortype()?;
        let is_readable =
            matches!(color, ColorType::Gray(_) | ColorType::GrayA(_) | ColorType::Multiband { .. })
                || matches!(color, ColorType::RGB(_) | ColorType::RGBA(_));
        if !is_readable || ![8, 16, 32, 64].contains(&color.bit_depth()) {
            return Err(unsupported(format_args!("its pixels are {color:?}")));
        }
        let (offsets, lengths) = match decoder.get_chunk_type() {
            ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
            ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
        };
        let chunks: Vec<_> =
            decoder.get_tag_u64_vec(offsets)?.into_iter().zip(decoder.get_tag_u64_vec(lengths)?).collect();
        if chunks.iter().any(|(offset, bytes)| offset.saturating_add(*bytes) > length) {
            return Err(ImportError::cut_off());
        }
        let formats = decoder.find_tag_unsigned_vec::<u16>(Tag::SampleFormat)?.unwrap_or_default();
        Ok(Self { decoder, size, color, number_format: formats.first().copied().unwrap_or(UNSIGNED), chunks })
    }

    fn has(&mut self, tag: Tag, value: u16) -> bool {
        self.decoder.find_tag_unsigned(tag).ok().flatten() == Some(value)
    }

    /// The values that a chunk holds for each pixel. Of bands stored apart, only the first is read.
    fn channels(&mut self) -> usize {
        if self.has(Tag::PlanarConfiguration, 2) { 1 } else { self.color.num_samples().into() }
    }

    /// The layout of strips that are plain arrays, which can be read by rows however large a strip is.
    fn plain_layout(&mut self) -> Option<Layout> {
        let sample = match (self.number_format, self.color) {
            (UNSIGNED, ColorType::Gray(8)) => Sample::U8,
            (UNSIGNED, ColorType::Gray(16)) => Sample::U16,
            (SIGNED, ColorType::Gray(16)) => Sample::I16,
            (FLOAT, ColorType::Gray(32)) => Sample::F32,
            _ => return None,
        };
        let is_big = self.decoder.byte_order() == tiff::tags::ByteOrder::BigEndian;
        let is_plain = self.has(Tag::Compression, 1)
            && self.has(Tag::PhotometricInterpretation, 1)
            && !(self.has(Tag::Predictor, 2) || self.has(Tag::Predictor, 3))
            && self.decoder.get_chunk_type() == ChunkType::Strip;
        is_plain.then_some(Layout { sample, order: if is_big { ByteOrder::Big } else { ByteOrder::Little } })
    }

    fn scan(&mut self, visit: Visit) -> Result<()> {
        let ((columns, rows), channels, plain) = (self.size, self.channels(), self.plain_layout());
        let (width, height) = self.decoder.chunk_dimensions();
        let (width, height) = ((width as usize).clamp(1, columns), (height as usize).clamp(1, rows));
        let corners =
            (0..rows).step_by(height).flat_map(|y| (0..columns).step_by(width).map(move |x| (x, y)));
        let mut pixels = Vec::new();
        for (index, (x, top)) in corners.enumerate() {
            let &(offset, bytes) = self.chunks.get(index).ok_or_else(ImportError::cut_off)?;
            let band = top..rows.min(top + height);
            if bytes == 0 {
                // A sparse file leaves out the chunks that have no data.
            } else if let Some(layout) = plain {
                self.decoder.inner().seek(SeekFrom::Start(offset))?;
                layout.read_rows(*self.decoder.inner(), columns, band, |run, row| _ = visit(run, row))?;
            } else {
                let chunk = self.decoder.read_chunk(index as u32)?;
                let row_length = width.min(columns - x) * channels;
                for y in band {
                    copy_row(&chunk, (y - top) * row_length, row_length, &mut pixels);
                    if visit(Run { x, y, stride: 1 }, &pixels).is_break() {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }
}

fn copy_row(chunk: &DecodingResult, start: usize, length: usize, row: &mut Vec<f32>) {
    row.clear();
    macro_rules! copy {
        ($($variant:ident),*) => {
            match chunk {
                DecodingResult::F16(values) => row.extend(values.iter().skip(start).take(length).map(|value| value.to_f32())),
                DecodingResult::F32(values) => row.extend(values.iter().skip(start).take(length)),
                $(DecodingResult::$variant(values) => row.extend(values.iter().skip(start).take(length).map(|&value| value as f32)),)*
            }
        };
    }
    copy!(U8, U16, U32, U64, I8, I16, I32, I64, F64);
}

fn unsupported(reason: impl std::fmt::Display) -> ImportError {
    ImportError::new(format!(
        "this kind of TIFF can't be read ({reason}); save it in gray, with LZW or Deflate"
    ))
}

impl From<TiffError> for ImportError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(reason) => unsupported(reason),
            TiffError::LimitsExceeded => {
                Self::new("the TIFF claims a strip or a tag too large to read; save it with tiles")
            }
            _ => Self::damaged("TIFF", error),
        }
    }
}
