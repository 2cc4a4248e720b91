//! The text of tournaments in Discord.

use super::{Markup, Phrase, join, lines, phrase, say, settings};
use crate::render::{self, StandingsLabels, StandingsRow, Theme};
use crate::table::{FORFEIT_SPREAD, Field, Player, Timer};
use crate::tournament::{
    Format, Movement, News, Occasion, PairingLine, Phase, StandingsLine, StandingsPage, Tournament,
};

/// The sign-up has room for this many names.
const NAMES_SHOWN: usize = 48;

pub fn format_phrase(format: Format) -> Phrase {
    phrase!("setting-format", key = <&str>::from(format))
}

pub fn sign_up(markup: Markup, tournament: &Tournament) -> String {
    let (plan, count) = (&tournament.plan, tournament.players().count());
    let state = match tournament.phase() {
        Phase::SignUp => say!(markup, "sign-up-open"),
        Phase::Running if tournament.takes_entries() => say!(markup, "sign-up-next-season"),
        Phase::Running => say!(markup, "sign-up-started"),
        Phase::Finished | Phase::Ended => say!(markup, "sign-up-over"),
    };
    let time = match plan.round_time.as_secs() / 60 {
        minutes if minutes % (24 * 60) == 0 => say!(markup, "duration-days", count = minutes / (24 * 60)),
        minutes if minutes % 60 == 0 => say!(markup, "duration-hours", count = minutes / 60),
        minutes => say!(markup, "duration-minutes", count = minutes),
    };
    let rounds = match (tournament.phase(), tournament.rounds(), plan.rounds.filter(|_| plan.format == Format::Swiss)) {
        (_, None, _) => say!(markup, "sign-up-season", duration = time),
        (Phase::SignUp, _, None) => say!(markup, "sign-up-round", duration = time),
        (Phase::SignUp, _, Some(rounds)) => say!(markup, "sign-up-rounds", rounds, duration = time),
        (_, Some(rounds), _) => say!(markup, "sign-up-rounds", rounds, duration = time),
    };
    let options = &plan.options;
    let is_shown = |&field: &Field| match field {
        Field::Timer => options.uses(field) && options.timer != Timer::Off,
        Field::Quiet => options.quiet,
        Field::Dictionary => true,
        _ => options.ruleset().is_club(),
    };
    let fields = [Field::Rules, Field::Clock, Field::Challenge, Field::Timer, Field::Quiet, Field::Dictionary];
    let names = tournament.players().take(NAMES_SHOWN).map(|player| markup.name(player));
    let names = names.chain((count > NAMES_SHOWN).then(|| say!(markup, "sign-up-more", count = count - NAMES_SHOWN)));
    lines([
        say!(markup, "sign-up-heading", tournament = name(markup, tournament), state),
        say!(markup, "sign-up-plan", format = markup.say(&format_phrase(plan.format)), length = rounds),
        settings(markup, options, fields.into_iter().filter(is_shown)),
        if count == 0 {
            say!(markup, "sign-up-nobody")
        } else {
            say!(markup, "sign-up-players", count, players = markup.all_of(names))
        },
    ])
}

pub fn news(markup: Markup, tournament: &Tournament, news: &News) -> String {
    let (name, who) = (name(markup, tournament), |player: &Player| markup.name(player));
    match news {
        News::Pairings { round, lines: pairings } => {
            let heading = match tournament.rounds() {
                Some(rounds) => say!(markup, "news-round-of", tournament = name, round, rounds),
                None => say!(markup, "news-round", tournament = name, round),
            };
            lines([heading].into_iter().chain(pairings.iter().map(|line| pairing(markup, line))))
        }
        News::Standings { occasion, page } => standings(markup, tournament, *occasion, page),
        News::Left(player) => say!(markup, "news-left", player = who(player), tournament = name),
        News::Dropped(player) => say!(markup, "news-dropped", player = who(player), tournament = name),
        News::Corrected { organiser, winner, loser, spread } => {
            let (organiser, winner, loser) = (who(organiser), who(winner), who(loser));
            match spread {
                0 => say!(markup, "news-set-tie", organiser, tournament = name, first = winner, second = loser),
                _ => say!(markup, "news-set-win", organiser, tournament = name, winner, loser, spread),
            }
        }
        News::Ended(organiser) => say!(markup, "news-ended", organiser = who(organiser), tournament = name),
    }
}

fn pairing(markup: Markup, PairingLine { first, second, thread }: &PairingLine) -> String {
    let first = markup.name(first);
    markup.item(&match (second, thread) {
        (Some(second), Some(thread)) => say!(markup, "news-pairing", first, second = markup.name(second), thread),
        (Some(_), None) => say!(markup, "news-walkover", player = first, spread = FORFEIT_SPREAD),
        (None, _) => say!(markup, "news-bye", player = first, spread = FORFEIT_SPREAD),
    })
}

/// It names each player once, in order. Scripts read that.
pub fn standings(markup: Markup, tournament: &Tournament, occasion: Occasion, page: &StandingsPage) -> String {
    let line = |line: &StandingsLine| {
        let note =
            Some(note(markup, occasion, line)).filter(|note| !note.is_empty()).map(|note| format!(" · **{note}**"));
        let (rank, player) = (markup.code(format!("#{}", line.rank)), markup.name(&line.player));
        format!("{rank} {player} · {} · {:+}{}", line.wins_and_losses(), line.spread, note.unwrap_or_default())
    };
    let divisions = page.lines.chunk_by(|one, next| one.division == next.division).map(|division| {
        let heading = division[0].division.map(|_| markup.bold(group(markup, &division[0])));
        lines(heading.into_iter().chain(division.iter().map(line)))
    });
    let trophy = if matches!(occasion, Occasion::Final | Occasion::SeasonOver(_)) { "🏆 " } else { "" };
    let advice = Some(markup.small(&match occasion {
        Occasion::SeasonOpened(_) => say!(markup, "standings-threads"),
        _ => say!(markup, "standings-key"),
    }));
    lines(
        [format!("{trophy}{}: {}", name(markup, tournament), subtitle(markup, occasion, page))]
            .into_iter()
            .chain(divisions)
            .chain(advice),
    )
}

/// The PNG of a page of standings, and its alt text.
pub fn standings_picture(
    markup: Markup,
    tournament: &Tournament,
    occasion: Occasion,
    page: &StandingsPage,
    theme: Theme,
) -> (Vec<u8>, String) {
    let row = |line: &StandingsLine| StandingsRow {
        group: group(markup, line),
        rank: line.rank,
        name: markup.plain_name(&line.player),
        note: note(markup, occasion, line),
        record: line.wins_and_losses(),
        spread: line.spread,
        is_marked: has_won(occasion, line),
    };
    let rows: Vec<StandingsRow> = page.lines.iter().map(row).collect();
    let described = rows.iter().map(|row| format!("{}. {} {}, {:+}.", row.rank, row.name, row.record, row.spread));
    let description = say!(markup, "standings-description", rows = join(described, " "));
    let labels = StandingsLabels {
        subtitle: subtitle(markup, occasion, page),
        record: say!(markup, "standings-record"),
        spread: say!(markup, "standings-spread"),
        unnamed: say!(markup, "standings-unnamed"),
    };
    (render::standings(&tournament.plan.name, &labels, &rows, theme), description)
}

fn subtitle(markup: Markup, occasion: Occasion, page: &StandingsPage) -> String {
    let what = match occasion {
        Occasion::DuringRound(round) => say!(markup, "standings-in-round", round),
        Occasion::RoundOver(round) => say!(markup, "standings-after-round", round),
        Occasion::SeasonOpened(season) => say!(markup, "standings-season-begun", season),
        Occasion::DuringSeason(season) => say!(markup, "standings-in-season", season),
        Occasion::SeasonOver(season) => say!(markup, "standings-after-season", season),
        Occasion::Final => say!(markup, "standings-final"),
        Occasion::Ended => say!(markup, "standings-ended"),
    };
    if page.pages > 1 {
        say!(markup, "standings-page", heading = what, page = page.number + 1, pages = page.pages)
    } else {
        what
    }
}

fn group(markup: Markup, line: &StandingsLine) -> String {
    line.division.map(|number| say!(markup, "standings-division", number)).unwrap_or_default()
}

fn note(markup: Markup, occasion: Occasion, line: &StandingsLine) -> String {
    match line.movement {
        Some(Movement::Up) => say!(markup, "standings-promoted"),
        Some(Movement::Down) => say!(markup, "standings-relegated"),
        None if has_won(occasion, line) => say!(markup, "standings-winner"),
        None if line.is_withdrawn => say!(markup, "standings-withdrawn"),
        None => String::new(),
    }
}

fn has_won(occasion: Occasion, line: &StandingsLine) -> bool {
    matches!(occasion, Occasion::Final | Occasion::SeasonOver(_))
        && line.rank == 1
        && line.division.is_none_or(|number| number == 1)
}

fn name(markup: Markup, tournament: &Tournament) -> String {
    markup.bold(markup.text(&tournament.plan.name))
}
