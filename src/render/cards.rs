//! The cards of the Pass game.

use super::canvas::{Anchor, Area, Canvas, Spot, text_width};
use super::names::Names;
use super::rack;
use super::sprites::{Look, MEDIUM, star};
use super::theme::{Ink, Theme};
use crate::rules::pass::{
    FULL_ROW_BONUS, LOCK_BONUS, Length, Phase, Progress, PublicView, ROW_LENGTH, Row, SeatView, Status, Word,
};
use crate::rules::{Seat, winners};
use crate::tiles::Tile;

const MARGIN: i32 = 18;
const TITLE_HEIGHT: i32 = 72;
const CARD_WIDTH: i32 = 490;
const HEAD_HEIGHT: i32 = 88;
const FOOT_HEIGHT: i32 = 58;
const PADDING: i32 = 14;
/// Where the squares begin, after the rows' numbers.
const INDENT: i32 = 44;
const RADIUS: i32 = 18;

/// Every card, two by two, as a PNG.
pub fn cards(view: &PublicView, names: &Names, theme: Theme) -> Vec<u8> {
    let (across, down) = (CARD_WIDTH + MARGIN, card_height(view.length) + MARGIN);
    let mut canvas = Canvas::new(MARGIN + 2 * across, TITLE_HEIGHT + view.seats().div_ceil(2) as i32 * down);
    draw_title(&mut canvas, view);
    for seat in Seat::all(view.seats()) {
        let (column, row) = (i32::from(seat.0 % 2), i32::from(seat.0 / 2));
        let is_alone = column == 0 && seat.index() + 1 == view.seats();
        let left = MARGIN + if is_alone { across / 2 } else { column * across };
        Card::new(view, seat, None, (left, TITLE_HEIGHT + row * down)).draw(&mut canvas, names);
    }
    canvas.png(theme)
}

/// One PNG of a seat's own card with its rack below.
pub fn card_with_rack(view: &SeatView, names: &Names, theme: Theme) -> Vec<u8> {
    let height = TITLE_HEIGHT + card_height(view.public.length) + MARGIN + rack::room(&MEDIUM);
    let mut canvas = Canvas::new(CARD_WIDTH + 2 * MARGIN, height);
    draw_title(&mut canvas, &view.public);
    Card::new(&view.public, view.seat, view.placed.as_ref(), (MARGIN, TITLE_HEIGHT)).draw(&mut canvas, names);
    rack::draw(&mut canvas, &view.rack.iter().collect::<Vec<Tile>>(), &MEDIUM);
    canvas.png(theme)
}

fn card_height(length: Length) -> i32 {
    HEAD_HEIGHT + PADDING + MEDIUM.span(length.rounds().into()) + FOOT_HEIGHT
}

fn draw_title(canvas: &mut Canvas, view: &PublicView) {
    let (rounds, middle) = (view.length.rounds(), TITLE_HEIGHT / 2 + 2);
    let title = match view.phase {
        Phase::Over(_) => "Final scores".to_owned(),
        _ if view.round == 0 => "Get ready".to_owned(),
        _ => format!("Round {} of {rounds}", view.round),
    };
    canvas.text(&title, Anchor::Left((MARGIN + 4, middle)), 26, Ink::Text);
    for round in 1..=rounds {
        let x = canvas.area().right() - MARGIN - 16 - 32 * i32::from(rounds - round);
        let ink = if round <= view.round { Ink::NewTile } else { Ink::Square };
        canvas.rounded(Area::around((x, middle), 22, 22), 11, ink);
    }
}

struct Card<'a> {
    view: &'a PublicView,
    seat: Seat,
    /// The word to draw attention to, which may have been returned.
    newest: Option<&'a Word>,
    area: Area,
}

impl<'a> Card<'a> {
    fn new(view: &'a PublicView, seat: Seat, placed: Option<&'a Word>, corner: Spot) -> Self {
        let newest = if view.phase == Phase::Placing { placed } else { view.latest_word(seat) };
        Self { view, seat, newest, area: Area::new(corner, CARD_WIDTH, card_height(view.length)) }
    }

    fn draw(&self, canvas: &mut Canvas, names: &Names) {
        self.draw_head(canvas, names);
        for row in self.view.length.rows() {
            self.draw_row(canvas, row);
        }
        let (note, ink) = self.note();
        canvas.text(&note, Anchor::Centre((self.area.centre().0, self.area.bottom() - FOOT_HEIGHT / 2 - 2)), 20, ink);
    }

    fn draw_head(&self, canvas: &mut Canvas, names: &Names) {
        let has_won = matches!(self.view.phase, Phase::Over(_)) && winners(&self.view.standings).contains(&self.seat);
        let head = Area { height: HEAD_HEIGHT, ..self.area };
        canvas.rounded(head, RADIUS, Ink::Square);
        canvas.fill(Area { top: head.bottom() - RADIUS, height: RADIUS, ..head }, Ink::Square);
        canvas.outline(self.area, RADIUS, 4, if has_won { Ink::NewTile } else { Ink::Square });

        let (left, right, middle) = (head.left + PADDING + 4, head.right() - PADDING - 4, head.centre().1 + 1);
        let total = self.view.standings.get(self.seat.index()).map_or(0, |standing| standing.score).to_string();
        canvas.text(&total, Anchor::Right((right, middle)), 38, Ink::Text);

        let has_status = self.draw_status(canvas, (left, middle + 20), has_won);
        let width = right - left - text_width(&total, 38) as i32 - PADDING;
        names.draw(canvas, self.seat, (left, if has_status { middle - 18 } else { middle }), width, 24, Ink::Text);
    }

    /// Draws the line that goes under the name, and says whether the seat has one.
    fn draw_status(&self, canvas: &mut Canvas, (left, middle): Spot, has_won: bool) -> bool {
        let (icon, label) = ((left + 13, middle), Anchor::Left((left + 36, middle)));
        if has_won {
            canvas.polygon(Area::around(icon, 30, 30), &star(), Ink::Accent);
            canvas.text("WINNER", label, 19, Ink::Accent);
        } else if !self.view.is_playing(self.seat) {
            canvas.text("RESIGNED", Anchor::Left((left, middle)), 19, Ink::QuietText);
        } else if self.view.lock == Some(self.seat) {
            let is_lost = self.newest.is_some_and(|word| !word.stands());
            let (text, ink) = if is_lost { ("LOCK LOST", Ink::QuietText) } else { ("LOCK", Ink::Accent) };
            draw_padlock(canvas, icon, ink);
            canvas.text(text, label, 19, ink);
        } else {
            return false;
        }
        true
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Row) {
        let top = self.area.top + HEAD_HEIGHT + PADDING + (i32::from(row.0) - 1) * MEDIUM.pitch();
        let (left, middle) = (self.area.left + INDENT, top + MEDIUM.side / 2);
        let corners = || (0..).map(|column| (left + column * MEDIUM.pitch(), top));
        canvas.text(&row.to_string(), Anchor::Centre((left - INDENT / 2 + 2, middle)), 20, Ink::QuietText);
        for (premium, corner) in self.view.length.premiums(row).into_iter().zip(corners()) {
            canvas.paste(MEDIUM.square(premium), corner);
        }

        let Some(word) = self.newest.into_iter().chain(self.view.card(self.seat)).find(|word| word.row == row) else {
            return;
        };
        let (look, score, ink) = match word.stands() {
            false => (Look::Returned, 0, Ink::Alarm),
            true if Some(word) == self.newest => (Look::New, word.score(), Ink::Accent),
            true => (Look::Plain, word.score(), Ink::QuietText),
        };
        for (&tile, corner) in word.spelling.iter().take(ROW_LENGTH).zip(corners()) {
            canvas.paste(MEDIUM.placed(tile, look), corner);
        }
        let tiles = Area::new((left, top), MEDIUM.span(word.spelling.len()), MEDIUM.side);
        match look {
            Look::Plain => {}
            Look::New => canvas.outline(tiles.grown(MEDIUM.gap), MEDIUM.radius() + MEDIUM.gap, MEDIUM.gap, Ink::Text),
            Look::Returned => canvas.rounded(Area { top: middle - 7, height: 4, ..tiles }, 2, Ink::Alarm),
        }
        canvas.text(&score.to_string(), Anchor::Right((self.area.right() - PADDING - 4, middle)), 28, ink);
    }

    /// What became of the seat's round.
    fn note(&self) -> (String, Ink) {
        let quiet = |text: &str| (text.to_owned(), Ink::QuietText);
        match (self.newest, self.view.progress.get(self.seat.index())) {
            (Some(word), _) if word.status == Status::Illegal => ("Not a word".to_owned(), Ink::Alarm),
            (Some(word), _) if word.status == Status::Forfeited => ("Lost a challenge".to_owned(), Ink::Alarm),
            (Some(word), _) => (sum(word), Ink::Text),
            (None, _) if self.view.round == 0 || !self.view.is_playing(self.seat) => quiet(""),
            (None, _) if self.view.phase == Phase::Waiting => quiet("No word this round"),
            (None, _) if self.view.phase != Phase::Placing => quiet(""),
            (None, Some(Progress::Placed)) => quiet("Word placed"),
            (None, Some(Progress::Skipped)) => quiet("Skipped"),
            (None, _) => quiet("Thinking..."),
        }
    }
}

/// How a word came by its score.
fn sum(word: &Word) -> String {
    let full_row = word.fills_row().then(|| format!("{FULL_ROW_BONUS} full row"));
    let lock = word.has_lock.then(|| format!("{LOCK_BONUS} Lock"));
    let parts: Vec<String> = [Some(format!("{} points", word.points)), full_row, lock].into_iter().flatten().collect();
    parts.join(" + ")
}

fn draw_padlock(canvas: &mut Canvas, (x, y): Spot, ink: Ink) {
    canvas.outline(Area::around((x, y - 4), 16, 22), 8, 4, ink);
    canvas.rounded(Area::around((x, y + 4), 24, 18), 4, ink);
    canvas.rounded(Area::around((x, y + 4), 4, 8), 2, Ink::Square);
}
