//! The commands that show a game privately and do not change it: rack, board, history, tiles and word.

use super::assistance::after_move_buttons;
use super::{Reply, Request, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::discord::messages::{link, lock_buttons, play_button, rack_description, with_board_and_rack, with_picture};
use crate::phrases::{self, rack_line, say};

use crate::service::{PlayerView, Result};
use crate::table::StageView;
use crate::tiles::Tile;

pub async fn rack(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let tiles = match request.invocation.command {
        Command::Shuffle => request.service().shuffle_rack(request.caller, &player_view).await?,
        _ => request.rack(&player_view).await?,
    };
    let (game, turn_token) = (player_view.game, player_view.public.turn_token);
    let open_board = request.link_button(&player_view).await;

    if let Ok(view) = player_view.pass_view() {
        let line = if tiles.is_empty() {
            say!(request.markup, "no-rounds-left")
        } else {
            rack_text(request, &player_view, &tiles)
        };
        let message = Message::new(format!("{line}\n{}", phrases::own_card(request.markup, &view)));
        let buttons = player_view.pass_view_if_may_place(None).map(|_| lock_buttons(request.markup, game, turn_token));
        let picture = phrases::pictures::card_with_rack(
            request.markup,
            &view,
            &player_view.public.players,
            request.theme().await?,
        );
        return Ok(Reply::Private(
            message
                .file("rack.png", picture, rack_description(request.markup, &tiles))
                .buttons(buttons.into_iter().flatten().chain(open_board)),
        ));
    }
    let swap = player_view
        .classic_view_in_turn(None)
        .ok()
        .map(|_| Command::SwapMenu.in_turn(game, turn_token).button(say!(request.markup, "button-swap")));
    let buttons = [
        play_button(request.markup, game),
        Command::Shuffle.in_game(game).button(say!(request.markup, "button-shuffle")),
    ];
    let message = board_with_rack(request, &player_view, tiles).await?;
    Ok(Reply::Private(
        message
            .buttons(buttons.into_iter().chain(swap).chain(open_board))
            .buttons(after_move_buttons(request.markup, &player_view)),
    ))
}

/// The caller's rack in a classic game, as text and in a picture under the board.
pub async fn board_with_rack(request: &Request<'_>, player_view: &PlayerView, tiles: Vec<Tile>) -> Result<Message> {
    player_view.classic_view()?;
    let message = Message::new(rack_text(request, player_view, &tiles));
    Ok(with_board_and_rack(request.markup, message, "rack.png", &player_view.public, &tiles, request.theme().await?))
}

fn rack_text(request: &Request<'_>, player_view: &PlayerView, tiles: &[Tile]) -> String {
    let line = rack_line(request.markup, tiles.iter().copied());
    let is_here = request.caller.place.is_some() || player_view.place.is_dm();
    if is_here { line } else { say!(request.markup, "rack-elsewhere", rack = line, link = link(player_view.place)) }
}

pub async fn board(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let summary = phrases::summary(request.markup, &player_view.public);
    let open_board = request.link_button(&player_view).await;
    let in_words = match (&player_view.public.stage, request.invocation.parsed("text")) {
        (StageView::Classic(game), Some(true)) => phrases::board_in_words(request.markup, &game.board),
        (StageView::Pass(game), Some(true)) => {
            phrases::cards_in_words(request.markup, &player_view.public.players, game)
        }
        _ => {
            let rack = player_view
                .rack()
                .ok()
                .map(|_| Command::Rack.in_game(player_view.game).button(say!(request.markup, "button-rack")));
            let play = player_view.classic_view().ok().map(|_| play_button(request.markup, player_view.game));
            return Ok(Reply::Private(
                with_picture(request.markup, Message::new(summary), &player_view.public, request.theme().await?)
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
        return Ok(Reply::Private(Message::new(phrases::rounds(request.markup, &player_view.public, game))));
    }
    let pages = phrases::history_pages(request.markup, &player_view.public, &player_view.history()?);
    let page = request.invocation.parsed("page").unwrap_or(usize::MAX).min(pages.len() - 1);
    Ok(Reply::Private(paged(
        request.markup,
        Message::new(&pages[page]),
        &Command::History.in_game(player_view.game),
        page,
        pages.len(),
    )))
}

pub async fn tiles(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    Ok(Reply::Private(Message::new(phrases::unseen_tiles(
        request.markup,
        &player_view.public,
        &player_view.unseen_tiles()?,
    ))))
}

pub async fn word(request: &Request<'_>) -> Result<Reply> {
    let lookup = request.service().look_up(request.caller, request.invocation.text("word").unwrap_or_default()).await?;
    Ok(Reply::Private(Message::new(phrases::verdicts(request.markup, &lookup))))
}
