//! A finished game's review, in words that a beginner knows.

use super::classic::{Mover, play, recorded_move};
use super::{Markup, join, lines, pictures, say, spaced};
use crate::engine::{Chances, Reason, Replay, TurnReview};
use crate::render::{self, Scoreboard, Theme};
use crate::rules::classic::RecordedMove;
use crate::rules::{BINGO_BONUS, Play, Premium, Seat, winners};
use crate::service::Review;

const TURNS_ON_A_PAGE: usize = 4;
const MISSED_BINGOS_SHOWN: usize = 5;
/// A move that is within this many points of the best one is praised as close.
const CLOSE_TO_BEST: u32 = 5;

pub struct ReviewPage<'a> {
    pub text: String,
    pub illustration: Option<Illustration<'a>>,
}

pub enum Illustration<'a> {
    Scores,
    Chances,
    /// The board with the engine's best play on it.
    Turn(&'a TurnReview),
}

impl Illustration<'_> {
    /// The PNG and its alt text.
    pub fn draw(&self, markup: Markup, review: &Review, theme: Theme) -> (Vec<u8>, String) {
        let names = pictures::names(markup, &review.view.players);
        match self {
            Self::Scores => pictures::score_chart(markup, &review.scores, &names, theme),
            Self::Chances => pictures::chance_chart(markup, &review.chances.percents, &names, theme),
            Self::Turn(turn) => {
                let (mut board, best) = (turn.board.clone(), turn.best.play());
                best.inspect(|play| board.place(play));
                let rack: Vec<_> = turn.rack.iter().collect();
                let scores =
                    Scoreboard { names, labels: pictures::status_labels(markup), ..review.scoreboard_before(turn) };
                let picture = render::board_with_rack(&board, best, &scores, &rack, theme);
                (picture, super::board_description(markup, &board, best))
            }
        }
    }
}

/// An overview with the chart, the costliest turns as pictures, how the game turned, then every turn.
pub fn review_pages(markup: Markup, review: &Review) -> Vec<ReviewPage<'_>> {
    let overview = ReviewPage { text: overview(markup, review), illustration: Some(Illustration::Scores) };
    let costly = review.costliest().into_iter().map(|turn| ReviewPage {
        text: format!("{}\n{}", markup.bold(say!(markup, "review-lesson")), turn_review(markup, turn)),
        illustration: Some(Illustration::Turn(turn)),
    });
    let turns: Vec<String> = review.turns.iter().map(|turn| turn_review(markup, turn)).collect();
    let all = turns.chunks(TURNS_ON_A_PAGE).map(|page| ReviewPage { text: page.join("\n"), illustration: None });
    let decided = deciding_turn(markup, &review.replay, &review.chances, |seat| markup.name(review.view.player(seat)));
    let text = lines([markup.bold(say!(markup, "review-course")), decided.unwrap_or(say!(markup, "review-undecided"))]);
    let chances = (!review.turns.is_empty()).then_some(ReviewPage { text, illustration: Some(Illustration::Chances) });
    [overview].into_iter().chain(costly).chain(chances).chain(all).collect()
}

pub(super) fn deciding_turn(
    markup: Markup,
    replay: &Replay,
    chances: &Chances,
    name: impl Fn(Seat) -> String,
) -> Option<String> {
    let (index, winner) = (chances.deciding_turn?, *winners(&replay.standings).first()?);
    let (turn, percents) = (&replay.history[index], &chances.percents[winner.index()]);
    Some(say!(
        markup,
        "review-decided",
        turn = index + 1,
        action = recorded_move(markup, Mover::Named(&name(turn.seat)), &turn.recorded_move.public()),
        before = percents[index],
        after = percents[index + 1]
    ))
}

fn overview(markup: Markup, review: &Review) -> String {
    let table = &review.view;
    let section = |heading: String, items: Vec<String>| match items.is_empty() {
        true => String::new(),
        false => format!("\n{}\n{}", markup.bold(heading), lines(items.iter().map(|item| markup.item(item)))),
    };
    lines([
        markup.bold(say!(markup, "review-title", game = review.game)),
        lines(table.seats().map(|seat| super::announcements::score(markup, table, seat))),
        if review.turns.is_empty() { say!(markup, "review-no-turns") } else { String::new() },
        section(say!(markup, "review-strengths"), strengths(markup, review)),
        section(say!(markup, "review-advice"), advice(markup, review)),
    ])
}

/// What the player did well. Every sentence is true of this game, so a player who placed no word may get none.
fn strengths(markup: Markup, review: &Review) -> Vec<String> {
    let plays = || review.turns.iter().filter_map(|turn| turn.made.play());
    let mut found = Vec::new();
    if winners(review.view.standings()).contains(&review.seat) {
        found.push(say!(markup, "review-first-place"));
    }
    match plays().max_by_key(|made| made.score()) {
        Some(best) => found.push(say!(markup, "review-best-word", play = play(markup, best))),
        None if review.view.standings()[review.seat.index()].is_playing() && !review.turns.is_empty() => {
            found.push(say!(markup, "review-stayed"));
        }
        None => {}
    }
    let bingos: Vec<String> = plays().filter(|made| made.is_bingo()).map(|made| made.main().spelling.word()).collect();
    if !bingos.is_empty() {
        found.push(say!(markup, "review-bingos", words = markup.all_of(bingos), points = BINGO_BONUS));
    }
    let best = review.turns.iter().filter(|turn| turn.loss == 0).count();
    let close = review.turns.iter().filter(|turn| (1..=CLOSE_TO_BEST).contains(&turn.loss)).count();
    let multiplied = plays().filter(|made| multiplies_word(made)).count();
    let several = plays().filter(|made| made.words().count() > 1).count();
    found.extend((best > 0).then(|| say!(markup, "review-best-moves", count = best)));
    found.extend((close > 0).then(|| say!(markup, "review-close-moves", count = close, points = CLOSE_TO_BEST)));
    found.extend((multiplied > 0).then(|| say!(markup, "review-word-squares", count = multiplied)));
    found.extend((several > 0).then(|| say!(markup, "review-several-words", count = several)));
    found
}

fn multiplies_word(play: &Play) -> bool {
    play.placed().any(|(square, _)| matches!(square.premium(), Premium::DoubleWord | Premium::TripleWord))
}

fn advice(markup: Markup, review: &Review) -> Vec<String> {
    let mut costliest: Vec<usize> = review.costliest().iter().map(|turn| turn.index + 1).collect();
    if costliest.is_empty() {
        return Vec::new();
    }
    costliest.sort_unstable();
    let mut advice = vec![
        say!(markup, "review-look-again", count = costliest.len(), turns = markup.all_of(costliest)),
        say!(markup, "review-keep-tiles"),
    ];
    let missed = review.turns.iter().filter_map(|turn| {
        let bingo = turn.missed_bingo.as_ref()?;
        Some(say!(markup, "review-missed-bingo", word = bingo.main().spelling.word(), turn = turn.index + 1))
    });
    let missed = join(missed.take(MISSED_BINGOS_SHOWN), ", ");
    if !missed.is_empty() {
        advice.push(say!(markup, "review-missed-bingos", points = BINGO_BONUS, missed));
    }
    advice
}

pub fn turn_review(markup: Markup, turn: &TurnReview) -> String {
    turn_of(markup, Mover::Reader, turn)
}

/// Describes one turn, numbered as in the history. It shows each move's leave, which is why a lower score can be
/// better.
pub(super) fn turn_of(markup: Markup, mover: Mover, turn: &TurnReview) -> String {
    let keeping = |action: String, made: &RecordedMove| match made.play().map(|play| turn.rack.without(&play.tiles())) {
        Some(kept) if !kept.is_empty() => say!(markup, "review-keeping", action, tiles = spaced(kept.iter())),
        _ => action,
    };
    let (number, rack) = (turn.index + 1, spaced(turn.rack.iter()));
    let made = recorded_move(markup, mover, &turn.made.public());
    let best = match &turn.best {
        _ if turn.loss == 0 => return say!(markup, "review-turn-best", turn = number, rack, action = made),
        RecordedMove::Played(best) => say!(markup, "review-best-play", play = play(markup, best)),
        RecordedMove::Swapped(tiles) => say!(markup, "review-best-swap", tiles = spaced(tiles.iter())),
        _ => say!(markup, "review-best-pass"),
    };
    let (best, points) = (keeping(best, &turn.best), turn.loss);
    let gain = match turn.chances {
        Some([worse, better]) if points == 1 => say!(markup, "review-gain-chance", best, better, worse),
        Some([worse, better]) => say!(markup, "review-gain-both", best, points, better, worse),
        None => say!(markup, "review-gain-points", best, points),
    };
    let reasons = markup.all_of(turn.reasons.iter().map(|why| reason(markup, why)));
    let why = (!reasons.is_empty()).then(|| say!(markup, "review-reasons", reasons));
    let everyday =
        turn.everyday.as_ref().map(|everyday| say!(markup, "review-everyday", play = play(markup, everyday)));
    lines([
        say!(markup, "review-turn", turn = number, rack, action = keeping(made, &turn.made)),
        join([gain].into_iter().chain(why), " "),
        everyday.unwrap_or_default(),
    ])
}

fn reason(markup: Markup, reason: &Reason) -> String {
    match reason {
        Reason::Score(points) => say!(markup, "reason-score", points),
        Reason::Leave(points) => say!(markup, "reason-leave", points),
        Reason::Defence(points) => say!(markup, "reason-defence", points),
        Reason::GoesOut => say!(markup, "reason-goes-out"),
        Reason::Ending => say!(markup, "reason-ending"),
    }
}
