# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } is geldig in { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } staat niet in { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** is op deze server niet toegestaan.
word-look-up = Zoek het op: { $address }

word-too-many =
    { $count ->
        [one] Alleen het eerste woord is gecontroleerd. Vraag opnieuw voor de rest.
       *[other] Alleen de eerste { $count } woorden zijn gecontroleerd. Vraag opnieuw voor de rest.
    }

word-checked-in = Gecontroleerd in { $dictionary }.

review-title = Je analyse van spel { $game }
review-no-turns = Het spel was afgelopen voordat je een beurt had gespeeld.
review-strengths = Wat goed ging
review-advice = Voor de volgende keer
review-first-place = Je eindigde op de eerste plaats.
review-best-word = Je beste woord was { $play }.
review-stayed = Je speelde tot het einde mee.

review-bingos =
    { $points ->
        [one] Met { $words } legde je alle zeven stenen, voor { $points } punt extra.
       *[other] Met { $words } legde je alle zeven stenen, voor { $points } punten extra.
    }

review-best-moves =
    { $count ->
        [one] In { $count } beurt vond je de beste zet.
       *[other] In { $count } beurten vond je de beste zet.
    }

review-close-moves =
    In { $count ->
        [one] { $count } beurt
       *[other] { $count } beurten
    } zat je hoogstens { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    } onder de beste zet.

review-word-squares =
    { $count ->
        [one] In { $count } beurt gebruikte je een dubbele of driedubbele woordwaarde.
       *[other] In { $count } beurten gebruikte je een dubbele of driedubbele woordwaarde.
    }

review-several-words =
    { $count ->
        [one] In { $count } beurt maakte je twee of meer woorden tegelijk.
       *[other] In { $count } beurten maakte je twee of meer woorden tegelijk.
    }

review-look-again =
    { $count ->
        [1] Kijk nog eens naar beurt { $turns }: daar had een andere zet het meest geholpen.
       *[other] Kijk nog eens naar de beurten { $turns }: daar had een andere zet het meest geholpen.
    }

review-keep-tiles = Een zet die minder scoort kan sterker zijn, als je betere stenen overhoudt voor je volgende beurt.

review-missed-bingos =
    { $points ->
        [one] Alle zeven stenen in één keer leggen heet een bingo, en levert { $points } punt extra op. Je had { $missed }.
       *[other] Alle zeven stenen in één keer leggen heet een bingo, en levert { $points } punten extra op. Je had { $missed }.
    }

review-missed-bingo = **{ $word }** in beurt { $turn }
review-lesson = Een beurt om van te leren
review-course = Hoe het spel verliep
review-undecided = Geen enkele beurt gaf de doorslag.
review-decided = Beurt { $turn } besliste het spel: { $action }. De kans van de winnaar ging van { $before }% naar { $after }%.

review-turn = **Beurt { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ Dat was de beste zet.
review-keeping = { $action }, met `{ $tiles }` over
review-best-play = Het beste was { $play }
review-best-swap = Het beste was `{ $tiles }` ruilen
review-best-pass = Het beste was passen
review-gain-chance = ↳ { $best }: dat wint { $better }% van de keren, tegen { $worse }%.

review-gain-both =
    { $points ->
        [one] ↳ { $best }: ongeveer { $points } punt beter over het hele spel, en dat wint { $better }% van de keren, tegen { $worse }%.
       *[other] ↳ { $best }: ongeveer { $points } punten beter over het hele spel, en dat wint { $better }% van de keren, tegen { $worse }%.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best }: ongeveer { $points } punt beter over het hele spel.
       *[other] ↳ { $best }: ongeveer { $points } punten beter over het hele spel.
    }

review-everyday = ↳ Het beste alledaagse woord was { $play }.
review-reasons = Die zet { $reasons }.
reason-score = scoort { $points } meer
reason-leave = houdt stenen over die later ongeveer { $points } meer waard zijn
reason-defence = opent minder (het antwoord scoort ongeveer { $points } minder)
reason-goes-out = beëindigt het spel met de laatste stenen
reason-ending = bereidt een beter slot voor

analysis-title = Analyse, met de woorden van { $dictionary }
analysis-no-racks = { $player } **{ $score }**: de notatie geeft geen volledig plankje, dus er is geen beurt geanalyseerd.

analysis-player =
    { $player } **{ $score }**: de beste zet in { $best } van { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    }, en ongeveer { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    } laten liggen.

analysis-costliest = De duurste beurt:

anagram-heading =
    { $count ->
        [one] `{ $tiles }` geeft { $count } woord in { $dictionary }.
       *[other] `{ $tiles }` geeft { $count } woorden in { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } letter:
       *[other] { $count } letters:
    }

study-in-rated-game = Je speelt een spel dat voor de rating kan tellen. Vraag het opnieuw als het afgelopen is.
study-puzzle-is-open = Je hebt de puzzel van vandaag open. Maak die eerst af, met `/puzzle today`.

study-too-many-letters =
    { $count ->
        [one] Geef hoogstens { $count } letter, waarvan hoogstens { $blanks } blanco's.
       *[other] Geef hoogstens { $count } letters, waarvan hoogstens { $blanks } blanco's.
    }

study-own-game = Dat spel ben je hier aan het spelen. Analyseren kan als het afgelopen is.
study-no-dictionary = Voor de stenen van die partij ({ $language }) is geen woordenboek geïnstalleerd.
study-other-tiles = Die notatie kan niet worden geanalyseerd: de scores passen niet bij deze stenen ({ $language }). Geef de taal op in een regel als `#tile-distribution dutch`.
study-players = Die notatie kan niet worden geanalyseerd: daarvoor zijn { $fewest } tot { $most } spelers nodig.

study-too-long =
    { $count ->
        [one] Die notatie kan niet worden geanalyseerd: ze mag hoogstens { $count } beurt hebben.
       *[other] Die notatie kan niet worden geanalyseerd: ze mag hoogstens { $count } beurten hebben.
    }

analysis-unreadable = Ik kan die notatie niet lezen: { $why }.
file-missing = er is geen bestand bijgevoegd
file-elsewhere = het bestand staat niet bij Discord
file-too-large = het bestand is groter dan { $megabytes } MB
file-not-fetched = Discord gaf het bestand niet door, dus stuur het opnieuw
file-not-text = het is { $kind }; sla het op als platte tekst in UTF-8
file-not-downloaded = het bestand zelf is niet gedownload: dit is alleen { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] een zip-archief of een Office-document
        [an-office-document] een Office-document
        [a-gzip-archive] een gzip-archief
        [a-7-zip-archive] een 7-Zip-archief
        [a-rar-archive] een RAR-archief
        [a-pdf] een pdf
        [rich-text-rtf] opgemaakte tekst (RTF)
        [a-web-page] een webpagina
        [a-git-lfs-pointer-run-git-lfs-pull] een Git LFS-verwijzing; voer `git lfs pull` uit
        [a-web-server-s-error-message-check-the-address] een foutmelding van een webserver; controleer het adres
       *[other] { $name }
    }

file-binary = regel { $line } bevat een NUL-byte, dus dit is binaire data of tekst in een andere codering; voeg voor UTF-16 --encoding utf-16le of --encoding utf-16be toe
record-no-game = het is geen GCG-notatie: geen enkele regel begint met #player1 of '>'
record-line = regel { $line }: { $cause }
record-no-prefix = een regel begint met '>' voor een zet of met '#' voor al het andere
record-bad-player = spelers staan op volgorde, van #player1 tot hoogstens #player4, elk met een eigen bijnaam
record-second-game = hier begint een tweede spel, en een bestand bevat er één
record-no-nickname = een zet begint met de bijnaam van de speler en een dubbele punt
record-unknown-player = geen enkele #player-regel heeft de bijnaam { $text }
record-no-score = een zet eindigt met de score en het totaal van de speler, zoals +24 310
record-unknown-move = een zet is een plankje en dan een vakje en een woord, '-' om te passen, -STENEN om te ruilen of '--' om terug te nemen
record-square = { $text } is geen vakje: schrijf 8H voor horizontaal of H8 voor verticaal, van A tot O en van 1 tot 15
record-tiles = { $text } zijn geen stenen: schrijf A tot Z, en ? voor een blanco
record-word = { $text } is geen woord: schrijf A tot Z, een kleine letter voor een blanco en een punt voor een steen op het bord
record-foreign-tiles = { $text } zijn geen stenen: schrijf de letters van het spel ({ $language }), en ? voor een blanco
record-foreign-word = { $text } is geen woord: schrijf de letters van het spel ({ $language }), een kleine letter voor een blanco en een punt voor een steen op het bord
record-too-many-tiles = een plankje heeft hoogstens 7 stenen, en een zet gebruikt er niet meer
record-nothing-to-withdraw = deze speler heeft vlak hiervoor niets gelegd om terug te nemen
record-misfit = { $at } { $word } past niet: { $cause }
record-off-board = het woord loopt van het bord af
record-occupied = op { $square } ligt al { $letter }
record-nothing-there = op { $square } ligt geen steen om doorheen te spelen
record-no-new-tile = de zet legt geen nieuwe steen op het bord
record-not-in-line = de stenen liggen niet op één lijn zonder gaten
record-too-short = een woord heeft minstens 2 letters
record-misses-star = het eerste woord moet op de ster op H8 liggen
record-detached = het woord raakt geen steen op het bord
record-part-of-word = met de stenen ernaast staat er { $word } vanaf { $square }
record-not-on-rack = het plankje mist stenen voor het woord

analysis-replaced =
    { $further ->
        [0] regel { $line } bevat bytes die geen { $encoding } zijn; die zijn vervangen. Sla het bestand op als UTF-8 om ze te behouden.
       *[other] regel { $line } en nog { $further } andere bevatten bytes die geen { $encoding } zijn; die zijn vervangen. Sla het bestand op als UTF-8 om ze te behouden.
    }

stats-title = **Spellen ({ $mode })** van { $player }
stats-what-is-rated = Een spel telt voor de rating als het geen computerspeler en geen hints heeft, en twee mensen elk twee woorden hebben gelegd. Voor dezelfde mensen tellen drie spellen per dag.
stats-unrated = Nog geen spellen met rating.

stats-rating =
    { $games ->
        [one] Rating **{ $rating }** na { $games } spel met rating, hier nummer { $rank }.
       *[other] Rating **{ $rating }** na { $games } spellen met rating, hier nummer { $rank }.
    }

stats-against-people = Tegen mensen: { $totals }
stats-against-level = Tegen niveau { $level }: { $totals }

stats-games =
    { $count ->
        [one] { $count } spel
       *[other] { $count } spellen
    }

stats-wins =
    { $count ->
        [one] { $count } overwinning
       *[other] { $count } overwinningen
    }

stats-average = gemiddeld { $score }
stats-best-game = beste spel { $score }
stats-best-word = beste woord **{ $word }** voor { $score }

stats-bingos =
    { $count ->
        [one] { $count } bingo
       *[other] { $count } bingo's
    }

stats-full-rows =
    { $count ->
        [one] { $count } vijfletterwoord
       *[other] { $count } vijfletterwoorden
    }

leaderboard-title = Ranglijst ({ $mode })

leaderboard-record =
    { $wins ->
        [one] { $wins } overwinning
       *[other] { $wins } overwinningen
    } in { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Ranglijst van deze maand ({ $mode })
leaderboard-month-empty = Deze maand geen spellen met rating. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } overwinning
       *[other] { $wins } overwinningen
    }** in { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    } · rating { $change }

versus-title = **Spellen ({ $mode })** van { $player } tegen { $opponent }
versus-none = Ze hebben hier nog niet tegen elkaar gespeeld.
versus-won = { $count } gewonnen
versus-lost = { $count } verloren
versus-tied = { $count } gelijk
versus-won-by-others = { $count } gewonnen door iemand anders
versus-average = De gemiddelde score is { $average } tegen { $their_average }.

achievement-ratings = Ratings: { $changes }.
achievement-rating = { $player } staat nu op **{ $rating }** ({ $change })
achievement-server-word = 🏅 Een nieuw serverrecord voor { $player }: **{ $word }** voor { $score }; het oude was { $previous }.
achievement-server-game = 🏅 Een nieuw serverrecord voor { $player }: een spel van { $score }; het oude was { $previous }.
achievement-own-word = 🏅 Een persoonlijk record voor { $player }: **{ $word }** voor { $score }; het oude was { $previous }.
achievement-own-game = 🏅 Een persoonlijk record voor { $player }: een spel van { $score }; het oude was { $previous }.
