//! What the seat to move knows, apart from where the tiles lie on the board.

use super::code::{self, Code};
use super::equity::{Closing, Equity};
use super::leaves::Leaves;
use super::rack::Rack;
use crate::rules::classic::{SCORELESS_LIMIT, SeatView};

#[derive(Clone, Copy)]
pub struct Rival {
    pub score: i32,
    pub tiles: usize,
}

pub struct Situation {
    pub rack: Rack,
    pub score: i32,
    /// Those still playing, the next to move first.
    pub rivals: Vec<Rival>,
    /// The bag, the rivals' racks, and any tiles that a resignation put out of play.
    pub unseen: Vec<Code>,
    pub bag: usize,
    pub scoreless: u8,
}

impl Situation {
    pub fn new(view: &SeatView) -> Self {
        let public = &view.public;
        let others = view.seat.others(public.standings.len()).map(|seat| seat.index());
        Self {
            rack: Rack::from(&view.rack),
            score: public.standings.get(view.seat.index()).map_or(0, |standing| standing.score),
            rivals: others
                .filter(|&seat| public.standings[seat].is_playing())
                .map(|seat| Rival { score: public.standings[seat].score, tiles: public.rack_sizes[seat] })
                .collect(),
            unseen: view.unseen().iter().map(code::encode).collect(),
            bag: public.bag,
            scoreless: public.scoreless,
        }
    }

    pub fn equity<'a>(&self, leaves: &'a Leaves, leave_weight: f32) -> Equity<'a> {
        let their_tiles = self.rivals.iter().map(|rival| self.likely_rack_value(rival)).sum();
        Equity { leaves, leave_weight, bag: self.bag, closing: Closing::against(self.rivals.len(), their_tiles) }
    }

    /// The only rival's rack, once it is all that is unseen.
    pub fn deduced_rack(&self) -> Option<Rack> {
        matches!(self.rivals[..], [rival] if rival.tiles == self.unseen.len())
            .then(|| self.unseen.iter().copied().collect())
    }

    /// Over the best placed rival.
    pub fn lead(&self) -> i32 {
        self.score - self.rivals.iter().map(|rival| rival.score).max().unwrap_or(0)
    }

    /// Whether a move that scores nothing ends the game.
    pub fn is_last_chance(&self) -> bool {
        self.scoreless + 1 >= SCORELESS_LIMIT
    }

    /// Whether the seat wins if everyone subtracts their rack now, even if the rivals hold the cheapest tiles.
    pub fn wins_by_ending_now(&self) -> bool {
        let mut values: Vec<i32> = self.unseen.iter().map(|&code| code::value(code).into()).collect();
        values.sort_unstable();
        let at_best = |rival: &Rival| rival.score - values.iter().take(rival.tiles).sum::<i32>();
        self.rivals.iter().all(|rival| self.score - self.rack.value() > at_best(rival))
    }

    fn likely_rack_value(&self, rival: &Rival) -> f32 {
        let unseen_value: f32 = self.unseen.iter().map(|&code| f32::from(code::value(code))).sum();
        unseen_value * rival.tiles as f32 / self.unseen.len().max(1) as f32
    }
}
