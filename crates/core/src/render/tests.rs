//! Tests of what the pictures show, their legibility and their size.

use std::io::Cursor;
use std::{env, fs};

use image::{GenericImageView, GrayImage, RgbImage, imageops};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;

use super::theme::ColourRole;
use super::*;
use crate::lexicon::Lexicon;
use crate::rules::pass::{Action, CardWord, Game, Length, Phase, PublicView, RowNumber, SeatView, WordStatus};
use crate::rules::{Board, Coordinate, Play, Position, Seat, Square, Standing, classic, gcg};
use crate::tiles::TileSet;
use crate::tiles::{Bag, Letter, PlacedTile, Tile, Tiles};

const PHONE_WIDTH: u32 = 350;

/// Returns the board and the play after each turn of a sample game.
fn turns() -> Vec<(Board, Option<Play>)> {
    let plays = "8F QUARTZ,H5 DREAMY,K5 BLAZE,5K BINGO,O1 PIANO,5C WIZARD,C3 JEWEL,10E FOXY,E10 FRIEND,15A CLOUD,\
                 2K SUSHI,12C VOICES,13H OPTIMAL";
    let (mut board, words) = (Board::default(), Lexicon::open());
    let turn = |typed: &str| {
        let (at, word) = typed.split_once(' ').unwrap();
        let position = Position {
            board: &board,
            rack: &board.unplayed(TileSet::ENGLISH),
            words: &words,
            rules: Default::default(),
        };
        let play = position.resolve(at.parse().unwrap(), &word.parse().unwrap()).unwrap();
        board.place(&play);
        (board.clone(), Some(play))
    };
    plays.split(',').map(turn).collect()
}

fn names() -> Names {
    Names::new(["Zoë", "Computer A (Smartest)", "Иван 🎉", "Wilhelmina Wolfeschlegelstein"])
}

fn card_label(label: CardLabel) -> String {
    format!("{label:?}")
}

fn standings_labels() -> StandingsLabels {
    let [subtitle, record, spread, unnamed] =
        ["Final standings of season 1", "Won-lost", "Spread", "A player"].map(str::to_owned);
    StandingsLabels { subtitle, record, spread, unnamed }
}

fn guide_labels() -> GuideLabels {
    let [number_first, letter_first, across, down, star] =
        ["Number", "Letter", "ACROSS", "DOWN", "Star"].map(str::to_owned);
    GuideLabels { number_first, letter_first, across, down, star }
}

fn scoreboard(scores: &[i32]) -> Scoreboard {
    Scoreboard::running(names(), scores.iter().map(|&score| Standing { score, resigned: None }).collect())
}

/// Returns a frame for each board, crediting the plays to two seats in turn.
fn frames(boards: impl IntoIterator<Item = (Board, Option<Play>)>) -> Vec<Frame> {
    let mut totals = [0, 0];
    let frame = |(turn, (board, last)): (usize, (Board, Option<Play>))| {
        totals[turn % 2] += last.as_ref().map_or(0, Play::score);
        Frame { board, last, scores: scoreboard(&totals) }
    };
    boards.into_iter().enumerate().map(frame).collect()
}

fn tiles(text: &str) -> Vec<Tile> {
    TileSet::ENGLISH.read_tiles(text).unwrap()
}

/// Returns a view after the third round's challenges. The first seat's word has the Lock, and the words of the second
/// and third seats were returned to the bag.
fn pass_view(seats: usize, length: Length) -> PublicView {
    let cards = [
        [("JOKE", 1), ("FuZZY", 3), ("WALTZ", 5)],
        [("VIXEN", 2), ("HOP", 3), ("GLORB", 4)],
        [("QUIT", 4), ("BAY", 1), ("MOW", 2)],
        [("CHIEF", 5), ("DoG", 2), ("PLUMS", 3)],
    ];
    let mut view = Game::deal(seats, length, Bag::default()).public_view();
    (view.round, view.lock) = (3, Some(Seat(0)));
    for (seat, card) in Seat::all(seats).zip(cards) {
        for (round, (spelling, row)) in (1..).zip(card) {
            let (row, spelling) =
                (RowNumber(if length == Length::Short { round } else { row }), spelling.parse().unwrap());
            let status = match (round, seat.0) {
                (3, 1) => WordStatus::Illegal,
                (3, 2) => WordStatus::Forfeited,
                _ => WordStatus::Unchallenged,
            };
            let mut word =
                CardWord { seat, round, row, spelling, points: 0, has_lock: (round, seat.0) == (3, 0), status };
            word.points = length.points(row, &word.spelling);
            view.words.push(word);
        }
        view.standings[seat.index()].score = view.card(seat).map(CardWord::score).sum();
    }
    view
}

fn decode(png: &[u8]) -> RgbImage {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    assert_eq!(reader.info().color_type, png::ColorType::Indexed);
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    RgbImage::from_raw(frame.width, frame.height, pixels).unwrap()
}

/// Returns one square of a board's picture with the gap around it, in greyscale and as small as on a phone.
fn phone_sized_greyscale(picture: &RgbImage, square: &str) -> GrayImage {
    let area = board::area_of(square.parse::<Coordinate>().unwrap().square).grown(4);
    let part = picture.view(area.left as u32, area.top as u32, area.width as u32, area.height as u32);
    let side = part.width() * PHONE_WIDTH / picture.width();
    imageops::thumbnail(&imageops::grayscale(&*part), side, side)
}

/// Returns the percentage of pixels that differ clearly in brightness between two images.
fn difference(one: &GrayImage, other: &GrayImage) -> usize {
    100 * one.iter().zip(other.iter()).filter(|(one, other)| one.abs_diff(**other) > 40).count() / one.len()
}

#[test]
fn tiles_and_squares_can_be_told_apart_in_greyscale() {
    let (position, last) = turns().pop().unwrap();
    let mut with_blank = position.clone();
    with_blank.set(Square::STAR, Some(TileSet::ENGLISH.take_placed(&mut "a").unwrap()));
    for theme in Theme::iter() {
        let [marked, plain, blank] = [(&position, last.as_ref()), (&position, None), (&with_blank, None)]
            .map(|(position, last)| decode(&board(position, last, &scoreboard(&[0, 0]), theme)));
        let change =
            |other, square| difference(&phone_sized_greyscale(&plain, square), &phone_sized_greyscale(other, square));
        assert!(change(&marked, "K13") >= 10, "the last play in {theme:?}");
        assert!(change(&blank, "H8") >= 30, "a blank in {theme:?}");

        let squares = ["B1", "D1", "F2", "B2", "H1"].map(|square| (square, phone_sized_greyscale(&plain, square)));
        for (index, (name, one)) in squares.iter().enumerate() {
            for (other_name, other) in &squares[..index] {
                assert!(difference(one, other) >= 5, "{name} and {other_name} in {theme:?}");
            }
        }
    }
}

#[test]
fn text_has_the_contrast_that_wcag_requires_of_large_text() {
    use ColourRole::*;
    let on_panels = [Text, MutedText, Accent, Warning].into_iter().chain(ColourRole::SEATS);
    let pairs = on_panels.flat_map(|colour| [(colour, Background), (colour, Square)]).chain([
        (TileLetter, Tile),
        (NewTileLetter, NewTile),
        (BlankLetter, Blank),
        (DoubleLetterLabel, DoubleLetter),
        (DoubleWordLabel, DoubleWord),
        (TripleLabel, TripleLetter),
        (TripleLabel, TripleWord),
    ]);
    for (pair, theme) in pairs.flat_map(|pair| Theme::iter().map(move |theme| (pair, theme))) {
        let [one, other] = [pair.0, pair.1].map(|colour| {
            let [red, green, blue] =
                colour.rgb(theme).map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        assert!(one.max(other) / one.min(other) >= 3.0, "{pair:?} in {theme:?}");
    }
}

#[test]
fn a_board_with_all_100_tiles_takes_at_most_50_kb() {
    let (mut position, last) = turns().pop().unwrap();
    let empty: Vec<Square> = Square::all().filter(|&square| position.get(square).is_none()).collect();
    let plain = empty.into_iter().filter(|square| square.premium().label().is_empty()).step_by(3);
    for (square, tile) in plain.zip(position.unplayed(TileSet::ENGLISH).iter()) {
        position.set(
            square,
            Some(TileSet::ENGLISH.take_placed(&mut tile.letter().map_or("e", |letter| letter.text())).unwrap()),
        );
    }
    assert_eq!(position.unplayed(TileSet::ENGLISH), Tiles::default());
    let names = Names::new(["Alexandra", "Benedict", "Computer A (Normal)", "Computer B (Normal)"]);
    let scores = Scoreboard { names, to_move: Some(Seat(0)), ..scoreboard(&[388, 296, 305, 268]) };
    let size = board(&position, last.as_ref(), &scores, Theme::Dark).len();
    assert!(size <= 50_000, "{size}");
}

#[test]
fn a_rack_keeps_its_order_and_leaves_the_board_above_it_alone() {
    let racks = ["", "A", "AB", "BA", "AB?", "AEINRS?"].map(|text| rack(&tiles(text), Theme::Dark));
    assert!((1..racks.len()).all(|index| !racks[..index].contains(&racks[index])));

    let (position, last) = turns().pop().unwrap();
    let scores = scoreboard(&[44, 6]);
    let alone = decode(&board(&position, last.as_ref(), &scores, Theme::Light));
    let both = decode(&board_with_rack(&position, last.as_ref(), &scores, &tiles("AEINRS?"), Theme::Light));
    assert!(both.height() > alone.height() && both.starts_with(&alone));
}

#[test]
fn each_frame_of_an_animation_shows_its_board_and_scores_even_after_a_withdrawal() {
    let mut boards = turns();
    boards.truncate(4);
    boards.push((boards[2].0.clone(), None));
    let frames = frames(boards);
    let with_a_pass = frames.iter().chain(frames.last()).cloned();
    let gif = animation(with_a_pass, Theme::Light);

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&gif[..]).unwrap();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    for Frame { board: position, last, scores } in &frames {
        let frame = decoder.read_next_frame().unwrap().unwrap();
        let band = screen.pixels_mut().skip(usize::from(frame.top) * usize::from(frame.width));
        for (pixel, colour) in band.zip(frame.buffer.chunks(4)).filter(|(_, colour)| colour[3] > 0) {
            pixel.0.copy_from_slice(&colour[..3]);
        }
        assert!(screen == decode(&board(position, last.as_ref(), scores, Theme::Light)), "{position}");
    }
    assert!(decoder.read_next_frame().unwrap().is_none());
}

#[test]
fn a_board_shows_each_name_and_score_whose_turn_it_is_and_who_has_won() {
    let changes: [fn(&mut Scoreboard); 7] = [
        |_| {},
        |scores| scores.names = Names::new(["Zoë", "Computer B (Smartest)", "Иван"]),
        |scores| scores.standings[2].score += 1,
        |scores| scores.to_move = Some(Seat(0)),
        |scores| scores.to_move = Some(Seat(1)),
        |scores| scores.is_final = true,
        |scores| scores.standings[1].resigned = Some(0),
    ];
    let pictures = changes.map(|change| {
        let mut scores = scoreboard(&[388, 296, 305]);
        change(&mut scores);
        decode(&board(&Board::default(), None, &scores, Theme::Dark))
    });
    assert!((1..pictures.len()).all(|index| !pictures[..index].contains(&pictures[index])));
}

#[test]
fn no_name_or_score_reaches_into_the_board_or_fails_to_draw() {
    let below_scores = |scores: &Scoreboard| {
        let picture = decode(&board(&Board::default(), None, scores, Theme::Dark));
        picture.as_raw()[3 * (scoreboard::HEIGHT as u32 * picture.width()) as usize..].to_vec()
    };
    let hostile = Names::new(["W".repeat(100_000), "a\u{301}\u{316}".repeat(50), "\u{FDFA}".repeat(64), "\0".into()]);
    for totals in [&[][..], &[i32::MIN], &[i32::MIN, i32::MAX, 0, -1, 5]] {
        let scores = Scoreboard { names: hostile.clone(), is_final: true, ..scoreboard(totals) };
        assert!(below_scores(&scores) == below_scores(&scoreboard(&[0, 0])));
    }
}

#[test]
fn the_cards_and_the_chart_name_the_players() {
    let view = pass_view(2, Length::Standard);
    let pictures = |second: &str| {
        let names = Names::new(["Ann", second]);
        [
            cards(&view, &names, &card_label, Theme::Dark),
            chart("A title", &[vec![0, 5], vec![0, 9]], &names, Theme::Dark),
        ]
    };
    assert!(pictures("Ben").iter().zip(&pictures("Bea")).all(|(one, other)| one != other));
}

#[test]
fn the_frames_of_a_game_and_of_its_record_have_the_running_totals() {
    let (words, mut rng) = (Lexicon::open(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut game = classic::Game::deal(2, "QUIZAAAPEEEEEEIIIIIOOOOO".parse().unwrap());
    let play = |at: &str, word: &str| classic::Action::Play { at: at.parse().unwrap(), word: word.parse().unwrap() };
    for action in [play("8H", "QUIZ"), play("I8", "UP")].into_iter().chain(vec![classic::Action::Pass; 6]) {
        game.apply(game.to_move().unwrap(), &action, &words, &mut rng).unwrap();
    }
    let frames = Frame::of_game(&game, Names::new(["Ann", "Ben"]));
    let shown = |frame: &Frame| {
        let totals: Vec<i32> = frame.scores.standings.iter().map(|standing| standing.score).collect();
        (frame.board.tiles().count(), totals, frame.scores.is_final)
    };
    // Each player is left with seven tiles of one point.
    let expected = [(0, vec![0, 0], false), (4, vec![44, 0], false), (5, vec![44, 7], false), (5, vec![37, 0], true)];
    assert_eq!(frames.iter().map(shown).collect::<Vec<_>>(), expected);

    let record = gcg::read(&gcg::write(&game, &["Ann".into(), "Ben".into()], "OPEN"), TileSet::ENGLISH).unwrap();
    assert_eq!(Frame::of_record(&record).collect::<Vec<_>>(), frames);
}

#[test]
fn the_cards_show_the_lock_and_what_a_challenge_did() {
    let changes: [fn(&mut PublicView); 5] = [
        |_| {},
        |view| view.lock = None,
        |view| view.words[2].status = WordStatus::Illegal,
        |view| view.words[2].status = WordStatus::Forfeited,
        |view| view.standings[1].resigned = Some(0),
    ];
    let pictures = changes.map(|change| {
        let mut view = pass_view(2, Length::Standard);
        change(&mut view);
        cards(&view, &names(), &card_label, Theme::Dark)
    });
    assert!((1..pictures.len()).all(|index| !pictures[..index].contains(&pictures[index])));
}

#[test]
fn only_its_owner_sees_a_word_in_an_open_round() {
    let after = |word: &str| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut game = Game::deal(2, Length::Short, "RETAINS".repeat(2).parse().unwrap());
        game.time_up(&mut rng);
        let action = Action::Lock { word: word.parse().unwrap(), row: None };
        game.apply(Seat(0), &action, &Lexicon::open(), &mut rng).unwrap();
        let [own, other] =
            [0, 1].map(|seat| card_with_rack(&game.view_for(Seat(seat)), &names(), &card_label, Theme::Dark));
        (own, other, cards(&game.public_view(), &names(), &card_label, Theme::Dark))
    };
    let (one, other) = (after("RAIN"), after("IRAN"));
    assert!(one.0 != other.0 && one.1 == other.1 && one.2 == other.2);
}

#[test]
fn a_chart_takes_any_scores_and_draws_a_line_for_each_seat_that_has_some() {
    for scores in [
        vec![],
        vec![vec![], vec![0]],
        vec![vec![0, 0, 0]; 5],
        vec![vec![0, -12], vec![0, -7, -30]],
        vec![vec![i32::MIN, i32::MAX], (0..2000).collect()],
    ] {
        let picture = decode(&chart("A title", &scores, &names(), Theme::Dark));
        for (seat, colour) in ColourRole::SEATS.into_iter().enumerate() {
            let is_drawn = picture.pixels().any(|pixel| pixel.0 == colour.rgb(Theme::Dark));
            assert_eq!(is_drawn, scores.get(seat).is_some_and(|series| !series.is_empty()));
        }
    }
}

/// Every letter that English lacks or that is worth 10, with the same as a blank below it.
fn board_of_special_letters() -> Board {
    let is_special = |letter: &Letter| TileSet::ENGLISH.letter(letter.text()).is_none() || letter.value() >= 10;
    let mut board = Board::default();
    for (index, letter) in TileSet::all().flat_map(TileSet::letters).filter(is_special).enumerate() {
        for is_blank in [false, true] {
            let square = Square::new(index / 15 * 3 + usize::from(is_blank), index % 15).unwrap();
            board.set(square, Some(PlacedTile { letter, is_blank }));
        }
    }
    board
}

#[test]
fn every_letter_of_every_tile_set_has_a_face_of_its_own_that_stays_inside_its_tile() {
    use super::sprites::{SMALL, TileStyle};
    for tile_set in TileSet::all() {
        let placed =
            tile_set.letters().flat_map(|letter| [false, true].map(|is_blank| PlacedTile { letter, is_blank }));
        let mut faces = std::collections::HashSet::new();
        for tile in placed {
            let face = SMALL.placed(tile, TileStyle::Plain).png(Theme::Dark);
            let picture = decode(&face);
            let edges = (8..34).flat_map(|along| [(along, 0), (0, along), (45, along)]);
            assert!(
                edges.into_iter().all(|at| picture[at].0 == ColourRole::Tile.rgb(Theme::Dark)),
                "{tile_set} {tile}"
            );
            assert!(faces.insert(face), "{tile_set} {tile}");
        }
    }
}

/// Writes every picture to a folder for inspection. `board-Dark.png` is the picture in the README.
#[test]
#[ignore = "writes every picture to a temporary folder, to be looked at"]
fn gallery() {
    let folder = env::temp_dir().join("sevenrack-gallery");
    fs::create_dir_all(&folder).unwrap();
    let (position, last) = turns().pop().unwrap();
    let public = PublicView { round: 4, phase: Phase::Placing, lock: None, ..pass_view(2, Length::Standard) };
    let private = SeatView { public, seat: Seat(1), rack: "AEMQWZ?".parse().unwrap(), placed: None };
    let over = PublicView { phase: Phase::Over(crate::rules::pass::Ending::Completed), ..pass_view(3, Length::Short) };
    let scores = [
        vec![0, 24, 52, 70, 148, 171, 171, 204, 236, 310, 331, 352],
        vec![0, 36, 48, 112, 130, 162, 199, 221, 240, 262, 301, 344],
        vec![0, 12, 30, 61, 80, 96, 170, 188, 203, 230, 251, 247],
        vec![0, 18, 18, 40, 57, 83, 101, 126],
    ];
    let two = Scoreboard {
        names: Names::new(["Ann", "Computer (Normal)"]),
        to_move: Some(Seat(1)),
        ..frames(turns()).pop().unwrap().scores
    };
    let mut four = Scoreboard { is_final: true, ..scoreboard(&[388, 296, 305, 268]) };
    four.standings[3].resigned = Some(0);
    let (early, early_play) = turns().swap_remove(4);
    let row = |index: usize| StandingsRow {
        group: format!("Division {}", index / 3 + 1),
        rank: index % 3 + 1,
        name: ["Ann", "Wilhelmina Wolfeschlegelsteinhausen", "Zoë"][index % 3].to_owned(),
        note: ["winner", "goes down", "", "goes up", "", "withdrawn"][index].to_owned(),
        record: ["2–0", "½–1½", "½–1½"][index % 3].to_owned(),
        spread: [1250, -40, -85][index % 3],
        is_marked: index == 0,
    };
    let rows: Vec<StandingsRow> = (0..6).map(row).collect();
    for theme in Theme::iter() {
        for (name, extension, bytes) in [
            ("board", "png", board(&position, last.as_ref(), &two, theme)),
            ("letters", "png", board(&board_of_special_letters(), None, &two, theme)),
            ("final-board", "png", board(&position, last.as_ref(), &four, theme)),
            ("rack", "png", rack(&tiles("QWMZJI?"), theme)),
            ("board-with-rack", "png", board_with_rack(&early, early_play.as_ref(), &two, &tiles("AEGKRT?"), theme)),
            ("cards", "png", cards(&pass_view(4, Length::Standard), &names(), &card_label, theme)),
            ("final-cards", "png", cards(&over, &names(), &card_label, theme)),
            ("card-with-rack", "png", card_with_rack(&private, &names(), &card_label, theme)),
            ("chart", "png", chart("A title", &scores, &names(), theme)),
            (
                "chances",
                "png",
                chance_chart(
                    "A title",
                    &[vec![55, 62, 40, 71, 18, 0], vec![45, 38, 60, 29, 82, 100]],
                    &two.names,
                    theme,
                ),
            ),
            ("rating", "png", rating_chart("A title", &[1500, 1579, 1540, 1561, 1498, 1533], theme)),
            ("puzzle", "png", puzzle("Daily puzzle, 29 December 2026", &early, None, &tiles("AEGKRTU"), theme)),
            ("standings", "png", standings("Winter Cup", &standings_labels(), &rows, theme)),
            ("guide", "png", first_play_guide(&guide_labels(), theme)),
            ("game", "gif", animation(frames(turns()), theme)),
        ] {
            fs::write(folder.join(format!("{name}-{theme:?}.{extension}")), bytes).unwrap();
        }
    }
    println!("The pictures are in {}", folder.display());
}
