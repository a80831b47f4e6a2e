//! Lesson 3: one exchange of volleys, and the wounds that it leaves.

use battle::Side;
use fleets::Fleet;
use lesson_io::println;

// ANCHOR: main
fn main() {
    let mut a = Side::new(Fleet::new([4, 0, 0, 0, 0]));
    let mut b = Side::new(Fleet::new([0, 2, 2, 0, 0]));

    let from_a = a.volley(&b.fleet);
    let from_b = b.volley(&a.fleet);
    println!("a -> b: {from_a}");
    println!("b -> a: {from_b}");

    a.receive(&from_b);
    b.receive(&from_a);
    println!("a: {}, heridas {}", a.fleet, a.wounds);
    println!("b: {}, heridas {}", b.fleet, b.wounds);
}
// ANCHOR_END: main
