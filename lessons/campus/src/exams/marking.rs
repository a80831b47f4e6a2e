//! Each student's mark and feedback.

use lesson_grader::{Grade, Verdict};
use lesson_io::letter;

use super::answers::{Answers, Paper};
use super::cell::Answer;
use super::key::{Item, Scoring};
use crate::row::{Row, with_a_comma};

const WIDTH: usize = 80;

impl Answers<'_> {
    /// In the roster's order. Whoever was absent has no mark.
    pub fn rows(&self, task: &str, scoring: Scoring) -> Vec<Row<'_>> {
        let students = self.roster.submissions.iter().zip(&self.papers);
        let rows = students.map(|(submission, paper)| match paper {
            Some(paper) => {
                Row::new(submission, &paper.work(), task, None, self.grade(paper, scoring))
            }
            None => {
                let (tally, seed) = (("Aciertos", 0, self.key.questions()), self.key.seed);
                let message = "No consta que hicieras este examen.".into();
                let grade = Grade::given(Verdict::NotGraded, 0.0, tally, seed, message);
                Row::new(submission, "", task, None, grade)
            }
        });
        rows.collect()
    }

    /// The names of those who have no model and no answers.
    pub fn absent(&self) -> Vec<&str> {
        let students = self.roster.submissions.iter().zip(&self.papers);
        students.filter(|it| it.1.is_none()).map(|it| it.0.label.as_str()).collect()
    }

    fn grade(&self, paper: &Paper, scoring: Scoring) -> Grade {
        let items = &self.key.versions[paper.version];
        let (mut right, mut wrong, mut lost, mut details) = (0, 0, 0.0, String::new());
        for ((number, item), answer) in (1..).zip(items).zip(&paper.answers) {
            if answer.is_right(item) {
                right += 1;
            } else if *answer != Answer::Blank {
                wrong += 1;
                lost += scoring.penalty(item).map_or(0.0, |parts| 1.0 / parts as f64);
            }
            details += &format!("\n{number}. {}", feedback(item, answer, scoring));
        }
        let count = items.len();
        let hundredths = (1000.0 * (right as f64 - lost) / count as f64 + 1e-6).round();
        let mark = if hundredths > 0.0 { hundredths / 100.0 } else { 0.0 };
        let message = format!(
            "Modelo {}. Aciertos: {right}; fallos: {wrong}; en blanco: {}.",
            paper.version + 1,
            count - right - wrong
        );
        let verdict = if right == count { Verdict::Right } else { Verdict::Wrong };
        let mut grade =
            Grade::given(verdict, mark, ("Aciertos", right, count), self.key.seed, message);
        let change = if scoring == self.key.scoring {
            ""
        } else {
            "Tu docente ha cambiado la regla que venía en el examen por esta. "
        };
        let rule = textwrap::fill(&format!("{change}{}", scoring.rule()), WIDTH);
        grade.details = format!("{rule}\n{details}");
        grade
    }
}

impl Paper {
    /// Her own mark lapses when this changes. Ledgers keep its hash.
    fn work(&self) -> String {
        let answers = self.answers.iter().map(|answer| match answer {
            Answer::Blank => "-".into(),
            Answer::Known(place) => place.to_string(),
            Answer::Other(_) => "?".into(),
        });
        format!("{}: {}", self.version, Vec::<String>::from_iter(answers).join(" "))
    }
}

fn feedback(item: &Item, answer: &Answer, scoring: Scoring) -> String {
    let Item { title, lesson, options, right, solution, .. } = item;
    let named = |place: usize| match item.is_typed {
        true => format!("«{}»", options[place].text),
        false => format!("la {}, «{}»", letter(place), options[place].text),
    };
    if answer.is_right(item) {
        return format!("{title}: bien. Es {}.\n", named(*right));
    }
    let cost = match scoring.penalty(item) {
        None => String::new(),
        Some(1) => ", y resta 1".into(),
        Some(parts) => format!(", y resta 1/{parts}"),
    };
    let said = match answer {
        Answer::Blank => "en blanco.".into(),
        Answer::Known(place) => {
            format!("mal{cost}. Has contestado {}. {}", named(*place), options[*place].feedback)
        }
        Answer::Other(None) => format!("mal{cost}."),
        Answer::Other(Some(typed)) => {
            format!("mal{cost}. Has contestado «{}».", with_a_comma(Some(*typed)))
        }
    };
    let text =
        format!("{title}: {said}\nLa respuesta es {}. Repasa la lección {lesson}.", named(*right));
    let wrapped = textwrap::fill(&text, textwrap::Options::new(WIDTH).subsequent_indent("   "));
    format!("{wrapped}\n{}\n", textwrap::indent(solution.trim_end(), "     "))
}
