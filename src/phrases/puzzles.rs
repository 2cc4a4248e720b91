//! The text of puzzles in Discord. Only an [`Answer`] names the best play.

use super::classic::LONGEST_DEFINITION;
use super::{Markup, clipped, join, lines, mention, rack_line, say};
use crate::rules::PUZZLE_TRIES;
use crate::service::{Answer, DailyPost, Day, DayTable, Placing, PuzzleKind, PuzzleView, Schedule};
use crate::table::{PuzzleConfig, UserId};

/// The length of the bar that shows a try's share of the top score.
const BAR_SQUARES: usize = 5;

pub fn title(markup: Markup, kind: PuzzleKind) -> String {
    match kind {
        PuzzleKind::Daily { day, .. } => daily_title(markup, day),
        PuzzleKind::Practice => say!(markup, "puzzle-practice"),
        PuzzleKind::MissedBingo(game) => say!(markup, "puzzle-missed-bingo", game),
    }
}

pub fn daily_title(markup: Markup, day: Day) -> String {
    let date = day.date();
    say!(markup, "puzzle-daily", day = date.day(), month = date.month(), year = date.year())
}

/// The puzzle, with the person's tries so far and what comes next.
pub fn progress(markup: Markup, view: &PuzzleView) -> String {
    let tries = view.rated_tries().map(|(play, percent)| {
        say!(markup, "puzzle-try", bar = bar(percent), play = super::classic::play(markup, play), percent)
    });
    let state = match (view.tries_left(), view.is_solved()) {
        (_, true) => say!(markup, "puzzle-solved"),
        (0, _) if view.is_daily() => say!(markup, "puzzle-last-daily-try"),
        (0, _) => say!(markup, "puzzle-last-try"),
        (PUZZLE_TRIES, _) => say!(markup, "puzzle-task", tries = PUZZLE_TRIES),
        (count, _) => say!(markup, "puzzle-tries-left", count),
    };
    let footer = match view.kind {
        PuzzleKind::Daily { ends, streak, .. } => {
            let streak = (streak > 0).then(|| say!(markup, "puzzle-streak", days = streak));
            markup.small(&join(streak.into_iter().chain([say!(markup, "puzzle-next", when = markup.when(ends))]), " "))
        }
        _ => String::new(),
    };
    lines([markup.bold(title(markup, view.kind)), rack_line(markup, view.rack().iter()), lines(tries), state, footer])
}

/// A result to post. It has no word, square or score.
pub fn shared_result(markup: Markup, user: UserId, view: &PuzzleView) -> String {
    let (title, player, used) = (title(markup, view.kind), mention(user), view.tries.0.len());
    let outcome = match view.is_solved() {
        true => say!(markup, "puzzle-shared-solved", title, player, used, tries = PUZZLE_TRIES),
        false => say!(markup, "puzzle-shared-unsolved", title, player, used, tries = PUZZLE_TRIES),
    };
    let streak =
        if let PuzzleKind::Daily { streak, .. } = view.kind { streak_mark(markup, streak) } else { String::new() };
    let heading = outcome + &streak;
    lines([heading].into_iter().chain(view.rated_tries().map(|(_, percent)| format!("{} {percent}%", bar(percent)))))
}

pub fn answer(markup: Markup, answer: &Answer) -> String {
    with_meaning(markup, say!(markup, "puzzle-answer", play = super::classic::play(markup, &answer.play)), answer)
}

fn with_meaning(markup: Markup, sentence: String, answer: &Answer) -> String {
    let meaning = answer.meaning.as_ref().map(|text| markup.quote(&markup.text(&clipped(text, LONGEST_DEFINITION))));
    lines([sentence, meaning.unwrap_or_default()])
}

/// The message with which a day begins.
pub fn post(markup: Markup, post: &DailyPost) -> String {
    let today = lines([
        markup.bold(daily_title(markup, post.day)),
        rack_line(markup, post.rack.iter()),
        say!(markup, "puzzle-post", tries = PUZZLE_TRIES, when = markup.when(post.ends)),
    ]);
    paragraphs([today, post.yesterday.as_ref().map(|table| yesterday(markup, table)).unwrap_or_default()])
}

pub fn results(markup: Markup, [today, before]: &[DayTable; 2], is_on_server: bool) -> String {
    let table = match today.placings.first() {
        _ if !is_on_server && before.answer.is_none() => say!(markup, "puzzle-results-kept-back"),
        _ if !is_on_server => say!(markup, "puzzle-results-in-dm"),
        None => say!(markup, "puzzle-results-empty"),
        Some((first, _)) => lines([
            join(today.placings.iter().map(|line| placing(markup, line)), "\n"),
            markup.small(&say!(markup, "puzzle-results-players", count = first.players)),
        ]),
    };
    paragraphs([lines([markup.bold(daily_title(markup, today.day)), table]), yesterday(markup, before)])
}

fn yesterday(markup: Markup, table: &DayTable) -> String {
    let best = table.placings.iter().map(|(placing, percent)| format!("{} ({percent}%)", mention(placing.user)));
    let best = (!table.placings.is_empty()).then(|| say!(markup, "puzzle-results-best", players = join(best, ", ")));
    let answer = table.answer.as_ref().map(|answer| {
        let play = super::classic::play(markup, &answer.play);
        with_meaning(markup, say!(markup, "puzzle-yesterday-answer", play), answer)
    });
    lines(answer.into_iter().chain(best))
}

fn placing(markup: Markup, (placing, percent): &(Placing, i32)) -> String {
    let (rank, streak) = (markup.code(format!("#{}", placing.rank)), streak_mark(markup, placing.streak));
    let line = say!(markup, "puzzle-results-line", player = mention(placing.user), percent, number = placing.best_try);
    format!("{rank} {line}{streak}")
}

/// The line about the puzzle in a server's settings.
pub fn setting(markup: Markup, config: &PuzzleConfig) -> String {
    let time =
        format!("{:02}:{:02} {}", config.minute / 60, config.minute % 60, config.zone.as_deref().unwrap_or("UTC"));
    let schedule = Schedule::of(config);
    let when = markup.when(schedule.start_of(Day(schedule.today().0 + 1)));
    match config.channel {
        Some(channel) => say!(markup, "puzzle-setting-posted", channel, time, when),
        None => say!(markup, "puzzle-setting-not-posted", time),
    }
}

fn streak_mark(markup: Markup, streak: i32) -> String {
    if streak > 1 { format!(" · {}", say!(markup, "puzzle-streak-mark", days = streak)) } else { String::new() }
}

/// Only the top score fills the bar.
fn bar(percent: i32) -> String {
    let filled = (percent.clamp(0, 100) as usize * BAR_SQUARES) / 100;
    if filled == BAR_SQUARES {
        "🟩".repeat(filled)
    } else {
        "🟨".repeat(filled) + &"⬜".repeat(BAR_SQUARES - filled)
    }
}

fn paragraphs(paragraphs: [String; 2]) -> String {
    join(paragraphs.into_iter().filter(|text| !text.is_empty()), "\n\n")
}
