# Translated by a model, and not checked by a native speaker.

dm-dealt = Ta partie dans { $link } a commencé.
dm-tiles = Tes lettres dans { $link }
dm-drawn = Tu as tiré ces lettres dans { $link } et tu les passeras à ta gauche.
dm-received = Tes lettres pour la manche { $round } dans { $link }
go-to-board = Aller au plateau
warning-dms-closed = ⚠️ Tes MP me sont fermés : appuie sur le bouton **{ button-rack }** pour voir tes lettres. Si tu les ouvres, tape `/preferences dm:True`.
warning-cannot-post = ⚠️ Je n’ai pas le droit d’écrire dans <#{ $channel }>. Ta partie ne risque rien et continue. Demande aux admins de m’autoriser à voir ce salon, à y envoyer des messages et à y joindre des fichiers.

describe-rack = Ton chevalet : { $tiles }.
describe-scores = Un graphique du score de chaque personne, tour par tour.
describe-chances = Un graphique des chances de victoire de chaque personne, tour par tour.
describe-puzzle = Le chevalet : { $tiles }. { $board }
describe-record = La feuille de partie, au format GCG.
describe-animation = Le plateau, coup par coup.

describe-rating =
    { $games ->
        [one] Un graphique de la cote, de { $first } à { $last } en { $games } partie.
       *[other] Un graphique de la cote, de { $first } à { $last } en { $games } parties.
    }

describe-guide = Un même mot joué depuis l’étoile dans les deux sens : 8H à l’horizontale, et H8 à la verticale.
describe-report = Chaque tour, à côté du meilleur coup.
describe-blocked-words = Les mots bloqués.
describe-barred-members = Les identifiants des personnes interdites de jeu.

export = Partie { $game } : sa feuille, que Quackle et Macondo peuvent ouvrir, et son animation.
stats-same-opponent = Choisis quelqu’un d’autre comme adversaire.

near-miss = { $why } Rien n’a été joué. Tu voulais dire ceci ?

swap-choose =
    { $count ->
        [one] Choisis jusqu’à { $count } lettre à changer. Cela termine ton tour.
       *[other] Choisis jusqu’à { $count } lettres à changer. Cela termine ton tour.
    }

ask-pass = Passer, et ne rien marquer à ce tour ?
ask-last-pass = Passer ? Ce serait le sixième tour de suite sans points, ce qui termine la partie.
stale-button = C’était pour un tour précédent, donc rien n’a été fait. Voici où en est la partie.
no-rounds-left = Il ne reste aucune manche.
rack-elsewhere = { $rack } dans { $link }
web-board-off = Le plateau web est désactivé pour le moment. La partie continue ici : regarde-la avec `/board`.

web-board-link =
    Voici ton plateau. Garde ce lien pour toi : quiconque l’a peut voir tes chevalets et jouer à ta place.
    -# Il est valable { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }. `/preferences sign-out:True` le désactive plus tôt.

web-board-spectator-link =
    Voici le plateau, à suivre en direct.
    -# Le lien est valable { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.

ask-resign = Abandonner la partie dans { $link } maintenant ? Tu gardes ton score, mais tu ne peux plus gagner.
ask-end-by-resigning = Tu joues contre d’autres personnes : arrêter la partie, c’est donc abandonner. { ask-resign }
ask-end = Arrêter la partie dans { $link }, sans résultat ?
ask-clear-away = Cette partie est illisible. La supprimer pour libérer le salon ?
cleared-away = Le salon est libre pour une nouvelle partie.
ask-forget = Tu abandonnes alors tes parties et tournois sur tous les serveurs, et j’efface ton nom, ton identifiant, tes cotes, tes problèmes et tes préférences de tout ce que je garde. C’est irréversible. Les messages déjà sur Discord y restent.
forgotten = J’ai tout oublié de toi. Reviens quand tu veux.
forgotten-except-damaged = J’ai tout oublié de toi, sauf dans une partie enregistrée qui est endommagée et ne peut pas être modifiée. Le journal du bot demande à la personne qui le gère de la réparer ou de la supprimer.
cancelled = Rien n’a changé.

which-game-line = - Partie { $game } dans { $link }
page = -# Page { $page } sur { $pages }
games-own = Tes parties
games-to-join = Tables à rejoindre
games-to-watch = Parties à regarder
games-your-move = **à toi de jouer**

games-more =
    { $count ->
        [one] - et { $count } autre
       *[other] - et { $count } autres
    }

games-none = Aucune partie en cours. Lances-en une avec `/game new`.

open-bot-opponent = Un bot ne peut pas accepter de défi. Pour jouer contre l’ordinateur, utilise `/game new bots:1`.
open-offer-thread = { $why } La tienne peut se jouer dans un nouveau fil.
open-started = Ta partie a commencé. Sous le plateau, appuie sur **{ button-rack }** pour voir tes lettres, et sur **{ button-play }** pour taper un mot.
open-lobby = Ta partie est ouverte.
open-in-thread = Ta partie est dans <#{ $channel }>.
open-needs-tag = Ce forum exige un tag sur chaque post, et celui-ci n’en a aucun que je puisse copier. Crée toi-même un post avec un tag, et utilises-y `/game new`.
open-thread-refused = Discord a refusé d’ouvrir un fil ici. Crées-en un toi-même, et utilises-y `/game new`.
open-rematch = Tu participes à la revanche.
lobby-changed = La table est modifiée.
choose-guest = Choisis qui inviter.
choose-player-to-remove = Choisis qui exclure.
forum-post = Une partie de Scrabble.

channel-private-thread = Je ne suis pas dans ce fil privé. Mentionne-moi ici pour m’y faire entrer, puis réessaie.
channel-not-a-member = Ce serveur a mes commandes, mais je n’en suis pas membre : je ne peux pas y publier de partie. Demande aux admins de m’ajouter avec ce lien : <{ $link }>
channel-lacks-permissions = Il me manque { $permissions } dans ce salon. Demande aux admins de m’accorder cela, puis réessaie.

permission =
    { $key ->
        [view-channel] Voir le salon
        [send-messages] Envoyer des messages
        [embed-links] Intégrer des liens
        [attach-files] Joindre des fichiers
        [create-public-threads] Créer des fils publics
        [send-messages-in-threads] Envoyer des messages dans les fils
       *[other] { $name }
    }

unknown-command = Cette version du bot ne connaît pas cela. Essaie `/help`.
unreadable-interaction = Je n’ai pas pu lire ce que Discord m’a envoyé, donc rien n’a été fait. C’est dans le journal du bot. Réessaie.
too-slow-for-form = Cela a pris trop de temps pour que Discord ouvre un formulaire. Appuie de nouveau sur le bouton.
too-slow-for-board = Cela a pris trop de temps pour que Discord ouvre le plateau. Appuie de nouveau sur le bouton.

help =
    ## Ton premier coup
    1. Appuie sur **{ button-play-the-computer }** ci-dessous, ou tape `/game new bots:1`. À plusieurs, `/game new` ouvre une table, et `/game new opponent:` défie quelqu’un.
    2. Appuie sur **{ button-rack }** sous le plateau, ou tape `/rack`, pour voir tes lettres. Elles arrivent aussi en MP.
    3. Appuie sur **{ button-play }** et tape un mot. Tu vois où il se place et ce qu’il rapporte ; **{ button-play-word }** le valide. Le premier mot couvre l’étoile, et les suivants touchent un mot du plateau.

    {""}**Plus rapide :** `/play word:quiz at:8h`. Tape le mot entier, avec les lettres déjà posées. `at` est sa première case : `8H` à l’horizontale, `H8` à la verticale.
    S’il te manque une lettre, un joker la remplace ; `qui?z` en force un. Un mot refusé ne coûte rien.

    {""}**En partie :** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Contre l’ordinateur :** `/hint` `/undo` `/how-good`. Tu peux aussi l’affronter en MP avec moi.
    {""}**Après :** `/game review` `/game export` `/stats` `/leaderboard`. **Pour progresser :** `/anagram` `/analyze`
    {""}**Chaque jour :** `/puzzle today`. **En club :** `/tournament new`, et `/game new rules:club` pour la pendule et les contestations.
    {""}**Scrabble Pass** dure quelques minutes, et tout le monde joue en même temps : `/game new mode:pass`. Seuls les mots contestés y sont vérifiés.
    -# `/game new quiet:True` publie moins de messages, `/game list` trouve des parties, `/preferences` règle tes couleurs et tes MP, et `/config` est pour les admins.

help-web-board = -# Pour faire glisser les lettres au lieu de les taper, appuie sur **{ button-open-board }** sous le plateau.
