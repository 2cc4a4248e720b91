### The settings of games, servers and people.

## The names of a game's settings. Up to five are listed in the 100 characters of a menu's placeholder. Limit: 24.

# Which game: Classic or Pass.
field-mode = Game

field-players = Players
field-timer = Turn timer
field-bots = Computer seats
field-level = Computer level
field-speed = Computer speed
field-dictionary = Dictionary
field-access = Access
field-rounds = Rounds
field-lock-timer = Lock timer

# A quiet game posts fewer messages.
field-quiet = Quiet

field-hints = Hints (unrated)
field-rules = Rules
field-clock = Game clock

# Of words.
field-challenge = Challenges

## The descriptions of those settings, as options of a command. Limit: 100.

option-mode = Classic Scrabble, or Pass: the quick game where everyone plays at once
option-players = The most seats, computer seats included
option-timer = Classic: the time for each turn
option-bots = How many computer seats
option-level = How well the computer plays
option-speed = How long the computer waits before it moves
option-dictionary = The word list
option-access = Whether anyone may join, or only those invited
option-rounds = Pass: how many rounds
option-lock-timer = Pass: seconds left for the others after the first word
option-quiet = Keep one board message up to date, in place of a new one each turn
option-hints = Classic: let people who play each other use /hint, which makes the game unrated
option-rules = Classic: club rules are for two, with a game clock and challenges
option-clock = Club rules: each player's minutes for the whole game
option-challenge = Club rules: what a failed challenge costs

## The values of settings. A part in round brackets is an explanation, and is not shown in bold. Limit: 70.

setting-mode =
    { $key ->
        [classic] Classic
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }

setting-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

setting-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }

setting-off = Off
setting-on = On

# How well the computer plays. It is part of the computer's name, so keep it short.
setting-level =
    { $key ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
        [expert] Expert
       *[smartest] Smartest
    }

setting-speed =
    { $key ->
        [fast] Fast
        [normal] Normal
       *[slow] Slow
    }

setting-rules =
    { $key ->
        [standard] Standard
       *[club] Club (a game clock and challenges)
    }

setting-challenge =
    { $key ->
        [double] Double (a failed one loses the turn)
        [five] Five (a failed one gives away 5 points)
       *[single] Single (a failed one costs nothing)
    }

setting-access =
    { $key ->
        [public] Public
       *[invite] Invite only
    }

setting-theme =
    { $key ->
        [dark] Dark
        [light] Light
       *[colour-blind] Colour-blind
    }

setting-period-all = All time
setting-period-month = This month
setting-language-auto = Same as my Discord

setting-format =
    { $key ->
        [round-robin] Round robin (everyone plays everyone)
        [swiss] Swiss (a few rounds, against players on equal wins)
       *[league] League (seasons, in divisions)
    }

# It stands in brackets after the name of the built-in dictionary.
setting-open-dictionary = a free English word list, not Collins

## Lists of settings

settings-line = { $field }: { $value }

# It completes "For `clock`, choose …".
settings-range = a number from { $first } to { $last }

moderation-role = Moderator role: { $role }
moderation-no-role = Moderator role: **none**
moderation-family-on = Family filter: **on**
moderation-family-off = Family filter: **off**
moderation-blocked-count = Blocked words of your own: **{ $count }**
moderation-barred-count = Barred members: **{ $count }**
moderation-max-games = Open games for one person: **{ $count }**
moderation-no-max-games = Open games for one person: **no limit**
moderation-barred = 🛡️ { $moderator } has barred { $player } from new games here.
moderation-unbarred = 🛡️ { $moderator } has let { $player } play here again.
moderation-not-announced = ⚠️ That is done, but I could not say so in this channel.
moderation-blocked = The blocked words: { $words }
moderation-blocked-in-file = The blocked words are in the file.
moderation-members = The barred members: { $members }
moderation-members-in-file = The barred members are in the file.
moderation-note = -# Blocked words apply at once, in running games too. A barred member stays in their running games until a moderator uses `/game kick`. Nobody can be in more than { $count } games.

## /config. With its lists, the reply must fit one message, so keep these short.

config-defaults = **New games start with**
config-timers = Timers that hosts may choose: **{ $timers }**
config-threads-on = A thread for every game: **yes**
config-threads-off = A thread for every game: **no**
config-channels = Channels: { $channels }
config-any-channel = Channels: any
config-language = Language of public messages: **{ $language }**
config-note = -# Changes leave running games alone, except those to blocked words.

## /preferences

preferences-bad-theme = Choose the theme { $choices }.
preferences-dm-on = Racks by DM: **on**
preferences-dm-off = Racks by DM: **off; use the { button-rack } button**
preferences-theme = Your board colours: **{ $theme }**
preferences-language = Your language: **{ $language }**
preferences-signed-out = You are signed out of every browser, and your old links no longer work.
