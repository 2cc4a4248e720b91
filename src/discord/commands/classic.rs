//! A classic turn: previewing and playing, swapping, passing.

use serenity::all::{ButtonStyle, CreateInputText, InputTextStyle};

use super::{Reply, Request, exits};
use crate::discord::call::Verb;
use crate::discord::message::{Message, menu, menu_option};
use crate::phrases::{self, Voice, rack_line};
use crate::render;
use crate::rules::classic::{self, Action as Move};
use crate::rules::{At, Play, TypedWord, typed_play, typed_tiles};
use crate::service::{Error, Result};
use crate::table::{Action, Refusal};
use crate::tiles::Tile;

/// What stands between the parts of a place's name.
const PART: char = '·';

/// Such as `8H across · QUIZ · 44`. Clients sometimes send a choice's name for its value, so this must itself parse.
pub fn place_name(play: &Play) -> String {
    let main = play.main();
    format!("{} {} {PART} {} {PART} {}", main.at, main.at.direction, main.spelling.word(), play.score())
}

/// A play as the options give it.
struct Typed {
    word: TypedWord,
    at: Option<At>,
    /// Whether `at` was plainly given for this word, so that it may be committed unseen.
    is_sure: bool,
}

/// A square typed into `word` is only previewed. A place named for another word, which a client may offer again, is dropped.
fn typed(request: &Request<'_>) -> Result<Typed> {
    let (word, beside_word) = typed_play(request.call.text("word").unwrap_or_default())?;
    let Some(mut parts) = request.call.text("at").map(|text| text.split(PART)) else {
        return Ok(Typed { word, at: beside_word, is_sure: false });
    };
    let at = parts.next().unwrap_or_default().parse()?;
    let is_for_word = parts.next().is_none_or(|named| named.parse().is_ok_and(|named| word.reads_like(&named)));
    Ok(Typed { word, at: is_for_word.then_some(at), is_sure: beside_word.is_none() })
}

pub async fn play(request: &Request<'_>) -> Result<Reply> {
    let Ok(Typed { word, at: Some(at), is_sure: true }) = typed(request) else { return preview(request).await };
    match commit(request, Move::Play { at, word }).await {
        Err(error) => offer_near_miss(request, error).await,
        played => played,
    }
}

pub async fn preview(request: &Request<'_>) -> Result<Reply> {
    let shown = async {
        let Typed { word, at, .. } = typed(request)?;
        preview_message(request, &word, at).await
    };
    match shown.await {
        Ok(message) => Ok(Reply::Private(message)),
        Err(error) => offer_near_miss(request, error).await,
    }
}

/// A refusal, with a preview of what was probably meant. After a form, it has a button that opens the form as it was.
async fn offer_near_miss(request: &Request<'_>, error: Error) -> Result<Reply> {
    let why = phrases::failure(Voice::Chat, &error);
    let retry = request.call.game().map(|game| request.try_again(Verb::PlayForm.in_game(game), &["word", "at"]));
    match (&error, retry) {
        (Error::Refused(Refusal::IllegalPlay { near_miss: Some(meant), .. }), retry) => {
            let message =
                preview_message(request, &TypedWord::exact(&meant.main().spelling), Some(meant.main().at)).await?;
            Ok(Reply::Aside(
                message.preceded_by(&format!("{why} Nothing was played. Did you mean this?")).buttons(retry),
            ))
        }
        (Error::Refused(Refusal::IllegalPlay { .. } | Refusal::FitsNowhere | Refusal::Notation(_)), Some(retry)) => {
            Ok(Reply::Aside(Message::new(why).buttons([retry])))
        }
        _ => Err(error),
    }
}

async fn preview_message(request: &Request<'_>, word: &TypedWord, at: Option<At>) -> Result<Message> {
    let sight = request.look().await?;
    let preview = sight.preview(word, at)?;
    let (play, leave) = (&preview.play, preview.leave.iter().collect::<Vec<_>>());
    let picture =
        render::board_with_rack(&preview.board, Some(play), &sight.view.scoreboard(), &leave, request.theme().await?);
    let mut message = Message::new(phrases::preview(Voice::Chat, &preview)).file(
        "preview.png",
        picture,
        phrases::board_description(&preview.board, Some(play)),
    );

    if preview.places.len() > 1 {
        let options = preview.places.iter().map(|place| {
            menu_option(&place_name(place), format!("at={}", place.main().at)).default_selection(place == play)
        });
        message = message.menu(menu(&Verb::Preview.in_game(sight.game).with("word", word), "Where it fits", options));
    }
    // The button names the blanks and the turn, so it commits exactly this or nothing.
    let exactly = Verb::Play
        .in_turn(sight.game, sight.view.stamp)
        .with("word", TypedWord::exact(&play.main().spelling))
        .with("at", play.main().at);
    let commit = preview.hindrance.is_none().then(|| exactly.button("Play Word").style(ButtonStyle::Success));
    Ok(message.buttons(commit.into_iter().chain([Verb::PlayForm.in_game(sight.game).button("Another word")])))
}

/// The form needs no square, and always leads to the preview.
pub async fn play_form(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let at = CreateInputText::new(InputTextStyle::Short, "First square (optional)", "at")
        .placeholder("8H reads across, H8 down");
    let hint = "The whole word, with letters from the board";
    sight.classic()?;
    Ok(request.word_form(
        Verb::Preview.in_game(sight.game),
        &request.rack(&sight).await?,
        hint,
        request.prefilled(at, "at"),
    ))
}

pub async fn swap(request: &Request<'_>) -> Result<Reply> {
    // A menu's values must differ, so each of its tiles carries its place on the rack.
    let chosen: String = request.call.all("tile").filter_map(|tile| tile.chars().next()).collect();
    commit(request, Move::Swap(typed_tiles(request.call.text("tiles").unwrap_or(&chosen))?)).await
}

pub async fn swap_menu(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let view = sight.classic_in_turn(request.call.stamp())?;
    let most = view.rack.len().min(view.public.bag);
    if most == 0 {
        return Err(Refusal::Classic(classic::Refusal::BagTooSmall { bag: 0, wanted: 1 }).into());
    }
    let label = |tile: Tile| if tile == Tile::Blank { "? (blank)".to_owned() } else { tile.to_string() };
    let rack = request.rack(&sight).await?;
    let tiles =
        rack.iter().copied().enumerate().map(|(place, tile)| menu_option(&label(tile), format!("tile={tile}{place}")));
    let tiles = menu(&Verb::Swap.in_turn(sight.game, sight.view.stamp), "Tiles to swap", tiles)
        .min_values(1)
        .max_values(most as u8);
    let text =
        format!("{}\nChoose up to {} to swap. That ends your turn.", rack_line(rack), phrases::counted(most, "tile"));
    Ok(Reply::Private(Message::new(text).menu(tiles).buttons([Verb::Cancel.call().button("Cancel")])))
}

pub async fn ask_pass(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let view = sight.classic_in_turn(request.call.stamp())?;
    let is_last = view.public.scoreless + 1 == classic::SCORELESS_LIMIT;
    let question = if is_last {
        "Pass? It would be the sixth scoreless turn in a row, which ends the game."
    } else {
        "Pass, and score nothing this turn?"
    };
    Ok(exits::confirmation(question, &Verb::Pass.in_turn(sight.game, sight.view.stamp), "Pass"))
}

/// The receipt has the new rack, for those who get no DMs.
async fn commit(request: &Request<'_>, turn: Move) -> Result<Reply> {
    let action = Action::Classic(turn);
    let done = request.act(&action).await?;
    let rack = done.sight.rack().map(|rack| format!("\n{}", rack_line(rack.iter()))).unwrap_or_default();
    let receipt = Message::new(phrases::receipt(Voice::Chat, &action, &done.sight.view) + &rack);
    Ok(Reply::done(done, receipt))
}
