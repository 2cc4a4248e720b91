//! What the terminal shows of a game, and keeping one person's rack from the next person at the keyboard.

use anyhow::Context;

use super::drawing;
use super::session::{Session, VOICE, worded};
use crate::phrases::{self, spaced};
use crate::render::{self, Theme};
use crate::rules::pass::Phase;
use crate::service::{Letter, Sight};
use crate::table::{News, Notice, Player, StageView, Status, TableView};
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
    pub async fn hand_over(&mut self) -> anyhow::Result<()> {
        let (caller, sight) = self.seated().await.map_err(worded)?;
        let Ok(rack) = sight.rack() else {
            let records =
                if sight.view.status == Status::Finished && sight.history().is_ok() { "review, export, " } else { "" };
            return self.console.say(&format!("Now: {}", VOICE.code(format!("{records}new or quit"))));
        };
        if !self.is_shared(&sight.view) {
            return self.console.say(&rack_and_hint(&sight, rack.iter().collect()));
        }
        if self.secrets_on_screen != Some(caller.user()) {
            self.hide_secrets()?;
        }
        if !self.is_table_on_screen {
            self.show_table(&sight.view, &phrases::summary(VOICE, &sight.view))?;
        }
        let name = VOICE.name(&Player::Person(caller.actor.person));
        self.console.say(&format!("{name}, take the keyboard and press Enter to see your rack."))
    }

    /// Lobbies pass in a moment here, and racks are shown when their turn comes.
    pub fn show_letter(&mut self, letter: &Letter) -> anyhow::Result<()> {
        let Notice::Public { news, table } = &letter.notice else { return Ok(()) };
        let text = phrases::announcement(VOICE, news, table);
        match news {
            News::LobbyOpened | News::LobbyChanged | News::LobbyFull | News::Invited(_) => return Ok(()),
            News::Reminder(_) | News::Paused | News::PausedFor { .. } | News::Resumed => {
                return self.console.say(&text);
            }
            News::Abandoned => {
                self.hide_secrets()?;
                self.console.say("That game is abandoned.")?;
            }
            News::Pass(_) if table.is_in_open_round() => self.console.say(&format!("\n{text}"))?,
            News::Dealt | News::Moved { .. } | News::Pass(_) => {
                // A turn that ran out of time ends with its player's rack still showing.
                self.hide_secrets()?;
                self.show_table(table, &text)?;
            }
        }
        self.has_news = true;
        Ok(())
    }

    /// Draws the board or the cards with the text under them, and writes the picture.
    pub fn show_table(&mut self, view: &TableView, text: &str) -> anyhow::Result<()> {
        let (drawn, picture) = match &view.stage {
            StageView::Lobby(_) => return Ok(()),
            StageView::Classic(game) => (
                drawing::board_with_scores(&game.board, game.last_play.as_ref(), view),
                render::board(&game.board, game.last_play.as_ref(), &view.scoreboard(), Theme::default()),
            ),
            StageView::Pass(game) => {
                (drawing::cards(game, view) + "\n", render::cards(game, &view.names(), Theme::default()))
            }
        };
        std::fs::write(&self.picture, picture)
            .with_context(|| format!("cannot write {}: choose another with --picture", self.picture.display()))?;
        self.is_table_on_screen = true;
        self.console.say(&format!("\n{drawn}\n{text}"))
    }
}

/// The tiles in the order given. In Pass, what to type next follows them.
pub fn rack_and_hint(sight: &Sight, tiles: Vec<Tile>) -> String {
    let hint = match sight.pass() {
        Ok(view) if view.public.phase == Phase::Placing => format!(
            "{}\nType {}, or {}.",
            phrases::own_card(VOICE, &view),
            VOICE.command("lock WORD"),
            VOICE.command("skip")
        ),
        Ok(view) if view.public.challenges_for(view.seat).next().is_some() => {
            format!("Type {}, or {}.", VOICE.command("ready"), VOICE.command("challenge NAME"))
        }
        Ok(view) => format!("{} Type {}.", phrases::own_card(VOICE, &view), VOICE.command("ready")),
        Err(_) => String::new(),
    };
    let rack = if tiles.is_empty() { String::new() } else { VOICE.bold(format!("Rack: {}", spaced(tiles))) };
    format!("{rack}\n{hint}").trim().to_owned()
}
