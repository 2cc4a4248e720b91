//! `sevenrack dictionary`: installing word lists and looking words up.

mod install;

use std::io::{self, Write};
use std::process::ExitCode;

use indicatif::HumanCount;
use serde_json::json;

use super::input::answer_lines;
use super::settings::Settings;
use crate::lexicon::{InstalledList, Lexicon, ListName};
use crate::rules::TypedWord;
use crate::service::split_words;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Install a word list: one word a line, with or without definitions
    Add(install::Add),
    /// Build and install a language's open list
    Get(install::Get),
    /// Show the installed lists
    List {
        /// Print [{"name", "words", "tiles"}]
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
        Command::Add(arguments) => install::add(arguments, settings)?,
        Command::Get(arguments) => install::get(arguments, settings)?,
        Command::List { json } => list(json, settings)?,
        Command::Remove { name } => remove(&name, settings)?,
        Command::Check { words, dictionary } => return check(&words, dictionary.as_deref(), settings),
        Command::Define { words, dictionary, json } => define(&words, dictionary.as_deref(), json, settings)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn count_of_words(count: usize) -> String {
    format!("{} {}", HumanCount(count as u64), if count == 1 { "word" } else { "words" })
}

fn list(json: bool, settings: &Settings) -> anyhow::Result<()> {
    let lexicon_store = settings.lexicon_store()?;
    let entries = lexicon_store.list()?;
    let mut out = io::stdout().lock();
    if json {
        let entries =
            entries.iter().map(|entry| json!({ "name": entry.name, "words": entry.words, "tiles": entry.tile_set }));
        return Ok(writeln!(out, "{}", serde_json::Value::from_iter(entries))?);
    }
    let width = entries.iter().map(|entry| entry.name.as_str().len()).max().unwrap_or(0);
    for InstalledList { name, words, tile_set, .. } in entries {
        let note = if name == lexicon_store.default_name() { "  (default)" } else { "" };
        let tiles = if tile_set.is_english() { String::new() } else { format!("  {}", tile_set.name()) };
        writeln!(out, "{name:width$} {:>15}{tiles}{note}", count_of_words(words))?;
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
    let words: Vec<String> = words.iter().map(|word| as_listed(word, &lexicon)).collect();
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
        for word in split_words(text).map(|word| as_listed(word, &lexicon)) {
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

fn as_listed(word: &str, lexicon: &Lexicon) -> String {
    let spelled = word.parse::<TypedWord>().and_then(|typed| typed.spelled_out(lexicon.tile_set()));
    spelled.unwrap_or_else(|_| lexicon.tile_set().fold(word))
}
