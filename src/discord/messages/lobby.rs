//! The lobby: one message, which its host edits with menus.

use serenity::all::{ButtonStyle, CreateEmbed, CreateSelectMenu};

use crate::discord::call::Verb;
use crate::discord::message::{Message, menu, menu_option};
use crate::phrases::{self, Voice, join};
use crate::table::{Field, GameId, Lobby, Mode, News, Options, StageView, Status, TableView};

/// A message has room for four menus beside its buttons, so related fields share one.
const MENUS: [&[Field]; 4] = [
    &[Field::Players, Field::Access, Field::Mode, Field::Rounds],
    &[Field::Timer, Field::LockTimer],
    &[Field::Bots, Field::Level, Field::Speed],
    &[Field::Dictionary],
];
const TILE_COLOUR: u32 = 0xF2C14E;

pub fn message(game: GameId, news: &News, table: &TableView) -> Message {
    let message = Message::new(phrases::announcement(Voice::Chat, news, table));
    let (StageView::Lobby(lobby), Status::Lobby) = (&table.stage, table.status) else { return message };
    let message = message.embed(settings(table)).buttons([
        Verb::Join.in_game(game).button("Join").style(ButtonStyle::Primary),
        Verb::Leave.in_game(game).button("Leave"),
        Verb::Start.in_game(game).button("Start").style(ButtonStyle::Success),
    ]);
    let message =
        MENUS.iter().fold(message, |message, fields| message.menu(settings_menu(game, fields, &table.options, lobby)));
    // Those of a rematch learn of it this way.
    if *news == News::LobbyOpened { message.pinging(lobby.invited.clone()) } else { message }
}

/// While a rematch holds every free seat, its access setting lets nobody in, and so is not shown.
fn settings(table: &TableView) -> CreateEmbed {
    let (options, holds_seats) = (&table.options, !table.seats_held_for().is_empty());
    let title = if options.mode == Mode::Classic { "Scrabble" } else { "Scrabble Pass" };
    let is_shown =
        |&field: &Field| field != Field::Mode && options.uses(field) && !(field == Field::Access && holds_seats);
    let mut text = phrases::settings(Voice::Chat, options, Field::ALL.into_iter().filter(is_shown));
    if holds_seats {
        text += "\nAccess: **Seats held for the last game's players**";
    }
    CreateEmbed::new().title(title).colour(TILE_COLOUR).description(text)
}

fn settings_menu(game: GameId, fields: &[Field], options: &Options, lobby: &Lobby) -> CreateSelectMenu {
    let offered = || fields.iter().copied().filter(|&field| options.uses(field));
    let choices = offered().flat_map(|field| lobby.choices.of(field)).map(|choice| {
        let (field, mark) = (choice.field(), if choice == options.get(choice.field()) { " ✓" } else { "" });
        menu_option(
            &format!("{}: {}{mark}", field.heading(), choice.label()),
            format!("{}={}", field.name(), choice.value()),
        )
    });
    // The menu's first field makes its id unique in the message.
    menu(&Verb::Set.in_game(game).with("menu", fields[0].name()), &join(offered().map(Field::heading), " · "), choices)
}
