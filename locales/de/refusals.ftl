# Translated by a model, and not checked by a native speaker.

error-no-game = Hier gibt es keine Partie. Starte eine mit `/game new`.
error-no-finished-game = Ich habe keine beendete klassische Partie gefunden. Protokoll und Analyse gibt es bei Pass gar nicht, und sonst erst nach dem Ende.
error-channel-taken = Hier gibt es schon eine Partie, und pro Kanal geht nur eine.
error-server-only = Das geht nur im Kanal eines Servers.
error-which-game = Welche Partie meinst du?
error-link-expired = Dieser Link ist abgelaufen. Einen neuen bekommst du mit `/board`.
error-rate-limited = Das war zu viel auf einmal. Versuch es in { $duration } noch einmal.
error-duplicate = Das ist schon erledigt.
error-locked = Etwas anderes hält das gerade auf. Deine Partie ist sicher: Versuch es gleich noch einmal.
error-newer-release = Der Bot wird gerade aktualisiert, und nur die neue Version kann das. Deine Partie ist sicher: Versuch es bald noch einmal.
error-damaged = Diese Partie lässt sich nicht lesen; der Fehler steht im Log des Bots. Die Moderation kann sie mit `/game end` wegräumen.
error-database = Die Datenbank antwortet nicht. Deine Partie ist sicher: Versuch es gleich noch einmal.
error-internal = Hier ist etwas schiefgegangen; es steht im Log des Bots. Deine Partie ist sicher: Versuch es noch einmal.

refusal-not-started = Die Partie hat noch nicht begonnen. Die Spielleitung startet sie mit `/game start`.
refusal-already-started = Die Partie hat begonnen. Alle dürfen zuschauen, und wer mitspielt, kann mit `/resign` gehen.
refusal-game-over = Diese Partie ist vorbei. Starte eine neue mit `/game new`.
refusal-still-running = Diese Partie läuft noch.
refusal-stale = Das galt einem früheren Zug, die Partie ist schon weiter. Nutze ihre neueste Nachricht.
refusal-classic-only = Das ist für klassische Partien, und hier läuft Pass. Siehe `/help`.
refusal-pass-only = Das ist für Pass, und hier läuft eine klassische Partie. Siehe `/help`.
refusal-not-playing = Du spielst in dieser Partie nicht mit. Zuschauen kannst du mit `/board`.
refusal-did-not-play = Das ist nur für die, die in dieser Partie mitgespielt haben.
refusal-turn-of = Du bist nicht dran: { $player } ist am Zug.
refusal-host-only = Das kann nur die Spielleitung.
refusal-named-host-only = Das kann nur die Spielleitung, { $host }.
refusal-host-or-moderator-only = Das kann nur die Spielleitung oder ein Mitglied mit „Server verwalten“ oder der Mod-Rolle.
refusal-outside-moderator-only = Das kann nur ein Mitglied mit „Server verwalten“ oder der Mod-Rolle, das hier nicht mitspielt.
refusal-manager-only = Das kann nur ein Mitglied mit „Server verwalten“.
refusal-already-seated = Du bist schon in dieser Partie.
refusal-not-in-lobby = Du bist nicht in dieser Lobby.
refusal-lobby-full = Alle Plätze sind besetzt. Du kannst zuschauen oder mit `/game new` eine andere Partie eröffnen.
refusal-not-invited = Plätze gibt es hier nur mit Einladung. Bitte die Spielleitung, `/game invite` zu nutzen.
refusal-not-invited-by = Plätze gibt es hier nur mit Einladung. Bitte die Spielleitung, { $host }, `/game invite` zu nutzen.
refusal-seats-held = Das ist eine Revanche, und die freien Plätze sind für { $players } reserviert. Du kannst zuschauen oder mit `/game new` eine eigene Partie eröffnen.

refusal-too-many-games =
    { $count ->
        [one] Du bist in { $count } Partie oder Lobby, mehr geht nicht zugleich. Beende oder verlass erst eine: `/game list` zeigt sie.
       *[other] Du bist in { $count } Partien und Lobbys, mehr geht nicht zugleich. Beende oder verlass erst eine: `/game list` zeigt sie.
    }

refusal-too-many-games-here =
    { $count ->
        [one] Dieser Server erlaubt pro Person { $count } offene Partie. Beende oder verlass erst eine: `/game list` zeigt sie.
       *[other] Dieser Server erlaubt pro Person { $count } offene Partien. Beende oder verlass erst eine: `/game list` zeigt sie.
    }

refusal-barred = Die Admins dieses Servers haben dich für seine Partien gesperrt. Frag sie, wenn du mehr wissen willst.
refusal-guest-barred = { $player } ist für die Partien dieses Servers gesperrt.
refusal-kicked = Du wurdest aus dieser Lobby entfernt und kommst nur wieder hinein, wenn die Spielleitung dich einlädt.
refusal-not-seated = { $player } spielt in dieser Partie nicht mit.
refusal-not-challenged = Diese Herausforderung gilt nicht dir. Starte mit `/game new` eine eigene Partie.
refusal-bad-challenge = Eine Herausforderung gilt für zwei Personen und behält ihre Einstellungen. Für jede andere Partie nutze `/game new` ohne `opponent`.
refusal-challenging-self = Du kannst dich nicht selbst herausfordern. Gegen den Computer spielst du mit `/game new bots:1`.
refusal-only-computers-in-dm = In einer DM gehören alle anderen Plätze dem Computer. Gegen Menschen spielst du im Kanal eines Servers.
refusal-already-invited = { $player } ist schon dabei oder eingeladen.

refusal-too-many-invited =
    { $count ->
        [one] Eine Lobby erlaubt höchstens { $count } Einladung. Mach sie stattdessen öffentlich.
       *[other] Eine Lobby erlaubt höchstens { $count } Einladungen. Mach sie stattdessen öffentlich.
    }

refusal-too-few-players = Für eine Partie braucht es mindestens 2. Warte, bis jemand beitritt, oder nimm einen Computer dazu.
refusal-too-few-seats = Menschen und Computer sind zusammen { $needed }, also muss `players` mindestens so hoch sein. Oder wähle weniger Computer.
refusal-too-many-seats = Menschen und Computer wären zusammen { $needed }, aber eine Partie hat höchstens 4 Plätze. Wähle weniger Computer.
refusal-no-clock = Diese Partie hat keine Zugzeit, also gibt es keine Uhr zum Anhalten oder Starten.
refusal-already-paused = Die Uhr steht schon. Starte sie mit `/game resume`.
refusal-not-paused = Die Uhr ist nicht angehalten.
refusal-pauses-used-up = Diese Partie hat ihre 24 Stunden Pause verbraucht. Jetzt können nur noch Mods pausieren, die nicht mitspielen.
refusal-no-hints = Tipps gibt es gegen den Computer und in Partien, die mit `hints:True` eröffnet wurden und daher ungewertet sind.
refusal-no-undo = Zurücknehmen geht nur, wenn alle anderen Plätze dem Computer gehören.
refusal-no-help-in-club = Die Clubregeln erlauben keine Hilfe während der Partie. Versuch es danach mit `/game review`.
refusal-club-is-for-two = Clubregeln sind für zwei. Wähle für mehr die Standardregeln.
refusal-no-move-yet = Du hast in dieser Partie noch nicht gezogen.
refusal-may-be-rated = Das ist für ungewertete Partien: gegen den Computer oder mit Tipps. Versuch es nach dieser mit `/game review`.
refusal-nobody-to-nudge = Die Partie wartet auf keine andere Person.
refusal-too-soon-to-nudge = Anstupsen geht erst nach zehn Minuten eines Zugs, und einmal pro Stunde. Du kannst { $when } anstupsen.
refusal-not-absent = Diese Person hat inzwischen gezogen oder ist gegangen und lässt sich nicht entfernen.
refusal-removing-self = Um in der Partie zu bleiben, mach einen Zug. Um zu gehen, nutze `/resign`.
refusal-no-looking-up = Du spielst gerade Pass oder nach Clubregeln, und da bleibt das Wörterbuch zu, bis jemand anzweifelt. Frag nach der Partie noch einmal.
refusal-no-such-seat = Das passt nicht auf genau eine Person in dieser Partie. Gib den ganzen Namen an.

refusal-no-such-dictionary = Kein Wörterbuch heißt so. Wähle eines der installierten.
refusal-not-a-choice = Wähle für `{ $option }` { $choices }.
refusal-channel-not-allowed = Hier können keine Partien starten. Geh zu { $channels }.

refusal-too-many-channels =
    { $count ->
        [one] Die Liste fasst höchstens { $count } Kanal. Entferne erst einen.
       *[other] Die Liste fasst höchstens { $count } Kanäle. Entferne erst einen.
    }

refusal-too-many-blocked =
    { $count ->
        [one] Ein Server kann höchstens { $count } Wort sperren. Gib erst welche frei.
       *[other] Ein Server kann höchstens { $count } Wörter sperren. Gib erst welche frei.
    }

refusal-too-many-barred =
    { $count ->
        [one] Ein Server kann höchstens { $count } Mitglied sperren. Entsperre erst jemanden.
       *[other] Ein Server kann höchstens { $count } Mitglieder sperren. Entsperre erst jemanden.
    }

refusal-timer-not-allowed = Diese Zugzeit erlaubt der Server nicht. Wähle { $choices }.
refusal-empty-timer-range = Die kürzeste Zugzeit darf nicht länger sein als die längste.
refusal-dictionary-not-installed = Dieses Wörterbuch ist nicht installiert. Wähle { $choices }.

notation-square = Das ist kein Feld. Gib das erste Feld des Worts an: `8H` ist waagerecht und `H8` senkrecht, mit den Reihen 1 bis 15 und den Spalten A bis O.
notation-character = „{ $character }“ ist kein Stein. Nutze die Buchstaben A bis Z.
notation-no-such-tile = { $character } gibt es unter den Steinen dieser Partie nicht.
notation-tile-in-two = { $tile } ist in dieser Partie ein einziger Stein und lässt sich nicht aus zweien bilden.
notation-blank-without-letter = Setz das ? vor den Buchstaben, für den der Blanko steht, wie in `QUI?Z`.
notation-empty = Gib mindestens einen Buchstaben an.
notation-word-too-long = Das ist zu lang: Kein Wort hat mehr als 15 Buchstaben.
notation-too-many-tiles = Das sind zu viele: Eine Bank hat höchstens 7 Steine.

illegal-fits-nowhere = Dieses Wort passt mit deinen Steinen nirgends aufs Brett. Gib sein Feld an, um den Grund zu sehen, oder versuch ein anderes.
illegal-off-board = Das Wort ragt über das Brett hinaus. Beginne es früher oder dreh es.
illegal-occupied = Auf { $square } liegt schon **{ $letter }**. Prüfe das erste Feld und die Richtung.
illegal-nothing-there = Auf { $square } liegt kein Stein, durch den das Wort laufen könnte. Schreib den Buchstaben aus.
illegal-no-new-tile = Diese Buchstaben liegen alle schon auf dem Brett. Leg mindestens einen Stein dazu.
illegal-not-in-line = Die Steine müssen lückenlos in einer Linie liegen.
illegal-too-short = Ein Wort hat mindestens 2 Buchstaben. Gib das ganze Wort ein, samt Buchstaben vom Brett.
illegal-misses-star = Das erste Wort muss den Stern auf H8 bedecken.
illegal-detached = Das Wort muss einen Stein auf dem Brett berühren.
illegal-part-of-word = Mit den Steinen daneben ergibt das **{ $word }** auf { $at }. Gib das ganze Wort ein.
illegal-a-blank = einen Blanko
illegal-not-on-rack = Für dieses Wort bräuchtest du noch { $tiles }. Deine Steine siehst du mit `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Für dieses Wort bräuchtest du noch { $tiles }, und { $blanks } Blanko reicht dafür nicht. Deine Steine siehst du mit `/rack`.
       *[other] Für dieses Wort bräuchtest du noch { $tiles }, und { $blanks } Blankos reichen dafür nicht. Deine Steine siehst du mit `/rack`.
    }

illegal-blocked = Dieses Wort ist auf diesem Server nicht erlaubt. Das kostet nichts: Versuch ein anderes.
illegal-blocked-at = Das Wort auf { $at } { $direction } ist auf diesem Server nicht erlaubt. Das kostet nichts: Versuch ein anderes.

illegal-not-words =
    { $count ->
        [1] { $words } steht nicht im Wörterbuch dieser Partie. Das kostet nichts: Versuch ein anderes Wort.
       *[other] { $words } stehen nicht im Wörterbuch dieser Partie. Das kostet nichts: Versuch ein anderes Wort.
    }

refusal-not-your-turn = Du bist nicht dran.
refusal-nothing-to-swap = Wähle mindestens einen Stein zum Tauschen.
refusal-swap-not-on-rack = Für diesen Tausch bräuchtest du noch `{ $tiles }`. Deine Steine siehst du mit `/rack`.
refusal-bag-below-seven = Nach Clubregeln müssen zum Tauschen sieben Steine im Beutel sein. Leg ein Wort oder passe.
refusal-nothing-to-challenge = Es gibt nichts anzuzweifeln. Das geht nur nach Clubregeln, und wenn dein Gegenüber im letzten Zug gelegt hat.
refusal-awaits-acceptance = Dein Gegenüber hat ausgemacht. Nimm den Zug mit `/pass` an, oder nutze `/challenge`.
refusal-bag-empty = Der Beutel ist leer, also geht kein Tausch. Leg ein Wort oder passe.

refusal-bag-too-small =
    { $count ->
        [one] Im Beutel ist nur { $count } Stein, also kannst du nicht { $wanted } tauschen. Wähle weniger.
       *[other] Im Beutel sind nur { $count } Steine, also kannst du nicht { $wanted } tauschen. Wähle weniger.
    }

refusal-round-closed = Gerade läuft keine Runde. Die nächste beginnt, wenn alle **{ button-ready }** gedrückt haben.
refusal-round-open = Die Runde läuft noch. Warte, bis sie ausgezählt ist.
refusal-already-ready = Du bist schon bereit und wartest auf die anderen.
refusal-already-placed = Du hast dein Wort für diese Runde festgelegt und kannst es nicht mehr ändern.
refusal-already-skipped = Du setzt diese Runde aus.
refusal-word-length = Ein Wort hat hier 2 bis 5 Buchstaben, deines hat { $length }.
refusal-not-spelled-out = Schreib jeden Buchstaben aus.
refusal-no-such-row = Die Karte hat die Reihen 1 bis { $rows }. Lass die Reihe weg, um die beste zu nehmen.
refusal-row-used = Reihe { $row } ist belegt. Deine leeren Reihen: { $rows }.
refusal-slur = Das ist hier nicht erlaubt. Wähle ein anderes Wort.
refusal-own-word = Dein eigenes Wort kannst du nicht anzweifeln.
refusal-no-word-to-challenge = Diese Person hat in dieser Runde kein Wort zum Anzweifeln.
refusal-already-judged = Dieses Wort wurde schon geprüft oder zurückgenommen. Das kostet dich nichts.
refusal-challenge-spent = Du hast zu Unrecht angezweifelt und darfst es in dieser Runde nicht noch einmal.

refusal-bad-time-of-day = Das ist keine Uhrzeit. Schreib sie wie 18:30 oder 6:30 pm.
refusal-bad-zone = Diese Zeitzone kenne ich nicht. Gib eine große Stadt in deiner Nähe ein und wähle einen Namen wie Europe/Berlin.
refusal-no-puzzle = Das Wörterbuch dieses Servers hat zu wenige Alltagswörter für ein Rätsel.
refusal-puzzle-over = Dieses Rätsel ist vorbei. Das neue bekommst du mit `/puzzle today`.
refusal-no-tries-left = Mit diesem Rätsel bist du fertig. Ein weiteres bekommst du mit `/puzzle practice`.
refusal-repeated-try = Genau diesen Zug hast du schon probiert. Das kostet keinen Versuch.
refusal-no-try-yet = Du hast noch kein Ergebnis. Mach erst einen Versuch.
refusal-answer-comes-tomorrow = Die Lösung kommt, wenn der Tag vorbei ist.
refusal-no-tournament = Hier gibt es kein Turnier. Die Moderation kann mit `/tournament new` eines eröffnen.
refusal-channel-has-tournament = Hier gibt es schon ein Turnier, und pro Kanal geht nur eines.
refusal-organiser-only = Das kann nur ein Mitglied mit „Server verwalten“ oder der Mod-Rolle.
refusal-tournament-name = Gib ihm einen Namen mit 1 bis { $count } Zeichen.

refusal-tournament-rounds =
    { $count ->
        [one] Wähle 1 bis { $count } Runde.
       *[other] Wähle 1 bis { $count } Runden.
    }

refusal-round-time = Gib der Runde eine Zeit von 5 Minuten bis 30 Tagen, etwa 45m, 2h oder 3d.
refusal-league-with-club-rules = Die Partien einer Liga laufen alle zugleich, über Tage, daher geht die Partieuhr der Clubregeln nicht. Nimm die Standardregeln, oder Schweizer System oder Rundenturnier.
refusal-tournament-not-started = Es hat noch nicht begonnen. Die Turnierleitung startet es mit `/tournament start`.
refusal-tournament-started = Es hat schon begonnen. Verfolge es mit `/tournament standings`.
refusal-tournament-over = Dieses Turnier ist vorbei.
refusal-already-entered = Du bist schon dabei.
refusal-not-entered = Du bist nicht in diesem Turnier.

refusal-tournament-full =
    { $count ->
        [one] Es ist mit { $count } Person voll.
       *[other] Es ist mit { $count } Personen voll.
    }

refusal-too-few-entrants = Es braucht mindestens 2 Personen. Warte, bis mehr beitreten.
refusal-not-paired = Die beiden wurden in diesem Turnier nicht gepaart, oder bei einer Liga nicht in den letzten zwei Saisons.
