//! The task `nim`: the value of green trees.

use std::fmt;

use hackenbush::Position;
use hackenbush::value::Solver;
use lesson_io::Random;

use super::nim_models::MISCONCEPTIONS;
use super::{Task, without_each_line};

pub const TASK: Task = Task {
    name: "nim",
    statement: include_str!("../../../tasks/nim.md"),
    fixed: &[
        "vvv + vvvv + vvvvv\nv(vv(v;v);v(vvv;vv);v(vv;v))\n",
        "v\n",
        "vvvvvvv\n",
        "v + v\n",
        "(vv;vvv)\n",
        "v(v;v)\n",
        "vv(v;vv)\n",
        "v(vv(v;vvv);v)\n",
        "vvv(vvv;vvv;v) + vv + v(v;vv)\n",
    ],
    huge: None,
    generate,
    solve,
    smaller,
    misconceptions: MISCONCEPTIONS,
};

fn solve(input: &str) -> Option<String> {
    let value = |line: &str| Solver::default().value(&line.parse::<Position>().ok()?).ok();
    let values = input.lines().map(|line| Some(format!("{}\n", value(line)?)));
    values.collect::<Option<String>>().filter(|text| !text.is_empty())
}

/// A tree as a student's program sees it: some edges in a row, and then perhaps a fork.
#[derive(Clone)]
pub struct Tree {
    pub stem: usize,
    pub branches: Vec<Tree>,
}

/// The trees of one line.
pub fn forest(line: &str) -> Vec<Tree> {
    line.split(" + ").map(|mut text| Tree::read(&mut text)).collect()
}

fn line(forest: &[Tree]) -> String {
    forest.iter().map(Tree::to_string).collect::<Vec<_>>().join(" + ") + "\n"
}

impl Tree {
    fn read(text: &mut &str) -> Tree {
        let rest = text.trim_start_matches('v');
        let mut tree = Tree { stem: text.len() - rest.len(), branches: Vec::new() };
        *text = rest;
        if text.starts_with('(') {
            while let Some(rest) = text.strip_prefix(['(', ';']) {
                *text = rest;
                tree.branches.push(Tree::read(text));
            }
            *text = text.strip_prefix(')').unwrap_or(text);
        }
        tree
    }

    fn any(random: &mut Random, depth: usize) -> Tree {
        let count = if depth == 0 || random.below(4) == 0 { 0 } else { 2 + random.below(2) };
        let branches = (0..count).map(|_| Tree::any(random, depth - 1)).collect();
        Tree { stem: 1 + random.below(5), branches }
    }

    /// One of its branches alone, its stem alone, a shorter stem, or simpler branches.
    fn simpler(&self) -> Vec<Tree> {
        let mut simpler = self.branches.clone();
        if self.stem > 0 && !self.branches.is_empty() {
            simpler.push(Tree { stem: self.stem, branches: Vec::new() });
        }
        if self.stem > 1 {
            simpler.push(Tree { stem: self.stem - 1, ..self.clone() });
        }
        let forks = simpler_forests(&self.branches, 2).into_iter();
        simpler.extend(forks.map(|branches| Tree { stem: self.stem, branches }));
        simpler
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let branches: Vec<String> = self.branches.iter().map(Tree::to_string).collect();
        f.write_str(&"v".repeat(self.stem))?;
        if branches.is_empty() { Ok(()) } else { write!(f, "({})", branches.join(";")) }
    }
}

fn generate(random: &mut Random, number: usize) -> String {
    let mut any_line = || {
        let trees = (0..=random.below(3)).map(|_| Tree::any(random, number / 4));
        line(&trees.collect::<Vec<_>>())
    };
    (0..3).map(|_| any_line()).collect()
}

fn smaller(input: &str) -> Vec<String> {
    match input.lines().collect::<Vec<_>>()[..] {
        [only] => simpler_forests(&forest(only), 1).iter().map(|trees| line(trees)).collect(),
        _ => without_each_line(input),
    }
}

/// With one tree less, if that leaves enough, or with one tree simpler.
fn simpler_forests(trees: &[Tree], fewest: usize) -> Vec<Vec<Tree>> {
    let mut forests = Vec::new();
    for (at, tree) in trees.iter().enumerate() {
        let with = |middle: &[Tree]| [&trees[..at], middle, &trees[at + 1..]].concat();
        forests.extend((trees.len() > fewest).then(|| with(&[])));
        forests.extend(tree.simpler().into_iter().map(|tree| with(&[tree])));
    }
    forests
}
