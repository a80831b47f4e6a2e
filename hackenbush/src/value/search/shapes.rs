//! Splitting a position into blocks: single edges, and knots that no one vertex disconnects.
//!
//! By the colon principle, all that rests on a vertex matters only through its value, which is
//! that vertex's *load*. So a knot is searched as a shape with a load on each vertex, and how a
//! shape comes apart after a cut is worked out once, whatever its loads.

use std::rc::Rc;

use super::budget::{Bounded, Budget};
use super::table::Table;
use crate::walk::branches;
use crate::{Colour, Edge, GROUND, Player, Position};

/// The index of a knot, whose foot is its vertex 0.
pub(super) type Shape = u32;

/// A block. Its value, given the loads on its other vertices, is added to the load on its foot.
pub(super) enum Block {
    Loop {
        colour: Colour,
        foot: usize,
    },
    Bridge {
        colour: Colour,
        foot: usize,
        top: usize,
    },
    /// `vertices` says where each vertex of the shape is.
    Knot {
        shape: Shape,
        vertices: Vec<usize>,
    },
}

/// A position's blocks, each after those that rest on it.
pub(super) type Plan = Rc<Vec<Block>>;

pub(super) struct Knot {
    pub position: Position,
    pub kind: Kind,
    /// Each player's edges, in the order to try them, made on demand.
    orders: [Option<Rc<Vec<usize>>>; 2],
    /// The plan after cutting each edge, made on demand.
    cuts: Vec<Option<Plan>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// With the player who owns every edge at its foot, if one does.
    BlueRed(Option<Player>),
    Green,
    /// Of several colours, but only green at its foot.
    Jungle,
    /// Part mountain and part jungle.
    Mixed,
}

pub(super) struct Shapes {
    budget: Rc<Budget>,
    pub knots: Vec<Knot>,
    indices: Table,
}

impl Shapes {
    pub fn new(budget: &Rc<Budget>) -> Shapes {
        Shapes { budget: budget.clone(), knots: Vec::new(), indices: Table::new(budget) }
    }

    /// Nothing falls when a knot loses one edge.
    pub fn after_cut(&mut self, shape: Shape, edge: usize) -> Bounded<Plan> {
        let knot = &self.knots[shape as usize];
        if let Some(plan) = &knot.cuts[edge] {
            return Ok(plan.clone());
        }
        let mut rest = knot.position.clone();
        rest.edges.remove(edge);
        self.budget.spend(128 + 32 * rest.edges.len())?;
        let plan = self.plan(&rest)?;
        self.knots[shape as usize].cuts[edge] = Some(plan.clone());
        Ok(plan)
    }

    pub fn exposed_first(&mut self, shape: Shape, player: Player) -> Bounded<Rc<Vec<usize>>> {
        let knot = &mut self.knots[shape as usize];
        if let Some(order) = &knot.orders[player as usize] {
            return Ok(order.clone());
        }
        self.budget.spend(64 + 16 * knot.position.edges.len())?;
        let order = Rc::new(super::order::exposed_first(&knot.position, player));
        knot.orders[player as usize] = Some(order.clone());
        Ok(order)
    }

    pub fn plan(&mut self, position: &Position) -> Bounded<Plan> {
        // Each vertex is in the block of the branch that reaches it, numbered from 1.
        let (mut block_of, mut feet) = (vec![0; position.vertices()], Vec::new());
        for branch in &branches(position) {
            block_of[branch.top] = block_of[branch.foot];
            if branch.rests_on_foot() {
                feet.push(branch.foot);
                block_of[branch.top] = feet.len();
            }
        }

        // Each block's edges form a chain, so that a long stalk does not need a list for each.
        let (mut first, mut next) = (vec![END; feet.len()], vec![END; position.edges.len()]);
        let mut plan = Vec::with_capacity(feet.len());
        for index in (0..position.edges.len()).rev() {
            let Edge { from, to, colour } = position.edges[index];
            if from == to {
                plan.push(Block::Loop { colour, foot: from });
            } else {
                let block = block_of[from].max(block_of[to]) - 1;
                (next[index], first[block]) = (first[block], index);
            }
        }

        let mut places = vec![END; block_of.len()];
        for block in (0..feet.len()).rev() {
            let (foot, edge) = (feet[block], position.edges[first[block]]);
            plan.push(match next[first[block]] {
                END => Block::Bridge { colour: edge.colour, foot, top: edge.across(foot) },
                _ => self.knot(position, foot, first[block], &next, &mut places)?,
            });
        }
        Ok(Rc::new(plan))
    }

    /// The block of a chain of edges. Its vertices are numbered as they come, so that the same
    /// knot has the same shape wherever it stands. `places` is scratch, and is left blank.
    fn knot(
        &mut self,
        position: &Position,
        foot: usize,
        mut index: usize,
        next: &[usize],
        places: &mut [usize],
    ) -> Bounded<Block> {
        let (mut vertices, mut key) = (Vec::with_capacity(16), Vec::with_capacity(64));
        vertices.push(foot);
        places[foot] = GROUND;
        while index != END {
            let Edge { from, to, colour } = position.edges[index];
            for &end in &[from, to] {
                if places[end] == END {
                    places[end] = vertices.len();
                    vertices.push(end);
                }
            }
            key.push(places[from].min(places[to]) as u32);
            key.push(places[from].max(places[to]) as u32 * 4 + colour as u32);
            index = next[index];
        }
        for &vertex in &vertices {
            places[vertex] = END;
        }
        Ok(Block::Knot { shape: self.shape(&key)?, vertices })
    }

    fn shape(&mut self, key: &[u32]) -> Bounded<Shape> {
        if let Some(known) = self.indices.get(key)? {
            return Ok(known);
        }
        self.budget.spend(128 + 16 * key.len())?;
        let mut position = Position { edges: Vec::with_capacity(key.len() / 2) };
        for at in 0..key.len() / 2 {
            let (from, rest) = (key[2 * at] as usize, key[2 * at + 1] as usize);
            let colour = [Colour::Blue, Colour::Red, Colour::Green][rest % 4];
            position.edges.push(Edge { from, to: rest / 4, colour });
        }
        let shape = self.knots.len() as Shape;
        self.indices.insert(key, shape)?;
        self.knots.push(Knot {
            kind: kind(&position),
            orders: [None, None],
            cuts: vec![None; key.len() / 2],
            position,
        });
        Ok(shape)
    }
}

const END: usize = usize::MAX;

fn kind(knot: &Position) -> Kind {
    let stands_on =
        |colour| knot.edges.iter().all(|edge| edge.from != GROUND || edge.colour == colour);
    if !knot.has(Colour::Green) {
        let owner = if stands_on(Colour::Red) { Player::Red } else { Player::Blue };
        Kind::BlueRed(stands_on(owner.colour()).then_some(owner))
    } else if knot.is_green() {
        Kind::Green
    } else if stands_on(Colour::Green) {
        Kind::Jungle
    } else {
        Kind::Mixed
    }
}
