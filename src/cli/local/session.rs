//! One sitting at the terminal: starting or resuming a game, showing its news, and taking turns.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use tokio::sync::mpsc::UnboundedReceiver;

use super::commands::{Flow, Trouble};
use super::console::Console;
use super::{Arguments, drawing};
use crate::phrases::{self, Voice, rack_line};
use crate::render::{self, Theme};
use crate::rules::pass::Phase;
use crate::service::{self, Caller, Error, Letter, Service, Sight};
use crate::table::{
    Action, Actor, ChannelId, Field, Mode, News, Notice, Person, Place, ServerId, Setting, StageView, Status,
    TableView, UserId,
};

const HERE: Place = Place { server: ServerId(0), channel: ChannelId(0) };
/// Whoever abandons a game from outside it.
const OUTSIDER: UserId = UserId(0);
/// How often to look whether the game is ready for a person again.
const GLANCE: Duration = Duration::from_millis(25);
pub const VOICE: Voice = Voice::Terminal;

pub struct Session {
    pub service: Arc<Service>,
    pub console: Console,
    arguments: Arguments,
    picture: PathBuf,
    /// Something has happened since the person to move was last shown their rack.
    pub has_news: bool,
}

pub fn caller(person: Person) -> Caller {
    Caller { actor: Actor { person, manages: true }, place: Some(HERE), parent: None, request: None, shows_post: false }
}

pub fn outsider() -> Caller {
    caller(Person { id: OUTSIDER, name: String::new() })
}

/// The person whom the game waits for, or else the first who could act.
fn person_at_keyboard(view: &TableView) -> Option<Person> {
    let people = view.seats().filter_map(|seat| Some((seat, view.player(seat).person()?)));
    people
        .min_by_key(|&(seat, person)| (!view.waits_for(seat), !view.is_playing(seat), person.id))
        .map(|(_, person)| person.clone())
}

fn worded(error: Error) -> anyhow::Error {
    if error.is_fault() {
        error.into()
    } else {
        anyhow!("{}", anstream::adapter::strip_str(&phrases::failure(VOICE, &error)))
    }
}

impl Session {
    pub fn new(service: Arc<Service>, arguments: Arguments, picture: PathBuf) -> anyhow::Result<Self> {
        Ok(Self { service, console: Console::open()?, arguments, picture, has_news: true })
    }

    pub async fn play(mut self, mut letters: UnboundedReceiver<Letter>) -> anyhow::Result<()> {
        if self.begin().await? == Flow::Quit {
            return Ok(());
        }
        loop {
            let is_pending = self.has_news || !self.console.is_asking();
            if is_pending && self.is_ready().await.map_err(worded)? && letters.is_empty() {
                if std::mem::take(&mut self.has_news) {
                    self.hand_over().await?;
                }
                self.console.prompt("> ");
            }
            let is_pending = self.has_news || !self.console.is_asking();
            tokio::select! {
                biased;
                Some(letter) = letters.recv() => self.show_letter(&letter)?,
                line = self.console.line() => {
                    if self.obey(line).await? == Flow::Quit {
                        return self.take_leave().await;
                    }
                }
                () = tokio::time::sleep(GLANCE), if is_pending => {}
            }
        }
    }

    /// Resumes the unfinished game, or starts one.
    async fn begin(&mut self) -> anyhow::Result<Flow> {
        let found = self.service.look(&outsider(), None).await;
        let unfinished = match found {
            Err(Error::NoGame) => None,
            Err(Error::Unreadable(game, _)) if self.arguments.new => {
                self.service.set_aside(&outsider(), game).await.ok().and(None)
            }
            Err(error @ Error::Unreadable(..)) => return Err(anyhow!("{error}: start afresh with --new")),
            found => Some(found.map_err(worded)?.view).filter(|view| view.status.is_live()),
        };
        let about = format!(
            "Type {} for the commands.\nThe board is also drawn to {}",
            VOICE.command("help"),
            self.picture.display()
        );
        match unfinished {
            Some(view) if view.status == Status::Running && !self.arguments.new => {
                self.console
                    .say(&format!("Resuming your unfinished game, with its own players and settings.\nTo start another, add {}.\n{about}", VOICE.code("--new")))?;
                self.show_table(&view, &phrases::summary(VOICE, &view))?;
                return Ok(Flow::GoOn);
            }
            Some(_) => drop(self.service.act(&outsider(), None, &Action::Abandon, None).await.map_err(worded)?),
            None => {}
        }
        let Some(settings) = self.choose_seats().await else { return Ok(Flow::Quit) };
        self.start(&settings).await.map_err(worded)?;
        self.console.say(&about).map(|()| Flow::GoOn)
    }

    /// With no word on the seats, Pass is against the computer, and the classic game is for two unless a person says otherwise.
    async fn choose_seats(&mut self) -> Option<Vec<Setting>> {
        let mut settings = self.arguments.game.0.clone();
        let is_given = |fields: &[Field]| settings.iter().any(|setting| fields.contains(&setting.field()));
        if is_given(&[Field::Players]) || (is_given(&[Field::Bots]) && !settings.contains(&Setting::Bots(0))) {
            return Some(settings);
        }
        let seats = if is_given(&[Field::Bots]) || self.arguments.names.len() > 1 {
            Setting::Players(self.arguments.names.len().clamp(2, 4) as u8)
        } else if settings.contains(&Setting::Mode(Mode::Pass)) || is_given(&[Field::Level, Field::Speed]) {
            Setting::Bots(1)
        } else if self.console.is_interactive() {
            self.ask_seats().await?
        } else {
            Setting::Players(2)
        };
        settings.push(seats);
        Some(settings)
    }

    async fn ask_seats(&mut self) -> Option<Setting> {
        loop {
            let answer =
                self.console.ask("Press Enter to play the computer, or type how many people (2 to 4): ").await?;
            match answer.trim() {
                "" | "1" => return Some(Setting::Bots(1)),
                "quit" => return None,
                typed => {
                    if let Some(players) = Field::Players.parse(typed) {
                        return Some(players);
                    }
                }
            }
        }
    }

    /// Opens a game, and fills every seat that is no computer's with a person.
    pub async fn start(&self, settings: &[Setting]) -> service::Result<()> {
        let person = |number: u8| {
            let given = self
                .arguments
                .names
                .get(usize::from(number) - 1)
                .map(|name| name.trim())
                .filter(|name| !name.is_empty());
            caller(Person {
                id: UserId(number.into()),
                name: given.map_or_else(|| format!("Player {number}"), str::to_owned),
            })
        };
        let opened = self.service.open(&person(1), settings).await?.sight.view;
        if opened.status == Status::Lobby {
            for number in 2..=opened.options.players - opened.options.bots {
                self.service.act(&person(number), None, &Action::Join, None).await?;
            }
            self.service.act(&person(1), None, &Action::Start, None).await?;
        }
        Ok(())
    }

    /// Whether all the news is out, and no computer is about to make more.
    async fn is_ready(&self) -> service::Result<bool> {
        let view = self.service.look(&outsider(), None).await?.view;
        let wants_person = !view.status.is_live() || view.users().any(|user| view.waits_for_user(user));
        Ok(wants_person && self.service.health().await?.outbox_depth == 0)
    }

    /// The game as the person at the keyboard sees it.
    pub async fn seated(&self) -> service::Result<(Caller, Sight)> {
        let watched = self.service.look(&outsider(), None).await?;
        let caller = person_at_keyboard(&watched.view).map_or_else(outsider, caller);
        let sight = self.service.look(&caller, Some(watched.game)).await?;
        Ok((caller, sight))
    }

    /// Shows the person to move their rack, unless others may be looking at the screen.
    async fn hand_over(&mut self) -> anyhow::Result<()> {
        let (caller, sight) = self.seated().await.map_err(worded)?;
        let Ok(rack) = sight.rack() else {
            let records =
                if sight.view.status == Status::Finished && sight.history().is_ok() { "review, export, " } else { "" };
            return self.console.say(&format!("Now: {}", VOICE.code(format!("{records}new or quit"))));
        };
        let name = VOICE.text(&caller.actor.person.name);
        if self.is_shared(&sight.view) {
            return self.console.say(&format!("{name}, take the keyboard and press Enter to see your rack."));
        }
        let hint = match (sight.pass(), &sight.view.stage) {
            (Ok(view), _) if view.public.phase == Phase::Placing => format!(
                "{}\nType {}, or {}.",
                phrases::own_card(VOICE, &view),
                VOICE.command("lock WORD"),
                VOICE.command("skip")
            ),
            (Ok(view), _) if view.public.challenges_for(view.seat).next().is_some() => {
                format!("Type {}, or {}.", VOICE.command("ready"), VOICE.command("challenge NUMBER"))
            }
            (Ok(view), _) => format!("{} Type {}.", phrases::own_card(VOICE, &view), VOICE.command("ready")),
            (_, StageView::Classic(game)) if game.board.tiles().count() < 12 => {
                format!(
                    "Type {} to see where a word fits, or {} to play it.\n8H reads across, and H8 down.",
                    VOICE.command("play WORD"),
                    VOICE.command("play WORD 8H")
                )
            }
            _ => String::new(),
        };
        let rack = if rack.is_empty() { String::new() } else { VOICE.bold(rack_line(rack.iter())) };
        self.console.say(format!("{rack}\n{hint}").trim())
    }

    pub fn is_shared(&self, view: &TableView) -> bool {
        self.console.is_interactive() && view.users().count() > 1
    }

    /// Lobbies pass in a moment here, and racks are shown when their turn comes.
    fn show_letter(&mut self, letter: &Letter) -> anyhow::Result<()> {
        let Notice::Public { news, table } = &letter.notice else { return Ok(()) };
        let text = phrases::announcement(VOICE, news, table);
        match news {
            News::LobbyOpened | News::LobbyChanged | News::LobbyFull | News::Invited(_) => return Ok(()),
            News::Reminder(_) | News::Paused | News::PausedFor { .. } | News::Resumed => {
                return self.console.say(&text);
            }
            News::Abandoned => self.console.say("That game is abandoned.")?,
            News::Pass(_) if table.is_in_open_round() => self.console.say(&format!("\n{text}"))?,
            News::Dealt | News::Moved { .. } | News::Pass(_) => self.show_table(table, &text)?,
        }
        self.has_news = true;
        Ok(())
    }

    pub fn show_table(&mut self, view: &TableView, text: &str) -> anyhow::Result<()> {
        let (drawn, picture) = match &view.stage {
            StageView::Lobby(_) => return Ok(()),
            StageView::Classic(game) => (
                drawing::board(&game.board, game.last_play.as_ref()),
                render::board(&game.board, game.last_play.as_ref(), Theme::default()),
            ),
            StageView::Pass(game) => (drawing::cards(game), render::cards(game, Theme::default())),
        };
        std::fs::write(&self.picture, picture)
            .with_context(|| format!("cannot write {}: choose another with --picture", self.picture.display()))?;
        self.console.say(&format!("\n{drawn}\n\n{text}"))
    }

    async fn obey(&mut self, line: Option<String>) -> anyhow::Result<Flow> {
        let Some(line) = line else { return Ok(Flow::Quit) };
        match self.command(&line).await {
            Ok(flow) => Ok(flow),
            Err(Trouble::Refused(text)) => self.console.say(&text).map(|()| Flow::GoOn),
            Err(Trouble::Fatal(error)) => Err(error),
        }
    }

    async fn take_leave(&mut self) -> anyhow::Result<()> {
        match self.service.look(&outsider(), None).await {
            Ok(sight) if sight.view.status.is_live() => {
                self.console.say(&format!("Your game is saved. {} resumes it.", VOICE.command("sevenrack local")))
            }
            _ => Ok(()),
        }
    }
}
