//! As many fleets as there are lanes. One that does not fit its lane fights the plain battle.

use battle::{Side, fight};
use fleets::Fleet;

use crate::lanes::{self, LANES, Sides};
use crate::rules::Rules;
use crate::tally::{LaneTallies, Tally};

#[derive(Debug)]
pub struct Block {
    rules: Rules,
    fleets: Vec<Fleet>,
    /// A lane is empty if its fleet does not fit, or if it has none.
    sides: Sides,
    powers: [u32; LANES],
}

impl Block {
    pub fn new(fleets: &[Fleet]) -> Block {
        let (rules, mut sides, mut powers) = (Rules::new(), Sides::EMPTY, [0; LANES]);
        for (lane, fleet) in fleets.iter().enumerate() {
            if rules.fit(fleet) {
                sides.place(lane, fleet);
                powers[lane] = fleet.power() as u32;
            }
        }
        Block { rules, fleets: fleets.to_vec(), sides, powers }
    }

    pub fn survivors(&self, rival: &Fleet) -> Vec<[Fleet; 2]> {
        let mut survivors = Vec::new();
        let ends = if self.rules.fit(rival) { Some(self.fight_in_lanes(rival)) } else { None };
        for (lane, fleet) in self.fleets.iter().enumerate() {
            survivors.push(match &ends {
                Some((a, b)) if self.rules.fit(fleet) => [a.fleet(lane), b.fleet(lane)],
                _ => {
                    let battle = fight(Side::new(*fleet), Side::new(*rival));
                    [battle.a.fleet, battle.b.fleet]
                }
            });
        }
        survivors
    }

    #[inline(always)]
    pub fn tally(&self, rivals: &[Fleet]) -> Vec<Tally> {
        let (mut in_lanes, mut large_rivals) = (LaneTallies::ZERO, Vec::new());
        for rival in rivals {
            if self.rules.fit(rival) {
                let (a, b) = self.fight_in_lanes(rival);
                in_lanes.record(&a, &b, &self.powers, rival.power() as u32);
            } else {
                large_rivals.push(*rival);
            }
        }

        let mut tallies = Vec::new();
        for (lane, fleet) in self.fleets.iter().enumerate() {
            if self.rules.fit(fleet) {
                tallies.push(in_lanes.lane(lane) + Tally::one_by_one(fleet, &large_rivals));
            } else {
                tallies.push(Tally::one_by_one(fleet, rivals));
            }
        }
        tallies
    }

    #[inline(always)]
    fn fight_in_lanes(&self, rival: &Fleet) -> (Sides, Sides) {
        let (mut a, mut b) = (self.sides.clone(), Sides::repeat(rival));
        lanes::fight(&self.rules, &mut a, &mut b);
        (a, b)
    }
}
