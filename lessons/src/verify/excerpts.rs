//! An excerpt against the marked part of its source, or against a whole file.

use super::Check;
use crate::course::Course;
use crate::files;
use crate::markdown::{Document, Excerpt};

pub fn check<'a>(course: &Course, document: &'a Document, excerpt: &'a Excerpt) -> Check<'a> {
    let check = Check::new(document, excerpt.code.line - 1, "extracto", &excerpt.source);
    let (file, mark) = excerpt.source.split_once('#').unwrap_or((&excerpt.source, ""));
    let places = [course.root.join(file), document.path.with_file_name(file)];
    let Some(path) = places.iter().find(|path| path.is_file()) else {
        let is_source = !course.is_checkout() && file.ends_with(".rs");
        return if is_source { check.skip() } else { check.fail(format!("no existe «{file}»")) };
    };
    let text = match files::read(path) {
        Ok(text) if mark.is_empty() => text.lines().flat_map(|line| [line, "\n"]).collect(),
        Ok(text) => match marked(&text, mark) {
            Some(part) => part,
            None => {
                let marks = format!("«// ANCHOR: {mark}» y «// ANCHOR_END: {mark}»");
                return check.fail(format!("en «{file}» faltan las marcas {marks}"));
            }
        },
        Err(error) => return check.fail(error),
    };
    check.compare(&excerpt.code, text, "el extracto no coincide con su origen")
}

/// The lines between the marks, moved to the margin. Rustdoc is left out: it is in English,
/// and the lesson around the excerpt does its job.
fn marked(source: &str, mark: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |word| lines.iter().position(|line| line.trim() == format!("// {word}: {mark}"));
    let part = lines.get(find("ANCHOR")? + 1..find("ANCHOR_END")?)?;
    let is_code =
        |line: &&&str| !["///", "// ANCHOR"].iter().any(|start| line.trim().starts_with(start));
    Some(textwrap::dedent(
        &part.iter().filter(is_code).flat_map(|line| [line, "\n"]).collect::<String>(),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_loses_its_margin_its_rustdoc_and_inner_marks() {
        let source =
            "a\n  // ANCHOR: x\n  /// Doc.\n  b\n\n  // ANCHOR: xy\n    c\n  // ANCHOR_END: x\nd\n";
        assert_eq!(marked(source, "x").as_deref(), Some("b\n\n  c\n"));
        assert_eq!(marked(source, "xy"), None);
    }
}
