//! One battle, for `batalla.rs` and `turno.rs`.

pub type Ships = [i64; 5];

const TOUGHNESS: Ships = [10, 16, 30, 90, 25];
const FIREPOWER: Ships = [5, 7, 6, 18, 5];
const BONUS: [Ships; 5] = [
    [100, 175, 50, 50, 60],
    [50, 100, 175, 80, 150],
    [175, 50, 100, 80, 100],
    [110, 110, 110, 100, 110],
    [100, 100, 100, 100, 100],
];

pub fn show(ships: &[i64]) -> String {
    let groups = ships.iter().zip("IBFD#".chars()).filter(|(count, _)| **count != 0);
    let groups: Vec<String> = groups.map(|(count, letter)| format!("{count}{letter}")).collect();
    if groups.is_empty() { "-".into() } else { groups.join(" ") }
}

/// Lets `shooters` fire, taking the damage out of a pool of hit points for each role.
fn fire(shooters: Ships, seen: Ships, pools: &mut Ships, bug: &str) {
    for kind in 0..5 {
        let mut preference: Vec<usize> = (0..5).filter(|&other| seen[other] > 0).collect();
        if bug == "empate-al-ultimo" {
            preference.reverse();
        }
        preference.sort_by_key(|&other| -BONUS[kind][other]);
        let Some(&target) = preference.first() else { continue };
        let product = shooters[kind] * FIREPOWER[kind] * BONUS[kind][target];
        pools[target] -= match bug {
            "redondeo" => (product as f64 / 100.0).round() as i64,
            "desbordamiento" => i64::from(product as i32 / 100),
            "hacia-arriba" => (product + 99) / 100,
            "con-tope" => product.min(500_000_000) / 100,
            _ => product / 100,
        };
    }
}

pub fn combat(names: [&str; 2], fleets: &mut [Ships; 2], bug: &str) {
    let full = |ships: Ships| -> Ships { std::array::from_fn(|it| ships[it] * TOUGHNESS[it]) };
    let afloat = |pools: Ships| -> Ships {
        std::array::from_fn(|it| (pools[it].max(0) + TOUGHNESS[it] - 1) / TOUGHNESS[it])
    };
    let total = |ships: Ships| ships.iter().sum::<i64>();
    let mut pools = fleets.map(full);
    for number in 1..=if bug == "sin-limite-de-rondas" { 100_000 } else { 6 } {
        let [a, b] = *fleets;
        if total(a) == 0 || total(b) == 0 {
            break;
        }
        fire(a, b, &mut pools[1], bug);
        fire(
            if bug == "andanada-por-turnos" { afloat(pools[1]) } else { b },
            a,
            &mut pools[0],
            bug,
        );
        *fleets = pools.map(afloat);
        if bug == "sin-heridas" {
            pools = fleets.map(full);
        }
        let lost = [total(a) - total(fleets[0]), total(b) - total(fleets[1])];
        let word = if bug == "sin-tilde" { "perdidas" } else { "pérdidas" };
        println!("Ronda {number}: {} | {} {word} {} / {}", show(&a), show(&b), lost[0], lost[1]);
    }
    let [a, b] = fleets.map(|ships| show(&ships));
    match fleets.map(total) {
        [0, 0] => println!("Las dos flotas quedan destruidas."),
        [_, 0] => println!("Victoria de {}. Quedan: {a}.", names[0]),
        [0, _] => println!("Victoria de {}. Quedan: {b}.", names[1]),
        _ => println!("Sin vencedor tras seis rondas: {a} | {b}."),
    }
}
