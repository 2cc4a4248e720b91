//! A game's messages in its channel. They are made from its view, and hold a rack only if that channel is a DM.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Extras, play_button, rack_description};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, clipped, rack_line};
use crate::render::{self, Theme};
use crate::rules::Seat;
use crate::rules::pass::{self, Phase};
use crate::table::{Announcement, GameId, Mode, StageView, Status, TableView, TurnToken};
use crate::tiles::Tile;

/// Keeps a row of challenge buttons readable on a phone.
const LONGEST_NAME_ON_BUTTON: usize = 24;

pub fn message(game: GameId, announcement: &Announcement, table: &TableView, extras: Extras) -> Message {
    let message = Message::new(phrases::announcement(Markup::Discord, announcement, table));
    match announcement {
        Announcement::LobbyFull => {
            message.buttons([Command::Start.in_game(game).button("Start").style(ButtonStyle::Success)])
        }
        Announcement::Invited(_) => {
            message.buttons([Command::Accept.in_game(game).button("Join").style(ButtonStyle::Primary)])
        }
        Announcement::Kicked(_) | Announcement::Paused | Announcement::PausedFor { .. } | Announcement::Resumed => {
            message
        }
        Announcement::Reminder(_) => with_buttons(message, game, table, extras.board_buttons),
        _ => with_board(message, game, table, extras),
    }
}

/// The one message that shows a quiet game. It shows the whole turn, even when only the clock has changed.
pub fn quiet_board(game: GameId, announcement: &Announcement, table: &TableView, extras: Extras) -> Message {
    match announcement {
        Announcement::Paused | Announcement::PausedFor { .. } | Announcement::Resumed => {
            with_board(Message::new(phrases::summary(Markup::Discord, table)), game, table, extras)
        }
        _ => message(game, announcement, table, extras),
    }
}

/// A quiet game's ping. Its buttons spare the player from scrolling to the board.
pub fn ping(game: GameId, table: &TableView) -> Message {
    let play = (matches!(table.stage, StageView::Classic(_)) && !table.awaits_acceptance()).then(|| play_button(game));
    Message::new(phrases::ping(table))
        .buttons([rack_button(game)].into_iter().chain(play).chain(answer_buttons(game, table)))
}

fn with_board(message: Message, game: GameId, table: &TableView, extras: Extras) -> Message {
    let message = match extras.rack.filter(|_| table.status == Status::Running) {
        Some(rack) => {
            let tiles: Vec<Tile> = rack.iter().collect();
            with_board_and_rack(message.followed_by(&rack_line(rack.iter())), "board.png", table, &tiles, extras.theme)
        }
        // During a round of Pass the players are racing, so its messages are sent without a picture.
        None if table.is_in_open_round() => message,
        None => with_picture(message, table, extras.theme),
    };
    with_buttons(message, game, table, extras.board_buttons)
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

/// Attaches the picture of a classic board with a rack under it. Only the rack's owner may see the message.
pub fn with_board_and_rack(message: Message, name: &str, table: &TableView, tiles: &[Tile], theme: Theme) -> Message {
    let StageView::Classic(game) = &table.stage else { return message };
    let (board, last) = (&game.board, game.last_play.as_ref());
    let description = format!("{} {}", rack_description(tiles), phrases::board_description(board, last));
    message.file(name, render::board_with_rack(board, last, &table.scoreboard(), tiles, theme), description)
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

fn with_buttons(message: Message, game: GameId, table: &TableView, board_buttons: Vec<CreateButton>) -> Message {
    let history = || Command::History.in_game(game).button("History");
    let hint = table.allows_hints().then(|| Command::Hint.in_game(game).button("Hint"));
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
        (StageView::Classic(_), Status::Running) if table.awaits_acceptance() => {
            message.buttons(answer_buttons(game, table)).buttons([history()].into_iter().chain(board_buttons))
        }
        (StageView::Classic(_), Status::Running) => message
            .buttons(
                [
                    rack_button(game),
                    play_button(game),
                    Command::SwapMenu.in_turn(game, table.turn_token).button("Swap"),
                    Command::AskPass.in_turn(game, table.turn_token).button("Pass"),
                ]
                .into_iter()
                .chain(answer_buttons(game, table)),
            )
            .buttons(
                [history(), Command::Tiles.in_game(game).button("Tiles")].into_iter().chain(hint).chain(board_buttons),
            )
            .buttons(table.absent.iter().map(|&seat| remove_button(game, table, seat))),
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

/// Under club rules, the buttons with which a person answers the last play.
fn answer_buttons(game: GameId, table: &TableView) -> impl Iterator<Item = CreateButton> {
    let may_challenge = matches!(&table.stage, StageView::Classic(view) if view.challengeable().is_some())
        && table.users().any(|user| table.waits_for_user(user));
    let accept = Command::Pass.in_turn(game, table.turn_token).button("Accept").style(ButtonStyle::Success);
    let challenge = Command::Challenge.in_turn(game, table.turn_token).button("Challenge").style(ButtonStyle::Danger);
    (may_challenge && table.awaits_acceptance()).then_some(accept).into_iter().chain(may_challenge.then_some(challenge))
}

fn rack_button(game: GameId) -> CreateButton {
    Command::Rack.in_game(game).button("Rack")
}

fn remove_button(game: GameId, table: &TableView, seat: Seat) -> CreateButton {
    let label = format!("Remove {}", clipped(&table.seat_label(seat), LONGEST_NAME_ON_BUTTON));
    Command::RemoveAbsent.in_game(game).with("seat", seat.0).button(label).style(ButtonStyle::Danger)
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
