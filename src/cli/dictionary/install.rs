//! `sevenrack dictionary add` and `get`: installing a list from the operator's file, or from an open source.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use encoding_rs::Encoding;
use flate2::read::GzDecoder;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};

use super::count_of_words;
use crate::cli::print_error;
use crate::cli::settings::Settings;
use crate::engine::Engine;
use crate::lexicon::{Lexicon, LexiconStore, ListName, OpenList, OpenSource, ParsedList, ReportReason, SourceFormat};
use crate::text_file;
use crate::tiles::TileSet;

/// Reading takes about this share of the time, and building the engine's index takes the rest.
const READING_PERCENT: f64 = 50.0;
/// The limit for an open source, before and after it is unpacked.
const LARGEST_SOURCE_MEGABYTES: u64 = 200;
/// If the tiles cannot spell one line for every so many words, the list is probably for other tiles.
const WORDS_PER_FOREIGN_LINE: usize = 30;

#[derive(clap::Args)]
pub struct Add {
    /// The word list, as a text file
    file: PathBuf,
    /// What hosts will call it; CSW24 becomes the default [default: the file's name]
    #[arg(long)]
    name: Option<ListName>,
    /// The file's encoding, such as windows-1252, unless it has a byte-order mark [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = text_file::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The language of its tiles, such as fr or es
    #[arg(long, value_name = "CODE", default_value_t)]
    tiles: TileSet,
}

#[derive(clap::Args)]
pub struct Get {
    /// The language's code, such as fr or es
    #[arg(value_name = "CODE")]
    tiles: TileSet,
    /// Where the source's file is, if its Debian package is not installed
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

pub fn add(Add { file, name, encoding, tiles }: Add, settings: &Settings) -> anyhow::Result<()> {
    let name = name
        .or_else(|| ListName::of_file(file.file_stem()?.to_str()?).ok())
        .context("the file's name will not do for a dictionary; give one with --name, such as --name CSW24")?;
    LexiconStore::check_name(&name, tiles).context("choose another --name")?;
    let (lexicon_store, bar) = (settings.lexicon_store()?, progress_bar()?);
    let parsed =
        ParsedList::from_file(&file, encoding, tiles, |done| bar.set_position((done * READING_PERCENT) as u64))
            .with_context(|| format!("cannot install {}", file.display()))?;
    let replaces = lexicon_store.list()?.into_iter().find(|list| list.name == name && list.tile_set != tiles);
    install(&name, &parsed.lexicon, bar, &lexicon_store, settings)?;

    if let Some(replaced) = &parsed.replaced {
        print_error(&format!("warning: {replaced}\n"));
    }
    if let Some(old) = replaces.map(|list| list.tile_set) {
        print_error(&format!(
            "warning: {name} had {} tiles; to keep them, add it again with --tiles {old}\n",
            old.name()
        ));
    }
    if let Some(warning) = name.word_count_warning(parsed.lexicon.len()) {
        print_error(&format!("warning: {warning}\n"));
    }
    let foreign = parsed.report.iter().find(|item| matches!(item.reason, ReportReason::NotInTiles(_)));
    let has_accents = |(_, line): &(usize, String)| !line.is_ascii();
    if foreign.is_some_and(|item| {
        item.count * WORDS_PER_FOREIGN_LINE > parsed.lexicon.len() && item.examples.iter().all(has_accents)
    }) {
        print_error(&format!(
            "warning: many words have no {} tiles; name the list's language with --tiles\n",
            tiles.name()
        ));
    }
    let mut out = io::stdout().lock();
    let defined = if parsed.defined > 0 {
        format!(", {} with a definition", HumanCount(parsed.defined as u64))
    } else {
        String::new()
    };
    writeln!(out, "Installed {name}: {}{defined}.", describe(&parsed.lexicon))?;
    for remark in &parsed.report {
        writeln!(out, "  {remark}")?;
    }
    Ok(writeln!(out, "{}", how_to_choose(&name, &lexicon_store))?)
}

pub fn get(Get { tiles, from }: Get, settings: &Settings) -> anyhow::Result<()> {
    let Some(source) = OpenSource::of(tiles) else {
        ensure!(tiles.is_english(), "no open list is known for {}; install one with `dictionary add`", tiles.name());
        return Ok(writeln!(io::stdout(), "The open English list is built in, as OPEN.")?);
    };
    let file = from.clone().unwrap_or_else(|| source.file.into());
    if from.is_none() && fs::metadata(&file).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        bail!(
            "the {} list is built from {}, which is in the Debian package {package}: run `sudo apt install {package}`, \
             or name a copy of that file with --from",
            tiles.name(),
            source.file,
            package = source.package
        );
    }
    let (lexicon_store, bar) = (settings.lexicon_store()?, progress_bar()?);
    bar.enable_steady_tick(Duration::from_millis(100));
    let OpenList { name, lexicon, .. } =
        build(&file, source, tiles).with_context(|| format!("cannot build a list from {}", file.display()))?;
    bar.set_position(READING_PERCENT as u64);
    install(&name, &lexicon, bar, &lexicon_store, settings)?;

    let mut out = io::stdout().lock();
    writeln!(out, "Installed {name}: {}.", describe(&lexicon))?;
    writeln!(out, "  Source: {}, from the Debian package {}", source.credit, source.package)?;
    writeln!(out, "  Licence: {}", source.licence)?;
    writeln!(out, "  It is no official list. Its two-letter words and its removals are model-labelled.")?;
    Ok(writeln!(out, "{}", how_to_choose(&name, &lexicon_store))?)
}

fn build(file: &Path, source: OpenSource, tiles: TileSet) -> anyhow::Result<OpenList> {
    let mut bytes = text_file::read(file, LARGEST_SOURCE_MEGABYTES)?;
    if source.format == SourceFormat::Tanglet {
        let (packed, limit) = (std::mem::take(&mut bytes), LARGEST_SOURCE_MEGABYTES * 1_000_000);
        let size = GzDecoder::new(&packed[..])
            .take(limit)
            .read_to_end(&mut bytes)
            .context("it must be Tanglet's file, in gzip")?;
        ensure!((size as u64) < limit, "it unpacks to more than {LARGEST_SOURCE_MEGABYTES} MB");
    }
    let text =
        text_file::decode(&bytes, Some(text_file::encoding_named(source.encoding).map_err(anyhow::Error::msg)?))?;
    // Any bytes are valid Latin-1, so a copy that was saved as UTF-8 would lose its words with accents unnoticed.
    let was_converted =
        str::from_utf8(&bytes).is_ok_and(|as_utf_8| as_utf_8.trim_start_matches('\u{FEFF}') != text.content);
    ensure!(text.replaced.is_none() && !was_converted, "it is not in {}, as the package's file is", source.encoding);
    let list = OpenList::build(&text.content, source.format, tiles);
    ensure!(list.from_source > 0, "it has no {} words", tiles.name());
    Ok(list)
}

fn progress_bar() -> anyhow::Result<ProgressBar> {
    Ok(ProgressBar::new(100)
        .with_style(ProgressStyle::with_template("{spinner} {msg:28} {wide_bar} {percent:>3}%")?)
        .with_finish(ProgressFinish::AndClear)
        .with_message("Reading the words"))
}

/// The engine's index is built before the list is installed, so that a running bot never finds the list without it.
fn install(
    name: &ListName,
    words: &Lexicon,
    bar: ProgressBar,
    lexicon_store: &LexiconStore,
    settings: &Settings,
) -> anyhow::Result<()> {
    bar.set_message("Preparing computer play");
    bar.enable_steady_tick(Duration::from_millis(100));
    Engine::prepare(words, &settings.cache_dir());
    bar.set_position(100);
    lexicon_store.install(name, words)?;
    settings.prune_cache(lexicon_store);
    Ok(())
}

fn describe(words: &Lexicon) -> String {
    match words.tile_set() {
        TileSet::ENGLISH => count_of_words(words.len()),
        tiles => format!("{} for {} tiles", count_of_words(words.len()), tiles.name()),
    }
}

fn how_to_choose(name: &ListName, lexicon_store: &LexiconStore) -> String {
    if *name == lexicon_store.default_name() {
        "New games use it from now on.".to_owned()
    } else {
        format!("Choose it with /game new dictionary:{name}")
    }
}
