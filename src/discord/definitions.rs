//! The slash commands, as they are registered. Their names and options are promised to stay.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use super::call::Verb;
use crate::render::Theme;
use crate::rules::pass::Length;
use crate::table::Field;

pub fn all() -> Vec<CreateCommand> {
    let word = || {
        text("word", "The whole word, with the letters already on the board; ? before a letter forces a blank")
            .required(true)
    };
    let at = || {
        text("at", "Its first square: 8H reads across, H8 down. Leave it out to see where the word fits")
            .set_autocomplete(true)
    };
    let mode = || setting(Field::Mode).description("Which game; classic by default");
    let rows = (1..=Length::Standard.rounds())
        .fold(option(Kind::Integer, "row", "By default the empty row where it scores most"), |row, number| {
            row.add_int_choice(number.to_string(), number.into())
        });
    let themes =
        Theme::ALL.into_iter().fold(text("theme", "The board's colours in your private views"), |themes, theme| {
            themes.add_string_choice(theme.name(), theme_value(theme))
        });
    vec![
        game(),
        command(Verb::Play, "Play a word", [word(), at()]),
        command(Verb::Preview, "See a word on the board, with its score, before you play it", [word(), at()]),
        command(Verb::Pass, "Pass your turn", []),
        command(
            Verb::Swap,
            "Swap tiles with the bag, which ends your turn",
            [text("tiles", "Such as QVV, with ? for a blank").required(true)],
        ),
        command(Verb::Resign, "Give up the game", []),
        command(Verb::Rack, "See your tiles, with the board", []),
        command(Verb::Board, "See the board", [option(Kind::Boolean, "text", "In words, for a screen reader")]),
        command(Verb::History, "See the moves so far", []),
        command(Verb::Tiles, "See which tiles have yet to be played", []),
        command(
            Verb::Word,
            "Check whether words are legal",
            [text("word", "Up to ten words, with spaces between").required(true)],
        ),
        command(
            Verb::Lock,
            "Pass game: place your word for this round",
            [text("word", "2 to 5 letters; ? before a letter forces a blank").required(true), rows],
        ),
        command(
            Verb::Challenge,
            "Pass game: challenge a word, at the risk of your own",
            [text("player", "Whose word").required(true).set_autocomplete(true)],
        ),
        on_servers(command(
            Verb::Stats,
            "See a player's record on this server",
            [mode(), option(Kind::User, "player", "You, by default")],
        )),
        on_servers(command(Verb::Leaderboard, "See this server's best players", [mode()])),
        command(
            Verb::Preferences,
            "Choose your board colours, and racks by DM",
            [option(Kind::Boolean, "dm", "Whether to get your racks by DM"), themes],
        ),
        command(Verb::Help, "Learn to play in a minute", []),
        command(Verb::ForgetMe, "Remove your name and id from all that the bot keeps", []),
        config(),
    ]
}

pub fn theme_value(theme: Theme) -> &'static str {
    match theme {
        Theme::Dark => "dark",
        Theme::Light => "light",
        Theme::ColourBlind => "colour-blind",
    }
}

fn game() -> CreateCommand {
    let finished = || [text("game", "By default the last one in this channel").set_autocomplete(true)];
    group(
        "game",
        "Start, join and manage games",
        [
            subcommand(Verb::New, "Open a game in this channel", Field::ALL.map(setting)),
            subcommand(Verb::Join, "Join this channel's lobby", []),
            subcommand(Verb::Leave, "Leave this channel's lobby", []),
            subcommand(Verb::Start, "Start the game, as its host", []),
            subcommand(
                Verb::Invite,
                "Let someone into your lobby",
                [option(Kind::User, "player", "Whom to invite").required(true)],
            ),
            subcommand(Verb::Pause, "Stop the clock", []),
            subcommand(Verb::Resume, "Start the clock again", []),
            subcommand(Verb::End, "End this channel's game", []),
            subcommand(Verb::List, "Find lobbies to join, games to watch, and your own games", []),
            subcommand(Verb::Export, "Get a finished game's record and animation", finished()),
            subcommand(
                Verb::Review,
                "See what went well in a finished game, and the moves that you missed",
                finished(),
            ),
        ],
    )
}

fn config() -> CreateCommand {
    let timer = |name, description| setting(Field::Timer).name(name).description(description);
    // Discord's schema does not allow media channels in this list, and one bad command would keep all from registering.
    let channel = |name, description| {
        option(Kind::Channel, name, description).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Forum,
            ChannelType::Voice,
            ChannelType::Stage,
        ])
    };
    let timers = [
        timer("default", "The timer of a new game"),
        timer("min", "The shortest that a host may choose"),
        timer("max", "The longest that a host may choose; a number rules out off"),
    ];
    let channels = [
        channel("add", "Allow games here. With none allowed, they may start anywhere"),
        channel("remove", "Take a channel off the list"),
        option(Kind::Boolean, "threads", "Whether every game gets a thread of its own"),
    ];
    let subcommands = [
        subcommand(Verb::ConfigShow, "Show this server's settings", []),
        subcommand(Verb::ConfigTimer, "Set the default turn timer, and the range that hosts may choose from", timers),
        subcommand(Verb::ConfigDefaults, "Set what /game new gives with no options", Field::ALL.map(setting)),
        subcommand(Verb::ConfigChannels, "Choose where games may start", channels),
    ];
    on_servers(group("config", "Settings for this server", subcommands))
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

/// A field whose choices are all numbers is an integer option.
fn setting(field: Field) -> CreateCommandOption {
    let choices = field.choices();
    let numbers: Option<Vec<i32>> = choices.iter().map(|choice| choice.value().parse().ok()).collect();
    match numbers {
        _ if choices.is_empty() => text(field.name(), field.help()).set_autocomplete(true),
        Some(numbers) => (choices.iter().zip(numbers))
            .fold(option(Kind::Integer, field.name(), field.help()), |option, (choice, number)| {
                option.add_int_choice(choice.label(), number)
            }),
        None => choices.iter().fold(text(field.name(), field.help()), |option, choice| {
            option.add_string_choice(choice.label(), choice.value())
        }),
    }
}

fn command<const N: usize>(verb: Verb, description: &str, options: [CreateCommandOption; N]) -> CreateCommand {
    group(verb.name(), description, options)
}

fn group<const N: usize>(name: &str, description: &str, options: [CreateCommandOption; N]) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .set_options(options.into())
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn on_servers(command: CreateCommand) -> CreateCommand {
    command.contexts(vec![InteractionContext::Guild])
}

fn subcommand<const N: usize>(verb: Verb, description: &str, options: [CreateCommandOption; N]) -> CreateCommandOption {
    let name = verb.name().rsplit(' ').next().unwrap_or_default();
    option(Kind::SubCommand, name, description).set_sub_options(options)
}

fn text(name: &str, description: &str) -> CreateCommandOption {
    option(Kind::String, name, description)
}

fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}
