# Translated by a model, and not checked by a native speaker.

picture-winner = venceu
picture-to-play = joga
picture-resigned = desistiu
picture-player = Jogador { $letter }

picture-score-chart = Pontos por turno
picture-chance-chart = Chance de vitória por turno, em %
picture-rating-chart = Rating por partida

picture-final-scores = Placar final
picture-get-ready = Prepare-se
picture-round = Rodada { $round } de { $rounds }
picture-card-winner = VENCEU
picture-card-resigned = DESISTIU
picture-card-lock = DIANTEIRA
picture-card-lock-lost = SEM DIANTEIRA

picture-not-a-word = Palavra inválida
picture-lost-challenge = Errou ao contestar
picture-no-word = Sem palavra nesta rodada
picture-word-placed = Palavra colocada
picture-skipped = Pulou
picture-thinking = Pensando...

picture-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }

picture-full-row = { $points } linha cheia
picture-lock-bonus = { $points } Dianteira

picture-number-first = Número primeiro
picture-letter-first = Letra primeiro
picture-across = HORIZONTAL
picture-down = VERTICAL
picture-star = A primeira palavra deve cobrir a estrela em { $square }
