//! The review of a record from elsewhere, and lists of anagrams.

use super::records::{deciding_turn, turn_of};
use super::{Markup, counted, join, lines, spaced};
use crate::engine::{GameReview, TurnReview};
use crate::lexicon::ListName;
use crate::rules::gcg::Record;
use crate::rules::{BOARD_SIZE, Seat};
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
        let found = match turns.len() {
            0 => "the record gives no whole rack of theirs, so no turn was reviewed".to_owned(),
            reviewed => format!(
                "the best move on {} of {}, and about {} given away",
                turns.iter().filter(|turn| turn.loss == 0).count(),
                counted(reviewed, "turn"),
                counted(turns.iter().map(|turn| turn.loss).sum::<u32>(), "point")
            ),
        };
        markup.item(&format!("{} {}: {found}.", name(seat), markup.bold(score)))
    };
    let costliest = all_turns(review).into_iter().filter(|(_, turn)| turn.loss > 0).max_by_key(|(_, turn)| turn.loss);
    lines([
        markup.bold(format!("Review, with the words of {dictionary}")),
        lines(review.replay.seats().map(player)),
        deciding_turn(markup, &review.replay, &review.chances, name).unwrap_or_default(),
        costliest
            .map(|(seat, turn)| format!("\nThe costliest turn:\n{}", turn_of(markup, &name(seat), turn)))
            .unwrap_or_default(),
    ])
}

/// The summary and then every turn, as plain text.
pub fn report(names: &[String], dictionary: &ListName, review: &GameReview) -> String {
    let markup = Markup::Terminal;
    let turns =
        all_turns(review).into_iter().map(|(seat, turn)| turn_of(markup, &markup.text(&names[seat.index()]), turn));
    let styled = format!("{}\n\n{}", summary(markup, names, dictionary, review), lines(turns));
    format!("{}\n", anstream::adapter::strip_str(styled.trim_end()))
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
    let heading =
        format!("{} makes {} in {dictionary}.", markup.code(spaced(tiles.iter())), counted(words.len(), "word"));
    let groups = shown.chunk_by(|one, next| one.0 == next.0);
    let groups = groups.map(|group| {
        format!("{} {}", markup.bold(format!("{} letters:", group[0].0)), join(group.iter().map(|(_, word)| word), " "))
    });
    lines([heading].into_iter().chain(groups))
}

pub(super) fn refusal(markup: Markup, why: StudyRefusal) -> String {
    match why {
        StudyRefusal::InRatedGame => "You are playing a game that can be rated. Ask again when it is over.".to_owned(),
        StudyRefusal::PuzzleIsOpen => {
            format!("You have today's puzzle open. Finish it first, with {}.", markup.command("puzzle today"))
        }
        StudyRefusal::TooManyLetters => format!("Give at most {BOARD_SIZE} letters, of which at most 2 are blanks."),
        StudyRefusal::OwnRunningGame => {
            "That is a game that you are playing here. It can be reviewed when it is over.".to_owned()
        }
        StudyRefusal::NoDictionary(tiles) => {
            format!("That record has {} tiles, and no dictionary for them is installed.", tiles.name())
        }
        StudyRefusal::Unreviewable(why) => format!("That record cannot be reviewed: {why}."),
    }
}
