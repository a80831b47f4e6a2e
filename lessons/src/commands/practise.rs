//! `practicar`: the next unsolved exercise, checked on each save.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use lesson_io::{Error, Style, paint, print, println, screen};

use super::{hint, project};
use crate::keyboard::Keyboard;
use crate::practice::{Checker, EXERCISES, Exercise, Folder, Outcome};
use crate::projects::Package;
use crate::terminal::invoked_as;
use crate::window;

const ABOUT: &str = "\
Comprueba tu siguiente ejercicio cada vez que lo guardas. Para empezar por otro, escribe su
nombre o el número de su lección. Con armada, buscaminas o rival, comprueba ese proyecto.";
const KEYS: &str = "Escribe «pista», «más», «lista», «saltar» o «salir», y pulsa Intro.";

pub fn run(words: Vec<OsString>) -> Result<i32, Error> {
    let args = crate::terminal::command("practicar", ABOUT)
        .flag("--una-vez", "lo comprueba y termina; con el estado 0 si está resuelto")
        .flag("--lista", "muestra qué ejercicios has resuelto y termina")
        .operands("[CARPETA] [EJERCICIO o PROYECTO]", 2)
        .parse_from(words)?;
    if let Some(package) = Package::chosen(args.operands())? {
        return project::practise(&package, &args);
    }
    let (folder, chosen) = Folder::chosen(args.operands())?;
    let mut session = Session {
        checker: Checker::new(&folder)?,
        current: chosen,
        shown: None,
        solved: None,
        is_watching: false,
    };
    if args.flag("--lista") {
        return session.show_list().map(|()| 0);
    }
    if !args.flag("--una-vez") {
        return session.watch().map(|()| 0);
    }
    let solved = match chosen {
        Some(exercise) if session.checker.check(exercise)? == Outcome::Solved => {
            print!("{}", session.congratulations(exercise)?);
            true
        }
        _ => session.show_next()?.is_none(),
    };
    Ok((!solved).into())
}

struct Session<'a> {
    checker: Checker<'a>,
    current: Option<&'static Exercise>,
    /// The exercise on the screen, with the text that was checked.
    shown: Option<(&'static str, Option<String>)>,
    /// The one that was last solved in this session.
    solved: Option<&'static Exercise>,
    /// Whether each check takes the place of the one before, and the student can type.
    is_watching: bool,
}

impl Session<'_> {
    fn watch(&mut self) -> Result<(), Error> {
        self.is_watching = true;
        let (keyboard, folder) = (Keyboard::listen(), self.checker.folder);
        while let Some(exercise) = self.show_next()? {
            let is_saved = || self.shown != Some((exercise.name, folder.read(exercise).ok()));
            let Some(line) = keyboard.line_unless(is_saved) else { continue };
            match line.as_str() {
                "salir" | "q" => break,
                "pista" | "p" => hint::show_next(self.checker.folder, exercise)?,
                "mas" | "m" => {
                    if let Outcome::Unsolved(report) = self.checker.check(exercise)? {
                        println!("\n{report}\nPulsa Intro para volver.");
                    }
                }
                "solucion" => match self.solved {
                    Some(solved) => hint::show_solution(solved),
                    None => println!("La verás al resolverlo, o tras la última pista."),
                },
                "lista" | "l" => self.show_list()?,
                "saltar" | "s" => {
                    self.current =
                        EXERCISES.iter().skip_while(|it| it.name != exercise.name).nth(1);
                }
                "" => self.shown = None,
                _ => println!("{KEYS}"),
            }
        }
        Ok(())
    }

    /// Moves on if the exercise is solved, and shows how the next stands if that is news.
    fn show_next(&mut self) -> Result<Option<&'static Exercise>, Error> {
        let before =
            self.current.filter(|it| self.shown.as_ref().is_some_and(|on| on.0 == it.name));
        self.current = self.checker.next(self.current)?;
        let mut head = String::new();
        if let Some(solved) = before
            && self.checker.is_solved(solved)?
        {
            self.solved = before;
            head = self.congratulations(solved)?;
        }
        let Some(exercise) = self.current else {
            if self.is_watching {
                screen::wipe();
            }
            println!(
                "{head}{}\n¡Has resuelto todos los ejercicios de las lecciones!",
                self.progress(false)?
            );
            return Ok(None);
        };
        let now = Some((exercise.name, self.checker.folder.read(exercise).ok()));
        if now == self.shown {
            return Ok(Some(exercise));
        }
        let Outcome::Unsolved(report) = self.checker.check(exercise)? else {
            // It was saved again a moment ago.
            return self.show_next();
        };

        let progress = self.progress(exercise.is_a_step())?;
        let folder = self.checker.folder;
        head += &format!("{progress}\n\n{}\n", paint(Style::Bold, &exercise.title));
        head += &format!("Lección:  {} leer {}\n", invoked_as(), exercise.page());
        head += &format!("Edita:    {}\n\n", folder.file(exercise).display());
        let help = match self.is_watching && io::stdin().is_terminal() {
            true => format!("Lo comprobaré cuando lo guardes.\n{KEYS}"),
            false => format!("Ayuda: {} {}", folder.command("pista"), exercise.name),
        };
        let foot = format!("\n{}{help}\n", folder.notice_of_tests(exercise)?);
        if !(self.is_watching && screen::wipe()) {
            println!("{}", paint(Style::Dim, &"─".repeat(60)));
        }
        print!("{}", window::fitted(&head, &report, &foot, self.is_watching));
        self.shown = now;
        Ok(Some(exercise))
    }

    fn show_list(&mut self) -> Result<(), Error> {
        for exercise in EXERCISES.iter() {
            let state = if self.checker.is_solved(exercise)? { "resuelto" } else { "pendiente" };
            println!("{state:<10} {:<22} {}", exercise.name, exercise.title);
        }
        println!("{}\n{}", self.progress(true)?, self.progress(false)?);
        project::show_all(self.checker.folder)
    }

    /// In the ramp's exercises, or in the lessons'.
    fn progress(&mut self, in_steps: bool) -> Result<String, Error> {
        let mut bar = String::new();
        for exercise in EXERCISES.iter().filter(|exercise| exercise.is_a_step() == in_steps) {
            bar.push(if self.checker.is_solved(exercise)? { '#' } else { '.' });
        }
        let title = if in_steps { "Pasos de Rust" } else { "Progreso" };
        Ok(format!("{title}: [{bar}] {} de {}", bar.matches('#').count(), bar.len()))
    }

    fn congratulations(&self, exercise: &Exercise) -> Result<String, Error> {
        let (name, folder) = (exercise.name, self.checker.folder);
        let offer = match self.is_watching && self.current.is_some() {
            true => "Escribe «solución» para ver cómo lo resuelve el curso.".into(),
            false => format!("Solución del curso: {} {name} --solucion", folder.command("pista")),
        };
        let (cheer, notice) =
            (paint(Style::Green, "¡Resuelto!"), folder.notice_of_tests(exercise)?);
        Ok(format!("{cheer} {name}: {}\n{offer}\n{notice}", exercise.title))
    }
}
