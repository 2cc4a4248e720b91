//! Writing a record that other programs can read.

use unicode_normalization::UnicodeNormalization;

use super::{RESIGNED_NOTE, SKIPPED_NOTE, STOPPED_NOTE, TIMEOUT_NOTE};
use crate::rules::classic::{Deed, Ending, Game, Outcome, Turn};
use crate::rules::{Play, Seat};
use crate::text_file::is_direction_mark;

const LONGEST_NICKNAME: usize = 20;

/// The record of a game, with `names` in seat order. It shows every rack, so it is for finished games only.
pub fn write(game: &Game, names: &[String], lexicon_name: &str) -> String {
    let mut writer = Writer { lines: vec!["#character-encoding UTF-8".into()], nicknames: Vec::new() };
    for seat in Seat::all(game.seats()) {
        writer.player(names.get(seat.index()).map_or("", String::as_str));
    }
    writer.lines.push(format!("#lexicon {}", one_line(lexicon_name)));
    writer.turns(game);
    if let Some(outcome) = game.outcome() {
        writer.closing(game, outcome);
    }
    writer.lines.join("\n") + "\n"
}

struct Writer {
    lines: Vec<String>,
    nicknames: Vec<String>,
}

impl Writer {
    fn player(&mut self, name: &str) {
        let number = self.nicknames.len() + 1;
        let mut nickname: String = name.nfkd().filter(char::is_ascii_alphanumeric).take(LONGEST_NICKNAME).collect();
        if nickname.is_empty() {
            nickname = format!("Player{number}");
        }
        if self.nicknames.iter().any(|taken| taken.eq_ignore_ascii_case(&nickname)) {
            nickname = format!("{nickname}_{number}");
        }
        let name = one_line(name);
        self.lines.push(format!("#player{number} {nickname} {}", if name.is_empty() { &nickname } else { &name }));
        self.nicknames.push(nickname);
    }

    fn turns(&mut self, game: &Game) {
        let mut resignations: Vec<&Turn> = Vec::new();
        let mut last_mover = Seat(game.seats() as u8 - 1);
        for turn in game.history() {
            let action = match &turn.deed {
                Deed::Played(play) => format!("{} {}", play.main().at, with_dots(play)),
                Deed::Swapped(tiles) => format!("-{tiles}"),
                Deed::Passed | Deed::TimedOut => "-".into(),
                Deed::Resigned => {
                    self.note(&format!("{RESIGNED_NOTE} {}", self.nicknames[turn.seat.index()]));
                    resignations.push(turn);
                    continue;
                }
            };
            // Quackle credits turns in seat order, whatever the nickname says.
            let passed_over = last_mover.others(game.seats()).take_while(|&seat| seat != turn.seat);
            for resigned in passed_over.filter_map(|seat| resignations.iter().find(|turn| turn.seat == seat)) {
                self.event(resigned.seat, &format!("{} - +0", resigned.rack), resigned.total);
                self.note(SKIPPED_NOTE);
            }
            self.event(turn.seat, &format!("{} {action} +{}", turn.rack, turn.deed.score()), turn.total);
            if turn.deed == Deed::TimedOut {
                self.note(TIMEOUT_NOTE);
            }
            last_mover = turn.seat;
        }
    }

    fn closing(&mut self, game: &Game, outcome: &Outcome) {
        let total = |seat: Seat| game.standings()[seat.index()].score;
        let left_with_tiles = Seat::all(game.seats()).zip(&outcome.closings).filter(|(_, left)| !left.rack.is_empty());
        match outcome.ending {
            Ending::LastSeatLeft => return,
            Ending::Stopped => return self.note(STOPPED_NOTE),
            Ending::Scoreless => {}
            Ending::WentOut(seat) => {
                let tiles: String = left_with_tiles.clone().map(|(_, left)| left.rack.to_string()).collect();
                self.event(seat, &format!("({tiles}) +{}", outcome.closings[seat.index()].change), total(seat));
            }
        }
        for (seat, left) in left_with_tiles {
            self.event(seat, &format!("{0} ({0}) -{1}", left.rack, -left.change), total(seat));
        }
    }

    fn event(&mut self, seat: Seat, what: &str, total: i32) {
        self.lines.push(format!(">{}: {what} {total}", self.nicknames[seat.index()]));
    }

    fn note(&mut self, text: &str) {
        self.lines.push(format!("#note {text}"));
    }
}

/// The main word, with a dot for each tile that was already there.
fn with_dots(play: &Play) -> String {
    let squares = play.main().at.squares().take(play.main().spelling.len());
    squares
        .map(|square| play.placed().find(|placed| placed.0 == square).map_or('.', |(_, tile)| tile.to_char()))
        .collect()
}

/// No name can start a line of its own, or reverse the text after it.
fn one_line(text: &str) -> String {
    let text = text.replace(is_direction_mark, "");
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
