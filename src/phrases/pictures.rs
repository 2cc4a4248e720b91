//! Gives pictures their words.

use super::{Markup, say};
use crate::render::{self, CardLabel, GuideLabels, Names, Scoreboard, StatusLabels, Theme};
use crate::rules::pass::{PublicView, SeatView};
use crate::rules::{Seat, Square};
use crate::table::{Player, TableView};

pub fn names(markup: Markup, players: &[Player]) -> Names {
    drawable_names(markup, players.iter().map(|player| markup.plain_name(player)).collect())
}

/// Replaces each name of which the font can draw nothing.
pub fn drawable_names(markup: Markup, names: Vec<String>) -> Names {
    Names::new(Seat::all(names.len()).zip(names).map(|(seat, name)| match render::drawable(&name).is_empty() {
        true => say!(markup, "picture-player", letter = seat.letter()),
        false => name,
    }))
}

pub(super) fn status_labels(markup: Markup) -> StatusLabels {
    StatusLabels {
        winner: say!(markup, "picture-winner"),
        to_play: say!(markup, "picture-to-play"),
        resigned: say!(markup, "picture-resigned"),
    }
}

pub fn scoreboard(markup: Markup, table: &TableView) -> Scoreboard {
    Scoreboard { names: names(markup, &table.players), labels: status_labels(markup), ..table.scoreboard() }
}

/// The words of a game's animation.
pub fn captions(markup: Markup, players: &[Player]) -> (Names, StatusLabels) {
    (names(markup, players), status_labels(markup))
}

pub fn cards(markup: Markup, game: &PublicView, players: &[Player], theme: Theme) -> Vec<u8> {
    render::cards(game, &names(markup, players), &|label| card_label(markup, label), theme)
}

pub fn card_with_rack(markup: Markup, view: &SeatView, players: &[Player], theme: Theme) -> Vec<u8> {
    render::card_with_rack(view, &names(markup, players), &|label| card_label(markup, label), theme)
}

pub fn card_label(markup: Markup, label: CardLabel) -> String {
    match label {
        CardLabel::FinalScores => say!(markup, "picture-final-scores"),
        CardLabel::GetReady => say!(markup, "picture-get-ready"),
        CardLabel::Round { round, rounds } => say!(markup, "picture-round", round, rounds),
        CardLabel::Winner => say!(markup, "picture-card-winner"),
        CardLabel::Resigned => say!(markup, "picture-card-resigned"),
        CardLabel::Lock => say!(markup, "picture-card-lock"),
        CardLabel::LockLost => say!(markup, "picture-card-lock-lost"),
        CardLabel::NotAWord => say!(markup, "picture-not-a-word"),
        CardLabel::LostChallenge => say!(markup, "picture-lost-challenge"),
        CardLabel::NoWord => say!(markup, "picture-no-word"),
        CardLabel::WordPlaced => say!(markup, "picture-word-placed"),
        CardLabel::Skipped => say!(markup, "picture-skipped"),
        CardLabel::Thinking => say!(markup, "picture-thinking"),
        CardLabel::Points(points) => say!(markup, "picture-points", points),
        CardLabel::FullRowBonus(points) => say!(markup, "picture-full-row", points),
        CardLabel::LockBonus(points) => say!(markup, "picture-lock-bonus", points),
    }
}

/// The PNG and its alt text.
pub(super) fn score_chart(markup: Markup, scores: &[Vec<i32>], names: &Names, theme: Theme) -> (Vec<u8>, String) {
    (render::chart(&say!(markup, "picture-score-chart"), scores, names, theme), say!(markup, "describe-scores"))
}

/// The PNG and its alt text.
pub fn chance_chart(markup: Markup, percents: &[Vec<i32>], names: &Names, theme: Theme) -> (Vec<u8>, String) {
    let title = say!(markup, "picture-chance-chart");
    (render::chance_chart(&title, percents, names, theme), say!(markup, "describe-chances"))
}

pub fn guide(markup: Markup, theme: Theme) -> Vec<u8> {
    let labels = GuideLabels {
        number_first: say!(markup, "picture-number-first"),
        letter_first: say!(markup, "picture-letter-first"),
        across: say!(markup, "picture-across"),
        down: say!(markup, "picture-down"),
        star: say!(markup, "picture-star", square = Square::STAR),
    };
    render::first_play_guide(&labels, theme)
}
