//! From a folder of sources to the command that runs them.

pub mod build;
pub mod c;
pub mod edited;
pub mod entry;
mod habit;
mod java;
mod javascript;
mod leftovers;
pub mod mode;
mod python;
mod rust;
mod site;
mod source;
pub mod trial;
pub mod unbuilt;
