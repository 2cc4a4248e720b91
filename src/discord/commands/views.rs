//! Private looks at a game.

use super::{Reply, Request, paged};
use crate::discord::call::Verb;
use crate::discord::message::Message;
use crate::discord::messages::{link, lock_buttons, pictured, play_button};
use crate::phrases::{self, Voice, rack_line, spaced};
use crate::render;
use crate::service::Result;
use crate::table::StageView;

pub async fn rack(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let tiles = match request.call.verb {
        Verb::Shuffle => request.service().shuffle_rack(request.caller, &sight).await?,
        _ => request.rack(&sight).await?,
    };
    let (line, described) =
        (rack_line(tiles.iter().copied()), format!("Your rack: {}.", spaced(tiles.iter().copied())));
    let line = if request.caller.place.is_some() { line } else { format!("{line} in {}", link(sight.place)) };
    let (game, stamp, theme) = (sight.game, sight.view.stamp, request.theme().await?);

    if let Ok(view) = sight.pass() {
        let line = if tiles.is_empty() { "No rounds are left.".to_owned() } else { line };
        let message = Message::new(format!("{line}\n{}", phrases::own_card(Voice::Chat, &view)));
        let buttons = sight.pass_to_place(None).map(|_| lock_buttons(game, stamp));
        return Ok(Reply::Private(
            message
                .file("rack.png", render::card_with_rack(&view, &sight.view.names(), theme), described)
                .buttons(buttons.into_iter().flatten()),
        ));
    }
    let public = sight.classic()?.public;
    let (board, last) = (&public.board, public.last_play.as_ref());
    let picture = render::board_with_rack(board, last, &sight.view.scoreboard(), &tiles, theme);
    let swap = sight.classic_in_turn(None).ok().map(|_| Verb::SwapMenu.in_turn(game, stamp).button("Swap"));
    let message = Message::new(line).file(
        "rack.png",
        picture,
        format!("{described} {}", phrases::board_description(board, last)),
    );
    Ok(Reply::Private(
        message.buttons([play_button(game), Verb::Shuffle.in_game(game).button("Shuffle")].into_iter().chain(swap)),
    ))
}

pub async fn board(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let summary = phrases::summary(Voice::Chat, &sight.view);
    let in_words = match (&sight.view.stage, request.call.parsed("text")) {
        (StageView::Classic(game), Some(true)) => phrases::board_in_words(&game.board),
        (StageView::Pass(game), Some(true)) => phrases::cards_in_words(Voice::Chat, &sight.view.players, game),
        _ => {
            let rack = sight.rack().ok().map(|_| Verb::Rack.in_game(sight.game).button("Rack"));
            let play = sight.classic().ok().map(|_| play_button(sight.game));
            return Ok(Reply::Private(
                pictured(Message::new(summary), &sight.view, request.theme().await?)
                    .buttons(rack.into_iter().chain(play)),
            ));
        }
    };
    Ok(Reply::Private(Message::new(format!("{in_words}\n\n{summary}"))))
}

/// Opens at the last page, which has the newest turns.
pub async fn history(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    if let StageView::Pass(game) = &sight.view.stage {
        return Ok(Reply::Private(Message::new(phrases::rounds(Voice::Chat, &sight.view, game))));
    }
    let pages = phrases::history_pages(Voice::Chat, &sight.view, &sight.history()?);
    let page = request.call.parsed("page").unwrap_or(usize::MAX).min(pages.len() - 1);
    Ok(Reply::Private(paged(Message::new(&pages[page]), &Verb::History.in_game(sight.game), page, pages.len())))
}

pub async fn tiles(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    Ok(Reply::Private(Message::new(phrases::letter_count(Voice::Chat, &sight.view, &sight.letter_count()?))))
}

pub async fn word(request: &Request<'_>) -> Result<Reply> {
    let lookup = request.service().look_up(request.caller, request.call.text("word").unwrap_or_default()).await?;
    Ok(Reply::Private(Message::new(phrases::verdicts(Voice::Chat, &lookup))))
}
