//! The `people` table: a person's preferences, locale, DM channel and pending warning.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Result, Unreadable, Versioned, decode, encode};
use crate::render::Theme;
use crate::table::{ChannelId, GameId, ServerId, UserId};
use crate::tiles::{Tile, TileSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(rename = "racks_by_dm")]
    pub racks_by_dm: bool,
    #[serde(rename = "theme")]
    pub theme: Theme,
    /// The code of the language that they chose. With none, they read that of their Discord.
    #[serde(rename = "language", skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { racks_by_dm: true, theme: Theme::default(), language: None }
    }
}

impl Preferences {
    /// Reads the preferences that this release understands, with defaults for the rest, so that showing a rack never
    /// fails over an unknown theme. Do not save the result over preferences from a newer release.
    pub(super) fn known_part(json: &str) -> Self {
        let (stored, default) = (serde_json::from_str::<Value>(json).unwrap_or_default(), Self::default());
        Self {
            racks_by_dm: stored["racks_by_dm"].as_bool().unwrap_or(default.racks_by_dm),
            theme: Theme::deserialize(&stored["theme"]).unwrap_or(default.theme),
            language: stored["language"].as_str().map(str::to_owned),
        }
    }
}

/// What is needed to send a person a DM.
#[derive(Clone, Debug, Default)]
pub struct DmState {
    pub preferences: Preferences,
    pub channel: Option<ChannelId>,
    pub is_closed: bool,
    pub locale: Option<String>,
}

impl DmState {
    pub fn language(&self) -> PersonLanguage {
        PersonLanguage { chosen: self.preferences.language.clone(), locale: self.locale.clone() }
    }
}

/// What decides the language that a person reads.
#[derive(Clone, Debug, Default)]
pub struct PersonLanguage {
    /// The code in their preferences.
    pub chosen: Option<String>,
    /// The language of their Discord when they were last seen, such as `pt-BR`.
    pub locale: Option<String>,
}

/// A warning that is added to the person's next private reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    #[serde(rename = "dms_closed")]
    DmsClosed,
    #[serde(rename = "cannot_post")]
    CannotPost(ChannelId),
}

pub async fn preferences(connection: &mut PgConnection, user: UserId) -> Result<Preferences> {
    let stored =
        sqlx::query_scalar!(r#"SELECT preferences::text AS "json!" FROM people WHERE id = $1"#, user.0.cast_signed());
    Ok(stored.fetch_optional(connection).await?.as_deref().map(Preferences::known_part).unwrap_or_default())
}

/// Locks the person's row, creating it if need be. Returns `None` if a newer release stored their preferences. Of
/// damaged preferences it returns the part that can be read.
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

/// Saves the preferences. It also clears `dms_closed`, because the person may just have opened their DMs.
pub async fn set_preferences(connection: &mut PgConnection, user: UserId, preferences: &Preferences) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, preferences, preferences_format) VALUES ($1, $2::text::jsonb, $3)
        ON CONFLICT (id) DO UPDATE SET preferences = excluded.preferences, preferences_format = $3, dms_closed = false",
        user.0.cast_signed(),
        encode(preferences)?,
        preferences.format()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Reads the person's language and the code of the server's in one query, since every interaction needs both.
pub async fn languages(
    connection: &mut PgConnection,
    user: UserId,
    server: Option<ServerId>,
) -> Result<(PersonLanguage, Option<String>)> {
    let stored = sqlx::query!(
        r#"SELECT preferences->>'language' AS chosen, locale AS "locale?",
            (SELECT config->>'language' FROM servers WHERE id = $2) AS server
        FROM (SELECT) AS always LEFT JOIN people ON id = $1"#,
        user.0.cast_signed(),
        server.map(|server| server.0.cast_signed())
    );
    let stored = stored.fetch_one(connection).await?;
    Ok((PersonLanguage { chosen: stored.chosen, locale: stored.locale }, stored.server))
}

pub async fn set_locale(connection: &mut PgConnection, user: UserId, locale: &str) -> Result<()> {
    sqlx::query!(
        "INSERT INTO people (id, locale) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET locale = $2",
        user.0.cast_signed(),
        locale
    )
    .execute(connection)
    .await
    .map(drop)
}

/// The order into which the person last shuffled their rack in a game. Empty if they never did.
pub async fn rack_order(
    connection: &mut PgConnection,
    user: UserId,
    game: GameId,
    tile_set: TileSet,
) -> Result<Vec<Tile>> {
    let stored = sqlx::query_scalar!(
        "SELECT rack_order FROM game_users WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed()
    );
    let stored = stored.fetch_optional(connection).await?.flatten().unwrap_or_default();
    Ok(tile_set.read_tiles(&stored).unwrap_or_default())
}

pub async fn set_rack_order(connection: &mut PgConnection, user: UserId, game: GameId, order: &[Tile]) -> Result<()> {
    sqlx::query!(
        "UPDATE game_users SET rack_order = $3 WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed(),
        order.iter().map(Tile::to_string).collect::<String>()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Stores the person's DM channel and whether their DMs are closed. If they have just been found closed, it queues a
/// warning. It stores nothing about someone who has used `/forget-me` meanwhile.
pub async fn set_dm_state(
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

/// Returns the person's warning and clears it. A kind that this release does not know is left for a newer one.
pub async fn take_warning(connection: &mut PgConnection, user: UserId) -> Result<Option<Warning>> {
    let id = user.0.cast_signed();
    let stored = sqlx::query_scalar!("SELECT warning FROM people WHERE id = $1", id);
    let stored = stored.fetch_optional(&mut *connection).await?.flatten();
    let Some(warning) = stored.as_ref().and_then(|json| Warning::deserialize(json).ok()) else { return Ok(None) };
    let taken = sqlx::query!("UPDATE people SET warning = NULL WHERE id = $1 AND warning = $2", id, stored);
    Ok((taken.execute(connection).await?.rows_affected() == 1).then_some(warning))
}

/// Removes their preferences, locale, results and ratings.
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
