//! The people of one game. Like real ones, they try again when they get no answer.

use std::pin::pin;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sevenrack::engine::{self, Level};
use sevenrack::lexicon::Lexicon;
use sevenrack::rules::classic::Deed;
use sevenrack::rules::pass::{Action, Phase};
use sevenrack::rules::{Seat, classic, pass};
use sevenrack::table::{Player, Table};
use sevenrack::tiles::Tiles;
use tokio::time::{sleep, timeout};

use super::ledger::{Ledger, Move, check_shown};
use super::{Weather, up_to};
use crate::support::{Game, PATIENCE, Pending, Person, Reply, best_play, eventually, typed};

/// How many people, how many computers, and which game.
const KINDS: [(usize, &str, &str); 5] =
    [(2, "0", "classic"), (2, "0", "pass"), (1, "1", "classic"), (2, "1", "pass"), (3, "1", "classic")];
/// Longer than the bot works on anything, so that a move that is given up here cannot land later.
const LONGEST_ANSWER: Duration = Duration::from_secs(20);
const GLANCE: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct Tally {
    pub acknowledged: usize,
    pub unanswered: usize,
    pub repeated: usize,
}

pub struct Party {
    weather: Weather,
    game: Game,
    people: Vec<Person>,
    options: [(&'static str, &'static str); 5],
    random: Xoshiro256PlusPlus,
    ledger: Ledger,
    /// The replies to the moves that were acknowledged.
    replies: Vec<Reply>,
    tally: Tally,
}

impl Party {
    pub fn new(weather: Weather, kind: usize, seed: u64) -> Party {
        let (people, bots, mode) = KINDS[kind % KINDS.len()];
        let seats = ["1", "2", "3", "4"][people + usize::from(bots == "1") - 1];
        let discord = &weather.discord;
        let people: Vec<Person> = (0..people).map(|_| discord.person("Player")).collect();
        Party {
            game: Game::in_channel(discord, &weather.pool, discord.channel(), &people),
            options: [("mode", mode), ("players", seats), ("bots", bots), ("speed", "fast"), ("level", "normal")],
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            ledger: Ledger::default(),
            replies: Vec::new(),
            tally: Tally::default(),
            weather,
            people,
        }
    }

    /// Plays to the end. What is shown is checked then, and also in mid-game when the calm comes.
    pub async fn play(mut self) -> Tally {
        let (mut is_calm, mut last_change) = (false, (Instant::now(), None));
        loop {
            if !is_calm {
                sleep(up_to(800, &mut self.random)).await;
                is_calm = *self.weather.is_calm.borrow();
                if is_calm {
                    self.until_shown().await;
                }
            }
            self.weather.is_up.wait_for(|&is_up| is_up).await.unwrap();
            let table = self.table().await;
            if table != last_change.1 {
                last_change = (Instant::now(), table.clone());
            }
            assert!(last_change.0.elapsed() < PATIENCE * 2, "the game is stuck: {table:?}");
            match &table {
                Some(table) if !table.status().is_live() => break,
                Some(table) => self.act(table).await,
                None => drop(self.answer(self.game.say(&self.people[0], "game new", &self.options)).await),
            }
        }
        self.until_shown().await;
        self.tally
    }

    /// The stored game, which must agree with the ledger whenever it is read.
    async fn table(&self) -> Option<Table> {
        let read = async || {
            let query = sqlx::query_scalar("SELECT state::text FROM games WHERE channel_id = $1");
            query.bind(self.game.channel.get() as i64).fetch_all(&self.weather.pool).await.ok()
        };
        let states: Vec<String> = eventually("the database", read).await;
        assert!(states.len() <= 1, "one channel has had two games");
        let table = states.first().map(|state| serde_json::from_str(state).unwrap());
        self.ledger.check(table.as_ref());
        table
    }

    async fn until_shown(&self) {
        let began = Instant::now();
        while let Some(table) = self.table().await {
            let Err(lack) = check_shown(&table, &self.weather.discord.messages(self.game.channel), &self.people) else {
                return;
            };
            assert!(began.elapsed() < PATIENCE * 2, "{lack}");
            sleep(GLANCE).await;
        }
    }

    async fn act(&mut self, table: &Table) {
        if table.lobby().is_some() {
            let pending = match self.people.get(table.players().len()) {
                Some(guest) => self.game.say(guest, "game join", &[]),
                None => self.game.say(&self.people[0], "game start", &[]),
            };
            self.answer(pending).await;
            return;
        }
        if let Some(earlier) = self.replies.choose(&mut self.random).filter(|_| self.random.random_bool(0.1)) {
            earlier.repeat();
            self.tally.repeated += 1;
        }
        let sent = match (table.classic(), table.pass()) {
            (Ok(game), _) => self.move_classic(table, game),
            (_, game) => self.move_pass(table, game.unwrap()),
        };
        let Some((made, pending)) = sent else {
            self.hurry_computers(table).await;
            return sleep(GLANCE).await;
        };
        let reply = self.answer(pending).await.filter(|reply| !reply.is_private() || reply.says(made.receipt()));
        self.tally.acknowledged += usize::from(reply.is_some());
        self.ledger.record(made, reply.is_some());
        self.replies.extend(reply);
    }

    /// A bot that dies before its second heartbeat gives the clocks all their time back, so most lives here would
    /// end with a computer still waiting to move.
    async fn hurry_computers(&self, table: &Table) {
        if table.players().iter().any(Player::is_computer) {
            let hurry = "UPDATE games SET epoch = epoch - interval '0.5 s', due_at = due_at - interval '0.5 s' WHERE channel_id = $1";
            // The database may be down.
            let _ = sqlx::query(hurry).bind(self.game.channel.get() as i64).execute(&self.weather.pool).await;
        }
    }

    fn person(&self, table: &Table, seat: Seat) -> Option<Person> {
        let user = table.players()[seat.index()].user()?;
        self.people.iter().find(|person| person.id.get() == user.0).cloned()
    }

    fn move_classic(&mut self, table: &Table, game: &classic::Game) -> Option<(Move, Pending)> {
        let seat = game.to_move()?;
        let person = self.person(table, seat)?;
        let (deed, pending) = match best_play(game).filter(|_| self.random.random_bool(0.85)) {
            Some(play) => {
                let (word, at) = typed(&play);
                (Deed::Played(play), self.game.say(&person, "play", &[("word", &word), ("at", &at)]))
            }
            None if !game.bag().is_empty() && self.random.random_bool(0.5) => {
                let tiles: Tiles = game.rack(seat).iter().take(1).collect();
                (Deed::Swapped(tiles), self.game.say(&person, "swap", &[("tiles", &tiles.to_string())]))
            }
            None => (Deed::Passed, self.game.say(&person, "pass", &[])),
        };
        Some((Move::Turn { number: game.history().len(), deed }, pending))
    }

    fn move_pass(&mut self, table: &Table, game: &pass::Game) -> Option<(Move, Pending)> {
        let mut awaited = Seat::all(game.seats()).filter(|&seat| game.is_waiting_for(seat));
        let (seat, person) = awaited.find_map(|seat| Some((seat, self.person(table, seat)?)))?;
        let view = game.view_for(seat);
        let choice = (game.phase() == Phase::Placing)
            .then(|| engine::pass::choose(&view, &Lexicon::open(), Level::Normal, &mut self.random));
        if let Some(Action::Lock { word, .. }) = &choice {
            let made = Move::Word { seat, round: game.round(), word: word.spelled_out()? };
            return Some((made, self.game.say(&person, "lock", &[("word", &word.to_string())])));
        }
        let label = if choice.is_some() { "Skip" } else { "Ready" };
        let mut messages = self.weather.discord.messages(self.game.channel).into_iter();
        let message = messages.rfind(|message| message.buttons().contains(&label))?;
        Some((Move::Button { seat, step: game.step() }, person.press(&message, label)))
    }

    /// None if the bot dies first, or its answer never gets through.
    async fn answer(&mut self, pending: Pending) -> Option<Reply> {
        self.weather.sent.notify_waiters();
        let mut outcome = pin!(timeout(LONGEST_ANSWER, pending.outcome(LONGEST_ANSWER)));
        let reply = tokio::select! {
            reply = &mut outcome => reply.ok().flatten(),
            _ = self.weather.is_up.changed() => timeout(GLANCE, outcome).await.ok().and_then(Result::ok).flatten(),
        };
        self.tally.unanswered += usize::from(reply.is_none());
        reply
    }
}
