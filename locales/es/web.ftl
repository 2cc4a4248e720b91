# The web board in Spanish. It was translated by a model, and has not been checked by a native speaker.

title-in-turn = Te toca · Sevenrack
opening = Abriendo el tablero…
reconnecting = Sin conexión. Reconectando…
sending = Enviando…
try-again = Reintentar
close = Cerrar
cancel = Cancelar
lobby = Esta partida no ha empezado: hay { $taken } de { $seats } plazas ocupadas. Únete o empiézala en el canal.
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-expert = Experto
level-smartest = Maestro
mode-classic = Clásico
mode-pass = Scrabble Pass

## Why the server refused

problem-bad_request = El servidor no lo ha entendido. Recarga la página.
problem-too_large = { problem-bad_request }
problem-link_expired = Este enlace ha caducado o está incompleto. Para tener otro, usa /board en Discord.
problem-no_game = Este enlace no abre esa partida, o la partida ya no existe.
problem-rate_limited = Demasiadas cosas a la vez. Inténtalo de nuevo en un momento.
problem-too_many_boards = Tienes demasiados tableros abiertos. Cierra uno y este se conectará.
problem-unavailable = El servidor no ha respondido. Inténtalo de nuevo en un momento.
problem-damaged = No se puede leer esta partida. Avisa a quien administra el bot.
problem-sign_in_refused = Discord no ha iniciado tu sesión. Reinténtalo, o pulsa Abrir tablero en el canal para tener un enlace.
problem-stale = La partida ya había avanzado.
problem-game_over = La partida ha terminado.
problem-not_playing = No juegas en esta partida.
problem-not_your_turn = No es tu turno.
problem-not_now = Ahora no se puede hacer eso.
problem-not_in_line = Pon tus fichas en una sola línea, sin huecos.
problem-too_short = Una palabra necesita al menos dos letras.
problem-misses_star = La primera palabra debe cubrir la estrella.
problem-detached = Tu palabra debe tocar una ficha del tablero.
problem-square_taken = Esa casilla está ocupada.
problem-not_on_rack = Esa ficha no está en tu atril.
problem-tile_in_parts = Dos fichas no pueden formar una letra que tiene ficha propia.
problem-not_words = Eso no está en el diccionario.
problem-blocked = Eso forma una palabra que este servidor no permite.
problem-too_soon_to_nudge = Puedes avisar a los diez minutos de un turno, y una vez por hora.
problem-bag_too_small = Quedan muy pocas fichas en la bolsa para cambiar.
problem-word_length = Una palabra necesita de 2 a 5 letras.
problem-slur = Esa palabra no está permitida.
problem-already_judged = Esa palabra ya se ha impugnado.
problem-no_puzzle = El diccionario de este servidor tiene muy pocas palabras comunes para crear un reto.
problem-puzzle_over = El día de ese reto ya ha pasado.
problem-repeated_try = Ya has probado esa misma jugada. No cuenta como intento.

## The scores and the clock

players-label = Puntuaciones
players-forgotten = Un antiguo jugador
players-computer = Máquina ({ $level })
players-lettered-computer = Máquina { $letter }
players-you = tú
players-to-play = juega
players-resigned = fuera
players-winner = gana
progress-thinking = piensa
progress-ready = listo
progress-placed = fijada
progress-skipped = pasa
clock-label = Tiempo restante
clock-paused = en pausa
clock-hours = { $hours }h { $minutes }m
clock-days = { $days }d { $hours }h

## Tiles and the board

tiles-rack = Atril
tiles-fixed-rack = Atril: { $letters }
tiles-blank = Comodín
tiles-name = { $points ->
    [one] { $letter }, { $points } punto
   *[other] { $letter }, { $points } puntos
}
tiles-blank-as = { $letter }, comodín, 0 puntos
tiles-choose-letter = Elige la letra del comodín
tiles-take-back = Devolver al atril
tiles-shuffle = Mezclar
tiles-recall = Recoger
tiles-no-such-tile = No tienes ninguna { $letter } que poner.
board-label = Tablero
board-empty = vacía
board-laid = aún sin jugar
board-typing-across = escribiendo en horizontal
board-typing-down = escribiendo en vertical
board-zoom = Zoom
premium-double-letter = doble tanto de letra
premium-triple-letter = triple tanto de letra
premium-double-word = doble tanto de palabra
premium-triple-word = triple tanto de palabra
premium-short-double-letter = DL
premium-short-triple-letter = TL
premium-short-double-word = DP
premium-short-triple-word = TP

## A turn

turn-play = Jugar
turn-play-for = Jugar { $score }
turn-swap = Cambiar
turn-pass = Pasar
turn-yours = Te toca.
turn-first = Arrastra o toca fichas para formar una palabra sobre la estrella.
turn-waiting-for = Esperando a { $names }.
turn-watching = Estás viendo esta partida.
turn-nudged = Se le ha avisado en el canal.
turn-absent = { $name } agotó el tiempo tres veces seguidas. Puedes expulsarle en el menú.
turn-illegal = no válida
turn-bingo = Scrabble
turn-swap-title = Elige las fichas que cambias
turn-swap-count = { $count ->
    [one] Cambiar { $count } ficha
   *[other] Cambiar { $count } fichas
}
turn-pass-title = ¿Pasar tu turno?
turn-pass-warning = No sumas puntos y conservas tus fichas.
turn-last-pass-warning = Esto termina la partida, tras demasiados turnos seguidos sin puntos.
turn-pass-confirm = Pasar mi turno

## The last move, under the board

move-played = { $name } jugó { $word } en { $at } por { $score }.
move-swapped = { $count ->
    [one] { $name } cambió { $count } ficha.
   *[other] { $name } cambió { $count } fichas.
}
move-passed = { $name } pasó.
move-timed_out = { $name } agotó el tiempo.
move-resigned = { $name } se rindió.
move-withdrawn = { $name } retiró { $word } tras una impugnación.
move-upheld = Se impugnó una jugada de { $name }, y es válida.
move-lost_challenge = { $name } perdió un turno por impugnar.
move-removed-silence = Se expulsó a { $name } tras una larga ausencia.
move-removed-timeouts = Se expulsó a { $name } tras agotar el tiempo tres veces.
move-removed-moderator = Un moderador expulsó a { $name }.
move-removed-overtime = { $name } perdió por tiempo.
move-removed-no_show = { $name } perdió por incomparecencia.
move-removed-round_time = { $name } había gastado más tiempo al acabar la ronda.

## The history

history-title = Historial
history-none = Nadie ha jugado todavía.
history-played = { $word } { $at }
history-swapped = { $count ->
    [one] cambió { $count } ficha
   *[other] cambió { $count } fichas
}
history-passed = pasó
history-timed_out = agotó el tiempo
history-resigned = se rindió
history-withdrawn = retiró { $word } por impugnación
history-upheld = jugada impugnada y válida
history-lost_challenge = perdió un turno por impugnar
history-removed-silence = expulsión tras una larga ausencia
history-removed-timeouts = expulsión tras agotar el tiempo tres veces
history-removed-moderator = expulsión por un moderador
history-removed-overtime = perdió por tiempo
history-removed-no_show = no se presentó
history-removed-round_time = había gastado más tiempo al acabar la ronda
history-leftover = se quedó con { $tiles }
history-went-out = cerró
history-position = Jugada { $number } de { $total }:
history-previous = Anterior
history-next = Siguiente
history-back = Volver a la partida
unseen-title = Fichas por salir
unseen-bag = Bolsa { $count }
unseen-summary = { $count ->
    [one] { $count } ficha: { $bag } en la bolsa y { $racks } en los atriles.
   *[other] { $count } fichas: { $bag } en la bolsa y { $racks } en los atriles.
}

## Club rules

club-challenge = Impugnar
club-accept = Aceptar
club-goes-out = Esa jugada cierra la partida.
club-overtime = exceso de tiempo
club-challenge-title = ¿Impugnar la última jugada?
club-warning-double = Si alguna de sus palabras no es válida, se retira. Si todas son válidas, pierdes tu turno.
club-warning-five = Si alguna de sus palabras no es válida, se retira. Si todas son válidas, tu rival gana 5 puntos.
club-warning-single = Si alguna de sus palabras no es válida, se retira. Si todas son válidas, no pasa nada.
club-challenge-confirm = Impugnar la jugada

## Puzzles

puzzle-title-daily = Reto del { $date }
puzzle-title-practice = Reto de práctica
puzzle-title-missed_bingo = Un scrabble que se te escapó
puzzle-tries = Intentos
puzzle-try-number = Intento { $number }
puzzle-percent = { $percent } %
puzzle-task = Encuentra la jugada que más puntúa. Una jugada no válida no gasta intento.
puzzle-solved = ¡Resuelto! Ninguna jugada puntúa más.
puzzle-answer = La solución es { $word } en { $at } por { $score }.
puzzle-try = { $word } logra el { $percent } % del máximo. Hay una jugada mejor.
puzzle-last-try = { $word } logra el { $percent } % del máximo. La solución llega con el próximo reto.
puzzle-streak = { $days ->
    [one] Tu racha es de { $days } día.
   *[other] Tu racha es de { $days } días.
}
puzzle-give-up = Rendirse
puzzle-share = Compartir
puzzle-copy = Copiar
puzzle-copied = Copiado
puzzle-practice = Practicar
puzzle-next = Siguiente reto
puzzle-today = Reto de hoy

## Hints

hint-button = Pista
hint-row = { $score ->
    [one] Mira la fila { $line }, por { $score } punto. Pulsa otra vez la bombilla para saber más.
   *[other] Mira la fila { $line }, por { $score } puntos. Pulsa otra vez la bombilla para saber más.
}
hint-column = { $score ->
    [one] Mira la columna { $line }, por { $score } punto. Pulsa otra vez la bombilla para saber más.
   *[other] Mira la columna { $line }, por { $score } puntos. Pulsa otra vez la bombilla para saber más.
}
hint-word-in-row = Mira la fila { $line }: { $length } letras, empieza por { $first }. Pulsa otra vez la bombilla para verla.
hint-word-in-column = Mira la columna { $line }: { $length } letras, empieza por { $first }. Pulsa otra vez la bombilla para verla.
hint-swap = No cabe ninguna palabra con estas fichas. Prueba Cambiar.
hint-pass = No cabe ninguna palabra con estas fichas. Prueba Pasar.

## The review

review-open = Análisis
review-loading = Analizando…
review-rack = Tu atril en ese turno: { $letters }
review-was-best = Esa fue la mejor jugada.
review-best-play = Mejor: { $word } en { $at } por { $score }, cerca de { $loss } más en toda la partida
review-best-swap = { $count ->
    [one] Mejor: cambiar { $count } ficha, cerca de { $loss } más en toda la partida
   *[other] Mejor: cambiar { $count } fichas, cerca de { $loss } más en toda la partida
}
review-best-pass = Mejor: pasar, cerca de { $loss } más en toda la partida
review-bingo = Scrabble perdido: { $word } en { $at } por { $score }
review-everyday = Palabra común: { $word } en { $at } por { $score }
review-why = La mejor jugada { $reasons }.
reason-score = suma { $points } más que la tuya
reason-leave = guarda mejores fichas
reason-defence = abre menos
reason-goes_out = cierra la partida
reason-ending = prepara un mejor final
review-chances = Gana el { $best } % de las veces, y la tuya el { $own } %.
review-chances-alone = La mejor jugada gana el { $best } % de las veces, y la tuya el { $own } %.
chances-title = Tu probabilidad de ganar
chances-chart = Un gráfico de tu probabilidad de ganar, jugada a jugada
chances-decided = La jugada { $number } decidió la partida.
chances-change = Tu probabilidad pasó del { $before } % al { $after } %.
chances-undecided = Ninguna jugada decidió la partida por sí sola.
chances-show = Ver esa jugada

## Scrabble Pass

pass-round = Ronda { $round } de { $rounds }
pass-own-card = Tu tarjeta
pass-empty-row = Fila { $row }, vacía
pass-premium-at = { $premium } en la letra { $position }
pass-row-would = sumaría { $score }
pass-filled-row = Fila { $row }, { $word }
pass-scored-row = { $score ->
    [one] Fila { $row }, { $word }, { $score } punto
   *[other] Fila { $row }, { $word }, { $score } puntos
}
pass-lock = Fijar
pass-lock-for = Fijar { $score }
pass-skip = Saltar
pass-skip-title = ¿Saltar esta ronda?
pass-skip-warning = No pones ninguna palabra, y no hay vuelta atrás.
pass-skip-confirm = Saltar la ronda
pass-ready = Listo
pass-challenge = Impugnar { $word }
pass-challenge-title = ¿Impugnar { $word }?
pass-challenge-warning = Si no es válida, no puntúa. Si lo es, la que no puntúa es tu palabra.
pass-challenge-confirm = Impugnar
pass-before-round = Pulsa Listo. Estas fichas pasan al siguiente jugador.
pass-after-round = Impugna una palabra dudosa o pulsa Listo.
pass-build = Toca o escribe una palabra. Quien la fije primero gana una bonificación.
pass-hurry = { $name } ha fijado su palabra. ¡Date prisa!
pass-unchecked = Las palabras solo se comprueban si alguien las impugna.
verdict-illegal = { $word }: no válida
verdict-forfeited = { $word }: perdida por impugnar
verdict-unchallenged = { $word } { $score }
verdict-unchallenged-first = { $word } { $score }, la primera
verdict-upheld = { $word } { $score }, válida
verdict-upheld-first = { $word } { $score }, la primera, válida

## The end of a game, and the list of games

end-won = Gana { $name }.
end-shared = { $names } comparten la victoria.
end-you-won = ¡Has ganado!
end-abandoned = Esta partida se terminó sin resultado.
end-new-game = Nueva partida
end-join-next = Ir a la nueva partida
end-mode = Juego
end-level = Máquina
end-start = Empezar
games-title = Tus partidas
games-waiting = { $count ->
    [one] Tus partidas, { $count } te espera
   *[other] Tus partidas, { $count } te esperan
}
games-none = No tienes ninguna partida en curso. Empieza una en un canal con /game new.
games-none-local = No tienes ninguna partida en curso.
games-against = Con { $names }
games-alone = En solitario
games-own-score = Tú { $score }
games-not-started = Sin empezar.

## The menu

menu-title = Menú
menu-theme = Tema
theme-dark = Oscuro
theme-light = Claro
theme-colour-blind = Daltonismo
menu-dictionary = Diccionario: { $name }
menu-open-dictionary = Diccionario: { $name } (una lista libre de palabras inglesas, no el Collins)
menu-undo = Deshacer mi última jugada
menu-how-good = ¿Qué tal fue mi última jugada?
menu-nudge = Avisar a quien le toca
menu-remove = Expulsar a { $name }, tras agotar el tiempo tres veces
menu-resign = Rendirse
menu-resign-title = ¿Rendirte en esta partida?
menu-resign-warning = Dejas la partida para siempre y ya no puedes ganarla.
menu-keys-title = Teclado
key-arrows = Flechas
key-arrows-effect = Moverse por el tablero
key-space = Espacio
key-space-effect = Girar la flecha
key-letters = Letras
key-letters-effect = Poner fichas. Escribe antes ? para usar un comodín
key-backspace = Retroceso
key-backspace-effect = Recoger una ficha
key-escape = Esc
key-escape-effect = Recoger todas las fichas
key-enter = Intro
key-enter-effect = Jugar las fichas
key-shift = Mayús + flechas
key-shift-effect = Mover una ficha por el atril
