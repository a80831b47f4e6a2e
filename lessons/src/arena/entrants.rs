//! From a submission to the bot that it holds, ready to play.

use lesson_campus::{Contents, Submission};
use lesson_io::Error;
use lesson_io::quoting::one_line;
use lesson_runner::{Language, Mode, Program, Sandbox, Unbuilt, Workspace};

use super::bots::{self, LIMITS, Opponent, TURNS};
use crate::grading::refusal::Refusal;
use crate::practice::Libraries;

/// How many of a submission's possible programs are tried.
const MOST_TRIED: usize = 8;

pub struct Entrant<'a> {
    pub program: Program<'a>,
    pub language: Language,
    pub file: String,
    pub remarks: Vec<String>,
}

pub struct Yard<'a> {
    pub sandbox: Option<&'a Sandbox>,
    /// Without Rust there are none, and no need of them.
    pub libraries: Option<&'a Libraries>,
    pub seed: u64,
}

impl<'a> Yard<'a> {
    pub fn build(&self, submission: &Submission) -> Result<Entrant<'a>, Refusal> {
        let contents = submission.read().map_err(|obstacle| Refusal::from(&obstacle))?;
        self.best_in(&contents)
            .map_err(|unbuilt| contents.obstacles.first().map_or(unbuilt.into(), Refusal::from))
    }

    /// Of several programs, as when the starters are handed in too, the one that does best against
    /// the ladder in a few games.
    fn best_in(&self, contents: &Contents) -> Result<Entrant<'a>, Unbuilt> {
        let mut workspace = Workspace::new(self.sandbox)?;
        let origins = contents.copy_into(&workspace.folder()).map_err(Error::new)?;
        let rust = contents.files(|name| name.ends_with(".rs"));
        let rust =
            String::from_iter(rust.map(|file| String::from_utf8_lossy(file.bytes).into_owned()));
        workspace.libraries = self.libraries.map_or(Ok(Vec::new()), |it| it.named_in(&rust))?;

        let entries = lesson_runner::find(&workspace.folder(), "bot")?;
        let (mut best, mut failure) = (None::<(u64, Entrant)>, None);
        for entry in entries.iter().take(MOST_TRIED) {
            let program = match lesson_runner::build(&workspace, entry, Mode::OnlineJudge) {
                Ok(program) => program,
                Err(unbuilt) => {
                    if let (Unbuilt::Ours(_), true) = (&unbuilt, entry.is_a_rival()) {
                        return Err(unbuilt);
                    }
                    failure = failure.or(Some(self.blamed(unbuilt, entry.language())));
                    continue;
                }
            };
            let strength = self.strength(&program, entries.len() > 1, entry.language())?;
            if best.as_ref().is_none_or(|(most, _)| strength > *most) {
                let file = origins.of(&entry.name()).map_or(entry.name(), |(origin, _)| origin);
                let remarks = program.remarks().iter().map(|it| one_line(it)).collect();
                best = Some((
                    strength,
                    Entrant { program, language: entry.language(), file, remarks },
                ));
            }
        }
        let (_, mut entrant) =
            best.ok_or_else(|| failure.unwrap_or(Error::new("no hay programa").into()))?;
        if entries.iter().any(|it| it.is_a_rival() && it.name() != entries[0].name()) {
            let file = one_line(&entrant.file);
            entrant.remarks.push(format!(
                "La entrega tiene varios programas, y juega «{file}». Entrega solo uno."
            ));
        }
        Ok(entrant)
    }

    /// Points for answering and for winning. It fails if the machine is what stops the program.
    fn strength(
        &self,
        program: &Program,
        has_rivals: bool,
        language: Language,
    ) -> Result<u64, Error> {
        let (bot, mut points) = (&|| program.dialogue(LIMITS, &TURNS), 0);
        let rivals = lesson_arena::LADDER.iter().flat_map(|rung| [*rung; 4]);
        for (number, rival) in (1..).zip(rivals).take(if has_rivals { usize::MAX } else { 1 }) {
            let played = bots::play(self.seed, number, bot, Opponent::Rival(rival))?;
            if let Some(run) = &played.ends[0] {
                program.lack(run).map_or(Ok(()), Err)?;
                lesson_runner::check_toolchain(language, self.sandbox, LIMITS)?;
                if played.game.turn() == 1 {
                    break;
                }
            }
            points += 1 + u64::from(played.game.winner() == Some(0));
        }
        Ok(points)
    }

    /// A compiler that cannot build a known good program proves nothing against this one.
    fn blamed(&self, unbuilt: Unbuilt, language: Language) -> Unbuilt {
        lesson_runner::check_toolchain(language, self.sandbox, LIMITS)
            .map_or_else(Unbuilt::from, |()| unbuilt)
    }
}
