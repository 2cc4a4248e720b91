//! `sevenrack local --web`: serves the local game, and prints each person's link to it.

use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use tokio::sync::mpsc::UnboundedReceiver;

use super::games::{Saved, operator, to_user_error};
use super::screen::write_picture;
use super::{Arguments, seating};
use crate::cli::settings::Settings;
use crate::cli::{print, print_error};
use crate::service::{LinkScope, OutboxMessage, Service, local_person};
use crate::table::{GameId, Notice, Person, Setting, TableView, plain_name};
use crate::web::Server;

const ANY_LOOPBACK_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

/// Runs until the program is stopped.
pub async fn play(
    service: Arc<Service>,
    arguments: &Arguments,
    settings: &Settings,
    picture: &Path,
    mut messages: UnboundedReceiver<OutboxMessage>,
) -> anyhow::Result<()> {
    // The port is opened first, so that no game is abandoned for one that cannot be served.
    let server = Server::bind(settings.web_addr.unwrap_or(ANY_LOOPBACK_PORT), settings.web_url.clone()).await?;
    let url = server.url().clone();
    let _serving = server.start(service.clone(), None);
    let game = begin(&service, arguments).await?;
    let view = service.view_game(&operator(), Some(game)).await.map_err(to_user_error)?.public;
    write_picture(picture, &view)?;

    let mut links = Vec::new();
    for person in people_in_order(&view, &arguments.names) {
        let link = url.link(&service.create_link(person.id, LinkScope::Player(game)).await.map_err(to_user_error)?);
        // Standard output holds nothing but the links.
        print_error(&format!("The board for {}:\n", plain_name(&person.name)));
        print(&format!("{link}\n"))?;
        links.push(link);
    }
    print_error("Leave this running while you play. Ctrl-C stops it, and the game is saved.\n");
    if let Some(first) = links.first().filter(|_| io::stdout().is_terminal())
        && open::that_detached(first).is_err()
    {
        print_error("No browser could be started, so open the link yourself.\n");
    }

    while let Some(message) = messages.recv().await {
        if let Notice::Public { table, .. } = &message.notice {
            write_picture(picture, table)?;
        }
    }
    Ok(())
}

/// Resumes the unfinished game, or starts one. It is against the computer unless the flags say who plays.
async fn begin(service: &Service, arguments: &Arguments) -> anyhow::Result<GameId> {
    let saved = Saved::find(service, arguments.new).await?;
    if let Saved::ToResume(player_view) = &saved {
        print_error("Resuming your unfinished game, with its own players and settings. To start another, add --new.\n");
        return Ok(player_view.game);
    }
    let mut settings = arguments.game.0.clone();
    if seating::is_undecided(&settings, &arguments.names) {
        settings.push(Setting::Bots(1));
    }
    saved.replace(service, &seating::of_flags(&settings, &arguments.names)?).await
}

/// The host comes first, and then the others in the order of `--names`.
fn people_in_order<'a>(view: &'a TableView, names: &[String]) -> Vec<&'a Person> {
    let mut people: Vec<&Person> = view.players.iter().filter_map(|player| player.person()).collect();
    people.sort_by_key(|person| {
        let place_in_names = names.iter().position(|name| local_person(name).id == person.id).unwrap_or(usize::MAX);
        (view.host != Some(person.id), place_in_names, &person.name)
    });
    people
}
