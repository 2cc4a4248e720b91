//! Draws the board and the Pass cards as text. They are in colour, and still readable without it.

use anstyle::{Ansi256Color, Style};

use super::layout::{fitted, side_by_side};
use super::session::MARKUP;
use crate::phrases::{self, join};
use crate::rules::pass::{PublicView, ROW_LENGTH};
use crate::rules::{BOARD_SIZE, Board, Play, Premium, Seat, Square};
use crate::table::{StageView, Status, TableView};
use crate::tiles::PlacedTile;

/// The commands that a first game needs. They are shown beside the board.
const FIRST_COMMANDS: [(&str, &str); 4] = [
    ("play WORD", "preview it"),
    ("play WORD 8H", "play across"),
    ("play WORD H8", "play down"),
    ("help", "all commands"),
];

fn coloured(ink: u8, paper: u8) -> Style {
    Style::new().fg_color(Some(Ansi256Color(ink).into())).bg_color(Some(Ansi256Color(paper).into()))
}

/// Draws one square, three columns wide. A new tile has brackets if there is room, and a blank is in lower case.
fn cell(tile: Option<PlacedTile>, is_new: bool, premium: Premium) -> String {
    let (text, style) = match (tile, premium) {
        (Some(tile), _) if is_new && !tile.letter.is_several() => (format!("[{tile}]"), coloured(16, 220).bold()),
        (Some(tile), _) if is_new => (format!("{:^3}", tile.text()), coloured(16, 220).bold()),
        (Some(tile), _) => (format!("{:^3}", tile.text()), coloured(if tile.is_blank { 25 } else { 16 }, 230).bold()),
        (None, Premium::None) => (" · ".to_owned(), coloured(242, 236)),
        (None, premium) => {
            let paper = match premium {
                Premium::TripleWord => 124,
                Premium::DoubleWord => 132,
                Premium::TripleLetter => 26,
                _ => 31,
            };
            (format!("{:<3}", premium.label().to_lowercase()), coloured(255, paper))
        }
    };
    format!("{style}{text}{style:#}")
}

/// The board, with the table's scores to its right.
pub fn board_with_scores(position: &Board, marked: Option<&Play>, table: &TableView) -> String {
    let scores = match &table.stage {
        StageView::Classic(game) => phrases::scores(MARKUP, table, game),
        _ => String::new(),
    };
    let commands = FIRST_COMMANDS.map(|(typed, does)| format!("{} {does}", MARKUP.code(format!("{typed:<13}"))));
    side_by_side(&board(position, marked), &scores, if table.status == Status::Running { &commands } else { &[] })
}

fn board(board: &Board, marked: Option<&Play>) -> String {
    let squares: Vec<Square> = Square::all().collect();
    let letters =
        format!("   {}", join(squares[..BOARD_SIZE].iter().map(|square| format!(" {} ", square.column_letter())), ""));
    let draw = |&square: &Square| {
        let is_new = marked.is_some_and(|play| play.placed().any(|(new, _)| new == square));
        let drawn = cell(board.get(square), is_new, square.premium());
        if square == Square::STAR { drawn.replace("dw ", " ★ ") } else { drawn }
    };
    let rows = (1..)
        .zip(squares.chunks(BOARD_SIZE))
        .map(|(number, row)| format!("{number:>2} {} {number}", join(row.iter().map(draw), "")));
    format!("{letters}\n{}", join(rows, "\n"))
}

/// Draws the Pass cards side by side, each under its player's name.
pub fn cards(game: &PublicView, table: &TableView) -> String {
    let seats = || Seat::all(game.seats());
    let heading = join(seats().map(|seat| format!("  {}", fitted(&table.player(seat).name(), 3 * ROW_LENGTH))), "  ");
    let rows = game.length.rows().map(|row| {
        let of_seat = |seat| {
            let word = game.card(seat).find(|word| word.row == row);
            let is_new = word.is_some_and(|word| word.round == game.rounds_scored());
            let tile = |column: usize| word.and_then(|word| word.spelling.get(column).copied());
            format!(
                "{row} {}",
                join(
                    (0..ROW_LENGTH).zip(game.length.premiums(row)).map(|(column, premium)| cell(
                        tile(column),
                        is_new,
                        premium
                    )),
                    ""
                )
            )
        };
        join(seats().map(of_seat), "  ")
    });
    format!("{}\n{}", heading.trim_end(), join(rows, "\n"))
}
