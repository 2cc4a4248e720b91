//! A game's public messages. They are made from its view alone, so none can hold a rack.

use serenity::all::{ButtonStyle, CreateButton};

use super::play_button;
use crate::discord::call::Verb;
use crate::discord::message::Message;
use crate::phrases::{self, Voice, clipped};
use crate::render::{self, Theme};
use crate::rules::pass::{self, Event, Phase};
use crate::table::{GameId, Mode, News, StageView, Stamp, Status, TableView, UserId};

/// Keeps a row of challenge buttons readable on a phone.
const LONGEST_NAME_ON_BUTTON: usize = 24;

pub fn message(game: GameId, news: &News, table: &TableView) -> Message {
    let message = Message::new(phrases::announcement(Voice::Chat, news, table));
    let message = match news {
        News::LobbyFull => message.buttons([Verb::Start.in_game(game).button("Start").style(ButtonStyle::Success)]),
        News::Invited(_) => message.buttons([Verb::Accept.in_game(game).button("Join").style(ButtonStyle::Primary)]),
        News::Paused | News::PausedFor { .. } | News::Resumed => message,
        _ if shows_picture(news, table) => with_buttons(pictured(message, table, Theme::default()), game, table),
        _ => with_buttons(message, game, table),
    };
    message.pinging(pings(news, table))
}

/// The game as it stands, with the buttons that its newest message has.
pub fn current_turn(game: GameId, table: &TableView, theme: Theme) -> Message {
    with_buttons(pictured(Message::new(phrases::summary(Voice::Chat, table)), table, theme), game, table)
}

/// An open round of Pass is a race, and its messages go without a picture.
fn shows_picture(news: &News, table: &TableView) -> bool {
    !matches!(news, News::Reminder(_)) && !table.is_in_open_round()
}

/// With the board, or the cards.
pub fn pictured(message: Message, table: &TableView, theme: Theme) -> Message {
    match &table.stage {
        StageView::Lobby(_) => message,
        StageView::Classic(game) => {
            let last = game.last_play.as_ref();
            message.file(
                "board.png",
                render::board(&game.board, last, &table.scoreboard(), theme),
                phrases::board_description(&game.board, last),
            )
        }
        StageView::Pass(game) => message.file(
            "cards.png",
            render::cards(game, &table.names(), theme),
            phrases::cards_description(&table.players, game),
        ),
    }
}

fn pings(news: &News, table: &TableView) -> Vec<UserId> {
    match news {
        _ if !table.status.is_live() => table.users().collect(),
        News::Moved { .. } if let Some(removed) = just_removed(table) => {
            table.users().filter(|&user| table.is_in(user) || user == removed).collect()
        }
        News::LobbyFull => table.host.into_iter().collect(),
        News::Invited(guest) => vec![*guest],
        News::Pass(events) if !events.iter().any(|event| matches!(event, Event::RacksPassed { .. })) => Vec::new(),
        News::Paused | News::PausedFor { .. } | News::LobbyOpened | News::LobbyChanged => Vec::new(),
        _ => table.users().filter(|&user| table.waits_for_user(user)).collect(),
    }
}

/// The person whom the last turn removed for silence. They are told, and so is everyone who is still playing.
fn just_removed(table: &TableView) -> Option<UserId> {
    let StageView::Classic(game) = &table.stage else { return None };
    table.player(game.last_turn.as_ref().filter(|turn| table.is_removal(turn))?.seat).user()
}

fn with_buttons(message: Message, game: GameId, table: &TableView) -> Message {
    let history = || Verb::History.in_game(game).button("History");
    match (&table.stage, table.status) {
        (StageView::Lobby(_), _) | (_, Status::Closed | Status::Lobby) => message,
        (_, Status::Finished) => {
            let records =
                [Verb::Review.in_game(game).button("Review"), history(), Verb::Export.in_game(game).button("Export")];
            let rematch = Verb::Rematch.in_game(game).button("Rematch").style(ButtonStyle::Primary);
            message.buttons(
                [rematch].into_iter().chain(records.into_iter().filter(|_| table.options.mode == Mode::Classic)),
            )
        }
        (StageView::Classic(_), Status::Running) => message
            .buttons([
                rack_button(game),
                play_button(game),
                Verb::SwapMenu.in_turn(game, table.stamp).button("Swap"),
                Verb::AskPass.in_turn(game, table.stamp).button("Pass"),
            ])
            .buttons([history(), Verb::Tiles.in_game(game).button("Tiles")]),
        (StageView::Pass(round), Status::Running) if round.phase == Phase::Placing => {
            message.buttons(lock_buttons(game, table.stamp).into_iter().chain([rack_button(game)]))
        }
        (StageView::Pass(round), Status::Running) => message
            .buttons([
                Verb::Ready.in_turn(game, table.stamp).button("Ready").style(ButtonStyle::Success),
                rack_button(game),
            ])
            .buttons(round.open_to_challenge().map(|word| challenge_button(game, table, word))),
    }
}

fn rack_button(game: GameId) -> CreateButton {
    Verb::Rack.in_game(game).button("Rack")
}

pub fn lock_buttons(game: GameId, stamp: Stamp) -> [CreateButton; 2] {
    [
        Verb::LockForm.in_turn(game, stamp).button("Lock").style(ButtonStyle::Primary),
        Verb::Skip.in_turn(game, stamp).button("Skip"),
    ]
}

/// The id names the seat by its number, which nobody sees.
fn challenge_button(game: GameId, table: &TableView, word: &pass::Word) -> CreateButton {
    let call = Verb::Challenge.in_turn(game, table.stamp).with("player", format!("#{}", word.seat.0 + 1));
    let name = clipped(&table.seat_label(word.seat), LONGEST_NAME_ON_BUTTON);
    call.button(format!("Challenge {} by {name}", word.spelling.word())).style(ButtonStyle::Danger)
}
