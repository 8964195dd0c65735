//! Sorting by a whole number.

/// The items from the lowest rank up; ties keep their order. Every kind of item shares one sort of plain numbers,
/// since each sort of its own adds kilobytes to the download.
pub fn ranked<T: Copy>(items: &[T], rank: impl Fn(&T) -> u32) -> Vec<T> {
    let mut keys: Vec<u64> =
        (0..).zip(items).map(|(index, item)| u64::from(rank(item)) << 32 | index).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| items[key as u32 as usize]).collect()
}
