//! Who wins, as an SVG: one square a battle, with a's ships across and b's ships upwards.

use battle::{Outcome, Side, fight};
use fleets::{Fleet, Role};

const COLUMNS: u32 = 30;
const ROWS: u32 = 20;
const SQUARE: u32 = 18;
const LEFT: u32 = 60;
const BOTTOM: u32 = 50 + ROWS * SQUARE;
const MIDDLE: u32 = LEFT + COLUMNS * SQUARE / 2;

pub fn draw(a: Role, b: Role) -> String {
    let title = format!("Quién gana: {} (a) contra {} (b)", a.plural(), b.plural());
    let (width, height) = (LEFT + COLUMNS * SQUARE + 20, BOTTOM + 85);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='13' \
         text-anchor='middle'>\n<title>{title}</title>\n\
         <rect width='100%' height='100%' fill='white'/>\n"
    );
    svg += &text(MIDDLE, 30, &title);
    for a_ships in 1..COLUMNS + 1 {
        for b_ships in 1..ROWS + 1 {
            let battle = fight(Side::new(Fleet::of(a_ships, a)), Side::new(Fleet::of(b_ships, b)));
            let (x, y) = (LEFT + (a_ships - 1) * SQUARE, BOTTOM - b_ships * SQUARE);
            svg += &square(x, y, battle.outcome());
        }
    }
    svg + &axes(a, b) + &legend() + "</svg>\n"
}

fn axes(a: Role, b: Role) -> String {
    let mut svg = text(MIDDLE, BOTTOM + 38, &format!("{} de a", a.plural()));
    let upright = text(0, 0, &format!("{} de b", b.plural()));
    let halfway = BOTTOM - ROWS * SQUARE / 2;
    svg += &format!("<g transform='translate(24 {halfway}) rotate(-90)'>{upright}</g>\n");
    for ships in [1, 5, 10, 15, 20, 25, 30] {
        svg += &text(LEFT + ships * SQUARE - SQUARE / 2, BOTTOM + 16, &ships.to_string());
        if ships <= ROWS {
            svg += &text(LEFT - 14, BOTTOM - ships * SQUARE + 13, &ships.to_string());
        }
    }
    svg
}

fn legend() -> String {
    let mut svg = String::new();
    for (x, outcome, meaning) in [
        (LEFT, Outcome::AWins, "gana a"),
        (LEFT + 105, Outcome::BWins, "gana b"),
        (LEFT + 210, Outcome::Undecided, "sin vencedor"),
        (LEFT + 355, Outcome::BothDestroyed, "destruidas las dos"),
    ] {
        svg += &square(x, BOTTOM + 55, outcome);
        svg += &format!("<g text-anchor='start'>{}</g>\n", text(x + 24, BOTTOM + 68, meaning));
    }
    svg
}

/// A colour and a mark, so that it reads without colour too.
fn square(x: u32, y: u32, outcome: Outcome) -> String {
    let (colour, mark) = match outcome {
        Outcome::AWins => ("#7fc1eb", "a"),
        Outcome::BWins => ("#f2b84b", "b"),
        Outcome::Undecided => ("#eeeeee", "="),
        Outcome::BothDestroyed => ("#cc79a7", "×"),
    };
    let side = SQUARE - 1;
    let rect = format!("<rect x='{x}' y='{y}' width='{side}' height='{side}' fill='{colour}'/>");
    rect + &text(x + side / 2, y + 13, mark)
}

fn text(x: u32, y: u32, words: &str) -> String {
    format!("<text x='{x}' y='{y}'>{words}</text>\n")
}
