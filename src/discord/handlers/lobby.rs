//! The commands that open games, in the channel or in a new thread, and that list them.

use serenity::all::ButtonStyle;
use strum::IntoEnumIterator;

use super::{Reply, Request, channel};
use crate::discord::command::Command;
use crate::discord::incoming::{NAMES_A_BOT, Origin};
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::Message;
use crate::discord::messages::link;
use crate::discord::rest::code;
use crate::discord::threads::ThreadParent;
use crate::phrases::{self, join, say};
use crate::service::{Caller, Error, GameSummary, Result};
use crate::table::{Field, Place, PlayerAction, Refusal, RequestId, Setting, Status, UserId};

const GAMES_IN_A_SECTION: usize = 5;
/// This many characters tell a field's choices apart.
const SHORT_KEY: usize = 3;

/// Reads the game settings from a command's options.
pub fn settings(invocation: &Invocation) -> Result<Vec<Setting>> {
    let given = Field::iter().filter_map(|field| Some((field, invocation.text(field.key())?)));
    given.map(|(field, text)| field.parse(text).ok_or(Refusal::NotAChoice(field).into())).collect()
}

pub async fn new(request: &Request<'_>) -> Result<Reply> {
    let (settings, opponent) = (settings(request.invocation)?, request.invocation.parsed("opponent"));
    if request.invocation.text(NAMES_A_BOT).is_some() {
        return Ok(Reply::refusal(say!(request.markup, "open-bot-opponent")));
    }
    let config = request.service().check_opening(request.caller, &settings, opponent).await?;
    if config.threads && request.caller.parent.is_none() && channel::has_threads(request) {
        return in_new_thread(request, request.caller.request, &settings, opponent).await;
    }
    if let Some(refusal) = channel::refusal_to_post(request).await {
        return Ok(refusal);
    }
    match request.service().open(request.caller, &settings, opponent).await {
        Err(taken @ Error::ChannelTaken) if channel::has_threads(request) => {
            let offer = thread_invocation(&settings, opponent)
                .button(say!(request.markup, "button-open-a-thread"))
                .style(ButtonStyle::Primary);
            let text = say!(request.markup, "open-offer-thread", why = phrases::error_message(request.markup, &taken));
            Ok(Reply::NewPrivate(Message::new(text).buttons([offer])))
        }
        opened => {
            let result = opened?;
            let text = match result.player_view.classic_view() {
                Ok(_) => say!(request.markup, "open-started"),
                Err(_) => say!(request.markup, "open-lobby"),
            };
            Ok(Reply::applied(result, Message::new(text)))
        }
    }
}

/// Builds the button that opens the game in a thread. An id is short, so the settings are listed by position and
/// their values are cut.
fn thread_invocation(settings: &[Setting], opponent: Option<UserId>) -> Invocation {
    // These make no difference to a direct challenge, which needs their room for the opponent's id.
    let unused = [Field::Players, Field::Bots, Field::Level, Field::Speed, Field::Access];
    let is_used = |field: &Field| opponent.is_none() || !unused.contains(field);
    let value = |field: Field| {
        let key = settings.iter().find(|setting| setting.field() == field && is_used(&field))?.key();
        Some(if field == Field::Dictionary { key } else { key.chars().take(SHORT_KEY).collect() })
    };
    let values = join(Field::iter().map(|field| value(field).unwrap_or_default()), "/");
    let invocation = Command::OpenThread.invoke().with("s", values);
    opponent.into_iter().fold(invocation, |invocation, user| invocation.with("vs", user))
}

/// The reverse of [`thread_invocation`]. Buttons of earlier releases have whole values, under the name `settings`.
fn thread_settings(invocation: &Invocation) -> Result<Vec<Setting>> {
    let values = invocation.text("s").or(invocation.text("settings")).unwrap_or_default();
    let read = |(field, value): (Field, &str)| {
        let by_start = || field.choices().into_iter().find(|choice| choice.key().starts_with(value));
        field.parse(value).or_else(by_start).ok_or(Refusal::NotAChoice(field).into())
    };
    Field::iter().zip(values.split('/')).filter(|(_, value)| !value.is_empty()).map(read).collect()
}

pub async fn thread(request: &Request<'_>) -> Result<Reply> {
    let settings = thread_settings(request.invocation)?;
    let opponent = request.invocation.parsed("vs");
    request.service().check_opening(request.caller, &settings, opponent).await?;
    // The id of the message with the button serves as the request's id, so that pressing it twice opens only one
    // thread.
    let once = match request.origin {
        Origin::PrivateReply(offer) => Some(RequestId(offer.0)),
        _ => request.caller.request,
    };
    in_new_thread(request, once, &settings, opponent).await
}

async fn in_new_thread(
    request: &Request<'_>,
    once: Option<RequestId>,
    settings: &[Setting],
    opponent: Option<UserId>,
) -> Result<Reply> {
    let here = request.caller.on_server()?;
    let parent = ThreadParent::of(request, here.channel).await;
    if let Some(refusal) = parent.refusal_to_post(request).await {
        return Ok(refusal);
    }
    match request.service().record_request(&Caller { request: once, ..request.caller.clone() }).await {
        Err(repeat @ Error::DuplicateRequest) if once != request.caller.request => {
            return Ok(Reply::refusal(phrases::error_message(request.markup, &repeat)));
        }
        spent => spent?,
    }
    let public = request.public_markup();
    let name = say!(public, "thread-game", player = request.caller.person.name);
    let place = match parent.open_thread(request.bot, public, &name).await {
        Ok(channel) => Place { channel, ..here },
        Err(failure) if failure.code() == Some(code::TAG_REQUIRED) => {
            let text = say!(request.markup, "open-needs-tag");
            return Ok(Reply::Private(Message::new(text)));
        }
        Err(failure) => {
            tracing::warn!("opening a thread: {failure}");
            let text = say!(request.markup, "open-thread-refused");
            return Ok(Reply::Private(Message::new(text)));
        }
    };
    let in_thread =
        Caller { place: Some(place), parent: Some(parent.channel), ..Caller::new(request.caller.person.clone()) };
    let result = request.service().open(&in_thread, settings, opponent).await?;
    Ok(Reply::applied(result, Message::new(say!(request.markup, "open-in-thread", channel = place.channel))))
}

pub async fn rematch(request: &Request<'_>) -> Result<Reply> {
    if let Some(refusal) = channel::refusal_to_post(request).await {
        return Ok(refusal);
    }
    let result = request.service().rematch(request.caller, request.invocation.game().ok_or(Error::NoGame)?).await?;
    Ok(Reply::applied(result, Message::new(say!(request.markup, "open-rematch"))))
}

pub async fn set(request: &Request<'_>) -> Result<Reply> {
    let setting = settings(request.invocation)?.pop().ok_or(Refusal::Stale)?;
    let result =
        request.service().set(request.caller, request.invocation.game().ok_or(Error::NoGame)?, setting).await?;
    Ok(Reply::applied(result, Message::new(say!(request.markup, "lobby-changed"))))
}

pub async fn invite(request: &Request<'_>) -> Result<Reply> {
    match request.invocation.parsed("player") {
        Some(guest) => request.act_and_reply(PlayerAction::Invite(guest)).await,
        None => Ok(Reply::refusal(say!(request.markup, "choose-guest"))),
    }
}

pub async fn kick(request: &Request<'_>) -> Result<Reply> {
    match request.invocation.parsed("player") {
        Some(player) => request.act_and_reply(PlayerAction::Kick(player)).await,
        None => Ok(Reply::refusal(say!(request.markup, "choose-player-to-remove"))),
    }
}

pub async fn list(request: &Request<'_>) -> Result<Reply> {
    let user = request.caller.user();
    let (mut own, others): (Vec<GameSummary>, Vec<GameSummary>) =
        request.service().list(request.caller).await?.into_iter().partition(|game| game.view.is_in(user));
    own.sort_by_key(|game| !game.view.waits_for_user(user));
    let (lobbies, running): (Vec<GameSummary>, Vec<GameSummary>) =
        others.into_iter().partition(|game| game.view.status == Status::Lobby);
    let line = |game: &GameSummary| {
        format!(
            "- {} {}{}",
            link(game.place),
            phrases::game_state(request.markup, &game.view, user),
            if game.view.waits_for_user(user) {
                format!(" · {}", say!(request.markup, "games-your-move"))
            } else {
                String::new()
            }
        )
    };
    let sections = [
        (say!(request.markup, "games-own"), own),
        (say!(request.markup, "games-to-join"), lobbies),
        (say!(request.markup, "games-to-watch"), running),
    ];
    let sections = sections.iter().filter(|(_, games)| !games.is_empty()).map(|(heading, games)| {
        let more = games.len().saturating_sub(GAMES_IN_A_SECTION);
        let more = (more > 0).then(|| say!(request.markup, "games-more", count = more));
        format!("**{heading}**\n{}", join(games.iter().take(GAMES_IN_A_SECTION).map(line).chain(more), "\n"))
    });
    let text = join(sections, "\n");
    Ok(Reply::Private(Message::new(if text.is_empty() { say!(request.markup, "games-none") } else { text })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::message_builder::SHORT_TEXT_LIMIT;

    #[test]
    fn the_longest_settings_fit_the_id_of_the_thread_button() {
        let longest = |field: Field| field.choices().into_iter().max_by_key(|choice| choice.key().len());
        let mut settings: Vec<Setting> = Field::iter().filter_map(longest).collect();
        settings.push(Setting::Dictionary("A".repeat(24).parse().unwrap()));
        for opponent in [None, Some(UserId(u64::MAX))] {
            assert!(thread_invocation(&settings, opponent).to_string().len() <= SHORT_TEXT_LIMIT);
        }
    }

    #[test]
    fn the_thread_button_gives_back_each_setting_and_reads_an_earlier_release_s() {
        for setting in Field::iter().flat_map(Field::choices).map(|setting| vec![setting]) {
            assert_eq!(thread_settings(&thread_invocation(&setting, None)).unwrap(), setting);
        }
        let released = Invocation::from_id("thread|settings=pass/3////////120").unwrap();
        let keys: Vec<String> = thread_settings(&released).unwrap().iter().map(Setting::key).collect();
        assert_eq!(keys, ["pass", "3", "120"]);
    }
}
