//! Blue-red stalks and trees are numbers, and two short rules say which.

use super::Number;
use crate::Colour;

// ANCHOR: stalk_value
/// The value of a blue-red stalk, from the ground up. Each edge counts 1 until the colour first
/// changes, and from there on half as much as the edge below.
///
/// ```
/// use hackenbush::Colour::{Blue, Red};
///
/// assert_eq!(hackenbush::value::stalk_value(&[Blue, Blue, Red, Blue]).to_string(), "7/4");
/// ```
///
/// # Panics
///
/// If an edge is green.
pub fn stalk_value(colours: &[Colour]) -> Number {
    let mut value = Number::from(0);
    let mut weight = Number::from(1);
    let mut has_changed = false;
    for &colour in colours {
        has_changed = has_changed || colour != colours[0];
        if has_changed {
            weight = weight.half();
        }
        value = value + signed(colour, weight.clone());
    }
    value
}

fn signed(colour: Colour, weight: Number) -> Number {
    match colour {
        Colour::Blue => weight,
        Colour::Red => -weight,
        Colour::Green => panic!("a green edge is not a number"),
    }
}
// ANCHOR_END: stalk_value

/// The value of a blue or red edge that holds up something worth `above`.
///
/// For blue it is (above + n) / 2ⁿ⁻¹, with the first n from 1 that takes the numerator past 1.
pub(super) fn on_edge(colour: Colour, above: Number) -> Number {
    let unit = signed(colour, Number::from(1));
    let mut value = above + unit.clone();
    let mut halvings = 0;
    while if colour == Colour::Blue { value <= unit } else { value >= unit } {
        value = value + unit.clone();
        halvings += 1;
    }
    for _ in 0..halvings {
        value = value.half();
    }
    value
}

/// The one blue-red stalk that is worth this number.
pub(super) fn stalk_of(number: &Number) -> Vec<Colour> {
    let (own, size) = match number.whole {
        0.. => (Colour::Blue, number.clone()),
        _ => (Colour::Red, -number.clone()),
    };
    let mut colours = vec![own; size.whole as usize];
    if !size.digits.is_empty() {
        colours.push(own);
        colours.push(own.swapped());
        for place in 0..size.digits.len() - 1 {
            colours.push(if size.digits[place] == 1 { own } else { own.swapped() });
        }
    }
    colours
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rules_agree_on_every_stalk_of_seven_edges() {
        for pattern in 0..128 {
            let colour = |bit: usize| [Colour::Blue, Colour::Red][pattern >> bit & 1];
            let stalk: Vec<Colour> = (0..7).map(colour).collect();
            let value = stalk_value(&stalk);
            assert_eq!(on_edge(stalk[0], stalk_value(&stalk[1..])), value);
            assert_eq!(stalk_of(&value), stalk);
        }
    }
}
