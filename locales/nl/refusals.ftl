# Translated by a model, and not checked by a native speaker.

error-no-game = Hier is geen spel. Start er een met `/game new`.
error-no-finished-game = Ik heb geen afgelopen klassiek spel gevonden. Pass heeft geen notatie of analyse, en een klassiek spel pas als het afgelopen is.
error-channel-taken = Hier is al een spel, en per kanaal kan er maar één tegelijk.
error-server-only = Dat werkt alleen in een kanaal van een server.
error-which-game = Welk spel bedoel je?
error-link-expired = Die link is verlopen. Haal een nieuwe met `/board`.
error-rate-limited = Dat was te veel tegelijk. Probeer het over { $duration } opnieuw.
error-duplicate = Dat is al gedaan.
error-locked = Iets anders houdt dit even op. Je spel is veilig: probeer het zo opnieuw.
error-newer-release = De bot wordt bijgewerkt, en alleen de nieuwe versie kan dit. Je spel is veilig: probeer het straks opnieuw.
error-damaged = Dit spel kan niet worden gelezen; de fout staat in het logboek van de bot. Een moderator kan het opruimen met `/game end`.
error-database = De database geeft geen antwoord. Je spel is veilig: probeer het zo opnieuw.
error-internal = Er ging hier iets mis; het staat in het logboek van de bot. Je spel is veilig: probeer het opnieuw.

refusal-not-started = Het spel is nog niet begonnen. De host start het met `/game start`.
refusal-already-started = Het spel is begonnen. Iedereen mag meekijken, en de spelers kunnen stoppen met `/resign`.
refusal-game-over = Dat spel is afgelopen. Start een nieuw met `/game new`.
refusal-still-running = Dat spel is nog bezig.
refusal-stale = Dat was voor een eerdere beurt, en het spel is al verder. Gebruik het nieuwste bericht.
refusal-classic-only = Dat is voor klassieke spellen, en dit is Pass. Zie `/help`.
refusal-pass-only = Dat is voor Pass, en dit is een klassiek spel. Zie `/help`.
refusal-not-playing = Je speelt niet mee in dit spel. Meekijken kan met `/board`.
refusal-did-not-play = Dat is voor wie in dit spel heeft meegespeeld.
refusal-turn-of = Je bent niet aan de beurt: { $player } is aan zet.
refusal-host-only = Dat kan alleen de host.
refusal-named-host-only = Dat kan alleen de host, { $host }.
refusal-host-or-moderator-only = Dat kan alleen de host, of een lid met Server beheren of de moderatorrol.
refusal-outside-moderator-only = Dat kan alleen een lid met Server beheren of de moderatorrol, dat zelf niet meespeelt.
refusal-manager-only = Dat kan alleen een lid met Server beheren.
refusal-already-seated = Je doet al mee aan dit spel.
refusal-not-in-lobby = Je zit niet in deze lobby.
refusal-lobby-full = Alle plaatsen zijn bezet. Je kunt meekijken, of een ander spel openen met `/game new`.
refusal-not-invited = Meedoen kan hier alleen op uitnodiging. Vraag de host om `/game invite` te gebruiken.
refusal-not-invited-by = Meedoen kan hier alleen op uitnodiging. Vraag de host, { $host }, om `/game invite` te gebruiken.
refusal-seats-held = Dit is een revanche, en de vrije plaatsen zijn gereserveerd voor { $players }. Je kunt meekijken, of zelf een spel openen met `/game new`.

refusal-too-many-games =
    { $count ->
        [one] Je zit in { $count } spel of lobby, en meer kan niet tegelijk. Maak er eerst een af of verlaat er een: `/game list` toont ze.
       *[other] Je zit in { $count } spellen en lobby's, en meer kan niet tegelijk. Maak er eerst een af of verlaat er een: `/game list` toont ze.
    }

refusal-too-many-games-here =
    { $count ->
        [one] Deze server staat per persoon { $count } open spel toe. Maak er eerst een af of verlaat er een: `/game list` toont ze.
       *[other] Deze server staat per persoon { $count } open spellen toe. Maak er eerst een af of verlaat er een: `/game list` toont ze.
    }

refusal-barred = De beheerders van deze server hebben je uitgesloten van de spellen hier. Vraag het hun als je meer wilt weten.
refusal-guest-barred = { $player } is uitgesloten van de spellen op deze server.
refusal-kicked = Je bent uit deze lobby verwijderd, en kunt alleen terugkomen als de host je uitnodigt.
refusal-not-seated = { $player } speelt niet mee in dit spel.
refusal-not-challenged = Die uitdaging is niet voor jou. Start zelf een spel met `/game new`.
refusal-bad-challenge = Een uitdaging is tussen twee mensen, met de instellingen van het begin. Gebruik voor elk ander spel `/game new` zonder `opponent`.
refusal-challenging-self = Je kunt jezelf niet uitdagen. Tegen de computer speel je met `/game new bots:1`.
refusal-only-computers-in-dm = In een DM zijn alle andere plaatsen voor de computer. Tegen mensen speel je in een kanaal van een server.
refusal-already-invited = { $player } doet al mee of is al uitgenodigd.

refusal-too-many-invited =
    { $count ->
        [one] Een lobby heeft hoogstens { $count } uitnodiging. Maak hem liever openbaar.
       *[other] Een lobby heeft hoogstens { $count } uitnodigingen. Maak hem liever openbaar.
    }

refusal-too-few-players = Een spel heeft minstens 2 spelers nodig. Wacht tot iemand meedoet, of voeg een computerspeler toe.
refusal-too-few-seats = Mensen en computers zijn samen met { $needed }, dus `players` moet minstens zoveel zijn. Of kies minder computers.
refusal-too-many-seats = Mensen en computers zouden samen met { $needed } zijn, en een spel heeft hoogstens 4 plaatsen. Kies minder computers.
refusal-no-clock = Dit spel heeft geen beurttijd, dus er is geen klok om te stoppen of te starten.
refusal-already-paused = De klok staat al stil. Start hem met `/game resume`.
refusal-not-paused = De klok staat niet stil.
refusal-pauses-used-up = De 24 uur pauze van dit spel is op. Alleen een moderator die niet meespeelt kan het nu pauzeren.
refusal-no-hints = Hints zijn voor spellen tegen de computer, en voor spellen die zijn geopend met `hints:True`, zonder rating.
refusal-no-undo = Een zet terugnemen kan alleen als alle andere spelers computers zijn.
refusal-no-help-in-club = Clubregels staan geen hulp toe tijdens het spel. Probeer na afloop `/game review`.
refusal-club-is-for-two = Clubregels zijn voor twee spelers. Kies voor meer spelers de standaardregels.
refusal-no-move-yet = Je hebt in dit spel nog geen zet gedaan.
refusal-may-be-rated = Dat is voor spellen zonder rating: tegen de computer, of met hints. Probeer na afloop `/game review`.
refusal-nobody-to-nudge = Het spel wacht niet op een andere persoon.
refusal-too-soon-to-nudge = Porren kan na tien minuten van een beurt, en één keer per uur. Je kunt { $when } porren.
refusal-not-absent = Die speler heeft intussen een zet gedaan of is weg, en kan niet worden verwijderd.
refusal-removing-self = Doe een zet om in het spel te blijven. Gebruik `/resign` om te stoppen.
refusal-no-looking-up = Je speelt Pass of met clubregels, en daar blijft het woordenboek dicht tot iemand betwist. Vraag het na afloop opnieuw.
refusal-no-such-seat = Dat past niet bij precies één speler in dit spel. Geef de hele naam.

refusal-no-such-dictionary = Geen woordenboek heet zo. Kies er een dat geïnstalleerd is.
refusal-not-a-choice = Kies voor `{ $option }` { $choices }.
refusal-channel-not-allowed = Hier kunnen geen spellen starten. Ga naar { $channels }.

refusal-too-many-channels =
    { $count ->
        [one] De lijst heeft plaats voor hoogstens { $count } kanaal. Haal er eerst een weg.
       *[other] De lijst heeft plaats voor hoogstens { $count } kanalen. Haal er eerst een weg.
    }

refusal-too-many-blocked =
    { $count ->
        [one] Een server kan hoogstens { $count } woord blokkeren. Geef er eerst een paar vrij.
       *[other] Een server kan hoogstens { $count } woorden blokkeren. Geef er eerst een paar vrij.
    }

refusal-too-many-barred =
    { $count ->
        [one] Een server kan hoogstens { $count } lid uitsluiten. Laat eerst iemand weer toe.
       *[other] Een server kan hoogstens { $count } leden uitsluiten. Laat eerst iemand weer toe.
    }

refusal-timer-not-allowed = Die beurttijd staat deze server niet toe. Kies { $choices }.
refusal-empty-timer-range = De kortste beurttijd mag niet langer zijn dan de langste.
refusal-dictionary-not-installed = Dat woordenboek is niet geïnstalleerd. Kies { $choices }.

notation-square = Dat is geen vakje. Geef het eerste vakje van het woord: `8H` is horizontaal en `H8` verticaal, met de rijen 1 tot 15 en de kolommen A tot O.
notation-character = “{ $character }” is geen steen. Gebruik de letters A tot Z.
notation-no-such-tile = { $character } zit niet bij de stenen van dit spel.
notation-tile-in-two = { $tile } is in dit spel één steen, en kun je niet met twee stenen maken.
notation-blank-without-letter = Zet het ? vóór de letter waar de blanco voor staat, zoals in `QUI?Z`.
notation-empty = Geef minstens één letter.
notation-word-too-long = Dat is te lang: geen woord heeft meer dan 15 letters.
notation-too-many-tiles = Dat zijn er te veel: een plankje heeft hoogstens 7 stenen.

illegal-fits-nowhere = Dat woord past met jouw stenen nergens op het bord. Geef het vakje om te zien waarom, of probeer een ander.
illegal-off-board = Het woord loopt van het bord af. Begin eerder, of draai het.
illegal-occupied = Op { $square } ligt al **{ $letter }**. Controleer het eerste vakje en de richting.
illegal-nothing-there = Op { $square } ligt geen steen om doorheen te spelen. Schrijf die letter uit.
illegal-no-new-tile = Die letters liggen allemaal al op het bord. Leg er minstens één steen bij.
illegal-not-in-line = De stenen moeten op één lijn liggen, zonder gaten.
illegal-too-short = Een woord heeft minstens 2 letters. Typ het hele woord, met de letters die op het bord liggen.
illegal-misses-star = Het eerste woord moet op de ster op H8 liggen.
illegal-detached = Het woord moet een steen op het bord raken.
illegal-part-of-word = Met de stenen ernaast staat er **{ $word }** op { $at }. Typ het hele woord.
illegal-a-blank = een blanco
illegal-not-on-rack = Voor dat woord mis je { $tiles } op je plankje. Bekijk je stenen met `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Voor dat woord mis je { $tiles } op je plankje, en { $blanks } blanco is daarvoor niet genoeg. Bekijk je stenen met `/rack`.
       *[other] Voor dat woord mis je { $tiles } op je plankje, en { $blanks } blanco's zijn daarvoor niet genoeg. Bekijk je stenen met `/rack`.
    }

illegal-blocked = Dat woord is op deze server niet toegestaan. Dat kost niets: probeer een ander.
illegal-blocked-at = Het woord op { $at } { $direction } is op deze server niet toegestaan. Dat kost niets: probeer een ander.

illegal-not-words =
    { $count ->
        [1] { $words } staat niet in het woordenboek van dit spel. Dat kost niets: probeer een ander woord.
       *[other] { $words } staan niet in het woordenboek van dit spel. Dat kost niets: probeer een ander woord.
    }

refusal-not-your-turn = Je bent niet aan de beurt.
refusal-nothing-to-swap = Kies minstens één steen om te ruilen.
refusal-swap-not-on-rack = Voor die ruil mis je `{ $tiles }` op je plankje. Bekijk je stenen met `/rack`.
refusal-bag-below-seven = Bij clubregels moeten er zeven stenen in de zak zitten om te ruilen. Leg een woord, of pas.
refusal-nothing-to-challenge = Er valt niets te betwisten. Dat kan alleen bij clubregels, als je tegenstander in de vorige beurt iets heeft gelegd.
refusal-awaits-acceptance = Je tegenstander is uit. Accepteer die zet met `/pass`, of gebruik `/challenge`.
refusal-bag-empty = De zak is leeg, dus ruilen kan niet. Leg een woord, of pas.

refusal-bag-too-small =
    { $count ->
        [one] Er zit maar { $count } steen in de zak, dus je kunt er geen { $wanted } ruilen. Kies er minder.
       *[other] Er zitten maar { $count } stenen in de zak, dus je kunt er geen { $wanted } ruilen. Kies er minder.
    }

refusal-round-closed = Er loopt nu geen ronde. De volgende begint als iedereen op **{ button-ready }** heeft gedrukt.
refusal-round-open = De ronde is nog bezig. Wacht tot die geteld is.
refusal-already-ready = Je bent al klaar, en wacht op de anderen.
refusal-already-placed = Je hebt je woord voor deze ronde vastgelegd, en kunt het niet meer veranderen.
refusal-already-skipped = Je hebt deze ronde overgeslagen.
refusal-word-length = Een woord heeft hier 2 tot 5 letters, en dat heeft er { $length }.
refusal-not-spelled-out = Schrijf elke letter uit.
refusal-no-such-row = De kaart heeft de rijen 1 tot en met { $rows }. Laat de rij weg om de beste te nemen.
refusal-row-used = Rij { $row } is bezet. Je lege rijen: { $rows }.
refusal-slur = Dat is hier niet toegestaan. Kies een ander woord.
refusal-own-word = Je kunt je eigen woord niet betwisten.
refusal-no-word-to-challenge = Die speler heeft deze ronde geen woord om te betwisten.
refusal-already-judged = Dat woord is al beoordeeld of teruggenomen. Dit kost je niets.
refusal-challenge-spent = Je hebt onterecht betwist, dus dat kan deze ronde niet nog eens.

refusal-bad-time-of-day = Dat is geen tijdstip. Schrijf het als 18:30 of 6:30 pm.
refusal-bad-zone = Die tijdzone ken ik niet. Typ een grote stad bij je in de buurt, en kies een naam zoals Europe/Amsterdam.
refusal-no-puzzle = Het woordenboek van deze server heeft te weinig alledaagse woorden voor een puzzel.
refusal-puzzle-over = Die puzzel is voorbij. Gebruik `/puzzle today` voor de nieuwe.
refusal-no-tries-left = Je bent klaar met deze puzzel. Gebruik `/puzzle practice` voor nog een.
refusal-repeated-try = Precies die zet heb je al geprobeerd. Dat kost geen poging.
refusal-no-try-yet = Je hebt nog geen resultaat. Doe eerst een poging.
refusal-answer-comes-tomorrow = De oplossing komt als de dag voorbij is.
refusal-no-tournament = Hier is geen toernooi. Een moderator kan er een openen met `/tournament new`.
refusal-channel-has-tournament = Hier is al een toernooi, en per kanaal kan er maar één tegelijk.
refusal-organiser-only = Dat kan alleen een lid met Server beheren of de moderatorrol.

refusal-tournament-name =
    { $count ->
        [one] Geef het een naam van 1 tot { $count } teken.
       *[other] Geef het een naam van 1 tot { $count } tekens.
    }

refusal-tournament-rounds =
    { $count ->
        [one] Kies 1 tot { $count } ronde.
       *[other] Kies 1 tot { $count } rondes.
    }

refusal-round-time = Geef de ronde een tijd van 5 minuten tot 30 dagen, zoals 45m, 2h of 3d.
refusal-league-with-club-rules = De spellen van een competitie lopen allemaal tegelijk, dagenlang, dus de spelklok van de clubregels kan niet. Gebruik de standaardregels, of kies Zwitsers of een rondtoernooi.
refusal-tournament-not-started = Het is nog niet begonnen. Een organisator start het met `/tournament start`.
refusal-tournament-started = Het is al begonnen. Volg het met `/tournament standings`.
refusal-tournament-over = Dat toernooi is afgelopen.
refusal-already-entered = Je doet al mee.
refusal-not-entered = Je doet niet mee aan dit toernooi.

refusal-tournament-full =
    { $count ->
        [one] Het zit vol, met { $count } speler.
       *[other] Het zit vol, met { $count } spelers.
    }

refusal-too-few-entrants = Er zijn minstens 2 spelers nodig. Wacht tot er meer meedoen.
refusal-not-paired = Die twee zijn niet tegen elkaar ingedeeld in dit toernooi, of in de laatste twee seizoenen van een competitie.
