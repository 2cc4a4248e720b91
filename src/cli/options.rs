//! The values of flags that several of the engine's commands take.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;

const LONGEST_TIME: Duration = Duration::from_secs(1_000_000);
const MAX_THREADS: u64 = 1024;

pub fn thread_count() -> RangedU64ValueParser<usize> {
    (1..=MAX_THREADS).into()
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| *time <= LONGEST_TIME).ok_or("expected a number of seconds up to 1000000, such as 5 or 0.5")
}
