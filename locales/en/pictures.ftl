### Words that are drawn in pictures. The font has Latin-1, Latin Extended-A and the ellipsis; for others, such as curly
### quotes and dashes, the catalogue's test says whether it has them.

## Above a board, beside a player's score. Drawn in a picture. Limit: 12.

picture-winner = winner

# It is this player's turn.
picture-to-play = to play

picture-resigned = resigned

# Stands for a name that the font cannot draw. $letter is A, B, C or D.
picture-player = Player { $letter }

## The titles of charts. Drawn in a picture. Limit: 45.

picture-score-chart = Score by turn
picture-chance-chart = Chance of winning by turn, in %
picture-rating-chart = Rating by game

## The cards of Scrabble Pass: the title, and a player's status. Drawn in a picture. Limit: 18.

picture-final-scores = Final scores
picture-get-ready = Get ready
picture-round = Round { $round } of { $rounds }
picture-card-winner = WINNER
picture-card-resigned = RESIGNED
picture-card-lock = LOCK
picture-card-lock-lost = LOCK LOST

## The line at the foot of a card. Drawn in a picture. Limit: 28.

picture-not-a-word = Not a word
picture-lost-challenge = Lost a challenge
picture-no-word = No word this round
picture-word-placed = Word placed
picture-skipped = Skipped
picture-thinking = Thinking...

## The parts of a sum at the foot of a card: "42 points + 5 full row + 5 Lock". Drawn in a picture. Limit: 14.

picture-points = { $points } points
picture-full-row = { $points } full row
picture-lock-bonus = { $points } Lock

## The picture in /help, which shows that 8H reads across and H8 down. Drawn in a picture. Limit: 18.

picture-number-first = Number first
picture-letter-first = Letter first

# Limit: 12.
picture-across = ACROSS

# Limit: 12.
picture-down = DOWN

# Limit: 55.
picture-star = The first word must cover the star on { $square }
