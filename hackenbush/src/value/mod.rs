//! Exact values: numbers for blue and red, nimbers for green, and canonical games for the rest.
//!
//! `number` and `stalk` are lesson 13, and `mountain` and `endless` lesson 14. `steps` applies
//! the theorems one at a time. The [`Solver`] applies them all at once, and leaves to `search`
//! only what none of them settles.

mod decimal;
mod endless;
mod forks;
mod mountain;
mod number;
mod search;
mod solver;
mod stalk;
mod steps;

pub use endless::Endless;
pub use number::Number;
pub use search::TooHard;
pub use solver::{Solver, Value};
pub use stalk::stalk_value;
pub use steps::{Step, next_step};
