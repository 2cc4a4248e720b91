//! The messages that the outbox owes, and the parts that they share with private replies.

mod lobby;
mod table;

use serenity::all::{ButtonStyle, CreateButton, MessageFlags};

pub use self::table::{current_turn, lock_buttons, pictured};
use super::call::Verb;
use super::message::Message;
use crate::phrases::{rack_line, spaced};
use crate::render::{self, Theme};
use crate::service::{Letter, Warning};
use crate::table::{GameId, News, Notice, Place, RackOccasion};
use crate::tiles::{Tile, Tiles};

/// The theme is the reader's, and counts only for a DM.
pub fn of_letter(Letter { game, place, notice }: &Letter, theme: Theme) -> Message {
    match notice {
        Notice::Public { news: news @ (News::LobbyOpened | News::LobbyChanged), table } => {
            lobby::message(*game, news, table)
        }
        Notice::Public { news, table } => table::message(*game, news, table),
        Notice::Rack { rack, occasion, .. } => rack_dm(*game, *place, rack, *occasion, theme),
        Notice::Unreachable { .. } => Message::new(warning(Warning::CannotPost(place.channel)))
            .buttons([Verb::Board.in_game(*game).button("Board")]),
    }
}

fn rack_dm(game: GameId, place: Place, rack: &Tiles, occasion: RackOccasion, theme: Theme) -> Message {
    let link = link(place);
    let (lead, action) = match occasion {
        RackOccasion::Dealt => (format!("Your game in {link} has started."), Some(play_button(game))),
        RackOccasion::AfterOwnMove => (format!("Your tiles in {link}"), Some(play_button(game))),
        RackOccasion::DrawnToPass { .. } => {
            (format!("You drew these in {link} and will pass them to your left."), None)
        }
        RackOccasion::Received { round } => (
            format!("Your tiles for round {round} in {link}"),
            Some(Verb::LockForm.in_game(game).button("Lock").style(ButtonStyle::Primary)),
        ),
    };
    let is_silent = matches!(occasion, RackOccasion::AfterOwnMove | RackOccasion::DrawnToPass { .. });
    with_rack(Message::new(format!("{lead}\n{}", rack_line(rack.iter()))), &rack.iter().collect::<Vec<_>>(), theme)
        .buttons([Verb::Board.in_game(game).button("Board")].into_iter().chain(action))
        .flagged(if is_silent { MessageFlags::SUPPRESS_NOTIFICATIONS } else { MessageFlags::empty() })
}

pub fn with_rack(message: Message, tiles: &[Tile], theme: Theme) -> Message {
    message.file("rack.png", render::rack(tiles, theme), format!("Your rack: {}", spaced(tiles.iter().copied())))
}

pub fn play_button(game: GameId) -> CreateButton {
    Verb::PlayForm.in_game(game).button("Play").style(ButtonStyle::Primary)
}

/// Discord shows this as the channel's name, and unlike a mention it works from a DM.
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
