//! The games that are open in a browser. A process keeps one copy of each, and passes every new revision to its boards.
//!
//! A change that this process commits is passed on at once. `workers/revisions.rs` finds those of other processes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};

use super::links::view_for;
use super::{Link, PlayerView, Result, Service};
use crate::lexicon::Lexicon;
use crate::store::games::{GameKey, StoredGame};
use crate::store::revisions::{Known, Revision};
use crate::table::GameId;

pub(super) struct LoadedGame {
    pub game: StoredGame,
    pub words: Arc<Lexicon>,
}

/// The newest copy of a game. It is `None` until the game has been read.
type Newest = Option<Arc<LoadedGame>>;

#[derive(Default)]
pub(super) struct LiveGames {
    state: Mutex<State>,
    pub has_unannounced: Notify,
    pub has_outdated: Notify,
}

#[derive(Default)]
struct State {
    watched: HashMap<GameId, watch::Sender<Newest>>,
    /// This process's changes that the others have not been told of. It is `None` unless the web board is served.
    unannounced: Option<HashMap<GameId, Revision>>,
    /// The watched games that must be read again.
    outdated: HashSet<GameId>,
}

impl LiveGames {
    /// Passes on a change that this process has just committed.
    pub fn committed(&self, game: &StoredGame, words: &Arc<Lexicon>) {
        let mut state = self.state();
        let Some(unannounced) = &mut state.unannounced else { return };
        unannounced.entry(game.id).and_modify(|known| *known = game.revision.max(*known)).or_insert(game.revision);
        let is_watched = state.watched.contains_key(&game.id);
        drop(state);
        self.has_unannounced.notify_one();
        if is_watched {
            self.publish(&Arc::new(LoadedGame { game: game.clone(), words: words.clone() }));
        }
    }

    /// Passes a game to its boards, unless they have a copy that is as new.
    fn publish(&self, loaded: &Arc<LoadedGame>) {
        let Some(sender) = self.state().watched.get(&loaded.game.id).cloned() else { return };
        sender.send_if_modified(|newest| {
            let is_news = newest.as_ref().is_none_or(|old| {
                let (old, new) = (&old.game, &loaded.game);
                new.revision > old.revision || (new.revision == old.revision && new.is_in_outage != old.is_in_outage)
            });
            if is_news {
                *newest = Some(loaded.clone());
            }
            is_news
        });
    }

    /// Takes in the changes that a process has announced.
    pub fn hear(&self, changes: impl Iterator<Item = (GameId, Revision)>) {
        let state = self.state();
        let is_news = |(game, revision): &(GameId, Revision)| {
            let newest = state.watched.get(game).map(watch::Sender::borrow);
            newest.is_some_and(|newest| newest.as_ref().is_none_or(|old| old.game.revision < *revision))
        };
        let outdated: Vec<GameId> = changes.filter(is_news).map(|(game, _)| game).collect();
        drop(state);
        self.mark_outdated(outdated);
    }

    pub fn mark_outdated(&self, games: Vec<GameId>) {
        if !games.is_empty() {
            self.state().outdated.extend(games);
            self.has_outdated.notify_one();
        }
    }

    pub fn take_outdated(&self) -> HashSet<GameId> {
        std::mem::take(&mut self.state().outdated)
    }

    /// Returns the changes to announce. Changes are collected only from the first call on.
    pub fn take_unannounced(&self) -> Vec<(GameId, Revision)> {
        self.state().unannounced.get_or_insert_default().drain().collect()
    }

    /// Drops the games that no board shows any more, and describes the rest.
    pub fn known(&self) -> Vec<Known> {
        let mut state = self.state();
        state.watched.retain(|_, sender| !sender.is_closed());
        let describe = |sender: &watch::Sender<Newest>| {
            let loaded = sender.borrow().clone()?;
            let game = &loaded.game;
            let is_in_outage = game.table.has_countdown().then_some(game.is_in_outage);
            Some(Known { game: game.id, revision: game.revision, is_in_outage })
        };
        state.watched.values().filter_map(describe).collect()
    }

    /// Ends the game's subscriptions.
    pub fn close(&self, game: GameId) {
        self.state().watched.remove(&game);
    }

    fn subscribe(&self, game: GameId) -> watch::Receiver<Newest> {
        self.state().watched.entry(game).or_default().subscribe()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The revisions of one game, as the holder of one link may see them.
pub struct Subscription {
    link: Link,
    newest: watch::Receiver<Newest>,
}

impl Subscription {
    /// Returns the game as it is, and on each later call waits for it to change. A slow reader skips revisions. It
    /// returns `None` if the game can no longer be read with this link, and it is safe to cancel.
    pub async fn next(&mut self) -> Option<PlayerView> {
        self.newest.changed().await.ok()?;
        let loaded = self.newest.borrow_and_update().clone()?;
        view_for(&self.link, &loaded.game, loaded.words.clone()).ok()
    }
}

impl Service {
    pub async fn subscribe(&self, link: &Link, game: GameId) -> Result<Subscription> {
        // Subscribing comes before reading, so that no change can fall between the two.
        let mut newest = self.live.subscribe(game);
        self.view_by_link(link, game).await?;
        newest.mark_changed();
        Ok(Subscription { link: *link, newest })
    }

    /// Reads a game, and passes it to any boards that show an older revision.
    pub(super) async fn load_for_boards(&self, game: GameId) -> Result<Arc<LoadedGame>> {
        let game = self.read(GameKey::Id(game)).await?;
        let loaded = Arc::new(LoadedGame { words: self.dictionary_of(&game).await?, game });
        self.live.publish(&loaded);
        Ok(loaded)
    }
}
