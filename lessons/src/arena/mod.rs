//! The arena: bots as processes, on the ladder and in a class's tournament.

pub mod bots;
mod entrants;
pub mod ladder;
pub mod page;
pub mod series;
pub mod tournament;
