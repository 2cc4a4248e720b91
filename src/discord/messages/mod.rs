//! Builds the Discord message for each outbox message, such as the board for the channel or a rack for a DM.

mod game;
mod lobby;

use serenity::all::{ButtonStyle, CreateButton, MessageFlags};

pub use self::game::{current_turn, lock_buttons, with_picture};
use super::command::Command;
use super::message_builder::Message;
use crate::phrases::{rack_line, spaced};
use crate::render::{self, Theme};
use crate::service::{OutboxMessage, Warning};
use crate::table::{Announcement, GameId, Notice, Place, RackReason};
use crate::tiles::{Tile, Tiles};

/// `theme` is the reader's, and is used only for a DM. `board_buttons` lead to the web board.
pub fn of_outbox_message(
    OutboxMessage { game, place, notice }: &OutboxMessage,
    theme: Theme,
    board_buttons: Vec<CreateButton>,
) -> Message {
    match notice {
        Notice::Public {
            announcement: announcement @ (Announcement::LobbyOpened | Announcement::LobbyChanged),
            table,
        } => lobby::message(*game, announcement, table),
        Notice::Public { announcement, table } => game::message(*game, announcement, table, board_buttons),
        Notice::Rack { rack, reason, .. } => rack_dm(*game, *place, rack, *reason, theme, board_buttons),
        Notice::CannotPost { .. } => Message::new(warning(Warning::CannotPost(place.channel)))
            .buttons([Command::Board.in_game(*game).button("Board")]),
    }
}

fn rack_dm(
    game: GameId,
    place: Place,
    rack: &Tiles,
    reason: RackReason,
    theme: Theme,
    board_buttons: Vec<CreateButton>,
) -> Message {
    let link = link(place);
    let (lead, action) = match reason {
        RackReason::Dealt => (format!("Your game in {link} has started."), Some(play_button(game))),
        RackReason::AfterOwnMove => (format!("Your tiles in {link}"), Some(play_button(game))),
        RackReason::DrawnToPass { .. } => (format!("You drew these in {link} and will pass them to your left."), None),
        RackReason::Received { round } => (
            format!("Your tiles for round {round} in {link}"),
            Some(Command::LockForm.in_game(game).button("Lock").style(ButtonStyle::Primary)),
        ),
    };
    let is_silent = matches!(reason, RackReason::AfterOwnMove | RackReason::DrawnToPass { .. });
    with_rack(Message::new(format!("{lead}\n{}", rack_line(rack.iter()))), &rack.iter().collect::<Vec<_>>(), theme)
        .buttons([Command::Board.in_game(game).button("Board")].into_iter().chain(action).chain(board_buttons))
        .flagged(if is_silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() })
}

pub fn with_rack(message: Message, tiles: &[Tile], theme: Theme) -> Message {
    message.file("rack.png", render::rack(tiles, theme), format!("Your rack: {}", spaced(tiles.iter().copied())))
}

pub fn play_button(game: GameId) -> CreateButton {
    Command::PlayForm.in_game(game).button("Play").style(ButtonStyle::Primary)
}

/// A link to the channel. Discord shows it as the channel's name, and unlike a mention it works in a DM.
pub fn link(Place { server, channel }: Place) -> String {
    format!("https://discord.com/channels/{server}/{channel}")
}

pub fn warning(warning: Warning) -> String {
    match warning {
        Warning::DmsClosed => "⚠️ Your DMs are closed to me, so press the **Rack** button to see your tiles. If you open them, say `/preferences dm:True`.".to_owned(),
        Warning::CannotPost(channel) => {
            format!("⚠️ I am not allowed to post in <#{channel}>. Your game is safe and goes on. Ask an admin to let me view the channel, send messages and attach files there.")
        }
    }
}
