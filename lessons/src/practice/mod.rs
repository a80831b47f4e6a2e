//! Exercises: the ones that we carry, a student's folder of them, and checking an attempt.

mod check;
mod exercise;
mod failure;
mod folder;
mod libraries;

pub use check::{Checker, Outcome};
pub use exercise::{EXERCISES, Exercise};
pub use folder::Folder;
