# Translated by a model, and not checked by a native speaker.

puzzle-daily =
    Reto del { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

puzzle-practice = Reto de práctica
puzzle-missed-bingo = Un scrabble que no viste en la partida { $game }
puzzle-yesterday = La solución de ayer

puzzle-try = { $bar } { $play }: { $percent } % del máximo
puzzle-solved = 🎉 **¡Resuelto!** Ninguna jugada puntúa más.
puzzle-last-daily-try = Ese fue tu último intento. La solución llega con el próximo reto.
puzzle-last-try = Ese fue tu último intento.

puzzle-task =
    { $tries ->
        [one] Encuentra la jugada que más puntúa. Tienes { $tries } intento, y una jugada no válida no gasta ninguno.
       *[other] Encuentra la jugada que más puntúa. Tienes { $tries } intentos, y una jugada no válida no gasta ninguno.
    }

puzzle-tries-left =
    { $count ->
        [one] Hay una jugada mejor. Te queda { $count } intento.
       *[other] Hay una jugada mejor. Te quedan { $count } intentos.
    }

puzzle-streak =
    { $days ->
        [one] Tu racha es de { $days } día.
       *[other] Tu racha es de { $days } días.
    }

puzzle-next = El próximo reto llega { $when }.
puzzle-shared-solved = **{ $title }**: { $player } lo resolvió en { $used }/{ $tries }

puzzle-shared-unsolved =
    { $tries ->
        [one] **{ $title }**: { $player } usó { $used }/{ $tries } intento
       *[other] **{ $title }**: { $player } usó { $used }/{ $tries } intentos
    }

puzzle-streak-mark =
    { $days ->
        [one] 🔥 { $days } día
       *[other] 🔥 { $days } días
    }

puzzle-answer = La solución es { $play }.
puzzle-yesterday-answer = La solución de ayer era { $play }.

puzzle-post =
    { $tries ->
        [one] Encuentra la jugada que más puntúa. Cada persona tiene { $tries } intento en privado, y la solución llega { $when }.
       *[other] Encuentra la jugada que más puntúa. Cada persona tiene { $tries } intentos en privado, y la solución llega { $when }.
    }

puzzle-results-kept-back = Cada servidor tiene su propia tabla. La solución de ayer sigue oculta, porque ese reto aún está abierto en uno de tus servidores.
puzzle-results-in-dm = Cada servidor tiene su propia tabla.
puzzle-results-empty = Aquí nadie lo ha intentado todavía. Estrénalo con `/puzzle today`.

puzzle-results-players =
    { $count ->
        [one] { $count } participante hasta ahora
       *[other] { $count } participantes hasta ahora
    }

puzzle-results-best = En cabeza aquí: { $players }.
puzzle-results-line = { $player } **{ $percent } %** en el intento { $number }
puzzle-setting-posted = Reto diario: se publica en <#{ $channel }> a las **{ $time }**; el próximo, { $when }
puzzle-setting-not-posted = Reto diario: **no se publica**; `/puzzle today` cambia a las { $time }
puzzle-near-miss = { $why } No gastaste ningún intento. ¿Querías decir esto?
puzzle-no-try-used = -# No gastaste ningún intento.
puzzle-needs-permissions = -# Allí necesito los permisos Ver canal, Enviar mensajes y Adjuntar archivos.
puzzle-needs-channel = -# Para que se publique, indica un canal con `channel`.

sign-up-heading = 🏆 { $tournament }: { $state }
sign-up-open = Pulsa **{ button-join }** para jugar. La organización le dará inicio.
sign-up-next-season = Está en marcha. Pulsa **{ button-join }** para jugar desde la próxima temporada.
sign-up-started = Ya empezó. Síguelo con `/tournament standings`.
sign-up-over = Ya terminó.
sign-up-plan = { $format }. { $length } Cada partida tiene su propio hilo.
sign-up-season = Una temporada dura hasta **{ $duration }**.
sign-up-round = Una ronda dura hasta **{ $duration }**.

sign-up-rounds =
    { $rounds ->
        [one] Tiene { $rounds } ronda, de hasta **{ $duration }**.
       *[other] Tiene { $rounds } rondas, de hasta **{ $duration }** cada una.
    }

sign-up-nobody = Nadie se ha inscrito.

sign-up-players =
    { $count ->
        [one] { $count } participante: { $players }
       *[other] { $count } participantes: { $players }
    }

sign-up-more = { $count } más

news-round = { $tournament }: empezó la ronda { $round }.
news-round-of = { $tournament }: empezó la ronda { $round } de { $rounds }.
news-pairing = { $first } juega contra { $second } en <#{ $thread }>
news-walkover = { $player } gana por { $spread }, porque su rival se retiró
news-bye = { $player } descansa, lo que cuenta como victoria por { $spread }
news-left = { $player } se retiró de { $tournament }.
news-dropped = { $player } no se presentó a dos partidas seguidas, y queda fuera de { $tournament }.
news-set-tie = 🛡️ { $organiser } anotó un resultado en { $tournament }: { $first } y { $second } empataron.
news-set-win = 🛡️ { $organiser } anotó un resultado en { $tournament }: { $winner } venció a { $loser } por { $spread }.
news-ended = 🛡️ { $organiser } puso fin a { $tournament }. Las partidas en curso se pueden terminar.
standings-threads = Cada una de tus partidas tiene un hilo aquí.
standings-key = Ganadas–perdidas, y luego la diferencia: puntos a favor menos puntos en contra.
standings-description = La clasificación, con victorias, derrotas y diferencia. { $rows }

standings-in-round = Clasificación en la ronda { $round }
standings-after-round = Clasificación tras la ronda { $round }
standings-season-begun = Empezó la temporada { $season }
standings-in-season = Clasificación de la temporada { $season }
standings-after-season = Clasificación final de la temporada { $season }
standings-final = Clasificación final
standings-ended = Clasificación al interrumpirse
standings-page = { $heading }, página { $page } de { $pages }
standings-division = División { $number }

standings-promoted = asciende
standings-relegated = desciende
standings-winner = gana
standings-withdrawn = se retiró
standings-record = G-P
standings-spread = Diferencia
standings-unnamed = Alguien

tournament-needs-text-channel = Un torneo abre un hilo por partida, así que créalo en un canal de texto.
tournament-bad-format = Para `format`, elige round-robin, swiss o league.
tournament-opened = La inscripción está abierta. Pulsa **{ button-join }** para jugar tú también, y **{ button-start }** cuando esté todo el mundo.
tournament-joined = Ya estás en { $tournament }. Cuando empiece, te mencionaré en el hilo de cada partida.
tournament-joined-next-season = Ya estás en { $tournament }, desde su próxima temporada.
tournament-ask-withdraw = ¿Retirarte ahora? Te rendirás en las partidas que tengas abiertas en el torneo.
tournament-left = Saliste del torneo.
tournament-started = Ya empezó, y estoy abriendo las partidas. Lo demás es automático.
tournament-result-set = La clasificación ya cuenta ese resultado. La partida en sí y los ratings no cambian.
tournament-ask-end = ¿Terminar **{ $tournament }** ahora? No se podrá reanudar.
tournament-ended = El torneo se dio por terminado.

tournament-games-left =
    { $count ->
        [one] -# Queda { $count } partida por terminar
       *[other] -# Quedan { $count } partidas por terminar
    }

tournament-no-threads = ⚠️ Discord no me deja abrir un hilo aquí, así que las partidas del torneo no pueden empezar. Pide a la administración que compruebe que tengo **Crear hilos públicos** y que caben más hilos en el servidor. Seguiré intentándolo, y no corre ningún reloj.

thread-round = Ronda { $number }
thread-season = Temporada { $number }
thread-tournament-game = { $round }: { $first } vs { $second }
thread-game = Scrabble con { $player }
