//! A game's public messages. They are made from its view alone, so none can hold a rack.

use serenity::all::{ButtonStyle, CreateButton};

use super::play_button;
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, clipped};
use crate::render::{self, Theme};
use crate::rules::pass::{self, Event, Phase};
use crate::table::{Announcement, GameId, Mode, StageView, Status, TableView, TurnToken, UserId};

/// Keeps a row of challenge buttons readable on a phone.
const LONGEST_NAME_ON_BUTTON: usize = 24;

pub fn message(
    game: GameId,
    announcement: &Announcement,
    table: &TableView,
    board_buttons: Vec<CreateButton>,
) -> Message {
    let message = Message::new(phrases::announcement(Markup::Discord, announcement, table));
    let message = match announcement {
        Announcement::LobbyFull => {
            message.buttons([Command::Start.in_game(game).button("Start").style(ButtonStyle::Success)])
        }
        Announcement::Invited(_) => {
            message.buttons([Command::Accept.in_game(game).button("Join").style(ButtonStyle::Primary)])
        }
        Announcement::Paused | Announcement::PausedFor { .. } | Announcement::Resumed => message,
        _ if shows_picture(announcement, table) => {
            with_buttons(with_picture(message, table, Theme::default()), game, table, board_buttons)
        }
        _ => with_buttons(message, game, table, board_buttons),
    };
    message.pinging(pings(announcement, table))
}

/// The game as it stands, with the buttons that its newest message has.
pub fn current_turn(game: GameId, table: &TableView, theme: Theme, board_buttons: Vec<CreateButton>) -> Message {
    with_buttons(
        with_picture(Message::new(phrases::summary(Markup::Discord, table)), table, theme),
        game,
        table,
        board_buttons,
    )
}

/// During a round of Pass the players are racing, so its messages are sent without a picture.
fn shows_picture(announcement: &Announcement, table: &TableView) -> bool {
    !matches!(announcement, Announcement::Reminder(_)) && !table.is_in_open_round()
}

/// Attaches the picture of the board, or of the Pass cards.
pub fn with_picture(message: Message, table: &TableView, theme: Theme) -> Message {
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

fn pings(announcement: &Announcement, table: &TableView) -> Vec<UserId> {
    match announcement {
        _ if !table.status.is_live() => table.users().collect(),
        Announcement::Moved { .. } if let Some(removed) = just_removed(table) => {
            table.users().filter(|&user| table.is_in(user) || user == removed).collect()
        }
        Announcement::LobbyFull => table.host.into_iter().collect(),
        Announcement::Invited(guest) => vec![*guest],
        Announcement::Pass(events) if !events.iter().any(|event| matches!(event, Event::RacksPassed { .. })) => {
            Vec::new()
        }
        Announcement::Paused
        | Announcement::PausedFor { .. }
        | Announcement::LobbyOpened
        | Announcement::LobbyChanged => Vec::new(),
        _ => table.users().filter(|&user| table.waits_for_user(user)).collect(),
    }
}

/// Returns the person whom the last turn resigned automatically, after seven days without a move.
fn just_removed(table: &TableView) -> Option<UserId> {
    let StageView::Classic(game) = &table.stage else { return None };
    table.player(game.last_turn.as_ref().filter(|turn| table.is_removal(turn))?.seat).user()
}

fn with_buttons(message: Message, game: GameId, table: &TableView, board_buttons: Vec<CreateButton>) -> Message {
    let history = || Command::History.in_game(game).button("History");
    match (&table.stage, table.status) {
        (StageView::Lobby(_), _) | (_, Status::Closed | Status::Lobby) => message,
        (_, Status::Finished) => {
            let records = [
                Command::Review.in_game(game).button("Review"),
                history(),
                Command::Export.in_game(game).button("Export"),
            ];
            let rematch = Command::Rematch.in_game(game).button("Rematch").style(ButtonStyle::Primary);
            message
                .buttons(
                    [rematch].into_iter().chain(records.into_iter().filter(|_| table.options.mode == Mode::Classic)),
                )
                .buttons(board_buttons)
        }
        (StageView::Classic(_), Status::Running) => message
            .buttons([
                rack_button(game),
                play_button(game),
                Command::SwapMenu.in_turn(game, table.turn_token).button("Swap"),
                Command::AskPass.in_turn(game, table.turn_token).button("Pass"),
            ])
            .buttons([history(), Command::Tiles.in_game(game).button("Tiles")].into_iter().chain(board_buttons)),
        (StageView::Pass(round), Status::Running) if round.phase == Phase::Placing => message
            .buttons(lock_buttons(game, table.turn_token).into_iter().chain([rack_button(game)]))
            .buttons(board_buttons),
        (StageView::Pass(round), Status::Running) => message
            .buttons([
                Command::Ready.in_turn(game, table.turn_token).button("Ready").style(ButtonStyle::Success),
                rack_button(game),
            ])
            .buttons(round.open_to_challenge().map(|word| challenge_button(game, table, word)))
            .buttons(board_buttons),
    }
}

fn rack_button(game: GameId) -> CreateButton {
    Command::Rack.in_game(game).button("Rack")
}

pub fn lock_buttons(game: GameId, turn_token: TurnToken) -> [CreateButton; 2] {
    [
        Command::LockForm.in_turn(game, turn_token).button("Lock").style(ButtonStyle::Primary),
        Command::Skip.in_turn(game, turn_token).button("Skip"),
    ]
}

/// The id identifies the seat by its number, because names can be shared.
fn challenge_button(game: GameId, table: &TableView, word: &pass::CardWord) -> CreateButton {
    let invocation = Command::Challenge.in_turn(game, table.turn_token).with("player", format!("#{}", word.seat.0 + 1));
    let name = clipped(&table.seat_label(word.seat), LONGEST_NAME_ON_BUTTON);
    invocation.button(format!("Challenge {} by {name}", word.spelling.word())).style(ButtonStyle::Danger)
}
