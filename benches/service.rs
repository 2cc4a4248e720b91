//! Times the requests that must stay fast however large the database is, including their queries to a real Postgres.
//!
//! The database holds 100,000 finished games in one channel of one server, among 20,000 rated players. The caller has
//! played 5,000 of them and has the lowest rating.

mod scripted;
#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::{Arc, LazyLock};

use divan::Bencher;
use sevenrack::lexicon::LexiconStore;
use sevenrack::rules::TypedWord;
use sevenrack::service::{Caller, FrontEnd, Service};
use sevenrack::table::{ChannelId, Mode, Place, ServerId, UserId};
use tokio::runtime::Runtime;

use self::scripted::Script;
use self::support::{Scratch, TestDatabase, best_play};

const PLACE: Place = Place { server: ServerId(1), channel: ChannelId(1) };
const USERS: [UserId; 2] = [UserId(1), UserId(2)];

/// Fills the database with copies of game 1, which is finished, and their results and ratings. User 1 plays in every
/// twentieth game.
const HISTORY: &str = "
    INSERT INTO games (front, server_id, channel_id, status, mode, word_list, format, state, epoch, thinking, created_at, updated_at)
    SELECT front, server_id, channel_id, status, mode, word_list, format, state, epoch, thinking, created_at, updated_at
    FROM games, generate_series(2, 100000) WHERE id = 1;
    INSERT INTO game_users (user_id, game_id, is_live)
    SELECT unnest(ARRAY[CASE WHEN id % 20 = 0 THEN 1 ELSE 2 + id % 9999 END, 10001 + id % 10000]), id, false FROM games WHERE id > 1;
    INSERT INTO results (game_id, user_id, server_id, mode, won, score, bingos, best_word, best_word_score)
    SELECT game_id, user_id, 1, 'classic', user_id > 10000, 300 + game_id % 200, 1, 'QUIZ', game_id % 100 FROM game_users;
    INSERT INTO ratings (server_id, mode, user_id, skill, uncertainty, games, wins)
    SELECT 1, 'classic', user_id, 15 + user_id / 1000.0, 3, count(*), count(*) FILTER (WHERE won) FROM results GROUP BY user_id";

struct Fixture {
    runtime: Runtime,
    service: Arc<Service>,
    caller: Caller,
    /// The slowest word to autocomplete: of all letter pairs and the best play's word, the one that fits in the most
    /// places on the live game's board.
    word: TypedWord,
}

static FIXTURE: LazyLock<Fixture> = LazyLock::new(|| {
    let runtime = Runtime::new().unwrap();
    let (service, caller, word) = runtime.block_on(prepare());
    Fixture { runtime, service, caller, word }
});

async fn prepare() -> (Arc<Service>, Caller, TypedWord) {
    let (test_database, folder) = (TestDatabase::new().await, Scratch::new());
    let (database, mut connection) = (test_database.open().await, test_database.connect().await);
    let is_played_out = |script: &Script| !script.table(USERS, script.plays.len()).status().is_live();
    let script = (0..).map(Script::new).find(is_played_out).unwrap();
    scripted::store(&mut connection, PLACE, script.table(USERS, script.plays.len())).await;
    sqlx::raw_sql(HISTORY).execute(&mut connection).await.unwrap();

    // The live game is at user 1's last turn with a full rack, so that the board is crowded.
    let tables = (0..script.plays.len()).rev().map(|turn| (turn, script.table(USERS, turn)));
    let mut own = tables.filter(|(turn, table)| scripted::mover(table, *turn) == USERS[0]).map(|(_, table)| table);
    let table = own.find(|table| table.rack(table.seat_of(USERS[0]).unwrap()).len() == 7).unwrap();
    let best = TypedWord::exact(&best_play(table.classic().unwrap()).unwrap().main().spelling);
    let tiles = table.classic().unwrap().board().tiles().count();
    scripted::store(&mut connection, PLACE, table).await;
    for statement in ["VACUUM ANALYZE", "CHECKPOINT"] {
        sqlx::raw_sql(statement).execute(&mut connection).await.unwrap();
    }

    let service =
        Service::new(Arc::new(database), FrontEnd::Discord, LexiconStore::new(folder.path()), folder.join("cache"));
    let caller = Caller { place: Some(PLACE), ..Caller::new(scripted::actor(USERS[0]).person) };
    let player_view = service.view_game(&caller, None).await.unwrap();
    let pairs =
        ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}").parse().unwrap()));
    let word = pairs.chain([best]).max_by_key(|word| player_view.placements(word).unwrap().len()).unwrap();
    println!("{word} fits in {} places on a board of {tiles} tiles", player_view.placements(&word).unwrap().len());
    (service, caller, word)
}

fn main() {
    LazyLock::force(&FIXTURE);
    divan::main();
}

/// Times one request. `count` makes the request and returns the number of results, which must not be zero.
fn measure(bencher: Bencher, count: impl AsyncFn(&Service, &Caller) -> usize) {
    let Fixture { runtime, service, caller, .. } = &*FIXTURE;
    bencher.bench_local(|| assert!(runtime.block_on(count(service, caller)) > 0));
}

#[divan::bench(sample_count = 1000, max_time = 3)]
fn autocomplete_of_a_place(bencher: Bencher) {
    measure(bencher, async |service, caller| {
        service.view_game(caller, None).await.unwrap().placements(&FIXTURE.word).unwrap().len()
    });
}

#[divan::bench(sample_count = 1000, max_time = 3)]
fn autocomplete_of_a_finished_game(bencher: Bencher) {
    measure(bencher, async |service, caller| service.finished_games(caller).await.unwrap().len());
}

#[divan::bench(sample_count = 1000, max_time = 3)]
fn game_list(bencher: Bencher) {
    measure(bencher, async |service, caller| service.list(caller).await.unwrap().len());
}

#[divan::bench(sample_count = 1000, max_time = 3)]
fn leaderboard(bencher: Bencher) {
    measure(bencher, async |service, caller| service.leaderboard(caller, Mode::Classic).await.unwrap().len());
}

#[divan::bench(sample_count = 1000, max_time = 3)]
fn stats(bencher: Bencher) {
    measure(bencher, async |service, caller| {
        service.stats(caller, Mode::Classic, caller.user()).await.unwrap().against_people.iter().count()
    });
}
