# Translated by a model, and not checked by a native speaker.

picture-winner = gana
picture-to-play = juega
picture-resigned = fuera
picture-player = Persona { $letter }

picture-score-chart = Puntuación por turno
picture-chance-chart = Probabilidad de ganar por turno, en %
picture-rating-chart = Rating por partida

picture-final-scores = Resultado final
picture-get-ready = Prepárate
picture-round = Ronda { $round } de { $rounds }
picture-card-winner = GANA
picture-card-resigned = SE RINDIÓ
picture-card-lock = BONO
picture-card-lock-lost = BONO PERDIDO

picture-not-a-word = Palabra no válida
picture-lost-challenge = Impugnación fallida
picture-no-word = Sin palabra esta ronda
picture-word-placed = Palabra puesta
picture-skipped = Saltó la ronda
picture-thinking = Pensando...

picture-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

picture-full-row = { $points } fila llena
picture-lock-bonus = { $points } rapidez

picture-number-first = Primero el número
picture-letter-first = Primero la letra
picture-across = HORIZONTAL
picture-down = VERTICAL
picture-star = La primera palabra debe cubrir la estrella en { $square }
