//! Starting a game of `sevenrack local`, in which everyone is seated at once and there is no channel.

use strum::IntoEnumIterator;

use super::locks::LockKey;
use super::{Caller, Error, FrontEnd, Link, Result, Service};
use crate::store::games::GameKey;
use crate::table::{
    ChannelId, Field, GameId, Person, Place, PlayerAction, Refusal, ServerId, Setting, Status, TableView,
};

const HERE: Place = Place { server: ServerId(0), channel: ChannelId(0) };

/// A game to start, in which every seat is taken.
pub struct Seating {
    pub settings: Vec<Setting>,
    /// There is at least one, and the first is the host.
    pub people: Vec<Person>,
}

impl Seating {
    /// The same people and settings as another game.
    pub fn of_rematch(view: &TableView) -> Self {
        let mut people: Vec<Person> = view.players.iter().filter_map(|player| player.person().cloned()).collect();
        people.sort_by_key(|person| Some(person.id) != view.host);
        Self { settings: Field::iter().map(|field| view.options.get(field)).collect(), people }
    }
}

impl Caller {
    /// Someone at the computer that runs the local game. They may do all that an admin may.
    pub fn local(person: Person) -> Self {
        Self { can_manage_server: true, place: Some(HERE), ..Self::new(person) }
    }
}

impl Service {
    pub fn is_local(&self) -> bool {
        self.front_end == FrontEnd::Terminal
    }

    /// Opens a game, seats its people and starts it.
    pub async fn start_local_game(&self, seating: &Seating) -> Result<GameId> {
        let mut people = seating.people.iter().cloned().map(Caller::local);
        let host = people.next().ok_or(Error::NoGame)?;
        let opened = self.open(&host, &seating.settings, None).await?.player_view;
        if opened.public.status == Status::Lobby {
            for guest in people {
                self.act(&guest, None, &PlayerAction::Join, None).await?;
            }
            self.act(&host, None, &PlayerAction::Start, None).await?;
        }
        Ok(opened.game)
    }

    /// Starts a game for the people of a local game that has ended, with its settings apart from `changes`. If one of
    /// them has started it already, it returns that game.
    pub async fn start_next_local_game(&self, link: &Link, ended: GameId, changes: Vec<Setting>) -> Result<GameId> {
        let view = self.view_by_link(link, ended).await?.public;
        if !self.is_local() || view.seat_of(link.viewer()).is_none() {
            return Err(Error::NoGame);
        }
        if view.status.is_live() {
            return Err(Refusal::StillRunning.into());
        }
        let mut seating = Seating::of_rematch(&view);
        seating.settings.extend(changes);
        let start = || async {
            match self.start_local_game(&seating).await {
                Err(Error::ChannelTaken) => Ok(self.read(GameKey::LiveIn(HERE.channel)).await?.id),
                started => started,
            }
        };
        // Starting takes several transactions. Anyone else who asks waits here, so they never find their seat empty.
        self.locks.run(LockKey::Game(GameKey::Id(ended)), start).await
    }
}
