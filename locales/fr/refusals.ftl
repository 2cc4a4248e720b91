# Translated by a model, and not checked by a native speaker.

error-no-game = Il n’y a pas de partie ici. Lances-en une avec `/game new`.
error-no-finished-game = Je n’ai trouvé aucune partie classique terminée. Pass n’a ni feuille de partie ni analyse, et une partie classique n’en a qu’une fois finie.
error-channel-taken = Il y a déjà une partie ici, et un salon n’en accueille qu’une à la fois.
error-server-only = Cela ne marche que dans un salon de serveur.
error-which-game = De quelle partie parles-tu ?
error-link-expired = Ce lien a expiré. Obtiens-en un autre avec `/board`.
error-rate-limited = C’est trop d’un coup. Réessaie dans { $duration }.
error-duplicate = C’est déjà fait.
error-locked = Autre chose bloque pour le moment. Ta partie ne risque rien : réessaie dans un instant.
error-newer-release = Le bot est en cours de mise à jour, et seule sa nouvelle version sait faire cela. Ta partie ne risque rien : réessaie bientôt.
error-damaged = Cette partie est illisible, et l’erreur est dans le journal du bot. La modération peut la supprimer avec `/game end`.
error-database = La base de données ne répond pas. Ta partie ne risque rien : réessaie dans un instant.
error-internal = Une erreur s’est produite de mon côté, et elle est dans le journal du bot. Ta partie ne risque rien : réessaie.

refusal-not-started = La partie n’a pas commencé. L’hôte la lance avec `/game start`.
refusal-already-started = La partie a commencé. Tout le monde peut la regarder, et qui y joue peut la quitter avec `/resign`.
refusal-game-over = Cette partie est terminée. Lances-en une autre avec `/game new`.
refusal-still-running = Cette partie est encore en cours.
refusal-stale = C’était pour un tour précédent, et la partie a avancé. Utilise son dernier message.
refusal-classic-only = C’est pour les parties classiques, et celle-ci est une partie de Pass. Voir `/help`.
refusal-pass-only = C’est pour les parties de Pass, et celle-ci est classique. Voir `/help`.
refusal-not-playing = Tu ne joues pas dans cette partie. Tu peux la regarder avec `/board`.
refusal-did-not-play = C’est réservé aux personnes qui ont joué cette partie.
refusal-turn-of = Ce n’est pas ton tour : c’est à { $player } de jouer.
refusal-host-only = C’est réservé à l’hôte.
refusal-named-host-only = C’est réservé à l’hôte, { $host }.
refusal-host-or-moderator-only = C’est réservé à l’hôte, et aux membres qui ont la permission Gérer le serveur ou le rôle de modération.
refusal-outside-moderator-only = C’est réservé aux membres qui ont la permission Gérer le serveur ou le rôle de modération, et qui ne jouent pas cette partie.
refusal-manager-only = C’est réservé aux membres qui ont la permission Gérer le serveur.
refusal-already-seated = Tu es déjà dans cette partie.
refusal-not-in-lobby = Tu n’es pas à cette table.
refusal-lobby-full = Toutes les places sont prises. Tu peux regarder, ou ouvrir une autre partie avec `/game new`.
refusal-not-invited = Ici, les places sont sur invitation. Demande à l’hôte d’utiliser `/game invite`.
refusal-not-invited-by = Ici, les places sont sur invitation. Demande à l’hôte, { $host }, d’utiliser `/game invite`.
refusal-seats-held = C’est une revanche, et ses places libres sont réservées à { $players }. Tu peux regarder, ou ouvrir ta propre partie avec `/game new`.

refusal-too-many-games =
    { $count ->
        [one] Tu es dans { $count } partie ou table, c’est le maximum. Finis-en ou quittes-en une d’abord : `/game list` les affiche.
       *[other] Tu es dans { $count } parties et tables, c’est le maximum. Finis-en ou quittes-en une d’abord : `/game list` les affiche.
    }

refusal-too-many-games-here =
    { $count ->
        [one] Ce serveur autorise { $count } partie ouverte à la fois par personne. Finis-en ou quittes-en une d’abord : `/game list` les affiche.
       *[other] Ce serveur autorise { $count } parties ouvertes à la fois par personne. Finis-en ou quittes-en une d’abord : `/game list` les affiche.
    }

refusal-barred = Les admins de ce serveur t’ont interdit d’y jouer. Demande-leur si tu veux en savoir plus.
refusal-guest-barred = { $player } n’a pas le droit de jouer sur ce serveur.
refusal-kicked = Après ton exclusion de cette table, tu ne peux revenir que si l’hôte t’invite.
refusal-not-seated = { $player } ne joue pas dans cette partie.
refusal-not-challenged = Ce défi n’est pas pour toi. Lance ta propre partie avec `/game new`.
refusal-bad-challenge = Un défi se joue à deux, avec ses réglages de départ. Pour toute autre partie, utilise `/game new` sans `opponent`.
refusal-challenging-self = Tu ne peux pas te défier toi-même. Pour jouer contre l’ordinateur, utilise `/game new bots:1`.
refusal-only-computers-in-dm = En MP, toutes les autres places sont à l’ordinateur. Pour jouer avec du monde, lance une partie dans un salon de serveur.
refusal-already-invited = { $player } a déjà une place ou une invitation.

refusal-too-many-invited =
    { $count ->
        [one] Une table accepte { $count } invitation au plus. Rends-la plutôt publique.
       *[other] Une table accepte { $count } invitations au plus. Rends-la plutôt publique.
    }

refusal-too-few-players = Il faut être au moins 2 pour jouer. Attends quelqu’un, ou ajoute un ordinateur.
refusal-too-few-seats = Personnes et ordinateurs font { $needed } en tout, donc `players` doit valoir au moins autant. Ou choisis moins d’ordinateurs.
refusal-too-many-seats = Personnes et ordinateurs feraient { $needed } en tout, et une partie a 4 places au plus. Choisis moins d’ordinateurs.
refusal-no-clock = Cette partie est sans chrono : il n’y a rien à arrêter ni à relancer.
refusal-already-paused = Le chrono est déjà en pause. Relance-le avec `/game resume`.
refusal-not-paused = Le chrono n’est pas en pause.
refusal-pauses-used-up = Cette partie a épuisé ses 24 heures de pause. Désormais, seule une personne de la modération qui n’y joue pas peut la mettre en pause.
refusal-no-hints = Les indices sont pour les parties contre l’ordinateur, et celles ouvertes avec `hints:True`, qui ne sont pas classées.
refusal-no-undo = On ne peut annuler un coup que si toutes les autres places sont à l’ordinateur.
refusal-no-help-in-club = Les règles de club ne permettent aucune aide pendant la partie. Une fois celle-ci finie, essaie `/game review`.
refusal-club-is-for-two = Les règles de club se jouent à deux. Au-delà, choisis les règles standard.
refusal-no-move-yet = Tu n’as pas encore joué dans cette partie.
refusal-may-be-rated = C’est pour les parties non classées : contre l’ordinateur, ou avec indices. Une fois celle-ci finie, essaie `/game review`.
refusal-nobody-to-nudge = La partie n’attend personne d’autre.
refusal-too-soon-to-nudge = On peut relancer après dix minutes de tour, et une fois par heure. Tu pourras le faire { $when }.
refusal-not-absent = Cette personne a joué ou est partie depuis : on ne peut pas l’exclure.
refusal-removing-self = Pour rester dans la partie, joue un coup. Pour la quitter, utilise `/resign`.
refusal-no-looking-up = Tu joues une partie de Pass ou en règles de club, où le dictionnaire reste fermé sauf contestation. Redemande quand elle sera finie.
refusal-no-such-seat = Cela ne désigne pas une personne précise de cette partie. Donne son nom complet.

refusal-no-such-dictionary = Aucun dictionnaire ne porte ce nom. Choisis parmi ceux qui sont installés.
refusal-not-a-choice = Pour `{ $option }`, choisis { $choices }.
refusal-channel-not-allowed = On ne peut pas lancer de partie ici. Va dans { $channels }.

refusal-too-many-channels =
    { $count ->
        [one] La liste accepte { $count } salon au plus. Retires-en un d’abord.
       *[other] La liste accepte { $count } salons au plus. Retires-en un d’abord.
    }

refusal-too-many-blocked =
    { $count ->
        [one] Un serveur peut bloquer { $count } mot au plus. Débloques-en d’abord.
       *[other] Un serveur peut bloquer { $count } mots au plus. Débloques-en d’abord.
    }

refusal-too-many-barred =
    { $count ->
        [one] Un serveur peut interdire de jeu { $count } membre au plus. Lève d’abord une interdiction.
       *[other] Un serveur peut interdire de jeu { $count } membres au plus. Lève d’abord une interdiction.
    }

refusal-timer-not-allowed = Ce temps sort de la plage permise sur ce serveur. Choisis { $choices }.
refusal-empty-timer-range = Le temps le plus court ne doit pas dépasser le plus long.
refusal-dictionary-not-installed = Ce dictionnaire n’est pas installé. Choisis { $choices }.

notation-square = Ce n’est pas une case. Donne la première case du mot : `8H` à l’horizontale et `H8` à la verticale, avec les lignes de 1 à 15 et les colonnes de A à O.
notation-character = « { $character } » n’est pas une lettre du jeu. Utilise les lettres de A à Z.
notation-no-such-tile = { $character } ne fait pas partie des lettres de cette partie.
notation-tile-in-two = { $tile } est un seul jeton dans cette partie, et ne peut pas se former avec deux.
notation-blank-without-letter = Mets le ? devant la lettre que remplace le joker, comme dans `QUI?Z`.
notation-empty = Donne au moins une lettre.
notation-word-too-long = C’est trop long : aucun mot n’a plus de 15 lettres.
notation-too-many-tiles = C’est trop : un chevalet a 7 lettres au plus.

illegal-fits-nowhere = Ce mot ne se place nulle part avec tes lettres. Donne sa case pour savoir pourquoi, ou essaies-en un autre.
illegal-off-board = Le mot sort du plateau. Commence-le plus tôt, ou change de sens.
illegal-occupied = Il y a déjà **{ $letter }** en { $square }. Vérifie la première case et le sens.
illegal-nothing-there = Il n’y a pas de lettre d’appui en { $square }. Écris cette lettre.
illegal-no-new-tile = Ces lettres sont déjà toutes sur le plateau. Ajoutes-en au moins une.
illegal-not-in-line = Les lettres doivent former une seule ligne, sans trou.
illegal-too-short = Un mot a au moins 2 lettres. Tape le mot entier, avec les lettres qui sont sur le plateau.
illegal-misses-star = Le premier mot doit couvrir l’étoile en H8.
illegal-detached = Le mot doit toucher une lettre du plateau.
illegal-part-of-word = Avec les lettres voisines, cela donne **{ $word }** en { $at }. Tape le mot entier.
illegal-a-blank = un joker
illegal-not-on-rack = Il te manque { $tiles } pour ce mot. Regarde tes lettres avec `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Il te manque { $tiles } pour ce mot, et ton joker ne suffit pas. Regarde tes lettres avec `/rack`.
       *[other] Il te manque { $tiles } pour ce mot, et tes { $blanks } jokers ne suffisent pas. Regarde tes lettres avec `/rack`.
    }

illegal-blocked = Ce mot est interdit sur ce serveur. Cela ne coûte rien : essaies-en un autre.
illegal-blocked-at = Le mot en { $at } { $direction } est interdit sur ce serveur. Cela ne coûte rien : essaies-en un autre.

illegal-not-words =
    { $count ->
        [1] { $words } n’est pas dans le dictionnaire de cette partie. Cela ne coûte rien : essaie un autre mot.
       *[other] { $words } ne sont pas dans le dictionnaire de cette partie. Cela ne coûte rien : essaie un autre mot.
    }

refusal-not-your-turn = Ce n’est pas ton tour.
refusal-nothing-to-swap = Choisis au moins une lettre à changer.
refusal-swap-not-on-rack = Il te manque `{ $tiles }` pour ce changement. Regarde tes lettres avec `/rack`.
refusal-bag-below-seven = En règles de club, il faut sept lettres dans le sac pour changer. Joue un mot, ou passe.
refusal-nothing-to-challenge = Il n’y a rien à contester. Il faut les règles de club, et un mot posé par ton adversaire au dernier tour.
refusal-awaits-acceptance = Ton adversaire a fini. Accepte ce coup avec `/pass`, ou utilise `/challenge`.
refusal-bag-empty = Le sac est vide : on ne peut plus changer. Joue un mot, ou passe.

refusal-bag-too-small =
    { $count ->
        [one] Le sac ne contient que { $count } lettre : tu ne peux pas en changer { $wanted }. Choisis-en moins.
       *[other] Le sac ne contient que { $count } lettres : tu ne peux pas en changer { $wanted }. Choisis-en moins.
    }

refusal-round-closed = Aucune manche n’est ouverte. La prochaine commence quand tout le monde a appuyé sur **{ button-ready }**.
refusal-round-open = La manche est encore en cours. Attends le décompte des points.
refusal-already-ready = C’est déjà noté : on attend les autres.
refusal-already-placed = Tu as posé ton mot pour cette manche, et il ne peut plus changer.
refusal-already-skipped = Tu as passé cette manche.
refusal-word-length = Ici, un mot a de 2 à 5 lettres, et celui-ci en a { $length }.
refusal-not-spelled-out = Écris chaque lettre.
refusal-no-such-row = La carte a les lignes 1 à { $rows }. N’en indique aucune pour prendre la meilleure.
refusal-row-used = La ligne { $row } est prise. Tes lignes vides : { $rows }.
refusal-slur = On ne peut pas jouer cela ici. Choisis un autre mot.
refusal-own-word = Tu ne peux pas contester ton propre mot.
refusal-no-word-to-challenge = Cette personne n’a pas de mot à contester dans cette manche.
refusal-already-judged = Ce mot a déjà été vérifié ou retiré. Cela ne te coûte rien.
refusal-challenge-spent = Tu as contesté à tort, et tu ne peux plus le faire dans cette manche.

refusal-bad-time-of-day = Ce n’est pas une heure. Écris-la comme 18:30 ou 6:30 pm.
refusal-bad-zone = Je ne connais pas ce fuseau horaire. Tape une grande ville proche, et choisis un nom comme Europe/Paris.
refusal-no-puzzle = Le dictionnaire de ce serveur a trop peu de mots courants pour créer un problème.
refusal-puzzle-over = Ce problème est clos. Pour le nouveau, utilise `/puzzle today`.
refusal-no-tries-left = Tu as fini ce problème. Pour un autre, utilise `/puzzle practice`.
refusal-repeated-try = Tu as déjà essayé ce coup. Cela ne compte pas comme un essai.
refusal-no-try-yet = Tu n’as pas encore de résultat. Fais d’abord un essai.
refusal-answer-comes-tomorrow = La solution sera donnée à la fin de la journée.
refusal-no-tournament = Il n’y a pas de tournoi ici. La modération peut en ouvrir un avec `/tournament new`.
refusal-channel-has-tournament = Ce salon a déjà un tournoi, et n’en accueille qu’un à la fois.
refusal-organiser-only = C’est réservé aux membres qui ont la permission Gérer le serveur ou le rôle de modération.

refusal-tournament-name =
    { $count ->
        [one] Donne-lui un nom de 1 à { $count } caractère.
       *[other] Donne-lui un nom de 1 à { $count } caractères.
    }

refusal-tournament-rounds =
    { $count ->
        [one] Choisis de 1 à { $count } ronde.
       *[other] Choisis de 1 à { $count } rondes.
    }

refusal-round-time = Donne à la ronde une durée de 5 minutes à 30 jours, comme 45m, 2h ou 3d.
refusal-league-with-club-rules = Les parties d’une ligue sont toutes ouvertes en même temps, pendant des jours : elles ne peuvent pas avoir la pendule des règles de club. Choisis les règles standard, un système suisse ou un toutes rondes.
refusal-tournament-not-started = Le tournoi n’a pas commencé. L’organisation le lance avec `/tournament start`.
refusal-tournament-started = Le tournoi a déjà commencé. Suis-le avec `/tournament standings`.
refusal-tournament-over = Ce tournoi est terminé.
refusal-already-entered = Tu y participes déjà.
refusal-not-entered = Tu ne participes pas à ce tournoi.

refusal-tournament-full =
    { $count ->
        [one] Le tournoi compte { $count } inscription, c’est le maximum.
       *[other] Le tournoi compte { $count } inscriptions, c’est le maximum.
    }

refusal-too-few-entrants = Il faut au moins 2 inscriptions. Attends qu’il y en ait d’autres.
refusal-not-paired = Ces deux personnes n’ont pas été appariées dans ce tournoi, ou dans les deux dernières saisons pour une ligue.
