//! What must hold of every task, whatever its game.

use std::collections::BTreeSet;

use lesson_io::Random;

use crate::catalogue::causes;
use crate::cause::MistakeKind;
use crate::diagnosis::diagnose::Diagnosis;
use crate::generated::GeneratedCases;
use crate::marking::mark;
use crate::session::Session;
use crate::shrink::shrink;
use crate::task::{Task, written};
use crate::tasks::battle::Battle;
use crate::tasks::battle::mistake::{Entry, Mistake};
use crate::tasks::for_task;
use crate::tasks::turn::Turn;
use crate::variant::Variant;
use crate::{Grade, Options, TaskId, Verdict};
use lesson_program::{Ending, Run};

/// A test that calls its own body once for each task, side by side.
macro_rules! for_every_task {
    ($(fn $name:ident<$task:ident>() $body:block)*) => {$(
        #[test]
        fn $name() {
            fn prove<$task: Task>() $body
            std::thread::scope(|scope| {
                for task in TaskId::ALL {
                    scope.spawn(for_task!(task, prove));
                }
            });
        }
    )*};
}

pub(crate) use for_every_task;

fn suite<T: Task>(seed: u64) -> GeneratedCases<T> {
    GeneratedCases::new(Options { seed, ..Options::default() })
}

/// The grade of a program that prints this, and crashes where it has nothing to print.
pub fn grade<T: Task>(
    suite: &GeneratedCases<T>,
    prints: impl Fn(&T::Case) -> Option<String>,
) -> Grade {
    let program = |input: &str| Ok(run_of(prints(&written(input))));
    suite.grade(&program, &mut Default::default()).unwrap()
}

fn run_of(printed: Option<String>) -> Run {
    let ending = if printed.is_some() { Ending::SUCCESS } else { Ending::Exited(1) };
    Run { ending, stdout: printed.unwrap_or_default(), stderr: String::new() }
}

/// How many of a kind's mistakes are tried. `.ci/mutants` asks for more.
fn most() -> usize {
    std::env::var("MISTAKES_PER_KIND").map_or(1, |count| count.parse().unwrap())
}

fn errs<T: Task>(mistake: T::Mistake, case: &T::Case) -> bool {
    T::predict(&[mistake], case).is_some_and(|text| Some(text) != T::predict(&[], case))
}

pub fn ids(grade: &Grade) -> Vec<&str> {
    grade.causes.iter().map(|cause| cause.id.as_str()).collect()
}

for_every_task! {
    fn the_rules_are_worth_eight_points_and_every_mistake_breaks_one<T>() {
        assert_eq!(T::RULES.iter().map(|rule| rule.tenths).sum::<u32>(), 80);
        let causes = T::kinds_of_mistake().into_iter().map(|it| it.cause).chain(T::LIMITS.iter().map(|it| it.cause));
        for cause in causes {
            assert!(T::RULES.iter().any(|rule| rule.id == cause.rule), "{}", cause.id);
        }
    }

    fn every_case_is_allowed_and_the_model_without_mistakes_is_the_crates<T>() {
        let mut random = Random::new(7);
        let mut cases = Vec::from_iter((0..12).flat_map(|seed| suite::<T>(seed).cases).map(|(_, case)| case));
        cases.extend((0..300).map(|_| T::any(&mut random)));
        for limit in T::LIMITS {
            cases.extend([limit.least - 1, limit.least].map(|measure| (limit.probe)(&mut random, measure)));
        }
        for case in cases {
            let right = T::solve(&case).unwrap_or_else(|| panic!("{case}"));
            let keys = Vec::from_iter(T::results(&right).into_iter().map(|(key, _)| key));
            assert_eq!(BTreeSet::from_iter(&keys).len(), keys.len(), "{case}");
            assert_eq!(T::predict(&[], &case), T::solve(&case), "{case}");
        }
    }

    fn every_mistake_fails_a_case_that_is_there_for_any_seed<T>() {
        let others = [2, 3, 4].map(|seed| BTreeSet::from_iter(suite::<T>(seed).cases.iter().map(|it| it.1.to_string())));
        let mut fixed = Vec::from_iter(suite::<T>(1).cases.into_iter().map(|(_, case)| case));
        fixed.retain(|case| others.iter().all(|other| other.contains(&case.to_string())));
        let mut mistakes = Vec::from_iter(T::kinds_of_mistake().into_iter().flat_map(|kind| kind.mistakes));
        mistakes.retain(|&mistake| {
            // The case that catches a mistake is likely to catch the next.
            let catch = fixed.iter().position(|case| errs::<T>(mistake, case));
            catch.inspect(|&place| fixed[..=place].rotate_right(1)).is_none()
        });
        let witness = |mistake| {
            let mut random = Random::new(1);
            let case = (0..20_000).map(|_| T::any(&mut random)).find(|case| errs::<T>(mistake, case));
            let case = case.map(|case| shrink::<T>(Variant::new(None), &case, |it| Some(errs::<T>(mistake, it))).to_string());
            format!("{mistake:?} needs a case such as {case:?}\n")
        };
        assert!(mistakes.is_empty(), "{}", String::from_iter(mistakes.into_iter().take(40).map(witness)));
    }

    fn every_mistake_is_named_and_no_other<T>() {
        let (suite, mut faults) = (suite::<T>(1), String::new());
        for MistakeKind { cause, mistakes, .. } in T::kinds_of_mistake() {
            for &mistake in mistakes.iter().step_by(mistakes.len().div_ceil(most())) {
                let grade = grade(&suite, |case| T::predict(&[mistake], case));
                if ids(&grade) != [cause.id] || grade.mark() > Some(7.5) || !grade.form.is_empty() {
                    faults += &format!("{} {mistake:?}: {:?} {:?}\n", cause.id, ids(&grade), grade.form_notes);
                }
            }
        }
        assert!(faults.is_empty(), "{faults}");
    }

    fn two_mistakes_are_both_named_or_neither<T>() {
        let (suite, mistakes, mut random) = (suite::<T>(1), T::kinds_of_mistake(), Random::new(3));
        let (mut named, tries, mut faults) = (0, 4 * most(), String::new());
        for _ in 0..tries {
            let pair = [(); 2].map(|()| &mistakes[random.below(mistakes.len())]);
            let mistakes = pair.map(|it| it.mistakes[random.below(it.mistakes.len())]);
            let grade = grade(&suite, |case| T::predict(&mistakes, case));
            named += usize::from(!grade.causes.is_empty());
            if !ids(&grade).iter().all(|&id| pair.iter().any(|it| it.cause.id == id)) {
                faults += &format!("{mistakes:?}: {:?}\n", ids(&grade));
            }
        }
        assert!(faults.is_empty() && 2 * named >= tries, "{named} of {tries}\n{faults}");
    }

    fn a_crash_past_a_limit_is_put_down_to_it<T>() {
        let suite = GeneratedCases::<T>::new(Options { with_huge: true, ..Options::default() });
        let mut faults = String::new();
        for limit in T::LIMITS {
            let most = suite.cases.iter().map(|(_, case)| (limit.measure)(case)).max().unwrap();
            let first_to_fail = if limit.least == 1 { 1 } else { (most.min(limit.least * 3)..).find(|&it| (limit.can_start_at)(it)).unwrap() };
            let grade = grade(&suite, |case| T::solve(case).filter(|_| (limit.measure)(case) < first_to_fail));
            if ids(&grade) != [limit.cause.id] {
                faults += &format!("{} from {first_to_fail}: {:?}\n", limit.cause.id, ids(&grade));
            }
        }
        assert!(faults.is_empty(), "{faults}");
    }

    fn a_prompt_and_capitals_cost_one_point_and_hide_no_cause<T>() {
        let suite = suite::<T>(1);
        let dressed = |text: String| format!("=== Mi programa ===\nIntroduce los datos: {}", text.to_uppercase());
        let right = grade(&suite, |case| T::solve(case).map(dressed));
        assert_eq!((right.verdict, right.mark(), ids(&right)), (Verdict::Wrong, Some(9.0), vec![]), "{}", right.text());

        let kind = &T::kinds_of_mistake()[0];
        let plain = grade(&suite, |case| T::predict(&kind.mistakes[..1], case));
        let wrong = grade(&suite, |case| T::predict(&kind.mistakes[..1], case).map(dressed));
        assert_eq!((ids(&wrong), wrong.mark()), (vec![kind.cause.id], plain.mark().map(|it| it - 1.0)));
    }

    fn an_answer_from_memory_gets_no_cause_and_at_most_two_points<T>() {
        let [known, suite] = [1, 2].map(suite::<T>);
        let is_known = |case: &T::Case| known.cases.iter().any(|it| it.1.to_string() == case.to_string());
        let example = T::solve(&suite.cases[0].1);
        let parrot = grade(&suite, |_| example.clone());
        assert!(parrot.mark() <= Some(2.0) && parrot.causes.is_empty(), "{}", parrot.text());
        let crammer = grade(&suite, |case| if is_known(case) { T::solve(case) } else { example.clone() });
        assert_ne!(crammer.verdict, Verdict::Right);
    }

    fn a_mistake_costs_about_the_same_when_it_has_no_name<T>() {
        let (suite, mut losses, mut faults) = (suite::<T>(1), Vec::new(), String::new());
        for MistakeKind { cause, mistakes, .. } in T::kinds_of_mistake() {
            let prints = |input: &str| Ok(run_of(T::predict(&mistakes[..1], &written(input))));
            let (mut session, mut diagnosis) = (Session::new(&prints, suite.variant), Diagnosis::nothing());
            let rules = suite.examine(&mut session).unwrap();
            let unnamed = mark(&session, &rules, &diagnosis).value();
            (diagnosis.causes, diagnosis.broken) = (vec![cause.told()], vec![cause.rule]);
            let named = mark(&session, &rules, &diagnosis).value();
            assert!(unnamed >= 3.0 || named < 3.0, "{}: {unnamed}", cause.id);
            losses.push(named - unnamed);
            if named - unnamed > 2.0 {
                faults += &format!("{}: {named} and {unnamed}\n", cause.id);
            }
        }
        let mean = losses.iter().sum::<f64>() / losses.len() as f64;
        assert!(mean < 1.0 && 5 * faults.lines().count() <= losses.len(), "{mean}\n{faults}");
    }

    fn a_program_without_the_central_idea_does_not_pass<T>() {
        let grade = grade(&suite::<T>(1), |case| T::without_the_idea(&[], case));
        assert!(grade.mark() < Some(5.0), "{}", grade.text());
    }

    fn a_fault_that_is_on_no_list_gets_no_cause<T>() {
        let suite = suite::<T>(1);
        for period in [3, 5, 11] {
            let is_spoilt = |case: &T::Case| case.to_string().bytes().map(usize::from).sum::<usize>() % period == 0;
            let grade = grade(&suite, |case| T::solve(case).map(|text| if is_spoilt(case) { text.repeat(2) } else { text }));
            assert!(grade.verdict == Verdict::Wrong && grade.causes.is_empty(), "{}", grade.text());
        }
    }
}

#[test]
fn a_typo_is_named_exactly_and_costs_less_than_volleys_in_turn() {
    let suite = suite::<Battle>(1);
    let [typo, in_turns] = [Mistake::Typo(Entry::Percent(1, 4), 105), Mistake::InTurns(0)]
        .map(|mistake| grade(&suite, |duel| Battle::predict(&[mistake], duel)));
    assert!(
        typo.causes[0].explanation.contains("usas 105 donde la tabla dice 150"),
        "{}",
        typo.text()
    );
    assert_eq!([typo.mark(), in_turns.mark()], [Some(7.0), Some(6.0)]);
}

#[test]
fn a_hang_costs_its_own_rule_and_no_case_that_was_passed() {
    let suite = suite::<Battle>(1);
    let program = |input: &str| {
        let hangs = input == "3 0 0 0 0\n3 0 0 0 0\n";
        let ending = if hangs { Ending::Seconds(5) } else { Ending::SUCCESS };
        let stdout = Battle::solve(&written(input)).filter(|_| !hangs).unwrap_or_default();
        Ok(Run { ending, stdout, stderr: String::new() })
    };
    let grade = suite.grade(&program, &mut Default::default()).unwrap();
    assert_eq!(
        (grade.verdict, grade.passed + 1, grade.mark()),
        (Verdict::TooSlow, grade.cases, Some(7.25))
    );
}

#[test]
fn turno_sees_every_single_survivor_that_a_battle_can_leave() {
    let outputs = suite::<Turn>(1).cases.into_iter().filter_map(|(_, case)| Turn::solve(&case));
    let outputs = String::from_iter(outputs);
    for winner in ["A", "B"] {
        for left in ["1I", "1B", "1F", "1D", "1#", "1I 2B 30F 400D 1000#"] {
            let line = format!("Victoria de {winner}. Quedan: {left}.\n");
            assert!(outputs.contains(&line), "{line}");
        }
    }
}

#[test]
fn a_task_has_a_text_for_each_of_its_causes_and_no_text_is_left_over() {
    let causes =
        Vec::from_iter(TaskId::ALL.into_iter().flat_map(|task| for_task!(task, causes)(None)));
    let told = BTreeSet::from_iter(causes.iter().map(|cause| cause.told().id));
    let lines = lesson_tasks::ALL.iter().flat_map(|task| task.mistakes.lines());
    let written =
        BTreeSet::from_iter(lines.filter_map(|line| line.split(' ').next()).map(String::from));
    assert_eq!(told, written);
}
