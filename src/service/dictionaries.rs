//! The cache of word lists and engines in this process, and the copy of each list in the database.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;
use sqlx::{Connection, PgConnection};
use tokio::task::spawn_blocking;

use super::locks::LockKey;
use super::{Error, Result, Service};
use crate::engine::Engine;
use crate::lexicon::{Lexicon, LexiconStore, ListId, ListName};
use crate::store::games::StoredGame;
use crate::store::word_lists;
use crate::table::{Choices, GameOptions, Mode, Refusal, TimerRange};
use crate::tiles::TileSet;

/// This is far more than an operator installs. The limit only stops replaced lists from piling up.
const LISTS_IN_MEMORY: usize = 32;
/// Another language's list is unloaded when no game has it and nothing has asked for it for this long.
const LONGEST_IDLE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub(super) struct Dictionaries {
    lexicon_store: LexiconStore,
    cache_dir: PathBuf,
    lists: Arc<Cache<ListId, Arc<Lexicon>>>,
    engines: Arc<Cache<ListId, Arc<Engine>>>,
    /// When each list was last asked for.
    last_used: Arc<Cache<ListId, Instant>>,
}

impl Dictionaries {
    pub fn new(lexicon_store: LexiconStore, cache_dir: PathBuf) -> Self {
        Self {
            lexicon_store,
            cache_dir,
            lists: Arc::new(Cache::new(LISTS_IN_MEMORY)),
            engines: Arc::new(Cache::new(LISTS_IN_MEMORY)),
            last_used: Arc::new(Cache::new(LISTS_IN_MEMORY)),
        }
    }

    /// Reads the dictionary folder on every call, so that a list can be chosen as soon as it is installed.
    pub async fn choices(&self, timers: TimerRange) -> Result<Choices> {
        let lexicon_store = self.lexicon_store.clone();
        spawn_blocking(move || {
            let dictionaries =
                lexicon_store.list().map_err(Error::internal)?.into_iter().map(|entry| entry.name).collect();
            Ok(Choices { timers, dictionaries, default_dictionary: lexicon_store.default_name() })
        })
        .await?
    }

    /// Returns the list that is installed under this name now.
    pub async fn named(&self, name: &ListName) -> Result<Arc<Lexicon>> {
        let (Self { lexicon_store, lists, last_used, .. }, name) = (self.clone(), name.clone());
        spawn_blocking(move || {
            let installed = lexicon_store.list().map_err(Error::internal)?;
            let Some(entry) = installed.iter().find(|entry| entry.name == name) else {
                return Err(Refusal::UnknownDictionary(installed.into_iter().map(|entry| entry.name).collect()).into());
            };
            last_used.insert(entry.id, Instant::now());
            lists.get_or_insert_with(&entry.id, || {
                lexicon_store.load(&name).map_err(Error::internal).and_then(|words| {
                    if words.id() == entry.id {
                        Ok(words)
                    } else {
                        Err(Error::internal("a word list was replaced while it was read"))
                    }
                })
            })
        })
        .await?
    }

    /// Returns the name of an installed list that has these tiles.
    pub async fn name_for(&self, tile_set: TileSet) -> Result<Option<ListName>> {
        let lexicon_store = self.lexicon_store.clone();
        spawn_blocking(move || lexicon_store.name_for(tile_set).map_err(Error::internal)).await?
    }

    /// If the options' list has been removed, or replaced by one with other tiles, chooses one that has their tiles. It
    /// changes nothing if there is none.
    pub async fn keep_tiles(&self, options: &mut GameOptions) -> Result<()> {
        let lexicon_store = self.lexicon_store.clone();
        let installed = spawn_blocking(move || lexicon_store.list().map_err(Error::internal)).await??;
        if !installed.iter().any(|list| list.name == options.dictionary && list.tile_set == options.tile_set)
            && let Some(name) = self.name_for(options.tile_set).await?
        {
            options.dictionary = name;
        }
        Ok(())
    }

    pub fn in_memory(&self, id: ListId) -> Option<Arc<Lexicon>> {
        self.lists.get(&id)
    }

    /// Returns the list that a game began with, from the database if need be. It may since have been removed or
    /// replaced.
    pub async fn of_game(&self, connection: &mut PgConnection, id: ListId) -> Result<Arc<Lexicon>> {
        let load = async {
            let bytes = word_lists::load(connection, id).await?;
            connection.shrink_buffers();
            spawn_blocking(|| Lexicon::from_bytes(bytes).map(Arc::new).map_err(Error::internal)).await?
        };
        self.last_used.insert(id, Instant::now());
        self.lists.get_or_insert_async(&id, load).await
    }

    pub async fn engine(&self, words: &Arc<Lexicon>) -> Result<Arc<Engine>> {
        let (id, words, cache_dir) = (words.id(), words.clone(), self.cache_dir.clone());
        let load = async { Ok(spawn_blocking(move || Arc::new(Engine::load(&words, &cache_dir))).await?) };
        self.last_used.insert(id, Instant::now());
        self.engines.get_or_insert_async(&id, load).await
    }

    /// Starts loading the engine that a new game will need, so that its first computer turn is on time.
    pub fn warm_engine_for(&self, options: &GameOptions, words: &Arc<Lexicon>) {
        if options.bots > 0 && options.mode == Mode::Classic {
            let (dictionaries, words) = (self.clone(), words.clone());
            tokio::spawn(async move { dictionaries.engine(&words).await });
        }
    }
}

/// Returns the list as this game may use it, with its server's filter.
pub(super) fn filtered(words: Arc<Lexicon>, game: &StoredGame) -> Arc<Lexicon> {
    if game.policy.filter.is_off() { words } else { Arc::new(words.with_filter(game.policy.filter.clone())) }
}

/// Copies the list to the database unless it is there, and keeps it from being deleted until the transaction ends.
pub(super) async fn ensure_stored(connection: &mut PgConnection, words: &Arc<Lexicon>) -> Result<()> {
    if !word_lists::hold(connection, words.id()).await? {
        let (id, words) = (words.id(), words.clone());
        word_lists::add(connection, id, &spawn_blocking(move || words.to_bytes()).await?).await?;
        // The connection would otherwise keep a buffer as large as the list.
        connection.shrink_buffers();
    }
    Ok(())
}

impl Service {
    /// Returns the list that is installed under this name, after making sure that the database has a copy. Games that
    /// open at the same time wait here for a single upload, before they start their transactions.
    pub(super) async fn stored_dictionary(&self, name: &ListName) -> Result<Arc<Lexicon>> {
        let words = self.dictionaries.named(name).await?;
        let upload = || async { ensure_stored(&mut *self.connection().await?, &words).await };
        self.locks.run(LockKey::WordList(words.id()), upload).await?;
        Ok(words)
    }

    /// Frees the memory of dictionaries that no live game uses, if they were removed or replaced, or are idle and not English.
    /// It also deletes the engine indexes of the removed ones from the disk, which a live game may have built again. It
    /// returns how many it unloaded.
    pub async fn unload_unused_dictionaries(&self, now: Instant) -> Result<usize> {
        let Dictionaries { lexicon_store, cache_dir, lists, engines, last_used } = self.dictionaries.clone();
        let loaded: HashSet<ListId> = lists.iter().map(|(id, _)| id).chain(engines.iter().map(|(id, _)| id)).collect();
        let installed = spawn_blocking(move || lexicon_store.list().map_err(Error::internal)).await??;
        let mut wanted: Vec<ListId> = installed.iter().map(|entry| entry.id).collect();
        let mut unloaded = 0;
        for id in loaded {
            let is_recent = last_used.get(&id).is_some_and(|used| now.duration_since(used) < LONGEST_IDLE);
            let is_kept = installed.iter().any(|entry| entry.id == id && (entry.tile_set.is_english() || is_recent));
            if is_kept || word_lists::is_in_play(&mut *self.connection().await?, id).await? {
                wanted.push(id);
            } else {
                lists.remove(&id);
                engines.remove(&id);
                unloaded += 1;
            }
        }
        if unloaded > 0 {
            spawn_blocking(move || Engine::prune_cache(&cache_dir, &wanted)).await?;
            spawn_blocking(return_freed_memory).await?;
            tracing::info!(count = unloaded, "unloaded dictionaries that are not in use");
        }
        Ok(unloaded)
    }
}

/// glibc keeps freed blocks of an index's size for later use, unless it is asked to hand them back to the system.
#[allow(unsafe_code, reason = "malloc_trim has no safe wrapper")]
fn return_freed_memory() {
    // SAFETY: it takes no pointer, and may be called from any thread at any time.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        nix::libc::malloc_trim(0);
    }
}
