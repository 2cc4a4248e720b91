//! Reproducible classic games for the benchmarks, which are written straight to the database as the bot would store
//! them.

use rand::SeedableRng;
use rand::rngs::StdRng;
use sevenrack::lexicon::Lexicon;
use sevenrack::rules::Play;
use sevenrack::store::{FrontEnd, games, servers, word_lists};
use sevenrack::table::{
    Actor, Choices, Context, GameId, GameOptions, Lobby, Now, Person, Place, PlayerAction, Table, TimerRange, UserId,
};
use sqlx::PgConnection;
use time::OffsetDateTime;

use crate::support::best_play;

/// A two-player game: the seed for its tiles, and the highest-scoring play of each turn until there is no legal play.
pub struct Script {
    seed: u64,
    pub plays: Vec<Play>,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        let mut script = Script { seed, plays: Vec::new() };
        while let Some(play) = best_play(script.table([UserId(1), UserId(2)], script.plays.len()).classic().unwrap()) {
            script.plays.push(play);
        }
        script
    }

    /// Replays the first `turns` plays and returns the resulting table.
    pub fn table(&self, users: [UserId; 2], turns: usize) -> Table {
        let words = Lexicon::open();
        let mut context = Context::new(now(), &words, StdRng::seed_from_u64(self.seed));
        let [host, guest] = users.map(actor);
        let dictionary = || "OPEN".parse().unwrap();
        let choices = Choices {
            timers: TimerRange::default(),
            dictionaries: vec![dictionary()],
            default_dictionary: dictionary(),
        };
        let lobby = Lobby::new(choices);
        let mut table = Table::open(host.person.clone(), GameOptions::standard(dictionary()), lobby, &mut context);
        table.act(&guest, &PlayerAction::Join, None, &mut context).unwrap();
        table.act(&host, &PlayerAction::Start, None, &mut context).unwrap();
        for (turn, play) in self.plays[..turns].iter().enumerate() {
            table.act(&actor(mover(&table, turn)), &PlayerAction::play(play), None, &mut context).unwrap();
        }
        table
    }
}

/// Returns the user who plays the given turn, counting from 0.
pub fn mover(table: &Table, turn: usize) -> UserId {
    table.players()[turn % 2].user().unwrap()
}

pub fn actor(id: UserId) -> Actor {
    Actor { person: Person { id, name: "A player".to_owned() }, can_moderate: false }
}

pub async fn store(connection: &mut PgConnection, place: Place, table: Table) -> GameId {
    let words = Lexicon::open();
    servers::add(connection, place.server).await.unwrap();
    if !word_lists::hold(connection, words.id()).await.unwrap() {
        word_lists::add(connection, words.id(), &words.to_bytes()).await.unwrap();
    }
    let game = games::insert(connection, FrontEnd::Discord, place, table, words.id(), now()).await.unwrap().unwrap();
    games::index_users(connection, &game).await.unwrap();
    game.id
}

fn now() -> Now {
    let time = OffsetDateTime::now_utc();
    Now { time, epoch: time }
}
