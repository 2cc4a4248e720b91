//! What is kept about a person apart from their games.

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::Result;
use crate::render::Theme;
use crate::table::{ChannelId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub racks_by_dm: bool,
    pub theme: Theme,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { racks_by_dm: true, theme: Theme::default() }
    }
}

/// How a person's DMs are reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mailbox {
    pub preferences: Preferences,
    pub channel: Option<ChannelId>,
    pub is_closed: bool,
}

/// Something to tell a person once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Warning {
    DmsClosed,
    CannotPost(ChannelId),
}

pub async fn preferences(connection: &mut PgConnection, user: UserId) -> Result<Preferences> {
    let stored = sqlx::query_scalar!(
        r#"SELECT preferences AS "preferences: Json<Preferences>" FROM people WHERE id = $1"#,
        user.0.cast_signed()
    );
    Ok(stored.fetch_optional(connection).await?.map(|json| json.0).unwrap_or_default())
}

/// Also gives closed DMs another chance, since the person may just have opened them.
pub async fn set_preferences(connection: &mut PgConnection, user: UserId, preferences: Preferences) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, preferences) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET preferences = $2, dms_closed = false",
        user.0.cast_signed(),
        Json(preferences) as _
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Records what an attempt at a DM has shown. DMs newly found closed earn a warning. Nothing is
/// recorded of someone who has been forgotten meanwhile.
pub async fn set_mailbox(
    connection: &mut PgConnection,
    user: UserId,
    channel: Option<ChannelId>,
    is_closed: bool,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, dm_channel_id, dms_closed, warning)
        SELECT $1, $2, $3, CASE WHEN $3 THEN $4::jsonb END WHERE EXISTS (SELECT FROM game_users WHERE user_id = $1)
        ON CONFLICT (id) DO UPDATE SET dm_channel_id = $2, dms_closed = $3,
            warning = CASE WHEN $3 AND NOT people.dms_closed THEN $4 ELSE people.warning END",
        user.0.cast_signed(),
        channel.map(|channel| channel.0.cast_signed()),
        is_closed,
        Json(Warning::DmsClosed) as _
    )
    .execute(connection)
    .await
    .map(drop)
}

pub async fn warn(connection: &mut PgConnection, user: UserId, warning: Warning) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, warning) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET warning = $2",
        user.0.cast_signed(),
        Json(warning) as _
    )
    .execute(connection)
    .await
    .map(drop)
}

pub async fn take_warning(connection: &mut PgConnection, user: UserId) -> Result<Option<Warning>> {
    let warning = sqlx::query_scalar!(
        r#"UPDATE people SET warning = NULL
        FROM (SELECT warning FROM people WHERE id = $1 AND warning IS NOT NULL FOR UPDATE) AS before
        WHERE id = $1 RETURNING before.warning AS "warning!: Json<Warning>""#,
        user.0.cast_signed()
    );
    Ok(warning.fetch_optional(connection).await?.map(|json| json.0))
}

/// Removes their preferences, results and ratings.
pub async fn forget(connection: &mut PgConnection, user: UserId) -> Result<()> {
    sqlx::query!(
        "WITH results AS (DELETE FROM results WHERE user_id = $1), ratings AS (DELETE FROM ratings WHERE user_id = $1)
        DELETE FROM people WHERE id = $1",
        user.0.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}
