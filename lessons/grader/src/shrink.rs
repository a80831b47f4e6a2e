//! From a failing input to one that fits on paper.

use std::collections::HashSet;

use crate::task::Task;
use crate::variant::Variant;

/// Takes simpler inputs while they still fail. `fails` gives `None` once its patience has run out.
pub fn shrink<T: Task>(
    variant: Variant<T>,
    start: &T::Case,
    mut fails: impl FnMut(&T::Case) -> Option<bool>,
) -> T::Case {
    let mut best = start.clone();
    let mut tried = HashSet::from([best.to_string()]);
    let mut resume = 0;
    loop {
        // The steps before the one that worked have just failed, so they wait until the end.
        let mut steps: Vec<(usize, T::Case)> = T::smaller(&best).into_iter().enumerate().collect();
        steps.sort_by_cached_key(|&(place, _)| place < resume);
        let mut untried = steps.into_iter().filter(|(_, input)| tried.insert(input.to_string()));
        (resume, best) = loop {
            let Some((place, input)) = untried.next() else { return best };
            match if variant.allows(&input) { fails(&input) } else { Some(false) } {
                Some(true) => break (place, input),
                Some(false) => {}
                None => return best,
            }
        };
    }
}

/// How much work an input is by hand: its length, and the size of its numbers.
pub fn size(input: &str) -> u64 {
    let numbers = input.split_whitespace().filter_map(|word| word.parse::<u64>().ok());
    input.len() as u64 + numbers.sum::<u64>()
}

/// The numbers to try in place of one, when shrinking.
pub fn lesser(number: u32) -> impl Iterator<Item = u32> {
    let steps = [number, number / 2, number / 8, 1];
    steps.into_iter().filter(move |step| (1..=number).contains(step)).map(move |step| number - step)
}

/// The list without each of its items in turn.
pub fn without_each<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..items.len()).map(|gone| [&items[..gone], &items[gone + 1..]].concat())
}

/// The list without each half, each quarter, and so on down to each item.
pub fn without_runs<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths =
        std::iter::successors(Some((items.len() / 2).max(1)), |&it| (it > 1).then_some(it / 2));
    let runs = lengths.flat_map(|length| {
        (0..items.len()).step_by(length).map(move |start| (start, start + length))
    });
    runs.map(|(start, end)| [&items[..start], &items[end.min(items.len())..]].concat())
}
