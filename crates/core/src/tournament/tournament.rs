//! [`Tournament`]: its entrants and pairings, and the changes that people and finished games make to them.

use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::pairing::{EntrantId, Pairing};
use super::{News, PairingId, Task, league, round_robin, swiss};
use crate::rules::{MIN_SEATS, Seat};
use crate::table::{ChannelId, GameId, GameOptions, PairingResult, Person, Player, UserId};

pub const MAX_ENTRANTS: usize = 128;
/// The most rounds that a Swiss tournament may be given.
pub const MAX_ROUNDS: u8 = 20;
const FORFEITS_FOR_WITHDRAWAL: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Format {
    #[serde(rename = "round-robin")]
    #[strum(serialize = "round-robin")]
    RoundRobin,
    #[serde(rename = "swiss")]
    #[strum(serialize = "swiss")]
    Swiss,
    /// A round robin in divisions that repeats. Each of its seasons is one round, which holds all of that season's
    /// games.
    #[serde(rename = "league")]
    #[strum(serialize = "league")]
    League,
}

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// It is the organiser's own text.
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "format")]
    pub format: Format,
    /// For a Swiss tournament. Without it, the number follows from the number of players.
    #[serde(rename = "rounds")]
    pub rounds: Option<u8>,
    #[serde(rename = "round_time")]
    pub round_time: Duration,
    #[serde(rename = "options")]
    pub options: GameOptions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[serde(rename = "sign_up")]
    SignUp,
    #[serde(rename = "running")]
    Running,
    #[serde(rename = "finished")]
    Finished,
    /// An organiser ended it, or its channel was deleted.
    #[serde(rename = "ended")]
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    NotStarted,
    AlreadyStarted,
    Over,
    AlreadyEntered,
    NotEntered,
    Full,
    TooFewPlayers,
    NotPaired,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entrant {
    #[serde(rename = "player")]
    pub player: Player,
    #[serde(rename = "left")]
    pub has_left: bool,
    /// How many games in a row they have forfeited.
    #[serde(rename = "forfeits")]
    pub forfeits: u8,
}

/// A method that returns a refusal has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    #[serde(rename = "plan")]
    pub plan: Plan,
    #[serde(rename = "phase")]
    pub(super) phase: Phase,
    #[serde(rename = "entrants")]
    pub(super) entrants: Vec<Entrant>,
    /// Only a league has more than one. An entrant who is in none waits for its next season.
    #[serde(rename = "divisions")]
    pub(super) divisions: Vec<Vec<EntrantId>>,
    /// The round or season that is being played, counted from 1.
    #[serde(rename = "round")]
    pub(super) round: u32,
    /// A league keeps only those of this season.
    #[serde(rename = "pairings")]
    pub(super) pairings: Vec<Pairing>,
    /// A league as its last season ended, so that a result of that season can still be corrected.
    #[serde(rename = "last_season")]
    pub(super) last_season: Option<Box<Tournament>>,
}

impl Entrant {
    pub fn is_withdrawn(&self) -> bool {
        self.has_left || self.forfeits >= FORFEITS_FOR_WITHDRAWAL
    }
}

impl Tournament {
    pub fn new(plan: Plan) -> Self {
        let (entrants, divisions, pairings) = Default::default();
        Self { plan, phase: Phase::SignUp, entrants, divisions, round: 0, pairings, last_season: None }
    }

    /// Enters a person. A league takes people at any time, for its next season.
    pub fn join(&mut self, person: Person) -> Result<Vec<Task>, TournamentRefusal> {
        self.check_live()?;
        let known = self.entrant_of(person.id).ok();
        if known.is_some_and(|id| !self.entrants[id].is_withdrawn()) {
            return Err(TournamentRefusal::AlreadyEntered);
        }
        if !self.takes_entries() {
            return Err(TournamentRefusal::AlreadyStarted);
        }
        if self.players().count() >= MAX_ENTRANTS {
            return Err(TournamentRefusal::Full);
        }
        let entrant = Entrant { player: Player::Person(person), has_left: false, forfeits: 0 };
        match known {
            Some(id) => self.entrants[id] = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(vec![Task::ShowSignUp])
    }

    /// Takes a person out. The results that they have stay, and they forfeit any game that has yet to open. The caller
    /// should resign them from their [open games](Self::open_games_of).
    pub fn leave(&mut self, user: UserId) -> Result<Vec<Task>, TournamentRefusal> {
        self.check_live()?;
        let id = self.entrant_of(user).ok().filter(|&id| !self.entrants[id].is_withdrawn());
        let id = id.ok_or(TournamentRefusal::NotEntered)?;
        // Those who are in no division come last in the list, so removing one changes no id that is in use.
        if !self.divisions.iter().flatten().any(|&member| member == id) {
            self.entrants.remove(id);
            return Ok(vec![Task::ShowSignUp]);
        }
        self.entrants[id].has_left = true;
        Ok(vec![Task::Post(News::Left(self.entrants[id].player.clone())), Task::ShowSignUp])
    }

    /// Withdraws a person, and removes their id and name.
    pub fn forget(&mut self, user: UserId) -> Vec<Task> {
        // A refusal only means that they were no longer playing.
        let _ = self.leave(user);
        if let Ok(id) = self.entrant_of(user) {
            self.entrants[id] = Entrant { player: Player::Forgotten, has_left: true, forfeits: 0 };
        }
        self.last_season.iter_mut().for_each(|season| drop(season.forget(user)));
        vec![Task::ShowSignUp]
    }

    /// Closes the sign-up, puts the players in a random order, and pairs the first round.
    pub fn start(&mut self, rng: &mut impl Rng) -> Result<Vec<Task>, TournamentRefusal> {
        self.check_live()?;
        if self.phase == Phase::Running {
            return Err(TournamentRefusal::AlreadyStarted);
        }
        if self.entrants.len() < MIN_SEATS {
            return Err(TournamentRefusal::TooFewPlayers);
        }
        self.entrants.shuffle(rng);
        let everyone: Vec<EntrantId> = (0..self.entrants.len()).collect();
        self.divisions = if self.plan.format == Format::League { league::divide(&everyone) } else { vec![everyone] };
        self.phase = Phase::Running;
        let mut tasks = vec![Task::ShowSignUp];
        self.open_next_round(&mut tasks);
        Ok(tasks)
    }

    /// Returns the people of a pairing that is waiting for its game, with the one who moves first in front. It is
    /// `None` if no game should be opened, as when one of them has withdrawn.
    pub fn people_to_seat(&self, id: PairingId) -> Option<[Person; 2]> {
        let pairing = &self.pairings[self.awaiting_game(id)?];
        let person = |id: EntrantId| self.entrants[id].player.person().filter(|_| !self.entrants[id].is_withdrawn());
        Some([person(pairing.first)?.clone(), person(pairing.second?)?.clone()])
    }

    /// Completes a [`Task::OpenGame`]. Without a game, whoever has withdrawn forfeits.
    pub fn settle_opening(&mut self, id: PairingId, game: Option<(GameId, ChannelId)>) -> Vec<Task> {
        let Some(index) = self.awaiting_game(id) else { return Vec::new() };
        let result = game.is_none().then(|| self.result_without_game(&self.pairings[index]));
        (self.pairings[index].game, self.pairings[index].result) =
            (game, result.map(|it| it.unwrap_or(PairingResult::Abandoned)));
        let mut tasks = self.announce_round_if_open();
        self.go_on(&mut tasks);
        tasks
    }

    /// Takes the result of a game that has ended, unless an organiser has already given one.
    pub fn record(&mut self, game: GameId, result: PairingResult) -> Vec<Task> {
        let mut tasks = Vec::new();
        let is_its_pairing = |pairing: &&mut Pairing| pairing.game.is_some_and(|(id, _)| id == game);
        let pairing = self.pairings.iter_mut().find(is_its_pairing).filter(|pairing| pairing.result.is_none());
        let (Some(pairing), Phase::Running) = (pairing, self.phase) else { return tasks };
        pairing.result = Some(result);
        for id in pairing.players().filter(|_| result != PairingResult::Abandoned) {
            let entrant = &mut self.entrants[id];
            if !entrant.is_withdrawn() {
                entrant.forfeits = if pairing.is_forfeited_by(id) { entrant.forfeits + 1 } else { 0 };
                tasks.extend(entrant.is_withdrawn().then(|| Task::Post(News::Dropped(entrant.player.clone()))));
            }
        }
        self.go_on(&mut tasks);
        tasks
    }

    /// Sets the result of the game between two people. A spread of 0 is a tie. Rounds that are already paired stay as
    /// they are, and someone who was dropped for forfeiting that game is back in. In a league, it is last season's game if
    /// they met then and have no result in this season.
    pub fn correct(
        &mut self,
        organiser: Person,
        [winner, loser]: [UserId; 2],
        spread: u16,
    ) -> Result<Vec<Task>, TournamentRefusal> {
        match self.phase {
            Phase::SignUp => return Err(TournamentRefusal::NotStarted),
            Phase::Ended => return Err(TournamentRefusal::Over),
            Phase::Running | Phase::Finished => {}
        }
        let found = self.pairing_between(winner, loser);
        let is_decided = found.is_some_and(|index| self.pairings[index].result.is_some());
        let last_season = self.last_season.as_mut().filter(|season| season.pairing_between(winner, loser).is_some());
        if let (Some(season), false) = (last_season, is_decided) {
            return season.correct(organiser, [winner, loser], spread);
        }
        let index = found.ok_or(TournamentRefusal::NotPaired)?;
        let (winner, loser) = (self.entrant_of(winner)?, self.entrant_of(loser)?);
        let pairing = &mut self.pairings[index];
        for id in pairing.players().filter(|&id| pairing.game.is_some() && pairing.is_forfeited_by(id)) {
            self.entrants[id].forfeits = 0;
        }
        let awaited_game = pairing.awaits_game();
        let spread_of_first = if pairing.first == winner { i32::from(spread) } else { -i32::from(spread) };
        pairing.result = Some(PairingResult::Spread(spread_of_first));
        let [winner, loser] = [winner, loser].map(|id| self.entrants[id].player.clone());
        let mut tasks =
            vec![Task::Post(News::Corrected { organiser: Player::Person(organiser), winner, loser, spread })];
        if self.phase == Phase::Finished {
            tasks.extend(self.post_standings(self.occasion()));
        } else if awaited_game {
            tasks.extend(self.announce_round_if_open());
        }
        self.go_on(&mut tasks);
        Ok(tasks)
    }

    /// Ends it with the standings as they are. With no organiser, nothing is posted.
    pub fn end(&mut self, organiser: Option<Person>) -> Result<Vec<Task>, TournamentRefusal> {
        self.check_live()?;
        self.phase = Phase::Ended;
        let Some(organiser) = organiser else { return Ok(Vec::new()) };
        let mut tasks = vec![Task::Post(News::Ended(Player::Person(organiser))), Task::ShowSignUp];
        tasks.extend(self.post_standings(self.occasion()));
        Ok(tasks)
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_live(&self) -> bool {
        matches!(self.phase, Phase::SignUp | Phase::Running)
    }

    pub fn takes_entries(&self) -> bool {
        self.phase == Phase::SignUp || (self.phase == Phase::Running && self.plan.format == Format::League)
    }

    /// The round or season that is being played, counted from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How many rounds it has with its present entrants. A league has no last season.
    pub fn rounds(&self) -> Option<u32> {
        let (players, asked) = (self.entrants.len(), self.plan.rounds.map(usize::from));
        let rounds = match self.plan.format {
            Format::RoundRobin => round_robin::rounds(players),
            Format::Swiss => asked.unwrap_or(swiss::usual_rounds(players)).min(round_robin::rounds(players)),
            Format::League => return None,
        };
        Some(rounds as u32)
    }

    /// The entrants who have not withdrawn.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.entrants.iter().filter(|entrant| !entrant.is_withdrawn()).map(|entrant| &entrant.player)
    }

    /// Everyone whose id it holds.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let earlier = self.last_season.iter().flat_map(|season| &season.entrants);
        self.entrants.iter().chain(earlier).filter_map(|entrant| entrant.player.user())
    }

    /// The person's games that have no result yet.
    pub fn open_games_of(&self, user: UserId) -> Vec<GameId> {
        let is_theirs = |pairing: &&Pairing| self.entrant_of(user).is_ok_and(|id| pairing.seat_of(id).is_some());
        let undecided = self.pairings.iter().filter(is_theirs).filter(|pairing| pairing.result.is_none());
        undecided.filter_map(|pairing| Some(pairing.game?.0)).collect()
    }

    /// How many games have no result yet.
    pub fn games_left(&self) -> usize {
        self.pairings.iter().filter(|pairing| pairing.result.is_none()).count()
    }

    /// The result of a pairing in which someone has withdrawn. It is `None` if nobody has.
    pub(super) fn result_without_game(&self, pairing: &Pairing) -> Option<PairingResult> {
        let mut absent = Seat::all(2).zip(pairing.players()).filter(|&(_, id)| self.entrants[id].is_withdrawn());
        match (absent.next()?, absent.next(), pairing.second) {
            ((seat, _), None, Some(_)) => Some(PairingResult::Forfeit(seat)),
            (_, Some(_), _) => Some(PairingResult::DoubleForfeit),
            (_, None, None) => Some(PairingResult::Abandoned),
        }
    }

    fn awaiting_game(&self, PairingId { round, index }: PairingId) -> Option<usize> {
        let is_awaited = |pairing: &Pairing| pairing.round == round && pairing.awaits_game();
        (self.phase == Phase::Running && self.pairings.get(index).is_some_and(is_awaited)).then_some(index)
    }

    fn pairing_between(&self, one: UserId, other: UserId) -> Option<usize> {
        let (one, other) = (self.entrant_of(one).ok()?, self.entrant_of(other).ok()?);
        let orders = [(one, Some(other)), (other, Some(one))];
        self.pairings.iter().position(|pairing| orders.contains(&(pairing.first, pairing.second)))
    }

    fn entrant_of(&self, user: UserId) -> Result<EntrantId, TournamentRefusal> {
        self.entrants
            .iter()
            .position(|entrant| entrant.player.user() == Some(user))
            .ok_or(TournamentRefusal::NotEntered)
    }

    fn check_live(&self) -> Result<(), TournamentRefusal> {
        if self.is_live() { Ok(()) } else { Err(TournamentRefusal::Over) }
    }
}
