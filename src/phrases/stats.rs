//! Statistics and the leaderboard in words.

use super::settings::mode_label;
use super::{Markup, counted, join, lines, listed, mention};
use crate::service::{HeadToHead, LeaderboardEntry, MonthEntry, Stats, Totals};
use crate::table::{Achievement, Mode, RecordHolder, TableView, UserId};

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

pub fn month_leaderboard(markup: Markup, mode: Mode, entries: &[MonthEntry]) -> String {
    let line = |entry: &MonthEntry| {
        let (rank, games) = (markup.code(format!("#{}", entry.rank)), counted(entry.games, "game"));
        let wins = markup.bold(counted(entry.wins, "win"));
        format!("{rank} {} {wins} in {games} · rating {:+}", mention(entry.user), entry.rating_change)
    };
    let empty = format!("No rated games this month. {WHAT_IS_RATED}");
    lines([
        markup.bold(format!("{} leaderboard for this month", mode_label(mode))),
        if entries.is_empty() { empty } else { join(entries.iter().map(line), "\n") },
    ])
}

pub fn head_to_head(markup: Markup, mode: Mode, [user, opponent]: [UserId; 2], record: &HeadToHead) -> String {
    let heading = format!(
        "{} for {} against {}",
        markup.bold(format!("{} games", mode_label(mode))),
        mention(user),
        mention(opponent)
    );
    let HeadToHead { games, wins, losses, ties, average, their_average } = *record;
    if games == 0 {
        return lines([heading, "They have not played each other here.".to_owned()]);
    }
    let counts = [(ties, "tied"), (games - wins - losses - ties, "won by someone else")];
    let others = counts.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!(" · {count} {what}"));
    let record = format!(
        "{} · {} · {losses} lost{}",
        counted(games, "game"),
        markup.bold(format!("{wins} won")),
        join(others, "")
    );
    lines([heading, record, format!("The average score is {average:.0} to {their_average:.0}.")])
}

/// The lines that end a game's last message: how the ratings changed, and any record that was broken.
pub fn achievements(markup: Markup, table: &TableView) -> String {
    let (mut ratings, mut records) = (Vec::new(), Vec::new());
    for achievement in &table.achievements {
        match achievement {
            Achievement::Rating { seat, rating, change } => {
                ratings.push(format!(
                    "{} is now {} ({change:+})",
                    markup.name(table.player(*seat)),
                    markup.bold(rating)
                ));
            }
            Achievement::Record { seat, holder, word, score, previous } => {
                let kind = if *holder == RecordHolder::Server { "A new record here" } else { "A personal best" };
                let what = word.as_ref().map_or("a game of".to_owned(), |word| format!("{} for", markup.bold(word)));
                let name = markup.name(table.player(*seat));
                records.push(format!("🏅 {kind} for {name}: {what} {score}, beating {previous}."));
            }
        }
    }
    let ratings = (!ratings.is_empty()).then(|| format!("Ratings: {}.", listed(ratings, "and")));
    lines(ratings.into_iter().chain(records))
}
