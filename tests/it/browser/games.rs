//! The control server's requests that read or change a stored game, whichever front end runs it.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use sevenrack::engine::{self, Level};
use sevenrack::lexicon::Lexicon;
use sevenrack::rules::{Play, Seat, pass};
use sevenrack::store::revisions::{self, Revision};
use sevenrack::store::work;
use sevenrack::table::{Countdown, GameId, Now, Table};
use sqlx::PgPool;
use time::OffsetDateTime;

use crate::support::{GameRow, engine_for, laid_tiles, typed};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum StoredRequest {
    Truth,
    BestPlay { seat: Seat },
    PassWord { seat: Seat },
    Rig { fields: Value },
    RunOutClock,
    Wait { seconds: u64 },
    SkipWait,
}

pub async fn carry_out(pool: &PgPool, row: &GameRow, request: StoredRequest) -> Value {
    match request {
        StoredRequest::Truth => return truth(row).await,
        StoredRequest::BestPlay { seat } => return best_play(&row.table().await, seat),
        StoredRequest::PassWord { seat } => return pass_word(&row.pass().await, seat),
        StoredRequest::Rig { fields } => row.rig(fields).await,
        StoredRequest::RunOutClock => run_out_clock(pool, row).await,
        StoredRequest::Wait { seconds } => row.wait(Duration::from_secs(seconds)).await,
        StoredRequest::SkipWait => {
            // A person's turn may have begun since the test last looked, and their timers are further off than this.
            let update = "UPDATE games SET epoch = epoch - (due_at - now()), due_at = now()
                WHERE id = $1 AND due_at BETWEEN now() AND now() + interval '10 seconds'";
            sqlx::query(update).bind(row.id().await).execute(pool).await.unwrap();
        }
    }
    // Without these the processes would find the change at their next poll.
    let change = (GameId(row.id().await.cast_unsigned()), Revision(i64::MAX));
    let mut connection = pool.acquire().await.unwrap();
    revisions::notify(&mut connection, &[change]).await.unwrap();
    work::notify_workers(&mut connection).await.unwrap();
    Value::Null
}

async fn truth(row: &GameRow) -> Value {
    let (id, state) = (row.id().await, row.state().await);
    let table: Table = serde_json::from_value(state.clone()).unwrap();
    let game = &state["stage"].as_object().unwrap().values().next().unwrap()["game"];
    let time = OffsetDateTime::now_utc();
    let view = table.view(Now { time, epoch: time });
    json!({
        "id": id.to_string(),
        "players": view.players.iter().map(|player| player.person().map(|person| &person.name)).collect::<Vec<_>>(),
        "racks": game["racks"].as_array().into_iter().flatten().map(|rack| rack.as_str()?.rsplit(':').next()).collect::<Vec<_>>(),
        "bag": game["bag"].as_str().unwrap_or_default(),
        "scores": view.standings().iter().map(|standing| standing.score).collect::<Vec<_>>(),
        "turn": view.turn_token.0,
        "toMove": table.classic().ok().and_then(|game| game.to_move()),
        "moves": game["history"].as_array().or(game["words"].as_array()).map_or(0, Vec::len),
        "round": table.pass().map_or(0, pass::Game::round),
        "isRoundOpen": view.is_in_open_round(),
        "isOver": !view.status.is_live(),
    })
}

fn best_play(table: &Table, seat: Seat) -> Value {
    let plays =
        engine_for(table.options().tile_set).plays(table.classic().unwrap().board(), &table.rack(seat)).unwrap();
    json!(plays.first().map(play_json))
}

pub fn play_json(play: &Play) -> Value {
    let ((typed, at), word) = (typed(play), play.main().spelling.word());
    json!({ "tiles": laid_tiles(play), "word": word, "at": at, "score": play.score(), "typed": typed })
}

fn pass_word(game: &pass::Game, seat: Seat) -> Value {
    let view = game.view_for(seat);
    let chosen = engine::pass::choose(&view, &Lexicon::open(), Level::Smartest, &mut rand::rng());
    let pass::Action::Lock { word, row } = chosen else { return Value::Null };
    let placed = view.resolve(&word, row).unwrap();
    let tiles = placed.spelling.iter().map(|tile| json!({ "letter": tile.letter.text(), "blank": tile.is_blank }));
    json!({ "tiles": tiles.collect::<Value>(), "word": placed.spelling.word(), "row": placed.row.0 })
}

async fn run_out_clock(pool: &PgPool, row: &GameRow) {
    let epoch = sqlx::query_scalar("SELECT epoch FROM games WHERE id = $1").bind(row.id().await).fetch_one(pool).await;
    let now = Now { time: OffsetDateTime::now_utc(), epoch: epoch.unwrap() };
    let Countdown::Until(deadline) = row.table().await.view(now).countdown else { panic!("no clock is running") };
    // The countdown is rounded down to a second.
    let left = OffsetDateTime::from_unix_timestamp(deadline.0 + 1).unwrap() - now.time;
    row.wait(left.try_into().unwrap_or_default()).await;
}
