//! What follows from a change to a tournament. `phrases` puts the news into words.

use serde::{Deserialize, Serialize};

use super::{PairingId, StandingsPage};
use crate::table::{ChannelId, Player, UserId};

/// Work for the service. A tournament's tasks are carried out in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Posts the sign-up, or brings it up to date.
    #[serde(rename = "sign_up")]
    ShowSignUp,
    #[serde(rename = "open_game")]
    OpenGame(PairingId),
    #[serde(rename = "post")]
    Post(News),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    /// A round's games are open. A long list is split over several of these.
    #[serde(rename = "pairings")]
    Pairings {
        #[serde(rename = "round")]
        round: u32,
        #[serde(rename = "lines")]
        lines: Vec<PairingLine>,
    },
    #[serde(rename = "standings")]
    Standings {
        #[serde(rename = "occasion")]
        occasion: Occasion,
        #[serde(rename = "page")]
        page: StandingsPage,
    },
    #[serde(rename = "left")]
    Left(Player),
    /// They are withdrawn for two forfeits in a row.
    #[serde(rename = "dropped")]
    Dropped(Player),
    #[serde(rename = "corrected")]
    Corrected {
        #[serde(rename = "organiser")]
        organiser: Player,
        #[serde(rename = "winner")]
        winner: Player,
        #[serde(rename = "loser")]
        loser: Player,
        #[serde(rename = "spread")]
        spread: u16,
    },
    /// This organiser has ended it.
    #[serde(rename = "ended")]
    Ended(Player),
}

/// The moment that some standings are of. Each number is a round or a season.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    #[serde(rename = "during_round")]
    DuringRound(u32),
    #[serde(rename = "round_over")]
    RoundOver(u32),
    #[serde(rename = "season_opened")]
    SeasonOpened(u32),
    #[serde(rename = "during_season")]
    DuringSeason(u32),
    #[serde(rename = "season_over")]
    SeasonOver(u32),
    /// The last round is over.
    #[serde(rename = "final")]
    Final,
    /// An organiser has ended it.
    #[serde(rename = "ended")]
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingLine {
    #[serde(rename = "first")]
    pub first: Player,
    /// It is `None` for a bye.
    #[serde(rename = "second")]
    pub second: Option<Player>,
    /// There is none for a bye, or if `second` has withdrawn.
    #[serde(rename = "thread")]
    pub thread: Option<ChannelId>,
}

impl News {
    /// Removes a person's id and name.
    pub fn forget(&mut self, user: UserId) {
        let named: Vec<&mut Player> = match self {
            Self::Pairings { lines, .. } => {
                lines.iter_mut().flat_map(|line| [&mut line.first].into_iter().chain(&mut line.second)).collect()
            }
            Self::Standings { page, .. } => page.lines.iter_mut().map(|line| &mut line.player).collect(),
            Self::Left(player) | Self::Dropped(player) | Self::Ended(player) => vec![player],
            Self::Corrected { organiser, winner, loser, .. } => vec![organiser, winner, loser],
        };
        named.into_iter().filter(|player| player.user() == Some(user)).for_each(|player| *player = Player::Forgotten);
    }

    /// Whom it notifies: a player who gets no game this round, one who was dropped, and the winner.
    pub fn pings(&self) -> Vec<UserId> {
        match self {
            Self::Pairings { lines, .. } => {
                lines.iter().filter(|line| line.thread.is_none()).filter_map(|line| line.first.user()).collect()
            }
            Self::Standings { occasion: Occasion::Final, page } => {
                page.lines.iter().filter(|line| line.rank == 1).filter_map(|line| line.player.user()).collect()
            }
            Self::Dropped(player) => player.user().into_iter().collect(),
            Self::Standings { .. } | Self::Left(_) | Self::Corrected { .. } | Self::Ended(_) => Vec::new(),
        }
    }
}
