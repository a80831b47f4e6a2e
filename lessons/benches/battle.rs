//! One battle: the fight alone, and with its log.

use std::hint::black_box;

use battle::{Side, fight};
use criterion::Criterion;
use fleets::Fleet;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let [a, b] = [[5, 0, 4, 0, 0], [0, 6, 2, 0, 0]].map(|counts| Side::new(Fleet::new(counts)));
    criterion.bench_function("battle/fight", |bencher| {
        bencher.iter(|| fight(black_box(a), black_box(b)))
    });
    criterion.bench_function("battle/fight_and_log", |bencher| {
        bencher.iter(|| fight(black_box(a), black_box(b)).log("a", "b").to_string());
    });
    criterion.final_summary();
}
