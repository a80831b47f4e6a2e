//! A program's grade, as text for its author and as JSON.

use serde_json::{Value, json};

use super::output;
use super::tasks::Misconception;
use crate::diff::{lines_in_common, visible};
use crate::quoting::{excerpt, one_line};
use crate::warden::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    Wrong,
    TooSlow,
    TooMuchOutput,
    Crashed,
    DoesNotBuild,
    /// In a class: the grader lacked something, and the student is not to blame.
    NotGraded,
}

pub struct Grade {
    pub verdict: Verdict,
    pub passed: usize,
    pub cases: usize,
    /// One or two sentences.
    pub message: String,
    /// What the compiler or the program complained of, ready to show.
    pub details: String,
    pub diagnosis: Option<&'static Misconception>,
    /// The failure to show.
    pub shown: Option<Attempt>,
}

/// One run of a program.
pub struct Attempt {
    pub input: String,
    pub expected: String,
    pub printed: String,
    pub stderr: String,
    pub ending: Ending,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Verdict::Right => "correcto",
            Verdict::Wrong => "incorrecto",
            Verdict::TooSlow => "tiempo",
            Verdict::TooMuchOutput => "salida-excesiva",
            Verdict::Crashed => "fallo",
            Verdict::DoesNotBuild => "no-compila",
            Verdict::NotGraded => "sin-corregir",
        }
    }
}

impl Attempt {
    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::SUCCESS if self.printed == self.expected => Verdict::Right,
            Ending::SUCCESS => Verdict::Wrong,
            Ending::Seconds(_) => Verdict::TooSlow,
            Ending::Output => Verdict::TooMuchOutput,
            _ => Verdict::Crashed,
        }
    }

    pub fn near_miss(&self) -> Option<String> {
        output::near_miss(&self.printed, &self.expected).filter(|_| self.ending == Ending::SUCCESS)
    }

    pub fn message(&self) -> String {
        match self.ending {
            Ending::SUCCESS if self.printed.is_empty() => "El programa no escribe nada.".into(),
            Ending::SUCCESS => self.near_miss().unwrap_or("La salida no es la esperada.".into()),
            ending => format!("El programa {}", ending.sentence()),
        }
    }

    /// The end of standard error, where a crash is explained.
    pub fn complaints(&self) -> String {
        let lines: Vec<&str> = self.stderr.lines().collect();
        let last = lines[lines.len().saturating_sub(12)..].join("\n");
        if self.verdict() == Verdict::Crashed {
            excerpt(last.trim_start_matches('\n'), 12)
        } else {
            String::new()
        }
    }

    /// The number of the first line that differs, and both versions of it.
    fn first_difference(&self) -> Option<(usize, [Option<&str>; 2])> {
        let same = lines_in_common(&self.expected, &self.printed);
        let lines =
            [&self.expected, &self.printed].map(|text| text.split_inclusive('\n').nth(same));
        (self.verdict() == Verdict::Wrong).then_some((same + 1, lines))
    }

    fn text(&self) -> String {
        let mut text = format!("\nCon esta entrada:\n{}", excerpt(&self.input, 60));
        text += &format!("la salida debe ser:\n{}", excerpt(&self.expected, 30));
        if let Some((number, lines)) = self.first_difference() {
            let [expected, printed] =
                lines.map(|line| line.map_or("(nada)".into(), |line| one_line(&visible(line))));
            text += &format!("\nLa primera diferencia está en la línea {number}:\n");
            text += &format!("    se esperaba:  {expected}\n    tu programa:  {printed}\n");
        }
        text
    }
}

impl Grade {
    pub fn text(&self) -> String {
        let Grade { verdict, passed, cases, message, details, .. } = self;
        let mut text = format!("Veredicto: {}\n", verdict.id());
        text += &format!("Casos superados: {passed} de {cases}\n");
        if *verdict != Verdict::Right {
            text += &format!("\n{message}\n{details}");
        }
        text.extend(self.shown.as_ref().map(Attempt::text));
        if let Some(Misconception { id, lesson, explanation, .. }) = self.diagnosis {
            let explanation = textwrap::fill(explanation, 80);
            text += &format!("\nDiagnóstico: {id}\n{explanation}\nRepasa la lección {lesson}.\n");
        }
        text
    }

    pub fn json(&self) -> Value {
        let shown = self.shown.as_ref();
        let difference = shown.and_then(Attempt::first_difference);
        json!({
            "veredicto": self.verdict.id(),
            "diagnostico": self.diagnosis.map(|it| it.id),
            "leccion": self.diagnosis.map(|it| it.lesson),
            "explicacion": self.diagnosis.map(|it| it.explanation),
            "mensaje": self.message,
            "detalles": self.details,
            "superados": self.passed,
            "casos": self.cases,
            "entrada": shown.map(|it| &it.input),
            "linea": difference.map(|(number, _)| number),
            "esperado": difference.and_then(|(_, lines)| lines[0]).map(str::trim_end),
            "obtenido": difference.and_then(|(_, lines)| lines[1]).map(|it| one_line(it.trim_end())),
        })
    }
}
