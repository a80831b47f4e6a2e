//! The tasks: what to ask, what is right, and the known ways of being wrong.
//!
//! A case is just its input text, in the plainest form that the statement promises.

mod battle;
mod battle_models;
mod mines;
mod mines_models;
mod nim;
mod nim_models;
mod turn;
mod turn_models;

use lesson_io::{Error, Random, fold, suggestion};

pub static TASKS: [Task; 5] = [battle::TASK, turn::TASK, mines::COUNT, mines::OPEN, nim::TASK];

const GENERATED: usize = 16;

pub struct Task {
    pub name: &'static str,
    statement: &'static str,
    /// The lesson's case first, then edge cases, which show every misconception for any seed.
    pub fixed: &'static [&'static str],
    /// The cases that `--enormes` adds.
    pub huge: Option<fn(&mut Random) -> Vec<String>>,
    /// One case. The number grows from 0, and the cases with it.
    generate: fn(&mut Random, usize) -> String,
    /// The right output, or `None` for an input that the statement rules out.
    pub solve: fn(&str) -> Option<String>,
    /// Inputs one step simpler, the boldest steps first. Some may be ruled out.
    pub smaller: fn(&str) -> Vec<String>,
    pub misconceptions: &'static [Misconception],
}

pub struct Misconception {
    pub id: &'static str,
    pub lesson: u32,
    pub explanation: &'static str,
    /// The ways in which a program may have it.
    pub models: &'static [Model],
}

pub type Model = fn(&str) -> Prediction;

/// What a program with a misconception does with an input.
pub enum Prediction {
    Prints(String),
    /// Anything but the right output.
    Fails,
    /// It depends on the language or on details, as when an index goes off the board.
    Anything,
}

impl From<Option<String>> for Prediction {
    fn from(output: Option<String>) -> Prediction {
        output.map_or(Prediction::Anything, Prediction::Prints)
    }
}

impl Task {
    pub fn named(typed: &str) -> Result<&'static Task, Error> {
        let names = TASKS.each_ref().map(|task| task.name);
        TASKS.iter().find(|task| task.name == fold(typed).replace('-', "_")).ok_or_else(|| {
            Error::new(format!("no existe la tarea «{typed}»"))
                .advise(suggestion(typed, &names))
                .advise(format!("Tareas: {}.", names.join(", ")))
        })
    }

    pub fn cases(&self, seed: u64, with_huge: bool) -> Vec<String> {
        let mut random = Random::new(seed);
        let mut cases: Vec<String> = self.fixed.iter().map(|&case| case.into()).collect();
        cases.extend((0..GENERATED).map(|number| (self.generate)(&mut random, number)));
        cases
            .extend(self.huge.filter(|_| with_huge).into_iter().flat_map(|huge| huge(&mut random)));
        cases
    }

    /// The text to hand out, in Markdown. Its tables and its example come from the crates.
    pub fn statement(&self) -> String {
        let (input, output) = (self.fixed[0], (self.solve)(self.fixed[0]).unwrap_or_default());
        let example = format!("Entrada:\n\n```text\n{input}```\n\nSalida:\n\n```text\n{output}```");
        let text = [self.statement, include_str!("../../../tasks/entrega.md")].join("\n");
        text.replace("{combate}", include_str!("../../../tasks/combate.md").trim_end())
            .replace("{roles}", &battle::table_of_roles())
            .replace("{ejemplo}", &example)
            .replace("{tarea}", self.name)
            .replace("\r\n", "\n")
    }
}

/// The numbers to try in place of one, when shrinking.
fn lesser(number: u32) -> impl Iterator<Item = u32> {
    let steps = [number, number / 2, number / 8, 1];
    steps.into_iter().filter(move |step| (1..=number).contains(step)).map(move |step| number - step)
}

/// The text without each of its lines in turn.
fn without_each_line(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    (0..lines.len()).map(|gone| lines[..gone].concat() + &lines[gone + 1..].concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_case_is_one_that_the_statement_allows() {
        for task in &TASKS {
            for case in (0..20).flat_map(|seed| task.cases(seed, true)) {
                assert!((task.solve)(&case).is_some(), "{}:\n{case}", task.name);
            }
            assert_ne!(task.cases(1, false), task.cases(2, false));
            assert!(!task.statement().contains('{'));
        }
    }
}
