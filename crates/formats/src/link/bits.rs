//! Whole numbers as exponential-Golomb codes, highest bit first. Deflate works on bytes, and would waste
//! a fifth of a link on numbers of nine or ten bits.

/// No number in a link needs more bits than this.
const MOST_BITS: u32 = 28;

/// The length of a number's code. A higher order suits larger numbers.
pub fn code_length(number: u32, order: u32) -> u32 {
    2 * (number + (1 << order)).ilog2() + 1 - order
}

#[derive(Default)]
pub struct BitWriter {
    pub bytes: Vec<u8>,
    count: usize,
}

impl BitWriter {
    pub fn put(&mut self, number: u32, order: u32) {
        let code = u64::from(number + (1 << order));
        for place in (0..code_length(number, order)).rev() {
            self.bytes.resize(self.count / 8 + 1, 0);
            self.bytes[self.count / 8] |= ((code >> place & 1) as u8) << (7 - self.count % 8);
            self.count += 1;
        }
    }
}

pub struct BitReader<'a> {
    bytes: &'a [u8],
    count: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, count: 0 }
    }

    pub fn take(&mut self, order: u32) -> Option<u32> {
        let mut length = order;
        while length <= MOST_BITS && self.bit()? == 0 {
            length += 1;
        }
        let code = (length <= MOST_BITS)
            .then(|| (0..length).try_fold(1, |code, _| Some(code << 1 | self.bit()?)))??;
        Some(code - (1 << order))
    }

    pub fn is_at_end(&self) -> bool {
        self.count.div_ceil(8) == self.bytes.len()
    }

    fn bit(&mut self) -> Option<u32> {
        let bit = self.bytes.get(self.count / 8)? >> (7 - self.count % 8) & 1;
        self.count += 1;
        Some(bit.into())
    }
}
