### Direct messages, and the private replies of commands and buttons.

## Direct messages. $link is an address, which Discord shows as the name of the game's channel.

dm-dealt = Your game in { $link } has started.
dm-tiles = Your tiles in { $link }
dm-drawn = You drew these in { $link } and will pass them to your left.
dm-received = Your tiles for round { $round } in { $link }

# The text of a link.
go-to-board = Go to the board

# This and the next come before another reply. Limit: 220.
warning-dms-closed = ⚠️ Your DMs are closed to me, so press the **{ button-rack }** button to see your tiles. If you open them, say `/preferences dm:True`.

# Limit: 220.
warning-cannot-post = ⚠️ I am not allowed to post in <#{ $channel }>. Your game is safe and goes on. Ask an admin to let me view the channel, send messages and attach files there.

## Descriptions of pictures and files, for a screen reader

describe-rack = Your rack: { $tiles }.
describe-scores = A chart of each player's score, turn by turn.
describe-chances = A chart of each player's chance of winning, turn by turn.

# $board describes the board.
describe-puzzle = The rack: { $tiles }. { $board }

describe-record = The game's record, in the GCG format.
describe-animation = The board, play by play.

describe-rating =
    { $games ->
        [one] A chart of the rating, from { $first } to { $last } over { $games } game.
       *[other] A chart of the rating, from { $first } to { $last } over { $games } games.
    }

describe-guide = One word played from the star both ways: 8H reads across, and H8 down.
describe-report = Every turn, beside the best move.
describe-blocked-words = The blocked words.
describe-barred-members = The ids of the barred members.

## Records

export = Game { $game }: its record, which Quackle and Macondo can open, and its animation.
stats-same-opponent = Choose someone else as the opponent.

## Playing

# $why is a refusal, in whole sentences.
near-miss = { $why } Nothing was played. Did you mean this?

swap-choose =
    { $count ->
        [one] Choose up to { $count } tile to swap. That ends your turn.
       *[other] Choose up to { $count } tiles to swap. That ends your turn.
    }

ask-pass = Pass, and score nothing this turn?
ask-last-pass = Pass? It would be the sixth scoreless turn in a row, which ends the game.
stale-button = That was for an earlier turn, so nothing was done. Here is the game as it is now.
no-rounds-left = No rounds are left.

# $rack is rack-line, and $link is the game's channel.
rack-elsewhere = { $rack } in { $link }

web-board-off = The web board is turned off just now. The game goes on here: see it with `/board`.

web-board-link =
    Here is your board. Keep the link to yourself: whoever has it can see your racks and play for you.
    -# It works for { $days } days. `/preferences sign-out:True` ends it sooner.

web-board-spectator-link =
    Here is the board, to watch live.
    -# The link works for { $days } days.

## Questions before what cannot be undone. $link is the game's channel.

ask-resign = Resign the game in { $link } now? You keep your score, but cannot win.
ask-end-by-resigning = You are playing against other people, so ending the game is resigning. { ask-resign }
ask-end = End the game in { $link }, with no result?
ask-clear-away = This game cannot be read. Clear it away, to free the channel?
cleared-away = The channel is free for a new game.
ask-forget = This resigns your games and tournaments on every server, and removes your name, id, ratings, puzzles and preferences from all that I keep. It cannot be undone. Messages that are in Discord already stay there.
forgotten = You are forgotten. You are welcome back at any time.
forgotten-except-damaged = You are forgotten, except in a stored game that is damaged and cannot be edited. The bot's log asks its operator to mend or delete that game.
cancelled = Nothing was changed.

## Lists and pages

# One of the games that may be meant.
which-game-line = - Game { $game } in { $link }

page = -# Page { $page } of { $pages }
games-own = Your games
games-to-join = Lobbies to join
games-to-watch = Games to watch
games-your-move = **your move**
games-more = - and { $count } more
games-none = No games are going. Start one with `/game new`.

## Opening a game

# A challenge here is an invitation to a game for two.
open-bot-opponent = A bot cannot accept a challenge. To play the computer, use `/game new bots:1`.

# $why is error-channel-taken.
open-offer-thread = { $why } Yours can have a new thread.

open-started = Your game has started. Under its board, press **{ button-rack }** to see your tiles, and **{ button-play }** to type a word.
open-lobby = Your game is open.
open-in-thread = Your game is in <#{ $channel }>.
open-needs-tag = This forum needs a tag on every post, and this post has none that I may copy. Make a post with a tag yourself, and use `/game new` in it.
open-thread-refused = Discord would not open a thread here. Make one yourself, and use `/game new` in it.
open-rematch = You are in the rematch.
lobby-changed = The lobby is changed.
choose-guest = Choose a player to invite.
choose-player-to-remove = Choose a player to remove.

# The first message of a forum's post.
forum-post = A game of Scrabble.

## Where the bot cannot post

channel-private-thread = I am not in this private thread. Mention me here to let me in, then try again.
channel-not-a-member = This server has my commands, but I am not a member of it, so I cannot post a game here. Ask an admin to add me with this link: <{ $link }>

# $permissions is a list of the next message.
channel-lacks-permissions = I lack { $permissions } in this channel. Ask an admin for that permission, then try again.

# A permission, under the name that Discord gives it in the language. $name is in English.
permission =
    { $key ->
        [view-channel] View Channel
        [send-messages] Send Messages
        [embed-links] Embed Links
        [attach-files] Attach Files
        [create-public-threads] Create Public Threads
        [send-messages-in-threads] Send Messages in Threads
       *[other] { $name }
    }

## When Discord and the bot do not understand each other

unknown-command = This version of the bot does not know that one. Try `/help`.
unreadable-interaction = I could not read what Discord sent me, so nothing was done. It is in the operator's log. Try again.
too-slow-for-form = That took too long for Discord to open a form. Press the button again.
too-slow-for-board = That took too long for Discord to open the board. Press the button again.

## /help

# Limit: 1750.
help =
    ## Your first play
    1. Press **{ button-play-the-computer }** below, or say `/game new bots:1`. For friends, `/game new` opens a lobby, and `/game new opponent:` challenges one.
    2. Press **{ button-rack }** under the board, or say `/rack`, to see your tiles. They come by DM too.
    3. Press **{ button-play }** and type a word. You see where it fits and what it scores; **{ button-play-word }** commits it. The first word covers the star, and later ones join a word on the board.

    {""}**Quicker:** `/play word:quiz at:8h`. Type the whole word, with any letters that are on the board. `at` is its first square: `8H` reads across, `H8` down.
    A blank is used when you lack a letter; `qui?z` forces one. A refused word costs nothing.

    {""}**In a game:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Against the computer:** `/hint` `/undo` `/how-good`. You can play it in a DM with me, too.
    {""}**Afterwards:** `/game review` `/game export` `/stats` `/leaderboard`. **To study:** `/anagram` `/analyze`
    {""}**Every day:** `/puzzle today`. **For a club:** `/tournament new`, and `/game new rules:club` for a game clock and challenges.
    {""}**Scrabble Pass** takes a few minutes, and everyone plays at once: `/game new mode:pass`. There, words are checked only when challenged.
    -# `/game new quiet:True` posts fewer messages, `/game list` finds games, `/preferences` sets your colours and DMs, and `/config` is for admins.

# Limit: 140.
help-web-board = -# To drag tiles instead of typing, press **{ button-open-board }** under the board.
