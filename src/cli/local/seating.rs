//! Who plays a new game: the people's names, and how many seats are people's and how many are computers'.

use anyhow::{bail, ensure};

use crate::rules::{MAX_SEATS, MIN_SEATS};
use crate::service::{Seating, local_person};
use crate::table::{Field, Mode, Person, Setting};

/// Whether the flags say nothing about who plays, so that a person at the terminal should be asked.
pub fn is_undecided(settings: &[Setting], names: &[String]) -> bool {
    let is_about_seats = |setting: &Setting| matches!(setting.field(), Field::Players | Field::Bots);
    names.len() < 2 && !settings.iter().any(is_about_seats) && !implies_computer(settings)
}

/// Seats everyone who is named, or fails with the reason. A seat with no name gets one such as "Player 2".
pub fn of_flags(settings: &[Setting], names: &[String]) -> anyhow::Result<Seating> {
    let (mut players, mut bots) = (None, None);
    for setting in settings {
        match *setting {
            Setting::Players(count) => players = Some(usize::from(count)),
            Setting::Bots(count) => bots = Some(usize::from(count)),
            _ => {}
        }
    }
    // A comma at the end of the list names nobody.
    let named = names.iter().rposition(|name| !name.trim().is_empty()).map_or(0, |last| last + 1);
    let bots = bots.unwrap_or(usize::from(players.is_none() && names.len() < 2 && implies_computer(settings)));
    let needed = named.max(1) + bots;
    ensure!(
        needed <= MAX_SEATS,
        "the people and computers come to {needed}, and a game seats {MAX_SEATS} at most: give fewer --names or --bots"
    );
    let players = players.unwrap_or_else(|| needed.max(MIN_SEATS));
    ensure!(
        needed <= players,
        "the people and computers come to {needed}, but --players is {players}: raise it, or leave it out"
    );

    let mut people: Vec<Person> = Vec::new();
    for index in 0..players - bots {
        let person = match names.get(index).filter(|name| !name.trim().is_empty()) {
            Some(name) => local_person(name),
            None => local_person(&format!("Player {}", index + 1)),
        };
        if people.iter().any(|other| other.id == person.id) {
            bail!("two people are called {}: give each their own name with --names", person.name);
        }
        people.push(person);
    }
    let seats = [Setting::Players(players as u8), Setting::Bots(bots as u8)];
    let others = settings.iter().filter(|setting| !matches!(setting.field(), Field::Players | Field::Bots));
    Ok(Seating { settings: others.cloned().chain(seats).collect(), people })
}

/// One person who asks for Pass, a level or a speed means to play the computer.
fn implies_computer(settings: &[Setting]) -> bool {
    settings.iter().any(|setting| matches!(setting, Setting::Mode(Mode::Pass) | Setting::Level(_) | Setting::Speed(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Level;
    use crate::table::Setting::{Bots, Players};

    fn seat(settings: &[Setting], names: &str) -> anyhow::Result<Seating> {
        let names: Vec<String> = names.split(',').filter(|_| !names.is_empty()).map(str::to_owned).collect();
        of_flags(settings, &names)
    }

    #[test]
    fn everyone_named_is_seated() {
        let cases: [(&[Setting], &str, &[&str], u8); 10] = [
            (&[Bots(1)], "Ann,Ben", &["Ann", "Ben"], 1),
            (&[Bots(1)], "Ann,Ben,Cy,", &["Ann", "Ben", "Cy"], 1),
            (&[Bots(3)], "", &["Player 1"], 3),
            (&[Bots(0)], "Ann", &["Ann", "Player 2"], 0),
            (&[Players(4), Bots(1)], "Ann,Ben", &["Ann", "Ben", "Player 3"], 1),
            (&[], ",Ben", &["Player 1", "Ben"], 0),
            (&[], "", &["Player 1", "Player 2"], 0),
            (&[Setting::Level(Level::Hard)], "Ann", &["Ann"], 1),
            (&[Setting::Mode(Mode::Pass)], "Ann,Ben", &["Ann", "Ben"], 0),
            (&[Setting::Mode(Mode::Pass), Players(2)], "", &["Player 1", "Player 2"], 0),
        ];
        for (settings, names, people, bots) in cases {
            let seating = seat(settings, names).unwrap();
            assert_eq!(seating.people.iter().map(|person| &person.name).collect::<Vec<_>>(), people);
            assert!(seating.settings.ends_with(&[Players(people.len() as u8 + bots), Bots(bots)]), "{names}");
        }
    }

    #[test]
    fn flags_that_would_leave_someone_out_are_refused() {
        let cases: [(&[Setting], &str, &str); 5] = [
            (&[], "A,B,C,D,E", "come to 5"),
            (&[Bots(3)], "Ann,Ben", "come to 5"),
            (&[Players(2)], "Ann,Ben,Cy", "--players is 2"),
            (&[Players(2), Bots(1)], "Ann,Ben", "--players is 2"),
            (&[], "Ann,ann", "two people are called ann"),
        ];
        for (settings, names, reason) in cases {
            let refusal = seat(settings, names).err().unwrap().to_string();
            assert!(refusal.contains(reason), "{refusal}");
        }
    }
}
