//! Private links to the web board: making them, checking them, and deciding which games each opens.

use std::sync::Arc;

use sha2::{Digest, Sha256};
use time::Duration;

use super::browse::readable;
use super::{Caller, Error, GameSummary, Link, LinkScope, PlayerView, Result, Service, now};
use crate::lexicon::Lexicon;
use crate::store::games::{self, GameKey, StoredGame};
use crate::store::links::{self, LinkHash};
use crate::table::{GameId, Person, Place, UserId};

pub const LINK_LIFETIME: Duration = Duration::days(7);

/// The part of a link that lets its holder in. It has no `Debug` or `Display`, which keeps it out of the log.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct LinkSecret(String);

impl LinkSecret {
    pub fn new(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    fn hash(&self) -> LinkHash {
        Sha256::digest(&self.0).into()
    }
}

impl Caller {
    /// Someone on the web board. They are in no channel and manage no server, so they can change only a game in which
    /// they have a seat.
    pub fn in_browser(user: UserId) -> Self {
        Self::new(Person { id: user, name: String::new() })
    }
}

impl Service {
    /// Makes a new link. The caller must have checked that the person may see the game.
    pub async fn create_link(&self, user: UserId, scope: LinkScope) -> Result<LinkSecret> {
        let secret = LinkSecret(format!("{:032x}", rand::random::<u128>()));
        let (hash, expires_at) = (secret.hash(), now() + LINK_LIFETIME);
        let is_stored =
            links::insert(&mut *self.connection().await?, self.front_end, &hash, user, scope, expires_at).await?;
        if is_stored { Ok(secret) } else { Err(Error::NoGame) }
    }

    /// Makes a link for someone who is in the Activity. It opens the game that `/board` would show in its channel.
    pub async fn create_activity_link(&self, user: UserId, place: Option<Place>) -> Result<LinkSecret> {
        let game = match place {
            Some(_) => match self.view_game(&Caller { place, ..Caller::in_browser(user) }, None).await {
                Err(Error::NoGame | Error::Damaged(..)) => None,
                found => Some(found?.game),
            },
            None => None,
        };
        self.create_link(user, LinkScope::Activity(game)).await
    }

    /// Finds the link that has this secret, and counts the request against its holder's limit.
    pub async fn open_link(&self, secret: &LinkSecret) -> Result<Link> {
        let hash = secret.hash();
        self.limits.check_web_request(&hash)?;
        self.find_link(hash).await
    }

    /// Fails once the link has expired, or its holder has signed out.
    pub async fn check_link(&self, link: &Link) -> Result<()> {
        self.find_link(link.hash).await.map(drop)
    }

    /// Deletes all of the person's links.
    pub async fn sign_out(&self, user: UserId) -> Result<()> {
        Ok(links::delete_all_of(&mut *self.connection().await?, user).await?)
    }

    /// Reads a game as the link's holder may see it.
    pub async fn view_by_link(&self, link: &Link, game: GameId) -> Result<PlayerView> {
        if link.game != Some(game) && !link.opens_own_games {
            return Err(Error::NoGame);
        }
        let loaded = self.load_for_boards(game).await?;
        view_for(link, &loaded.game, loaded.words.clone())
    }

    /// Lists the live games that the link opens, the most recently changed first, and then the game that it was made
    /// for if that is not among them.
    pub async fn games_of_link(&self, link: &Link) -> Result<Vec<GameSummary>> {
        let mut rows = Vec::new();
        if link.opens_own_games {
            rows = games::live_of_user(&mut *self.connection().await?, self.front_end, link.user).await?;
        }
        if let Some(game) = link.game.filter(|&game| rows.iter().all(|row| row.id() != game)) {
            rows.extend(games::read(&mut *self.connection().await?, self.front_end, GameKey::Id(game)).await?);
        }
        Ok(readable(rows).filter(|game| opens(link, game)).map(|game| GameSummary::of(&game)).collect())
    }

    async fn find_link(&self, hash: LinkHash) -> Result<Link> {
        let link = links::find(&mut *self.connection().await?, self.front_end, hash, now()).await?;
        self.limits.record_link(hash, link.as_ref());
        link.ok_or(Error::LinkExpired)
    }
}

fn opens(link: &Link, game: &StoredGame) -> bool {
    link.game == Some(game.id) || game.table.seat_of(link.viewer()).is_some()
}

/// Every game that reaches a browser passes through here.
pub(super) fn view_for(link: &Link, game: &StoredGame, words: Arc<Lexicon>) -> Result<PlayerView> {
    if opens(link, game) {
        Ok(PlayerView::new(game.clone(), words, Caller::in_browser(link.viewer()).actor_with(game)))
    } else {
        Err(Error::NoGame)
    }
}
