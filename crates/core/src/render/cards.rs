//! Draws the cards of the Pass game.

use super::canvas::{Anchor, Area, Canvas, PixelPosition, text_width};
use super::names::{Names, size_to_fit};
use super::rack;
use super::sprites::{MEDIUM, TileStyle, star};
use super::theme::{ColourRole, Theme};
use crate::rules::pass::{
    CardWord, FULL_ROW_BONUS, LOCK_BONUS, Length, Phase, Progress, PublicView, ROW_LENGTH, RowNumber, SeatView,
    WordStatus,
};
use crate::rules::{Seat, winners};
use crate::tiles::Tile;

const MARGIN: i32 = 18;
const TITLE_HEIGHT: i32 = 72;
const CARD_WIDTH: i32 = 490;
const HEADER_HEIGHT: i32 = 88;
const FOOTER_HEIGHT: i32 = 58;
const PADDING: i32 = 14;
/// The distance from a card's left edge to its squares, which leaves space for the row numbers.
const INDENT: i32 = 44;
const RADIUS: i32 = 18;

/// A piece of text on the cards, which the caller puts into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardLabel {
    FinalScores,
    GetReady,
    Round { round: u8, rounds: u8 },
    Winner,
    Resigned,
    Lock,
    LockLost,
    NotAWord,
    LostChallenge,
    NoWord,
    WordPlaced,
    Skipped,
    Thinking,
    Points(i32),
    FullRowBonus(i32),
    LockBonus(i32),
}

type Words<'a> = &'a dyn Fn(CardLabel) -> String;

/// Returns a PNG of every seat's card, two to a row.
pub fn cards(view: &PublicView, names: &Names, words: Words, theme: Theme) -> Vec<u8> {
    let (across, down) = (CARD_WIDTH + MARGIN, card_height(view.length) + MARGIN);
    let mut canvas = Canvas::new(MARGIN + 2 * across, TITLE_HEIGHT + view.seats().div_ceil(2) as i32 * down);
    draw_title(&mut canvas, view, words);
    for seat in Seat::all(view.seats()) {
        let (column, row) = (i32::from(seat.0 % 2), i32::from(seat.0 / 2));
        let is_alone = column == 0 && seat.index() + 1 == view.seats();
        let left = MARGIN + if is_alone { across / 2 } else { column * across };
        Card::new(view, words, seat, None, (left, TITLE_HEIGHT + row * down)).draw(&mut canvas, names);
    }
    canvas.png(theme)
}

/// Returns a PNG of a seat's own card with its rack below.
pub fn card_with_rack(view: &SeatView, names: &Names, words: Words, theme: Theme) -> Vec<u8> {
    let height = TITLE_HEIGHT + card_height(view.public.length) + MARGIN + rack::height(&MEDIUM);
    let mut canvas = Canvas::new(CARD_WIDTH + 2 * MARGIN, height);
    draw_title(&mut canvas, &view.public, words);
    Card::new(&view.public, words, view.seat, view.placed.as_ref(), (MARGIN, TITLE_HEIGHT)).draw(&mut canvas, names);
    rack::draw(&mut canvas, &view.rack.iter().collect::<Vec<Tile>>(), &MEDIUM);
    canvas.png(theme)
}

fn card_height(length: Length) -> i32 {
    HEADER_HEIGHT + PADDING + MEDIUM.span(length.rounds().into()) + FOOTER_HEIGHT
}

fn draw_title(canvas: &mut Canvas, view: &PublicView, words: Words) {
    let (rounds, middle) = (view.length.rounds(), TITLE_HEIGHT / 2 + 2);
    let title = words(match view.phase {
        Phase::Over(_) => CardLabel::FinalScores,
        _ if view.round == 0 => CardLabel::GetReady,
        _ => CardLabel::Round { round: view.round, rounds },
    });
    let size = size_to_fit(&title, canvas.area().width - 2 * MARGIN - 8 - 32 * i32::from(rounds), 26);
    canvas.text(&title, Anchor::Left((MARGIN + 4, middle)), size, ColourRole::Text);
    for round in 1..=rounds {
        let x = canvas.area().right() - MARGIN - 16 - 32 * i32::from(rounds - round);
        let colour = if round <= view.round { ColourRole::NewTile } else { ColourRole::Square };
        canvas.rounded_rect(Area::around((x, middle), 22, 22), 11, colour);
    }
}

/// One seat's card, and where it is drawn.
struct Card<'a> {
    view: &'a PublicView,
    words: Words<'a>,
    seat: Seat,
    /// The word to highlight, which may have been returned to the bag.
    newest: Option<&'a CardWord>,
    area: Area,
}

impl<'a> Card<'a> {
    fn new(
        view: &'a PublicView,
        words: Words<'a>,
        seat: Seat,
        placed: Option<&'a CardWord>,
        corner: PixelPosition,
    ) -> Self {
        let newest = if view.phase == Phase::Placing { placed } else { view.latest_word(seat) };
        Self { view, words, seat, newest, area: Area::new(corner, CARD_WIDTH, card_height(view.length)) }
    }

    fn draw(&self, canvas: &mut Canvas, names: &Names) {
        self.draw_header(canvas, names);
        for row in self.view.length.rows() {
            self.draw_row(canvas, row);
        }
        let (footer, colour) = self.footer();
        canvas.text(
            &footer,
            Anchor::Centre((self.area.centre().0, self.area.bottom() - FOOTER_HEIGHT / 2 - 2)),
            size_to_fit(&footer, CARD_WIDTH - 16, 20),
            colour,
        );
    }

    fn draw_header(&self, canvas: &mut Canvas, names: &Names) {
        let has_won = matches!(self.view.phase, Phase::Over(_)) && winners(&self.view.standings).contains(&self.seat);
        let header = Area { height: HEADER_HEIGHT, ..self.area };
        canvas.rounded_rect(header, RADIUS, ColourRole::Square);
        canvas.fill(Area { top: header.bottom() - RADIUS, height: RADIUS, ..header }, ColourRole::Square);
        canvas.outline(self.area, RADIUS, 4, if has_won { ColourRole::NewTile } else { ColourRole::Square });

        let (left, right, middle) = (header.left + PADDING + 4, header.right() - PADDING - 4, header.centre().1 + 1);
        let total = self.view.standings.get(self.seat.index()).map_or(0, |standing| standing.score).to_string();
        canvas.text(&total, Anchor::Right((right, middle)), 38, ColourRole::Text);

        let has_status = self.draw_status(canvas, (left, middle + 20), has_won);
        let width = right - left - text_width(&total, 38) as i32 - PADDING;
        names.draw(
            canvas,
            self.seat,
            (left, if has_status { middle - 18 } else { middle }),
            width,
            24,
            ColourRole::Text,
        );
    }

    /// Draws the seat's status under its name, and returns whether there was a status to draw.
    fn draw_status(&self, canvas: &mut Canvas, (left, middle): PixelPosition, has_won: bool) -> bool {
        let (icon, label) = ((left + 13, middle), Anchor::Left((left + 36, middle)));
        if has_won {
            canvas.polygon(Area::around(icon, 30, 30), &star(), ColourRole::Accent);
            canvas.text(&(self.words)(CardLabel::Winner), label, 19, ColourRole::Accent);
        } else if !self.view.is_playing(self.seat) {
            canvas.text(&(self.words)(CardLabel::Resigned), Anchor::Left((left, middle)), 19, ColourRole::MutedText);
        } else if self.view.lock == Some(self.seat) {
            let is_lost = self.newest.is_some_and(|word| !word.stands());
            let (text, colour) = if is_lost {
                (CardLabel::LockLost, ColourRole::MutedText)
            } else {
                (CardLabel::Lock, ColourRole::Accent)
            };
            draw_padlock(canvas, icon, colour);
            canvas.text(&(self.words)(text), label, 19, colour);
        } else {
            return false;
        }
        true
    }

    fn draw_row(&self, canvas: &mut Canvas, row: RowNumber) {
        let top = self.area.top + HEADER_HEIGHT + PADDING + (i32::from(row.0) - 1) * MEDIUM.pitch();
        let (left, middle) = (self.area.left + INDENT, top + MEDIUM.side / 2);
        let corners = || (0..).map(|column| (left + column * MEDIUM.pitch(), top));
        canvas.text(&row.to_string(), Anchor::Centre((left - INDENT / 2 + 2, middle)), 20, ColourRole::MutedText);
        for (premium, corner) in self.view.length.premiums(row).into_iter().zip(corners()) {
            canvas.paste(MEDIUM.square(premium), corner);
        }

        let Some(word) = self.newest.into_iter().chain(self.view.card(self.seat)).find(|word| word.row == row) else {
            return;
        };
        let (style, score, colour) = match word.stands() {
            false => (TileStyle::Returned, 0, ColourRole::Warning),
            true if Some(word) == self.newest => (TileStyle::New, word.score(), ColourRole::Accent),
            true => (TileStyle::Plain, word.score(), ColourRole::MutedText),
        };
        for (&tile, corner) in word.spelling.iter().take(ROW_LENGTH).zip(corners()) {
            canvas.paste(MEDIUM.placed(tile, style), corner);
        }
        let tiles = Area::new((left, top), MEDIUM.span(word.spelling.len()), MEDIUM.side);
        match style {
            TileStyle::Plain => {}
            TileStyle::New => {
                canvas.outline(tiles.grown(MEDIUM.gap), MEDIUM.radius() + MEDIUM.gap, MEDIUM.gap, ColourRole::Text)
            }
            TileStyle::Returned => {
                canvas.rounded_rect(Area { top: middle - 7, height: 4, ..tiles }, 2, ColourRole::Warning)
            }
        }
        canvas.text(&score.to_string(), Anchor::Right((self.area.right() - PADDING - 4, middle)), 28, colour);
    }

    /// Returns the text and colour of the card's footer, which describes the seat's latest round.
    fn footer(&self) -> (String, ColourRole) {
        let muted = |label: CardLabel| ((self.words)(label), ColourRole::MutedText);
        let warning = |label: CardLabel| ((self.words)(label), ColourRole::Warning);
        match (self.newest, self.view.progress.get(self.seat.index())) {
            (Some(word), _) if word.status == WordStatus::Illegal => warning(CardLabel::NotAWord),
            (Some(word), _) if word.status == WordStatus::Forfeited => warning(CardLabel::LostChallenge),
            (Some(word), _) => (score_breakdown(word, self.words), ColourRole::Text),
            (None, _) if self.view.round == 0 || !self.view.is_playing(self.seat) => {
                (String::new(), ColourRole::MutedText)
            }
            (None, _) if self.view.phase == Phase::Waiting => muted(CardLabel::NoWord),
            (None, _) if self.view.phase != Phase::Placing => (String::new(), ColourRole::MutedText),
            (None, Some(Progress::Placed)) => muted(CardLabel::WordPlaced),
            (None, Some(Progress::Skipped)) => muted(CardLabel::Skipped),
            (None, _) => muted(CardLabel::Thinking),
        }
    }
}

/// Returns a word's score as a sum, such as `42 points + 5 full row + 5 Lock`.
fn score_breakdown(word: &CardWord, words: Words) -> String {
    let full_row = word.fills_row().then_some(CardLabel::FullRowBonus(FULL_ROW_BONUS));
    let lock = word.has_lock.then_some(CardLabel::LockBonus(LOCK_BONUS));
    let parts: Vec<String> =
        [Some(CardLabel::Points(word.points)), full_row, lock].into_iter().flatten().map(words).collect();
    parts.join(" + ")
}

fn draw_padlock(canvas: &mut Canvas, (x, y): PixelPosition, colour: ColourRole) {
    canvas.outline(Area::around((x, y - 4), 16, 22), 8, 4, colour);
    canvas.rounded_rect(Area::around((x, y + 4), 24, 18), 4, colour);
    canvas.rounded_rect(Area::around((x, y + 4), 4, 8), 2, ColourRole::Square);
}
