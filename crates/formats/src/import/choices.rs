//! What a file doesn't say about itself: each guess is recorded, and the user's answer replaces it.

use super::error::{ImportError, Result, quoted};
use super::number;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Something that was assumed about a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Guess {
    /// The name to answer it by.
    pub key: &'static str,
    pub label: &'static str,
    /// The guess, or the user's answer. It is empty where nothing could be guessed.
    pub value: String,
    /// The answers to pick from; with none, the answer is a number.
    pub options: Vec<GuessOption>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GuessOption {
    pub value: String,
    pub label: String,
}

/// A fixed set of answers to one question.
pub(super) trait Choice: Copy + PartialEq + 'static {
    const KEY: &'static str;
    const LABEL: &'static str;
    /// Each answer, with the name that picks it and its label.
    const OPTIONS: &'static [(Self, &'static str, &'static str)];
}

/// The user's answers going into an import, and its guesses coming out. They are kept when the import
/// fails, since an answer may be what it lacks.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Choices {
    answers: BTreeMap<String, String>,
    #[serde(skip)]
    guesses: Vec<Guess>,
}

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Choices {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(answers: I) -> Self {
        let answers = answers.into_iter().map(|(key, value)| (key.into(), value.into())).collect();
        Self { answers, guesses: Vec::new() }
    }
}

impl Choices {
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// The guesses in one line, as `key=value` pairs.
    pub fn summary(&self) -> String {
        let pairs: Vec<String> =
            self.guesses.iter().map(|guess| format!("{}={}", guess.key, guess.value)).collect();
        pairs.join(" ")
    }

    /// Refuses an answer to a question that this file didn't raise, which is most likely a typing error.
    pub fn refuse_unasked(&self, file: &str) -> Result<()> {
        let asked: Vec<&str> = self.guesses.iter().map(|guess| guess.key).collect();
        match self.answers.keys().find(|key| !asked.contains(&key.as_str())) {
            Some(key) => {
                let others = if asked.is_empty() { "nothing".into() } else { asked.join(", ") };
                let cause = format!("{} doesn't apply to this file; what does: {others}", quoted(key));
                Err(ImportError::new(cause).in_file(file))
            }
            None => Ok(()),
        }
    }

    /// The user's answer alone, for narrowing other guesses before this one is made.
    pub(super) fn answer<T: Choice>(&self) -> Option<T> {
        let answer = self.answers.get(T::KEY)?;
        T::OPTIONS.iter().find(|option| option.1.eq_ignore_ascii_case(answer)).map(|option| option.0)
    }

    pub(super) fn number_answer(&self, key: &str) -> Option<f64> {
        number::either_mark(self.answers.get(key)?.trim())
    }

    pub(super) fn choose<T: Choice>(&mut self, guess: T) -> Result<T> {
        let options = T::OPTIONS
            .iter()
            .map(|&(_, value, label)| GuessOption { value: value.into(), label: label.into() });
        let guessed = T::OPTIONS.iter().position(|option| option.0 == guess).unwrap_or_default();
        Ok(T::OPTIONS[self.pick(T::KEY, T::LABEL, options.collect(), guessed)?].0)
    }

    pub(super) fn pick(
        &mut self,
        key: &'static str,
        label: &'static str,
        options: Vec<GuessOption>,
        guess: usize,
    ) -> Result<usize> {
        let picked = match self.answers.get(key) {
            None => guess,
            Some(answer) => options
                .iter()
                .position(|option| option.value.eq_ignore_ascii_case(answer))
                .ok_or_else(|| {
                    let values: Vec<&str> = options.iter().map(|option| option.value.as_str()).collect();
                    ImportError::new(format!(
                        "{key} must be one of {}, not {}",
                        values.join(", "),
                        quoted(answer)
                    ))
                })?,
        };
        self.guesses.push(Guess { key, label, value: options[picked].value.clone(), options });
        Ok(picked)
    }

    pub(super) fn number(
        &mut self,
        key: &'static str,
        label: &'static str,
        guess: Option<f64>,
    ) -> Result<Option<f64>> {
        let value = self.number_answer(key).or(guess);
        let spelled = value.map(|value| value.to_string()).unwrap_or_default();
        self.guesses.push(Guess { key, label, value: spelled, options: Vec::new() });
        match self.answers.get(key) {
            Some(answer) if self.number_answer(key).is_none() => {
                Err(ImportError::new(format!("{key} must be a number, not {}", quoted(answer))))
            }
            _ => Ok(value),
        }
    }
}
