var e=`# The web board in French. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = À toi de jouer · Sevenrack
opening = Ouverture du plateau…
reconnecting = Pas de connexion. Reconnexion…
sending = Envoi…
try-again = Réessayer
close = Fermer
cancel = Annuler
lobby = { $taken ->
    [one] Cette partie n’a pas commencé\xA0: { $taken } place prise sur { $seats }. Rejoins-la ou lance-la dans le salon.
   *[other] Cette partie n’a pas commencé\xA0: { $taken } places prises sur { $seats }. Rejoins-la ou lance-la dans le salon.
}
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-expert = Expert
level-smartest = Champion
mode-classic = Classique
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = Le serveur n’a pas compris. Recharge la page.
problem-too_large = { problem-bad_request }
problem-link_expired = Ce lien a expiré ou est incomplet. Pour en avoir un autre, utilise /board dans Discord.
problem-no_game = Ce lien n’ouvre pas cette partie, ou elle n’existe plus.
problem-rate_limited = C’est trop d’un coup. Réessaie dans un instant.
problem-too_many_boards = Tu as trop de plateaux ouverts. Fermes-en un, et celui-ci se connectera.
problem-unavailable = Le serveur n’a pas répondu. Réessaie dans un instant.
problem-damaged = Cette partie est illisible. Préviens la personne qui gère le bot.
problem-sign_in_refused = Discord a refusé la connexion. Réessaie, ou appuie sur Ouvrir le plateau dans le salon pour avoir un lien.
problem-stale = La partie avait déjà avancé.
problem-game_over = La partie est terminée.
problem-not_playing = Tu ne joues pas dans cette partie.
problem-not_your_turn = Ce n’est pas ton tour.
problem-not_now = Ce n’est pas possible pour l’instant.
problem-not_in_line = Pose tes lettres sur une seule ligne, sans trou.
problem-too_short = Un mot doit avoir au moins deux lettres.
problem-misses_star = Le premier mot doit couvrir l’étoile.
problem-detached = Ton mot doit toucher une lettre du plateau.
problem-square_taken = Cette case est occupée.
problem-not_on_rack = Cette lettre n’est pas sur ton chevalet.
problem-tile_in_parts = Deux jetons ne peuvent pas former une lettre qui a son propre jeton.
problem-not_words = Ce n’est pas dans le dictionnaire.
problem-blocked = Cela forme un mot interdit sur ce serveur.
problem-too_soon_to_nudge = Tu peux relancer après dix minutes de tour, et une fois par heure.
problem-bag_too_small = Il reste trop peu de lettres dans le sac pour changer.
problem-word_length = Un mot doit avoir de 2 à 5 lettres.
problem-slur = Ce mot n’est pas autorisé.
problem-already_judged = Ce mot a déjà été contesté.
problem-no_puzzle = Le dictionnaire de ce serveur a trop peu de mots courants pour créer un problème.
problem-puzzle_over = La journée de ce problème est terminée.
problem-repeated_try = Tu as déjà essayé ce coup. Cela ne compte pas comme un essai.

## The scores and the clock

players-label = Scores
players-forgotten = Un ancien joueur
players-computer = Ordinateur ({ $level })
players-lettered-computer = Ordinateur { $letter }
players-you = toi
players-to-play = joue
players-resigned = abandon
players-winner = gagne
progress-thinking = cherche
progress-ready = prêt
progress-placed = validé
progress-skipped = passe
clock-label = Temps restant
clock-paused = en pause
clock-hours = { $hours } h { $minutes }
clock-days = { $days } j { $hours } h

## Tiles and the board

tiles-rack = Chevalet
tiles-fixed-rack = Chevalet\xA0: { $letters }
tiles-blank = Joker
tiles-name = { $points ->
    [one] { $letter }, { $points } point
   *[other] { $letter }, { $points } points
}
tiles-blank-as = { $letter }, joker, 0 point
tiles-choose-letter = Choisis la lettre du joker
tiles-take-back = Remettre sur le chevalet
tiles-shuffle = Mélanger
tiles-recall = Rappeler
tiles-no-such-tile = Tu n’as pas de { $letter } à poser.
board-label = Plateau
board-empty = vide
board-laid = pas encore joué
board-typing-across = saisie horizontale
board-typing-down = saisie verticale
board-zoom = Zoom
premium-double-letter = lettre compte double
premium-triple-letter = lettre compte triple
premium-double-word = mot compte double
premium-triple-word = mot compte triple
premium-short-double-letter = LD
premium-short-triple-letter = LT
premium-short-double-word = MD
premium-short-triple-word = MT

## A turn

turn-play = Jouer
turn-play-for = Jouer { $score }
turn-swap = Changer
turn-pass = Passer
turn-yours = À toi de jouer.
turn-first = Glisse ou touche des lettres pour former un mot sur l’étoile.
turn-waiting-for = On attend { $names }.
turn-watching = Tu regardes cette partie.
turn-nudged = Une relance a été envoyée dans le salon.
turn-absent = { $name } a dépassé le temps trois fois de suite. Tu peux l’exclure depuis le menu.
turn-illegal = non valable
turn-bingo = Scrabble
turn-swap-title = Choisis les lettres à changer
turn-swap-count = { $count ->
    [one] Changer { $count } lettre
   *[other] Changer { $count } lettres
}
turn-pass-title = Passer ton tour\xA0?
turn-pass-warning = Tu ne marques rien et tu gardes tes lettres.
turn-last-pass-warning = Cela met fin à la partie, après trop de tours de suite sans points.
turn-pass-confirm = Passer mon tour

## The last move, under the board

move-played = { $name } a joué { $word } en { $at } pour { $score }.
move-swapped = { $count ->
    [one] { $name } a changé { $count } lettre.
   *[other] { $name } a changé { $count } lettres.
}
move-passed = { $name } a passé son tour.
move-timed_out = { $name } a dépassé le temps.
move-resigned = { $name } a abandonné.
move-withdrawn = { $name } a dû retirer { $word } après contestation.
move-upheld = Le coup de { $name } a été contesté, mais il est valable.
move-lost_challenge = { $name } a perdu un tour en contestant.
move-removed-silence = { $name } quitte la partie après une longue absence.
move-removed-timeouts = { $name } quitte la partie après trois dépassements de temps.
move-removed-moderator = La modération a exclu { $name }.
move-removed-overtime = { $name } a perdu au temps.
move-removed-no_show = { $name } a perdu par forfait.
move-removed-round_time = { $name } avait utilisé plus de temps à la fin de la ronde.

## The history

history-title = Historique
history-none = Personne n’a encore joué.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] a changé { $count } lettre
   *[other] a changé { $count } lettres
}
history-passed = a passé
history-timed_out = temps écoulé
history-resigned = a abandonné
history-withdrawn = { $word } retiré après contestation
history-upheld = coup contesté, mais valable
history-lost_challenge = tour perdu en contestant
history-removed-silence = exclusion après une longue absence
history-removed-timeouts = exclusion après trois dépassements
history-removed-moderator = exclusion par la modération
history-removed-overtime = a perdu au temps
history-removed-no_show = forfait
history-removed-round_time = plus de temps utilisé à la fin de la ronde
history-leftover = reliquat { $tiles }
history-went-out = a fini
history-position = Coup { $number } sur { $total }\xA0:
history-previous = Précédent
history-next = Suivant
history-back = Retour à la partie
unseen-title = Lettres restantes
unseen-bag = Sac { $count }
unseen-summary = { $count ->
    [one] { $count } lettre\xA0: { $bag } dans le sac et { $racks } sur les chevalets.
   *[other] { $count } lettres\xA0: { $bag } dans le sac et { $racks } sur les chevalets.
}

## Club rules

club-challenge = Contester
club-accept = Accepter
club-goes-out = Ce coup termine la partie.
club-overtime = dépassement
club-challenge-title = Contester le dernier coup\xA0?
club-warning-double = Si l’un de ses mots n’est pas valable, il est retiré. Si tous sont valables, tu perds ton tour.
club-warning-five = Si l’un de ses mots n’est pas valable, il est retiré. Si tous sont valables, ton adversaire gagne 5 points.
club-warning-single = Si l’un de ses mots n’est pas valable, il est retiré. Si tous sont valables, il ne se passe rien.
club-challenge-confirm = Contester le coup

## Puzzles

puzzle-title-daily = Problème du { $date }
puzzle-title-practice = Problème d’entraînement
puzzle-title-missed_bingo = Un scrabble que tu as manqué
puzzle-tries = Essais
puzzle-try-number = Essai { $number }
puzzle-percent = { $percent }\xA0%
puzzle-task = Trouve le coup qui rapporte le plus. Un coup non valable ne coûte pas d’essai.
puzzle-solved = Trouvé\xA0! Aucun coup ne rapporte plus.
puzzle-answer = La solution est { $word } en { $at } pour { $score }.
puzzle-try = { $word } fait { $percent }\xA0% du top. Il y a mieux.
puzzle-last-try = { $word } fait { $percent }\xA0% du top. La solution viendra avec le prochain problème.
puzzle-streak = { $days ->
    [one] Ta série est de { $days } jour.
   *[other] Ta série est de { $days } jours.
}
puzzle-give-up = Abandonner
puzzle-share = Partager
puzzle-copy = Copier
puzzle-copied = Copié
puzzle-practice = S’entraîner
puzzle-next = Problème suivant
puzzle-today = Problème du jour

## Hints

hint-button = Indice
hint-row = { $score ->
    [one] Cherche sur la ligne { $line }, pour { $score } point. Appuie encore sur l’ampoule pour la suite.
   *[other] Cherche sur la ligne { $line }, pour { $score } points. Appuie encore sur l’ampoule pour la suite.
}
hint-column = { $score ->
    [one] Cherche dans la colonne { $line }, pour { $score } point. Appuie encore sur l’ampoule pour la suite.
   *[other] Cherche dans la colonne { $line }, pour { $score } points. Appuie encore sur l’ampoule pour la suite.
}
hint-word-in-row = Ligne { $line }\xA0: { $length } lettres, commençant par { $first }. Appuie encore sur l’ampoule pour voir le mot.
hint-word-in-column = Colonne { $line }\xA0: { $length } lettres, commençant par { $first }. Appuie encore sur l’ampoule pour voir le mot.
hint-swap = Aucun mot n’est possible avec ces lettres. Essaie Changer.
hint-pass = Aucun mot n’est possible avec ces lettres. Essaie Passer.

## The review

review-open = Analyse
review-loading = Analyse…
review-rack = Ton chevalet à ce tour\xA0: { $letters }
review-was-best = C’était le meilleur coup.
review-best-play = Meilleur\xA0: { $word } en { $at } pour { $score }, environ { $loss } de mieux sur la partie
review-best-swap = { $count ->
    [one] Meilleur\xA0: changer { $count } lettre, environ { $loss } de mieux sur la partie
   *[other] Meilleur\xA0: changer { $count } lettres, environ { $loss } de mieux sur la partie
}
review-best-pass = Meilleur\xA0: passer, environ { $loss } de mieux sur la partie
review-bingo = Scrabble manqué\xA0: { $word } en { $at } pour { $score }
review-everyday = Mot courant\xA0: { $word } en { $at } pour { $score }
review-why = Le meilleur coup { $reasons }.
reason-score = marque { $points } de plus que le tien
reason-leave = garde un meilleur reliquat
reason-defence = ouvre moins
reason-goes_out = termine la partie
reason-ending = prépare une meilleure fin
review-chances = Il gagne { $best }\xA0% du temps, contre { $own }\xA0% pour le tien.
review-chances-alone = Le meilleur coup gagne { $best }\xA0% du temps, contre { $own }\xA0% pour le tien.
chances-title = Tes chances de victoire
chances-chart = Un graphique de tes chances de victoire, coup par coup
chances-decided = Le coup { $number } a décidé de la partie.
chances-change = Tes chances sont passées de { $before }\xA0% à { $after }\xA0%.
chances-undecided = Aucun coup n’a été décisif à lui seul.
chances-show = Voir ce coup

## Scrabble Pass

pass-round = Manche { $round } sur { $rounds }
pass-own-card = Ta carte
pass-empty-row = Ligne { $row }, vide
pass-premium-at = { $premium } sur la lettre { $position }
pass-row-would = rapporterait { $score }
pass-filled-row = Ligne { $row }, { $word }
pass-scored-row = { $score ->
    [one] Ligne { $row }, { $word }, { $score } point
   *[other] Ligne { $row }, { $word }, { $score } points
}
pass-lock = Valider
pass-lock-for = Valider { $score }
pass-skip = Passer
pass-skip-title = Passer cette manche\xA0?
pass-skip-warning = Tu ne poses aucun mot, et c’est définitif.
pass-skip-confirm = Passer la manche
pass-ready = Prêt
pass-challenge = Contester { $word }
pass-challenge-title = Contester { $word }\xA0?
pass-challenge-warning = Si le mot n’est pas valable, il ne rapporte rien. S’il l’est, c’est le tien qui ne rapporte rien.
pass-challenge-confirm = Contester
pass-before-round = Appuie sur Prêt. Ces lettres vont au joueur suivant.
pass-after-round = Conteste un mot douteux, ou appuie sur Prêt.
pass-build = Touche ou tape un mot. Le premier à valider gagne un bonus.
pass-hurry = { $name } a validé. Vite\xA0!
pass-unchecked = Les mots ne sont vérifiés que s’ils sont contestés.
verdict-illegal = { $word }\xA0: non valable
verdict-forfeited = { $word }\xA0: perdu en contestant
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, validé en premier
verdict-upheld = { $word } { $score }, valable
verdict-upheld-first = { $word } { $score }, en premier, valable

## The end of a game, and the list of games

end-won = { $name } gagne.
end-shared = { $names } se partagent la victoire.
end-you-won = Tu as gagné\xA0!
end-abandoned = Cette partie a été arrêtée sans résultat.
end-new-game = Nouvelle partie
end-join-next = Aller à la nouvelle partie
end-mode = Jeu
end-level = Ordinateur
end-start = Commencer
games-title = Tes parties
games-waiting = { $count ->
    [one] Tes parties, dont { $count } t’attend
   *[other] Tes parties, dont { $count } t’attendent
}
games-none = Tu n’as aucune partie en cours. Lances-en une dans un salon avec /game new.
games-none-local = Tu n’as aucune partie en cours.
games-against = Avec { $names }
games-alone = En solo
games-own-score = Toi { $score }
games-not-started = Pas commencée.

## The menu

menu-title = Menu
menu-theme = Thème
theme-dark = Sombre
theme-light = Clair
theme-colour-blind = Daltonisme
menu-dictionary = Dictionnaire\xA0: { $name }
menu-open-dictionary = Dictionnaire\xA0: { $name } (une liste libre de mots anglais, pas le Collins)
menu-undo = Annuler mon dernier coup
menu-how-good = Que valait mon dernier coup\xA0?
menu-nudge = Relancer la personne qui doit jouer
menu-remove = Exclure { $name }, après trois dépassements
menu-resign = Abandonner
menu-resign-title = Abandonner cette partie\xA0?
menu-resign-warning = Tu quittes la partie pour de bon et tu ne peux plus la gagner.
menu-keys-title = Clavier
key-arrows = Flèches
key-arrows-effect = Se déplacer sur le plateau
key-space = Espace
key-space-effect = Tourner la flèche
key-letters = Lettres
key-letters-effect = Poser des lettres. Tape ? d’abord pour un joker
key-backspace = Retour arrière
key-backspace-effect = Reprendre une lettre
key-escape = Échap
key-escape-effect = Rappeler toutes les lettres
key-enter = Entrée
key-enter-effect = Jouer les lettres
key-shift = Maj + flèches
key-shift-effect = Déplacer une lettre sur le chevalet
`;export{e as default};