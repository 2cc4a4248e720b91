//! A game's turns, from one of our games or from a record, with what each player could see before their turn.

use crate::rules::classic::{Game, PublicView, RecordedMove, SeatView, Turn, scoreless_turns};
use crate::rules::gcg::{EventKind, Record};
use crate::rules::{Board, ChallengePenalty, MAX_SEATS, MIN_SEATS, Ruleset, Seat, Standing};
use crate::tiles::{RACK_SIZE, Tile, TileSet, Tiles};

/// A real game has fewer than 60.
pub const MOST_TURNS: usize = 150;
/// A record's scores are held within this, so that no sum of them overflows.
const LARGEST_SCORE: i32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreviewable {
    #[error("a review needs {MIN_SEATS} to {MAX_SEATS} players")]
    Players,
    #[error("a review takes at most {MOST_TURNS} turns")]
    TooLong,
    #[error("its scores do not fit {} tiles; name its tiles in a line such as `#tile-distribution french`", .0.name())]
    OtherTiles(TileSet),
}

#[derive(Clone)]
pub struct Replay {
    pub history: Vec<Turn>,
    /// The standings after the last turn.
    pub standings: Vec<Standing>,
    pub is_finished: bool,
    rules: Ruleset,
    tile_set: TileSet,
}

/// One entry of the history.
pub(super) struct Step<'a> {
    pub index: usize,
    /// The view before the turn. Only the board and the fields that the engine values moves by are filled in.
    pub view: SeatView,
    pub turn: &'a Turn,
    /// The move as it counted: for a play that was challenged off, its withdrawal.
    pub made: &'a RecordedMove,
}

impl Step<'_> {
    pub fn is_a_choice(&self) -> bool {
        use RecordedMove::{Passed, Played, Swapped, TimedOut};
        matches!(self.turn.recorded_move, Played(_) | Swapped(_) | Passed | TimedOut)
    }

    /// A record may give only part of a rack, or one that cannot be right.
    pub fn is_reviewable(&self) -> bool {
        let (SeatView { public, seat, rack }, made) = (&self.view, &self.turn.recorded_move);
        let used =
            if let RecordedMove::Swapped(tiles) = made { Some(*tiles) } else { made.play().map(|play| play.tiles()) };
        self.is_a_choice()
            && !public.rack_sizes.contains(&0)
            && rack.len() == public.rack_sizes[seat.index()]
            && public.unplayed().holds(rack)
            && rack.holds(&used.unwrap_or_default())
    }
}

impl Replay {
    pub fn of_game(game: &Game) -> Self {
        let (history, standings) = (game.history().to_vec(), game.standings().to_vec());
        Self {
            history,
            standings,
            is_finished: game.outcome().is_some(),
            rules: game.rules(),
            tile_set: game.tile_set(),
        }
    }

    /// A record does not say which rules it was played by. The club's rule for swaps is the stricter one, so it is used.
    pub fn of_record(record: &Record) -> Result<Self, Unreviewable> {
        if !(MIN_SEATS..=MAX_SEATS).contains(&record.players.len()) {
            return Err(Unreviewable::Players);
        }
        if record.may_have_other_tiles() {
            return Err(Unreviewable::OtherTiles(record.tile_set));
        }
        let (mut history, mut totals) = (Vec::new(), [0_i32; MAX_SEATS]);
        for event in &record.events {
            let score = event.score().clamp(-LARGEST_SCORE, LARGEST_SCORE);
            let (total, mut rack) = (&mut totals[event.seat.index()], event.rack);
            *total = (*total + score).clamp(-LARGEST_SCORE, LARGEST_SCORE);
            let recorded_move = match &event.kind {
                EventKind::Played(play) => RecordedMove::Played(play.clone()),
                EventKind::Withdrawn(play) => RecordedMove::Withdrawn(play.clone()),
                EventKind::Swapped(count) if event.swapped.is_empty() => {
                    // Only the number of tiles is known, so the turn cannot be reviewed.
                    rack = Tiles::default();
                    RecordedMove::Swapped(std::iter::repeat_n(Tile::Blank, *count).collect())
                }
                EventKind::Swapped(_) => RecordedMove::Swapped(event.swapped),
                EventKind::Passed => RecordedMove::Passed,
                EventKind::TimedOut => RecordedMove::TimedOut,
                EventKind::Resigned => RecordedMove::Resigned,
                EventKind::ChallengeBonus => RecordedMove::Upheld(score),
                EventKind::TimePenalty | EventKind::RacksGained(_) | EventKind::RackLost(_) => continue,
            };
            history.push(Turn { seat: event.seat, rack, recorded_move, total: *total });
        }
        if history.len() > MOST_TURNS {
            return Err(Unreviewable::TooLong);
        }
        let rules = Ruleset::Club(ChallengePenalty::default());
        Ok(Self {
            history,
            standings: record.standings(),
            is_finished: record.is_finished(),
            rules,
            tile_set: record.tile_set,
        })
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.standings.len())
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let seats = self.standings.len();
        let bag = Tiles::full_set(self.tile_set).len() - seats * RACK_SIZE;
        let mut public = PublicView::of_position(
            self.tile_set,
            Board::default(),
            vec![0; seats],
            vec![RACK_SIZE; seats],
            bag,
            self.rules,
        );
        let mut before_last_play = (public.bag, public.rack_sizes.clone());
        self.history.iter().enumerate().map(move |(index, turn)| {
            let view = SeatView { public: public.clone(), seat: turn.seat, rack: turn.rack };
            advance(&mut public, turn, &mut before_last_play);
            public.scoreless = scoreless_turns(&self.history[..=index]);
            let next = self.history.get(index + 1).map(|next| &next.recorded_move);
            let withdrawal = next.filter(|next| matches!(next, RecordedMove::Withdrawn(_)));
            Step { index, view, turn, made: withdrawal.unwrap_or(&turn.recorded_move) }
        })
    }
}

/// Updates the view for one turn. `before_last_play` keeps the sizes of the bag and the racks, for a withdrawal.
fn advance(public: &mut PublicView, turn: &Turn, before_last_play: &mut (usize, Vec<usize>)) {
    let seat = turn.seat.index();
    public.standings[seat].score = turn.total;
    match &turn.recorded_move {
        RecordedMove::Resigned => {
            public.standings[seat].resigned = Some(0);
            public.bag += if public.bag > 0 { public.rack_sizes[seat] } else { 0 };
        }
        RecordedMove::Withdrawn(play) => {
            public.board.lift(play);
            (public.bag, public.rack_sizes) = before_last_play.clone();
        }
        RecordedMove::Played(play) => {
            *before_last_play = (public.bag, public.rack_sizes.clone());
            let placed = play.placed().count();
            let drawn = placed.min(public.bag);
            public.board.place(play);
            public.bag -= drawn;
            public.rack_sizes[seat] = (public.rack_sizes[seat] + drawn).saturating_sub(placed);
        }
        _ => {}
    }
}
