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
use crate::phrases::say;
use crate::phrases::tournaments::{format_phrase, sign_up};
use crate::service::{ClubRefusal, Result, StoredTournament, TournamentAction, TournamentRequest};
use crate::table::{FORFEIT_SPREAD, Refusal};
use crate::tournament::{Format, Phase, TournamentRefusal};

pub async fn new(request: &Request<'_>) -> Result<Reply> {
    let (invocation, here) = (request.invocation, request.caller.on_server()?.channel);
    request.service().check_organiser(request.caller).await?;
    if !matches!(request.channel_info.kind, Some(ChannelType::Text | ChannelType::News) | None) {
        return Ok(Reply::refusal(say!(request.markup, "tournament-needs-text-channel")));
    }
    if let Some(refusal) = channel::refusal_to_post(request).await {
        return Ok(refusal);
    }
    if let Some(refusal) = ThreadParent::of(request, here).await.refusal_to_post(request).await {
        return Ok(refusal);
    }
    let typed = invocation.text("format").unwrap_or(Format::Swiss.into());
    let is_meant = |&format: &Format| {
        [format.into(), request.markup.say(&format_phrase(format)).as_str()]
            .iter()
            .any(|name| name.eq_ignore_ascii_case(typed))
    };
    let Some(format) = Format::iter().find(is_meant) else {
        return Ok(Reply::refusal(say!(request.markup, "tournament-bad-format")));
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
    receipt(say!(request.markup, "tournament-opened"))
}

pub async fn join(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { tournament, .. } = act(request, TournamentAction::Join).await?;
    let name = request.markup.bold(request.markup.text(&tournament.plan.name));
    receipt(match tournament.phase() {
        Phase::SignUp => say!(request.markup, "tournament-joined", tournament = name),
        _ => say!(request.markup, "tournament-joined-next-season", tournament = name),
    })
}

/// Once a league is running, the Leave button beside Join asks first.
pub async fn leave(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    if request.invocation.text("ask").is_some() && tournament.phase() == Phase::Running {
        let question = say!(request.markup, "tournament-ask-withdraw");
        return Ok(confirmation(
            request.markup,
            question,
            &Command::TournamentLeave.in_tournament(id),
            say!(request.markup, "button-withdraw"),
        ));
    }
    act(request, TournamentAction::Leave).await?;
    receipt(say!(request.markup, "tournament-left"))
}

pub async fn start(request: &Request<'_>) -> Result<Reply> {
    act(request, TournamentAction::Start).await?;
    receipt(say!(request.markup, "tournament-started"))
}

pub async fn result(request: &Request<'_>) -> Result<Reply> {
    let invocation = request.invocation;
    let players = invocation.parsed("winner").zip(invocation.parsed("loser")).ok_or(TournamentRefusal::NotPaired)?;
    let spread = invocation.parsed("spread").unwrap_or(FORFEIT_SPREAD as u16);
    act(request, TournamentAction::Correct(players.into(), spread)).await?;
    receipt(say!(request.markup, "tournament-result-set"))
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    request.service().check_organiser(request.caller).await?;
    if !tournament.is_live() {
        return Err(TournamentRefusal::Over.into());
    }
    let question = say!(request.markup, "tournament-ask-end", tournament = request.markup.text(&tournament.plan.name));
    Ok(confirmation(
        request.markup,
        question,
        &Command::ConfirmEndTournament.in_tournament(id),
        say!(request.markup, "button-end-tournament"),
    ))
}

pub async fn end(request: &Request<'_>) -> Result<Reply> {
    act(request, TournamentAction::End).await?;
    receipt(say!(request.markup, "tournament-ended"))
}

pub async fn standings(request: &Request<'_>) -> Result<Reply> {
    let StoredTournament { id, tournament, .. } = find(request).await?;
    let pages = tournament.standings();
    let Some(page) = pages.get(request.invocation.parsed("page").unwrap_or(0)).or(pages.last()) else {
        return receipt(sign_up(request.markup, &tournament));
    };
    let mut message =
        tournament::standings(request.markup, &tournament, tournament.occasion(), page, request.theme().await?);
    if tournament.phase() == Phase::Running {
        message = message.followed_by(&say!(request.markup, "tournament-games-left", count = tournament.games_left()));
    }
    Ok(Reply::Private(paged(
        request.markup,
        message,
        &Command::TournamentStandings.in_tournament(id),
        page.number,
        page.pages,
    )))
}

async fn find(request: &Request<'_>) -> Result<StoredTournament> {
    request.service().tournament(request.caller, request.invocation.parsed("tournament")).await
}

async fn act(request: &Request<'_>, action: TournamentAction) -> Result<StoredTournament> {
    request.service().act_in_tournament(request.caller, request.invocation.parsed("tournament"), action).await
}

fn receipt(text: String) -> Result<Reply> {
    Ok(Reply::Private(Message::new(text)))
}
