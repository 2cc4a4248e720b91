//! The text of puzzles in Discord. Only [`answer`] names the best play.

use super::classic::LONGEST_DEFINITION;
use super::{Markup, clipped, counted, join, lines, mention, rack_line};
use crate::rules::PUZZLE_TRIES;
use crate::service::{Answer, DailyPost, Day, DayTable, Placing, PuzzleKind, PuzzleView, Schedule};
use crate::table::{PuzzleConfig, UserId};

const MARKUP: Markup = Markup::Discord;
const TASK: &str = "Find the play that scores most.";
/// The length of the bar that shows a try's share of the top score.
const BAR_SQUARES: usize = 5;

pub fn title(kind: PuzzleKind) -> String {
    match kind {
        PuzzleKind::Daily { day, .. } => daily_title(day),
        PuzzleKind::Practice => "Practice puzzle".to_owned(),
        PuzzleKind::MissedBingo(game) => format!("A bingo that you missed in game {game}"),
    }
}

pub fn daily_title(day: Day) -> String {
    format!("Daily puzzle, {}", day.in_words())
}

/// The puzzle, with the person's tries so far and what comes next.
pub fn progress(view: &PuzzleView) -> String {
    let tries = view.rated_tries().map(|(play, percent)| {
        format!("{} {}: {percent}% of the top score", bar(percent), super::classic::play(MARKUP, play))
    });
    let state = match (view.tries_left(), view.is_solved()) {
        (_, true) => "🎉 **Solved!** No play scores more.".to_owned(),
        (0, _) if view.is_daily() => "That was your last try. The answer comes out with the next puzzle.".to_owned(),
        (0, _) => "That was your last try.".to_owned(),
        (PUZZLE_TRIES, _) => format!("{TASK} You have {PUZZLE_TRIES} tries, and an illegal play costs none."),
        (1, _) => "There is a better play. You have 1 try left.".to_owned(),
        (left, _) => format!("There is a better play. You have {left} tries left."),
    };
    let footer = match view.kind {
        PuzzleKind::Daily { ends, streak, .. } => {
            let streak =
                if streak > 0 { format!("Your streak is {}. ", counted(streak, "day")) } else { String::new() };
            MARKUP.small(&format!("{streak}The next puzzle comes {}.", MARKUP.when(ends)))
        }
        _ => String::new(),
    };
    lines([MARKUP.bold(title(view.kind)), rack_line(view.rack().iter()), lines(tries), state, footer])
}

/// A result to post. It has no word, square or score.
pub fn shared_result(user: UserId, view: &PuzzleView) -> String {
    let outcome = match (view.is_solved(), view.tries.0.len()) {
        (true, tries) => format!("solved it in {tries}/{PUZZLE_TRIES}"),
        (false, tries) => format!("has used {tries}/{PUZZLE_TRIES} tries"),
    };
    let streak = if let PuzzleKind::Daily { streak, .. } = view.kind { streak_mark(streak) } else { String::new() };
    let heading = format!("{}: {} {outcome}{streak}", MARKUP.bold(title(view.kind)), mention(user));
    lines([heading].into_iter().chain(view.rated_tries().map(|(_, percent)| format!("{} {percent}%", bar(percent)))))
}

pub fn answer(lead: &str, answer: &Answer) -> String {
    let meaning = answer.meaning.as_ref().map(|text| MARKUP.quote(&MARKUP.text(&clipped(text, LONGEST_DEFINITION))));
    lines([format!("{lead} {}.", super::classic::play(MARKUP, &answer.play)), meaning.unwrap_or_default()])
}

/// The message with which a day begins.
pub fn post(post: &DailyPost) -> String {
    let today = lines([
        MARKUP.bold(daily_title(post.day)),
        rack_line(post.rack.iter()),
        format!("{TASK} Everyone has {PUZZLE_TRIES} private tries, and the answer comes {}.", MARKUP.when(post.ends)),
    ]);
    paragraphs([today, post.yesterday.as_ref().map(yesterday).unwrap_or_default()])
}

pub fn results([today, before]: &[DayTable; 2], is_on_server: bool) -> String {
    let table = match today.placings.first() {
        _ if !is_on_server && before.answer.is_none() => {
            "Each server has its own table. Yesterday's answer is kept back, because that puzzle is still open on one of yours."
                .to_owned()
        }
        _ if !is_on_server => "Each server has its own table.".to_owned(),
        None => "Nobody here has tried it yet. Be the first, with `/puzzle today`.".to_owned(),
        Some((first, _)) => lines([
            join(today.placings.iter().map(placing), "\n"),
            MARKUP.small(&format!("{} so far", counted(first.players, "player"))),
        ]),
    };
    paragraphs([lines([MARKUP.bold(daily_title(today.day)), table]), yesterday(before)])
}

fn yesterday(table: &DayTable) -> String {
    let best = table.placings.iter().map(|(placing, percent)| format!("{} ({percent}%)", mention(placing.user)));
    let best = (!table.placings.is_empty()).then(|| format!("The best here: {}.", join(best, ", ")));
    lines(table.answer.as_ref().map(|found| answer("Yesterday's answer was", found)).into_iter().chain(best))
}

fn placing((placing, percent): &(Placing, i32)) -> String {
    let (rank, streak) = (MARKUP.code(format!("#{}", placing.rank)), streak_mark(placing.streak));
    format!(
        "{rank} {} {} on try {}{streak}",
        mention(placing.user),
        MARKUP.bold(format!("{percent}%")),
        placing.best_try
    )
}

/// The line about the puzzle in a server's settings.
pub fn setting(config: &PuzzleConfig) -> String {
    let time =
        format!("{:02}:{:02} {}", config.minute / 60, config.minute % 60, config.zone.as_deref().unwrap_or("UTC"));
    let schedule = Schedule::of(config);
    let next = MARKUP.when(schedule.start_of(Day(schedule.today().0 + 1)));
    match config.channel {
        Some(channel) => format!("Daily puzzle: posted in <#{channel}> at **{time}**, next {next}"),
        None => format!("Daily puzzle: **not posted**; `/puzzle today` changes at {time}"),
    }
}

fn streak_mark(streak: i32) -> String {
    if streak > 1 { format!(" · 🔥 {streak} days") } else { String::new() }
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
