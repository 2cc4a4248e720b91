//! Reads CPU time and memory use from Linux's `/proc`.

use std::fs;
use std::time::Duration;

/// The unit of the CPU times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// Processor time, in user and system mode together.
#[derive(Clone, Copy)]
pub struct Cpu {
    pub bot: Duration,
    /// The time used by this process, which runs the simulated players and the mock Discord server.
    pub load: Duration,
    /// The time used by everything else. On an otherwise idle machine, that is Postgres.
    pub rest: Duration,
}

impl Cpu {
    pub fn now(bot: u32) -> Cpu {
        let (bot, load) = (of_process(bot), of_process(std::process::id()));
        let machine = fs::read_to_string("/proc/stat").unwrap();
        let fields: Vec<&str> = machine.split_whitespace().collect();
        // These columns are user, nice, system, irq and softirq.
        let busy: Duration = [1, 2, 3, 6, 7].into_iter().map(|field| ticks(fields[field])).sum();
        Cpu { bot, load, rest: busy.saturating_sub(bot + load) }
    }

    pub fn since(self, earlier: Cpu) -> Cpu {
        Cpu {
            bot: self.bot - earlier.bot,
            load: self.load - earlier.load,
            rest: self.rest.saturating_sub(earlier.rest),
        }
    }
}

fn of_process(process: u32) -> Duration {
    let status = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    status.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2).map(ticks).sum()
}

fn ticks(field: &str) -> Duration {
    TICK * field.parse().unwrap()
}

/// Returns the process's peak resident memory.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes: f64 = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    kibibytes * 1024.0 / 1e6
}
