//! The parts of one window that were last computed, each in a slot of its own.
//!
//! A new value replaces the one in its slot, so dragging a slider never piles up stale results.

use crate::math::key::Key;
use std::any::Any;
use std::rc::Rc;

/// What a slot holds, and for which layer if there are several.
pub(super) type Slot = (&'static str, u64);

struct Entry {
    slot: Slot,
    key: Key,
    value: Rc<dyn Any>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Memo {
    entries: Vec<Entry>,
}

impl Memo {
    /// The slot's value if it has this key, or else a new one, which the slot then keeps.
    pub fn get<T: Any>(
        &mut self,
        slot: Slot,
        key: Key,
        bytes: fn(&T) -> usize,
        make: impl FnOnce(&mut Self) -> T,
    ) -> Rc<T> {
        if let Some((_, value)) = self.peek(slot).filter(|(held, _)| *held == key) {
            return value;
        }
        let value = Rc::new(make(self));
        self.put(slot, key, value.clone(), bytes(&value));
        value
    }

    pub fn peek<T: Any>(&self, slot: Slot) -> Option<(Key, Rc<T>)> {
        let entry = self.entries.iter().find(|entry| entry.slot == slot)?;
        Some((entry.key, entry.value.clone().downcast().ok()?))
    }

    pub fn put<T: Any>(&mut self, slot: Slot, key: Key, value: Rc<T>, bytes: usize) {
        self.entries.retain(|entry| entry.slot != slot);
        self.entries.push(Entry { slot, key, value, bytes });
    }

    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|entry| entry.bytes).sum()
    }
}
