# Translated by a model, and not checked by a native speaker.

dm-dealt = Deine Partie in { $link } hat begonnen.
dm-tiles = Deine Steine in { $link }
dm-drawn = Diese Steine hast du in { $link } gezogen und gibst sie nach links weiter.
dm-received = Deine Steine für Runde { $round } in { $link }
go-to-board = Zum Brett
warning-dms-closed = ⚠️ Ich kann dir keine DMs schicken, also drück den Button **{ button-rack }**, um deine Steine zu sehen. Wenn du DMs erlaubst, gib `/preferences dm:True` ein.
warning-cannot-post = ⚠️ Ich darf in <#{ $channel }> nicht posten. Deine Partie ist sicher und geht weiter. Bitte die Admins, mich dort den Kanal ansehen, Nachrichten senden und Dateien anhängen zu lassen.

describe-rack = Deine Bank: { $tiles }.
describe-scores = Ein Diagramm aller Punktestände, Zug für Zug.
describe-chances = Ein Diagramm aller Siegchancen, Zug für Zug.
describe-puzzle = Die Bank: { $tiles }. { $board }
describe-record = Das Protokoll der Partie, im GCG-Format.
describe-animation = Das Brett, Zug für Zug.

describe-rating =
    { $games ->
        [one] Ein Diagramm der Wertung, von { $first } auf { $last } in { $games } Partie.
       *[other] Ein Diagramm der Wertung, von { $first } auf { $last } in { $games } Partien.
    }

describe-guide = Ein Wort, vom Stern aus in beide Richtungen gelegt: 8H ist waagerecht, H8 senkrecht.
describe-report = Jeder Zug, neben dem jeweils besten.
describe-blocked-words = Die gesperrten Wörter.
describe-barred-members = Die IDs der gesperrten Mitglieder.

export = Partie { $game }: ihr Protokoll, das Quackle und Macondo öffnen können, und ihre Animation.
stats-same-opponent = Wähle jemand anderen als Gegenüber.

near-miss = { $why } Es wurde nichts gelegt. Meintest du das hier?

swap-choose =
    { $count ->
        [one] Wähle höchstens { $count } Stein zum Tauschen. Das beendet deinen Zug.
       *[other] Wähle höchstens { $count } Steine zum Tauschen. Das beendet deinen Zug.
    }

ask-pass = Passen und in diesem Zug keine Punkte machen?
ask-last-pass = Passen? Das wäre der sechste Zug in Folge ohne Punkte und beendet die Partie.
stale-button = Das galt einem früheren Zug, daher ist nichts passiert. So steht die Partie jetzt.
no-rounds-left = Es gibt keine weitere Runde.
rack-elsewhere = { $rack } in { $link }
web-board-off = Das Web-Brett ist gerade abgeschaltet. Die Partie geht hier weiter: Du siehst sie mit `/board`.

web-board-link =
    Hier ist dein Brett. Behalte den Link für dich: Wer ihn hat, kann deine Bank sehen und für dich spielen.
    -# Er gilt { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }. Mit `/preferences sign-out:True` endet er früher.

web-board-spectator-link =
    Hier kannst du live am Brett zuschauen.
    -# Der Link gilt { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }.

ask-resign = Die Partie in { $link } jetzt aufgeben? Du behältst deine Punkte, kannst aber nicht mehr gewinnen.
ask-end-by-resigning = Du spielst gegen andere Menschen, also heißt Beenden hier Aufgeben. { ask-resign }
ask-end = Die Partie in { $link } ohne Ergebnis beenden?
ask-clear-away = Diese Partie lässt sich nicht lesen. Wegräumen, damit der Kanal frei wird?
cleared-away = Der Kanal ist frei für eine neue Partie.
ask-forget = Damit gibst du deine Partien und Turniere auf allen Servern auf, und ich lösche deinen Namen, deine ID, Wertungen, Rätsel und Einstellungen aus allen meinen Daten. Das lässt sich nicht rückgängig machen. Nachrichten, die schon in Discord stehen, bleiben dort.
forgotten = Ich habe dich vergessen. Du bist jederzeit wieder willkommen.
forgotten-except-damaged = Ich habe dich vergessen, außer in einer gespeicherten Partie, die beschädigt ist und sich nicht ändern lässt. Wer den Bot betreibt, wird im Log gebeten, sie zu reparieren oder zu löschen.
cancelled = Es wurde nichts geändert.

which-game-line = - Partie { $game } in { $link }
page = -# Seite { $page } von { $pages }
games-own = Deine Partien
games-to-join = Offene Lobbys
games-to-watch = Partien zum Zuschauen
games-your-move = **du bist dran**
games-more = - und { $count } weitere
games-none = Es läuft keine Partie. Starte eine mit `/game new`.

open-bot-opponent = Ein Bot kann keine Herausforderung annehmen. Gegen den Computer spielst du mit `/game new bots:1`.
open-offer-thread = { $why } Deine kann einen neuen Thread bekommen.
open-started = Deine Partie hat begonnen. Drück unter dem Brett **{ button-rack }**, um deine Steine zu sehen, und **{ button-play }**, um ein Wort einzugeben.
open-lobby = Deine Partie ist eröffnet.
open-in-thread = Deine Partie ist in <#{ $channel }>.
open-needs-tag = In diesem Forum braucht jeder Post einen Tag, und dieser hat keinen, den ich übernehmen darf. Erstelle selbst einen Post mit Tag und nutze darin `/game new`.
open-thread-refused = Discord wollte hier keinen Thread öffnen. Erstelle selbst einen und nutze darin `/game new`.
open-rematch = Du bist bei der Revanche dabei.
lobby-changed = Die Lobby ist geändert.
choose-guest = Wähle, wen du einlädst.
choose-player-to-remove = Wähle, wen du entfernst.
forum-post = Eine Partie Scrabble.

channel-private-thread = Ich bin nicht in diesem privaten Thread. Erwähne mich hier, um mich hereinzulassen, und versuch es dann noch einmal.
channel-not-a-member = Dieser Server hat meine Befehle, aber ich bin kein Mitglied und kann hier keine Partie posten. Bitte die Admins, mich mit diesem Link hinzuzufügen: <{ $link }>
channel-lacks-permissions = In diesem Kanal brauche ich noch { $permissions }. Bitte die Admins darum und versuch es dann noch einmal.

permission =
    { $key ->
        [view-channel] Kanal ansehen
        [send-messages] Nachrichten senden
        [embed-links] Links einbetten
        [attach-files] Dateien anhängen
        [create-public-threads] Öffentliche Threads erstellen
        [send-messages-in-threads] Nachrichten in Threads senden
       *[other] { $name }
    }

unknown-command = Das kennt diese Version des Bots nicht. Versuch es mit `/help`.
unreadable-interaction = Ich konnte nicht lesen, was Discord geschickt hat, daher ist nichts passiert. Es steht im Log des Bots. Versuch es noch einmal.
too-slow-for-form = Das hat zu lange gedauert, Discord öffnet das Formular nicht mehr. Drück den Button noch einmal.
too-slow-for-board = Das hat zu lange gedauert, Discord öffnet das Brett nicht mehr. Drück den Button noch einmal.

help =
    ## Dein erster Zug
    1. Drück unten **{ button-play-the-computer }** oder nutze `/game new bots:1`. Zum Spielen mit anderen öffnet `/game new` eine Lobby, und `/game new opponent:` fordert jemanden heraus.
    2. Drück **{ button-rack }** unter dem Brett oder nutze `/rack`, um deine Steine zu sehen. Sie kommen auch per DM.
    3. Drück **{ button-play }** und gib ein Wort ein. Du siehst, wo es passt und was es bringt; **{ button-play-word }** bestätigt es. Das erste Wort bedeckt den Stern, spätere schließen an ein Wort auf dem Brett an.

    {""}**Schneller:** `/play word:quiz at:8h`. Gib das ganze Wort ein, samt Buchstaben vom Brett. `at` ist sein erstes Feld: `8H` ist waagerecht, `H8` senkrecht.
    Fehlt dir ein Buchstabe, springt ein Blanko ein; `qui?z` erzwingt ihn. Ein abgelehntes Wort kostet nichts.

    {""}**In der Partie:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Gegen den Computer:** `/hint` `/undo` `/how-good`. Das geht auch in einer DM mit mir.
    {""}**Danach:** `/game review` `/game export` `/stats` `/leaderboard`. **Zum Lernen:** `/anagram` `/analyze`
    {""}**Jeden Tag:** `/puzzle today`. **Für Clubs:** `/tournament new`, und `/game new rules:club` für Partieuhr und Anzweifeln.
    {""}**Scrabble Pass** dauert ein paar Minuten, und alle spielen zugleich: `/game new mode:pass`. Dort werden nur angezweifelte Wörter geprüft.
    -# `/game new quiet:True` postet weniger, `/game list` findet Partien, `/preferences` regelt deine Farben und DMs, und `/config` ist für Admins.

help-web-board = -# Um Steine zu verschieben statt Wörter zu tippen, drück **{ button-open-board }** unter dem Brett.
