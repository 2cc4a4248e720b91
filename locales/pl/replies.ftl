# Translated by a model, and not checked by a native speaker.

dm-dealt = Twoja gra na { $link } się zaczęła.
dm-tiles = Twoje płytki na { $link }
dm-drawn = Losujesz te płytki na { $link } i przekażesz je w lewo.
dm-received = Twoje płytki w rundzie { $round } na { $link }
go-to-board = Przejdź do planszy
warning-dms-closed = ⚠️ Nie mogę wysyłać ci DM, więc naciśnij przycisk **{ button-rack }**, aby zobaczyć swoje płytki. Jeśli je odblokujesz, użyj `/preferences dm:True`.
warning-cannot-post = ⚠️ Nie wolno mi pisać na <#{ $channel }>. Twoja gra jest bezpieczna i trwa dalej. Poproś admina, aby pozwolił mi wyświetlać ten kanał, wysyłać tam wiadomości i załączać pliki.

describe-rack = Twój stojak: { $tiles }.
describe-scores = Wykres wyniku każdego gracza, ruch po ruchu.
describe-chances = Wykres szans każdego gracza na wygraną, ruch po ruchu.
describe-puzzle = Stojak: { $tiles }. { $board }
describe-record = Zapis gry w formacie GCG.
describe-animation = Plansza, ruch po ruchu.

describe-rating =
    { $games ->
        [one] Wykres rankingu, od { $first } do { $last } w { $games } grze.
        [few] Wykres rankingu, od { $first } do { $last } w { $games } grach.
       *[many] Wykres rankingu, od { $first } do { $last } w { $games } grach.
    }

describe-guide = Jedno słowo wyłożone od gwiazdki w obu kierunkach: 8H to poziomo, a H8 pionowo.
describe-report = Każdy ruch obok najlepszego możliwego.
describe-blocked-words = Zablokowane słowa.
describe-barred-members = ID wykluczonych osób.

export = Gra { $game }: jej zapis, który otworzą Quackle i Macondo, oraz animacja.
stats-same-opponent = Wybierz kogoś innego jako przeciwnika.

near-miss = { $why } Nic nie wyłożono. Może chodzi o to?

swap-choose =
    { $count ->
        [one] Wybierz do wymiany najwyżej { $count } płytkę. To kończy twój ruch.
        [few] Wybierz do wymiany najwyżej { $count } płytki. To kończy twój ruch.
       *[many] Wybierz do wymiany najwyżej { $count } płytek. To kończy twój ruch.
    }

ask-pass = Pasujesz, bez punktów w tym ruchu?
ask-last-pass = Pasujesz? To byłby szósty ruch z rzędu bez punktów, co kończy grę.
stale-button = To dotyczyło wcześniejszego ruchu, więc nic się nie stało. Oto obecny stan gry.
no-rounds-left = Nie ma już więcej rund.
rack-elsewhere = { $rack } na { $link }
web-board-off = Plansza online jest teraz wyłączona. Gra toczy się dalej tutaj: zobacz ją przez `/board`.

web-board-link =
    Oto twoja plansza. Zachowaj link dla siebie: kto go ma, widzi twoje stojaki i może grać za ciebie.
    -# Działa przez { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }. `/preferences sign-out:True` unieważnia go wcześniej.

web-board-spectator-link =
    Oto plansza do oglądania na żywo.
    -# Link działa przez { $days ->
        [one] { $days } dzień
        [few] { $days } dni
       *[many] { $days } dni
    }.

ask-resign = Poddać teraz grę na { $link }? Zachowasz swój wynik, ale nie możesz wygrać.
ask-end-by-resigning = Grasz z innymi ludźmi, więc zakończenie gry oznacza jej poddanie. { ask-resign }
ask-end = Zakończyć grę na { $link } bez wyniku?
ask-clear-away = Nie można odczytać tej gry. Usunąć ją, aby zwolnić kanał?
cleared-away = Kanał jest wolny dla nowej gry.
ask-forget = W ten sposób poddasz swoje gry i turnieje na każdym serwerze, a ja usunę twoją nazwę, ID, rankingi, zadania i preferencje ze wszystkiego, co przechowuję. Nie można tego cofnąć. Wiadomości, które już są na Discordzie, tam zostaną.
forgotten = Twoje dane są usunięte. Wracaj, kiedy zechcesz.
forgotten-except-damaged = Twoje dane są usunięte, poza jedną zapisaną grą, która jest uszkodzona i nie da się jej zmienić. Log bota prosi operatora o jej naprawienie lub usunięcie.
cancelled = Nic nie zmieniono.

which-game-line = - Gra { $game } na { $link }
page = -# Strona { $page } z { $pages }
games-own = Twoje gry
games-to-join = Otwarte poczekalnie
games-to-watch = Gry do oglądania
games-your-move = **twój ruch**
games-more = - i jeszcze { $count }
games-none = Nie trwa żadna gra. Załóż ją przez `/game new`.

open-bot-opponent = Bot nie może przyjąć wyzwania. Aby zagrać z komputerem, użyj `/game new bots:1`.
open-offer-thread = { $why } Twoja może dostać nowy wątek.
open-started = Twoja gra się zaczęła. Pod planszą naciśnij **{ button-rack }**, aby zobaczyć swoje płytki, i **{ button-play }**, aby wpisać słowo.
open-lobby = Twoja gra jest założona.
open-in-thread = Twoja gra jest w <#{ $channel }>.
open-needs-tag = To forum wymaga tagu w każdym poście, a ten post nie ma żadnego, który mogę skopiować. Utwórz własny post z tagiem i użyj w nim `/game new`.
open-thread-refused = Discord nie pozwolił otworzyć tu wątku. Utwórz własny i użyj w nim `/game new`.
open-rematch = Grasz w rewanżu.
lobby-changed = Poczekalnia zmieniona.
choose-guest = Wybierz, kogo zaprosić.
choose-player-to-remove = Wybierz, kogo usunąć.
forum-post = Partia Scrabble.

channel-private-thread = Nie ma mnie w tym prywatnym wątku. Oznacz mnie tutaj, aby mnie wpuścić, i spróbuj ponownie.
channel-not-a-member = Ten serwer ma moje polecenia, ale nie jestem jego członkiem, więc nie mogę tu zamieścić gry. Poproś admina o dodanie mnie tym linkiem: <{ $link }>
channel-lacks-permissions = Brakuje mi na tym kanale uprawnień: { $permissions }. Poproś o nie admina i spróbuj ponownie.

permission =
    { $key ->
        [view-channel] Wyświetlanie kanału
        [send-messages] Wysyłanie wiadomości
        [embed-links] Zamieszczanie linków
        [attach-files] Załączanie plików
        [create-public-threads] Tworzenie wątków publicznych
        [send-messages-in-threads] Wysyłanie wiadomości w wątkach
       *[other] { $name }
    }

unknown-command = Ta wersja bota tego nie zna. Spróbuj `/help`.
unreadable-interaction = Nie udało mi się odczytać tego, co przysłał Discord, więc nic się nie stało. Jest to w logu operatora. Spróbuj ponownie.
too-slow-for-form = Trwało to za długo, by Discord otworzył formularz. Naciśnij przycisk ponownie.
too-slow-for-board = Trwało to za długo, by Discord otworzył planszę. Naciśnij przycisk ponownie.

help =
    ## Twój pierwszy ruch
    1. Naciśnij poniżej **{ button-play-the-computer }** albo wpisz `/game new bots:1`. Dla znajomych `/game new` otwiera poczekalnię, a `/game new opponent:` rzuca wyzwanie jednej osobie.
    2. Naciśnij **{ button-rack }** pod planszą albo wpisz `/rack`, aby zobaczyć swoje płytki. Przychodzą też w DM.
    3. Naciśnij **{ button-play }** i wpisz słowo. Zobaczysz, gdzie pasuje i ile daje; **{ button-play-word }** je zatwierdza. Pierwsze słowo zakrywa gwiazdkę, a kolejne łączą się ze słowem na planszy.

    {""}**Szybciej:** `/play word:kot at:8h`. Wpisz całe słowo, razem z literami z planszy. `at` to jego pierwsze pole: `8H` to poziomo, `H8` pionowo.
    Gdy brakuje ci litery, zastępuje ją blank; `ko?t` go wymusza. Odrzucone słowo nic nie kosztuje.

    {""}**W grze:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Z komputerem:** `/hint` `/undo` `/how-good`. Możesz z nim grać także w DM ze mną.
    {""}**Po grze:** `/game review` `/game export` `/stats` `/leaderboard`. **Do nauki:** `/anagram` `/analyze`
    {""}**Codziennie:** `/puzzle today`. **Dla klubu:** `/tournament new` oraz `/game new rules:club` z zegarem i sprawdzaniem.
    {""}**Scrabble Pass** trwa kilka minut i wszyscy grają naraz: `/game new mode:pass`. Słowa są tam sprawdzane tylko na żądanie.
    -# `/game new quiet:True` wysyła mniej wiadomości, `/game list` znajduje gry, `/preferences` ustawia kolory i DM, a `/config` jest dla adminów.

help-web-board = -# Aby przeciągać płytki, zamiast pisać, naciśnij **{ button-open-board }** pod planszą.
