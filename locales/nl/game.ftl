# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, de lobby is vol. Druk op **{ button-start }** als je zover bent.
lobby-invited = { $player }, je bent uitgenodigd voor dit spel. Druk op **{ button-join }** om aan te schuiven.
lobby-kicked = { $player } is uit de lobby verwijderd.
lobby-started = Dit spel is begonnen, met { $players }.
lobby-declined = { $host }, je uitdaging is geweigerd.
lobby-unanswered = Deze uitdaging is niet op tijd beantwoord.
lobby-expired = Deze lobby is gesloten: niemand heeft het spel binnen een uur gestart.
lobby-emptied = Deze lobby is gesloten: iedereen is weg.
lobby-closed = Deze lobby is gesloten.
lobby-challenge = { $guest }, { $host } daagt je uit voor een spel. Druk op **{ button-accept }** om te beginnen.
lobby-seat-host = { $player } (host)
lobby-seat-held = *gereserveerd voor* { $player }
lobby-seat-open = *vrije plaats*
lobby-rematch = **Revanche!** Het spel begint zodra iedereen meedoet.
lobby-forming = **Wie speelt er mee?** Druk op { button-join }; de host start het spel.
lobby-guests = Uitgenodigd: { $players }
lobby-seats-held = Toegang: **Gereserveerd voor de spelers van het vorige spel**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = De tijd is { $when } om.
deadline-turn-passes = De beurt vervalt { $when }.
deadline-acceptance = De zet wordt { $when } geaccepteerd.
deadline-challenge = -# De uitdaging verloopt { $when }.
deadline-lobby = -# De lobby sluit { $when }.
deadline-round = Zonder woord eindigt de ronde { $when }.
deadline-wait = Het wachten stopt { $when }.
deadline-paused = De klok staat stil, met nog { $duration } te gaan.

reminder-nudge = 👋 { $awaited }, de anderen wachten op een zet. { $deadline }
reminder-overtime = ⏰ { $awaited }, je hebt minder dan een minuut voor je zet, anders verlies je op tijd.
reminder-clock = ⏰ { $awaited }, je tijd is bijna om. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, de tijd is bijna om. { $deadline }
reminder-turn = { $awaited }, er moet nog een zet komen.
reminder-resign = { $awaited }, er moet nog een zet komen. Wie niet speelt, ligt er { $when } uit.
paused = { $deadline } Zetten doen kan nog. De klok loopt weer met `/game resume`, of na 24 uur.
paused-for = { $deadline } Zetten doen kan nog. De klok loopt weer met `/game resume`, of na { $duration }, als de 24 uur pauze van dit spel op is.
resumed = De klok loopt weer voor { $awaited }. { $deadline }
ping-accept = { $awaited }, accepteer of betwist de laatste zet. { $last_turn }
ping-turn = { $awaited }, jouw beurt. { $last_turn }
ping-round = { $awaited }: ronde { $round } is begonnen.
ping-waiting = { $awaited }, het spel wacht.
by-moderator = 🛡️ Dit is gedaan door een moderator, { $moderator }.

receipt-move = { $action }.
receipt-move-thinking = { $action }. De computer denkt na…
receipt-swapped = Je hebt `{ $tiles }` geruild.
receipt-accepted = Je hebt de laatste zet geaccepteerd.
receipt-ready = Je bent klaar.
receipt-ready-waiting = Je bent klaar. Wachten op { $players }.
receipt-skipped = Je slaat deze ronde over.
receipt-placed = Je woord is gelegd.
receipt-challenged = Je betwisting is beoordeeld.
receipt-joined = Je doet mee.
receipt-left = Je hebt de lobby verlaten.
receipt-invited = { $player } is uitgenodigd.
receipt-started = Het spel is begonnen.
receipt-declined = De uitdaging gaat niet door.
receipt-removed = { $player } is verwijderd.
receipt-hint = Je hint staat klaar.
receipt-undone = Je laatste zet is teruggenomen.
receipt-nudged = Ik heb { $players } een por gegeven.
receipt-paused = De klok staat stil.
receipt-resumed = De klok loopt.
receipt-ended = Het spel is beëindigd.
receipt-resigned = Je hebt opgegeven.
receipt-moved = Je zet is gedaan.

score-lost-on-time = verloor op tijd
score-forfeited = kwam niet opdagen
score-removed = verwijderd
score-resigned = gaf op

game-over =
    { $count ->
        [1] 🏆 **Spel afgelopen**: { $players } wint!
       *[other] 🏆 **Spel afgelopen**: { $players } delen de winst!
    }

game-over-forfeited = **Spel afgelopen**: de tijd van de ronde is om en niemand heeft een zet gedaan, dus beide spelers verliezen.
game-over-abandoned = **Spel afgelopen**: het is zonder uitslag afgebroken.

list-lobby =
    { $seats ->
        [one] { $mode }, { $taken } van de { $seats } plaats bezet
       *[other] { $mode }, { $taken } van de { $seats } plaatsen bezet
    }

list-running = { $mode }: { $scores }
list-own-score = jij { $score }

clock-paused = De klokken staan stil.
clock-overtime = Je bent over je tijd en verliest het spel { $when }.
clock-runs-out = Je klok loopt { $when } af.

clock-overtime-rule =
    Elke begonnen minuut over de tijd kost { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }, en bij { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    } verlies je het spel.

turn-thinking = { $player } denkt na…
turn-accept-or-challenge = { $player }, die zet speelt uit. Kies { $accept } of { $challenge }. { $deadline }
turn-yours = { $player }, jouw beurt. { $deadline }
turn-absent = { $player } was drie keer op rij te laat en mag nu door elke andere speler worden verwijderd.
turn-first = Druk op **{ button-rack }** om je stenen te zien, en dan op **{ button-play }** om een woord te typen.
turn-first-with-hints = { turn-first } Zit je vast, druk dan op **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Zak: { $count } steen
       *[other] Zak: { $count } stenen
    }

turn-scoreless =
    { $count ->
        [one] { $count } beurt op rij zonder score; bij { $limit } eindigt het spel
       *[other] { $count } beurten op rij zonder score; bij { $limit } eindigt het spel
    }

opening-tournament = Dit spel hoort bij { $tournament }. Loopt het { $when } nog, dan verliest wie de meeste tijd heeft gebruikt.
opening = Een nieuw spel, met het woordenboek { $dictionary }.
opening-star = Het eerste woord moet op de ster liggen.
opening-club = **Clubregels**: woorden worden alleen gecontroleerd als iemand ze betwist.
opening-club-double = { opening-club } Onterecht betwisten kost je je beurt.
opening-club-five = { opening-club } Onterecht betwisten geeft je tegenstander 5 punten.
opening-club-single = { opening-club } Onterecht betwisten kost niets.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = bingo { $points }

play = **{ $word }** op { $at } voor **{ $score }**
play-with-blanks = **{ $word }** (blanco { $letters }) op { $at } voor **{ $score }**

move-played =
    { $who ->
        [you] Je legde { $play }
       *[player] { $player } legde { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Je ruilde { $count } steen
           *[other] Je ruilde { $count } stenen
        }
       *[player] { $count ->
            [one] { $player } ruilde { $count } steen
           *[other] { $player } ruilde { $count } stenen
        }
    }

move-passed =
    { $who ->
        [you] Je paste
       *[player] { $player } paste
    }

move-timed-out =
    { $who ->
        [you] Je was te laat
       *[player] { $player } was te laat
    }

move-resigned =
    { $who ->
        [you] Je gaf op
       *[player] { $player } gaf op
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] Je moest het betwiste **{ $word }** terugnemen en verloor { $points } punt
           *[other] Je moest het betwiste **{ $word }** terugnemen en verloor { $points } punten
        }
       *[player] { $points ->
            [one] { $player } moest het betwiste **{ $word }** terugnemen en verloor { $points } punt
           *[other] { $player } moest het betwiste **{ $word }** terugnemen en verloor { $points } punten
        }
    }

move-upheld =
    { $who ->
        [you] Je zet is betwist en blijft liggen
       *[player] Een zet van { $player } is betwist en blijft liggen
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Je zet is betwist en blijft liggen, voor { $points } punt extra
           *[other] Je zet is betwist en blijft liggen, voor { $points } punten extra
        }
       *[player] { $points ->
            [one] Een zet van { $player } is betwist en blijft liggen, voor { $points } punt extra
           *[other] Een zet van { $player } is betwist en blijft liggen, voor { $points } punten extra
        }
    }

move-lost-challenge =
    { $who ->
        [you] Je betwistte een geldige zet en verloor de beurt
       *[player] { $player } betwistte een geldige zet en verloor de beurt
    }

removed-silence = { $player } is verwijderd na zeven dagen zonder zet
removed-timeouts = { $player } is verwijderd na drie keer op rij te laat
removed-moderator = { $player } is verwijderd door een moderator
removed-overtime = { $player } ging tien minuten over de tijd en verloor daardoor
removed-no-show = { $player } had nog geen zet gedaan toen de ronde eindigde, en verloor reglementair
removed-round-time = { $player } had meer tijd gebruikt toen de ronde eindigde, en verloor

ending-out-club = { $player } speelde uit en krijgt twee keer de waarde van de overgebleven stenen.
ending-out = { $player } speelde uit en krijgt de waarde van de stenen die de anderen overhouden.
ending-scoreless = Zes beurten op rij bleven zonder score, dus iedereen trekt de eigen stenen af.
ending-last-player = Er is nog maar één speler over.
ending-stopped = Er zijn alleen computers over, dus de scores blijven staan.
ending-overtime = { $points } voor tijdsoverschrijding
ending-left-with = hield `{ $tiles }` over

preview = **{ $word }** op { $at } { $direction } scoort **{ $score }**.

preview-blanks =
    { $count ->
        [1] Dit **gebruikt een blanco**, als { $letters }. Een blanco scoort geen punten.
        [2] Dit **gebruikt beide blanco's**, als { $letters }. Een blanco scoort geen punten.
       *[other] Dit **gebruikt { $count } blanco's**, als { $letters }. Een blanco scoort geen punten.
    }

preview-keeps-nothing = Je gebruikt al je stenen.
preview-keeps = Je houdt dan `{ $tiles }` over.
preview-unchecked = Bij clubregels worden de woorden niet gecontroleerd.

history-with-total = { $action }, totaal { $total }
history-empty = Er is nog geen zet gedaan.

unseen-tiles =
    {""}**{ $tiles ->
        [one] { $tiles } steen
       *[other] { $tiles } stenen
    }** kun je niet zien: { $vowels ->
        [one] { $vowels } klinker
       *[other] { $vowels } klinkers
    }, { $consonants ->
        [one] { $consonants } medeklinker
       *[other] { $consonants } medeklinkers
    } en { $blanks ->
        [one] { $blanks } blanco
       *[other] { $blanks } blanco's
    }.

unseen-bag = De zak bevat er { $count }; { $racks }.
unseen-rack = { $player } heeft er { $count }
board-empty = Het bord is leeg. De ster staat op H8.
board-across = Horizontaal: { $words }.
board-down = Verticaal: { $words }.
board-blanks = Blanco's: { $squares }.
board-open-triples = Vrije vakjes met driedubbele woordwaarde: { $squares }.
board-description = Het Scrabblebord.
board-marked = Gemarkeerd: { $word } op { $at }.

hint-swap = Met deze stenen vind ik geen woord. Probeer `/swap`.
hint-pass = Met deze stenen vind ik geen woord. Probeer `/pass`.

hint-row =
    { $points ->
        [one] Kijk in **rij { $row }**: daar past een woord voor { $points } punt.
       *[other] Kijk in **rij { $row }**: daar past een woord voor { $points } punten.
    }

hint-column =
    { $points ->
        [one] Kijk in **kolom { $column }**: daar past een woord voor { $points } punt.
       *[other] Kijk in **kolom { $column }**: daar past een woord voor { $points } punten.
    }

hint-row-outline =
    { $letters ->
        [one] Kijk in **rij { $row }**, vanaf { $square }: het heeft **{ $letters } letter** en begint met **{ $initial }**.
       *[other] Kijk in **rij { $row }**, vanaf { $square }: het heeft **{ $letters } letters** en begint met **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Kijk in **kolom { $column }**, vanaf { $square }: het heeft **{ $letters } letter** en begint met **{ $initial }**.
       *[other] Kijk in **kolom { $column }**, vanaf { $square }: het heeft **{ $letters } letters** en begint met **{ $initial }**.
    }

hint-word = Hier is het woord.

pass-opening =
    {""}**Scrabble Pass**: { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }, met het woordenboek { $dictionary }.
    Maak elke ronde één woord van 2 tot 5 letters met het plankje dat je krijgt.
    Het eerste woord krijgt de Lock-bonus en start de klok.
    Woorden worden alleen gecontroleerd als iemand ze betwist.

pass-round-open = 🔔 **Ronde { $round } van { $rounds }: start!** Nieuwe plankjes voor { $players }.
pass-locked = 🔒 { $player } heeft de **Lock-bonus**!
pass-round-scored = Ronde { $round } van { $rounds } is geteld.
pass-resigned = { $player } gaf op.
pass-no-word = geen woord
pass-first-word = Wie het eerst een woord vastlegt met `/lock`, krijgt { $points } extra. { $deadline }
pass-still-to-place = Nog zonder woord: { $players }. { $deadline }
pass-doubt = Twijfel je aan een woord? Betwist het, maar je riskeert je eigen woord.
pass-next-end = Het spel eindigt als iedereen op **{ button-ready }** heeft gedrukt. { $deadline }
pass-next-round = De plankjes gaan naar links als iedereen op **{ button-ready }** heeft gedrukt. { $deadline }
pass-word = **{ $word }** op rij { $row } voor { $score }
pass-word-with-sum = **{ $word }** op rij { $row } voor { $score } ({ $sum })
pass-word-illegal = **{ $word }** is ongeldig en ging terug
pass-word-forfeited = **{ $word }** ging terug na onterecht betwisten
pass-sum-full-row = vijf letters { $points }
pass-sum-lock = Lock { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } betwistte **{ $word }**, en het is geldig: { $challenger } verliest { $points } punt.
       *[other] ⚖️ { $challenger } betwistte **{ $word }**, en het is geldig: { $challenger } verliest { $points } punten.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } betwistte **{ $word }**, en het is ongeldig: { $challenged } verliest { $points } punt.
       *[other] ⚖️ { $challenger } betwistte **{ $word }**, en het is ongeldig: { $challenged } verliest { $points } punten.
    }

pass-make-a-word = Maak één woord van 2 tot 5 letters. Je lege rijen: { $rows }.
pass-drawn = Deze stenen heb je gepakt, en je geeft ze door naar links.
pass-placed = Je woord: { $placed }.
pass-history-round = **Ronde { $round }**: { $words }
pass-history-placed = { $player } legde { $word } voor { $score }
pass-history-lost = { $player } verloor { $word }
pass-history-empty = Er ligt nog geen woord op een kaart.
pass-cards = De Pass-kaarten. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: leeg.
pass-card-word = rij { $row } { $word }
