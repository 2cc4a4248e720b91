# Translated by a model, and not checked by a native speaker.

picture-winner = gagne
picture-to-play = joue
picture-resigned = abandon
picture-player = Anonyme { $letter }

picture-score-chart = Score par tour
picture-chance-chart = Chances de victoire par tour, en %
picture-rating-chart = Cote par partie

picture-final-scores = Scores finaux
picture-get-ready = À vos marques
picture-round = Manche { $round } sur { $rounds }
picture-card-winner = VICTOIRE
picture-card-resigned = ABANDON
picture-card-lock = BONUS
picture-card-lock-lost = BONUS PERDU

picture-not-a-word = Mot non valable
picture-lost-challenge = Contestation perdue
picture-no-word = Aucun mot cette manche
picture-word-placed = Mot posé
picture-skipped = Manche passée
picture-thinking = Cherche...

picture-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

picture-full-row = { $points } ligne pleine
picture-lock-bonus = { $points } vitesse

picture-number-first = Chiffre d'abord
picture-letter-first = Lettre d'abord
picture-across = HORIZONTAL
picture-down = VERTICAL
picture-star = Le premier mot doit couvrir l'étoile en { $square }
