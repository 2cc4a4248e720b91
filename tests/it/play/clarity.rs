//! Tests that replies and pictures tell a player what they need to know and what to do next.

use serde_json::json;
use sevenrack::render::{self, Frame, Names, Scoreboard, Theme};
use sevenrack::rules::{Seat, Standing};

use super::quiz_game;
use crate::support::{Club, Game};

#[tokio::test]
async fn a_preview_says_when_a_blank_is_spent() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let preview = async |word| game.say(&first, "preview", &[("word", word)]).await;
    assert!(!preview("quiz").await.says("blank"));
    preview("quip").await.assert_privately_says("**uses a blank**, as P");
    game.rig(json!({ "racks": ["??UQIAB", "PEINRST"] })).await;
    preview("quips").await.assert_privately_says("**uses both blanks**, as P and S");
}

#[tokio::test]
async fn try_again_holds_what_was_typed() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let turn = game.latest().await;
    let form = first.press(&turn, "Play").await.form();
    assert!(form.inputs.iter().all(|input| input["value"].is_null()));

    // The cases are a word that is not in the dictionary, a square that does not exist, a play that misses the centre
    // square by one, and text that is not a word.
    for (word, at) in [("Quzi", "h8 across"), ("quiz", "z99"), ("quiz", "8i"), ("a|b c=d", "")] {
        let refusal = first.submit(&form, &[("word", word), ("at", at)]).await;
        assert!(refusal.is_private());
        let again = first.press(&refusal, "Try again").await.form();
        let held: Vec<&str> = again.inputs.iter().map(|input| input["value"].as_str().unwrap_or_default()).collect();
        assert_eq!(held, [word, at]);
    }
    let refusal = first.submit(&form, &[("word", &"😀".repeat(2000)), ("at", &"8".repeat(4000))]).await;
    let again = first.press(&refusal, "Try again").await.form();
    first.submit(&again, &[("word", "quiz"), ("at", "8h")]).await.assert_privately_says("scores **44**");
    assert!(!club.spectator.everything_seen().to_lowercase().contains("quzi"));
}

#[tokio::test]
async fn each_of_up_to_ten_words_gets_its_verdict() {
    let club = Club::open().await;
    let ask = async |words: &str| club.spectator.in_dm().command("word", &[("word", words)]).await;
    let answer = ask("qi  Za, zzx @everyone").await;
    let verdicts: Vec<&str> = answer.content.lines().filter(|line| line.starts_with(['✅', '❌'])).collect();
    assert_eq!(
        verdicts[..3],
        ["✅ **QI** is legal in OPEN.", "✅ **ZA** is legal in OPEN.", "❌ **ZZX** is not in OPEN."]
    );
    assert!(verdicts.len() == 4 && verdicts[3].contains("is not a tile") && !answer.pings.everyone);

    let ten = "aa ab ad ae ag ah ai al am an";
    assert!(!ask(ten).await.assert_says("**AN** is legal").says("Only the first"));
    assert!(!ask(&format!("{ten} ar")).await.assert_says("Only the first 10").says("**AR**"));
    ask(", ,").await.assert_says("at least one letter");
}

#[tokio::test]
async fn a_button_of_an_earlier_turn_leads_to_the_current_one() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    let opening = game.latest().await;
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    let (turn, before) = (game.latest().await, game.state().await);
    let preview = game.say(&second, "preview", &[("word", "up")]).await;

    let now = second.press(&opening, "Pass").await;
    now.assert_privately_says("earlier turn").assert_says(&turn.content);
    assert_eq!((&now.rows, &now.picture().unwrap().bytes), (&turn.rows, &turn.picture().unwrap().bytes));
    assert_eq!((game.state().await, game.latest().await.id), (before, turn.id));

    let question = second.press(&now, "Pass").await;
    second.press(&question, "Pass").await;
    game.told("passed").await;
    let late = second.press(&preview, "Play Word").await;
    assert_eq!(second.press(&late, "Try again").await.form().inputs[0]["value"], "UP");
    assert_eq!(game.classic().await.history().len(), 2);

    game.resign(&second).await;
    for label in ["Rack", "Play", "Swap", "Pass"] {
        let over = first.press(&opening, label).await;
        assert!(over.assert_privately_says("has ended").assert_says("Game over").buttons().contains(&"Review"));
    }
}

#[tokio::test]
async fn public_and_private_boards_and_the_animation_have_the_names_and_scores() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    let names = Names::new([&first.name, &second.name]);
    let standings = [44, 0].map(|score| Standing { score, resigned: None });
    let scores = Scoreboard { to_move: Some(Seat(1)), ..Scoreboard::running(names.clone(), standings.into()) };
    let view = game.classic().await.public_view();
    let (board, last, theme) = (&view.board, view.last_play.as_ref(), Theme::default());

    assert!(game.latest().await.picture().unwrap().bytes == render::board(board, last, &scores, theme));
    let rack: Vec<_> = game.classic().await.rack(Seat(1)).iter().collect();
    let shown = game.say(&second, "rack", &[]).await;
    assert!(shown.picture().unwrap().bytes == render::board_with_rack(board, last, &scores, &rack, theme));

    game.resign(&second).await;
    let export = game.say(&first, "game export", &[]).await;
    assert!(export.attachments[1].bytes == render::animation(Frame::of_game(&game.classic().await, names), theme));
}

#[tokio::test]
async fn a_review_says_what_a_beginner_did_well_in_plain_words() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    game.say(&first, "play", &[("word", "bi"), ("at", "8h")]).await;
    game.resign(&first).await;
    let mut page = game.say(&first, "game review", &[]).await.settled().await;
    page.assert_says("What went well")
        .assert_says("Your best word was **BI** at 8H for **8**")
        .assert_says("On 1 turn you used a double or triple word square")
        .assert_says("Look again at turn 1,");
    assert!(!page.says("first place") && !page.says("found the best move"));
    loop {
        assert!(["engine", "equity", "spread", "#1"].iter().all(|jargon| !page.says(jargon)), "{}", page.content);
        if !page.buttons().contains(&"Next") {
            break;
        }
        page = first.press(&page, "Next").await.settled().await;
    }
    game.say(&second, "game review", &[]).await.settled().await.assert_says("before you took a turn");
}

#[tokio::test]
async fn direction_marks_in_a_name_reach_nothing_even_if_the_name_was_stored_with_them() {
    const MARKS: [char; 5] = ['\u{202E}', '\u{202B}', '\u{2067}', '\u{200F}', '\u{61C}'];
    let club = Club::open().await;
    let marks = String::from_iter(MARKS);
    let people = [format!("Ann{marks}e"), marks.clone()].map(|name| club.discord.person(&name));
    let game = Game::start(&club.discord, &club.pool, club.discord.channel(), &people, &[("mode", "pass")]).await;
    let offer = game.say(&people[0], "game new", &[]).await;
    people[0].press(&offer, offer.buttons()[0]).await;
    people[0].in_channel(club.discord.threads(game.channel)[0]).command("board", &[]).await;

    let classic = Game::start(&club.discord, &club.pool, club.discord.channel(), &people, &[]).await;
    let store_marks = "UPDATE games SET state = replace(state::text, 'Anne', $1)::json";
    sqlx::query(store_marks).bind(&people[0].name).execute(&club.pool).await.unwrap();
    assert!(classic.state().await.to_string().contains(MARKS));

    game.say(&people[1], "board", &[("text", "true")]).await.assert_says("Anne: empty");
    let seats = people[1].in_channel(game.channel).autocomplete("challenge", &[("player", "")]).await.choices();
    assert_eq!(seats[0].name, "Anne");
    classic.resign(&people[1]).await;
    let games = people[1].in_channel(classic.channel).autocomplete("game export", &[("game", "")]).await.choices();
    assert!(games[0].name.contains("Anne 0") && games[0].name.contains("Unnamed player 0"), "{games:?}");
    let seen = people[1].everything_seen();
    assert!(seen.contains("Scrabble with Anne") && !seen.contains(MARKS));
}

#[tokio::test]
async fn a_shuffled_rack_keeps_its_order_in_every_form_until_its_tiles_change() {
    let mut club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let (board, sorted) = (game.latest().await, game.say(&first, "rack", &[]).await);
    let mut shuffled = sorted.settled().await;
    while shuffled.rack() == sorted.rack() {
        shuffled = first.press(&shuffled, "Shuffle").await.settled().await;
    }
    club.bot.restart().await;
    for message in [&shuffled, &board] {
        let title = first.press(message, "Play").await.form().title;
        assert_eq!(title.strip_prefix("Your rack:").map(|tiles| tiles.replace(' ', "")), shuffled.rack());
    }
    for label in ["Rack", "Swap"] {
        assert_eq!(first.press(&board, label).await.rack(), shuffled.rack());
    }

    game.rig(serde_json::json!({ "racks": ["TSRNIEA", "AEINRST"] })).await;
    assert_eq!(first.press(&board, "Rack").await.rack().unwrap(), "AEINRST");
}
