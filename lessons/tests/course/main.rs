//! The real programs, run as their users run them.

mod commands;
mod drift;
mod hackenbush;
mod input;
mod minesweeper;
mod own_markdown;
mod snapshots;
mod space;
mod support;
