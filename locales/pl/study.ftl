# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } jest dopuszczalne w słowniku { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } nie występuje w słowniku { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** jest zabronione na tym serwerze.
word-look-up = Poszukaj tutaj: { $address }

word-too-many =
    { $count ->
        [one] Sprawdzono tylko { $count } pierwsze słowo. O resztę zapytaj ponownie.
        [few] Sprawdzono tylko { $count } pierwsze słowa. O resztę zapytaj ponownie.
       *[many] Sprawdzono tylko { $count } pierwszych słów. O resztę zapytaj ponownie.
    }

word-checked-in = Sprawdzono w słowniku { $dictionary }.

review-title = Twoja analiza gry { $game }
review-no-turns = Gra skończyła się przed twoim pierwszym ruchem.
review-strengths = Co poszło dobrze
review-advice = Czego spróbować następnym razem
review-first-place = Kończysz na pierwszym miejscu.
review-best-word = Twoje najlepsze słowo to { $play }.
review-stayed = Grasz do samego końca.

review-bingos =
    { $points ->
        [one] Wykładasz wszystkie siedem płytek w { $words }, co daje dodatkowo { $points } punkt.
        [few] Wykładasz wszystkie siedem płytek w { $words }, co daje dodatkowo { $points } punkty.
       *[many] Wykładasz wszystkie siedem płytek w { $words }, co daje dodatkowo { $points } punktów.
    }

review-best-moves =
    { $count ->
        [one] { $count } raz udało ci się znaleźć najlepszy ruch.
        [few] { $count } razy udało ci się znaleźć najlepszy ruch.
       *[many] { $count } razy udało ci się znaleźć najlepszy ruch.
    }

review-close-moves =
    { $count ->
        [one] { $count } raz do najlepszego ruchu zabrakło ci najwyżej { $points } pkt.
        [few] { $count } razy do najlepszego ruchu zabrakło ci najwyżej { $points } pkt.
       *[many] { $count } razy do najlepszego ruchu zabrakło ci najwyżej { $points } pkt.
    }

review-word-squares =
    { $count ->
        [one] { $count } raz udało ci się wykorzystać podwójną lub potrójną premię słowną.
        [few] { $count } razy udało ci się wykorzystać podwójną lub potrójną premię słowną.
       *[many] { $count } razy udało ci się wykorzystać podwójną lub potrójną premię słowną.
    }

review-several-words =
    { $count ->
        [one] { $count } raz udało ci się ułożyć co najmniej dwa słowa naraz.
        [few] { $count } razy udało ci się ułożyć co najmniej dwa słowa naraz.
       *[many] { $count } razy udało ci się ułożyć co najmniej dwa słowa naraz.
    }

review-look-again =
    { $count ->
        [1] Przyjrzyj się ruchowi { $turns }: tam inne zagranie pomogłoby najbardziej.
       *[other] Przyjrzyj się ruchom { $turns }: tam inne zagranie pomogłoby najbardziej.
    }

review-keep-tiles = Ruch za mniej punktów bywa mocniejszy, jeśli zostawia lepsze płytki na następną kolejkę.

review-missed-bingos =
    { $points ->
        [one] Wyłożenie wszystkich siedmiu płytek naraz to scrabble, który daje dodatkowo { $points } punkt. Dało się ułożyć { $missed }.
        [few] Wyłożenie wszystkich siedmiu płytek naraz to scrabble, który daje dodatkowo { $points } punkty. Dało się ułożyć { $missed }.
       *[many] Wyłożenie wszystkich siedmiu płytek naraz to scrabble, który daje dodatkowo { $points } punktów. Dało się ułożyć { $missed }.
    }

review-missed-bingo = **{ $word }** w ruchu { $turn }
review-lesson = Pouczający ruch
review-course = Przebieg gry
review-undecided = Żaden pojedynczy ruch jej nie rozstrzygnął.
review-decided = Grę rozstrzygnął ruch { $turn }: { $action }. Szansa zwycięskiej strony zmieniła się z { $before }% na { $after }%.

review-turn = **Ruch { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ To był najlepszy ruch.
review-keeping = { $action }, zostawiając `{ $tiles }`
review-best-play = Najlepiej było wyłożyć { $play }
review-best-swap = Najlepiej było wymienić `{ $tiles }`
review-best-pass = Najlepiej było spasować
review-gain-chance = ↳ { $best }: to wygrywa w { $better }% przypadków zamiast w { $worse }%.

review-gain-both =
    { $points ->
        [one] ↳ { $best }: to mniej więcej o { $points } punkt lepiej w całej grze i wygrywa w { $better }% przypadków zamiast w { $worse }%.
        [few] ↳ { $best }: to mniej więcej o { $points } punkty lepiej w całej grze i wygrywa w { $better }% przypadków zamiast w { $worse }%.
       *[many] ↳ { $best }: to mniej więcej o { $points } punktów lepiej w całej grze i wygrywa w { $better }% przypadków zamiast w { $worse }%.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best }: to mniej więcej o { $points } punkt lepiej w całej grze.
        [few] ↳ { $best }: to mniej więcej o { $points } punkty lepiej w całej grze.
       *[many] ↳ { $best }: to mniej więcej o { $points } punktów lepiej w całej grze.
    }

review-everyday = ↳ Ze znanych słów najlepsze było { $play }.
review-reasons = Ten ruch { $reasons }.
reason-score = daje o { $points } więcej
reason-leave = zostawia płytki warte później o około { $points } więcej
reason-defence = mniej otwiera, więc odpowiedź daje o około { $points } mniej
reason-goes-out = zużywa ostatnie płytki, co kończy grę
reason-ending = przygotowuje lepszą końcówkę

analysis-title = Analiza według słownika { $dictionary }
analysis-no-racks = { $player } **{ $score }**: zapis nie podaje żadnego pełnego stojaka tej osoby, więc nie przeanalizowano żadnego ruchu.

analysis-player =
    { $player } **{ $score }**: najlepsze zagranie w { $best } z { $turns ->
        [one] { $turns } ruchu
        [few] { $turns } ruchów
       *[many] { $turns } ruchów
    } i mniej więcej { $points ->
        [one] { $points } stracony punkt
        [few] { $points } stracone punkty
       *[many] { $points } straconych punktów
    }.

analysis-costliest = Najkosztowniejszy ruch:

anagram-heading =
    { $count ->
        [one] `{ $tiles }` daje { $count } słowo w słowniku { $dictionary }.
        [few] `{ $tiles }` daje { $count } słowa w słowniku { $dictionary }.
       *[many] `{ $tiles }` daje { $count } słów w słowniku { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } litera:
        [few] { $count } litery:
       *[many] { $count } liter:
    }

study-in-rated-game = Grasz w grze, która może być rankingowa. Zapytaj ponownie, gdy się skończy.
study-puzzle-is-open = Masz otwarte dzisiejsze zadanie. Najpierw je dokończ przez `/puzzle today`.

study-too-many-letters =
    { $count ->
        [one] Podaj najwyżej { $count } literę, w tym najwyżej { $blanks } blanki.
        [few] Podaj najwyżej { $count } litery, w tym najwyżej { $blanks } blanki.
       *[many] Podaj najwyżej { $count } liter, w tym najwyżej { $blanks } blanki.
    }

study-own-game = To gra, w którą właśnie tu grasz. Można ją przeanalizować, gdy się skończy.
study-no-dictionary = Dla płytek z tej partii ({ $language }) nie zainstalowano żadnego słownika.
study-other-tiles = Tego zapisu nie da się przeanalizować: punkty nie pasują do tych płytek ({ $language }). Podaj język w wierszu takim jak `#tile-distribution polish`.
study-players = Tego zapisu nie da się przeanalizować: analiza wymaga od { $fewest } do { $most } graczy.

study-too-long =
    { $count ->
        [one] Tego zapisu nie da się przeanalizować: analiza obejmuje najwyżej { $count } ruch.
        [few] Tego zapisu nie da się przeanalizować: analiza obejmuje najwyżej { $count } ruchy.
       *[many] Tego zapisu nie da się przeanalizować: analiza obejmuje najwyżej { $count } ruchów.
    }

analysis-unreadable = Nie mogę odczytać tego zapisu: { $why }.
file-missing = nie załączono pliku
file-elsewhere = plik nie jest przechowywany na Discordzie
file-too-large = plik ma ponad { $megabytes } MB
file-not-fetched = Discord nie przekazał pliku, więc wyślij go ponownie
file-not-text = to { $kind }; zapisz plik jako zwykły tekst w UTF-8
file-not-downloaded = sam plik nie został pobrany: to tylko { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] archiwum zip lub dokument Office
        [an-office-document] dokument Office
        [a-gzip-archive] archiwum gzip
        [a-7-zip-archive] archiwum 7-Zip
        [a-rar-archive] archiwum RAR
        [a-pdf] PDF
        [rich-text-rtf] tekst sformatowany (RTF)
        [a-web-page] strona internetowa
        [a-git-lfs-pointer-run-git-lfs-pull] wskaźnik Git LFS; uruchom `git lfs pull`
        [a-web-server-s-error-message-check-the-address] komunikat o błędzie serwera WWW; sprawdź adres
       *[other] { $name }
    }

file-binary = wiersz { $line } zawiera bajt NUL, więc to dane binarne albo tekst w innym kodowaniu; dla UTF-16 dodaj --encoding utf-16le lub --encoding utf-16be
record-no-game = to nie jest zapis GCG: żaden wiersz nie zaczyna się od #player1 ani '>'
record-line = wiersz { $line }: { $cause }
record-no-prefix = wiersz zaczyna się od '>' dla ruchu albo od '#' dla całej reszty
record-bad-player = graczy podaje się po kolei, od #player1 do najwyżej #player4, każdego z własnym pseudonimem
record-second-game = tu zaczyna się druga gra, a plik mieści jedną
record-no-nickname = ruch zaczyna się od pseudonimu gracza i dwukropka
record-unknown-player = żaden wiersz #player nie ma pseudonimu { $text }
record-no-score = ruch kończy się punktami i sumą gracza, np. +24 310
record-unknown-move = ruch to stojak, a po nim pole i słowo, '-' dla pasa, -PŁYTKI dla wymiany albo '--' dla zdjęcia słowa
record-square = { $text } to nie pole: wpisz 8H dla poziomu lub H8 dla pionu, od A do O i od 1 do 15
record-tiles = { $text } to nie płytki: wpisz litery od A do Z, a ? dla blanka
record-word = { $text } to nie słowo: wpisz litery od A do Z, małą literę dla blanka i kropkę dla płytki z planszy
record-foreign-tiles = { $text } to nie płytki: wpisz litery z zestawu ({ $language }), a ? dla blanka
record-foreign-word = { $text } to nie słowo: wpisz litery z zestawu ({ $language }), małą literę dla blanka i kropkę dla płytki z planszy
record-too-many-tiles = stojak mieści najwyżej 7 płytek i ruch nie zużywa więcej
record-nothing-to-withdraw = ten gracz nie ma tuż przedtem ruchu do zdjęcia
record-misfit = { $at } { $word } nie pasuje: { $cause }
record-off-board = słowo wychodzi poza planszę
record-occupied = na { $square } leży już { $letter }
record-nothing-there = na { $square } nie ma płytki, przez którą można zagrać
record-no-new-tile = ruch nie dokłada na planszę żadnej płytki
record-not-in-line = płytki nie leżą w jednej linii bez przerw
record-too-short = słowo ma co najmniej 2 litery
record-misses-star = pierwszy ruch musi zakrywać gwiazdkę na H8
record-detached = słowo nie styka się z żadną płytką na planszy
record-part-of-word = z sąsiednimi płytkami powstaje słowo { $word } od { $square }
record-not-on-rack = na stojaku brakuje płytek do tego słowa

analysis-replaced =
    { $further ->
        [0] w wierszu { $line } są bajty spoza { $encoding }, które zastąpiono. Zapisz plik w UTF-8, aby je zachować.
        [one] w wierszu { $line } i { $further } innym są bajty spoza { $encoding }, które zastąpiono. Zapisz plik w UTF-8, aby je zachować.
        [few] w wierszu { $line } i { $further } innych są bajty spoza { $encoding }, które zastąpiono. Zapisz plik w UTF-8, aby je zachować.
       *[many] w wierszu { $line } i { $further } innych są bajty spoza { $encoding }, które zastąpiono. Zapisz plik w UTF-8, aby je zachować.
    }

stats-title = **Gra { $mode }**: { $player }
stats-what-is-rated = Gra jest rankingowa, gdy nie ma w niej komputera ani podpowiedzi, a dwie osoby wyłożyły po dwa słowa. Te same osoby mogą rozegrać trzy gry rankingowe dziennie.
stats-unrated = Nie ma jeszcze gier rankingowych.

stats-rating =
    { $games ->
        [one] Ranking **{ $rating }** po { $games } grze rankingowej, { $rank }. miejsce tutaj.
        [few] Ranking **{ $rating }** po { $games } grach rankingowych, { $rank }. miejsce tutaj.
       *[many] Ranking **{ $rating }** po { $games } grach rankingowych, { $rank }. miejsce tutaj.
    }

stats-against-people = Z ludźmi: { $totals }
stats-against-level = Z komputerem ({ $level }): { $totals }

stats-games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }

stats-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }

stats-average = średnia { $score }
stats-best-game = najlepsza gra { $score }
stats-best-word = najlepsze słowo **{ $word }** za { $score }

stats-bingos =
    { $count ->
        [one] { $count } scrabble
        [few] { $count } scrabble
       *[many] { $count } scrabbli
    }

stats-full-rows =
    { $count ->
        [one] { $count } słowo pięcioliterowe
        [few] { $count } słowa pięcioliterowe
       *[many] { $count } słów pięcioliterowych
    }

leaderboard-title = Ranking: gra { $mode }

leaderboard-record =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    } w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Ranking tego miesiąca: gra { $mode }
leaderboard-month-empty = W tym miesiącu nie ma gier rankingowych. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }** w { $games ->
        [one] { $games } grze
        [few] { $games } grach
       *[many] { $games } grach
    } · ranking { $change }

versus-title = **Gra { $mode }**: { $player } kontra { $opponent }
versus-none = Te osoby jeszcze tu ze sobą nie grały.

versus-won =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }

versus-lost =
    { $count ->
        [one] { $count } przegrana
        [few] { $count } przegrane
       *[many] { $count } przegranych
    }

versus-tied =
    { $count ->
        [one] { $count } remis
        [few] { $count } remisy
       *[many] { $count } remisów
    }

versus-won-by-others =
    { $count ->
        [one] { $count } wygrana przez kogoś innego
        [few] { $count } wygrane przez kogoś innego
       *[many] { $count } wygranych przez kogoś innego
    }

versus-average = Średni wynik to { $average } do { $their_average }.

achievement-ratings = Rankingi: { $changes }.
achievement-rating = { $player } ma teraz **{ $rating }** ({ $change })
achievement-server-word = 🏅 { $player } bije rekord serwera: **{ $word }** za { $score }, poprzednio { $previous }.
achievement-server-game = 🏅 { $player } bije rekord serwera: { $score } w jednej grze, poprzednio { $previous }.
achievement-own-word = 🏅 { $player } bije swój rekord: **{ $word }** za { $score }, poprzednio { $previous }.
achievement-own-game = 🏅 { $player } bije swój rekord: { $score } w jednej grze, poprzednio { $previous }.
