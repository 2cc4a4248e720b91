//! Tests of the limits on the resources that one person or one dictionary can use.

use futures::future::join_all;

use crate::support::{Club, Game};

#[tokio::test]
async fn a_person_sits_in_100_games_at_most_and_all_of_them_are_read() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    club.game(2, &[("mode", "pass"), ("lock-timer", "120")]).await.say(alice, "game pause", &[]).await;
    let invite_alice = async || {
        let lobby = Game::open(&club.discord, &club.pool, club.discord.channel(), &club.players[2..], &[]).await;
        lobby.say(carol, "game invite", &[("player", &alice.mention())]).await;
        lobby
    };
    let (invitation, _) = (invite_alice().await, invite_alice().await);
    let open = || alice.in_channel(club.discord.channel()).command("game new", &[]);
    for _ in 1..100 {
        assert!(!open().await.says("100 games"));
    }
    open().await.assert_privately_says("100 games");
    invitation.say(alice, "game join", &[]).await.assert_privately_says("100 games");
    invitation.say(bob, "game join", &[]).await;
    assert_eq!(invitation.table().await.players().len(), 2);

    alice.in_dm().command("word", &[("word", "qi")]).await.assert_says("dictionary stays shut");
    assert!(alice.in_dm().command("rack", &[]).await.rack().is_some());
}

#[tokio::test]
async fn autocomplete_past_its_limit_gets_no_choices_and_other_people_still_do() {
    let club = Club::open().await;
    let channel = club.discord.channel();
    let ask = |person: usize| club.players[person].in_channel(channel).autocomplete("game new", &[("dictionary", "")]);
    let replies = join_all((0..600).map(|_| ask(0).into_future())).await;
    let answered = replies.iter().filter(|reply| !reply.choices().is_empty()).count();
    assert!((1..500).contains(&answered), "{answered} were answered");
    assert!(!ask(1).await.choices().is_empty());
}

#[tokio::test]
async fn games_that_open_at_once_upload_their_dictionary_once_and_it_is_unloaded_when_unused() {
    let club = Club::open().await;
    std::fs::write(club.bot.home().join("club.txt"), "QUIZ\nUP\nZA\nAT\nIN\n").unwrap();
    assert!(club.bot.command(&["dictionary", "add", "club.txt"]).status().await.unwrap().success());
    // Count inserts with a sequence, which advances even when an insert hits a conflict. The sleep gives the other
    // games time to attempt the same upload.
    let count_uploads = "CREATE SEQUENCE uploads;
        CREATE FUNCTION count_upload() RETURNS trigger LANGUAGE plpgsql
            AS $$BEGIN PERFORM nextval('uploads'), pg_sleep(0.1); RETURN NEW; END$$;
        CREATE TRIGGER counted BEFORE INSERT ON word_lists FOR EACH ROW EXECUTE FUNCTION count_upload()";
    sqlx::raw_sql(count_uploads).execute(&club.pool).await.unwrap();

    let open = async |_| {
        let channel = club.discord.channel_in(club.discord.server());
        Game::open(&club.discord, &club.pool, channel, &club.players, &[("dictionary", "club"), ("bots", "1")]).await
    };
    let games = join_all((0..10).map(open)).await;
    let uploads: i64 = sqlx::query_scalar("SELECT last_value FROM uploads").fetch_one(&club.pool).await.unwrap();
    assert_eq!(uploads, 1);

    assert!(club.bot.command(&["dictionary", "remove", "club"]).status().await.unwrap().success());
    for game in &games {
        assert!(!club.bot.log().contains("unloaded"));
        game.resign(&club.players[0]).await;
    }
    club.bot.wait_for_log("unloaded dictionaries").await;
    assert_eq!(std::fs::read_dir(club.bot.data_dir().join("cache")).map_or(0, Iterator::count), 0);
}
