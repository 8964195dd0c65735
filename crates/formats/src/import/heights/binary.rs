//! Plain arrays of numbers, as RAW, SRTM and uncompressed TIFF files hold them.

use super::collector::{Collector, Run};
use super::decoded::{Source, void_if_marker};
use crate::import::choices::Choice;
use crate::import::error::Result;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sample {
    U8,
    U16,
    I16,
    F32,
}

impl Choice for Sample {
    const KEY: &str = "sample";
    const LABEL: &str = "Samples";
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::U16, "u16", "16-bit"),
        (Self::I16, "i16", "16-bit, signed"),
        (Self::F32, "f32", "32-bit float"),
        (Self::U8, "u8", "8-bit"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ByteOrder {
    Little,
    Big,
}

impl Choice for ByteOrder {
    const KEY: &str = "byte-order";
    const LABEL: &str = "Byte order";
    const OPTIONS: &[(Self, &str, &str)] =
        &[(Self::Little, "little", "Little-endian"), (Self::Big, "big", "Big-endian")];
}

impl Sample {
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 | Self::I16 => 2,
            Self::F32 => 4,
        }
    }

    pub fn full(self) -> f32 {
        match self {
            Self::U8 => 255.0,
            Self::U16 => 65_535.0,
            Self::I16 => 32_767.0,
            Self::F32 => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub sample: Sample,
    pub order: ByteOrder,
}

impl Layout {
    /// Replaces `values` with the numbers in `bytes`.
    pub fn decode(self, bytes: &[u8], values: &mut Vec<f32>) {
        fn each<const N: usize>(bytes: &[u8], order: ByteOrder) -> impl Iterator<Item = [u8; N]> {
            bytes.as_chunks().0.iter().map(move |&(mut sample): &[u8; N]| {
                if order == ByteOrder::Big {
                    sample.reverse();
                }
                sample
            })
        }
        values.clear();
        match self.sample {
            Sample::U8 => values.extend(bytes.iter().map(|&byte| f32::from(byte))),
            Sample::U16 => values.extend(each(bytes, self.order).map(u16::from_le_bytes).map(f32::from)),
            Sample::I16 => values.extend(each(bytes, self.order).map(i16::from_le_bytes).map(f32::from)),
            Sample::F32 => values.extend(each(bytes, self.order).map(f32::from_le_bytes)),
        }
    }

    /// Hands on each of `rows`, which follow one another in `source`.
    pub fn read_rows(
        self,
        source: &mut dyn Source,
        columns: usize,
        rows: Range<usize>,
        mut take: impl FnMut(Run, &mut [f32]),
    ) -> Result<()> {
        let mut bytes = vec![0; columns * self.sample.bytes()];
        let mut values = Vec::with_capacity(columns);
        for y in rows {
            source.read_exact(&mut bytes)?;
            self.decode(&bytes, &mut values);
            take(Run::row(y), &mut values);
        }
        Ok(())
    }

    /// Reads a file that is nothing but a grid of `size`.
    pub fn read_grid(self, source: &mut dyn Source, size: (usize, usize)) -> Result<Collector> {
        let mut collector = Collector::new(size);
        source.rewind()?;
        self.read_rows(source, size.0, 0..size.1, |run, values| {
            values.iter_mut().for_each(|value| *value = void_if_marker(*value));
            collector.put(run, values);
        })?;
        Ok(collector)
    }
}
