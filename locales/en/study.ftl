### Looking words up, reviews of games, and statistics.

## /word. $dictionary is the name of a word list.

word-legal =
    ✅ { $word } is legal in { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } is not in { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** is not allowed on this server.
word-look-up = Look it up: { $address }
word-too-many = Only the first { $count } words were checked. Ask again for the rest.
word-checked-in = Checked in { $dictionary }.

## The review of a game, for a beginner

review-title = Your review of game { $game }
review-no-turns = The game ended before you took a turn.
review-strengths = What went well
review-advice = What to try next time
review-first-place = You finished in first place.
review-best-word = Your best word was { $play }.
review-stayed = You stayed to the end of the game.
review-bingos = You used all seven tiles in { $words }, for { $points } extra points.

review-best-moves =
    { $count ->
        [one] On { $count } turn you found the best move.
       *[other] On { $count } turns you found the best move.
    }

# $points is 5.
review-close-moves =
    { $count ->
        [one] On { $count } turn you came within { $points } points of the best move.
       *[other] On { $count } turns you came within { $points } points of the best move.
    }

review-word-squares =
    { $count ->
        [one] On { $count } turn you used a double or triple word square.
       *[other] On { $count } turns you used a double or triple word square.
    }

review-several-words =
    { $count ->
        [one] On { $count } turn you made two or more words at once.
       *[other] On { $count } turns you made two or more words at once.
    }

# $turns lists the numbers of $count turns.
review-look-again =
    { $count ->
        [1] Look again at turn { $turns }, where another move would have helped most.
       *[other] Look again at turns { $turns }, where another move would have helped most.
    }

review-keep-tiles = A move that scores less can be stronger, if it keeps better tiles for your next turn.

# $missed is a list of review-missed-bingo.
review-missed-bingos = Using all seven tiles at once is called a bingo, and earns { $points } extra points. You had { $missed }.

review-missed-bingo = **{ $word }** on turn { $turn }
review-lesson = A turn to learn from
review-course = How the game went
review-undecided = No one turn decided it.

# $action is one of the move-… messages.
review-decided = Turn { $turn } decided the game: { $action }. The winner's chance went from { $before }% to { $after }%.

## One turn of a review. $action is one of the move-… messages.

review-turn = **Turn { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ That was the best move.

# $action may also be review-best-play. $tiles are those left on the rack.
review-keeping = { $action }, keeping `{ $tiles }`

# This and the next two are the $best of the three after them.
review-best-play = Best was { $play }

review-best-swap = Best was swapping `{ $tiles }`
review-best-pass = Best was passing
review-gain-chance = ↳ { $best }: it wins { $better }% of the time, against { $worse }%.

review-gain-both =
    { $points ->
        [one] ↳ { $best }: about { $points } point better over the whole game, and it wins { $better }% of the time, against { $worse }%.
       *[other] ↳ { $best }: about { $points } points better over the whole game, and it wins { $better }% of the time, against { $worse }%.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best }: about { $points } point better over the whole game.
       *[other] ↳ { $best }: about { $points } points better over the whole game.
    }

review-everyday = ↳ With everyday words, the best was { $play }.

# "It" is the best move. $reasons is a list of the reason-… messages.
review-reasons = It { $reasons }.

reason-score = scores { $points } more
reason-leave = keeps tiles that are worth about { $points } more later
reason-defence = opens less, so the reply scores about { $points } fewer
reason-goes-out = uses the last tiles, which ends the game
reason-ending = sets up a better finish

## /analyze and /anagram

analysis-title = Review, with the words of { $dictionary }
analysis-no-racks = { $player } **{ $score }**: the record gives no whole rack of theirs, so no turn was reviewed.

analysis-player =
    { $player } **{ $score }**: the best move on { $best } of { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }, and about { $points ->
        [one] { $points } point
       *[other] { $points } points
    } given away.

analysis-costliest = The costliest turn:

anagram-heading =
    { $count ->
        [one] `{ $tiles }` makes { $count } word in { $dictionary }.
       *[other] `{ $tiles }` makes { $count } words in { $dictionary }.
    }

anagram-length = { $count } letters:
study-in-rated-game = You are playing a game that can be rated. Ask again when it is over.
study-puzzle-is-open = You have today's puzzle open. Finish it first, with `/puzzle today`.
study-too-many-letters = Give at most { $count } letters, of which at most { $blanks } are blanks.
study-own-game = That is a game that you are playing here. It can be reviewed when it is over.

# $language is tile-set-name.
study-no-dictionary = That record has { $language } tiles, and no dictionary for them is installed.
study-other-tiles = That record cannot be reviewed: its scores do not fit { $language } tiles. Name its tiles in a line such as `#tile-distribution french`.

study-players = That record cannot be reviewed: a review needs { $fewest } to { $most } players.
study-too-long = That record cannot be reviewed: a review takes at most { $count } turns.

## Why an attached record cannot be read. Each file-… and record-… message is a clause that goes in $why, and "it" is
## the file.

analysis-unreadable = I cannot read that record: { $why }.
file-missing = no file was attached
file-elsewhere = it is not stored at Discord
file-too-large = it is larger than { $megabytes } MB
file-not-fetched = Discord did not hand it over, so send it again
file-not-text = it is { $kind }; save it as plain text in UTF-8
file-not-downloaded = the file itself was not downloaded: this is only { $kind }

# The $kind of the last two. $name is in English.
file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] a zip archive or an Office document
        [an-office-document] an Office document
        [a-gzip-archive] a gzip archive
        [a-7-zip-archive] a 7-Zip archive
        [a-rar-archive] a RAR archive
        [a-pdf] a PDF
        [rich-text-rtf] rich text (RTF)
        [a-web-page] a web page
        [a-git-lfs-pointer-run-git-lfs-pull] a Git LFS pointer; run `git lfs pull`
        [a-web-server-s-error-message-check-the-address] a web server's error message; check the address
       *[other] { $name }
    }

file-binary = line { $line } holds a NUL byte, so this is binary data or text in another encoding; for UTF-16, add --encoding utf-16le or --encoding utf-16be
record-no-game = it is no GCG record: no line starts with #player1 or '>'

# $cause is one of those that follow.
record-line = line { $line }: { $cause }

record-no-prefix = a line starts with '>' for a move or '#' for anything else
record-bad-player = players are named in order, from #player1 to at most #player4, each with a nickname of its own
record-second-game = a second game starts here, and a file holds one
record-no-nickname = a move starts with the player's nickname and a colon
record-unknown-player = no #player line has the nickname { $text }
record-no-score = a move ends with its score and the player's total, as in +24 310
record-unknown-move = a move is a rack and then a square and a word, '-' to pass, -TILES to swap or '--' to withdraw
record-square = { $text } is no square: write 8H for across or H8 for down, from A to O and 1 to 15
record-tiles = { $text } is not tiles: write A to Z, and ? for a blank
record-word = { $text } is not a word: write A to Z, lower case for a blank and a dot for a tile on the board

# $language is tile-set-name.
record-foreign-tiles = { $text } is not tiles: write the letters of the { $language } tiles, and ? for a blank
record-foreign-word = { $text } is not a word: write the letters of the { $language } tiles, lower case for a blank and a dot for a tile on the board

record-too-many-tiles = a rack holds at most 7 tiles, and a move uses no more
record-nothing-to-withdraw = this player has no play just before to withdraw

# $cause is one of those that follow.
record-misfit = { $at } { $word } does not fit: { $cause }

record-off-board = the word runs off the board
record-occupied = { $square } already holds { $letter }
record-nothing-there = there is no tile on { $square } to play through
record-no-new-tile = the play puts no new tile on the board
record-not-in-line = the tiles are not in one unbroken line
record-too-short = a word has at least 2 letters
record-misses-star = the first play must cover the star on H8
record-detached = the word touches no tile on the board
record-part-of-word = with the tiles beside it, the word reads { $word } from { $square }
record-not-on-rack = the rack lacks tiles for the word

## A record that was read, though not all of it was text. $encoding is a name such as UTF-8.

analysis-replaced =
    { $further ->
        [0] line { $line } has bytes that are not { $encoding }, which were replaced. Save it as UTF-8 to keep them.
       *[other] line { $line } and { $further } more have bytes that are not { $encoding }, which were replaced. Save it as UTF-8 to keep them.
    }

## Statistics. $mode is Classic or Pass. A rated game is one that changes the players' ratings.

stats-title = **{ $mode } games** for { $player }
stats-what-is-rated = A game is rated when it has no computer seat and no hints, and two people have each placed two words. The same people get three rated games a day.
stats-unrated = No rated games yet.

stats-rating =
    { $games ->
        [one] Rated **{ $rating }** after { $games } rated game, number { $rank } here.
       *[other] Rated **{ $rating }** after { $games } rated games, number { $rank } here.
    }

# $totals lists the next seven, with dots between.
stats-against-people = Against people: { $totals }

stats-against-level = Against { $level }: { $totals }

stats-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

stats-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }

stats-average = average { $score }
stats-best-game = best game { $score }
stats-best-word = best word **{ $word }** for { $score }

stats-bingos =
    { $count ->
        [one] { $count } bingo
       *[other] { $count } bingos
    }

stats-full-rows =
    { $count ->
        [one] { $count } five-letter word
       *[other] { $count } five-letter words
    }

leaderboard-title = { $mode } leaderboard

leaderboard-record =
    { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    } in { $games ->
        [one] { $games } game
       *[other] { $games } games
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = { $mode } leaderboard for this month
leaderboard-month-empty = No rated games this month. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }** in { $games ->
        [one] { $games } game
       *[other] { $games } games
    } · rating { $change }

versus-title = **{ $mode } games** for { $player } against { $opponent }
versus-none = They have not played each other here.

# This and the next three count games.
versus-won = { $count } won

versus-lost = { $count } lost
versus-tied = { $count } tied
versus-won-by-others = { $count } won by someone else
versus-average = The average score is { $average } to { $their_average }.

## The last lines of a game. $previous is the score of the old record.

# $changes is a list of achievement-rating.
achievement-ratings = Ratings: { $changes }.

achievement-rating = { $player } is now **{ $rating }** ({ $change })
achievement-server-word = 🏅 A new record here for { $player }: **{ $word }** for { $score }, beating { $previous }.
achievement-server-game = 🏅 A new record here for { $player }: a game of { $score }, beating { $previous }.
achievement-own-word = 🏅 A personal best for { $player }: **{ $word }** for { $score }, beating { $previous }.
achievement-own-game = 🏅 A personal best for { $player }: a game of { $score }, beating { $previous }.
