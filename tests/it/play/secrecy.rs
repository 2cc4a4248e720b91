//! Tests that nobody can learn another player's rack, and that text from users can neither ping anyone nor exceed
//! Discord's limits.

use serde_json::json;

use super::{MINUTE, pings_of};
use crate::support::{Club, Game, Message, Person};

const LOOKS: [(&str, &[(&str, &str)]); 15] = [
    ("rack", &[]),
    ("board", &[]),
    ("board", &[("text", "true")]),
    ("history", &[]),
    ("tiles", &[]),
    ("preview", &[("word", "jinx")]),
    ("play", &[("word", "jinx")]),
    ("word", &[("word", "jinx")]),
    ("game list", &[]),
    ("game export", &[]),
    ("game review", &[]),
    ("hint", &[]),
    ("how-good", &[]),
    ("stats", &[]),
    ("help", &[]),
];

/// Returns the text and files that a person gets from the read-only commands, from every button on the turn's message,
/// and from autocomplete.
async fn pry(game: &Game, turn: &Message, person: &Person) -> Vec<(String, Vec<Vec<u8>>)> {
    let id = game.id().await.to_string();
    let mut replies = Vec::new();
    for (command, options) in
        LOOKS.into_iter().chain([("game export", &[("game", &*id)][..]), ("game review", &[("game", &*id)])])
    {
        replies.push(game.say(person, command, options).await);
    }
    for label in turn.buttons() {
        replies.push(person.press(turn, label).await);
    }
    let places = person.in_channel(game.channel).autocomplete("play", &[("word", "jinx"), ("at", "")]).await.choices();
    let shown = |message: &Message| {
        (message.everything(), message.attachments.iter().map(|file| file.bytes.to_vec()).collect())
    };
    let replies =
        replies.iter().map(|reply| reply.message.as_ref().map_or_else(|| (reply.form().text(), Vec::new()), shown));
    replies.chain([(format!("{places:?}"), Vec::new())]).collect()
}

#[tokio::test]
async fn what_others_can_get_is_the_same_whoever_holds_what() {
    let club = Club::open().await;
    let game = club.game(3, &[("timer", "5")]).await;
    let seated = game.seated().await;
    let (owner, rival) = (&seated[0], &seated[2]);
    game.rig(json!({ "racks": ["JKQVWXZ", "AAAEEEI", "NNNOOOT"] })).await;
    let swap = game.say(owner, "swap", &[("tiles", "KVW")]).await;
    swap.assert_privately_says("`K V W`");
    game.wait(MINUTE * 5).await;
    game.told("ran out of time").await;
    game.say(rival, "pass", &[]).await;
    let turn = game.latest().await;
    owner.press(&turn, "Rack").await;

    let held = game.classic().await.rack(sevenrack::rules::Seat(0)).to_string();
    for other in [rival, &club.spectator] {
        game.rig(json!({ "racks": [held, "AAAEEEI", "NNNOOOT"] })).await;
        let one_way = pry(&game, &turn, other).await;
        let bag: String = game.classic().await.bag().to_string().chars().rev().collect();
        game.rig(json!({ "racks": ["AAAEEEI", held, "NNNOOOT"], "bag": bag })).await;
        assert!(one_way == pry(&game, &turn, other).await, "{} can tell who holds what", other.name);

        let seen = other.everything_seen().replace(' ', "");
        for secret in [&held, "KVW", "AAAEEEI"] {
            assert!(
                !seen.contains(secret)
                    && (secret == "AAAEEEI" || owner.everything_seen().replace(' ', "").contains(secret)),
                "{secret}"
            );
        }
    }
}

#[tokio::test]
async fn hostile_names_and_huge_options_break_no_limit_and_ping_nobody() {
    let club = Club::open().await;
    let names = [
        "@everyone **__~~||`>#[x](y)`||~~",
        "<@&1> @here *_*_*_*_*_*_*_*_*_*_*",
        "😀".repeat(32).leak(),
        "\\".repeat(32).leak(),
    ];
    let people = names.map(|name| club.discord.person(name));
    let game = Game::start(&club.discord, &club.pool, club.discord.channel(), &people, &[]).await;
    for _ in 0..6 {
        game.take_turn().await;
    }
    let history = game.state().await["stage"]["classic"]["game"]["history"].as_array().unwrap().clone();
    game.rig(json!({ "history": history.iter().cycle().take(150).collect::<Vec<_>>() })).await;

    let mover = game.mover().await.unwrap();
    let mut page = game.say(&mover, "history", &[]).await;
    page.assert_says("`150`");
    while page.buttons().contains(&"Previous") {
        assert!(!page.content.ends_with('…'));
        page = mover.press(&page, "Previous").await;
    }
    page.assert_says("`1` ");

    for huge in [
        "@everyone ".repeat(600),
        "A".repeat(6000),
        format!("{}?", " ".repeat(5999)),
        "·|=😀".repeat(1200),
        club.admin.mention(),
    ] {
        let options = [
            ("play", "word"),
            ("preview", "word"),
            ("swap", "tiles"),
            ("word", "word"),
            ("lock", "word"),
            ("challenge", "player"),
            ("game export", "game"),
            ("game new", "dictionary"),
        ];
        for (command, option) in options {
            assert!(game.say(&mover, command, &[(option, &huge)]).await.is_private(), "{command}");
        }
        assert!(game.say(&mover, "play", &[("word", "at"), ("at", &huge)]).await.is_private());
        mover.in_channel(game.channel).autocomplete("play", &[("word", &huge), ("at", &huge)]).await.choices();
    }
    game.play_out().await;
    for (command, options) in LOOKS {
        game.say(&people[0], command, options).await;
    }
    assert_eq!(
        people[0].in_channel(game.channel).autocomplete("game export", &[("game", "")]).await.choices().len(),
        1
    );

    let seated = pings_of(&people).users;
    for message in people.iter().flat_map(Person::received) {
        assert!(
            !message.pings.everyone && message.pings.roles.is_empty() && message.pings.users.is_subset(&seated),
            "{message:#?}"
        );
    }
}

#[tokio::test]
async fn a_flood_of_commands_is_refused_and_harms_nobody_else() {
    let club = Club::open().await;
    let (flooder, channel) = (&club.spectator, club.discord.channel());
    let mut answered = 0;
    while !flooder.in_channel(channel).command("game list", &[]).await.says("too fast") {
        answered += 1;
        assert!(answered < 5000, "there is no limit");
    }
    assert!(answered >= 200, "the limit is within reach of real play");
    flooder.in_channel(channel).autocomplete("game new", &[("dictionary", "")]).await.choices().pop().unwrap();
    club.players[0].in_channel(channel).command("game list", &[]).await.assert_says("No games");
}
