//! Putting one program through a task's cases.

use std::time::{Duration, Instant};

use lesson_io::Error;

use super::grade::{Attempt, Grade, Verdict};
use super::shrink::{shrink, size};
use super::tasks::{Misconception, Model, Prediction};
use super::{Task, output};
use crate::warden::{Ending, Limits, Run};

/// What shrinking may spend on running the student's program.
const SHRINK_RUNS: usize = 200;
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// Runs a student's program on an input.
pub type Program<'a> = &'a dyn Fn(&str) -> Result<Run, Error>;

pub struct Exam {
    pub task: &'static Task,
    pub limits: Limits<'static>,
    /// Smallest first, so that a program that has to be stopped is shown a small one.
    cases: Vec<String>,
}

impl Exam {
    pub fn new(task: &'static Task, seed: u64, with_huge: bool, seconds: u64) -> Exam {
        let mut cases = task.cases(seed, with_huge);
        cases.sort_by_key(|case| size(case));
        Exam { task, cases, limits: Limits { seconds, mebibytes: 512, scratch: None } }
    }

    /// The grade of a program that never ran.
    pub fn unsat(&self, verdict: Verdict, message: String, details: String) -> Grade {
        let cases = self.cases.len();
        Grade { verdict, passed: 0, cases, message, details, diagnosis: None, shown: None }
    }

    pub fn grade(&self, program: Program) -> Result<Grade, Error> {
        let mut sitting = Sitting::new(self.task, program);
        let (mut passed, mut failures) = (0, Vec::new());
        for case in &self.cases {
            let attempt = sitting.attempt(case)?;
            if attempt.ending.was_stopped() {
                // Each further case would cost the whole limit again.
                return Ok(self.failed(passed, !failures.is_empty(), attempt));
            }
            match attempt.verdict() {
                Verdict::Right => passed += 1,
                _ => failures.push(attempt),
            }
        }
        if failures.is_empty() {
            let message = "Supera todos los casos.".into();
            return Ok(Grade { passed, ..self.unsat(Verdict::Right, message, String::new()) });
        }

        let only_form = failures.iter().all(|failure| failure.near_miss().is_some());
        failures.retain(|failure| only_form || failure.near_miss().is_none());
        let shown = sitting.smallest(failures)?;
        Ok(Grade { diagnosis: sitting.diagnosis(), ..self.failed(passed, false, shown) })
    }

    fn failed(&self, passed: usize, failed_earlier: bool, last: Attempt) -> Grade {
        let (verdict, mut message) = (last.verdict(), last.message());
        if failed_earlier {
            message += " Además, falla en algún caso anterior.";
        }
        let details = last.complaints();
        Grade { passed, shown: Some(last), ..self.unsat(verdict, message, details) }
    }
}

/// A program being run, and the wrong models that have behaved as it has on every input so far.
struct Sitting<'a> {
    task: &'static Task,
    program: Program<'a>,
    suspects: Vec<(&'static Misconception, Model)>,
}

impl<'a> Sitting<'a> {
    fn new(task: &'static Task, program: Program<'a>) -> Sitting<'a> {
        let models = |it: &'static Misconception| it.models.iter().map(move |&model| (it, model));
        Sitting { task, program, suspects: task.misconceptions.iter().flat_map(models).collect() }
    }

    fn attempt(&mut self, input: &str) -> Result<Attempt, Error> {
        let run = (self.program)(input)?;
        let attempt = Attempt {
            input: input.into(),
            expected: (self.task.solve)(input).unwrap_or_default(),
            printed: output::tidy(&run.stdout),
            stderr: output::tidy(&run.stderr[run.stderr.len().saturating_sub(4096)..]),
            ending: run.ending,
        };
        self.suspects.retain(|(_, model)| match model(input) {
            Prediction::Prints(text) => {
                attempt.ending == Ending::SUCCESS && attempt.printed == text
            }
            Prediction::Fails => attempt.verdict() != Verdict::Right,
            Prediction::Anything => true,
        });
        Ok(attempt)
    }

    /// A misconception is named only if no other explains the program as well.
    fn diagnosis(&self) -> Option<&'static Misconception> {
        let (first, _) = self.suspects.first()?;
        self.suspects.iter().all(|(other, _)| other.id == first.id).then_some(first)
    }

    /// A failure as small as can be found, from those seen, which come smallest first.
    fn smallest(&mut self, mut failures: Vec<Attempt>) -> Result<Attempt, Error> {
        // A model that fits can stand in for the program, which then runs just once more.
        if let Some(&(_, model)) = self.suspects.first() {
            let task = self.task;
            let errs = |input: &str| match model(input) {
                Prediction::Prints(text) => Some(text) != (task.solve)(input),
                _ => false,
            };
            if let Some(start) = failures.iter().find(|failure| errs(&failure.input)) {
                let attempt = self.attempt(&shrink(task, &start.input, |it| Some(errs(it))))?;
                if attempt.verdict() == Verdict::Wrong {
                    return Ok(attempt);
                }
            }
        }
        self.shrink_by_running(failures.swap_remove(0))
    }

    fn shrink_by_running(&mut self, mut best: Attempt) -> Result<Attempt, Error> {
        let kind = |attempt: &Attempt| (attempt.verdict(), attempt.near_miss().is_some());
        let (start, began, mut runs) = (best.input.clone(), Instant::now(), 0..SHRINK_RUNS);
        let mut trouble = Ok(());
        shrink(self.task, &start, |input| {
            runs.next().filter(|_| began.elapsed() < SHRINK_TIME)?;
            let attempt = self.attempt(input).map_err(|error| trouble = Err(error)).ok()?;
            let still_fails = kind(&attempt) == kind(&best);
            if still_fails {
                best = attempt;
            }
            Some(still_fails)
        });
        trouble.map(|()| best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grader::TASKS;

    /// Where a model does not say what happens, its program crashes.
    fn run_model(model: Model, input: &str) -> Run {
        let (ending, stdout) = match model(input) {
            Prediction::Prints(text) => (Ending::SUCCESS, text.into()),
            _ => (Ending::Exited(1), Vec::new()),
        };
        Run { ending, stdout, stderr: Vec::new() }
    }

    #[test]
    fn for_any_seed_each_model_is_caught_named_and_shown_a_small_input() {
        for (task, seed) in TASKS.iter().flat_map(|task| (0..8).map(move |seed| (task, seed))) {
            for misconception in task.misconceptions {
                let overflows = misconception.id == "desbordamiento";
                let exam = Exam::new(task, seed, overflows, 1);
                for (place, &model) in misconception.models.iter().enumerate() {
                    let who = format!("{} {} {place}", task.name, misconception.id);
                    let errs = |case: &&str| match model(case) {
                        Prediction::Prints(text) => Some(text) != (task.solve)(case),
                        _ => false,
                    };
                    assert!(overflows || task.fixed.iter().any(errs), "{who}");

                    let grade = exam.grade(&|input| Ok(run_model(model, input))).unwrap();
                    assert_eq!(grade.diagnosis.map(|it| it.id), Some(misconception.id), "{who}");
                    let input = grade.shown.unwrap().input;
                    let ships = size(&input) - input.len() as u64;
                    assert!(overflows || input.len() < 120 && ships <= 12, "{who}:\n{input}");
                }
            }
        }
    }
}
