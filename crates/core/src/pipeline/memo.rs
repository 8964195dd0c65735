//! What was last computed for one window, each thing in a slot of its own.
//!
//! A new value replaces the one in its slot, so dragging a slider never piles up stale results. While only a part of
//! the window is drawn, as under a moving brush, values are cut from those that are kept, and only what
//! holds for the whole window is stored.

use super::kept::{Kept, Trim};
use crate::map::Mark;
use crate::math::key::Key;
use crate::space::Window;
use crate::strokes::{Canvas, Trail};
use std::any::Any;
use std::rc::Rc;

/// What a slot holds, and for which layer if there are several.
pub(super) type Slot = (&'static str, u64);

struct Entry {
    slot: Slot,
    key: Key,
    value: Rc<dyn Any>,
    bytes: usize,
    /// It only speeds up an undo or a stroke under way.
    is_spare: bool,
}

impl Entry {
    fn new<T: Kept>(slot: Slot, key: Key, value: &Rc<T>) -> Self {
        Self { slot, key, value: value.clone(), bytes: value.bytes(), is_spare: false }
    }

    fn spare(self) -> Self {
        Self { is_spare: true, ..self }
    }
}

#[derive(Default)]
pub(super) struct Memo {
    entries: Vec<Entry>,
    /// The whole window and how to cut it, while a part is drawn.
    cutting: Option<(Window, Trim)>,
}

impl Memo {
    pub fn for_part<T>(&mut self, whole: Window, part: Window, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.cutting = Some((whole, Trim::between(whole, part)));
        let drawn = draw(self);
        self.cutting = None;
        drawn
    }

    pub fn is_for_part(&self) -> bool {
        self.cutting.is_some()
    }

    /// The window that is kept while this one is drawn. Keys name the strokes that touch it.
    pub fn whole(&self, drawn: Window) -> Window {
        self.cutting.map_or(drawn, |(whole, _)| whole)
    }

    /// The slot's value if it has this key, or else a new one, which the slot then keeps.
    pub fn get<T: Kept>(&mut self, slot: Slot, key: Key, make: impl FnOnce(&mut Self) -> T) -> Rc<T> {
        if let Some((_, value)) = self.furthest(&[slot], &[key]) {
            return value;
        }
        let value = Rc::new(make(self));
        self.put(slot, key, &value);
        value
    }

    /// Like [`Memo::get`], for a value that is made for the whole window even while a part is drawn.
    pub fn get_whole<T: Kept>(&mut self, slot: Slot, key: Key, make: impl FnOnce() -> T) -> Rc<T> {
        let cutting = self.cutting.take();
        let value = self.get(slot, key, |_| make());
        self.cutting = cutting;
        value
    }

    /// Of a series of steps, the last one whose result is in any of the slots: its index and that result.
    pub fn furthest<T: Kept>(&self, slots: &[Slot], steps: &[Key]) -> Option<(usize, Rc<T>)> {
        let (index, value) = self.furthest_entry(slots, steps)?;
        let value: Rc<T> = value.downcast().ok()?;
        Some((index, self.cutting.map_or_else(|| value.clone(), |(_, trim)| Rc::new(value.cut(trim)))))
    }

    fn furthest_entry(&self, slots: &[Slot], steps: &[Key]) -> Option<(usize, Rc<dyn Any>)> {
        let held = self.entries.iter().filter(|entry| slots.contains(&entry.slot));
        held.filter_map(|entry| {
            Some((steps.iter().rposition(|&step| step == entry.key)?, entry.value.clone()))
        })
        .max_by_key(|found| found.0)
    }

    pub fn put<T: Kept>(&mut self, slot: Slot, key: Key, value: &Rc<T>) {
        if self.cutting.is_none() {
            self.replace(Entry::new(slot, key, value));
        }
    }

    /// For a step on the way to a value, which is the first to go when memory is short.
    pub fn put_spare<T: Kept>(&mut self, slot: Slot, key: Key, value: &Rc<T>) {
        if self.cutting.is_none() {
            self.replace(Entry::new(slot, key, value).spare());
        }
    }

    pub fn has_spares(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_spare)
    }

    pub fn drop_spares(&mut self) {
        self.entries.retain(|entry| !entry.is_spare);
    }

    fn replace(&mut self, new: Entry) {
        self.entries.retain(|entry| entry.slot != new.slot);
        self.entries.push(new);
    }

    /// For a part, the trail of a stroke that may be growing. It is kept for `whole`.
    pub fn trail(&mut self, slot: Slot, whole: &Canvas, mark: &Mark) -> Option<Rc<Trail>> {
        let (key, (_, trim)) = (mark.brush_key, self.cutting?);
        let earlier = self.furthest_entry(&[slot], &[key]).and_then(|(_, trail)| trail.downcast().ok());
        let trail = Trail::of(mark, whole, earlier)?;
        self.replace(Entry::new(slot, key, &trail).spare());
        Some(Rc::new(trail.cut(trim)))
    }

    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|entry| entry.bytes).sum()
    }
}
