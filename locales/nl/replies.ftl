# Translated by a model, and not checked by a native speaker.

dm-dealt = Je spel in { $link } is begonnen.
dm-tiles = Je stenen in { $link }
dm-drawn = Deze stenen heb je gepakt in { $link }, en je geeft ze door naar links.
dm-received = Je stenen voor ronde { $round } in { $link }
go-to-board = Naar het bord
warning-dms-closed = ⚠️ Ik kan je geen DM's sturen, dus druk op de knop **{ button-rack }** om je stenen te zien. Zet je DM's open, typ dan `/preferences dm:True`.
warning-cannot-post = ⚠️ Ik mag niets plaatsen in <#{ $channel }>. Je spel is veilig en gaat door. Vraag een beheerder om me daar het kanaal te laten bekijken, berichten te laten verzenden en bestanden te laten bijvoegen.

describe-rack = Je plankje: { $tiles }.
describe-scores = Een grafiek van de score van elke speler, beurt voor beurt.
describe-chances = Een grafiek van de winstkans van elke speler, beurt voor beurt.
describe-puzzle = Het plankje: { $tiles }. { $board }
describe-record = De notatie van het spel, in het GCG-formaat.
describe-animation = Het bord, zet voor zet.

describe-rating =
    { $games ->
        [one] Een grafiek van de rating, van { $first } naar { $last } in { $games } spel.
       *[other] Een grafiek van de rating, van { $first } naar { $last } in { $games } spellen.
    }

describe-guide = Eén woord, vanaf de ster in beide richtingen gelegd: 8H is horizontaal, H8 verticaal.
describe-report = Elke beurt, naast de beste zet.
describe-blocked-words = De geblokkeerde woorden.
describe-barred-members = De ID's van de uitgesloten leden.

export = Spel { $game }: de notatie, die Quackle en Macondo kunnen openen, en de animatie.
stats-same-opponent = Kies iemand anders als tegenstander.

near-miss = { $why } Er is niets gelegd. Bedoelde je dit?

swap-choose =
    { $count ->
        [one] Kies hoogstens { $count } steen om te ruilen. Dat kost je beurt.
       *[other] Kies hoogstens { $count } stenen om te ruilen. Dat kost je beurt.
    }

ask-pass = Passen, en deze beurt niets scoren?
ask-last-pass = Passen? Dat is dan de zesde beurt op rij zonder score, en daarmee eindigt het spel.
stale-button = Dat was voor een eerdere beurt, dus er is niets gebeurd. Zo staat het spel nu.
no-rounds-left = Er zijn geen rondes meer.
rack-elsewhere = { $rack } in { $link }
web-board-off = Het webbord staat nu uit. Het spel gaat hier door: bekijk het met `/board`.

web-board-link =
    Hier is je bord. Houd de link voor jezelf: wie hem heeft, kan je plankje zien en voor je spelen.
    -# Hij werkt { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }. Met `/preferences sign-out:True` stopt hij eerder.

web-board-spectator-link =
    Hier is het bord, om live mee te kijken.
    -# De link werkt { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }.

ask-resign = Het spel in { $link } nu opgeven? Je houdt je score, maar kunt niet meer winnen.
ask-end-by-resigning = Je speelt tegen andere mensen, dus beëindigen is hier opgeven. { ask-resign }
ask-end = Het spel in { $link } zonder uitslag beëindigen?
ask-clear-away = Dit spel kan niet worden gelezen. Opruimen, om het kanaal vrij te maken?
cleared-away = Het kanaal is vrij voor een nieuw spel.
ask-forget = Hiermee geef je je spellen en toernooien op elke server op, en wis ik je naam, ID, ratings, puzzels en voorkeuren uit alles wat ik bewaar. Dat is niet terug te draaien. Berichten die al in Discord staan, blijven daar.
forgotten = Ik ben je vergeten. Je bent altijd weer welkom.
forgotten-except-damaged = Ik ben je vergeten, behalve in een opgeslagen spel dat beschadigd is en niet kan worden bewerkt. Het logboek vraagt de beheerder van de bot om dat spel te herstellen of te wissen.
cancelled = Er is niets veranderd.

which-game-line = - Spel { $game } in { $link }
page = -# Pagina { $page } van { $pages }
games-own = Je spellen
games-to-join = Open lobby's
games-to-watch = Spellen om te bekijken
games-your-move = **jouw beurt**
games-more = - en nog { $count }
games-none = Er loopt geen spel. Start er een met `/game new`.

open-bot-opponent = Een bot kan geen uitdaging accepteren. Tegen de computer speel je met `/game new bots:1`.
open-offer-thread = { $why } Dat van jou kan een nieuwe thread krijgen.
open-started = Je spel is begonnen. Druk onder het bord op **{ button-rack }** om je stenen te zien, en op **{ button-play }** om een woord te typen.
open-lobby = Je spel is geopend.
open-in-thread = Je spel staat in <#{ $channel }>.
open-needs-tag = In dit forum heeft elke post een tag nodig, en deze post heeft er geen die ik mag overnemen. Maak zelf een post met een tag, en gebruik daarin `/game new`.
open-thread-refused = Discord wilde hier geen thread openen. Maak er zelf een, en gebruik daarin `/game new`.
open-rematch = Je doet mee aan de revanche.
lobby-changed = De lobby is aangepast.
choose-guest = Kies een speler om uit te nodigen.
choose-player-to-remove = Kies een speler om te verwijderen.
forum-post = Een potje Scrabble.

channel-private-thread = Ik zit niet in deze privéthread. Vermeld me hier om me binnen te laten, en probeer het dan opnieuw.
channel-not-a-member = Deze server heeft mijn commando's, maar ik ben er geen lid van, dus ik kan hier geen spel plaatsen. Vraag een beheerder om me toe te voegen met deze link: <{ $link }>
channel-lacks-permissions = Ik mis { $permissions } in dit kanaal. Vraag een beheerder daarom, en probeer het dan opnieuw.

permission =
    { $key ->
        [view-channel] Kanaal bekijken
        [send-messages] Berichten verzenden
        [embed-links] Links insluiten
        [attach-files] Bestanden bijvoegen
        [create-public-threads] Openbare threads aanmaken
        [send-messages-in-threads] Berichten verzenden in threads
       *[other] { $name }
    }

unknown-command = Dat kent deze versie van de bot niet. Probeer `/help`.
unreadable-interaction = Ik kon niet lezen wat Discord me stuurde, dus er is niets gebeurd. Het staat in het logboek van de bot. Probeer het opnieuw.
too-slow-for-form = Dat duurde te lang voor Discord om een formulier te openen. Druk nog eens op de knop.
too-slow-for-board = Dat duurde te lang voor Discord om het bord te openen. Druk nog eens op de knop.

help =
    ## Je eerste zet
    1. Druk hieronder op **{ button-play-the-computer }**, of typ `/game new bots:1`. Voor vrienden opent `/game new` een lobby, en `/game new opponent:` daagt iemand uit.
    2. Druk onder het bord op **{ button-rack }**, of typ `/rack`, om je stenen te zien. Je krijgt ze ook per DM.
    3. Druk op **{ button-play }** en typ een woord. Je ziet waar het past en wat het scoort; **{ button-play-word }** legt het. Het eerste woord ligt op de ster, en latere sluiten aan op een woord op het bord.

    {""}**Sneller:** `/play word:quiz at:8h`. Typ het hele woord, met de letters die al op het bord liggen. `at` is het eerste vakje: `8H` is horizontaal, `H8` verticaal.
    Mis je een letter, dan wordt een blanco gebruikt; `qui?z` dwingt er een af. Een geweigerd woord kost niets.

    {""}**In een spel:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Tegen de computer:** `/hint` `/undo` `/how-good`. Dat kan ook in een DM met mij.
    {""}**Na afloop:** `/game review` `/game export` `/stats` `/leaderboard`. **Om te leren:** `/anagram` `/analyze`
    {""}**Elke dag:** `/puzzle today`. **Voor een club:** `/tournament new`, en `/game new rules:club` voor een spelklok en betwisten.
    {""}**Scrabble Pass** duurt een paar minuten, en iedereen speelt tegelijk: `/game new mode:pass`. Daar worden alleen betwiste woorden gecontroleerd.
    -# `/game new quiet:True` plaatst minder berichten, `/game list` vindt spellen, `/preferences` regelt je kleuren en DM's, en `/config` is voor beheerders.

help-web-board = -# Wil je stenen slepen in plaats van typen, druk dan onder het bord op **{ button-open-board }**.
