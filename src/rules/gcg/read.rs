//! Reading a record, ours or another program's.

use super::event::{self, Fields};
use super::{Event, EventKind, Player, RESIGNED_NOTE, Record, SKIPPED_NOTE, STOPPED_NOTE, TIMEOUT_NOTE};
use crate::rules::{At, Illegal, MAX_SEATS, MIN_SEATS, Play, Seat};
use crate::text_file::{self, excerpt, is_padding, trim};
use crate::tiles::Tiles;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRecord {
    #[error("it is no GCG record: no line starts with #player1 or '>'")]
    NoGame,
    #[error("line {line}: {fault}")]
    Line { line: usize, fault: Fault },
}

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("a line starts with '>' for a move or '#' for anything else")]
    Stray,
    #[error("players are named in order, from #player1 to at most #player4, each with a nickname of its own")]
    Player,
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
    #[error("{0} is not tiles: write A to Z, and ? for a blank")]
    Tiles(String),
    #[error("{0} is not a word: write A to Z, lower case for a blank and a dot for a tile on the board")]
    Word(String),
    #[error("a rack holds at most 7 tiles, and a move uses no more")]
    TooManyTiles,
    #[error("{at} {word} does not fit: {illegal}")]
    Misplaced { at: At, word: String, illegal: Illegal },
    #[error("this player has no play just before to withdraw")]
    NothingToWithdraw,
}

/// Lays each placement on the board. Words are not judged: records hold phonies, and use other lists.
pub fn read(text: &str) -> Result<Record, BadRecord> {
    let mut reader = Reader { record: Record::default(), in_free_text: true, has_named_players: false };
    for (line, text) in text_file::lines(text) {
        reader.take(line, trim(text)).map_err(|fault| BadRecord::Line { line, fault })?;
    }
    if reader.record.players.is_empty() { Err(BadRecord::NoGame) } else { Ok(reader.record) }
}

/// The name in the `#character-encoding` pragma, which is read before the record's bytes can become text.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    let mut lines = bytes.split(|byte| matches!(byte, b'\n' | b'\r')).filter_map(|line| str::from_utf8(line).ok());
    lines.find_map(|line| {
        let (pragma, value) = first_word(trim(line));
        pragma.eq_ignore_ascii_case("#character-encoding").then_some(value)
    })
}

struct Reader {
    record: Record,
    /// Above the record, or in a pragma that may run over lines.
    in_free_text: bool,
    has_named_players: bool,
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(is_padding).map_or((text, ""), |(first, rest)| (first, trim(rest)))
}

impl Reader {
    fn take(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        if let Some(pragma) = text.strip_prefix('#') {
            self.pragma(line, pragma)
        } else if let Some(event) = text.strip_prefix('>').filter(|text| !self.is_quotation(text)) {
            self.event(line, trim(event))
        } else if text.is_empty() || self.in_free_text && !self.looks_like_move(text) || text.starts_with("```") {
            Ok(())
        } else {
            Err(Fault::Stray)
        }
    }

    /// Whether the text after a `>` is a quotation in a note, as in `> well played`. Anything else is read as a move,
    /// so that a broken move is refused and not skipped.
    fn is_quotation(&self, text: &str) -> bool {
        self.in_free_text
            && text.starts_with(is_padding)
            && !text.contains(':')
            && !event::ends_with_scores(text)
            && self.seat_of(trim(text)).is_none()
    }

    /// Whether a line is a move that has lost its `>`.
    fn looks_like_move(&self, text: &str) -> bool {
        text.split_once(':')
            .is_some_and(|(name, rest)| self.seat_of(trim(name)).is_some() && event::ends_with_scores(rest))
    }

    fn pragma(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        let (name, value) = first_word(text);
        let name = name.to_ascii_lowercase();
        let player = name.strip_prefix("player").and_then(|number| number.parse().ok());
        self.in_free_text = player.is_none();
        if name == "note" {
            self.note(line, value);
        }
        player.map_or(Ok(()), |number| self.player(number, value))
    }

    fn player(&mut self, number: usize, text: &str) -> Result<(), Fault> {
        if !self.record.events.is_empty() {
            return Err(Fault::SecondGame);
        }
        let (nickname, name) = first_word(text);
        let players = &mut self.record.players;
        let is_taken = players.iter().any(|player| player.nickname == nickname);
        if number != players.len() + 1 || number > MAX_SEATS || nickname.is_empty() || is_taken {
            return Err(Fault::Player);
        }
        players.push(Player { nickname: nickname.into(), name: if name.is_empty() { nickname } else { name }.into() });
        self.has_named_players = players.len() >= MIN_SEATS;
        Ok(())
    }

    fn note(&mut self, line: usize, text: &str) {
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

    fn event(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        self.in_free_text = false;
        // Another program may have let a colon into a nickname.
        let colons =
            text.match_indices(':').take(MAX_SEATS).map(|(index, _)| (trim(&text[..index]), &text[index + 1..]));
        let (seat, rest) = match colons.clone().filter_map(|(name, rest)| Some((self.seat_of(name)?, rest))).last() {
            Some(known) => known,
            None => {
                let (nickname, rest) = colons.clone().find(|(name, _)| !name.is_empty()).ok_or(Fault::NoNickname)?;
                (self.add_unnamed(nickname)?, rest)
            }
        };
        let Fields { rack, kind, recorded, total } = event::parse(rest, &self.record.board, self.withdrawable(seat))?;
        kind.change(&mut self.record.board);
        self.record.events.push(Event { line, seat, rack, kind, recorded, total });
        Ok(())
    }

    fn withdrawable(&self, seat: Seat) -> Option<&Play> {
        self.record.events.last().filter(|event| event.seat == seat)?.play()
    }

    fn seat_of(&self, text: &str) -> Option<Seat> {
        let players = &self.record.players;
        let is_alike = |player: &Player| player.nickname.eq_ignore_ascii_case(text) || player.name == text;
        let index =
            players.iter().position(|player| player.nickname == text).or_else(|| players.iter().position(is_alike));
        index.map(|index| Seat(index as u8))
    }

    /// A record with no `#player` lines has its players in the order in which they move.
    fn add_unnamed(&mut self, nickname: &str) -> Result<Seat, Fault> {
        let players = &mut self.record.players;
        if self.has_named_players || players.len() == MAX_SEATS {
            return Err(Fault::UnknownPlayer(excerpt(nickname).into_owned()));
        }
        players.push(Player { nickname: nickname.into(), name: nickname.into() });
        Ok(Seat(players.len() as u8 - 1))
    }
}
