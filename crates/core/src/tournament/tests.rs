use std::collections::{HashMap, HashSet};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::pairing::Pairing;
use super::standings::ranked;
use super::*;
use crate::lexicon::ListName;
use crate::rules::Seat;
use crate::table::PairingResult::{self, Abandoned, DoubleForfeit, Forfeit, Spread};
use crate::table::{ChannelId, GameId, GameOptions, Person, UserId};

/// A tournament with a stand-in for the service, which opens each game as soon as it is asked to.
struct Run {
    tournament: Tournament,
    /// The games without a result, each with its players' ids.
    open: Vec<(GameId, [u64; 2])>,
    games_opened: u64,
    news: Vec<News>,
}

fn person(id: u64) -> Person {
    Person { id: UserId(id), name: format!("Player {id}") }
}

impl Run {
    fn start(format: Format, players: u64, rounds: Option<u8>) -> Self {
        let options = GameOptions::standard(ListName::open());
        let mut tournament =
            Tournament::new(Plan { name: "Cup".into(), format, rounds, round_time: Duration::MAX, options });
        (1..=players).for_each(|id| drop(tournament.join(person(id)).unwrap()));
        let tasks = tournament.start(&mut Xoshiro256PlusPlus::seed_from_u64(players)).unwrap();
        let mut run = Self { tournament, open: Vec::new(), games_opened: 0, news: Vec::new() };
        run.carry_out(tasks);
        run
    }

    fn carry_out(&mut self, tasks: Vec<Task>) {
        for task in tasks {
            match task {
                Task::ShowSignUp => {}
                Task::Post(news) => self.news.push(news),
                Task::OpenGame(id) => {
                    self.games_opened += 1;
                    let (game, people) = (GameId(self.games_opened), self.tournament.people_to_seat(id));
                    self.open.extend(people.as_ref().map(|people| (game, people.each_ref().map(|person| person.id.0))));
                    let tasks = self.tournament.settle_opening(id, people.map(|_| (game, ChannelId(game.0))));
                    self.carry_out(tasks);
                }
            }
        }
    }

    fn play_round(&mut self, mut result_of: impl FnMut([u64; 2]) -> PairingResult) {
        for (game, players) in std::mem::take(&mut self.open) {
            let tasks = self.tournament.record(game, result_of(players));
            self.carry_out(tasks);
        }
    }

    fn lines(&self) -> Vec<StandingsLine> {
        self.tournament.standings().into_iter().flat_map(|page| page.lines).collect()
    }

    fn divisions(&self) -> Vec<Vec<u64>> {
        let ids = |division: &[StandingsLine]| division.iter().map(|line| line.player.user().unwrap().0).collect();
        self.lines().chunk_by(|one, next| one.division == next.division).map(ids).collect()
    }

    /// Checks that no pairing repeats and that nobody has two byes or two games in a round. Returns the most by which
    /// anyone's first and second moves differ.
    #[track_caller]
    fn check_pairings(&self) -> i32 {
        let (mut met, mut busy, mut first_moves) = (HashSet::new(), HashSet::new(), HashMap::new());
        for Pairing { round, first, second, .. } in &self.tournament.pairings {
            let other = second.unwrap_or(*first);
            assert!(met.insert((other.min(*first), other.max(*first))), "a repeat or a second bye");
            assert!(busy.insert((round, *first)) && second.is_none_or(|second| busy.insert((round, second))));
            for (player, change) in second.iter().flat_map(|&second| [(*first, 1), (second, -1)]) {
                *first_moves.entry(player).or_insert(0_i32) += change;
            }
        }
        first_moves.into_values().map(i32::abs).max().unwrap()
    }
}

fn lower_id_wins([first, second]: [u64; 2]) -> PairingResult {
    Spread(second as i32 - first as i32)
}

#[test]
fn in_a_round_robin_of_any_size_everyone_meets_once_and_moves_first_in_half() {
    for players in 2..=MAX_ENTRANTS {
        let mut run = Run::start(Format::RoundRobin, 2, None);
        let everyone: Vec<usize> = (0..players).collect();
        let pairings_of =
            |round| round_robin::pair(&everyone, round).into_iter().map(move |pair| Pairing::new(round as u32, pair));
        run.tournament.pairings = (0..round_robin::rounds(players)).flat_map(pairings_of).collect();
        assert_eq!(run.check_pairings(), 1 - players as i32 % 2, "{players} players");
        assert_eq!(
            run.tournament.pairings.iter().filter(|game| game.second.is_some()).count(),
            players * (players - 1) / 2
        );
    }
}

#[test]
fn a_swiss_of_any_size_runs_to_its_end_with_fair_pairings_and_standings_that_add_up() {
    (2..=MAX_ENTRANTS as u64).into_par_iter().for_each(|players| {
        let (mut run, mut rng) = (Run::start(Format::Swiss, players, None), Xoshiro256PlusPlus::seed_from_u64(players));
        while run.tournament.is_live() {
            run.play_round(|_| match rng.random_range(0..40) {
                0 if players > 12 => Forfeit(Seat(0)),
                1 => Spread(0),
                _ => Spread(rng.random_range(-200..200)),
            });
            if players > 12 && rng.random_bool(0.3) {
                let tasks = run.tournament.leave(UserId(rng.random_range(1..=players))).unwrap_or_default();
                run.carry_out(tasks);
            }
        }
        assert!(run.check_pairings() <= 2, "{players} players");
        assert_eq!(Some(run.tournament.round()), run.tournament.rounds(), "{players} players");
        let (lines, pairings) = (run.lines(), &run.tournament.pairings);
        let byes = pairings.iter().filter(|pairing| pairing.second.is_none()).count();
        assert_eq!(lines.iter().map(|line| line.half_wins as usize).sum::<usize>(), 2 * pairings.len());
        assert_eq!(lines.iter().map(|line| line.spread).sum::<i32>(), 50 * byes as i32);
        assert!(lines.is_sorted_by_key(|line| std::cmp::Reverse((line.half_wins, line.spread))));
    });
}

#[test]
fn a_swiss_pairs_equal_wins_and_gives_the_bye_to_the_lowest_who_has_had_none() {
    let mut run = Run::start(Format::Swiss, 16, None);
    while run.tournament.is_live() {
        let wins: HashMap<u64, u32> =
            run.lines().iter().map(|line| (line.player.user().unwrap().0, line.half_wins)).collect();
        assert!(run.tournament.round() == 4 || run.open.iter().all(|(_, [first, second])| wins[first] == wins[second]));
        run.play_round(lower_id_wins);
    }
    assert_eq!((run.lines()[0].player.user(), run.lines()[0].wins_and_losses().as_str()), (Some(UserId(1)), "4–0"));

    let mut run = Run::start(Format::Swiss, 9, None);
    while run.tournament.is_live() {
        run.play_round(lower_id_wins);
    }
    for round in 2..=4 {
        let (earlier, later): (Vec<Pairing>, Vec<Pairing>) =
            run.tournament.pairings.iter().cloned().partition(|it| it.round < round);
        let has_had_bye = |id| earlier.iter().any(|pairing| (pairing.first, pairing.second) == (id, None));
        let lowest =
            ranked(&run.tournament.divisions[0], &earlier).into_iter().map(|line| line.1).rfind(|&id| !has_had_bye(id));
        assert_eq!(later.iter().find(|pairing| pairing.second.is_none()).map(|bye| bye.first), lowest);
    }
}

#[test]
fn a_swiss_with_more_rounds_than_can_be_paired_ends_without_a_repeat() {
    for players in 2..=12 {
        let mut run = Run::start(Format::Swiss, players, Some(MAX_ROUNDS));
        while run.tournament.is_live() {
            run.play_round(lower_id_wins);
        }
        run.check_pairings();
        assert!(u64::from(run.tournament.round()) >= players / 2);
    }
}

#[test]
fn standings_go_by_wins_then_spread_then_the_games_between_those_tied() {
    let game =
        |first, second, spread| Pairing { result: Some(Spread(spread)), ..Pairing::new(1, (first, Some(second))) };
    let order =
        |games: &[Pairing]| ranked(&[0, 1, 2, 3], games).iter().map(|&(rank, id, _)| (rank, id)).collect::<Vec<_>>();
    assert_eq!(order(&[game(0, 1, 0), game(2, 3, -1)]), [(1, 3), (2, 0), (2, 1), (4, 2)]);
    assert_eq!(
        order(&[game(1, 0, 10), game(0, 2, 30), game(3, 1, 200), game(1, 2, 0), game(0, 3, 0)])[..2],
        [(1, 3), (2, 0)]
    );
    assert_eq!(order(&[game(1, 0, 10), game(0, 2, 10), game(3, 1, 10)]), [(1, 3), (2, 1), (3, 0), (4, 2)]);
}

#[test]
fn two_forfeits_in_a_row_withdraw_a_player_and_a_correction_brings_them_back() {
    let mut run = Run::start(Format::RoundRobin, 6, None);
    let without = |absent: u64| {
        move |players: [u64; 2]| match players.iter().position(|&id| id == absent) {
            Some(seat) => Forfeit(Seat(seat as u8)),
            None => Spread(1),
        }
    };
    run.play_round(without(1));
    run.play_round(without(2));
    run.play_round(without(1));
    assert_eq!(run.tournament.players().count(), 6);
    let opponent = run.open.iter().find(|(_, players)| players.contains(&1)).unwrap().1.iter().sum::<u64>() - 1;
    run.play_round(without(1));
    assert!(run.news.iter().any(|news| matches!(news, News::Dropped(player) if player.user() == Some(UserId(1)))));
    assert!(run.open.len() == 2 && run.tournament.players().count() == 5);

    let tasks = run.tournament.correct(person(9), [UserId(1), UserId(opponent)], 7).unwrap();
    run.carry_out(tasks);
    assert_eq!(run.tournament.players().count(), 6);
    assert_eq!(run.tournament.correct(person(9), [UserId(1), UserId(1)], 7), Err(TournamentRefusal::NotPaired));
}

#[test]
fn between_seasons_two_go_up_and_two_down_and_newcomers_start_last() {
    let mut run = Run::start(Format::League, 21, None);
    run.tournament.join(person(99)).unwrap();
    assert_eq!((run.divisions().iter().map(Vec::len).collect::<Vec<_>>(), run.open.len()), (vec![7, 7, 7], 63));
    let mut old = run.divisions();
    old.iter_mut().for_each(|division| division.sort_unstable());
    run.play_round(lower_id_wins);
    let expected = [
        [&old[0][..5], &old[1][..2]].concat(),
        [&old[0][5..], &old[1][2..5], &old[2][..2]].concat(),
        [&old[1][5..], &old[2][2..], &[99]].concat(),
    ];
    assert_eq!((run.tournament.round(), run.divisions()), (2, expected.into()));
}

#[test]
fn a_league_of_any_size_keeps_its_divisions_playable_as_people_come_and_go() {
    (2..=MAX_ENTRANTS as u64).into_par_iter().for_each(|players| {
        let (mut run, mut rng) =
            (Run::start(Format::League, players, None), Xoshiro256PlusPlus::seed_from_u64(players));
        for newcomer in [1000, 2000, 3000] {
            for id in (1..=players).filter(|_| rng.random_bool(0.2)) {
                drop(run.tournament.leave(UserId(id)));
            }
            (newcomer..newcomer + rng.random_range(0..12)).for_each(|id| drop(run.tournament.join(person(id))));
            let staying: HashSet<u64> = run.tournament.players().map(|player| player.user().unwrap().0).collect();
            run.play_round(lower_id_wins);
            if staying.len() < 2 {
                return assert_eq!(run.tournament.phase(), Phase::Finished);
            }
            let divisions = run.divisions();
            assert!(divisions.iter().all(|division| (2..=8).contains(&division.len())), "{players} players");
            assert_eq!(divisions.concat().into_iter().collect::<HashSet<_>>(), staying);
            assert_eq!(run.open.len(), divisions.iter().map(|it| it.len() * (it.len() - 1) / 2).sum::<usize>());
        }
    });
}

#[test]
fn a_league_in_which_nobody_plays_a_game_ends() {
    for result in [DoubleForfeit, Abandoned] {
        let mut run = Run::start(Format::League, 2, None);
        run.play_round(|_| result);
        assert_eq!((run.tournament.phase(), run.open.len()), (Phase::Finished, 0));
    }
}

#[test]
fn someone_who_is_forgotten_keeps_their_results_without_their_name() {
    let mut run = Run::start(Format::RoundRobin, 3, None);
    run.play_round(lower_id_wins);
    run.tournament.forget(UserId(1));
    run.news.iter_mut().for_each(|news| news.forget(UserId(1)));
    assert!(!serde_json::to_string(&(&run.tournament, &run.news)).unwrap().contains("Player 1"));
    assert_eq!(run.lines().len(), 3);
}

#[test]
fn a_correction_just_after_a_season_s_end_is_for_that_season() {
    let mut run = Run::start(Format::League, 2, None);
    run.play_round(lower_id_wins);
    let tasks = run.tournament.correct(person(9), [UserId(2), UserId(1)], 7).unwrap();
    let Some(Task::Post(News::Standings { occasion: Occasion::SeasonOver(1), page })) = tasks.last() else { panic!() };
    assert_eq!((page.lines[0].player.user(), page.lines[0].spread), (Some(UserId(2)), 7));
    assert_eq!((run.tournament.round(), run.tournament.games_left()), (2, 1));
    run.tournament.forget(UserId(2));
    assert!(run.tournament.users().all(|user| user != UserId(2)));
}
