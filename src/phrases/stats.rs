//! Statistics and the leaderboard in words.

use super::{Voice, counted, join, lines};
use crate::service::{Leader, Stats, Tally};
use crate::table::{Mode, Setting, UserId};

pub fn stats(voice: Voice, who: &str, mode: Mode, stats: &Stats) -> String {
    let rated = stats.rated.as_ref().map_or_else(
        || "No rated games yet.".to_owned(),
        |rated| format!("Against people: {}", tally(voice, mode, rated)),
    );
    let computers = stats
        .against_computer
        .iter()
        .map(|(level, games)| format!("Against {}: {}", level.name(), tally(voice, mode, games)));
    lines([
        format!("{} for {who}", voice.bold(format!("{} games", Setting::Mode(mode).label()))),
        stats
            .standing
            .as_ref()
            .map(|standing| format!("Rated {}, number {} here.", voice.bold(standing.rating), standing.rank))
            .unwrap_or_default(),
        rated,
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
    let empty = "No rated games yet. A game is rated when people play it with no computer seat, and each has moved.";
    lines([
        voice.bold(format!("{} leaderboard", Setting::Mode(mode).label())),
        if leaders.is_empty() { empty.to_owned() } else { join(leaders.iter().map(line), "\n") },
    ])
}
