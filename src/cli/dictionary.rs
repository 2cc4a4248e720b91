//! `sevenrack dictionary`: installing word lists and looking words up.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use encoding_rs::Encoding;
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::input::answer_lines;
use super::print_error;
use super::settings::Settings;
use crate::engine::Engine;
use crate::lexicon::{InstalledList, LexiconStoreError, ListName, ParsedList};
use crate::rules::TypedWord;
use crate::service::split_words;
use crate::text_file;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Install a word list: one word a line, with or without definitions
    Add {
        /// The word list, as a text file
        file: PathBuf,
        /// What hosts will call it; CSW24 becomes the default [default: the file's name]
        #[arg(long)]
        name: Option<ListName>,
        /// The file's encoding, such as windows-1252, unless it has a byte-order mark [default: utf-8]
        #[arg(long, value_name = "NAME", value_parser = text_file::encoding_named)]
        encoding: Option<&'static Encoding>,
    },
    /// Show the installed lists
    List {
        /// Print [{"name", "words"}]
        #[arg(long)]
        json: bool,
    },
    /// Remove a list; games that use it keep their words
    Remove { name: ListName },
    /// Look words up; exits 0 if all are legal and 1 if not
    Check {
        #[arg(required = true, value_name = "WORD")]
        words: Vec<String>,
        /// The list to ask [default: CSW24 if it is installed, else OPEN]
        #[arg(long, value_name = "NAME")]
        dictionary: Option<String>,
    },
    /// Print what words mean
    Define {
        /// With none, the words are read from standard input
        #[arg(value_name = "WORD")]
        words: Vec<String>,
        /// The list to ask [default: CSW24 if it is installed, else OPEN]
        #[arg(long, value_name = "NAME")]
        dictionary: Option<String>,
        /// Print a line {"word", "legal", "definition"} for each word
        #[arg(long)]
        json: bool,
    },
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    match arguments.command {
        Command::Add { file, name, encoding } => add(&file, name, encoding, settings)?,
        Command::List { json } => list(json, settings)?,
        Command::Remove { name } => remove(&name, settings)?,
        Command::Check { words, dictionary } => return check(&words, dictionary.as_deref(), settings),
        Command::Define { words, dictionary, json } => define(&words, dictionary.as_deref(), json, settings)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn add(
    file: &Path,
    name: Option<ListName>,
    encoding: Option<&'static Encoding>,
    settings: &Settings,
) -> anyhow::Result<()> {
    /// Reading takes about this share of the time, and building the engine's index takes the rest.
    const READING_PERCENT: f64 = 50.0;
    let name = name
        .or_else(|| ListName::of_file(file.file_stem()?.to_str()?).ok())
        .context("the file's name will not do for a dictionary; give one with --name, such as --name CSW24")?;
    if name == ListName::open() {
        return Err(LexiconStoreError::BuiltIn).context("choose another --name");
    }
    let lexicon_store = settings.lexicon_store()?;

    let bar = ProgressBar::new(100)
        .with_style(ProgressStyle::with_template("{spinner} {msg:28} {wide_bar} {percent:>3}%")?)
        .with_finish(ProgressFinish::AndClear)
        .with_message("Reading the words");
    let parsed = ParsedList::from_file(file, encoding, |done| bar.set_position((done * READING_PERCENT) as u64))
        .with_context(|| format!("cannot install {}", file.display()))?;
    // The index is built before the list is installed, so that a running bot never finds the list without it.
    bar.set_message("Preparing computer play");
    bar.enable_steady_tick(Duration::from_millis(100));
    Engine::load(&parsed.lexicon, &settings.cache_dir());
    bar.set_position(100);
    lexicon_store.install(&name, &parsed.lexicon)?;
    settings.prune_cache(&lexicon_store);
    drop(bar);

    if let Some(replaced) = &parsed.replaced {
        print_error(&format!("warning: {replaced}\n"));
    }
    if let Some(warning) = name.word_count_warning(parsed.lexicon.len()) {
        print_error(&format!("warning: {warning}\n"));
    }
    let mut out = io::stdout().lock();
    let defined = if parsed.defined > 0 {
        format!(", {} with a definition", HumanCount(parsed.defined as u64))
    } else {
        String::new()
    };
    writeln!(out, "Installed {name}: {}{defined}.", count_of_words(parsed.lexicon.len()))?;
    for remark in &parsed.report {
        writeln!(out, "  {remark}")?;
    }
    if name == lexicon_store.default_name() {
        writeln!(out, "New games use it from now on.")?;
    } else {
        writeln!(out, "Choose it with /game new dictionary:{name}")?;
    }
    Ok(())
}

fn count_of_words(count: usize) -> String {
    format!("{} {}", HumanCount(count as u64), if count == 1 { "word" } else { "words" })
}

fn list(json: bool, settings: &Settings) -> anyhow::Result<()> {
    let lexicon_store = settings.lexicon_store()?;
    let entries = lexicon_store.list()?;
    let mut out = io::stdout().lock();
    if json {
        let entries = entries.iter().map(|entry| json!({ "name": entry.name, "words": entry.words }));
        return Ok(writeln!(out, "{}", serde_json::Value::from_iter(entries))?);
    }
    let width = entries.iter().map(|entry| entry.name.as_str().len()).max().unwrap_or(0);
    for InstalledList { name, words, .. } in entries {
        let note = if name == lexicon_store.default_name() { "  (default)" } else { "" };
        writeln!(out, "{name:width$} {:>15}{note}", count_of_words(words))?;
    }
    Ok(())
}

fn remove(name: &ListName, settings: &Settings) -> anyhow::Result<()> {
    let lexicon_store = settings.lexicon_store()?;
    lexicon_store.remove(name)?;
    settings.prune_cache(&lexicon_store);
    let default = lexicon_store.default_name();
    Ok(writeln!(io::stdout(), "Removed {name}. Games that use it keep their words; the default is {default}.")?)
}

fn check(words: &[String], dictionary: Option<&str>, settings: &Settings) -> anyhow::Result<ExitCode> {
    let lexicon = settings.dictionary(dictionary)?;
    let words: Vec<String> = words.iter().map(|word| upper_case(word)).collect();
    let verdict = |word: &String| match (lexicon.contains(word), lexicon.definition(word)) {
        (true, Some(definition)) => format!("{word} is legal: {definition}\n"),
        (true, None) => format!("{word} is legal\n"),
        (false, _) => format!("{word} is not legal\n"),
    };
    super::print(&words.iter().map(verdict).collect::<String>())?;
    Ok(if words.iter().all(|word| lexicon.contains(word)) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn define(words: &[String], dictionary: Option<&str>, json: bool, settings: &Settings) -> anyhow::Result<()> {
    let lexicon = settings.dictionary(dictionary)?;
    let answer = |text: &str, out: &mut dyn Write| -> anyhow::Result<()> {
        for word in split_words(text).map(upper_case) {
            let (legal, definition) = (lexicon.contains(&word), lexicon.meaning(&word));
            match definition {
                _ if json => writeln!(out, "{}", json!({ "word": word, "legal": legal, "definition": definition })),
                Some(definition) => writeln!(out, "{word}: {definition}"),
                None if legal => writeln!(out, "{word} is legal, but has no definition"),
                None => writeln!(out, "{word} is not legal"),
            }?;
        }
        Ok(())
    };
    if words.is_empty() {
        answer_lines("word", "WORD", answer)
    } else {
        answer(&words.join(" "), &mut io::stdout().lock())
    }
}

fn upper_case(word: &str) -> String {
    word.parse::<TypedWord>().map_or_else(|_| word.to_ascii_uppercase(), |word| word.to_string())
}
