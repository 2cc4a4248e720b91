//! `sevenrack analyze`: the best moves of a position, or the review of a whole game.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::input::answer_lines;
use super::options::{cores, parse_seconds, thread_count};
use super::positions::{ListedPlay, with_advice};
use super::settings::Settings;
use crate::engine::{AnalysedMove, Effort, Engine, Level, Replay};
use crate::lexicon::WordFilter;
use crate::phrases::{Language, study};
use crate::rules::cgp;
use crate::rules::classic::RecordedMove;
use crate::text_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// A GCG record to review, in place of positions
    #[arg(conflicts_with_all = ["level", "seconds", "threads", "top", "seed"])]
    file: Option<PathBuf>,
    /// Whose choice comes first
    #[arg(long, default_value = "smartest", ignore_case = true, value_parser = level_named())]
    level: Level,
    /// The most time for each position. Smartest then uses all that it needs of it [default: the level's own budget]
    #[arg(long, value_parser = parse_seconds)]
    seconds: Option<Duration>,
    /// For Smartest, which uses no more than there are cores [default: one for each core]
    #[arg(long, value_parser = thread_count())]
    threads: Option<usize>,
    /// How many moves to list, up to 1000
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    top: u16,
    /// The same seed and threads give the same simulation, unless --seconds is given
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print a line of {"moves": [{"at", "word", "score", "equity", "win"}]} for each position
    #[arg(long)]
    json: bool,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
    /// The record's encoding, as for `replay`
    #[arg(long, requires = "file", value_name = "NAME", value_parser = text_file::encoding_named)]
    encoding: Option<&'static Encoding>,
}

fn level_named() -> impl TypedValueParser<Value = Level> {
    let level =
        |name: String| Level::iter().find(|level| level.key().eq_ignore_ascii_case(&name)).ok_or("no such level");
    PossibleValuesParser::new(Level::iter().map(Level::key)).try_map(level)
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    match &arguments.file {
        Some(file) => review(file, &arguments, settings)?,
        None => answer_positions(&arguments, settings)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn answer_positions(arguments: &Arguments, settings: &Settings) -> anyhow::Result<()> {
    let words = settings.dictionary(arguments.dictionary.as_deref())?;
    let engine = Engine::load(&words, &settings.cache_dir());
    let effort = Effort {
        share: if arguments.seconds.is_some() && arguments.level == Level::Smartest { f64::INFINITY } else { 1.0 },
        cap: arguments.seconds.unwrap_or(Duration::MAX),
        // Each thread adds a whole budget, so one without a core of its own would only lengthen the wait.
        threads: arguments.threads.map_or(cores(), |asked| asked.min(cores())),
    };
    answer_lines("position", cgp::FORM, |line, out| {
        let view =
            cgp::read(line, words.tile_set()).map_err(|error| with_advice(error.into(), line, words.tile_set()))?;
        let moves = engine.analyse(&view, arguments.level, effort, arguments.seed, arguments.top.into());
        if arguments.json {
            return Ok(writeln!(
                out,
                "{}",
                json!({ "moves": moves.iter().map(analysed_as_json).collect::<Vec<_>>() })
            )?);
        }
        writeln!(out, "{}, with {} in the bag\nscore  {:20}  equity   wins", view.rack, view.public.bag, "move")?;
        for AnalysedMove { recorded_move, equity, win } in &moves {
            let described = match recorded_move {
                RecordedMove::Played(play) => format!("{:3} {}", play.main().at.to_string(), play.main().spelling),
                RecordedMove::Swapped(tiles) => format!("swap {tiles}"),
                _ => "pass".to_owned(),
            };
            writeln!(out, "{:5}  {described:20}  {equity:6.1}  {:4.1}%", recorded_move.score(), 100.0 * win)?;
        }
        Ok(())
    })
}

fn review(file: &Path, arguments: &Arguments, settings: &Settings) -> anyhow::Result<()> {
    let (mut dictionary, lexicon_store) =
        (settings.dictionary_name(arguments.dictionary.as_deref())?, settings.lexicon_store()?);
    let mut words = lexicon_store.load(&dictionary)?;
    let record = super::replay::read(file, arguments.encoding, words.tile_set())
        .with_context(|| format!("cannot read {}", file.display()))?;
    let (replay, tiles) = (Replay::of_record(&record)?, record.tile_set);
    if tiles != words.tile_set() {
        ensure!(arguments.dictionary.is_none(), "the record has {} tiles, and {dictionary} does not", tiles.name());
        let missing =
            || format!("the record has {} tiles: install a list with `sevenrack dictionary get {tiles}`", tiles.name());
        dictionary = lexicon_store.name_for(tiles)?.with_context(missing)?;
        words = lexicon_store.load(&dictionary)?;
    }
    let review = Engine::load(&words, &settings.cache_dir()).review_all(replay, &WordFilter::default());
    if !arguments.json {
        return Ok(super::print(&study::report(Language::ENGLISH, &study::names(&record), &dictionary, &review))?);
    }
    let turns = study::all_turns(&review).into_iter().map(|(seat, turn)| {
        json!({
            "turn": turn.index + 1,
            "player": record.players[seat.index()].nickname,
            "rack": turn.rack.to_string(),
            "made": move_as_json(&turn.made),
            "best": move_as_json(&turn.best),
            "loss": turn.loss,
        })
    });
    let (turns, deciding_turn) = (turns.collect::<Vec<_>>(), review.chances.deciding_turn.map(|index| index + 1));
    Ok(super::print(&format!(
        "{}\n",
        json!({ "turns": turns, "chances": review.chances.percents, "deciding_turn": deciding_turn })
    ))?)
}

fn move_as_json(recorded_move: &RecordedMove) -> Value {
    match recorded_move {
        RecordedMove::Played(play) => json!(ListedPlay::from(play)),
        RecordedMove::Swapped(tiles) => json!({ "swap": tiles.to_string(), "score": 0 }),
        _ => json!({ "pass": true, "score": 0 }),
    }
}

fn analysed_as_json(analysed: &AnalysedMove) -> Value {
    let rounded = |number: f32| json!((f64::from(number) * 1e4).round() / 1e4);
    let mut fields = move_as_json(&analysed.recorded_move);
    (fields["equity"], fields["win"]) = (rounded(analysed.equity), rounded(analysed.win));
    fields
}
