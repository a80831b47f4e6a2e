//! What must hold of every variant of every task.

use std::collections::BTreeSet;

use super::wording::passage;
use super::*;
use crate::catalogue::causes;
use crate::generated::GeneratedCases;
use crate::shrink::{shrink, size};
use crate::tasks::for_task;
use crate::tests::{for_every_task, grade, ids};
use crate::{Options, TaskId, TestSuite, Verdict};

fn options(number: u32, seed: u64) -> Options {
    Options { seed, variant: Some(number), ..Options::default() }
}

fn suites<T: Task>(seed: u64) -> impl Iterator<Item = (u32, GeneratedCases<T>)> {
    (1..=VARIANTS).map(move |number| (number, GeneratedCases::new(options(number, seed))))
}

for_every_task! {
    fn a_variants_model_gets_ten_and_the_lessons_solution_fails_and_is_told_why<T>() {
        for (_, suite) in suites::<T>(5) {
            let right = grade(&suite, |case| T::predict(&suite.variant.steps(), case));
            assert_eq!((right.verdict, right.mark()), (Verdict::Right, Some(10.0)));

            let copy = grade(&suite, T::solve);
            let text = copy.text();
            assert!(ids(&copy) == [LESSONS_VERSION] && copy.form.is_empty(), "{text}");
            assert!(copy.mark() < Some(5.0) && !text.contains("Repasa la lección"), "{text}");
            assert_eq!(copy.causes[0].explanation.matches("En la variante").count(), 2);
            let shown = copy.failure().unwrap();
            assert_eq!(suite.variant.solve(&written(&shown.input)).as_ref(), Some(&shown.expected));
            assert!(size(&shown.input) < 150, "{text}");
        }
    }

    fn one_change_left_out_is_named_and_costs_only_its_rule<T>() {
        for (_, suite) in suites::<T>(2) {
            for step in suite.variant.steps() {
                let half = grade(&suite, |case| suite.variant.predict(&[step], case));
                let is_named = ids(&half) == [LESSONS_VERSION] && half.form.is_empty();
                assert!(is_named && (5.0..=7.5).contains(&half.mark().unwrap()), "{}", half.text());
                assert_eq!(half.causes[0].explanation.matches("En la variante").count(), 1);
            }
        }
    }

    fn a_changes_example_and_some_seeded_cases_need_it<T>() {
        for (number, suite) in (1..4).flat_map(suites::<T>) {
            let variant = suite.variant;
            assert!(suite.cases.iter().all(|(_, case)| variant.solve(case).is_some()));
            for change in variant.changes() {
                assert!(T::RULES.iter().any(|rule| rule.id == change.rule));
                assert!(variant.needs(change, &written(change.example)), "{number} {}", change.id);
                let needing = suite.cases.iter().filter(|(_, case)| variant.needs(change, case));
                assert!(needing.count() > KEPT, "{number} {}", change.id);
            }
        }
    }

    fn no_mistake_that_a_variant_can_show_passes_its_cases<T>() {
        let mut faults = BTreeSet::new();
        for (number, suite) in suites::<T>(1) {
            let (variant, mut random) = (suite.variant, Random::new(9));
            let others = Vec::from_iter((0..100).map(|_| T::any(&mut random)));
            // Those that get no name count too.
            for kind in T::kinds_of_mistake().into_iter().filter(|kind| !kind.are_typos) {
                for mistake in kind.mistakes {
                    let errs = |case: &T::Case| variant.predict(&[mistake], case).is_some_and(|it| Some(it) != variant.predict(&[], case));
                    if !suite.cases.iter().any(|(_, case)| errs(case)) && let Some(case) = others.iter().find(|it| errs(it)) {
                        let case = shrink::<T>(Variant::new(None), case, |it| Some(errs(it))).to_string();
                        faults.insert(format!("{mistake:?} in {number} needs a case such as {case:?}\n"));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{}", String::from_iter(faults));
    }

    fn a_mistake_on_top_of_a_variant_gets_its_own_cause_or_none<T>() {
        for (number, suite) in suites::<T>(1) {
            let (variant, mut random) = (suite.variant, Random::new(number.into()));
            let kinds = variant.kinds_of_mistake();
            let kind = &kinds[2 + random.below(kinds.len() - 2)];
            let wrong = grade(&suite, |case| variant.predict(&kind.mistakes[..1], case));
            assert!(ids(&wrong).iter().all(|&id| id == kind.cause.id), "{}: {}", kind.cause.id, wrong.text());
        }
    }

    fn a_variant_silences_only_causes_that_exist_and_all_that_call_it_wrong<T>() {
        let known = causes::<T>(None);
        for variant in (1..=VARIANTS).map(|number| Variant::<T>::new(Some(number))) {
            for id in variant.changes().flat_map(|change| change.silences) {
                assert!(known.iter().any(|cause| cause.id == *id), "{id}");
            }
            let steps = variant.steps();
            for kind in variant.kinds_of_mistake().iter().filter(|it| it.cause.id != LESSONS_VERSION) {
                assert!(!kind.mistakes.iter().any(|it| steps.contains(it)), "{}", kind.cause.id);
            }
        }
    }
}

#[test]
fn a_variants_statement_loses_each_passage_that_it_changes() {
    fn passages<T: Task>(number: u32) -> Vec<String> {
        let variant = Variant::<T>::new(Some(number));
        variant.changes().flat_map(|change| variant.texts(change).split_off(1)).collect()
    }
    for task in TaskId::ALL {
        let lessons = task.texts().statement.replace("{combate}", lesson_tasks::COMBAT);
        for number in 1..=VARIANTS {
            let text = TestSuite::new(task, options(number, 1)).fill_in(&lessons);
            assert!(text.starts_with(&format!("# Tarea «{}», variante {number}\n", task.name())));
            for pair in for_task!(task, passages)(number).chunks(2) {
                assert_eq!(passage(&pair[0]).find_iter(&lessons).count(), 1, "{}", pair[0]);
                let is_gone = !passage(&pair[0]).is_match(&text.replace(&pair[1], ""));
                assert!(is_gone && text.contains(&pair[1]), "{text}");
            }
        }
    }
}

/// Statements that were handed out are graded by these numbers.
#[test]
fn a_variants_number_means_the_same_for_ever() {
    fn steps<T: Task>(number: u32) -> Vec<String> {
        Variant::<T>::new(Some(number)).steps().iter().map(|it| format!("{it:?}")).collect()
    }
    let mut all = String::new();
    for task in TaskId::ALL {
        for number in 1..=VARIANTS {
            let steps = for_task!(task, steps)(number).join(" + ");
            all += &format!("{} {number}: {steps}\n", task.name());
        }
    }
    assert!(all == include_str!("numbers.txt").replace('\r', ""), "\n{all}");
}
