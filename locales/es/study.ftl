# Translated by a model, and not checked by a native speaker.

word-legal =
    ✅ { $word } es válida en { $dictionary }.
    { $meaning }

word-not-listed = ❌ { $word } no está en { $dictionary }.
word-unreadable = ❌ { $word }: { $why }
word-blocked = 🚫 **{ $initial }…** no está permitida en este servidor.
word-look-up = Búscala: { $address }

word-too-many =
    { $count ->
        [one] Solo se comprobó la primera palabra. Vuelve a preguntar por las demás.
       *[other] Solo se comprobaron las primeras { $count } palabras. Vuelve a preguntar por las demás.
    }

word-checked-in = Comprobado en { $dictionary }.

review-title = Tu análisis de la partida { $game }
review-no-turns = La partida terminó antes de tu primer turno.
review-strengths = Lo que salió bien
review-advice = Qué probar la próxima vez
review-first-place = Terminaste en primer lugar.
review-best-word = Tu mejor palabra fue { $play }.
review-stayed = Te quedaste hasta el final de la partida.

review-bingos =
    { $points ->
        [one] Usaste las siete fichas en { $words }, lo que da { $points } punto extra.
       *[other] Usaste las siete fichas en { $words }, lo que da { $points } puntos extra.
    }

review-best-moves =
    { $count ->
        [one] En { $count } turno encontraste la mejor jugada.
       *[other] En { $count } turnos encontraste la mejor jugada.
    }

review-close-moves =
    En { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    } quedaste a { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } o menos de la mejor jugada.

review-word-squares =
    { $count ->
        [one] En { $count } turno usaste una casilla de doble o triple tanto de palabra.
       *[other] En { $count } turnos usaste una casilla de doble o triple tanto de palabra.
    }

review-several-words =
    { $count ->
        [one] En { $count } turno formaste dos o más palabras a la vez.
       *[other] En { $count } turnos formaste dos o más palabras a la vez.
    }

review-look-again =
    { $count ->
        [1] Repasa el turno { $turns }, donde más habría ayudado otra jugada.
       *[other] Repasa los turnos { $turns }, donde más habría ayudado otra jugada.
    }

review-keep-tiles = Una jugada que puntúa menos puede ser más fuerte, si guarda mejores fichas para tu próximo turno.

review-missed-bingos =
    { $points ->
        [one] Usar las siete fichas a la vez se llama scrabble, y da { $points } punto extra. Tenías { $missed }.
       *[other] Usar las siete fichas a la vez se llama scrabble, y da { $points } puntos extra. Tenías { $missed }.
    }

review-missed-bingo = **{ $word }** en el turno { $turn }
review-lesson = Un turno para aprender
review-course = Cómo fue la partida
review-undecided = Ningún turno la decidió por sí solo.
review-decided = El turno { $turn } decidió la partida: { $action }. La probabilidad de quien ganó pasó del { $before } % al { $after } %.

review-turn = **Turno { $turn }** `{ $rack }` · { $action }.
review-turn-best = { review-turn } ✅ Esa fue la mejor jugada.
review-keeping = { $action }, guardando `{ $tiles }`
review-best-play = La mejor jugada era { $play }
review-best-swap = La mejor jugada era cambiar `{ $tiles }`
review-best-pass = La mejor jugada era pasar
review-gain-chance = ↳ { $best }: gana el { $better } % de las veces, frente al { $worse } %.

review-gain-both =
    { $points ->
        [one] ↳ { $best }: cerca de { $points } punto más en toda la partida, y gana el { $better } % de las veces, frente al { $worse } %.
       *[other] ↳ { $best }: cerca de { $points } puntos más en toda la partida, y gana el { $better } % de las veces, frente al { $worse } %.
    }

review-gain-points =
    { $points ->
        [one] ↳ { $best }: cerca de { $points } punto más en toda la partida.
       *[other] ↳ { $best }: cerca de { $points } puntos más en toda la partida.
    }

review-everyday = ↳ Con palabras comunes, la mejor era { $play }.
review-reasons = Esa jugada { $reasons }.

reason-score =
    { $points ->
        [one] suma { $points } punto más
       *[other] suma { $points } puntos más
    }

reason-leave =
    { $points ->
        [one] guarda fichas que luego valen cerca de { $points } punto más
       *[other] guarda fichas que luego valen cerca de { $points } puntos más
    }

reason-defence =
    { $points ->
        [one] abre menos, lo que quita cerca de { $points } punto a la respuesta
       *[other] abre menos, lo que quita cerca de { $points } puntos a la respuesta
    }

reason-goes-out = usa las últimas fichas, lo que cierra la partida
reason-ending = prepara un mejor final

analysis-title = Análisis, con las palabras de { $dictionary }
analysis-no-racks = { $player } **{ $score }**: el registro no da ningún atril suyo completo, así que no se analizó ningún turno.

analysis-player =
    { $player } **{ $score }**: la mejor jugada en { $best } de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }, y cerca de { $points ->
        [one] { $points } punto perdido
       *[other] { $points } puntos perdidos
    }.

analysis-costliest = El turno más costoso:

anagram-heading =
    { $count ->
        [one] `{ $tiles }` forma { $count } palabra en { $dictionary }.
       *[other] `{ $tiles }` forma { $count } palabras en { $dictionary }.
    }

anagram-length =
    { $count ->
        [one] { $count } letra:
       *[other] { $count } letras:
    }

study-in-rated-game = Estás jugando una partida que puede ser puntuable. Vuelve a preguntar cuando termine.
study-puzzle-is-open = Tienes abierto el reto de hoy. Termínalo primero, con `/puzzle today`.

study-too-many-letters =
    { $count ->
        [one] Escribe { $count } letra como máximo, con no más de { $blanks } comodines.
       *[other] Escribe { $count } letras como máximo, con no más de { $blanks } comodines.
    }

study-own-game = Esa es una partida que estás jugando aquí. Se podrá analizar cuando termine.
study-no-dictionary = No hay ningún diccionario instalado para las fichas de esa partida ({ $language }).
study-other-tiles = No se puede analizar esa partida: sus puntos no encajan con estas fichas ({ $language }). Indica su idioma con una línea como `#tile-distribution spanish`.

study-players =
    { $most ->
        [one] Ese registro no se puede analizar: un análisis necesita de { $fewest } a { $most } participante.
       *[other] Ese registro no se puede analizar: un análisis necesita de { $fewest } a { $most } participantes.
    }

study-too-long =
    { $count ->
        [one] Ese registro no se puede analizar: un análisis admite { $count } turno como máximo.
       *[other] Ese registro no se puede analizar: un análisis admite { $count } turnos como máximo.
    }

analysis-unreadable = No puedo leer ese registro: { $why }.
file-missing = no se adjuntó ningún archivo
file-elsewhere = no está guardado en Discord
file-too-large = ocupa más de { $megabytes } MB
file-not-fetched = Discord no lo entregó, así que envíalo otra vez
file-not-text = es { $kind }; guárdalo como texto sin formato en UTF-8
file-not-downloaded = no se descargó el archivo en sí: esto es solo { $kind }

file-kind =
    { $key ->
        [a-zip-archive-or-an-office-document] un archivo zip o un documento de Office
        [an-office-document] un documento de Office
        [a-gzip-archive] un archivo gzip
        [a-7-zip-archive] un archivo 7-Zip
        [a-rar-archive] un archivo RAR
        [a-pdf] un PDF
        [rich-text-rtf] texto enriquecido (RTF)
        [a-web-page] una página web
        [a-git-lfs-pointer-run-git-lfs-pull] un puntero de Git LFS; ejecuta `git lfs pull`
        [a-web-server-s-error-message-check-the-address] un mensaje de error de un servidor web; revisa la dirección
       *[other] { $name }
    }

file-binary = la línea { $line } contiene un byte NUL, así que son datos binarios o texto en otra codificación; para UTF-16, añade --encoding utf-16le o --encoding utf-16be
record-no-game = no es un registro GCG: ninguna línea empieza por #player1 ni por '>'
record-line = línea { $line }: { $cause }
record-no-prefix = una línea empieza por '>' si es una jugada, o por '#' si es otra cosa
record-bad-player = quienes juegan se nombran en orden, de #player1 a #player4 como máximo, cada cual con su propio apodo
record-second-game = aquí empieza una segunda partida, y un archivo solo lleva una
record-no-nickname = una jugada empieza por el apodo de quien juega y dos puntos
record-unknown-player = ninguna línea #player tiene el apodo { $text }
record-no-score = una jugada termina con sus puntos y el total acumulado, como en +24 310
record-unknown-move = una jugada es un atril seguido de una casilla y una palabra, '-' para pasar, -FICHAS para cambiar o '--' para retirar
record-square = { $text } no es una casilla: escribe 8H para horizontal o H8 para vertical, de A a O y de 1 a 15
record-tiles = { $text } no son fichas: escribe de la A a la Z, y ? para un comodín
record-word = { $text } no es una palabra: escribe de la A a la Z, minúscula para un comodín y un punto para una ficha del tablero
record-foreign-tiles = { $text } no son fichas: escribe las letras del juego ({ $language }), y ? para un comodín
record-foreign-word = { $text } no es una palabra: escribe las letras del juego ({ $language }), minúscula para un comodín y un punto para una ficha del tablero
record-too-many-tiles = un atril tiene 7 fichas como máximo, y una jugada no usa más
record-nothing-to-withdraw = esta persona no tiene justo antes ninguna jugada que retirar
record-misfit = { $at } { $word } no cabe: { $cause }
record-off-board = la palabra se sale del tablero
record-occupied = en { $square } ya hay una { $letter }
record-nothing-there = en { $square } no hay ninguna ficha en la que apoyarse
record-no-new-tile = la jugada no pone ninguna ficha nueva en el tablero
record-not-in-line = las fichas no están en una sola línea sin huecos
record-too-short = una palabra tiene al menos 2 letras
record-misses-star = la primera jugada debe cubrir la estrella en H8
record-detached = la palabra no toca ninguna ficha del tablero
record-part-of-word = con las fichas de al lado, se lee { $word } desde { $square }
record-not-on-rack = al atril le faltan fichas para la palabra

analysis-replaced =
    { $further ->
        [0] la línea { $line } tiene bytes que no son { $encoding }, y se reemplazaron. Guarda el archivo como UTF-8 para conservarlos.
       *[other] la línea { $line } y { $further } más tienen bytes que no son { $encoding }, y se reemplazaron. Guarda el archivo como UTF-8 para conservarlos.
    }

stats-title = **Partidas en modo { $mode }** de { $player }
stats-what-is-rated = Una partida es puntuable si no tiene máquinas ni pistas, y dos personas han puesto dos palabras cada una. Las mismas personas tienen tres partidas puntuables al día.
stats-unrated = Todavía no hay partidas puntuables.

stats-rating =
    { $games ->
        [one] Rating de **{ $rating }** tras { $games } partida puntuable, número { $rank } aquí.
       *[other] Rating de **{ $rating }** tras { $games } partidas puntuables, número { $rank } aquí.
    }

stats-against-people = Contra personas: { $totals }
stats-against-level = Contra el nivel { $level }: { $totals }

stats-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

stats-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }

stats-average = promedio { $score }
stats-best-game = mejor partida { $score }
stats-best-word = mejor palabra **{ $word }** por { $score }

stats-bingos =
    { $count ->
        [one] { $count } scrabble
       *[other] { $count } scrabbles
    }

stats-full-rows =
    { $count ->
        [one] { $count } palabra de cinco letras
       *[other] { $count } palabras de cinco letras
    }

leaderboard-title = Clasificación del modo { $mode }

leaderboard-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }

leaderboard-empty = { stats-unrated } { stats-what-is-rated }
leaderboard-month-title = Clasificación de este mes del modo { $mode }
leaderboard-month-empty = No hay partidas puntuables este mes. { stats-what-is-rated }

leaderboard-month-record =
    {""}**{ $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }** en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } · rating { $change }

versus-title = **Partidas en modo { $mode }** de { $player } contra { $opponent }
versus-none = No se han enfrentado aquí.

versus-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }

versus-lost =
    { $count ->
        [one] { $count } perdida
       *[other] { $count } perdidas
    }

versus-tied =
    { $count ->
        [one] { $count } empatada
       *[other] { $count } empatadas
    }

versus-won-by-others =
    { $count ->
        [one] { $count } ganada por otra persona
       *[other] { $count } ganadas por otra persona
    }

versus-average = El resultado promedio es { $average } a { $their_average }.

achievement-ratings = Ratings: { $changes }.
achievement-rating = { $player } queda en **{ $rating }** ({ $change })
achievement-server-word = 🏅 Nuevo récord del servidor para { $player }: **{ $word }** por { $score }; el anterior era { $previous }.
achievement-server-game = 🏅 Nuevo récord del servidor para { $player }: una partida de { $score }; el anterior era { $previous }.
achievement-own-word = 🏅 Récord personal para { $player }: **{ $word }** por { $score }; el anterior era { $previous }.
achievement-own-game = 🏅 Récord personal para { $player }: una partida de { $score }; el anterior era { $previous }.
