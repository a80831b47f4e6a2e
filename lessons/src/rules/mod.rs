//! Whether the teaching libraries are still the course's, and so can be trusted as an oracle.

mod digest;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use lesson_io::Error;

use crate::terminal::invoked_as;
use crate::{course, files, sources};

/// What a maintainer last accepted. A line has a file's path, a digest of its code and one of its text.
pub const RECORD: &str = "lessons/rules.txt";
const ACCEPTED: &str = include_str!("../../rules.txt");
const LIBRARIES: [&str; 7] = [
    "battle/batch/src",
    "battle/src",
    "fleets/src",
    "hackenbush/src",
    "minesweeper/src",
    "movement/galaxy/src",
    "movement/src",
];

/// Fails, saying how to undo it, if the rules were edited in this checkout or in this program.
pub fn check() -> Result<(), Error> {
    if let Some(root) = course::checkout()
        && let Ok(accepted) = fs::read_to_string(root.join(RECORD))
        && let edited @ [_, ..] = &edited(&accepted, |place| fs::read(root.join(place)).ok())[..]
    {
        return Err(complaint(edited).advise(way_back(&root, edited)));
    }
    static BUILT_IN: LazyLock<Vec<&str>> =
        LazyLock::new(|| edited(ACCEPTED, |place| sources::carried(place).map(Vec::from)));
    match &BUILT_IN[..] {
        [] => Ok(()),
        edited => Err(complaint(edited).advise(
            "Este programa se compiló con ese cambio. Deshazlo y compílalo o instálalo de nuevo.",
        )),
    }
}

/// Takes this checkout's rules for the course's. Returns the files whose code is new.
pub fn accept() -> Result<Vec<String>, Error> {
    let root = course::checkout()
        .ok_or(Error::new("las reglas solo se pueden aceptar en la carpeta del curso"))?;
    let before = fs::read_to_string(root.join(RECORD)).unwrap_or_default();
    let mut paths = Vec::from_iter(
        LIBRARIES.iter().flat_map(|it| files::all_in(&root.join(it)).collect::<Vec<_>>()),
    );
    paths.retain(|path| path.extension().is_some_and(|it| it == "rs"));
    let (mut lines, mut changed) = (Vec::new(), Vec::new());
    for path in paths {
        let source = lesson_io::read_bytes(&path, 4)?;
        let place = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        let start = format!("{place} {}", digest::of_code(&source));
        changed.extend((!before.contains(&start)).then_some(place));
        lines.push(format!("{start} {}\n", digest::of_text(&source)));
    }
    lines.sort();
    changed.sort();
    files::rewrite(&root.join(RECORD), &lines.concat()).map(|()| changed)
}

/// The recorded files whose code is another. A new file changes nothing until one of them declares
/// it as a module.
fn edited(record: &str, read: impl Fn(&str) -> Option<Vec<u8>>) -> Vec<&str> {
    let mut edited = Vec::new();
    for line in record.lines() {
        let mut words = line.split(' ');
        let (Some(place), Some(code)) = (words.next(), words.next()) else { continue };
        // Reading a file's tokens is slow, and most files are the very ones that were accepted.
        let is_the_same = |source: Vec<u8>| {
            words.next() == Some(&digest::of_text(&source)) || code == digest::of_code(&source)
        };
        edited.extend((!read(place).is_some_and(is_the_same)).then_some(place));
    }
    edited
}

fn complaint(edited: &[&str]) -> Error {
    Error::new(format!("las reglas del curso están cambiadas en «{}»", edited.join("», «")))
        .advise("Con ellas, las correcciones y las respuestas podrían ser falsas.")
}

fn way_back(root: &Path, edited: &[&str]) -> String {
    let undo = match root.join(".git").exists() {
        true => {
            format!(
                "escribe esto en la carpeta del curso, y git te lo guardará:\n\n    git stash -- {}\n",
                edited.join(" ")
            )
        }
        false => "deshazlo en tu editor o descarga el curso de nuevo.".into(),
    };
    let us = invoked_as();
    format!(
        "Para quitar el cambio, {undo}\n\
         Para experimentar tienes el taller, que se crea después con «{us} iniciar».\n\
         Si mantienes el curso y el cambio es definitivo: «{us} verificar --aceptar-reglas»."
    )
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn only_code_changes_a_digest() {
        let of = |source: &str| digest::of_code(source.as_bytes());
        let plain = "fn f(a: u8) -> &str { g(a, \"x // y\n\") }";
        for same in [
            "\u{feff}fn f(a: u8) -> &str { g(a, \"x // y\r\n\") }\r\n",
            "//! A.\n/// B.\nfn f(\n  a: u8, // C.\n) -> &str { /* D. */ g(a, \"x // y\n\") }",
            &format!("#[cfg(test)]\nmod more;\n{plain}\n#[cfg(test)]\nmod tests {{ fn t() {{}} }}"),
        ] {
            assert_eq!(of(same), of(plain), "{same}");
        }
        for other in [
            plain.replace("// y", "// z"),
            plain.replace("u8", "i8"),
            plain.replace(") }", "); }"),
            format!("{plain} #[cfg(test)] mod tests {{}} fn after() {{}}"),
            format!("#[cfg(test)] {plain}"),
            format!("{plain} {{"),
        ] {
            assert_ne!(of(&other), of(plain), "{other}");
        }
    }
}
