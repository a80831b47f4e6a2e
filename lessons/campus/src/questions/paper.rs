//! Exams and their key, as pages to print.

use lesson_io::letter;
use lesson_questions::{Figure, Question, table_of_roles};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::markup::preformatted;
use crate::exams::Scoring;

/// A whole document, in which each of these sheets starts a page, and each exam a sheet of paper.
pub fn printable(title: &str, sheets: &str) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="es" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=700";
                title { (title) }
                style { (PreEscaped(include_str!("paper.css").replace("\r\n", "\n"))) }
            }
            body {
                (PreEscaped(sheets))
                script { (PreEscaped(include_str!("paper.js").replace("\r\n", "\n"))) }
            }
        }
    };
    page.into_string()
}

/// What a student gets. It tells nothing of the answers, nor of the seed that would give them.
pub fn exam_sheet(version: usize, code: &str, scoring: Scoring, questions: &[Question]) -> String {
    let figures = questions.iter().filter_map(|it| it.figure.as_ref());
    let roles = figures.filter(|it| is_table_of_roles(it)).max_by_key(|it| it.text.len());
    let sheet = html! {
        section.exam data-name={ "Modelo " (version) " · Código " (code) } {
            header {
                h1 { "Examen, modelo " (version) }
                (stamp(code))
                p.blank { "Nombre y apellidos:" }
                p.blank { "Identificador o correo:" }
                p {
                    "Solo cuenta lo que escribas en estas casillas: la letra de la única opción "
                    "correcta o, si la pregunta no tiene opciones, un número."
                }
                (answer_box(questions))
                p.rule { (scoring.rule()) }
                @if let Some(roles) = roles { h2 { "Tabla de roles" } (preformatted(&roles.text)) }
            }
            ol { @for question in questions { (asked(question)) } }
        }
    };
    sheet.into_string()
}

fn answer_box(questions: &[Question]) -> Markup {
    html! {
        div.answers {
            @for (number, question) in (1..).zip(questions) {
                div.typed[question.is_typed] { "P" (number) @if question.is_typed { " (número)" } }
            }
        }
    }
}

/// The right letter, or the number to write.
fn right_answer(question: &Question) -> String {
    match question.is_typed {
        true => question.options[question.right].text.clone(),
        false => letter(question.right).into(),
    }
}

/// The same on an exam's sheets and on its key, and on no other exam's.
fn stamp(code: &str) -> Markup {
    html! { p { "Código del examen: " b { (code) } } }
}

/// With its percentages or without them.
fn is_table_of_roles(figure: &Figure) -> bool {
    [true, false].map(table_of_roles).contains(&figure.text)
}

fn asked(question: &Question) -> Markup {
    html! {
        li {
            p { (question.text) }
            @match &question.figure {
                Some(Figure { svg: Some(svg), .. }) => { (PreEscaped(svg)) }
                Some(figure) if is_table_of_roles(figure) => {
                    p { i { "Usa la tabla de roles de la primera página." } }
                }
                Some(figure) => { (preformatted(&figure.text)) }
                None => {}
            }
            @if question.is_typed {
                p.unaided { i { "Escribe el número en su casilla de la primera página." } }
            } @else {
                ol.options { @for option in &question.options { li { (option.text) } } }
            }
        }
    }
}

/// The instructor's sheets: every version's right answers, and then its worked solutions.
#[derive(Default)]
pub struct Key {
    answers: Vec<Vec<String>>,
    solutions: Vec<Markup>,
}

impl Key {
    /// Adds the next version.
    pub fn add(&mut self, code: &str, questions: &[Question]) {
        self.answers.push(questions.iter().map(right_answer).collect());
        self.solutions.push(html! {
            section {
                h2 { "Soluciones del modelo " (self.answers.len()) }
                (stamp(code))
                ol { @for question in questions { (solved(question)) } }
            }
        });
    }

    /// `command` is how to make the same exams again.
    pub fn sheets(&self, code: &str, command: &str) -> String {
        let questions = self.answers.first().map_or(0, Vec::len);
        let sheets = html! {
            section {
                h1 { "Clave" }
                (stamp(code))
                p { "Para repetir estos exámenes: " code { (command) } }
                table {
                    thead { tr { th { "Modelo" } @for number in 1..=questions { th { (number) } } } }
                    @for (version, answers) in (1..).zip(&self.answers) {
                        tr { th { (version) } @for answer in answers { td { (answer) } } }
                    }
                }
            }
            @for solutions in &self.solutions { (solutions) }
        };
        sheets.into_string()
    }
}

/// With what its wrong answers mean.
fn solved(question: &Question) -> Markup {
    let Question { title, lesson, right, options, is_typed, .. } = question;
    let start = |place: usize| match is_typed {
        true if place == *right => String::new(),
        true => format!("{}: ", options[place].text),
        false => format!("{}) ", letter(place)),
    };
    html! {
        li {
            p { (title) " (lección " (lesson) "): " b { (start(*right)) (options[*right].text) } }
            (preformatted(&question.solution))
            @for (place, option) in options.iter().enumerate().filter(|it| it.0 != *right) {
                p.wrong { (start(place)) (option.feedback) }
            }
        }
    }
}
