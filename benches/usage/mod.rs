//! What processes have used, as Linux's `/proc` tells it.

use std::fs;
use std::time::Duration;

/// Linux gives times in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// Processor time, in user and system mode together.
#[derive(Clone, Copy)]
pub struct Cpu {
    pub bot: Duration,
    /// This process: the players, and the stand-in.
    pub load: Duration,
    /// All else on the machine. On a quiet one, that is Postgres.
    pub rest: Duration,
}

impl Cpu {
    pub fn now(bot: u32) -> Cpu {
        let (bot, load) = (of_process(bot), of_process(std::process::id()));
        let machine = fs::read_to_string("/proc/stat").unwrap();
        let fields: Vec<&str> = machine.split_whitespace().collect();
        // User, nice, system, and both kinds of interrupt.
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

/// The most that has been resident at once.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes: f64 = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
    kibibytes * 1024.0 / 1e6
}
