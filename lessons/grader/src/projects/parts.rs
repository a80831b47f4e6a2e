//! The parts of the tasks that are a project's early stages.

use lesson_io::Random;

use crate::task::{Part, Task, between};
use crate::tasks::battle::Battle;
use crate::tasks::battle::duel::Duel;
use crate::tasks::mines::Opening;
use crate::tasks::mines::play::Play;
use crate::tasks::nim::tree::{Positions, Tree};

pub const NO_ROUNDS: Part<Duel> = Part {
    example: "3 2 0 0 1\n0 0 0 0 0\n",
    covers: |duel, _| duel.0.contains(&[0; 5]),
    candidate: |random| {
        let mut duel = Battle::any(random);
        duel.0[random.below(2)] = [0; 5];
        duel
    },
};

pub const ONE_ROUND: Part<Duel> = Part {
    example: "9 0 0 0 0\n3 0 0 0 0\n",
    covers: |duel, output| (INTERCEPTORS.covers)(duel, output) && !output.contains("Ronda 2"),
    ..INTERCEPTORS
};

pub const INTERCEPTORS: Part<Duel> = Part {
    example: "7 0 0 0 0\n5 0 0 0 0\n",
    covers: |duel, _| duel.0.iter().all(|fleet| fleet[1..] == [0; 4]),
    candidate: |random| {
        let (most, gap) = ([4, 20, 500][random.below(3)], [3, 30, 500][random.below(3)]);
        let fewer = between(random, 1, most);
        let mut counts = [fewer, fewer + between(random, 0, gap)];
        counts.rotate_left(random.below(2));
        Duel(counts.map(|count| [count, 0, 0, 0, 0]))
    },
};

pub const ONE_ROLE_EACH: Part<Duel> = Part {
    example: "0 5 0 0 0\n0 0 4 0 0\n",
    covers: |duel, _| {
        duel.0.iter().all(|fleet| fleet.iter().filter(|&&count| count > 0).count() <= 1)
    },
    candidate: |random| {
        let (mut duel, most) = (Duel([[0; 5]; 2]), [8, 100, 1000][random.below(3)]);
        for fleet in &mut duel.0 {
            fleet[random.below(5)] = between(random, 1, most);
        }
        duel
    },
};

pub const NO_NUMBERS: Part<Play> = Part {
    example: "....\n....\n",
    covers: |play, _| [0, play.board.size().area()].contains(&play.board.mines()),
    candidate: |random| {
        let (rows, columns) = (between(random, 1, 20), between(random, 1, 20));
        let is_full = random.below(3) == 0;
        Play::mined(rows, columns, |_| is_full)
    },
};

pub const NO_ENDING: Part<Play> = Part {
    example: "*...\n..*.\n....\n\n1 2\n3 4\n",
    covers: |play, output| (NO_FLOOD.covers)(play, output) && output.contains("Sigue"),
    ..NO_FLOOD
};

pub const NO_FLOOD: Part<Play> = Part {
    example: "*...\n..*.\n....\n\n1 2\n2 3\n3 4\n",
    covers: |_, output| !output.contains('0'),
    candidate: Opening::any,
};

pub const ONE_STALK: Part<Positions> = Part {
    example: "vvv\nv\nvvvvv\n",
    covers: |positions, output| {
        (STALKS.covers)(positions, output) && positions.0.iter().all(|trees| trees.len() == 1)
    },
    candidate: |random| stalks(random, 1),
};

pub const STALKS: Part<Positions> = Part {
    example: "vvv + vvvv + vvvvv\nvv + vv\n",
    covers: |positions, _| positions.0.iter().flatten().all(|tree| tree.branches.is_empty()),
    candidate: |random| stalks(random, 6),
};

fn stalks(random: &mut Random, most: usize) -> Positions {
    let lines = random.below(4);
    let line = |_| (0..=random.below(most)).map(|_| Tree::any(random, 0)).collect();
    Positions((0..=lines).map(line).collect())
}
