//! Times drawing and encoding each kind of picture. It first prints each picture's size in bytes.

use divan::{Bencher, black_box};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use sevenrack::engine::{self, Level};
use sevenrack::lexicon::Lexicon;
use sevenrack::phrases::{Markup, pictures};
use sevenrack::render::{self, Frame, Names, Scoreboard, Theme};
use sevenrack::rules::pass::{Game, Length, Phase};
use sevenrack::rules::{Board, Coordinate, Direction, Play, Premium, Seat, Square, Standing};
use sevenrack::tiles::{Bag, PlacedTile, Spelling, Tile, TileSet, Tiles};

type Drawing = Box<dyn Fn() -> Vec<u8>>;

const PICTURES: [&str; 7] = ["board", "rack", "board_with_rack", "cards", "card_with_rack", "chart", "animation"];

fn card_label(label: render::CardLabel) -> String {
    pictures::card_label(Markup::Terminal, label)
}

fn main() {
    for name in PICTURES {
        println!("{name}: {} bytes", drawing(name)().len());
    }
    divan::main();
}

#[divan::bench(args = PICTURES, max_time = 2)]
fn draw(bencher: Bencher, name: &str) {
    let drawing = drawing(name);
    bencher.bench_local(|| black_box(drawing()));
}

fn drawing(name: &str) -> Drawing {
    let turns = filling_board();
    let (board, last) = turns.last().cloned().unwrap();
    let rack: Vec<Tile> = "AEGMQW?".parse::<Tiles>().unwrap().iter().collect();
    let (game, theme) = (last_round_of_pass(), Theme::Dark);
    let scores = [31, 36].map(|pace| (0..14).map(|turn| turn * pace + turn % 3 * 12).collect());
    let names = Names::new(["Alexandra", "Benedict", "Computer A (Normal)", "Computer B (Normal)"]);
    let after_turn = |turn: i32| {
        let standings = [9, 8, 7, 6].map(|pace| Standing { score: turn * pace, resigned: None });
        Scoreboard::running(names.clone(), standings.into())
    };
    let frames: Vec<Frame> =
        (1..).zip(turns).map(|(turn, (board, last))| Frame { board, last, scores: after_turn(turn) }).collect();
    let totals = Scoreboard { to_move: Some(Seat(0)), ..after_turn(31) };
    match name {
        "board" => Box::new(move || render::board(&board, last.as_ref(), &totals, theme)),
        "rack" => Box::new(move || render::rack(&rack, theme)),
        "board_with_rack" => Box::new(move || render::board_with_rack(&board, last.as_ref(), &totals, &rack, theme)),
        "cards" => Box::new(move || render::cards(&game.public_view(), &names, &card_label, theme)),
        "card_with_rack" => {
            Box::new(move || render::card_with_rack(&game.view_for(Seat(0)), &names, &card_label, theme))
        }
        "chart" => Box::new(move || render::chart("Score by turn", &scores, &names, theme)),
        _ => Box::new(move || render::animation(frames.iter().cloned(), theme)),
    }
}

/// Returns the board after each of 31 turns that place all 100 tiles. To give the renderer the most to draw, the last
/// play is always a highlighted bingo, and the other tiles leave the premium squares uncovered.
fn filling_board() -> Vec<(Board, Option<Play>)> {
    let start: Coordinate = "8B".parse().unwrap();
    let bingo: Vec<_> = start.squares().zip("QUARTZY".parse::<Spelling>().unwrap().to_vec()).collect();
    let bingo = Play::check_and_score(&Board::default(), &bingo, Direction::Across).unwrap();
    let plain = Square::all().filter(|square| square.row() != 7 && square.premium() == Premium::None);
    let others = Tiles::full_set(TileSet::ENGLISH).without(&bingo.tiles()).iter();
    let others = others
        .map(|tile| TileSet::ENGLISH.take_placed(&mut tile.letter().map_or("e", |letter| letter.text())).unwrap());
    let mut board = Board::default();
    board.place(&bingo);
    let turn = |tiles: &[(Square, PlacedTile)]| {
        tiles.iter().for_each(|&(square, tile)| board.set(square, Some(tile)));
        (board.clone(), Some(bingo.clone()))
    };
    plain.zip(others).collect::<Vec<_>>().chunks(3).map(turn).collect()
}

/// Returns a game of Scrabble Pass that four computer players have played through its last round.
fn last_round_of_pass() -> Game {
    let (mut rng, words) = (Xoshiro256PlusPlus::seed_from_u64(1), Lexicon::open());
    let mut game = Game::deal(4, Length::Standard, Bag::shuffled(TileSet::ENGLISH, &mut rng));
    while !(game.is_last_round() && game.phase() == Phase::Waiting) {
        game.time_up(&mut rng);
        for seat in Seat::all(4) {
            let action = engine::pass::choose(&game.view_for(seat), &words, Level::Smartest, &mut rng);
            game.apply(seat, &action, &words, &mut rng).unwrap();
        }
    }
    game
}
