//! The drill in the terminal.

use std::io::{self, IsTerminal};

use lesson_io::{Console, Error, letter, print, println};
use lesson_questions::{Drill, Question, typed_number};

use crate::markdown::terminal_width;
use crate::terminal::choose;

/// Asks until the student leaves, or has answered `most`.
pub fn run(mut drill: Drill, most: Option<u64>) -> Result<(), Error> {
    let (mut console, mut asked, mut score) = (Console::stdin(), 0, 0);
    println!("Responde con una letra o un número. Para terminar, escribe «salir».");
    while Some(asked) != most {
        let (question, is_review) = drill.ask();
        let note = if is_review { ", otra vez" } else { "" };
        println!("\n{}. {} (lección {}){note}\n", asked + 1, question.title, question.lesson);
        show(&question);
        let answer = if question.is_typed {
            typed(&mut console, &question)?
        } else {
            choose(&mut console, question.options.len())?.map(Some)
        };
        let Some(chosen) = answer else { break };
        let is_right = chosen == Some(question.right);
        asked += 1;
        if is_right {
            score += 1;
        } else {
            drill.missed();
            print!("No es esa. ");
        }
        let feedback = chosen.map_or("Repasa los pasos.", |it| &question.options[it].feedback);
        println!("{}", textwrap::fill(feedback, terminal_width() - 11));
        if !is_right {
            let right = if question.is_typed {
                question.options[question.right].text.clone()
            } else {
                format!("la {})", letter(question.right))
            };
            println!("\nLa respuesta es {right}:\n{}", indented(&question.solution));
            // The next question would push all that out of the window.
            let is_watched = io::stdin().is_terminal() && Some(asked) != most;
            if is_watched && console.ask("Pulsa Intro para seguir.")?.is_none_or(|it| it == "salir")
            {
                break;
            }
        }
    }
    println!("\nAciertos: {score} de {asked}.");
    Ok(())
}

/// The option that the student's number means, if any does. `None` if the student leaves.
fn typed(console: &mut Console, question: &Question) -> Result<Option<Option<usize>>, Error> {
    while let Some(answer) = console.ask("Tu respuesta (un número):")? {
        let is_number = typed_number(&answer).is_some()
            || answer.replace(',', ".").parse().is_ok_and(f64::is_finite);
        match question.option_typed(&answer) {
            None if answer.eq_ignore_ascii_case("salir") => break,
            None if !is_number => println!("Escribe solo un número, o «salir»."),
            chosen => return Ok(Some(chosen)),
        }
    }
    Ok(None)
}

fn show(question: &Question) {
    println!("{}\n", textwrap::fill(&question.text, terminal_width()));
    if let Some(figure) = &question.figure {
        println!("{}\n", textwrap::indent(figure.text.trim_end(), "    "));
    }
    for (place, option) in question.options.iter().enumerate().filter(|_| !question.is_typed) {
        println!("  {}) {}", letter(place), option.text);
    }
}

fn indented(text: &str) -> String {
    let options =
        textwrap::Options::new(terminal_width()).initial_indent("    ").subsequent_indent("    ");
    textwrap::fill(text.trim_end(), options)
}
