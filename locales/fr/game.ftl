# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, la table est complète. Appuie sur **{ button-start }** quand tu veux.
lobby-invited = { $player }, on t’invite à cette partie. Appuie sur **{ button-join }** pour prendre place.
lobby-kicked = On a exclu { $player } de la table.
lobby-started = Cette partie a commencé, avec { $players }.
lobby-declined = { $host }, ton défi a été refusé.
lobby-unanswered = Ce défi n’a pas eu de réponse à temps.
lobby-expired = Cette table est fermée : personne n’a lancé la partie dans l’heure.
lobby-emptied = Cette table est fermée : tout le monde est parti.
lobby-closed = Cette table a été fermée.
lobby-challenge = { $guest }, { $host } te lance un défi. Appuie sur **{ button-accept }** pour commencer.
lobby-seat-host = { $player } (hôte)
lobby-seat-held = *place réservée à* { $player }
lobby-seat-open = *place libre*
lobby-rematch = **Revanche !** Elle commence dès que tout le monde est là.
lobby-forming = **Une partie se prépare.** Appuie sur { button-join } pour jouer ; l’hôte la lancera.
lobby-guests = Invitations : { $players }
lobby-seats-held = Accès : **Places réservées aux personnes de la dernière partie**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = Le temps expire { $when }.
deadline-turn-passes = Le tour sera passé { $when }.
deadline-acceptance = Le coup sera accepté { $when }.
deadline-challenge = -# Le défi expire { $when }.
deadline-lobby = -# La table ferme { $when }.
deadline-round = Faute de mot, la manche se termine { $when }.
deadline-wait = L’attente prend fin { $when }.
deadline-paused = Le chrono est en pause, et il reste { $duration }.

reminder-nudge = 👋 { $awaited }, les autres attendent : il faut jouer. { $deadline }
reminder-overtime = ⏰ { $awaited }, il te reste moins d’une minute pour jouer, sinon tu perds au temps.
reminder-clock = ⏰ { $awaited }, ton temps est presque écoulé. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, le temps est presque écoulé. { $deadline }
reminder-turn = { $awaited }, c’est toujours à toi.
reminder-resign = { $awaited }, c’est toujours à toi. Si tu ne joues pas, ce sera un abandon { $when }.
paused = { $deadline } On peut toujours jouer. Il repart avec `/game resume`, ou après 24 heures.
paused-for = { $deadline } On peut toujours jouer. Il repart avec `/game resume`, ou après { $duration }, une fois épuisées les 24 heures de pause de cette partie.
resumed = Le chrono repart pour { $awaited }. { $deadline }
ping-accept = { $awaited }, accepte ou conteste le dernier coup. { $last_turn }
ping-turn = { $awaited }, à toi de jouer. { $last_turn }
ping-round = { $awaited } : la manche { $round } est ouverte.
ping-waiting = { $awaited }, on attend une réponse pour continuer.
by-moderator = 🛡️ Décision de { $moderator }, de la modération.

receipt-move = { $action }.
receipt-move-thinking = { $action }. L’ordinateur réfléchit…
receipt-swapped = Tu as changé `{ $tiles }`.
receipt-accepted = Tu as accepté le dernier coup.
receipt-ready = C’est noté.
receipt-ready-waiting = C’est noté. On attend { $players }.
receipt-skipped = Tu as passé cette manche.
receipt-placed = Ton mot est posé.
receipt-challenged = Ta contestation est tranchée.
receipt-joined = Tu es de la partie.
receipt-left = Tu as quitté la table.
receipt-invited = Invitation envoyée à { $player }.
receipt-started = La partie a commencé.
receipt-declined = Le défi est annulé.
receipt-removed = Tu as exclu { $player }.
receipt-hint = Ton indice est prêt.
receipt-undone = Ton dernier coup est annulé.
receipt-nudged = J’ai relancé { $players }.
receipt-paused = Le chrono est en pause.
receipt-resumed = Le chrono tourne.
receipt-ended = La partie est arrêtée.
receipt-resigned = Tu as abandonné.
receipt-moved = Ton coup est joué.

score-lost-on-time = a perdu au temps
score-forfeited = forfait
score-removed = exclusion
score-resigned = abandon

game-over =
    { $count ->
        [1] 🏆 **Partie terminée** : { $players } gagne !
       *[other] 🏆 **Partie terminée** : { $players } se partagent la victoire !
    }

game-over-forfeited = **Partie terminée** : le temps de la ronde est écoulé et personne n’a joué, c’est donc un double forfait.
game-over-abandoned = **Partie terminée** : elle a été arrêtée, sans résultat.

list-lobby =
    { $taken ->
        [one] { $mode }, { $taken } place prise sur { $seats }
       *[other] { $mode }, { $taken } places prises sur { $seats }
    }

list-running = { $mode } : { $scores }
list-own-score = toi { $score }

clock-paused = La pendule est en pause.
clock-overtime = Tu as dépassé ton temps, et tu perds la partie { $when }.
clock-runs-out = Ton temps expire { $when }.

clock-overtime-rule =
    Chaque minute de dépassement entamée coûte { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, et à { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } de dépassement, la partie est perdue.

turn-thinking = { $player } réfléchit…
turn-accept-or-challenge = { $player }, ce coup termine la partie. Choisis { $accept } ou { $challenge }. { $deadline }
turn-yours = { $player }, à toi de jouer. { $deadline }
turn-absent = { $player } a dépassé le temps trois tours de suite : les autres peuvent l’exclure.
turn-first = Appuie sur **{ button-rack }** pour voir tes lettres, puis sur **{ button-play }** pour taper un mot.
turn-first-with-hints = { turn-first } Si tu sèches, appuie sur **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Sac : { $count } lettre
       *[other] Sac : { $count } lettres
    }

turn-scoreless =
    { $count ->
        [one] { $count } tour de suite sans points ; à { $limit }, la partie s’arrête
       *[other] { $count } tours de suite sans points ; à { $limit }, la partie s’arrête
    }

opening-tournament = Cette partie compte pour { $tournament }. Si elle n’est pas finie { $when }, la personne qui a utilisé le plus de temps la perd.
opening = Nouvelle partie, avec le dictionnaire { $dictionary }.
opening-star = Le premier mot doit couvrir l’étoile.
opening-club = **Règles de club** : les mots ne sont vérifiés que s’ils sont contestés.
opening-club-double = { opening-club } Contester à tort te fait perdre ton tour.
opening-club-five = { opening-club } Contester à tort donne 5 points à ton adversaire.
opening-club-single = { opening-club } Contester à tort ne coûte rien.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = scrabble { $points }

play = **{ $word }** en { $at } pour **{ $score }**
play-with-blanks = **{ $word }** (joker { $letters }) en { $at } pour **{ $score }**

move-played =
    { $who ->
        [you] Tu as joué { $play }
       *[player] { $player } a joué { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Tu as changé { $count } lettre
           *[other] Tu as changé { $count } lettres
        }
       *[player] { $count ->
            [one] { $player } a changé { $count } lettre
           *[other] { $player } a changé { $count } lettres
        }
    }

move-passed =
    { $who ->
        [you] Tu as passé ton tour
       *[player] { $player } a passé son tour
    }

move-timed-out =
    { $who ->
        [you] Tu as dépassé le temps
       *[player] { $player } a dépassé le temps
    }

move-resigned =
    { $who ->
        [you] Tu as abandonné
       *[player] { $player } a abandonné
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] Tu as dû retirer **{ $word }** après contestation, et rendre { $points } point
           *[other] Tu as dû retirer **{ $word }** après contestation, et rendre { $points } points
        }
       *[player] { $points ->
            [one] { $player } a dû retirer **{ $word }** après contestation, et rendre { $points } point
           *[other] { $player } a dû retirer **{ $word }** après contestation, et rendre { $points } points
        }
    }

move-upheld =
    { $who ->
        [you] Ton coup a été contesté, mais il est valable
       *[player] Le coup de { $player } a été contesté, mais il est valable
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Ton coup a été contesté, mais il est valable et rapporte { $points } point de plus
           *[other] Ton coup a été contesté, mais il est valable et rapporte { $points } points de plus
        }
       *[player] { $points ->
            [one] Le coup de { $player } a été contesté, mais il est valable et rapporte { $points } point de plus
           *[other] Le coup de { $player } a été contesté, mais il est valable et rapporte { $points } points de plus
        }
    }

move-lost-challenge =
    { $who ->
        [you] Tu as contesté un coup valable, et perdu ton tour
       *[player] { $player } a contesté un coup valable, et perdu son tour
    }

removed-silence = { $player } quitte la partie après sept jours sans jouer
removed-timeouts = { $player } quitte la partie après trois dépassements de temps de suite
removed-moderator = La modération a exclu { $player }
removed-overtime = { $player } a dépassé son temps de dix minutes, et perd au temps
removed-no-show = { $player } n’avait pas joué à la fin de la ronde, et perd par forfait
removed-round-time = { $player } avait utilisé le plus de temps à la fin de la ronde, et perd

ending-out-club = { $player } a fini, et ajoute le double des lettres restantes.
ending-out = { $player } a fini, et ajoute les lettres qui restent aux autres.
ending-scoreless = Six tours de suite sans points : tout le monde déduit ses propres lettres.
ending-last-player = Il ne reste qu’une personne en jeu.
ending-stopped = Il ne reste que des ordinateurs : les scores en restent là.
ending-overtime = { $points } de dépassement
ending-left-with = reliquat `{ $tiles }`

preview = **{ $word }** en { $at } { $direction } rapporte **{ $score }**.

preview-blanks =
    { $count ->
        [1] Ce coup **utilise un joker**, pour { $letters }. Un joker ne rapporte aucun point.
        [2] Ce coup **utilise les deux jokers**, pour { $letters }. Un joker ne rapporte aucun point.
       *[other] Ce coup **utilise { $count } jokers**, pour { $letters }. Un joker ne rapporte aucun point.
    }

preview-keeps-nothing = Il utilise toutes tes lettres.
preview-keeps = Tu garderais `{ $tiles }`.
preview-unchecked = En règles de club, les mots ne sont pas vérifiés.

history-with-total = { $action }, total { $total }
history-empty = Personne n’a encore joué.

unseen-tiles =
    {""}**{ $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    }** que tu ne vois pas : { $vowels ->
        [one] { $vowels } voyelle
       *[other] { $vowels } voyelles
    }, { $consonants ->
        [one] { $consonants } consonne
       *[other] { $consonants } consonnes
    } et { $blanks ->
        [one] { $blanks } joker
       *[other] { $blanks } jokers
    }.

unseen-bag = Le sac en contient { $count } ; { $racks }.
unseen-rack = { $player } en a { $count }
board-empty = Le plateau est vide. L’étoile est en H8.
board-across = Horizontalement : { $words }.
board-down = Verticalement : { $words }.
board-blanks = Jokers : { $squares }.
board-open-triples = Cases mot compte triple libres : { $squares }.
board-description = Le plateau de Scrabble.
board-marked = En évidence : { $word } en { $at }.

hint-swap = Je ne trouve aucun mot avec ces lettres. Essaie `/swap`.
hint-pass = Je ne trouve aucun mot avec ces lettres. Essaie `/pass`.

hint-row =
    { $points ->
        [one] Cherche sur la **ligne { $row }** : il y a un mot à { $points } point.
       *[other] Cherche sur la **ligne { $row }** : il y a un mot à { $points } points.
    }

hint-column =
    { $points ->
        [one] Cherche dans la **colonne { $column }** : il y a un mot à { $points } point.
       *[other] Cherche dans la **colonne { $column }** : il y a un mot à { $points } points.
    }

hint-row-outline =
    { $letters ->
        [one] Cherche sur la **ligne { $row }**, à partir de { $square } : le mot a **{ $letters } lettre** et commence par **{ $initial }**.
       *[other] Cherche sur la **ligne { $row }**, à partir de { $square } : le mot a **{ $letters } lettres** et commence par **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Cherche dans la **colonne { $column }**, à partir de { $square } : le mot a **{ $letters } lettre** et commence par **{ $initial }**.
       *[other] Cherche dans la **colonne { $column }**, à partir de { $square } : le mot a **{ $letters } lettres** et commence par **{ $initial }**.
    }

hint-word = Voici le mot.

pass-opening =
    {""}**Scrabble Pass** : { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, avec le dictionnaire { $dictionary }.
    À chaque manche, forme un mot de 2 à 5 lettres avec le chevalet qu’on te passe.
    Le premier mot gagne le bonus de vitesse et lance le chrono.
    Un mot n’est vérifié que si quelqu’un le conteste.

pass-round-open = 🔔 **Manche { $round } sur { $rounds } : partez !** Nouveaux chevalets pour { $players }.
pass-locked = 🔒 { $player } a le **bonus de vitesse** !
pass-round-scored = Les points de la manche { $round } sur { $rounds } sont comptés.
pass-resigned = { $player } a abandonné.
pass-no-word = aucun mot

pass-first-word =
    { $points ->
        [one] Le premier mot posé avec `/lock` gagne { $points } point de plus. { $deadline }
       *[other] Le premier mot posé avec `/lock` gagne { $points } points de plus. { $deadline }
    }

pass-still-to-place = On attend encore : { $players }. { $deadline }
pass-doubt = Un mot douteux ? Conteste-le, au risque de perdre le tien.
pass-next-end = La partie se termine quand tout le monde a appuyé sur **{ button-ready }**. { $deadline }
pass-next-round = Les chevalets passent à gauche quand tout le monde a appuyé sur **{ button-ready }**. { $deadline }
pass-word = **{ $word }** sur la ligne { $row } pour { $score }
pass-word-with-sum = **{ $word }** sur la ligne { $row } pour { $score } ({ $sum })
pass-word-illegal = **{ $word }** n’est pas valable, et a été retiré
pass-word-forfeited = **{ $word }** a été retiré après une contestation à tort
pass-sum-full-row = cinq lettres { $points }
pass-sum-lock = vitesse { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } a contesté **{ $word }**, qui est valable : { $challenger } perd { $points } point.
       *[other] ⚖️ { $challenger } a contesté **{ $word }**, qui est valable : { $challenger } perd { $points } points.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } a contesté **{ $word }**, qui n’est pas valable : { $challenged } perd { $points } point.
       *[other] ⚖️ { $challenger } a contesté **{ $word }**, qui n’est pas valable : { $challenged } perd { $points } points.
    }

pass-make-a-word = Forme un mot de 2 à 5 lettres. Tes lignes vides : { $rows }.
pass-drawn = Tu as tiré ces lettres, et tu les passeras à ta gauche.
pass-placed = Ton mot : { $placed }.
pass-history-round = **Manche { $round }** : { $words }
pass-history-placed = { $player } a posé { $word } pour { $score }
pass-history-lost = { $player } a perdu { $word }
pass-history-empty = Il n’y a encore aucun mot sur les cartes.
pass-cards = Les cartes de Pass. { $cards }
pass-card = { $player } : { $words }.
pass-card-empty = { $player } : carte vide.
pass-card-word = ligne { $row } { $word }
