# Translated by a model, and not checked by a native speaker.

picture-winner = wint
picture-to-play = aan zet
picture-resigned = gaf op
picture-player = Speler { $letter }

picture-score-chart = Score per beurt
picture-chance-chart = Winstkans per beurt, in %
picture-rating-chart = Rating per spel

picture-final-scores = Eindstand
picture-get-ready = Maak je klaar
picture-round = Ronde { $round } van { $rounds }
picture-card-winner = WINT
picture-card-resigned = GAF OP
picture-card-lock = LOCK
picture-card-lock-lost = LOCK KWIJT

picture-not-a-word = Geen geldig woord
picture-lost-challenge = Onterecht betwist
picture-no-word = Geen woord deze ronde
picture-word-placed = Woord gelegd
picture-skipped = Overgeslagen
picture-thinking = Denkt na...

picture-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }

picture-full-row = { $points } volle rij
picture-lock-bonus = { $points } Lock

picture-number-first = Cijfer eerst
picture-letter-first = Letter eerst
picture-across = HORIZONTAAL
picture-down = VERTICAAL
picture-star = Het eerste woord moet op de ster op { $square } liggen
