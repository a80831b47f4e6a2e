//! The outputs of the lesson that this course grew from. Nothing rewrites them.

use std::path::Path;
use std::sync::LazyLock;

use crate::invocation::Invocation;
use crate::markdown::Document;

pub static PUBLISHED: LazyLock<Document> = LazyLock::new(|| {
    let (name, text) = ("lessons/published.md", include_str!("../published.md"));
    Document::parse(Path::new(name), name, text.replace("\r\n", "\n"))
});

/// What the command must print, if its output is a published one.
pub fn output(invocation: &Invocation) -> Option<&'static str> {
    let is_same = |pinned: &Invocation| {
        pinned.example == invocation.example && pinned.args == invocation.args
    };
    PUBLISHED
        .invocations()
        .find(|(pinned, _)| is_same(pinned))
        .map(|(_, block)| &*block.output.text)
}
