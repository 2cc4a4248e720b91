# Translated by a model, and not checked by a native speaker.

list-and = { $first } e { $last }
list-or = { $first } ou { $last }

duration-seconds =
    { $count ->
        [0] { $count } segundos
        [one] { $count } segundo
       *[other] { $count } segundos
    }

duration-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

duration-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

duration-days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }

duration-minutes-and-seconds = { $minutes } e { $seconds }

time-from-now = em { $duration }
player-computer = Computador ({ $level })
player-computer-lettered = Computador { $letter } ({ $level })
player-forgotten = Um ex-jogador
player-host = Você que abriu a sala

direction =
    { $direction ->
        [across] na horizontal
       *[down] na vertical
    }

rack-line = Suporte: `{ $tiles }`

tile-count =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }

tile-set-name =
    { $code ->
        [en] Inglês
        [fr] Francês
        [es] Espanhol
        [de] Alemão
        [nl] Holandês
        [it] Italiano
        [pt] Português
        [pl] Polonês
        [sv] Sueco
        [no] Norueguês
        [ca] Catalão
       *[other] { $code }
    }
