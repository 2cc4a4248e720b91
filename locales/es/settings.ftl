# Translated by a model, and not checked by a native speaker.

field-mode = Juego
field-players = Plazas
field-timer = Tiempo por turno
field-bots = Máquinas
field-level = Nivel de máquina
field-speed = Ritmo de máquina
field-dictionary = Diccionario
field-access = Acceso
field-rounds = Rondas
field-lock-timer = Tiempo para fijar
field-quiet = Modo discreto
field-hints = Pistas (no puntuable)
field-rules = Reglas
field-clock = Reloj de partida
field-challenge = Impugnaciones

option-mode = Scrabble clásico, o Pass: el juego rápido en que todo el mundo juega a la vez
option-players = El máximo de plazas, máquinas incluidas
option-timer = Clásico: el tiempo de cada turno
option-bots = Cuántas máquinas juegan
option-level = El nivel de la máquina
option-speed = Cuánto espera la máquina antes de jugar
option-dictionary = La lista de palabras
option-access = Si entra cualquiera, o solo con invitación
option-rounds = Pass: cuántas rondas
option-lock-timer = Pass: segundos para el resto tras la primera palabra
option-quiet = Actualiza un solo tablero, en vez de publicar uno por turno
option-hints = Clásico: permite /hint entre personas; la partida deja de ser puntuable
option-rules = Clásico: las reglas de club son para dos, con reloj e impugnaciones
option-clock = Reglas de club: minutos por persona para toda la partida
option-challenge = Reglas de club: qué cuesta una impugnación fallida

setting-mode =
    { $key ->
        [classic] Clásico
       *[pass] Pass
    }

setting-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }

setting-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

setting-hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }

setting-off = No
setting-on = Sí

setting-level =
    { $key ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
        [expert] Experto
       *[smartest] Maestro
    }

setting-speed =
    { $key ->
        [fast] Rápido
        [normal] Normal
       *[slow] Lento
    }

setting-rules =
    { $key ->
        [standard] Estándar
       *[club] Club (reloj e impugnaciones)
    }

setting-challenge =
    { $key ->
        [double] Doble (si fallas, pierdes el turno)
        [five] Cinco (si fallas, regalas 5 puntos)
       *[single] Simple (fallar no cuesta nada)
    }

setting-access =
    { $key ->
        [public] Público
       *[invite] Con invitación
    }

setting-theme =
    { $key ->
        [dark] Oscuro
        [light] Claro
       *[colour-blind] Daltonismo
    }

setting-period-all = Desde siempre
setting-period-month = Este mes
setting-language-auto = El de mi Discord

setting-format =
    { $key ->
        [round-robin] Todos contra todos (una partida con cada rival)
        [swiss] Suizo (pocas rondas, contra rivales con las mismas victorias)
       *[league] Liga (temporadas, por divisiones)
    }

setting-open-dictionary = una lista libre de palabras inglesas, no el Collins

settings-line = { $field }: { $value }
settings-range = un número de { $first } a { $last }
moderation-role = Rol de moderación: { $role }
moderation-no-role = Rol de moderación: **ninguno**
moderation-family-on = Filtro familiar: **activado**
moderation-family-off = Filtro familiar: **desactivado**
moderation-blocked-count = Palabras bloqueadas por el servidor: **{ $count }**
moderation-barred-count = Personas vetadas: **{ $count }**
moderation-max-games = Partidas abiertas por persona: **{ $count }**
moderation-no-max-games = Partidas abiertas por persona: **sin límite**
moderation-barred = 🛡️ { $moderator } vetó a { $player } en las partidas nuevas de aquí.
moderation-unbarred = 🛡️ { $moderator } permitió que { $player } vuelva a jugar aquí.
moderation-not-announced = ⚠️ Está hecho, pero no pude anunciarlo en este canal.
moderation-blocked = Las palabras bloqueadas: { $words }
moderation-blocked-in-file = Las palabras bloqueadas están en el archivo.
moderation-members = Las personas vetadas: { $members }
moderation-members-in-file = Las personas vetadas están en el archivo.

moderation-note =
    { $count ->
        [one] -# Las palabras se bloquean al instante, también en las partidas en curso. Una persona vetada sigue en las suyas hasta que la moderación use `/game kick`. Nadie puede estar en más de { $count } partida.
       *[other] -# Las palabras se bloquean al instante, también en las partidas en curso. Una persona vetada sigue en las suyas hasta que la moderación use `/game kick`. Nadie puede estar en más de { $count } partidas.
    }

config-defaults = **Ajustes de las partidas nuevas**
config-timers = Tiempos que se pueden elegir: **{ $timers }**
config-threads-on = Un hilo por partida: **sí**
config-threads-off = Un hilo por partida: **no**
config-channels = Canales: { $channels }
config-any-channel = Canales: todos
config-language = Idioma de los mensajes públicos: **{ $language }**
config-note = -# Salvo las palabras bloqueadas, nada cambia en las partidas en curso.

preferences-bad-theme = Elige el tema { $choices }.
preferences-dm-on = Atril por MD: **sí**
preferences-dm-off = Atril por MD: **no; usa el botón { button-rack }**
preferences-theme = Colores de tu tablero: **{ $theme }**
preferences-language = Tu idioma: **{ $language }**
preferences-signed-out = Se cerró tu sesión en todos los navegadores, y tus enlaces anteriores ya no funcionan.
