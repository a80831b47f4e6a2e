//! Lessons against programs. Each kind of check has a file; `report` and `update` use the results.

mod check;
mod elision;
mod excerpts;
mod experiments;
mod figures;
pub mod inputs;
mod links;
mod moved;
mod outputs;
mod pictures;
mod quizzes;
pub mod report;
pub mod rules;
mod surroundings;
pub mod update;

use lesson_io::{Args, Error, Work};

pub use self::check::Check;
use self::check::Kind;
use crate::course::{Course, Page, PageKind};
use crate::examples::{self, Catalogue};
use crate::markdown::Document;
use crate::published::PUBLISHED;

/// Checks the documents. With none, it checks every lesson and that they leave nothing out.
/// Their experiments are only made `with_changes`, since each needs a build.
pub fn check<'a>(
    course: &'a Course,
    chosen: &[&'a Document],
    with_changes: bool,
) -> Result<Vec<Check<'a>>, Error> {
    let lessons: Vec<&Document> = course.documents().collect();
    let documents = if chosen.is_empty() { &lessons } else { chosen };
    let catalogue = examples::catalogue(course)?;
    let runner = outputs::Runner::new(course, documents, &catalogue)?;

    let blocks: Vec<_> = documents
        .iter()
        .flat_map(|&document| document.blocks.iter().map(move |block| (document, block)))
        .collect();
    let work = Work::new("Verificando", blocks.len() as u64, &Args::default())?;
    let mut outputs = work
        .map(&blocks, |&(document, block)| {
            let mut drawings = pictures::Drawings::new();
            runner.check(document, block, &mut drawings).map(|check| (check, drawings))
        })
        .into_iter();

    let laboratory = with_changes.then(experiments::Laboratory::new).transpose()?;
    let (mut checks, mut anchors) = (Vec::new(), links::Anchors::new());
    for &document in documents {
        let first = checks.len();
        let page = course.pages.iter().find(|it| std::ptr::eq(&it.document, document));
        let is_ours = page.is_some();
        checks.extend(structure(document, page));
        if !is_ours {
            checks.extend(unchecked(document));
        }
        let mut drawings = pictures::Drawings::new();
        for output in outputs.by_ref().take(document.blocks.len()) {
            let (check, drawn) = output?;
            checks.push(check);
            drawings.extend(drawn);
        }
        checks.extend(pictures::check(document, &drawings, is_ours));
        checks.extend(
            document.excerpts.iter().map(|code| excerpts::check(course, document, code, is_ours)),
        );
        checks.extend(
            document
                .links
                .iter()
                .filter_map(|link| links::check(course, document, link, &mut anchors)),
        );
        checks.extend(quizzes::check(document, page));
        checks.extend(figures::check(course, document, page));
        for experiment in &document.experiments {
            checks.extend(experiments::check(course, laboratory.as_ref(), document, experiment)?);
        }
        checks[first..].sort_by_key(|check| check.line);
    }
    if let ([], Some(last)) = (chosen, lessons.last()) {
        checks.extend(coverage(course, last, &catalogue));
    }
    if checks.is_empty() {
        return Err(Error::new("no hay ninguna lección que verificar"));
    }
    Ok(checks)
}

fn structure<'a>(document: &'a Document, page: Option<&Page>) -> Vec<Check<'a>> {
    let mut faults = document.faults.clone();
    let needs_output =
        page.map_or(document.experiments.is_empty(), |page| page.kind != PageKind::Optional);
    if document.blocks.is_empty() && needs_output {
        faults.push((1, "no hay ningún bloque «```console» con «$ cargo run --example NOMBRE»"));
    }
    // An instructor's own notes may show code that is not ours.
    if page.is_some() {
        let cause = "al código le falta su origen: «<!-- extracto: FICHERO#MARCA -->»";
        faults.extend(document.loose_code.iter().map(|&line| (line, cause)));
    }
    let failure =
        |(line, cause)| Check::new(document, line, Kind::Structure, "bloques").fail(cause);
    faults.into_iter().map(failure).collect()
}

/// What an instructor might take for checked in her own notes.
fn unchecked(document: &Document) -> impl Iterator<Item = Check<'_>> {
    let code = document.unchecked.iter().map(|(line, text)| {
        Check::new(document, *line, Kind::Output, text)
            .skip_because("solo se comprueban los extractos y la salida de «cargo run --example»")
    });
    let links = document.links.iter().filter(|link| link.target.contains("://")).map(|link| {
        Check::new(document, link.line, Kind::Link, &link.target).skip_because("no se usa la red")
    });
    code.chain(links)
}

/// Every example, and every published command, must stand in some lesson.
fn coverage<'a>(course: &Course, last: &'a Document, catalogue: &Catalogue) -> Vec<Check<'a>> {
    let mut checks = Vec::new();
    let shown = course.examples();
    for name in catalogue.keys().filter(|name| !shown.contains(&name.as_str())) {
        let check = Check::new(last, last.text.lines().count(), Kind::Structure, name);
        checks.push(check.fail(format!("ninguna lección muestra el ejemplo «{name}»")));
    }
    for (pinned, block) in PUBLISHED.invocations() {
        let mut shown = course.documents().flat_map(Document::invocations);
        if !shown.any(|(invocation, _)| invocation == pinned) {
            let check = Check::new(&PUBLISHED, block.line, Kind::Structure, &block.command);
            checks.push(check.fail("ninguna lección muestra esta salida publicada"));
        }
    }
    checks
}
