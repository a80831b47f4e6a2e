//! A task's cases, whatever the task.

use lesson_io::Error;
use lesson_program::Run;

use crate::diagnosis::notes::Notes;
use crate::form::reading::tidy;
use crate::generated::GeneratedCases;
use crate::grade::{Grade, Place, Verdict};
use crate::options::Options;
use crate::own::cases::{OwnCase, OwnCases};
use crate::program::{Program, shortened};
use crate::task::{Part, Task};
use crate::task_id::TaskId;
use crate::tasks::battle::table::table_of_roles;
use crate::tasks::for_task;

/// A task with the cases of one seed.
pub struct TestSuite {
    name: String,
    task: Option<TaskId>,
    options: Options,
    cases: Box<dyn Cases>,
}

trait Cases: Sync {
    fn count(&self) -> usize;
    fn example(&self) -> Option<[String; 2]>;
    fn inputs(&self) -> Vec<String>;
    fn is_right(&self, input: &str, run: Run, grade: &Grade) -> bool;
    /// How the mark is reached, unless the task has a table of rules.
    fn points(&self) -> String {
        String::new()
    }
    /// For each rule that a variant changes: what it says, an input that needs it, and its output.
    fn examples_of_changes(&self) -> Vec<[String; 3]> {
        Vec::new()
    }
    fn reword(&self, statement: &str) -> String {
        statement.into()
    }
    fn is_secret(&self, _input: &str) -> bool {
        false
    }
    fn expected(&self, _input: &str, _printed: &str) -> Option<String> {
        None
    }
    fn recognises(&self, program: Program) -> Result<bool, Error>;
    fn grade(&self, program: Program, notes: &mut Notes) -> Result<Grade, Error>;
}

impl TestSuite {
    /// Draws the cases.
    pub fn new(task: TaskId, options: Options) -> TestSuite {
        fn cases<T: Task>(options: Options) -> Box<dyn Cases> {
            Box::new(GeneratedCases::<T>::new(options))
        }
        let cases = for_task!(task, cases)(options);
        TestSuite { name: task.name().into(), task: Some(task), options, cases }
    }

    /// An instructor's own task.
    pub fn own(name: String, mut cases: Vec<OwnCase>, options: Options) -> TestSuite {
        // A run that is quoted must come before any that could have left it a secret.
        cases.sort_by_key(|case| case.is_secret);
        TestSuite { name, task: None, options, cases: Box::new(OwnCases { cases, options }) }
    }

    /// The same cases every time, so that a project's progress depends on its files alone.
    pub(crate) fn of_a_stage<T: Task>(part: Option<&'static Part<T::Case>>) -> TestSuite {
        let cases = Box::new(GeneratedCases::<T>::of_a_stage(part));
        TestSuite { name: String::new(), task: None, options: Options::default(), cases }
    }

    /// The input that its statement shows.
    pub fn example(&self) -> Option<String> {
        self.cases.example().map(|[input, _]| input)
    }

    /// Whether nothing that a program does with this input may be quoted.
    pub fn is_secret(&self, input: &str) -> bool {
        self.cases.is_secret(input)
    }

    /// Those of all its cases.
    pub fn inputs(&self) -> Vec<String> {
        self.cases.inputs()
    }

    /// Whether a variant of the program with this grade has the right results in a run, whatever
    /// their form. The input is a case's, or the grade's failing one.
    pub fn is_right(&self, input: &str, run: Run, grade: &Grade) -> bool {
        self.cases.is_right(input, shortened(run, self.most_output()), grade)
    }

    /// The right output for any input in the form that a task of the course promises. Where the
    /// statement leaves a choice, it chooses as the program that printed this did.
    pub fn expected(&self, input: &str, printed: &str) -> Option<String> {
        self.cases.expected(&tidy(input), &tidy(printed))
    }

    /// The line at which a run with this input broke.
    pub fn place_of_the_crash(&self, input: &str, run: &Run) -> Option<Place> {
        crate::crash::place(run, self.is_secret(input))
    }

    /// What its task is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which of the course's tasks it is for, unless it is an instructor's own.
    pub fn task(&self) -> Option<TaskId> {
        self.task
    }

    /// What it was drawn with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// A statement in Markdown, with the figures that the crates give in place of its `{marks}`.
    pub fn fill_in(&self, statement: &str) -> String {
        let shown = |texts: [String; 2]| {
            let [input, output] = texts.map(|text| block(&text));
            format!("Entrada:\n\n{input}\n\nSalida:\n\n{output}")
        };
        let mut example =
            self.cases.example().map_or("Todos los casos son secretos.".into(), shown);
        for [change, input, output] in self.cases.examples_of_changes() {
            example += &format!("\n\nEn este otro se ve que {change}. {}", shown([input, output]));
        }
        let variant = self.options.variant;
        self.cases
            .reword(statement)
            .replace("{roles}", &table_of_roles())
            .replace(
                "{puntos}",
                &self.task.map_or_else(|| self.cases.points(), |it| it.points(variant)),
            )
            .replace("{forma}", &crate::mark::points(self.options.form_points))
            .replace("{idea}", self.task.map_or("", |it| it.idea(variant)))
            .replace("{tarea}", &self.name)
            .replace("{ejemplo}", &example)
    }

    /// The grade of a program that never ran.
    pub fn without_running(&self, verdict: Verdict, message: String, details: String) -> Grade {
        let variant = self.options.variant;
        Grade {
            details,
            variant,
            ..Grade::new(verdict, self.cases.count(), self.options.seed, message)
        }
    }

    /// Whether, on the statement's example, the program prints anything like this task's output.
    pub fn recognises(&self, program: Program) -> Result<bool, Error> {
        self.cases.recognises(&|input| Ok(shortened(program(input)?, self.most_output())))
    }

    /// Runs the program on every case, and then as often as it takes to explain a failure.
    pub fn grade(&self, program: Program) -> Result<Grade, Error> {
        self.grade_with(program, &mut Notes::default())
    }

    pub(crate) fn grade_with(&self, program: Program, notes: &mut Notes) -> Result<Grade, Error> {
        let program = |input: &str| Ok(shortened(program(input)?, self.most_output()));
        Ok(Grade { variant: self.options.variant, ..self.cases.grade(&program, notes)? })
    }

    /// No right answer to a task of the course is this long, so the rest need not be kept.
    fn most_output(&self) -> usize {
        if self.task.is_some() { 256 << 10 } else { usize::MAX }
    }
}

/// A block of Markdown, with a fence that the text cannot close.
fn block(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", text.strip_suffix('\n').unwrap_or(text))
}

impl Cases for OwnCases {
    fn inputs(&self) -> Vec<String> {
        self.cases.iter().map(|case| case.input.clone()).collect()
    }

    fn is_right(&self, input: &str, run: Run, grade: &Grade) -> bool {
        let mut cases = self.cases.iter().filter(|case| case.input == input);
        cases.all(|case| case.has_its_results_in(&run, !grade.form.is_empty()))
    }

    fn points(&self) -> String {
        let is_weighted = self.cases.iter().any(|case| case.weight.is_some());
        format!(
            "Casos: {}. Superarlos todos vale 10. Si falla alguno, se reparten 8 puntos {} los casos.",
            self.cases.len(),
            if is_weighted { "según el peso de" } else { "a partes iguales entre" }
        )
    }

    fn count(&self) -> usize {
        self.cases.len()
    }

    fn example(&self) -> Option<[String; 2]> {
        let case = self.cases.iter().find(|case| !case.is_secret)?;
        Some([case.input.clone(), case.answer.clone()])
    }

    fn is_secret(&self, input: &str) -> bool {
        self.cases.iter().any(|case| case.is_secret && case.input == input)
    }

    fn recognises(&self, program: Program) -> Result<bool, Error> {
        OwnCases::recognises(self, program)
    }

    fn grade(&self, program: Program, _: &mut Notes) -> Result<Grade, Error> {
        OwnCases::grade(self, program)
    }
}

impl<T: Task> Cases for GeneratedCases<T> {
    fn inputs(&self) -> Vec<String> {
        self.cases.iter().map(|(_, case)| case.to_string()).collect()
    }

    fn is_right(&self, input: &str, run: Run, _: &Grade) -> bool {
        GeneratedCases::is_right(self, input, run)
    }

    fn expected(&self, input: &str, printed: &str) -> Option<String> {
        // A case's reader skips what it does not know, so the case must spell the input back.
        let case = input.parse().ok().filter(|case: &T::Case| tidy(&case.to_string()) == input)?;
        let solved = self.variant.solve(&case)?;
        T::follow(&[], &case, printed).or(Some(solved))
    }

    fn count(&self) -> usize {
        self.cases.len()
    }

    fn example(&self) -> Option<[String; 2]> {
        let (_, example) = &self.cases[0];
        Some([example.to_string(), self.variant.solve(example).unwrap_or_default()])
    }

    fn examples_of_changes(&self) -> Vec<[String; 3]> {
        self.variant.examples()
    }

    fn reword(&self, statement: &str) -> String {
        self.variant.reword(statement)
    }

    fn recognises(&self, program: Program) -> Result<bool, Error> {
        GeneratedCases::recognises(self, program)
    }

    fn grade(&self, program: Program, notes: &mut Notes) -> Result<Grade, Error> {
        GeneratedCases::grade(self, program, notes)
    }
}
