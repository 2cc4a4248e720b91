# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, poczekalnia jest pełna. Naciśnij **{ button-start }**, kiedy zechcesz.
lobby-invited = { $player }, masz zaproszenie do tej gry. Naciśnij **{ button-join }**, aby zająć miejsce.
lobby-kicked = { $player } wypada z poczekalni.
lobby-started = Ta gra się zaczęła. Grają: { $players }.
lobby-declined = { $host }, twoje wyzwanie zostało odrzucone.
lobby-unanswered = Na to wyzwanie nie odpowiedziano na czas.
lobby-expired = Poczekalnia zamknięta: przez godzinę nikt nie rozpoczął gry.
lobby-emptied = Poczekalnia zamknięta: wszyscy wyszli.
lobby-closed = Tę poczekalnię zamknięto.
lobby-challenge = { $guest }, { $host } rzuca ci wyzwanie. Naciśnij **{ button-accept }**, aby zacząć.
lobby-seat-host = { $player } (gospodarz)
lobby-seat-held = *rezerwacja:* { $player }
lobby-seat-open = *wolne miejsce*
lobby-rematch = **Rewanż!** Zacznie się, gdy tylko wszyscy dołączą.
lobby-forming = **Zbieramy graczy.** Naciśnij { button-join }, aby zagrać; grę rozpoczyna gospodarz.
lobby-guests = Zaproszone osoby: { $players }
lobby-seats-held = Dostęp: **Miejsca zarezerwowane dla graczy z ostatniej gry**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = Czas mija { $when }.
deadline-turn-passes = Kolejka przepada { $when }.
deadline-acceptance = Ruch zostanie zaakceptowany { $when }.
deadline-challenge = -# Wyzwanie wygasa { $when }.
deadline-lobby = -# Poczekalnia zamyka się { $when }.
deadline-round = Jeśli nie będzie słowa, runda skończy się { $when }.
deadline-wait = Czekanie kończy się { $when }.
deadline-paused = Zegar zatrzymano na { $duration } przed końcem czasu.

reminder-nudge = 👋 { $awaited }, reszta czeka na ruch. { $deadline }
reminder-overtime = ⏰ { $awaited }, masz mniej niż minutę na ruch, inaczej przegrasz na czas.
reminder-clock = ⏰ { $awaited }, twój czas się kończy. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, czas się kończy. { $deadline }
reminder-turn = { $awaited }, to wciąż twój ruch.
reminder-resign = { $awaited }, to wciąż twój ruch. Jeśli go nie wykonasz, poddasz grę { $when }.
paused = { $deadline } Nadal można wykonywać ruchy. Zegar ruszy po `/game resume` albo za 24 godziny.
paused-for = { $deadline } Nadal można wykonywać ruchy. Zegar ruszy po `/game resume` albo za { $duration }, gdy skończą się 24 godziny pauzy w tej grze.
resumed = { $awaited }, zegar znów chodzi. { $deadline }
ping-accept = { $awaited }, zaakceptuj lub sprawdź ostatni ruch. { $last_turn }
ping-turn = { $awaited }, twój ruch. { $last_turn }
ping-round = { $awaited }: trwa runda { $round }.
ping-waiting = { $awaited }, gra czeka.
by-moderator = 🛡️ To decyzja moderacji: { $moderator }.

receipt-move = { $action }.
receipt-move-thinking = { $action }. Komputer myśli…
receipt-swapped = Wymieniasz `{ $tiles }`.
receipt-accepted = Akceptujesz ostatni ruch.
receipt-ready = Zgłaszasz gotowość.
receipt-ready-waiting = Zgłaszasz gotowość. Jeszcze bez gotowości: { $players }.
receipt-skipped = Pomijasz tę rundę.
receipt-placed = Twoje słowo jest wyłożone.
receipt-challenged = Sprawdzenie rozstrzygnięte.
receipt-joined = Jesteś w grze.
receipt-left = Wychodzisz z poczekalni.
receipt-invited = { $player } dostaje zaproszenie.
receipt-started = Gra się zaczęła.
receipt-declined = Wyzwanie odwołane.
receipt-removed = { $player } wypada z gry.
receipt-hint = Podpowiedź jest gotowa.
receipt-undone = Twój ostatni ruch został cofnięty.
receipt-nudged = Ponaglenie wysłane: { $players }.
receipt-paused = Zegar jest zatrzymany.
receipt-resumed = Zegar chodzi.
receipt-ended = Gra zakończona.
receipt-resigned = Poddajesz się.
receipt-moved = Ruch wykonany.

score-lost-on-time = przegrywa na czas
score-forfeited = przegrywa walkowerem
score-removed = wypada z gry
score-resigned = poddaje się

game-over =
    { $count ->
        [1] 🏆 **Koniec gry**: wygrywa { $players }!
       *[other] 🏆 **Koniec gry**: { $players } dzielą się zwycięstwem!
    }

game-over-forfeited = **Koniec gry**: czas rundy minął i nikt nie wykonał ruchu, więc jest obustronny walkower.
game-over-abandoned = **Koniec gry**: została przerwana i nie ma wyniku.

list-lobby = { $mode }, zajęte miejsca: { $taken } z { $seats }
list-running = { $mode }: { $scores }
list-own-score = ty { $score }

clock-paused = Zegary są zatrzymane.
clock-overtime = Przekraczasz swój czas i przegrasz { $when }.
clock-runs-out = Twój czas kończy się { $when }.

clock-overtime-rule =
    Każda rozpoczęta minuta ponad czas kosztuje { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }, a przekroczenie go o { $minutes ->
        [one] { $minutes } minutę
        [few] { $minutes } minuty
       *[many] { $minutes } minut
    } oznacza przegraną.

turn-thinking = { $player } myśli…
turn-accept-or-challenge = { $player }, ten ruch kończy grę. Wybierz { $accept } lub { $challenge }. { $deadline }
turn-yours = { $player }, twój ruch. { $deadline }
turn-absent = { $player } trzeci raz z rzędu przekracza czas, więc każdy inny gracz może usunąć tę osobę.
turn-first = Naciśnij **{ button-rack }**, aby zobaczyć swoje płytki, a potem **{ button-play }**, aby wpisać słowo.
turn-first-with-hints = { turn-first } Jeśli utkniesz, naciśnij **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Worek: { $count } płytka
        [few] Worek: { $count } płytki
       *[many] Worek: { $count } płytek
    }

turn-scoreless =
    { $count ->
        [one] { $count } ruch z rzędu bez punktów; po { $limit } gra się kończy
        [few] { $count } ruchy z rzędu bez punktów; po { $limit } gra się kończy
       *[many] { $count } ruchów z rzędu bez punktów; po { $limit } gra się kończy
    }

opening-tournament = Ta gra należy do turnieju { $tournament }. Jeśli { $when } będzie jeszcze trwać, przegra osoba, która zużyła więcej czasu.
opening = Nowa gra, ze słownikiem { $dictionary }.
opening-star = Pierwsze słowo musi zakrywać gwiazdkę.
opening-club = **Zasady klubowe**: słowa są sprawdzane tylko na żądanie.
opening-club-double = { opening-club } Za nieudane sprawdzenie tracisz kolejkę.
opening-club-five = { opening-club } Nieudane sprawdzenie daje przeciwnikowi 5 punktów.
opening-club-single = { opening-club } Nieudane sprawdzenie nic nie kosztuje.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = scrabble { $points }

play = **{ $word }** na { $at } za **{ $score }**
play-with-blanks = **{ $word }** (blank: { $letters }) na { $at } za **{ $score }**

move-played =
    { $who ->
        [you] Wykładasz { $play }
       *[player] { $player } wykłada { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Wymieniasz { $count } płytkę
            [few] Wymieniasz { $count } płytki
           *[many] Wymieniasz { $count } płytek
        }
       *[player] { $count ->
            [one] { $player } wymienia { $count } płytkę
            [few] { $player } wymienia { $count } płytki
           *[many] { $player } wymienia { $count } płytek
        }
    }

move-passed =
    { $who ->
        [you] Pasujesz
       *[player] { $player } pasuje
    }

move-timed-out =
    { $who ->
        [you] Przekraczasz czas
       *[player] { $player } przekracza czas
    }

move-resigned =
    { $who ->
        [you] Poddajesz się
       *[player] { $player } poddaje się
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] Zdejmujesz **{ $word }** po sprawdzeniu i tracisz { $points } punkt
            [few] Zdejmujesz **{ $word }** po sprawdzeniu i tracisz { $points } punkty
           *[many] Zdejmujesz **{ $word }** po sprawdzeniu i tracisz { $points } punktów
        }
       *[player] { $points ->
            [one] { $player } zdejmuje **{ $word }** po sprawdzeniu i traci { $points } punkt
            [few] { $player } zdejmuje **{ $word }** po sprawdzeniu i traci { $points } punkty
           *[many] { $player } zdejmuje **{ $word }** po sprawdzeniu i traci { $points } punktów
        }
    }

move-upheld =
    { $who ->
        [you] Utrzymujesz ruch po sprawdzeniu
       *[player] { $player } utrzymuje ruch po sprawdzeniu
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Utrzymujesz ruch po sprawdzeniu i dostajesz jeszcze { $points } punkt
            [few] Utrzymujesz ruch po sprawdzeniu i dostajesz jeszcze { $points } punkty
           *[many] Utrzymujesz ruch po sprawdzeniu i dostajesz jeszcze { $points } punktów
        }
       *[player] { $points ->
            [one] { $player } utrzymuje ruch po sprawdzeniu i dostaje jeszcze { $points } punkt
            [few] { $player } utrzymuje ruch po sprawdzeniu i dostaje jeszcze { $points } punkty
           *[many] { $player } utrzymuje ruch po sprawdzeniu i dostaje jeszcze { $points } punktów
        }
    }

move-lost-challenge =
    { $who ->
        [you] Sprawdzasz poprawny ruch i tracisz kolejkę
       *[player] { $player } sprawdza poprawny ruch i traci kolejkę
    }

removed-silence = { $player } wypada z gry po siedmiu dniach bez ruchu
removed-timeouts = { $player } wypada z gry po trzech przekroczeniach czasu z rzędu
removed-moderator = { $player } wypada z gry decyzją moderatora
removed-overtime = { $player } przekracza czas o dziesięć minut i przegrywa
removed-no-show = { $player } nie wykonuje ruchu do końca rundy i przegrywa walkowerem
removed-round-time = { $player } ma na koniec rundy więcej zużytego czasu i przegrywa

ending-out-club = { $player } kończy i dolicza podwójną wartość pozostałych płytek.
ending-out = { $player } kończy i dolicza wartość płytek, które zostały innym.
ending-scoreless = Sześć ruchów z rzędu bez punktów, więc każdy odejmuje wartość swoich płytek.
ending-last-player = W grze został tylko jeden gracz.
ending-stopped = Zostały same komputery, więc wyniki się nie zmieniają.
ending-overtime = { $points } za przekroczony czas
ending-left-with = zostaje z `{ $tiles }`

preview = **{ $word }** na { $at } { $direction } daje **{ $score }**.

preview-blanks =
    { $count ->
        [1] Ten ruch **zużywa blanka** jako { $letters }. Blank nie daje punktów.
       *[other] Ten ruch **zużywa blanki** jako { $letters }. Blank nie daje punktów.
    }

preview-keeps-nothing = Wykładasz wszystkie swoje płytki.
preview-keeps = Zostanie ci `{ $tiles }`.
preview-unchecked = Przy zasadach klubowych słowa nie są sprawdzane.

history-with-total = { $action }, razem { $total }
history-empty = Nie było jeszcze żadnego ruchu.

unseen-tiles =
    Poza twoim wzrokiem: **{ $tiles ->
        [one] { $tiles } płytka
        [few] { $tiles } płytki
       *[many] { $tiles } płytek
    }**, w tym { $vowels ->
        [one] { $vowels } samogłoska
        [few] { $vowels } samogłoski
       *[many] { $vowels } samogłosek
    }, { $consonants ->
        [one] { $consonants } spółgłoska
        [few] { $consonants } spółgłoski
       *[many] { $consonants } spółgłosek
    } i { $blanks ->
        [one] { $blanks } blank
        [few] { $blanks } blanki
       *[many] { $blanks } blanków
    }.

unseen-bag = W worku: { $count }; { $racks }.
unseen-rack = { $player } ma { $count }
board-empty = Plansza jest pusta. Gwiazdka jest na H8.
board-across = Poziomo: { $words }.
board-down = Pionowo: { $words }.
board-blanks = Blanki: { $squares }.
board-open-triples = Wolne potrójne premie słowne: { $squares }.
board-description = Plansza do Scrabble.
board-marked = Zaznaczone: { $word } na { $at }.

hint-swap = Nie znajduję słowa z tych płytek. Spróbuj `/swap`.
hint-pass = Nie znajduję słowa z tych płytek. Spróbuj `/pass`.

hint-row =
    { $points ->
        [one] Szukaj w **rzędzie { $row }**: jest tam słowo za { $points } punkt.
        [few] Szukaj w **rzędzie { $row }**: jest tam słowo za { $points } punkty.
       *[many] Szukaj w **rzędzie { $row }**: jest tam słowo za { $points } punktów.
    }

hint-column =
    { $points ->
        [one] Szukaj w **kolumnie { $column }**: jest tam słowo za { $points } punkt.
        [few] Szukaj w **kolumnie { $column }**: jest tam słowo za { $points } punkty.
       *[many] Szukaj w **kolumnie { $column }**: jest tam słowo za { $points } punktów.
    }

hint-row-outline =
    { $letters ->
        [one] Szukaj w **rzędzie { $row }**, od { $square }: słowo ma **{ $letters } literę** i zaczyna się na **{ $initial }**.
        [few] Szukaj w **rzędzie { $row }**, od { $square }: słowo ma **{ $letters } litery** i zaczyna się na **{ $initial }**.
       *[many] Szukaj w **rzędzie { $row }**, od { $square }: słowo ma **{ $letters } liter** i zaczyna się na **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Szukaj w **kolumnie { $column }**, od { $square }: słowo ma **{ $letters } literę** i zaczyna się na **{ $initial }**.
        [few] Szukaj w **kolumnie { $column }**, od { $square }: słowo ma **{ $letters } litery** i zaczyna się na **{ $initial }**.
       *[many] Szukaj w **kolumnie { $column }**, od { $square }: słowo ma **{ $letters } liter** i zaczyna się na **{ $initial }**.
    }

hint-word = Oto to słowo.

pass-opening =
    {""}**Scrabble Pass**: { $rounds ->
        [one] { $rounds } runda
        [few] { $rounds } rundy
       *[many] { $rounds } rund
    }, ze słownikiem { $dictionary }.
    W każdej rundzie ułóż jedno słowo od 2 do 5 liter ze stojaka, który dostaniesz.
    Pierwsze słowo dostaje premię za pierwszeństwo i uruchamia odliczanie.
    Słowa są sprawdzane tylko wtedy, gdy ktoś tego zażąda.

pass-round-open = 🔔 **Runda { $round } z { $rounds }: start!** { $players }: oto nowe stojaki.
pass-locked = 🔒 { $player } ma **pierwszeństwo**!
pass-round-scored = Runda { $round } z { $rounds } podliczona.
pass-resigned = { $player } poddaje się.
pass-no-word = bez słowa

pass-first-word =
    { $points ->
        [one] Pierwsza osoba, która wyłoży słowo przez `/lock`, dostaje dodatkowo { $points } punkt. { $deadline }
        [few] Pierwsza osoba, która wyłoży słowo przez `/lock`, dostaje dodatkowo { $points } punkty. { $deadline }
       *[many] Pierwsza osoba, która wyłoży słowo przez `/lock`, dostaje dodatkowo { $points } punktów. { $deadline }
    }

pass-still-to-place = Jeszcze bez słowa: { $players }. { $deadline }
pass-doubt = Wątpisz w jakieś słowo? Sprawdź je, ryzykując własne.
pass-next-end = Gra się skończy, gdy wszyscy nacisną **{ button-ready }**. { $deadline }
pass-next-round = Stojaki przejdą w lewo, gdy wszyscy nacisną **{ button-ready }**. { $deadline }
pass-word = **{ $word }** w rzędzie { $row } za { $score }
pass-word-with-sum = **{ $word }** w rzędzie { $row } za { $score } ({ $sum })
pass-word-illegal = **{ $word }**, zdjęte jako błędne
pass-word-forfeited = **{ $word }**, zdjęte po nieudanym sprawdzeniu
pass-sum-full-row = pięć liter { $points }
pass-sum-lock = pierwszeństwo { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest poprawne: { $challenger } traci { $points } punkt.
        [few] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest poprawne: { $challenger } traci { $points } punkty.
       *[many] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest poprawne: { $challenger } traci { $points } punktów.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest błędne: { $challenged } traci { $points } punkt.
        [few] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest błędne: { $challenged } traci { $points } punkty.
       *[many] ⚖️ { $challenger } sprawdza **{ $word }** i słowo jest błędne: { $challenged } traci { $points } punktów.
    }

pass-make-a-word = Ułóż jedno słowo od 2 do 5 liter. Twoje puste rzędy: { $rows }.
pass-drawn = Losujesz te płytki i przekażesz je w lewo.
pass-placed = Wykładasz { $placed }.
pass-history-round = **Runda { $round }**: { $words }
pass-history-placed = { $player } wykłada { $word } za { $score }
pass-history-lost = { $player } traci { $word }
pass-history-empty = Na kartach nie ma jeszcze żadnego słowa.
pass-cards = Karty gry Pass. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: pusta.
pass-card-word = rząd { $row } { $word }
