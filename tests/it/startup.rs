//! Tests of the ways in which start-up can fail, and of `sevenrack doctor`.

use tokio::net::TcpListener;

use crate::sandbox::Ran;
use crate::support::{Bot, Discord, Fault, Route, TestDatabase};

pub async fn run(bot: &Bot, arguments: &[&str]) -> Ran {
    let mut command = bot.command(arguments).into_std();
    tokio::task::spawn_blocking(move || Ran::of(&mut command)).await.unwrap()
}

#[tokio::test]
async fn each_way_of_failing_to_start_is_one_message_that_says_what_to_do() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let closed = TcpListener::bind("127.0.0.1:0").await.unwrap().local_addr().unwrap();
    let bot = || Bot::with(&discord).database(&database);
    let empty_folder = tempfile::tempdir().unwrap();
    let cases = [
        (bot().env("DISCORD_TOKEN", "wrong.secret.token"), "Reset Token"),
        (bot().env("DATABASE_URL", &format!("postgres://user:secret@{closed}/games")), "start Postgres there"),
        (Bot::with(&discord).env("PG_BIN_DIR", empty_folder.path().to_str().unwrap()), "PG_BIN_DIR"),
        (bot().env("DISCORD_API_URL", &format!("http://{closed}")), "check the network"),
    ];
    let ran = futures::future::join_all(cases.iter().map(|(bot, _)| run(bot, &[]))).await;
    for (ran, (_, advice)) in ran.iter().zip(&cases) {
        ran.assert_refused(advice);
        assert!(!ran.stderr.contains("secret"));
    }
    assert_eq!(discord.identifies(), 0);
}

#[tokio::test]
async fn with_no_token_it_lists_the_steps() {
    let ran = run(&Bot::with(&Discord::start().await).env("DISCORD_TOKEN", ""), &["run"]).await;
    assert!(
        ran.code == Some(2) && ran.stderr.contains("New Application") && ran.stderr.contains("sevenrack local"),
        "{ran:?}"
    );
}

#[tokio::test]
async fn a_given_address_is_the_only_one_asked() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let proxy = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    proxy.set_nonblocking(true).unwrap();
    let address = format!("http://{}", proxy.local_addr().unwrap());
    // Start-up must not depend on `GET /gateway`. When that request fails, serenity's own client falls back to the real
    // Discord's gateway.
    discord.fail_next(usize::MAX, Fault::ServerError, |call| call.route == Route::Gateway);
    let bot =
        Bot::with(&discord).database(&database).env("HTTP_PROXY", &address).env("ALL_PROXY", &address).started().await;
    bot.wait_for_log(&format!("client_id={}&scope=bot+applications.commands&permissions=309237697536", Discord::BOT))
        .await;
    assert_eq!(discord.identifies(), 1);
    assert!(proxy.accept().is_err());
    discord.assert_no_violations();
}

#[tokio::test]
async fn the_doctor_says_what_is_wrong_and_how_to_mend_it() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let bot = Bot::with(&discord).database(&database);
    let failing =
        |ran: &Ran| ran.stdout.lines().filter(|line| line.starts_with("FAIL")).map(str::to_owned).collect::<Vec<_>>();

    let unregistered = run(&bot, &["doctor"]).await;
    assert!(
        unregistered.code == Some(1)
            && failing(&unregistered).len() == 1
            && failing(&unregistered)[0].contains("/play"),
        "{unregistered:?}"
    );
    let bot = bot.started().await;
    let well = run(&bot, &["doctor"]).await;
    assert_eq!((well.code, well.stdout.lines().count(), discord.identifies()), (Some(0), 4, 1), "{well:?}");

    let folder = bot.data_dir().join("dictionaries");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("EMPTY.txt"), "").unwrap();
    let broken = run(&bot.twin().env("DISCORD_TOKEN", "wrong").env("DATABASE_URL", "nonsense://"), &["doctor"]).await;
    assert!(broken.code == Some(1) && failing(&broken).len() == 2 && broken.stderr.contains("EMPTY.txt"), "{broken:?}");
}

#[tokio::test]
async fn completions_know_the_subcommands_and_flags() {
    let ran = run(&Bot::with(&Discord::start().await), &["completions", "bash"]).await;
    assert!(ran.stdout.contains("selfplay") && ran.stdout.contains("--lock-timer"));
}

#[tokio::test]
async fn a_token_in_a_placeholders_braces_is_used_unless_the_environment_overrides_it() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let bot = Bot::with(&discord).database(&database).env("DISCORD_TOKEN", "");
    let overridden = bot.twin().env("DISCORD_TOKEN", "old");
    run(&overridden, &["run"]).await.assert_refused("came from the environment, which overrides .env");

    std::fs::write(bot.home().join(".env"), format!("DISCORD_TOKEN={{{}}}\n", Discord::TOKEN)).unwrap();
    let ran = run(&bot, &["doctor"]).await;
    assert!(ran.stdout.contains("ok    token"), "{ran:?}");

    let advice = "came from the environment. The environment overrides .env";
    let ran = run(&overridden, &["doctor"]).await;
    assert!(ran.stdout.contains(advice) && !ran.stdout.contains("Reset Token"), "{ran:?}");
    run(&overridden, &["run"]).await.assert_refused(advice);
}

#[tokio::test]
async fn the_doctor_fails_on_a_damaged_list_that_cannot_be_installed_again() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let bot = Bot::with(&discord).database(&database);
    let folder = bot.data_dir().join("dictionaries");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("CSW24.words"), "").unwrap();
    let ran = run(&bot, &["doctor"]).await;
    assert!(ran.stdout.contains("FAIL  dictionaries: cannot load CSW24"), "{ran:?}");

    std::fs::write(folder.join("CSW24.txt"), "AA\n").unwrap();
    assert!(run(&bot, &["doctor"]).await.stdout.contains("ok    dictionaries"));
}
