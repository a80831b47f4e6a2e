//! The two players, and the colours that each may cut.

// ANCHOR: colour
/// The colour of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Only Azul may cut it.
    Blue,
    /// Only Rojo may cut it.
    Red,
    /// Either player may cut it.
    Green,
}

/// One of the two players. Values are seen from Azul's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Azul, the Left of the literature.
    Blue,
    /// Rojo, its Right.
    Red,
}

impl Player {
    /// Whether the rules let this player cut that colour.
    pub fn may_cut(self, colour: Colour) -> bool {
        colour == self.colour() || colour == Colour::Green
    }
}
// ANCHOR_END: colour

impl Player {
    /// Azul, then Rojo.
    pub const BOTH: [Player; 2] = [Player::Blue, Player::Red];

    /// The colour that only this player may cut.
    pub fn colour(self) -> Colour {
        match self {
            Player::Blue => Colour::Blue,
            Player::Red => Colour::Red,
        }
    }

    /// The other player.
    #[must_use]
    pub fn rival(self) -> Player {
        match self {
            Player::Blue => Player::Red,
            Player::Red => Player::Blue,
        }
    }

    /// `Azul` or `Rojo`.
    pub fn name(self) -> &'static str {
        match self {
            Player::Blue => "Azul",
            Player::Red => "Rojo",
        }
    }
}

impl Colour {
    /// The colour of a Spanish or English initial, or of CGSuite's `l`, `r` and `e`, in any case.
    pub fn from_letter(letter: char) -> Option<Colour> {
        match letter.to_ascii_lowercase() {
            'a' | 'l' | 'b' => Some(Colour::Blue),
            'r' => Some(Colour::Red),
            'v' | 'e' | 'g' => Some(Colour::Green),
            _ => None,
        }
    }

    /// Its Spanish initial.
    pub fn letter(self) -> char {
        match self {
            Colour::Blue => 'a',
            Colour::Red => 'r',
            Colour::Green => 'v',
        }
    }

    /// Red for blue and blue for red. Green stays green.
    #[must_use]
    pub fn swapped(self) -> Colour {
        match self {
            Colour::Blue => Colour::Red,
            Colour::Red => Colour::Blue,
            Colour::Green => Colour::Green,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Colour::{Blue, Green, Red};
    use super::*;

    #[test]
    fn each_player_cuts_their_own_colour_and_green() {
        let cuts = |player: Player| [Blue, Red, Green].map(|colour| player.may_cut(colour));
        assert_eq!(Player::BOTH.map(cuts), [[true, false, true], [false, true, true]]);
        assert_eq!(Player::BOTH.map(|player| player.rival().name()), ["Rojo", "Azul"]);
    }

    #[test]
    fn every_initial_is_read_as_the_spanish_one() {
        let read = "aLbRveGx".chars().map(|c| Colour::from_letter(c).map_or('?', Colour::letter));
        assert_eq!(read.collect::<String>(), "aaarvvv?");
    }
}
