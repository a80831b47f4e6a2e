//! One file for each command. Each `run` takes the words after the name and returns the status.

pub mod execute;
pub mod hint;
pub mod list;
pub mod output;
pub mod practise;
pub mod quiz;
pub mod read;
pub mod start;
pub mod verify;
