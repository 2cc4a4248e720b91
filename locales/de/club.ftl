# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Tagesrätsel, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

puzzle-practice = Übungsrätsel
puzzle-missed-bingo = Dein verpasster Bingo aus Partie { $game }
puzzle-yesterday = Die Lösung von gestern

puzzle-try = { $bar } { $play }: { $percent } % der Höchstpunktzahl
puzzle-solved = 🎉 **Gelöst!** Kein Zug bringt mehr.
puzzle-last-daily-try = Das war dein letzter Versuch. Die Lösung kommt mit dem nächsten Rätsel.
puzzle-last-try = Das war dein letzter Versuch.

puzzle-task =
    { $tries ->
        [one] Finde den Zug mit den meisten Punkten. Du hast { $tries } Versuch, und ein ungültiger Zug kostet keinen.
       *[other] Finde den Zug mit den meisten Punkten. Du hast { $tries } Versuche, und ein ungültiger Zug kostet keinen.
    }

puzzle-tries-left =
    { $count ->
        [one] Es gibt einen besseren Zug. Du hast noch { $count } Versuch.
       *[other] Es gibt einen besseren Zug. Du hast noch { $count } Versuche.
    }

puzzle-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }

puzzle-next = Das nächste Rätsel kommt { $when }.
puzzle-shared-solved = **{ $title }**: { $player } hat es in Versuch { $used }/{ $tries } gelöst

puzzle-shared-unsolved =
    { $tries ->
        [one] **{ $title }**: { $player } hat { $used }/{ $tries } Versuch genutzt
       *[other] **{ $title }**: { $player } hat { $used }/{ $tries } Versuchen genutzt
    }

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } Tag
       *[other] 🔥 { $days } Tage
    }

puzzle-answer = Die Lösung ist { $play }.
puzzle-yesterday-answer = Die Lösung von gestern war { $play }.

puzzle-post =
    { $tries ->
        [one] Finde den Zug mit den meisten Punkten. Alle haben { $tries } privaten Versuch, und die Lösung kommt { $when }.
       *[other] Finde den Zug mit den meisten Punkten. Alle haben { $tries } private Versuche, und die Lösung kommt { $when }.
    }

puzzle-results-kept-back = Jeder Server hat seine eigene Tabelle. Die Lösung von gestern bleibt geheim, weil das Rätsel auf einem deiner Server noch läuft.
puzzle-results-in-dm = Jeder Server hat seine eigene Tabelle.
puzzle-results-empty = Hier hat es noch niemand versucht. Mach den Anfang, mit `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] Bisher { $count } Person
       *[other] Bisher { $count } Personen
    }

puzzle-results-best = Hier ganz vorn: { $players }.
puzzle-results-line = { $player } **{ $percent } %** im { $number }. Versuch
puzzle-setting-posted = Tagesrätsel: in <#{ $channel }> um **{ $time }**, das nächste { $when }
puzzle-setting-not-posted = Tagesrätsel: **wird nicht gepostet**; `/puzzle today` wechselt um { $time }
puzzle-near-miss = { $why } Das hat keinen Versuch gekostet. Meintest du das hier?
puzzle-no-try-used = -# Das hat keinen Versuch gekostet.
puzzle-needs-permissions = -# Ich brauche dort „Kanal ansehen“, „Nachrichten senden“ und „Dateien anhängen“.
puzzle-needs-channel = -# Damit es gepostet wird, gib `channel` an.

sign-up-heading = 🏆 { $tournament }: { $state }
sign-up-open = Drück **{ button-join }**, um mitzuspielen. Die Turnierleitung startet es.
sign-up-next-season = Es läuft schon. Drück **{ button-join }**, um ab der nächsten Saison mitzuspielen.
sign-up-started = Es hat begonnen. Verfolge es mit `/tournament standings`.
sign-up-over = Es ist vorbei.
sign-up-plan = { $format }. { $length } Jede Partie hat ihren eigenen Thread.
sign-up-season = Eine Saison endet spätestens nach **{ $duration }**.
sign-up-round = Eine Runde endet spätestens nach **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Es gibt { $rounds } Runde von bis zu **{ $duration }**.
       *[other] Es gibt { $rounds } Runden von je bis zu **{ $duration }**.
    }

sign-up-nobody = Noch ist niemand dabei.

sign-up-players =
    { $count ->
        [one] { $count } Person: { $players }
       *[other] { $count } Personen: { $players }
    }

sign-up-more =
    { $count ->
        [one] { $count } weitere Person
       *[other] { $count } weitere
    }

news-round = { $tournament }: Runde { $round } hat begonnen.
news-round-of = { $tournament }: Runde { $round } von { $rounds } hat begonnen.
news-pairing = { $first } spielt gegen { $second } in <#{ $thread }>
news-walkover = { $player } gewinnt mit { $spread } Vorsprung, weil das Gegenüber ausgestiegen ist
news-bye = { $player } hat das Freilos, einen Sieg mit { $spread } Vorsprung
news-left = { $player } ist aus { $tournament } ausgestiegen.
news-dropped = { $player } hat zweimal in Folge kampflos verloren und scheidet aus { $tournament } aus.
news-set-tie = 🛡️ { $organiser } hat in { $tournament } ein Ergebnis eingetragen: Unentschieden zwischen { $first } und { $second }.
news-set-win = 🛡️ { $organiser } hat in { $tournament } ein Ergebnis eingetragen: { $winner } schlägt { $loser } mit { $spread } Vorsprung.
news-ended = 🛡️ { $organiser } hat { $tournament } beendet. Laufende Partien dürfen zu Ende gespielt werden.
standings-threads = Jede deiner Partien hat hier einen Thread.
standings-key = Siege–Niederlagen, dann die Differenz: eigene minus gegnerische Punkte.
standings-description = Die Tabelle, mit Siegen, Niederlagen und Differenz. { $rows }

standings-in-round = Tabelle in Runde { $round }
standings-after-round = Tabelle nach Runde { $round }
standings-season-begun = Saison { $season } hat begonnen
standings-in-season = Tabelle in Saison { $season }
standings-after-season = Endstand der Saison { $season }
standings-final = Endstand
standings-ended = Tabelle beim Abbruch
standings-page = { $heading }, Seite { $page } von { $pages }
standings-division = Division { $number }

standings-promoted = steigt auf
standings-relegated = steigt ab
standings-winner = Sieg
standings-withdrawn = ausgestiegen
standings-record = Bilanz
standings-spread = Differenz
standings-unnamed = Jemand

tournament-needs-text-channel = Ein Turnier öffnet für jede Partie einen Thread. Eröffne es also in einem Textkanal.
tournament-bad-format = Wähle für `format` round-robin, swiss oder league.
tournament-opened = Die Anmeldung ist offen. Drück **{ button-join }**, um selbst mitzuspielen, und **{ button-start }**, sobald alle dabei sind.
tournament-joined = Du bist bei { $tournament } dabei. Sobald es losgeht, wirst du im Thread jeder Partie angepingt.
tournament-joined-next-season = Du bist ab der nächsten Saison bei { $tournament } dabei.
tournament-ask-withdraw = Jetzt aussteigen? Damit gibst du deine offenen Turnierpartien auf.
tournament-left = Du hast das Turnier verlassen.
tournament-started = Es hat begonnen, und ich eröffne die Partien. Der Rest läuft von selbst.
tournament-result-set = Die Tabelle zählt jetzt dieses Ergebnis. Die Partie selbst und die Wertungen bleiben, wie sie waren.
tournament-ask-end = **{ $tournament }** jetzt beenden? Es lässt sich nicht fortsetzen.
tournament-ended = Das Turnier ist beendet.

tournament-games-left =
    { $count ->
        [one] -# Noch { $count } Partie offen
       *[other] -# Noch { $count } Partien offen
    }

tournament-no-threads = ⚠️ Discord lässt mich hier keinen Thread öffnen, daher können die Turnierpartien nicht starten. Lass die Admins prüfen, ob ich **Öffentliche Threads erstellen** darf und ob der Server Platz für weitere Threads hat. Ich versuche es weiter, und es läuft keine Uhr.

thread-round = Runde { $number }
thread-season = Saison { $number }
thread-tournament-game = { $round }: { $first } gegen { $second }
thread-game = Scrabble mit { $player }
