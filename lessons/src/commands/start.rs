//! `iniciar`: a practice folder.

use std::ffi::OsString;

use lesson_io::{Error, println};

use crate::practice::{EXERCISES, Folder, manifest, starters, workshop};

const ABOUT: &str = "\
Crea una carpeta con los ejercicios del curso y un taller para experimentar; si no indicas
cuál, «practica». Si ya existe, añade lo que falte y no cambia nada de lo que haya.";

pub fn run(words: Vec<OsString>) -> Result<i32, Error> {
    let args =
        crate::terminal::command("iniciar", ABOUT).operands("[CARPETA]", 1).parse_from(words)?;
    let folder = Folder { path: args.operands().first().map_or("practica".into(), Into::into) };
    crate::rules::check()?;
    let (added, place) = (folder.fill()?, folder.path.display());
    match added {
        0 => println!("En «{place}» ya están todos los ejercicios. No he cambiado ninguno."),
        _ if added == EXERCISES.len() => println!("Tienes {added} ejercicios en «{place}»."),
        _ => println!("Ejercicios añadidos a «{place}»: {added}. No he cambiado los demás."),
    }
    if !manifest::complete(&folder.path)? {
        println!("Ya había un «Cargo.toml», y lo dejo como está: no incluye los ejercicios.");
    }
    let workshop = folder.path.join(workshop::NAME);
    if !workshop.join("Cargo.toml").exists() {
        workshop::create(&workshop)?;
        println!("Tu copia del código del curso, para experimentar: «{}».", workshop.display());
    }
    super::project::add_all(&folder)?;
    if let Some(arena) = starters::fill(&folder.path)? {
        println!("Un bot con el que empezar en la arena: «{}».", arena.display());
    }
    println!("Para practicar: {}", folder.command("practicar"));
    Ok(0)
}
