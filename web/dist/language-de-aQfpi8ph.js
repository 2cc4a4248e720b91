var e=`# The web board in German. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = Du bist dran · Sevenrack
opening = Das Brett wird geöffnet…
reconnecting = Keine Verbindung. Neuer Versuch…
sending = Wird gesendet…
try-again = Erneut versuchen
close = Schließen
cancel = Abbrechen
lobby = { $taken ->
    [one] Diese Partie hat noch nicht begonnen: { $taken } von { $seats } Plätzen ist besetzt. Tritt im Kanal bei oder starte sie dort.
   *[other] Diese Partie hat noch nicht begonnen: { $taken } von { $seats } Plätzen sind besetzt. Tritt im Kanal bei oder starte sie dort.
}
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-expert = Experte
level-smartest = Meister
mode-classic = Klassisch
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = Der Server hat das nicht verstanden. Lade die Seite neu.
problem-too_large = { problem-bad_request }
problem-link_expired = Dieser Link ist abgelaufen oder unvollständig. Einen neuen bekommst du mit /board in Discord.
problem-no_game = Dieser Link öffnet diese Partie nicht, oder es gibt sie nicht mehr.
problem-rate_limited = Das war zu viel auf einmal. Versuch es gleich noch einmal.
problem-too_many_boards = Du hast zu viele Bretter offen. Schließe eines, dann verbindet sich dieses.
problem-unavailable = Der Server hat nicht geantwortet. Versuch es gleich noch einmal.
problem-damaged = Diese Partie lässt sich nicht lesen. Melde das dem Betreiber des Bots.
problem-sign_in_refused = Discord hat dich nicht angemeldet. Versuch es erneut, oder hol dir im Kanal mit „Brett öffnen“ einen Link.
problem-stale = Die Partie war schon weiter.
problem-game_over = Die Partie ist vorbei.
problem-not_playing = Du spielst in dieser Partie nicht mit.
problem-not_your_turn = Du bist nicht dran.
problem-not_now = Das geht gerade nicht.
problem-not_in_line = Lege deine Steine in eine Linie, ohne Lücken.
problem-too_short = Ein Wort braucht mindestens zwei Buchstaben.
problem-misses_star = Das erste Wort muss den Stern bedecken.
problem-detached = Dein Wort muss einen Stein auf dem Brett berühren.
problem-square_taken = Dieses Feld ist belegt.
problem-not_on_rack = Dieser Stein ist nicht auf deiner Bank.
problem-tile_in_parts = Zwei Steine dürfen keinen Buchstaben bilden, der einen eigenen Stein hat.
problem-not_words = Das steht nicht im Wörterbuch.
problem-blocked = Das ergibt ein Wort, das dieser Server nicht erlaubt.
problem-too_soon_to_nudge = Anstupsen geht erst nach zehn Minuten eines Zugs, und einmal pro Stunde.
problem-bag_too_small = Im Beutel sind zu wenige Steine zum Tauschen.
problem-word_length = Ein Wort braucht 2 bis 5 Buchstaben.
problem-slur = Dieses Wort ist nicht erlaubt.
problem-already_judged = Dieses Wort wurde schon angezweifelt.
problem-no_puzzle = Das Wörterbuch dieses Servers hat zu wenige Alltagswörter für ein Rätsel.
problem-puzzle_over = Der Tag dieses Rätsels ist vorbei.
problem-repeated_try = Genau diesen Zug hast du schon probiert. Das kostet keinen Versuch.

## The scores and the clock

players-label = Punktestand
players-forgotten = Anonym
players-computer = Computer ({ $level })
players-lettered-computer = Computer { $letter }
players-you = du
players-to-play = dran
players-resigned = raus
players-winner = Sieg
progress-thinking = denkt
progress-ready = bereit
progress-placed = gelegt
progress-skipped = passt
clock-label = Restzeit
clock-paused = Pause
clock-hours = { $hours }h { $minutes }m
clock-days = { $days }T { $hours }h

## Tiles and the board

tiles-rack = Bank
tiles-fixed-rack = Bank: { $letters }
tiles-blank = Blanko
tiles-name = { $points ->
    [one] { $letter }, { $points } Punkt
   *[other] { $letter }, { $points } Punkte
}
tiles-blank-as = { $letter }, Blanko, 0 Punkte
tiles-choose-letter = Wähle den Buchstaben des Blankos
tiles-take-back = Zurück auf die Bank
tiles-shuffle = Mischen
tiles-recall = Zurück
tiles-no-such-tile = Du hast kein { $letter } zum Legen.
board-label = Brett
board-empty = leer
board-laid = noch nicht gespielt
board-typing-across = Eingabe waagerecht
board-typing-down = Eingabe senkrecht
board-zoom = Zoom
premium-double-letter = doppelter Buchstabenwert
premium-triple-letter = dreifacher Buchstabenwert
premium-double-word = doppelter Wortwert
premium-triple-word = dreifacher Wortwert
premium-short-double-letter = 2B
premium-short-triple-letter = 3B
premium-short-double-word = 2W
premium-short-triple-word = 3W

## A turn

turn-play = Legen
turn-play-for = Legen { $score }
turn-swap = Tauschen
turn-pass = Passen
turn-yours = Du bist dran.
turn-first = Ziehe oder tippe Steine, um ein Wort auf den Stern zu legen.
turn-waiting-for = Warten auf { $names }.
turn-watching = Du schaust bei dieser Partie zu.
turn-nudged = Der Stupser wurde im Kanal gesendet.
turn-absent = { $name } hat dreimal in Folge die Zeit überschritten. Entfernen geht im Menü.
turn-illegal = ungültig
turn-bingo = Bingo
turn-swap-title = Wähle Steine zum Tauschen
turn-swap-count = { $count ->
    [one] { $count } Stein tauschen
   *[other] { $count } Steine tauschen
}
turn-pass-title = Willst du passen?
turn-pass-warning = Du bekommst keine Punkte und behältst deine Steine.
turn-last-pass-warning = Das beendet die Partie, nach zu vielen Zügen in Folge ohne Punkte.
turn-pass-confirm = Ich passe

## The last move, under the board

move-played = { $name } hat { $word } auf { $at } für { $score } gelegt.
move-swapped = { $count ->
    [one] { $name } hat { $count } Stein getauscht.
   *[other] { $name } hat { $count } Steine getauscht.
}
move-passed = { $name } hat gepasst.
move-timed_out = { $name } hat die Zeit überschritten.
move-resigned = { $name } hat aufgegeben.
move-withdrawn = { $name } musste { $word } zurücknehmen.
move-upheld = Ein Zug von { $name } wurde angezweifelt und ist gültig.
move-lost_challenge = { $name } hat durch Anzweifeln einen Zug verloren.
move-removed-silence = { $name } wurde nach langer Abwesenheit entfernt.
move-removed-timeouts = { $name } wurde nach drei Zeitüberschreitungen entfernt.
move-removed-moderator = { $name } wurde von der Moderation entfernt.
move-removed-overtime = { $name } hat auf Zeit verloren.
move-removed-no_show = { $name } hat kampflos verloren.
move-removed-round_time = { $name } hatte am Rundenende mehr Zeit verbraucht.

## The history

history-title = Verlauf
history-none = Noch hat niemand gezogen.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] { $count } Stein getauscht
   *[other] { $count } Steine getauscht
}
history-passed = gepasst
history-timed_out = Zeit abgelaufen
history-resigned = aufgegeben
history-withdrawn = musste { $word } zurücknehmen
history-upheld = angezweifelt und gültig
history-lost_challenge = Zug durch Anzweifeln verloren
history-removed-silence = nach langer Abwesenheit entfernt
history-removed-timeouts = nach dreimal Zeitablauf entfernt
history-removed-moderator = von der Moderation entfernt
history-removed-overtime = auf Zeit verloren
history-removed-no_show = kampflos verloren
history-removed-round_time = am Rundenende mehr Zeit verbraucht
history-leftover = Rest { $tiles }
history-went-out = ausgemacht
history-position = Zug { $number } von { $total }:
history-previous = Voriger Zug
history-next = Nächster Zug
history-back = Zurück zur Partie
unseen-title = Verbleibende Steine
unseen-bag = Beutel { $count }
unseen-summary = { $count ->
    [one] { $count } Stein: { $bag } im Beutel und { $racks } auf den Bänken.
   *[other] { $count } Steine: { $bag } im Beutel und { $racks } auf den Bänken.
}

## Club rules

club-challenge = Anzweifeln
club-accept = Annehmen
club-goes-out = Dieser Zug macht aus.
club-overtime = Überzeit
club-challenge-title = Den letzten Zug anzweifeln?
club-warning-double = Ist eines seiner Wörter ungültig, wird er zurückgenommen. Sind alle gültig, setzt du aus.
club-warning-five = Ist eines seiner Wörter ungültig, wird er zurückgenommen. Sind alle gültig, bekommt dein Gegenüber 5 Punkte.
club-warning-single = Ist eines seiner Wörter ungültig, wird er zurückgenommen. Sind alle gültig, passiert nichts.
club-challenge-confirm = Zug anzweifeln

## Puzzles

puzzle-title-daily = Tagesrätsel, { $date }
puzzle-title-practice = Übungsrätsel
puzzle-title-missed_bingo = Ein Bingo, den du verpasst hast
puzzle-tries = Versuche
puzzle-try-number = Versuch { $number }
puzzle-percent = { $percent }\xA0%
puzzle-task = Finde den Zug mit den meisten Punkten. Ein ungültiger Zug kostet keinen Versuch.
puzzle-solved = Gelöst! Kein Zug bringt mehr.
puzzle-answer = Die Lösung ist { $word } auf { $at } für { $score }.
puzzle-try = { $word } bringt { $percent }\xA0% der Höchstpunktzahl. Es gibt einen besseren Zug.
puzzle-last-try = { $word } bringt { $percent }\xA0% der Höchstpunktzahl. Die Lösung kommt mit dem nächsten Rätsel.
puzzle-streak = { $days ->
    [one] Deine Serie: { $days } Tag.
   *[other] Deine Serie: { $days } Tage.
}
puzzle-give-up = Aufgeben
puzzle-share = Teilen
puzzle-copy = Kopieren
puzzle-copied = Kopiert
puzzle-practice = Üben
puzzle-next = Nächstes Rätsel
puzzle-today = Heutiges Rätsel

## Hints

hint-button = Tipp
hint-row = { $score ->
    [one] Schau in Reihe { $line }, für { $score } Punkt. Drück die Glühbirne noch einmal für mehr.
   *[other] Schau in Reihe { $line }, für { $score } Punkte. Drück die Glühbirne noch einmal für mehr.
}
hint-column = { $score ->
    [one] Schau in Spalte { $line }, für { $score } Punkt. Drück die Glühbirne noch einmal für mehr.
   *[other] Schau in Spalte { $line }, für { $score } Punkte. Drück die Glühbirne noch einmal für mehr.
}
hint-word-in-row = Reihe { $line }: { $length } Buchstaben, beginnt mit { $first }. Drück die Glühbirne noch einmal für das Wort.
hint-word-in-column = Spalte { $line }: { $length } Buchstaben, beginnt mit { $first }. Drück die Glühbirne noch einmal für das Wort.
hint-swap = Mit diesen Steinen passt kein Wort. Versuch es mit Tauschen.
hint-pass = Mit diesen Steinen passt kein Wort. Versuch es mit Passen.

## The review

review-open = Analyse
review-loading = Analyse läuft…
review-rack = Deine Bank in diesem Zug: { $letters }
review-was-best = Das war der beste Zug.
review-best-play = Am besten: { $word } auf { $at } für { $score }, über die ganze Partie etwa { $loss } besser
review-best-swap = { $count ->
    [one] Am besten: { $count } Stein tauschen, über die ganze Partie etwa { $loss } besser
   *[other] Am besten: { $count } Steine tauschen, über die ganze Partie etwa { $loss } besser
}
review-best-pass = Am besten: passen, über die ganze Partie etwa { $loss } besser
review-bingo = Verpasster Bingo: { $word } auf { $at } für { $score }
review-everyday = Alltagswort: { $word } auf { $at } für { $score }
review-why = Der beste Zug { $reasons }.
reason-score = bringt { $points } mehr als deiner
reason-leave = behält bessere Steine
reason-defence = öffnet weniger
reason-goes_out = beendet die Partie
reason-ending = bereitet ein besseres Ende vor
review-chances = Er gewinnt in { $best }\xA0% der Fälle, deiner in { $own }\xA0%.
review-chances-alone = Der beste Zug gewinnt in { $best }\xA0% der Fälle, deiner in { $own }\xA0%.
chances-title = Deine Siegchance
chances-chart = Ein Diagramm deiner Siegchance, Zug für Zug
chances-decided = Zug { $number } hat die Partie entschieden.
chances-change = Deine Chance ging von { $before }\xA0% auf { $after }\xA0%.
chances-undecided = Kein einzelner Zug hat die Partie entschieden.
chances-show = Diesen Zug zeigen

## Scrabble Pass

pass-round = Runde { $round } von { $rounds }
pass-own-card = Deine Karte
pass-empty-row = Reihe { $row }, leer
pass-premium-at = { $premium } auf Buchstabe { $position }
pass-row-would = brächte { $score }
pass-filled-row = Reihe { $row }, { $word }
pass-scored-row = { $score ->
    [one] Reihe { $row }, { $word }, { $score } Punkt
   *[other] Reihe { $row }, { $word }, { $score } Punkte
}
pass-lock = Festlegen
pass-lock-for = Festlegen { $score }
pass-skip = Aussetzen
pass-skip-title = Diese Runde aussetzen?
pass-skip-warning = Du legst kein Wort und kannst das nicht zurücknehmen.
pass-skip-confirm = Runde aussetzen
pass-ready = Bereit
pass-challenge = { $word } anzweifeln
pass-challenge-title = { $word } anzweifeln?
pass-challenge-warning = Ist das Wort ungültig, zählt es nichts. Ist es gültig, zählt dein eigenes Wort nichts.
pass-challenge-confirm = Anzweifeln
pass-before-round = Drück Bereit. Diese Steine gehen an die nächste Person.
pass-after-round = Zweifle ein Wort an oder drück Bereit.
pass-build = Tippe oder schreibe ein Wort. Wer zuerst festlegt, bekommt einen Bonus.
pass-hurry = { $name } hat sich festgelegt. Beeil dich!
pass-unchecked = Wörter werden nur geprüft, wenn jemand sie anzweifelt.
verdict-illegal = { $word }: ungültig
verdict-forfeited = { $word }: durch Anzweifeln verloren
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, zuerst gelegt
verdict-upheld = { $word } { $score }, gültig
verdict-upheld-first = { $word } { $score }, zuerst gelegt, gültig

## The end of a game, and the list of games

end-won = { $name } gewinnt.
end-shared = { $names } teilen sich den Sieg.
end-you-won = Du gewinnst!
end-abandoned = Diese Partie wurde ohne Ergebnis beendet.
end-new-game = Neue Partie
end-join-next = Zur neuen Partie
end-mode = Spiel
end-level = Computer
end-start = Starten
games-title = Deine Partien
games-waiting = { $count ->
    [one] Deine Partien, { $count } wartet auf dich
   *[other] Deine Partien, { $count } warten auf dich
}
games-none = Du hast keine laufende Partie. Starte eine in einem Kanal mit /game new.
games-none-local = Du hast keine laufende Partie.
games-against = Mit { $names }
games-alone = Allein
games-own-score = Du { $score }
games-not-started = Nicht begonnen.

## The menu

menu-title = Menü
menu-theme = Farben
theme-dark = Dunkel
theme-light = Hell
theme-colour-blind = Farbenblind
menu-dictionary = Wörterbuch: { $name }
menu-open-dictionary = Wörterbuch: { $name } (eine freie englische Wortliste, nicht Collins)
menu-undo = Meinen letzten Zug zurücknehmen
menu-how-good = Wie gut war mein letzter Zug?
menu-nudge = Anstupsen, wer am Zug ist
menu-remove = { $name } nach drei Zeitüberschreitungen entfernen
menu-resign = Aufgeben
menu-resign-title = Diese Partie aufgeben?
menu-resign-warning = Du verlässt die Partie endgültig und kannst sie nicht mehr gewinnen.
menu-keys-title = Tastatur
key-arrows = Pfeiltasten
key-arrows-effect = Auf dem Brett bewegen
key-space = Leertaste
key-space-effect = Den Pfeil drehen
key-letters = Buchstaben
key-letters-effect = Steine legen. Für einen Blanko zuerst ? tippen
key-backspace = Rücktaste
key-backspace-effect = Einen Stein zurücknehmen
key-escape = Esc
key-escape-effect = Alle Steine zurücknehmen
key-enter = Eingabetaste
key-enter-effect = Die Steine spielen
key-shift = Umschalt + Pfeile
key-shift-effect = Einen Stein auf der Bank verschieben
`;export{e as default};