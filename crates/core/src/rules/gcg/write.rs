//! Writes a game as a GCG record that other programs can read.

use unicode_normalization::UnicodeNormalization;

use super::{LOST_CHALLENGE_NOTE, RESIGNED_NOTE, SKIPPED_NOTE, STOPPED_NOTE, TILE_SET_PRAGMA, TIMEOUT_NOTE};
use crate::rules::classic::{Ending, Game, Outcome, RecordedMove, Turn};
use crate::rules::{Play, Seat};
use crate::text_file::is_direction_mark;

const LONGEST_NICKNAME: usize = 20;

/// Returns the GCG record of a game. `names` is in seat order. The record shows every rack, so it must be shared only
/// once the game is over.
pub fn write(game: &Game, names: &[String], lexicon_name: &str) -> String {
    let mut writer = Writer { lines: vec!["#character-encoding UTF-8".into()], nicknames: Vec::new() };
    for seat in Seat::all(game.seats()) {
        writer.write_player(names.get(seat.index()).map_or("", String::as_str));
    }
    writer.lines.push(format!("#lexicon {}", one_line(lexicon_name)));
    if !game.tile_set().is_english() {
        writer.lines.push(format!("{TILE_SET_PRAGMA} {}", game.tile_set().name().to_lowercase()));
    }
    writer.write_turns(game);
    if let Some(outcome) = game.outcome() {
        writer.write_ending(game, outcome);
        writer.write_time_penalties(game, outcome);
    }
    writer.lines.join("\n") + "\n"
}

struct Writer {
    lines: Vec<String>,
    nicknames: Vec<String>,
}

impl Writer {
    fn write_player(&mut self, name: &str) {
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

    fn write_turns(&mut self, game: &Game) {
        let mut resignations: Vec<&Turn> = Vec::new();
        let mut last_mover = Seat(game.seats() as u8 - 1);
        for turn in game.history() {
            let action = match &turn.recorded_move {
                RecordedMove::Played(play) => format!("{} {}", play.main().at, with_dots(play)),
                RecordedMove::Swapped(tiles) => format!("-{tiles}"),
                RecordedMove::Passed | RecordedMove::TimedOut | RecordedMove::LostChallenge => "-".into(),
                RecordedMove::Withdrawn(play) => {
                    self.write_event(turn.seat, &format!("{} -- -{}", turn.rack, play.score()), turn.total);
                    continue;
                }
                RecordedMove::Upheld(0) => continue,
                RecordedMove::Upheld(_) => "(challenge)".into(),
                RecordedMove::Resigned => {
                    self.write_note(&format!("{RESIGNED_NOTE} {}", self.nicknames[turn.seat.index()]));
                    resignations.push(turn);
                    continue;
                }
            };
            // Quackle assigns turns in seat order and ignores the nickname, so a resigned seat needs a pass each round.
            let passed_over = last_mover.others(game.seats()).take_while(|&seat| seat != turn.seat);
            for resigned in passed_over.filter_map(|seat| resignations.iter().find(|turn| turn.seat == seat)) {
                self.write_event(resigned.seat, &format!("{} - +0", resigned.rack), resigned.total);
                self.write_note(SKIPPED_NOTE);
            }
            self.write_event(turn.seat, &format!("{} {action} +{}", turn.rack, turn.recorded_move.score()), turn.total);
            match turn.recorded_move {
                RecordedMove::TimedOut => self.write_note(TIMEOUT_NOTE),
                RecordedMove::LostChallenge => self.write_note(LOST_CHALLENGE_NOTE),
                _ => {}
            }
            last_mover = turn.seat;
        }
    }

    fn write_ending(&mut self, game: &Game, outcome: &Outcome) {
        let total = |seat: Seat| game.standings()[seat.index()].score + outcome.time_penalty(seat);
        let left_with_tiles =
            Seat::all(game.seats()).zip(&outcome.adjustments).filter(|(_, adjustment)| !adjustment.rack.is_empty());
        match outcome.ending {
            Ending::LastSeatLeft => return,
            Ending::Stopped => return self.write_note(STOPPED_NOTE),
            Ending::Scoreless => {}
            Ending::WentOut(seat) => {
                let tiles: String =
                    left_with_tiles.clone().map(|(_, adjustment)| adjustment.rack.to_string()).collect();
                self.write_event(
                    seat,
                    &format!("({tiles}) +{}", outcome.adjustments[seat.index()].change),
                    total(seat),
                );
                if game.rules().is_club() {
                    return;
                }
            }
        }
        for (seat, adjustment) in left_with_tiles {
            self.write_event(seat, &format!("{0} ({0}) -{1}", adjustment.rack, -adjustment.change), total(seat));
        }
    }

    fn write_time_penalties(&mut self, game: &Game, outcome: &Outcome) {
        for seat in Seat::all(game.seats()).filter(|&seat| outcome.time_penalty(seat) > 0) {
            let what = format!("{} (time) -{}", game.rack(seat), outcome.time_penalty(seat));
            self.write_event(seat, &what, game.standings()[seat.index()].score);
        }
    }

    fn write_event(&mut self, seat: Seat, what: &str, total: i32) {
        self.lines.push(format!(">{}: {what} {total}", self.nicknames[seat.index()]));
    }

    fn write_note(&mut self, text: &str) {
        self.lines.push(format!("#note {text}"));
    }
}

/// Returns the main word, with a dot for each tile that was already on the board.
fn with_dots(play: &Play) -> String {
    let squares = play.main().at.squares().take(play.main().spelling.len());
    squares
        .map(|square| play.placed().find(|placed| placed.0 == square).map_or(".".into(), |(_, tile)| tile.to_string()))
        .collect()
}

/// Removes line breaks, control characters and direction marks, so that a name cannot inject a line into the record or
/// reverse the text after it.
fn one_line(text: &str) -> String {
    let text = text.replace(is_direction_mark, "");
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
