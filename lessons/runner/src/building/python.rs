//! Python: a script, the modules that it imports, and the version that it was written for.

use lesson_io::Error;

use super::habit::{CONSOLE_COMMAND, Habit, WINDOWS_LOCALE};
use super::site::{OURS, Site};
use super::source::{Source, reach};
use super::unbuilt::{Unbuilt, missing_library};
use crate::step::Step;
use crate::toolchain;
use lesson_program::Language;
use lesson_program::syntax::{pattern, words};

const PYTHON_2: &str = "está escrito en Python 2, y el corrector solo ejecuta Python 3";

pub fn build(site: &mut Site, main: &Source, sources: &[Source]) -> Result<Step, Unbuilt> {
    let tool = toolchain::find(Language::Python)?;
    let files = reach(main, |user| imports(user, sources));
    for file in &files {
        let text = site.mend(file, &habits());
        let declared = pattern!(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
        site.save(file, &declared.replace(&text, "${1}utf-8"))?;
    }
    if files.iter().any(|it| it.code.contains("msvcrt")) {
        site.write(main.folder().join("msvcrt.py"), include_str!("../../shims/msvcrt.py"))?;
    }

    // `-I` keeps the student's modules out of the check.
    let check = tool.step().with(["-I", "-X", "utf8", "-m", "py_compile"]);
    site.compile(&check.with(files.iter().map(|it| &it.path)))
        .map_err(|failure| blame(failure, &files, tool.version))?;

    // Unbuffered, so that what it printed before a hang is seen.
    let mut python = tool.step().with(["-X", "utf8", "-u"]);
    let is_relative = pattern!(r"(?m)^\s*from\s+\.").is_match(&main.code);
    if is_relative || files.iter().any(|it| it.folder() != main.folder()) {
        let launcher = format!("{OURS}/launch.py");
        site.write(&launcher, include_str!("../../shims/launch.py"))?;
        python = python.with([&*launcher, if is_relative { "module" } else { "script" }]);
    }
    Ok(python.with([&main.path]))
}

/// The student's modules that a file names in its imports.
pub fn imports<'a>(user: &Source, sources: &'a [Source]) -> Vec<&'a Source> {
    let statements = pattern!(r"(?m)^[ \t]*(from\s+\S+\s+import\s*\([^)]*|(from|import)\s.*)");
    let module = |name: &str| {
        let is_it = |it: &&Source| {
            let path = it.original_path().with_extension("");
            it.language == Language::Python
                && it.path != user.path
                && (path.ends_with(name) || path.ends_with(format!("{name}/__init__")))
        };
        sources.iter().filter(is_it).min_by_key(|it| it.remoteness(user))
    };
    let mut modules = Vec::new();
    for statement in statements.find_iter(&user.code) {
        let mut names = words(statement.as_str()).skip(1);
        // In `from collections import deque`, no file of the student's is meant by `deque`.
        let first = names.next().unwrap_or_default();
        let is_package = |it: &Source| it.folder().iter().any(|part| part == first);
        let names_modules = statement.as_str().trim_start().starts_with("import")
            || statement.as_str().contains(" .")
            || sources.iter().any(is_package);
        modules.extend(module(first));
        modules.extend(names.filter(|_| names_modules).filter_map(module));
    }
    modules
}

fn habits() -> [Habit; 4] {
    [
        Habit {
            sign: pattern!(
                r#"\b(os\.)?system\(\s*["'](?i:pause|cls|clear|chcp|color|title|mode)\b[^()\n]*\)"#
            ),
            mend: "0",
            remark: CONSOLE_COMMAND,
        },
        Habit {
            sign: pattern!(r"\bctypes\.windll\.kernel32\.SetConsole\w+\([^()\n]*\)"),
            mend: "1",
            remark: CONSOLE_COMMAND,
        },
        Habit {
            sign: pattern!(r#"\blocale\.setlocale\([\w.]+, *["'](?i:es|spanish)[^()\n]*\)"#),
            mend: "'C'",
            remark: WINDOWS_LOCALE,
        },
        Habit {
            sign: pattern!(r"\bmsvcrt\b"),
            mend: "$0",
            remark: "El módulo «{}» solo existe en Windows. El programa no debe esperar una tecla.",
        },
    ]
}

/// A syntax error is not the author's if it is right in another version.
fn blame(failure: Unbuilt, files: &[&Source], version: u32) -> Unbuilt {
    let has = |sign: &regex_lite::Regex| files.iter().any(|it| sign.is_match(&it.code));
    let old = pattern!(r"Missing parentheses in call to 'print'|except \w+, \w+:");
    if old.is_match(failure.details()) && !has(pattern!(r"\bprint\(")) {
        return Unbuilt::ours(PYTHON_2);
    }
    let novelties = [
        (10, pattern!(r"(?m)^\s*match .*:$")),
        (12, pattern!(r"(?m)^\s*(type \w+(\[.*\])? *=|(def|class) \w+\[)")),
        (12, pattern!(r#"\bf"([^"{\n]|\{[^"{}\n]*\})*\{([^"{}\n]*"[^"\n]*")+[^"{}\n]*\}.*""#)),
        (12, pattern!(r"\bf'([^'{\n]|\{[^'{}\n]*\})*\{([^'{}\n]*'[^'\n]*')+[^'{}\n]*\}.*'")),
        (12, pattern!("f-string expression part cannot include")),
        (14, pattern!("multiple exception types must be parenthesized")),
    ];
    match novelties
        .iter()
        .find(|(since, sign)| version < *since && sign.is_match(failure.details()))
    {
        Some((since, _)) => Unbuilt::ours(format!(
            "usa sintaxis de Python 3.{since}, y en este ordenador está Python 3.{version}"
        )),
        None => failure,
    }
}

/// What this machine lacks, by the exception that ended a run.
pub fn lack(complaint: &str) -> Option<Error> {
    let last = complaint.lines().last()?;
    if pattern!("^NameError: name '(raw_input|xrange)'").is_match(last) {
        return Some(Error::new(PYTHON_2));
    }
    // Any other missing module is likelier to be a file that was not handed in.
    let library = pattern!(
        "^ModuleNotFoundError: No module named '(numpy|pandas|scipy|sympy|networkx|matplotlib",
        "|colorama|termcolor|rich|tabulate|tqdm|sortedcontainers|more_itertools|typing_extensions",
        "|pydantic|attrs|pytest|pygame|IPython|google|_?tkinter|winsound)'",
    );
    let novelty = pattern!("^(?:Import|Attribute)Error: .*'(batched|pairwise|override|sumprod)'");
    Some(missing_library(&library.captures(last).or_else(|| novelty.captures(last))?[1]))
}
