### Lists, times and names, which other messages take as arguments. In every file: **bold**, `code`, "-# " (small
### print), <#…>, <@&…> and emoji are Discord's marks, and stay. Commands, options and their values, in backticks, are
### never translated. An argument that is a count or a score is a number, so a translation may choose a plural by it
### even where English does not. $when is a whole phrase that Discord writes in the reader's language, such as "in 3
### minutes". $player is a name or a mention, of unknown gender. A limit counts the longest wording, less its arguments.
### The bot calls itself "I". Pass, with a capital, is the name of the quick game, and the Lock is its bonus for the
### first word.

# $first is one item, or several with commas between.
list-and = { $first } and { $last }

list-or = { $first } or { $last }

## Lengths of time. They follow "in", "after", "with" and "up to".

duration-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }

duration-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

duration-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

duration-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

# Such as "4 minutes 30 seconds".
duration-minutes-and-seconds = { $minutes } { $seconds }

## Names

# A time to come, where Discord does not write it.
time-from-now = in { $duration }

player-computer = Computer ({ $level })

# $letter tells several computers apart: A, B or C.
player-computer-lettered = Computer { $letter } ({ $level })

player-forgotten = A former player

# Stands for a host whose name is not known, at the start of a sentence that speaks to them.
player-host = Host

# The way that a word reads. Limit: 30.
direction =
    { $direction ->
        [across] across
       *[down] down
    }

rack-line = Rack: `{ $tiles }`

tile-count =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }

# The language of a set of tiles.
tile-set-name =
    { $code ->
        [en] English
        [fr] French
        [es] Spanish
        [de] German
        [nl] Dutch
        [it] Italian
        [pt] Portuguese
        [pl] Polish
        [sv] Swedish
        [no] Norwegian
        [ca] Catalan
       *[other] { $code }
    }
