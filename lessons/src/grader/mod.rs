//! The grader: a student's program against the crates, with a small failing input and its cause.
//!
//! `tasks` has the cases and the known wrong models, `exam` puts a program through them, and
//! `class` does so for every submission of a class.

pub mod class;
mod exam;
mod grade;
mod output;
mod shrink;
mod tasks;

pub use exam::Exam;
pub use grade::{Grade, Verdict};
pub use tasks::{TASKS, Task};
