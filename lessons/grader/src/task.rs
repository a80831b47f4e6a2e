//! What a task must provide: its rules with their cases, what is right, and the ways of being wrong.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use lesson_io::Random;

use crate::cause::MistakeKind;
use crate::form::found::Found;
use crate::limit::Limit;
use crate::rule::Rule;
use crate::variant::Changes;

/// Each result after a key that tells which one it is in any output, such as its line and its column.
pub type Results<'a> = Vec<([usize; 4], &'a str)>;

pub trait Task: 'static {
    /// An input. Its text is the plainest form that the statement promises.
    type Case: Clone + Display + FromStr + Sync;
    /// One step of the task done in another way, or one entry of a table with another value.
    type Mistake: Copy + Debug + PartialEq + Sync + 'static;

    /// The statement's input.
    const EXAMPLE: &str;
    /// What the task is about. A program that lacks it does not pass.
    const IDEA: &str = "";
    /// The last one is the whole task at once, and the example is one of its cases.
    const RULES: &[Rule<Self::Case>];
    /// Where two explain the same runs as well, the first is named.
    const LIMITS: &[Limit<Self::Case>];
    /// What its variants change. A project's stage has none.
    const CHANGES: Option<&Changes<Self::Mistake>> = None;

    /// The cases that `--enormes` adds to the last rule.
    fn huge(_random: &mut Random) -> Vec<Self::Case> {
        Vec::new()
    }

    /// An input of any kind and of a moderate size.
    fn any(random: &mut Random) -> Self::Case;

    /// The right output, from the teaching crates. `None` if the statement rules the input out.
    fn solve(case: &Self::Case) -> Option<String>;

    /// Inputs one step simpler, the boldest steps first. Some may be ruled out.
    fn smaller(case: &Self::Case) -> Vec<Self::Case>;

    fn kinds_of_mistake() -> Vec<MistakeKind<Self::Mistake>>;

    /// What a program with these mistakes prints. `None` if that depends on its language or its
    /// details, as when an index goes off the board.
    fn predict(mistakes: &[Self::Mistake], case: &Self::Case) -> Option<String>;

    /// Where the statement leaves a choice: what a program with these mistakes prints, if it chooses
    /// as this output does wherever it may.
    fn follow(_mistakes: &[Self::Mistake], _case: &Self::Case, _printed: &str) -> Option<String> {
        None
    }

    /// A sentence that names the mistake more exactly than its cause does.
    fn detail(_mistake: Self::Mistake) -> Option<String> {
        None
    }

    /// The first result in a line of a program's output, however loosely it is written.
    fn find(case: &Self::Case, line: &str) -> Option<Found>;

    /// Where the statement leaves a choice and these two lines make it: the rule that it must keep.
    fn broken_choice(_expected: &str, _printed: &str) -> Option<&'static str> {
        None
    }

    /// An output in the statement's form, as the results that can each be right or wrong.
    fn results(text: &str) -> Results<'_> {
        (0..).zip(text.lines()).map(|(line, text)| ([line, 0, 0, 0], text)).collect()
    }

    /// What a program prints that lacks the task's [central idea](Task::IDEA) and nothing else.
    /// `steps` are a variant's.
    fn without_the_idea(_steps: &[Self::Mistake], _case: &Self::Case) -> Option<String> {
        None
    }
}

/// Some of a task's inputs: those that need just the rules that a project has so far.
pub struct Part<C> {
    pub example: &'static str,
    /// Whether this input, whose right output is given, is one of them.
    pub covers: fn(&C, &str) -> bool,
    /// An input that it may well cover.
    pub candidate: fn(&mut Random) -> C,
}

/// An input that is written in this package, and so is known to be sound.
pub fn written<C: FromStr>(text: &str) -> C {
    text.parse().ok().expect("a test reads every fixed case")
}

/// A number from `least` to `most`.
pub fn between(random: &mut Random, least: u32, most: u32) -> u32 {
    least + random.below((most - least) as usize + 1) as u32
}
