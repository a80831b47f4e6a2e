//! `practicar` and `pista`, for a project.

use std::io::{self, IsTerminal};

use lesson_io::{Args, Error, Style, paint, print, println, screen};

use crate::keyboard::Keyboard;
use crate::markdown::{render, terminal_width};
use crate::practice::Folder;
use crate::projects::{Files, Package, Section, Standing, Statement, check, stages_passed};
use crate::window;

const KEYS: &str = "Escribe «pista», «más», «lista» o «salir», y pulsa Intro.";

pub fn practise(package: &Package, args: &Args) -> Result<i32, Error> {
    if args.flag("--lista") {
        return show_stages(package).map(|()| 0);
    }
    let mut files = Ok(package.read()?);
    let Some(mut report) = show_check(package, &files, !args.flag("--una-vez"))? else {
        return Ok(0);
    };
    if args.flag("--una-vez") {
        return Ok(1);
    }
    let (keyboard, read) = (Keyboard::listen(), || package.read().map_err(|it| it.to_string()));
    loop {
        let line = keyboard.line_unless(|| read() != files);
        let now = read();
        match line.as_deref() {
            Some("salir" | "q") => return Ok(0),
            Some("pista" | "p") => show_hint(package, package.last_passed())?,
            Some("mas" | "m") => println!("\n{report}\nPulsa Intro para volver."),
            Some("lista" | "l") if now.is_ok() => show_stages(package)?,
            None | Some("") => {
                files = now;
                let Some(new) = show_check(package, &files, true)? else { return Ok(0) };
                report = new;
            }
            Some(_) => println!("{KEYS}"),
        }
    }
}

/// Shows the stage that is next and what fails in it, and returns that report if there is one.
fn show_check(
    package: &Package,
    files: &Result<Files, String>,
    is_watching: bool,
) -> Result<Option<String>, Error> {
    let (statement, before) = (Statement::of(package.project), package.last_passed());
    let standing = match files {
        Ok(files) => check(package, files)?,
        Err(error) => Standing::Unbuilt(format!("No se puede comprobar: {error}\n")),
    };
    if !(is_watching && screen::wipe()) {
        println!("{}", paint(Style::Dim, &"─".repeat(60)));
    }
    let (all, place) = (statement.sections.len(), package.path());
    let (at, state, report) = match standing {
        Standing::Finished => {
            println!("{}", bar(all, all));
            println!("{} {}", paint(Style::Green, "¡Proyecto terminado!"), statement.title);
            println!("Para jugar, escribe «cargo run» en la carpeta «{}».", place.display());
            return Ok(None);
        }
        Standing::Stuck(passed, report) => (passed, format!("{}\n\n", bar(passed, all)), report),
        Standing::Unbuilt(report) => (before.min(all - 1), String::new(), report),
    };
    println!("{}", render(&statement.sections[at].markdown(), terminal_width(), false));
    println!("{}", paint(Style::Dim, &"─".repeat(60)));
    let passed = statement.sections.iter().take(at).skip(before);
    let cheer =
        |section: &Section| format!("{} {}\n", paint(Style::Green, "¡Superada!"), section.title);
    let head = String::from_iter(passed.map(cheer)) + &state;
    let help = match is_watching && io::stdin().is_terminal() {
        true => format!("Lo comprobaré cuando guardes. El enunciado está más arriba.\n{KEYS}"),
        false => format!("Ayuda: {} {}", package.folder.command("pista"), package.project.name),
    };
    let foot = format!("\nEdita: {}\n{help}\n", place.join("src").display());
    // A stage's report ends with what matters most, so it is never cut short.
    print!("{}", window::fitted(&head, &report, &foot, is_watching && state.is_empty()));
    Ok(Some(report))
}

fn bar(passed: usize, all: usize) -> String {
    format!("Etapas: [{:.<all$}] {passed} de {all}", "#".repeat(passed))
}

fn progress(passed: Result<usize, usize>, all: usize) -> String {
    passed.map_or("Ahora mismo no compila.".into(), |passed| bar(passed, all))
}

fn show_stages(package: &Package) -> Result<(), Error> {
    let (passed, sections) = (stages_passed(package)?, Statement::of(package.project).sections);
    for (at, section) in sections.iter().enumerate() {
        let state = if at < passed.unwrap_or(0) { "superada" } else { "pendiente" };
        println!("{state:<10} {}", section.title);
    }
    println!("{}", progress(passed, sections.len()));
    Ok(())
}

pub fn add_all(folder: &Folder) -> Result<(), Error> {
    for package in Package::all_in(folder) {
        if package.fill()? {
            println!("Un proyecto, para hacer tu propio juego: «{}».", package.path().display());
        }
    }
    Ok(())
}

/// A line for each project that the folder has.
pub fn show_all(folder: &Folder) -> Result<(), Error> {
    for package in Package::all_in(folder).filter(|package| package.read().is_ok()) {
        let progress = progress(stages_passed(&package)?, package.project.stages.len());
        println!("{:<10} {:<22} {progress}", "proyecto", package.project.name);
    }
    Ok(())
}

pub fn hint(package: &Package, args: &Args) -> Result<i32, Error> {
    if args.flag("--solucion") {
        return Err(Error::new(
            "un proyecto no tiene solución que mostrar, porque el diseño es tuyo",
        )
        .advise("Sin «--solucion» verás las pistas de tu etapa."));
    }
    let (Ok(passed) | Err(passed)) = stages_passed(package)?;
    show_hint(package, passed).map(|()| 0)
}

fn show_hint(package: &Package, passed: usize) -> Result<(), Error> {
    let sections = Statement::of(package.project).sections;
    let Some(section) = sections.get(passed) else {
        println!("No te queda ninguna etapa por superar.");
        return Ok(());
    };
    let (topic, all) = (format!("{}.pistas", passed + 1), section.hints.len());
    let shown = package.recall(&topic).parse().unwrap_or(0).min(all - 1) + 1;
    let mut text = format!("### {}\n", section.title);
    for (number, hint) in (1..=shown).zip(&section.hints) {
        text += &format!("\n**Pista {number} de {all}.** {hint}\n");
    }
    if shown == all {
        text += &format!(
            "\nNo hay más. Si sigues sin verlo, relee la lección {}.\n",
            section.stage.lesson
        );
    }
    print!("{}", render(&text, terminal_width(), false));
    package.remember(&topic, &shown.to_string())
}
