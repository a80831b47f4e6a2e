//! A drill with no memory: its seed and the answers so far give its next question.

use lesson_io::{Error, letter};
use lesson_questions::{Choice, Drill};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Series {
    lesson: u32,
    seed: u64,
    /// Whether each question so far was answered rightly.
    answers: Vec<bool>,
}

pub fn next(Series { lesson, seed, answers }: &Series) -> Result<Value, Error> {
    let mut drill = Drill::new(&[*lesson], *seed, Default::default())
        .ok_or(Error::new("esta lección no tiene preguntas"))?;
    for was_right in answers {
        drill.ask();
        if !was_right {
            drill.missed();
        }
    }
    let (question, is_review) = drill.ask();
    let option = |(place, Choice { text, feedback, .. }): (usize, &Choice)| json!({ "letter": letter(place), "text": text, "feedback": feedback });
    Ok(json!({
        "title": question.title,
        "isReview": is_review,
        "text": question.text,
        "figure": question.figure.map(|it| json!({ "text": it.text, "svg": it.svg })),
        "isTyped": question.is_typed,
        "options": Vec::from_iter(question.options.iter().enumerate().map(option)),
        "right": question.right,
        "solution": question.solution,
    }))
}
