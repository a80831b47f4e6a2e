//! Every fleet against every fleet. Each is made from its number when it is needed, and only
//! sums are kept, so the memory is the same for any size.

use std::sync::Mutex;

use battle_batch::{Batch, LANES, Tally};
use fleets::{Fleet, Role};
use lesson_io::{Args, Error, Work};

const RANKED: usize = 5;
/// The fleets that one job takes as `a`, and the rivals that it makes at a time.
const TEAM: u32 = LANES as u32;
const RIVALS: u32 = 1024;

#[derive(Default)]
pub struct League {
    pub total: Tally,
    /// The best fleets, each with its wins as `a`.
    pub ranking: Vec<(Fleet, u64)>,
}

impl League {
    pub fn play(most: u32, args: &Args) -> Result<League, Error> {
        let jobs = u64::from(fleet_count(most).div_ceil(TEAM));
        let league = Mutex::new(League::default());
        Work::new("Batallas", jobs, args)?.run(0..jobs, |job| {
            let team = fleets(1 + job as u32 * TEAM, TEAM, most);
            let tallies = against_all(&team, most);
            let mut league = league.lock().expect("no job panics");
            for place in 0..team.len() {
                league.enter(team[place], tallies[place]);
            }
            Ok(())
        })?;
        Ok(league.into_inner().expect("no job panics"))
    }

    fn enter(&mut self, fleet: Fleet, tally: Tally) {
        self.total = self.total + tally;
        let (entry, mut place) = ((fleet, tally.a_wins), self.ranking.len());
        while place > 0 && is_better(entry, self.ranking[place - 1]) {
            place -= 1;
        }
        self.ranking.insert(place, entry);
        self.ranking.truncate(RANKED);
    }
}

/// More wins for each point of power. A tie goes by the text, and not by which job came first.
fn is_better((one, wins): (Fleet, u64), (other, other_wins): (Fleet, u64)) -> bool {
    let (score, other_score) = (wins * other.power().max(1), other_wins * one.power().max(1));
    score > other_score || (score == other_score && one.to_string() < other.to_string())
}

fn against_all(team: &[Fleet], most: u32) -> Vec<Tally> {
    let (batch, mut totals) = (Batch::new(team), vec![Tally::default(); team.len()]);
    for part in 0..fleet_count(most).div_ceil(RIVALS) {
        let tallies = batch.tally(&fleets(1 + part * RIVALS, RIVALS, most));
        for place in 0..team.len() {
            totals[place] = totals[place] + tallies[place];
        }
    }
    totals
}

/// Up to `count` fleets, from the number `first` on.
fn fleets(first: u32, count: u32, most: u32) -> Vec<Fleet> {
    let mut fleets = Vec::new();
    for number in first..(first + count).min(fleet_count(most) + 1) {
        fleets.push(fleet(number, most));
    }
    fleets
}

// ANCHOR: numbered
/// Number 0 is the empty fleet, which is left out.
fn fleet_count(most: u32) -> u32 {
    (most + 1).pow(5) - 1
}

/// The counts are the digits of the number in base `most + 1`.
fn fleet(mut number: u32, most: u32) -> Fleet {
    let mut fleet = Fleet::EMPTY;
    for role in Role::ALL {
        fleet[role] = number % (most + 1);
        number /= most + 1;
    }
    fleet
}
// ANCHOR_END: numbered
