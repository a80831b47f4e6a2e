//! Putting one program through a task's cases, and judging what it did.

use std::collections::HashSet;

use lesson_io::{Error, Random};
use lesson_program::Run;

use crate::diagnosis::diagnose::Diagnosis;
use crate::diagnosis::notes::Notes;
use crate::diagnosis::shown::smallest;
use crate::grade::{Grade, Verdict};
use crate::mark::Mark;
use crate::marking::mark;
use crate::options::Options;
use crate::program::Program;
use crate::rule::RuleId;
use crate::session::Session;
use crate::shrink::size;
use crate::task::{Part, Task, written};
use crate::variant::Variant;
use crate::verdict::{remarks, show_form, show_logic};

/// Each run that has to be stopped may cost the whole limit of time. From this one on, the rest
/// of its rule's cases are skipped, and all of them if no run has ended yet.
const STOPS_THAT_SKIP: usize = 3;
const MORE_IN_A_STAGE: usize = 16;

/// A task's cases for one seed.
pub struct GeneratedCases<T: Task> {
    options: Options,
    pub variant: Variant<T>,
    /// Each with the place of its rule. The example comes first, and then the smallest.
    pub cases: Vec<(usize, T::Case)>,
}

impl<T: Task> GeneratedCases<T> {
    pub fn new(options: Options) -> Self {
        Self::drawn(options, Variant::new(options.variant))
    }

    fn drawn(options: Options, variant: Variant<T>) -> Self {
        let (mut random, last) = (Random::new(options.seed), T::RULES.len() - 1);
        let mut cases = vec![(last, variant.example())];
        for (place, rule) in T::RULES.iter().enumerate() {
            let own =
                rule.fixed.iter().map(|text| written(text)).chain((rule.generate)(&mut random));
            cases.extend(own.map(|case| (place, case)));
        }
        if options.with_huge {
            cases.extend(T::huge(&mut random).into_iter().map(|case| (last, case)));
        }
        cases.extend(variant.further_cases().map(|case| (last, case)));
        for change in variant.changes() {
            let place = T::RULES.iter().position(|rule| rule.id == change.rule).unwrap_or(last);
            cases.extend(variant.cases_of(change, &mut random).into_iter().map(|it| (place, it)));
        }
        cases[1..].sort_by_cached_key(|(_, case)| size(&case.to_string()));
        GeneratedCases { options, variant, cases }
    }

    /// For a project's stage: the cases that its statement allows, and some more of any kind.
    pub fn of_a_stage(part: Option<&'static Part<T::Case>>) -> Self {
        let (variant, mut random) = (Variant::within(part), Random::new(2));
        let mut suite = Self::drawn(Options::default(), variant);
        let more = (0..MORE_IN_A_STAGE).map(|_| (T::RULES.len() - 1, variant.any(&mut random)));
        suite.cases.extend(more);
        let mut seen = HashSet::new();
        suite.cases.retain(|(_, case)| variant.allows(case) && seen.insert(case.to_string()));
        suite.cases[1..].sort_by_cached_key(|(_, case)| size(&case.to_string()));
        suite
    }

    pub fn recognises(&self, program: Program) -> Result<bool, Error> {
        Ok(Session::new(program, self.variant).attempt(&self.cases[0].1)?.reading.has_results())
    }

    pub fn is_right(&self, input: &str, run: Run) -> bool {
        let program = |_: &str| Ok(run.clone());
        let is_right =
            |case| Session::new(&program, self.variant).attempt(&case).is_ok_and(|it| it.is_right);
        input.parse().is_ok_and(is_right)
    }

    pub fn grade(&self, program: Program, notes: &mut Notes) -> Result<Grade, Error> {
        let mut session = Session::new(program, self.variant);
        let rules = self.examine(&mut session)?;
        let message = "Supera todos los casos.".into();
        let mut grade = Grade::new(Verdict::Right, self.cases.len(), self.options.seed, message);
        grade.passed = session.attempts.iter().filter(|attempt| attempt.is_right).count();
        grade.remarks = remarks(&session);

        let (mut diagnosis, mut sum) = (Diagnosis::<T>::nothing(), Mark::default());
        if grade.passed < grade.cases {
            if session.attempts.iter().any(|attempt| attempt.reading.has_results()) {
                diagnosis =
                    Diagnosis::of(&mut session, &mut Random::for_job(self.options.seed, 1), notes)?;
            }
            let shown = smallest(&mut session, &diagnosis.mistakes)?;
            show_logic(&mut grade, &session, &session.attempts[shown], &diagnosis);
            sum = mark(&session, &rules, &diagnosis);
        }
        (grade.form, grade.form_notes) = session.form(&diagnosis.mistakes).into_iter().unzip();
        let misshapen = session.attempts.iter().find(|it| it.run.stdout != it.expected);
        if let (Verdict::Right, Some(attempt)) = (grade.verdict, misshapen) {
            show_form(&mut grade, &session, attempt);
        }
        sum.deduction = if grade.form.is_empty() { 0.0 } else { self.options.form_points };
        grade.sum = Some(sum);
        grade.causes = diagnosis.causes;
        Ok(grade)
    }

    /// Runs the cases, and gives the rule of each one that was not skipped.
    pub fn examine(&self, session: &mut Session<T>) -> Result<Vec<RuleId>, Error> {
        let (mut is_skipped, mut stops, mut ran) = (vec![false; T::RULES.len()], 0, Vec::new());
        for (rule, case) in &self.cases {
            if is_skipped[*rule] {
                continue;
            }
            ran.push(T::RULES[*rule].id);
            if session.attempt(case)?.run.ending.was_stopped() {
                stops += 1;
                is_skipped[*rule] = stops >= STOPS_THAT_SKIP;
            }
            if stops == STOPS_THAT_SKIP && stops == ran.len() {
                is_skipped.fill(true);
            }
        }
        session.close_the_suite();
        Ok(ran)
    }
}
