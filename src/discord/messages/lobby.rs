//! The lobby: one message, which its host edits with menus.

use serenity::all::{ButtonStyle, CreateEmbed, CreateSelectMenu};
use strum::IntoEnumIterator;

use crate::discord::command::Command;
use crate::discord::message_builder::{Message, menu, menu_option};
use crate::phrases::{self, Markup, field_label, join, say, setting_label};
use crate::table::{Announcement, Field, GameId, GameOptions, Lobby, Setting, StageView, Status, TableView};

/// A message has room for four menus beside its buttons, so related fields share one.
const MENUS: [&[Field]; 4] = [
    &[Field::Players, Field::Access, Field::Mode, Field::Rounds, Field::Rules],
    &[Field::Timer, Field::Clock, Field::Challenge, Field::LockTimer, Field::Quiet, Field::Hints],
    &[Field::Bots, Field::Level, Field::Speed],
    &[Field::Dictionary],
];
const TILE_COLOUR: u32 = 0xF2C14E;

pub fn message(markup: Markup, game: GameId, announcement: &Announcement, table: &TableView) -> Message {
    let message = Message::new(phrases::announcement(markup, announcement, table));
    let (StageView::Lobby(lobby), Status::Lobby) = (&table.stage, table.status) else { return message };
    let message = message.embed(settings(markup, table, lobby)).pinging(announcement.pings(table));
    if lobby.is_challenge {
        return message.buttons([
            Command::Accept.in_game(game).button(say!(markup, "button-accept")).style(ButtonStyle::Success),
            Command::Decline.in_game(game).button(say!(markup, "button-decline")),
        ]);
    }
    let message = message.buttons([
        Command::Join.in_game(game).button(say!(markup, "button-join")).style(ButtonStyle::Primary),
        Command::Leave.in_game(game).button(say!(markup, "button-leave")),
        Command::Start.in_game(game).button(say!(markup, "button-start")).style(ButtonStyle::Success),
    ]);
    MENUS
        .iter()
        .fold(message, |message, fields| message.menu(settings_menu(markup, game, fields, &table.options, lobby)))
}

/// While a rematch holds every free seat, its access setting lets nobody in, and so is not shown.
fn settings(markup: Markup, table: &TableView, lobby: &Lobby) -> CreateEmbed {
    let (options, holds_seats) = (&table.options, !table.seats_held_for().is_empty());
    let title = say!(markup, "lobby-title", mode = Setting::Mode(options.mode).key());
    let is_shown = |&field: &Field| match field {
        Field::Mode => false,
        Field::Access => !holds_seats,
        Field::Players | Field::Bots => !lobby.is_challenge,
        Field::Quiet => options.quiet,
        Field::Rules => options.ruleset().is_club(),
        Field::Hints => options.hints && options.uses(field),
        _ => options.uses(field),
    };
    let mut text = phrases::settings(markup, options, Field::iter().filter(is_shown));
    if holds_seats && !lobby.is_challenge {
        text = format!("{text}\n{}", say!(markup, "lobby-seats-held"));
    }
    CreateEmbed::new().title(title).colour(TILE_COLOUR).description(text)
}

fn settings_menu(
    markup: Markup,
    game: GameId,
    fields: &[Field],
    options: &GameOptions,
    lobby: &Lobby,
) -> CreateSelectMenu {
    let offered = || fields.iter().copied().filter(|&field| options.uses(field));
    let choices = offered().flat_map(|field| lobby.choices.of(field)).map(|choice| {
        let (field, mark) = (choice.field(), if choice == options.get(choice.field()) { " ✓" } else { "" });
        menu_option(
            &(say!(markup, "menu-setting", field = field_label(markup, field), value = setting_label(markup, &choice))
                + mark),
            format!("{}={}", field.key(), choice.key()),
        )
    });
    // The menu's first field makes its id unique in the message.
    menu(
        &Command::Set.in_game(game).with("menu", fields[0].key()),
        &join(offered().map(|field| field_label(markup, field)), " · "),
        choices,
    )
}
