//! The text of tournaments in Discord.

use super::{Markup, counted, join, lines, listed, settings};
use crate::render::{self, StandingsRow, Theme};
use crate::table::{FORFEIT_SPREAD, Field, Player, Timer};
use crate::tournament::{
    Format, Movement, News, Occasion, PairingLine, Phase, StandingsLine, StandingsPage, Tournament,
};

const MARKUP: Markup = Markup::Discord;
/// The sign-up has room for this many names.
const NAMES_SHOWN: usize = 48;

pub fn format_label(format: Format) -> &'static str {
    match format {
        Format::RoundRobin => "Round robin (everyone plays everyone)",
        Format::Swiss => "Swiss (a few rounds, against players on equal wins)",
        Format::League => "League (seasons, in divisions)",
    }
}

pub fn sign_up(tournament: &Tournament) -> String {
    let (plan, count) = (&tournament.plan, tournament.players().count());
    let state = match tournament.phase() {
        Phase::SignUp => "Press **Join** to play. An organiser starts it.",
        Phase::Running if tournament.takes_entries() => "It is under way. Press **Join** to play from the next season.",
        Phase::Running => "It has started. Follow it with `/tournament standings`.",
        Phase::Finished | Phase::Ended => "It is over.",
    };
    let time = match plan.round_time.as_secs() / 60 {
        minutes if minutes % (24 * 60) == 0 => counted(minutes / (24 * 60), "day"),
        minutes if minutes % 60 == 0 => counted(minutes / 60, "hour"),
        minutes => counted(minutes, "minute"),
    };
    let rounds = match (tournament.phase(), tournament.rounds(), plan.rounds.filter(|_| plan.format == Format::Swiss)) {
        (_, None, _) => format!("A season lasts up to **{time}**."),
        (Phase::SignUp, _, None) => format!("A round lasts up to **{time}**."),
        (Phase::SignUp, _, Some(rounds)) => format!("It has {}, of up to **{time}** each.", counted(rounds, "round")),
        (_, Some(rounds), _) => format!("It has {}, of up to **{time}** each.", counted(rounds, "round")),
    };
    let options = &plan.options;
    let is_shown = |&field: &Field| match field {
        Field::Timer => options.uses(field) && options.timer != Timer::Off,
        Field::Quiet => options.quiet,
        Field::Dictionary => true,
        _ => options.ruleset().is_club(),
    };
    let fields = [Field::Rules, Field::Clock, Field::Challenge, Field::Timer, Field::Quiet, Field::Dictionary];
    let names = tournament.players().take(NAMES_SHOWN).map(|player| MARKUP.name(player));
    let names = names.chain((count > NAMES_SHOWN).then(|| format!("{} more", count - NAMES_SHOWN)));
    lines([
        format!("🏆 {}: {state}", name(tournament)),
        format!("{}. {rounds} Each game has a thread of its own.", format_label(plan.format)),
        settings(MARKUP, options, fields.into_iter().filter(is_shown)),
        if count == 0 {
            "Nobody has joined.".to_owned()
        } else {
            format!("{}: {}", counted(count, "player"), listed(names, "and"))
        },
    ])
}

pub fn news(tournament: &Tournament, news: &News) -> String {
    let (name, who) = (name(tournament), |player: &Player| MARKUP.name(player));
    match news {
        News::Pairings { round, lines: pairings } => {
            let of = tournament.rounds().map(|rounds| format!(" of {rounds}")).unwrap_or_default();
            lines([format!("{name}: round {round}{of} has begun.")].into_iter().chain(pairings.iter().map(pairing)))
        }
        News::Standings { occasion, page } => standings(tournament, *occasion, page),
        News::Left(player) => format!("{} has withdrawn from {name}.", who(player)),
        News::Dropped(player) => {
            format!("{} has forfeited two games in a row, and is withdrawn from {name}.", who(player))
        }
        News::Corrected { organiser, winner, loser, spread } => {
            let result = match spread {
                0 => format!("{} and {} tied", who(winner), who(loser)),
                _ => format!("{} beat {} by {spread}", who(winner), who(loser)),
            };
            format!("🛡️ {} has set a result in {name}: {result}.", who(organiser))
        }
        News::Ended(organiser) => {
            format!("🛡️ {} has ended {name}. Games that are running may be played out.", who(organiser))
        }
    }
}

fn pairing(PairingLine { first, second, thread }: &PairingLine) -> String {
    let first = MARKUP.name(first);
    MARKUP.item(&match (second, thread) {
        (Some(second), Some(thread)) => format!("{first} plays {} in <#{thread}>", MARKUP.name(second)),
        (Some(_), None) => format!("{first} wins by {FORFEIT_SPREAD}, because their opponent has withdrawn"),
        (None, _) => format!("{first} has the bye, which is a win by {FORFEIT_SPREAD}"),
    })
}

/// It names each player once, in order. Scripts read that.
pub fn standings(tournament: &Tournament, occasion: Occasion, page: &StandingsPage) -> String {
    let line = |line: &StandingsLine| {
        let note = Some(note(occasion, line)).filter(|note| !note.is_empty()).map(|note| format!(" · **{note}**"));
        let (rank, player) = (MARKUP.code(format!("#{}", line.rank)), MARKUP.name(&line.player));
        format!("{rank} {player} · {} · {:+}{}", line.wins_and_losses(), line.spread, note.unwrap_or_default())
    };
    let divisions = page.lines.chunk_by(|one, next| one.division == next.division).map(|division| {
        let heading = division[0].division.map(|_| MARKUP.bold(group(&division[0])));
        lines(heading.into_iter().chain(division.iter().map(line)))
    });
    let trophy = if matches!(occasion, Occasion::Final | Occasion::SeasonOver(_)) { "🏆 " } else { "" };
    let advice = Some(MARKUP.small(match occasion {
        Occasion::SeasonOpened(_) => "Each of your games has a thread here.",
        _ => "Games won–lost, then spread: points scored less points conceded.",
    }));
    lines(
        [format!("{trophy}{}: {}", name(tournament), subtitle(occasion, page))]
            .into_iter()
            .chain(divisions)
            .chain(advice),
    )
}

/// The PNG of a page of standings, and its alt text.
pub fn standings_picture(
    tournament: &Tournament,
    occasion: Occasion,
    page: &StandingsPage,
    theme: Theme,
) -> (Vec<u8>, String) {
    let row = |line: &StandingsLine| StandingsRow {
        group: group(line),
        rank: line.rank,
        name: line.player.name(),
        note: note(occasion, line),
        record: line.wins_and_losses(),
        spread: line.spread,
        is_marked: has_won(occasion, line),
    };
    let rows: Vec<StandingsRow> = page.lines.iter().map(row).collect();
    let described = rows.iter().map(|row| format!("{}. {} {}, {:+}.", row.rank, row.name, row.record, row.spread));
    let description = format!("The standings, with wins, losses and spread. {}", join(described, " "));
    (render::standings(&tournament.plan.name, &subtitle(occasion, page), &rows, theme), description)
}

fn subtitle(occasion: Occasion, page: &StandingsPage) -> String {
    let what = match occasion {
        Occasion::DuringRound(round) => format!("Standings in round {round}"),
        Occasion::RoundOver(round) => format!("Standings after round {round}"),
        Occasion::SeasonOpened(season) => format!("Season {season} has begun"),
        Occasion::DuringSeason(season) => format!("Standings in season {season}"),
        Occasion::SeasonOver(season) => format!("Final standings of season {season}"),
        Occasion::Final => "Final standings".to_owned(),
        Occasion::Ended => "Standings when it was ended".to_owned(),
    };
    if page.pages > 1 { format!("{what}, page {} of {}", page.number + 1, page.pages) } else { what }
}

fn group(line: &StandingsLine) -> String {
    line.division.map(|number| format!("Division {number}")).unwrap_or_default()
}

fn note(occasion: Occasion, line: &StandingsLine) -> &'static str {
    match line.movement {
        Some(Movement::Up) => "goes up",
        Some(Movement::Down) => "goes down",
        None if has_won(occasion, line) => "winner",
        None if line.is_withdrawn => "withdrawn",
        None => "",
    }
}

fn has_won(occasion: Occasion, line: &StandingsLine) -> bool {
    matches!(occasion, Occasion::Final | Occasion::SeasonOver(_))
        && line.rank == 1
        && line.division.is_none_or(|number| number == 1)
}

fn name(tournament: &Tournament) -> String {
    MARKUP.bold(MARKUP.text(&tournament.plan.name))
}
