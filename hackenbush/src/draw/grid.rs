//! Where things go in a terminal. Slanted lines are unreadable there, so every edge is upright,
//! in a column of its own, and a vertex stretches across the columns of its edges.

use super::places::Tree;
use crate::{GROUND, Position};

/// The place of an edge.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lane {
    /// A loop comes down again in the next one.
    pub column: usize,
    pub is_loop: bool,
    /// Its lower and upper vertices, and their floors.
    pub ends: [usize; 2],
    pub floors: [usize; 2],
}

pub(super) fn lanes(position: &Position) -> Vec<Lane> {
    let tree = Tree::new(position);
    let mut turns = vec![0; tree.touching.vertices()];
    for turn in 0..tree.order.len() {
        turns[tree.order[turn]] = turn;
    }
    let mut lanes = Vec::new();
    for (index, edge) in tree.edges.iter().enumerate() {
        let rises = turns[edge.from] < turns[edge.to];
        let ends = if rises { [edge.from, edge.to] } else { [edge.to, edge.from] };
        lanes.push(Lane {
            ends,
            is_loop: position.edges[index].to == edge.from,
            ..Lane::default()
        });
    }
    give_columns(GROUND, &tree, &mut lanes, &mut vec![false; turns.len()], &mut 0);
    give_floors(&tree, &mut lanes);
    lanes
}

/// A vertex's first upward edge goes on in the column that reached it; the others open new ones.
fn give_columns(
    vertex: usize,
    tree: &Tree,
    lanes: &mut [Lane],
    seen: &mut [bool],
    column: &mut usize,
) {
    seen[vertex] = true;
    let mut is_first = true;
    for &edge in tree.touching.at(vertex) {
        let [foot, top] = lanes[edge].ends;
        if foot == vertex {
            lanes[edge].column = *column + usize::from(!is_first);
            *column = lanes[edge].last_column();
            is_first = false;
            if !seen[top] {
                give_columns(top, tree, lanes, seen, column);
            }
        }
    }
}

/// Each vertex takes the lowest floor that is above its supports and has room for it.
fn give_floors(tree: &Tree, lanes: &mut [Lane]) {
    let mut placed: Vec<[usize; 3]> = Vec::new();
    for &vertex in &tree.order[1..] {
        let (mut floor, mut left, mut right) = (0, usize::MAX, 0);
        for &edge in tree.touching.at(vertex) {
            let lane = lanes[edge];
            (left, right) = (left.min(lane.column), right.max(lane.last_column()));
            if lane.ends[1] == vertex {
                floor = floor.max(lane.floors[0] + 1);
            }
        }
        while placed.iter().any(|&[at, start, end]| at == floor && start <= right && left <= end) {
            floor += 1;
        }
        placed.push([floor, left, right]);
        for &edge in tree.touching.at(vertex) {
            lanes[edge].floors[usize::from(lanes[edge].ends[1] == vertex)] = floor;
        }
    }
}

impl Lane {
    pub fn last_column(&self) -> usize {
        self.column + usize::from(self.is_loop)
    }
}
