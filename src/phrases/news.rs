//! What everyone is told. All of it is made from views, which hold no rack.

use super::{Voice, classic, clipped, duration, join, lines, listed, mention, pass};
use crate::rules::{Seat, winners};
use crate::service::Listed;
use crate::table::{
    Action, Closure, Countdown, Field, News, Options, Reminder, Setting, StageView, Status, TableView, UserId,
};

pub fn announcement(voice: Voice, news: &News, table: &TableView) -> String {
    let awaited = awaited(voice, table);
    match (news, &table.stage) {
        (News::LobbyOpened | News::LobbyChanged, _) => lobby(voice, table),
        (News::LobbyFull, _) => {
            format!("{}, the lobby is full. Press {} when you are ready.", host(table), voice.bold("Start"))
        }
        (News::Invited(guest), _) => {
            format!("{}, you are invited to this game. Press {} to take a seat.", mention(*guest), voice.bold("Join"))
        }
        (News::Reminder(Reminder::TimeIsShort), _) => {
            format!("⏰ {awaited}, your time is nearly up. {}", countdown(voice, table, "The turn passes"))
        }
        (News::Reminder(Reminder::StillYourTurn), _) => format!("{awaited}, it is still your turn."),
        (News::Reminder(Reminder::ResignedAt(time)), _) => {
            format!("{awaited}, it is still your turn. Unless you move, you will be resigned {}.", voice.when(*time))
        }
        (News::Paused, _) => paused(voice, table, "24 hours"),
        (News::PausedFor { seconds }, _) => {
            paused(voice, table, &format!("{}, when this game's 24 hours of pause are used up", duration(*seconds)))
        }
        (News::Resumed, _) => {
            format!("The clock is running again for {awaited}. {}", countdown(voice, table, "Time is up"))
        }
        (News::Abandoned, _) => summary(voice, table),
        (News::Dealt, StageView::Classic(game)) => classic::turn(voice, table, game, classic::opening(voice, table)),
        (News::Moved { definition }, StageView::Classic(game)) => {
            let definition = definition.as_deref().map(|text| classic::definition(voice, text));
            classic::turn(
                voice,
                table,
                game,
                lines([classic::last_turn(voice, table, game), definition.unwrap_or_default()]),
            )
        }
        (News::Dealt, StageView::Pass(game)) => pass::opening(voice, table, game),
        (News::Pass(events), StageView::Pass(game)) => pass::events(voice, table, game, events),
        (News::Dealt | News::Moved { .. } | News::Pass(_), _) => summary(voice, table),
    }
}

fn paused(voice: Voice, table: &TableView, longest: &str) -> String {
    format!(
        "{} Moves are still taken. It starts again with {}, or after {longest}.",
        countdown(voice, table, ""),
        voice.command("game resume")
    )
}

/// The table as it stands.
pub fn summary(voice: Voice, table: &TableView) -> String {
    match &table.stage {
        StageView::Lobby(_) => lobby(voice, table),
        _ if table.status == Status::Closed => {
            let scores = table.seats().map(|seat| score(voice, table, seat));
            lines([format!("{}: it was abandoned, and has no result.", voice.bold("Game over")), join(scores, "\n")])
        }
        StageView::Classic(game) => classic::turn(voice, table, game, classic::last_turn(voice, table, game)),
        StageView::Pass(game) => pass::standing(voice, table, game),
    }
}

/// What the one who acted is told, when the public message is not their reply.
pub fn receipt(voice: Voice, action: &Action, table: &TableView) -> String {
    use crate::rules::{classic::Action as Classic, pass::Action as Pass};
    let waiting = || match table.seats().any(|seat| table.waits_for(seat)) {
        true => format!(" Waiting for {}.", awaited(voice, table)),
        false => String::new(),
    };
    match (action, &table.stage) {
        (Action::Classic(Classic::Swap(tiles)), _) => {
            format!("You swapped {}.", voice.code(super::spaced(tiles.iter())))
        }
        (Action::Classic(_), StageView::Classic(game)) => {
            game.last_turn.as_ref().map(|turn| format!("You {}.", classic::deed(voice, &turn.deed))).unwrap_or_default()
        }
        (Action::Pass(Pass::Ready), StageView::Pass(game)) if game.phase == crate::rules::pass::Phase::Waiting => {
            format!("You are ready.{}", waiting())
        }
        (Action::Pass(Pass::Ready), _) => "You are ready.".to_owned(),
        (Action::Pass(Pass::Skip), _) => "You skipped this round.".to_owned(),
        (Action::Pass(Pass::Lock { .. }), _) => "Your word is placed.".to_owned(),
        (Action::Pass(Pass::Challenge(_)), _) => "Your challenge is judged.".to_owned(),
        (Action::Join, _) => "You are in.".to_owned(),
        (Action::Leave, _) => "You left the lobby.".to_owned(),
        (Action::Invite(guest), _) => format!("{} is invited.", mention(*guest)),
        (Action::Start, _) => "The game has started.".to_owned(),
        (Action::Pause, _) => "The clock is paused.".to_owned(),
        (Action::Resume, _) => "The clock is running.".to_owned(),
        (Action::Abandon, _) => "The game is ended.".to_owned(),
        (Action::Resign | Action::Pass(Pass::Resign) | Action::Classic(_), _) => "You resigned.".to_owned(),
    }
}

fn lobby(voice: Voice, table: &TableView) -> String {
    let StageView::Lobby(lobby) = &table.stage else {
        return format!(
            "This game has started, with {}.",
            listed(table.players.iter().map(|player| voice.name(player)), "and")
        );
    };
    match table.closure {
        Some(Closure::Expired) => return "This lobby is closed: nobody started it within an hour.".to_owned(),
        Some(Closure::Emptied) => return "This lobby is closed: everyone left.".to_owned(),
        Some(Closure::Abandoned) => return "This lobby was closed.".to_owned(),
        None => {}
    }
    let options = &table.options;
    let people = table
        .players
        .iter()
        .map(|player| format!("{}{}", voice.name(player), if player.user() == table.host { " (host)" } else { "" }));
    let computers = (0..options.bots).map(|_| format!("Computer ({})", options.level.name()));
    let held_for = table.seats_held_for();
    let free_seats = held_for.iter().map(|&guest| format!("*held for* {}", mention(guest)));
    let free_seats = free_seats.chain(std::iter::repeat("*open seat*".to_owned()));
    let seats = people.chain(computers).chain(free_seats).take(options.players.into());
    let free_count = usize::from(options.players).saturating_sub(table.players.len() + usize::from(options.bots));
    let has_no_line =
        |guest: &UserId| table.seat_of(*guest).is_none() && !held_for.iter().take(free_count).any(|held| held == guest);
    let guests: Vec<String> = lobby.invited.iter().copied().filter(has_no_line).map(mention).collect();
    lines([
        match lobby.rematch_of {
            Some(_) => format!("{} It starts as soon as everyone has joined.", voice.bold("A rematch!")),
            None => format!("{} Press Join to play; the host starts it.", voice.bold("A game is forming.")),
        },
        join(seats.map(|seat| format!("- {seat}")), "\n"),
        if guests.is_empty() { String::new() } else { format!("\nInvited: {}", listed(guests, "and")) },
        countdown(voice, table, "-# The lobby closes"),
    ])
}

/// A line for each of the fields.
pub fn settings(voice: Voice, options: &Options, fields: impl IntoIterator<Item = Field>) -> String {
    join(
        fields
            .into_iter()
            .map(|field| format!("{}: {}", field.heading(), voice.bold(voice.text(&options.get(field).label())))),
        "\n",
    )
}

/// Plain text for a menu, which begins with the game's number.
pub fn game_label(Listed { game, view, .. }: &Listed) -> String {
    let longest_name = 64 / view.players.len().max(1);
    let seats = view
        .players
        .iter()
        .zip(view.standings())
        .map(|(player, standing)| format!("{} {}", clipped(&player.name(), longest_name), standing.score));
    format!("Game {game} · {}", join(seats, ", "))
}

/// A few words for a list, with nobody's name.
pub fn game_state(table: &TableView, reader: UserId) -> String {
    let mode = Setting::Mode(table.options.mode).label();
    match table.status {
        Status::Lobby => format!(
            "{mode}, {} of {} seats taken",
            table.players.len() + usize::from(table.options.bots),
            table.options.players
        ),
        _ => {
            let you = |seat| if table.seat_of(reader) == Some(seat) { "you " } else { "" };
            let scores =
                table.seats().zip(table.standings()).map(|(seat, standing)| format!("{}{}", you(seat), standing.score));
            format!("{mode}: {}", join(scores, ", "))
        }
    }
}

fn host(table: &TableView) -> String {
    table.host.map_or("Host".to_owned(), mention)
}

/// Those whom the game is waiting for. A computer that only has to be ready holds nobody up.
pub(super) fn awaited(voice: Voice, table: &TableView) -> String {
    let (people, computers): (Vec<Seat>, Vec<Seat>) =
        table.seats().filter(|&seat| table.waits_for(seat)).partition(|&seat| !table.player(seat).is_computer());
    listed(
        if people.is_empty() { computers } else { people }.into_iter().map(|seat| voice.name(table.player(seat))),
        "and",
    )
}

/// A sentence that begins with `what` and ends with the deadline, if there is one.
pub(super) fn countdown(voice: Voice, table: &TableView, what: &str) -> String {
    match table.countdown {
        Countdown::None => String::new(),
        Countdown::Until(time) => format!("{what} {}.", voice.when(time)),
        Countdown::Paused { seconds_left } => format!("The clock is paused with {} left.", duration(seconds_left)),
    }
}

/// Scripts read this: the name, then the score.
pub(super) fn score(voice: Voice, table: &TableView, seat: Seat) -> String {
    let standing = table.standings().get(seat.index()).copied().unwrap_or_default();
    let exit = match standing.is_playing() {
        true => "",
        false if table.removed_for_silence.contains(&seat) => " · removed",
        false => " · resigned",
    };
    format!("{} {}{exit}", voice.name(table.player(seat)), voice.bold(standing.score))
}

pub(super) fn game_over(voice: Voice, table: &TableView) -> String {
    let winners = winners(table.standings());
    let names = listed(winners.iter().map(|&seat| voice.name(table.player(seat))), "and");
    format!("🏆 {}: {names} {}!", voice.bold("Game over"), if winners.len() == 1 { "wins" } else { "share the win" })
}
