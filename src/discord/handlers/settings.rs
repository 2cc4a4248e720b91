//! `/preferences` and `/config`.

use strum::IntoEnumIterator;

use super::{Reply, Request, lobby};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, join, listed};
use crate::render::Theme;
use crate::service::Result;
use crate::table::{ConfigChange, Field, Refusal, Setting, Timer};

pub async fn preferences(request: &Request<'_>) -> Result<Reply> {
    let theme = match request.invocation.text("theme") {
        Some(text) => match Theme::iter()
            .into_iter()
            .find(|&theme| [theme.key(), theme.name()].iter().any(|name| name.eq_ignore_ascii_case(text)))
        {
            None => {
                return Ok(Reply::refusal(format!(
                    "Choose the theme {}.",
                    listed(Theme::iter().map(Theme::key), "or")
                )));
            }
            known => known,
        },
        None => None,
    };
    let chosen =
        request.service().set_preferences(request.caller.user(), request.invocation.parsed("dm"), theme).await?;
    let dm = if chosen.racks_by_dm { "on" } else { "off; use the Rack button" };
    let message = Message::new(format!("Racks by DM: **{dm}**\nYour board colours: **{}**", chosen.theme.name()));
    if request.invocation.parsed("sign-out") == Some(true) {
        request.service().sign_out(request.caller.user()).await?;
        return Ok(Reply::Private(
            message.preceded_by("You are signed out of every browser, and your old links no longer work."),
        ));
    }
    Ok(Reply::Private(message))
}

pub async fn config(request: &Request<'_>) -> Result<Reply> {
    let invocation = request.invocation;
    let timer = |name| -> Result<Option<Timer>> {
        match invocation.text(name).map(|text| Field::Timer.parse(text)) {
            None => Ok(None),
            Some(Some(Setting::Timer(timer))) => Ok(Some(timer)),
            Some(_) => Err(Refusal::NotAChoice(Field::Timer).into()),
        }
    };
    let change = match invocation.command {
        Command::ConfigTimer => {
            Some(ConfigChange::Timer { default: timer("default")?, min: timer("min")?, max: timer("max")? })
        }
        Command::ConfigDefaults => Some(ConfigChange::Defaults(lobby::settings(invocation)?)),
        Command::ConfigChannels => Some(ConfigChange::Channels {
            add: invocation.parsed("add"),
            remove: invocation.parsed("remove"),
            threads: invocation.parsed("threads"),
        }),
        _ => None,
    };
    let (config, defaults) = request.service().configure(request.caller, change).await?;
    let channels = if config.channels.is_empty() {
        "any".to_owned()
    } else {
        join(config.channels.iter().map(|channel| format!("<#{channel}>")), " ")
    };
    Ok(Reply::Private(Message::new(format!(
        "**New games start with**\n{}\n\nTimers that hosts may choose: **{}**\nA thread for every game: **{}**\nChannels: {channels}\n{}\n\n{}\n-# Changes leave running games alone, except those to blocked words.",
        phrases::settings(Markup::Discord, &defaults, Field::iter()),
        join(config.timers.timers().map(|timer| Setting::Timer(timer).key()), ", "),
        if config.threads { "yes" } else { "no" },
        phrases::puzzles::setting(&config.puzzle),
        phrases::moderation(Markup::Discord, &config.moderation),
    ))))
}
