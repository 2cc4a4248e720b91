# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Dagpuzzel, { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }

puzzle-practice = Oefenpuzzel
puzzle-missed-bingo = Een bingo die je miste in spel { $game }
puzzle-yesterday = De oplossing van gisteren

puzzle-try = { $bar } { $play }: { $percent }% van de topscore
puzzle-solved = 🎉 **Opgelost!** Geen zet scoort meer.
puzzle-last-daily-try = Dat was je laatste poging. De oplossing komt bij de volgende puzzel.
puzzle-last-try = Dat was je laatste poging.

puzzle-task =
    { $tries ->
        [one] Vind de zet met de hoogste score. Je hebt { $tries } poging, en een ongeldige zet kost er geen.
       *[other] Vind de zet met de hoogste score. Je hebt { $tries } pogingen, en een ongeldige zet kost er geen.
    }

puzzle-tries-left =
    { $count ->
        [one] Er is een betere zet. Je hebt nog { $count } poging.
       *[other] Er is een betere zet. Je hebt nog { $count } pogingen.
    }

puzzle-streak =
    { $days ->
        [one] Je reeks is { $days } dag.
       *[other] Je reeks is { $days } dagen.
    }

puzzle-next = De volgende puzzel komt { $when }.
puzzle-shared-solved = **{ $title }**: { $player } loste hem op in { $used }/{ $tries }

puzzle-shared-unsolved =
    { $tries ->
        [one] **{ $title }**: { $player } heeft { $used }/{ $tries } poging gebruikt
       *[other] **{ $title }**: { $player } heeft { $used }/{ $tries } pogingen gebruikt
    }

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } dag
       *[other] 🔥 { $days } dagen
    }

puzzle-answer = De oplossing is { $play }.
puzzle-yesterday-answer = De oplossing van gisteren was { $play }.

puzzle-post =
    { $tries ->
        [one] Vind de zet met de hoogste score. Iedereen heeft { $tries } privépoging, en de oplossing komt { $when }.
       *[other] Vind de zet met de hoogste score. Iedereen heeft { $tries } privépogingen, en de oplossing komt { $when }.
    }

puzzle-results-kept-back = Elke server heeft een eigen stand. De oplossing van gisteren blijft geheim, want die puzzel loopt nog op een van je servers.
puzzle-results-in-dm = Elke server heeft een eigen stand.
puzzle-results-empty = Niemand hier heeft het al geprobeerd. Wees de eerste, met `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] { $count } speler tot nu toe
       *[other] { $count } spelers tot nu toe
    }

puzzle-results-best = Hier bovenaan: { $players }.
puzzle-results-line = { $player } **{ $percent }%** bij poging { $number }
puzzle-setting-posted = Dagpuzzel: in <#{ $channel }> om **{ $time }**, de volgende { $when }
puzzle-setting-not-posted = Dagpuzzel: **wordt niet geplaatst**; `/puzzle today` wisselt om { $time }
puzzle-near-miss = { $why } Dat kostte geen poging. Bedoelde je dit?
puzzle-no-try-used = -# Dat kostte geen poging.
puzzle-needs-permissions = -# Ik heb daar Kanaal bekijken, Berichten verzenden en Bestanden bijvoegen nodig.
puzzle-needs-channel = -# Geef een `channel` op om hem te laten plaatsen.

sign-up-heading = 🏆 { $tournament }: { $state }
sign-up-open = Druk op **{ button-join }** om mee te spelen. Een organisator start het.
sign-up-next-season = Het is al bezig. Druk op **{ button-join }** om vanaf het volgende seizoen mee te spelen.
sign-up-started = Het is begonnen. Volg het met `/tournament standings`.
sign-up-over = Het is afgelopen.
sign-up-plan = { $format }. { $length } Elk spel heeft een eigen thread.
sign-up-season = Een seizoen duurt hoogstens **{ $duration }**.
sign-up-round = Een ronde duurt hoogstens **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Er is { $rounds } ronde, van hoogstens **{ $duration }**.
       *[other] Er zijn { $rounds } rondes, van elk hoogstens **{ $duration }**.
    }

sign-up-nobody = Er doet nog niemand mee.

sign-up-players =
    { $count ->
        [one] { $count } speler: { $players }
       *[other] { $count } spelers: { $players }
    }

sign-up-more = nog { $count }

news-round = { $tournament }: ronde { $round } is begonnen.
news-round-of = { $tournament }: ronde { $round } van { $rounds } is begonnen.
news-pairing = { $first } speelt tegen { $second } in <#{ $thread }>
news-walkover = { $player } wint met { $spread } verschil, omdat de tegenstander zich heeft teruggetrokken
news-bye = { $player } is deze ronde vrij, en dat telt als winst met { $spread } verschil
news-left = { $player } heeft zich teruggetrokken uit { $tournament }.
news-dropped = { $player } kwam twee spellen op rij niet opdagen en is uit { $tournament } gehaald.
news-set-tie = 🛡️ { $organiser } heeft een uitslag ingevoerd in { $tournament }: { $first } en { $second } speelden gelijk.
news-set-win = 🛡️ { $organiser } heeft een uitslag ingevoerd in { $tournament }: { $winner } versloeg { $loser } met { $spread } verschil.
news-ended = 🛡️ { $organiser } heeft { $tournament } beëindigd. Lopende spellen mogen worden afgemaakt.
standings-threads = Elk van je spellen heeft hier een thread.
standings-key = Gewonnen–verloren, dan het saldo: punten voor min punten tegen.
standings-description = De stand, met winst, verlies en saldo. { $rows }

standings-in-round = Stand in ronde { $round }
standings-after-round = Stand na ronde { $round }
standings-season-begun = Seizoen { $season } is begonnen
standings-in-season = Stand in seizoen { $season }
standings-after-season = Eindstand van seizoen { $season }
standings-final = Eindstand
standings-ended = Stand bij het afbreken
standings-page = { $heading }, pagina { $page } van { $pages }
standings-division = Divisie { $number }

standings-promoted = promoveert
standings-relegated = degradeert
standings-winner = wint
standings-withdrawn = gestopt
standings-record = W-V
standings-spread = Saldo
standings-unnamed = Een speler

tournament-needs-text-channel = Een toernooi opent voor elk spel een thread, dus open het in een tekstkanaal.
tournament-bad-format = Kies voor `format` round-robin, swiss of league.
tournament-opened = De inschrijving is open. Druk op **{ button-join }** om zelf mee te spelen, en op **{ button-start }** als iedereen er is.
tournament-joined = Je doet mee aan { $tournament }. Zodra het begint, krijg je een ping in de thread van elk spel.
tournament-joined-next-season = Je doet vanaf het volgende seizoen mee aan { $tournament }.
tournament-ask-withdraw = Je nu terugtrekken? Je geeft dan je lopende toernooispellen op.
tournament-left = Je hebt het toernooi verlaten.
tournament-started = Het is begonnen, en ik open de spellen. De rest gaat vanzelf.
tournament-result-set = Die uitslag telt nu in de stand. Het spel zelf en de ratings blijven zoals ze waren.
tournament-ask-end = **{ $tournament }** nu beëindigen? Het kan niet worden hervat.
tournament-ended = Het toernooi is beëindigd.

tournament-games-left =
    { $count ->
        [one] -# Nog { $count } spel af te maken
       *[other] -# Nog { $count } spellen af te maken
    }

tournament-no-threads = ⚠️ Discord laat me hier geen thread openen, dus de toernooispellen kunnen niet beginnen. Vraag een beheerder te kijken of ik **Openbare threads aanmaken** heb, en of de server ruimte heeft voor meer threads. Ik blijf het proberen, en er loopt geen klok.

thread-round = Ronde { $number }
thread-season = Seizoen { $number }
thread-tournament-game = { $round }: { $first } tegen { $second }
thread-game = Scrabble met { $player }
