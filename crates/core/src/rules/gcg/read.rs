//! Parses a GCG record, written by this program or by another.

use super::event::{self, Fields};
use super::{
    Event, EventKind, RESIGNED_NOTE, Record, RecordPlayer, SKIPPED_NOTE, STOPPED_NOTE, TILE_SET_PRAGMA, TIMEOUT_NOTE,
};
use crate::rules::{Coordinate, Illegal, MAX_SEATS, MIN_SEATS, Play, Seat};
use crate::text_file::{self, excerpt, is_padding, trim};
use crate::tiles::{TileSet, Tiles};

/// Why text is not a valid GCG record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("it is no GCG record: no line starts with #player1 or '>'")]
    NoGame,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: BadLine },
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("a line starts with '>' for a move or '#' for anything else")]
    NoPrefix,
    #[error("players are named in order, from #player1 to at most #player4, each with a nickname of its own")]
    BadPlayerPragma,
    #[error("a second game starts here, and a file holds one")]
    SecondGame,
    #[error("a move starts with the player's nickname and a colon")]
    NoNickname,
    #[error("no #player line has the nickname {0}")]
    UnknownPlayer(String),
    #[error("a move ends with its score and the player's total, as in +24 310")]
    NoScore,
    #[error("a move is a rack and then a square and a word, '-' to pass, -TILES to swap or '--' to withdraw")]
    UnknownMove,
    #[error("{0} is no square: write 8H for across or H8 for down, from A to O and 1 to 15")]
    Square(String),
    #[error("{0} is not tiles: write {letters}, and ? for a blank", letters = letters_of(*.1))]
    Tiles(String, TileSet),
    #[error("{0} is not a word: write {letters}, lower case for a blank and a dot for a tile on the board", letters = letters_of(*.1))]
    Word(String, TileSet),
    #[error("a rack holds at most 7 tiles, and a move uses no more")]
    TooManyTiles,
    #[error("{at} {word} does not fit: {illegal}")]
    Misplaced { at: Coordinate, word: String, illegal: Illegal },
    #[error("this player has no play just before to withdraw")]
    NothingToWithdraw,
}

fn letters_of(tile_set: TileSet) -> String {
    match tile_set {
        TileSet::ENGLISH => format!("A to Z (or name other tiles in a {TILE_SET_PRAGMA} line)"),
        _ => format!("{} tiles", tile_set.name()),
    }
}

/// Parses a record and lays each play on the board. Words are not checked against a dictionary, because records may
/// contain phonies or use another word list. Its tiles are `usual_tiles`, unless it names a set that is known here.
pub fn read(text: &str, usual_tiles: TileSet) -> Result<Record, BadRecord> {
    // Some programs write this pragma after the moves.
    let named = text_file::lines(text)
        .map(|(_, text)| first_word(trim(text)))
        .find_map(|(pragma, value)| pragma.eq_ignore_ascii_case(TILE_SET_PRAGMA).then(|| value.parse().ok())?);
    let record = Record { tile_set: named.unwrap_or(usual_tiles), ..Record::default() };
    let mut reader = Reader { record, in_free_text: true, has_declared_players: false };
    for (line, text) in text_file::lines(text) {
        reader.read_line(line, trim(text)).map_err(|cause| BadRecord::Line { line, cause })?;
    }
    if reader.record.players.is_empty() { Err(BadRecord::NoGame) } else { Ok(reader.record) }
}

/// Returns the name in the `#character-encoding` pragma. It takes bytes, because the name is needed to decode them.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter_map(|line| str::from_utf8(line).ok());
    lines.find_map(|line| {
        let (pragma, value) = first_word(trim(line));
        pragma.eq_ignore_ascii_case("#character-encoding").then_some(value)
    })
}

struct Reader {
    record: Record,
    /// Whether free text is allowed here: above the record, or after a pragma that may span several lines.
    in_free_text: bool,
    /// Whether `#player` lines have declared at least two players. If so, an unknown nickname is an error.
    has_declared_players: bool,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(is_padding).map_or((text, ""), |(first, rest)| (first, trim(rest)))
}

impl Reader {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), BadLine> {
        if let Some(pragma) = text.strip_prefix('#') {
            self.read_pragma(line, pragma)
        } else if let Some(event) = text.strip_prefix('>').filter(|text| !self.is_quotation(text)) {
            self.read_event(line, trim(event))
        } else if text.is_empty() || self.in_free_text && !self.looks_like_move(text) || text.starts_with("```") {
            Ok(())
        } else {
            Err(BadLine::NoPrefix)
        }
    }

    /// Returns whether the text after a `>` is a quotation in a note, as in `> well played`. Anything else is parsed as
    /// a move, so that a malformed move is refused rather than skipped.
    fn is_quotation(&self, text: &str) -> bool {
        self.in_free_text
            && text.starts_with(is_padding)
            && !text.contains(':')
            && !event::ends_with_scores(text)
            && self.seat_of(trim(text)).is_none()
    }

    /// Returns whether a line looks like a move whose leading `>` is missing.
    fn looks_like_move(&self, text: &str) -> bool {
        text.split_once(':')
            .is_some_and(|(name, rest)| self.seat_of(trim(name)).is_some() && event::ends_with_scores(rest))
    }

    fn read_pragma(&mut self, line: usize, text: &str) -> Result<(), BadLine> {
        let (name, value) = first_word(text);
        let name = name.to_ascii_lowercase();
        let player = name.strip_prefix("player").and_then(|number| number.parse().ok());
        self.in_free_text = player.is_none();
        if name == "note" {
            self.read_note(line, value);
        }
        player.map_or(Ok(()), |number| self.read_player(number, value))
    }

    fn read_player(&mut self, number: usize, text: &str) -> Result<(), BadLine> {
        if !self.record.events.is_empty() {
            return Err(BadLine::SecondGame);
        }
        let (nickname, name) = first_word(text);
        let players = &mut self.record.players;
        let is_taken = players.iter().any(|player| player.nickname == nickname);
        if number != players.len() + 1 || number > MAX_SEATS || nickname.is_empty() || is_taken {
            return Err(BadLine::BadPlayerPragma);
        }
        players.push(RecordPlayer {
            nickname: nickname.into(),
            name: if name.is_empty() { nickname } else { name }.into(),
        });
        self.has_declared_players = players.len() >= MIN_SEATS;
        Ok(())
    }

    fn read_note(&mut self, line: usize, text: &str) {
        let events = &mut self.record.events;
        let follows_pass = events.last().is_some_and(|event| event.kind == EventKind::Passed);
        match (first_word(text), events.last_mut()) {
            ((TIMEOUT_NOTE, ""), Some(pass)) if follows_pass => pass.kind = EventKind::TimedOut,
            ((SKIPPED_NOTE, ""), _) if follows_pass => drop(events.pop()),
            ((STOPPED_NOTE, ""), _) => self.record.is_stopped = true,
            ((RESIGNED_NOTE, nickname), _) => {
                let Some(seat) = self.seat_of(nickname) else { return };
                let events = &mut self.record.events;
                let total = events.iter().rfind(|event| event.seat == seat).map_or(0, |event| event.total);
                events.push(Event {
                    swapped: Tiles::default(),
                    line,
                    seat,
                    rack: Tiles::default(),
                    kind: EventKind::Resigned,
                    recorded: 0,
                    total,
                });
            }
            _ => {}
        }
    }

    fn read_event(&mut self, line: usize, text: &str) -> Result<(), BadLine> {
        self.in_free_text = false;
        // Other programs may allow a colon in a nickname, so the longest known nickname before a colon is used.
        let colons =
            text.match_indices(':').take(MAX_SEATS).map(|(index, _)| (trim(&text[..index]), &text[index + 1..]));
        let (seat, rest) = match colons.clone().filter_map(|(name, rest)| Some((self.seat_of(name)?, rest))).last() {
            Some(known) => known,
            None => {
                let (nickname, rest) = colons.clone().find(|(name, _)| !name.is_empty()).ok_or(BadLine::NoNickname)?;
                (self.add_undeclared_player(nickname)?, rest)
            }
        };
        let Fields { rack, kind, swapped, recorded, total } =
            event::parse(rest, &self.record.board, self.record.tile_set, self.withdrawable(seat))?;
        kind.apply_to(&mut self.record.board);
        self.record.events.push(Event { line, seat, rack, kind, swapped, recorded, total });
        Ok(())
    }

    /// Returns the seat's play if that is the latest event, since no other play can be withdrawn.
    fn withdrawable(&self, seat: Seat) -> Option<&Play> {
        self.record.events.last().filter(|event| event.seat == seat)?.play()
    }

    fn seat_of(&self, text: &str) -> Option<Seat> {
        let players = &self.record.players;
        let is_alike = |player: &RecordPlayer| player.nickname.eq_ignore_ascii_case(text) || player.name == text;
        let index =
            players.iter().position(|player| player.nickname == text).or_else(|| players.iter().position(is_alike));
        index.map(|index| Seat(index as u8))
    }

    /// Adds a player that no `#player` line declared. Such players are seated in the order in which they first move.
    fn add_undeclared_player(&mut self, nickname: &str) -> Result<Seat, BadLine> {
        let players = &mut self.record.players;
        if self.has_declared_players || players.len() == MAX_SEATS {
            return Err(BadLine::UnknownPlayer(excerpt(nickname).into_owned()));
        }
        players.push(RecordPlayer { nickname: nickname.into(), name: nickname.into() });
        Ok(Seat(players.len() as u8 - 1))
    }
}
