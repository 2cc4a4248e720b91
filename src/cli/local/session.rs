//! One sitting at the terminal: starting or resuming a game, and taking turns.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::sync::mpsc::UnboundedReceiver;

use super::Arguments;
use super::commands::{Flow, Trouble};
use super::console::Console;
use super::seating::Seating;
use crate::phrases::{self, Voice};
use crate::service::{self, Caller, Error, Letter, Service, Sight, local_person};
use crate::table::{
    Action, Actor, ChannelId, Field, GameId, Person, Place, ServerId, Setting, Status, TableView, UserId,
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
    /// The game that is being played, or that has just ended.
    game: Option<GameId>,
    pub picture: PathBuf,
    /// Something has happened since the person to move was last shown their rack.
    pub has_news: bool,
    /// On a shared screen, the person whose rack or typing may be showing.
    pub secrets_on_screen: Option<UserId>,
    /// Whether the board or the cards have been drawn since the screen was cleared.
    pub is_table_on_screen: bool,
}

pub fn caller(person: Person) -> Caller {
    Caller { actor: Actor { person, manages: true }, place: Some(HERE), parent: None, request: None, shows_post: false }
}

pub fn outsider() -> Caller {
    caller(Person { id: OUTSIDER, name: String::new() })
}

pub fn worded(error: Error) -> anyhow::Error {
    if error.is_fault() {
        error.into()
    } else {
        anyhow!("{}", anstream::adapter::strip_str(&phrases::failure(VOICE, &error)))
    }
}

impl Session {
    pub fn new(service: Arc<Service>, arguments: Arguments, picture: PathBuf) -> anyhow::Result<Self> {
        Ok(Self {
            service,
            console: Console::open()?,
            arguments,
            game: None,
            picture,
            has_news: true,
            secrets_on_screen: None,
            is_table_on_screen: false,
        })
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
                    if self.obey(line?).await? == Flow::Quit {
                        return self.take_leave().await;
                    }
                }
                () = tokio::time::sleep(GLANCE), if is_pending => {}
            }
        }
    }

    /// Resumes the unfinished game, or starts one.
    async fn begin(&mut self) -> anyhow::Result<Flow> {
        self.service.identify_local_players_by_name().await.map_err(worded)?;
        let found = self.service.look(&outsider(), None).await;
        let unfinished = match found {
            Err(Error::NoGame) => None,
            Err(Error::Unreadable(game, _)) if self.arguments.new => {
                self.service.set_aside(&outsider(), game).await.ok().and(None)
            }
            Err(error @ Error::Unreadable(..)) => return Err(anyhow!("{error}: start afresh with --new")),
            found => Some(found.map_err(worded)?).filter(|sight| sight.view.status.is_live()),
        };
        let about = format!(
            "Type {} for the commands.\nThe board is also drawn to {}",
            VOICE.command("help"),
            self.picture.display()
        );
        if let Some(Sight { game, view, .. }) = &unfinished
            && view.status == Status::Running
            && !self.arguments.new
        {
            self.game = Some(*game);
            self.console.say("Resuming your unfinished game, with its own players and settings.")?;
            self.console.say(&format!("To start another, add {}.\n{about}", VOICE.code("--new")))?;
            self.show_table(view, &phrases::summary(VOICE, view))?;
            return Ok(Flow::GoOn);
        }
        let Some(seating) = self.choose_seats().await? else { return Ok(Flow::Quit) };
        if unfinished.is_some() {
            // Flags that are refused must not cost the unfinished game.
            self.service.check_opening(&outsider(), &seating.settings).await.map_err(worded)?;
            self.service.act(&outsider(), None, &Action::Abandon, None).await.map_err(worded)?;
        }
        self.start(&seating).await.map_err(worded)?;
        self.console.say(&about).map(|()| Flow::GoOn)
    }

    /// Asks who plays, if the flags do not say and a person is there to answer. Gives none if they quit.
    async fn choose_seats(&mut self) -> anyhow::Result<Option<Seating>> {
        let mut settings = self.arguments.game.0.clone();
        if self.console.is_interactive() && Seating::is_undecided(&settings, &self.arguments.names) {
            let Some(seats) = self.ask_seats().await? else { return Ok(None) };
            settings.push(seats);
        }
        Seating::of_flags(&settings, &self.arguments.names).map(Some)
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

    /// Opens a game, seats its people and starts it.
    pub async fn start(&mut self, seating: &Seating) -> service::Result<()> {
        let mut people = seating.people.iter().cloned().map(caller);
        let host = people.next().ok_or(Error::NoGame)?;
        let opened = self.service.open(&host, &seating.settings).await?.sight;
        self.game = Some(opened.game);
        if opened.view.status == Status::Lobby {
            for guest in people {
                self.service.act(&guest, None, &Action::Join, None).await?;
            }
            self.service.act(&host, None, &Action::Start, None).await?;
        }
        Ok(())
    }

    /// Whether all the news is out, and no computer is about to make more.
    async fn is_ready(&self) -> service::Result<bool> {
        let view = self.service.look(&outsider(), self.game).await?.view;
        let wants_person = !view.status.is_live() || view.users().any(|user| view.waits_for_user(user));
        Ok(wants_person && self.service.health().await?.outbox_depth == 0)
    }

    /// The game as the person at the keyboard sees it.
    pub async fn seated(&self) -> service::Result<(Caller, Sight)> {
        let watched = self.service.look(&outsider(), self.game).await?;
        let caller = self.person_at_keyboard(&watched.view).map_or_else(outsider, caller);
        let sight = self.service.look(&caller, Some(watched.game)).await?;
        Ok((caller, sight))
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

    async fn obey(&mut self, line: Option<String>) -> anyhow::Result<Flow> {
        let Some(line) = line else { return Ok(Flow::Quit) };
        match self.command(&line).await {
            Ok(flow) => Ok(flow),
            Err(Trouble::Refused(text)) => self.console.say(&text).map(|()| Flow::GoOn),
            Err(Trouble::Fatal(error)) => Err(error),
        }
    }

    async fn take_leave(&mut self) -> anyhow::Result<()> {
        self.hide_secrets()?;
        match self.service.look(&outsider(), self.game).await {
            Ok(sight) if sight.view.status.is_live() => {
                self.console.say(&format!("Your game is saved. {} resumes it.", VOICE.command("sevenrack local")))
            }
            _ => Ok(()),
        }
    }
}
