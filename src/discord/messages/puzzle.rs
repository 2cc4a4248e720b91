//! A puzzle's picture, and the post with which a day begins.

use serenity::all::{ButtonStyle, CreateButton};

use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, spaced};
use crate::render::{self, Theme};
use crate::rules::{Board, Play};
use crate::service::DailyPost;
use crate::tiles::{Tile, Tiles};

pub fn post(post: &DailyPost) -> Message {
    let (message, title) = (Message::new(phrases::puzzles::post(post)), phrases::puzzles::daily_title(post.day));
    with_picture(message, &title, (&post.board, None), post.rack, Theme::default())
        .buttons([solve_button(), Command::PuzzleResults.invoke().button("Results")])
}

/// It opens the puzzle of the day on which it is pressed.
pub fn solve_button() -> CreateButton {
    Command::PuzzleToday.invoke().button("Solve").style(ButtonStyle::Primary)
}

/// The marked play, if there is one, must be on the board already.
pub fn with_picture(
    message: Message,
    title: &str,
    (board, marked): (&Board, Option<&Play>),
    rack: Tiles,
    theme: Theme,
) -> Message {
    let tiles: Vec<Tile> = rack.iter().collect();
    let description = format!("The rack: {}. {}", spaced(rack.iter()), phrases::board_description(board, marked));
    message.file("puzzle.png", render::puzzle(title, board, marked, &tiles, theme), description)
}
