//! End-to-end tests of ordinary play, with the real binary, a real Postgres and the stand-in for Discord.

mod absence;
mod assistance;
mod challenges;
mod channels;
mod clarity;
mod classic;
mod clocks;
mod computers;
mod config;
mod dictionaries;
mod direct_messages;
mod languages;
mod limits;
mod lobby;
mod meanings;
mod moderators;
mod pass;
mod phone;
mod quiet;
mod ratings;
mod records;
mod secrecy;
mod study;
mod word_filter;

use std::time::Duration;

use serde_json::json;
use sevenrack::tiles::TileSet;
use sevenrack::tiles::Tiles;

use crate::support::discord::Pings;
use crate::support::{Club, Game, Person};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);

/// Starts a two-player game in which the first seat holds `?UQIZAB`. Returns it with its players in seat order.
async fn quiz_game(club: &Club, options: &[(&str, &str)]) -> (Game, [Person; 2]) {
    let game = club.game(2, options).await;
    let bag = Tiles::full_set(TileSet::ENGLISH).without(&"?UQIZABPEINRST".parse().unwrap());
    game.rig(json!({ "racks": ["?UQIZAB", "PEINRST"], "bag": bag })).await;
    let seated = game.seated().await;
    (game, [seated[0].clone(), seated[1].clone()])
}

fn pings_of<'a>(people: impl IntoIterator<Item = &'a Person>) -> Pings {
    Pings::only(people.into_iter().map(|person| person.id))
}
