# Translated by a model, and not checked by a native speaker.

error-no-game = Nie ma tu gry. Załóż ją przez `/game new`.
error-no-finished-game = Nie znajduję skończonej gry klasycznej. Pass nie ma zapisów ani analiz, a gra klasyczna ma je dopiero po zakończeniu.
error-channel-taken = Tu już jest gra, a kanał mieści tylko jedną naraz.
error-server-only = To działa tylko na kanale serwera.
error-which-game = O którą grę chodzi?
error-link-expired = Ten link wygasł. Po nowy użyj `/board`.
error-rate-limited = Za dużo naraz. Spróbuj ponownie za { $duration }.
error-duplicate = To już zrobione.
error-locked = Coś innego chwilowo to blokuje. Twoja gra jest bezpieczna: spróbuj ponownie za chwilę.
error-newer-release = Trwa aktualizacja bota i może to zrobić tylko jego nowsza wersja. Twoja gra jest bezpieczna: spróbuj ponownie niedługo.
error-damaged = Nie można odczytać tej gry, a błąd jest w logu operatora. Moderator może ją usunąć przez `/game end`.
error-database = Baza danych nie odpowiada. Twoja gra jest bezpieczna: spróbuj ponownie za chwilę.
error-internal = Coś poszło u mnie nie tak i jest to w logu operatora. Twoja gra jest bezpieczna: spróbuj ponownie.

refusal-not-started = Gra jeszcze się nie zaczęła. Gospodarz rozpoczyna ją przez `/game start`.
refusal-already-started = Gra już się zaczęła. Każdy może ją oglądać, a gracze mogą odejść przez `/resign`.
refusal-game-over = Ta gra się skończyła. Załóż kolejną przez `/game new`.
refusal-still-running = Ta gra jeszcze trwa.
refusal-stale = To dotyczyło wcześniejszego ruchu, a gra potoczyła się dalej. Użyj jej najnowszej wiadomości.
refusal-classic-only = To działa w grach klasycznych, a to jest Pass. Zobacz `/help`.
refusal-pass-only = To działa w grach Pass, a ta jest klasyczna. Zobacz `/help`.
refusal-not-playing = Nie bierzesz udziału w tej grze. Możesz ją oglądać przez `/board`.
refusal-did-not-play = To tylko dla uczestników tej gry.
refusal-turn-of = To nie twój ruch: teraz gra { $player }.
refusal-host-only = Może to zrobić tylko gospodarz.
refusal-named-host-only = Może to zrobić tylko gospodarz, czyli { $host }.
refusal-host-or-moderator-only = Może to zrobić tylko gospodarz albo osoba z uprawnieniem Zarządzanie serwerem lub rolą moderatora.
refusal-outside-moderator-only = Może to zrobić tylko osoba spoza tej gry, z uprawnieniem Zarządzanie serwerem lub rolą moderatora.
refusal-manager-only = Może to zrobić tylko osoba z uprawnieniem Zarządzanie serwerem.
refusal-already-seated = Już jesteś w tej grze.
refusal-not-in-lobby = Nie ma cię w tej poczekalni.
refusal-lobby-full = Wszystkie miejsca są zajęte. Możesz oglądać albo założyć inną grę przez `/game new`.
refusal-not-invited = Tu wchodzi się tylko na zaproszenie. Poproś gospodarza o użycie `/game invite`.
refusal-not-invited-by = Tu wchodzi się tylko na zaproszenie. Gospodarz, czyli { $host }, może cię zaprosić przez `/game invite`.
refusal-seats-held = To rewanż i wolne miejsca są zarezerwowane ({ $players }). Możesz oglądać albo założyć własną grę przez `/game new`.

refusal-too-many-games =
    { $count ->
        [one] Jesteś w { $count } grze lub poczekalni, a więcej naraz nie można. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
        [few] Jesteś w { $count } grach i poczekalniach, a więcej naraz nie można. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
       *[many] Jesteś w { $count } grach i poczekalniach, a więcej naraz nie można. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
    }

refusal-too-many-games-here =
    { $count ->
        [one] Ten serwer pozwala każdemu na { $count } otwartą grę naraz. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
        [few] Ten serwer pozwala każdemu na { $count } otwarte gry naraz. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
       *[many] Ten serwer pozwala każdemu na { $count } otwartych gier naraz. Najpierw którąś dokończ lub opuść: pokaże je `/game list`.
    }

refusal-barred = Administracja tego serwera wykluczyła cię z gier. Zapytaj ją, jeśli chcesz wiedzieć więcej.
refusal-guest-barred = { $player } ma zakaz gry na tym serwerze.
refusal-kicked = Usunięto cię z tej poczekalni i możesz wrócić tylko na zaproszenie gospodarza.
refusal-not-seated = { $player } nie bierze udziału w tej grze.
refusal-not-challenged = To wyzwanie nie jest dla ciebie. Załóż własną grę przez `/game new`.
refusal-bad-challenge = Wyzwanie jest dla dwóch osób i zachowuje początkowe ustawienia. Każdą inną grę załóż przez `/game new` bez `opponent`.
refusal-challenging-self = Nie możesz wyzwać siebie. Aby zagrać z komputerem, użyj `/game new bots:1`.
refusal-only-computers-in-dm = W DM wszystkie pozostałe miejsca zajmuje komputer. Aby grać z ludźmi, załóż grę na kanale serwera.
refusal-already-invited = { $player } ma już miejsce lub zaproszenie.

refusal-too-many-invited =
    { $count ->
        [one] Poczekalnia mieści najwyżej { $count } zaproszenie. Zamiast tego ustaw dostęp publiczny.
        [few] Poczekalnia mieści najwyżej { $count } zaproszenia. Zamiast tego ustaw dostęp publiczny.
       *[many] Poczekalnia mieści najwyżej { $count } zaproszeń. Zamiast tego ustaw dostęp publiczny.
    }

refusal-too-few-players = Do gry potrzeba co najmniej 2 graczy. Poczekaj, aż ktoś dołączy, albo dodaj komputer.
refusal-too-few-seats = Ludzie i komputery to razem { $needed }, więc `players` musi wynosić co najmniej tyle. Możesz też wybrać mniej komputerów.
refusal-too-many-seats = Ludzie i komputery to razem { $needed }, a gra ma najwyżej 4 miejsca. Wybierz mniej komputerów.
refusal-no-clock = Ta gra nie ma limitu czasu, więc nie ma zegara do zatrzymania ani uruchomienia.
refusal-already-paused = Zegar jest już zatrzymany. Uruchom go przez `/game resume`.
refusal-not-paused = Zegar nie jest zatrzymany.
refusal-pauses-used-up = Ta gra wykorzystała swoje 24 godziny pauzy. Teraz może ją wstrzymać tylko moderator, który w niej nie gra.
refusal-no-hints = Podpowiedzi działają w grach z komputerem i w założonych z `hints:True`, które są nierankingowe.
refusal-no-undo = Ruch można cofnąć tylko wtedy, gdy wszystkie pozostałe miejsca zajmuje komputer.
refusal-no-help-in-club = Zasady klubowe nie pozwalają na pomoc w trakcie gry. Gdy się skończy, spróbuj `/game review`.
refusal-club-is-for-two = Zasady klubowe są dla dwóch osób. Dla większej liczby wybierz zasady standardowe.
refusal-no-move-yet = Nie masz jeszcze żadnego ruchu w tej grze.
refusal-may-be-rated = To działa w grach nierankingowych: z komputerem albo z podpowiedziami. Gdy ta się skończy, spróbuj `/game review`.
refusal-nobody-to-nudge = Gra nie czeka na żadną inną osobę.
refusal-too-soon-to-nudge = Ponaglić można po dziesięciu minutach ruchu, raz na godzinę. Możesz to zrobić { $when }.
refusal-not-absent = Ta osoba wykonała już ruch albo odeszła, więc nie można jej usunąć.
refusal-removing-self = Aby zostać w grze, wykonaj ruch. Aby odejść, użyj `/resign`.
refusal-no-looking-up = Jesteś w grze Pass albo na zasadach klubowych, gdzie słownik otwiera się dopiero przy sprawdzeniu. Zapytaj ponownie, gdy gra się skończy.
refusal-no-such-seat = To nie wskazuje jednej osoby w tej grze. Podaj jej pełną nazwę.

refusal-no-such-dictionary = Nie ma słownika o takiej nazwie. Wybierz jeden z zainstalowanych.
refusal-not-a-choice = W opcji `{ $option }` wybierz { $choices }.
refusal-channel-not-allowed = Tu nie można zaczynać gier. Przejdź na { $channels }.

refusal-too-many-channels =
    { $count ->
        [one] Lista mieści najwyżej { $count } kanał. Najpierw któryś usuń.
        [few] Lista mieści najwyżej { $count } kanały. Najpierw któryś usuń.
       *[many] Lista mieści najwyżej { $count } kanałów. Najpierw któryś usuń.
    }

refusal-too-many-blocked =
    { $count ->
        [one] Serwer może zablokować najwyżej { $count } słowo. Najpierw któreś odblokuj.
        [few] Serwer może zablokować najwyżej { $count } słowa. Najpierw któreś odblokuj.
       *[many] Serwer może zablokować najwyżej { $count } słów. Najpierw któreś odblokuj.
    }

refusal-too-many-barred =
    { $count ->
        [one] Serwer może wykluczyć najwyżej { $count } osobę. Najpierw kogoś przywróć.
        [few] Serwer może wykluczyć najwyżej { $count } osoby. Najpierw kogoś przywróć.
       *[many] Serwer może wykluczyć najwyżej { $count } osób. Najpierw kogoś przywróć.
    }

refusal-timer-not-allowed = Ten czas jest poza zakresem tego serwera. Do wyboru: { $choices }.
refusal-empty-timer-range = Najkrótszy czas nie może być dłuższy od najdłuższego.
refusal-dictionary-not-installed = Ten słownik nie jest zainstalowany. Do wyboru: { $choices }.

notation-square = To nie jest pole. Podaj pierwsze pole słowa: `8H` to poziomo, a `H8` pionowo; rzędy są od 1 do 15, a kolumny od A do O.
notation-character = „{ $character }” to nie płytka. Używaj liter od A do Z.
notation-no-such-tile = Wśród płytek tej gry nie ma litery { $character }.
notation-tile-in-two = { $tile } to w tej grze jedna płytka i nie można jej złożyć z dwóch.
notation-blank-without-letter = Wstaw ? przed literą, którą zastępuje blank, np. `KO?T`.
notation-empty = Podaj co najmniej jedną literę.
notation-word-too-long = Za długo: żadne słowo nie ma więcej niż 15 liter.
notation-too-many-tiles = Za dużo: stojak mieści najwyżej 7 płytek.

illegal-fits-nowhere = Z twoimi płytkami to słowo nigdzie na planszy nie pasuje. Podaj pole, aby poznać powód, albo spróbuj innego.
illegal-off-board = Słowo wychodzi poza planszę. Zacznij je wcześniej albo zmień kierunek.
illegal-occupied = Na { $square } leży już **{ $letter }**. Sprawdź pierwsze pole i kierunek.
illegal-nothing-there = Na { $square } nie ma płytki, przez którą można zagrać. Wpisz tę literę.
illegal-no-new-tile = Wszystkie te litery już leżą na planszy. Dołóż co najmniej jedną płytkę.
illegal-not-in-line = Płytki muszą leżeć w jednej linii, bez przerw.
illegal-too-short = Słowo ma co najmniej 2 litery. Wpisz całe słowo, razem z literami z planszy.
illegal-misses-star = Pierwsze słowo musi zakrywać gwiazdkę na H8.
illegal-detached = Słowo musi stykać się z płytką na planszy.
illegal-part-of-word = Z sąsiednimi płytkami powstaje **{ $word }** na { $at }. Wpisz całe słowo.
illegal-a-blank = blanka
illegal-not-on-rack = Do tego słowa brakuje ci na stojaku { $tiles }. Zobacz swoje płytki przez `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Do tego słowa brakuje ci na stojaku { $tiles }, a { $blanks } blank to na to za mało. Zobacz swoje płytki przez `/rack`.
        [few] Do tego słowa brakuje ci na stojaku { $tiles }, a { $blanks } blanki to na to za mało. Zobacz swoje płytki przez `/rack`.
       *[many] Do tego słowa brakuje ci na stojaku { $tiles }, a { $blanks } blanków to na to za mało. Zobacz swoje płytki przez `/rack`.
    }

illegal-blocked = To słowo jest zabronione na tym serwerze. Nic nie tracisz: spróbuj innego.
illegal-blocked-at = Słowo na { $at } { $direction } jest zabronione na tym serwerze. Nic nie tracisz: spróbuj innego.

illegal-not-words =
    { $count ->
        [1] { $words } nie występuje w słowniku tej gry. Nic nie tracisz: spróbuj innego słowa.
       *[other] { $words } nie występują w słowniku tej gry. Nic nie tracisz: spróbuj innego słowa.
    }

refusal-not-your-turn = To nie twój ruch.
refusal-nothing-to-swap = Wybierz co najmniej jedną płytkę do wymiany.
refusal-swap-not-on-rack = Do tej wymiany brakuje ci na stojaku `{ $tiles }`. Zobacz swoje płytki przez `/rack`.
refusal-bag-below-seven = Przy zasadach klubowych wymiana wymaga siedmiu płytek w worku. Wyłóż słowo albo spasuj.
refusal-nothing-to-challenge = Nie ma czego sprawdzać. Potrzeba do tego zasad klubowych i słowa wyłożonego przez przeciwnika w ostatnim ruchu.
refusal-awaits-acceptance = Przeciwnik kończy grę. Zaakceptuj ten ruch przez `/pass` albo użyj `/challenge`.
refusal-bag-empty = Worek jest pusty, więc nie da się nic wymienić. Wyłóż słowo albo spasuj.

refusal-bag-too-small =
    { $count ->
        [one] Worek zawiera tylko { $count } płytkę, więc nie możesz wymienić { $wanted }. Wybierz mniej.
        [few] Worek zawiera tylko { $count } płytki, więc nie możesz wymienić { $wanted }. Wybierz mniej.
       *[many] Worek zawiera tylko { $count } płytek, więc nie możesz wymienić { $wanted }. Wybierz mniej.
    }

refusal-round-closed = Żadna runda teraz nie trwa. Następna zacznie się, gdy wszyscy nacisną **{ button-ready }**.
refusal-round-open = Runda jeszcze trwa. Poczekaj na jej podliczenie.
refusal-already-ready = Twoja gotowość jest już zgłoszona, czekasz na pozostałych.
refusal-already-placed = Twoje słowo w tej rundzie jest już wyłożone i nie można go zmienić.
refusal-already-skipped = Tę rundę już pomijasz.
refusal-word-length = Słowo ma tu od 2 do 5 liter, a to ma { $length }.
refusal-not-spelled-out = Wpisz wszystkie litery.
refusal-no-such-row = Karta ma rzędy od 1 do { $rows }. Pomiń rząd, aby wziąć najlepszy.
refusal-row-used = Rząd { $row } jest zajęty. Twoje puste rzędy: { $rows }.
refusal-slur = Tego nie można tu zagrać. Wybierz inne słowo.
refusal-own-word = Nie możesz sprawdzić własnego słowa.
refusal-no-word-to-challenge = Ta osoba nie ma w tej rundzie słowa do sprawdzenia.
refusal-already-judged = To słowo zostało już sprawdzone lub zdjęte. Nic nie tracisz.
refusal-challenge-spent = Twoje sprawdzenie było nieudane, więc w tej rundzie nie masz kolejnego.

refusal-bad-time-of-day = To nie jest godzina. Wpisz ją jak 18:30 lub 6:30 pm.
refusal-bad-zone = Nie znam takiej strefy czasowej. Wpisz duże miasto w pobliżu i wybierz nazwę taką jak Europe/Warsaw.
refusal-no-puzzle = Słownik tego serwera ma za mało codziennych słów, aby ułożyć zadanie.
refusal-puzzle-over = To zadanie już się skończyło. Nowe otworzysz przez `/puzzle today`.
refusal-no-tries-left = To zadanie masz już za sobą. Kolejne otworzysz przez `/puzzle practice`.
refusal-repeated-try = Ten ruch już był. Nie tracisz próby.
refusal-no-try-yet = Nie masz jeszcze wyniku. Najpierw wykonaj próbę.
refusal-answer-comes-tomorrow = Rozwiązanie pojawi się, gdy dzień się skończy.
refusal-no-tournament = Nie ma tu turnieju. Moderator może go założyć przez `/tournament new`.
refusal-channel-has-tournament = Ten kanał ma już turniej, a mieści tylko jeden naraz.
refusal-organiser-only = Może to zrobić tylko osoba z uprawnieniem Zarządzanie serwerem lub rolą moderatora.
refusal-tournament-name = Nadaj mu nazwę o długości od 1 do { $count } znaków.
refusal-tournament-rounds = Wybierz od 1 do { $count } rund.
refusal-round-time = Podaj czas rundy od 5 minut do 30 dni, np. 45m, 2h lub 3d.
refusal-league-with-club-rules = Gry ligowe toczą się wszystkie naraz, całymi dniami, więc nie mogą mieć zegara z zasad klubowych. Wybierz zasady standardowe albo system szwajcarski lub kołowy.
refusal-tournament-not-started = Turniej jeszcze się nie zaczął. Organizator rozpoczyna go przez `/tournament start`.
refusal-tournament-started = Turniej już się zaczął. Śledź go przez `/tournament standings`.
refusal-tournament-over = Ten turniej się skończył.
refusal-already-entered = Już jesteś na liście.
refusal-not-entered = Nie bierzesz udziału w tym turnieju.

refusal-tournament-full =
    { $count ->
        [one] Turniej liczy już { $count } osobę, a więcej nie może.
        [few] Turniej liczy już { $count } osoby, a więcej nie może.
       *[many] Turniej liczy już { $count } osób, a więcej nie może.
    }

refusal-too-few-entrants = Turniej wymaga co najmniej 2 graczy. Poczekaj, aż dołączą kolejni.
refusal-not-paired = Tych dwóch osób nie skojarzono w parę w tym turnieju ani w dwóch ostatnich sezonach ligi.
