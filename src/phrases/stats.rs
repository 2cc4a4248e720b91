//! Statistics and the leaderboard in words.

use super::settings::mode_label;
use super::{Markup, counted, join, lines};
use crate::service::{LeaderboardEntry, Stats, Totals};
use crate::table::{Mode, UserId};

const WHAT_IS_RATED: &str = "A game is rated when it has no computer seat and no hints, and two people have each placed two words. \
    The same people get three rated games a day.";

pub fn stats(markup: Markup, who: &str, mode: Mode, stats: &Stats) -> String {
    let people = stats.against_people.as_ref().map(|games| format!("Against people: {}", totals(markup, mode, games)));
    let rating = stats.standing.as_ref().map_or("No rated games yet.".to_owned(), |standing| {
        let games = counted(standing.games, "rated game");
        format!("Rated {} after {games}, number {} here.", markup.bold(standing.rating), standing.rank)
    });
    let rated_games = stats.standing.as_ref().map_or(0, |standing| i64::from(standing.games));
    let has_unrated_games = stats.against_people.as_ref().is_some_and(|people| people.games > rated_games);
    let computers = stats
        .against_computer
        .iter()
        .map(|(level, games)| format!("Against {}: {}", level.name(), totals(markup, mode, games)));
    lines([
        format!("{} for {who}", markup.bold(format!("{} games", mode_label(mode)))),
        rating,
        if has_unrated_games { WHAT_IS_RATED.to_owned() } else { String::new() },
        people.unwrap_or_default(),
        join(computers, "\n"),
    ])
}

fn totals(markup: Markup, mode: Mode, totals: &Totals) -> String {
    let best_word = totals.best_word().map(|(word, score)| format!(" · best word {} for {score}", markup.bold(word)));
    let feat = if mode == Mode::Classic { "bingo" } else { "five-letter word" };
    format!(
        "{} · {} · average {:.0} · best game {}{} · {}",
        counted(totals.games, "game"),
        counted(totals.wins, "win"),
        totals.average,
        totals.best_game,
        best_word.unwrap_or_default(),
        counted(totals.bingos, feat)
    )
}

pub fn leaderboard(
    markup: Markup,
    mode: Mode,
    entries: &[LeaderboardEntry],
    name: impl Fn(UserId) -> String,
) -> String {
    let line = |entry: &LeaderboardEntry| {
        let record = format!("{} in {}", counted(entry.wins, "win"), counted(entry.games, "game"));
        format!(
            "{} {} {} · {record}",
            markup.code(format!("#{}", entry.rank)),
            name(entry.user),
            markup.bold(entry.rating)
        )
    };
    let empty = format!("No rated games yet. {WHAT_IS_RATED}");
    lines([
        markup.bold(format!("{} leaderboard", mode_label(mode))),
        if entries.is_empty() { empty } else { join(entries.iter().map(line), "\n") },
    ])
}
