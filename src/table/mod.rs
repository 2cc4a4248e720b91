//! A game with its people: the lobby, who sits where, the host, the clocks, and what is owed to whom.
//!
//! It is as pure as the rules below it: time, words and randomness come in through a [`Context`],
//! and the messages to send go out through it. Both games share all but `classic` and `pass`.

mod classic;
mod clock;
mod config;
mod context;
mod ids;
mod lobby;
mod options;
mod pass;
mod player;
mod refusal;
mod results;
mod seats;
mod setting;
mod state;
#[cfg(test)]
mod tests;
mod timers;
mod view;

pub use classic::Question;
pub use clock::{Moment, Now, UnixTime};
pub use config::{Choices, Config, ConfigChange, MAX_ALLOWED_CHANNELS, TimerRange};
pub use context::Context;
pub use ids::{ChannelId, GameId, MessageId, Place, RequestId, ServerId, Stamp, UserId};
pub use lobby::{Lobby, MAX_INVITED};
pub use options::Options;
pub use player::{Person, Player, is_hidden_control, plain_name};
pub use refusal::Refusal;
pub use results::{Results, SeatResult};
pub use setting::{Access, Field, Mode, Setting, Speed, Timer};
pub use state::{Action, Actor, Closure, Exit, Status, Table};
pub use view::{Countdown, News, Notice, RackOccasion, Reminder, StageView, TableView};
