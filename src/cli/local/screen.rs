//! What the terminal shows of a game, and keeping one person's rack from the next person at the keyboard.

use std::path::Path;

use anyhow::Context;

use super::drawing;
use super::games::to_user_error;
use super::session::{MARKUP, Session};
use crate::phrases::{self, spaced};
use crate::render::{self, Theme};
use crate::rules::pass::Phase;
use crate::service::{OutboxMessage, PlayerView};
use crate::table::{Announcement, Notice, Player, StageView, Status, TableView};
use crate::tiles::Tile;

impl Session {
    /// Whether several people take turns at one screen.
    pub fn is_shared(&self, view: &TableView) -> bool {
        self.console.is_interactive() && view.users().count() > 1
    }

    /// Clears the screen if it may show someone's rack, or what they have typed.
    pub fn hide_secrets(&mut self) -> anyhow::Result<()> {
        if self.secrets_on_screen.take().is_some() {
            self.console.clear()?;
            self.is_table_on_screen = false;
        }
        Ok(())
    }

    /// Shows the person to move their rack. If others may be looking at the screen, it asks them to take over first.
    pub async fn prompt_next_player(&mut self) -> anyhow::Result<()> {
        let (caller, player_view) = self.current_player().await.map_err(to_user_error)?;
        let Ok(rack) = player_view.rack() else {
            let records = if player_view.public.status == Status::Finished && player_view.history().is_ok() {
                "review, export, "
            } else {
                ""
            };
            return self.console.say(&format!("Now: {}", MARKUP.code(format!("{records}new or quit"))));
        };
        if !self.is_shared(&player_view.public) {
            return self.console.say(&rack_and_hint(&player_view, rack.iter().collect()));
        }
        if self.secrets_on_screen != Some(caller.user()) {
            self.hide_secrets()?;
        }
        if !self.is_table_on_screen {
            self.show_table(&player_view.public, &phrases::summary(MARKUP, &player_view.public))?;
        }
        let name = MARKUP.name(&Player::Person(caller.person));
        self.console.say(&format!("{name}, take the keyboard and press Enter to see your rack."))
    }

    /// Shows a message from the outbox. It skips lobbies, which last only a moment here, and racks, which are shown at
    /// each player's turn.
    pub fn show_message(&mut self, message: &OutboxMessage) -> anyhow::Result<()> {
        let Notice::Public { announcement, table, .. } = &message.notice else { return Ok(()) };
        // Ratings and records go above the board, so that they cannot push it off a small screen.
        let achievements = phrases::achievements(MARKUP, table);
        let text = phrases::announcement(
            MARKUP,
            announcement,
            &TableView { achievements: Vec::new(), ..TableView::clone(table) },
        );
        match announcement {
            Announcement::LobbyOpened
            | Announcement::LobbyChanged
            | Announcement::LobbyFull
            | Announcement::Invited(_)
            | Announcement::Kicked(_) => return Ok(()),
            Announcement::Reminder(_)
            | Announcement::Paused
            | Announcement::PausedFor { .. }
            | Announcement::Resumed => {
                return self.console.say(&text);
            }
            Announcement::Abandoned => {
                self.hide_secrets()?;
                self.console.say("That game is abandoned.")?;
            }
            Announcement::Pass(_) if table.is_in_open_round() => self.console.say(&format!("\n{text}"))?,
            Announcement::Dealt | Announcement::Moved { .. } | Announcement::Undone | Announcement::Pass(_) => {
                // A turn that ran out of time ends with its player's rack still showing.
                self.hide_secrets()?;
                if !achievements.is_empty() {
                    self.console.say(&achievements)?;
                }
                self.show_table(table, &text)?;
            }
        }
        self.has_changed = true;
        Ok(())
    }

    /// Draws the board or the cards with the text under them, and writes the picture.
    pub fn show_table(&mut self, view: &TableView, text: &str) -> anyhow::Result<()> {
        let drawn = match &view.stage {
            StageView::Lobby(_) => return Ok(()),
            StageView::Classic(game) => drawing::board_with_scores(&game.board, game.last_play.as_ref(), view),
            StageView::Pass(game) => drawing::cards(game, view) + "\n",
        };
        write_picture(&self.picture, view)?;
        self.is_table_on_screen = true;
        self.console.say(&format!("\n{drawn}\n{text}"))
    }
}

/// Writes the board or the cards as a PNG.
pub fn write_picture(path: &Path, view: &TableView) -> anyhow::Result<()> {
    let picture = match &view.stage {
        StageView::Lobby(_) => return Ok(()),
        StageView::Classic(game) => {
            render::board(&game.board, game.last_play.as_ref(), &view.scoreboard(), Theme::default())
        }
        StageView::Pass(game) => phrases::pictures::cards(MARKUP, game, &view.players, Theme::default()),
    };
    std::fs::write(path, picture)
        .with_context(|| format!("cannot write {}: choose another with --picture", path.display()))
}

/// The tiles in the order given. In Pass, what to type next follows them.
pub fn rack_and_hint(player_view: &PlayerView, tiles: Vec<Tile>) -> String {
    let hint = match player_view.pass_view() {
        Ok(view) if view.public.phase == Phase::Placing => format!(
            "{}\nType {}, or {}.",
            phrases::own_card(MARKUP, &view),
            MARKUP.command("lock WORD"),
            MARKUP.command("skip")
        ),
        Ok(view) if view.public.challenges_for(view.seat).next().is_some() => {
            format!("Type {}, or {}.", MARKUP.command("ready"), MARKUP.command("challenge NAME"))
        }
        Ok(view) => format!("{} Type {}.", phrases::own_card(MARKUP, &view), MARKUP.command("ready")),
        Err(_) => String::new(),
    };
    let rack = if tiles.is_empty() { String::new() } else { MARKUP.bold(format!("Rack: {}", spaced(tiles))) };
    format!("{rack}\n{hint}").trim().to_owned()
}
