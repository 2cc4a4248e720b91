### Buttons, menus and forms. Other messages name a button by referring to it here.

## Buttons. Up to five share a row on a phone, so shorter is better. Limit: 80.

button-join = Join
button-leave = Leave
button-start = Start

# Accepts an invitation to a game, or the last play of a game.
button-accept = Accept

button-decline = Decline
button-open-a-thread = Open a thread
button-play-the-computer = Play the computer

# Shows the player's own tiles.
button-rack = Rack

# Opens the form for typing a word.
button-play = Play

# Commits the word that is previewed.
button-play-word = Play Word

button-another-word = Another word
button-try-again = Try again
button-swap = Swap

# Passes the turn.
button-pass = Pass

button-shuffle = Shuffle
button-history = History

# Shows the tiles that have not been played.
button-tiles = Tiles

button-board = Board

# Opens the web board in a browser.
button-open-board = Open board

button-open-in-discord = Open in Discord
button-hint = Hint
button-tell-me-more = Tell me more
button-show-the-word = Show the word
button-how-good-was-it = How good was it?
button-undo = Undo

# Contests a word.
button-challenge = Challenge

# Limit: 40.
button-challenge-word = Challenge { $word } by { $player }

# Limit: 50.
button-remove = Remove { $player }

# In Pass: places a word.
button-lock = Lock

button-skip = Skip
button-ready = Ready
button-resign = Resign
button-end-game = End game
button-forget-me = Forget me
button-cancel = Cancel
button-rematch = Rematch

# Opens the analysis of a finished game.
button-review = Review

button-export = Export
button-previous = Previous
button-next = Next

# Opens today's puzzle.
button-solve = Solve

# A verb: opens the form for answering a puzzle.
button-answer = Answer

button-use-a-try = Use a try
button-share = Share
button-show-the-answer = Show the answer
button-results = Results
button-practice = Practice
button-next-puzzle = Next puzzle
button-standings = Standings
button-all-standings = All standings

# Leaves a tournament that is running.
button-withdraw = Withdraw

button-end-tournament = End tournament

## Forms. Discord allows 45 characters in a title or a label, arguments included.

# Limit: 24.
form-title = Your rack: { $tiles }

# Limit: 24.
form-word = Word (your tiles: { $tiles })

# Limit: 45.
form-square = First square (optional)

# $rows lists the empty rows. Limit: 32.
form-row = Row (optional): { $rows }

## The grey text in an empty field or menu, and the entries of menus. Limit: 100.

form-word-placeholder = The whole word, with letters from the board
form-square-placeholder = 8H reads across, H8 down
form-pass-word-placeholder = 2 to 5 letters
form-row-placeholder = Where it scores most
menu-placements = Where it fits
menu-swap = Tiles to swap
menu-blank = ? (blank)
menu-games = Choose a game

# $game is its number, which must be the first number in the text. Limit: 15.
menu-game = Game { $game } · { $scores }

# A setting and one of its values. Limit: 5.
menu-setting = { $field }: { $value }
