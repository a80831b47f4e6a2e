//! Lesson 10: the solver plays many games, and we count how many it wins.

mod support;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lesson_io::{Command, Error, Random, Work, println};
use minesweeper::solver::{self, Advice, Unsolved};
use minesweeper::{Cell, Game, Level, State};

const ABOUT: &str = "\
Juega muchas partidas con la regla clásica: la primera casilla es segura, pero puede no ser
un 0. Si no se indica otra cosa, juega 100 de principiante.";

fn main() {
    lesson_io::run(|| {
        let args = support::with_level_options(Command::new("autojugador", ABOUT))
            .option("--partidas", "N", "cuántas partidas")
            .option("--hilos", "N", "cuántos núcleos usar; si no, todos. No cambia el resultado")
            .parse()?;
        let (level, seed) = (support::level(&args, Level::BEGINNER, 100)?, args.seed()?);
        let games = args.number("--partidas", 1..=10_000_000)?.unwrap_or(100);

        let [wins, sure_wins, all_guesses] = [0; 3].map(AtomicU64::new);
        Work::new("Partidas", games, &args)?.run(0..games, |job| {
            let (state, guesses) = play(level, Random::for_job(seed, job)).map_err(Error::new)?;
            wins.fetch_add((state == State::Won).into(), Relaxed);
            sure_wins.fetch_add((guesses == 0).into(), Relaxed);
            all_guesses.fetch_add(guesses, Relaxed);
            Ok(())
        })?;

        let [wins, sure_wins, guesses] = [wins, sure_wins, all_guesses].map(AtomicU64::into_inner);
        let share = wins as f64 / games as f64;
        let margin = 1.96 * (share * (1.0 - share) / games as f64).sqrt();
        let decimal = |number: f64| format!("{number:.1}").replace('.', ",");
        println!("Ganadas: {wins} de {games}");
        println!("Porcentaje: {} % (± {})", decimal(100.0 * share), decimal(100.0 * margin));
        println!("Ganadas sin arriesgar: {sure_wins}");
        println!("Apuestas por partida: {}", decimal(guesses as f64 / games as f64));
        Ok(())
    });
}

// ANCHOR: play
/// How one game ends, and how many guesses it took.
fn play(level: Level, mut random: Random) -> Result<(State, u64), Unsolved> {
    let corner = Cell::new(0, 0);
    let mut game = Game::new(level.lay(&[corner], &mut |bound| random.below(bound)));
    game.open(corner);
    let mut guesses = 0;
    while game.state() == State::Playing {
        match solver::advise(&game.view())? {
            Advice::Safe(cells) => {
                for cell in cells {
                    game.open(cell);
                }
            }
            Advice::Guess(cell) => {
                guesses += 1;
                game.open(cell);
            }
        }
    }
    Ok((game.state(), guesses))
}
// ANCHOR_END: play
