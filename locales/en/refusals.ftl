### Why something was not done, and what to do about it. "Manage Server" is Discord's permission, under the name that
### Discord gives it in the language.

## Errors

error-no-game = There is no game here. Start one with `/game new`.
error-no-finished-game = I found no finished classic game. Pass has no records or reviews, and a classic game has none until it is over.
error-channel-taken = There is a game here already, and a channel holds one at a time.
error-server-only = That works only in a server's channel.
error-which-game = Which game do you mean?
error-link-expired = That link has expired. Get a new one with `/board`.
error-rate-limited = That is too many, too fast. Try again in { $duration }.
error-duplicate = That is done already.
error-locked = Something else is holding this up just now. Your game is safe: try again in a moment.
error-newer-release = The bot is being upgraded, and only its newer version can do this. Your game is safe: try again shortly.
error-damaged = This game cannot be read, and the fault is in the operator's log. A moderator can clear it away with `/game end`.
error-database = The database is not answering. Your game is safe: try again in a moment.
error-internal = Something went wrong here, and it is in the operator's log. Your game is safe: try again.

## Games and lobbies

refusal-not-started = The game has not started. The host starts it with `/game start`.
refusal-already-started = The game has started. Anyone may watch, and its players may leave with `/resign`.
refusal-game-over = That game has ended. Start another with `/game new`.
refusal-still-running = That game is still going.
refusal-stale = That was for an earlier turn, and the game has moved on. Use its newest message.
refusal-classic-only = That is for classic games, and this is Pass. See `/help`.
refusal-pass-only = That is for Pass games, and this is a classic one. See `/help`.
refusal-not-playing = You are not playing in this game. You can watch with `/board`.
refusal-did-not-play = That is for those who played in this game.
refusal-turn-of = It is not your turn: { $player } is to move.
refusal-host-only = Only the host can do that.
refusal-named-host-only = Only the host, { $host }, can do that.
refusal-host-or-moderator-only = Only the host, or a member with Manage Server or the moderator role, can do that.
refusal-outside-moderator-only = Only a member with Manage Server or the moderator role, who is not in this game, can do that.
refusal-manager-only = Only a member with Manage Server can do that.
refusal-already-seated = You are in this game already.
refusal-not-in-lobby = You are not in this lobby.
refusal-lobby-full = Every seat is taken. You can watch, or open another game with `/game new`.
refusal-not-invited = The seats here are invite-only. Ask the host to use `/game invite`.
refusal-not-invited-by = The seats here are invite-only. Ask the host, { $host }, to use `/game invite`.
refusal-seats-held = This is a rematch, and its free seats are held for { $players }. You can watch, or open your own game with `/game new`.
refusal-too-many-games = You are in { $count } games and lobbies, which is the most at one time. Finish or leave one first: `/game list` shows them.

refusal-too-many-games-here =
    { $count ->
        [one] This server allows each person { $count } open game at a time. Finish or leave one first: `/game list` shows them.
       *[other] This server allows each person { $count } open games at a time. Finish or leave one first: `/game list` shows them.
    }

refusal-barred = This server's admins have barred you from its games. Ask them if you want to know more.
refusal-guest-barred = { $player } is barred from this server's games.
refusal-kicked = You were removed from this lobby, and can come back only if its host invites you.
refusal-not-seated = { $player } is not playing in this game.

# In this and the next two, a challenge is an invitation to a game for two.
refusal-not-challenged = That challenge is not for you. Start a game of your own with `/game new`.

refusal-bad-challenge = A challenge is between two people, with the settings that it began with. For any other game, use `/game new` without `opponent`.
refusal-challenging-self = You cannot challenge yourself. To play the computer, use `/game new bots:1`.
refusal-only-computers-in-dm = In a DM, every other seat is the computer's. To play people, start a game in a server's channel.
refusal-already-invited = { $player } is seated or invited already.
refusal-too-many-invited = A lobby takes { $count } invitations at most. Make it public instead.
refusal-too-few-players = A game needs at least 2 players. Wait for someone to join, or add a computer seat.
refusal-too-few-seats = The people and computers come to { $needed }, so `players` must be at least that. Or choose fewer computers.
refusal-too-many-seats = The people and computers would come to { $needed }, and a game seats 4 at most. Choose fewer computers.
refusal-no-clock = This game's timer is off, so there is no clock to stop or start.
refusal-already-paused = The clock is paused already. Start it with `/game resume`.
refusal-not-paused = The clock is not paused.
refusal-pauses-used-up = This game has used its 24 hours of pause. Only a moderator who is not playing can pause it now.
refusal-no-hints = Hints are for games against the computer, and for those opened with `hints:True`, which are unrated.
refusal-no-undo = A move can be taken back only when every other seat is the computer's.
refusal-no-help-in-club = Club rules allow no help during the game. Once it is over, try `/game review`.
refusal-club-is-for-two = Club rules are for two players. For more, choose the standard rules.
refusal-no-move-yet = You have not moved in this game yet.
refusal-may-be-rated = That is for unrated games: against the computer, or with hints. Once this one is over, try `/game review`.
refusal-nobody-to-nudge = The game is not waiting for another person.
refusal-too-soon-to-nudge = A nudge can come ten minutes into a turn, and once an hour. You can nudge { $when }.
refusal-not-absent = That player has moved or left since, and cannot be removed.
refusal-removing-self = To stay in the game, make a move. To leave it, use `/resign`.
refusal-no-looking-up = You are in a Pass game or one under club rules, where the dictionary stays shut until a challenge. Ask again when it is over.
refusal-no-such-seat = That does not name one player in this game. Give their whole name.

## Settings

refusal-no-such-dictionary = No dictionary goes by that name. Choose one of those installed.
refusal-not-a-choice = For `{ $option }`, choose { $choices }.
refusal-channel-not-allowed = Games cannot start here. Go to { $channels }.
refusal-too-many-channels = The list takes { $count } channels at most. Remove one first.
refusal-too-many-blocked = A server can block { $count } words at most. Unblock some first.
refusal-too-many-barred = A server can bar { $count } members at most. Unban someone first.
refusal-timer-not-allowed = That timer is outside this server's range. Choose { $choices }.
refusal-empty-timer-range = The shortest timer must not be longer than the longest.
refusal-dictionary-not-installed = That dictionary is not installed. Choose { $choices }.

## What was typed

notation-square = That is not a square. Give the word's first square: `8H` reads across and `H8` down, with rows 1 to 15 and columns A to O.
notation-character = “{ $character }” is not a tile. Use the letters A to Z.
notation-no-such-tile = { $character } is not a letter in this game's tiles.

# $tile is a tile of several letters, such as CH.
notation-tile-in-two = { $tile } is one tile in this game, and cannot be made from two.

notation-blank-without-letter = Put the ? before the letter that the blank stands for, as in `QUI?Z`.
notation-empty = Give at least one letter.
notation-word-too-long = That is too long: no word has more than 15 letters.
notation-too-many-tiles = That is too many: a rack has 7 tiles at most.

## Illegal plays

illegal-fits-nowhere = That word fits nowhere on the board with your tiles. Give its square to learn why, or try another.
illegal-off-board = The word runs off the board. Start it earlier, or turn it.
illegal-occupied = { $square } already holds **{ $letter }**. Check the first square and the direction.
illegal-nothing-there = There is no tile on { $square } to play through. Spell that letter out.
illegal-no-new-tile = Those letters are all on the board already. Add at least one tile.
illegal-not-in-line = The tiles must lie in one unbroken line.
illegal-too-short = A word has at least 2 letters. Type the whole word, with the letters that are on the board.
illegal-misses-star = The first word must cover the star on H8.
illegal-detached = The word must touch a tile that is on the board.
illegal-part-of-word = With the tiles beside it, that reads **{ $word }** at { $at }. Type the whole word.

# An item of $tiles in the next two messages.
illegal-a-blank = a blank

illegal-not-on-rack = Your rack is short of { $tiles } for that word. See your tiles with `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Your rack is short of { $tiles } for that word, and your { $blanks } blank cannot cover that many. See your tiles with `/rack`.
       *[other] Your rack is short of { $tiles } for that word, and your { $blanks } blanks cannot cover that many. See your tiles with `/rack`.
    }

illegal-blocked = That word is not allowed on this server. That costs nothing: try another.
illegal-blocked-at = The word at { $at } { $direction } is not allowed on this server. That costs nothing: try another.

illegal-not-words =
    { $count ->
        [1] { $words } is not in this game's dictionary. That costs nothing: try another word.
       *[other] { $words } are not in this game's dictionary. That costs nothing: try another word.
    }

## Classic moves

refusal-not-your-turn = It is not your turn.
refusal-nothing-to-swap = Choose at least one tile to swap.
refusal-swap-not-on-rack = Your rack is short of `{ $tiles }` for that swap. See your tiles with `/rack`.
refusal-bag-below-seven = Under club rules, a swap needs seven tiles in the bag. Play a word, or pass.
refusal-nothing-to-challenge = There is nothing to challenge. That needs club rules, and a play by your opponent on the last turn.
refusal-awaits-acceptance = Your opponent has gone out. Accept that play with `/pass`, or use `/challenge`.
refusal-bag-empty = The bag is empty, so nothing can be swapped. Play a word, or pass.

refusal-bag-too-small =
    { $count ->
        [one] The bag holds only { $count } tile, so you cannot swap { $wanted }. Choose fewer.
       *[other] The bag holds only { $count } tiles, so you cannot swap { $wanted }. Choose fewer.
    }

## Scrabble Pass

refusal-round-closed = No round is open for words. The next begins when everyone is **{ button-ready }**.
refusal-round-open = The round is still being played. Wait until it is scored.
refusal-already-ready = You are ready already, and waiting for the others.
refusal-already-placed = You have placed your word for this round, and it cannot be changed.
refusal-already-skipped = You have skipped this round.
refusal-word-length = A word here has 2 to 5 letters, and that has { $length }.
refusal-not-spelled-out = Spell out every letter.
refusal-no-such-row = The card has rows 1 to { $rows }. Leave the row out to take the best.
refusal-row-used = Row { $row } is used. Your empty rows: { $rows }.
refusal-slur = That cannot be played here. Choose another word.
refusal-own-word = You cannot challenge your own word.
refusal-no-word-to-challenge = That player has no word to challenge this round.
refusal-already-judged = That word has been judged or returned already. This costs you nothing.
refusal-challenge-spent = Your challenge failed, so you have no other this round.

## Puzzles and tournaments

refusal-bad-time-of-day = That is not a time of day. Write it like 18:30 or 6:30 pm.
refusal-bad-zone = I know no such time zone. Type a large city near you, and pick a name such as Europe/Paris.
refusal-no-puzzle = This server's dictionary has too few everyday words to make a puzzle.
refusal-puzzle-over = That puzzle is over. For the new one, use `/puzzle today`.
refusal-no-tries-left = You have finished this puzzle. For another, use `/puzzle practice`.
refusal-repeated-try = You have tried that very play already. That costs no try.
refusal-no-try-yet = You have no result yet. Make a try first.
refusal-answer-comes-tomorrow = The answer comes out when the day is over.
refusal-no-tournament = There is no tournament here. A moderator can open one with `/tournament new`.
refusal-channel-has-tournament = This channel has a tournament already, and holds one at a time.
refusal-organiser-only = Only a member with Manage Server or the moderator role can do that.

# In this and those that follow, "it" is the tournament.
refusal-tournament-name = Give it a name of 1 to { $count } characters.

refusal-tournament-rounds = Choose from 1 to { $count } rounds.
refusal-round-time = Give the round a time from 5 minutes to 30 days, such as 45m, 2h or 3d.
refusal-league-with-club-rules = A league's games are all open at once, for days, so they cannot have the game clock of club rules. Use the standard rules, or a Swiss or a round robin.
refusal-tournament-not-started = It has not started. An organiser starts it with `/tournament start`.
refusal-tournament-started = It has started already. Follow it with `/tournament standings`.
refusal-tournament-over = That tournament is over.
refusal-already-entered = You have joined already.
refusal-not-entered = You are not in this tournament.
refusal-tournament-full = It has { $count } players, which is the most.
refusal-too-few-entrants = It needs at least 2 players. Wait for more to join.
refusal-not-paired = Those two have not been paired in this tournament, or in the last two seasons of a league.
