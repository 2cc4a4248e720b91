# Translated by a model, and not checked by a native speaker.

picture-winner = Sieg
picture-to-play = dran
picture-resigned = aufgegeben
picture-player = Person { $letter }

picture-score-chart = Punkte je Zug
picture-chance-chart = Siegchance je Zug, in %
picture-rating-chart = Wertung je Partie

picture-final-scores = Endstand
picture-get-ready = Gleich geht's los
picture-round = Runde { $round } von { $rounds }
picture-card-winner = SIEG
picture-card-resigned = AUFGEGEBEN
picture-card-lock = LOCK
picture-card-lock-lost = LOCK VERLOREN

picture-not-a-word = Kein gültiges Wort
picture-lost-challenge = Zu Unrecht angezweifelt
picture-no-word = Kein Wort in dieser Runde
picture-word-placed = Wort gelegt
picture-skipped = Ausgesetzt
picture-thinking = Denkt nach...

picture-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

picture-full-row = { $points } volle Reihe
picture-lock-bonus = { $points } Lock

picture-number-first = Zahl zuerst
picture-letter-first = Buchstabe zuerst
picture-across = WAAGERECHT
picture-down = SENKRECHT
picture-star = Das erste Wort muss den Stern auf { $square } bedecken
