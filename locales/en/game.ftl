### What is said during a game.

## The lobby

lobby-full = { $host }, the lobby is full. Press **{ button-start }** when you are ready.
lobby-invited = { $player }, you are invited to this game. Press **{ button-join }** to take a seat.
lobby-kicked = { $player } was removed from the lobby.
lobby-started = This game has started, with { $players }.
lobby-declined = { $host }, your challenge was declined.
lobby-unanswered = This challenge was not answered in time.
lobby-expired = This lobby is closed: nobody started it within an hour.
lobby-emptied = This lobby is closed: everyone left.
lobby-closed = This lobby was closed.

# A challenge here is an invitation to a game for two.
lobby-challenge = { $guest }, { $host } challenges you to a game. Press **{ button-accept }** to start.

lobby-seat-host = { $player } (host)
lobby-seat-held = *held for* { $player }
lobby-seat-open = *open seat*
lobby-rematch = **A rematch!** It starts as soon as everyone has joined.
lobby-forming = **A game is forming.** Press { button-join } to play; the host starts it.
lobby-guests = Invited: { $players }
lobby-seats-held = Access: **Seats held for the last game's players**

# Limit: 256.
lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

## Deadlines

deadline-turn = Time is up { $when }.
deadline-turn-passes = The turn passes { $when }.

# "It" is the last play of the game.
deadline-acceptance = It is accepted { $when }.

# The invitation to a game.
deadline-challenge = -# The challenge ends { $when }.

deadline-lobby = -# The lobby closes { $when }.
deadline-round = With no word, the round ends { $when }.
deadline-wait = The wait ends { $when }.
deadline-paused = The clock is paused with { $duration } left.

## Reminders and pauses. $awaited names whoever must move: one person, or in Pass several. $deadline is a whole
## sentence, or empty.

reminder-nudge = 👋 { $awaited }, the others are waiting for your move. { $deadline }
reminder-overtime = ⏰ { $awaited }, you have less than a minute to move, or you lose the game on time.

# $rule is clock-overtime-rule.
reminder-clock = ⏰ { $awaited }, your time is nearly up. { $deadline } { $rule }

reminder-time = ⏰ { $awaited }, your time is nearly up. { $deadline }
reminder-turn = { $awaited }, it is still your turn.
reminder-resign = { $awaited }, it is still your turn. Unless you move, you will be resigned { $when }.
paused = { $deadline } Moves are still taken. It starts again with `/game resume`, or after 24 hours.
paused-for = { $deadline } Moves are still taken. It starts again with `/game resume`, or after { $duration }, when this game's 24 hours of pause are used up.
resumed = The clock is running again for { $awaited }. { $deadline }

# $last_turn is a whole sentence, or empty.
ping-accept = { $awaited }, accept or challenge the last play. { $last_turn }

ping-turn = { $awaited }, it's your turn. { $last_turn }
ping-round = { $awaited }: round { $round } is open.
ping-waiting = { $awaited }, the game is waiting for you.
by-moderator = 🛡️ This was done by a moderator, { $moderator }.

## The private answer to a player's own action

# $action is one of the move-… messages, such as "You passed".
receipt-move = { $action }.

receipt-move-thinking = { $action }. The computer is thinking…
receipt-swapped = You swapped `{ $tiles }`.
receipt-accepted = You accepted the last play.
receipt-ready = You are ready.
receipt-ready-waiting = You are ready. Waiting for { $players }.
receipt-skipped = You skipped this round.
receipt-placed = Your word is placed.
receipt-challenged = Your challenge is judged.
receipt-joined = You are in.
receipt-left = You left the lobby.
receipt-invited = { $player } is invited.
receipt-started = The game has started.

# The invitation to a game is declined or withdrawn.
receipt-declined = The challenge is off.

receipt-removed = { $player } is removed.
receipt-hint = Your hint is ready.
receipt-undone = Your last move is taken back.
receipt-nudged = I have nudged { $players }.
receipt-paused = The clock is paused.
receipt-resumed = The clock is running.
receipt-ended = The game is ended.
receipt-resigned = You resigned.
receipt-moved = Your move is made.

## Scores, and the end

# This and the next three are notes after a player's score.
score-lost-on-time = lost on time

score-forfeited = forfeited
score-removed = removed
score-resigned = resigned

game-over =
    { $count ->
        [1] 🏆 **Game over**: { $players } wins!
       *[other] 🏆 **Game over**: { $players } share the win!
    }

game-over-forfeited = **Game over**: the round's time is up and nobody has moved, so both players forfeit.
game-over-abandoned = **Game over**: it was abandoned, and has no result.

## A game in /game list. $mode is Classic or Pass.

list-lobby = { $mode }, { $taken } of { $seats } seats taken
list-running = { $mode }: { $scores }
list-own-score = you { $score }

## The game clocks of club rules

clock-paused = The clocks are paused.
clock-overtime = You are over your time, and lose the game { $when }.
clock-runs-out = Your clock runs out { $when }.

clock-overtime-rule =
    Each started minute over costs { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, and { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } over loses the game.

## A classic turn. $deadline is a whole sentence, or empty.

turn-thinking = { $player } is thinking…

# To go out is to play one's last tiles, which ends the game. $accept and $challenge are the buttons.
turn-accept-or-challenge = { $player }, that play goes out. Choose { $accept } or { $challenge }. { $deadline }

turn-yours = { $player }, it's your turn. { $deadline }
turn-absent = { $player } has run out of time three turns in a row, so any other player may remove them.
turn-first = Press **{ button-rack }** to see your tiles, then **{ button-play }** to type a word.
turn-first-with-hints = { turn-first } If you are stuck, press **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Bag: { $count } tile
       *[other] Bag: { $count } tiles
    }

# $count is 3, 4 or 5, and $limit is 6.
turn-scoreless = { $count } scoreless turns in a row; { $limit } end the game

opening-tournament = This game is part of { $tournament }. If it is still going { $when }, whoever has used more time loses it.
opening = A new game, with the dictionary { $dictionary }.
opening-star = The first word must cover the star.
opening-club = **Club rules**: words are checked only if challenged.
opening-club-double = { opening-club } A failed challenge loses you your turn.
opening-club-five = { opening-club } A failed challenge gives your opponent 5 points.
opening-club-single = { opening-club } A failed challenge costs nothing.

# $action is one of the move-… or removed-… messages.
turn-made = { $action }.

# $sum is such as "QUIZ 44 + ZA 11".
turn-made-with-sum = { $action } ({ $sum }).

# A part of that sum: the bonus for playing all seven tiles.
sum-bingo = bingo { $points }

## Moves. Each is a clause with no full stop, which other messages take as $action.

# A play, as the object of "played", or after "was" or "is". $at is a square, such as 8H.
play = **{ $word }** at { $at } for **{ $score }**

# $letters are those that blanks stand for.
play-with-blanks = **{ $word }** (blank { $letters }) at { $at } for **{ $score }**

move-played =
    { $who ->
        [you] You played { $play }
       *[player] { $player } played { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] You swapped { $count } tile
           *[other] You swapped { $count } tiles
        }
       *[player] { $count ->
            [one] { $player } swapped { $count } tile
           *[other] { $player } swapped { $count } tiles
        }
    }

move-passed =
    { $who ->
        [you] You passed
       *[player] { $player } passed
    }

move-timed-out =
    { $who ->
        [you] You ran out of time
       *[player] { $player } ran out of time
    }

move-resigned =
    { $who ->
        [you] You resigned
       *[player] { $player } resigned
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] You had **{ $word }** challenged off the board, and lost its { $points } point
           *[other] You had **{ $word }** challenged off the board, and lost its { $points } points
        }
       *[player] { $points ->
            [one] { $player } had **{ $word }** challenged off the board, and lost its { $points } point
           *[other] { $player } had **{ $word }** challenged off the board, and lost its { $points } points
        }
    }

move-upheld =
    { $who ->
        [you] You had a play challenged, and it stands
       *[player] { $player } had a play challenged, and it stands
    }

# $points is 5.
move-upheld-with-bonus =
    { $who ->
        [you] You had a play challenged, and it stands, for { $points } more points
       *[player] { $player } had a play challenged, and it stands, for { $points } more points
    }

move-lost-challenge =
    { $who ->
        [you] You challenged a play that stands, and lost the turn
       *[player] { $player } challenged a play that stands, and lost the turn
    }

removed-silence = { $player } was removed after seven days without a move
removed-timeouts = { $player } was removed after running out of time three turns in a row
removed-moderator = { $player } was removed by a moderator
removed-overtime = { $player } went ten minutes over, and lost on time
removed-no-show = { $player } had not moved when the round ended, and forfeited
removed-round-time = { $player } had used more time when the round ended, and lost

## How a game ends. To go out is to play one's last tiles.

ending-out-club = { $player } went out, and adds twice the tiles that are left.
ending-out = { $player } went out, and adds the tiles that the others are left with.
ending-scoreless = Six turns in a row scored nothing, so everyone subtracts their own tiles.
ending-last-player = Only one player is left.
ending-stopped = Only computer seats are left, so the scores stand.

# A part of the closing sum: "= 400 - 10 for overtime".
ending-overtime = { $points } for overtime

# A note after a final score.
ending-left-with = left with `{ $tiles }`

## A preview of a play

preview = **{ $word }** at { $at } { $direction } scores **{ $score }**.

preview-blanks =
    { $count ->
        [1] This **uses a blank**, as { $letters }. A blank scores no points.
        [2] This **uses both blanks**, as { $letters }. A blank scores no points.
       *[other] This **uses { $count } blanks**, as { $letters }. A blank scores no points.
    }

preview-keeps-nothing = It uses all your tiles.
preview-keeps = You would keep `{ $tiles }`.
preview-unchecked = Under club rules, the words are not checked.

## The history, the unseen tiles, and the board in words

# $total is the player's score after the move.
history-with-total = { $action }, making { $total }

history-empty = Nobody has moved yet.

unseen-tiles =
    {""}**{ $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }** that you cannot see: { $vowels ->
        [one] { $vowels } vowel
       *[other] { $vowels } vowels
    }, { $consonants ->
        [one] { $consonants } consonant
       *[other] { $consonants } consonants
    } and { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }.

# $racks is a list of unseen-rack.
unseen-bag = The bag holds { $count }; { $racks }.

unseen-rack = { $player } holds { $count }
board-empty = The board is empty. The star is on H8.
board-across = Across: { $words }.
board-down = Down: { $words }.
board-blanks = Blanks: { $squares }.
board-open-triples = Open triple word squares: { $squares }.
board-description = The Scrabble board.
board-marked = Marked: { $word } at { $at }.

## Hints

hint-swap = I can find no word for these tiles. Try `/swap`.
hint-pass = I can find no word for these tiles. Try `/pass`.

hint-row =
    { $points ->
        [one] Look across **row { $row }**: there is a word for { $points } point.
       *[other] Look across **row { $row }**: there is a word for { $points } points.
    }

hint-column =
    { $points ->
        [one] Look down **column { $column }**: there is a word for { $points } point.
       *[other] Look down **column { $column }**: there is a word for { $points } points.
    }

hint-row-outline =
    { $letters ->
        [one] Look across **row { $row }**, from { $square }: it has **{ $letters } letter** and starts with **{ $initial }**.
       *[other] Look across **row { $row }**, from { $square }: it has **{ $letters } letters** and starts with **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Look down **column { $column }**, from { $square }: it has **{ $letters } letter** and starts with **{ $initial }**.
       *[other] Look down **column { $column }**, from { $square }: it has **{ $letters } letters** and starts with **{ $initial }**.
    }

hint-word = Here is the word.

## Scrabble Pass. Each player has a card with rows, and places one word a round. The racks pass to the left. $deadline
## is a whole sentence, or empty.

# $rounds is 3 or 5.
pass-opening =
    {""}**Scrabble Pass**: { $rounds } rounds, with the dictionary { $dictionary }.
    Each round, make one word of 2 to 5 letters from the rack that you are passed.
    The first word gets the Lock and starts the timer.
    No word is checked unless someone challenges it.

pass-round-open = 🔔 **Round { $round } of { $rounds }: go!** New racks for { $players }.
pass-locked = 🔒 { $player } has the **Lock**!
pass-round-scored = Round { $round } of { $rounds } is scored.
pass-resigned = { $player } resigned.

# A note after a player's score.
pass-no-word = no word

pass-first-word = The first to place a word with `/lock` gets { $points } extra. { $deadline }
pass-still-to-place = Still to place: { $players }. { $deadline }
pass-doubt = Doubt a word? Challenge it, at the risk of your own.
pass-next-end = The game ends when everyone is **{ button-ready }**. { $deadline }
pass-next-round = The racks pass left when everyone is **{ button-ready }**. { $deadline }

# This and the next three are notes after a player's score, and the $placed of pass-placed.
pass-word = **{ $word }** on row { $row } for { $score }

pass-word-with-sum = **{ $word }** on row { $row } for { $score } ({ $sum })
pass-word-illegal = **{ $word }** is no word, and went back
pass-word-forfeited = **{ $word }** went back after a failed challenge

# This and the next are bonuses in $sum.
pass-sum-full-row = five letters { $points }

pass-sum-lock = Lock { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } challenged **{ $word }**, and it is a word: { $challenger } loses { $points } point.
       *[other] ⚖️ { $challenger } challenged **{ $word }**, and it is a word: { $challenger } loses { $points } points.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } challenged **{ $word }**, and it is not a word: { $challenged } loses { $points } point.
       *[other] ⚖️ { $challenger } challenged **{ $word }**, and it is not a word: { $challenged } loses { $points } points.
    }

pass-make-a-word = Make one word of 2 to 5 letters. Your empty rows: { $rows }.
pass-drawn = You drew these, and will pass them to your left.
pass-placed = You placed { $placed }.
pass-history-round = **Round { $round }**: { $words }
pass-history-placed = { $player } placed { $word } for { $score }
pass-history-lost = { $player } lost { $word }
pass-history-empty = No word is on a card yet.
pass-cards = The Pass cards. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: empty.
pass-card-word = row { $row } { $word }
