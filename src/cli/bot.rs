//! `sevenrack run`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::settings::Settings;
use super::{EXIT_TROUBLE, local, running};
use crate::discord::{self, Connection};
use crate::service::Front;

const TOKEN_STEPS: &str = "\
Sevenrack needs a bot token to run on Discord, and DISCORD_TOKEN is not set. To get one:

  1. Open https://discord.com/developers/applications and choose New Application.
  2. Choose Bot, then Reset Token, and copy it. No privileged intent is needed.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder.
  4. Run this again, and open the invite link that it logs.

`sevenrack local` plays in the terminal, with no token.";

pub fn run(settings: &Settings) -> anyhow::Result<ExitCode> {
    let Some(connection) = connection(settings) else { return without_token(settings) };
    running::with_service(settings, Front::Discord, async |service, stop| {
        Ok(discord::run(connection, service, stop.asked()).await?)
    })?;
    Ok(ExitCode::SUCCESS)
}

pub fn connection(settings: &Settings) -> Option<Connection> {
    let token = settings.token.clone()?;
    Some(Connection {
        token,
        api_url: settings.api_url.clone(),
        shards: settings.shards.clone(),
        metrics_addr: settings.metrics_addr,
    })
}

fn without_token(settings: &Settings) -> anyhow::Result<ExitCode> {
    eprintln!("{TOKEN_STEPS}");
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Ok(ExitCode::from(EXIT_TROUBLE));
    }
    eprint!("\nPlay a game here now? [Y/n] ");
    let mut answer = String::new();
    if io::stdin().read_line(&mut answer)? == 0 || answer.trim().to_lowercase().starts_with('n') {
        return Ok(ExitCode::SUCCESS);
    }
    local::run(local::Arguments::default(), settings)
}
