//! Seeded damage to a file: whatever comes of it is a valid map or a one-line refusal.

use hypso_core::map::Map;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::error::Error;

#[derive(Clone, Debug)]
enum Damage {
    Set(Index, u8),
    Insert(Index, &'static str),
    Remove(Index, usize),
    Cut(Index),
}

const INSERTS: [&str; 24] = [
    "-",
    ",",
    ".",
    ":",
    ";",
    "(",
    ")",
    "{",
    "}",
    "[",
    "\"",
    "#",
    "%",
    "/",
    " ",
    "\n",
    "é",
    "−",
    "nan",
    "inf",
    "1e308",
    "0",
    "99999999999999999999",
    "m",
];

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        3 => (any::<Index>(), any::<u8>()).prop_map(|(at, byte)| Damage::Set(at, byte)),
        4 => (any::<Index>(), select(&INSERTS)).prop_map(|(at, text)| Damage::Insert(at, text)),
        3 => (any::<Index>(), 1..12_usize).prop_map(|(at, count)| Damage::Remove(at, count)),
        1 => any::<Index>().prop_map(Damage::Cut),
    ]
}

pub fn survives<E: Error>(file: &[u8], cases: u32, read: impl Fn(&[u8]) -> Result<Map, E>) {
    read(file).expect("the undamaged file should be read");
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&prop::collection::vec(damage(), 1..4), |damages| {
        let mut bytes = file.to_vec();
        for damage in damages {
            let place = |at: Index| at.index(bytes.len() + 1);
            let (start, removed, added) = match damage {
                Damage::Set(at, byte) => (place(at), 1, vec![byte]),
                Damage::Insert(at, text) => (place(at), 0, text.into()),
                Damage::Remove(at, count) => (place(at), count, Vec::new()),
                Damage::Cut(at) => (place(at), bytes.len(), Vec::new()),
            };
            bytes.splice(start..bytes.len().min(start + removed), added);
        }
        match read(&bytes) {
            Ok(map) => prop_assert!(map.checked().is_ok(), "{}", bytes.escape_ascii()),
            Err(error) => prop_assert!(!error.to_string().contains('\n'), "{error}"),
        }
        Ok(())
    });
    outcome.unwrap();
}
