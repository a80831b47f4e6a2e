//! What must hold of the stages that are not tasks.

use super::campaign::Campaign;
use super::choice::{Choice, announcement};
use super::figure::{Cutting, Drawing, Figure};
use super::lay_mines::LayMines;
use super::rival::Rival;
use super::script::{Lines, Scripted};
use super::shipyard::Shipyard;
use super::sweeping::Sweeping;
use crate::Verdict;
use crate::generated::GeneratedCases;
use crate::task::written;
use crate::tests::{grade, ids};

fn misnamed<T: Scripted>() -> String {
    let (suite, mut faults) = (GeneratedCases::<Lines<T>>::of_a_stage(None), String::new());
    for text in T::FIXED.iter().chain([&T::EXAMPLE]) {
        assert!(T::play(&[], &written(text), None).is_some(), "{text}");
    }
    for kind in T::kinds_of_mistake() {
        for mistake in kind.mistakes {
            let grade = grade(&suite, |script| T::play(&[mistake], script, None));
            if ids(&grade) != [kind.cause.id] || grade.aside.is_some() {
                faults += &format!("{mistake:?}: {:?} {:?}\n", grade.verdict, ids(&grade));
            }
        }
    }
    faults
}

#[test]
fn every_mistake_is_caught_and_named() {
    let faults = [
        misnamed::<Shipyard>(),
        misnamed::<Campaign>(),
        misnamed::<LayMines>(),
        misnamed::<Sweeping<false>>(),
        misnamed::<Sweeping<true>>(),
        misnamed::<Drawing>(),
        misnamed::<Cutting>(),
        misnamed::<Choice>(),
        misnamed::<Rival>(),
    ];
    assert_eq!(faults.concat(), "");
}

#[test]
fn only_text_that_is_no_result_is_sent_to_the_error_output() {
    type Game = Sweeping<false>;
    let suite = GeneratedCases::<Lines<Game>>::of_a_stage(None);
    for (right, wrong, aside) in [
        ("Has perdido.", "Sigue la partida.", None),
        ("Has perdido.", "Fin del juego.", None),
        ("Has perdido.\n", "", None),
        ("Has perdido.", "Sigue la partida.\nHas perdido.", None),
        ("Has ganado.", "No Has ganado.", None),
        ("Sigue la partida.", "Sigue la partida.\nTu jugada:", Some("Tu jugada:")),
        ("No te entiendo.", "> No te entiendo.", Some(">")),
        ("Has perdido.", "mina = true\nHas perdido.", Some("mina = true")),
    ] {
        let grade =
            grade(&suite, |script| Some(Game::play(&[], script, None)?.replace(right, wrong)));
        assert_eq!((grade.verdict, grade.aside.as_deref()), (Verdict::Wrong, aside), "{wrong}");
        assert_eq!(grade.advice().contains("eprintln!"), aside.is_some());
    }
}

#[test]
fn a_cut_is_accepted_exactly_if_it_wins() {
    // 3 ^ 5 ^ 7 is 1, so taking the tip of any stalk wins, and nothing else does.
    let script = written("vvv + vvvvv + vvvvvvv");
    let is_accepted = |&edge: &usize| {
        Choice::play(&[], &script, Some(&announcement(edge))) == Some(announcement(edge))
    };
    assert_eq!(Vec::from_iter((0..20).filter(is_accepted)), [3, 8, 15]);
}

#[test]
fn a_rival_that_prefers_other_cuts_passes() {
    let last_winning = |script: &super::script::Script| {
        let figure = Figure::read(&script.opening)?;
        let edge = (1..=figure.edges()).rfind(|&edge| figure.without(edge).is_zero());
        Some(edge.map_or("No hay jugada ganadora.\n".into(), announcement))
    };
    assert_eq!(
        grade(&GeneratedCases::<Lines<Choice>>::of_a_stage(None), last_winning).verdict,
        Verdict::Right
    );
}

#[test]
fn the_cases_of_the_campaign_win_and_lose() {
    let suite = GeneratedCases::<Lines<Campaign>>::of_a_stage(None);
    let games =
        String::from_iter(suite.cases.iter().flat_map(|it| Campaign::play(&[], &it.1, None)));
    assert!(games.contains("Has ganado.") && games.contains("Has perdido."));
}
