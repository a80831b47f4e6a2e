//! From the first word to the command that it names.

use std::ffi::OsString;

use lesson_io::{Error, print, println, suggestion};

use super::{execute, hint, list, output, practise, quiz, read, restore, start};
use crate::terminal::invoked_as;

/// A command's name with its operands, its summary, and the function that returns its status.
type Entry = (&'static str, &'static str, fn(Vec<OsString>) -> Result<i32, Error>);

/// A command that only the whole program has. The launcher's `WHOLE` must list it.
macro_rules! whole {
    ($module:ident) => {{
        #[cfg(feature = "whole")]
        let run = super::$module::run;
        #[cfg(not(feature = "whole"))]
        let run = |_| Err(Error::new("escribe la orden tal como sale en «cargo lecciones ayuda»"));
        run
    }};
}

const COMMANDS: &[Entry] = &[
    ("lista", "las lecciones, con sus ejemplos", list::run),
    ("leer LECCIÓN", "una lección, en la terminal", read::run),
    ("iniciar CARPETA", "crea tu carpeta de ejercicios", start::run),
    ("practicar", "comprueba tu ejercicio cada vez que lo guardas", practise::run),
    ("pista", "una ayuda para ese ejercicio", hint::run),
    ("test LECCIÓN", "las preguntas de una lección", quiz::run),
    ("preguntas LECCIONES", "preguntas nuevas, para repasar", whole!(questions)),
    ("ejecutar EJEMPLO", "ejecuta un ejemplo", execute::run),
    ("salida EJEMPLO", "lo que debe escribir un ejemplo", output::run),
    ("corregir TAREA", "el enunciado de una tarea, o la nota de tu programa", whole!(grade)),
    ("arena", "enfrenta tu bot de «galaxia» a nuestros rivales", whole!(arena)),
    ("restaurar", "deja tu taller como al principio", restore::run),
    ("libro", "construye el curso para el navegador", whole!(book)),
    ("verificar", "compara las lecciones con los programas", whole!(verify)),
];

/// Runs a command line, and returns its status.
pub fn dispatch(mut words: Vec<OsString>) -> Result<i32, Error> {
    let typed = if words.is_empty() { "ayuda".into() } else { words.remove(0) };
    let typed = lesson_io::fold(&typed.to_string_lossy());
    let names: Vec<&str> =
        COMMANDS.iter().filter_map(|(usage, ..)| usage.split(' ').next()).collect();
    if let Some(found) = names.iter().position(|name| *name == typed) {
        return COMMANDS[found].2(words);
    }
    match (typed.as_str(), words.first()) {
        ("ayuda" | "help", Some(command)) => return dispatch(vec![command.clone(), "-h".into()]),
        ("ayuda" | "help" | "--ayuda" | "--help" | "-h", _) => print!("{}", help()),
        ("--version" | "-v", _) => println!("lecciones {}", env!("CARGO_PKG_VERSION")),
        _ => {
            return Err(Error::new(format!("no existe la orden «{typed}»"))
                .advise(suggestion(&typed, &names))
                .advise(format!("Órdenes: {}.", names.join(", "))));
        }
    }
    Ok(0)
}

fn help() -> String {
    let mut help = String::from("Cómo calculan los juegos: un curso de Rust que se ejecuta.\n\n");
    help += &format!("Uso: {} ORDEN\n\nÓrdenes:\n", invoked_as());
    for (usage, summary, _) in COMMANDS {
        help += &format!("  {usage:<20} {summary}\n");
    }
    help + "\nSi das clase, «corregir» corrige a todo tu grupo, y «preguntas» hace exámenes.\n\
            Cada orden tiene su --ayuda. El estado de salida es 0 si todo va bien, 1 si\n\
            falla una comprobación y 2 si no se ha podido hacer el trabajo.\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_launcher_knows_which_commands_need_the_whole_program() {
        let entries =
            include_str!("dispatch.rs").lines().filter(|line| line.starts_with("    (\""));
        let whole = entries.filter(|entry| entry.contains("whole!"));
        let mut names = Vec::from_iter(whole.filter_map(|entry| entry.split(['"', ' ']).nth(5)));
        names.sort_unstable();
        let launcher = crate::sources::carried("lessons/launcher/src/main.rs").unwrap();
        assert!(String::from_utf8_lossy(launcher).contains(&format!("= {names:?};")), "{names:?}");
    }
}
