//! `sevenrack doctor`: checks the set-up, and says how to fix what is wrong.

use std::process::ExitCode;

use anyhow::{Context, anyhow, bail};

use super::settings::Settings;
use super::{bot, print, runtime};
use crate::discord::{self, ApplicationStatus};
use crate::lexicon::ListName;
use crate::phrases::listed;

pub fn run(settings: &Settings) -> anyhow::Result<ExitCode> {
    let mut all_ok = true;
    let mut report = |subject: &str, finding: anyhow::Result<String>| {
        all_ok &= finding.is_ok();
        print(&match finding {
            Ok(text) => format!("ok    {subject}: {text}\n"),
            Err(error) => format!("FAIL  {subject}: {error:#}\n"),
        })
    };
    report("dictionaries", dictionaries(settings))?;
    if let Some(finding) = web_board(settings) {
        report("web board", finding)?;
    }
    runtime::block_on(async {
        report("database", database(settings).await)?;
        match inspect(settings).await {
            Ok(found) => {
                report(
                    "token",
                    Ok(format!(
                        "accepted, with {} identifies left today; invite the bot with {}",
                        found.identifies_left, found.invite_link
                    )),
                )?;
                report("commands", commands(&found))?;
            }
            Err(error) => report("token", Err(error))?,
        }
        anyhow::Ok(())
    })??;
    Ok(if all_ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn dictionaries(settings: &Settings) -> anyhow::Result<String> {
    let lexicon_store = settings.lexicon_store()?;
    for name in lexicon_store.stored_names()? {
        lexicon_store.load(&name)?;
    }
    let mut found = Vec::new();
    for entry in lexicon_store.list()? {
        let warning =
            entry.name.word_count_warning(entry.words).map(|warning| format!("; {warning}")).unwrap_or_default();
        found.push(format!("{} ({} words{warning})", entry.name, entry.words));
    }
    let default = lexicon_store.default_name();
    let advice =
        if default == ListName::csw24() { "" } else { ". For CSW24: sevenrack dictionary add FILE --name CSW24" };
    Ok(format!("{}; new games use {default}{advice}", listed(found, "and")))
}

/// Checks that the web board's settings fit together. Returns `None` if none of them is set.
fn web_board(settings: &Settings) -> Option<anyhow::Result<String>> {
    let has_activity = settings.client_secret.is_some();
    Some(match (settings.web_addr, &settings.web_url) {
        (None, None) if !has_activity => return None,
        (None, _) => Err(anyhow!("it is off, so its other settings do nothing: set SEVENRACK_WEB_ADDR")),
        (Some(address), None) if address.ip().is_unspecified() => Err(anyhow!(
            "no browser can open a link to {address}: set SEVENRACK_WEB_URL to the address that players use"
        )),
        (Some(address), url) => Ok(format!(
            "set to listen on {address}, with links to {}; the Activity is {}",
            url.as_ref().map_or("that address".to_owned(), ToString::to_string),
            if has_activity { "on" } else { "off" }
        )),
    })
}

async fn database(settings: &Settings) -> anyhow::Result<String> {
    runtime::open_database(settings).await?.close().await;
    Ok(match settings.database_url {
        Some(_) => "DATABASE_URL answers, and its tables are up to date".to_owned(),
        None => format!("the private server in {} runs, and its tables are up to date", settings.data_dir.display()),
    })
}

async fn inspect(settings: &Settings) -> anyhow::Result<ApplicationStatus> {
    let discord_settings = bot::discord_settings(settings)
        .context("DISCORD_TOKEN is not set: run `sevenrack` for the steps to get one")?;
    discord::inspect(&discord_settings).await.map_err(|error| bot::explain(error, settings))
}

fn commands(found: &ApplicationStatus) -> anyhow::Result<String> {
    if found.has_interactions_endpoint {
        bail!(discord::CLEAR_THE_ENDPOINT);
    }
    if !found.outdated_commands.is_empty() {
        let names = listed(found.outdated_commands.iter().map(|name| format!("/{name}")), "and");
        bail!("Discord lacks this release's {names}: run `sevenrack`, which registers them as it starts");
    }
    Ok("all are registered".to_owned())
}
