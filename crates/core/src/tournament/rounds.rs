//! How a running tournament goes from one round or season to the next, and what it posts on the way.

use super::pairing::{EntrantId, Pairing};
use super::standings::{paged, ranked};
use super::{
    Format, Movement, News, Occasion, PairingId, PairingLine, Phase, StandingsLine, StandingsPage, Task, Tournament,
    league, round_robin, swiss,
};
use crate::rules::MIN_SEATS;
use crate::table::PairingResult;

/// That many lines fit one message.
const PAIRINGS_ON_A_PAGE: usize = 20;

impl Tournament {
    /// The standings as they are now. There is no page before the start.
    pub fn standings(&self) -> Vec<StandingsPage> {
        paged(&self.standings_lines(|_| None))
    }

    pub fn occasion(&self) -> Occasion {
        match (self.phase, self.plan.format) {
            (Phase::Ended, _) => Occasion::Ended,
            (Phase::Finished, Format::League) => Occasion::SeasonOver(self.round),
            (Phase::Finished, _) => Occasion::Final,
            (_, Format::League) => Occasion::DuringSeason(self.round),
            _ => Occasion::DuringRound(self.round),
        }
    }

    /// Once every game has a result, opens the next round or finishes the tournament.
    pub(super) fn go_on(&mut self, tasks: &mut Vec<Task>) {
        if self.phase == Phase::Running && self.games_left() == 0 {
            self.open_next_round(tasks);
        }
    }

    pub(super) fn open_next_round(&mut self, tasks: &mut Vec<Task>) {
        let pairs = match self.plan.format {
            Format::League => self.pair_season(tasks),
            Format::RoundRobin | Format::Swiss => self.pair_round(tasks),
        };
        let Some(pairs) = pairs else {
            self.phase = Phase::Finished;
            tasks.extend(self.post_standings(self.occasion()).chain([Task::ShowSignUp]));
            return;
        };
        self.round += 1;
        for pair in pairs {
            let mut pairing = Pairing::new(self.round, pair);
            pairing.result = self.result_without_game(&pairing).or(pairing.result);
            let id = PairingId { round: self.round, index: self.pairings.len() };
            tasks.extend(pairing.awaits_game().then_some(Task::OpenGame(id)));
            self.pairings.push(pairing);
        }
        tasks.extend(self.announce_round_if_open());
        self.go_on(tasks);
    }

    /// Posts the last round's standings and pairs the next round. It returns `None` if there is none.
    fn pair_round(&self, tasks: &mut Vec<Task>) -> Option<Vec<(EntrantId, Option<EntrantId>)>> {
        let everyone = self.divisions.first()?;
        if Some(self.round) >= self.rounds() || self.players().count() < MIN_SEATS {
            return None;
        }
        let pairs = if self.plan.format == Format::Swiss {
            let in_order = ranked(everyone, &self.pairings).into_iter().map(|(_, id, _)| id);
            swiss::pair(&in_order.filter(|&id| !self.entrants[id].is_withdrawn()).collect::<Vec<_>>(), &self.pairings)?
        } else {
            round_robin::pair(everyone, self.round as usize)
        };
        if self.round > 0 {
            tasks.extend(self.post_standings(Occasion::RoundOver(self.round)).take(1));
        }
        Some(pairs)
    }

    /// Closes the last season, if there was one, and pairs all of the next.
    fn pair_season(&mut self, tasks: &mut Vec<Task>) -> Option<Vec<(EntrantId, Option<EntrantId>)>> {
        if self.round > 0 {
            // Otherwise a league that everyone has forgotten would open threads for ever.
            let was_played =
                self.pairings.iter().any(|pairing| matches!(pairing.result, Some(PairingResult::Spread(_))));
            if !was_played || self.players().count() < MIN_SEATS {
                return None;
            }
            self.last_season = Some(Box::new(Self { phase: Phase::Finished, last_season: None, ..self.clone() }));
            self.change_divisions(tasks);
        }
        let games_of = |division: &Vec<EntrantId>| {
            let rounds = 0..round_robin::rounds(division.len());
            rounds.flat_map(|round| round_robin::pair(division, round)).collect::<Vec<_>>()
        };
        Some(self.divisions.iter().flat_map(games_of).filter(|(_, second)| second.is_some()).collect())
    }

    /// Posts the season's standings, moves people up and down, takes in the newcomers and drops those who withdrew.
    fn change_divisions(&mut self, tasks: &mut Vec<Task>) {
        let in_order = |division: &Vec<EntrantId>| ranked(division, &self.pairings).iter().map(|line| line.1).collect();
        let old: Vec<Vec<EntrantId>> = self.divisions.iter().map(in_order).collect();
        let number_in = |divisions: &[Vec<EntrantId>], id| divisions.iter().position(|division| division.contains(&id));
        let newcomers: Vec<EntrantId> = (0..self.entrants.len()).filter(|&id| number_in(&old, id).is_none()).collect();
        let new = league::next_divisions(&old, |id| !self.entrants[id].is_withdrawn(), &newcomers);
        let movement = |id| {
            let (before, after) =
                number_in(&old, id).zip(number_in(&new, id)).filter(|(before, after)| before != after)?;
            Some(if after < before { Movement::Up } else { Movement::Down })
        };
        let occasion = Occasion::SeasonOver(self.round);
        let pages = paged(&self.standings_lines(movement)).into_iter();
        tasks.extend(pages.map(|page| Task::Post(News::Standings { occasion, page })));
        self.entrants = new.iter().flatten().map(|&id| self.entrants[id].clone()).collect();
        let mut new_ids = 0..;
        self.divisions = new.iter().map(|division| new_ids.by_ref().take(division.len()).collect()).collect();
        self.pairings.clear();
    }

    /// Posts the round's pairings, or a season's divisions, unless a game has yet to open.
    pub(super) fn announce_round_if_open(&self) -> Vec<Task> {
        if self.pairings.iter().any(Pairing::awaits_game) {
            return Vec::new();
        }
        if self.plan.format == Format::League {
            return self.post_standings(Occasion::SeasonOpened(self.round)).collect();
        }
        let line = |pairing: &Pairing| {
            let mut players: Vec<_> = pairing.players().map(|id| &self.entrants[id]).collect();
            players.sort_by_key(|entrant| entrant.is_withdrawn() && pairing.game.is_none());
            let is_shown = pairing.game.is_some()
                || (!players[0].is_withdrawn() && players.get(1).is_none_or(|other| other.is_withdrawn()));
            is_shown.then(|| PairingLine {
                first: players[0].player.clone(),
                second: players.get(1).map(|entrant| entrant.player.clone()),
                thread: pairing.game.map(|(_, thread)| thread),
            })
        };
        let lines: Vec<_> =
            self.pairings.iter().filter(|pairing| pairing.round == self.round).filter_map(line).collect();
        let post = |lines: &[PairingLine]| Task::Post(News::Pairings { round: self.round, lines: lines.to_vec() });
        lines.chunks(PAIRINGS_ON_A_PAGE).map(post).collect()
    }

    pub(super) fn post_standings(&self, occasion: Occasion) -> impl Iterator<Item = Task> + use<> {
        self.standings().into_iter().map(move |page| Task::Post(News::Standings { occasion, page }))
    }

    fn standings_lines(&self, movement: impl Fn(EntrantId) -> Option<Movement>) -> Vec<StandingsLine> {
        let mut lines = Vec::new();
        for (number, division) in (1..).zip(&self.divisions) {
            lines.extend(ranked(division, &self.pairings).into_iter().map(|(rank, id, record)| StandingsLine {
                division: (self.plan.format == Format::League).then_some(number),
                rank,
                player: self.entrants[id].player.clone(),
                games: record.games,
                half_wins: record.half_wins,
                spread: record.spread,
                is_withdrawn: self.entrants[id].is_withdrawn(),
                movement: movement(id),
            }));
        }
        lines
    }
}
