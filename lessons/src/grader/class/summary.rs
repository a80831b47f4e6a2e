//! A class at a glance: each verdict, and the misconceptions that students share.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use textwrap::core::display_width;

use super::Row;
use crate::grader::tasks::Misconception;

pub fn summary(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| display_width(&row.submission.student)).max().unwrap_or(0);
    let (mut text, mut verdicts) = (String::new(), BTreeMap::new());
    for Row { submission, grade, .. } in rows {
        *verdicts.entry(grade.verdict).or_insert(0) += 1;
        let (student, verdict) = (&submission.student, grade.verdict.id());
        let note = grade.diagnosis.map_or("", |it| it.id);
        let line = format!(
            "{student:<width$}  {verdict:<15} {:>2} de {}  {note}",
            grade.passed, grade.cases
        );
        text += &format!("{}\n", line.trim_end());
    }
    let counts: Vec<String> =
        verdicts.iter().map(|(it, count)| format!("{}: {count}", it.id())).collect();
    text += &format!("\nEntregas: {} ({}).\n", rows.len(), counts.join(", "));

    let shared = misconceptions(rows);
    if !shared.is_empty() {
        text += "\nErrores de concepto, del más repetido al menos:\n";
    }
    for (Misconception { id, lesson, .. }, students) in shared {
        text += &format!("{:>4}  {id} (lección {lesson})\n", students.len());
    }
    text
}

pub fn json(rows: &[Row]) -> Value {
    let row = |Row { submission, language, grade }: &Row| {
        let mut object = grade.json();
        object["estudiante"] = json!(submission.student);
        object["entrega"] = json!(submission.label);
        object["lenguaje"] = json!(language.map(|language| language.name()));
        object
    };
    let shared = misconceptions(rows).into_iter().map(|(it, students)| {
        json!({ "diagnostico": it.id, "leccion": it.lesson, "estudiantes": students })
    });
    json!({
        "entregas": rows.iter().map(row).collect::<Vec<_>>(),
        "diagnosticos": shared.collect::<Vec<_>>(),
    })
}

/// Each misconception found, with who has it, the commonest first.
fn misconceptions<'a>(rows: &'a [Row]) -> Vec<(&'static Misconception, Vec<&'a str>)> {
    let mut found = BTreeMap::new();
    for row in rows {
        if let Some(it) = row.grade.diagnosis {
            found.entry(it.id).or_insert((it, Vec::new())).1.push(row.submission.student.as_str());
        }
    }
    let mut found: Vec<_> = found.into_values().collect();
    found.sort_by_key(|(_, students)| std::cmp::Reverse(students.len()));
    found
}
