//! A task with two of its rules changed. The model with those alternatives is then the truth.

#[cfg(test)]
mod tests;
mod wording;

use lesson_io::Random;

use crate::cause::{KnownCause, MistakeKind};
use crate::limit::Limit;
use crate::rule::{Rule, RuleId};
use crate::task::{Part, Task, written};

/// The cause of doing a changed rule as the lesson does.
pub const LESSONS_VERSION: &str = "version-de-la-leccion";
/// How many variants each task has.
pub const VARIANTS: u32 = 12;
/// How many inputs are drawn in search of those that need a change, and how many are kept.
const MOST_DRAWN: usize = 400;
const KEPT: usize = 3;

/// A rule done in another way.
pub struct Change<M> {
    /// Its block in the task's texts.
    pub id: &'static str,
    pub step: M,
    pub rule: RuleId,
    /// An input that needs it, whatever the other change is. The statement shows it.
    pub example: &'static str,
    /// The causes whose explanation would be false.
    pub silences: &'static [&'static str],
}

/// A task's variants: each of the first changes with each of the second.
pub struct Changes<M> {
    pub texts: &'static str,
    pub first: [Change<M>; 4],
    pub second: [Change<M>; 3],
    /// In place of names that tell the lesson's rule.
    pub rule_names: &'static [(RuleId, &'static str)],
    pub idea: Option<&'static str>,
    /// Inputs for the mistakes that a change hides from the task's own cases.
    pub cases: &'static [&'static str],
}

/// The rules by which a program is judged: a variant's, or with no number the lesson's.
///
/// In a variant, the mistake that equals a change's step stands for not making that change.
pub struct Variant<T: Task> {
    number: Option<u32>,
    of: Option<&'static Changes<T::Mistake>>,
    /// The only inputs that a project's stage allows.
    part: Option<&'static Part<T::Case>>,
}

impl<T: Task> Clone for Variant<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Task> Copy for Variant<T> {}

impl<T: Task> Variant<T> {
    /// Numbers go from 1 to [`VARIANTS`].
    pub fn new(number: Option<u32>) -> Self {
        Variant { number, of: number.and(T::CHANGES), part: None }
    }

    /// The lesson's rules, on a part of the inputs or on all.
    pub fn within(part: Option<&'static Part<T::Case>>) -> Self {
        Variant { part, ..Variant::new(None) }
    }

    /// The statement's input.
    pub fn example(self) -> T::Case {
        written(self.part.map_or(T::EXAMPLE, |part| part.example))
    }

    /// An input of any kind that is allowed.
    pub fn any(self, random: &mut Random) -> T::Case {
        let Some(part) = self.part else { return T::any(random) };
        loop {
            let case = (part.candidate)(random);
            if self.allows(&case) {
                return case;
            }
        }
    }

    pub fn allows(self, case: &T::Case) -> bool {
        self.solve_as_the_lesson(case).is_some()
    }

    fn solve_as_the_lesson(self, case: &T::Case) -> Option<String> {
        T::solve(case).filter(|output| self.part.is_none_or(|part| (part.covers)(case, output)))
    }

    /// As 4 and 3 have no common factor, no pair repeats, and the next number shares no change.
    pub fn changes(self) -> impl Iterator<Item = &'static Change<T::Mistake>> {
        let pair = self.of.zip(self.number).map(|(of, number)| {
            let place = number as usize - 1;
            [&of.first[place % of.first.len()], &of.second[place % of.second.len()]]
        });
        pair.into_iter().flatten()
    }

    /// As mistakes, they make the lesson's version.
    pub fn steps(self) -> Vec<T::Mistake> {
        self.changes().map(|change| change.step).collect()
    }

    /// The right output. `None` if the statement rules the input out.
    pub fn solve(self, case: &T::Case) -> Option<String> {
        let lessons = self.solve_as_the_lesson(case)?;
        if self.of.is_some() { self.predict(&[], case) } else { Some(lessons) }
    }

    /// What a program prints that has these mistakes, and otherwise keeps these rules.
    pub fn predict(self, mistakes: &[T::Mistake], case: &T::Case) -> Option<String> {
        if self.of.is_none() {
            return T::predict(mistakes, case);
        }
        // Of two ways of doing one step, a model takes the first.
        let steps = self.steps();
        let own = mistakes.iter().filter(|it| !steps.contains(it));
        let kept = steps.iter().filter(|it| !mistakes.contains(it));
        T::predict(&Vec::from_iter(own.chain(kept).copied()), case)
    }

    pub fn without_the_idea(self, case: &T::Case) -> Option<String> {
        T::without_the_idea(&self.steps(), case)
    }

    fn can_name(self, cause: KnownCause) -> bool {
        self.changes().all(|change| !change.silences.contains(&cause.id))
    }

    /// For each change, the mistake of not making it.
    pub fn omissions(self) -> Vec<MistakeKind<T::Mistake>> {
        let texts = self.of.map_or("", |of| of.texts);
        let omission = |change: &Change<T::Mistake>| {
            KnownCause { texts, id: LESSONS_VERSION, rule: change.rule }.with([change.step])
        };
        self.changes().map(omission).collect()
    }

    pub fn kinds_of_mistake(self) -> Vec<MistakeKind<T::Mistake>> {
        let mut kinds = self.omissions();
        kinds.extend(T::kinds_of_mistake().into_iter().filter(|kind| self.can_name(kind.cause)));
        kinds
    }

    pub fn limits(self) -> impl Iterator<Item = &'static Limit<T::Case>> {
        // Their probes need the whole task.
        T::LIMITS.iter().filter(move |limit| self.part.is_none() && self.can_name(limit.cause))
    }

    pub fn name_of(self, rule: &Rule<T::Case>) -> &'static str {
        let mut names = self.of.iter().flat_map(|of| of.rule_names);
        names.find(|it| it.0 == rule.id).map_or(rule.name, |it| it.1)
    }

    pub fn idea(self) -> &'static str {
        self.of.and_then(|of| of.idea).unwrap_or(T::IDEA)
    }

    /// Whether a program that does not make this change fails the case.
    pub fn needs(self, change: &Change<T::Mistake>, case: &T::Case) -> bool {
        self.predict(&[change.step], case) != self.predict(&[], case)
    }

    pub fn further_cases(self) -> impl Iterator<Item = T::Case> {
        self.of.into_iter().flat_map(|of| of.cases).map(|text| written(text))
    }

    /// The cases that need this change: its example, and some that change with the seed.
    pub fn cases_of(self, change: &Change<T::Mistake>, random: &mut Random) -> Vec<T::Case> {
        let drawn = (0..MOST_DRAWN).map(|_| T::any(random));
        let telling = drawn.filter(|case| self.needs(change, case)).take(KEPT);
        [written(change.example)].into_iter().chain(telling).collect()
    }
}
