//! The slash commands, as they are registered with Discord. A released name or option must never change.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::IntoEnumIterator;

use super::command::Command;
use super::message_builder::CHOICE_LIMIT;
use super::translations::Translations;
use crate::phrases::tournaments::format_phrase;
use crate::phrases::{Language, Phrase, field_help, phrase, setting_phrase, theme_phrase};
use crate::render::Theme;
use crate::rules::pass::Length;
use crate::service::{LONGEST_TOURNAMENT_NAME, MAX_GAMES};
use crate::table::{Field, Setting};
use crate::tournament::{Format, MAX_ROUNDS};

/// The settings that a tournament's games can have.
pub const TOURNAMENT_FIELDS: [Field; 6] =
    [Field::Timer, Field::Dictionary, Field::Quiet, Field::Rules, Field::Clock, Field::Challenge];

/// The value of `/preferences language` that follows the person's Discord.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

pub fn all() -> Vec<CreateCommand> {
    Definitions { translations: Translations::parse() }.all()
}

struct Definitions {
    translations: Translations,
}

impl Definitions {
    fn all(&self) -> Vec<CreateCommand> {
        let word = || self.text("word", phrase!("option-word")).required(true);
        let at = || self.text("at", phrase!("option-at")).set_autocomplete(true);
        let mode = || self.setting_called(Field::Mode, Field::Mode.key(), phrase!("option-stats-mode"));
        let rows = (1..=Length::Standard.rounds())
            .fold(self.option(Kind::Integer, "row", phrase!("option-lock-row")), |row, number| {
                row.add_int_choice(number.to_string(), number.into())
            });
        let themes = Theme::iter().fold(self.text("theme", phrase!("option-preferences-theme")), |themes, theme| {
            self.choice(themes, theme_phrase(theme), theme.key())
        });
        let own_language = self.text("language", phrase!("option-preferences-language"));
        let own_language =
            with_languages(self.choice(own_language, phrase!("setting-language-auto"), AUTOMATIC_LANGUAGE));
        let period = self.text("period", phrase!("option-leaderboard-period"));
        let period = self.choice(period, phrase!("setting-period-all"), "all");
        let period = self.choice(period, phrase!("setting-period-month"), "month");
        vec![
            self.game(),
            self.slash_command(Command::Play, phrase!("command-play"), [word(), at()]),
            self.slash_command(Command::Preview, phrase!("command-preview"), [word(), at()]),
            self.slash_command(Command::Pass, phrase!("command-pass"), []),
            self.slash_command(
                Command::Swap,
                phrase!("command-swap"),
                [self.text("tiles", phrase!("option-swap-tiles")).required(true)],
            ),
            self.slash_command(Command::Resign, phrase!("command-resign"), []),
            self.slash_command(Command::Rack, phrase!("command-rack"), []),
            self.slash_command(
                Command::Board,
                phrase!("command-board"),
                [self.option(Kind::Boolean, "text", phrase!("option-board-text"))],
            ),
            self.slash_command(Command::History, phrase!("command-history"), []),
            self.slash_command(Command::Tiles, phrase!("command-tiles"), []),
            self.slash_command(
                Command::Word,
                phrase!("command-word"),
                [self.text("word", phrase!("option-word-words")).required(true)],
            ),
            self.slash_command(Command::Hint, phrase!("command-hint"), []),
            self.slash_command(Command::Undo, phrase!("command-undo"), []),
            self.slash_command(Command::HowGood, phrase!("command-how-good"), []),
            self.slash_command(
                Command::Analyze,
                phrase!("command-analyze"),
                [self.option(Kind::Attachment, "record", phrase!("option-analyze-record")).required(true)],
            ),
            self.slash_command(
                Command::Anagram,
                phrase!("command-anagram"),
                [self.text("letters", phrase!("option-anagram-letters")).required(true)],
            ),
            self.slash_command(Command::Nudge, phrase!("command-nudge"), []),
            self.slash_command(
                Command::Lock,
                phrase!("command-lock"),
                [self.text("word", phrase!("option-lock-word")).required(true), rows],
            ),
            self.slash_command(
                Command::Challenge,
                phrase!("command-challenge"),
                [self.text("player", phrase!("option-challenge-player")).set_autocomplete(true)],
            ),
            self.slash_command(
                Command::Stats,
                phrase!("command-stats"),
                [
                    mode(),
                    self.option(Kind::User, "player", phrase!("option-stats-player")),
                    self.option(Kind::User, "against", phrase!("option-stats-against")),
                ],
            ),
            on_servers(self.slash_command(Command::Leaderboard, phrase!("command-leaderboard"), [mode(), period])),
            self.group(
                "puzzle",
                phrase!("command-puzzle"),
                [
                    self.subcommand(Command::PuzzleToday, phrase!("command-puzzle-today"), []),
                    self.subcommand(Command::PuzzleAnswer, phrase!("command-puzzle-answer"), [word(), at()]),
                    self.subcommand(Command::PuzzleResults, phrase!("command-puzzle-results"), []),
                    self.subcommand(Command::PuzzlePractice, phrase!("command-puzzle-practice"), []),
                ],
            ),
            self.tournament(),
            self.slash_command(
                Command::Preferences,
                phrase!("command-preferences"),
                [
                    self.option(Kind::Boolean, "dm", phrase!("option-preferences-dm")),
                    themes,
                    own_language,
                    self.option(Kind::Boolean, "sign-out", phrase!("option-preferences-sign-out")),
                ],
            ),
            self.slash_command(Command::Help, phrase!("command-help"), []),
            self.slash_command(Command::ForgetMe, phrase!("command-forget-me"), []),
            self.config(),
        ]
    }

    fn game(&self) -> CreateCommand {
        let finished = || [self.text("game", phrase!("option-game-finished")).set_autocomplete(true)];
        let opponent = self.option(Kind::User, "opponent", phrase!("option-game-opponent"));
        self.group(
            "game",
            phrase!("command-game"),
            [
                self.subcommand(
                    Command::New,
                    phrase!("command-game-new"),
                    Field::iter().map(|field| self.setting(field)).chain([opponent]),
                ),
                self.subcommand(Command::Join, phrase!("command-game-join"), []),
                self.subcommand(Command::Leave, phrase!("command-game-leave"), []),
                self.subcommand(Command::Start, phrase!("command-game-start"), []),
                self.subcommand(
                    Command::Invite,
                    phrase!("command-game-invite"),
                    [self.option(Kind::User, "player", phrase!("option-game-invite")).required(true)],
                ),
                self.subcommand(
                    Command::Kick,
                    phrase!("command-game-kick"),
                    [self.option(Kind::User, "player", phrase!("option-game-kick")).required(true)],
                ),
                self.subcommand(Command::Pause, phrase!("command-game-pause"), []),
                self.subcommand(Command::Resume, phrase!("command-game-resume"), []),
                self.subcommand(Command::End, phrase!("command-game-end"), []),
                self.subcommand(Command::List, phrase!("command-game-list"), []),
                self.subcommand(Command::Export, phrase!("command-game-export"), finished()),
                self.subcommand(Command::Review, phrase!("command-game-review"), finished()),
            ],
        )
    }

    fn tournament(&self) -> CreateCommand {
        let formats = Format::iter()
            .fold(self.text("format", phrase!("option-tournament-format")), |formats, format| {
                self.choice(formats, format_phrase(format), <&str>::from(format))
            });
        let plan = [
            self.text("name", phrase!("option-tournament-name"))
                .required(true)
                .max_length(LONGEST_TOURNAMENT_NAME as u16),
            formats,
            self.option(Kind::Integer, "rounds", phrase!("option-tournament-rounds"))
                .min_int_value(1)
                .max_int_value(MAX_ROUNDS.into()),
            self.text("round-time", phrase!("option-tournament-round-time")),
        ];
        let result = [
            self.option(Kind::User, "winner", phrase!("option-tournament-winner")).required(true),
            self.option(Kind::User, "loser", phrase!("option-tournament-loser")).required(true),
            self.option(Kind::Integer, "spread", phrase!("option-tournament-spread"))
                .min_int_value(0)
                .max_int_value(2000),
        ];
        let subcommands = [
            self.subcommand(
                Command::TournamentNew,
                phrase!("command-tournament-new"),
                plan.into_iter().chain(TOURNAMENT_FIELDS.map(|field| self.setting(field))),
            ),
            self.subcommand(Command::TournamentJoin, phrase!("command-tournament-join"), []),
            self.subcommand(Command::TournamentLeave, phrase!("command-tournament-leave"), []),
            self.subcommand(Command::TournamentStart, phrase!("command-tournament-start"), []),
            self.subcommand(Command::TournamentStandings, phrase!("command-tournament-standings"), []),
            self.subcommand(Command::TournamentResult, phrase!("command-tournament-result"), result),
            self.subcommand(Command::TournamentEnd, phrase!("command-tournament-end"), []),
        ];
        on_servers(self.group("tournament", phrase!("command-tournament"), subcommands))
    }

    fn config(&self) -> CreateCommand {
        let timer = |name, description| self.setting_called(Field::Timer, name, description);
        // Discord's schema does not allow media channels in this list, and one bad command would keep all from registering.
        let channel = |name, description| {
            self.option(Kind::Channel, name, description).channel_types(vec![
                ChannelType::Text,
                ChannelType::News,
                ChannelType::Forum,
                ChannelType::Voice,
                ChannelType::Stage,
            ])
        };
        let timers = [
            timer("default", phrase!("option-timer-default")),
            timer("min", phrase!("option-timer-min")),
            timer("max", phrase!("option-timer-max")),
        ];
        let channels = [
            channel("add", phrase!("option-channels-add")),
            channel("remove", phrase!("option-channels-remove")),
            self.option(Kind::Boolean, "threads", phrase!("option-channels-threads")),
        ];
        let moderation = [
            self.option(Kind::Role, "role", phrase!("option-moderation-role")),
            self.option(Kind::Boolean, "family", phrase!("option-moderation-family")),
            self.text("block", phrase!("option-moderation-block")),
            self.text("unblock", phrase!("option-moderation-unblock")),
            self.option(Kind::User, "ban", phrase!("option-moderation-ban")),
            self.option(Kind::User, "unban", phrase!("option-moderation-unban")),
            self.option(Kind::Integer, "max-games", phrase!("option-moderation-max-games"))
                .min_int_value(0)
                .max_int_value(MAX_GAMES as u64),
        ];
        let puzzle = [
            channel("channel", phrase!("option-puzzle-channel"))
                .channel_types(vec![ChannelType::Text, ChannelType::News]),
            self.text("time", phrase!("option-puzzle-time")),
            self.text("zone", phrase!("option-puzzle-zone")).set_autocomplete(true),
            self.option(Kind::Boolean, "off", phrase!("option-puzzle-off")),
        ];
        let subcommands = [
            self.subcommand(Command::ConfigShow, phrase!("command-config-show"), []),
            self.subcommand(Command::ConfigTimer, phrase!("command-config-timer"), timers),
            self.subcommand(
                Command::ConfigDefaults,
                phrase!("command-config-defaults"),
                Field::iter().map(|field| self.setting(field)),
            ),
            self.subcommand(Command::ConfigChannels, phrase!("command-config-channels"), channels),
            self.subcommand(Command::ConfigModeration, phrase!("command-config-moderation"), moderation),
            self.subcommand(Command::ConfigPuzzle, phrase!("command-config-puzzle"), puzzle),
            self.subcommand(
                Command::ConfigLanguage,
                phrase!("command-config-language"),
                [with_languages(self.text("language", phrase!("option-config-language")))],
            ),
        ];
        on_servers(self.group("config", phrase!("command-config"), subcommands))
            .default_member_permissions(Permissions::MANAGE_GUILD)
    }

    fn setting(&self, field: Field) -> CreateCommandOption {
        self.setting_called(field, field.key(), field_help(field))
    }

    /// A field whose choices are all numbers is an integer option, and one that is on or off is a boolean.
    fn setting_called(&self, field: Field, name: &str, description: Phrase) -> CreateCommandOption {
        let choices = field.choices();
        let numbers: Option<Vec<i32>> = choices.iter().map(|choice| choice.key().parse().ok()).collect();
        let label = |choice: &Setting| {
            setting_phrase(choice).map_or_else(|| (choice.key(), Vec::new()), |label| self.translations.of(&label))
        };
        match numbers {
            _ if choices.is_empty() => self.text(name, description).set_autocomplete(true),
            _ if choices.iter().all(|choice| choice.key().parse::<bool>().is_ok()) => {
                self.option(Kind::Boolean, name, description)
            }
            Some(numbers) if numbers.len() > CHOICE_LIMIT => self
                .option(Kind::Integer, name, description)
                .min_int_value(numbers[0].unsigned_abs().into())
                .max_int_value(numbers[numbers.len() - 1].unsigned_abs().into()),
            Some(numbers) => (choices.iter().map(label).zip(numbers))
                .fold(self.option(Kind::Integer, name, description), |option, ((english, others), number)| {
                    option.add_int_choice_localized(english, number, others)
                }),
            None => choices.iter().fold(self.text(name, description), |option, choice| {
                let (english, others) = label(choice);
                option.add_string_choice_localized(english, choice.key(), others)
            }),
        }
    }

    fn choice(&self, option: CreateCommandOption, name: Phrase, value: &str) -> CreateCommandOption {
        let (english, others) = self.translations.of(&name);
        option.add_string_choice_localized(english, value, others)
    }

    fn slash_command(
        &self,
        command: Command,
        description: Phrase,
        options: impl IntoIterator<Item = CreateCommandOption>,
    ) -> CreateCommand {
        self.group(command.key(), description, options)
    }

    fn group(
        &self,
        name: &str,
        description: Phrase,
        options: impl IntoIterator<Item = CreateCommandOption>,
    ) -> CreateCommand {
        let (english, others) = self.translations.of(&description);
        (others.into_iter())
            .fold(CreateCommand::new(name).description(english), |command, (locale, text)| {
                command.description_localized(locale, text)
            })
            .set_options(options.into_iter().collect())
            .integration_types(vec![InstallationContext::Guild])
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
    }

    fn subcommand(
        &self,
        command: Command,
        description: Phrase,
        options: impl IntoIterator<Item = CreateCommandOption>,
    ) -> CreateCommandOption {
        let name = command.key().rsplit(' ').next().unwrap_or_default();
        self.option(Kind::SubCommand, name, description).set_sub_options(options)
    }

    fn text(&self, name: &str, description: Phrase) -> CreateCommandOption {
        self.option(Kind::String, name, description)
    }

    fn option(&self, kind: Kind, name: &str, description: Phrase) -> CreateCommandOption {
        let (english, others) = self.translations.of(&description);
        (others.into_iter()).fold(CreateCommandOption::new(kind, name, english), |option, (locale, text)| {
            option.description_localized(locale, text)
        })
    }
}

fn on_servers(slash_command: CreateCommand) -> CreateCommand {
    slash_command.contexts(vec![InteractionContext::Guild])
}

/// Each language is offered under its own name, whoever reads the list.
fn with_languages(option: CreateCommandOption) -> CreateCommandOption {
    Language::all().fold(option, |option, language| option.add_string_choice(language.name(), language.code()))
}
