//! The bots that `iniciar` hands out, with the protocol.

use std::path::{Path, PathBuf};

use lesson_io::Error;

use crate::files;

const FILES: [(&str, &str); 7] = [
    ("LEEME.md", include_str!("../../guides/arena.md")),
    ("python/bot.py", include_str!("../../templates/arena/bot.py")),
    ("java/Bot.java", include_str!("../../templates/arena/Bot.java")),
    ("rust/src/main.rs", include_str!("../../templates/arena/bot.rs")),
    ("rust/Cargo.toml", include_str!("../../templates/arena/bot.toml")),
    ("rust/.gitignore", "/target\n"),
    ("rust/.cargo/config.toml", crate::projects::ALIAS),
];

/// Each starter's name and text, with that of the book's editor.
pub fn programs() -> Vec<(&'static str, &'static str)> {
    let all = FILES.into_iter().chain([("bot.js", include_str!("../../templates/arena/bot.js"))]);
    all.filter(|(name, _)| lesson_runner::Language::of(name).is_some()).collect()
}

/// Adds those that a practice folder lacks, and returns their folder if there were any.
pub fn fill(practice: &Path) -> Result<Option<PathBuf>, Error> {
    let (folder, mut is_new) = (practice.join("arena"), false);
    for (name, text) in FILES {
        is_new |= files::create(&folder.join(name), text.as_bytes())?;
    }
    Ok(is_new.then_some(folder))
}
