# Translated by a model, and not checked by a native speaker.

field-mode = Jeu
field-players = Places
field-timer = Temps par tour
field-bots = Ordinateurs
field-level = Niveau de l’ordi
field-speed = Vitesse de l’ordi
field-dictionary = Dictionnaire
field-access = Accès
field-rounds = Manches
field-lock-timer = Temps pour valider
field-quiet = Mode discret
field-hints = Indices (non classée)
field-rules = Règles
field-clock = Pendule
field-challenge = Contestations

option-mode = Scrabble classique, ou Pass : le jeu rapide où tout le monde joue à la fois
option-players = Le maximum de places, ordinateurs compris
option-timer = Classique : le temps de chaque tour
option-bots = Le nombre d’ordinateurs
option-level = Le niveau de l’ordinateur
option-speed = Le délai avant que l’ordinateur joue
option-dictionary = La liste de mots
option-access = Ouvert à tout le monde, ou sur invitation
option-rounds = Pass : le nombre de manches
option-lock-timer = Pass : les secondes laissées aux autres après le premier mot
option-quiet = Tenir à jour un seul plateau, au lieu d’en publier un par tour
option-hints = Classique : permettre /hint entre personnes ; la partie n’est alors pas classée
option-rules = Classique : les règles de club se jouent à deux, avec pendule et contestations
option-clock = Règles de club : les minutes par personne pour toute la partie
option-challenge = Règles de club : ce que coûte une contestation à tort

setting-mode =
    { $key ->
        [classic] Classique
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }

setting-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }

setting-hours =
    { $count ->
        [one] { $count } heure
       *[other] { $count } heures
    }

setting-off = Non
setting-on = Oui

setting-level =
    { $key ->
        [easy] Facile
        [normal] Normal
        [hard] Difficile
        [expert] Expert
       *[smartest] Champion
    }

setting-speed =
    { $key ->
        [fast] Rapide
        [normal] Normale
       *[slow] Lente
    }

setting-rules =
    { $key ->
        [standard] Standard
       *[club] Club (pendule et contestations)
    }

setting-challenge =
    { $key ->
        [double] Double (à tort, on perd son tour)
        [five] Cinq (à tort, on offre 5 points)
       *[single] Simple (à tort, on ne perd rien)
    }

setting-access =
    { $key ->
        [public] Public
       *[invite] Sur invitation
    }

setting-theme =
    { $key ->
        [dark] Sombre
        [light] Clair
       *[colour-blind] Daltonisme
    }

setting-period-all = Depuis le début
setting-period-month = Ce mois-ci
setting-language-auto = Comme mon Discord

setting-format =
    { $key ->
        [round-robin] Toutes rondes (tout le monde se rencontre)
        [swiss] Système suisse (quelques rondes, à égalité de victoires)
       *[league] Ligue (des saisons, par divisions)
    }

setting-open-dictionary = une liste libre de mots anglais, pas le Collins

settings-line = { $field } : { $value }
settings-range = un nombre de { $first } à { $last }
moderation-role = Rôle de modération : { $role }
moderation-no-role = Rôle de modération : **aucun**
moderation-family-on = Filtre familial : **activé**
moderation-family-off = Filtre familial : **désactivé**
moderation-blocked-count = Mots bloqués par le serveur : **{ $count }**
moderation-barred-count = Personnes interdites de jeu : **{ $count }**
moderation-max-games = Parties ouvertes par personne : **{ $count }**
moderation-no-max-games = Parties ouvertes par personne : **sans limite**
moderation-barred = 🛡️ { $moderator } a interdit à { $player } toute nouvelle partie ici.
moderation-unbarred = 🛡️ { $moderator } a autorisé { $player } à rejouer ici.
moderation-not-announced = ⚠️ C’est fait, mais je n’ai pas pu l’annoncer dans ce salon.
moderation-blocked = Les mots bloqués : { $words }
moderation-blocked-in-file = Les mots bloqués sont dans le fichier.
moderation-members = Les personnes interdites de jeu : { $members }
moderation-members-in-file = Les personnes interdites de jeu sont dans le fichier.

moderation-note =
    { $count ->
        [one] -# Les mots sont bloqués aussitôt, même dans les parties en cours. Une personne interdite de jeu reste dans les siennes tant que la modération n’utilise pas `/game kick`. Personne ne peut être dans plus de { $count } partie.
       *[other] -# Les mots sont bloqués aussitôt, même dans les parties en cours. Une personne interdite de jeu reste dans les siennes tant que la modération n’utilise pas `/game kick`. Personne ne peut être dans plus de { $count } parties.
    }

config-defaults = **Réglages des nouvelles parties**
config-timers = Temps permis aux hôtes : **{ $timers }**
config-threads-on = Un fil par partie : **oui**
config-threads-off = Un fil par partie : **non**
config-channels = Salons : { $channels }
config-any-channel = Salons : tous
config-language = Langue des messages publics : **{ $language }**
config-note = -# Sans effet sur les parties en cours, sauf pour les mots bloqués.

preferences-bad-theme = Choisis le thème { $choices }.
preferences-dm-on = Chevalet en MP : **oui**
preferences-dm-off = Chevalet en MP : **non ; utilise le bouton { button-rack }**
preferences-theme = Couleurs de ton plateau : **{ $theme }**
preferences-language = Ta langue : **{ $language }**
preferences-signed-out = Ta session est fermée dans tous les navigateurs, et tes anciens liens ne marchent plus.
