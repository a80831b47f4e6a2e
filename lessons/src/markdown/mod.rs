//! Lessons as Markdown: what must be checked in one, its quiz, and its text for a terminal.

mod document;
pub mod quiz;
mod render;

pub use document::{Block, Document, Excerpt, Link, Passage, directive, slug};
pub use render::{render, terminal_width};
