//! The text of a game's public messages. All of it is made from views, which hold no rack.

use super::classic::Mover;
use super::settings::{level_label, mode_label};
use super::{Markup, classic, clipped, clocks, duration, join, lines, mention, pass, say};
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
        (Announcement::LobbyFull, _) => say!(markup, "lobby-full", host = host(markup, table)),
        (Announcement::Invited(guest), _) => say!(markup, "lobby-invited", player = mention(*guest)),
        (Announcement::Kicked(user), _) => say!(markup, "lobby-kicked", player = mention(*user)),
        (Announcement::Reminder(Reminder::Nudge), _) => {
            say!(markup, "reminder-nudge", awaited, deadline = countdown(markup, table, Deadline::Turn))
        }
        (Announcement::Reminder(Reminder::OvertimeIsShort), _) => say!(markup, "reminder-overtime", awaited),
        (Announcement::Reminder(Reminder::TimeIsShort), _) if !table.clocks.is_empty() => {
            say!(
                markup,
                "reminder-clock",
                awaited,
                deadline = countdown(markup, table, Deadline::Turn),
                rule = clocks::overtime_rule(markup,)
            )
        }
        (Announcement::Reminder(Reminder::TimeIsShort), _) => {
            say!(markup, "reminder-time", awaited, deadline = countdown(markup, table, Deadline::TurnPasses))
        }
        (Announcement::Reminder(Reminder::StillYourTurn), _) => say!(markup, "reminder-turn", awaited),
        (Announcement::Reminder(Reminder::AutoResignAt(time)), _) => {
            say!(markup, "reminder-resign", awaited, when = markup.when(*time))
        }
        (Announcement::Paused, _) => say!(markup, "paused", deadline = countdown(markup, table, Deadline::Turn)),
        (Announcement::PausedFor { seconds }, _) => {
            say!(
                markup,
                "paused-for",
                deadline = countdown(markup, table, Deadline::Turn),
                duration = duration(markup, *seconds)
            )
        }
        (Announcement::Resumed, _) => {
            say!(markup, "resumed", awaited, deadline = countdown(markup, table, Deadline::Turn))
        }
        (Announcement::Abandoned, _) => summary(markup, table),
        (Announcement::Dealt, StageView::Classic(game)) => {
            classic::turn(markup, table, game, classic::opening(markup, table))
        }
        (Announcement::Moved { .. }, StageView::Classic(game)) => {
            classic::turn(markup, table, game, classic::moves(markup, table, game, announcement))
        }
        (Announcement::Undone, StageView::Classic(game)) => {
            classic::turn(markup, table, game, say!(markup, "receipt-undone"))
        }
        (Announcement::Dealt, StageView::Pass(game)) => pass::opening(markup, table, game),
        (Announcement::Pass(events), StageView::Pass(game)) => pass::events(markup, table, game, events),
        (Announcement::Dealt | Announcement::Moved { .. } | Announcement::Undone | Announcement::Pass(_), _) => {
            summary(markup, table)
        }
    }
}

/// The short message that tells people to look at the board of a quiet game.
pub fn ping(markup: Markup, table: &TableView) -> String {
    let awaited = awaited(markup, table);
    match &table.stage {
        StageView::Classic(game) if game.awaits_acceptance() => {
            say!(markup, "ping-accept", awaited, last_turn = classic::last_turn(markup, table, game))
        }
        StageView::Classic(game) => {
            say!(markup, "ping-turn", awaited, last_turn = classic::last_turn(markup, table, game))
        }
        StageView::Pass(game) if table.is_in_open_round() => say!(markup, "ping-round", awaited, round = game.round),
        _ => say!(markup, "ping-waiting", awaited),
    }
}

/// The line that ends the message about a moderator's action.
pub fn by_moderator(markup: Markup, moderator: UserId) -> String {
    say!(markup, "by-moderator", moderator = mention(moderator))
}

/// Describes the table as it is now.
pub fn summary(markup: Markup, table: &TableView) -> String {
    match &table.stage {
        StageView::Lobby(_) => lobby(markup, table),
        _ if table.status == Status::Closed => {
            let scores = table.seats().map(|seat| score(markup, table, seat));
            let why = match table.close_reason {
                Some(CloseReason::Expired) => say!(markup, "game-over-forfeited"),
                _ => say!(markup, "game-over-abandoned"),
            };
            lines([why, join(scores, "\n")])
        }
        StageView::Classic(game) => classic::turn(markup, table, game, classic::last_turn(markup, table, game)),
        StageView::Pass(game) => pass::standing(markup, table, game),
    }
}

/// The private confirmation of an action, for when the public message cannot be the reply.
pub fn receipt(markup: Markup, action: &PlayerAction, table: &TableView) -> String {
    match (action, &table.stage) {
        (PlayerAction::Swap(tiles), _) => say!(markup, "receipt-swapped", tiles = super::spaced(tiles.iter())),
        (PlayerAction::PassTurn, StageView::Classic(game)) if game.rules.is_club() && game.rack_sizes.contains(&0) => {
            say!(markup, "receipt-accepted")
        }
        (PlayerAction::ChallengePlay, StageView::Classic(game)) => classic::last_turn(markup, table, game),
        (PlayerAction::Play { .. } | PlayerAction::PassTurn, StageView::Classic(game)) => {
            let Some(turn) = &game.last_turn else { return String::new() };
            let action = classic::recorded_move(markup, Mover::Reader, &turn.recorded_move);
            match table.awaits_quick_computer() {
                true => say!(markup, "receipt-move-thinking", action),
                false => say!(markup, "receipt-move", action),
            }
        }
        (PlayerAction::Ready, StageView::Pass(game))
            if game.phase == crate::rules::pass::Phase::Waiting && table.seats().any(|seat| table.waits_for(seat)) =>
        {
            say!(markup, "receipt-ready-waiting", players = awaited(markup, table))
        }
        (PlayerAction::Ready, _) => say!(markup, "receipt-ready"),
        (PlayerAction::Skip, _) => say!(markup, "receipt-skipped"),
        (PlayerAction::Lock { .. }, _) => say!(markup, "receipt-placed"),
        (PlayerAction::Challenge(_) | PlayerAction::ChallengePlay, _) => say!(markup, "receipt-challenged"),
        (PlayerAction::Join, _) => say!(markup, "receipt-joined"),
        (PlayerAction::Leave, _) => say!(markup, "receipt-left"),
        (PlayerAction::Invite(guest), _) => say!(markup, "receipt-invited", player = mention(*guest)),
        (PlayerAction::Start, _) => say!(markup, "receipt-started"),
        (PlayerAction::Decline, _) => say!(markup, "receipt-declined"),
        (PlayerAction::Kick(user), _) => say!(markup, "receipt-removed", player = mention(*user)),
        (PlayerAction::RemoveAbsent(seat), _) => {
            say!(markup, "receipt-removed", player = markup.name(table.player(*seat)))
        }
        (PlayerAction::Hint, _) => say!(markup, "receipt-hint"),
        (PlayerAction::Undo, _) => say!(markup, "receipt-undone"),
        (PlayerAction::Nudge, _) => say!(markup, "receipt-nudged", players = awaited(markup, table)),
        (PlayerAction::Pause, _) => say!(markup, "receipt-paused"),
        (PlayerAction::Resume, _) => say!(markup, "receipt-resumed"),
        (PlayerAction::Abandon, _) => say!(markup, "receipt-ended"),
        (PlayerAction::Resign, _) => say!(markup, "receipt-resigned"),
        // Only a classic game accepts these, and that case is handled above.
        (PlayerAction::Play { .. } | PlayerAction::PassTurn, _) => say!(markup, "receipt-moved"),
    }
}

fn lobby(markup: Markup, table: &TableView) -> String {
    let StageView::Lobby(lobby) = &table.stage else {
        return say!(
            markup,
            "lobby-started",
            players = markup.all_of(table.players.iter().map(|player| markup.name(player)))
        );
    };
    match table.close_reason {
        Some(CloseReason::Declined) => return say!(markup, "lobby-declined", host = host(markup, table)),
        Some(CloseReason::Expired) if lobby.is_challenge => {
            return say!(markup, "lobby-unanswered");
        }
        Some(CloseReason::Expired) => return say!(markup, "lobby-expired"),
        Some(CloseReason::Emptied) => return say!(markup, "lobby-emptied"),
        Some(CloseReason::Abandoned) => return say!(markup, "lobby-closed"),
        None if lobby.is_challenge => {
            let guest = markup.all_of(lobby.invited.iter().copied().map(mention));
            let call = say!(markup, "lobby-challenge", guest, host = host(markup, table));
            return lines([call, countdown(markup, table, Deadline::Challenge)]);
        }
        None => {}
    }
    let options = &table.options;
    let people = table.players.iter().map(|player| match player.user() == table.host {
        true => say!(markup, "lobby-seat-host", player = markup.name(player)),
        false => markup.name(player),
    });
    let computers =
        (0..options.bots).map(|_| say!(markup, "player-computer", level = level_label(markup, options.level)));
    let held_for = table.seats_held_for();
    let free_seats = held_for.iter().map(|&guest| say!(markup, "lobby-seat-held", player = mention(guest)));
    let free_seats = free_seats.chain(std::iter::repeat(say!(markup, "lobby-seat-open")));
    let seats = people.chain(computers).chain(free_seats).take(options.players.into());
    let free_count = usize::from(options.players).saturating_sub(table.players.len() + usize::from(options.bots));
    let has_no_line =
        |guest: &UserId| table.seat_of(*guest).is_none() && !held_for.iter().take(free_count).any(|held| held == guest);
    let guests: Vec<String> = lobby.invited.iter().copied().filter(has_no_line).map(mention).collect();
    lines([
        match lobby.rematch_of {
            Some(_) => say!(markup, "lobby-rematch"),
            None => say!(markup, "lobby-forming"),
        },
        join(seats.map(|seat| format!("- {seat}")), "\n"),
        if guests.is_empty() {
            String::new()
        } else {
            format!("\n{}", say!(markup, "lobby-guests", players = markup.all_of(guests)))
        },
        countdown(markup, table, Deadline::Lobby),
    ])
}

/// Describes a game for a menu, in plain text that begins with the game's number.
pub fn game_label(markup: Markup, GameSummary { game, view, .. }: &GameSummary) -> String {
    let longest_name = 64 / view.players.len().max(1);
    let seats =
        view.players.iter().zip(view.standings()).map(|(player, standing)| {
            format!("{} {}", clipped(&markup.plain_name(player), longest_name), standing.score)
        });
    say!(markup, "menu-game", game, scores = join(seats, ", "))
}

/// Describes a game in a few words for `/game list`, without anyone's name.
pub fn game_state(markup: Markup, table: &TableView, reader: UserId) -> String {
    let mode = mode_label(markup, table.options.mode);
    match table.status {
        Status::Lobby => say!(
            markup,
            "list-lobby",
            mode,
            taken = table.players.len() + usize::from(table.options.bots),
            seats = table.options.players
        ),
        _ => {
            let scores = table.seats().zip(table.standings()).map(|(seat, standing)| {
                match table.seat_of(reader) == Some(seat) {
                    true => say!(markup, "list-own-score", score = standing.score),
                    false => standing.score.to_string(),
                }
            });
            say!(markup, "list-running", mode, scores = join(scores, ", "))
        }
    }
}

fn host(markup: Markup, table: &TableView) -> String {
    table.host.map_or_else(|| say!(markup, "player-host"), mention)
}

/// Names the people for whom the game is waiting. It names computers only when it is waiting for no person.
pub(super) fn awaited(markup: Markup, table: &TableView) -> String {
    let (people, computers): (Vec<Seat>, Vec<Seat>) =
        table.seats().filter(|&seat| table.waits_for(seat)).partition(|&seat| !table.player(seat).is_computer());
    markup.all_of(
        if people.is_empty() { computers } else { people }.into_iter().map(|seat| markup.name(table.player(seat))),
    )
}

/// What happens when a countdown ends.
#[derive(Clone, Copy)]
pub(super) enum Deadline {
    Turn,
    TurnPasses,
    Acceptance,
    Challenge,
    Lobby,
    Round,
    Wait,
}

/// A sentence that gives the deadline, if there is one.
pub(super) fn countdown(markup: Markup, table: &TableView, deadline: Deadline) -> String {
    if let Some(of_game_clock) = clocks::deadline(markup, table) {
        return of_game_clock;
    }
    match table.countdown {
        Countdown::None => String::new(),
        Countdown::Until(time) => {
            let when = markup.when(time);
            match deadline {
                Deadline::Turn => say!(markup, "deadline-turn", when),
                Deadline::TurnPasses => say!(markup, "deadline-turn-passes", when),
                Deadline::Acceptance => say!(markup, "deadline-acceptance", when),
                Deadline::Challenge => say!(markup, "deadline-challenge", when),
                Deadline::Lobby => say!(markup, "deadline-lobby", when),
                Deadline::Round => say!(markup, "deadline-round", when),
                Deadline::Wait => say!(markup, "deadline-wait", when),
            }
        }
        Countdown::Paused { seconds_left } => {
            say!(markup, "deadline-paused", duration = duration(markup, seconds_left))
        }
    }
}

/// A seat's name followed by its score. Scripts read this, so its form is fixed.
pub(super) fn score(markup: Markup, table: &TableView, seat: Seat) -> String {
    let standing = table.standings().get(seat.index()).copied().unwrap_or_default();
    let score = format!("{} {}", markup.name(table.player(seat)), markup.bold(standing.score));
    let exit = match table.removal(seat) {
        _ if standing.is_playing() => return score,
        Some(Removal::Overtime | Removal::RoundTime) => say!(markup, "score-lost-on-time"),
        Some(Removal::NoShow) => say!(markup, "score-forfeited"),
        Some(_) => say!(markup, "score-removed"),
        None => say!(markup, "score-resigned"),
    };
    format!("{score} · {exit}")
}

pub(super) fn game_over(markup: Markup, table: &TableView) -> String {
    let winners = winners(table.standings());
    let names = markup.all_of(winners.iter().map(|&seat| markup.name(table.player(seat))));
    say!(markup, "game-over", count = winners.len(), players = names)
}
