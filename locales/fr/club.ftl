# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Problème du { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

puzzle-practice = Problème d'entraînement
puzzle-missed-bingo = Un scrabble manqué dans ta partie { $game }
puzzle-yesterday = La solution d'hier

puzzle-try = { $bar } { $play } : { $percent } % du top
puzzle-solved = 🎉 **Trouvé !** Aucun coup ne rapporte plus.
puzzle-last-daily-try = C’était ton dernier essai. La solution viendra avec le prochain problème.
puzzle-last-try = C’était ton dernier essai.

puzzle-task =
    { $tries ->
        [one] Trouve le coup qui rapporte le plus. Tu as { $tries } essai, et un coup non valable n’en coûte aucun.
       *[other] Trouve le coup qui rapporte le plus. Tu as { $tries } essais, et un coup non valable n’en coûte aucun.
    }

puzzle-tries-left =
    { $count ->
        [one] Il y a mieux. Il te reste { $count } essai.
       *[other] Il y a mieux. Il te reste { $count } essais.
    }

puzzle-streak =
    { $days ->
        [one] Ta série est de { $days } jour.
       *[other] Ta série est de { $days } jours.
    }

puzzle-next = Le prochain problème arrive { $when }.
puzzle-shared-solved = **{ $title }** : { $player } a trouvé en { $used }/{ $tries }

puzzle-shared-unsolved =
    { $used ->
        [one] **{ $title }** : { $player } a utilisé { $used } essai sur { $tries }
       *[other] **{ $title }** : { $player } a utilisé { $used } essais sur { $tries }
    }

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } jour
       *[other] 🔥 { $days } jours
    }

puzzle-answer = La solution est { $play }.
puzzle-yesterday-answer = La solution d’hier était { $play }.

puzzle-post =
    { $tries ->
        [one] Trouve le coup qui rapporte le plus. Tout le monde a { $tries } essai en privé, et la solution arrive { $when }.
       *[other] Trouve le coup qui rapporte le plus. Tout le monde a { $tries } essais en privé, et la solution arrive { $when }.
    }

puzzle-results-kept-back = Chaque serveur a son classement. La solution d’hier reste cachée, car ce problème est encore ouvert sur l’un de tes serveurs.
puzzle-results-in-dm = Chaque serveur a son classement.
puzzle-results-empty = Personne n’a encore essayé ici. Ouvre le bal avec `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] { $count } participation pour l’instant
       *[other] { $count } participations pour l’instant
    }

puzzle-results-best = En tête ici : { $players }.
puzzle-results-line = { $player } **{ $percent } %** à l’essai { $number }
puzzle-setting-posted = Problème du jour : publié dans <#{ $channel }> à **{ $time }**, le prochain { $when }
puzzle-setting-not-posted = Problème du jour : **non publié** ; `/puzzle today` change à { $time }
puzzle-near-miss = { $why } Aucun essai décompté. Tu voulais dire ceci ?
puzzle-no-try-used = -# Aucun essai décompté.
puzzle-needs-permissions = -# Il m’y faut les permissions Voir le salon, Envoyer des messages et Joindre des fichiers.
puzzle-needs-channel = -# Pour le publier, indique un salon avec `channel`.

sign-up-heading = 🏆 { $tournament } : { $state }
sign-up-open = Appuie sur **{ button-join }** pour jouer. L’organisation donnera le départ.
sign-up-next-season = C’est en cours. Appuie sur **{ button-join }** pour jouer dès la prochaine saison.
sign-up-started = C’est parti. Suis-le avec `/tournament standings`.
sign-up-over = C’est terminé.
sign-up-plan = { $format }. { $length } Chaque partie a son propre fil.
sign-up-season = Une saison dure jusqu’à **{ $duration }**.
sign-up-round = Une ronde dure jusqu’à **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Il y a { $rounds } ronde, de **{ $duration }** au plus.
       *[other] Il y a { $rounds } rondes, de **{ $duration }** au plus chacune.
    }

sign-up-nobody = Aucune inscription.

sign-up-players =
    { $count ->
        [one] { $count } inscription : { $players }
       *[other] { $count } inscriptions : { $players }
    }

sign-up-more =
    { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }

news-round = { $tournament } : la ronde { $round } a commencé.
news-round-of = { $tournament } : la ronde { $round } sur { $rounds } a commencé.
news-pairing = { $first } affronte { $second } dans <#{ $thread }>
news-walkover = { $player } gagne de { $spread }, après le retrait de son adversaire
news-bye = { $player } n’a pas d’adversaire à cette ronde, et gagne donc de { $spread }
news-left = { $player } se retire de { $tournament }.
news-dropped = { $player } a perdu deux parties de suite par forfait, et quitte { $tournament }.
news-set-tie = 🛡️ { $organiser } a saisi un résultat dans { $tournament } : { $first } et { $second } ont fait match nul.
news-set-win = 🛡️ { $organiser } a saisi un résultat dans { $tournament } : { $winner } a battu { $loser } de { $spread }.
news-ended = 🛡️ { $organiser } a arrêté { $tournament }. Les parties en cours peuvent aller à leur terme.
standings-threads = Chacune de tes parties a son fil ici.
standings-key = Victoires–défaites, puis l’écart : points marqués moins points concédés.
standings-description = Le classement, avec victoires, défaites et écart. { $rows }

standings-in-round = Classement pendant la ronde { $round }
standings-after-round = Classement après la ronde { $round }
standings-season-begun = La saison { $season } a commencé
standings-in-season = Classement de la saison { $season }
standings-after-season = Classement final de la saison { $season }
standings-final = Classement final
standings-ended = Classement à l'arrêt du tournoi
standings-page = { $heading }, page { $page } sur { $pages }
standings-division = Division { $number }

standings-promoted = monte
standings-relegated = descend
standings-winner = gagne
standings-withdrawn = abandon
standings-record = V-D
standings-spread = Écart
standings-unnamed = Anonyme

tournament-needs-text-channel = Un tournoi ouvre un fil par partie : crée-le dans un salon textuel.
tournament-bad-format = Pour `format`, choisis round-robin, swiss ou league.
tournament-opened = Les inscriptions sont ouvertes. Appuie sur **{ button-join }** pour y jouer aussi, et sur **{ button-start }** quand tout le monde est là.
tournament-joined = Tu participes à { $tournament }. Une fois le tournoi lancé, je te mentionnerai dans le fil de chaque partie.
tournament-joined-next-season = Tu participes à { $tournament } dès sa prochaine saison.
tournament-ask-withdraw = Te retirer maintenant ? Tu abandonnes alors tes parties en cours dans ce tournoi.
tournament-left = Tu as quitté le tournoi.
tournament-started = C’est parti, j’ouvre les parties. La suite se fait toute seule.
tournament-result-set = Le classement tient compte de ce résultat. La partie elle-même et les cotes ne changent pas.
tournament-ask-end = Arrêter **{ $tournament }** maintenant ? Il ne pourra pas reprendre.
tournament-ended = Le tournoi est arrêté.

tournament-games-left =
    { $count ->
        [one] -# Encore { $count } partie à finir
       *[other] -# Encore { $count } parties à finir
    }

tournament-no-threads = ⚠️ Discord ne me laisse pas ouvrir de fil ici, donc les parties du tournoi ne peuvent pas commencer. Demande aux admins de vérifier que j’ai la permission **Créer des fils publics**, et que le serveur peut accueillir d’autres fils. Je continue d’essayer, et aucun chrono ne tourne.

thread-round = Ronde { $number }
thread-season = Saison { $number }
thread-tournament-game = { $round } : { $first } vs { $second }
thread-game = Scrabble avec { $player }
