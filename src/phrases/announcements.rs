//! The text of a game's public messages. All of it is made from views, which hold no rack.

use super::settings::mode_label;
use super::{Markup, classic, clipped, clocks, duration, join, lines, listed, mention, pass};
use crate::rules::{Seat, winners};
use crate::service::GameSummary;
use crate::table::{
    Announcement, CloseReason, Countdown, PlayerAction, Reminder, Removal, StageView, Status, TableView, UserId,
};

pub fn announcement(markup: Markup, announcement: &Announcement, table: &TableView) -> String {
    let achievements = super::stats::achievements(markup, table);
    let what_happened = what_happened(markup, announcement, table);
    if achievements.is_empty() { what_happened } else { format!("{what_happened}\n\n{achievements}") }
}

fn what_happened(markup: Markup, announcement: &Announcement, table: &TableView) -> String {
    let awaited = awaited(markup, table);
    match (announcement, &table.stage) {
        (Announcement::LobbyOpened | Announcement::LobbyChanged, _) => lobby(markup, table),
        (Announcement::LobbyFull, _) => {
            format!("{}, the lobby is full. Press {} when you are ready.", host(table), markup.bold("Start"))
        }
        (Announcement::Invited(guest), _) => {
            format!("{}, you are invited to this game. Press {} to take a seat.", mention(*guest), markup.bold("Join"))
        }
        (Announcement::Kicked(user), _) => format!("{} was removed from the lobby.", mention(*user)),
        (Announcement::Reminder(Reminder::Nudge), _) => {
            format!("👋 {awaited}, the others are waiting for your move. {}", countdown(markup, table, "Time is up"))
        }
        (Announcement::Reminder(Reminder::OvertimeIsShort), _) => {
            format!("⏰ {awaited}, you have less than a minute to move, or you lose the game on time.")
        }
        (Announcement::Reminder(Reminder::TimeIsShort), _) if !table.clocks.is_empty() => {
            format!(
                "⏰ {awaited}, your time is nearly up. {} {}",
                countdown(markup, table, ""),
                clocks::overtime_rule()
            )
        }
        (Announcement::Reminder(Reminder::TimeIsShort), _) => {
            format!("⏰ {awaited}, your time is nearly up. {}", countdown(markup, table, "The turn passes"))
        }
        (Announcement::Reminder(Reminder::StillYourTurn), _) => format!("{awaited}, it is still your turn."),
        (Announcement::Reminder(Reminder::AutoResignAt(time)), _) => {
            format!("{awaited}, it is still your turn. Unless you move, you will be resigned {}.", markup.when(*time))
        }
        (Announcement::Paused, _) => paused(markup, table, "24 hours"),
        (Announcement::PausedFor { seconds }, _) => {
            paused(markup, table, &format!("{}, when this game's 24 hours of pause are used up", duration(*seconds)))
        }
        (Announcement::Resumed, _) => {
            format!("The clock is running again for {awaited}. {}", countdown(markup, table, "Time is up"))
        }
        (Announcement::Abandoned, _) => summary(markup, table),
        (Announcement::Dealt, StageView::Classic(game)) => {
            classic::turn(markup, table, game, classic::opening(markup, table))
        }
        (Announcement::Moved { .. }, StageView::Classic(game)) => {
            classic::turn(markup, table, game, classic::moves(markup, table, game, announcement))
        }
        (Announcement::Undone, StageView::Classic(game)) => {
            classic::turn(markup, table, game, "Your last move is taken back.".to_owned())
        }
        (Announcement::Dealt, StageView::Pass(game)) => pass::opening(markup, table, game),
        (Announcement::Pass(events), StageView::Pass(game)) => pass::events(markup, table, game, events),
        (Announcement::Dealt | Announcement::Moved { .. } | Announcement::Undone | Announcement::Pass(_), _) => {
            summary(markup, table)
        }
    }
}

/// The short message that tells people to look at the board of a quiet game.
pub fn ping(table: &TableView) -> String {
    let (markup, awaited) = (Markup::Discord, awaited(Markup::Discord, table));
    match &table.stage {
        StageView::Classic(game) if game.awaits_acceptance() => {
            format!("{awaited}, accept or challenge the last play. {}", classic::last_turn(markup, table, game))
        }
        StageView::Classic(game) => format!("{awaited}, it's your turn. {}", classic::last_turn(markup, table, game)),
        StageView::Pass(game) if table.is_in_open_round() => format!("{awaited}: round {} is open.", game.round),
        _ => format!("{awaited}, the game is waiting for you."),
    }
}

/// The line that ends the message about a moderator's action.
pub fn by_moderator(moderator: UserId) -> String {
    format!("🛡️ This was done by a moderator, {}.", mention(moderator))
}

fn paused(markup: Markup, table: &TableView, longest: &str) -> String {
    format!(
        "{} Moves are still taken. It starts again with {}, or after {longest}.",
        countdown(markup, table, ""),
        markup.command("game resume")
    )
}

/// Describes the table as it is now.
pub fn summary(markup: Markup, table: &TableView) -> String {
    match &table.stage {
        StageView::Lobby(_) => lobby(markup, table),
        _ if table.status == Status::Closed => {
            let scores = table.seats().map(|seat| score(markup, table, seat));
            let why = match table.close_reason {
                Some(CloseReason::Expired) => "the round's time is up and nobody has moved, so both players forfeit",
                _ => "it was abandoned, and has no result",
            };
            lines([format!("{}: {why}.", markup.bold("Game over")), join(scores, "\n")])
        }
        StageView::Classic(game) => classic::turn(markup, table, game, classic::last_turn(markup, table, game)),
        StageView::Pass(game) => pass::standing(markup, table, game),
    }
}

/// The private confirmation of an action, for when the public message cannot be the reply.
pub fn receipt(markup: Markup, action: &PlayerAction, table: &TableView) -> String {
    let waiting = || match table.seats().any(|seat| table.waits_for(seat)) {
        true => format!(" Waiting for {}.", awaited(markup, table)),
        false => String::new(),
    };
    match (action, &table.stage) {
        (PlayerAction::Swap(tiles), _) => {
            format!("You swapped {}.", markup.code(super::spaced(tiles.iter())))
        }
        (PlayerAction::PassTurn, StageView::Classic(game)) if game.rules.is_club() && game.rack_sizes.contains(&0) => {
            "You accepted the last play.".to_owned()
        }
        (PlayerAction::ChallengePlay, StageView::Classic(game)) => classic::last_turn(markup, table, game),
        (PlayerAction::Play { .. } | PlayerAction::PassTurn, StageView::Classic(game)) => {
            let thinking = if table.awaits_quick_computer() { " The computer is thinking…" } else { "" };
            let made = game.last_turn.as_ref().map(|turn| classic::recorded_move(markup, &turn.recorded_move));
            made.map(|made| format!("You {made}.{thinking}")).unwrap_or_default()
        }
        (PlayerAction::Ready, StageView::Pass(game)) if game.phase == crate::rules::pass::Phase::Waiting => {
            format!("You are ready.{}", waiting())
        }
        (PlayerAction::Ready, _) => "You are ready.".to_owned(),
        (PlayerAction::Skip, _) => "You skipped this round.".to_owned(),
        (PlayerAction::Lock { .. }, _) => "Your word is placed.".to_owned(),
        (PlayerAction::Challenge(_) | PlayerAction::ChallengePlay, _) => "Your challenge is judged.".to_owned(),
        (PlayerAction::Join, _) => "You are in.".to_owned(),
        (PlayerAction::Leave, _) => "You left the lobby.".to_owned(),
        (PlayerAction::Invite(guest), _) => format!("{} is invited.", mention(*guest)),
        (PlayerAction::Start, _) => "The game has started.".to_owned(),
        (PlayerAction::Decline, _) => "The challenge is off.".to_owned(),
        (PlayerAction::Kick(user), _) => format!("{} is removed.", mention(*user)),
        (PlayerAction::RemoveAbsent(seat), _) => format!("{} is removed.", markup.name(table.player(*seat))),
        (PlayerAction::Hint, _) => "Your hint is ready.".to_owned(),
        (PlayerAction::Undo, _) => "Your last move is taken back.".to_owned(),
        (PlayerAction::Nudge, _) => format!("I have nudged {}.", awaited(markup, table)),
        (PlayerAction::Pause, _) => "The clock is paused.".to_owned(),
        (PlayerAction::Resume, _) => "The clock is running.".to_owned(),
        (PlayerAction::Abandon, _) => "The game is ended.".to_owned(),
        (PlayerAction::Resign, _) => "You resigned.".to_owned(),
        // Only a classic game accepts these, and that case is handled above.
        (PlayerAction::Play { .. } | PlayerAction::PassTurn, _) => "Your move is made.".to_owned(),
    }
}

fn lobby(markup: Markup, table: &TableView) -> String {
    let StageView::Lobby(lobby) = &table.stage else {
        return format!(
            "This game has started, with {}.",
            listed(table.players.iter().map(|player| markup.name(player)), "and")
        );
    };
    match table.close_reason {
        Some(CloseReason::Declined) => return format!("{}, your challenge was declined.", host(table)),
        Some(CloseReason::Expired) if lobby.is_challenge => {
            return "This challenge was not answered in time.".to_owned();
        }
        Some(CloseReason::Expired) => return "This lobby is closed: nobody started it within an hour.".to_owned(),
        Some(CloseReason::Emptied) => return "This lobby is closed: everyone left.".to_owned(),
        Some(CloseReason::Abandoned) => return "This lobby was closed.".to_owned(),
        None if lobby.is_challenge => {
            let guest = listed(lobby.invited.iter().copied().map(mention), "and");
            let call =
                format!("{guest}, {} challenges you to a game. Press {} to start.", host(table), markup.bold("Accept"));
            return lines([call, countdown(markup, table, "-# The challenge ends")]);
        }
        None => {}
    }
    let options = &table.options;
    let people = table
        .players
        .iter()
        .map(|player| format!("{}{}", markup.name(player), if player.user() == table.host { " (host)" } else { "" }));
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
            Some(_) => format!("{} It starts as soon as everyone has joined.", markup.bold("A rematch!")),
            None => format!("{} Press Join to play; the host starts it.", markup.bold("A game is forming.")),
        },
        join(seats.map(|seat| format!("- {seat}")), "\n"),
        if guests.is_empty() { String::new() } else { format!("\nInvited: {}", listed(guests, "and")) },
        countdown(markup, table, "-# The lobby closes"),
    ])
}

/// Describes a game for a menu, in plain text that begins with the game's number.
pub fn game_label(GameSummary { game, view, .. }: &GameSummary) -> String {
    let longest_name = 64 / view.players.len().max(1);
    let seats = view
        .players
        .iter()
        .zip(view.standings())
        .map(|(player, standing)| format!("{} {}", clipped(&player.name(), longest_name), standing.score));
    format!("Game {game} · {}", join(seats, ", "))
}

/// Describes a game in a few words for `/game list`, without anyone's name.
pub fn game_state(table: &TableView, reader: UserId) -> String {
    let mode = mode_label(table.options.mode);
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

/// Names the people for whom the game is waiting. It names computers only when it is waiting for no person.
pub(super) fn awaited(markup: Markup, table: &TableView) -> String {
    let (people, computers): (Vec<Seat>, Vec<Seat>) =
        table.seats().filter(|&seat| table.waits_for(seat)).partition(|&seat| !table.player(seat).is_computer());
    listed(
        if people.is_empty() { computers } else { people }.into_iter().map(|seat| markup.name(table.player(seat))),
        "and",
    )
}

/// A sentence that begins with `what` and ends with the deadline, if there is one.
pub(super) fn countdown(markup: Markup, table: &TableView, what: &str) -> String {
    if let Some(of_game_clock) = clocks::deadline(markup, table) {
        return of_game_clock;
    }
    match table.countdown {
        Countdown::None => String::new(),
        Countdown::Until(time) => format!("{what} {}.", markup.when(time)),
        Countdown::Paused { seconds_left } => format!("The clock is paused with {} left.", duration(seconds_left)),
    }
}

/// A seat's name followed by its score. Scripts read this, so its form is fixed.
pub(super) fn score(markup: Markup, table: &TableView, seat: Seat) -> String {
    let standing = table.standings().get(seat.index()).copied().unwrap_or_default();
    let exit = match standing.is_playing() {
        true => "",
        false if matches!(table.removal(seat), Some(Removal::Overtime | Removal::RoundTime)) => " · lost on time",
        false if table.removal(seat) == Some(Removal::NoShow) => " · forfeited",
        false if table.removal(seat).is_some() => " · removed",
        false => " · resigned",
    };
    format!("{} {}{exit}", markup.name(table.player(seat)), markup.bold(standing.score))
}

pub(super) fn game_over(markup: Markup, table: &TableView) -> String {
    let winners = winners(table.standings());
    let names = listed(winners.iter().map(|&seat| markup.name(table.player(seat))), "and");
    format!("🏆 {}: {names} {}!", markup.bold("Game over"), if winners.len() == 1 { "wins" } else { "share the win" })
}
