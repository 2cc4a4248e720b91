//! The review of a record from elsewhere, and lists of anagrams.

use super::classic::Mover;
use super::records::{deciding_turn, turn_of};
use super::{Language, Markup, join, lines, say, spaced};
use crate::engine::{GameReview, MOST_TURNS, TurnReview, Unreviewable};
use crate::lexicon::ListName;
use crate::rules::gcg::Record;
use crate::rules::{BOARD_SIZE, MAX_SEATS, MIN_SEATS, Seat};
use crate::service::{Anagrams, StudyRefusal};
use crate::text_file::excerpt;

/// That many words of the greatest length fit one message.
const WORDS_ON_A_PAGE: usize = 100;

/// The players' names, cut to a length that suits a line.
pub fn names(record: &Record) -> Vec<String> {
    record.players.iter().map(|player| excerpt(&player.name).into_owned()).collect()
}

/// How each player did, the turn that decided the game, and the one that cost most.
pub fn summary(markup: Markup, names: &[String], dictionary: &ListName, review: &GameReview) -> String {
    let name = |seat: Seat| markup.text(&names[seat.index()]);
    let player = |seat: Seat| {
        let (turns, score) = (&review.turns[seat.index()], review.replay.standings[seat.index()].score);
        let (best, points) =
            (turns.iter().filter(|turn| turn.loss == 0).count(), turns.iter().map(|turn| turn.loss).sum::<u32>());
        markup.item(&match turns.len() {
            0 => say!(markup, "analysis-no-racks", player = name(seat), score),
            turns => say!(markup, "analysis-player", player = name(seat), score, best, turns, points),
        })
    };
    let costliest = all_turns(review).into_iter().filter(|(_, turn)| turn.loss > 0).max_by_key(|(_, turn)| turn.loss);
    lines([
        markup.bold(say!(markup, "analysis-title", dictionary)),
        lines(review.replay.seats().map(player)),
        deciding_turn(markup, &review.replay, &review.chances, name).unwrap_or_default(),
        costliest
            .map(|(seat, turn)| {
                format!(
                    "\n{}\n{}",
                    say!(markup, "analysis-costliest"),
                    turn_of(markup, Mover::Named(&name(seat)), turn)
                )
            })
            .unwrap_or_default(),
    ])
}

/// The summary and then every turn, as plain text.
pub fn report(language: Language, names: &[String], dictionary: &ListName, review: &GameReview) -> String {
    let markup = Markup::Plain(language);
    let turns = all_turns(review)
        .into_iter()
        .map(|(seat, turn)| turn_of(markup, Mover::Named(&markup.text(&names[seat.index()])), turn));
    let text = format!("{}\n\n{}", summary(markup, names, dictionary, review), lines(turns));
    format!("{}\n", text.trim_end())
}

/// Every reviewed turn, in the order in which they were played.
pub fn all_turns(review: &GameReview) -> Vec<(Seat, &TurnReview)> {
    let by_seat = review.replay.seats().zip(&review.turns);
    let mut turns: Vec<_> = by_seat.flat_map(|(seat, turns)| turns.iter().map(move |turn| (seat, turn))).collect();
    turns.sort_by_key(|(_, turn)| turn.index);
    turns
}

/// Returns one page of the words, or the last if there is no such page, with its number and the number of pages.
pub fn anagram_page(markup: Markup, found: &Anagrams, page: usize) -> (String, usize, usize) {
    let pages = found.words.len().div_ceil(WORDS_ON_A_PAGE).max(1);
    let page = page.min(pages - 1);
    (anagram_list(markup, found, found.words.chunks(WORDS_ON_A_PAGE).nth(page).unwrap_or_default()), page, pages)
}

/// Says how many words were found, and lists those in `shown` by their length.
pub fn anagram_list(
    markup: Markup,
    Anagrams { dictionary, tiles, words }: &Anagrams,
    shown: &[(usize, String)],
) -> String {
    let heading = say!(markup, "anagram-heading", tiles = spaced(tiles.iter()), count = words.len(), dictionary);
    let groups = shown.chunk_by(|one, next| one.0 == next.0);
    let groups = groups.map(|group| {
        format!(
            "{} {}",
            markup.bold(say!(markup, "anagram-length", count = group[0].0)),
            join(group.iter().map(|(_, word)| word), " ")
        )
    });
    lines([heading].into_iter().chain(groups))
}

pub(super) fn refusal(markup: Markup, why: StudyRefusal) -> String {
    match why {
        StudyRefusal::InRatedGame => say!(markup, "study-in-rated-game"),
        StudyRefusal::PuzzleIsOpen => say!(markup, "study-puzzle-is-open"),
        StudyRefusal::TooManyLetters { blanks } => say!(markup, "study-too-many-letters", count = BOARD_SIZE, blanks),
        StudyRefusal::OwnRunningGame => say!(markup, "study-own-game"),
        StudyRefusal::NoDictionary(tiles) => {
            say!(markup, "study-no-dictionary", language = super::tile_set_name(markup, tiles.code()))
        }
        StudyRefusal::Unreviewable(Unreviewable::Players) => {
            say!(markup, "study-players", fewest = MIN_SEATS, most = MAX_SEATS)
        }
        StudyRefusal::Unreviewable(Unreviewable::OtherTiles(tiles)) => {
            say!(markup, "study-other-tiles", language = super::tile_set_name(markup, tiles.code()))
        }
        StudyRefusal::Unreviewable(Unreviewable::TooLong) => say!(markup, "study-too-long", count = MOST_TURNS),
    }
}
