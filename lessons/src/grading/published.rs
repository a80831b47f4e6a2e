//! The code for each task that the repository holds, which the program carries to compare with.

use include_dir::{Dir, File, include_dir};
use lesson_campus::Published;

use crate::practice::starters;
use crate::sources;

/// The folders of `lessons/tests` that hold whole programs.
static PROGRAMS: [(&str, Dir); 4] = [
    ("submissions", include_dir!("$CARGO_MANIFEST_DIR/tests/submissions")),
    ("mutants/programs", include_dir!("$CARGO_MANIFEST_DIR/tests/mutants/programs")),
    ("projects", include_dir!("$CARGO_MANIFEST_DIR/tests/projects")),
    ("arena", include_dir!("$CARGO_MANIFEST_DIR/tests/arena")),
];

/// Each task, how the names of its programs and examples start, and the crates that solve it.
const TASKS: [(&str, &[&str], &[&str]); 6] = [
    ("batalla", &["batalla", "combat", "armada"], &["fleets", "battle"]),
    ("turno", &["turno", "combat"], &["fleets", "battle", "movement"]),
    ("contar_minas", &["contar_minas", "minas", "buscaminas"], &["minesweeper"]),
    ("destapar", &["destapar", "minas", "buscaminas"], &["minesweeper"]),
    ("nim", &["nim", "rival", "valor"], &["hackenbush"]),
    ("arena", &["bot", "leccion"], &["movement/galaxy"]),
];

/// Nothing, for a task that is not the course's. What follows the name, such as a variant, is ignored.
pub fn published(task: &str) -> Published {
    let name = task.split(|letter: char| !letter.is_alphabetic() && letter != '_').next();
    let Some((task, starts, crates)) = TASKS.iter().find(|it| Some(it.0) == name) else {
        return Published::default();
    };
    let is_its = |file: &&File| {
        let name = file.path().file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        starts.iter().any(|start| name.starts_with(start))
    };
    let mut solutions = Vec::new();
    for (folder, programs) in &PROGRAMS {
        let folder = format!("lessons/tests/{folder}");
        solutions.extend(programs.files().filter(is_its).filter_map(|it| solution(&folder, it)));
    }
    for package in *crates {
        let [core, examples] = ["src", "examples"].map(|part| format!("{package}/{part}"));
        solutions.extend(sources::carried_in(&core).filter_map(|it| solution(&core, it)));
        let files = sources::carried_in(&examples).filter(is_its);
        solutions.extend(files.filter_map(|it| solution(&examples, it)));
    }
    let starters = if *task == "arena" { starters::programs() } else { Vec::new() };
    Published { solutions, starters }
}

/// Its path, and its text without the tests, which nobody would hand in.
fn solution(folder: &str, file: &'static File) -> Option<(String, &'static str)> {
    let path = format!("{folder}/{}", file.path().file_name()?.display());
    Some((path, file.contents_utf8()?.split("mod tests {").next()?))
}

#[cfg(test)]
mod tests {
    use lesson_grader::TaskId;
    use lesson_runner::Language;

    use super::*;

    #[test]
    fn every_task_has_solutions_and_every_program_is_of_a_task() {
        let tasks = TaskId::ALL.map(TaskId::name).into_iter().chain(["arena"]);
        let all = Vec::from_iter(tasks.map(|task| published(task).solutions));
        assert!(all.iter().all(|it| it.iter().any(|(path, _)| path.contains("/src/"))));
        let all = all.concat();
        for (folder, programs) in &PROGRAMS {
            for name in programs.files().map(File::path).filter(|it| Language::of(it).is_some()) {
                let path = format!("lessons/tests/{folder}/{}", name.display());
                assert!(
                    name.ends_with("misbehave.rs") || all.iter().any(|it| it.0 == path),
                    "{path}"
                );
            }
        }
    }
}
