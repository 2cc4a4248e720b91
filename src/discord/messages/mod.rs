//! Builds the Discord message for each outbox message, such as the board for the channel or a rack for a DM.

mod game;
mod lobby;
pub mod puzzle;
pub mod tournament;

use serenity::all::{ButtonStyle, CreateButton, MessageFlags};

pub use self::game::{current_turn, lock_buttons, with_board_and_rack, with_picture};
use super::command::Command;
use super::message_builder::Message;
use crate::phrases::{self, Markup, rack_line, say, spaced};
use crate::render::{self, Theme};
use crate::service::{Form, OutboxMessage, Warning};
use crate::table::{Announcement, GameId, MessageId, Notice, Place, RackReason};
use crate::tiles::{Tile, Tiles};

/// What a message shows besides its notice.
#[derive(Default)]
pub struct Extras {
    /// The reader's theme, for a DM.
    pub theme: Theme,
    /// The buttons that lead to the web board.
    pub board_buttons: Vec<CreateButton>,
    /// The player's rack, in a classic game that is played in a DM.
    pub rack: Option<Tiles>,
    /// The board of a quiet game, to which a ping links.
    pub board_message: Option<MessageId>,
}

pub fn of_outbox_message(
    markup: Markup,
    OutboxMessage { game, place, notice, form }: &OutboxMessage,
    extras: Extras,
) -> Message {
    match notice {
        Notice::Public {
            announcement: announcement @ (Announcement::LobbyOpened | Announcement::LobbyChanged),
            table,
            ..
        } => lobby::message(markup, *game, announcement, table),
        Notice::Public { announcement, table, moderator } => {
            let board_link =
                extras.board_message.map(|id| format!("-# [{}](<{}/{id}>)", say!(markup, "go-to-board"), link(*place)));
            let message = match form {
                Form::Whole => game::message(markup, *game, announcement, table, extras),
                Form::Edit => return game::quiet_board(markup, *game, announcement, table, extras),
                Form::Ping if notice.is_lasting() => Message::new(phrases::announcement(markup, announcement, table)),
                Form::Ping => game::ping(markup, *game, table),
            };
            let last_lines = moderator.map(|user| phrases::by_moderator(markup, user)).into_iter().chain(board_link);
            last_lines.fold(message, |message, line| message.followed_by(&line)).pinging(announcement.pings(table))
        }
        Notice::Rack { rack, reason, .. } => rack_dm(markup, *game, *place, rack, *reason, extras),
        Notice::CannotPost { .. } => Message::new(warning(markup, Warning::CannotPost(place.channel)))
            .buttons([Command::Board.in_game(*game).button(say!(markup, "button-board"))]),
    }
}

fn rack_dm(
    markup: Markup,
    game: GameId,
    place: Place,
    rack: &Tiles,
    reason: RackReason,
    Extras { theme, board_buttons, .. }: Extras,
) -> Message {
    let link = link(place);
    let (lead, action) = match reason {
        RackReason::Dealt => (say!(markup, "dm-dealt", link), Some(play_button(markup, game))),
        RackReason::AfterOwnMove => (say!(markup, "dm-tiles", link), Some(play_button(markup, game))),
        RackReason::DrawnToPass { .. } => (say!(markup, "dm-drawn", link), None),
        RackReason::Received { round } => (
            say!(markup, "dm-received", round, link),
            Some(Command::LockForm.in_game(game).button(say!(markup, "button-lock")).style(ButtonStyle::Primary)),
        ),
    };
    let is_silent = matches!(reason, RackReason::AfterOwnMove | RackReason::DrawnToPass { .. });
    with_rack(
        markup,
        Message::new(format!("{lead}\n{}", rack_line(markup, rack.iter()))),
        &rack.iter().collect::<Vec<_>>(),
        theme,
    )
    .buttons(
        [Command::Board.in_game(game).button(say!(markup, "button-board"))]
            .into_iter()
            .chain(action)
            .chain(board_buttons),
    )
    .flagged(if is_silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() })
}

pub fn with_rack(markup: Markup, message: Message, tiles: &[Tile], theme: Theme) -> Message {
    message.file("rack.png", render::rack(tiles, theme), rack_description(markup, tiles))
}

/// The alt text of a rack's picture.
pub fn rack_description(markup: Markup, tiles: &[Tile]) -> String {
    say!(markup, "describe-rack", tiles = spaced(tiles.iter().copied()))
}

pub fn play_button(markup: Markup, game: GameId) -> CreateButton {
    Command::PlayForm.in_game(game).button(say!(markup, "button-play")).style(ButtonStyle::Primary)
}

/// A link to the channel. Discord shows it as the channel's name, and unlike a mention it works in a DM.
pub fn link(place @ Place { server, channel }: Place) -> String {
    let server = if place.is_dm() { "@me".to_owned() } else { server.to_string() };
    format!("https://discord.com/channels/{server}/{channel}")
}

pub fn warning(markup: Markup, warning: Warning) -> String {
    match warning {
        Warning::DmsClosed => say!(markup, "warning-dms-closed"),
        Warning::CannotPost(channel) => say!(markup, "warning-cannot-post", channel),
    }
}
