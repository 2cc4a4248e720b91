//! Finding the unfinished local game, and replacing it with a new one.

use anyhow::anyhow;

use crate::phrases::{self, Markup};
use crate::service::{Caller, Error, PlayerView, Seating, Service};
use crate::table::{GameId, Person, PlayerAction, Status, UserId};

/// The caller of requests that come from no player, such as abandoning a game.
pub fn operator() -> Caller {
    Caller::local(Person { id: UserId(0), name: String::new() })
}

pub fn to_user_error(error: Error) -> anyhow::Error {
    if error.is_internal() {
        error.into()
    } else {
        anyhow!("{}", anstream::adapter::strip_str(&phrases::error_message(Markup::Terminal, &error)))
    }
}

/// What an earlier run has left.
pub enum Saved {
    Nothing,
    ToResume(Box<PlayerView>),
    /// A game that `--new` abandons, or a lobby that was never started.
    ToAbandon,
}

impl Saved {
    pub async fn find(service: &Service, wants_new: bool) -> anyhow::Result<Self> {
        service.identify_local_players_by_name().await.map_err(to_user_error)?;
        match service.view_game(&operator(), None).await {
            Ok(found) if found.public.status == Status::Running && !wants_new => Ok(Self::ToResume(Box::new(found))),
            Ok(found) if found.public.status.is_live() => Ok(Self::ToAbandon),
            Ok(_) | Err(Error::NoGame) => Ok(Self::Nothing),
            Err(Error::Damaged(game, _)) if wants_new => {
                // If this fails, so does starting the new game, which reports it.
                let _ = service.close_unreadable(&operator(), game).await;
                Ok(Self::Nothing)
            }
            Err(error @ Error::Damaged(..)) => Err(anyhow!("{error}: start afresh with --new")),
            Err(error) => Err(to_user_error(error)),
        }
    }

    pub async fn replace(self, service: &Service, seating: &Seating) -> anyhow::Result<GameId> {
        if !matches!(self, Self::Nothing) {
            // Check the new settings first, so that a mistake in the flags does not abandon the unfinished game.
            service.check_opening(&operator(), &seating.settings, None).await.map_err(to_user_error)?;
            service.act(&operator(), None, &PlayerAction::Abandon, None).await.map_err(to_user_error)?;
        }
        service.start_local_game(seating).await.map_err(to_user_error)
    }
}
