//! Tests of the web board's server: the ways in from Discord, its API and its live updates. The page has its own tests,
//! in `web/tests`.

mod activity;
mod assistance;
mod buttons;
mod limits;
mod links;
mod live;
mod local;
mod moves;
mod page;
mod secrecy;
mod settings;

use serde_json::{Value, json};

use crate::support::{Bot, Browser, Club, Game, Person, TestDatabase};

/// The number of the square H8.
const STAR: usize = 112;

async fn open_club() -> Club {
    open_club_with(|bot| bot).await
}

/// Starts a bot that serves the web board, and that keeps its address when it restarts.
async fn open_club_with(set_up: impl FnOnce(Bot) -> Bot) -> Club {
    let database = TestDatabase::new().await;
    let mut club = Club::open_with(|bot| set_up(bot.database(&database).with_web_board())).await;
    club.bot.web_origin().await;
    club
}

async fn browser_of(game: &Game, person: &Person) -> Browser {
    Browser::open(&game.link(person).await)
}

/// A two-player game that is open in both players' browsers. The lists are in seat order.
struct WebGame {
    game: Game,
    id: i64,
    people: [Person; 2],
    browsers: [Browser; 2],
}

impl WebGame {
    /// The first seat holds `?UQIZAB`, and the second `PEINRST`.
    async fn start(club: &Club, options: &[(&str, &str)]) -> WebGame {
        let game = club.game(2, options).await;
        game.rig(json!({ "racks": ["?UQIZAB", "PEINRST"] })).await;
        let seated = game.seated().await;
        let browsers = [browser_of(&game, &seated[0]).await, browser_of(&game, &seated[1]).await];
        WebGame { id: game.id().await, people: [seated[0].clone(), seated[1].clone()], browsers, game }
    }

    /// Makes a move at the current turn, and returns the snapshot in the answer.
    async fn act(&self, seat: usize, made: Value) -> Value {
        let browser = &self.browsers[seat];
        browser.make_move(&browser.snapshot(self.id).await, made).await.ok()
    }

    /// Opens the next round of Scrabble Pass, in which each seat holds the rack that the other drew.
    async fn open_round(&self) {
        for seat in 0..2 {
            self.act(seat, of_kind("ready")).await;
        }
    }
}

/// Returns the tiles of a word, in which a lower-case letter is a blank.
fn tiles(word: &str) -> Value {
    word.chars()
        .map(|letter| json!({ "letter": letter.to_ascii_uppercase(), "blank": letter.is_lowercase() }))
        .collect()
}

/// Returns the same tiles, laid across from a square.
fn across(first_square: usize, word: &str) -> Value {
    let mut laid = tiles(word);
    for (tile, square) in laid.as_array_mut().unwrap().iter_mut().zip(first_square..) {
        tile["square"] = square.into();
    }
    laid
}

fn play(tiles: Value) -> Value {
    json!({ "kind": "play", "tiles": tiles })
}

fn lock(word: &str, row: u8) -> Value {
    json!({ "kind": "lock", "tiles": tiles(word), "row": row })
}

/// Returns a move that has no fields, such as `pass`.
fn of_kind(kind: &str) -> Value {
    json!({ "kind": kind })
}

fn rack(snapshot: &Value) -> String {
    snapshot["rack"].as_array().unwrap().iter().map(|letter| letter.as_str().unwrap()).collect()
}

fn turns(snapshot: &Value) -> usize {
    snapshot["stage"]["history"].as_array().unwrap().len()
}
