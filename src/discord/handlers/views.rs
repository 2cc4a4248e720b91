//! The commands that show a game privately and do not change it: rack, board, history, tiles and word.

use super::{Reply, Request, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::discord::messages::{link, lock_buttons, play_button, with_picture};
use crate::phrases::{self, Markup, rack_line, spaced};
use crate::render;
use crate::service::Result;
use crate::table::StageView;

pub async fn rack(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let tiles = match request.invocation.command {
        Command::Shuffle => request.service().shuffle_rack(request.caller, &player_view).await?,
        _ => request.rack(&player_view).await?,
    };
    let (line, described) =
        (rack_line(tiles.iter().copied()), format!("Your rack: {}.", spaced(tiles.iter().copied())));
    let line = if request.caller.place.is_some() { line } else { format!("{line} in {}", link(player_view.place)) };
    let (game, turn_token, theme) = (player_view.game, player_view.public.turn_token, request.theme().await?);
    let open_board = request.link_button(&player_view).await;

    if let Ok(view) = player_view.pass_view() {
        let line = if tiles.is_empty() { "No rounds are left.".to_owned() } else { line };
        let message = Message::new(format!("{line}\n{}", phrases::own_card(Markup::Discord, &view)));
        let buttons = player_view.pass_view_if_may_place(None).map(|_| lock_buttons(game, turn_token));
        return Ok(Reply::Private(
            message
                .file("rack.png", render::card_with_rack(&view, &player_view.public.names(), theme), described)
                .buttons(buttons.into_iter().flatten().chain(open_board)),
        ));
    }
    let public = player_view.classic_view()?.public;
    let (board, last) = (&public.board, public.last_play.as_ref());
    let picture = render::board_with_rack(board, last, &player_view.public.scoreboard(), &tiles, theme);
    let swap =
        player_view.classic_view_in_turn(None).ok().map(|_| Command::SwapMenu.in_turn(game, turn_token).button("Swap"));
    let message = Message::new(line).file(
        "rack.png",
        picture,
        format!("{described} {}", phrases::board_description(board, last)),
    );
    Ok(Reply::Private(message.buttons(
        [play_button(game), Command::Shuffle.in_game(game).button("Shuffle")].into_iter().chain(swap).chain(open_board),
    )))
}

pub async fn board(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let summary = phrases::summary(Markup::Discord, &player_view.public);
    let open_board = request.link_button(&player_view).await;
    let in_words = match (&player_view.public.stage, request.invocation.parsed("text")) {
        (StageView::Classic(game), Some(true)) => phrases::board_in_words(&game.board),
        (StageView::Pass(game), Some(true)) => {
            phrases::cards_in_words(Markup::Discord, &player_view.public.players, game)
        }
        _ => {
            let rack = player_view.rack().ok().map(|_| Command::Rack.in_game(player_view.game).button("Rack"));
            let play = player_view.classic_view().ok().map(|_| play_button(player_view.game));
            return Ok(Reply::Private(
                with_picture(Message::new(summary), &player_view.public, request.theme().await?)
                    .buttons(rack.into_iter().chain(play).chain(open_board)),
            ));
        }
    };
    Ok(Reply::Private(Message::new(format!("{in_words}\n\n{summary}")).buttons(open_board)))
}

/// Opens at the last page, which has the newest turns.
pub async fn history(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    if let StageView::Pass(game) = &player_view.public.stage {
        return Ok(Reply::Private(Message::new(phrases::rounds(Markup::Discord, &player_view.public, game))));
    }
    let pages = phrases::history_pages(Markup::Discord, &player_view.public, &player_view.history()?);
    let page = request.invocation.parsed("page").unwrap_or(usize::MAX).min(pages.len() - 1);
    Ok(Reply::Private(paged(
        Message::new(&pages[page]),
        &Command::History.in_game(player_view.game),
        page,
        pages.len(),
    )))
}

pub async fn tiles(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    Ok(Reply::Private(Message::new(phrases::unseen_tiles(
        Markup::Discord,
        &player_view.public,
        &player_view.unseen_tiles()?,
    ))))
}

pub async fn word(request: &Request<'_>) -> Result<Reply> {
    let lookup = request.service().look_up(request.caller, request.invocation.text("word").unwrap_or_default()).await?;
    Ok(Reply::Private(Message::new(phrases::verdicts(Markup::Discord, &lookup))))
}
