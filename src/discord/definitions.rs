//! The slash commands, as they are registered with Discord. A released name or option must never change.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::IntoEnumIterator;

use super::command::Command;
use super::message_builder::CHOICE_LIMIT;
use crate::phrases::tournaments::format_label;
use crate::phrases::{field_help, setting_label};
use crate::render::Theme;
use crate::rules::pass::Length;
use crate::service::{LONGEST_TOURNAMENT_NAME, MAX_GAMES};
use crate::table::Field;
use crate::tournament::{Format, MAX_ROUNDS};

/// The settings that a tournament's games can have.
pub const TOURNAMENT_FIELDS: [Field; 6] =
    [Field::Timer, Field::Dictionary, Field::Quiet, Field::Rules, Field::Clock, Field::Challenge];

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
    let themes = Theme::iter().fold(text("theme", "The board's colours in your private views"), |themes, theme| {
        themes.add_string_choice(theme.name(), theme.key())
    });
    let period = text("period", "All time by default")
        .add_string_choice("All time", "all")
        .add_string_choice("This month", "month");
    vec![
        game(),
        slash_command(Command::Play, "Play a word", [word(), at()]),
        slash_command(Command::Preview, "See a word on the board, with its score, before you play it", [word(), at()]),
        slash_command(Command::Pass, "Pass your turn", []),
        slash_command(
            Command::Swap,
            "Swap tiles with the bag, which ends your turn",
            [text("tiles", "Such as QVV, with ? for a blank").required(true)],
        ),
        slash_command(Command::Resign, "Give up the game", []),
        slash_command(Command::Rack, "See your tiles, with the board", []),
        slash_command(
            Command::Board,
            "See the board",
            [option(Kind::Boolean, "text", "In words, for a screen reader")],
        ),
        slash_command(Command::History, "See the moves so far", []),
        slash_command(Command::Tiles, "See which tiles have yet to be played", []),
        slash_command(
            Command::Word,
            "Check whether words are legal, and see what they mean",
            [text("word", "Up to ten words, with spaces between").required(true)],
        ),
        slash_command(Command::Hint, "Get a hint against the computer; ask again for more", []),
        slash_command(Command::Undo, "Take back your last move against the computer", []),
        slash_command(Command::HowGood, "See how good your last move was, in an unrated game", []),
        slash_command(
            Command::Analyze,
            "Review a game that was played elsewhere",
            [option(Kind::Attachment, "record", "Its record, as a .gcg file").required(true)],
        ),
        slash_command(
            Command::Anagram,
            "Find the words that some letters make",
            [text("letters", "Up to 15, with ? for a blank").required(true)],
        ),
        slash_command(Command::Nudge, "Remind the player whose turn it is", []),
        slash_command(
            Command::Lock,
            "Pass game: place your word for this round",
            [text("word", "2 to 5 letters; ? before a letter forces a blank").required(true), rows],
        ),
        slash_command(
            Command::Challenge,
            "Challenge the last play under club rules, or a word in a Pass game",
            [text("player", "Pass game: whose word").set_autocomplete(true)],
        ),
        slash_command(
            Command::Stats,
            "See a player's record on this server, or your own in this DM",
            [
                mode(),
                option(Kind::User, "player", "You, by default"),
                option(Kind::User, "against", "Only the games with this opponent"),
            ],
        ),
        on_servers(slash_command(Command::Leaderboard, "See this server's best players", [mode(), period])),
        group(
            "puzzle",
            "Find the best play: a new position every day",
            [
                subcommand(Command::PuzzleToday, "Open today's puzzle", []),
                subcommand(Command::PuzzleAnswer, "Try a play in the puzzle that you have open", [word(), at()]),
                subcommand(Command::PuzzleResults, "See today's table, and yesterday's answer", []),
                subcommand(Command::PuzzlePractice, "Get another puzzle, or a bingo that you missed in a game", []),
            ],
        ),
        tournament(),
        slash_command(
            Command::Preferences,
            "Choose your board colours, and racks by DM",
            [
                option(Kind::Boolean, "dm", "Whether to get your racks by DM"),
                themes,
                option(Kind::Boolean, "sign-out", "End all your links to the web board, in every browser"),
            ],
        ),
        slash_command(Command::Help, "Learn to play in a minute", []),
        slash_command(Command::ForgetMe, "Remove your name and id from all that the bot keeps", []),
        config(),
    ]
}

fn game() -> CreateCommand {
    let finished = || [text("game", "By default the last one in this channel").set_autocomplete(true)];
    let opponent = option(Kind::User, "opponent", "Challenge one person, who accepts with a button");
    group(
        "game",
        "Start, join and manage games",
        [
            subcommand(Command::New, "Open a game in this channel", Field::iter().map(setting).chain([opponent])),
            subcommand(Command::Join, "Join this channel's lobby", []),
            subcommand(Command::Leave, "Leave this channel's lobby", []),
            subcommand(Command::Start, "Start the game, as its host", []),
            subcommand(
                Command::Invite,
                "Let someone into your lobby",
                [option(Kind::User, "player", "Whom to invite").required(true)],
            ),
            subcommand(
                Command::Kick,
                "Remove someone from your lobby or, as a moderator, from a game",
                [option(Kind::User, "player", "Whom to remove").required(true)],
            ),
            subcommand(Command::Pause, "Stop the clock", []),
            subcommand(Command::Resume, "Start the clock again", []),
            subcommand(Command::End, "End this channel's game", []),
            subcommand(Command::List, "Find lobbies to join, games to watch, and your own games", []),
            subcommand(Command::Export, "Get a finished game's record and animation", finished()),
            subcommand(
                Command::Review,
                "See what went well in a finished game, and the moves that you missed",
                finished(),
            ),
        ],
    )
}

fn tournament() -> CreateCommand {
    let formats = Format::iter().fold(text("format", "How players are paired; Swiss by default"), |formats, format| {
        formats.add_string_choice(format_label(format), <&str>::from(format))
    });
    let plan = [
        text("name", "What it is called").required(true).max_length(LONGEST_TOURNAMENT_NAME as u16),
        formats,
        option(Kind::Integer, "rounds", "Swiss: how many rounds; by default enough to find a winner")
            .min_int_value(1)
            .max_int_value(MAX_ROUNDS.into()),
        text("round-time", "The time for a round or a season, such as 45m, 2h or 3d; by default 1d, 7d in a league"),
    ];
    let result = [
        option(Kind::User, "winner", "Who won; for a tie, either player").required(true),
        option(Kind::User, "loser", "The other player").required(true),
        option(Kind::Integer, "spread", "By how many points; 0 for a tie, and 50 by default")
            .min_int_value(0)
            .max_int_value(2000),
    ];
    let subcommands = [
        subcommand(
            Command::TournamentNew,
            "Moderators: open a sign-up here",
            plan.into_iter().chain(TOURNAMENT_FIELDS.map(setting)),
        ),
        subcommand(Command::TournamentJoin, "Enter the tournament", []),
        subcommand(Command::TournamentLeave, "Withdraw, which resigns your open games in it", []),
        subcommand(Command::TournamentStart, "Moderators: close the sign-up and pair the first round", []),
        subcommand(Command::TournamentStandings, "See the standings", []),
        subcommand(Command::TournamentResult, "Moderators: set or correct a game's result", result),
        subcommand(Command::TournamentEnd, "Moderators: end the tournament now", []),
    ];
    on_servers(group("tournament", "Tournaments and leagues", subcommands))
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
    let moderation = [
        option(Kind::Role, "role", "Its members may pause and end games, and remove players; @everyone clears it"),
        option(Kind::Boolean, "family", "Whether to refuse rude words"),
        text("block", "Words of your own to refuse, with spaces between"),
        text("unblock", "Words to take off your list"),
        option(Kind::User, "ban", "Bar a member from new games"),
        option(Kind::User, "unban", "Let a barred member play again"),
        option(Kind::Integer, "max-games", "The most games that one person may have open here; 0 for no limit")
            .min_int_value(0)
            .max_int_value(MAX_GAMES as u64),
    ];
    let puzzle = [
        channel("channel", "Where to post it").channel_types(vec![ChannelType::Text, ChannelType::News]),
        text("time", "The local time at which it changes, such as 18:30"),
        text("zone", "The time zone, such as Europe/Paris").set_autocomplete(true),
        option(Kind::Boolean, "off", "Stop posting it; /puzzle today still works"),
    ];
    let subcommands = [
        subcommand(Command::ConfigShow, "Show this server's settings", []),
        subcommand(
            Command::ConfigTimer,
            "Set the default turn timer, and the range that hosts may choose from",
            timers,
        ),
        subcommand(Command::ConfigDefaults, "Set what /game new gives with no options", Field::iter().map(setting)),
        subcommand(Command::ConfigChannels, "Choose where games may start", channels),
        subcommand(Command::ConfigModeration, "Set the moderators, the family filter and who may play", moderation),
        subcommand(Command::ConfigPuzzle, "Choose where and when the daily puzzle is posted", puzzle),
    ];
    on_servers(group("config", "Settings for this server", subcommands))
        .default_member_permissions(Permissions::MANAGE_GUILD)
}

/// A field whose choices are all numbers is an integer option, and one that is on or off is a boolean.
fn setting(field: Field) -> CreateCommandOption {
    let choices = field.choices();
    let numbers: Option<Vec<i32>> = choices.iter().map(|choice| choice.key().parse().ok()).collect();
    match numbers {
        _ if choices.is_empty() => text(field.key(), field_help(field)).set_autocomplete(true),
        _ if choices.iter().all(|choice| choice.key().parse::<bool>().is_ok()) => {
            option(Kind::Boolean, field.key(), field_help(field))
        }
        Some(numbers) if numbers.len() > CHOICE_LIMIT => option(Kind::Integer, field.key(), field_help(field))
            .min_int_value(numbers[0].unsigned_abs().into())
            .max_int_value(numbers[numbers.len() - 1].unsigned_abs().into()),
        Some(numbers) => (choices.iter().zip(numbers))
            .fold(option(Kind::Integer, field.key(), field_help(field)), |option, (choice, number)| {
                option.add_int_choice(setting_label(choice), number)
            }),
        None => choices.iter().fold(text(field.key(), field_help(field)), |option, choice| {
            option.add_string_choice(setting_label(choice), choice.key())
        }),
    }
}

fn slash_command(
    command: Command,
    description: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommand {
    group(command.key(), description, options)
}

fn group(name: &str, description: &str, options: impl IntoIterator<Item = CreateCommandOption>) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .set_options(options.into_iter().collect())
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
}

fn on_servers(slash_command: CreateCommand) -> CreateCommand {
    slash_command.contexts(vec![InteractionContext::Guild])
}

fn subcommand(
    command: Command,
    description: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    let name = command.key().rsplit(' ').next().unwrap_or_default();
    option(Kind::SubCommand, name, description).set_sub_options(options)
}

fn text(name: &str, description: &str) -> CreateCommandOption {
    option(Kind::String, name, description)
}

fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}
