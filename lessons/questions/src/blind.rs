//! Students who never read the question: none may beat chance by more than 15 points.

use std::collections::HashMap;

use lesson_io::Random;
use regex_lite::Regex;

use super::kinds::KINDS;
use super::{Choice, CodeLanguage, Question};

const MARGIN: f64 = 15.0;

/// The cost of the cheapest edit from one text to the other.
fn distance(one: &str, other: &str) -> f64 {
    let mut row = Vec::from_iter(0..=other.len());
    for (at, byte) in one.bytes().enumerate() {
        let mut next = vec![at + 1];
        for (column, theirs) in other.bytes().enumerate() {
            let replaced = row[column] + usize::from(byte != theirs);
            next.push(replaced.min(row[column + 1] + 1).min(next[column] + 1));
        }
        row = next;
    }
    row[other.len()] as f64
}

/// What can be measured of each option, by the measure's name.
fn measures(texts: &[&str], number: &Regex) -> Vec<(String, Vec<f64>)> {
    let numbers = |text: &str| {
        Vec::from_iter(number.find_iter(text).map(|it| {
            let (above, below) = it.as_str().split_once('/').unwrap_or((it.as_str(), "1"));
            above.parse::<f64>().unwrap() / below.parse::<f64>().unwrap()
        }))
    };
    let each = |measure: &dyn Fn(&str) -> f64| Vec::from_iter(texts.iter().map(|it| measure(it)));
    let against_all = |measure: &dyn Fn(&str, &str) -> f64| {
        each(&|one| texts.iter().filter(|it| **it != one).map(|other| measure(one, other)).sum())
    };
    let first = |text: &str| numbers(text).first().copied().unwrap_or(0.0);
    let shared_words = |one: &str, other: &str| {
        one.split([' ', '*']).filter(|word| other.split([' ', '*']).any(|it| it == *word)).count()
    };
    let shared_places = |one: &str, other: &str| {
        one.chars().zip(other.chars()).filter(|(one, other)| one == other).count()
    };
    let plain = [
        ("position", Vec::from_iter((0..texts.len()).map(|it| it as f64))),
        ("alphabet", against_all(&|one, other| f64::from(one > other))),
        ("length", each(&|it| it.chars().count() as f64)),
        ("words", each(&|it| it.split(' ').count() as f64)),
        ("first number", each(&first)),
        ("size", each(&|it| first(it).abs())),
        ("last number", each(&|it| numbers(it).last().copied().unwrap_or(0.0))),
        ("sum", each(&|it| numbers(it).iter().sum())),
        ("edits", against_all(&distance)),
        ("shared words", against_all(&|one, other| shared_words(one, other) as f64)),
        ("shared places", against_all(&|one, other| shared_places(one, other) as f64)),
    ];
    let mut all = Vec::new();
    for (name, values) in plain {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let with = |change: &dyn Fn(f64) -> f64| values.iter().map(|&it| change(it)).collect();
        let such = |is_it: &dyn Fn(f64) -> bool| values.iter().filter(|&&it| is_it(it)).count();
        all.extend([
            (name.to_string(), values.clone()),
            (format!("{name}, from the mean"), with(&|it| (it - mean).abs())),
            (format!("{name}, parity"), with(&|it| it.rem_euclid(2.0))),
            (format!("{name}, roundness"), with(&|it| f64::from(it % 5.0 == 0.0))),
            (format!("{name}, equals"), with(&|one| such(&|it| it == one) as f64)),
            (
                format!("{name}, neighbours"),
                with(&|one| such(&|it| (it - one).abs() == 1.0) as f64),
            ),
        ]);
    }
    all
}

/// The best rule, and by how many points it beats chance. Where a rule ties, it draws lots.
fn best_rule(questions: &[Question]) -> (String, f64) {
    let number = Regex::new(r"-?\d+(/\d+)?").unwrap();
    let mut gains = HashMap::<String, f64>::new();
    for Question { options, right, is_typed, .. } in questions {
        if *is_typed {
            *gains.entry(format!("always {}", options[*right].text)).or_default() += 1.0;
            continue;
        }
        let texts = Vec::from_iter(options.iter().map(|it| it.text.as_str()));
        let mut guess = |rule: String, is_taken: &dyn Fn(usize) -> bool| {
            let taken = (0..texts.len()).filter(|&it| is_taken(it)).count();
            let gain = f64::from(is_taken(*right)) / taken as f64 - 1.0 / texts.len() as f64;
            *gains.entry(rule).or_default() += gain;
        };
        for (name, values) in measures(&texts, &number) {
            let mut sorted = values.clone();
            sorted.sort_by(f64::total_cmp);
            for (rank, value) in sorted.iter().enumerate() {
                guess(format!("{name}: rank {rank}"), &|it| values[it] == *value);
            }
            guess(format!("{name}: a median"), &|it| sorted[1..3].contains(&values[it]));
            guess(format!("{name}: an end"), &|it| [sorted[0], sorted[3]].contains(&values[it]));
        }
        for sign in ('!'..='z').filter(|&sign| texts.iter().any(|it| it.contains(sign))) {
            guess(format!("with {sign}"), &|it| texts[it].contains(sign));
            if !texts.iter().all(|it| it.contains(sign)) {
                guess(format!("without {sign}"), &|it| !texts[it].contains(sign));
            }
        }
        for (place, text) in texts.iter().enumerate() {
            guess(format!("always {text}"), &|it| it == place);
        }
    }
    let (rule, gain) = gains.into_iter().max_by(|one, other| one.1.total_cmp(&other.1)).unwrap();
    (rule, 100.0 * gain / questions.len() as f64)
}

/// Chance is taken to be nil for a typed answer.
#[test]
fn no_blind_rule_beats_chance_by_much() {
    let beaten = std::thread::scope(|scope| {
        let tries = Vec::from_iter(KINDS.iter().map(|kind| {
            scope.spawn(move || {
                let mut random = Random::new(25);
                let ask = |_| kind.ask(&mut random, CodeLanguage::Rust);
                let (rule, gain) = best_rule(&Vec::from_iter((0..300).map(ask)));
                (gain > MARGIN).then_some((kind.title, rule, gain))
            })
        }));
        Vec::from_iter(tries.into_iter().filter_map(|it| it.join().unwrap()))
    });
    assert!(beaten.is_empty(), "{beaten:?}");
}

#[test]
fn the_rules_find_a_trick_where_there_is_one() {
    let sample = KINDS[0].ask(&mut Random::new(1), CodeLanguage::Rust);
    let tricks: [fn(usize) -> [String; 4]; 2] = [
        |it| [it + 9, it, it + 2, it + 20].map(|it| it.to_string()),
        |it| {
            [(5, 5, 5), (it + 6, 5, 5), (5, it % 5, 5), (5, 5, it + 7)].map(|it| format!("{it:?}"))
        },
    ];
    for trick in tricks {
        let questions = Vec::from_iter((0..40).map(|count| {
            let option = |text| Choice { text, mistake: None, feedback: String::new() };
            let (mut options, right) = (trick(count).map(option).to_vec(), count % 4);
            options.swap(0, right);
            Question { options, right, is_typed: false, ..sample.clone() }
        }));
        assert!(best_rule(&questions).1 > 50.0);
    }
}
