//! `sevenrack replay`: checking a game record against the board.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use encoding_rs::Encoding;
use serde::Serialize;

use super::print_error;
use crate::render::{self, Theme};
use crate::rules::gcg::{self, Event, EventKind, Record};
use crate::rules::{Coordinate, Seat, winners};
use crate::text_file::{self, excerpt};
use crate::tiles::{RACK_SIZE, TileSet};

const LARGEST_MEGABYTES: u64 = 1;
/// Each placement and each withdrawal is a frame. A real game has fewer than 100.
const MAX_FRAMES: usize = 300;

#[derive(clap::Args)]
pub struct Arguments {
    /// A record in GCG, from Sevenrack or another program
    file: PathBuf,
    /// Print {"plays": [{"at", "word", "score", "recorded"}]}
    #[arg(long)]
    json: bool,
    /// Draw the final board [default: the record's name, in the current folder]
    #[arg(long, value_name = "FILE")]
    png: Option<Option<PathBuf>>,
    /// Draw the whole game as an animation [default: the record's name, in the current folder]
    #[arg(long, value_name = "FILE")]
    gif: Option<Option<PathBuf>>,
    /// The file's encoding, such as windows-1252, unless it has a byte-order mark [default: the one that
    /// #character-encoding names, else utf-8]
    #[arg(long, value_name = "NAME", value_parser = text_file::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The language of its tiles, such as fr or es, unless it has a #tile-distribution line
    #[arg(long, value_name = "CODE", default_value_t)]
    tiles: TileSet,
}

#[derive(Serialize)]
struct Report {
    #[serde(rename = "plays")]
    plays: Vec<CheckedPlay>,
}

#[derive(Serialize)]
struct CheckedPlay {
    #[serde(rename = "at")]
    at: Coordinate,
    #[serde(rename = "word")]
    word: String,
    #[serde(rename = "score")]
    score: i32,
    #[serde(rename = "recorded")]
    recorded: i32,
}

impl CheckedPlay {
    fn of(event: &Event) -> Option<Self> {
        let main = event.play()?.main();
        Some(Self { at: main.at, word: main.spelling.to_string(), score: event.score(), recorded: event.recorded })
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let record = read(&arguments.file, arguments.encoding, arguments.tiles)
        .with_context(|| format!("cannot read {}", arguments.file.display()))?;
    ensure!(
        arguments.gif.is_none() || record.boards().nth(MAX_FRAMES).is_none(),
        "--gif draws at most {MAX_FRAMES} placements and withdrawals, and this record has more; use --png"
    );
    if let Some(path) = arguments.png {
        let render::Frame { board, last, scores } = render::Frame::end_of_record(&record);
        save(path, &arguments.file, "png", &render::board(&board, last.as_ref(), &scores, Theme::default()))?;
    }
    if let Some(path) = arguments.gif {
        save(path, &arguments.file, "gif", &render::animation(render::Frame::of_record(&record), Theme::default()))?;
    }

    let plays: Vec<CheckedPlay> = record.events.iter().filter_map(CheckedPlay::of).collect();
    let differing = plays.iter().filter(|play| play.score != play.recorded).count();
    if record.may_have_other_tiles() {
        print_error(&format!("warning: if its tiles are not {}, name them with --tiles\n", record.tile_set.name()));
    }
    let lines = if arguments.json {
        vec![serde_json::to_string(&Report { plays })?]
    } else {
        let verdict = format!("Plays that score as recorded: {} of {}", plays.len() - differing, plays.len());
        [moves(&record), vec![String::new()], result(&record), vec![verdict]].concat()
    };
    super::print(&(lines.join("\n") + "\n"))?;
    Ok(if differing == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub(super) fn read(path: &Path, encoding: Option<&'static Encoding>, usual_tiles: TileSet) -> anyhow::Result<Record> {
    let bytes = text_file::read(path, LARGEST_MEGABYTES)?;
    let text = text_file::decode(&bytes, encoding.or_else(|| declared_encoding(&bytes)))?;
    match (gcg::read(&text.content, usual_tiles), text.replaced) {
        (Err(error), Some(replaced)) => bail!("{error} (also, {replaced})"),
        (Ok(record), Some(replaced)) => {
            print_error(&format!("warning: {replaced}\n"));
            Ok(record)
        }
        (record, None) => Ok(record?),
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let name = gcg::declared_encoding(bytes)?;
    let encoding = text_file::encoding_named(name).inspect_err(|_| {
        let name = excerpt(name);
        print_error(&format!("warning: #character-encoding {name} is unknown and was ignored; use --encoding\n"));
    });
    // A pragma that could be read as ASCII is not in UTF-16, even if it says so.
    encoding.ok().map(Encoding::output_encoding)
}

fn save(path: Option<PathBuf>, record: &Path, extension: &str, picture: &[u8]) -> anyhow::Result<()> {
    let path = path.unwrap_or_else(|| Path::new(record.file_name().unwrap_or_default()).with_extension(extension));
    let is_record = path.canonicalize().is_ok_and(|path| record.canonicalize().is_ok_and(|record| record == path));
    ensure!(!is_record, "--{extension} would overwrite the record itself");
    fs::write(&path, picture).with_context(|| format!("cannot write {}", path.display()))?;
    print_error(&format!("Wrote {}\n", path.display()));
    Ok(())
}

fn moves(record: &Record) -> Vec<String> {
    let nicknames: Vec<_> = record.players.iter().map(|player| excerpt(&player.nickname)).collect();
    let width = nicknames.iter().map(|nickname| nickname.chars().count()).max().unwrap_or(0);
    let rack_width =
        record.events.iter().map(|event| event.rack.to_string().chars().count()).fold(RACK_SIZE, usize::max);
    let mut totals = vec![(0_i64, 0_i64); record.players.len()];
    let line = |event: &Event| {
        let (total, recorded_total) = &mut totals[event.seat.index()];
        let adds_up = *recorded_total + i64::from(event.recorded) == i64::from(event.total);
        (*total, *recorded_total) = (*total + i64::from(event.score()), event.total.into());
        let remark = match (event.score() == event.recorded, adds_up) {
            (false, _) => format!("  line {} records {:+}", event.line, event.recorded),
            (true, false) => format!("  line {} records a total of {}", event.line, event.total),
            (true, true) => String::new(),
        };
        let (nickname, rack) = (&nicknames[event.seat.index()], event.rack.to_string());
        format!(
            "{nickname:width$}  {rack:rack_width$}  {:24} {:+4} {total:4}{remark}",
            describe(&event.kind),
            event.score()
        )
    };
    record.events.iter().map(line).collect()
}

fn describe(kind: &EventKind) -> String {
    match kind {
        EventKind::Played(play) => format!("{:3} {}", play.main().at.to_string(), play.main().spelling),
        EventKind::Withdrawn(play) => format!("withdraws {}", play.main().spelling),
        EventKind::Swapped(count) => format!("swaps {count}"),
        EventKind::Passed => "passes".into(),
        EventKind::TimedOut => "runs out of time".into(),
        EventKind::Resigned => "resigns".into(),
        EventKind::ChallengeBonus => "challenge bonus".into(),
        EventKind::TimePenalty => "time penalty".into(),
        EventKind::RacksGained(tiles) => format!("gains for {tiles}"),
        EventKind::RackLost(tiles) => format!("is left with {tiles}"),
    }
}

fn result(record: &Record) -> Vec<String> {
    let standings = record.standings();
    let winners = if record.is_finished() { winners(&standings) } else { Vec::new() };
    let line = |seat: Seat| {
        let standing = standings[seat.index()];
        let remark = match (winners.contains(&seat), winners.len()) {
            (true, 1) => ", wins",
            (true, _) => ", shares the win",
            (false, _) if standing.is_playing() => "",
            (false, _) => ", resigned",
        };
        format!("{}: {}{remark}", excerpt(&record.players[seat.index()].name), standing.score)
    };
    let unfinished = winners.is_empty().then(|| "The record stops before the end of the game.".to_owned());
    Seat::all(standings.len()).map(line).chain(unfinished).collect()
}
