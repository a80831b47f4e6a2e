//! A scene's state: named texts, which anybody may have edited in the link.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::Answer;

#[derive(Clone, Copy)]
pub struct State<'a>(pub &'a Value);

impl<'a> State<'a> {
    /// Empty if it is missing.
    pub fn text(self, key: &str) -> &'a str {
        self.0[key].as_str().unwrap_or_default()
    }

    /// The place of the text among these; the first if it is missing.
    pub fn choice(self, key: &str, choices: &[&str]) -> Answer<usize> {
        match self.text(key) {
            "" => Ok(0),
            text => choices.iter().position(|it| *it == text).ok_or_else(|| damaged(key)),
        }
    }

    /// The least if it is missing.
    pub fn number(self, key: &str, range: RangeInclusive<usize>) -> Answer<usize> {
        match self.text(key) {
            "" => Ok(*range.start()),
            text => text.parse().ok().filter(|it| range.contains(it)).ok_or_else(|| damaged(key)),
        }
    }

    /// The words between dots.
    pub fn words(self, key: &str) -> impl Iterator<Item = &'a str> {
        self.text(key).split('.').filter(|word| !word.is_empty())
    }

    /// Numbers between dots, each below a bound.
    pub fn numbers(self, key: &str, bound: usize) -> Answer<Vec<usize>> {
        let number = |word: &str| word.parse().ok().filter(|&it| it < bound);
        self.words(key).map(|word| number(word).ok_or_else(|| damaged(key))).collect()
    }

    /// The step asked for, or the last if there are not that many.
    pub fn step(self, steps: usize) -> Answer<usize> {
        Ok(self.number("paso", 0..=usize::MAX)?.min(steps - 1))
    }
}

pub fn damaged(key: &str) -> Box<dyn std::error::Error> {
    format!("el enlace está dañado: no se entiende su parte «{key}»").into()
}
