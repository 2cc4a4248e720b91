//! Autocomplete. A Discord client sometimes sends a choice's name in place of its value, so every name must parse too.

use serenity::all::AutocompleteChoice;

use super::Request;
use super::classic::placement_label;
use crate::discord::command::Command;
use crate::discord::message_builder::{CHOICE_LIMIT, SHORT_TEXT_LIMIT};
use crate::phrases::{self, clipped};
use crate::rules::{Coordinate, Play, Seat};
use crate::service::{Result, Schedule};

pub async fn autocomplete(request: &Request<'_>, option: &str) -> Vec<AutocompleteChoice> {
    let typed = request.invocation.text(option).unwrap_or_default().to_uppercase();
    let found = match option {
        "at" => placements(request, &typed).await,
        "dictionary" => dictionaries(request).await.map(|choices| matching(choices, &typed)),
        "zone" => Ok(zones(&typed)),
        "game" => games(request).await.map(|choices| matching(choices, &typed)),
        "player" => seats(request).await.map(|choices| matching(choices, &typed)),
        _ => Ok(Vec::new()),
    };
    let choices = found.unwrap_or_default().into_iter().take(CHOICE_LIMIT);
    choices.map(|Choice { name, value }| AutocompleteChoice::new(clipped(&name, SHORT_TEXT_LIMIT), value)).collect()
}

struct Choice {
    name: String,
    value: String,
}

fn matching(mut choices: Vec<Choice>, typed: &str) -> Vec<Choice> {
    choices.retain(|choice| choice.name.to_uppercase().contains(typed));
    choices
}

/// Suggests where the word fits. A client picks the first choice on Enter, so a coordinate that was typed in full comes
/// first.
async fn placements(request: &Request<'_>, typed: &str) -> Result<Vec<Choice>> {
    let word = request.word()?;
    let plays = match request.invocation.command {
        Command::PuzzleAnswer => request.service().open_puzzle(request.caller, None).await?.placements(&word),
        _ => request.view_game().await?.placements(&word)?,
    };
    let whole: Option<Coordinate> = typed.parse().ok();
    let is_meant = |play: &&Play| {
        whole == Some(play.main().at) || placement_label(request.markup, play).to_uppercase().starts_with(typed)
    };
    let mut meant: Vec<&Play> = plays.iter().filter(is_meant).collect();
    meant.sort_by_key(|play| whole != Some(play.main().at));
    // The value includes the word, so that a choice which the client kept from an earlier word can be recognised.
    Ok(meant
        .into_iter()
        .map(|play| Choice {
            name: placement_label(request.markup, play),
            value: placement_label(request.markup, play),
        })
        .collect())
}

fn zones(typed: &str) -> Vec<Choice> {
    let mut names: Vec<String> = Schedule::zones().collect();
    names.sort_unstable();
    matching(names.into_iter().map(|name| Choice { value: name.clone(), name }).collect(), &typed.replace(' ', "_"))
}

async fn dictionaries(request: &Request<'_>) -> Result<Vec<Choice>> {
    let (_, choices) = request.service().config(request.caller.here()?.server).await?;
    Ok(choices
        .dictionaries
        .iter()
        .map(|name| Choice { name: phrases::dictionary_label(request.markup, name), value: name.to_string() })
        .collect())
}

async fn games(request: &Request<'_>) -> Result<Vec<Choice>> {
    let games = request.service().finished_games(request.caller).await?;
    Ok(games
        .iter()
        .map(|game| Choice { name: phrases::game_label(request.markup, game), value: game.game.to_string() })
        .collect())
}

async fn seats(request: &Request<'_>) -> Result<Vec<Choice>> {
    let view = request.view_game().await?.public;
    let others = view.seats().filter(|&seat| view.player(seat).user() != Some(request.caller.user()));
    let choice = |seat: Seat| {
        let (label, value) = (request.markup.seat_label(&view, seat), format!("#{}", seat.0 + 1));
        // A translated name is read back by the number before it.
        let name = if label == view.seat_label(seat) { label } else { format!("{value} {label}") };
        Choice { name, value }
    };
    Ok(others.map(choice).collect())
}
