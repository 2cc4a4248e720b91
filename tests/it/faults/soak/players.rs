//! The simulated players of one game. Like real players, they try again when they get no answer.

use std::pin::pin;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sevenrack::engine::{self, Level};
use sevenrack::lexicon::Lexicon;
use sevenrack::rules::classic::RecordedMove;
use sevenrack::rules::pass::{Action, Phase};
use sevenrack::rules::{Seat, classic, pass};
use sevenrack::table::{Player, Table};
use sevenrack::tiles::Tiles;
use tokio::time::{sleep, timeout};

use super::ledger::{Ledger, Move, check_shown};
use super::{SoakState, up_to};
use crate::support::{Game, Pending, Person, Reply, WAIT_LIMIT, best_play, eventually, typed};

/// The kinds of game to play: the number of people, the number of computer players, and the mode.
const KINDS: [(usize, &str, &str); 5] =
    [(2, "0", "classic"), (2, "0", "pass"), (1, "1", "classic"), (2, "1", "pass"), (3, "1", "classic")];
/// How long a player waits for a reply. It is longer than the bot spends on any request, so that a move cannot be
/// applied after the player has given up on it.
const LONGEST_ANSWER: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Default)]
pub struct Tally {
    pub acknowledged: usize,
    pub unanswered: usize,
    pub repeated: usize,
}

pub struct Players {
    soak: SoakState,
    game: Game,
    people: Vec<Person>,
    options: [(&'static str, &'static str); 5],
    random: Xoshiro256PlusPlus,
    ledger: Ledger,
    /// The replies to the moves that were acknowledged.
    replies: Vec<Reply>,
    tally: Tally,
}

impl Players {
    pub fn new(soak: SoakState, kind: usize, seed: u64) -> Players {
        let (people, bots, mode) = KINDS[kind % KINDS.len()];
        let seats = ["1", "2", "3", "4"][people + usize::from(bots == "1") - 1];
        let discord = &soak.discord;
        let people: Vec<Person> = (0..people).map(|_| discord.person("Player")).collect();
        Players {
            game: Game::in_channel(discord, &soak.pool, discord.channel(), &people),
            options: [("mode", mode), ("players", seats), ("bots", bots), ("speed", "fast"), ("level", "normal")],
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            ledger: Ledger::default(),
            replies: Vec::new(),
            tally: Tally::default(),
            soak,
            people,
        }
    }

    /// Plays the game to its end. The channel and the DMs are checked at the end, and also in mid-game when the kills
    /// stop.
    pub async fn play(mut self) -> Tally {
        let (mut kills_are_over, mut last_change) = (false, (Instant::now(), None));
        loop {
            if !kills_are_over {
                sleep(up_to(800, &mut self.random)).await;
                kills_are_over = *self.soak.kills_are_over.borrow();
                if kills_are_over {
                    self.until_shown().await;
                }
            }
            self.soak.is_up.wait_for(|&is_up| is_up).await.unwrap();
            let table = self.table().await;
            if table != last_change.1 {
                last_change = (Instant::now(), table.clone());
            }
            assert!(last_change.0.elapsed() < WAIT_LIMIT * 2, "the game is stuck: {table:?}");
            match &table {
                Some(table) if !table.status().is_live() => break,
                Some(table) => self.act(table).await,
                None => drop(self.answer(self.game.say(&self.people[0], "game new", &self.options)).await),
            }
        }
        self.until_shown().await;
        self.tally
    }

    /// Reads the stored game, and asserts that it agrees with the ledger.
    async fn table(&self) -> Option<Table> {
        let read = async || {
            let query = sqlx::query_scalar("SELECT state::text FROM games WHERE channel_id = $1");
            query.bind(self.game.channel.get() as i64).fetch_all(&self.soak.pool).await.ok()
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
            let Err(lack) = check_shown(&table, &self.soak.discord.messages(self.game.channel), &self.people) else {
                return;
            };
            assert!(began.elapsed() < WAIT_LIMIT * 2, "{lack}");
            sleep(POLL_INTERVAL).await;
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
            return sleep(POLL_INTERVAL).await;
        };
        let reply = self.answer(pending).await.filter(|reply| !reply.is_private() || reply.says(made.receipt()));
        self.tally.acknowledged += usize::from(reply.is_some());
        self.ledger.record(made, reply.is_some());
        self.replies.extend(reply);
    }

    /// Moves the game's clock on by half a second if it has a computer player. Clocks do not advance during a run of
    /// the bot that ends before its second heartbeat. Most runs here are that short, so a computer's delay before
    /// moving would otherwise seldom end.
    async fn hurry_computers(&self, table: &Table) {
        if table.players().iter().any(Player::is_computer) {
            let hurry = "UPDATE games SET epoch = epoch - interval '0.5 s', due_at = due_at - interval '0.5 s' WHERE channel_id = $1";
            // Ignore errors, because the database may be down.
            let _ = sqlx::query(hurry).bind(self.game.channel.get() as i64).execute(&self.soak.pool).await;
        }
    }

    fn person(&self, table: &Table, seat: Seat) -> Option<Person> {
        let user = table.players()[seat.index()].user()?;
        self.people.iter().find(|person| person.id.get() == user.0).cloned()
    }

    fn move_classic(&mut self, table: &Table, game: &classic::Game) -> Option<(Move, Pending)> {
        let seat = game.to_move()?;
        let person = self.person(table, seat)?;
        let (recorded_move, pending) = match best_play(game).filter(|_| self.random.random_bool(0.85)) {
            Some(play) => {
                let (word, at) = typed(&play);
                (RecordedMove::Played(play), self.game.say(&person, "play", &[("word", &word), ("at", &at)]))
            }
            None if !game.bag().is_empty() && self.random.random_bool(0.5) => {
                let tiles: Tiles = game.rack(seat).iter().take(1).collect();
                (RecordedMove::Swapped(tiles), self.game.say(&person, "swap", &[("tiles", &tiles.to_string())]))
            }
            None => (RecordedMove::Passed, self.game.say(&person, "pass", &[])),
        };
        Some((Move::Turn { number: game.history().len(), recorded_move }, pending))
    }

    fn move_pass(&mut self, table: &Table, game: &pass::Game) -> Option<(Move, Pending)> {
        let mut awaited = Seat::all(game.seats()).filter(|&seat| game.is_waiting_for(seat));
        let (seat, person) = awaited.find_map(|seat| Some((seat, self.person(table, seat)?)))?;
        let view = game.view_for(seat);
        let choice = (game.phase() == Phase::Placing)
            .then(|| engine::pass::choose(&view, &Lexicon::open(), Level::Normal, &mut self.random));
        if let Some(Action::Lock { word, .. }) = &choice {
            let made = Move::Word { seat, round: game.round(), word: word.spelled_out(Default::default()).ok()? };
            return Some((made, self.game.say(&person, "lock", &[("word", &word.to_string())])));
        }
        let label = if choice.is_some() { "Skip" } else { "Ready" };
        let mut messages = self.soak.discord.messages(self.game.channel).into_iter();
        let message = messages.rfind(|message| message.buttons().contains(&label))?;
        Some((Move::Button { seat, step: game.step() }, person.press(&message, label)))
    }

    /// Waits for the reply. Returns `None` if the bot dies first, or if its reply never arrives.
    async fn answer(&mut self, pending: Pending) -> Option<Reply> {
        self.soak.sent.notify_waiters();
        let mut outcome = pin!(timeout(LONGEST_ANSWER, pending.outcome(LONGEST_ANSWER)));
        let reply = tokio::select! {
            reply = &mut outcome => reply.ok().flatten(),
            _ = self.soak.is_up.changed() => timeout(POLL_INTERVAL, outcome).await.ok().and_then(Result::ok).flatten(),
        };
        self.tally.unanswered += usize::from(reply.is_none());
        reply
    }
}
