//! What the seat to move knows about the game, apart from the layout of the board.

use super::code::{self, Alphabet, TileCode};
use super::endgame::Node;
use super::equity::{EndgameValuation, EquityValuation};
use super::leaves::LeaveValues;
use super::rack::Rack;
use crate::rules::Ruleset;
use crate::rules::classic::{SCORELESS_LIMIT, SeatView};

#[derive(Clone, Copy)]
pub struct Opponent {
    pub score: i32,
    pub rack_size: usize,
}

/// The rack, scores and tile counts as the seat to move sees them.
pub struct GameState {
    pub alphabet: &'static Alphabet,
    pub rack: Rack,
    pub score: i32,
    /// The opponents who have not resigned, in turn order, starting with the next to move.
    pub opponents: Vec<Opponent>,
    /// The tiles in the bag and on the opponents' racks, and any that a resignation put out of play.
    pub unseen: Vec<TileCode>,
    /// The number of tiles in the bag.
    pub bag: usize,
    /// The number of consecutive scoreless turns so far.
    pub scoreless: u8,
    /// Club rules matter only for swaps: with two players, going out changes the spread by as much under both.
    pub rules: Ruleset,
}

impl GameState {
    pub fn new(view: &SeatView) -> Self {
        let public = &view.public;
        let tiles = view.unseen();
        let mut unseen = Vec::with_capacity(tiles.len());
        tiles.iter().for_each(|tile| unseen.push(code::encode(tile)));
        let others = view.seat.others(public.standings.len()).map(|seat| seat.index());
        Self {
            alphabet: Alphabet::of(public.tile_set),
            rack: Rack::from(&view.rack),
            score: public.standings.get(view.seat.index()).map_or(0, |standing| standing.score),
            opponents: others
                .filter(|&seat| public.standings[seat].is_playing())
                .map(|seat| Opponent { score: public.standings[seat].score, rack_size: public.rack_sizes[seat] })
                .collect(),
            unseen,
            bag: public.bag,
            scoreless: public.scoreless,
            rules: public.rules,
        }
    }

    /// Returns the valuation of the seat's moves, assuming that the opponents hold unseen tiles of average value.
    pub fn valuation<'a>(&self, leaves: &'a LeaveValues, leave_weight: f32) -> EquityValuation<'a> {
        let opponents = self.opponents.iter().filter(|_| self.bag == 0);
        let opponent_racks_value = opponents.map(|opponent| self.expected_rack_value(opponent)).sum();
        EquityValuation {
            leaves,
            leave_weight,
            draw: leaves.draws.mean(self.unseen.iter().copied()),
            bag: self.bag,
            rules: self.rules,
            endgame: EndgameValuation::new(self.alphabet, self.opponents.len(), opponent_racks_value),
        }
    }

    /// Returns the position for the endgame search, if there is only one opponent and they must hold all the unseen tiles.
    pub fn endgame(&self) -> Option<Node> {
        matches!(self.opponents[..], [opponent] if opponent.rack_size == self.unseen.len())
            .then(|| Node::new(self.alphabet, self.rack, self.unseen.iter().copied().collect(), self.scoreless))
    }

    /// Returns the seat's score minus the highest score of any opponent.
    pub fn spread(&self) -> i32 {
        self.score - self.opponents.iter().map(|opponent| opponent.score).max().unwrap_or(0)
    }

    /// Returns whether one more scoreless turn would end the game.
    pub fn is_last_scoreless_turn(&self) -> bool {
        self.scoreless + 1 >= SCORELESS_LIMIT
    }

    /// Returns whether the seat is sure to win if the game ends now and every seat subtracts the value of its rack. It
    /// assumes the worst case, in which each opponent holds the cheapest unseen tiles.
    pub fn wins_by_ending_now(&self) -> bool {
        let mut values: Vec<i32> = self.unseen.iter().map(|&code| self.alphabet.value(code).into()).collect();
        values.sort_unstable();
        let best_final_score =
            |opponent: &Opponent| opponent.score - values.iter().take(opponent.rack_size).sum::<i32>();
        self.opponents.iter().all(|opponent| self.score - self.rack.value(self.alphabet) > best_final_score(opponent))
    }

    fn expected_rack_value(&self, opponent: &Opponent) -> f32 {
        let unseen_value: f32 = self.unseen.iter().map(|&code| f32::from(self.alphabet.value(code))).sum();
        unseen_value * opponent.rack_size as f32 / self.unseen.len().max(1) as f32
    }
}
