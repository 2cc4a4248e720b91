//! A person's preferences and a server's settings.

use super::{Reply, Request, lobby};
use crate::discord::call::Verb;
use crate::discord::definitions::theme_value;
use crate::discord::message::Message;
use crate::phrases::{self, Voice, join, listed};
use crate::render::Theme;
use crate::service::Result;
use crate::table::{ConfigChange, Field, Refusal, Setting, Timer};

pub async fn preferences(request: &Request<'_>) -> Result<Reply> {
    let theme = match request.call.text("theme") {
        Some(text) => match Theme::ALL
            .into_iter()
            .find(|&theme| [theme_value(theme), theme.name()].iter().any(|name| name.eq_ignore_ascii_case(text)))
        {
            None => {
                return Ok(Reply::refusal(format!("Choose the theme {}.", listed(Theme::ALL.map(theme_value), "or"))));
            }
            known => known,
        },
        None => None,
    };
    let chosen = request.service().prefer(request.caller.user(), request.call.parsed("dm"), theme).await?;
    let dm = if chosen.racks_by_dm { "on" } else { "off; use the Rack button" };
    Ok(Reply::Private(Message::new(format!("Racks by DM: **{dm}**\nYour board colours: **{}**", chosen.theme.name()))))
}

pub async fn config(request: &Request<'_>) -> Result<Reply> {
    let call = request.call;
    let timer = |name| -> Result<Option<Timer>> {
        match call.text(name).map(|text| Field::Timer.parse(text)) {
            None => Ok(None),
            Some(Some(Setting::Timer(timer))) => Ok(Some(timer)),
            Some(_) => Err(Refusal::NotAChoice(Field::Timer).into()),
        }
    };
    let change = match call.verb {
        Verb::ConfigTimer => {
            Some(ConfigChange::Timer { default: timer("default")?, min: timer("min")?, max: timer("max")? })
        }
        Verb::ConfigDefaults => Some(ConfigChange::Defaults(lobby::settings(call)?)),
        Verb::ConfigChannels => Some(ConfigChange::Channels {
            add: call.parsed("add"),
            remove: call.parsed("remove"),
            threads: call.parsed("threads"),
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
        "**New games start with**\n{}\n\nTimers that hosts may choose: **{}**\nA thread for every game: **{}**\nChannels: {channels}\n-# Changes leave running games alone.",
        phrases::settings(Voice::Chat, &defaults, Field::ALL),
        join(config.timers.timers().map(|timer| Setting::Timer(timer).value()), ", "),
        if config.threads { "yes" } else { "no" },
    ))))
}
