//! A class's bots: each on the ladder, for its mark, and then against the others.

use std::path::{Path, PathBuf};

use lesson_arena::{LADDER, mark, nicknames, pairings};
use lesson_campus::{Roster, Row, Standing, Submission, tournament_page};
use lesson_grader::{Grade, Verdict};
use lesson_io::{Args, Error, Random, Work, eprintln, fold};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::bots::{LIMITS, Opponent, TURNS};
use super::entrants::{Entrant, Yard};
use super::ladder::{self, Step};
use super::series::{self, Outcome, Series, Watch};
use crate::files;
use crate::grading::marks::Desk;
use crate::grading::memory::Memory;
use crate::grading::outputs::beside;
use crate::grading::refusal::Refusal;
use crate::practice::Libraries;

struct Tournament<'a> {
    seed: u64,
    games: u64,
    memory: &'a Memory,
    args: &'a Args,
    /// Where games are saved to be watched.
    folder: Option<PathBuf>,
}

struct Player<'a> {
    submission: &'a Submission,
    /// It changes with the submission's files.
    work: String,
    nickname: String,
    bot: Result<Entrant<'a>, Refusal>,
}

/// What the ladder has made of a bot.
struct Climb {
    steps: Vec<Step>,
    /// One that never answers plays no more.
    is_mute: bool,
}

/// The rows, and the league's table as text.
pub fn play<'a>(
    roster: &'a Roster,
    desk: Desk,
    games: u64,
    args: &Args,
) -> Result<(Vec<Row<'a>>, String), Error> {
    let Desk { seed, sandbox, memory } = desk;
    memory.set_conditions(("arena", seed, games, sandbox.is_some()));
    let (csv, compiled) = (args.value("--csv").map(Path::new), lesson_runner::scratch()?);
    let libraries = Libraries::in_cache(compiled.path()).ok();
    let yard = Yard { sandbox, libraries: libraries.as_ref(), seed };
    let arena =
        Tournament { seed, games, memory, args, folder: csv.map(|csv| beside(csv, "-partidas")) };

    let keys = Vec::from_iter(roster.submissions.iter().map(|it| hashed(it.owner())));
    let named = Vec::from_iter(roster.submissions.iter().zip(nicknames(seed, &keys)));
    let players = arena.each("Preparando", &named, |(submission, nickname)| {
        let work = submission.work(submission.read().ok().as_ref());
        Player { submission, work, nickname: nickname.clone(), bot: yard.build(submission) }
    })?;
    let duel = arena.duellists(&players)?;
    let climbs = arena.each("Escalera", &players, |player| arena.climb(player))?;
    let league = arena.league(&players, &climbs, &keys)?;
    if let Some(pair) = duel {
        arena.show_duel(pair)?;
    }

    let mut standings = Vec::new();
    for ((player, climb), league) in players.iter().zip(&climbs).zip(&league) {
        if let Ok(climb) = climb {
            let (nickname, score) = (player.nickname.clone(), league.score);
            let rung = ladder::reached(&climb.steps).unwrap_or(0);
            standings.push(Standing {
                nickname,
                rung,
                won: score.won,
                games: score.games,
                interval: score.interval(),
            });
        }
    }
    Standing::sort(&mut standings);
    if let Some(path) = csv.map(|csv| beside(csv, "-torneo.html")) {
        files::save(&path, tournament_page(&standings).as_bytes(), memory)?;
        eprintln!("La clasificación, con apodos y para proyectar, en «{}».", path.display());
    }
    let mut rows = Vec::new();
    for (at, submission) in roster.submissions.iter().enumerate() {
        let (player, language) =
            (&players[at], players[at].bot.as_ref().ok().map(|it| it.language));
        let mut grade = grade(player, &climbs[at], &league[at], &standings, seed);
        grade.remarks.extend(submission.remark.clone());
        rows.push(Row::new(submission, &player.work, "arena", language, grade));
    }
    Ok((rows, table(&standings, &players)))
}

impl Player<'_> {
    /// All that its games depend on.
    fn key(&self) -> String {
        let tool = self.bot.as_ref().ok().and_then(|bot| lesson_runner::version(bot.language));
        format!("{} {}", self.work, tool.map_or("", |tool| &tool.fingerprint))
    }
}

impl Tournament<'_> {
    fn each<'i, T: Sync, R: Send>(
        &self,
        label: &'static str,
        items: &'i [T],
        job: impl Fn(&'i T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        Ok(Work::new(label, items.len() as u64, self.args)?.map(items, job))
    }

    /// What an earlier run has finished is not played again.
    fn once<T: Serialize + DeserializeOwned>(
        &self,
        key: impl std::fmt::Debug,
        play: impl Fn() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let key = format!("{key:?}");
        if let Some(known) =
            self.memory.recall(key.as_bytes()).filter(|_| !self.args.flag("--de-nuevo"))
        {
            return Ok(known);
        }
        play().inspect(|result| self.memory.keep(key.as_bytes(), result))
    }

    fn climb(&self, player: &Player) -> Result<Climb, Refusal> {
        let program = &player.bot.as_ref().map_err(Clone::clone)?.program;
        let (bot, folder) = (
            &|| program.dialogue(LIMITS, &TURNS),
            self.folder.as_ref().map(|it| it.join(&player.nickname)),
        );
        let mute = self.once((player.key(), "mudo"), || ladder::if_mute(self.seed, bot))?;
        let step = |&rival: &lesson_arena::Rung| {
            let series = match &mute {
                Some(fault) => Series::forfeited(self.games, fault),
                None => self.once((player.key(), rival.name), || {
                    ladder::against(rival, self.seed, 1..=self.games, bot)
                })?,
            };
            Step::new(rival, series, folder.as_deref(), self.memory)
        };
        let steps = LADDER.iter().map(step).collect::<Result<_, Error>>()?;
        Ok(Climb { steps, is_mute: mute.is_some() })
    }

    /// Each player's games against its neighbours in a circle that the seed orders, one in each seat.
    fn league(
        &self,
        players: &[Player],
        climbs: &[Result<Climb, Refusal>],
        keys: &[u64],
    ) -> Result<Vec<Outcome>, Error> {
        let mut circle = Vec::from_iter(
            (0..players.len()).filter(|&at| climbs[at].as_ref().is_ok_and(|it| !it.is_mute)),
        );
        circle.sort_by_cached_key(|&at| Random::for_job(!self.seed, keys[at]).below(1 << 30));
        let pairs = Vec::from_iter(
            pairings(circle.len()).into_iter().map(|pair| pair.map(|at| circle[at])),
        );
        let results = self.each("Liga", &pairs, |pair| {
            let [one, other] = pair.map(|at| &players[at]);
            let key = [one, other].map(|it| (it.key(), &it.nickname));
            self.once(key, || self.meet([one, other], 1..=2, Watch::None))
        })?;
        let mut outcomes = vec![Vec::new(); players.len()];
        for (pair, result) in pairs.iter().zip(results) {
            match result {
                Ok(series) => {
                    pair.iter().zip(series.sides).for_each(|(&at, side)| outcomes[at].push(side))
                }
                Err(error) => eprintln!("Aviso: queda sin jugar un encuentro de la liga: {error}"),
            }
        }
        Ok(outcomes.iter().map(Outcome::total).collect())
    }

    /// Each pair has galaxies of its own.
    fn meet(
        &self,
        pair: [&Player; 2],
        numbers: std::ops::RangeInclusive<u64>,
        watch: Watch,
    ) -> Result<Series, Error> {
        let [Ok(one), Ok(other)] = pair.map(|player| player.bot.as_ref()) else {
            return Err(Error::new("uno de los dos no tiene un bot que funcione"));
        };
        let seed = pair.iter().fold(self.seed, |seed, player| seed ^ hashed(&player.nickname));
        let [one, other] = [one, other].map(|it| || it.program.dialogue(LIMITS, &TURNS));
        series::play(seed, numbers, &one, Opponent::Bot(&other), watch)
    }

    /// The two that `--duelo` names.
    fn duellists<'p>(&self, players: &'p [Player]) -> Result<Option<[&'p Player<'p>; 2]>, Error> {
        let Some(typed) = self.args.value("--duelo").map(|it| it.to_string_lossy()) else {
            return Ok(None);
        };
        let named = |name: &str| players.iter().find(|it| fold(&it.nickname) == fold(name.trim()));
        let pair =
            typed.split_once(',').and_then(|(one, other)| Some([named(one)?, named(other)?]));
        pair.filter(|[one, other]| one.nickname != other.nickname).map(Some).ok_or_else(|| {
            Error::new(format!("en --duelo no vale «{typed}»"))
                .advise("Se esperan dos apodos de la clasificación, con una coma en medio.")
        })
    }

    /// Their two games of the league, whether or not they met in it.
    fn show_duel(&self, [one, other]: [&Player; 2]) -> Result<(), Error> {
        let folder = self.folder.clone().unwrap_or("partidas".into());
        std::fs::create_dir_all(&folder)
            .map_err(|error| Error::file("escribir", &folder, &error))?;
        for number in [1, 2] {
            let names = [one.nickname.as_str(), &other.nickname];
            if let Some((_, page)) =
                self.meet([one, other], number..=number, Watch::InPublic(names))?.watched
            {
                let path = folder.join(format!("{}-{}-{number}.html", names[0], names[1]));
                files::save(&path, page.as_bytes(), self.memory)?;
                eprintln!("Partida para proyectar: «{}».", path.display());
            }
        }
        Ok(())
    }
}

fn grade(
    player: &Player,
    climb: &Result<Climb, Refusal>,
    league: &Outcome,
    standings: &[Standing],
    seed: u64,
) -> Grade {
    let tally = |rung| ("Peldaño", rung, LADDER.len());
    let (steps, bot) = match (climb, &player.bot) {
        (Ok(climb), Ok(bot)) => (&climb.steps, bot),
        (Err(refusal), _) | (_, Err(refusal)) => {
            let Refusal { verdict, message, details } = refusal;
            let mut grade = Grade::given(*verdict, 0.0, tally(0), seed, message.clone());
            grade.details = details.clone();
            return grade;
        }
    };
    let (rung, ladder) =
        (ladder::reached(steps).unwrap_or(0), Outcome::total(steps.iter().map(|it| &it.outcome)));
    let verdict = match rung {
        0 if ladder.faults > 0 => Verdict::Crashed,
        0 => Verdict::Wrong,
        _ => Verdict::Right,
    };
    let mut grade =
        Grade::given(verdict, mark(rung), tally(rung), seed, lesson_arena::standing(rung));
    grade.details =
        format!("\n{}\nTu apodo en el torneo es {}.\n", ladder::table(steps), player.nickname);
    if let Some(own) = standings.iter().find(|it| it.nickname == player.nickname && it.games > 0) {
        grade.details += &format!(
            "En la liga ganas {}. Puesto: {} de {}.\n",
            league.score,
            own.place(standings),
            standings.len()
        );
    }
    grade.details += &Outcome::total([&ladder, league]).troubles();
    (grade.file, grade.remarks) = (Some(bot.file.clone()), bot.remarks.clone());
    grade
}

/// For the instructor alone, since it says who is behind each nickname.
fn table(standings: &[Standing], players: &[Player]) -> String {
    let mut text =
        String::from("\nClasificación de la liga, con el intervalo de cada porcentaje:\n");
    for standing in standings {
        let Standing { nickname, rung, won, games, .. } = standing;
        let student = players
            .iter()
            .find(|it| it.nickname == *nickname)
            .map_or("", |it| &it.submission.student);
        let (place, score) = (
            standing.place(standings),
            lesson_arena::Score { won: *won, games: *games }.to_string(),
        );
        text += &format!("{place:>3}. {nickname:<14} peldaño {rung}  {score:<33}  {student}\n");
    }
    text
}

/// The same on every machine, so that a seed repeats a tournament.
fn hashed(text: impl AsRef<[u8]>) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |number, byte| number << 8 | u64::from(*byte))
}
