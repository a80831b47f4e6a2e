//! The quiz: the questions under a lesson's `## Test` heading.

use lesson_io::letter;
use pulldown_cmark::{Event, Parser, Tag};

use super::document::directive;
use super::outline::{Part, part, parts};

#[derive(Default)]
pub struct Question {
    pub line: usize,
    /// The heading and whatever follows it, as Markdown.
    pub text: String,
    pub options: Vec<String>,
    /// One for each option. That of the right one starts with [`RIGHT`].
    pub explanations: Vec<String>,
    /// What `answers::compute` needs to find the right option by itself.
    pub query: Option<String>,
}

const RIGHT: &str = "**Correcta.**";

impl Question {
    /// The index of the right option, or what is wrong with the question.
    pub fn right(&self) -> Result<usize, &'static str> {
        if self.options.len() < 2 || self.options.len() != self.explanations.len() {
            return Err(
                "una pregunta necesita dos o más opciones, «- a) …», y una explicación para cada una",
            );
        }
        let mut right =
            (0..self.options.len()).filter(|&at| self.explanations[at].starts_with(RIGHT));
        match (right.next(), right.next()) {
            (Some(right), None) => Ok(right),
            _ => Err("una explicación, y solo una, debe empezar por «**Correcta.**»"),
        }
    }
}

pub fn questions(text: &str) -> Vec<Question> {
    let Some(quiz) = part(text, "Test") else { return Vec::new() };
    let start = quiz.range.end - quiz.body.len();
    let line = |part: &Part| text[..start + part.range.start].matches('\n').count() + 1;
    parts(quiz.body, 3).iter().map(|part| question(line(part), part)).collect()
}

fn question(line: usize, Part { title, body, .. }: &Part) -> Question {
    let query = body.lines().find_map(|line| directive(line, "calcula")).map(String::from);
    let mut question = Question { line, query, ..Question::default() };
    let (mut is_folded, mut text_end) = (false, body.len());
    for (event, range) in Parser::new(body).into_offset_iter() {
        let source = &body[range.clone()];
        let items = if is_folded { &mut question.explanations } else { &mut question.options };
        match (event, source.strip_prefix(&format!("- {}) ", letter(items.len())))) {
            (Event::Start(Tag::Item), Some(item)) => {
                items.push(Vec::from_iter(item.trim_end().lines().map(str::trim)).join(" "));
            }
            (Event::Start(Tag::HtmlBlock), _) if source.starts_with("<details") => is_folded = true,
            _ => continue,
        }
        text_end = text_end.min(range.start);
    }
    let shown = body[..text_end].lines().filter(|line| directive(line, "calcula").is_none());
    question.text = [*title].into_iter().chain(shown).flat_map(|line| [line, "\n"]).collect();
    question
}
