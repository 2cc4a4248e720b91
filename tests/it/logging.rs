//! The bot's log when nobody reads it.

use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::time::timeout;

use crate::support::{Club, PATIENCE};

/// A stream on which the next write blocks, and its other end, which must stay open and unread.
fn full_stream() -> (OwnedFd, UnixStream) {
    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    while writer.write(b".").is_ok() {}
    writer.set_nonblocking(false).unwrap();
    (writer.into(), reader)
}

#[tokio::test]
async fn the_bot_plays_and_stops_while_nobody_reads_its_log() {
    let mut club = Club::open().await;
    club.bot.terminate().await;
    let ((output, _unread), identifies) = (full_stream(), club.discord.identifies());
    let mut command = club.bot.command(&[]);
    command.env("RUST_LOG", "debug").stdout(output.try_clone().unwrap()).stderr(output);
    let mut bot = command.spawn().unwrap();
    club.discord.wait_until_ready(vec![0], identifies).await;

    let game = club.game(2, &[]).await;
    game.take_turn().await;
    assert_eq!(game.classic().await.history().len(), 1);

    kill(Pid::from_raw(bot.id().unwrap() as i32), Signal::SIGTERM).unwrap();
    assert!(timeout(PATIENCE, bot.wait()).await.expect("the bot did not stop").unwrap().success());

    // The message about a failed start does not keep it from ending either.
    let mut refused = command.env("DATABASE_URL", "nonsense://").spawn().unwrap();
    assert_eq!(timeout(PATIENCE, refused.wait()).await.expect("the bot did not end").unwrap().code(), Some(2));
}
