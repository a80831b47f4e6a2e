//! The teaching crates, compiled once for the exercises that use their types.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use lesson_io::Error;

use super::exercise::EXERCISES;
use super::own_work;
use crate::files;
use crate::sources::{self, CRATES};
use lesson_runner::{self as runner, Ending, Language, Limits, Step};

pub struct Libraries {
    /// Named after the compiler, the sources and what is barred in them, so that none goes stale.
    folder: PathBuf,
    /// Held while one is being compiled, so that two threads do not both do it.
    turn: Mutex<()>,
}

impl Libraries {
    pub fn in_cache(cache: &Path) -> Result<Libraries, Error> {
        crate::rules::check()?;
        let version = runner::version(Language::Rust).ok_or_else(|| {
            Error::new("no se encuentra «rustc»").advise("Instala Rust desde https://rustup.rs.")
        })?;
        let mut hasher = DefaultHasher::new();
        (&version.fingerprint, sources::FINGERPRINT).hash(&mut hasher);
        EXERCISES.iter().for_each(|exercise| exercise.barred.hash(&mut hasher));

        let all = cache.join("bibliotecas");
        let folder = all.join(format!("{:016x}", hasher.finish()));
        if !folder.exists() {
            let _ = fs::remove_dir_all(all);
        }
        fs::create_dir_all(&folder).map_err(|error| Error::file("escribir", &folder, &error))?;
        Ok(Libraries { folder, turn: Mutex::new(()) })
    }

    /// It changes with the compiler and with the crates.
    pub fn version(&self) -> &OsStr {
        self.folder.file_name().unwrap_or_default()
    }

    /// `rustc`, ready to compile this code against the crates that it names.
    pub fn rustc_for(&self, code: &str) -> Result<Step, Error> {
        let rustc = self.rustc_with(self.named_in(code)?)?;
        // The lints are those of the practice folder's manifest. Only our copy deprecates anything.
        Ok(rustc.with(["--allow=unused", "--allow=deprecated"]))
    }

    /// Each of the crates that this code names, compiled.
    pub fn named_in(&self, code: &str) -> Result<Vec<(&'static str, PathBuf)>, Error> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let names = CRATES.iter().map(|(name, _)| *name).filter(|name| code.contains(name));
        names.map(|name| Ok((name, self.built(name)?))).collect()
    }

    fn rustc_with(&self, crates: Vec<(&str, PathBuf)>) -> Result<Step, Error> {
        let mut rustc = runner::rustc()?
            .with(["--edition=2024", "-L"])
            .with([&self.folder])
            .seeing(&self.folder);
        for (name, path) in crates {
            let mut library = OsString::from(format!("--extern={name}="));
            library.push(path);
            rustc = rustc.with([library]);
        }
        Ok(rustc)
    }

    fn built(&self, name: &str) -> Result<PathBuf, Error> {
        let library = self.folder.join(format!("lib{name}.rlib"));
        if library.is_file() {
            return Ok(library);
        }
        let scratch = lesson_runner::scratch()?;
        sources::unpack(scratch.path())?;
        own_work::mark(scratch.path())?;
        let needs = CRATES.iter().find(|it| it.0 == name).map_or(&[][..], |it| it.1);
        let needs = needs.iter().map(|&name| Ok((name, self.built(name)?)));
        let mut rustc = self.rustc_with(needs.collect::<Result<_, Error>>()?)?.command();
        rustc.args(["--crate-type=rlib", "--crate-name", name, &format!("{name}/src/lib.rs")]);
        rustc.args(["--cap-lints=allow", "--cfg", "feature=\"advanced\""]);
        rustc
            .arg("-o")
            .arg("built.rlib")
            .env("CARGO_MANIFEST_DIR", name)
            .current_dir(scratch.path());

        let run = runner::run(&rustc, "", Limits::BUILD)?;
        match fs::read(scratch.path().join("built.rlib")) {
            Ok(bytes) if run.ending == Ending::SUCCESS => files::write(&library, &bytes)?,
            _ => {
                return Err(Error::new(format!("no se puede compilar «{name}»")).advise(run.stderr));
            }
        }
        Ok(library)
    }
}
