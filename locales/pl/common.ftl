# Translated by a model, and not checked by a native speaker.

list-and = { $first } i { $last }
list-or = { $first } lub { $last }

duration-seconds =
    { $count ->
        [one] { $count } sekundę
        [few] { $count } sekundy
       *[many] { $count } sekund
    }

duration-minutes =
    { $count ->
        [one] { $count } minutę
        [few] { $count } minuty
       *[many] { $count } minut
    }

duration-hours =
    { $count ->
        [one] { $count } godzinę
        [few] { $count } godziny
       *[many] { $count } godzin
    }

duration-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }

duration-minutes-and-seconds = { $minutes } i { $seconds }

time-from-now = za { $duration }
player-computer = Komputer ({ $level })
player-computer-lettered = Komputer { $letter } ({ $level })
player-forgotten = Dawny gracz
player-host = Gospodarzu

direction =
    { $direction ->
        [across] poziomo
       *[down] pionowo
    }

rack-line = Stojak: `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } płytka
        [few] { $count } płytki
       *[many] { $count } płytek
    }

tile-set-name =
    { $code ->
        [en] angielski
        [fr] francuski
        [es] hiszpański
        [de] niemiecki
        [nl] niderlandzki
        [it] włoski
        [pt] portugalski
        [pl] polski
        [sv] szwedzki
        [no] norweski
        [ca] kataloński
       *[other] { $code }
    }
