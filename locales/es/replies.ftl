# Translated by a model, and not checked by a native speaker.

dm-dealt = Empezó tu partida en { $link }.
dm-tiles = Tus fichas en { $link }
dm-drawn = Sacaste estas fichas en { $link } y las pasarás a tu izquierda.
dm-received = Tus fichas para la ronda { $round } en { $link }
go-to-board = Ir al tablero
warning-dms-closed = ⚠️ Tienes los MD cerrados para mí, así que pulsa el botón **{ button-rack }** para ver tus fichas. Si los abres, escribe `/preferences dm:True`.
warning-cannot-post = ⚠️ No tengo permiso para publicar en <#{ $channel }>. Tu partida está a salvo y continúa. Pide a la administración que me deje ver ese canal, enviar mensajes y adjuntar archivos.

describe-rack = Tu atril: { $tiles }.
describe-scores = Un gráfico de la puntuación de cada participante, turno a turno.
describe-chances = Un gráfico de la probabilidad de ganar de cada participante, turno a turno.
describe-puzzle = El atril: { $tiles }. { $board }
describe-record = El registro de la partida, en formato GCG.
describe-animation = El tablero, jugada a jugada.

describe-rating =
    { $games ->
        [one] Un gráfico del rating, de { $first } a { $last } en { $games } partida.
       *[other] Un gráfico del rating, de { $first } a { $last } en { $games } partidas.
    }

describe-guide = Una palabra jugada desde la estrella en ambas direcciones: 8H es horizontal, y H8 vertical.
describe-report = Cada turno, junto a la mejor jugada.
describe-blocked-words = Las palabras bloqueadas.
describe-barred-members = Los ID de las personas vetadas.

export = Partida { $game }: su registro, que se abre con Quackle y Macondo, y su animación.
stats-same-opponent = Elige a otra persona como rival.

near-miss = { $why } No se jugó nada. ¿Querías decir esto?

swap-choose =
    { $count ->
        [one] Elige hasta { $count } ficha para cambiar. Eso termina tu turno.
       *[other] Elige hasta { $count } fichas para cambiar. Eso termina tu turno.
    }

ask-pass = ¿Pasar, y no sumar nada en este turno?
ask-last-pass = ¿Pasar? Sería el sexto turno seguido sin puntos, y eso termina la partida.
stale-button = Eso era de un turno anterior, así que no se hizo nada. Así está la partida ahora.
no-rounds-left = No quedan rondas.
rack-elsewhere = { $rack } en { $link }
web-board-off = El tablero web está desactivado por ahora. La partida sigue aquí: mírala con `/board`.

web-board-link =
    Aquí está tu tablero. No compartas el enlace: quien lo tenga puede ver tus atriles y jugar por ti.
    -# Funciona durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }. `/preferences sign-out:True` lo anula antes.

web-board-spectator-link =
    Aquí está el tablero, para verlo en vivo.
    -# El enlace funciona durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.

ask-resign = ¿Rendirte ahora en la partida de { $link }? Conservas tus puntos, pero no puedes ganar.
ask-end-by-resigning = Juegas contra otras personas, así que terminar la partida es rendirse. { ask-resign }
ask-end = ¿Terminar la partida de { $link }, sin resultado?
ask-clear-away = No se puede leer esta partida. ¿Quitarla para liberar el canal?
cleared-away = El canal está libre para una partida nueva.
ask-forget = Con esto te rindes en tus partidas y torneos de todos los servidores, y borro tu nombre, ID, ratings, retos y preferencias de todo lo que guardo. No se puede deshacer. Los mensajes que ya están en Discord se quedan ahí.
forgotten = Ya te olvidé. Vuelve cuando quieras.
forgotten-except-damaged = Ya te olvidé, salvo en una partida guardada que está dañada y no se puede editar. El registro del bot pide a quien lo administra que la repare o la borre.
cancelled = No se cambió nada.

which-game-line = - Partida { $game } en { $link }
page = -# Página { $page } de { $pages }
games-own = Tus partidas
games-to-join = Salas para unirte
games-to-watch = Partidas para ver
games-your-move = **te toca**
games-more = - y { $count } más
games-none = No hay partidas en curso. Empieza una con `/game new`.

open-bot-opponent = Un bot no puede aceptar un desafío. Para jugar contra la máquina, usa `/game new bots:1`.
open-offer-thread = { $why } La tuya puede ir en un hilo nuevo.
open-started = Empezó tu partida. Bajo el tablero, pulsa **{ button-rack }** para ver tus fichas, y **{ button-play }** para escribir una palabra.
open-lobby = Tu partida está abierta.
open-in-thread = Tu partida está en <#{ $channel }>.
open-needs-tag = Este foro exige una etiqueta en cada publicación, y esta no tiene ninguna que yo pueda copiar. Crea tú una publicación con etiqueta, y usa `/game new` en ella.
open-thread-refused = Discord no me dejó abrir un hilo aquí. Crea uno tú, y usa `/game new` en él.
open-rematch = Ya estás en la revancha.
lobby-changed = Se modificó la sala.
choose-guest = Elige a quién invitar.
choose-player-to-remove = Elige a quién expulsar.
forum-post = Una partida de Scrabble.

channel-private-thread = No estoy en este hilo privado. Mencióname aquí para dejarme entrar, e inténtalo de nuevo.
channel-not-a-member = Este servidor tiene mis comandos, pero no soy miembro, así que no puedo publicar una partida aquí. Pide a la administración que me añada con este enlace: <{ $link }>
channel-lacks-permissions = No tengo { $permissions } en este canal. Pídeselo a la administración, e inténtalo de nuevo.

permission =
    { $key ->
        [view-channel] Ver canal
        [send-messages] Enviar mensajes
        [embed-links] Insertar enlaces
        [attach-files] Adjuntar archivos
        [create-public-threads] Crear hilos públicos
        [send-messages-in-threads] Enviar mensajes en hilos
       *[other] { $name }
    }

unknown-command = Esta versión del bot no conoce eso. Prueba `/help`.
unreadable-interaction = No pude leer lo que me envió Discord, así que no se hizo nada. Quedó en el registro del bot. Inténtalo de nuevo.
too-slow-for-form = Tardé demasiado para que Discord abriera un formulario. Pulsa el botón otra vez.
too-slow-for-board = Tardé demasiado para que Discord abriera el tablero. Pulsa el botón otra vez.

help =
    ## Tu primera jugada
    1. Pulsa **{ button-play-the-computer }** aquí abajo, o escribe `/game new bots:1`. Con más gente, `/game new` abre una sala, y `/game new opponent:` desafía a alguien.
    2. Pulsa **{ button-rack }** bajo el tablero, o escribe `/rack`, para ver tus fichas. También te llegan por MD.
    3. Pulsa **{ button-play }** y escribe una palabra. Verás dónde cabe y cuánto suma; **{ button-play-word }** la confirma. La primera palabra cubre la estrella, y las demás se unen a una del tablero.

    {""}**Más rápido:** `/play word:quiz at:8h`. Escribe la palabra entera, con las letras que ya estén en el tablero. `at` es su primera casilla: `8H` es horizontal; `H8`, vertical.
    Si te falta una letra, se usa un comodín; `qui?z` lo fuerza. Una palabra rechazada no cuesta nada.

    {""}**En la partida:** `/swap` `/pass` `/resign` `/board` `/history` `/tiles` `/word` `/nudge`
    {""}**Contra la máquina:** `/hint` `/undo` `/how-good`. También puedes jugar contra ella en un MD conmigo.
    {""}**Después:** `/game review` `/game export` `/stats` `/leaderboard`. **Para estudiar:** `/anagram` `/analyze`
    {""}**Cada día:** `/puzzle today`. **Para un club:** `/tournament new`, y `/game new rules:club` para jugar con reloj e impugnaciones.
    {""}**Scrabble Pass** dura unos minutos, y todo el mundo juega a la vez: `/game new mode:pass`. Ahí solo se comprueban las palabras impugnadas.
    -# `/game new quiet:True` publica menos mensajes, `/game list` busca partidas, `/preferences` ajusta tus colores y MD, y `/config` es para admins.

help-web-board = -# Para arrastrar las fichas en vez de escribir, pulsa **{ button-open-board }** bajo el tablero.
