//! Statistics and the leaderboard in words.

use super::settings::{level_label, mode_label};
use super::{Markup, join, lines, mention, say};
use crate::service::{HeadToHead, LeaderboardEntry, MonthEntry, Stats, Totals};
use crate::table::{Achievement, Mode, RecordHolder, TableView, UserId};

pub fn stats(markup: Markup, who: &str, mode: Mode, stats: &Stats) -> String {
    let people = stats
        .against_people
        .as_ref()
        .map(|games| say!(markup, "stats-against-people", totals = totals(markup, mode, games)));
    let rating = stats.standing.as_ref().map_or(say!(markup, "stats-unrated"), |standing| {
        say!(markup, "stats-rating", rating = standing.rating, games = standing.games, rank = standing.rank)
    });
    let rated_games = stats.standing.as_ref().map_or(0, |standing| i64::from(standing.games));
    let has_unrated_games = stats.against_people.as_ref().is_some_and(|people| people.games > rated_games);
    let computers = stats.against_computer.iter().map(|(level, games)| {
        say!(markup, "stats-against-level", level = level_label(markup, *level), totals = totals(markup, mode, games))
    });
    lines([
        say!(markup, "stats-title", mode = mode_label(markup, mode), player = who),
        rating,
        if has_unrated_games { say!(markup, "stats-what-is-rated") } else { String::new() },
        people.unwrap_or_default(),
        join(computers, "\n"),
    ])
}

fn totals(markup: Markup, mode: Mode, totals: &Totals) -> String {
    let parts = [
        Some(say!(markup, "stats-games", count = totals.games)),
        Some(say!(markup, "stats-wins", count = totals.wins)),
        Some(say!(markup, "stats-average", score = format!("{:.0}", totals.average))),
        Some(say!(markup, "stats-best-game", score = totals.best_game)),
        totals.best_word().map(|(word, score)| say!(markup, "stats-best-word", word, score)),
        Some(match mode {
            Mode::Classic => say!(markup, "stats-bingos", count = totals.bingos),
            Mode::Pass => say!(markup, "stats-full-rows", count = totals.bingos),
        }),
    ];
    join(parts.into_iter().flatten(), " · ")
}

pub fn leaderboard(
    markup: Markup,
    mode: Mode,
    entries: &[LeaderboardEntry],
    name: impl Fn(UserId) -> String,
) -> String {
    let line = |entry: &LeaderboardEntry| {
        let record = say!(markup, "leaderboard-record", wins = entry.wins, games = entry.games);
        format!(
            "{} {} {} · {record}",
            markup.code(format!("#{}", entry.rank)),
            name(entry.user),
            markup.bold(entry.rating)
        )
    };
    let empty = say!(markup, "leaderboard-empty");
    lines([
        markup.bold(say!(markup, "leaderboard-title", mode = mode_label(markup, mode))),
        if entries.is_empty() { empty } else { join(entries.iter().map(line), "\n") },
    ])
}

pub fn month_leaderboard(markup: Markup, mode: Mode, entries: &[MonthEntry]) -> String {
    let line = |entry: &MonthEntry| {
        let change = format!("{:+}", entry.rating_change);
        let record = say!(markup, "leaderboard-month-record", wins = entry.wins, games = entry.games, change);
        format!("{} {} {record}", markup.code(format!("#{}", entry.rank)), mention(entry.user))
    };
    let empty = say!(markup, "leaderboard-month-empty");
    lines([
        markup.bold(say!(markup, "leaderboard-month-title", mode = mode_label(markup, mode))),
        if entries.is_empty() { empty } else { join(entries.iter().map(line), "\n") },
    ])
}

pub fn head_to_head(markup: Markup, mode: Mode, [user, opponent]: [UserId; 2], record: &HeadToHead) -> String {
    let heading = say!(
        markup,
        "versus-title",
        mode = mode_label(markup, mode),
        player = mention(user),
        opponent = mention(opponent)
    );
    let HeadToHead { games, wins, losses, ties, average, their_average } = *record;
    if games == 0 {
        return lines([heading, say!(markup, "versus-none")]);
    }
    let others = games - wins - losses - ties;
    let parts = [
        Some(say!(markup, "stats-games", count = games)),
        Some(markup.bold(say!(markup, "versus-won", count = wins))),
        Some(say!(markup, "versus-lost", count = losses)),
        (ties > 0).then(|| say!(markup, "versus-tied", count = ties)),
        (others > 0).then(|| say!(markup, "versus-won-by-others", count = others)),
    ];
    let record = join(parts.into_iter().flatten(), " · ");
    lines([
        heading,
        record,
        say!(
            markup,
            "versus-average",
            average = format!("{:.0}", average),
            their_average = format!("{:.0}", their_average)
        ),
    ])
}

/// The lines that end a game's last message: how the ratings changed, and any record that was broken.
pub fn achievements(markup: Markup, table: &TableView) -> String {
    let (mut ratings, mut records) = (Vec::new(), Vec::new());
    for achievement in &table.achievements {
        match achievement {
            Achievement::Rating { seat, rating, change } => {
                ratings.push(say!(
                    markup,
                    "achievement-rating",
                    player = markup.name(table.player(*seat)),
                    rating,
                    change = format!("{:+}", change)
                ));
            }
            Achievement::Record { seat, holder, word, score, previous } => {
                let player = markup.name(table.player(*seat));
                records.push(match (*holder == RecordHolder::Server, word) {
                    (true, Some(word)) => say!(markup, "achievement-server-word", player, word, score, previous),
                    (true, None) => say!(markup, "achievement-server-game", player, score, previous),
                    (false, Some(word)) => say!(markup, "achievement-own-word", player, word, score, previous),
                    (false, None) => say!(markup, "achievement-own-game", player, score, previous),
                });
            }
        }
    }
    let ratings = (!ratings.is_empty()).then(|| say!(markup, "achievement-ratings", changes = markup.all_of(ratings)));
    lines(ratings.into_iter().chain(records))
}
