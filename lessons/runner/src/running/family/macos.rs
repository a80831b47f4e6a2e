//! A family on macOS and the BSDs, which do not say whether a thread is waiting for a processor.

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use crate::running::census::Census;

/// On a machine this busy, in per cent, a program that makes no progress may be waiting its turn.
const SATURATED: f32 = 90.0;

/// The descendants of a process.
pub struct Family {
    keeper: u32,
    system: System,
    /// The milliseconds of processor that each member had used at the last look.
    used: HashMap<Pid, u64>,
    total: Duration,
}

impl Family {
    pub fn below(keeper: u32) -> io::Result<Family> {
        let system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Family { keeper, system, used: HashMap::new(), total: Duration::ZERO })
    }

    pub fn census(&mut self) -> Census {
        let ids = descendants(self.keeper, &mut self.system);
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), true, wanted);
        self.system.refresh_cpu_usage();

        let (mut census, before) = (Census::default(), std::mem::take(&mut self.used));
        census.is_active = self.system.global_cpu_usage() >= SATURATED;
        let members = ids.iter().filter_map(|&id| self.system.process(id));
        for member in members.filter(|member| member.status() != ProcessStatus::Zombie) {
            let (id, used) = (member.pid(), member.accumulated_cpu_time());
            let progress = used.saturating_sub(before.get(&id).copied().unwrap_or(0));
            self.used.insert(id, used);
            self.total += Duration::from_millis(progress);
            census.members.push(id.as_u32());
            census.memory_bytes += member.memory();
            // An idle virtual machine still ticks now and then.
            census.is_active |= progress > 1 || member.status() == ProcessStatus::Stop;
        }
        Census { processor_time: self.total, ..census }
    }
}

fn descendants(keeper: u32, system: &mut System) -> Vec<Pid> {
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing());
    let parent_of = |id: &Pid| system.process(*id)?.parent();
    let descends = |id: &Pid| {
        std::iter::successors(parent_of(id), parent_of).take(1000).any(|it| it.as_u32() == keeper)
    };
    system.processes().keys().copied().filter(descends).collect()
}
