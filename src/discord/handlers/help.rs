//! `/help`.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::engine::Level;
use crate::render;
use crate::service::Result;
use crate::table::{Mode, Setting};

const HELP: &str = "\
## Your first play
1. Press **Play the computer** below, or say `/game new bots:1`. For friends, `/game new` opens a lobby, and `/game new opponent:` challenges one.
2. Press **Rack** under the board, or say `/rack`, to see your tiles. They come by DM too.
3. Press **Play** and type a word. You see where it fits and what it scores; **Play Word** commits it. The first word covers the star, and later ones join a word on the board.

**Quicker:** `/play word:quiz at:8h`. Type the whole word, with any letters that are on the board. `at` is its first square: `8H` reads across, `H8` down.
A blank is used when you lack a letter; `qui?z` forces one. A refused word costs nothing.

**In a game:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
**Against the computer:** `/hint` `/undo` `/how-good`. You can play it in a DM with me, too.
**Afterwards:** `/game review` `/game export` `/stats` `/leaderboard`. **To study:** `/anagram` `/analyze`
**Every day:** `/puzzle today`. **For a club:** `/tournament new`, and `/game new rules:club` for a game clock and challenges.
**Scrabble Pass** takes a few minutes, and everyone plays at once: `/game new mode:pass`. There, words are checked only when challenged.
-# `/game new quiet:True` posts fewer messages, `/game list` finds games, `/preferences` sets your colours and DMs, and `/config` is for admins.";
const WEB_BOARD_HELP: &str = "\n-# To drag tiles instead of typing, press **Open board** under the board.";

pub async fn help(request: &Request<'_>) -> Result<Reply> {
    // Help is worth giving even when the database is away.
    let picture = render::first_play_guide(request.theme().await.unwrap_or_default());
    let web_board = if request.bot.web_board.is_some() { WEB_BOARD_HELP } else { "" };
    let description = "One word played from the star both ways: 8H reads across, and H8 down.";
    let message = Message::new([HELP, web_board].concat()).file("guide.png", picture, description);
    let first_game = [Setting::Mode(Mode::Classic), Setting::Bots(1), Setting::Level(Level::Easy)];
    let start =
        first_game.iter().fold(Command::New.invoke(), |new, setting| new.with(setting.field().key(), setting.key()));
    Ok(Reply::Private(message.buttons([start.button("Play the computer").style(ButtonStyle::Success)])))
}
