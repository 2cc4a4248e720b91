//! A table is one game together with its players, its settings and its clock.
//!
//! [`Table`] is the entry point. It checks who is asking, and passes each action to the stage that the game is in:
//! `lobby`, `classic_stage` or `pass_stage`. What lasts through all stages is in `shared`, `roster` and `clock`.
//!
//! There is no I/O here. The time, the dictionary and the random numbers come in through a [`Context`], and the
//! messages to send go out through it as [`Notice`]s. Timeouts fire in [`Table::fire_due_timers`].

mod action;
mod assistance;
mod classic_stage;
mod clock;
mod config;
mod context;
mod game_clock;
mod ids;
mod lobby;
mod moderation;
mod names;
mod notice;
mod options;
mod pass_stage;
mod pings;
mod player;
mod queries;
mod refusal;
mod removal;
mod results;
mod roster;
mod setting;
mod shared;
mod stage;
mod stored;
#[expect(clippy::module_inception, reason = "the file is named after the one type in it")]
mod table;
#[cfg(test)]
mod tests;
mod tournament_game;
mod view;

pub use action::{Actor, EndAction, PlayerAction};
pub use assistance::HintStep;
pub use classic_stage::BotRequest;
pub use clock::{GameTime, Now, UnixTime};
pub use config::{Choices, ConfigChange, MAX_ALLOWED_CHANNELS, PuzzleConfig, ServerConfig, TimerRange};
pub use context::Context;
pub use game_clock::{OVERTIME_LIMIT, OVERTIME_PENALTY};
pub use ids::{
    ChannelId, GameId, MessageId, Place, PuzzleId, RequestId, RoleId, ServerId, TournamentId, TurnToken, UserId,
};
pub use lobby::{Lobby, MAX_INVITED};
pub use moderation::{GamePolicy, MAX_BARRED, MAX_BLOCKED_WORDS, Moderation, ModerationChange};
pub use notice::{Announcement, EarlierTurn, Notice, RackReason, Reminder};
pub use options::{ClubOptions, GameOptions};
pub use player::{Person, Player, is_hidden_control, plain_name};
pub use refusal::Refusal;
pub use removal::Removal;
pub use results::{Achievement, RecordHolder, Results, SeatResult};
pub use setting::{Access, Field, Mode, Rules, Setting, Speed, Timer};
pub use stage::{CloseReason, Status};
pub use table::Table;
pub use tournament_game::{FORFEIT_SPREAD, PairingResult, TournamentLabel};
pub use view::{Countdown, StageView, TableView};
