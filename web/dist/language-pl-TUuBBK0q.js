var e=`# The web board in Polish. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = Twój ruch · Sevenrack
opening = Otwieranie planszy…
reconnecting = Brak połączenia. Ponowne łączenie…
sending = Wysyłanie…
try-again = Spróbuj ponownie
close = Zamknij
cancel = Anuluj
lobby = Ta gra jeszcze się nie zaczęła. Zajęte miejsca: { $taken } z { $seats }. Dołącz do niej lub rozpocznij ją na kanale.
level-easy = Łatwy
level-normal = Normalny
level-hard = Trudny
level-expert = Ekspert
level-smartest = Mistrz
mode-classic = Klasyczna
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = Serwer tego nie zrozumiał. Odśwież stronę.
problem-too_large = { problem-bad_request }
problem-link_expired = Ten link wygasł lub jest niepełny. Po nowy użyj /board na Discordzie.
problem-no_game = Ten link nie otwiera tej gry albo gry już nie ma.
problem-rate_limited = Za dużo naraz. Spróbuj ponownie za chwilę.
problem-too_many_boards = Masz za dużo otwartych plansz. Zamknij jedną, a ta się połączy.
problem-unavailable = Serwer nie odpowiedział. Spróbuj ponownie za chwilę.
problem-damaged = Nie można odczytać tej gry. Zgłoś to operatorowi bota.
problem-sign_in_refused = Discord cię nie zalogował. Spróbuj ponownie albo naciśnij Otwórz planszę na kanale, aby dostać link.
problem-stale = Gra potoczyła się już dalej.
problem-game_over = Gra się skończyła.
problem-not_playing = Nie bierzesz udziału w tej grze.
problem-not_your_turn = To nie twój ruch.
problem-not_now = Teraz nie można tego zrobić.
problem-not_in_line = Ułóż płytki w jednej linii, bez przerw.
problem-too_short = Słowo musi mieć co najmniej dwie litery.
problem-misses_star = Pierwsze słowo musi zakrywać gwiazdkę.
problem-detached = Twoje słowo musi stykać się z płytką na planszy.
problem-square_taken = To pole jest zajęte.
problem-not_on_rack = Nie masz tej płytki na stojaku.
problem-tile_in_parts = Dwie płytki nie mogą tworzyć litery, która ma własną płytkę.
problem-not_words = Tego nie ma w słowniku.
problem-blocked = Powstaje słowo, które jest zabronione na tym serwerze.
problem-too_soon_to_nudge = Ponaglić można po dziesięciu minutach ruchu, raz na godzinę.
problem-bag_too_small = W worku jest za mało płytek na wymianę.
problem-word_length = Słowo musi mieć od 2 do 5 liter.
problem-slur = To słowo jest niedozwolone.
problem-already_judged = To słowo zostało już sprawdzone.
problem-no_puzzle = Słownik tego serwera ma za mało codziennych słów, aby ułożyć zadanie.
problem-puzzle_over = Dzień tego zadania już minął.
problem-repeated_try = Ten ruch już był. Nie tracisz próby.

## The scores and the clock

players-label = Wyniki
players-forgotten = Dawny gracz
players-computer = Komputer ({ $level })
players-lettered-computer = Komputer { $letter }
players-you = ty
players-to-play = gra
players-resigned = odpada
players-winner = wygrywa
progress-thinking = myśli
progress-ready = czeka
progress-placed = ułożone
progress-skipped = pomija
clock-label = Pozostały czas
clock-paused = pauza
clock-hours = { $hours }h { $minutes }m
clock-days = { $days }d { $hours }h

## Tiles and the board

tiles-rack = Stojak
tiles-fixed-rack = Stojak: { $letters }
tiles-blank = Blank
tiles-name = { $points ->
    [one] { $letter }, { $points } punkt
    [few] { $letter }, { $points } punkty
   *[many] { $letter }, { $points } punktów
}
tiles-blank-as = { $letter }, blank, 0 punktów
tiles-choose-letter = Wybierz literę blanka
tiles-take-back = Odłóż na stojak
tiles-shuffle = Pomieszaj
tiles-recall = Cofnij
tiles-no-such-tile = Nie masz płytki { $letter }.
board-label = Plansza
board-empty = puste
board-laid = jeszcze niezagrana
board-typing-across = pisanie poziomo
board-typing-down = pisanie pionowo
board-zoom = Powiększenie
premium-double-letter = podwójna premia literowa
premium-triple-letter = potrójna premia literowa
premium-double-word = podwójna premia słowna
premium-triple-word = potrójna premia słowna
premium-short-double-letter = 2L
premium-short-triple-letter = 3L
premium-short-double-word = 2S
premium-short-triple-word = 3S

## A turn

turn-play = Zagraj
turn-play-for = Zagraj { $score }
turn-swap = Wymień
turn-pass = Pas
turn-yours = Twój ruch.
turn-first = Przeciągaj lub dotykaj płytki, aby ułożyć słowo na gwiazdce.
turn-waiting-for = Czekamy na: { $names }.
turn-watching = Oglądasz tę grę.
turn-nudged = Ponaglenie wysłano na kanale.
turn-absent = { $name } trzeci raz z rzędu przekracza czas. Możesz usunąć tę osobę w menu.
turn-illegal = błędne
turn-bingo = Scrabble
turn-swap-title = Wybierz płytki do wymiany
turn-swap-count = { $count ->
    [one] Wymień { $count } płytkę
    [few] Wymień { $count } płytki
   *[many] Wymień { $count } płytek
}
turn-pass-title = Pasujesz?
turn-pass-warning = Nie zdobywasz punktów i zachowujesz płytki.
turn-last-pass-warning = To zakończy grę, po zbyt wielu ruchach z rzędu bez punktów.
turn-pass-confirm = Pasuję

## The last move, under the board

move-played = { $name } wykłada { $word } na { $at } za { $score }.
move-swapped = { $count ->
    [one] { $name } wymienia { $count } płytkę.
    [few] { $name } wymienia { $count } płytki.
   *[many] { $name } wymienia { $count } płytek.
}
move-passed = { $name } pasuje.
move-timed_out = { $name } przekracza czas.
move-resigned = { $name } poddaje się.
move-withdrawn = { $name } zdejmuje { $word } po sprawdzeniu.
move-upheld = { $name } utrzymuje ruch po sprawdzeniu.
move-lost_challenge = { $name } traci kolejkę za sprawdzenie.
move-removed-silence = { $name } wypada z gry po długiej nieobecności.
move-removed-timeouts = { $name } wypada z gry po trzech przekroczeniach czasu.
move-removed-moderator = { $name } wypada z gry decyzją moderatora.
move-removed-overtime = { $name } przegrywa na czas.
move-removed-no_show = { $name } przegrywa walkowerem.
move-removed-round_time = { $name } ma więcej zużytego czasu na koniec rundy.

## The history

history-title = Historia
history-none = Nie było jeszcze żadnego ruchu.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] wymienia { $count } płytkę
    [few] wymienia { $count } płytki
   *[many] wymienia { $count } płytek
}
history-passed = pasuje
history-timed_out = przekracza czas
history-resigned = poddaje się
history-withdrawn = zdejmuje { $word } po sprawdzeniu
history-upheld = utrzymuje ruch po sprawdzeniu
history-lost_challenge = traci kolejkę za sprawdzenie
history-removed-silence = wypada po długiej nieobecności
history-removed-timeouts = wypada po trzech przekroczeniach czasu
history-removed-moderator = wypada decyzją moderatora
history-removed-overtime = przegrywa na czas
history-removed-no_show = przegrywa walkowerem
history-removed-round_time = ma więcej zużytego czasu na koniec rundy
history-leftover = zostaje z { $tiles }
history-went-out = kończy
history-position = Ruch { $number } z { $total }:
history-previous = Poprzedni
history-next = Następny
history-back = Wróć do gry
unseen-title = Pozostałe płytki
unseen-bag = Worek { $count }
unseen-summary = { $count ->
    [one] { $count } płytka: { $bag } w worku i { $racks } na stojakach.
    [few] { $count } płytki: { $bag } w worku i { $racks } na stojakach.
   *[many] { $count } płytek: { $bag } w worku i { $racks } na stojakach.
}

## Club rules

club-challenge = Sprawdź
club-accept = Zaakceptuj
club-goes-out = Ten ruch kończy grę.
club-overtime = przekroczony czas
club-challenge-title = Sprawdzić ostatni ruch?
club-warning-double = Jeśli któreś słowo jest błędne, ruch zostaje zdjęty. Jeśli wszystkie są poprawne, tracisz kolejkę.
club-warning-five = Jeśli któreś słowo jest błędne, ruch zostaje zdjęty. Jeśli wszystkie są poprawne, przeciwnik dostaje 5 punktów.
club-warning-single = Jeśli któreś słowo jest błędne, ruch zostaje zdjęty. Jeśli wszystkie są poprawne, nic się nie dzieje.
club-challenge-confirm = Sprawdź ruch

## Puzzles

puzzle-title-daily = Zadanie dnia, { $date }
puzzle-title-practice = Zadanie treningowe
puzzle-title-missed_bingo = Twój przeoczony scrabble
puzzle-tries = Próby
puzzle-try-number = Próba { $number }
puzzle-percent = { $percent }%
puzzle-task = Znajdź ruch za najwięcej punktów. Błędny ruch nie kosztuje próby.
puzzle-solved = Rozwiązane! Żaden ruch nie daje więcej.
puzzle-answer = Rozwiązanie to { $word } na { $at } za { $score }.
puzzle-try = { $word } daje { $percent }% najlepszego wyniku. Jest lepszy ruch.
puzzle-last-try = { $word } daje { $percent }% najlepszego wyniku. Rozwiązanie pojawi się z następnym zadaniem.
puzzle-streak = { $days ->
    [one] Twoja seria to { $days } dzień.
    [few] Twoja seria to { $days } dni.
   *[many] Twoja seria to { $days } dni.
}
puzzle-give-up = Poddaj się
puzzle-share = Udostępnij
puzzle-copy = Kopiuj
puzzle-copied = Skopiowano
puzzle-practice = Trenuj
puzzle-next = Następne zadanie
puzzle-today = Zadanie dnia

## Hints

hint-button = Podpowiedź
hint-row = { $score ->
    [one] Szukaj w rzędzie { $line }, za { $score } punkt. Naciśnij żarówkę ponownie po więcej.
    [few] Szukaj w rzędzie { $line }, za { $score } punkty. Naciśnij żarówkę ponownie po więcej.
   *[many] Szukaj w rzędzie { $line }, za { $score } punktów. Naciśnij żarówkę ponownie po więcej.
}
hint-column = { $score ->
    [one] Szukaj w kolumnie { $line }, za { $score } punkt. Naciśnij żarówkę ponownie po więcej.
    [few] Szukaj w kolumnie { $line }, za { $score } punkty. Naciśnij żarówkę ponownie po więcej.
   *[many] Szukaj w kolumnie { $line }, za { $score } punktów. Naciśnij żarówkę ponownie po więcej.
}
hint-word-in-row = { $length ->
    [one] Rząd { $line }: { $length } litera, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
    [few] Rząd { $line }: { $length } litery, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
   *[many] Rząd { $line }: { $length } liter, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
}
hint-word-in-column = { $length ->
    [one] Kolumna { $line }: { $length } litera, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
    [few] Kolumna { $line }: { $length } litery, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
   *[many] Kolumna { $line }: { $length } liter, pierwsza to { $first }. Naciśnij żarówkę ponownie, aby zobaczyć słowo.
}
hint-swap = Z tych płytek nie da się ułożyć słowa. Spróbuj wymiany.
hint-pass = Z tych płytek nie da się ułożyć słowa. Spasuj.

## The review

review-open = Analiza
review-loading = Analizowanie…
review-rack = Twój stojak w tym ruchu: { $letters }
review-was-best = To był najlepszy ruch.
review-best-play = Najlepiej: { $word } na { $at } za { $score }, o około { $loss } lepiej w całej grze
review-best-swap = { $count ->
    [one] Najlepiej: wymienić { $count } płytkę, o około { $loss } lepiej w całej grze
    [few] Najlepiej: wymienić { $count } płytki, o około { $loss } lepiej w całej grze
   *[many] Najlepiej: wymienić { $count } płytek, o około { $loss } lepiej w całej grze
}
review-best-pass = Najlepiej: spasować, o około { $loss } lepiej w całej grze
review-bingo = Przeoczony scrabble: { $word } na { $at } za { $score }
review-everyday = Znane słowo: { $word } na { $at } za { $score }
review-why = Najlepszy ruch { $reasons }.
reason-score = daje o { $points } więcej niż twój
reason-leave = zostawia lepsze płytki
reason-defence = mniej otwiera
reason-goes_out = kończy grę
reason-ending = przygotowuje lepszą końcówkę
review-chances = Wygrywa w { $best }% przypadków, a twój w { $own }%.
review-chances-alone = Najlepszy ruch wygrywa w { $best }% przypadków, a twój w { $own }%.
chances-title = Twoja szansa na wygraną
chances-chart = Wykres twojej szansy na wygraną, ruch po ruchu
chances-decided = Grę rozstrzygnął ruch { $number }.
chances-change = Twoja szansa zmieniła się z { $before }% na { $after }%.
chances-undecided = Żaden pojedynczy ruch nie rozstrzygnął gry.
chances-show = Pokaż ten ruch

## Scrabble Pass

pass-round = Runda { $round } z { $rounds }
pass-own-card = Twoja karta
pass-empty-row = Rząd { $row }, pusty
pass-premium-at = { $premium } na literze { $position }
pass-row-would = dałby { $score }
pass-filled-row = Rząd { $row }, { $word }
pass-scored-row = { $score ->
    [one] Rząd { $row }, { $word }, { $score } punkt
    [few] Rząd { $row }, { $word }, { $score } punkty
   *[many] Rząd { $row }, { $word }, { $score } punktów
}
pass-lock = Zatwierdź
pass-lock-for = Zatwierdź { $score }
pass-skip = Pomiń
pass-skip-title = Pominąć tę rundę?
pass-skip-warning = Nie wykładasz słowa i nie można tego cofnąć.
pass-skip-confirm = Pomiń rundę
pass-ready = Gotowe
pass-challenge = Sprawdź { $word }
pass-challenge-title = Sprawdzić { $word }?
pass-challenge-warning = Jeśli słowo jest błędne, nie daje punktów. Jeśli jest poprawne, punktów nie daje twoje słowo.
pass-challenge-confirm = Sprawdź
pass-before-round = Naciśnij Gotowe. Te płytki trafią do następnego gracza.
pass-after-round = Sprawdź wątpliwe słowo albo naciśnij Gotowe.
pass-build = Ułóż lub wpisz słowo. Pierwsza osoba, która zatwierdzi, dostaje premię.
pass-hurry = { $name } zatwierdza słowo. Pospiesz się!
pass-unchecked = Słowa są sprawdzane tylko wtedy, gdy ktoś tego zażąda.
verdict-illegal = { $word }: błędne
verdict-forfeited = { $word }: stracone za sprawdzenie
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, jako pierwsze
verdict-upheld = { $word } { $score }, poprawne
verdict-upheld-first = { $word } { $score }, pierwsze, poprawne

## The end of a game, and the list of games

end-won = Wygrywa { $name }.
end-shared = { $names } dzielą się zwycięstwem.
end-you-won = Wygrywasz!
end-abandoned = Tę grę zakończono bez wyniku.
end-new-game = Nowa gra
end-join-next = Przejdź do nowej gry
end-mode = Gra
end-level = Komputer
end-start = Rozpocznij
games-title = Twoje gry
games-waiting = { $count ->
    [one] Twoje gry, { $count } czeka na ciebie
    [few] Twoje gry, { $count } czekają na ciebie
   *[many] Twoje gry, { $count } czeka na ciebie
}
games-none = Nie masz żadnej trwającej gry. Zacznij nową na kanale poleceniem /game new.
games-none-local = Nie masz żadnej trwającej gry.
games-against = Z tobą: { $names }
games-alone = Tylko ty
games-own-score = Ty { $score }
games-not-started = Nierozpoczęta.

## The menu

menu-title = Menu
menu-theme = Motyw
theme-dark = Ciemny
theme-light = Jasny
theme-colour-blind = Dla daltonistów
menu-dictionary = Słownik: { $name }
menu-open-dictionary = Słownik: { $name } (wolna lista słów angielskich, nie Collins)
menu-undo = Cofnij mój ostatni ruch
menu-how-good = Jak dobry był mój ostatni ruch?
menu-nudge = Ponaglij osobę, która ma ruch
menu-remove = Usuń po trzech przekroczeniach czasu: { $name }
menu-resign = Poddaj się
menu-resign-title = Poddać tę grę?
menu-resign-warning = Opuszczasz grę na dobre i nie możesz jej wygrać.
menu-keys-title = Klawiatura
key-arrows = Strzałki
key-arrows-effect = Poruszanie się po planszy
key-space = Spacja
key-space-effect = Obrót strzałki
key-letters = Litery
key-letters-effect = Wykładanie płytek. Aby użyć blanka, wpisz najpierw ?
key-backspace = Backspace
key-backspace-effect = Cofnięcie płytki
key-escape = Esc
key-escape-effect = Cofnięcie wszystkich płytek
key-enter = Enter
key-enter-effect = Zagranie płytek
key-shift = Shift + strzałki
key-shift-effect = Przesunięcie płytki na stojaku
`;export{e as default};