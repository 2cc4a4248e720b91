//! A game's messages in its channel. They are made from its view, and hold a rack only if that channel is a DM.

use serenity::all::{ButtonStyle, CreateButton};

use super::{Extras, play_button, rack_description};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, clipped, pictures, rack_line, say};
use crate::render::{self, Theme};
use crate::rules::Seat;
use crate::rules::pass::{self, Phase};
use crate::table::{Announcement, GameId, Mode, StageView, Status, TableView, TurnToken};
use crate::tiles::Tile;

/// Keeps a row of challenge buttons readable on a phone.
const LONGEST_NAME_ON_BUTTON: usize = 24;

pub fn message(
    markup: Markup,
    game: GameId,
    announcement: &Announcement,
    table: &TableView,
    extras: Extras,
) -> Message {
    let message = Message::new(phrases::announcement(markup, announcement, table));
    match announcement {
        Announcement::LobbyFull => message
            .buttons([Command::Start.in_game(game).button(say!(markup, "button-start")).style(ButtonStyle::Success)]),
        Announcement::Invited(_) => message
            .buttons([Command::Accept.in_game(game).button(say!(markup, "button-join")).style(ButtonStyle::Primary)]),
        Announcement::Kicked(_) | Announcement::Paused | Announcement::PausedFor { .. } | Announcement::Resumed => {
            message
        }
        Announcement::Reminder(_) => with_buttons(markup, message, game, table, extras.board_buttons),
        _ => with_board(markup, message, game, table, extras),
    }
}

/// The one message that shows a quiet game. It shows the whole turn, even when only the clock has changed.
pub fn quiet_board(
    markup: Markup,
    game: GameId,
    announcement: &Announcement,
    table: &TableView,
    extras: Extras,
) -> Message {
    match announcement {
        Announcement::Paused | Announcement::PausedFor { .. } | Announcement::Resumed => {
            with_board(markup, Message::new(phrases::summary(markup, table)), game, table, extras)
        }
        _ => message(markup, game, announcement, table, extras),
    }
}

/// A quiet game's ping. Its buttons spare the player from scrolling to the board.
pub fn ping(markup: Markup, game: GameId, table: &TableView) -> Message {
    let play =
        (matches!(table.stage, StageView::Classic(_)) && !table.awaits_acceptance()).then(|| play_button(markup, game));
    Message::new(phrases::ping(markup, table))
        .buttons([rack_button(markup, game)].into_iter().chain(play).chain(answer_buttons(markup, game, table)))
}

fn with_board(markup: Markup, message: Message, game: GameId, table: &TableView, extras: Extras) -> Message {
    let message = match extras.rack.filter(|_| table.status == Status::Running) {
        Some(rack) => {
            let tiles: Vec<Tile> = rack.iter().collect();
            with_board_and_rack(
                markup,
                message.followed_by(&rack_line(markup, rack.iter())),
                "board.png",
                table,
                &tiles,
                extras.theme,
            )
        }
        // During a round of Pass the players are racing, so its messages are sent without a picture.
        None if table.is_in_open_round() => message,
        None => with_picture(markup, message, table, extras.theme),
    };
    with_buttons(markup, message, game, table, extras.board_buttons)
}

/// The game as it stands, with the buttons that its newest message has.
pub fn current_turn(
    markup: Markup,
    game: GameId,
    table: &TableView,
    theme: Theme,
    board_buttons: Vec<CreateButton>,
) -> Message {
    with_buttons(
        markup,
        with_picture(markup, Message::new(phrases::summary(markup, table)), table, theme),
        game,
        table,
        board_buttons,
    )
}

/// Attaches the picture of a classic board with a rack under it. Only the rack's owner may see the message.
pub fn with_board_and_rack(
    markup: Markup,
    message: Message,
    name: &str,
    table: &TableView,
    tiles: &[Tile],
    theme: Theme,
) -> Message {
    let StageView::Classic(game) = &table.stage else { return message };
    let (board, last) = (&game.board, game.last_play.as_ref());
    let description =
        format!("{} {}", rack_description(markup, tiles), phrases::board_description(markup, board, last));
    message.file(
        name,
        render::board_with_rack(board, last, &pictures::scoreboard(markup, table), tiles, theme),
        description,
    )
}

/// Attaches the picture of the board, or of the Pass cards.
pub fn with_picture(markup: Markup, message: Message, table: &TableView, theme: Theme) -> Message {
    match &table.stage {
        StageView::Lobby(_) => message,
        StageView::Classic(game) => {
            let last = game.last_play.as_ref();
            message.file(
                "board.png",
                render::board(&game.board, last, &pictures::scoreboard(markup, table), theme),
                phrases::board_description(markup, &game.board, last),
            )
        }
        StageView::Pass(game) => message.file(
            "cards.png",
            pictures::cards(markup, game, &table.players, theme),
            phrases::cards_description(markup, &table.players, game),
        ),
    }
}

fn with_buttons(
    markup: Markup,
    message: Message,
    game: GameId,
    table: &TableView,
    board_buttons: Vec<CreateButton>,
) -> Message {
    let history = || Command::History.in_game(game).button(say!(markup, "button-history"));
    let hint = table.allows_hints().then(|| Command::Hint.in_game(game).button(say!(markup, "button-hint")));
    match (&table.stage, table.status) {
        (StageView::Lobby(_), _) | (_, Status::Closed | Status::Lobby) => message,
        (_, Status::Finished) => {
            let records = [
                Command::Review.in_game(game).button(say!(markup, "button-review")),
                history(),
                Command::Export.in_game(game).button(say!(markup, "button-export")),
            ];
            let rematch =
                Command::Rematch.in_game(game).button(say!(markup, "button-rematch")).style(ButtonStyle::Primary);
            message
                .buttons(
                    [rematch].into_iter().chain(records.into_iter().filter(|_| table.options.mode == Mode::Classic)),
                )
                .buttons(board_buttons)
        }
        (StageView::Classic(_), Status::Running) if table.awaits_acceptance() => {
            message.buttons(answer_buttons(markup, game, table)).buttons([history()].into_iter().chain(board_buttons))
        }
        (StageView::Classic(_), Status::Running) => message
            .buttons(
                [
                    rack_button(markup, game),
                    play_button(markup, game),
                    Command::SwapMenu.in_turn(game, table.turn_token).button(say!(markup, "button-swap")),
                    Command::AskPass.in_turn(game, table.turn_token).button(say!(markup, "button-pass")),
                ]
                .into_iter()
                .chain(answer_buttons(markup, game, table)),
            )
            .buttons(
                [history(), Command::Tiles.in_game(game).button(say!(markup, "button-tiles"))]
                    .into_iter()
                    .chain(hint)
                    .chain(board_buttons),
            )
            .buttons(table.absent.iter().map(|&seat| remove_button(markup, game, table, seat))),
        (StageView::Pass(round), Status::Running) if round.phase == Phase::Placing => message
            .buttons(lock_buttons(markup, game, table.turn_token).into_iter().chain([rack_button(markup, game)]))
            .buttons(board_buttons),
        (StageView::Pass(round), Status::Running) => message
            .buttons([
                Command::Ready
                    .in_turn(game, table.turn_token)
                    .button(say!(markup, "button-ready"))
                    .style(ButtonStyle::Success),
                rack_button(markup, game),
            ])
            .buttons(round.open_to_challenge().map(|word| challenge_button(markup, game, table, word)))
            .buttons(board_buttons),
    }
}

/// Under club rules, the buttons with which a person answers the last play.
fn answer_buttons(markup: Markup, game: GameId, table: &TableView) -> impl Iterator<Item = CreateButton> {
    let may_challenge = matches!(&table.stage, StageView::Classic(view) if view.challengeable().is_some())
        && table.users().any(|user| table.waits_for_user(user));
    let accept =
        Command::Pass.in_turn(game, table.turn_token).button(say!(markup, "button-accept")).style(ButtonStyle::Success);
    let challenge = Command::Challenge
        .in_turn(game, table.turn_token)
        .button(say!(markup, "button-challenge"))
        .style(ButtonStyle::Danger);
    (may_challenge && table.awaits_acceptance()).then_some(accept).into_iter().chain(may_challenge.then_some(challenge))
}

fn rack_button(markup: Markup, game: GameId) -> CreateButton {
    Command::Rack.in_game(game).button(say!(markup, "button-rack"))
}

fn remove_button(markup: Markup, game: GameId, table: &TableView, seat: Seat) -> CreateButton {
    let label =
        say!(markup, "button-remove", player = clipped(&markup.seat_label(table, seat), LONGEST_NAME_ON_BUTTON));
    Command::RemoveAbsent.in_game(game).with("seat", seat.0).button(label).style(ButtonStyle::Danger)
}

pub fn lock_buttons(markup: Markup, game: GameId, turn_token: TurnToken) -> [CreateButton; 2] {
    [
        Command::LockForm.in_turn(game, turn_token).button(say!(markup, "button-lock")).style(ButtonStyle::Primary),
        Command::Skip.in_turn(game, turn_token).button(say!(markup, "button-skip")),
    ]
}

/// The id identifies the seat by its number, because names can be shared.
fn challenge_button(markup: Markup, game: GameId, table: &TableView, word: &pass::CardWord) -> CreateButton {
    let invocation = Command::Challenge.in_turn(game, table.turn_token).with("player", format!("#{}", word.seat.0 + 1));
    let name = clipped(&markup.seat_label(table, word.seat), LONGEST_NAME_ON_BUTTON);
    invocation
        .button(say!(markup, "button-challenge-word", word = word.spelling.word(), player = name))
        .style(ButtonStyle::Danger)
}
