# Translated by a model, and not checked by a native speaker.

list-and = { $first } y { $last }
list-or = { $first } o { $last }

duration-seconds =
    { $count ->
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
        [one] { $count } día
       *[other] { $count } días
    }

duration-minutes-and-seconds = { $minutes } y { $seconds }

time-from-now = en { $duration }
player-computer = Máquina ({ $level })
player-computer-lettered = Máquina { $letter } ({ $level })
player-forgotten = Un antiguo jugador
player-host = Responsable de la sala

direction =
    { $direction ->
        [across] en horizontal
       *[down] en vertical
    }

rack-line = Atril: `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }

tile-set-name =
    { $code ->
        [en] inglés
        [fr] francés
        [es] español
        [de] alemán
        [nl] neerlandés
        [it] italiano
        [pt] portugués
        [pl] polaco
        [sv] sueco
        [no] noruego
        [ca] catalán
       *[other] { $code }
    }
