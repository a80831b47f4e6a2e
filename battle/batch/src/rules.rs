//! The tables of `fleets`, arranged for lanes. No number of the rules is written here.

use fleets::{Fleet, Role, best_target, multiplier};

/// One of a role's possible targets.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub target: Role,
    /// Attack × multiplier: a hundred times the damage of one ship.
    pub firepower: u16,
}

#[derive(Debug)]
pub struct Rules {
    /// For each role, its targets from the best to the worst.
    pub choices: [[Choice; 5]; 5],
    /// A role fits a lane with fewer ships than this: no product of theirs overflows.
    too_many: [u32; 5],
}

impl Rules {
    pub fn new() -> Rules {
        let unset = Choice { target: Role::Interceptor, firepower: 0 };
        let mut rules = Rules { choices: [[unset; 5]; 5], too_many: [0; 5] };
        for role in Role::ALL {
            let mut most_firepower = 1;
            // A role's order of preference is whom it aims at as its enemies fall one by one.
            let mut enemy = Fleet::new([1; 5]);
            for choice in &mut rules.choices[role as usize] {
                let Some(target) = best_target(role, &enemy) else { break };
                enemy[target] = 0;
                let firepower = u64::from(role.attack()) * u64::from(multiplier(role, target));
                most_firepower = most_firepower.max(firepower);
                *choice = Choice { target, firepower: firepower as u16 };
            }
            // One short of the limit, so that a hull too large for a lane lets no fleet in.
            let by_health = u32::from(u16::MAX) / role.hull();
            let by_damage = (u64::from(u16::MAX) / most_firepower) as u32 + 1;
            rules.too_many[role as usize] = by_health.min(by_damage);
        }
        rules
    }

    pub fn fit(&self, fleet: &Fleet) -> bool {
        let mut fits = true;
        for role in Role::ALL {
            fits &= fleet[role] < self.too_many[role as usize];
        }
        fits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lane_holds_every_count_whose_damage_fits() {
        // 33 × 18 × 110 = 65,340.
        assert!(Rules::new().fit(&Fleet::new([33; 5])));
        assert!(!Rules::new().fit(&Fleet::of(34, Role::Battleship)));
    }
}
