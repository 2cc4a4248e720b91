//! What is kept about a person apart from their games.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Result, Unreadable, Versioned, decode, encode};
use crate::render::Theme;
use crate::table::{ChannelId, GameId, UserId};
use crate::tiles::Tile;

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

impl Preferences {
    /// The preferences that this release understands, with defaults for the rest. They are for showing a rack or a
    /// board, which should not fail over a theme, and must never be stored.
    pub(super) fn known_part(json: &str) -> Self {
        let (stored, default) = (serde_json::from_str::<Value>(json).unwrap_or_default(), Self::default());
        Self {
            racks_by_dm: stored["racks_by_dm"].as_bool().unwrap_or(default.racks_by_dm),
            theme: Theme::deserialize(&stored["theme"]).unwrap_or(default.theme),
        }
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
    let stored =
        sqlx::query_scalar!(r#"SELECT preferences::text AS "json!" FROM people WHERE id = $1"#, user.0.cast_signed());
    Ok(stored.fetch_optional(connection).await?.as_deref().map(Preferences::known_part).unwrap_or_default())
}

/// Makes the person's row if need be and locks it, for a change. Gives nothing if a newer release stored their
/// preferences. Damaged ones are replaced by the part that can be read.
pub async fn lock_preferences(connection: &mut PgConnection, user: UserId) -> Result<Option<Preferences>> {
    let stored = sqlx::query!(
        r#"INSERT INTO people (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET dms_closed = people.dms_closed
        RETURNING preferences_format AS format, preferences::text AS "json!""#,
        user.0.cast_signed()
    )
    .fetch_one(connection)
    .await?;
    let is_newer = decode::<Preferences>(stored.format, &stored.json) == Err(Unreadable::Newer);
    Ok((!is_newer).then(|| Preferences::known_part(&stored.json)))
}

/// Also gives closed DMs another chance, since the person may just have opened them.
pub async fn set_preferences(connection: &mut PgConnection, user: UserId, preferences: Preferences) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, preferences, preferences_format) VALUES ($1, $2::text::jsonb, $3)
        ON CONFLICT (id) DO UPDATE SET preferences = excluded.preferences, preferences_format = $3, dms_closed = false",
        user.0.cast_signed(),
        encode(&preferences)?,
        preferences.format()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// The order into which the person last shuffled their rack in a game. Empty if they never did.
pub async fn rack_order(connection: &mut PgConnection, user: UserId, game: GameId) -> Result<Vec<Tile>> {
    let stored = sqlx::query_scalar!(
        "SELECT rack_order FROM game_users WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed()
    );
    let stored = stored.fetch_optional(connection).await?.flatten().unwrap_or_default();
    Ok(stored.chars().filter_map(|character| Tile::try_from(character).ok()).collect())
}

pub async fn set_rack_order(connection: &mut PgConnection, user: UserId, game: GameId, order: &[Tile]) -> Result<()> {
    sqlx::query!(
        "UPDATE game_users SET rack_order = $3 WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed(),
        order.iter().map(|tile| tile.to_char()).collect::<String>()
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

/// A kind of warning that this release does not know is left for one that does.
pub async fn take_warning(connection: &mut PgConnection, user: UserId) -> Result<Option<Warning>> {
    let id = user.0.cast_signed();
    let stored = sqlx::query_scalar!("SELECT warning FROM people WHERE id = $1", id);
    let stored = stored.fetch_optional(&mut *connection).await?.flatten();
    let Some(warning) = stored.as_ref().and_then(|json| Warning::deserialize(json).ok()) else { return Ok(None) };
    let taken = sqlx::query!("UPDATE people SET warning = NULL WHERE id = $1 AND warning = $2", id, stored);
    Ok((taken.execute(connection).await?.rows_affected() == 1).then_some(warning))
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
