# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Zadanie dnia, { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }

puzzle-practice = Zadanie treningowe
puzzle-missed-bingo = Twój przeoczony scrabble z gry { $game }
puzzle-yesterday = Wczorajsze rozwiązanie

puzzle-try = { $bar } { $play }: { $percent }% najlepszego wyniku
puzzle-solved = 🎉 **Rozwiązane!** Żaden ruch nie daje więcej.
puzzle-last-daily-try = To była twoja ostatnia próba. Rozwiązanie pojawi się z następnym zadaniem.
puzzle-last-try = To była twoja ostatnia próba.

puzzle-task =
    { $tries ->
        [one] Znajdź ruch za najwięcej punktów. Masz { $tries } próbę, a błędny ruch nie kosztuje żadnej.
        [few] Znajdź ruch za najwięcej punktów. Masz { $tries } próby, a błędny ruch nie kosztuje żadnej.
       *[many] Znajdź ruch za najwięcej punktów. Masz { $tries } prób, a błędny ruch nie kosztuje żadnej.
    }

puzzle-tries-left =
    { $count ->
        [one] Jest lepszy ruch. Masz jeszcze { $count } próbę.
        [few] Jest lepszy ruch. Masz jeszcze { $count } próby.
       *[many] Jest lepszy ruch. Masz jeszcze { $count } prób.
    }

puzzle-streak =
    { $days ->
        [one] Twoja seria to { $days } dzień.
        [few] Twoja seria to { $days } dni.
       *[many] Twoja seria to { $days } dni.
    }

puzzle-next = Następne zadanie pojawi się { $when }.
puzzle-shared-solved = **{ $title }**: { $player } rozwiązuje je w próbie { $used }/{ $tries }
puzzle-shared-unsolved = **{ $title }**: { $player } ma za sobą { $used }/{ $tries } prób

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } dzień
        [few] 🔥 { $days } dni
       *[many] 🔥 { $days } dni
    }

puzzle-answer = Rozwiązanie to { $play }.
puzzle-yesterday-answer = Wczorajsze rozwiązanie to { $play }.

puzzle-post =
    { $tries ->
        [one] Znajdź ruch za najwięcej punktów. Każdy ma { $tries } prywatną próbę, a rozwiązanie pojawi się { $when }.
        [few] Znajdź ruch za najwięcej punktów. Każdy ma { $tries } prywatne próby, a rozwiązanie pojawi się { $when }.
       *[many] Znajdź ruch za najwięcej punktów. Każdy ma { $tries } prywatnych prób, a rozwiązanie pojawi się { $when }.
    }

puzzle-results-kept-back = Każdy serwer ma własną tabelę. Wczorajsze rozwiązanie jest ukryte, bo na jednym z twoich serwerów to zadanie jeszcze trwa.
puzzle-results-in-dm = Każdy serwer ma własną tabelę.
puzzle-results-empty = Nikt tu jeszcze nie próbował. Zacznij od `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] Na razie { $count } osoba
        [few] Na razie { $count } osoby
       *[many] Na razie { $count } osób
    }

puzzle-results-best = Najlepsze wyniki tutaj: { $players }.
puzzle-results-line = { $player } **{ $percent }%** w próbie { $number }
puzzle-setting-posted = Zadanie dnia: publikowane na <#{ $channel }> o **{ $time }**, następne { $when }
puzzle-setting-not-posted = Zadanie dnia: **niepublikowane**; `/puzzle today` zmienia się o { $time }
puzzle-near-miss = { $why } Nie tracisz próby. Może chodzi o to?
puzzle-no-try-used = -# Nie tracisz próby.
puzzle-needs-permissions = -# Potrzebuję tam uprawnień Wyświetlanie kanału, Wysyłanie wiadomości i Załączanie plików.
puzzle-needs-channel = -# Aby było publikowane, podaj `channel`.

sign-up-heading = 🏆 { $tournament }: { $state }
sign-up-open = Naciśnij **{ button-join }**, aby zagrać. Turniej rozpoczyna organizator.
sign-up-next-season = Rozgrywki trwają. Naciśnij **{ button-join }**, aby grać od następnego sezonu.
sign-up-started = Turniej już trwa. Śledź go przez `/tournament standings`.
sign-up-over = Turniej się skończył.
sign-up-plan = { $format }. { $length } Każda gra ma własny wątek.
sign-up-season = Sezon trwa najwyżej **{ $duration }**.
sign-up-round = Runda trwa najwyżej **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Turniej ma { $rounds } rundę, która trwa najwyżej **{ $duration }**.
        [few] Turniej ma { $rounds } rundy, a każda trwa najwyżej **{ $duration }**.
       *[many] Turniej ma { $rounds } rund, a każda trwa najwyżej **{ $duration }**.
    }

sign-up-nobody = Nikt się nie zapisał.

sign-up-players =
    { $count ->
        [one] { $count } osoba: { $players }
        [few] { $count } osoby: { $players }
       *[many] { $count } osób: { $players }
    }

sign-up-more = jeszcze { $count }

news-round = { $tournament }: zaczyna się runda { $round }.
news-round-of = { $tournament }: zaczyna się runda { $round } z { $rounds }.
news-pairing = { $first } i { $second } grają w <#{ $thread }>
news-walkover = { $player } wygrywa różnicą { $spread }, bo druga strona się wycofała
news-bye = { $player } pauzuje, co liczy się jako wygrana różnicą { $spread }
news-left = { $player } wycofuje się z turnieju { $tournament }.
news-dropped = { $player } oddaje walkowerem drugą grę z rzędu i wypada z turnieju { $tournament }.
news-set-tie = 🛡️ { $organiser } ustala wynik w turnieju { $tournament }: { $first } i { $second } remisują.
news-set-win = 🛡️ { $organiser } ustala wynik w turnieju { $tournament }: { $winner } wygrywa, a { $loser } przegrywa różnicą { $spread }.
news-ended = 🛡️ { $organiser } kończy turniej { $tournament }. Trwające gry można dograć.
standings-threads = Każda twoja gra ma tu swój wątek.
standings-key = Wygrane–przegrane, potem bilans: punkty zdobyte minus stracone.
standings-description = Tabela z wygranymi, przegranymi i bilansem. { $rows }

standings-in-round = Tabela w rundzie { $round }
standings-after-round = Tabela po rundzie { $round }
standings-season-begun = Zaczął się sezon { $season }
standings-in-season = Tabela w sezonie { $season }
standings-after-season = Tabela końcowa sezonu { $season }
standings-final = Tabela końcowa
standings-ended = Tabela w chwili zakończenia
standings-page = { $heading }, strona { $page } z { $pages }
standings-division = Dywizja { $number }

standings-promoted = awansuje
standings-relegated = spada
standings-winner = wygrywa
standings-withdrawn = rezygnuje
standings-record = W-P
standings-spread = Bilans
standings-unnamed = Gracz

tournament-needs-text-channel = Turniej otwiera wątek dla każdej gry, więc załóż go na kanale tekstowym.
tournament-bad-format = W opcji `format` wybierz round-robin, swiss lub league.
tournament-opened = Zapisy są otwarte. Naciśnij **{ button-join }**, aby też zagrać, a **{ button-start }**, gdy wszyscy się zapiszą.
tournament-joined = Jesteś w turnieju { $tournament }. Gdy się zacznie, oznaczę cię w wątku każdej gry.
tournament-joined-next-season = Jesteś w turnieju { $tournament } od następnego sezonu.
tournament-ask-withdraw = Wycofać się teraz? Poddasz wszystkie swoje trwające gry w turnieju.
tournament-left = Nie bierzesz już udziału w turnieju.
tournament-started = Turniej się zaczął, otwieram gry. Reszta potoczy się sama.
tournament-result-set = Tabela uwzględnia już ten wynik. Sama gra i rankingi zostają bez zmian.
tournament-ask-end = Zakończyć teraz turniej **{ $tournament }**? Nie da się go wznowić.
tournament-ended = Turniej zakończony.

tournament-games-left =
    { $count ->
        [one] -# Jeszcze { $count } gra do końca
        [few] -# Jeszcze { $count } gry do końca
       *[many] -# Jeszcze { $count } gier do końca
    }

tournament-no-threads = ⚠️ Discord nie pozwala mi otworzyć tu wątku, więc gry turniejowe nie mogą się zacząć. Poproś admina o sprawdzenie, czy mam uprawnienie **Tworzenie wątków publicznych** i czy na serwerze jest miejsce na kolejne wątki. Próbuję dalej, a żaden zegar nie chodzi.

thread-round = Runda { $number }
thread-season = Sezon { $number }
thread-tournament-game = { $round }: { $first } – { $second }
thread-game = Scrabble: { $player }
