//! One file for each command. Each `run` takes the words after the name and returns the status.

#[cfg(feature = "whole")]
mod arena;
#[cfg(feature = "whole")]
mod book;
pub mod dispatch;
mod execute;
#[cfg(feature = "whole")]
mod grade;
mod hint;
mod list;
mod output;
mod practise;
mod project;
#[cfg(feature = "whole")]
mod questions;
mod quiz;
mod read;
mod restore;
mod start;
#[cfg(feature = "whole")]
mod verify;
