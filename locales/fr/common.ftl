# Translated by a model, and not checked by a native speaker.

list-and = { $first } et { $last }
list-or = { $first } ou { $last }

duration-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }

duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

duration-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }

duration-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

duration-minutes-and-seconds = { $minutes } et { $seconds }

time-from-now = dans { $duration }
player-computer = Ordinateur ({ $level })
player-computer-lettered = Ordinateur { $letter } ({ $level })
player-forgotten = Un ancien joueur
player-host = Hôte

direction =
    { $direction ->
        [across] à l’horizontale
       *[down] à la verticale
    }

rack-line = Chevalet : `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    }

tile-set-name =
    { $code ->
        [en] anglais
        [fr] français
        [es] espagnol
        [de] allemand
        [nl] néerlandais
        [it] italien
        [pt] portugais
        [pl] polonais
        [sv] suédois
        [no] norvégien
        [ca] catalan
       *[other] { $code }
    }
