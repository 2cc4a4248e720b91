# The web board in Dutch. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = Jouw beurt · Sevenrack
opening = Het bord wordt geopend…
reconnecting = Geen verbinding. Opnieuw verbinden…
sending = Versturen…
try-again = Opnieuw proberen
close = Sluiten
cancel = Annuleren
lobby = { $taken ->
    [one] Dit spel is nog niet begonnen: { $taken } van de { $seats } plaatsen is bezet. Doe mee of start het in het kanaal.
   *[other] Dit spel is nog niet begonnen: { $taken } van de { $seats } plaatsen zijn bezet. Doe mee of start het in het kanaal.
}
level-easy = Makkelijk
level-normal = Normaal
level-hard = Moeilijk
level-expert = Expert
level-smartest = Meester
mode-classic = Klassiek
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = De server begreep dat niet. Laad de pagina opnieuw.
problem-too_large = { problem-bad_request }
problem-link_expired = Deze link is verlopen of onvolledig. Gebruik /board in Discord voor een nieuwe.
problem-no_game = Deze link opent dat spel niet, of het spel bestaat niet meer.
problem-rate_limited = Dat was te veel tegelijk. Probeer het zo opnieuw.
problem-too_many_boards = Je hebt te veel borden open. Sluit er een, dan maakt dit bord verbinding.
problem-unavailable = De server gaf geen antwoord. Probeer het zo opnieuw.
problem-damaged = Dit spel kan niet worden gelezen. Meld het aan de beheerder van de bot.
problem-sign_in_refused = Discord heeft je niet aangemeld. Probeer het opnieuw, of druk in het kanaal op Bord openen voor een link.
problem-stale = Het spel was al verder.
problem-game_over = Het spel is afgelopen.
problem-not_playing = Je speelt niet mee in dit spel.
problem-not_your_turn = Je bent niet aan de beurt.
problem-not_now = Dat kan nu niet.
problem-not_in_line = Leg je stenen op één lijn, zonder gaten.
problem-too_short = Een woord heeft minstens twee letters.
problem-misses_star = Het eerste woord moet op de ster liggen.
problem-detached = Je woord moet een steen op het bord raken.
problem-square_taken = Dat vakje is bezet.
problem-not_on_rack = Die steen staat niet op je plankje.
problem-tile_in_parts = Twee stenen mogen geen letter vormen die een eigen steen heeft.
problem-not_words = Dat staat niet in het woordenboek.
problem-blocked = Dat vormt een woord dat deze server niet toestaat.
problem-too_soon_to_nudge = Porren kan na tien minuten van een beurt, en één keer per uur.
problem-bag_too_small = Er zitten te weinig stenen in de zak om te ruilen.
problem-word_length = Een woord heeft 2 tot 5 letters.
problem-slur = Dat woord is niet toegestaan.
problem-already_judged = Dat woord is al betwist.
problem-no_puzzle = Het woordenboek van deze server heeft te weinig alledaagse woorden voor een puzzel.
problem-puzzle_over = De dag van die puzzel is voorbij.
problem-repeated_try = Precies die zet heb je al geprobeerd. Dat kost geen poging.

## The scores and the clock

players-label = Scores
players-forgotten = Een oud-speler
players-computer = Computer ({ $level })
players-lettered-computer = Computer { $letter }
players-you = jij
players-to-play = aan zet
players-resigned = gaf op
players-winner = wint
progress-thinking = denkt
progress-ready = klaar
progress-placed = gelegd
progress-skipped = past
clock-label = Resterende tijd
clock-paused = pauze
clock-hours = { $hours }u { $minutes }m
clock-days = { $days }d { $hours }u

## Tiles and the board

tiles-rack = Plankje
tiles-fixed-rack = Plankje: { $letters }
tiles-blank = Blanco
tiles-name = { $points ->
    [one] { $letter }, { $points } punt
   *[other] { $letter }, { $points } punten
}
tiles-blank-as = { $letter }, blanco, 0 punten
tiles-choose-letter = Kies de letter van de blanco
tiles-take-back = Terug op het plankje
tiles-shuffle = Husselen
tiles-recall = Terug
tiles-no-such-tile = Je hebt geen { $letter } om te leggen.
board-label = Bord
board-empty = leeg
board-laid = nog niet gespeeld
board-typing-across = horizontaal typen
board-typing-down = verticaal typen
board-zoom = Zoom
premium-double-letter = dubbele letterwaarde
premium-triple-letter = driedubbele letterwaarde
premium-double-word = dubbele woordwaarde
premium-triple-word = driedubbele woordwaarde
premium-short-double-letter = 2L
premium-short-triple-letter = 3L
premium-short-double-word = 2W
premium-short-triple-word = 3W

## A turn

turn-play = Spelen
turn-play-for = Spelen { $score }
turn-swap = Ruilen
turn-pass = Passen
turn-yours = Jouw beurt.
turn-first = Sleep of tik op stenen om een woord op de ster te leggen.
turn-waiting-for = Wachten op { $names }.
turn-watching = Je kijkt mee met dit spel.
turn-nudged = De por is verstuurd in het kanaal.
turn-absent = { $name } was drie keer op rij te laat. Je kunt deze speler verwijderen in het menu.
turn-illegal = ongeldig
turn-bingo = Bingo
turn-swap-title = Kies stenen om te ruilen
turn-swap-count = { $count ->
    [one] { $count } steen ruilen
   *[other] { $count } stenen ruilen
}
turn-pass-title = Je beurt overslaan?
turn-pass-warning = Je scoort niets en houdt je stenen.
turn-last-pass-warning = Hiermee eindigt het spel, na te veel beurten op rij zonder score.
turn-pass-confirm = Ik pas

## The last move, under the board

move-played = { $name } legde { $word } op { $at } voor { $score }.
move-swapped = { $count ->
    [one] { $name } ruilde { $count } steen.
   *[other] { $name } ruilde { $count } stenen.
}
move-passed = { $name } paste.
move-timed_out = { $name } was te laat.
move-resigned = { $name } gaf op.
move-withdrawn = { $name } moest { $word } terugnemen.
move-upheld = Een zet van { $name } is betwist en blijft liggen.
move-lost_challenge = { $name } verloor een beurt door te betwisten.
move-removed-silence = { $name } is verwijderd na lange afwezigheid.
move-removed-timeouts = { $name } is verwijderd na drie keer te laat.
move-removed-moderator = { $name } is verwijderd door een moderator.
move-removed-overtime = { $name } verloor op tijd.
move-removed-no_show = { $name } kwam niet opdagen.
move-removed-round_time = { $name } had meer tijd gebruikt toen de ronde eindigde.

## The history

history-title = Spelverloop
history-none = Er is nog geen zet gedaan.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] ruilde { $count } steen
   *[other] ruilde { $count } stenen
}
history-passed = paste
history-timed_out = was te laat
history-resigned = gaf op
history-withdrawn = moest { $word } terugnemen
history-upheld = zet betwist en geldig
history-lost_challenge = verloor een beurt door te betwisten
history-removed-silence = verwijderd na lange afwezigheid
history-removed-timeouts = verwijderd na drie keer te laat
history-removed-moderator = verwijderd door een moderator
history-removed-overtime = verloor op tijd
history-removed-no_show = kwam niet opdagen
history-removed-round_time = had meer tijd gebruikt toen de ronde eindigde
history-leftover = hield { $tiles } over
history-went-out = speelde uit
history-position = Zet { $number } van { $total }:
history-previous = Vorige
history-next = Volgende
history-back = Terug naar het spel
unseen-title = Resterende stenen
unseen-bag = Zak { $count }
unseen-summary = { $count ->
    [one] { $count } steen: { $bag } in de zak en { $racks } op de plankjes.
   *[other] { $count } stenen: { $bag } in de zak en { $racks } op de plankjes.
}

## Club rules

club-challenge = Betwisten
club-accept = Accepteren
club-goes-out = Die zet speelt uit.
club-overtime = over de tijd
club-challenge-title = De laatste zet betwisten?
club-warning-double = Is een van de woorden ongeldig, dan gaat de zet van het bord. Zijn ze alle geldig, dan verlies je je beurt.
club-warning-five = Is een van de woorden ongeldig, dan gaat de zet van het bord. Zijn ze alle geldig, dan krijgt je tegenstander 5 punten.
club-warning-single = Is een van de woorden ongeldig, dan gaat de zet van het bord. Zijn ze alle geldig, dan gebeurt er niets.
club-challenge-confirm = De zet betwisten

## Puzzles

puzzle-title-daily = Dagpuzzel, { $date }
puzzle-title-practice = Oefenpuzzel
puzzle-title-missed_bingo = Een bingo die je hebt gemist
puzzle-tries = Pogingen
puzzle-try-number = Poging { $number }
puzzle-percent = { $percent }%
puzzle-task = Vind de zet met de hoogste score. Een ongeldige zet kost geen poging.
puzzle-solved = Opgelost! Geen zet scoort meer.
puzzle-answer = De oplossing is { $word } op { $at } voor { $score }.
puzzle-try = { $word } haalt { $percent }% van de topscore. Er is een betere zet.
puzzle-last-try = { $word } haalt { $percent }% van de topscore. De oplossing komt bij de volgende puzzel.
puzzle-streak = { $days ->
    [one] Je reeks is { $days } dag.
   *[other] Je reeks is { $days } dagen.
}
puzzle-give-up = Opgeven
puzzle-share = Delen
puzzle-copy = Kopiëren
puzzle-copied = Gekopieerd
puzzle-practice = Oefenen
puzzle-next = Volgende puzzel
puzzle-today = Dagpuzzel

## Hints

hint-button = Hint
hint-row = { $score ->
    [one] Kijk in rij { $line }, voor { $score } punt. Druk nog eens op het lampje voor meer.
   *[other] Kijk in rij { $line }, voor { $score } punten. Druk nog eens op het lampje voor meer.
}
hint-column = { $score ->
    [one] Kijk in kolom { $line }, voor { $score } punt. Druk nog eens op het lampje voor meer.
   *[other] Kijk in kolom { $line }, voor { $score } punten. Druk nog eens op het lampje voor meer.
}
hint-word-in-row = Kijk in rij { $line }: { $length } letters, begint met { $first }. Druk nog eens op het lampje om het te zien.
hint-word-in-column = Kijk in kolom { $line }: { $length } letters, begint met { $first }. Druk nog eens op het lampje om het te zien.
hint-swap = Met deze stenen past geen woord. Probeer Ruilen.
hint-pass = Met deze stenen past geen woord. Probeer Passen.

## The review

review-open = Analyse
review-loading = Analyseren…
review-rack = Je plankje in die beurt: { $letters }
review-was-best = Dat was de beste zet.
review-best-play = Beste: { $word } op { $at } voor { $score }, ongeveer { $loss } beter over het hele spel
review-best-swap = { $count ->
    [one] Beste: { $count } steen ruilen, ongeveer { $loss } beter over het hele spel
   *[other] Beste: { $count } stenen ruilen, ongeveer { $loss } beter over het hele spel
}
review-best-pass = Beste: passen, ongeveer { $loss } beter over het hele spel
review-bingo = Gemiste bingo: { $word } op { $at } voor { $score }
review-everyday = Alledaags: { $word } op { $at } voor { $score }
review-why = De beste zet { $reasons }.
reason-score = scoort { $points } meer dan de jouwe
reason-leave = houdt betere stenen over
reason-defence = opent minder
reason-goes_out = beëindigt het spel
reason-ending = bereidt een beter slot voor
review-chances = Hij wint { $best }% van de keren, de jouwe { $own }%.
review-chances-alone = De beste zet wint { $best }% van de keren, de jouwe { $own }%.
chances-title = Jouw winstkans
chances-chart = Een grafiek van jouw winstkans, zet voor zet
chances-decided = Zet { $number } besliste het spel.
chances-change = Jouw kans ging van { $before }% naar { $after }%.
chances-undecided = Geen enkele zet gaf de doorslag.
chances-show = Die zet tonen

## Scrabble Pass

pass-round = Ronde { $round } van { $rounds }
pass-own-card = Jouw kaart
pass-empty-row = Rij { $row }, leeg
pass-premium-at = { $premium } op letter { $position }
pass-row-would = zou { $score } scoren
pass-filled-row = Rij { $row }, { $word }
pass-scored-row = { $score ->
    [one] Rij { $row }, { $word }, { $score } punt
   *[other] Rij { $row }, { $word }, { $score } punten
}
pass-lock = Vastleggen
pass-lock-for = Vastleggen { $score }
pass-skip = Overslaan
pass-skip-title = Deze ronde overslaan?
pass-skip-warning = Je legt geen woord en kunt dat niet terugdraaien.
pass-skip-confirm = Ronde overslaan
pass-ready = Klaar
pass-challenge = { $word } betwisten
pass-challenge-title = { $word } betwisten?
pass-challenge-warning = Is het woord ongeldig, dan scoort het niets. Is het geldig, dan scoort je eigen woord niets.
pass-challenge-confirm = Betwisten
pass-before-round = Druk op Klaar. Deze stenen gaan naar de volgende speler.
pass-after-round = Betwist een woord waaraan je twijfelt, of druk op Klaar.
pass-build = Tik of typ een woord. Wie het eerst vastlegt, krijgt een bonus.
pass-hurry = { $name } heeft vastgelegd. Schiet op!
pass-unchecked = Woorden worden alleen gecontroleerd als iemand ze betwist.
verdict-illegal = { $word }: ongeldig
verdict-forfeited = { $word }: verloren door te betwisten
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, als eerste
verdict-upheld = { $word } { $score }, geldig
verdict-upheld-first = { $word } { $score }, als eerste, geldig

## The end of a game, and the list of games

end-won = { $name } wint.
end-shared = { $names } delen de winst.
end-you-won = Jij wint!
end-abandoned = Dit spel is zonder uitslag beëindigd.
end-new-game = Nieuw spel
end-join-next = Naar het nieuwe spel
end-mode = Spel
end-level = Computer
end-start = Starten
games-title = Je spellen
games-waiting = { $count ->
    [one] Je spellen, { $count } wacht op jou
   *[other] Je spellen, { $count } wachten op jou
}
games-none = Je hebt geen lopend spel. Start er een in een kanaal met /game new.
games-none-local = Je hebt geen lopend spel.
games-against = Met { $names }
games-alone = In je eentje
games-own-score = Jij { $score }
games-not-started = Niet begonnen.

## The menu

menu-title = Menu
menu-theme = Thema
theme-dark = Donker
theme-light = Licht
theme-colour-blind = Kleurenblind
menu-dictionary = Woordenboek: { $name }
menu-open-dictionary = Woordenboek: { $name } (een vrije Engelse woordenlijst, niet Collins)
menu-undo = Mijn laatste zet terugnemen
menu-how-good = Hoe goed was mijn laatste zet?
menu-nudge = De speler aan zet porren
menu-remove = { $name } verwijderen, na drie keer te laat
menu-resign = Opgeven
menu-resign-title = Dit spel opgeven?
menu-resign-warning = Je verlaat het spel voorgoed en kunt het niet meer winnen.
menu-keys-title = Toetsenbord
key-arrows = Pijltjes
key-arrows-effect = Over het bord bewegen
key-space = Spatie
key-space-effect = De pijl draaien
key-letters = Letters
key-letters-effect = Stenen leggen. Typ eerst ? voor een blanco
key-backspace = Backspace
key-backspace-effect = Een steen terugnemen
key-escape = Esc
key-escape-effect = Alle stenen terugnemen
key-enter = Enter
key-enter-effect = De stenen spelen
key-shift = Shift + pijltjes
key-shift-effect = Een steen op het plankje verschuiven
