# Translated by a model, and not checked by a native speaker.

list-and = { $first } en { $last }
list-or = { $first } of { $last }

duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }

duration-minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }

duration-hours =
    { $count ->
        [one] { $count } uur
       *[other] { $count } uur
    }

duration-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }

duration-minutes-and-seconds = { $minutes } en { $seconds }

time-from-now = over { $duration }
player-computer = Computer ({ $level })
player-computer-lettered = Computer { $letter } ({ $level })
player-forgotten = Een oud-speler
player-host = Host

direction =
    { $direction ->
        [across] horizontaal
       *[down] verticaal
    }

rack-line = Plankje: `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } steen
       *[other] { $count } stenen
    }

tile-set-name =
    { $code ->
        [en] Engels
        [fr] Frans
        [es] Spaans
        [de] Duits
        [nl] Nederlands
        [it] Italiaans
        [pt] Portugees
        [pl] Pools
        [sv] Zweeds
        [no] Noors
        [ca] Catalaans
       *[other] { $code }
    }
