### Puzzles and tournaments.

## The titles of puzzles. Drawn in a picture. Limit: 45.

puzzle-daily =
    Daily puzzle, { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

puzzle-practice = Practice puzzle
puzzle-missed-bingo = A bingo that you missed in game { $game }
puzzle-yesterday = Yesterday's answer

## Puzzles. $tries is 3, and $percent is a try's share of the top score.

puzzle-try = { $bar } { $play }: { $percent }% of the top score
puzzle-solved = 🎉 **Solved!** No play scores more.
puzzle-last-daily-try = That was your last try. The answer comes out with the next puzzle.
puzzle-last-try = That was your last try.
puzzle-task = Find the play that scores most. You have { $tries } tries, and an illegal play costs none.

puzzle-tries-left =
    { $count ->
        [one] There is a better play. You have { $count } try left.
       *[other] There is a better play. You have { $count } tries left.
    }

puzzle-streak =
    { $days ->
        [one] Your streak is { $days } day.
       *[other] Your streak is { $days } days.
    }

puzzle-next = The next puzzle comes { $when }.
puzzle-shared-solved = **{ $title }**: { $player } solved it in { $used }/{ $tries }
puzzle-shared-unsolved = **{ $title }**: { $player } has used { $used }/{ $tries } tries

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } day
       *[other] 🔥 { $days } days
    }

puzzle-answer = The answer is { $play }.
puzzle-yesterday-answer = Yesterday's answer was { $play }.
puzzle-post = Find the play that scores most. Everyone has { $tries } private tries, and the answer comes { $when }.
puzzle-results-kept-back = Each server has its own table. Yesterday's answer is kept back, because that puzzle is still open on one of yours.
puzzle-results-in-dm = Each server has its own table.
puzzle-results-empty = Nobody here has tried it yet. Be the first, with `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] { $count } player so far
       *[other] { $count } players so far
    }

puzzle-results-best = The best here: { $players }.
puzzle-results-line = { $player } **{ $percent }%** on try { $number }
puzzle-setting-posted = Daily puzzle: posted in <#{ $channel }> at **{ $time }**, next { $when }
puzzle-setting-not-posted = Daily puzzle: **not posted**; `/puzzle today` changes at { $time }

# $why is a refusal, in whole sentences.
puzzle-near-miss = { $why } No try was used. Did you mean this?

puzzle-no-try-used = -# No try was used.
puzzle-needs-permissions = -# I need View Channel, Send Messages and Attach Files there.
puzzle-needs-channel = -# To have it posted, give a `channel`.

## A tournament's sign-up. "It" is the tournament, and $tournament is its name.

# $state is one of the next four.
sign-up-heading = 🏆 { $tournament }: { $state }

sign-up-open = Press **{ button-join }** to play. An organiser starts it.
sign-up-next-season = It is under way. Press **{ button-join }** to play from the next season.
sign-up-started = It has started. Follow it with `/tournament standings`.
sign-up-over = It is over.

# $length is one of the next three.
sign-up-plan = { $format }. { $length } Each game has a thread of its own.

sign-up-season = A season lasts up to **{ $duration }**.
sign-up-round = A round lasts up to **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] It has { $rounds } round, of up to **{ $duration }** each.
       *[other] It has { $rounds } rounds, of up to **{ $duration }** each.
    }

sign-up-nobody = Nobody has joined.

sign-up-players =
    { $count ->
        [one] { $count } player: { $players }
       *[other] { $count } players: { $players }
    }

# The last item of a list of players that is cut short.
sign-up-more = { $count } more

## A tournament's news. $spread is a margin in points.

news-round = { $tournament }: round { $round } has begun.
news-round-of = { $tournament }: round { $round } of { $rounds } has begun.
news-pairing = { $first } plays { $second } in <#{ $thread }>
news-walkover = { $player } wins by { $spread }, because their opponent has withdrawn

# A bye is a round with no opponent.
news-bye = { $player } has the bye, which is a win by { $spread }

news-left = { $player } has withdrawn from { $tournament }.
news-dropped = { $player } has forfeited two games in a row, and is withdrawn from { $tournament }.
news-set-tie = 🛡️ { $organiser } has set a result in { $tournament }: { $first } and { $second } tied.
news-set-win = 🛡️ { $organiser } has set a result in { $tournament }: { $winner } beat { $loser } by { $spread }.
news-ended = 🛡️ { $organiser } has ended { $tournament }. Games that are running may be played out.
standings-threads = Each of your games has a thread here.
standings-key = Games won–lost, then spread: points scored less points conceded.
standings-description = The standings, with wins, losses and spread. { $rows }

## The headings of the standings. Drawn in a picture. Limit: 42.

standings-in-round = Standings in round { $round }
standings-after-round = Standings after round { $round }
standings-season-begun = Season { $season } has begun
standings-in-season = Standings in season { $season }
standings-after-season = Final standings of season { $season }
standings-final = Final standings
standings-ended = Standings when it was ended

# Limit: 18.
standings-page = { $heading }, page { $page } of { $pages }

# Limit: 20.
standings-division = Division { $number }

## Short labels in the standings. Drawn in a picture. Limit: 12.

# This and the next three are notes after a player's name. "Up" is to a higher division.
standings-promoted = goes up

standings-relegated = goes down
standings-winner = winner
standings-withdrawn = withdrawn

# The heading over such numbers as 3-1.
standings-record = Won-lost

# The heading over points scored less points conceded.
standings-spread = Spread

# Stands for a name that the font cannot draw.
standings-unnamed = A player

## Replies to /tournament

tournament-needs-text-channel = A tournament opens a thread for each game, so open it in a text channel.
tournament-bad-format = For `format`, choose round-robin, swiss or league.
tournament-opened = The sign-up is open. Press **{ button-join }** to play in it yourself, and **{ button-start }** once everyone is in.
tournament-joined = You are in { $tournament }. Once it starts, you are pinged in the thread of each game.
tournament-joined-next-season = You are in { $tournament }, from its next season.
tournament-ask-withdraw = Withdraw now? That resigns your open games in it.
tournament-left = You have left the tournament.
tournament-started = It has started, and I am opening the games. The rest runs by itself.
tournament-result-set = The standings now count that result. The game itself and the ratings stay as they were.
tournament-ask-end = End **{ $tournament }** now? It cannot be resumed.
tournament-ended = The tournament is ended.

tournament-games-left =
    { $count ->
        [one] -# { $count } game still to finish
       *[other] -# { $count } games still to finish
    }

tournament-no-threads = ⚠️ Discord will not let me open a thread here, so the tournament's games cannot start. Ask an admin to check that I have **Create Public Threads**, and that the server has room for more threads. I will keep trying, and no clock is running.

## The names of threads. Limit: 12.

thread-round = Round { $number }
thread-season = Season { $number }

# $round is one of the last two. "v" is versus.
thread-tournament-game = { $round }: { $first } v { $second }

# Limit: 35.
thread-game = Scrabble with { $player }
