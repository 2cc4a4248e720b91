# Translated by a model, and not checked by a native speaker.

field-mode = Spel
field-players = Spelers
field-timer = Beurttijd
field-bots = Computerspelers
field-level = Computerniveau
field-speed = Computertempo
field-dictionary = Woordenboek
field-access = Toegang
field-rounds = Rondes
field-lock-timer = Lock-tijd
field-quiet = Stil
field-hints = Hints (geen rating)
field-rules = Regels
field-clock = Spelklok
field-challenge = Betwisten

option-mode = Klassiek Scrabble, of Pass: het snelle spel waarin iedereen tegelijk speelt
option-players = Het hoogste aantal plaatsen, computers meegeteld
option-timer = Klassiek: de tijd per beurt
option-bots = Hoeveel computerspelers
option-level = Hoe goed de computer speelt
option-speed = Hoe lang de computer wacht met zijn zet
option-dictionary = De woordenlijst
option-access = Of iedereen mag meedoen, of alleen genodigden
option-rounds = Pass: hoeveel rondes
option-lock-timer = Pass: seconden voor de anderen na het eerste woord
option-quiet = Werk één bordbericht bij, in plaats van elke beurt een nieuw
option-hints = Klassiek: sta /hint ook tussen mensen toe; het spel telt dan niet voor de rating
option-rules = Klassiek: clubregels zijn voor twee, met een spelklok en betwisten
option-clock = Clubregels: minuten per speler voor het hele spel
option-challenge = Clubregels: wat onterecht betwisten kost

setting-mode =
    { $key ->
        [classic] Klassiek
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } seconden
    }

setting-minutes =
    { $count ->
        [one] { $count } minuut
       *[other] { $count } minuten
    }

setting-hours =
    { $count ->
        [one] { $count } uur
       *[other] { $count } uur
    }

setting-off = Uit
setting-on = Aan

setting-level =
    { $key ->
        [easy] Makkelijk
        [normal] Normaal
        [hard] Moeilijk
        [expert] Expert
       *[smartest] Meester
    }

setting-speed =
    { $key ->
        [fast] Snel
        [normal] Normaal
       *[slow] Langzaam
    }

setting-rules =
    { $key ->
        [standard] Standaard
       *[club] Club (een spelklok en betwisten)
    }

setting-challenge =
    { $key ->
        [double] Dubbel (onterecht kost je beurt)
        [five] Vijf (onterecht geeft 5 punten weg)
       *[single] Enkel (onterecht kost niets)
    }

setting-access =
    { $key ->
        [public] Openbaar
       *[invite] Op uitnodiging
    }

setting-theme =
    { $key ->
        [dark] Donker
        [light] Licht
       *[colour-blind] Kleurenblind
    }

setting-period-all = Aller tijden
setting-period-month = Deze maand
setting-language-auto = Zoals mijn Discord

setting-format =
    { $key ->
        [round-robin] Rondtoernooi (iedereen tegen iedereen)
        [swiss] Zwitsers (een paar rondes, tegen wie even vaak won)
       *[league] Competitie (seizoenen, in divisies)
    }

setting-open-dictionary = een vrije Engelse woordenlijst, niet Collins

settings-line = { $field }: { $value }
settings-range = een getal van { $first } tot en met { $last }
moderation-role = Moderatorrol: { $role }
moderation-no-role = Moderatorrol: **geen**
moderation-family-on = Gezinsfilter: **aan**
moderation-family-off = Gezinsfilter: **uit**
moderation-blocked-count = Eigen geblokkeerde woorden: **{ $count }**
moderation-barred-count = Uitgesloten leden: **{ $count }**
moderation-max-games = Open spellen per persoon: **{ $count }**
moderation-no-max-games = Open spellen per persoon: **onbeperkt**
moderation-barred = 🛡️ { $moderator } heeft { $player } hier uitgesloten van nieuwe spellen.
moderation-unbarred = 🛡️ { $moderator } laat { $player } hier weer meespelen.
moderation-not-announced = ⚠️ Het is gedaan, maar ik kon dat niet in dit kanaal melden.
moderation-blocked = De geblokkeerde woorden: { $words }
moderation-blocked-in-file = De geblokkeerde woorden staan in het bestand.
moderation-members = De uitgesloten leden: { $members }
moderation-members-in-file = De uitgesloten leden staan in het bestand.

moderation-note =
    { $count ->
        [one] -# Geblokkeerde woorden gelden meteen, ook in lopende spellen. Een uitgesloten lid blijft in lopende spellen tot een moderator `/game kick` gebruikt. Niemand kan in meer dan { $count } spel zitten.
       *[other] -# Geblokkeerde woorden gelden meteen, ook in lopende spellen. Een uitgesloten lid blijft in lopende spellen tot een moderator `/game kick` gebruikt. Niemand kan in meer dan { $count } spellen zitten.
    }

config-defaults = **Nieuwe spellen beginnen met**
config-timers = Beurttijden voor hosts: **{ $timers }**
config-threads-on = Een thread per spel: **ja**
config-threads-off = Een thread per spel: **nee**
config-channels = Kanalen: { $channels }
config-any-channel = Kanalen: alle
config-language = Taal van openbare berichten: **{ $language }**
config-note = -# Wijzigingen gelden niet voor lopende spellen, behalve geblokkeerde woorden.

preferences-bad-theme = Kies het thema { $choices }.
preferences-dm-on = Plankje per DM: **aan**
preferences-dm-off = Plankje per DM: **uit; gebruik de knop { button-rack }**
preferences-theme = Je bordkleuren: **{ $theme }**
preferences-language = Je taal: **{ $language }**
preferences-signed-out = Je bent in elke browser afgemeld, en je oude links werken niet meer.
