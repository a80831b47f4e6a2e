//! `ejecutar`: an example, with our terminal and its own exit status.

use std::ffi::OsString;
use std::path::Path;
use std::process;

use lesson_io::Error;

use crate::course::Course;
use crate::examples;

pub fn run(mut words: Vec<OsString>) -> Result<i32, Error> {
    // Everything after the example's name is the example's, `--ayuda` too.
    let name_at = words.iter().position(|word| !word.as_encoded_bytes().starts_with(b"-"));
    let mut passed = words.split_off(name_at.map_or(words.len(), |at| at + 1));
    if passed.first().is_some_and(|word| word == "--") {
        passed.remove(0);
    }
    let args =
        crate::terminal::command("ejecutar", "Ejecuta un ejemplo con los argumentos que le sigan.")
            .flag("--release", "lo compila optimizado, para los trabajos largos")
            .operands("EJEMPLO [ARGUMENTOS]", 1)
            .parse_from(words)?;
    let course = Course::open()?;
    let names = Vec::from_iter(examples::catalogue(&course)?.into_keys());
    let name = examples::chosen(&args, &names)?;
    let programs = examples::build(&course, &[&name], args.flag("--release"))?;
    let program = programs.get(&name).ok_or_else(|| examples::unknown(&name, &names))?;

    // The lessons name their data from the root, wherever the student happens to be.
    let locate = |word: OsString| match course.root.join(&word) {
        carried
            if !Path::new(&word).exists()
                && Path::new(&word).starts_with("lessons/data")
                && carried.is_file() =>
        {
            carried.into()
        }
        _ => word,
    };
    let status = process::Command::new(program).args(passed.into_iter().map(locate)).status();
    Ok(status.map_err(|error| Error::file("ejecutar", program, &error))?.code().unwrap_or(2))
}
