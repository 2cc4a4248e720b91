# Every word that the web board shows, or that a screen reader says.
# A button's label must fit on a phone, and the line under the board holds about 100 characters.

title-in-turn = Your turn · Sevenrack
opening = Opening the board…
reconnecting = No connection. Reconnecting…
sending = Sending…
try-again = Try again
close = Close
cancel = Cancel
lobby = This game has not started: { $taken } of { $seats } seats are taken. Join it or start it in the channel.

level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert
level-smartest = Smartest
mode-classic = Classic
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = The server did not understand that. Reload the page.
problem-too_large = { problem-bad_request }
problem-link_expired = This link has expired, or is not complete. For a new one, use /board in Discord.
problem-no_game = This link does not open that game, or the game is gone.
problem-rate_limited = That was too much at once. Try again in a moment.
problem-too_many_boards = You have too many boards open. Close one, and this one will connect.
problem-unavailable = The server did not answer. Try again in a moment.
problem-damaged = This game cannot be read. Tell the bot's operator.
problem-sign_in_refused = Discord did not sign you in. Try again, or press Open board in the channel for a link.
problem-stale = The game had already moved on.
problem-game_over = The game is over.
problem-not_playing = You are not playing in this game.
problem-not_your_turn = It is not your turn.
problem-not_now = That cannot be done now.
problem-not_in_line = Put your tiles in one line, with no gaps.
problem-too_short = A word needs at least two letters.
problem-misses_star = The first word must cover the star.
problem-detached = Your word must touch a tile on the board.
problem-square_taken = That square is taken.
problem-not_on_rack = That tile is not on your rack.
problem-tile_in_parts = Two tiles cannot spell a letter that has a tile of its own.
problem-not_words = That is not in the dictionary.
problem-blocked = That forms a word that this server does not allow.
problem-too_soon_to_nudge = You can nudge ten minutes into a turn, and once an hour.
problem-bag_too_small = The bag has too few tiles for a swap.
problem-word_length = A word needs 2 to 5 letters.
problem-slur = That word is not allowed.
problem-already_judged = That word has already been challenged.
problem-no_puzzle = This server's dictionary has too few everyday words to make a puzzle.
problem-puzzle_over = That puzzle's day is over.
problem-repeated_try = You have tried that very play already. That costs no try.

## The scores and the clock. A note beside a score has room for about 8 characters.

players-label = Scores
players-forgotten = A former player
players-computer = Computer ({ $level })
players-lettered-computer = Computer { $letter }
players-you = you
players-to-play = to play
players-resigned = resigned
players-winner = winner
progress-thinking = thinking
progress-ready = ready
progress-placed = locked
progress-skipped = skipped
clock-label = Time left
clock-paused = paused
clock-hours = { $hours }h { $minutes }m
clock-days = { $days }d { $hours }h

## Tiles and the board

tiles-rack = Rack
tiles-fixed-rack = Rack: { $letters }
tiles-blank = Blank
tiles-name = { $letter }, { $points ->
    [one] { $points } point
   *[other] { $points } points
}
tiles-blank-as = { $letter }, blank, 0 points
tiles-choose-letter = Choose the blank's letter
tiles-take-back = Return to rack
tiles-shuffle = Shuffle
tiles-recall = Recall
tiles-no-such-tile = You have no { $letter } to place.
board-label = Board
board-empty = empty
board-laid = not played yet
board-typing-across = typing across
board-typing-down = typing down
board-zoom = Zoom
premium-double-letter = double letter
premium-triple-letter = triple letter
premium-double-word = double word
premium-triple-word = triple word
premium-short-double-letter = DL
premium-short-triple-letter = TL
premium-short-double-word = DW
premium-short-triple-word = TW

## A turn

turn-play = Play
turn-play-for = Play { $score }
turn-swap = Swap
turn-pass = Pass
turn-yours = Your turn.
turn-first = Drag or tap tiles to make a word on the star.
turn-waiting-for = Waiting for { $names }.
turn-watching = You are watching this game.
turn-nudged = They have been nudged in the channel.
turn-absent = { $name } has timed out three times running. You can remove them in the menu.
turn-illegal = not a word
turn-bingo = Bingo
turn-swap-title = Choose tiles to swap
turn-swap-count = { $count ->
    [one] Swap { $count } tile
   *[other] Swap { $count } tiles
}
turn-pass-title = Pass your turn?
turn-pass-warning = You score nothing, and keep your tiles.
turn-last-pass-warning = This ends the game, after too many turns in a row without a score.
turn-pass-confirm = Pass my turn

## The last move, under the board

move-played = { $name } played { $word } at { $at } for { $score }.
move-swapped = { $count ->
    [one] { $name } swapped { $count } tile.
   *[other] { $name } swapped { $count } tiles.
}
move-passed = { $name } passed.
move-timed_out = { $name } ran out of time.
move-resigned = { $name } resigned.
move-withdrawn = { $name } had { $word } challenged off.
move-upheld = { $name } had a play challenged, and it stands.
move-lost_challenge = { $name } lost a turn by challenging.
move-removed-silence = { $name } was removed after a long absence.
move-removed-timeouts = { $name } was removed after three timeouts.
move-removed-moderator = { $name } was removed by a moderator.
move-removed-overtime = { $name } lost on time.
move-removed-no_show = { $name } forfeited.
move-removed-round_time = { $name } had used more time when the round ended.

## The history. A move stands in a narrow column, beside the player's name.

history-title = History
history-none = Nobody has moved yet.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] swapped { $count } tile
   *[other] swapped { $count } tiles
}
history-passed = passed
history-timed_out = ran out of time
history-resigned = resigned
history-withdrawn = had { $word } challenged off
history-upheld = had a play challenged, and it stands
history-lost_challenge = lost a turn by challenging
history-removed-silence = was removed after a long absence
history-removed-timeouts = was removed after three timeouts
history-removed-moderator = was removed by a moderator
history-removed-overtime = lost on time
history-removed-no_show = forfeited
history-removed-round_time = had used more time when the round ended
history-leftover = left { $tiles }
history-went-out = went out
history-position = Move { $number } of { $total }:
history-previous = Previous
history-next = Next
history-back = Back to the game

unseen-title = Unseen tiles
unseen-bag = Bag { $count }
unseen-summary = { $count ->
    [one] { $count } tile: { $bag } in the bag and { $racks } on racks.
   *[other] { $count } tiles: { $bag } in the bag and { $racks } on racks.
}

## Club rules

club-challenge = Challenge
club-accept = Accept
club-goes-out = That goes out.
club-overtime = overtime
club-challenge-title = Challenge the last play?
club-warning-double = If any of its words is illegal, it comes off. If all are legal, you lose your turn.
club-warning-five = If any of its words is illegal, it comes off. If all are legal, your opponent gains 5 points.
club-warning-single = If any of its words is illegal, it comes off. If all are legal, nothing happens.
club-challenge-confirm = Challenge the play

## Puzzles

puzzle-title-daily = Daily puzzle, { $date }
puzzle-title-practice = Practice puzzle
puzzle-title-missed_bingo = A bingo that you missed
puzzle-tries = Tries
puzzle-try-number = Try { $number }
puzzle-percent = { $percent }%
puzzle-task = Find the play that scores most. An illegal play costs no try.
puzzle-solved = Solved! No play scores more.
puzzle-answer = The answer is { $word } at { $at } for { $score }.
puzzle-try = { $word } makes { $percent }% of the top score. There is a better play.
puzzle-last-try = { $word } makes { $percent }% of the top score. The answer comes with the next puzzle.
puzzle-streak = { $days ->
    [one] Your streak is { $days } day.
   *[other] Your streak is { $days } days.
}
puzzle-give-up = Give up
puzzle-share = Share
puzzle-copy = Copy
puzzle-copied = Copied
puzzle-practice = Practice
puzzle-next = Next puzzle
puzzle-today = Today's puzzle

## Hints. $line is a row's number or a column's letter.

hint-button = Hint
hint-row = { $score ->
    [one] Look across row { $line }, for { $score } point. Press the bulb again for more.
   *[other] Look across row { $line }, for { $score } points. Press the bulb again for more.
}
hint-column = { $score ->
    [one] Look down column { $line }, for { $score } point. Press the bulb again for more.
   *[other] Look down column { $line }, for { $score } points. Press the bulb again for more.
}
hint-word-in-row = Look across row { $line }: { $length } letters, starting with { $first }. Press the bulb again to see it.
hint-word-in-column = Look down column { $line }: { $length } letters, starting with { $first }. Press the bulb again to see it.
hint-swap = No word fits these tiles. Try Swap.
hint-pass = No word fits these tiles. Try Pass.

## The review

review-open = Review
review-loading = Reviewing…
review-rack = Your rack then: { $letters }
review-was-best = That was the best move.
review-best-play = Best: { $word } at { $at } for { $score }, about { $loss } better over the whole game
review-best-swap = { $count ->
    [one] Best: swap { $count } tile, about { $loss } better over the whole game
   *[other] Best: swap { $count } tiles, about { $loss } better over the whole game
}
review-best-pass = Best: pass, about { $loss } better over the whole game
review-bingo = Missed bingo: { $word } at { $at } for { $score }
review-everyday = Everyday: { $word } at { $at } for { $score }
# $reasons is a list of the reason-… messages.
review-why = The best move { $reasons }.
reason-score = scores { $points } more than yours
reason-leave = keeps better tiles
reason-defence = opens less
reason-goes_out = ends the game
reason-ending = sets up a better finish
# It follows review-why.
review-chances = It wins { $best }% of the time, against { $own }% for yours.
review-chances-alone = The best move wins { $best }% of the time, against { $own }% for yours.
chances-title = Your chance of winning
chances-chart = A chart of your chance of winning, move by move
# The move is described after it, and then comes chances-change.
chances-decided = Move { $number } decided the game.
chances-change = Your chance went from { $before }% to { $after }%.
chances-undecided = No one move decided the game.
chances-show = Show that move

## Scrabble Pass

pass-round = Round { $round } of { $rounds }
pass-own-card = Your card
pass-empty-row = Row { $row }, empty
pass-premium-at = { $premium } on letter { $position }
pass-row-would = would score { $score }
pass-filled-row = Row { $row }, { $word }
pass-scored-row = Row { $row }, { $word }, { $score ->
    [one] { $score } point
   *[other] { $score } points
}
pass-lock = Lock
pass-lock-for = Lock { $score }
pass-skip = Skip
pass-skip-title = Skip this round?
pass-skip-warning = You place no word, and cannot take that back.
pass-skip-confirm = Skip the round
pass-ready = Ready
pass-challenge = Challenge { $word }
pass-challenge-title = Challenge { $word }?
pass-challenge-warning = If it is not a word, it scores nothing. If it is, your own word scores nothing.
pass-challenge-confirm = Challenge
pass-before-round = Press Ready. These tiles go to the next player.
pass-after-round = Challenge a word that you doubt, or press Ready.
pass-build = Tap or type a word. The first to lock gets a bonus.
pass-hurry = { $name } has locked. Be quick!
pass-unchecked = Words are checked only if someone challenges them.
verdict-illegal = { $word }: not a word
verdict-forfeited = { $word }: lost by a challenge
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, locked first
verdict-upheld = { $word } { $score }, a word
verdict-upheld-first = { $word } { $score }, locked first, a word

## The end of a game, and the list of games

end-won = { $name } wins.
end-shared = { $names } share the win.
end-you-won = You win!
end-abandoned = This game was ended with no result.
end-new-game = New game
end-join-next = Go to the new game
end-mode = Game
end-level = Computer
end-start = Start
games-title = Your games
games-waiting = Your games, { $count } waiting for you
games-none = You have no game going. Start one in a channel with /game new.
games-none-local = You have no game going.
games-against = With { $names }
games-alone = On your own
games-own-score = You { $score }
games-not-started = Not started.

## The menu

menu-title = Menu
menu-theme = Theme
theme-dark = Dark
theme-light = Light
theme-colour-blind = Colour-blind
menu-dictionary = Dictionary: { $name }
menu-open-dictionary = Dictionary: { $name } (a free English word list, not Collins)
menu-undo = Undo my last move
menu-how-good = How good was my last move?
menu-nudge = Nudge the player to move
menu-remove = Remove { $name }, after three timeouts
menu-resign = Resign
menu-resign-title = Resign this game?
menu-resign-warning = You leave the game for good, and cannot win it.
menu-keys-title = Keyboard
key-arrows = Arrows
key-arrows-effect = Move on the board
key-space = Space
key-space-effect = Turn the arrow
key-letters = Letters
key-letters-effect = Place tiles. Type ? first to use a blank
key-backspace = Backspace
key-backspace-effect = Take a tile back
key-escape = Escape
key-escape-effect = Recall all tiles
key-enter = Enter
key-enter-effect = Play the tiles
key-shift = Shift + arrows
key-shift-effect = Move a tile along the rack
