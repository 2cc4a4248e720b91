//! The part of a table that lasts through all of its stages.

use std::time::Duration;

use super::clock::Clock;
use super::roster::Roster;
use super::stage::StageInfo;
use super::tournament_game::TournamentGame;
use super::{
    Announcement, CloseReason, Context, Countdown, GameOptions, Notice, Now, RackReason, Status, TableView,
    TournamentLabel,
};

/// The settings, the players and the clock. A stage is given these when it acts, and uses them to describe the whole
/// table in the messages that it sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SharedState {
    pub options: GameOptions,
    pub roster: Roster,
    pub clock: Clock,
    pub close_reason: Option<CloseReason>,
    pub tournament: Option<TournamentGame>,
}

impl SharedState {
    pub fn status(&self, stage: &dyn StageInfo) -> Status {
        if self.close_reason.is_some() { Status::Closed } else { stage.status() }
    }

    /// The stage's time limit. A table that has ended has none.
    pub fn time_limit(&self, stage: &dyn StageInfo) -> Option<Duration> {
        stage.time_limit(&self.options).filter(|_| self.status(stage).is_live())
    }

    pub fn countdown(&self, stage: &dyn StageInfo, now: Now) -> Countdown {
        self.time_limit(stage).map_or(Countdown::None, |limit| self.clock.countdown(limit, now))
    }

    pub fn view(&self, stage: &dyn StageInfo, now: Now) -> TableView {
        TableView {
            options: self.options.clone(),
            players: self.roster.players.clone(),
            host: self.roster.host,
            stage: stage.view(),
            status: self.status(stage),
            close_reason: self.close_reason,
            countdown: self.countdown(stage, now),
            turn_token: stage.turn_token(),
            auto_resigned: self.roster.auto_resigned.clone(),
            removals: self.roster.removals.clone(),
            absent: if self.status(stage) == Status::Running { stage.absent_seats(&self.roster) } else { Vec::new() },
            clocks: stage.clocks(&self.options),
            tournament: (self.tournament.as_ref())
                .map(|game| TournamentLabel { name: game.name.clone(), round_ends: now.unix_at(game.round_ends) }),
            achievements: Vec::new(),
        }
    }

    /// Queues a message for the game's channel, which shows the table as it is at this point.
    pub fn announce(&self, stage: &dyn StageInfo, announcement: Announcement, context: &mut Context) {
        let table = Box::new(self.view(stage, context.now));
        context.notices.push(Notice::Public { announcement, table, moderator: None });
    }

    /// Queues a DM with their rack for each person who is still playing.
    pub fn queue_racks(&self, stage: &dyn StageInfo, reason: RackReason, context: &mut Context) {
        let people = self.roster.people_playing(stage.standings());
        context.notices.extend(people.map(|(seat, to)| Notice::Rack { to, rack: stage.rack(seat), reason }));
    }
}
