# Translated by a model, and not checked by a native speaker.

error-no-game = Aquí no hay ninguna partida. Empieza una con `/game new`.
error-no-finished-game = No encontré ninguna partida clásica terminada. Pass no tiene registros ni análisis, y una partida clásica no los tiene hasta que termina.
error-channel-taken = Aquí ya hay una partida, y en un canal solo cabe una a la vez.
error-server-only = Eso solo funciona en un canal de un servidor.
error-which-game = ¿A qué partida te refieres?
error-link-expired = Ese enlace caducó. Consigue otro con `/board`.
error-rate-limited = Demasiadas cosas a la vez. Inténtalo de nuevo en { $duration }.
error-duplicate = Eso ya está hecho.
error-locked = Otra cosa lo está retrasando ahora mismo. Tu partida está a salvo: inténtalo de nuevo en un momento.
error-newer-release = El bot se está actualizando, y solo su versión nueva puede hacer esto. Tu partida está a salvo: inténtalo de nuevo en breve.
error-damaged = No se puede leer esta partida, y el error quedó en el registro del bot. La moderación puede quitarla con `/game end`.
error-database = La base de datos no responde. Tu partida está a salvo: inténtalo de nuevo en un momento.
error-internal = Algo falló por mi parte, y quedó en el registro del bot. Tu partida está a salvo: inténtalo de nuevo.

refusal-not-started = La partida no ha empezado. Quien la organiza la empieza con `/game start`.
refusal-already-started = La partida ya empezó. Cualquiera puede verla, y quienes juegan pueden dejarla con `/resign`.
refusal-game-over = Esa partida ya terminó. Empieza otra con `/game new`.
refusal-still-running = Esa partida sigue en curso.
refusal-stale = Eso era de un turno anterior, y la partida ya avanzó. Usa su mensaje más reciente.
refusal-classic-only = Eso es para partidas clásicas, y esta es de Pass. Mira `/help`.
refusal-pass-only = Eso es para partidas de Pass, y esta es clásica. Mira `/help`.
refusal-not-playing = No juegas en esta partida. Puedes verla con `/board`.
refusal-did-not-play = Eso es para quienes jugaron esta partida.
refusal-turn-of = No es tu turno: le toca a { $player }.
refusal-host-only = Solo puede hacerlo quien organiza la partida.
refusal-named-host-only = Solo puede hacerlo { $host }, que organiza la partida.
refusal-host-or-moderator-only = Solo puede hacerlo quien organiza la partida, o alguien con el permiso Gestionar servidor o el rol de moderación.
refusal-outside-moderator-only = Solo puede hacerlo alguien con el permiso Gestionar servidor o el rol de moderación, que no juegue en esta partida.
refusal-manager-only = Solo puede hacerlo alguien con el permiso Gestionar servidor.
refusal-already-seated = Ya estás en esta partida.
refusal-not-in-lobby = No estás en esta sala.
refusal-lobby-full = Todas las plazas están ocupadas. Puedes mirar, o abrir otra partida con `/game new`.
refusal-not-invited = Aquí solo se entra con invitación. Pide a quien organiza la partida que use `/game invite`.
refusal-not-invited-by = Aquí solo se entra con invitación. Pide a { $host }, que organiza la partida, que use `/game invite`.
refusal-seats-held = Es una revancha, y sus plazas libres están reservadas para { $players }. Puedes mirar, o abrir tu propia partida con `/game new`.

refusal-too-many-games =
    { $count ->
        [one] Estás en { $count } partida o sala, que es el máximo. Termina o deja una primero: `/game list` las muestra.
       *[other] Estás en { $count } partidas y salas, que es el máximo. Termina o deja una primero: `/game list` las muestra.
    }

refusal-too-many-games-here =
    { $count ->
        [one] Este servidor permite { $count } partida abierta a la vez por persona. Termina o deja una primero: `/game list` las muestra.
       *[other] Este servidor permite { $count } partidas abiertas a la vez por persona. Termina o deja una primero: `/game list` las muestra.
    }

refusal-barred = La administración de este servidor te vetó en sus partidas. Pregúntale si quieres saber más.
refusal-guest-barred = { $player } tiene prohibido jugar en este servidor.
refusal-kicked = Te expulsaron de esta sala, y solo puedes volver si te invita quien la organiza.
refusal-not-seated = { $player } no juega en esta partida.
refusal-not-challenged = Ese desafío no es para ti. Empieza tu propia partida con `/game new`.
refusal-bad-challenge = Un desafío es entre dos personas, con los ajustes con que se creó. Para cualquier otra partida, usa `/game new` sin `opponent`.
refusal-challenging-self = No puedes desafiarte a ti. Para jugar contra la máquina, usa `/game new bots:1`.
refusal-only-computers-in-dm = En un MD, las demás plazas son de la máquina. Para jugar con gente, empieza una partida en un canal de un servidor.
refusal-already-invited = { $player } ya tiene plaza o invitación.

refusal-too-many-invited =
    { $count ->
        [one] Una sala admite { $count } invitación como máximo. Mejor hazla pública.
       *[other] Una sala admite { $count } invitaciones como máximo. Mejor hazla pública.
    }

refusal-too-few-players = Una partida necesita al menos 2 participantes. Espera a que alguien se una, o añade una máquina.
refusal-too-few-seats = Personas y máquinas suman { $needed }, así que `players` no puede ser menos. O elige menos máquinas.
refusal-too-many-seats = Personas y máquinas sumarían { $needed }, y una partida tiene 4 plazas como máximo. Elige menos máquinas.
refusal-no-clock = Esta partida no tiene límite de tiempo, así que no hay reloj que detener ni reanudar.
refusal-already-paused = El reloj ya está en pausa. Reanúdalo con `/game resume`.
refusal-not-paused = El reloj no está en pausa.
refusal-pauses-used-up = Esta partida agotó sus 24 horas de pausa. Ahora solo puede pausarla alguien de moderación que no esté jugando.
refusal-no-hints = Las pistas son para partidas contra la máquina, y para las abiertas con `hints:True`, que no son puntuables.
refusal-no-undo = Solo se puede deshacer una jugada si las demás plazas son de la máquina.
refusal-no-help-in-club = Las reglas de club no permiten ayuda durante la partida. Cuando termine, prueba `/game review`.
refusal-club-is-for-two = Las reglas de club son para dos. Para más, elige las reglas estándar.
refusal-no-move-yet = Todavía no has jugado en esta partida.
refusal-may-be-rated = Eso es para partidas no puntuables: contra la máquina, o con pistas. Cuando termine esta, prueba `/game review`.
refusal-nobody-to-nudge = La partida no espera a ninguna otra persona.
refusal-too-soon-to-nudge = Se puede avisar a los diez minutos de un turno, y una vez por hora. Podrás avisar { $when }.
refusal-not-absent = Esa persona ya jugó o se fue, y no se la puede expulsar.
refusal-removing-self = Para seguir en la partida, juega. Para dejarla, usa `/resign`.
refusal-no-looking-up = Estás en una partida de Pass o con reglas de club, donde el diccionario solo se abre al impugnar. Vuelve a preguntar cuando termine.
refusal-no-such-seat = Eso no identifica a una sola persona de esta partida. Escribe su nombre completo.

refusal-no-such-dictionary = No hay ningún diccionario con ese nombre. Elige uno de los instalados.
refusal-not-a-choice = Para `{ $option }`, elige { $choices }.
refusal-channel-not-allowed = Aquí no se pueden empezar partidas. Ve a { $channels }.

refusal-too-many-channels =
    { $count ->
        [one] La lista admite { $count } canal como máximo. Quita uno primero.
       *[other] La lista admite { $count } canales como máximo. Quita uno primero.
    }

refusal-too-many-blocked =
    { $count ->
        [one] Un servidor puede bloquear { $count } palabra como máximo. Desbloquea alguna primero.
       *[other] Un servidor puede bloquear { $count } palabras como máximo. Desbloquea alguna primero.
    }

refusal-too-many-barred =
    { $count ->
        [one] Un servidor puede vetar a { $count } miembro como máximo. Levanta algún veto primero.
       *[other] Un servidor puede vetar a { $count } miembros como máximo. Levanta algún veto primero.
    }

refusal-timer-not-allowed = Ese tiempo está fuera del rango de este servidor. Elige { $choices }.
refusal-empty-timer-range = El tiempo más corto no puede superar al más largo.
refusal-dictionary-not-installed = Ese diccionario no está instalado. Elige { $choices }.

notation-square = Eso no es una casilla. Indica la primera casilla de la palabra: `8H` es horizontal y `H8` vertical, con filas de 1 a 15 y columnas de A a O.
notation-character = “{ $character }” no es una ficha. Usa las letras de la A a la Z.
notation-no-such-tile = { $character } no es una letra de las fichas de esta partida.
notation-tile-in-two = { $tile } es una sola ficha en esta partida, y no se puede formar con dos.
notation-blank-without-letter = Pon el ? delante de la letra que representa el comodín, como en `QUI?Z`.
notation-empty = Escribe al menos una letra.
notation-word-too-long = Es demasiado larga: ninguna palabra tiene más de 15 letras.
notation-too-many-tiles = Son demasiadas: un atril tiene 7 fichas como máximo.

illegal-fits-nowhere = Esa palabra no cabe en el tablero con tus fichas. Indica su casilla para saber por qué, o prueba otra.
illegal-off-board = La palabra se sale del tablero. Empiézala antes, o gírala.
illegal-occupied = En { $square } ya hay una **{ $letter }**. Revisa la primera casilla y la dirección.
illegal-nothing-there = En { $square } no hay ninguna ficha en la que apoyarse. Escribe esa letra.
illegal-no-new-tile = Todas esas letras ya están en el tablero. Añade al menos una ficha.
illegal-not-in-line = Las fichas deben ir en una sola línea, sin huecos.
illegal-too-short = Una palabra tiene al menos 2 letras. Escríbela entera, con las letras que están en el tablero.
illegal-misses-star = La primera palabra debe cubrir la estrella en H8.
illegal-detached = La palabra debe tocar una ficha del tablero.
illegal-part-of-word = Con las fichas de al lado, se lee **{ $word }** en { $at }. Escribe la palabra entera.
illegal-a-blank = un comodín
illegal-not-on-rack = Para esa palabra necesitas además { $tiles }. Mira tus fichas con `/rack`.

illegal-too-few-blanks =
    { $blanks ->
        [one] Para esa palabra necesitas además { $tiles }, y tu comodín no alcanza. Mira tus fichas con `/rack`.
       *[other] Para esa palabra necesitas además { $tiles }, y tus { $blanks } comodines no alcanzan. Mira tus fichas con `/rack`.
    }

illegal-blocked = Esa palabra no está permitida en este servidor. No pierdes nada: prueba otra.
illegal-blocked-at = La palabra de { $at } { $direction } no está permitida en este servidor. No pierdes nada: prueba otra.

illegal-not-words =
    { $count ->
        [1] { $words } no está en el diccionario de esta partida. No pierdes nada: prueba otra palabra.
       *[other] { $words } no están en el diccionario de esta partida. No pierdes nada: prueba otra palabra.
    }

refusal-not-your-turn = No es tu turno.
refusal-nothing-to-swap = Elige al menos una ficha para cambiar.
refusal-swap-not-on-rack = No tienes `{ $tiles }` para ese cambio. Mira tus fichas con `/rack`.
refusal-bag-below-seven = Con reglas de club, para cambiar debe haber siete fichas en la bolsa. Juega una palabra, o pasa.
refusal-nothing-to-challenge = No hay nada que impugnar. Hacen falta reglas de club, y que tu rival haya puesto una palabra en el último turno.
refusal-awaits-acceptance = Tu rival cerró. Acepta esa jugada con `/pass`, o usa `/challenge`.
refusal-bag-empty = La bolsa está vacía, así que no se puede cambiar. Juega una palabra, o pasa.

refusal-bag-too-small =
    { $count ->
        [one] En la bolsa solo hay { $count } ficha, así que no puedes cambiar { $wanted }. Elige menos.
       *[other] En la bolsa solo hay { $count } fichas, así que no puedes cambiar { $wanted }. Elige menos.
    }

refusal-round-closed = No hay ninguna ronda abierta. La próxima empieza cuando todo el mundo pulse **{ button-ready }**.
refusal-round-open = La ronda sigue en juego. Espera a que se cuenten los puntos.
refusal-already-ready = Por tu parte ya está todo listo; falta el resto.
refusal-already-placed = Ya pusiste tu palabra de esta ronda, y no se puede cambiar.
refusal-already-skipped = Ya saltaste esta ronda.
refusal-word-length = Aquí una palabra tiene de 2 a 5 letras, y esa tiene { $length }.
refusal-not-spelled-out = Escribe todas las letras.
refusal-no-such-row = La tarjeta tiene las filas 1 a { $rows }. Omite la fila para usar la mejor.
refusal-row-used = La fila { $row } está ocupada. Tus filas vacías: { $rows }.
refusal-slur = Eso no se puede jugar aquí. Elige otra palabra.
refusal-own-word = No puedes impugnar tu propia palabra.
refusal-no-word-to-challenge = Esa persona no tiene palabra que impugnar en esta ronda.
refusal-already-judged = Esa palabra ya se comprobó o se retiró. No pierdes nada.
refusal-challenge-spent = Tu impugnación falló, así que no tienes otra en esta ronda.

refusal-bad-time-of-day = Eso no es una hora. Escríbela como 18:30 o 6:30 pm.
refusal-bad-zone = No conozco esa zona horaria. Escribe una gran ciudad cercana, y elige un nombre como Europe/Madrid o America/Bogota.
refusal-no-puzzle = El diccionario de este servidor tiene muy pocas palabras comunes para crear un reto.
refusal-puzzle-over = Ese reto ya terminó. Para el nuevo, usa `/puzzle today`.
refusal-no-tries-left = Ya terminaste este reto. Para otro, usa `/puzzle practice`.
refusal-repeated-try = Ya probaste esa misma jugada. No cuenta como intento.
refusal-no-try-yet = Todavía no tienes resultado. Haz un intento primero.
refusal-answer-comes-tomorrow = La solución sale cuando termine el día.
refusal-no-tournament = Aquí no hay ningún torneo. La moderación puede abrir uno con `/tournament new`.
refusal-channel-has-tournament = Este canal ya tiene un torneo, y solo cabe uno a la vez.
refusal-organiser-only = Solo puede hacerlo alguien con el permiso Gestionar servidor o el rol de moderación.

refusal-tournament-name =
    { $count ->
        [one] Ponle un nombre de 1 a { $count } carácter.
       *[other] Ponle un nombre de 1 a { $count } caracteres.
    }

refusal-tournament-rounds =
    { $count ->
        [one] Elige de 1 a { $count } ronda.
       *[other] Elige de 1 a { $count } rondas.
    }

refusal-round-time = Dale a la ronda un tiempo de 5 minutos a 30 días, como 45m, 2h o 3d.
refusal-league-with-club-rules = Las partidas de una liga están abiertas todas a la vez, durante días, así que no pueden llevar el reloj de las reglas de club. Usa las reglas estándar, un suizo o un todos contra todos.
refusal-tournament-not-started = El torneo no ha empezado. La organización lo empieza con `/tournament start`.
refusal-tournament-started = El torneo ya empezó. Síguelo con `/tournament standings`.
refusal-tournament-over = Ese torneo ya terminó.
refusal-already-entered = Ya te inscribiste.
refusal-not-entered = No estás en este torneo.

refusal-tournament-full =
    { $count ->
        [one] El torneo tiene { $count } participante, que es el máximo.
       *[other] El torneo tiene { $count } participantes, que es el máximo.
    }

refusal-too-few-entrants = Hacen falta al menos 2 participantes. Espera a que se una más gente.
refusal-not-paired = A esas dos personas no les tocó enfrentarse en este torneo o, si es una liga, en sus dos últimas temporadas.
