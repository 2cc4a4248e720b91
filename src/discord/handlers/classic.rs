//! The commands of a classic turn: preview, play, swap and pass.

use serenity::all::{ButtonStyle, CreateInputText, InputTextStyle};

use super::{Reply, Request, assistance, confirmations};
use crate::discord::command::Command;
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::{Message, menu, menu_option};
use crate::phrases::{self, Markup, rack_line, say};
use crate::render;
use crate::rules::classic;
use crate::rules::{Coordinate, Play, TypedWord, typed_play};
use crate::service::{Error, PlayerView, Preview, Result};
use crate::table::{PlayerAction, Refusal};
use crate::tiles::Tile;

/// The separator in a [`placement_label`]. Its spaces tell it from the dot in the Catalan `L·L`.
const PART: &str = " · ";

/// Names a placement, as in `8H across · QUIZ · 44`. A client may send this text as the `at` option, so it must parse.
pub fn placement_label(markup: Markup, play: &Play) -> String {
    let main = play.main();
    let direction = phrases::direction(markup, main.at.direction);
    format!("{} {direction}{PART}{}{PART}{}", main.at, main.spelling.word(), play.score())
}

/// The `word` and `at` options of a play.
pub struct TypedPlay {
    pub word: TypedWord,
    pub at: Option<Coordinate>,
    /// Whether the coordinate came from the `at` option alone. Only then is the word played without a preview.
    pub is_sure: bool,
}

/// Reads the `word` and `at` options. A coordinate typed inside `word` leads to a preview. An autocomplete choice that
/// was made for another word, which a client may offer again, is ignored.
pub fn typed(request: &Request<'_>) -> Result<TypedPlay> {
    let (word, beside_word) = typed_play(request.invocation.text("word").unwrap_or_default())?;
    let Some(mut parts) = request.invocation.text("at").map(|text| text.split(PART)) else {
        return Ok(TypedPlay { word, at: beside_word, is_sure: false });
    };
    let square = parts.next().unwrap_or_default();
    let at = match square.parse() {
        // A label's direction may be in any language, and only repeats what the order of its square says.
        Err(_) if parts.clone().next().is_some() => square.split_whitespace().next().unwrap_or_default().parse()?,
        parsed => parsed?,
    };
    let is_for_word = parts.next().is_none_or(|named| named.parse().is_ok_and(|named| word.reads_like(&named)));
    Ok(TypedPlay { word, at: is_for_word.then_some(at), is_sure: beside_word.is_none() })
}

pub async fn play(request: &Request<'_>) -> Result<Reply> {
    let Ok(TypedPlay { word, at: Some(at), is_sure: true }) = typed(request) else { return preview(request).await };
    match make_move(request, PlayerAction::Play { at, word }).await {
        Err(error) => offer_near_miss(request, error).await,
        played => played,
    }
}

pub async fn preview(request: &Request<'_>) -> Result<Reply> {
    let shown = async {
        let TypedPlay { word, at, .. } = typed(request)?;
        preview_message(request, &request.view_game().await?, &word, at).await
    };
    match shown.await {
        Ok(message) => Ok(Reply::Private(message)),
        Err(error) => offer_near_miss(request, error).await,
    }
}

/// Replies to a refused play, with a preview of the play that was probably meant. If the play came from a form, the
/// reply has a button that reopens the form with the same text.
async fn offer_near_miss(request: &Request<'_>, error: Error) -> Result<Reply> {
    let why = phrases::error_message(request.markup, &error);
    let retry =
        request.invocation.game().map(|game| request.try_again(Command::PlayForm.in_game(game), &["word", "at"]));
    match (&error, retry) {
        (Error::Refused(Refusal::IllegalPlay { near_miss: Some(meant), .. }), retry) => {
            let (player_view, word) = (request.view_game().await?, TypedWord::exact(&meant.main().spelling));
            let message = preview_message(request, &player_view, &word, Some(meant.main().at)).await?;
            Ok(Reply::NewPrivate(message.preceded_by(&say!(request.markup, "near-miss", why)).buttons(retry)))
        }
        (Error::Refused(Refusal::IllegalPlay { .. } | Refusal::FitsNowhere | Refusal::Notation(_)), Some(retry)) => {
            Ok(Reply::NewPrivate(Message::new(why).buttons([retry])))
        }
        _ => Err(error),
    }
}

pub async fn preview_message(
    request: &Request<'_>,
    player_view: &PlayerView,
    word: &TypedWord,
    at: Option<Coordinate>,
) -> Result<Message> {
    let preview = player_view.preview(word, at)?;
    let (play, leave) = (&preview.play, preview.leave.iter().collect::<Vec<_>>());
    let picture = render::board_with_rack(
        &preview.board,
        Some(play),
        &phrases::pictures::scoreboard(request.markup, &player_view.public),
        &leave,
        request.theme().await?,
    );
    let message = Message::new(phrases::preview(request.markup, &preview)).file(
        "preview.png",
        picture,
        phrases::board_description(request.markup, &preview.board, Some(play)),
    );

    let message = with_placements(
        request.markup,
        message,
        &preview,
        &Command::Preview.in_game(player_view.game).with("word", word),
    );
    // The button holds the blanks and the turn token, so it makes exactly this play in this turn, or nothing.
    let exactly = Command::Play
        .in_turn(player_view.game, player_view.public.turn_token)
        .with("word", TypedWord::exact(&play.main().spelling))
        .with("at", play.main().at);
    let play_word = preview
        .refusal
        .is_none()
        .then(|| exactly.button(say!(request.markup, "button-play-word")).style(ButtonStyle::Success));
    Ok(message.buttons(
        play_word
            .into_iter()
            .chain([Command::PlayForm.in_game(player_view.game).button(say!(request.markup, "button-another-word"))]),
    ))
}

/// Adds the menu of the places where the word fits, if there are several. Choosing one adds `at` to the invocation.
pub fn with_placements(markup: Markup, message: Message, preview: &Preview, invocation: &Invocation) -> Message {
    if preview.placements.len() < 2 {
        return message;
    }
    let options = preview.placements.iter().map(|place| {
        menu_option(&placement_label(markup, place), format!("at={}", place.main().at))
            .default_selection(*place == preview.play)
    });
    message.menu(menu(invocation, &say!(markup, "menu-placements"), options))
}

/// Opens the form for typing a word. The coordinate is optional, and submitting the form always shows a preview.
pub async fn play_form(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    player_view.classic_view()?;
    Ok(form_for_a_play(request, Command::Preview.in_game(player_view.game), &request.rack(&player_view).await?))
}

pub fn form_for_a_play(request: &Request<'_>, submit: Invocation, rack: &[Tile]) -> Reply {
    let at = CreateInputText::new(InputTextStyle::Short, say!(request.markup, "form-square"), "at")
        .placeholder(say!(request.markup, "form-square-placeholder"));
    request.word_form(submit, rack, say!(request.markup, "form-word-placeholder"), request.prefilled(at, "at"))
}

pub async fn swap(request: &Request<'_>) -> Result<Reply> {
    // A menu's values must all differ, so each value is a tile followed by its position on the rack.
    let chosen: Vec<&str> =
        request.invocation.all("tile").map(|tile| tile.trim_end_matches(char::is_numeric)).collect();
    let tiles =
        request.view_game().await?.typed_tiles(request.invocation.text("tiles").unwrap_or(&chosen.join(" ")))?;
    make_move(request, PlayerAction::Swap(tiles)).await
}

pub async fn swap_menu(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let view = player_view.classic_view_in_turn(request.invocation.turn_token())?;
    let most = view.rack.len().min(view.public.rules.largest_swap(view.public.bag));
    if most == 0 && view.public.rules.is_club() {
        return Err(Refusal::Classic(classic::ActionError::BagBelowSeven).into());
    }
    if most == 0 {
        return Err(Refusal::Classic(classic::ActionError::BagTooSmall { bag: 0, wanted: 1 }).into());
    }
    let label = |tile: Tile| if tile == Tile::Blank { say!(request.markup, "menu-blank") } else { tile.to_string() };
    let rack = request.rack(&player_view).await?;
    let tiles =
        rack.iter().copied().enumerate().map(|(place, tile)| menu_option(&label(tile), format!("tile={tile}{place}")));
    let tiles = menu(
        &Command::Swap.in_turn(player_view.game, player_view.public.turn_token),
        &say!(request.markup, "menu-swap"),
        tiles,
    )
    .min_values(1)
    .max_values(most as u8);
    let text = format!("{}\n{}", rack_line(request.markup, rack), say!(request.markup, "swap-choose", count = most));
    Ok(Reply::Private(
        Message::new(text)
            .menu(tiles)
            .buttons([Command::Cancel.invoke().button(say!(request.markup, "button-cancel"))]),
    ))
}

pub async fn ask_pass(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let view = player_view.classic_view_in_turn(request.invocation.turn_token())?;
    let is_last = view.public.scoreless + 1 == classic::SCORELESS_LIMIT;
    let question = if is_last { say!(request.markup, "ask-last-pass") } else { say!(request.markup, "ask-pass") };
    Ok(confirmations::confirmation(
        request.markup,
        question,
        &Command::Pass.in_turn(player_view.game, player_view.public.turn_token),
        say!(request.markup, "button-pass"),
    ))
}

/// Makes the move. The private receipt shows the new rack, for players who get no DMs.
pub async fn make_move(request: &Request<'_>, action: PlayerAction) -> Result<Reply> {
    let result = request.act(&action).await?;
    let rack = result
        .player_view
        .rack()
        .map(|rack| format!("\n{}", rack_line(request.markup, rack.iter())))
        .unwrap_or_default();
    let receipt = Message::new(phrases::receipt(request.markup, &action, &result.player_view.public) + &rack)
        .buttons(assistance::after_move_buttons(request.markup, &result.player_view));
    Ok(Reply::applied(result, receipt))
}
