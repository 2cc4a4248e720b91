# Translated by a model, and not checked by a native speaker.

field-mode = Gra
field-players = Gracze
field-timer = Czas na ruch
field-bots = Komputery
field-level = Poziom komputera
field-speed = Tempo komputera
field-dictionary = Słownik
field-access = Dostęp
field-rounds = Rundy
field-lock-timer = Czas na słowo
field-quiet = Tryb cichy
field-hints = Podpowiedzi (bez rank.)
field-rules = Zasady
field-clock = Zegar
field-challenge = Sprawdzanie

option-mode = Klasyczne Scrabble albo Pass: szybka gra, w której wszyscy grają naraz
option-players = Największa liczba miejsc, razem z komputerami
option-timer = Klasyczna: czas na każdy ruch
option-bots = Ile komputerów gra
option-level = Jak dobrze gra komputer
option-speed = Jak długo komputer czeka przed ruchem
option-dictionary = Lista słów
option-access = Czy dołączyć może każdy, czy tylko zaproszeni
option-rounds = Pass: ile rund
option-lock-timer = Pass: ile sekund mają pozostali po pierwszym słowie
option-quiet = Aktualizuj jedną wiadomość z planszą, zamiast wysyłać nową co ruch
option-hints = Klasyczna: pozwól na /hint w grze między ludźmi, przez co staje się nierankingowa
option-rules = Klasyczna: zasady klubowe są dla dwóch osób, z zegarem i sprawdzaniem
option-clock = Zasady klubowe: minuty każdego gracza na całą grę
option-challenge = Zasady klubowe: ile kosztuje nieudane sprawdzenie

setting-mode =
    { $key ->
        [classic] Klasyczna
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[many] { $count } sekund
    }

setting-minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[many] { $count } minut
    }

setting-hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[many] { $count } godzin
    }

setting-off = Wył.
setting-on = Wł.

setting-level =
    { $key ->
        [easy] Łatwy
        [normal] Normalny
        [hard] Trudny
        [expert] Ekspert
       *[smartest] Mistrz
    }

setting-speed =
    { $key ->
        [fast] Szybkie
        [normal] Normalne
       *[slow] Wolne
    }

setting-rules =
    { $key ->
        [standard] Standardowe
       *[club] Klubowe (zegar i sprawdzanie)
    }

setting-challenge =
    { $key ->
        [double] Podwójne (nieudane kosztuje kolejkę)
        [five] Pięć (nieudane daje przeciwnikowi 5 punktów)
       *[single] Pojedyncze (nieudane nic nie kosztuje)
    }

setting-access =
    { $key ->
        [public] Publiczny
       *[invite] Na zaproszenie
    }

setting-theme =
    { $key ->
        [dark] Ciemny
        [light] Jasny
       *[colour-blind] Dla daltonistów
    }

setting-period-all = Od początku
setting-period-month = Ten miesiąc
setting-language-auto = Jak w moim Discordzie

setting-format =
    { $key ->
        [round-robin] System kołowy (każdy z każdym)
        [swiss] System szwajcarski (kilka rund, pary według liczby wygranych)
       *[league] Liga (sezony, w dywizjach)
    }

setting-open-dictionary = wolna lista słów angielskich, nie Collins

settings-line = { $field }: { $value }
settings-range = liczbę od { $first } do { $last }
moderation-role = Rola moderatora: { $role }
moderation-no-role = Rola moderatora: **brak**
moderation-family-on = Filtr wulgaryzmów: **wł.**
moderation-family-off = Filtr wulgaryzmów: **wył.**
moderation-blocked-count = Własne zablokowane słowa: **{ $count }**
moderation-barred-count = Wykluczone osoby: **{ $count }**
moderation-max-games = Otwarte gry na osobę: **{ $count }**
moderation-no-max-games = Otwarte gry na osobę: **bez limitu**
moderation-barred = 🛡️ { $moderator } decyduje: { $player } nie może tu grać w nowych grach.
moderation-unbarred = 🛡️ { $moderator } decyduje: { $player } znów może tu grać.
moderation-not-announced = ⚠️ Zrobione, ale nie udało mi się ogłosić tego na tym kanale.
moderation-blocked = Zablokowane słowa: { $words }
moderation-blocked-in-file = Zablokowane słowa są w pliku.
moderation-members = Wykluczone osoby: { $members }
moderation-members-in-file = Wykluczone osoby są w pliku.

moderation-note =
    { $count ->
        [one] -# Blokada słów działa od razu, także w trwających grach. Wykluczona osoba zostaje w swoich grach, dopóki moderator nie użyje `/game kick`. Nikt nie może być w więcej niż { $count } grze.
        [few] -# Blokada słów działa od razu, także w trwających grach. Wykluczona osoba zostaje w swoich grach, dopóki moderator nie użyje `/game kick`. Nikt nie może być w więcej niż { $count } grach.
       *[many] -# Blokada słów działa od razu, także w trwających grach. Wykluczona osoba zostaje w swoich grach, dopóki moderator nie użyje `/game kick`. Nikt nie może być w więcej niż { $count } grach.
    }

config-defaults = **Ustawienia nowych gier**
config-timers = Dozwolony czas na ruch: **{ $timers }**
config-threads-on = Wątek dla każdej gry: **tak**
config-threads-off = Wątek dla każdej gry: **nie**
config-channels = Kanały: { $channels }
config-any-channel = Kanały: dowolne
config-language = Język wiadomości publicznych: **{ $language }**
config-note = -# Zmiany nie dotyczą trwających gier, poza blokadą słów.

preferences-bad-theme = Wybierz motyw { $choices }.
preferences-dm-on = Stojak w DM: **wł.**
preferences-dm-off = Stojak w DM: **wył.; używaj przycisku { button-rack }**
preferences-theme = Kolory twojej planszy: **{ $theme }**
preferences-language = Twój język: **{ $language }**
preferences-signed-out = Wylogowano cię ze wszystkich przeglądarek, a twoje stare linki już nie działają.
