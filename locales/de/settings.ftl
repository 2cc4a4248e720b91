# Translated by a model, and not checked by a native speaker.

field-mode = Spiel
field-players = Plätze
field-timer = Zugzeit
field-bots = Computerplätze
field-level = Computerstufe
field-speed = Computertempo
field-dictionary = Wörterbuch
field-access = Zugang
field-rounds = Runden
field-lock-timer = Lock-Zeit
field-quiet = Ruhemodus
field-hints = Tipps (ungewertet)
field-rules = Regeln
field-clock = Partieuhr
field-challenge = Anzweifeln

option-mode = Klassisches Scrabble oder Pass: das schnelle Spiel, bei dem alle zugleich legen
option-players = Die Höchstzahl der Plätze, samt Computern
option-timer = Klassisch: die Zeit pro Zug
option-bots = Wie viele Computer mitspielen
option-level = Wie gut der Computer spielt
option-speed = Wie lange der Computer vor seinem Zug wartet
option-dictionary = Die Wortliste
option-access = Ob alle beitreten dürfen oder nur Eingeladene
option-rounds = Pass: wie viele Runden
option-lock-timer = Pass: Sekunden für die anderen nach dem ersten Wort
option-quiet = Eine Brettnachricht aktuell halten, statt jeden Zug eine neue zu posten
option-hints = Klassisch: /hint auch unter Menschen erlauben; die Partie ist dann ungewertet
option-rules = Klassisch: Clubregeln sind für zwei, mit Partieuhr und Anzweifeln
option-clock = Clubregeln: Minuten pro Person für die ganze Partie
option-challenge = Clubregeln: was falsches Anzweifeln kostet

setting-mode =
    { $key ->
        [classic] Klassisch
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }

setting-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }

setting-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }

setting-off = Aus
setting-on = An

setting-level =
    { $key ->
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
        [expert] Experte
       *[smartest] Meister
    }

setting-speed =
    { $key ->
        [fast] Schnell
        [normal] Normal
       *[slow] Langsam
    }

setting-rules =
    { $key ->
        [standard] Standard
       *[club] Club (Partieuhr und Anzweifeln)
    }

setting-challenge =
    { $key ->
        [double] Doppelt (wer irrt, setzt aus)
        [five] Fünf (wer irrt, verschenkt 5 Punkte)
       *[single] Einfach (Irren kostet nichts)
    }

setting-access =
    { $key ->
        [public] Öffentlich
       *[invite] Nur mit Einladung
    }

setting-theme =
    { $key ->
        [dark] Dunkel
        [light] Hell
       *[colour-blind] Farbenblind
    }

setting-period-all = Gesamte Zeit
setting-period-month = Dieser Monat
setting-language-auto = Wie mein Discord

setting-format =
    { $key ->
        [round-robin] Rundenturnier (alle gegen alle)
        [swiss] Schweizer System (wenige Runden, gepaart nach Siegen)
       *[league] Liga (Saisons, in Divisionen)
    }

setting-open-dictionary = eine freie englische Wortliste, nicht Collins

settings-line = { $field }: { $value }
settings-range = eine Zahl von { $first } bis { $last }
moderation-role = Mod-Rolle: { $role }
moderation-no-role = Mod-Rolle: **keine**
moderation-family-on = Familienfilter: **an**
moderation-family-off = Familienfilter: **aus**
moderation-blocked-count = Eigene gesperrte Wörter: **{ $count }**
moderation-barred-count = Gesperrte Mitglieder: **{ $count }**
moderation-max-games = Offene Partien pro Person: **{ $count }**
moderation-no-max-games = Offene Partien pro Person: **unbegrenzt**
moderation-barred = 🛡️ { $moderator } hat { $player } hier für neue Partien gesperrt.
moderation-unbarred = 🛡️ { $moderator } lässt { $player } hier wieder mitspielen.
moderation-not-announced = ⚠️ Erledigt, aber ich konnte es in diesem Kanal nicht bekannt geben.
moderation-blocked = Die gesperrten Wörter: { $words }
moderation-blocked-in-file = Die gesperrten Wörter stehen in der Datei.
moderation-members = Die gesperrten Mitglieder: { $members }
moderation-members-in-file = Die gesperrten Mitglieder stehen in der Datei.

moderation-note =
    { $count ->
        [one] -# Wortsperren gelten sofort, auch in laufenden Partien. Gesperrte Mitglieder bleiben in ihren Partien, bis die Moderation `/game kick` nutzt. Niemand kann in mehr als { $count } Partie sein.
       *[other] -# Wortsperren gelten sofort, auch in laufenden Partien. Gesperrte Mitglieder bleiben in ihren Partien, bis die Moderation `/game kick` nutzt. Niemand kann in mehr als { $count } Partien sein.
    }

config-defaults = **Neue Partien starten mit**
config-timers = Wählbare Zugzeiten: **{ $timers }**
config-threads-on = Ein Thread pro Partie: **ja**
config-threads-off = Ein Thread pro Partie: **nein**
config-channels = Kanäle: { $channels }
config-any-channel = Kanäle: alle
config-language = Sprache öffentlicher Nachrichten: **{ $language }**
config-note = -# In laufenden Partien wirken nur Änderungen an den Wortsperren.

preferences-bad-theme = Wähle als Farben { $choices }.
preferences-dm-on = Bank per DM: **an**
preferences-dm-off = Bank per DM: **aus; nutze den Button { button-rack }**
preferences-theme = Deine Brettfarben: **{ $theme }**
preferences-language = Deine Sprache: **{ $language }**
preferences-signed-out = Du bist in allen Browsern abgemeldet, und deine alten Links gelten nicht mehr.
