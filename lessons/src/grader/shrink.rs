//! From a failing input to one that fits on paper.

use std::collections::HashSet;

use super::Task;

/// Takes simpler inputs while they still fail. `fails` gives `None` once its patience has run out.
pub fn shrink(task: &Task, start: &str, mut fails: impl FnMut(&str) -> Option<bool>) -> String {
    let mut best = start.to_string();
    let mut tried = HashSet::from([best.clone()]);
    let mut resume = 0;
    loop {
        // The steps before the one that worked have just failed, so they wait until the end.
        let mut steps: Vec<(usize, String)> =
            (task.smaller)(&best).into_iter().enumerate().collect();
        steps.sort_by_key(|&(place, _)| place < resume);
        let mut untried = steps.into_iter().filter(|(_, input)| tried.insert(input.clone()));
        (resume, best) = loop {
            let Some((place, input)) = untried.next() else { return best };
            match (task.solve)(&input).map_or(Some(false), |_| fails(&input)) {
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
