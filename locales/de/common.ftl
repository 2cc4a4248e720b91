# Translated by a model, and not checked by a native speaker.

list-and = { $first } und { $last }
list-or = { $first } oder { $last }

duration-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }

duration-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }

duration-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

duration-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tagen
    }

duration-minutes-and-seconds = { $minutes } { $seconds }

time-from-now = in { $duration }
player-computer = Computer ({ $level })
player-computer-lettered = Computer { $letter } ({ $level })
player-forgotten = Anonym
player-host = Spielleitung

direction =
    { $direction ->
        [across] waagerecht
       *[down] senkrecht
    }

rack-line = Bank: `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }

tile-set-name =
    { $code ->
        [en] Englisch
        [fr] Französisch
        [es] Spanisch
        [de] Deutsch
        [nl] Niederländisch
        [it] Italienisch
        [pt] Portugiesisch
        [pl] Polnisch
        [sv] Schwedisch
        [no] Norwegisch
        [ca] Katalanisch
       *[other] { $code }
    }
