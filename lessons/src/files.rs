//! Reading text, and writing files whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use lesson_io::{Error, Input};
use tempfile::{Builder, TempDir};

/// A lesson or a source file, of up to 4 MiB, with line feeds.
pub fn read(path: &Path) -> Result<String, Error> {
    Ok(Input::verbatim(path, 4)?.text().into())
}

/// Replaces a file in one step, so that a failure leaves the old one as it was.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let replace = || -> io::Result<()> {
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(&path, bytes);
        }
        let folder = path.parent().unwrap_or(&path);
        let mut new = Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        new.write_all(bytes)?;
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.persist(&path)?;
        Ok(())
    };
    replace().map_err(|error| Error::file("escribir", path, &error))
}

/// Replaces a text file, in UTF-8, keeping its kind of line end and its byte-order mark.
pub fn rewrite(path: &Path, text: &str) -> Result<(), Error> {
    let old = fs::read(path).unwrap_or_default();
    let has_mark = old.starts_with("\u{feff}".as_bytes()) || str::from_utf8(&old).is_err();
    let text = text.replace('\n', if old.contains(&b'\r') { "\r\n" } else { "\n" });
    write(path, format!("{}{text}", if has_mark { "\u{feff}" } else { "" }).as_bytes())
}

/// A folder that is deleted when dropped.
pub fn scratch() -> Result<TempDir, Error> {
    Builder::new().prefix("lecciones-").tempdir().map_err(|_| {
        Error::new(format!("no se puede crear una carpeta en «{}»", std::env::temp_dir().display()))
    })
}
