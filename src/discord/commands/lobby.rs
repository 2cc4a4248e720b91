//! Opening games, in a channel or a new thread, and finding them.

use serenity::all::ButtonStyle;

use super::venue::{self, Parent};
use super::{Reply, Request};
use crate::discord::call::{Call, Verb};
use crate::discord::incoming::Origin;
use crate::discord::message::Message;
use crate::discord::messages::link;
use crate::discord::rest::code;
use crate::phrases::{self, Voice, join};
use crate::service::{Caller, Error, Listed, Result};
use crate::table::{Action, Field, Place, Refusal, RequestId, Setting, Status};

const GAMES_IN_A_SECTION: usize = 5;

/// The settings among a call's options.
pub fn settings(call: &Call) -> Result<Vec<Setting>> {
    let given = Field::ALL.into_iter().filter_map(|field| Some((field, call.text(field.name())?)));
    given.map(|(field, text)| field.parse(text).ok_or(Refusal::NotAChoice(field).into())).collect()
}

pub async fn new(request: &Request<'_>) -> Result<Reply> {
    let settings = settings(request.call)?;
    let config = request.service().check_opening(request.caller, &settings).await?;
    if config.threads && request.caller.parent.is_none() && venue::has_threads(request) {
        return in_new_thread(request, request.caller.request, &settings).await;
    }
    if let Some(refusal) = venue::hindrance(request).await {
        return Ok(refusal);
    }
    match request.service().open(request.caller, &settings).await {
        Err(taken @ Error::ChannelTaken) if venue::has_threads(request) => {
            let offer = thread_call(&settings).button("Open a thread").style(ButtonStyle::Primary);
            let text = format!("{} Yours can have a new thread.", phrases::failure(Voice::Chat, &taken));
            Ok(Reply::Aside(Message::new(text).buttons([offer])))
        }
        opened => Ok(Reply::done(opened?, Message::new("Your game is open."))),
    }
}

/// The settings go by position, since an id has no room for the fields' names.
fn thread_call(settings: &[Setting]) -> Call {
    let value = |field| settings.iter().find(|setting| setting.field() == field).map(Setting::value);
    Verb::Thread.call().with("settings", Field::ALL.map(|field| value(field).unwrap_or_default()).join("/"))
}

pub async fn thread(request: &Request<'_>) -> Result<Reply> {
    let values = Field::ALL.into_iter().zip(request.call.text("settings").unwrap_or_default().split('/'));
    let settings = settings(&values.fold(Verb::New.call(), |call, (field, value)| call.with(field.name(), value)))?;
    request.service().check_opening(request.caller, &settings).await?;
    // The offer stands for the request, so that pressing it twice opens one thread.
    let once = match request.origin {
        Origin::PrivateReply(offer) => Some(RequestId(offer.0)),
        _ => request.caller.request,
    };
    in_new_thread(request, once, &settings).await
}

async fn in_new_thread(request: &Request<'_>, once: Option<RequestId>, settings: &[Setting]) -> Result<Reply> {
    let here = request.caller.on_server()?;
    let parent = Parent::of(request, here.channel).await;
    if let Some(refusal) = parent.hindrance(request).await {
        return Ok(refusal);
    }
    match request.service().spend(&Caller { request: once, ..request.caller.clone() }).await {
        Err(repeat @ Error::Repeat) if once != request.caller.request => {
            return Ok(Reply::refusal(phrases::failure(Voice::Chat, &repeat)));
        }
        spent => spent?,
    }
    let place = match parent.open_thread(request).await {
        Ok(channel) => Place { channel, ..here },
        Err(failure) if failure.code() == Some(code::TAG_REQUIRED) => {
            let text = "This forum needs a tag on every post, and this post has none that I may copy. \
                Make a post with a tag yourself, and use `/game new` in it.";
            return Ok(Reply::Private(Message::new(text)));
        }
        Err(failure) => {
            tracing::warn!("opening a thread: {failure}");
            let text = "Discord would not open a thread here. Make one yourself, and use `/game new` in it.";
            return Ok(Reply::Private(Message::new(text)));
        }
    };
    let actor = request.caller.actor.clone();
    let in_thread =
        Caller { actor, place: Some(place), parent: Some(parent.channel), request: None, shows_post: false };
    let done = request.service().open(&in_thread, settings).await?;
    Ok(Reply::done(done, Message::new(format!("Your game is in <#{}>.", place.channel))))
}

pub async fn rematch(request: &Request<'_>) -> Result<Reply> {
    if let Some(refusal) = venue::hindrance(request).await {
        return Ok(refusal);
    }
    let done = request.service().rematch(request.caller, request.call.game().ok_or(Error::NoGame)?).await?;
    Ok(Reply::done(done, Message::new("You are in the rematch.")))
}

pub async fn set(request: &Request<'_>) -> Result<Reply> {
    let setting = settings(request.call)?.pop().ok_or(Refusal::Stale)?;
    let done = request.service().set(request.caller, request.call.game().ok_or(Error::NoGame)?, setting).await?;
    Ok(Reply::done(done, Message::new("The lobby is changed.")))
}

pub async fn invite(request: &Request<'_>) -> Result<Reply> {
    match request.call.parsed("player") {
        Some(guest) => request.simply(Action::Invite(guest)).await,
        None => Ok(Reply::refusal("Choose a player to invite.")),
    }
}

pub async fn list(request: &Request<'_>) -> Result<Reply> {
    let user = request.caller.user();
    let (mut own, others): (Vec<Listed>, Vec<Listed>) =
        request.service().list(request.caller).await?.into_iter().partition(|game| game.view.is_in(user));
    own.sort_by_key(|game| !game.view.waits_for_user(user));
    let (lobbies, running): (Vec<Listed>, Vec<Listed>) =
        others.into_iter().partition(|game| game.view.status == Status::Lobby);
    let line = |game: &Listed| {
        format!(
            "- {} {}{}",
            link(game.place),
            phrases::game_state(&game.view, user),
            if game.view.waits_for_user(user) { " · **your move**" } else { "" }
        )
    };
    let sections = [("Your games", own), ("Lobbies to join", lobbies), ("Games to watch", running)];
    let sections = sections.iter().filter(|(_, games)| !games.is_empty()).map(|(heading, games)| {
        let more = games.len().saturating_sub(GAMES_IN_A_SECTION);
        let more = (more > 0).then(|| format!("- and {more} more"));
        format!("**{heading}**\n{}", join(games.iter().take(GAMES_IN_A_SECTION).map(line).chain(more), "\n"))
    });
    let text = join(sections, "\n");
    Ok(Reply::Private(Message::new(if text.is_empty() {
        "No games are going. Start one with `/game new`.".to_owned()
    } else {
        text
    })))
}
