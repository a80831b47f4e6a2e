//! One answer, as she types it.

use lesson_io::{fold, letter};
use lesson_questions::typed_number;

use super::key::Item;
use crate::cells::decimal;

/// What a student has answered.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Blank,
    /// A place among the question's options.
    Known(usize),
    /// A number that we cannot explain, or else whatever she has called wrong.
    Other(Option<f64>),
}

impl Answer {
    /// The error says what was expected.
    pub fn read(cell: &str, item: &Item) -> Result<Answer, String> {
        let cell = fold(cell);
        if ["", "-", "–", "—"].contains(&cell.as_str()) {
            return Ok(Answer::Blank);
        }
        if cell == "mal" {
            return Ok(Answer::Other(None));
        }
        let expected = |what: &str| format!("en ese modelo se espera {what}, «-» o «mal»");
        if item.is_typed {
            let place_of = |number| item.options.iter().position(|it| signed(&it.text) == number);
            let number = typed_number(&cell).map(|it| it as f64).or(signed(&cell));
            let number = number.ok_or_else(|| expected("un número"))?;
            let known = place_of(Some(number));
            // `20,000` may be twenty.
            if known != Some(item.right) && place_of(signed(&cell)) == Some(item.right) {
                return Err("escríbelo sin puntos ni comas".into());
            }
            return Ok(known.map_or(Answer::Other(Some(number)), Answer::Known));
        }
        let (bare, count) = (cell.trim_end_matches([')', '.']), item.options.len());
        let chosen = (0..count).find(|&place| bare == letter(place).to_string());
        chosen
            .map(Answer::Known)
            .ok_or_else(|| expected(&format!("una letra de la «a» a la «{}»", letter(count - 1))))
    }

    pub fn is_right(&self, item: &Item) -> bool {
        *self == Answer::Known(item.right)
    }
}

/// A wrong answer may have decimals, or be less than zero.
fn signed(text: &str) -> Option<f64> {
    text.strip_prefix(['-', '−']).map_or_else(|| decimal(text), |rest| decimal(rest).map(|it| -it))
}
