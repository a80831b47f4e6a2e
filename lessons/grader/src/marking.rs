//! The points of a program whose logic is wrong.
//!
//! A rule's evidence is the results that need it: those that a program without the rule gets wrong.
//! One error spoils some of every rule's results, so only the rule that it spoils most pays for it.

use std::collections::{HashMap, HashSet};

use crate::diagnosis::diagnose::Diagnosis;
use crate::mark::{Bound, Mark, Score};
use crate::rule::{Rule, RuleId};
use crate::session::{Attempt, Session};
use crate::task::Task;
use crate::variant::Variant;

/// Of the results that a rule changes, how many count. Later ones follow from those.
const FIRST_RESULTS: usize = 4;
/// The share of its evidence that chance gives a rule, and the share that proves it.
const BY_CHANCE: f64 = 0.1;
const PROVEN: f64 = 0.4;
/// With less than this share of its evidence, a program has not shown the task's central idea.
const IDEA_SHOWN: f64 = 0.15;
/// With more than this share of the results that a change alters left as they were, it is not made.
const UNCHANGED: f64 = 0.6;

/// `rules` has the rule of each of the session's first attempts.
pub fn mark<T: Task>(session: &Session<T>, rules: &[RuleId], diagnosis: &Diagnosis<T>) -> Mark {
    let (attempts, variant) = (&session.attempts[..rules.len()], session.variant);
    let shares = match diagnosis.causes.is_empty() {
        true => by_evidence(variant, attempts, rules),
        false => T::RULES.iter().map(|it| f64::from(!diagnosis.broken.contains(&it.id))).collect(),
    };
    let score = |(rule, share): (&Rule<T::Case>, f64)| {
        let worth = f64::from(rule.tenths) / 10.0;
        Score {
            rule: variant.name_of(rule).into(),
            worth,
            earned: (worth * share * 4.0).floor() / 4.0,
        }
    };
    let mut mark =
        Mark { rules: T::RULES.iter().zip(shares).map(score).collect(), ..Mark::default() };
    let with_results = attempts.iter().filter(|it| it.reading.has_results());
    let is_varied = HashSet::<&str>::from_iter(with_results.map(|it| &*it.run.stdout)).len() > 1
        && attempts.iter().any(|it| !it.input.contains(&it.run.stdout));
    if is_varied {
        mark.bound(Bound::AtLeast(3.0, "el programa lee los datos y da resultados".into()));
    } else {
        mark.bound(Bound::ignores_its_input());
    }
    if lacks_the_idea(attempts, diagnosis) {
        mark.bound(Bound::AtMost(
            4.5,
            format!("no se ve funcionar lo esencial: {}", variant.idea()),
        ));
    }
    if makes_no_change(variant, attempts, diagnosis) {
        mark.bound(Bound::AtMost(4.5, "no cumple ninguno de los cambios de la variante".into()));
    }
    mark
}

/// The share of each rule's points that its own cases earn.
fn by_evidence<T: Task>(
    variant: Variant<T>,
    attempts: &[Attempt<T>],
    rules: &[RuleId],
) -> Vec<f64> {
    let kinds = variant.kinds_of_mistake();
    let (mut shares, mut weakest) = (Vec::new(), None::<(usize, f64)>);
    for (place, rule) in T::RULES.iter().enumerate() {
        let own = attempts.iter().zip(rules).filter(|(_, its)| **its == rule.id);
        let own = Vec::from_iter(own.map(|(attempt, _)| attempt));
        let of_the_rule = kinds.iter().filter(|kind| kind.cause.rule == rule.id && !kind.are_typos);
        let by_kind = of_the_rule.filter_map(|kind| {
            let pairs =
                own.iter().flat_map(|it| kind.mistakes.iter().map(move |mistake| (it, mistake)));
            mean(pairs.filter_map(|(it, &mistake)| {
                evidence(it, &it.variant.predict(&[mistake], &it.case)?)
            }))
        });
        let whole = || mean(own.iter().filter_map(|attempt| evidence(attempt, "")));
        let share = mean(by_kind).or_else(whole).unwrap_or(0.0);
        if own.iter().any(|it| !it.is_right) && weakest.is_none_or(|(_, least)| share < least) {
            weakest = Some((place, share));
        }
        shares.push(((share - BY_CHANCE) / (PROVEN - BY_CHANCE)).clamp(0.0, 1.0));
    }
    if let Some((place, share)) = weakest {
        shares[place] = shares[place].min(share / 2.0);
    }
    shares
}

/// Known mistakes lack the idea only if one of them is just that. Otherwise they are slips in it.
fn lacks_the_idea<T: Task>(attempts: &[Attempt<T>], diagnosis: &Diagnosis<T>) -> bool {
    let without: Option<Vec<String>> =
        attempts.iter().map(|it| it.variant.without_the_idea(&it.case)).collect();
    let Some(without) = without else { return false };
    let pairs = || attempts.iter().zip(&without);
    if diagnosis.causes.is_empty() {
        return mean(pairs().filter_map(|(it, without)| evidence(it, without)))
            .is_some_and(|it| it < IDEA_SHOWN);
    }
    let is_just_that = |&mistake| {
        pairs()
            .all(|(it, without)| it.variant.predict(&[mistake], &it.case).as_ref() == Some(without))
    };
    diagnosis.mistakes.iter().any(is_just_that)
}

/// Whether it keeps the lesson's rule in each place where the variant has another.
fn makes_no_change<T: Task>(
    variant: Variant<T>,
    attempts: &[Attempt<T>],
    diagnosis: &Diagnosis<T>,
) -> bool {
    let is_omitted = |step: &T::Mistake| {
        let unchanged = attempts.iter().filter_map(|it| {
            agreement(it, &T::predict(&[], &it.case)?, &T::predict(&[*step], &it.case)?)
        });
        diagnosis.mistakes.contains(step) || mean(unchanged).is_some_and(|it| it > UNCHANGED)
    };
    let steps = variant.steps();
    !steps.is_empty() && steps.iter().all(is_omitted)
}

/// The share that the program gets right of the first results that this other output gets wrong.
fn evidence<T: Task>(attempt: &Attempt<T>, wrong: &str) -> Option<f64> {
    agreement(attempt, &attempt.expected, wrong)
}

/// The same, taking that output for the right one.
fn agreement<T: Task>(attempt: &Attempt<T>, right: &str, wrong: &str) -> Option<f64> {
    if right == wrong {
        return None;
    }
    let printed = attempt.reading.results();
    let [printed, wrong] =
        [&*printed, wrong].map(|text| HashMap::<_, _>::from_iter(T::results(text)));
    let telling = T::results(right).into_iter().filter(|(key, it)| wrong.get(key) != Some(it));
    mean(telling.take(FIRST_RESULTS).map(|(key, it)| f64::from(printed.get(&key) == Some(&it))))
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}
