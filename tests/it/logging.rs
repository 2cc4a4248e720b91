//! Tests that the bot keeps working when writes to its log block because nobody reads it.

use std::io::Write;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tokio::time::timeout;

use crate::support::{Club, WAIT_LIMIT};

/// Returns a socket whose buffer is full, so that the next write blocks. The caller must keep the other end open and
/// not read from it.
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
    assert!(timeout(WAIT_LIMIT, bot.wait()).await.expect("the bot did not stop").unwrap().success());

    // A bot that fails to start must also exit, even though it cannot write its error message.
    let mut refused = command.env("DATABASE_URL", "nonsense://").spawn().unwrap();
    assert_eq!(timeout(WAIT_LIMIT, refused.wait()).await.expect("the bot did not end").unwrap().code(), Some(2));
}
