//! `/puzzle`, its buttons, and `/config puzzle`.

use serenity::all::ButtonStyle;

use super::classic::{TypedPlay, form_for_a_play, typed, with_placements};
use super::{Reply, Request, channel};
use crate::discord::command::Command;
use crate::discord::incoming::Origin;
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::Message;
use crate::discord::messages::puzzle::{solve_button, with_picture};
use crate::phrases::{self, puzzles, say};
use crate::rules::{Coordinate, TypedWord};
use crate::service::{ClubRefusal, Error, LinkScope, PuzzleView, Result, Schedule};
use crate::table::{ChannelId, ConfigChange, Refusal};

fn about(command: Command, view: &PuzzleView) -> Invocation {
    command.invoke().with("puzzle", view.id)
}

async fn open(request: &Request<'_>) -> Result<PuzzleView> {
    request.service().open_puzzle(request.caller, request.invocation.parsed("puzzle")).await
}

pub async fn today(request: &Request<'_>) -> Result<Reply> {
    show(request, &request.service().open_daily_puzzle(request.caller).await?, false).await
}

pub async fn practice(request: &Request<'_>) -> Result<Reply> {
    show(request, &request.service().open_practice_puzzle(request.caller).await?, false).await
}

pub async fn reveal(request: &Request<'_>) -> Result<Reply> {
    show(request, &request.service().give_up_puzzle(request.caller, request.invocation.parsed("puzzle")).await?, true)
        .await
}

/// The puzzle as it stands. A practice puzzle that is finished or given up shows its answer.
async fn show(request: &Request<'_>, view: &PuzzleView, gives_up: bool) -> Result<Reply> {
    let (title, theme, is_open) =
        (puzzles::title(request.markup, view.kind), request.theme().await?, view.tries_left() > 0 && !gives_up);
    let message = match view.answer().ok().filter(|_| !is_open) {
        Some(answer) => {
            let progress = if gives_up { request.markup.bold(&title) } else { puzzles::progress(request.markup, view) };
            let message = Message::new(progress).followed_by(&puzzles::answer(request.markup, &answer));
            with_picture(request.markup, message, &title, (&answer.board, Some(&answer.play)), answer.leave, theme)
        }
        None => with_picture(
            request.markup,
            Message::new(puzzles::progress(request.markup, view)),
            &title,
            (view.board(), None),
            view.rack(),
            theme,
        ),
    };
    let scope = LinkScope::Puzzle(view.id, request.caller.here()?.server);
    let link = if is_open {
        request.bot.optional_link_button(request.markup, request.caller.user(), scope).await
    } else {
        None
    };
    let (is_daily, has_tried) = (view.is_daily(), !view.tries.0.is_empty());
    let another = Command::PuzzlePractice.invoke().button(if is_daily {
        say!(request.markup, "button-practice")
    } else {
        say!(request.markup, "button-next-puzzle")
    });
    let buttons = [
        is_open.then(|| {
            about(Command::PuzzleForm, view).button(say!(request.markup, "button-answer")).style(ButtonStyle::Primary)
        }),
        link,
        (is_daily && has_tried).then(|| {
            about(Command::PuzzleShare, view).button(say!(request.markup, "button-share")).style(ButtonStyle::Success)
        }),
        (!is_daily && is_open)
            .then(|| about(Command::PuzzleReveal, view).button(say!(request.markup, "button-show-the-answer"))),
        (is_daily && !is_open).then(|| Command::PuzzleResults.invoke().button(say!(request.markup, "button-results"))),
        (!is_daily || !is_open).then_some(another),
    ];
    Ok(Reply::Private(message.buttons(buttons.into_iter().flatten())))
}

pub async fn form(request: &Request<'_>) -> Result<Reply> {
    let view = open(request).await?;
    Ok(form_for_a_play(request, about(Command::PuzzlePreview, &view), &view.rack().iter().collect::<Vec<_>>()))
}

/// Uses a try if the square was given for certain, and otherwise shows a preview.
pub async fn answer(request: &Request<'_>) -> Result<Reply> {
    let view = open(request).await?;
    if view.tries_left() == 0 {
        return Err(ClubRefusal::NoTriesLeft.into());
    }
    let answered = async {
        match (typed(request)?, request.invocation.command) {
            (TypedPlay { word, at: Some(at), is_sure: true }, Command::PuzzleAnswer) => {
                show(request, &request.service().try_puzzle(request.caller, view.id, at, &word).await?, false).await
            }
            (TypedPlay { word, at, .. }, _) => preview(request, &view, &word, at).await.map(Reply::Private),
        }
    };
    let refusal = match answered.await {
        Err(Error::Refused(refusal)) => refusal,
        answered => return answered,
    };
    let why = phrases::refusal(request.markup, &refusal);
    let message = match refusal {
        Refusal::IllegalPlay { near_miss: Some(meant), .. } => {
            let meant =
                preview(request, &view, &TypedWord::exact(&meant.main().spelling), Some(meant.main().at)).await?;
            meant.preceded_by(&say!(request.markup, "puzzle-near-miss", why))
        }
        _ => Message::new(why).followed_by(&say!(request.markup, "puzzle-no-try-used")),
    };
    Ok(Reply::NewPrivate(message.buttons([request.try_again(about(Command::PuzzleForm, &view), &["word", "at"])])))
}

async fn preview(
    request: &Request<'_>,
    view: &PuzzleView,
    word: &TypedWord,
    at: Option<Coordinate>,
) -> Result<Message> {
    let (preview, title) = (view.preview(word, at)?, puzzles::title(request.markup, view.kind));
    let (message, main) = (Message::new(phrases::preview(request.markup, &preview)), preview.play.main());
    let message = with_picture(
        request.markup,
        message,
        &title,
        (&preview.board, Some(&preview.play)),
        preview.leave,
        request.theme().await?,
    );
    let exactly = about(Command::PuzzleAnswer, view).with("word", TypedWord::exact(&main.spelling)).with("at", main.at);
    Ok(with_placements(request.markup, message, &preview, &about(Command::PuzzlePreview, view).with("word", word))
        .buttons([
            exactly.button(say!(request.markup, "button-use-a-try")).style(ButtonStyle::Success),
            about(Command::PuzzleForm, view).button(say!(request.markup, "button-another-word")),
        ]))
}

pub async fn share(request: &Request<'_>) -> Result<Reply> {
    let view = open(request).await?;
    if view.tries.0.is_empty() {
        return Err(ClubRefusal::NoTryYet.into());
    }
    let public = request.public_markup();
    Ok(Reply::Public(
        Message::new(puzzles::shared_result(public, request.caller.user(), &view)).buttons([solve_button(public)]),
    ))
}

/// The command is answered in public. The button is not, since everyone may press it.
pub async fn results(request: &Request<'_>) -> Result<Reply> {
    let tables = request.service().puzzle_results(request.caller).await?;
    let is_public = *request.origin == Origin::Command;
    let markup = if is_public { request.public_markup() } else { request.markup };
    let mut message =
        Message::new(puzzles::results(markup, &tables, request.caller.place.is_some())).buttons([solve_button(markup)]);
    if let Some(answer) = &tables[1].answer {
        let board = (&answer.board, Some(&answer.play));
        message =
            with_picture(markup, message, &say!(markup, "puzzle-yesterday"), board, answer.leave, Default::default());
    }
    Ok(if is_public { Reply::Public(message) } else { Reply::NewPrivate(message) })
}

pub async fn configure(request: &Request<'_>) -> Result<Reply> {
    let (invocation, here) = (request.invocation, request.caller.on_server()?.channel);
    let chosen: Option<ChannelId> = invocation.parsed("channel");
    let change = ConfigChange::Puzzle {
        channel: if invocation.parsed("off") == Some(true) { Some(None) } else { chosen.map(Some) },
        minute: invocation.text("time").map(Schedule::read_time).transpose()?,
        zone: invocation.text("zone").map(Schedule::read_zone).transpose()?,
    };
    if chosen == Some(here)
        && let Some(refusal) = channel::refusal_to_post(request).await
    {
        return Ok(refusal);
    }
    let (config, _) = request.service().configure(request.caller, Some(change)).await?;
    let advice = match config.puzzle.channel {
        Some(_) => say!(request.markup, "puzzle-needs-permissions"),
        None => say!(request.markup, "puzzle-needs-channel"),
    };
    Ok(Reply::Private(Message::new(puzzles::setting(request.markup, &config.puzzle)).followed_by(&advice)))
}
