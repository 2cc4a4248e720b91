# Translated by a model, and not checked by a native speaker.

lobby-full = { $host }, la sala está llena. Pulsa **{ button-start }** cuando quieras.
lobby-invited = { $player }, te invitaron a esta partida. Pulsa **{ button-join }** para ocupar una plaza.
lobby-kicked = Se expulsó a { $player } de la sala.
lobby-started = Esta partida ya empezó, con { $players }.
lobby-declined = { $host }, rechazaron tu desafío.
lobby-unanswered = Este desafío no tuvo respuesta a tiempo.
lobby-expired = Esta sala está cerrada: nadie empezó la partida en una hora.
lobby-emptied = Esta sala está cerrada: se fue todo el mundo.
lobby-closed = Esta sala se cerró.
lobby-challenge = { $guest }, { $host } te desafía a una partida. Pulsa **{ button-accept }** para empezar.
lobby-seat-host = { $player } (organiza)
lobby-seat-held = *plaza reservada para* { $player }
lobby-seat-open = *plaza libre*
lobby-rematch = **¡Revancha!** Empieza en cuanto se una todo el mundo.
lobby-forming = **Se está formando una partida.** Pulsa { button-join } para jugar; la empieza quien la organiza.
lobby-guests = Con invitación: { $players }
lobby-seats-held = Acceso: **Plazas reservadas para quienes jugaron la última partida**

lobby-title =
    { $mode ->
        [classic] Scrabble
       *[pass] Scrabble Pass
    }

deadline-turn = El tiempo se acaba { $when }.
deadline-turn-passes = El turno pasa { $when }.
deadline-acceptance = La jugada se da por aceptada { $when }.
deadline-challenge = -# El desafío vence { $when }.
deadline-lobby = -# La sala se cierra { $when }.
deadline-round = Si no hay palabras, la ronda termina { $when }.
deadline-wait = La espera termina { $when }.
deadline-paused = El reloj está en pausa, con { $duration } por delante.

reminder-nudge = 👋 { $awaited }, el resto está esperando: toca jugar. { $deadline }
reminder-overtime = ⏰ { $awaited }, tienes menos de un minuto para jugar, o pierdes por tiempo.
reminder-clock = ⏰ { $awaited }, te queda poco tiempo. { $deadline } { $rule }
reminder-time = ⏰ { $awaited }, queda poco tiempo. { $deadline }
reminder-turn = { $awaited }, sigue siendo tu turno.
reminder-resign = { $awaited }, sigue siendo tu turno. Si no juegas, contará como rendición { $when }.
paused = { $deadline } Se puede seguir jugando. Se reanuda con `/game resume`, o tras 24 horas.
paused-for = { $deadline } Se puede seguir jugando. Se reanuda con `/game resume`, o tras { $duration }, al agotarse las 24 horas de pausa de esta partida.
resumed = El reloj vuelve a correr para { $awaited }. { $deadline }
ping-accept = { $awaited }, acepta o impugna la última jugada. { $last_turn }
ping-turn = { $awaited }, te toca. { $last_turn }
ping-round = { $awaited }: la ronda { $round } está abierta.
ping-waiting = { $awaited }, falta una respuesta para seguir.
by-moderator = 🛡️ Lo hizo { $moderator }, del equipo de moderación.

receipt-move = { $action }.
receipt-move-thinking = { $action }. La máquina está pensando…
receipt-swapped = Cambiaste `{ $tiles }`.
receipt-accepted = Aceptaste la última jugada.
receipt-ready = Todo listo.
receipt-ready-waiting = Todo listo. Esperando a { $players }.
receipt-skipped = Saltaste esta ronda.
receipt-placed = Tu palabra está puesta.
receipt-challenged = Tu impugnación está resuelta.
receipt-joined = Ya estás dentro.
receipt-left = Saliste de la sala.
receipt-invited = Invitaste a { $player }.
receipt-started = La partida empezó.
receipt-declined = El desafío queda cancelado.
receipt-removed = Expulsaste a { $player }.
receipt-hint = Tu pista está lista.
receipt-undone = Se deshizo tu última jugada.
receipt-nudged = Ya avisé a { $players }.
receipt-paused = El reloj está en pausa.
receipt-resumed = El reloj está en marcha.
receipt-ended = La partida se dio por terminada.
receipt-resigned = Te rendiste.
receipt-moved = Tu jugada está hecha.

score-lost-on-time = perdió por tiempo
score-forfeited = no se presentó
score-removed = expulsión
score-resigned = se rindió

game-over =
    { $count ->
        [1] 🏆 **Fin de la partida**: ¡gana { $players }!
       *[other] 🏆 **Fin de la partida**: ¡{ $players } comparten la victoria!
    }

game-over-forfeited = **Fin de la partida**: se acabó el tiempo de la ronda y nadie jugó, así que ambas partes pierden por incomparecencia.
game-over-abandoned = **Fin de la partida**: se abandonó, y queda sin resultado.

list-lobby =
    { $seats ->
        [one] { $mode }, { $taken } de { $seats } plaza ocupada
       *[other] { $mode }, { $taken } de { $seats } plazas ocupadas
    }

list-running = { $mode }: { $scores }
list-own-score = tú { $score }

clock-paused = Los relojes están en pausa.
clock-overtime = Te pasaste de tiempo, y pierdes la partida { $when }.
clock-runs-out = Tu tiempo se agota { $when }.

clock-overtime-rule =
    Cada minuto o fracción de exceso cuesta { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, y con { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    } de exceso se pierde la partida.

turn-thinking = { $player } está pensando…
turn-accept-or-challenge = { $player }, esa jugada cierra la partida. Elige { $accept } o { $challenge }. { $deadline }
turn-yours = { $player }, te toca. { $deadline }
turn-absent = { $player } agotó el tiempo tres turnos seguidos, así que cualquier rival puede ordenar su expulsión.
turn-first = Pulsa **{ button-rack }** para ver tus fichas, y luego **{ button-play }** para escribir una palabra.
turn-first-with-hints = { turn-first } Si no ves nada, pulsa **{ button-hint }**.

turn-bag =
    { $count ->
        [one] Bolsa: { $count } ficha
       *[other] Bolsa: { $count } fichas
    }

turn-scoreless =
    { $count ->
        [one] { $count } turno seguido sin puntos; con { $limit } termina la partida
       *[other] { $count } turnos seguidos sin puntos; con { $limit } termina la partida
    }

opening-tournament = Esta partida es parte de { $tournament }. Si sigue en curso { $when }, la pierde quien haya gastado más tiempo.
opening = Nueva partida, con el diccionario { $dictionary }.
opening-star = La primera palabra debe cubrir la estrella.
opening-club = **Reglas de club**: las palabras solo se comprueban si alguien las impugna.
opening-club-double = { opening-club } Si impugnas y fallas, pierdes tu turno.
opening-club-five = { opening-club } Si impugnas y fallas, tu rival gana 5 puntos.
opening-club-single = { opening-club } Impugnar y fallar no cuesta nada.
turn-made = { $action }.
turn-made-with-sum = { $action } ({ $sum }).
sum-bingo = scrabble { $points }

play = **{ $word }** en { $at } por **{ $score }**
play-with-blanks = **{ $word }** (comodín: { $letters }) en { $at } por **{ $score }**

move-played =
    { $who ->
        [you] Jugaste { $play }
       *[player] { $player } jugó { $play }
    }

move-swapped =
    { $who ->
        [you] { $count ->
            [one] Cambiaste { $count } ficha
           *[other] Cambiaste { $count } fichas
        }
       *[player] { $count ->
            [one] { $player } cambió { $count } ficha
           *[other] { $player } cambió { $count } fichas
        }
    }

move-passed =
    { $who ->
        [you] Pasaste
       *[player] { $player } pasó
    }

move-timed-out =
    { $who ->
        [you] Agotaste el tiempo
       *[player] { $player } agotó el tiempo
    }

move-resigned =
    { $who ->
        [you] Te rendiste
       *[player] { $player } se rindió
    }

move-withdrawn =
    { $who ->
        [you] { $points ->
            [one] Retiraste **{ $word }** tras una impugnación, y perdiste { $points } punto
           *[other] Retiraste **{ $word }** tras una impugnación, y perdiste { $points } puntos
        }
       *[player] { $points ->
            [one] { $player } retiró **{ $word }** tras una impugnación, y perdió { $points } punto
           *[other] { $player } retiró **{ $word }** tras una impugnación, y perdió { $points } puntos
        }
    }

move-upheld =
    { $who ->
        [you] Se impugnó una jugada tuya, y es válida
       *[player] Se impugnó una jugada de { $player }, y es válida
    }

move-upheld-with-bonus =
    { $who ->
        [you] { $points ->
            [one] Se impugnó una jugada tuya, y es válida: sumas { $points } punto más
           *[other] Se impugnó una jugada tuya, y es válida: sumas { $points } puntos más
        }
       *[player] { $points ->
            [one] Se impugnó una jugada de { $player }, y es válida: suma { $points } punto más
           *[other] Se impugnó una jugada de { $player }, y es válida: suma { $points } puntos más
        }
    }

move-lost-challenge =
    { $who ->
        [you] Impugnaste una jugada válida, y perdiste el turno
       *[player] { $player } impugnó una jugada válida, y perdió el turno
    }

removed-silence = Se expulsó a { $player } tras siete días sin jugar
removed-timeouts = Se expulsó a { $player } tras agotar el tiempo tres turnos seguidos
removed-moderator = La moderación expulsó a { $player }
removed-overtime = { $player } se pasó diez minutos, y perdió por tiempo
removed-no-show = { $player } no había jugado al acabar la ronda, y perdió por incomparecencia
removed-round-time = { $player } había gastado más tiempo al acabar la ronda, y perdió

ending-out-club = { $player } cerró, y suma el doble de las fichas que quedan.
ending-out = { $player } cerró, y suma las fichas que le quedan al resto.
ending-scoreless = Hubo seis turnos seguidos sin puntos, así que cada cual resta sus propias fichas.
ending-last-player = Solo queda una persona en juego.
ending-stopped = Solo quedan máquinas, así que las puntuaciones se quedan como están.
ending-overtime = { $points } por exceso de tiempo
ending-left-with = se quedó con `{ $tiles }`

preview = **{ $word }** en { $at } { $direction } suma **{ $score }**.

preview-blanks =
    { $count ->
        [1] Esta jugada **usa un comodín**, como { $letters }. Un comodín no da puntos.
        [2] Esta jugada **usa los dos comodines**, como { $letters }. Un comodín no da puntos.
       *[other] Esta jugada **usa { $count } comodines**, como { $letters }. Un comodín no da puntos.
    }

preview-keeps-nothing = Usa todas tus fichas.
preview-keeps = Te quedarías con `{ $tiles }`.
preview-unchecked = Con reglas de club, las palabras no se comprueban.

history-with-total = { $action }; total: { $total }
history-empty = Nadie ha jugado todavía.

unseen-tiles =
    {""}**{ $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }** que no ves: { $vowels ->
        [one] { $vowels } vocal
       *[other] { $vowels } vocales
    }, { $consonants ->
        [one] { $consonants } consonante
       *[other] { $consonants } consonantes
    } y { $blanks ->
        [one] { $blanks } comodín
       *[other] { $blanks } comodines
    }.

unseen-bag = En la bolsa hay { $count }; { $racks }.
unseen-rack = { $player } tiene { $count }
board-empty = El tablero está vacío. La estrella está en H8.
board-across = Horizontales: { $words }.
board-down = Verticales: { $words }.
board-blanks = Comodines: { $squares }.
board-open-triples = Casillas libres de triple tanto de palabra: { $squares }.
board-description = El tablero de Scrabble.
board-marked = Resaltada: { $word } en { $at }.

hint-swap = No encuentro ninguna palabra con estas fichas. Prueba `/swap`.
hint-pass = No encuentro ninguna palabra con estas fichas. Prueba `/pass`.

hint-row =
    { $points ->
        [one] Mira la **fila { $row }**: hay una palabra de { $points } punto.
       *[other] Mira la **fila { $row }**: hay una palabra de { $points } puntos.
    }

hint-column =
    { $points ->
        [one] Mira la **columna { $column }**: hay una palabra de { $points } punto.
       *[other] Mira la **columna { $column }**: hay una palabra de { $points } puntos.
    }

hint-row-outline =
    { $letters ->
        [one] Mira la **fila { $row }**, desde { $square }: tiene **{ $letters } letra** y empieza por **{ $initial }**.
       *[other] Mira la **fila { $row }**, desde { $square }: tiene **{ $letters } letras** y empieza por **{ $initial }**.
    }

hint-column-outline =
    { $letters ->
        [one] Mira la **columna { $column }**, desde { $square }: tiene **{ $letters } letra** y empieza por **{ $initial }**.
       *[other] Mira la **columna { $column }**, desde { $square }: tiene **{ $letters } letras** y empieza por **{ $initial }**.
    }

hint-word = Esta es la palabra.

pass-opening =
    {""}**Scrabble Pass**: { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }, con el diccionario { $dictionary }.
    En cada ronda, forma una palabra de 2 a 5 letras con el atril que te pasen.
    La primera palabra gana el bono de rapidez y pone en marcha el reloj.
    Ninguna palabra se comprueba si nadie la impugna.

pass-round-open = 🔔 **Ronda { $round } de { $rounds }: ¡ya!** Atriles nuevos para { $players }.
pass-locked = 🔒 ¡{ $player } tiene el **bono de rapidez**!
pass-round-scored = Ya están los puntos de la ronda { $round } de { $rounds }.
pass-resigned = { $player } se rindió.
pass-no-word = sin palabra

pass-first-word =
    { $points ->
        [one] La primera palabra puesta con `/lock` gana { $points } punto extra. { $deadline }
       *[other] La primera palabra puesta con `/lock` gana { $points } puntos extra. { $deadline }
    }

pass-still-to-place = Aún sin palabra: { $players }. { $deadline }
pass-doubt = ¿Dudas de una palabra? Impúgnala, pero arriesgas la tuya.
pass-next-end = La partida termina cuando todo el mundo pulse **{ button-ready }**. { $deadline }
pass-next-round = Los atriles pasan a la izquierda cuando todo el mundo pulse **{ button-ready }**. { $deadline }
pass-word = **{ $word }** en la fila { $row } por { $score }
pass-word-with-sum = **{ $word }** en la fila { $row } por { $score } ({ $sum })
pass-word-illegal = **{ $word }** no es válida, y se retiró
pass-word-forfeited = **{ $word }** se retiró tras una impugnación fallida
pass-sum-full-row = cinco letras { $points }
pass-sum-lock = rapidez { $points }

pass-challenge-failed =
    { $points ->
        [one] ⚖️ { $challenger } impugnó **{ $word }**, y es válida: { $challenger } pierde { $points } punto.
       *[other] ⚖️ { $challenger } impugnó **{ $word }**, y es válida: { $challenger } pierde { $points } puntos.
    }

pass-challenge-won =
    { $points ->
        [one] ⚖️ { $challenger } impugnó **{ $word }**, y no es válida: { $challenged } pierde { $points } punto.
       *[other] ⚖️ { $challenger } impugnó **{ $word }**, y no es válida: { $challenged } pierde { $points } puntos.
    }

pass-make-a-word = Forma una palabra de 2 a 5 letras. Tus filas vacías: { $rows }.
pass-drawn = Sacaste estas fichas, y las pasarás a tu izquierda.
pass-placed = Tu palabra: { $placed }.
pass-history-round = **Ronda { $round }**: { $words }
pass-history-placed = { $player } puso { $word } por { $score }
pass-history-lost = { $player } perdió { $word }
pass-history-empty = Todavía no hay palabras en las tarjetas.
pass-cards = Las tarjetas de Pass. { $cards }
pass-card = { $player }: { $words }.
pass-card-empty = { $player }: tarjeta vacía.
pass-card-word = fila { $row } { $word }
