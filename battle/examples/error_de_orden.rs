//! Lesson 4: a round with a planted bug. Compare it with `battle::round`.

use battle::{Side, fight_with};
use fleets::{Fleet, Role};
use lesson_io::print;

// ANCHOR: bug
fn faulty_round(a: &mut Side, b: &mut Side) {
    let from_a = a.volley(&b.fleet);
    b.receive(&from_a);
    let from_b = b.volley(&a.fleet);
    a.receive(&from_b);
}
// ANCHOR_END: bug

fn main() {
    let a = Side::new(Fleet::of(2, Role::Interceptor));
    let b = Side::new(Fleet::of(2, Role::Bomber));
    print!("{}", fight_with(faulty_round, a, b).log("a", "b"));
}
