//! `test`: a lesson's quiz, with the explanation of whatever was answered.

use std::ffi::OsString;

use lesson_io::{Console, Error, letter, print, println};

use crate::course::Course;
use crate::markdown::quiz::{Question, questions};
use crate::markdown::{render, terminal_width};
use crate::terminal::choose;

pub fn run(words: Vec<OsString>) -> Result<i32, Error> {
    let about = "Hace las preguntas de una lección. Termina con el estado 0 si las aciertas todas.";
    let args = crate::terminal::command("test", about).operands("LECCIÓN", 1).parse_from(words)?;
    let (title, questions) = {
        let course = Course::open()?;
        let lesson = course.page(args.operands().first())?;
        (lesson.title().to_string(), questions(&lesson.document.text))
    };
    if questions.is_empty() {
        return Err(Error::new(format!("la lección «{title}» no tiene preguntas")));
    }

    show(&format!("# {title}"));
    let (mut console, mut score) = (Console::stdin(), 0);
    for question in &questions {
        let right = question.right().map_err(|cause| Error::at(question.line, cause))?;
        let Some(chosen) = ask(&mut console, question)? else { break };
        show(&question.explanations[chosen]);
        if chosen == right {
            score += 1;
        } else {
            let reason = question.explanations[right].replacen("**Correcta.**", "", 1);
            show(&format!("La respuesta correcta es la {}).{reason}", letter(right)));
        }
    }
    println!("\nAciertos: {score} de {}.", questions.len());
    Ok((score < questions.len()).into())
}

/// The option chosen, or `None` if the student leaves.
fn ask(console: &mut Console, question: &Question) -> Result<Option<usize>, Error> {
    println!();
    show(&format!("### {}", question.text));
    for (index, option) in question.options.iter().enumerate() {
        let text = render(&format!("{}) {option}", letter(index)), terminal_width() - 2, false);
        print!("{}", textwrap::indent(&text, "  "));
    }
    choose(console, question.options.len())
}

fn show(markdown: &str) {
    print!("{}", render(markdown, terminal_width(), false));
}
