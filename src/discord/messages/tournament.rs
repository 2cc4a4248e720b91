//! A tournament's messages in its channel.

use serenity::all::ButtonStyle;

use crate::discord::command::Command;
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::Message;
use crate::phrases::tournaments as phrases;
use crate::phrases::{Markup, say};
use crate::render::Theme;
use crate::service::StoredTournament;
use crate::table::TournamentId;
use crate::tournament::{News, Occasion, Phase, StandingsPage, Tournament};

impl Command {
    pub fn in_tournament(self, id: TournamentId) -> Invocation {
        self.invoke().with("tournament", id)
    }
}

pub fn sign_up(markup: Markup, StoredTournament { id, tournament, .. }: &StoredTournament) -> Message {
    let (is_open, is_waiting) = (tournament.takes_entries(), tournament.phase() == Phase::SignUp);
    let buttons = [
        (
            is_open,
            Command::TournamentJoin.in_tournament(*id).button(say!(markup, "button-join")).style(ButtonStyle::Primary),
        ),
        (is_open, Command::TournamentLeave.in_tournament(*id).with("ask", true).button(say!(markup, "button-leave"))),
        (
            is_waiting,
            Command::TournamentStart
                .in_tournament(*id)
                .button(say!(markup, "button-start"))
                .style(ButtonStyle::Success),
        ),
        (
            tournament.round() > 0,
            Command::TournamentStandings.in_tournament(*id).button(say!(markup, "button-standings")),
        ),
    ];
    Message::new(phrases::sign_up(markup, tournament))
        .buttons(buttons.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)))
}

pub fn news(markup: Markup, StoredTournament { id, tournament, .. }: &StoredTournament, news: &News) -> Message {
    let message = match news {
        News::Standings { occasion, page } => {
            let is_cut = page.pages > 1 && matches!(occasion, Occasion::RoundOver(_));
            let rest = is_cut
                .then(|| Command::TournamentStandings.in_tournament(*id).button(say!(markup, "button-all-standings")));
            standings(markup, tournament, *occasion, page, Theme::default()).buttons(rest)
        }
        _ => Message::new(phrases::news(markup, tournament, news)),
    };
    message.pinging(news.pings())
}

pub fn standings(
    markup: Markup,
    tournament: &Tournament,
    occasion: Occasion,
    page: &StandingsPage,
    theme: Theme,
) -> Message {
    let (picture, description) = phrases::standings_picture(markup, tournament, occasion, page, theme);
    Message::new(phrases::standings(markup, tournament, occasion, page)).file("standings.png", picture, description)
}
