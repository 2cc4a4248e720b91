//! End-to-end tests of club rules, puzzles, tournaments and standing, with the real binary.

mod daily_post;
mod puzzles;
mod rules;
mod standing;
mod tournaments;

use std::time::Duration;

use serde_json::Value;
use sqlx::{AssertSqlSafe, PgPool};

use crate::support::{Club, Person};

const MINUTE: Duration = Duration::from_secs(60);

async fn execute(pool: &PgPool, statements: &str) {
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(pool).await.unwrap();
}

async fn count(pool: &PgPool, rows: &str) -> i64 {
    sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}"))).fetch_one(pool).await.unwrap()
}

/// Has the person use `/forget-me`, and checks that no row of any table names them afterwards.
async fn forget(club: &Club, person: &Person) {
    let question = person.in_dm().command("forget-me", &[]).await;
    person.press(&question, "Forget me").await.settled().await.assert_says("You are forgotten");
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'word_lists'";
    for table in sqlx::query_scalar::<_, String>(tables).fetch_all(&club.pool).await.unwrap() {
        let rows = sqlx::query_scalar(AssertSqlSafe(format!("SELECT coalesce(json_agg(t), '[]') FROM {table} t")));
        let rows = rows.fetch_one(&club.pool).await.map(|rows: Value| rows.to_string()).unwrap();
        assert!(!rows.contains(&person.id.to_string()) && !rows.contains(&person.name), "{table} has {rows}");
    }
}
