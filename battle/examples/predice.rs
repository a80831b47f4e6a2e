//! Lesson 4: a battle to work out on paper before running it.

use battle::{Side, fight};
use fleets::{Fleet, Role};
use lesson_io::print;

fn main() {
    let a = Side::new(Fleet::of(3, Role::Bomber));
    let b = Side::new(Fleet::of(3, Role::Interceptor));
    print!("{}", fight(a, b).log("a", "b"));
}
