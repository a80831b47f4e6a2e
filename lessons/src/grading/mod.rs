//! Grading, where the parts meet: `lesson-campus` gives the submissions, `lesson-runner` runs
//! them, and `lesson-grader` judges the runs.

pub mod allocation;
pub mod class;
mod evidence;
pub mod gradescope;
pub mod marks;
pub mod memory;
pub mod outputs;
pub mod own;
pub mod practice;
mod projects;
mod published;
pub mod refusal;
pub mod setting;
pub mod statement;
pub mod submission;
pub mod uploads;
