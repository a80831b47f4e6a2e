//! The teaching crates' sources, which the build script gathers so that we can carry them.

use std::path::Path;

use include_dir::{Dir, include_dir};
use lesson_io::Error;

static SOURCES: Dir = include_dir!("$OUT_DIR/sources");

/// It changes whenever the sources do.
pub const FINGERPRINT: &str = env!("SOURCES_FINGERPRINT");

/// Each crate, with those that its core uses.
pub const CRATES: [(&str, &[&str]); 5] = [
    ("fleets", &[]),
    ("battle", &["fleets"]),
    ("movement", &["fleets", "battle"]),
    ("minesweeper", &[]),
    ("hackenbush", &[]),
];

/// Writes them under a folder, laid out as in a checkout.
pub fn unpack(root: &Path) -> Result<(), Error> {
    SOURCES.extract(root).map_err(|error| Error::file("escribir", root, &error))
}
