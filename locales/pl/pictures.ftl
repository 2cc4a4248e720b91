# Translated by a model, and not checked by a native speaker.

picture-winner = wygrywa
picture-to-play = ma ruch
picture-resigned = poddaje się
picture-player = Gracz { $letter }

picture-score-chart = Wynik ruch po ruchu
picture-chance-chart = Szansa na wygraną ruch po ruchu, w %
picture-rating-chart = Ranking gra po grze

picture-final-scores = Wyniki końcowe
picture-get-ready = Przygotuj się
picture-round = Runda { $round } z { $rounds }
picture-card-winner = WYGRYWA
picture-card-resigned = PODDAJE SIĘ
picture-card-lock = PIERWSZEŃSTWO
picture-card-lock-lost = BEZ PIERWSZEŃSTWA

picture-not-a-word = Nie ma takiego słowa
picture-lost-challenge = Nieudane sprawdzenie
picture-no-word = Bez słowa w tej rundzie
picture-word-placed = Słowo wyłożone
picture-skipped = Pomija
picture-thinking = Myśli...

picture-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }

picture-full-row = { $points } pełny rząd
picture-lock-bonus = { $points } pierwszeństwo

picture-number-first = Najpierw liczba
picture-letter-first = Najpierw litera
picture-across = POZIOMO
picture-down = PIONOWO
picture-star = Pierwsze słowo musi zakrywać gwiazdkę na { $square }
