//! A puzzle's picture, and the post with which a day begins.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, say, spaced};
use crate::render::{self, Theme};
use crate::rules::{Board, Play};
use crate::service::DailyPost;
use crate::tiles::{Tile, Tiles};

pub fn post(markup: Markup, post: &DailyPost) -> Message {
    let (message, title) =
        (Message::new(phrases::puzzles::post(markup, post)), phrases::puzzles::daily_title(markup, post.day));
    with_picture(markup, message, &title, (&post.board, None), post.rack, Theme::default())
        .buttons([solve_button(markup), Command::PuzzleResults.invoke().button(say!(markup, "button-results"))])
}

/// It opens the puzzle of the day on which it is pressed.
pub fn solve_button(markup: Markup) -> CreateButton {
    Command::PuzzleToday.invoke().button(say!(markup, "button-solve")).style(ButtonStyle::Primary)
}

/// The marked play, if there is one, must be on the board already.
pub fn with_picture(
    markup: Markup,
    message: Message,
    title: &str,
    (board, marked): (&Board, Option<&Play>),
    rack: Tiles,
    theme: Theme,
) -> Message {
    let tiles: Vec<Tile> = rack.iter().collect();
    let description = say!(
        markup,
        "describe-puzzle",
        tiles = spaced(rack.iter()),
        board = phrases::board_description(markup, board, marked)
    );
    message.file("puzzle.png", render::puzzle(title, board, marked, &tiles, theme), description)
}
