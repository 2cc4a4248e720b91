//! `/tournament` and its buttons. The replies are private, and the tournament's own jobs post in the channel.

use serenity::all::ChannelType;
use strum::IntoEnumIterator;

use super::confirmations::confirmation;
use super::{Reply, Request, channel, paged};
use crate::discord::command::Command;
use crate::discord::definitions::TOURNAMENT_FIELDS;
use crate::discord::message_builder::Message;
use crate::discord::messages::tournament;
use crate::discord::threads::ThreadParent;
use crate::phrases::tournaments::{format_label, sign_up};
use crate::phrases::{Markup, counted};
use crate::service::{ClubRefusal, Result, StoredTournament, TournamentAction, TournamentRequest};
use crate::table::{FORFEIT_SPREAD, Refusal};
use crate::tournament::{Format, Phase, TournamentRefusal};

pub async fn new(request: &Request<'_>) -> Result<Reply> {
    let (invocation, here) = (request.invocation, request.caller.on_server()?.channel);
    request.service().check_organiser(request.caller).await?;
    if !matches!(request.channel_info.kind, Some(ChannelType::Text | ChannelType::News) | None) {
        return Ok(Reply::refusal("A tournament opens a thread for each game, so open it in a text channel."));
    }
    if let Some(refusal) = channel::refusal_to_post(request).await {
        return Ok(refusal);
    }
    if let Some(refusal) = ThreadParent::of(request, here).await.refusal_to_post(request).await {
        return Ok(refusal);
    }
    let typed = invocation.text("format").unwrap_or(Format::Swiss.into());
    let is_meant =
        |&format: &Format| [format.into(), format_label(format)].iter().any(|name| name.eq_ignore_ascii_case(typed));
    let Some(format) = Format::iter().find(is_meant) else {
        return Ok(Reply::refusal("For `format`, choose round-robin, swiss or league."));
    };
    let given = TOURNAMENT_FIELDS.iter().filter_map(|&field| Some((field, invocation.text(field.key())?)));
    let asked = TournamentRequest {
        name: invocation.text("name").unwrap_or_default(),
        format,
        rounds: invocation.text("rounds").map(str::parse).transpose().map_err(|_| ClubRefusal::BadRounds)?,
        round_time: invocation.text("round-time"),
        settings: given
            .map(|(field, text)| field.parse(text).ok_or(Refusal::NotAChoice(field)))
            .collect::<Result<_, _>>()?,
    };
    request.service().open_tournament(request.caller, asked).await?;
    receipt("The sign-up is open. Press **Join** to play in it yourself, and **Start** once everyone is in.")
}

pub async fn join(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { tournament, .. } = act(request, TournamentAction::Join).await?;
    let name = Markup::Discord.bold(Markup::Discord.text(&tournament.plan.name));
    receipt(&match tournament.phase() {
        Phase::SignUp => format!("You are in {name}. Once it starts, you are pinged in the thread of each game."),
        _ => format!("You are in {name}, from its next season."),
    })
}

/// Once a league is running, the Leave button beside Join asks first.
pub async fn leave(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    if request.invocation.text("ask").is_some() && tournament.phase() == Phase::Running {
        let question = "Withdraw now? That resigns your open games in it.";
        return Ok(confirmation(question, &Command::TournamentLeave.in_tournament(id), "Withdraw"));
    }
    act(request, TournamentAction::Leave).await?;
    receipt("You have left the tournament.")
}

pub async fn start(request: &Request<'_>) -> Result<Reply> {
    act(request, TournamentAction::Start).await?;
    receipt("It has started, and I am opening the games. The rest runs by itself.")
}

pub async fn result(request: &Request<'_>) -> Result<Reply> {
    let invocation = request.invocation;
    let players = invocation.parsed("winner").zip(invocation.parsed("loser")).ok_or(TournamentRefusal::NotPaired)?;
    let spread = invocation.parsed("spread").unwrap_or(FORFEIT_SPREAD as u16);
    act(request, TournamentAction::Correct(players.into(), spread)).await?;
    receipt("The standings now count that result. The game itself and the ratings stay as they were.")
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    request.service().check_organiser(request.caller).await?;
    if !tournament.is_live() {
        return Err(TournamentRefusal::Over.into());
    }
    let question =
        format!("End {} now? It cannot be resumed.", Markup::Discord.bold(Markup::Discord.text(&tournament.plan.name)));
    Ok(confirmation(&question, &Command::ConfirmEndTournament.in_tournament(id), "End tournament"))
}

pub async fn end(request: &Request<'_>) -> Result<Reply> {
    act(request, TournamentAction::End).await?;
    receipt("The tournament is ended.")
}

pub async fn standings(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    let pages = tournament.standings();
    let Some(page) = pages.get(request.invocation.parsed("page").unwrap_or(0)).or(pages.last()) else {
        return receipt(&sign_up(&tournament));
    };
    let mut message = tournament::standings(&tournament, tournament.occasion(), page, request.theme().await?);
    if tournament.phase() == Phase::Running {
        message = message.followed_by(&format!("-# {} still to finish", counted(tournament.games_left(), "game")));
    }
    Ok(Reply::Private(paged(message, &Command::TournamentStandings.in_tournament(id), page.number, page.pages)))
}

async fn find(request: &Request<'_>) -> Result<StoredTournament> {
    request.service().tournament(request.caller, request.invocation.parsed("tournament")).await
}

async fn act(request: &Request<'_>, action: TournamentAction) -> Result<StoredTournament> {
    request.service().act_in_tournament(request.caller, request.invocation.parsed("tournament"), action).await
}

fn receipt(text: &str) -> Result<Reply> {
    Ok(Reply::Private(Message::new(text)))
}
