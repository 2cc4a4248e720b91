//! Opening games, in a channel or a new thread, and finding them.

use std::time::Duration;

use serde_json::json;
use serenity::all::{ButtonStyle, ChannelType, Permissions};
use serenity::http::{LightMethod, Route};

use super::{Reply, Request};
use crate::discord::call::{Call, Verb};
use crate::discord::courier::api_channel;
use crate::discord::incoming::Origin;
use crate::discord::message::{Message, SHORT_TEXT_LIMIT};
use crate::discord::messages::link;
use crate::discord::rest::{self, Body, Bucket, Failure};
use crate::phrases::{self, Voice, clipped, join, listed};
use crate::service::{Caller, Error, Listed, Result};
use crate::table::{Action, ChannelId, Field, Place, Refusal, RequestId, Setting, Status};

const GAMES_IN_A_SECTION: usize = 5;
/// A week, the longest, since a game may rest for days.
const THREAD_ARCHIVE_MINUTES: u32 = 10080;
const LOOKUP_PATIENCE: Duration = Duration::from_secs(1);

/// The settings among a call's options.
pub fn settings(call: &Call) -> Result<Vec<Setting>> {
    let given = Field::ALL.into_iter().filter_map(|field| Some((field, call.text(field.name())?)));
    given.map(|(field, text)| field.parse(text).ok_or(Refusal::NotAChoice(field).into())).collect()
}

pub async fn new(request: &Request<'_>) -> Result<Reply> {
    let settings = settings(request.call)?;
    let config = request.service().check_opening(request.caller, &settings).await?;
    if config.threads && request.caller.parent.is_none() {
        return in_new_thread(request, request.caller.request, &settings).await;
    }
    if let Some(refusal) = lacking_permissions(request, posting(request.caller.parent.is_some())) {
        return Ok(refusal);
    }
    match request.service().open(request.caller, &settings).await {
        Err(taken @ Error::ChannelTaken) => {
            // By position, since an id has no room for the fields' names.
            let values = Field::ALL.map(|field| {
                settings.iter().find(|setting| setting.field() == field).map(Setting::value).unwrap_or_default()
            });
            let offer = Verb::Thread
                .call()
                .with("settings", values.join("/"))
                .button("Open a thread")
                .style(ButtonStyle::Primary);
            Ok(Reply::Aside(
                Message::new(format!("{} Yours can have a new thread.", phrases::failure(Voice::Chat, &taken)))
                    .buttons([offer]),
            ))
        }
        opened => Ok(Reply::done(opened?, Message::new("Your game is open."))),
    }
}

pub async fn thread(request: &Request<'_>) -> Result<Reply> {
    let values = request.call.text("settings").unwrap_or_default().split('/');
    let settings = settings(
        &Field::ALL
            .into_iter()
            .zip(values)
            .fold(Verb::New.call(), |call, (field, value)| call.with(field.name(), value)),
    )?;
    request.service().check_opening(request.caller, &settings).await?;
    // The offer stands for the request, so that pressing it twice opens one thread.
    let offer = if let Origin::PrivateReply(message) = request.origin {
        Some(RequestId(message.0))
    } else {
        request.caller.request
    };
    in_new_thread(request, offer, &settings).await
}

async fn in_new_thread(request: &Request<'_>, once: Option<RequestId>, settings: &[Setting]) -> Result<Reply> {
    if let Some(refusal) = lacking_permissions(request, posting(true) | Permissions::CREATE_PUBLIC_THREADS) {
        return Ok(refusal);
    }
    match request.service().spend(&Caller { request: once, ..request.caller.clone() }).await {
        Err(repeat @ Error::Repeat) if once != request.caller.request => {
            return Ok(Reply::refusal(phrases::failure(Voice::Chat, &repeat)));
        }
        spent => spent?,
    }
    let here = request.caller.on_server()?;
    let parent = request.caller.parent.unwrap_or(here.channel);
    let place = match create_thread(request, parent).await {
        Ok(channel) => Place { channel, ..here },
        Err(failure) => {
            tracing::warn!("opening a thread: {failure}");
            return Ok(Reply::Private(Message::new(
                "Discord would not open a thread here. Make one yourself, and use `/game new` in it.",
            )));
        }
    };
    let in_thread =
        Caller { place: Some(place), parent: Some(parent), request: None, shows_post: false, ..request.caller.clone() };
    let done = request.service().open(&in_thread, settings).await?;
    Ok(Reply::done(done, Message::new(format!("Your game is in <#{}>.", place.channel))))
}

async fn create_thread(request: &Request<'_>, parent: ChannelId) -> Result<ChannelId, Failure> {
    let (rest, channel_id) = (&request.bot.rest, api_channel(parent)?);
    let name = clipped(&format!("Scrabble with {}", request.caller.actor.person.name), SHORT_TEXT_LIMIT);
    let mut thread = json!({ "name": name, "auto_archive_duration": THREAD_ARCHIVE_MINUTES });
    let parent_kind = match request.caller.parent {
        Some(_) => rest
            .persist(LOOKUP_PATIENCE, Bucket::Lookup, LightMethod::Get, Route::Channel { channel_id }, Body::default())
            .await
            .ok(),
        None => None,
    };
    // A forum's thread is a post, which must begin with a message.
    match parent_kind.is_some_and(|parent| parent["type"] == u8::from(ChannelType::Forum)) {
        true => thread["message"] = Message::new("A game of Scrabble.").into_parts().0,
        false => thread["type"] = u8::from(ChannelType::PublicThread).into(),
    }
    rest::id_of(
        &rest
            .send(Bucket::Thread(parent), LightMethod::Post, Route::ChannelForumPosts { channel_id }, thread.into())
            .await?,
    )
    .map(ChannelId)
}

fn posting(in_thread: bool) -> Permissions {
    let send = if in_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
    Permissions::VIEW_CHANNEL | send | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES
}

fn lacking_permissions(request: &Request<'_>, needed: Permissions) -> Option<Reply> {
    let lacking = needed - request.permissions.filter(|granted| !granted.administrator())?;
    let names = listed(lacking.get_permission_names().into_iter().map(|name| Voice::Chat.bold(name)), "and");
    (!lacking.is_empty()).then(|| {
        Reply::refusal(format!(
            "I need the permission {names} in this channel. Ask an admin to grant it, then try again."
        ))
    })
}

pub async fn rematch(request: &Request<'_>) -> Result<Reply> {
    if let Some(refusal) = lacking_permissions(request, posting(request.caller.parent.is_some())) {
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
        request.service().list(request.caller).await?.into_iter().partition(|game| game.view.seat_of(user).is_some());
    own.sort_by_key(|game| !game.view.waits_for_user(user));
    let (lobbies, running): (Vec<Listed>, Vec<Listed>) =
        others.into_iter().partition(|game| game.view.status == Status::Lobby);
    let line = |game: &Listed| {
        format!(
            "- {} {}{}",
            link(game.place),
            phrases::game_state(&game.view),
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
