//! Reading and changing a game in the database, behind the back of the program that runs it.

use std::time::Duration;

use serde_json::Value;
use sevenrack::rules::{classic, pass};
use sevenrack::table::Table;
use sqlx::PgPool;

use super::discord::ChannelId;

/// The row of the newest game in a channel.
#[derive(Clone)]
pub struct GameRow {
    pub(super) pool: PgPool,
    channel: i64,
}

impl GameRow {
    pub fn in_channel(pool: &PgPool, channel: ChannelId) -> GameRow {
        GameRow { pool: pool.clone(), channel: channel.get() as i64 }
    }

    /// The newest game of `sevenrack local`.
    pub fn local(pool: &PgPool) -> GameRow {
        GameRow { pool: pool.clone(), channel: 0 }
    }

    pub async fn id(&self) -> i64 {
        sqlx::query_scalar("SELECT max(id) FROM games WHERE channel_id = $1")
            .bind(self.channel)
            .fetch_one(&self.pool)
            .await
            .unwrap()
    }

    pub async fn state(&self) -> Value {
        sqlx::query_scalar("SELECT state FROM games WHERE id = $1")
            .bind(self.id().await)
            .fetch_one(&self.pool)
            .await
            .unwrap()
    }

    pub async fn table(&self) -> Table {
        serde_json::from_value(self.state().await).unwrap()
    }

    pub async fn classic(&self) -> classic::Game {
        self.table().await.classic().unwrap().clone()
    }

    pub async fn pass(&self) -> pass::Game {
        self.table().await.pass().unwrap().clone()
    }

    /// Overwrites fields of the stored game, such as `racks`, `bag` or `board`.
    pub async fn rig(&self, fields: Value) {
        let (id, mut transaction) = (self.id().await, self.pool.begin().await.unwrap());
        let lock = sqlx::query_scalar("SELECT state FROM games WHERE id = $1 FOR NO KEY UPDATE").bind(id);
        let mut state: Value = lock.fetch_one(&mut *transaction).await.unwrap();
        let stage = state["stage"].as_object_mut().unwrap().values_mut().next().unwrap();
        stage["game"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let update =
            sqlx::query("UPDATE games SET state = $2::text::json WHERE id = $1").bind(id).bind(state.to_string());
        update.execute(&mut *transaction).await.unwrap();
        transaction.commit().await.unwrap();
    }

    /// Simulates `time` passing for this game, by moving its stored epoch and deadline back. It does not sleep.
    pub async fn wait(&self, time: Duration) {
        let update = "UPDATE games SET epoch = epoch - make_interval(secs => $2), due_at = due_at - make_interval(secs => $2) WHERE id = $1";
        sqlx::query(update).bind(self.id().await).bind(time.as_secs_f64()).execute(&self.pool).await.unwrap();
    }
}
