//! What each call does: read its options, ask the service, and give a reply.

mod classic;
mod exits;
mod help;
mod lobby;
mod pass;
mod records;
mod settings;
mod stale;
mod suggest;
mod venue;
mod views;

use std::time::Duration;

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

pub use self::suggest::suggest;
use super::call::{Call, Verb};
use super::incoming::{Origin, Venue};
use super::message::{Message, SHORT_TEXT_LIMIT, menu, menu_option};
use super::{Bot, messages};
use crate::phrases::{self, Voice};
use crate::render::Theme;
use crate::rules::pass::Action as PassAction;
use crate::rules::{TypedWord, classic::Action as ClassicAction};
use crate::service::{Caller, Done, Error, Listed, Parcel, Result, Service, Sight};
use crate::table::Action;
use crate::tiles::Tile;

/// During an upgrade a newer process may have the same interaction, and Discord takes only the first answer. A refusal
/// waits so long, to let that process give a better one.
const NEWER_RELEASE_FIRST: Duration = Duration::from_secs(1);

pub enum Reply {
    /// For the caller alone, in place of the private reply whose button they pressed.
    Private(Message),
    /// The same, but always a new message, so that they keep what they were looking at.
    Aside(Message),
    Public(Message),
    Form(CreateModal),
    /// A change is committed. Its public message is the reply if it can be, and otherwise the private receipt.
    Done {
        post: Option<Box<Parcel>>,
        receipt: Message,
    },
    /// The interaction is a repeat, and has had its answer.
    Nothing,
}

impl Reply {
    fn refusal(text: impl Into<String>) -> Self {
        Self::Aside(Message::new(text))
    }

    fn done(done: Done, receipt: Message) -> Self {
        Self::Done { post: done.post.map(Box::new), receipt }
    }
}

pub struct Request<'a> {
    pub bot: &'a Bot,
    pub caller: &'a Caller,
    pub call: &'a Call,
    pub origin: &'a Origin,
    pub venue: Venue,
}

impl Request<'_> {
    fn service(&self) -> &Service {
        &self.bot.service
    }

    async fn look(&self) -> Result<Sight> {
        self.service().look(self.caller, self.call.game()).await
    }

    async fn act(&self, action: &Action) -> Result<Done> {
        self.service().act(self.caller, self.call.game(), action, self.call.stamp()).await
    }

    /// Acts, with the usual receipt.
    async fn simply(&self, action: Action) -> Result<Reply> {
        let done = self.act(&action).await?;
        let receipt = Message::new(phrases::receipt(Voice::Chat, &action, &done.sight.view));
        Ok(Reply::done(done, receipt))
    }

    async fn theme(&self) -> Result<Theme> {
        Ok(self.service().preferences(self.caller.user()).await?.theme)
    }

    /// The caller's rack, in the order that they gave it.
    async fn rack(&self, sight: &Sight) -> Result<Vec<Tile>> {
        self.service().arranged_rack(self.caller, sight).await
    }

    /// A form for a word and one thing more. It hides the board, so it shows the rack.
    fn word_form(&self, submit: Call, rack: &[Tile], hint: &str, optional: CreateInputText) -> Reply {
        let rack = phrases::spaced(rack.iter().copied());
        let word =
            CreateInputText::new(InputTextStyle::Short, format!("Word (your tiles: {rack})"), "word").placeholder(hint);
        // Phones show again what they showed for an id before, so each form gets one of its own.
        let id = submit.with("form", self.caller.request.map_or(0, |request| request.0));
        let fields = [self.prefilled(word, "word"), optional.required(false)].map(CreateActionRow::InputText);
        Reply::Form(CreateModal::new(id.to_string(), format!("Your rack: {rack}")).components(fields.into()))
    }

    /// The form's field, holding what was typed into it if the form is opened by Try again.
    fn prefilled(&self, input: CreateInputText, field: &str) -> CreateInputText {
        match self.call.draft(field) {
            Some(typed) => input.value(typed),
            None => input,
        }
    }

    /// A button that opens a form again with what this call has in those fields. It is for a private reply only.
    fn try_again(&self, open_form: Call, fields: &[&str]) -> CreateButton {
        open_form.with_drafts(self.call, fields).button("Try again")
    }

    fn word(&self) -> Result<TypedWord> {
        Ok(self.call.text("word").unwrap_or_default().parse()?)
    }
}

pub async fn reply_to(request: &Request<'_>) -> Reply {
    let routed = match route(request).await {
        Err(error) if stale::is_stale(request.call, &error) => stale::current_turn(request).await,
        routed => routed,
    };
    let reply = match routed {
        Ok(reply) => reply,
        Err(Error::Repeat) => return Reply::Nothing,
        Err(error @ Error::NewerRelease) => {
            tokio::time::sleep(NEWER_RELEASE_FIRST).await;
            return Reply::refusal(phrases::failure(Voice::Chat, &error));
        }
        Err(Error::WhichGame(games)) => Reply::Private(which_game(request.call, &games)),
        Err(error) if error.is_fault() => {
            tracing::error!(verb = request.call.verb.name(), "{error}");
            return Reply::refusal(phrases::failure(Voice::Chat, &error));
        }
        Err(error @ Error::TooFast(_)) => return Reply::refusal(phrases::failure(Voice::Chat, &error)),
        Err(error) => Reply::refusal(phrases::failure(Voice::Chat, &error)),
    };
    match reply {
        Reply::Private(message) => Reply::Private(with_warning(request, message).await),
        Reply::Aside(message) => Reply::Aside(with_warning(request, message).await),
        Reply::Done { post: None, receipt } => {
            Reply::Done { post: None, receipt: with_warning(request, receipt).await }
        }
        other => other,
    }
}

async fn route(request: &Request<'_>) -> Result<Reply> {
    request.service().admit(request.caller.user())?;
    match request.call.verb {
        Verb::New => lobby::new(request).await,
        Verb::Thread => lobby::thread(request).await,
        Verb::Rematch => lobby::rematch(request).await,
        Verb::Set => lobby::set(request).await,
        Verb::Invite => lobby::invite(request).await,
        Verb::List => lobby::list(request).await,
        Verb::Join | Verb::Accept => request.simply(Action::Join).await,
        Verb::Leave => request.simply(Action::Leave).await,
        Verb::Start => request.simply(Action::Start).await,
        Verb::Pause => request.simply(Action::Pause).await,
        Verb::Resume => request.simply(Action::Resume).await,

        Verb::Play => classic::play(request).await,
        Verb::Preview => classic::preview(request).await,
        Verb::PlayForm => classic::play_form(request).await,
        Verb::Swap => classic::swap(request).await,
        Verb::SwapMenu => classic::swap_menu(request).await,
        Verb::AskPass => classic::ask_pass(request).await,
        Verb::Pass => request.simply(Action::Classic(ClassicAction::Pass)).await,

        Verb::Lock => pass::lock(request).await,
        Verb::LockForm => pass::lock_form(request).await,
        Verb::Challenge => pass::challenge(request).await,
        Verb::Ready => request.simply(Action::Pass(PassAction::Ready)).await,
        Verb::Skip => request.simply(Action::Pass(PassAction::Skip)).await,

        Verb::Rack | Verb::Shuffle => views::rack(request).await,
        Verb::Board => views::board(request).await,
        Verb::History => views::history(request).await,
        Verb::Tiles => views::tiles(request).await,
        Verb::Word => views::word(request).await,
        Verb::Help => help::help(request).await,

        Verb::Resign => exits::ask_resign(request).await,
        Verb::End => exits::ask_end(request).await,
        Verb::ForgetMe => Ok(exits::ask_forget()),
        Verb::ReallyResign => request.simply(Action::Resign).await,
        Verb::ReallyEnd => request.simply(Action::Abandon).await,
        Verb::ReallyForget => exits::forget(request).await,
        Verb::SetAside => exits::set_aside(request).await,
        Verb::Cancel => Ok(Reply::Private(Message::new("Nothing was changed."))),

        Verb::Export => records::export(request).await,
        Verb::Review => records::review(request).await,
        Verb::Stats => records::stats(request).await,
        Verb::Leaderboard => records::leaderboard(request).await,

        Verb::Preferences => settings::preferences(request).await,
        Verb::ConfigShow | Verb::ConfigTimer | Verb::ConfigDefaults | Verb::ConfigChannels => {
            settings::config(request).await
        }
    }
}

/// A warning that cannot be read just now keeps for the next reply.
async fn with_warning(request: &Request<'_>, message: Message) -> Message {
    match request.service().take_warning(request.caller.user()).await {
        Ok(Some(warning)) => message.preceded_by(&messages::warning(warning)),
        _ => message,
    }
}

/// A menu that makes the same call again, in the game and the turn that are chosen.
fn which_game(call: &Call, games: &[Listed]) -> Message {
    let lines = games.iter().take(8).map(|game| format!("- Game {} in {}", game.game, messages::link(game.place)));
    let message = Message::new(format!("Which game do you mean?\n{}", phrases::join(lines, "\n")));
    if call.to_string().encode_utf16().count() > SHORT_TEXT_LIMIT {
        return message;
    }
    let options = games
        .iter()
        .map(|game| menu_option(&phrases::game_label(game), format!("game={}|turn={}", game.game, game.view.stamp.0)));
    message.menu(menu(call, "Choose a game", options))
}

/// Buttons to the pages on either side, where there are any.
fn paged(message: Message, call: &Call, page: usize, pages: usize) -> Message {
    if pages < 2 {
        return message;
    }
    // The two ids must differ even when one of them leads nowhere.
    let to = |target: usize, label, is_there: bool| call.clone().with("page", target).button(label).disabled(!is_there);
    message
        .preceded_by(&format!("-# Page {} of {pages}", page + 1))
        .buttons([to(page.saturating_sub(1), "Previous", page > 0), to(page + 1, "Next", page + 1 < pages)])
}
