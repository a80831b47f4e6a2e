//! Building and running a program that may misbehave, under limits of time, memory, output and
//! processes, and if possible isolated.
//!
//! This package is a part of `lecciones`, and changes with it.

// Some of what the rest shares with `building` serves only `building`.
#![cfg_attr(not(feature = "submissions"), allow(dead_code))]

#[cfg(feature = "submissions")]
mod building;
mod interruption;
mod lifetime;
mod limits;
mod running;
mod scratch;
mod step;
mod toolchain;
mod workspace;

#[cfg(feature = "submissions")]
pub use building::{
    build::{Program, build},
    c::warnings::Warning,
    edited::Edited,
    entry::{Entry, find},
    mode::Mode,
    trial::check_toolchain,
    unbuilt::Unbuilt,
};
pub use interruption::uninterrupted;
pub use lesson_program::{Ending, Language, Run};
pub use lifetime::interruptible;
pub use limits::{Limits, Turns};
pub use running::client::run;
pub use running::dialogue::Dialogue;
pub use running::environment::keep_only_locations;
pub use running::sandbox::Sandbox;
pub use scratch::{Scratch, scratch};
pub use step::Step;
pub use toolchain::{Version, cargo, rustc, version};
pub use workspace::Workspace;
