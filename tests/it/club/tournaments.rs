//! Tournaments and leagues, from the sign-up to the winner.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use serde_json::json;

use super::{MINUTE, count, execute, forget};
use crate::support::discord::{ChannelId, Fault, Permissions, Pings, Route};
use crate::support::{Club, Game, Message, Person, eventually};

const DAY: Duration = Duration::from_secs(24 * 3600);

struct Event<'a> {
    club: &'a mut Club,
    channel: ChannelId,
    people: Vec<Person>,
    /// How many of the channel's threads the test has dealt with.
    seen: usize,
}

impl<'a> Event<'a> {
    async fn sign_up(club: &'a mut Club, players: usize, options: &[(&str, &str)]) -> Event<'a> {
        let people: Vec<Person> =
            (0..players).map(|number| club.discord.person(&format!("Entrant{number}x"))).collect();
        let channel = club.discord.channel();
        club.admin
            .in_channel(channel)
            .command("tournament new", &[&[("name", "Winter *Cup*")], options].concat())
            .await;
        let sign_up = club.discord.wait_for_message(channel, |message| message.buttons().contains(&"Join")).await;
        for person in &people {
            person.press(&sign_up, "Join").await.assert_privately_says("You are in");
        }
        Event { club, channel, people, seen: 0 }
    }

    async fn organise(&self, command: &str, options: &[(&str, &str)]) -> Message {
        self.club.admin.in_channel(self.channel).command(command, options).await.settled().await
    }

    async fn told(&self, words: &str) -> Message {
        self.club.discord.wait_for_message(self.channel, |message| message.says(words)).await
    }

    /// Waits until all jobs are done, and returns the games that have opened since the last call.
    async fn new_games(&mut self) -> Vec<Game> {
        eventually("the jobs", async || (count(&self.club.pool, "jobs").await == 0).then_some(())).await;
        let threads = self.club.discord.threads(self.channel).split_off(self.seen);
        self.seen += threads.len();
        threads
            .into_iter()
            .map(|thread| Game::in_channel(&self.club.discord, &self.club.pool, thread, &self.people))
            .collect()
    }

    fn number_of(&self, person: &Person) -> usize {
        self.people.iter().position(|other| other.id == person.id).unwrap()
    }

    /// Plays a whole game, which the player who joined earlier wins. Returns the first seat's spread.
    async fn play(&self, game: &Game) -> i32 {
        let seated = game.seated().await;
        let (first_wins, lead) = (self.number_of(&seated[0]) < self.number_of(&seated[1]), 100 + self.seen as i32);
        let standings =
            [first_wins, !first_wins].map(|wins| json!({ "score": if wins { lead } else { 0 }, "resigned": null }));
        game.rig(json!({ "standings": standings, "racks": ["E", "E"], "scoreless": 4 })).await;
        for person in &seated {
            game.say(person, "pass", &[]).await;
        }
        if first_wins { lead } else { -lead }
    }

    /// The numbers of the players that a message names, in order.
    fn named_in(&self, message: &Message) -> Vec<usize> {
        let mut named: Vec<usize> =
            (0..self.people.len()).filter(|&number| message.says(&self.people[number].mention())).collect();
        named.sort_by_key(|&number| message.content.find(&self.people[number].mention()));
        named
    }
}

/// What the test saw of one player's games.
#[derive(Clone, Default)]
struct Tally {
    wins: i32,
    losses: i32,
    spread: i32,
    first_moves: i32,
}

impl Tally {
    fn add(&mut self, spread: i32) {
        *if spread > 0 { &mut self.wins } else { &mut self.losses } += 1;
        self.spread += spread;
    }
}

/// Runs a tournament in which the last player never moves, another withdraws in round 2, and the bot is killed as each
/// round ends. It checks the pairings, and the standings against the games.
async fn run_to_the_end(players: usize, format: &str, rounds: usize) {
    let mut club = Club::open().await;
    let mut event = Event::sign_up(&mut club, players, &[("format", format)]).await;
    event.organise("tournament start", &[]).await;
    let (absent, leaver) = (players - 1, players - 2);
    let (mut tallies, mut met, mut has_left) = (vec![Tally::default(); players], HashSet::new(), false);
    for round in 1..=rounds {
        for game in event.new_games().await {
            let seated = game.seated().await;
            assert_eq!(
                game.latest().await.assert_says(r"Winter \*Cup\*").pings,
                Pings::only(seated.iter().map(|person| person.id))
            );
            let [first, second] = [0, 1].map(|seat| event.number_of(&seated[seat]));
            assert!(met.insert((first.min(second), first.max(second))), "a pairing repeats");
            let is_leaving = round >= 2 && [first, second].contains(&leaver) && ![first, second].contains(&absent);
            if (second == absent || is_leaving) && first != absent {
                game.say(&seated[0], "pass", &[]).await;
            }
            let spread = if [first, second].contains(&absent) {
                game.wait(DAY).await;
                game.told("forfeited").await;
                if first == absent { -50 } else { 50 }
            } else if is_leaving {
                event.people[leaver].in_channel(game.channel).command("tournament leave", &[]).await;
                has_left = true;
                if first == leaver { -50 } else { 50 }
            } else {
                event.play(&game).await
            };
            for (player, sign) in [(first, 1), (second, -1)] {
                tallies[player].add(sign * spread);
                tallies[player].first_moves += sign;
            }
        }
        event.club.bot.restart().await;
    }
    assert!(event.new_games().await.is_empty() && has_left);

    let messages = event.club.discord.messages(event.channel);
    let mut byes = HashMap::new();
    for line in messages.iter().flat_map(|message| message.content.lines()).filter(|line| line.contains(" by 50")) {
        let player = (0..players).find(|&number| line.contains(&event.people[number].mention())).unwrap();
        tallies[player].add(50);
        *byes.entry(player).or_insert(0) += i32::from(line.contains("bye"));
    }
    assert!(byes.values().all(|&count| count <= 1) && !byes.is_empty());
    assert_eq!(messages.iter().filter(|message| message.says("has begun")).count(), rounds);
    event.told("forfeited two games in a row").await.assert_says(&event.people[absent].mention());
    let last = event.told("Final standings").await;
    let winner = event.named_in(&last)[0];
    assert!(last.picture().is_some() && last.pings.users.contains(&event.people[winner].id));
    assert_eq!(
        Some((tallies[winner].wins, tallies[winner].spread)),
        tallies.iter().map(|it| (it.wins, it.spread)).max()
    );
    for (person, Tally { wins, losses, spread, first_moves }) in event.people.iter().zip(&tallies).take(leaver) {
        last.assert_says(&format!("{} · {wins}–{losses} · {spread:+}", person.mention()));
        assert!(first_moves.abs() <= 2 && (wins + losses) as usize == rounds);
    }
    let order = event.named_in(&event.organise("tournament standings", &[]).await);
    assert!(order.len() == players && order.is_sorted_by_key(|&player| -tallies[player].wins));
}

#[tokio::test]
async fn a_swiss_of_nine_runs_to_its_end_through_a_withdrawal_a_no_show_and_kills() {
    run_to_the_end(9, "swiss", 4).await;
}

#[tokio::test]
async fn a_round_robin_of_five_runs_to_its_end_through_a_withdrawal_a_no_show_and_kills() {
    run_to_the_end(5, "round-robin", 5).await;
}

#[tokio::test]
async fn a_league_s_second_season_opens_by_itself_with_the_right_people_moved() {
    let mut club = Club::open().await;
    let mut event = Event::sign_up(&mut club, 9, &[("format", "league")]).await;
    event.organise("tournament start", &[]).await;
    let games = event.new_games().await;
    let mut old = event.named_in(&event.told("Season 1 has begun").await);
    old[..5].sort_unstable();
    old[5..].sort_unstable();
    assert_eq!(games.len(), 10 + 6);
    event.people.push(event.club.discord.person("Newcomer"));
    event.people[9].in_channel(event.channel).command("tournament join", &[]).await.assert_says("next season");
    for game in &games {
        event.play(game).await;
    }

    assert_eq!(event.new_games().await.len(), 10 + 10);
    let ended = event.told("Final standings of season 1").await;
    assert_eq!(
        (event.named_in(&ended), ended.content.matches("goes up").count(), ended.content.matches("goes down").count()),
        (old.clone(), 2, 2)
    );
    let expected = [&old[..3], &old[5..7], &old[3..5], &old[7..], &[9]].concat();
    assert_eq!(event.named_in(&event.told("Season 2 has begun").await), expected);
}

#[tokio::test]
async fn the_slower_player_loses_at_the_round_s_end_and_an_organiser_can_correct_that() {
    let mut club = Club::open().await;
    let mut event =
        Event::sign_up(&mut club, 2, &[("format", "round-robin"), ("round-time", "30m"), ("clock", "25")]).await;
    event.organise("tournament start", &[]).await;
    let game = event.new_games().await.remove(0);
    let seated = game.seated().await;
    game.latest().await.assert_says("Club rules");
    game.wait(MINUTE * 16).await;
    for person in [&seated[0], &seated[1], &seated[0]] {
        game.say(person, "pass", &[]).await;
    }
    game.wait(MINUTE * 14).await;
    game.told("had used more time").await.assert_says(&format!("{} wins", seated[1].mention()));
    event.told("Final standings").await.assert_says(&format!("`#1` {} · 1–0 · +50", seated[1].mention()));

    let tie = [("winner", &*seated[0].mention()), ("loser", &*seated[1].mention()), ("spread", "0")];
    seated[0]
        .in_channel(event.channel)
        .command("tournament result", &tie)
        .await
        .assert_privately_says("moderator role");
    event.organise("tournament result", &tie).await;
    event.told("has set a result").await.assert_says(&event.club.admin.mention());
    assert_eq!(event.told("½–½").await.content.matches("winner").count(), 2);
}

#[tokio::test]
async fn a_game_gets_one_thread_even_if_discord_s_answer_is_lost_or_the_bot_dies() {
    for fault in [Fault::FailAfterEffect, Fault::HangAfterEffect] {
        let mut club = Club::open().await;
        let mut event = Event::sign_up(&mut club, 2, &[]).await;
        event.club.discord.fail_next(1, fault, |call| call.route == Route::CreateThread);
        event.organise("tournament start", &[]).await;
        eventually("the thread", async || event.club.discord.threads(event.channel).pop()).await;
        if matches!(fault, Fault::HangAfterEffect) {
            event.club.bot.restart().await;
        }
        let games = event.new_games().await;
        assert_eq!((games.len(), games[0].seated().await.len()), (1, 2));
    }
}

#[tokio::test]
async fn neither_a_barred_player_nor_a_name_that_automod_blocks_holds_up_a_round() {
    let mut club = Club::open().await;
    let mut event = Event::sign_up(&mut club, 4, &[("format", "round-robin")]).await;
    event.organise("config moderation", &[("ban", &event.people[0].mention())]).await;
    let blocked = Fault::Error { status: 400, code: 200_000 };
    event.club.discord.fail_next(1, blocked, |call| call.route == Route::CreateThread);
    event.organise("tournament start", &[]).await;
    assert_eq!(event.new_games().await.len(), 1);
    event.told("their opponent has withdrawn").await;
    assert!(!event.club.discord.messages(event.channel).iter().any(|message| message.says("will not let me")));
}

#[tokio::test]
async fn an_outage_puts_off_the_end_of_a_round() {
    let mut club = Club::open().await;
    let mut event = Event::sign_up(&mut club, 2, &[("round-time", "1h")]).await;
    event.organise("tournament start", &[]).await;
    let game = event.new_games().await.remove(0);
    game.latest().await;
    event.club.bot.kill().await;
    let two_hours_pass = "UPDATE games SET epoch = epoch - interval '2h', due_at = due_at - interval '2h', updated_at = updated_at - interval '2h';
        UPDATE heartbeats SET seen_at = seen_at - interval '2h'";
    execute(&event.club.pool, two_hours_pass).await;
    event.club.bot.restart().await;
    game.say(&game.mover().await.unwrap(), "pass", &[]).await;
    game.told("passed").await.assert_says("it's your turn");
}

#[tokio::test]
async fn requests_that_do_not_fit_are_refused_with_the_cause() {
    let mut club = Club::open().await;
    let (elsewhere, member) = (club.discord.channel(), club.players[0].clone());
    member.in_channel(elsewhere).command("tournament join", &[]).await.assert_privately_says("no tournament here");
    member
        .in_channel(elsewhere)
        .command("tournament new", &[("name", "Mine")])
        .await
        .assert_privately_says("moderator role");
    let new_in = async |channel, time: &str| {
        club.admin.in_channel(channel).command("tournament new", &[("name", "Cup"), ("round-time", time)]).await
    };
    new_in(elsewhere, "soon").await.assert_privately_says("5 minutes to 30 days");
    new_in(club.discord.thread(elsewhere), "1h").await.assert_privately_says("text channel");
    let league = [("name", "Cup"), ("format", "league"), ("clock", "15")];
    club.admin.in_channel(elsewhere).command("tournament new", &league).await.assert_privately_says("game clock");
    club.discord.deny(elsewhere, Permissions::CREATE_PUBLIC_THREADS);
    new_in(elsewhere, "1h").await.assert_privately_says("Create Public Threads");

    let mut event = Event::sign_up(&mut club, 1, &[]).await;
    event.organise("tournament new", &[("name", "Another")]).await.assert_says("holds one at a time");
    event.organise("tournament start", &[]).await.assert_says("at least 2 players");
    event.organise("config moderation", &[("ban", &event.club.spectator.mention())]).await;
    event.club.spectator.in_channel(event.channel).command("tournament join", &[]).await.assert_says("barred");
    event.people[0].in_channel(event.channel).command("tournament join", &[]).await.assert_says("joined already");
    member.in_channel(elsewhere).command("tournament join", &[]).await.assert_says("You are in");
    member.in_channel(elsewhere).command("tournament start", &[]).await.assert_privately_says("moderator role");

    event.club.discord.deny(event.channel, Permissions::CREATE_PUBLIC_THREADS);
    event.organise("tournament start", &[]).await;
    event.told("will not let me open a thread").await;
    event.club.discord.allow(event.channel, Permissions::CREATE_PUBLIC_THREADS);
    assert_eq!(event.new_games().await.len(), 1);
    event.organise("tournament join", &[]).await.assert_says("started already");
    event.club.admin.press(&event.organise("tournament end", &[]).await, "End tournament").await;
    event.told("has ended").await;
    event.organise("tournament end", &[]).await.assert_says("is over");
}

#[tokio::test]
async fn a_tournament_goes_on_without_someone_who_is_forgotten_and_ends_with_its_channel() {
    let mut club = Club::open().await;
    let mut event = Event::sign_up(&mut club, 4, &[("format", "round-robin")]).await;
    event.organise("tournament start", &[]).await;
    let games = event.new_games().await;
    event.play(&games[0]).await;
    games[1].latest().await;
    forget(event.club, &games[1].seated().await[0]).await;
    event.told("Standings after round 1").await.assert_says("A former player");
    assert_eq!(event.new_games().await.len(), 1);

    event.club.discord.delete_channel(event.channel);
    eventually("the end", async || (count(&event.club.pool, "tournaments WHERE is_live").await == 0).then_some(()))
        .await;
}
