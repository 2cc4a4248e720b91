### The descriptions of slash commands and their options. Their names are never translated. Discord allows 8,000
### characters in all for one command, so keep those of /config short.

## Playing. Limit: 100.

command-play = Play a word
command-preview = See a word on the board, with its score, before you play it
option-word = The whole word, with the letters already on the board; ? before a letter forces a blank
option-at = Its first square: 8H reads across, H8 down. Leave it out to see where the word fits
command-pass = Pass your turn
command-swap = Swap tiles with the bag, which ends your turn
option-swap-tiles = Such as QVV, with ? for a blank
command-resign = Give up the game
command-rack = See your tiles, with the board
command-board = See the board
option-board-text = In words, for a screen reader
command-history = See the moves so far
command-tiles = See which tiles have yet to be played
command-word = Check whether words are legal, and see what they mean
option-word-words = Up to ten words, with spaces between
command-hint = Get a hint against the computer; ask again for more
command-undo = Take back your last move against the computer
command-how-good = See how good your last move was, in an unrated game
command-nudge = Remind the player whose turn it is
command-lock = Pass game: place your word for this round
option-lock-word = 2 to 5 letters; ? before a letter forces a blank
option-lock-row = By default the empty row where it scores most
command-challenge = Challenge the last play under club rules, or a word in a Pass game
option-challenge-player = Pass game: whose word

## Study, statistics and the person's own settings. Limit: 100.

command-analyze = Review a game that was played elsewhere
option-analyze-record = Its record, as a .gcg file
command-anagram = Find the words that some letters make
option-anagram-letters = Up to 15, with ? for a blank
command-stats = See a player's record on this server, or your own in this DM
option-stats-mode = Which game; classic by default
option-stats-player = You, by default
option-stats-against = Only the games with this opponent
command-leaderboard = See this server's best players
option-leaderboard-period = All time by default
command-preferences = Choose your board colours, and racks by DM
option-preferences-dm = Whether to get your racks by DM
option-preferences-theme = The board's colours in your private views
option-preferences-language = The language of your private replies and DMs
option-preferences-sign-out = End all your links to the web board, in every browser
command-help = Learn to play in a minute
command-forget-me = Remove your name and id from all that the bot keeps

## /game. Limit: 100.

command-game = Start, join and manage games
command-game-new = Open a game in this channel
option-game-opponent = Challenge one person, who accepts with a button
command-game-join = Join this channel's lobby
command-game-leave = Leave this channel's lobby
command-game-start = Start the game, as its host
command-game-invite = Let someone into your lobby
option-game-invite = Whom to invite
command-game-kick = Remove someone from your lobby or, as a moderator, from a game
option-game-kick = Whom to remove
command-game-pause = Stop the clock
command-game-resume = Start the clock again
command-game-end = End this channel's game
command-game-list = Find lobbies to join, games to watch, and your own games
command-game-export = Get a finished game's record and animation
command-game-review = See what went well in a finished game, and the moves that you missed

# Which finished game.
option-game-finished = By default the last one in this channel

## /puzzle. Limit: 100.

command-puzzle = Find the best play: a new position every day
command-puzzle-today = Open today's puzzle
command-puzzle-answer = Try a play in the puzzle that you have open
command-puzzle-results = See today's table, and yesterday's answer
command-puzzle-practice = Get another puzzle, or a bingo that you missed in a game

## /tournament. Limit: 100.

command-tournament = Tournaments and leagues
command-tournament-new = Moderators: open a sign-up here
option-tournament-name = What it is called
option-tournament-format = How players are paired; Swiss by default
option-tournament-rounds = Swiss: how many rounds; by default enough to find a winner
option-tournament-round-time = The time for a round or a season, such as 45m, 2h or 3d; by default 1d, 7d in a league
command-tournament-join = Enter the tournament
command-tournament-leave = Withdraw, which resigns your open games in it
command-tournament-start = Moderators: close the sign-up and pair the first round
command-tournament-standings = See the standings
command-tournament-result = Moderators: set or correct a game's result
option-tournament-winner = Who won; for a tie, either player
option-tournament-loser = The other player
option-tournament-spread = By how many points; 0 for a tie, and 50 by default
command-tournament-end = Moderators: end the tournament now

## /config. Limit: 100.

command-config = Settings for this server
command-config-show = Show this server's settings
command-config-timer = Set the default turn timer, and the range that hosts may choose from
option-timer-default = The timer of a new game
option-timer-min = The shortest that a host may choose
option-timer-max = The longest that a host may choose; a number rules out off
command-config-defaults = Set what /game new gives with no options
command-config-channels = Choose where games may start
option-channels-add = Allow games here. With none allowed, they may start anywhere
option-channels-remove = Take a channel off the list
option-channels-threads = Whether every game gets a thread of its own
command-config-moderation = Set the moderators, the family filter and who may play
option-moderation-role = Its members may pause and end games, and remove players; @everyone clears it
option-moderation-family = Whether to refuse rude words
option-moderation-block = Words of your own to refuse, with spaces between
option-moderation-unblock = Words to take off your list
option-moderation-ban = Bar a member from new games
option-moderation-unban = Let a barred member play again
option-moderation-max-games = The most games that one person may have open here; 0 for no limit
command-config-puzzle = Choose where and when the daily puzzle is posted
option-puzzle-channel = Where to post it
option-puzzle-time = The local time at which it changes, such as 18:30
option-puzzle-zone = The time zone, such as Europe/Paris
option-puzzle-off = Stop posting it; /puzzle today still works
command-config-language = Choose the language of the messages that everyone sees
option-config-language = The language of public messages; a game's dictionary decides its tiles
