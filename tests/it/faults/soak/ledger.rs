//! A record of the moves that a game's players sent and whether the bot confirmed them, with checks of the stored game
//! and of the messages that the players see.

use sevenrack::phrases::{Language, Markup, board_description, cards_description, rack_line};
use sevenrack::rules::Seat;
use sevenrack::rules::classic::RecordedMove;
use sevenrack::rules::pass::Phase;
use sevenrack::table::{Table, UserId};
use sevenrack::tiles::Tiles;

use crate::support::{Message, Person};

const MARKUP: Markup = Markup::Discord(Language::ENGLISH);

#[derive(Debug, PartialEq)]
pub enum Move {
    /// A classic turn, counted from 0.
    Turn {
        number: usize,
        recorded_move: RecordedMove,
    },
    Word {
        seat: Seat,
        round: u8,
        word: String,
    },
    /// A press of Ready or Skip in Scrabble Pass.
    Button {
        seat: Seat,
        step: u32,
    },
}

impl Move {
    /// Returns the text that a private reply contains if the move was accepted.
    pub fn receipt(&self) -> &'static str {
        match self {
            Move::Turn { recorded_move: RecordedMove::Played(_), .. } => "You played",
            Move::Turn { recorded_move: RecordedMove::Swapped(_), .. } => "You swapped",
            Move::Turn { .. } => "You passed",
            Move::Word { .. } => "You placed",
            Move::Button { .. } => "You are ready.",
        }
    }
}

#[derive(Default)]
pub struct Ledger {
    acknowledged: Vec<Move>,
    /// Moves that the bot did not confirm, which may or may not have been applied.
    in_doubt: Vec<Move>,
}

impl Ledger {
    pub fn record(&mut self, made: Move, is_acknowledged: bool) {
        if is_acknowledged { &mut self.acknowledged } else { &mut self.in_doubt }.push(made);
    }

    /// Asserts that every acknowledged move is in the stored game, and that every stored move by a person was sent for
    /// that exact turn. The second check catches a move that was applied twice.
    pub fn check(&self, table: Option<&Table>) {
        let stored = table.map(people_moves).unwrap_or_default();
        for made in &self.acknowledged {
            let is_kept = match (made, table.and_then(|table| table.pass().ok())) {
                (&Move::Button { seat, step }, Some(game)) => {
                    game.step() > step || (game.step() == step && !game.is_waiting_for(seat))
                }
                _ => stored.contains(made),
            };
            assert!(is_kept, "{made:?} was acknowledged, and is not in {table:?}");
        }
        for made in &stored {
            let was_sent = self.acknowledged.contains(made) || self.in_doubt.contains(made);
            assert!(was_sent, "nobody sent {made:?}, which is in {table:?}");
        }
    }
}

fn people_moves(table: &Table) -> Vec<Move> {
    let is_person = |seat: Seat| !table.players()[seat.index()].is_computer();
    match (table.classic(), table.pass()) {
        (Ok(game), _) => (game.history().iter().enumerate())
            .filter(|(_, turn)| is_person(turn.seat))
            .map(|(number, turn)| Move::Turn { number, recorded_move: turn.recorded_move.clone() })
            .collect(),
        (_, Ok(game)) => (game.public_view().words.into_iter())
            .chain(Seat::all(game.seats()).filter_map(|seat| game.view_for(seat).placed))
            .filter(|word| is_person(word.seat))
            .map(|word| Move::Word { seat: word.seat, round: word.round, word: word.spelling.word() })
            .collect(),
        _ => Vec::new(),
    }
}

/// Checks that the channel's last picture shows the current state of the game, and that each person's last DM shows
/// their rack.
pub fn check_shown(table: &Table, channel: &[Message], people: &[Person]) -> Result<(), String> {
    let described = match (table.classic(), table.pass()) {
        (Ok(game), _) => board_description(MARKUP, game.board(), game.public_view().last_play.as_ref()),
        (_, Ok(game)) => cards_description(MARKUP, table.players(), &game.public_view()),
        _ => return Ok(()),
    };
    let last = channel.iter().rfind(|message| message.picture().is_some());
    let alt_text = last.and_then(|message| message.picture()?.alt_text.as_deref());
    let is_current = alt_text
        .is_some_and(|text| text == described || text.strip_suffix('…').is_some_and(|cut| described.starts_with(cut)));
    if !is_current || last.is_some_and(|message| message.says("Game over")) == table.status().is_live() {
        return Err(format!("the channel should show {described:?}, and shows {last:#?}"));
    }
    for person in people {
        let (seat, last) = (table.seat_of(UserId(person.id.get())).unwrap(), person.dms().pop());
        if let Some(line) = rack_not_sent(table, seat).map(|rack| rack_line(MARKUP, rack.iter()))
            && !last.as_ref().is_some_and(|message| message.says(&line))
        {
            return Err(format!("a player should have {line:?}, and has {last:#?}"));
        }
    }
    Ok(())
}

/// Returns the rack that the seat's last DM should show. Returns `None` after the last round of Scrabble Pass, when the
/// game no longer stores that rack.
fn rack_not_sent(table: &Table, seat: Seat) -> Option<Tiles> {
    if let Ok(game) = table.classic() {
        let ended_it = game.history().last().filter(|turn| turn.seat == seat && game.outcome().is_some());
        return Some(ended_it.map_or(game.rack(seat), |turn| turn.rack));
    }
    let game = table.pass().ok().filter(|game| game.phase() == Phase::Placing || !game.is_last_round())?;
    let placed = game.view_for(seat).placed;
    Some(
        game.rack(seat)
            .iter()
            .chain(placed.iter().flat_map(|word| word.spelling.iter().map(|placed| placed.tile())))
            .collect(),
    )
}
