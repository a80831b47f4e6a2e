//! Where one possible program is built: a copy of its own, which we may mend.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use lesson_io::Error;

use super::habit::Habit;
use super::leftovers;
use super::mode::Mode;
use super::source::Source;
use super::unbuilt::Unbuilt;
use crate::step::Step;
use crate::workspace::Workspace;
use lesson_program::Ending;

/// The folder of what we add. No file of a submission has a name with a leading dot.
pub const OURS: &str = "./.programa";

pub struct Site<'a> {
    pub workspace: Workspace<'a>,
    pub mode: Mode,
    pub remarks: Vec<String>,
    /// What the compiler said the last time that it succeeded.
    pub warnings: Mutex<String>,
}

impl<'a> Site<'a> {
    /// Sources are saved as plain UTF-8, which is all that the compilers agree on.
    pub fn new(
        original: &Workspace<'a>,
        sources: &[Source],
        mode: Mode,
    ) -> Result<Site<'a>, Error> {
        let site = Site {
            workspace: original.another()?,
            mode,
            remarks: Vec::new(),
            warnings: Mutex::default(),
        };
        let (from, ours) = (original.folder(), site.workspace.folder().join(OURS));
        fs::create_dir(&ours).map_err(|error| Error::file("escribir", &ours, &error))?;
        for file in leftovers::files(&from) {
            let path = file.path();
            let bytes = fs::read(path).map_err(|error| Error::file("leer", path, &error))?;
            site.write(path.strip_prefix(&from).unwrap_or(path), bytes)?;
        }
        for source in sources {
            site.save(source, &source.text)?;
        }
        Ok(site)
    }

    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        let path = self.workspace.folder().join(path);
        fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| fs::write(&path, contents))
            .map_err(|error| Error::file("escribir", &path, &error))
    }

    /// Writes a source, also under the name that the other files know it by.
    pub fn save(&self, source: &Source, text: &str) -> Result<(), Error> {
        if !self.workspace.folder().join(source.original_path()).exists() {
            self.write(source.original_path(), text)?;
        }
        self.write(&source.path, text)
    }

    pub fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// For a file that another names in a way that this system does not find.
    pub fn remark_misnamed(&mut self, written: &str, file: &Source) {
        self.remark(format!(
            "El código usa «{written}», pero el fichero es «{}». Escribe su nombre exacto, con las \
             mismas mayúsculas y con «/» entre las carpetas.",
            file.name()
        ));
    }

    /// The source's text without these habits, each of which earns a remark.
    pub fn mend(&mut self, source: &Source, habits: &[Habit]) -> String {
        if source.was_pasted {
            self.remark(
                "El código tenía espacios especiales, de los que deja una página web o un \
                 procesador de textos. Entrega el fichero tal como lo guarda tu editor.",
            );
        }
        let mut text = source.text.clone();
        for remark in habits.iter().filter_map(|habit| habit.mend(source.language, &mut text)) {
            self.remark(remark);
        }
        text
    }

    pub fn compile(&self, step: &Step) -> Result<(), Unbuilt> {
        let run = self.workspace.compile(step)?;
        let details = run.stderr;
        match run.ending {
            Ending::SUCCESS => {
                *self.warnings.lock().unwrap_or_else(PoisonError::into_inner) = details;
                Ok(())
            }
            Ending::Exited(_) => {
                Err(Unbuilt::Theirs { message: "El programa no compila.".into(), details })
            }
            ending => Err(Unbuilt::theirs(format!("El compilador {}", ending.sentence()))),
        }
    }
}

/// Where a compiler leaves the program.
pub fn executable() -> String {
    format!("{OURS}/programa{EXE_SUFFIX}")
}

/// Tries each way until one compiles. If none does, the one with the fewest errors came closest to
/// the author's own compiler, so its errors are the true ones.
pub fn first_that_compiles<Way>(
    ways: impl IntoIterator<Item = Way>,
    mut compile: impl FnMut(&Way) -> Result<(), Unbuilt>,
) -> Result<Way, Unbuilt> {
    let mut failures = Vec::new();
    for way in ways {
        match compile(&way) {
            Ok(()) => return Ok(way),
            // No other way mends a fault of this machine, or a compiler that had to be stopped.
            Err(failure) if failure.details().is_empty() => return Err(failure),
            Err(failure) => failures.push(failure),
        }
    }
    // A failed link may only lack the file that has the errors.
    let distance = |failure: &Unbuilt| {
        let details = failure.details();
        (
            details.contains("undefined reference"),
            details.matches("error:").count() + details.matches("error[").count(),
        )
    };
    let closest = failures.into_iter().min_by_key(distance);
    Err(closest.unwrap_or_else(|| Unbuilt::theirs("El programa no compila.")))
}
