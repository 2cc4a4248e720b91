# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, die Lobby ist voll. Drück **{ button-start }**, wenn du so weit bist.
lobby-invited = { $player }, du bist zu dieser Partie eingeladen. Drück **{ button-join }**, um Platz zu nehmen.
lobby-kicked = { $player } wurde aus der Lobby entfernt.
lobby-started = Diese Partie hat begonnen, mit { $players }.
lobby-declined = { $host }, deine Herausforderung wurde abgelehnt.
lobby-unanswered = Diese Herausforderung wurde nicht rechtzeitig beantwortet.
lobby-expired = Diese Lobby ist geschlossen: Eine Stunde lang hat niemand gestartet.
lobby-emptied = Diese Lobby ist geschlossen: Alle sind gegangen.
lobby-closed = Diese Lobby wurde geschlossen.
lobby-challenge = { $guest }, { $host } fordert dich zu einer Partie heraus. Drück **{ button-accept }**, dann geht es los.
lobby-seat-host = { $player } (Spielleitung)
lobby-seat-held = *reserviert für* { $player }
lobby-seat-open = *freier Platz*
lobby-rematch = **Revanche!** Es geht los, sobald alle beigetreten sind.
lobby-forming = **Wer spielt mit?** Drück { button-join }; die Spielleitung startet die Partie.
lobby-guests = Eingeladen: { $players }
lobby-seats-held = Zugang: **Reserviert für alle aus der letzten Partie**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = Die Zeit läuft { $when } ab.
deadline-turn-passes = Der Zug verfällt { $when }.
deadline-acceptance = Der Zug gilt { $when } als angenommen.
deadline-challenge = -# Die Herausforderung verfällt { $when }.
deadline-lobby = -# Die Lobby schließt { $when }.
deadline-round = Ohne Wort endet die Runde { $when }.
deadline-wait = Die Wartezeit endet { $when }.
deadline-paused = Die Uhr steht, bei { $duration } Restzeit.

reminder-nudge = 👋 { $awaited }, die anderen warten schon. { $deadline }
reminder-overtime = ⏰ { $awaited }, du hast weniger als eine Minute für deinen Zug, sonst verlierst du auf Zeit.
reminder-clock = ⏰ { $awaited }, deine Zeit ist fast um. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, die Zeit ist fast um. { $deadline }
reminder-turn = { $awaited }, der Zug steht noch aus.
reminder-resign = { $awaited }, der Zug steht noch aus. Wer nicht zieht, scheidet { $when } aus.
paused = { $deadline } Züge sind weiter möglich. Die Uhr läuft mit `/game resume` wieder, sonst nach 24 Stunden.
paused-for = { $deadline } Züge sind weiter möglich. Die Uhr läuft mit `/game resume` wieder, sonst nach { $duration }, wenn die 24 Stunden Pause dieser Partie verbraucht sind.
resumed = Die Uhr läuft wieder für { $awaited }. { $deadline }
ping-accept = { $awaited }, nimm den letzten Zug an oder zweifle ihn an. { $last_turn }
ping-turn = { $awaited }, du bist dran. { $last_turn }
ping-round = { $awaited }: Runde { $round } läuft.
ping-waiting = { $awaited }, die Partie wartet.
by-moderator = 🛡️ Das war { $moderator } von der Moderation.

receipt-move = { $action }.
receipt-move-thinking = { $action }. Der Computer denkt nach…
receipt-swapped = Du hast `{ $tiles }` getauscht.
receipt-accepted = Du hast den letzten Zug angenommen.
receipt-ready = Du bist bereit.
receipt-ready-waiting = Du bist bereit. Warten auf { $players }.
receipt-skipped = Du setzt diese Runde aus.
receipt-placed = Dein Wort ist gelegt.
receipt-challenged = Über deinen Zweifel ist entschieden.
receipt-joined = Du bist dabei.
receipt-left = Du hast die Lobby verlassen.
receipt-invited = { $player } ist eingeladen.
receipt-started = Die Partie hat begonnen.
receipt-declined = Die Herausforderung ist abgesagt.
receipt-removed = { $player } wurde entfernt.
receipt-hint = Dein Tipp ist da.
receipt-undone = Dein letzter Zug ist zurückgenommen.
receipt-nudged = Ich habe { $players } angestupst.
receipt-paused = Die Uhr steht.
receipt-resumed = Die Uhr läuft.
receipt-ended = Die Partie ist beendet.
receipt-resigned = Du hast aufgegeben.
receipt-moved = Dein Zug ist gemacht.

score-lost-on-time = auf Zeit verloren
score-forfeited = kampflos verloren
score-removed = entfernt
score-resigned = aufgegeben

game-over =
    { $count ->
        [1] 🏆 **Partie vorbei**: { $players } gewinnt!
       *[other] 🏆 **Partie vorbei**: { $players } teilen sich den Sieg!
    }

game-over-forfeited = **Partie vorbei**: Die Rundenzeit ist um und niemand hat gezogen, also verlieren beide kampflos.
game-over-abandoned = **Partie vorbei**: Sie wurde ohne Ergebnis abgebrochen.

list-lobby =
    { $seats ->
        [one] { $mode }, { $taken } von { $seats } Platz besetzt
       *[other] { $mode }, { $taken } von { $seats } Plätzen besetzt
    }

list-running = { $mode }: { $scores }
list-own-score = du { $score }

clock-paused = Die Uhren stehen.
clock-overtime = Du bist in der Überzeit und verlierst die Partie { $when }.
clock-runs-out = Deine Uhr läuft { $when } ab.

clock-overtime-rule =
    Jede angefangene Minute Überzeit kostet { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }, und nach { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } Überzeit ist die Partie verloren.

turn-thinking = { $player } denkt nach…
turn-accept-or-challenge = { $player }, dieser Zug macht aus. Wähle { $accept } oder { $challenge }. { $deadline }
turn-yours = { $player }, du bist dran. { $deadline }
turn-absent = { $player } hat dreimal in Folge die Zeit überschritten und darf nun von allen anderen in der Partie entfernt werden.
turn-first = Drück **{ button-rack }**, um deine Steine zu sehen, dann **{ button-play }**, um ein Wort einzugeben.
turn-first-with-hints = { turn-first } Wenn du nicht weiterweißt, drück **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Beutel: { $count } Stein
       *[other] Beutel: { $count } Steine
    }

turn-scoreless =
    { $count ->
        [one] { $count } Zug in Folge ohne Punkte; bei { $limit } endet die Partie
       *[other] { $count } Züge in Folge ohne Punkte; bei { $limit } endet die Partie
    }

opening-tournament = Diese Partie gehört zu { $tournament }. Läuft sie { $when } noch, verliert, wer mehr Zeit verbraucht hat.
opening = Eine neue Partie, mit dem Wörterbuch { $dictionary }.
opening-star = Das erste Wort muss den Stern bedecken.
opening-club = **Clubregeln**: Wörter werden nur geprüft, wenn jemand sie anzweifelt.
opening-club-double = { opening-club } Zweifelst du zu Unrecht, setzt du aus.
opening-club-five = { opening-club } Zweifelst du zu Unrecht, bekommt dein Gegenüber 5 Punkte.
opening-club-single = { opening-club } Zweifelst du zu Unrecht, kostet das nichts.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = Bingo { $points }

play = **{ $word }** auf { $at } für **{ $score }**
play-with-blanks = **{ $word }** (Blanko: { $letters }) auf { $at } für **{ $score }**

move-played =
    { $who ->
        [you] Du hast { $play } gelegt
       *[player] { $player } hat { $play } gelegt
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Du hast { $count } Stein getauscht
           *[other] Du hast { $count } Steine getauscht
        }
       *[player] { $count ->
            [one] { $player } hat { $count } Stein getauscht
           *[other] { $player } hat { $count } Steine getauscht
        }
    }

move-passed =
    { $who ->
        [you] Du hast gepasst
       *[player] { $player } hat gepasst
    }

move-timed-out =
    { $who ->
        [you] Du hast die Zeit überschritten
       *[player] { $player } hat die Zeit überschritten
    }

move-resigned =
    { $who ->
        [you] Du hast aufgegeben
       *[player] { $player } hat aufgegeben
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] Du musstest das angezweifelte **{ $word }** zurücknehmen und hast { $points } Punkt verloren
           *[other] Du musstest das angezweifelte **{ $word }** zurücknehmen und hast { $points } Punkte verloren
        }
       *[player] { $points ->
            [one] { $player } musste das angezweifelte **{ $word }** zurücknehmen und hat { $points } Punkt verloren
           *[other] { $player } musste das angezweifelte **{ $word }** zurücknehmen und hat { $points } Punkte verloren
        }
    }

move-upheld =
    { $who ->
        [you] Dein Zug wurde angezweifelt und ist gültig
       *[player] Ein Zug von { $player } wurde angezweifelt und ist gültig
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Dein Zug wurde angezweifelt, ist gültig und bringt { $points } Punkt extra
           *[other] Dein Zug wurde angezweifelt, ist gültig und bringt { $points } Punkte extra
        }
       *[player] { $points ->
            [one] Ein Zug von { $player } wurde angezweifelt, ist gültig und bringt { $points } Punkt extra
           *[other] Ein Zug von { $player } wurde angezweifelt, ist gültig und bringt { $points } Punkte extra
        }
    }

move-lost-challenge =
    { $who ->
        [you] Du hast einen gültigen Zug angezweifelt und musstest aussetzen
       *[player] { $player } hat einen gültigen Zug angezweifelt und musste aussetzen
    }

removed-silence = { $player } wurde nach sieben Tagen ohne Zug entfernt
removed-timeouts = { $player } wurde nach drei Zeitüberschreitungen in Folge entfernt
removed-moderator = { $player } wurde von der Moderation entfernt
removed-overtime = { $player } hat zehn Minuten überzogen und auf Zeit verloren
removed-no-show = { $player } hat bis zum Rundenende nicht gezogen und kampflos verloren
removed-round-time = { $player } hatte am Rundenende mehr Zeit verbraucht und hat verloren

ending-out-club = { $player } hat ausgemacht und bekommt den doppelten Wert der übrigen Steine.
ending-out = { $player } hat ausgemacht und bekommt den Wert der Steine, die den anderen bleiben.
ending-scoreless = Sechs Züge in Folge blieben ohne Punkte, also ziehen alle ihre eigenen Steine ab.
ending-last-player = Nur noch ein Platz ist besetzt.
ending-stopped = Nur noch Computer sind übrig, also bleibt es bei diesem Stand.
ending-overtime = { $points } für Überzeit
ending-left-with = Rest `{ $tiles }`

preview = **{ $word }** auf { $at } { $direction } bringt **{ $score }**.

preview-blanks =
    { $count ->
        [1] Das **braucht einen Blanko**, als { $letters }. Ein Blanko bringt keine Punkte.
        [2] Das **braucht beide Blankos**, als { $letters }. Ein Blanko bringt keine Punkte.
       *[other] Das **braucht { $count } Blankos**, als { $letters }. Ein Blanko bringt keine Punkte.
    }

preview-keeps-nothing = Du legst damit alle deine Steine.
preview-keeps = Dir bliebe `{ $tiles }`.
preview-unchecked = Nach Clubregeln werden die Wörter nicht geprüft.

history-with-total = { $action }, Stand: { $total }
history-empty = Noch hat niemand gezogen.

unseen-tiles =
    {""}**{ $tiles ->
        [one] { $tiles } Stein
       *[other] { $tiles } Steine
    }** kannst du nicht sehen: { $vowels ->
        [one] { $vowels } Vokal
       *[other] { $vowels } Vokale
    }, { $consonants ->
        [one] { $consonants } Konsonant
       *[other] { $consonants } Konsonanten
    } und { $blanks ->
        [one] { $blanks } Blanko
       *[other] { $blanks } Blankos
    }.

unseen-bag = Der Beutel enthält { $count }; { $racks }.
unseen-rack = { $player } hat { $count }
board-empty = Das Brett ist leer. Der Stern ist auf H8.
board-across = Waagerecht: { $words }.
board-down = Senkrecht: { $words }.
board-blanks = Blankos: { $squares }.
board-open-triples = Freie Felder mit dreifachem Wortwert: { $squares }.
board-description = Das Scrabble-Brett.
board-marked = Markiert: { $word } auf { $at }.

hint-swap = Mit diesen Steinen finde ich kein Wort. Versuch es mit `/swap`.
hint-pass = Mit diesen Steinen finde ich kein Wort. Versuch es mit `/pass`.

hint-row =
    { $points ->
        [one] Schau in **Reihe { $row }**: Dort geht ein Wort für { $points } Punkt.
       *[other] Schau in **Reihe { $row }**: Dort geht ein Wort für { $points } Punkte.
    }

hint-column =
    { $points ->
        [one] Schau in **Spalte { $column }**: Dort geht ein Wort für { $points } Punkt.
       *[other] Schau in **Spalte { $column }**: Dort geht ein Wort für { $points } Punkte.
    }

hint-row-outline =
    { $letters ->
        [one] Schau in **Reihe { $row }**, ab { $square }: Es hat **{ $letters } Buchstaben** und beginnt mit **{ $initial }**.
       *[other] Schau in **Reihe { $row }**, ab { $square }: Es hat **{ $letters } Buchstaben** und beginnt mit **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Schau in **Spalte { $column }**, ab { $square }: Es hat **{ $letters } Buchstaben** und beginnt mit **{ $initial }**.
       *[other] Schau in **Spalte { $column }**, ab { $square }: Es hat **{ $letters } Buchstaben** und beginnt mit **{ $initial }**.
    }

hint-word = Hier ist das Wort.

pass-opening =
    {""}**Scrabble Pass**: { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, mit dem Wörterbuch { $dictionary }.
    Bilde jede Runde ein Wort mit 2 bis 5 Buchstaben aus der Bank, die du bekommst.
    Das erste Wort holt den Lock-Bonus und startet die Uhr.
    Wörter werden nur geprüft, wenn jemand sie anzweifelt.

pass-round-open = 🔔 **Runde { $round } von { $rounds }: los!** Neue Bänke für { $players }.
pass-locked = 🔒 { $player } hat den **Lock-Bonus**!
pass-round-scored = Runde { $round } von { $rounds } ist ausgezählt.
pass-resigned = { $player } hat aufgegeben.
pass-no-word = kein Wort
pass-first-word = Wer zuerst mit `/lock` ein Wort festlegt, bekommt { $points } extra. { $deadline }
pass-still-to-place = Noch ohne Wort: { $players }. { $deadline }
pass-doubt = Du traust einem Wort nicht? Zweifle es an, aber du riskierst dein eigenes.
pass-next-end = Die Partie endet, wenn alle **{ button-ready }** gedrückt haben. { $deadline }
pass-next-round = Die Bänke wandern nach links, wenn alle **{ button-ready }** gedrückt haben. { $deadline }
pass-word = **{ $word }** in Reihe { $row } für { $score }
pass-word-with-sum = **{ $word }** in Reihe { $row } für { $score } ({ $sum })
pass-word-illegal = **{ $word }** ist ungültig und ging zurück
pass-word-forfeited = **{ $word }** ging nach falschem Anzweifeln zurück
pass-sum-full-row = fünf Buchstaben { $points }
pass-sum-lock = Lock { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } hat **{ $word }** angezweifelt, und es ist gültig: { $challenger } verliert { $points } Punkt.
       *[other] ⚖️ { $challenger } hat **{ $word }** angezweifelt, und es ist gültig: { $challenger } verliert { $points } Punkte.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } hat **{ $word }** angezweifelt, und es ist ungültig: { $challenged } verliert { $points } Punkt.
       *[other] ⚖️ { $challenger } hat **{ $word }** angezweifelt, und es ist ungültig: { $challenged } verliert { $points } Punkte.
    }

pass-make-a-word = Bilde ein Wort mit 2 bis 5 Buchstaben. Deine leeren Reihen: { $rows }.
pass-drawn = Diese Steine hast du gezogen und gibst sie nach links weiter.
pass-placed = Dein Wort: { $placed }.
pass-history-round = **Runde { $round }**: { $words }
pass-history-placed = { $player } hat { $word } für { $score } gelegt
pass-history-lost = { $player } hat { $word } verloren
pass-history-empty = Noch liegt auf keiner Karte ein Wort.
pass-cards = Die Pass-Karten. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: leer.
pass-card-word = Reihe { $row } { $word }
