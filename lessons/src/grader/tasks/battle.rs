//! The task `batalla`.

use battle::{Side, fight};
use fleets::{Fleet, PerRole, Role, multiplier};
use lesson_io::Random;

use super::battle_models::{LARGEST, MISCONCEPTIONS};
use super::{Task, lesser};

pub const TASK: Task = Task {
    name: "batalla",
    statement: include_str!("../../../tasks/batalla.md"),
    fixed: &[
        "5 0 4 0 0\n0 6 2 0 0\n",
        "4 0 0 0 0\n0 2 2 0 0\n",
        "0 0 0 0 0\n0 0 0 0 0\n",
        "0 0 0 0 0\n0 0 2 0 0\n",
        "0 0 0 0 1\n0 0 0 0 0\n",
        "2 0 0 0 0\n0 2 0 0 0\n",
        "2 0 0 0 0\n2 0 0 0 0\n",
        "0 3 0 0 0\n3 0 0 0 0\n",
        "1 0 1 0 0\n1 0 1 0 0\n",
        "0 0 0 2 0\n0 0 0 2 0\n",
        "0 0 0 1 0\n1 1 1 0 1\n",
        "1 0 0 0 0\n0 1 0 0 0\n",
        "0 0 0 1 0\n4 0 0 0 0\n",
        "0 1 1 0 0\n7 0 0 0 0\n",
        "1000 1000 1000 1000 1000\n1000 999 0 1000 1\n",
    ],
    huge: Some(huge),
    generate: |random, number| any_pair(random, [6, 20, 100, 1000][number / 4 % 4]),
    solve: |input| sides(input).map(|[a, b]| fight(a, b).log("a", "b").to_string()),
    smaller,
    misconceptions: MISCONCEPTIONS,
};

pub fn sides(input: &str) -> Option<[Side; 2]> {
    let counts = counts(input)?;
    Some([0, 5].map(|first| Side::new(Fleet::new(std::array::from_fn(|at| counts[first + at])))))
}

fn counts(input: &str) -> Option<[u32; 10]> {
    let counts = input.split_whitespace().map(|word| word.parse().ok());
    counts.collect::<Option<Vec<u32>>>()?.try_into().ok()
}

fn text(counts: [u32; 10]) -> String {
    counts.as_chunks().0.iter().map(|&fleet| format!("{}\n", PerRole(fleet))).collect()
}

fn any_pair(random: &mut Random, most: u32) -> String {
    let count = |_| if random.below(3) == 0 { 0 } else { 1 + random.below(most as usize) as u32 };
    text(std::array::from_fn(count))
}

/// Counts that just fit in 32 bits show that a program's only fault is the overflow.
fn huge(random: &mut Random) -> Vec<String> {
    let just_fits = "8589934 0 0 0 0\n0 0 0 1000000 0\n";
    let mut cases = vec![just_fits.into(), LARGEST.into()];
    cases.extend([100_000, 1_000_000, 100_000_000, u32::MAX].map(|most| any_pair(random, most)));
    cases
}

fn smaller(input: &str) -> Vec<String> {
    let Some(counts) = counts(input) else { return Vec::new() };
    let mut simpler =
        vec![text(counts.map(|count| count / 10)), text(counts.map(|count| count / 2))];
    for at in 0..counts.len() {
        for count in lesser(counts[at]) {
            let mut fewer = counts;
            fewer[at] = count;
            simpler.push(text(fewer));
        }
    }
    simpler
}

pub fn table_of_roles() -> String {
    let mut table = String::from(
        "| Rol | Letra | Casco | Ataque | % contra I | B | F | D | # |\n|---|---|---|---|---|---|---|---|---|",
    );
    for role in Role::ALL {
        table += &format!(
            "\n| {} | {} | {} | {} |",
            role.name(),
            role.letter(),
            role.hull(),
            role.attack()
        );
        for target in Role::ALL {
            table += &format!(" {} |", multiplier(role, target));
        }
    }
    table
}
