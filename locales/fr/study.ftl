# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } est valable dans { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } n’est pas dans { $dictionary }.
word-unreadable = ❌ { $word } : { $why }
word-blocked = 🚫 **{ $initial }…** est interdit sur ce serveur.
word-look-up = Chercher son sens : { $address }

word-too-many =
    { $count ->
        [one] Seul le premier mot a été vérifié. Redemande pour les autres.
       *[other] Seuls les { $count } premiers mots ont été vérifiés. Redemande pour les autres.
    }

word-checked-in = Vérifié dans { $dictionary }.

review-title = Ton analyse de la partie { $game }
review-no-turns = La partie s’est terminée avant ton premier tour.
review-strengths = Ce qui a bien marché
review-advice = À essayer la prochaine fois
review-first-place = Tu as fini à la première place.
review-best-word = Ton meilleur mot était { $play }.
review-stayed = Tu as joué jusqu’au bout.

review-bingos =
    { $points ->
        [one] Tu as posé tes sept lettres avec { $words }, pour une prime de { $points } point.
       *[other] Tu as posé tes sept lettres avec { $words }, pour une prime de { $points } points.
    }

review-best-moves =
    { $count ->
        [one] Tu as trouvé le meilleur coup sur { $count } tour.
       *[other] Tu as trouvé le meilleur coup sur { $count } tours.
    }

review-close-moves =
    Sur { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }, tu étais à { $points ->
        [one] { $points } point
       *[other] { $points } points
    } ou moins du meilleur coup.

review-word-squares =
    { $count ->
        [one] Sur { $count } tour, tu as utilisé une case mot compte double ou triple.
       *[other] Sur { $count } tours, tu as utilisé une case mot compte double ou triple.
    }

review-several-words =
    { $count ->
        [one] Sur { $count } tour, tu as formé plusieurs mots d’un coup.
       *[other] Sur { $count } tours, tu as formé plusieurs mots d’un coup.
    }

review-look-again =
    { $count ->
        [1] Revois le tour { $turns }, où un autre coup aurait le plus rapporté.
       *[other] Revois les tours { $turns }, où un autre coup aurait le plus rapporté.
    }

review-keep-tiles = Un coup qui rapporte moins peut être plus fort, s’il garde de meilleures lettres pour le tour suivant.

review-missed-bingos =
    { $points ->
        [one] Poser ses sept lettres d’un coup s’appelle un scrabble, et donne une prime de { $points } point. Tu avais { $missed }.
       *[other] Poser ses sept lettres d’un coup s’appelle un scrabble, et donne une prime de { $points } points. Tu avais { $missed }.
    }

review-missed-bingo = **{ $word }** au tour { $turn }
review-lesson = Un tour à retenir
review-course = Le déroulement de la partie
review-undecided = Aucun tour n’a été décisif à lui seul.
review-decided = Le tour { $turn } a décidé de la partie : { $action }. Les chances du camp gagnant sont passées de { $before } % à { $after } %.

review-turn = **Tour { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ C’était le meilleur coup.
review-keeping = { $action }, en gardant `{ $tiles }`
review-best-play = Le meilleur coup était { $play }
review-best-swap = Le meilleur coup était de changer `{ $tiles }`
review-best-pass = Le meilleur coup était de passer
review-gain-chance = ↳ { $best } : il gagne { $better } % du temps, contre { $worse } %.

review-gain-both =
    { $points ->
        [one] ↳ { $best } : environ { $points } point de mieux sur la partie, et il gagne { $better } % du temps, contre { $worse } %.
       *[other] ↳ { $best } : environ { $points } points de mieux sur la partie, et il gagne { $better } % du temps, contre { $worse } %.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best } : environ { $points } point de mieux sur la partie.
       *[other] ↳ { $best } : environ { $points } points de mieux sur la partie.
    }

review-everyday = ↳ Avec des mots courants, le meilleur était { $play }.
review-reasons = Il { $reasons }.

reason-score =
    { $points ->
        [one] marque { $points } point de plus
       *[other] marque { $points } points de plus
    }

reason-leave =
    { $points ->
        [one] garde un reliquat qui vaut environ { $points } point de plus
       *[other] garde un reliquat qui vaut environ { $points } points de plus
    }

reason-defence =
    { $points ->
        [one] ouvre moins, ce qui ôte environ { $points } point à la réponse
       *[other] ouvre moins, ce qui ôte environ { $points } points à la réponse
    }

reason-goes-out = pose les dernières lettres, ce qui termine la partie
reason-ending = prépare une meilleure fin

analysis-title = Analyse, avec les mots de { $dictionary }
analysis-no-racks = { $player } **{ $score }** : la feuille ne donne aucun de ses chevalets en entier, donc aucun tour n’a été analysé.

analysis-player =
    { $player } **{ $score }** : le meilleur coup { $best } fois sur { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }, et environ { $points ->
        [one] { $points } point perdu
       *[other] { $points } points perdus
    }.

analysis-costliest = Le tour le plus coûteux :

anagram-heading =
    { $count ->
        [one] `{ $tiles }` donne { $count } mot dans { $dictionary }.
       *[other] `{ $tiles }` donne { $count } mots dans { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } lettre :
       *[other] { $count } lettres :
    }

study-in-rated-game = Tu joues une partie qui peut être classée. Redemande quand elle sera finie.
study-puzzle-is-open = Tu as ouvert le problème du jour. Finis-le d’abord, avec `/puzzle today`.

study-too-many-letters =
    { $count ->
        [one] Donne { $count } lettre au plus, dont { $blanks } jokers au plus.
       *[other] Donne { $count } lettres au plus, dont { $blanks } jokers au plus.
    }

study-own-game = C’est une partie que tu joues ici. Elle pourra être analysée une fois finie.
study-no-dictionary = Aucun dictionnaire n’est installé pour les lettres de cette partie ({ $language }).
study-other-tiles = Cette partie ne peut pas être analysée : ses scores ne correspondent pas à ces lettres ({ $language }). Indique sa langue par une ligne comme `#tile-distribution french`.

study-players =
    { $most ->
        [one] Cette feuille ne peut pas être analysée : il faut une partie de { $fewest } à { $most } personne.
       *[other] Cette feuille ne peut pas être analysée : il faut une partie de { $fewest } à { $most } personnes.
    }

study-too-long =
    { $count ->
        [one] Cette feuille ne peut pas être analysée : une analyse couvre { $count } tour au plus.
       *[other] Cette feuille ne peut pas être analysée : une analyse couvre { $count } tours au plus.
    }

analysis-unreadable = Je ne peux pas lire ce fichier de partie : { $why }.
file-missing = aucun fichier n’est joint
file-elsewhere = il n’est pas stocké chez Discord
file-too-large = il dépasse { $megabytes } Mo
file-not-fetched = Discord ne l’a pas transmis, renvoie-le
file-not-text = c’est { $kind } ; enregistre-le en texte brut UTF-8
file-not-downloaded = le fichier lui-même n’a pas été téléchargé : c’est seulement { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] une archive zip ou un document Office
        [an-office-document] un document Office
        [a-gzip-archive] une archive gzip
        [a-7-zip-archive] une archive 7-Zip
        [a-rar-archive] une archive RAR
        [a-pdf] un PDF
        [rich-text-rtf] du texte enrichi (RTF)
        [a-web-page] une page web
        [a-git-lfs-pointer-run-git-lfs-pull] un pointeur Git LFS ; lance `git lfs pull`
        [a-web-server-s-error-message-check-the-address] un message d’erreur de serveur web ; vérifie l’adresse
       *[other] { $name }
    }

file-binary = la ligne { $line } contient un octet NUL : ce sont des données binaires, ou du texte dans un autre encodage ; pour l’UTF-16, ajoute --encoding utf-16le ou --encoding utf-16be
record-no-game = ce n’est pas un fichier GCG : aucune ligne ne commence par #player1 ou « > »
record-line = ligne { $line } : { $cause }
record-no-prefix = une ligne commence par « > » pour un coup, ou par « # » pour le reste
record-bad-player = les personnes sont nommées dans l’ordre, de #player1 à #player4 au plus, chacune avec son propre pseudo
record-second-game = une deuxième partie commence ici, et un fichier n’en contient qu’une
record-no-nickname = un coup commence par le pseudo, suivi d’un deux-points
record-unknown-player = aucune ligne #player ne porte le pseudo { $text }
record-no-score = un coup se termine par son score et le cumul, comme dans +24 310
record-unknown-move = un coup est un chevalet suivi d’une case et d’un mot, de « - » pour passer, de -LETTRES pour changer ou de « -- » pour un retrait
record-square = { $text } n’est pas une case : écris 8H à l’horizontale ou H8 à la verticale, de A à O et de 1 à 15
record-tiles = { $text } n’est pas un tirage : écris de A à Z, et ? pour un joker
record-word = { $text } n’est pas un mot : écris de A à Z, une minuscule pour un joker et un point pour une lettre du plateau
record-foreign-tiles = { $text } n’est pas un tirage : écris les lettres du jeu ({ $language }), et ? pour un joker
record-foreign-word = { $text } n’est pas un mot : écris les lettres du jeu ({ $language }), une minuscule pour un joker et un point pour une lettre du plateau
record-too-many-tiles = un chevalet a 7 lettres au plus, et un coup n’en utilise pas davantage
record-nothing-to-withdraw = cette personne n’a pas de coup à retirer juste avant
record-misfit = { $at } { $word } ne se place pas : { $cause }
record-off-board = le mot sort du plateau
record-occupied = il y a déjà { $letter } en { $square }
record-nothing-there = il n’y a pas de lettre d’appui en { $square }
record-no-new-tile = le coup ne pose aucune nouvelle lettre
record-not-in-line = les lettres ne forment pas une seule ligne sans trou
record-too-short = un mot a au moins 2 lettres
record-misses-star = le premier coup doit couvrir l’étoile en H8
record-detached = le mot ne touche aucune lettre du plateau
record-part-of-word = avec les lettres voisines, le mot donne { $word } à partir de { $square }
record-not-on-rack = il manque des lettres sur le chevalet pour ce mot

analysis-replaced =
    { $further ->
        [0] la ligne { $line } contient des octets non valides en { $encoding }, qui ont été remplacés. Enregistre le fichier en UTF-8 pour les garder.
        [one] la ligne { $line } et { $further } autre contiennent des octets non valides en { $encoding }, qui ont été remplacés. Enregistre le fichier en UTF-8 pour les garder.
       *[other] la ligne { $line } et { $further } autres contiennent des octets non valides en { $encoding }, qui ont été remplacés. Enregistre le fichier en UTF-8 pour les garder.
    }

stats-title = **Parties en mode { $mode }** de { $player }
stats-what-is-rated = Une partie est classée si elle n’a ni ordinateur ni indices, et si deux personnes y ont posé deux mots chacune. Les mêmes personnes ont droit à trois parties classées par jour.
stats-unrated = Pas encore de partie classée.

stats-rating =
    { $games ->
        [one] Cote de **{ $rating }** après { $games } partie classée, numéro { $rank } ici.
       *[other] Cote de **{ $rating }** après { $games } parties classées, numéro { $rank } ici.
    }

stats-against-people = Contre des personnes : { $totals }
stats-against-level = Contre le niveau { $level } : { $totals }

stats-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

stats-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }

stats-average = moyenne { $score }
stats-best-game = meilleure partie { $score }
stats-best-word = meilleur mot **{ $word }** pour { $score }

stats-bingos =
    { $count ->
        [one] { $count } scrabble
       *[other] { $count } scrabbles
    }

stats-full-rows =
    { $count ->
        [one] { $count } mot de cinq lettres
       *[other] { $count } mots de cinq lettres
    }

leaderboard-title = Classement du mode { $mode }

leaderboard-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Classement du mode { $mode } pour ce mois-ci
leaderboard-month-empty = Aucune partie classée ce mois-ci. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }** en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } · cote { $change }

versus-title = **Parties en mode { $mode }** de { $player } contre { $opponent }
versus-none = Aucune partie entre ces deux personnes ici.

versus-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }

versus-lost =
    { $count ->
        [one] { $count } perdue
       *[other] { $count } perdues
    }

versus-tied =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }

versus-won-by-others =
    { $count ->
        [one] { $count } gagnée par quelqu’un d’autre
       *[other] { $count } gagnées par quelqu’un d’autre
    }

versus-average = Le score moyen est de { $average } à { $their_average }.

achievement-ratings = Cotes : { $changes }.
achievement-rating = { $player } passe à **{ $rating }** ({ $change })
achievement-server-word = 🏅 Nouveau record du serveur pour { $player } : **{ $word }** pour { $score }, contre { $previous } avant.
achievement-server-game = 🏅 Nouveau record du serveur pour { $player } : une partie à { $score }, contre { $previous } avant.
achievement-own-word = 🏅 Record personnel pour { $player } : **{ $word }** pour { $score }, contre { $previous } avant.
achievement-own-game = 🏅 Record personnel pour { $player } : une partie à { $score }, contre { $previous } avant.
