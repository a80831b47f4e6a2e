//! `lecciones`: the course from a terminal. Its promise to users is its command line.

// Some of what a student's commands share with the others serves only the others.
#![cfg_attr(not(feature = "whole"), allow(dead_code, unused_imports))]

#[cfg(feature = "whole")]
mod answers;
#[cfg(feature = "whole")]
mod arena;
#[cfg(feature = "whole")]
mod book;
mod commands;
mod course;
#[cfg(feature = "whole")]
mod diff;
mod examples;
mod files;
#[cfg(feature = "whole")]
mod grading;
mod invocation;
mod keyboard;
mod markdown;
mod practice;
mod projects;
#[cfg(feature = "whole")]
mod published;
#[cfg(feature = "whole")]
mod questions;
mod rules;
mod seed;
mod sources;
mod terminal;
#[cfg(feature = "whole")]
mod verify;
mod window;

/// Runs the command that the program's arguments name, and exits with its status.
pub fn main() {
    let command = commands::dispatch::dispatch;
    lesson_io::run(|| std::process::exit(lesson_runner::interruptible(command)?));
}
