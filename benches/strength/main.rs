//! Measures how much of the chance of winning each level gives away, on positions that a long search has valued.
//!
//! `cargo bench --bench strength` uses the set beside this file, and `cargo bench --bench strength -- FILE` another.
//! `cargo bench --bench strength -- --make SEED COUNT > FILE` makes a set.

mod positions;

use std::{env, fs};

use anyhow::{Context, bail};
use positions::{PHASES, Position};
use sevenrack::engine::{Effort, Engine, Estimate, Level};
use sevenrack::lexicon::{Lexicon, WordFilter, is_impolite};
use sevenrack::rules::cgp;
use sevenrack::tiles::TileSet;
use strum::IntoEnumIterator;

const HELD_OUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/strength/positions.jsonl");

pub fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    // The long search uses a whole dictionary, and no level plays an impolite word.
    let open = Lexicon::open().set().stream().into_strs()?;
    let words = Lexicon::from_words(open.into_iter().filter(|word| !is_impolite(word, TileSet::ENGLISH)));
    let engine = Engine::build(&words);
    match &arguments[..] {
        [] => measure(&engine, HELD_OUT),
        [file] => measure(&engine, file),
        [flag, seed, count] if flag == "--make" => positions::make(&engine, &words, seed.parse()?, count.parse()?),
        _ => bail!("give no argument, or FILE, or --make SEED COUNT"),
    }
}

fn measure(engine: &Engine, file: &str) -> anyhow::Result<()> {
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let positions: Vec<Position> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    println!("Percentage points given away in a turn, over {} positions, by the tiles in the bag", positions.len());
    let headings: String = PHASES.iter().map(|bag| format!("{:>15}", format!("{bag:?}"))).collect();
    println!("{:9}{headings}{:>15}  not listed", "", "all");
    for level in Level::iter() {
        let (mut by_phase, mut not_listed) = (vec![Vec::new(); PHASES.len()], 0);
        for position in &positions {
            let view = cgp::read(&position.cgp, TileSet::ENGLISH)?;
            let action = engine.choose(&view, level, Effort::FULL, 1, &WordFilter::default());
            let chance = position.chance_after(&action);
            not_listed += usize::from(chance.is_none());
            // A move that is not listed counts as the worst that is.
            let chances = || position.moves.iter().map(|&(_, chance)| chance);
            let lost = chances().fold(0.0, f64::max) - chance.unwrap_or_else(|| chances().fold(1.0, f64::min));
            let phase = PHASES.iter().position(|bag| bag.contains(&view.public.bag)).context("the bag is too full")?;
            by_phase[phase].push(100.0 * lost);
        }
        let figures: String = by_phase.iter().chain([&by_phase.concat()]).map(|lost| figure(lost)).collect();
        println!("{:9}{figures}  {not_listed}", level.name());
    }
    Ok(())
}

fn figure(values: &[f64]) -> String {
    let Estimate { mean, margin } = Estimate::over_rounds(values, 1);
    format!("{:>15}", format!("{mean:.2} ± {:.2}", margin.unwrap_or(f64::NAN)))
}
