//! What makes a practice folder a Cargo project, for an editor and for `cargo test`.

use std::fs;
use std::path::Path;

use lesson_io::Error;

use super::exercise::{EXERCISES, Exercise};
use super::workshop;
use crate::{files, sources};

const MANIFEST: &str = include_str!("../../templates/practica.toml");
const LAUNCHER: &str = include_str!("../../templates/lanzador.toml");
const RELAY: &str = include_str!("../../templates/aparte.rs");

/// Adds what is missing. Returns false if the folder has a `Cargo.toml` that is not ours.
pub fn complete(practice: &Path) -> Result<bool, Error> {
    let path = practice.join("Cargo.toml");
    files::create(&path, MANIFEST.replace("\r\n", "\n").as_bytes())?;
    let text = files::read(&path).unwrap_or_default();
    if !text.contains(".curso/fleets") {
        return Ok(false);
    }
    let new = EXERCISES.iter().filter(|exercise| !text.contains(&exercise.file()));
    let targets: String = new.map(target).collect();
    if !targets.is_empty() {
        files::rewrite(&path, &(text + &targets))?;
    }
    files::create(&practice.join(".gitignore"), b"target/\n")?;
    add_libraries(&practice.join(".curso"))?;
    add_launcher(practice)?;
    Ok(true)
}

/// The package that the checkout's alias runs.
fn add_launcher(workspace: &Path) -> Result<(), Error> {
    let source = sources::carried("lessons/launcher/src/main.rs").unwrap_or_default();
    let main = workspace.join(".lanzador/main.rs");
    if !files::create(&main, source)? && fs::read(&main).is_ok_and(|old| old != source) {
        files::write(&main, source)?;
    }
    files::create(&workspace.join(".lanzador/Cargo.toml"), LAUNCHER.as_bytes()).map(drop)
}

/// A second copy of the crates, since the workshop is there to be broken.
fn add_libraries(folder: &Path) -> Result<(), Error> {
    let version = folder.join("version");
    if fs::read_to_string(&version).is_ok_and(|it| it != sources::FINGERPRINT) {
        workshop::restore(folder)?;
    }
    workshop::create(folder)?;
    files::create(&folder.join("aparte.rs"), RELAY.as_bytes())?;
    files::create(&version, sources::FINGERPRINT.as_bytes()).map(drop)
}

/// Cargo runs no test if one target fails to compile, so a starter that is meant to fail is built
/// by a relay. `bench` keeps it among the targets whose errors an editor shows.
fn target(exercise: &Exercise) -> String {
    let (name, file) = (exercise.name, exercise.file());
    let own = format!("\n[[test]]\nname = \"{name}\"\npath = \"{file}\"\n");
    if exercise.starter_compiles {
        return own;
    }
    format!(
        "{own}# Al principio no compila, así que lo prueba el siguiente.\ntest = false\nbench = true\n\n\
         [[test]]\nname = \"{name}_aparte\"\npath = \".curso/aparte.rs\"\nharness = false\n"
    )
}
