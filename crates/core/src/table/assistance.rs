//! Help for a player in a classic game: hints, taking a move back, and hearing how good a move was.
//!
//! Each needs a game that cannot be rated, which is one with a computer seat or with hints allowed in its lobby.
//! Club rules allow none of them, since each would tell the player which words are legal.

use serde::{Deserialize, Serialize};

use super::{Context, Refusal, Table, UserId};
use crate::rules::Seat;
use crate::rules::classic::{Game, RecordedMove};

/// How much a hint says. Each use in a turn goes one step further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintStep {
    /// The row or column.
    #[serde(rename = "line")]
    Line,
    /// The word's length and first letter as well.
    #[serde(rename = "outline")]
    Outline,
    /// The whole play.
    #[serde(rename = "play")]
    Play,
}

impl Table {
    /// The step that this turn's latest hint has reached.
    pub fn hint_step(&self) -> Option<HintStep> {
        self.classic_stage().ok()?.hint_step()
    }

    /// Returns the seat of someone who may take back their last move now.
    pub fn seat_for_undo(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.playing_seat(user)?;
        let history = self.standard_game()?.history();
        if self.players().iter().filter(|player| !player.is_computer()).count() > 1 {
            return Err(Refusal::NoUndo);
        }
        if history.iter().any(|turn| turn.seat == seat) { Ok(seat) } else { Err(Refusal::NoMoveYet) }
    }

    /// Returns the index in the history of the person's last move, if they may ask how good it was.
    pub fn move_to_assess(&self, user: UserId) -> Result<usize, Refusal> {
        let history = self.standard_game()?.history();
        let seat = self.seat_of(user).ok_or(Refusal::NotPlaying)?;
        if !self.options().is_unrated() {
            return Err(Refusal::MayBeRated);
        }
        let is_a_move = |made: &RecordedMove| !matches!(made, RecordedMove::TimedOut | RecordedMove::Resigned);
        history.iter().rposition(|turn| turn.seat == seat && is_a_move(&turn.recorded_move)).ok_or(Refusal::NoMoveYet)
    }

    fn standard_game(&self) -> Result<&Game, Refusal> {
        Some(self.classic()?).filter(|game| game.rules().is_standard()).ok_or(Refusal::NoHelpUnderClubRules)
    }

    pub(super) fn take_hint(&mut self, user: UserId, context: &Context) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        self.standard_game()?;
        if !self.view(context.now).allows_hints() {
            return Err(Refusal::NoHints);
        }
        self.check_turn(seat)?;
        self.classic_mut()?.0.count_hint();
        Ok(())
    }

    pub(super) fn undo(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        let seat = self.seat_for_undo(user)?;
        let (stage, shared) = self.classic_mut()?;
        stage.undo(shared, seat, context);
        Ok(())
    }
}
