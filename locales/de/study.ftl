# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } ist in { $dictionary } gültig.
    { $meaning }

word-not-listed = ❌ { $word } steht nicht in { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** ist auf diesem Server nicht erlaubt.
word-look-up = Nachschlagen: { $address }

word-too-many =
    { $count ->
        [one] Nur das erste Wort wurde geprüft. Frag für den Rest noch einmal.
       *[other] Nur die ersten { $count } Wörter wurden geprüft. Frag für den Rest noch einmal.
    }

word-checked-in = Geprüft in { $dictionary }.

review-title = Deine Analyse von Partie { $game }
review-no-turns = Die Partie war vorbei, bevor du am Zug warst.
review-strengths = Das lief gut
review-advice = Fürs nächste Mal
review-first-place = Du hast den ersten Platz geholt.
review-best-word = Dein bestes Wort war { $play }.
review-stayed = Du hast bis zum Schluss mitgespielt.

review-bingos =
    { $points ->
        [one] Mit { $words } hast du alle sieben Steine gelegt, für { $points } Extrapunkt.
       *[other] Mit { $words } hast du alle sieben Steine gelegt, für { $points } Extrapunkte.
    }

review-best-moves =
    { $count ->
        [one] In { $count } Zug hast du die beste Möglichkeit gefunden.
       *[other] In { $count } Zügen hast du die beste Möglichkeit gefunden.
    }

review-close-moves =
    In { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } lagst du höchstens { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } hinter dem besten Zug.

review-word-squares =
    { $count ->
        [one] In { $count } Zug hast du einen doppelten oder dreifachen Wortwert genutzt.
       *[other] In { $count } Zügen hast du einen doppelten oder dreifachen Wortwert genutzt.
    }

review-several-words =
    { $count ->
        [one] In { $count } Zug hast du zwei oder mehr Wörter auf einmal gebildet.
       *[other] In { $count } Zügen hast du zwei oder mehr Wörter auf einmal gebildet.
    }

review-look-again =
    { $count ->
        [1] Sieh dir Zug { $turns } noch einmal an: Dort hätte ein anderer am meisten gebracht.
       *[other] Sieh dir die Züge { $turns } noch einmal an: Dort hätten andere am meisten gebracht.
    }

review-keep-tiles = Ein Zug mit weniger Punkten kann stärker sein, wenn dir bessere Steine für den nächsten bleiben.

review-missed-bingos =
    { $points ->
        [one] Alle sieben Steine auf einmal zu legen heißt Bingo und bringt { $points } Extrapunkt. Du hattest { $missed }.
       *[other] Alle sieben Steine auf einmal zu legen heißt Bingo und bringt { $points } Extrapunkte. Du hattest { $missed }.
    }

review-missed-bingo = **{ $word }** in Zug { $turn }
review-lesson = Ein Zug zum Lernen
review-course = So lief die Partie
review-undecided = Kein einzelner Zug hat sie entschieden.
review-decided = Zug { $turn } hat die Partie entschieden: { $action }. Die Chance der Gewinnerseite ging von { $before } % auf { $after } %.

review-turn = **Zug { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ Das war der beste Zug.
review-keeping = { $action }, Rest `{ $tiles }`
review-best-play = Am besten war { $play }
review-best-swap = Am besten war es, `{ $tiles }` zu tauschen
review-best-pass = Am besten war es, zu passen
review-gain-chance = ↳ { $best }: Das gewinnt in { $better } % der Fälle statt in { $worse } %.

review-gain-both =
    { $points ->
        [one] ↳ { $best }: Das ist über die ganze Partie etwa { $points } Punkt besser und gewinnt in { $better } % der Fälle statt in { $worse } %.
       *[other] ↳ { $best }: Das ist über die ganze Partie etwa { $points } Punkte besser und gewinnt in { $better } % der Fälle statt in { $worse } %.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best }: Das ist über die ganze Partie etwa { $points } Punkt besser.
       *[other] ↳ { $best }: Das ist über die ganze Partie etwa { $points } Punkte besser.
    }

review-everyday = ↳ Das beste Alltagswort war { $play }.
review-reasons = Der Zug { $reasons }.
reason-score = bringt { $points } mehr
reason-leave = behält Steine mit etwa { $points } mehr Wert für später
reason-defence = öffnet weniger (die Antwort bringt etwa { $points } weniger)
reason-goes-out = beendet mit den letzten Steinen die Partie
reason-ending = bereitet ein besseres Ende vor

analysis-title = Analyse, mit den Wörtern aus { $dictionary }
analysis-no-racks = { $player } **{ $score }**: Das Protokoll nennt keine vollständige Bank, daher wurde kein Zug analysiert.

analysis-player =
    { $player } **{ $score }**: in { $best } von { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Zügen
    } die beste Wahl, und etwa { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } verschenkt.

analysis-costliest = Der teuerste Zug:

anagram-heading =
    { $count ->
        [one] `{ $tiles }` ergibt { $count } Wort in { $dictionary }.
       *[other] `{ $tiles }` ergibt { $count } Wörter in { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } Buchstabe:
       *[other] { $count } Buchstaben:
    }

study-in-rated-game = Du spielst gerade eine Partie, die gewertet werden kann. Frag danach noch einmal.
study-puzzle-is-open = Du hast das heutige Rätsel offen. Beende es zuerst, mit `/puzzle today`.
study-too-many-letters = Gib höchstens { $count } Buchstaben an, davon höchstens { $blanks } Blankos.
study-own-game = Diese Partie spielst du hier gerade. Analysieren geht, wenn sie vorbei ist.
study-no-dictionary = Für die Steine dieser Partie ({ $language }) ist kein Wörterbuch installiert.
study-other-tiles = Dieses Protokoll lässt sich nicht analysieren: Die Punkte passen nicht zu diesen Steinen ({ $language }). Nenne seine Sprache in einer Zeile wie `#tile-distribution german`.
study-players = Dieses Protokoll lässt sich nicht analysieren: Es müssen { $fewest } bis { $most } mitspielen.

study-too-long =
    { $count ->
        [one] Dieses Protokoll lässt sich nicht analysieren: Es darf höchstens { $count } Zug haben.
       *[other] Dieses Protokoll lässt sich nicht analysieren: Es darf höchstens { $count } Züge haben.
    }

analysis-unreadable = Ich kann dieses Protokoll nicht lesen: { $why }.
file-missing = Es wurde keine Datei angehängt
file-elsewhere = Die Datei liegt nicht bei Discord
file-too-large = Die Datei ist größer als { $megabytes } MB
file-not-fetched = Discord hat die Datei nicht herausgegeben, also schick sie noch einmal
file-not-text = Die Datei ist { $kind }; speichere sie als reinen Text in UTF-8
file-not-downloaded = Die Datei selbst wurde nicht heruntergeladen, das hier ist nur { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] ein ZIP-Archiv oder ein Office-Dokument
        [an-office-document] ein Office-Dokument
        [a-gzip-archive] ein gzip-Archiv
        [a-7-zip-archive] ein 7-Zip-Archiv
        [a-rar-archive] ein RAR-Archiv
        [a-pdf] ein PDF
        [rich-text-rtf] formatierter Text (RTF)
        [a-web-page] eine Webseite
        [a-git-lfs-pointer-run-git-lfs-pull] ein Git-LFS-Verweis; führe `git lfs pull` aus
        [a-web-server-s-error-message-check-the-address] die Fehlermeldung eines Webservers; prüfe die Adresse
       *[other] { $name }
    }

file-binary = Zeile { $line } enthält ein NUL-Byte, also sind das Binärdaten oder Text in einer anderen Kodierung; ergänze für UTF-16 --encoding utf-16le oder --encoding utf-16be
record-no-game = Das ist kein GCG-Protokoll, denn keine Zeile beginnt mit #player1 oder '>'
record-line = Zeile { $line }: { $cause }
record-no-prefix = Eine Zeile beginnt mit '>' für einen Zug oder mit '#' für alles andere
record-bad-player = Die Mitspielenden stehen der Reihe nach da, von #player1 bis höchstens #player4, jeweils mit eigenem Kurznamen
record-second-game = Hier beginnt eine zweite Partie, aber eine Datei enthält nur eine
record-no-nickname = Ein Zug beginnt mit dem Kurznamen und einem Doppelpunkt
record-unknown-player = Keine #player-Zeile hat den Kurznamen { $text }
record-no-score = Ein Zug endet mit seinen Punkten und dem neuen Stand, etwa +24 310
record-unknown-move = Ein Zug besteht aus der Bank und dann Feld und Wort, '-' zum Passen, -STEINE zum Tauschen oder '--' zum Zurücknehmen
record-square = { $text } ist kein Feld: Schreib 8H für waagerecht oder H8 für senkrecht, von A bis O und 1 bis 15
record-tiles = { $text } sind keine Steine: Schreib A bis Z, und ? für einen Blanko
record-word = { $text } ist kein Wort: Schreib A bis Z, Kleinbuchstaben für Blankos und einen Punkt für einen Stein auf dem Brett
record-foreign-tiles = { $text } sind keine Steine: Schreib die Buchstaben des Spiels ({ $language }), und ? für einen Blanko
record-foreign-word = { $text } ist kein Wort: Schreib die Buchstaben des Spiels ({ $language }), Kleinbuchstaben für Blankos und einen Punkt für einen Stein auf dem Brett
record-too-many-tiles = Eine Bank hat höchstens 7 Steine, und mehr legt kein Zug
record-nothing-to-withdraw = Diese Person hat direkt davor nichts gelegt, was sich zurücknehmen ließe
record-misfit = { $at } { $word } passt nicht: { $cause }
record-off-board = Das Wort ragt über das Brett hinaus
record-occupied = Auf { $square } liegt schon { $letter }
record-nothing-there = Auf { $square } liegt kein Stein, durch den das Wort laufen könnte
record-no-new-tile = Der Zug legt keinen neuen Stein aufs Brett
record-not-in-line = Die Steine liegen nicht lückenlos in einer Linie
record-too-short = Ein Wort hat mindestens 2 Buchstaben
record-misses-star = Das erste Wort muss den Stern auf H8 bedecken
record-detached = Das Wort berührt keinen Stein auf dem Brett
record-part-of-word = Mit den Steinen daneben lautet das Wort { $word } ab { $square }
record-not-on-rack = Auf der Bank fehlen Steine für das Wort

analysis-replaced =
    { $further ->
        [0] Zeile { $line } enthält Bytes, die kein { $encoding } sind und ersetzt wurden. Speichere die Datei als UTF-8, um sie zu behalten.
       *[other] Zeile { $line } und { $further } weitere enthalten Bytes, die kein { $encoding } sind und ersetzt wurden. Speichere die Datei als UTF-8, um sie zu behalten.
    }

stats-title = **Partien ({ $mode })** von { $player }
stats-what-is-rated = Eine Partie wird gewertet, wenn sie ohne Computer und Tipps läuft und zwei Personen je zwei Wörter gelegt haben. Dieselben Personen bekommen drei gewertete Partien pro Tag.
stats-unrated = Noch keine gewerteten Partien.

stats-rating =
    { $games ->
        [one] Wertung **{ $rating }** nach { $games } gewerteten Partie, hier auf Platz { $rank }.
       *[other] Wertung **{ $rating }** nach { $games } gewerteten Partien, hier auf Platz { $rank }.
    }

stats-against-people = Gegen Menschen: { $totals }
stats-against-level = Gegen Stufe { $level }: { $totals }

stats-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }

stats-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }

stats-average = Schnitt { $score }
stats-best-game = beste Partie { $score }
stats-best-word = bestes Wort **{ $word }** für { $score }

stats-bingos =
    { $count ->
        [one] { $count } Bingo
       *[other] { $count } Bingos
    }

stats-full-rows =
    { $count ->
        [one] { $count } Wort mit fünf Buchstaben
       *[other] { $count } Wörter mit fünf Buchstaben
    }

leaderboard-title = Bestenliste ({ $mode })

leaderboard-record =
    { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Bestenliste des Monats ({ $mode })
leaderboard-month-empty = Keine gewerteten Partien in diesem Monat. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }** in { $games ->
        [one] { $games } Partie
       *[other] { $games } Partien
    } · Wertung { $change }

versus-title = **Partien ({ $mode })** von { $player } gegen { $opponent }
versus-none = Die beiden haben hier noch nicht gegeneinander gespielt.
versus-won = { $count } gewonnen
versus-lost = { $count } verloren
versus-tied = { $count } unentschieden
versus-won-by-others = { $count } von anderen gewonnen
versus-average = Im Schnitt steht es { $average } zu { $their_average }.

achievement-ratings = Wertungen: { $changes }.
achievement-rating = { $player } hat jetzt **{ $rating }** ({ $change })
achievement-server-word = 🏅 Neuer Serverrekord für { $player }: **{ $word }** für { $score }, bisher { $previous }.
achievement-server-game = 🏅 Neuer Serverrekord für { $player }: eine Partie mit { $score }, bisher { $previous }.
achievement-own-word = 🏅 Persönlicher Rekord für { $player }: **{ $word }** für { $score }, bisher { $previous }.
achievement-own-game = 🏅 Persönlicher Rekord für { $player }: eine Partie mit { $score }, bisher { $previous }.
