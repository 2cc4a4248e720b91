//! `/help`.

use super::{Reply, Request};
use crate::discord::message_builder::Message;
use crate::render;
use crate::service::Result;

const HELP: &str = "\
## Your first play
1. `/game new bots:1` starts a game against the computer. Plain `/game new` opens a lobby for friends.
2. Press **Rack** under the board to see your tiles. They come by DM too.
3. Press **Play** and type a word. You see where it fits and what it scores; **Play Word** commits it.

**Quicker:** `/play word:quiz at:8h`. Type the whole word, with any letters that are on the board. `at` is its first square: `8H` reads across, `H8` down.
A blank is used when you lack a letter; `qui?z` forces one. A refused word costs nothing.

**In a game:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word`
**Afterwards:** `/game review` `/game export` `/stats` `/leaderboard`
**Scrabble Pass** takes a few minutes, and everyone plays at once: `/game new mode:pass`. There, words are checked only when challenged.
-# `/game list` finds games, `/preferences` sets your colours and DMs, and `/config` is for admins.";
const WEB_BOARD_HELP: &str = "\n-# To drag tiles instead of typing, press **Open board** under the board.";

pub async fn help(request: &Request<'_>) -> Result<Reply> {
    // Help is worth giving even when the database is away.
    let picture = render::first_play_guide(request.theme().await.unwrap_or_default());
    let web_board = if request.bot.web_board.is_some() { WEB_BOARD_HELP } else { "" };
    Ok(Reply::Private(Message::new([HELP, web_board].concat()).file(
        "guide.png",
        picture,
        "One word played from the star both ways: 8H reads across, and H8 down.",
    )))
}
