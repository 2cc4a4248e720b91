//! Statistics and the leaderboard in words.

use super::{Voice, counted, join, lines};
use crate::service::{Leader, Stats, Tally};
use crate::table::{Mode, Setting, UserId};

const WHAT_IS_RATED: &str = "A game is rated when it has no computer seat and two people have each placed two words. \
    The same people get three rated games a day.";

pub fn stats(voice: Voice, who: &str, mode: Mode, stats: &Stats) -> String {
    let people = stats.against_people.as_ref().map(|games| format!("Against people: {}", tally(voice, mode, games)));
    let rating = stats.standing.as_ref().map_or("No rated games yet.".to_owned(), |standing| {
        let games = counted(standing.games, "rated game");
        format!("Rated {} after {games}, number {} here.", voice.bold(standing.rating), standing.rank)
    });
    let rated_games = stats.standing.as_ref().map_or(0, |standing| i64::from(standing.games));
    let has_unrated_games = stats.against_people.as_ref().is_some_and(|people| people.games > rated_games);
    let computers = stats
        .against_computer
        .iter()
        .map(|(level, games)| format!("Against {}: {}", level.name(), tally(voice, mode, games)));
    lines([
        format!("{} for {who}", voice.bold(format!("{} games", Setting::Mode(mode).label()))),
        rating,
        if has_unrated_games { WHAT_IS_RATED.to_owned() } else { String::new() },
        people.unwrap_or_default(),
        join(computers, "\n"),
    ])
}

fn tally(voice: Voice, mode: Mode, tally: &Tally) -> String {
    let best_word = tally
        .best_word
        .as_ref()
        .zip(tally.best_word_score)
        .map(|(word, score)| format!(" · best word {} for {score}", voice.bold(word)));
    let feat = if mode == Mode::Classic { "bingo" } else { "five-letter word" };
    format!(
        "{} · {} · average {:.0} · best game {}{} · {}",
        counted(tally.games, "game"),
        counted(tally.wins, "win"),
        tally.average,
        tally.best_game,
        best_word.unwrap_or_default(),
        counted(tally.bingos, feat)
    )
}

pub fn leaderboard(voice: Voice, mode: Mode, leaders: &[Leader], name: impl Fn(UserId) -> String) -> String {
    let line = |leader: &Leader| {
        let record = format!("{} in {}", counted(leader.wins, "win"), counted(leader.games, "game"));
        format!(
            "{} {} {} · {record}",
            voice.code(format!("#{}", leader.rank)),
            name(leader.user),
            voice.bold(leader.rating)
        )
    };
    let empty = format!("No rated games yet. {WHAT_IS_RATED}");
    lines([
        voice.bold(format!("{} leaderboard", Setting::Mode(mode).label())),
        if leaders.is_empty() { empty } else { join(leaders.iter().map(line), "\n") },
    ])
}
