//! A finished game's review in words.

use super::classic::{deed, play};
use super::{Voice, counted, join, lines, spaced};
use crate::engine::TurnReview;
use crate::render::{self, Theme};
use crate::rules::classic::Deed;
use crate::service::Review;

const TURNS_ON_A_PAGE: usize = 6;
const MISSED_BINGOS_SHOWN: usize = 10;

pub struct ReviewPage<'a> {
    pub text: String,
    pub illustration: Option<Illustration<'a>>,
}

pub enum Illustration<'a> {
    Scores(&'a [Vec<i32>]),
    /// The board with the engine's best play on it.
    Turn(&'a TurnReview),
}

impl Illustration<'_> {
    /// The PNG and its alt text.
    pub fn draw(&self, theme: Theme) -> (Vec<u8>, String) {
        match self {
            Self::Scores(scores) => {
                (render::chart(scores, theme), "A chart of each seat's score, turn by turn.".to_owned())
            }
            Self::Turn(turn) => {
                let (mut board, best) = (turn.board.clone(), turn.best.play());
                best.inspect(|play| board.place(play));
                let rack: Vec<_> = turn.rack.iter().collect();
                (render::board_with_rack(&board, best, &rack, theme), super::board_description(&board, best))
            }
        }
    }
}

/// An overview with the chart, the costliest turns as pictures, then every turn.
pub fn review_pages(voice: Voice, review: &Review) -> Vec<ReviewPage<'_>> {
    let overview =
        ReviewPage { text: overview(voice, review), illustration: Some(Illustration::Scores(&review.scores)) };
    let costly = review.costliest().into_iter().map(|turn| ReviewPage {
        text: format!("{}\n{}", voice.bold("One of your costliest turns"), turn_review(voice, turn)),
        illustration: Some(Illustration::Turn(turn)),
    });
    let turns: Vec<String> = review.turns.iter().map(|turn| turn_review(voice, turn)).collect();
    let all = turns.chunks(TURNS_ON_A_PAGE).map(|page| ReviewPage { text: page.join("\n"), illustration: None });
    [overview].into_iter().chain(costly).chain(all).collect()
}

fn overview(voice: Voice, review: &Review) -> String {
    let (table, turns) = (&review.view, &review.turns);
    let scores = table
        .seats()
        .map(|seat| format!("{} {}", voice.code(format!("#{}", seat.0 + 1)), super::news::score(voice, table, seat)));
    let (matched, lost) =
        (turns.iter().filter(|turn| turn.loss == 0).count(), turns.iter().map(|turn| turn.loss).sum::<u32>());
    let missed = turns
        .iter()
        .filter_map(|turn| Some(format!("- Turn {}: {}", turn.index + 1, play(voice, turn.missed_bingo.as_ref()?))));
    let missed = join(missed.take(MISSED_BINGOS_SHOWN), "\n");
    lines([
        voice.bold(format!("Your review of game {}", review.game)),
        join(scores, "\n"),
        format!(
            "You matched the engine on {matched} of {}. The rest cost about {}, counting the tiles that you kept.",
            counted(turns.len(), "turn"),
            counted(lost, "point")
        ),
        if missed.is_empty() { "You missed no bingo.".to_owned() } else { format!("Missed bingos:\n{missed}") },
    ])
}

/// Turns are numbered as in the history. What each move keeps is why a lower score can be worth more.
fn turn_review(voice: Voice, turn: &TurnReview) -> String {
    let keeping = |deed: &Deed| match deed.play().map(|play| turn.rack.without(&play.tiles())) {
        Some(kept) if !kept.is_empty() => format!(", keeping {}", voice.code(spaced(kept.iter()))),
        _ => String::new(),
    };
    let heading =
        format!("{} {}", voice.bold(format!("Turn {}", turn.index + 1)), voice.code(spaced(turn.rack.iter())));
    let made = format!("{heading} You {}", deed(voice, &turn.made.public()));
    let best = match &turn.best {
        _ if turn.loss == 0 => return format!("{made}. ✅ The engine has nothing better."),
        Deed::Played(best) => play(voice, best),
        Deed::Swapped(tiles) => format!("swapping {}", voice.code(spaced(tiles.iter()))),
        _ => "passing".to_owned(),
    };
    format!(
        "{made}{}.\n↳ Best was {best}{}: worth {} more in the long run.",
        keeping(&turn.made),
        keeping(&turn.best),
        turn.loss
    )
}
