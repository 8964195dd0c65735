//! A zip archive that streams. Each entry's header is written last, into the same gap as its file's head, so
//! it holds true sizes and needs no data descriptor.

use std::io;

use zlib_rs::crc32::{crc32, crc32_combine};

use crate::deflate;
use crate::export::assembler::Sink;

const LOCAL_HEADER_LEN: usize = 30;
const UTF8_NAMES: u16 = 1 << 11;
/// 1 January 1980, so that the same map always gives the same archive.
const DATE: u16 = 1 << 5 | 1;
const BASE_VERSION: u16 = 20;
const ZIP64_VERSION: u16 = 45;
const MADE_ON_UNIX: u16 = 3 << 8;
const REGULAR_FILE: u32 = 0o100644 << 16;

/// The largest single export is under 4 GiB, so only offsets and counts ever need the 64-bit records.
#[derive(Default)]
pub struct ZipWriter {
    position: u64,
    entries: Vec<Entry>,
}

#[derive(Default)]
struct Entry {
    name: String,
    offset: u64,
    deflated: bool,
    checksum: u32,
    len: u32,
    stored_len: u32,
}

macro_rules! little_endian {
    ($($value:expr),* $(,)?) => { [$(&$value.to_le_bytes()[..]),*].concat() };
}

impl ZipWriter {
    /// A `deflated` entry has no head and takes a single write.
    pub fn begin_entry(
        &mut self,
        name: &str,
        head_len: usize,
        deflated: bool,
        sink: &mut dyn Sink,
    ) -> io::Result<()> {
        self.entries.push(Entry {
            name: name.to_owned(),
            offset: self.position,
            deflated,
            ..Entry::default()
        });
        let gap = LOCAL_HEADER_LEN + name.len() + head_len;
        self.position += gap as u64;
        sink.leave_gap(gap)
    }

    pub fn write(&mut self, bytes: &[u8], sink: &mut dyn Sink) -> io::Result<()> {
        let entry = self.entries.last_mut().expect("an entry is open");
        let deflated = entry.deflated.then(|| deflate::raw(bytes));
        let stored = deflated.as_deref().unwrap_or(bytes);
        entry.checksum = crc32(entry.checksum, bytes);
        entry.len += bytes.len() as u32;
        entry.stored_len += stored.len() as u32;
        self.position += stored.len() as u64;
        sink.write(stored)
    }

    pub fn end_entry(&mut self, head: &[u8], sink: &mut dyn Sink) -> io::Result<()> {
        let entry = self.entries.last_mut().expect("an entry is open");
        entry.deflated &= entry.len > 0;
        entry.checksum = crc32_combine(crc32(0, head), entry.checksum, entry.len.into());
        entry.len += head.len() as u32;
        entry.stored_len += head.len() as u32;
        sink.fill_gap(&[b"PK\x03\x04", &entry.description(&[])[..], entry.name.as_bytes(), head].concat())
    }

    pub fn finish(&self, sink: &mut dyn Sink) -> io::Result<()> {
        let mut bytes: Vec<u8> = self.entries.iter().flat_map(Entry::directory_record).collect();
        let (count, start, len) = (self.entries.len() as u64, self.position, bytes.len() as u64);
        let (short_count, short_start) = (count.min(u16::MAX.into()) as u16, saturate(start));
        if short_count == u16::MAX || short_start == u32::MAX {
            bytes.extend(b"PK\x06\x06");
            bytes.extend(little_endian!(44u64, ZIP64_VERSION, ZIP64_VERSION, 0u64, count, count, len, start));
            bytes.extend(b"PK\x06\x07");
            bytes.extend(little_endian!(0u32, start + len, 1u32));
        }
        bytes.extend(b"PK\x05\x06");
        bytes.extend(little_endian!(0u32, short_count, short_count, len as u32, short_start, 0u16));
        sink.write(&bytes)
    }
}

impl Entry {
    /// The fields that the local header and the directory have in common.
    fn description(&self, extra: &[u8]) -> Vec<u8> {
        let version = if extra.is_empty() { BASE_VERSION } else { ZIP64_VERSION };
        let method: u16 = if self.deflated { 8 } else { 0 };
        let (name_len, extra_len) = (self.name.len() as u16, extra.len() as u16);
        let Self { checksum, stored_len, len, .. } = self;
        little_endian!(
            version, UTF8_NAMES, method, 0u16, DATE, checksum, stored_len, len, name_len, extra_len
        )
    }

    fn directory_record(&self) -> Vec<u8> {
        let offset = saturate(self.offset);
        let extra = if offset == u32::MAX { little_endian!(1u16, 8u16, self.offset) } else { Vec::new() };
        let made_by = (MADE_ON_UNIX | ZIP64_VERSION).to_le_bytes();
        let place = little_endian!(0u16, 0u16, 0u16, REGULAR_FILE, offset);
        [b"PK\x01\x02", &made_by[..], &self.description(&extra), &place, self.name.as_bytes(), &extra]
            .concat()
    }
}

fn saturate(offset: u64) -> u32 {
    u32::try_from(offset).unwrap_or(u32::MAX)
}
