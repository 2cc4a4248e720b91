//! Fixtures for playing games: [`Club`] is a running bot with some users, and [`Game`] plays one game through Discord
//! and reads or changes its state in the database.

use std::ops::Deref;
use std::time::Duration;

use sevenrack::rules::{Play, TypedWord, classic};
use sqlx::PgPool;

use super::discord::ChannelId;
use super::{Bot, Discord, GameRow, Message, Pending, Person, Reply, TestDatabase, engine_for, eventually};

/// A running bot, four players, a spectator and an admin. Dropping it asserts that the bot broke none of Discord's
/// rules.
pub struct Club {
    pub discord: Discord,
    pub bot: Bot,
    pub pool: PgPool,
    pub players: [Person; 4],
    pub spectator: Person,
    pub admin: Person,
}

impl Club {
    pub async fn open() -> Club {
        let database = TestDatabase::new().await;
        Club::open_with(|bot| bot.database(&database)).await
    }

    /// Starts a bot that `set_up` has configured. Unless `set_up` gives it a database, it runs its own private
    /// Postgres.
    pub async fn open_with(set_up: impl FnOnce(Bot) -> Bot) -> Club {
        let discord = Discord::start_patient().await;
        let bot = set_up(Bot::with(&discord)).started().await;
        let players = ["Alice", "Bob", "Carol", "Dave"].map(|name| discord.person(name));
        Club {
            pool: bot.pool().await,
            spectator: discord.person("Eve"),
            admin: discord.admin("Ada"),
            players,
            discord,
            bot,
        }
    }

    /// Opens a lobby in a new channel, with the first player as host.
    pub async fn lobby(&self, options: &[(&str, &str)]) -> Game {
        Game::open(&self.discord, &self.pool, self.discord.channel(), &self.players, options).await
    }

    /// Starts a game in a new channel, among the first `people` players.
    pub async fn game(&self, people: usize, options: &[(&str, &str)]) -> Game {
        Game::start(&self.discord, &self.pool, self.discord.channel(), &self.players[..people], options).await
    }

    /// Starts a game between the first player and Easy in a new channel, and waits for her turn.
    pub async fn game_against_easy(&self, options: &[(&str, &str)]) -> Game {
        let game = self.lobby(&[&[("bots", "1"), ("level", "easy")], options].concat()).await;
        game.let_computers_move().await;
        game.latest().await;
        game
    }
}

impl Drop for Club {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.discord.assert_no_violations();
        }
    }
}

/// A handle to the newest game in a channel.
#[derive(Clone)]
pub struct Game {
    pub channel: ChannelId,
    discord: Discord,
    row: GameRow,
    people: Vec<Person>,
}

impl Game {
    /// Returns a handle without opening a game, so the channel's game need not exist yet. `people` must include
    /// everyone who plays in it.
    pub fn in_channel(discord: &Discord, pool: &PgPool, channel: ChannelId, people: &[Person]) -> Game {
        Game { channel, discord: discord.clone(), row: GameRow::in_channel(pool, channel), people: people.to_vec() }
    }

    /// Opens a lobby by having the first of `people` send `/game new`.
    pub async fn open(
        discord: &Discord,
        pool: &PgPool,
        channel: ChannelId,
        people: &[Person],
        options: &[(&str, &str)],
    ) -> Game {
        let game = Game::in_channel(discord, pool, channel, people);
        game.say(&people[0], "game new", options).await;
        game.latest().await;
        game
    }

    /// Opens a lobby, has the rest of `people` join it, and starts the game.
    pub async fn start(
        discord: &Discord,
        pool: &PgPool,
        channel: ChannelId,
        people: &[Person],
        options: &[(&str, &str)],
    ) -> Game {
        let game = Game::open(discord, pool, channel, people, options).await;
        let lobby = game.latest().await;
        for person in &people[1..] {
            person.press(&lobby, "Join").await;
        }
        if game.table().await.lobby().is_some() {
            people[0].press(&lobby, "Start").await;
        }
        game.latest().await;
        game
    }

    pub fn say(&self, person: &Person, command: &str, options: &[(&str, &str)]) -> Pending {
        person.in_channel(self.channel).command(command, options)
    }

    /// Returns the human players in seat order.
    pub async fn seated(&self) -> Vec<Person> {
        let users: Vec<u64> = self.table().await.players().iter().filter_map(|player| Some(player.user()?.0)).collect();
        users.into_iter().map(|user| self.person(user)).collect()
    }

    /// Returns the person whose turn it is in a classic game, or `None` if it is a computer's turn or the game is over.
    pub async fn mover(&self) -> Option<Person> {
        let table = self.table().await;
        let seat = table.classic().ok()?.to_move()?;
        Some(self.person(table.players()[seat.index()].user()?.0))
    }

    fn person(&self, user: u64) -> Person {
        self.people.iter().find(|person| person.id.get() == user).unwrap().clone()
    }

    /// Waits until the outbox holds no message for the channel's games, then returns the channel's last message.
    pub async fn latest(&self) -> Message {
        let queued = "SELECT count(*) FROM outbox WHERE game_id IN (SELECT id FROM games WHERE channel_id = $1)";
        eventually("the outbox to empty", async || {
            let count: i64 =
                sqlx::query_scalar(queued).bind(self.channel.get() as i64).fetch_one(&self.pool).await.ok()?;
            self.discord.messages(self.channel).pop().filter(|_| count == 0)
        })
        .await
    }

    /// Waits for a message that contains `words`, then returns [`Game::latest`], which may be a later message.
    pub async fn told(&self, words: &str) -> Message {
        self.discord.wait_for_message(self.channel, |message| message.says(words)).await;
        self.latest().await
    }

    pub fn count_messages_with(&self, words: &str) -> usize {
        self.discord.messages(self.channel).iter().filter(|message| message.says(words)).count()
    }

    /// Returns the highest-scoring play for the seat whose turn it is.
    pub async fn best_play(&self) -> Option<Play> {
        best_play(&self.classic().await)
    }

    /// Has the person whose turn it is send their highest-scoring play, or pass if they have none.
    pub async fn take_turn(&self) -> Option<Play> {
        let (mover, play) = (self.mover().await.unwrap(), self.best_play().await);
        match play.as_ref().map(typed) {
            Some((word, at)) => self.say(&mover, "play", &[("word", &word), ("at", &at)]).await,
            None => self.say(&mover, "pass", &[]).await,
        };
        play
    }

    /// Plays `turns` turns. Every rack is set to AEINRST before each one, so that a word can be placed.
    pub async fn place_words(&self, turns: usize) {
        for _ in 0..turns {
            self.rig(serde_json::json!({ "racks": vec!["AEINRST"; self.table().await.players().len()] })).await;
            assert!(self.take_turn().await.is_some());
        }
    }

    /// Skips the computer players' delays before moving, until it is a person's turn or the game is over.
    pub async fn let_computers_move(&self) {
        eventually("the computer", async || {
            if !self.state().await["stage"]["classic"]["plan"].is_null() {
                self.wait(Duration::from_secs(10)).await;
            }
            (self.mover().await.is_some() || self.classic().await.outcome().is_some()).then_some(())
        })
        .await;
    }

    /// Plays until the game is over, and returns the channel's last message.
    pub async fn play_out(&self) -> Message {
        self.let_computers_move().await;
        while self.mover().await.is_some() {
            let before = self.classic().await.history().len();
            self.take_turn().await;
            assert!(self.classic().await.history().len() > before, "a legal move was refused");
            self.let_computers_move().await;
        }
        self.told("Game over").await
    }

    /// Presses a button on the newest of the channel's messages that has it.
    pub async fn press(&self, person: &Person, label: &str) -> Reply {
        self.latest().await;
        let message = self.discord.wait_for_message(self.channel, |message| message.buttons().contains(&label)).await;
        person.press(&message, label).await
    }

    /// Returns the person's link to the web board, which they get by pressing Open board. A lobby has no such button,
    /// so there they get it from `/board`.
    pub async fn link(&self, person: &Person) -> String {
        let reply = match self.table().await.lobby() {
            Some(_) => self.say(person, "board", &[]).await,
            None => self.press(person, "Open board").await,
        };
        reply.settled().await.link("Open board").unwrap().to_owned()
    }

    pub async fn resign(&self, person: &Person) {
        let question = self.say(person, "resign", &[]).await;
        person.press(&question, "Resign").await;
    }
}

impl Deref for Game {
    type Target = GameRow;

    fn deref(&self) -> &GameRow {
        &self.row
    }
}

pub fn best_play(game: &classic::Game) -> Option<Play> {
    engine_for(game.tile_set()).plays(game.board(), &game.rack(game.to_move()?)).unwrap().into_iter().next()
}

/// Returns the `word` and `at` options of the `/play` command that makes this play.
pub fn typed(play: &Play) -> (String, String) {
    (TypedWord::exact(&play.main().spelling).to_string(), play.main().at.to_string())
}

impl Message {
    /// Returns the person's score, which is the number that follows their mention in the message.
    #[track_caller]
    pub fn score_of(&self, person: &Person) -> i32 {
        let mention = person.mention();
        let after = self.content.split(&mention).skip(1).map(|rest| rest.trim_start_matches([' ', '*']));
        let scores: Vec<i32> = after.filter_map(|rest| rest.split(['*', ' ', '\n']).next()?.parse().ok()).collect();
        assert_eq!(scores.len(), 1, "{} has not exactly one score in {self:#?}", person.name);
        scores[0]
    }

    /// Returns the tiles in the message's `Rack:` line, without spaces.
    pub fn rack(&self) -> Option<String> {
        Some(self.content.split_once("Rack: `")?.1.split_once('`')?.0.replace(' ', ""))
    }

    /// Returns the Unix time in the message's countdown, which Discord writes as `<t:SECONDS:R>`.
    pub fn deadline(&self) -> Option<i64> {
        self.content.split_once("<t:")?.1.split_once(":R>")?.0.parse().ok()
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Message {
        assert!(self.says(words), "{words:?} is not in {self:#?}");
        self
    }

    #[track_caller]
    pub fn assert_privately_says(&self, words: &str) -> &Message {
        assert!(self.is_private(), "everyone sees {self:#?}");
        self.assert_says(words)
    }
}
