//! What a person can ask for, each one transaction, and the workers that keep games moving. Knows
//! nothing of serenity.
//!
//! A change locks the game's row, applies the rule, and stores the new state with its next deadline
//! and the messages owed. Only after the commit is anything announced. Nothing lives in memory
//! alone, so any number of processes may share a database.

mod browse;
mod change;
mod dictionaries;
mod error;
mod limits;
mod local_players;
mod locks;
mod lookup;
mod opening;
mod people;
mod records;
mod servers;
mod sight;
mod stats;
mod workers;

use std::path::PathBuf;
use std::sync::Arc;

use sqlx::Postgres;
use sqlx::pool::PoolConnection;

pub use self::browse::Listed;
pub use self::change::Done;
pub use self::error::Error;
pub use self::limits::MOST_GAMES;
pub use self::local_players::local_person;
pub use self::lookup::{Lookup, MOST_WORDS_CHECKED, Verdict};
pub use self::people::Forgotten;
pub use self::records::{Export, Review};
pub use self::sight::{Preview, Sight};
pub use self::stats::{Leader, Stats};
pub use self::workers::{Courier, Delivery, Health, Pulse, Workers};
use crate::lexicon::Shelf;
pub use crate::store::Front;
pub use crate::store::heartbeats::{BEAT_EVERY, Shard};
pub use crate::store::outbox::{Letter, Parcel};
pub use crate::store::people::{Preferences, Warning};
pub use crate::store::stats::Tally;
use crate::store::{Database, work::ProcessId};
use crate::table::{Actor, ChannelId, Place, RequestId, UserId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Who asks, and from where.
#[derive(Clone, Debug)]
pub struct Caller {
    pub actor: Actor,
    /// None in a DM.
    pub place: Option<Place>,
    /// The channel that the place is a thread of.
    pub parent: Option<ChannelId>,
    pub request: Option<RequestId>,
    /// Whether the caller can show the game's next public message as its own reply.
    pub shows_post: bool,
}

impl Caller {
    pub fn user(&self) -> UserId {
        self.actor.person.id
    }

    pub fn on_server(&self) -> Result<Place> {
        self.place.ok_or(Error::ServerOnly)
    }
}

pub struct Service {
    database: Arc<Database>,
    front: Front,
    process: ProcessId,
    dictionaries: dictionaries::Dictionaries,
    limits: limits::Limits,
    locks: locks::LockQueues,
    studio: records::Studio,
    bells: workers::Bells,
}

impl Service {
    /// The engine's structures are kept in `cache_dir`.
    pub fn new(database: Arc<Database>, front: Front, shelf: Shelf, cache_dir: PathBuf) -> Arc<Self> {
        Arc::new(Self {
            database,
            front,
            process: ProcessId::random(),
            dictionaries: dictionaries::Dictionaries::new(shelf, cache_dir),
            limits: limits::Limits::default(),
            locks: locks::LockQueues::default(),
            studio: records::Studio::default(),
            bells: workers::Bells::default(),
        })
    }

    async fn connection(&self) -> Result<PoolConnection<Postgres>> {
        Ok(self.database.pool().acquire().await?)
    }
}

fn now() -> time::OffsetDateTime {
    time::OffsetDateTime::now_utc()
}
