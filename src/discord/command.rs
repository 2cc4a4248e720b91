//! The list of everything that a person can ask of the bot, by slash command, button, menu or form.

use strum::{EnumString, IntoStaticStr};

use crate::service::Visibility;

/// Each has a key: the name of the slash command, and the first part of a button's id. Buttons stay in channels for
/// ever, so a key must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Command {
    #[strum(serialize = "game new")]
    New,
    #[strum(serialize = "game join")]
    Join,
    #[strum(serialize = "game leave")]
    Leave,
    #[strum(serialize = "game start")]
    Start,
    #[strum(serialize = "game invite")]
    Invite,
    #[strum(serialize = "game kick")]
    Kick,
    #[strum(serialize = "game pause")]
    Pause,
    #[strum(serialize = "game resume")]
    Resume,
    #[strum(serialize = "game end")]
    End,
    #[strum(serialize = "game list")]
    List,
    #[strum(serialize = "game export")]
    Export,
    #[strum(serialize = "game review")]
    Review,
    #[strum(serialize = "play")]
    Play,
    #[strum(serialize = "preview")]
    Preview,
    #[strum(serialize = "pass")]
    Pass,
    #[strum(serialize = "swap")]
    Swap,
    #[strum(serialize = "resign")]
    Resign,
    #[strum(serialize = "rack")]
    Rack,
    #[strum(serialize = "board")]
    Board,
    #[strum(serialize = "history")]
    History,
    #[strum(serialize = "tiles")]
    Tiles,
    #[strum(serialize = "word")]
    Word,
    #[strum(serialize = "analyze")]
    Analyze,
    #[strum(serialize = "anagram")]
    Anagram,
    #[strum(serialize = "hint")]
    Hint,
    #[strum(serialize = "undo")]
    Undo,
    #[strum(serialize = "how-good")]
    HowGood,
    #[strum(serialize = "nudge")]
    Nudge,
    #[strum(serialize = "lock")]
    Lock,
    #[strum(serialize = "challenge")]
    Challenge,
    #[strum(serialize = "stats")]
    Stats,
    #[strum(serialize = "leaderboard")]
    Leaderboard,
    #[strum(serialize = "preferences")]
    Preferences,
    #[strum(serialize = "help")]
    Help,
    #[strum(serialize = "forget-me")]
    ForgetMe,
    #[strum(serialize = "config show")]
    ConfigShow,
    #[strum(serialize = "config timer")]
    ConfigTimer,
    #[strum(serialize = "config defaults")]
    ConfigDefaults,
    #[strum(serialize = "config channels")]
    ConfigChannels,
    #[strum(serialize = "config moderation")]
    ConfigModeration,
    #[strum(serialize = "config puzzle")]
    ConfigPuzzle,
    #[strum(serialize = "config language")]
    ConfigLanguage,
    #[strum(serialize = "puzzle today")]
    PuzzleToday,
    #[strum(serialize = "puzzle practice")]
    PuzzlePractice,
    #[strum(serialize = "puzzle answer")]
    PuzzleAnswer,
    #[strum(serialize = "puzzle results")]
    PuzzleResults,
    #[strum(serialize = "tournament new")]
    TournamentNew,
    #[strum(serialize = "tournament join")]
    TournamentJoin,
    #[strum(serialize = "tournament leave")]
    TournamentLeave,
    #[strum(serialize = "tournament start")]
    TournamentStart,
    #[strum(serialize = "tournament standings")]
    TournamentStandings,
    #[strum(serialize = "tournament result")]
    TournamentResult,
    #[strum(serialize = "tournament end")]
    TournamentEnd,

    // The rest have no slash command, only buttons or menus.
    #[strum(serialize = "thread")]
    OpenThread,
    #[strum(serialize = "set")]
    Set,
    #[strum(serialize = "accept")]
    Accept,
    #[strum(serialize = "decline")]
    Decline,
    #[strum(serialize = "remove")]
    RemoveAbsent,
    #[strum(serialize = "rematch")]
    Rematch,
    #[strum(serialize = "play-form")]
    PlayForm,
    #[strum(serialize = "ask-pass")]
    AskPass,
    #[strum(serialize = "swap-menu")]
    SwapMenu,
    #[strum(serialize = "shuffle")]
    Shuffle,
    #[strum(serialize = "ready")]
    Ready,
    #[strum(serialize = "skip")]
    Skip,
    #[strum(serialize = "lock-form")]
    LockForm,
    #[strum(serialize = "open-board")]
    OpenBoard,
    /// This is also the name of the Entry Point command that Discord makes for an Activity.
    #[strum(serialize = "launch")]
    Launch,
    #[strum(serialize = "really-resign")]
    ConfirmResign,
    #[strum(serialize = "really-end")]
    ConfirmEnd,
    #[strum(serialize = "really-forget")]
    ConfirmForget,
    #[strum(serialize = "set-aside")]
    CloseUnreadable,
    #[strum(serialize = "puzzle-form")]
    PuzzleForm,
    #[strum(serialize = "puzzle-preview")]
    PuzzlePreview,
    #[strum(serialize = "puzzle-share")]
    PuzzleShare,
    #[strum(serialize = "puzzle-reveal")]
    PuzzleReveal,
    #[strum(serialize = "really-end-tournament")]
    ConfirmEndTournament,
    #[strum(serialize = "cancel")]
    Cancel,
}

impl Command {
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Whether the reply may be shown to the whole channel. Discord lets everyone read the options of a command that is
    /// answered publicly, so a command whose options can give away a rack must be private.
    ///
    /// The match has no catch-all arm, so that a new command does not compile until someone has decided.
    pub fn visibility(self) -> Visibility {
        match self {
            Self::New
            | Self::Join
            | Self::Leave
            | Self::Start
            | Self::Invite
            | Self::Pause
            | Self::Resume
            | Self::Play
            | Self::Pass
            | Self::Challenge
            | Self::Stats
            | Self::Leaderboard
            | Self::PuzzleResults
            | Self::PuzzleShare
            | Self::Set
            | Self::Accept
            | Self::Decline
            | Self::Kick
            | Self::RemoveAbsent
            | Self::Undo
            | Self::Nudge
            | Self::Rematch
            | Self::Ready
            | Self::Skip
            | Self::ConfirmResign
            | Self::ConfirmEnd => Visibility::MayBePublic,
            Self::End
            | Self::List
            | Self::Export
            | Self::Review
            | Self::Preview
            | Self::Swap
            | Self::Resign
            | Self::Rack
            | Self::Board
            | Self::History
            | Self::Tiles
            | Self::Word
            | Self::Analyze
            | Self::Anagram
            | Self::Hint
            | Self::HowGood
            | Self::ConfigModeration
            | Self::Lock
            | Self::Preferences
            | Self::Help
            | Self::ForgetMe
            | Self::ConfigShow
            | Self::ConfigTimer
            | Self::ConfigDefaults
            | Self::ConfigChannels
            | Self::OpenThread
            | Self::PlayForm
            | Self::AskPass
            | Self::SwapMenu
            | Self::Shuffle
            | Self::LockForm
            | Self::OpenBoard
            | Self::Launch
            | Self::ConfirmForget
            | Self::CloseUnreadable
            | Self::ConfigPuzzle
            | Self::ConfigLanguage
            | Self::PuzzleToday
            | Self::PuzzlePractice
            | Self::PuzzleAnswer
            | Self::PuzzleForm
            | Self::PuzzlePreview
            | Self::PuzzleReveal
            | Self::TournamentNew
            | Self::TournamentJoin
            | Self::TournamentLeave
            | Self::TournamentStart
            | Self::TournamentStandings
            | Self::TournamentResult
            | Self::TournamentEnd
            | Self::ConfirmEndTournament
            | Self::Cancel => Visibility::Private,
        }
    }
}
