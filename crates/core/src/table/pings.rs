//! Whom a public message notifies, and which notices need a message of their own.

use super::{Announcement, Notice, Player, StageView, TableView, UserId};
use crate::rules::classic::RecordedMove;
use crate::rules::pass::Event;

impl Announcement {
    pub fn pings(&self, table: &TableView) -> Vec<UserId> {
        let awaited = || table.users().filter(|&user| table.waits_for_user(user)).collect();
        // Someone who has chosen a quiet game against the computer is looking at it.
        let is_alone_and_quiet = table.options.quiet && table.users().count() == 1;
        match self {
            Self::LobbyOpened => table.lobby().map(|lobby| lobby.invited.clone()).unwrap_or_default(),
            Self::LobbyChanged | Self::Kicked(_) | Self::Paused | Self::PausedFor { .. } | Self::Undone => Vec::new(),
            _ if !table.status.is_live() => table.users().collect(),
            Self::Dealt if table.tournament.is_some() => table.users().collect(),
            Self::LobbyFull => table.host.into_iter().collect(),
            Self::Invited(guest) => vec![*guest],
            Self::Reminder(_) => awaited(),
            Self::Moved { .. } | Self::Pass(_) if let Some(removed) = self.removed_player(table) => {
                table.users().filter(|&user| table.is_in(user) || Some(user) == removed.user()).collect()
            }
            _ if is_alone_and_quiet => Vec::new(),
            Self::Pass(events) if !events.iter().any(|event| matches!(event, Event::RacksPassed { .. })) => Vec::new(),
            Self::Dealt | Self::Moved { .. } | Self::Pass(_) | Self::Resumed | Self::Abandoned => awaited(),
        }
    }

    /// The player whose removal this announces, if it does.
    pub fn removed_player<'a>(&self, table: &'a TableView) -> Option<&'a Player> {
        let seat = match (self, &table.stage) {
            (Self::Moved { .. }, StageView::Classic(game)) => {
                game.last_turn.as_ref().filter(|turn| table.removal_by(turn).is_some())?.seat
            }
            (Self::Pass(events), _) => events.iter().find_map(|event| match event {
                Event::Resigned(seat) => table.removal(*seat).map(|_| *seat),
                _ => None,
            })?,
            _ => return None,
        };
        Some(table.player(seat))
    }
}

impl Notice {
    /// Whether this is a move that a computer will answer in a moment, in a message that tells of both.
    pub fn is_told_with_the_answer(&self) -> bool {
        let Self::Public { announcement: Announcement::Moved { .. }, table, .. } = self else { return false };
        let StageView::Classic(game) = &table.stage else { return false };
        let is_resignation = game.last_turn.as_ref().is_some_and(|turn| turn.recorded_move == RecordedMove::Resigned);
        table.awaits_quick_computer() && !is_resignation
    }

    /// Whether it must stay in the channel even in a quiet game: the end, a removal, or a moderator's action.
    pub fn is_lasting(&self) -> bool {
        let Self::Public { announcement, table, moderator } = self else { return false };
        !table.status.is_live() || moderator.is_some() || announcement.removed_player(table).is_some()
    }

    /// Whether an edit is not enough, because nobody would notice it.
    pub fn needs_attention(&self) -> bool {
        let Self::Public { announcement, table, .. } = self else { return false };
        self.is_lasting() || !announcement.pings(table).is_empty()
    }
}
