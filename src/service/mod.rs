//! The requests that a front end can make, and the background workers. Nothing here depends on Discord.
//!
//! Every change to a game goes through `change.rs`. It locks the game's row, applies the change to its `Table`, and
//! saves the new state with the next deadline and the messages to send. Messages go out only after the commit. All
//! state is in Postgres, so any number of processes may share a database.
//!
//! The `workers` fire deadlines, choose computer moves, send the queued messages, and do the jobs of tournaments and
//! daily puzzles.

mod assistance;
mod background;
mod browse;
mod change;
mod dictionaries;
mod error;
mod health;
mod limits;
mod links;
mod live;
mod lobby;
mod local_games;
mod local_players;
mod locks;
mod lookup;
mod outgoing;
mod people;
mod player_view;
mod preview;
mod puzzles;
mod records;
mod results;
mod servers;
mod stats;
mod study;
mod tournaments;
mod workers;

use std::path::PathBuf;
use std::sync::Arc;

use sqlx::Postgres;
use sqlx::pool::PoolConnection;

pub use self::assistance::Hint;
pub use self::browse::GameSummary;
pub use self::change::ActionResult;
pub use self::error::{ClubRefusal, Error};
pub use self::health::Health;
pub use self::limits::MAX_GAMES;
pub use self::links::{LINK_LIFETIME, LinkSecret};
pub use self::live::Subscription;
pub use self::local_games::Seating;
pub use self::local_players::local_person;
pub use self::lookup::{Lookup, MAX_WORDS_CHECKED, WordCheck, split_words};
pub use self::people::{ForgetOutcome, PreferenceChange};
pub use self::player_view::{PlayerView, TimeLeft};
pub use self::preview::{LaidPlay, Preview};
pub use self::puzzles::{Answer, DailyPost, Day, DayTable, PuzzleKind, PuzzleView, Schedule};
pub use self::records::{Export, Review};
pub use self::stats::{LeaderboardEntry, Stats};
pub use self::study::{Anagrams, StudyRefusal};
pub use self::tournaments::{LONGEST_TOURNAMENT_NAME, TournamentAction, TournamentRequest};
pub use self::workers::{ClubSender, Delivery, Heartbeat, MessageSender, Workers};
use crate::lexicon::LexiconStore;
pub use crate::store::FrontEnd;
pub use crate::store::heartbeats::{HEARTBEAT_INTERVAL, Shard};
pub use crate::store::links::{Link, LinkScope};
pub use crate::store::outbox::{ClaimedMessage, Form, OutboxMessage};
pub use crate::store::people::{PersonLanguage, Preferences, Warning};
pub use crate::store::posted::{Outdated, Posted};
pub use crate::store::puzzles::Placing;
pub use crate::store::revisions::Revision;
pub use crate::store::standing::{HeadToHead, MonthEntry};
pub use crate::store::stats::Totals;
pub use crate::store::tournaments::StoredTournament;
use crate::store::{Database, work::ProcessId};
use crate::table::{ChannelId, Person, Place, RequestId, RoleId, UserId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Who may see the reply to a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Private,
    /// The whole channel may see it, so the game's next public message can be sent as that reply.
    MayBePublic,
}

/// The person who makes a request, and where they make it.
#[derive(Clone, Debug)]
pub struct Caller {
    pub person: Person,
    /// Whether they have the Manage Server permission where they are, and their roles there.
    pub can_manage_server: bool,
    pub roles: Vec<RoleId>,
    /// This is `None` in a DM.
    pub place: Option<Place>,
    /// The DM's channel, if they are in one.
    pub dm: Option<ChannelId>,
    /// If the place is a thread, the channel that it belongs to.
    pub parent: Option<ChannelId>,
    pub request: Option<RequestId>,
    pub reply: Visibility,
}

impl Caller {
    /// Someone with no rights, who is nowhere and gets a private reply.
    pub fn new(person: Person) -> Self {
        Self {
            person,
            can_manage_server: false,
            roles: Vec::new(),
            place: None,
            dm: None,
            parent: None,
            request: None,
            reply: Visibility::Private,
        }
    }

    pub fn user(&self) -> UserId {
        self.person.id
    }

    /// Where a game that they open would be played: the server's channel, or the DM.
    pub fn here(&self) -> Result<Place> {
        self.place.or(self.dm.map(Place::of_dm)).ok_or(Error::ServerOnly)
    }

    pub fn on_server(&self) -> Result<Place> {
        self.place.ok_or(Error::ServerOnly)
    }
}

pub struct Service {
    database: Arc<Database>,
    front_end: FrontEnd,
    process: ProcessId,
    dictionaries: dictionaries::Dictionaries,
    limits: limits::Limits,
    live: live::LiveGames,
    locks: locks::LockQueues,
    /// For reviews and animations.
    record_worker: background::SerialWorker,
    /// A puzzle takes milliseconds, so it does not queue behind reviews, which take seconds.
    puzzle_worker: background::SerialWorker,
    reviews: records::ReviewCache,
    wakeups: workers::Wakeups,
}

impl Service {
    /// The engine keeps its indexes of the word lists in `cache_dir`.
    pub fn new(
        database: Arc<Database>,
        front_end: FrontEnd,
        lexicon_store: LexiconStore,
        cache_dir: PathBuf,
    ) -> Arc<Self> {
        Arc::new(Self {
            database,
            front_end,
            process: ProcessId::random(),
            dictionaries: dictionaries::Dictionaries::new(lexicon_store, cache_dir),
            limits: limits::Limits::default(),
            live: live::LiveGames::default(),
            locks: locks::LockQueues::default(),
            record_worker: background::SerialWorker::new(),
            puzzle_worker: background::SerialWorker::new(),
            reviews: records::ReviewCache::new(records::REVIEWS_IN_MEMORY),
            wakeups: workers::Wakeups::default(),
        })
    }

    async fn connection(&self) -> Result<PoolConnection<Postgres>> {
        Ok(self.database.pool().acquire().await?)
    }
}

fn now() -> time::OffsetDateTime {
    time::OffsetDateTime::now_utc()
}
