//! A finished game's review, in words that a beginner knows.

use super::classic::{play, recorded_move};
use super::{Markup, counted, join, lines, listed, spaced};
use crate::engine::{Chances, Reason, Replay, TurnReview};
use crate::render::{self, Theme};
use crate::rules::classic::RecordedMove;
use crate::rules::{BINGO_BONUS, Play, Premium, Seat, winners};
use crate::service::Review;

const TURNS_ON_A_PAGE: usize = 4;
const MISSED_BINGOS_SHOWN: usize = 5;
/// A move that is within this many points of the best one is praised as close.
const CLOSE_TO_BEST: u32 = 5;

pub const CHANCE_CHART: &str = "A chart of each player's chance of winning, turn by turn.";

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
    pub fn draw(&self, review: &Review, theme: Theme) -> (Vec<u8>, String) {
        match self {
            Self::Scores => (
                render::chart(&review.scores, &review.view.names(), theme),
                "A chart of each player's score, turn by turn.".to_owned(),
            ),
            Self::Chances => {
                (render::chance_chart(&review.chances.percents, &review.view.names(), theme), CHANCE_CHART.to_owned())
            }
            Self::Turn(turn) => {
                let (mut board, best) = (turn.board.clone(), turn.best.play());
                best.inspect(|play| board.place(play));
                let rack: Vec<_> = turn.rack.iter().collect();
                let picture = render::board_with_rack(&board, best, &review.scoreboard_before(turn), &rack, theme);
                (picture, super::board_description(&board, best))
            }
        }
    }
}

/// An overview with the chart, the costliest turns as pictures, how the game turned, then every turn.
pub fn review_pages(markup: Markup, review: &Review) -> Vec<ReviewPage<'_>> {
    let overview = ReviewPage { text: overview(markup, review), illustration: Some(Illustration::Scores) };
    let costly = review.costliest().into_iter().map(|turn| ReviewPage {
        text: format!("{}\n{}", markup.bold("A turn to learn from"), turn_review(markup, turn)),
        illustration: Some(Illustration::Turn(turn)),
    });
    let turns: Vec<String> = review.turns.iter().map(|turn| turn_review(markup, turn)).collect();
    let all = turns.chunks(TURNS_ON_A_PAGE).map(|page| ReviewPage { text: page.join("\n"), illustration: None });
    let decided = deciding_turn(markup, &review.replay, &review.chances, |seat| markup.name(review.view.player(seat)));
    let text = lines([markup.bold("How the game went"), decided.unwrap_or("No one turn decided it.".to_owned())]);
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
    Some(format!(
        "Turn {} decided the game: {} {}. The winner's chance went from {}% to {}%.",
        index + 1,
        name(turn.seat),
        recorded_move(markup, &turn.recorded_move.public()),
        percents[index],
        percents[index + 1]
    ))
}

fn overview(markup: Markup, review: &Review) -> String {
    let table = &review.view;
    let section = |heading: &str, items: Vec<String>| match items.is_empty() {
        true => String::new(),
        false => format!("\n{}\n{}", markup.bold(heading), lines(items.iter().map(|item| markup.item(item)))),
    };
    lines([
        markup.bold(format!("Your review of game {}", review.game)),
        lines(table.seats().map(|seat| super::announcements::score(markup, table, seat))),
        if review.turns.is_empty() { "The game ended before you took a turn.".to_owned() } else { String::new() },
        section("What went well", strengths(markup, review)),
        section("What to try next time", advice(markup, review)),
    ])
}

/// What the player did well. Every sentence is true of this game, so a player who placed no word may get none.
fn strengths(markup: Markup, review: &Review) -> Vec<String> {
    let plays = || review.turns.iter().filter_map(|turn| turn.made.play());
    let mut found = Vec::new();
    if winners(review.view.standings()).contains(&review.seat) {
        found.push("You finished in first place.".to_owned());
    }
    match plays().max_by_key(|made| made.score()) {
        Some(best) => found.push(format!("Your best word was {}.", play(markup, best))),
        None if review.view.standings()[review.seat.index()].is_playing() && !review.turns.is_empty() => {
            found.push("You stayed to the end of the game.".to_owned());
        }
        None => {}
    }
    let bingos: Vec<String> = plays().filter(|made| made.is_bingo()).map(|made| made.main().spelling.word()).collect();
    if !bingos.is_empty() {
        found.push(format!("You used all seven tiles in {}, for {BINGO_BONUS} extra points.", listed(bingos, "and")));
    }
    let mut count = |times: usize, what: &str| {
        if times > 0 {
            found.push(format!("On {} you {what}.", counted(times, "turn")));
        }
    };
    count(review.turns.iter().filter(|turn| turn.loss == 0).count(), "found the best move");
    count(
        review.turns.iter().filter(|turn| (1..=CLOSE_TO_BEST).contains(&turn.loss)).count(),
        &format!("came within {CLOSE_TO_BEST} points of the best move"),
    );
    count(plays().filter(|made| multiplies_word(made)).count(), "used a double or triple word square");
    count(plays().filter(|made| made.words().count() > 1).count(), "made two or more words at once");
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
    let turns = if costliest.len() == 1 { "turn" } else { "turns" };
    let mut advice = vec![
        format!("Look again at {turns} {}, where another move would have helped most.", listed(costliest, "and")),
        "A move that scores less can be stronger, if it keeps better tiles for your next turn.".to_owned(),
    ];
    let missed = review.turns.iter().filter_map(|turn| {
        let bingo = turn.missed_bingo.as_ref()?;
        Some(format!("{} on turn {}", markup.bold(bingo.main().spelling.word()), turn.index + 1))
    });
    let missed = join(missed.take(MISSED_BINGOS_SHOWN), ", ");
    if !missed.is_empty() {
        advice.push(format!(
            "Using all seven tiles at once is called a bingo, and earns {BINGO_BONUS} extra points. You had {missed}."
        ));
    }
    advice
}

pub fn turn_review(markup: Markup, turn: &TurnReview) -> String {
    turn_of(markup, "You", turn)
}

/// Describes one turn, numbered as in the history. It shows each move's leave, which is why a lower score can be
/// better.
pub(super) fn turn_of(markup: Markup, player: &str, turn: &TurnReview) -> String {
    let keeping = |recorded_move: &RecordedMove| match recorded_move.play().map(|play| turn.rack.without(&play.tiles()))
    {
        Some(kept) if !kept.is_empty() => format!(", keeping {}", markup.code(spaced(kept.iter()))),
        _ => String::new(),
    };
    let heading =
        format!("{} {}", markup.bold(format!("Turn {}", turn.index + 1)), markup.code(spaced(turn.rack.iter())));
    let made = format!("{heading} · {player} {}", recorded_move(markup, &turn.made.public()));
    let best = match &turn.best {
        _ if turn.loss == 0 => return format!("{made}. ✅ That was the best move."),
        RecordedMove::Played(best) => play(markup, best),
        RecordedMove::Swapped(tiles) => format!("swapping {}", markup.code(spaced(tiles.iter()))),
        _ => "passing".to_owned(),
    };
    let gain = match turn.chances {
        Some([made, best]) if turn.loss == 1 => format!("it wins {best}% of the time, against {made}%"),
        Some([made, best]) => format!(
            "about {} points better over the whole game, and it wins {best}% of the time, against {made}%",
            turn.loss
        ),
        None => format!("about {} better over the whole game", counted(turn.loss, "point")),
    };
    let why = (!turn.reasons.is_empty()).then(|| format!(" It {}.", listed(turn.reasons.iter().map(reason), "and")));
    let everyday = turn
        .everyday
        .as_ref()
        .map(|everyday| format!("↳ With everyday words, the best was {}.", play(markup, everyday)));
    lines([
        format!("{made}{}.", keeping(&turn.made)),
        format!("↳ Best was {best}{}: {gain}.{}", keeping(&turn.best), why.unwrap_or_default()),
        everyday.unwrap_or_default(),
    ])
}

fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Score(points) => format!("scores {points} more"),
        Reason::Leave(points) => format!("keeps tiles that are worth about {points} more later"),
        Reason::Defence(points) => format!("opens less, so the reply scores about {points} fewer"),
        Reason::GoesOut => "uses the last tiles, which ends the game".to_owned(),
        Reason::Ending => "sets up a better finish".to_owned(),
    }
}
