//! What an instructor keeps: the CSV, and a file of feedback for each student.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use lesson_io::Error;

use super::Row;
use crate::files;

const HEADER: [&str; 9] = [
    "Estudiante",
    "Entrega",
    "Lenguaje",
    "Veredicto",
    "Casos superados",
    "Casos",
    "Diagnóstico",
    "Lección",
    "Comentario",
];

pub struct Outputs {
    pub csv: PathBuf,
    /// The folder of feedback, beside the CSV.
    pub feedback: PathBuf,
}

impl Outputs {
    /// It fails now, and not after the whole class has been graded, if the CSV has no place.
    pub fn new(csv: &Path) -> Result<Outputs, Error> {
        files::check_writable(csv)?;
        let mut name = csv.file_stem().unwrap_or_default().to_os_string();
        name.push("-comentarios");
        Ok(Outputs { csv: csv.into(), feedback: csv.with_file_name(name) })
    }

    pub fn write(&self, rows: &[Row]) -> Result<(), Error> {
        let table =
            table(rows).map_err(|error| Error::file("escribir", &self.csv, &error.into()))?;
        files::write(&self.csv, &table)?;

        std::fs::create_dir_all(&self.feedback)
            .map_err(|error| Error::file("escribir", &self.feedback, &error))?;
        let mut taken = HashSet::new();
        for Row { submission, grade, .. } in rows {
            let is_unsafe = |c: char| !c.is_alphanumeric() && !" -_".contains(c);
            let mut name: String =
                submission.label.replace(is_unsafe, "_").chars().take(60).collect();
            while !taken.insert(name.to_lowercase()) {
                name.push('_');
            }
            let text = format!("{}\n\n{}", submission.student, grade.text());
            files::write(&self.feedback.join(name + ".txt"), text.as_bytes())?;
        }
        Ok(())
    }
}

/// A Spanish Excel needs the mark to read UTF-8, and parts columns at semicolons.
fn table(rows: &[Row]) -> csv::Result<Vec<u8>> {
    let mut bytes = "\u{feff}".as_bytes().to_vec();
    let mut builder = csv::WriterBuilder::new();
    let mut writer =
        builder.delimiter(b';').terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    writer.write_record(HEADER)?;
    for Row { submission, language, grade } in rows {
        writer.write_record([
            as_text(&submission.student),
            as_text(&submission.label),
            language.map_or("", |language| language.name()).into(),
            grade.verdict.id().into(),
            grade.passed.to_string(),
            grade.cases.to_string(),
            grade.diagnosis.map_or("", |it| it.id).into(),
            grade.diagnosis.map_or(String::new(), |it| it.lesson.to_string()),
            as_text(grade.diagnosis.map_or(&grade.message, |it| it.explanation)),
        ])?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}

/// A spreadsheet takes a cell that opens with one of these signs for a formula.
fn as_text(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}
