//! `sevenrack run`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::anyhow;

use super::settings::{Settings, TokenSource};
use super::{EXIT_ERROR, local, print_error, runtime};
use crate::discord::{self, DiscordSettings, SetupError};
use crate::service::FrontEnd;

const TOKEN_STEPS: &str = "\
Sevenrack needs a bot token to run on Discord, and DISCORD_TOKEN is not set. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Choose Bot, then Reset Token, and copy it. No privileged intent is needed.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.
  4. Run this again, and open the invite link that it logs.

With no token, `sevenrack local --web` plays in your browser, and `sevenrack local` in the terminal.";

pub fn run(settings: &Settings) -> anyhow::Result<ExitCode> {
    let Some(discord_settings) = discord_settings(settings) else { return without_token(settings) };
    runtime::with_service(settings, FrontEnd::Discord, async |service, stop| {
        discord::run(discord_settings, service, stop.received()).await.map_err(|error| explain(error, settings))
    })?;
    Ok(ExitCode::SUCCESS)
}

pub fn discord_settings(settings: &Settings) -> Option<DiscordSettings> {
    let token = settings.token.clone()?;
    Some(DiscordSettings {
        token,
        api_url: settings.api_url.clone(),
        shards: settings.shards.clone(),
        metrics_addr: settings.metrics_addr,
        web_addr: settings.web_addr,
        web_url: settings.web_url.clone(),
        client_secret: settings.client_secret.clone(),
    })
}

/// Adds where a refused token came from, since a new one in `.env` does not help while the environment overrides it.
pub fn explain(error: SetupError, settings: &Settings) -> anyhow::Error {
    match (&error, settings.token_source) {
        (SetupError::BadToken, TokenSource::EnvironmentOverFile) => anyhow!(
            "Discord refused the token, which came from the environment. The environment overrides .env, which holds \
             another token: to use that one, unset DISCORD_TOKEN"
        ),
        (SetupError::BadToken, TokenSource::Environment) => {
            anyhow!("{error}. The refused token came from the environment, which overrides .env, so change it there")
        }
        _ => error.into(),
    }
}

fn without_token(settings: &Settings) -> anyhow::Result<ExitCode> {
    print_error(&format!("{TOKEN_STEPS}\n"));
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Ok(ExitCode::from(EXIT_ERROR));
    }
    print_error("\nPlay a game now? Press Enter for the browser, t for the terminal, or n for no: ");
    let mut answer = String::new();
    let is_closed = io::stdin().read_line(&mut answer)? == 0;
    let answer = answer.trim().to_lowercase();
    if is_closed || answer.starts_with('n') {
        return Ok(ExitCode::SUCCESS);
    }
    local::run(local::Arguments { web: !answer.starts_with('t'), ..Default::default() }, settings)
}
