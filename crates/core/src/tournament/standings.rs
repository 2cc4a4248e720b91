//! The order of a tournament's players: by wins, then by spread, then by the games between those who are still tied.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Movement;
use super::pairing::{EntrantId, Pairing, Record};
use crate::table::Player;

/// Three full divisions. That many lines fit one message.
const LINES_ON_A_PAGE: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingsLine {
    /// In a league, the division, counted from 1.
    #[serde(rename = "division")]
    pub division: Option<usize>,
    /// Players who cannot be told apart share a rank.
    #[serde(rename = "rank")]
    pub rank: usize,
    #[serde(rename = "player")]
    pub player: Player,
    #[serde(rename = "games")]
    pub games: u32,
    /// A win is two of these, and a tie one.
    #[serde(rename = "half_wins")]
    pub half_wins: u32,
    #[serde(rename = "spread")]
    pub spread: i32,
    #[serde(rename = "withdrawn")]
    pub is_withdrawn: bool,
    /// At the end of a season, where they go next.
    #[serde(rename = "movement")]
    pub movement: Option<Movement>,
}

/// As much of the standings as one message shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StandingsPage {
    #[serde(rename = "lines")]
    pub lines: Vec<StandingsLine>,
    /// It counts from 0.
    #[serde(rename = "number")]
    pub number: usize,
    #[serde(rename = "pages")]
    pub pages: usize,
}

impl StandingsLine {
    /// Wins and losses, with a tie as half of each, such as `2½–1½`.
    pub fn wins_and_losses(&self) -> String {
        let halves = |count: u32| match (count / 2, count % 2) {
            (0, 1) => "½".to_owned(),
            (whole, 1) => format!("{whole}½"),
            (whole, _) => whole.to_string(),
        };
        format!("{}–{}", halves(self.half_wins), halves((2 * self.games).saturating_sub(self.half_wins)))
    }
}

pub(super) fn paged(lines: &[StandingsLine]) -> Vec<StandingsPage> {
    let pages = lines.len().div_ceil(LINES_ON_A_PAGE);
    let page = |(number, lines): (usize, &[StandingsLine])| StandingsPage { lines: lines.to_vec(), number, pages };
    lines.chunks(LINES_ON_A_PAGE).enumerate().map(page).collect()
}

/// Returns each player with their rank and record, the best first. Those who share a rank keep the order given.
pub(super) fn ranked(players: &[EntrantId], pairings: &[Pairing]) -> Vec<(usize, EntrantId, Record)> {
    let records: Vec<(EntrantId, Record)> = players.iter().map(|&id| (id, Record::of(id, pairings))).collect();
    let key = |&(id, record): &(EntrantId, Record)| {
        let is_level = |other: &Record| (other.half_wins, other.spread) == (record.half_wins, record.spread);
        let is_tied = |player| records.iter().any(|(other, theirs)| *other == player && is_level(theirs));
        let is_among_the_tied =
            |game: &&Pairing| game.seat_of(id).is_some() && game.second.is_some() && game.players().all(is_tied);
        let among_the_tied = Record::of(id, pairings.iter().filter(is_among_the_tied));
        Reverse((record.half_wins, record.spread, among_the_tied.half_wins, among_the_tied.spread))
    };
    let mut keyed: Vec<_> = records.iter().map(|entry| (key(entry), *entry)).collect();
    keyed.sort_by_key(|(key, _)| *key);
    keyed.iter().map(|&(own, (id, record))| (1 + keyed.partition_point(|(key, _)| *key < own), id, record)).collect()
}
