//! The flags of a local game: those of `/game new`, and a few of its own.

use std::path::PathBuf;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use strum::IntoEnumIterator;

use crate::phrases::{Markup, choices, field_help};
use crate::table::{Field, Setting};

#[derive(Args, Default)]
pub struct Arguments {
    #[command(flatten)]
    pub game: GameFlags,
    /// Play in a browser: print one link for each person, and keep running
    #[arg(long)]
    pub web: bool,
    /// Abandon any unfinished game, instead of resuming it
    #[arg(long)]
    pub new: bool,
    /// The people's names, with commas between. Statistics are kept by name
    #[arg(long, value_delimiter = ',')]
    pub names: Vec<String>,
    /// Where to write the board as a PNG [default: board.png in the data folder]
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
}

/// A flag for each of the fields.
#[derive(Default)]
pub struct GameFlags(pub Vec<Setting>);

impl Args for GameFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Field::iter().map(|field| {
            let help = Markup::Terminal.say(&field_help(field));
            let (help, advice) = match choices(Markup::Terminal, field) {
                values if values.is_empty() => (help, "give the name of an installed list".to_owned()),
                values => (format!("{help} [{values}]"), format!("choose {values}")),
            };
            Arg::new(field.key())
                .long(field.key())
                .value_name("VALUE")
                .help(help)
                .value_parser(move |text: &str| field.parse(text).ok_or(advice.clone()))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(Field::iter().filter_map(|field| matches.get_one(field.key()).cloned()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
