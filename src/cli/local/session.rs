//! One run of the terminal game: starting or resuming a game, and taking turns.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;

use super::Arguments;
use super::commands::{CommandError, Flow};
use super::console::Console;
use super::games::{Saved, operator, to_user_error};
use super::seating;
use crate::phrases::{self, Markup};
use crate::service::{self, Caller, OutboxMessage, PlayerView, Seating, Service, local_person};
use crate::table::{Field, GameId, Person, Setting, TableView, UserId};

/// How often to look whether the game is ready for a person again.
const POLL_INTERVAL: Duration = Duration::from_millis(25);
pub const MARKUP: Markup = Markup::Terminal;

pub struct Session {
    pub service: Arc<Service>,
    pub console: Console,
    arguments: Arguments,
    /// The game that is being played, or that has just ended.
    game: Option<GameId>,
    pub picture: PathBuf,
    /// Something has happened since the person to move was last shown their rack.
    pub has_changed: bool,
    /// On a shared screen, the person whose rack or typing may be showing.
    pub secrets_on_screen: Option<UserId>,
    /// Whether the board or the cards have been drawn since the screen was cleared.
    pub is_table_on_screen: bool,
}

impl Session {
    pub fn new(service: Arc<Service>, arguments: Arguments, picture: PathBuf) -> anyhow::Result<Self> {
        Ok(Self {
            service,
            console: Console::open()?,
            arguments,
            game: None,
            picture,
            has_changed: true,
            secrets_on_screen: None,
            is_table_on_screen: false,
        })
    }

    pub async fn play(mut self, mut messages: UnboundedReceiver<OutboxMessage>) -> anyhow::Result<()> {
        if self.begin().await? == Flow::Quit {
            return Ok(());
        }
        loop {
            let is_pending = self.has_changed || !self.console.is_asking();
            if is_pending && self.is_ready().await.map_err(to_user_error)? && messages.is_empty() {
                if std::mem::take(&mut self.has_changed) {
                    self.prompt_next_player().await?;
                }
                self.console.prompt("> ");
            }
            let is_pending = self.has_changed || !self.console.is_asking();
            tokio::select! {
                biased;
                Some(message) = messages.recv() => self.show_message(&message)?,
                line = self.console.line() => {
                    if self.run_line(line?).await? == Flow::Quit {
                        return self.say_goodbye().await;
                    }
                }
                () = tokio::time::sleep(POLL_INTERVAL), if is_pending => {}
            }
        }
    }

    /// Resumes the unfinished game, or starts one.
    async fn begin(&mut self) -> anyhow::Result<Flow> {
        let saved = Saved::find(&self.service, self.arguments.new).await?;
        let about = format!(
            "Type {} for the commands.\nThe board is also drawn to {}",
            MARKUP.command("help"),
            self.picture.display()
        );
        if let Saved::ToResume(player_view) = &saved {
            let PlayerView { game, public: view, .. } = &**player_view;
            self.game = Some(*game);
            self.console.say("Resuming your unfinished game, with its own players and settings.")?;
            self.console.say(&format!("To start another, add {}.\n{about}", MARKUP.code("--new")))?;
            self.show_table(view, &phrases::summary(MARKUP, view))?;
            return Ok(Flow::Continue);
        }
        let Some(seating) = self.choose_seats().await? else { return Ok(Flow::Quit) };
        self.game = Some(saved.replace(&self.service, &seating).await?);
        self.console.say(&about).map(|()| Flow::Continue)
    }

    /// Asks who plays, if the flags do not say and a person is there to answer. Returns `None` if they quit.
    async fn choose_seats(&mut self) -> anyhow::Result<Option<Seating>> {
        let mut settings = self.arguments.game.0.clone();
        if self.console.is_interactive() && seating::is_undecided(&settings, &self.arguments.names) {
            let Some(seats) = self.ask_seats().await? else { return Ok(None) };
            settings.push(seats);
        }
        seating::of_flags(&settings, &self.arguments.names).map(Some)
    }

    async fn ask_seats(&mut self) -> anyhow::Result<Option<Setting>> {
        loop {
            let answer =
                self.console.ask("Press Enter to play the computer, or type how many people (2 to 4): ").await?;
            match answer.as_deref().map(str::trim) {
                Some("" | "1") => return Ok(Some(Setting::Bots(1))),
                Some("quit") | None => return Ok(None),
                Some(typed) => {
                    if let Some(players) = Field::Players.parse(typed) {
                        return Ok(Some(players));
                    }
                }
            }
        }
    }

    pub async fn start(&mut self, seating: &Seating) -> service::Result<()> {
        self.game = Some(self.service.start_local_game(seating).await?);
        Ok(())
    }

    /// Whether every queued message has been shown, and no computer is about to move.
    async fn is_ready(&self) -> service::Result<bool> {
        let view = self.service.view_game(&operator(), self.game).await?.public;
        let wants_person = !view.status.is_live() || view.users().any(|user| view.waits_for_user(user));
        Ok(wants_person && self.service.health().await?.outbox_depth == 0)
    }

    /// Returns the person at the keyboard, and the game as they see it.
    pub async fn current_player(&self) -> service::Result<(Caller, PlayerView)> {
        let watched = self.service.view_game(&operator(), self.game).await?;
        let caller = self.person_at_keyboard(&watched.public).map_or_else(operator, Caller::local);
        let player_view = self.service.view_game(&caller, Some(watched.game)).await?;
        Ok((caller, player_view))
    }

    /// The person whom the game waits for, or else one who could act. Among several, the host comes first, and the
    /// others in the order of `--names`.
    fn person_at_keyboard(&self, view: &TableView) -> Option<Person> {
        let place_in_names = |person: &Person| {
            self.arguments.names.iter().position(|name| local_person(name).id == person.id).unwrap_or(usize::MAX)
        };
        let people = view.seats().filter_map(|seat| Some((seat, view.player(seat).person()?)));
        let first = people.min_by_key(|&(seat, person)| {
            let is_guest = view.host != Some(person.id);
            (!view.waits_for(seat), !view.is_playing(seat), is_guest, place_in_names(person), &person.name)
        });
        first.map(|(_, person)| person.clone())
    }

    async fn run_line(&mut self, line: Option<String>) -> anyhow::Result<Flow> {
        let Some(line) = line else { return Ok(Flow::Quit) };
        match self.command(&line).await {
            Ok(flow) => Ok(flow),
            Err(CommandError::Refused(text)) => self.console.say(&text).map(|()| Flow::Continue),
            Err(CommandError::Fatal(error)) => Err(error),
        }
    }

    async fn say_goodbye(&mut self) -> anyhow::Result<()> {
        self.hide_secrets()?;
        match self.service.view_game(&operator(), self.game).await {
            Ok(player_view) if player_view.public.status.is_live() => {
                self.console.say(&format!("Your game is saved. {} resumes it.", MARKUP.command("sevenrack local")))
            }
            _ => Ok(()),
        }
    }
}
