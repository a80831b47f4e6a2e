//! A student's practice folder. Their files are the only record of progress.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lesson_io::{Error, Input};

use super::exercise::{EXERCISES, Exercise};
use crate::files;
use crate::terminal::invoked_as;

/// The size of an exercise's file.
pub const MOST_MEBIBYTES: u64 = 1;
const README: &str = include_str!("../../guides/practica.md");

pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    /// Adds the files that are missing, and returns how many exercises those were.
    pub fn fill(&self) -> Result<usize, Error> {
        files::create(&self.path.join("LEEME.md"), README.as_bytes())?;
        let mut added = 0;
        for exercise in EXERCISES.iter() {
            added += usize::from(files::create(&self.file(exercise), exercise.starter.as_bytes())?);
        }
        Ok(added)
    }

    /// The folder and the exercise that a command's operands name, in either order.
    pub fn chosen(operands: &[OsString]) -> Result<(Folder, Option<&'static Exercise>), Error> {
        let (mut folder, mut exercise) = (None, None);
        for operand in operands {
            let path = Path::new(operand);
            match path.ancestors().find(|path| is_practice(path) && path != &Path::new("")) {
                Some(found) if path.is_dir() => folder = Some(found.into()),
                found => {
                    exercise = Some(Exercise::named(&operand.to_string_lossy())?);
                    folder = folder.or(found.map(PathBuf::from));
                }
            }
        }
        Ok((Folder { path: folder.map_or_else(nearest, Ok)? }, exercise))
    }

    /// The practice folder that holds this path, or without one, the nearest.
    pub fn around(path: Option<&Path>) -> Result<Folder, Error> {
        let Some(path) = path else { return Ok(Folder { path: nearest()? }) };
        let real = path.canonicalize().map_err(|error| Error::file("leer", path, &error))?;
        let typed = path.ancestors().filter(|_| !path.iter().any(|part| part == ".."));
        match std::iter::once(path).chain(typed).chain(real.ancestors()).find(|it| is_practice(it))
        {
            Some(found) => Ok(Folder { path: found.into() }),
            None => Err(Error::new(format!("«{}» no es una carpeta de prácticas", path.display()))),
        }
    }

    pub fn file(&self, exercise: &Exercise) -> PathBuf {
        // Part by part, so that it is shown with this system's separator.
        self.path.join(PathBuf::from_iter(exercise.file().split('/')))
    }

    /// The student's text, however their editor saved it.
    pub fn read(&self, exercise: &Exercise) -> Result<String, Error> {
        let path = self.file(exercise);
        if !path.exists() {
            return Err(Error::new(format!("falta el fichero «{}»", path.display()))
                .advise(format!("Lo recuperas con: {}", self.command("iniciar"))));
        }
        Ok(Input::from_file(&path, MOST_MEBIBYTES)?.text().into())
    }

    /// A notice for a file whose tests are not the ones that count, or nothing.
    pub fn notice_of_tests(&self, exercise: &Exercise) -> Result<String, Error> {
        if !self.read(exercise).is_ok_and(|text| exercise.has_other_tests(&text)) {
            return Ok(String::new());
        }
        self.remember(exercise, "pruebas", exercise.shown_tests())?;
        Ok(format!(
            "Aviso: las pruebas de tu fichero son más antiguas que las del curso, o las has\n\
             cambiado. Aquí cuentan las del curso; para que «cargo test» las use, cópialas de\n\
             «{}.pruebas».\n",
            self.path.join(".cache").join("lecciones").join(exercise.name).display()
        ))
    }

    /// A command for this folder, as the student would type it.
    pub fn command(&self, name: &str) -> String {
        let path = self.path.to_string_lossy();
        let is_plain = path.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c));
        let quote = if is_plain { "" } else { "\"" };
        format!("{} {name} {quote}{path}{quote}", invoked_as())
    }

    /// Where we keep what only saves time or typing. It can be deleted at any moment.
    pub fn cache(&self) -> Result<PathBuf, Error> {
        let cache = self.path.join(".cache/lecciones");
        files::create(&cache.join(".gitignore"), b"*\n")?;
        std::path::absolute(&cache).map_err(|error| Error::file("leer", &cache, &error))
    }

    /// A note from the cache, or nothing.
    pub fn recall(&self, exercise: &Exercise, topic: &str) -> String {
        let path = self.cache().map(|cache| cache.join(format!("{}.{topic}", exercise.name)));
        path.ok().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default()
    }

    pub fn remember(&self, exercise: &Exercise, topic: &str, note: &str) -> Result<(), Error> {
        files::write(&self.cache()?.join(format!("{}.{topic}", exercise.name)), note.as_bytes())
    }
}

fn is_practice(path: &Path) -> bool {
    EXERCISES.iter().any(|exercise| path.join(exercise.file()).is_file())
}

/// The practice folder that we are in, or else the only one here, or the only one beside us.
fn nearest() -> Result<PathBuf, Error> {
    let here = env::current_dir().unwrap_or_default();
    match here.ancestors().position(is_practice) {
        Some(0) => return Ok(".".into()),
        Some(levels) => return Ok(std::iter::repeat_n("..", levels).collect()),
        None => {}
    }
    for place in ["", ".."] {
        let entries = fs::read_dir(here.join(place)).into_iter().flatten().flatten();
        let paths = entries.map(|entry| Path::new(place).join(entry.file_name()));
        match &paths.filter(|path| is_practice(path)).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(only.clone()),
            [first, ..] => {
                let advice = format!("Añade a la orden la tuya, como «{}».", first.display());
                return Err(Error::new("hay varias carpetas de prácticas").advise(advice));
            }
        }
    }
    Err(Error::new("no encuentro tu carpeta de prácticas")
        .advise(format!("Créala con «{} iniciar practica», o añade su ruta.", invoked_as())))
}
