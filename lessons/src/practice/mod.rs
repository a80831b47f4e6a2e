//! Exercises: the ones that we carry, a student's folder of them, and checking an attempt.

mod check;
pub mod compiler;
mod exercise;
pub mod failure;
mod folder;
mod judge;
mod libraries;
pub mod manifest;
mod own_work;
mod sealing;
pub mod starters;
pub mod workshop;

pub use check::Checker;
pub use exercise::{EXERCISES, Exercise};
pub use folder::{Folder, MOST_MEBIBYTES};
pub use judge::{Attempt, Outcome};
pub use libraries::Libraries;
