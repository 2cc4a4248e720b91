//! The handlers of the commands. Each reads its options, calls the service, and returns a [`Reply`].

mod assistance;
mod autocomplete;
mod channel;
mod classic;
mod confirmations;
mod help;
mod lobby;
mod moderation;
mod pass;
mod puzzles;
mod records;
mod settings;
mod stale;
mod study;
mod tournaments;
mod views;
mod web_board;

use std::time::Duration;

use serenity::all::{CreateActionRow, CreateButton, CreateInputText, CreateModal, InputTextStyle};

pub use self::autocomplete::autocomplete;
use super::command::Command;
use super::incoming::{ChannelInfo, Origin};
use super::invocation::Invocation;
use super::message_builder::{FORM_TEXT_LIMIT, Message, SHORT_TEXT_LIMIT, menu, menu_option};
use super::{Bot, messages};
use crate::phrases::{self, Language, Markup, clipped, say};
use crate::render::Theme;
use crate::rules::{Seat, TypedWord};
use crate::service::{ActionResult, Caller, ClaimedMessage, Error, GameSummary, PlayerView, Result, Service};
use crate::table::{PlayerAction, Refusal};
use crate::tiles::Tile;

/// During an upgrade a newer process may get the same interaction, and Discord accepts only the first answer. We wait
/// this long before refusing, so that the newer process can answer first.
const NEWER_RELEASE_HEAD_START: Duration = Duration::from_secs(1);

pub enum Reply {
    /// Only the caller sees it. If they pressed a button on a private reply, it replaces that reply.
    Private(Message),
    /// Only the caller sees it, and it is always a new message, so that they keep what they were looking at.
    NewPrivate(Message),
    Public(Message),
    Form(CreateModal),
    /// Opens the web board inside Discord.
    Activity,
    /// A game has changed. The reply is the public message if that is possible, and otherwise the private receipt.
    Applied {
        public_message: Option<Box<ClaimedMessage>>,
        receipt: Message,
    },
    /// The interaction is a duplicate, which has been answered already.
    AlreadyAnswered,
}

impl Reply {
    fn refusal(text: impl Into<String>) -> Self {
        Self::NewPrivate(Message::new(text))
    }

    fn applied(result: ActionResult, receipt: Message) -> Self {
        Self::Applied { public_message: result.public_message.map(Box::new), receipt }
    }
}

pub struct Request<'a> {
    pub bot: &'a Bot,
    pub caller: &'a Caller,
    pub invocation: &'a Invocation,
    pub origin: &'a Origin,
    pub channel_info: ChannelInfo,
    /// For what only the caller sees, in their own language.
    pub markup: Markup,
    pub server_language: Language,
    /// The language of the caller's Discord, such as `pt-BR`.
    pub locale: &'a str,
}

impl Request<'_> {
    /// For what the whole channel sees. A DM has only one reader.
    fn public_markup(&self) -> Markup {
        if self.caller.place.is_some() { Markup::Discord(self.server_language) } else { self.markup }
    }

    fn service(&self) -> &Service {
        &self.bot.service
    }

    async fn view_game(&self) -> Result<PlayerView> {
        self.service().view_game(self.caller, self.invocation.game()).await
    }

    async fn act(&self, action: &PlayerAction) -> Result<ActionResult> {
        self.service().act(self.caller, self.invocation.game(), action, self.invocation.turn_token()).await
    }

    /// Carries out an action, and replies with the standard receipt.
    async fn act_and_reply(&self, action: PlayerAction) -> Result<Reply> {
        let result = self.act(&action).await?;
        let receipt = Message::new(phrases::receipt(self.markup, &action, &result.player_view.public));
        Ok(Reply::applied(result, receipt))
    }

    async fn theme(&self) -> Result<Theme> {
        Ok(self.service().preferences(self.caller.user()).await?.theme)
    }

    /// Returns the caller's rack, in the order into which they shuffled it.
    async fn rack(&self, player_view: &PlayerView) -> Result<Vec<Tile>> {
        self.service().arranged_rack(self.caller, player_view).await
    }

    /// Returns the button with the caller's own link to the game, if the web board is served.
    async fn link_button(&self, player_view: &PlayerView) -> Option<CreateButton> {
        self.bot.optional_link_button(self.markup, self.caller.user(), player_view.link_scope()).await
    }

    /// Builds a form with a field for a word and one optional field. A form covers the board, so its title shows the
    /// rack.
    fn word_form(&self, submit: Invocation, rack: &[Tile], hint: String, optional: CreateInputText) -> Reply {
        let rack = phrases::spaced(rack.iter().copied());
        let word = CreateInputText::new(
            InputTextStyle::Short,
            clipped(&say!(self.markup, "form-word", tiles = rack), FORM_TEXT_LIMIT),
            "word",
        )
        .placeholder(hint);
        // Phones refill a form with the text last typed under the same id, so each form gets a new id.
        let id = submit.with("form", self.caller.request.map_or(0, |request| request.0));
        let fields = [self.prefilled(word, "word"), optional.required(false)].map(CreateActionRow::InputText);
        Reply::Form(
            CreateModal::new(id.to_string(), clipped(&say!(self.markup, "form-title", tiles = rack), FORM_TEXT_LIMIT))
                .components(fields.into()),
        )
    }

    /// If the form was opened by Try again, fills a field with what was typed into it before.
    fn prefilled(&self, input: CreateInputText, field: &str) -> CreateInputText {
        match self.invocation.draft(field) {
            Some(typed) => input.value(typed),
            None => input,
        }
    }

    /// Builds the button that reopens a form with the text that was typed. That text may give away a rack, so use it
    /// only in a private reply.
    fn try_again(&self, open_form: Invocation, fields: &[&str]) -> CreateButton {
        open_form.with_drafts(self.invocation, fields).button(say!(self.markup, "button-try-again"))
    }

    fn word(&self) -> Result<TypedWord> {
        Ok(self.invocation.text("word").unwrap_or_default().parse()?)
    }
}

pub async fn reply_to(request: &Request<'_>) -> Reply {
    let routed = match route(request).await {
        Err(error) if stale::is_stale(request.invocation, &error) => stale::current_turn(request).await,
        routed => routed,
    };
    let reply = match routed {
        Ok(reply) => reply,
        Err(Error::DuplicateRequest) => return Reply::AlreadyAnswered,
        Err(error @ Error::NewerRelease) => {
            tokio::time::sleep(NEWER_RELEASE_HEAD_START).await;
            return Reply::refusal(phrases::error_message(request.markup, &error));
        }
        Err(Error::WhichGame(games)) => Reply::Private(which_game(request.markup, request.invocation, &games)),
        Err(error) if error.is_internal() => {
            tracing::error!(verb = request.invocation.command.key(), "{error}");
            return Reply::refusal(phrases::error_message(request.markup, &error));
        }
        Err(error @ Error::RateLimited(_)) => return Reply::refusal(phrases::error_message(request.markup, &error)),
        Err(error) => Reply::refusal(phrases::error_message(request.markup, &error)),
    };
    match reply {
        Reply::Private(message) => Reply::Private(with_warning(request, message).await),
        Reply::NewPrivate(message) => Reply::NewPrivate(with_warning(request, message).await),
        Reply::Applied { public_message: None, receipt } => {
            Reply::Applied { public_message: None, receipt: with_warning(request, receipt).await }
        }
        other => other,
    }
}

async fn route(request: &Request<'_>) -> Result<Reply> {
    match request.invocation.command {
        Command::New => lobby::new(request).await,
        Command::OpenThread => lobby::thread(request).await,
        Command::Rematch => lobby::rematch(request).await,
        Command::Set => lobby::set(request).await,
        Command::Invite => lobby::invite(request).await,
        Command::Kick => lobby::kick(request).await,
        Command::Decline => request.act_and_reply(PlayerAction::Decline).await,
        Command::List => lobby::list(request).await,
        Command::Join | Command::Accept => request.act_and_reply(PlayerAction::Join).await,
        Command::Leave => request.act_and_reply(PlayerAction::Leave).await,
        Command::Start => request.act_and_reply(PlayerAction::Start).await,
        Command::Pause => request.act_and_reply(PlayerAction::Pause).await,
        Command::Resume => request.act_and_reply(PlayerAction::Resume).await,

        Command::Play => classic::play(request).await,
        Command::Preview => classic::preview(request).await,
        Command::PlayForm => classic::play_form(request).await,
        Command::Swap => classic::swap(request).await,
        Command::SwapMenu => classic::swap_menu(request).await,
        Command::AskPass => classic::ask_pass(request).await,
        Command::Pass => request.act_and_reply(PlayerAction::PassTurn).await,
        Command::Undo => classic::make_move(request, PlayerAction::Undo).await,
        Command::Hint => assistance::hint(request).await,
        Command::HowGood => assistance::how_good(request).await,
        Command::Nudge => request.act_and_reply(PlayerAction::Nudge).await,
        Command::RemoveAbsent => {
            let seat = request.invocation.parsed("seat").map(Seat).ok_or(Refusal::NoSuchSeat)?;
            request.act_and_reply(PlayerAction::RemoveAbsent(seat)).await
        }

        Command::Lock => pass::lock(request).await,
        Command::LockForm => pass::lock_form(request).await,
        Command::Challenge => pass::challenge(request).await,
        Command::Ready => request.act_and_reply(PlayerAction::Ready).await,
        Command::Skip => request.act_and_reply(PlayerAction::Skip).await,

        Command::Rack | Command::Shuffle => views::rack(request).await,
        Command::Board => views::board(request).await,
        Command::History => views::history(request).await,
        Command::Tiles => views::tiles(request).await,
        Command::Word => views::word(request).await,
        Command::OpenBoard => web_board::open(request).await,
        Command::Launch => web_board::launch(request).await,
        Command::Help => help::help(request).await,

        Command::Resign => confirmations::ask_resign(request).await,
        Command::End => confirmations::ask_end(request).await,
        Command::ForgetMe => Ok(confirmations::ask_forget(request)),
        Command::ConfirmResign => request.act_and_reply(PlayerAction::Resign).await,
        Command::ConfirmEnd => request.act_and_reply(PlayerAction::Abandon).await,
        Command::ConfirmForget => confirmations::forget(request).await,
        Command::CloseUnreadable => confirmations::close_unreadable(request).await,
        Command::Cancel => Ok(Reply::Private(Message::new(say!(request.markup, "cancelled")))),

        Command::Export => records::export(request).await,
        Command::Review => records::review(request).await,
        Command::Analyze => study::analyze(request).await,
        Command::Anagram => study::anagram(request).await,
        Command::Stats => records::stats(request).await,
        Command::Leaderboard => records::leaderboard(request).await,

        Command::PuzzleToday => puzzles::today(request).await,
        Command::PuzzlePractice => puzzles::practice(request).await,
        Command::PuzzleAnswer | Command::PuzzlePreview => puzzles::answer(request).await,
        Command::PuzzleForm => puzzles::form(request).await,
        Command::PuzzleShare => puzzles::share(request).await,
        Command::PuzzleReveal => puzzles::reveal(request).await,
        Command::PuzzleResults => puzzles::results(request).await,
        Command::ConfigPuzzle => puzzles::configure(request).await,

        Command::TournamentNew => tournaments::new(request).await,
        Command::TournamentJoin => tournaments::join(request).await,
        Command::TournamentLeave => tournaments::leave(request).await,
        Command::TournamentStart => tournaments::start(request).await,
        Command::TournamentStandings => tournaments::standings(request).await,
        Command::TournamentResult => tournaments::result(request).await,
        Command::TournamentEnd => tournaments::ask_end(request).await,
        Command::ConfirmEndTournament => tournaments::end(request).await,

        Command::Preferences => settings::preferences(request).await,
        Command::ConfigModeration => moderation::configure(request).await,
        Command::ConfigShow
        | Command::ConfigTimer
        | Command::ConfigDefaults
        | Command::ConfigChannels
        | Command::ConfigLanguage => settings::config(request).await,
    }
}

/// Adds the caller's pending warning, if any. If it cannot be read now, it stays stored for the next reply.
async fn with_warning(request: &Request<'_>, message: Message) -> Message {
    match request.service().take_warning(request.caller.user()).await {
        Ok(Some(warning)) => message.preceded_by(&messages::warning(request.markup, warning)),
        _ => message,
    }
}

/// Builds a menu of games. Choosing one repeats the command in that game.
fn which_game(markup: Markup, invocation: &Invocation, games: &[GameSummary]) -> Message {
    let lines = games
        .iter()
        .take(8)
        .map(|game| say!(markup, "which-game-line", game = game.game, link = messages::link(game.place)));
    let message = Message::new(format!("{}\n{}", say!(markup, "error-which-game"), phrases::join(lines, "\n")));
    if invocation.to_string().encode_utf16().count() > SHORT_TEXT_LIMIT {
        return message;
    }
    let options = games.iter().map(|game| {
        menu_option(&phrases::game_label(markup, game), format!("game={}|turn={}", game.game, game.view.turn_token.0))
    });
    message.menu(menu(invocation, &say!(markup, "menu-games"), options))
}

/// Adds Previous and Next buttons, if there is more than one page.
fn paged(markup: Markup, message: Message, invocation: &Invocation, page: usize, pages: usize) -> Message {
    if pages < 2 {
        return message;
    }
    // Discord requires the two ids to differ, even when one button is disabled.
    let to = |target: usize, label, is_there: bool| {
        invocation.clone().with("page", target).button(label).disabled(!is_there)
    };
    message.preceded_by(&say!(markup, "page", page = page + 1, pages)).buttons([
        to(page.saturating_sub(1), say!(markup, "button-previous"), page > 0),
        to(page + 1, say!(markup, "button-next"), page + 1 < pages),
    ])
}
