### Spanish, translated by a language model. No native speaker has checked it.
### The basic terms (rey, atacantes, defensores, bando, soldado, casilla, trono, campamento, camino, cerco) are found in
### http://antrodeloscer.blogspot.com/2012/01/tablut.html, https://recreaction03.blogspot.com/2014
### and https://regencychess.es/pages/hnefatafl-rules. The others follow chess usage, or are literal (shieldwall, exit fort).
###
### king: rey
### attackers: atacantes
### defenders: defensores
### the king's side: el bando del rey
### soldier: soldado
### piece: pieza
### square: casilla
### throne: trono
### corner: esquina
### edge: borde
### camp: campamento
### rank: fila
### file: columna
### move: jugada, mover
### capture: captura, capturar
### escape: huida, escapar
### road: camino
### ring: cerco
### shieldwall: muro de escudos
### exit fort: fuerte de salida
### repetition: repetición
### draw: tablas
### resign: rendirse
### game: partida (one that is played), juego (a set of rules)
### match: duelo
### Daily: Reto diario, Reto
### leaderboard: clasificación
### score: puntuación
### rating: rating
### puzzle: problema
### lesson: lección
### review: revisión
### analysis: análisis
### study: estudio
### chapter: capítulo
### variation: variante
### inaccuracy: imprecisión
### mistake: error
### blunder: error grave
### engine: motor
### computer: la máquina
### step: grado
### library: biblioteca

## analysis.ftl

analysis = Análisis
analysis-board = Tablero de análisis
analysis-confirm-title = ¿Analizar la partida?
analysis-confirm-warning = Tu partida no ha terminado. El tablero de análisis muestra las mejores jugadas de la máquina, así que la partida contará como jugada con ayuda.
analysis-confirm-no = Ahora no
analysis-confirm-yes = Sí, analizar
analysis-play-short = Jugar
home-analysis-detail = Prueba jugadas de ambos bandos, con las mejores líneas del motor.
analysis-chances = Opciones de ganar: bando del rey { $defenders }, atacantes { $attackers }.
analysis-wins-in = Gana en { $moves }
analysis-loses-in = Pierde en { $moves }
analysis-line = Línea { $number }: { $move }. Bando del rey: { $score }. { $moves }
analysis-thinking = Pensando…
analysis-no-lines-daily = Sin líneas hasta que acabe tu Reto
analysis-no-lines-online = Sin líneas hasta que acabe tu partida en línea
analysis-no-lines-over = Retrocede y prueba otra jugada
analysis-variation = Variante: { $move }
analysis-players = { $attackers } (atacantes) contra { $defenders } (bando del rey)
analysis-share = Compartir
analysis-help = Mueve por ambos bandos
engine-switch-on = Encender el motor
engine-switch-off = Apagar el motor
engine-on = Sí
engine-off = No
engine-is-off = El motor está apagado
engine-depth = Prof. { $depth }
engine-longer = Pensar más
engine-longer-short = Más
engine-side = Bando del rey
engine-outlook = Para el bando del rey: { $outlook }
shortcut-engine = Encender/apagar motor

notes-open = Comentar esta jugada
notes-short = Comentar
notes-start = El inicio
notes-sign = Signo
notes-promote = Promover la línea
notes-delete = Borrar desde aquí
notes-delete-title = ¿Borrar esta línea?
notes-delete-warning =
    { $count ->
        [one] { $first } se borrará para siempre.
       *[other] Se borrarán para siempre { $count } jugadas, a partir de { $first }.
    }
glyph-brilliant = Jugada brillante
glyph-good = Buena jugada
glyph-interesting = Jugada interesante
glyph-dubious = Jugada dudosa
pen = Dibujar en el tablero
pen-short = Dibujar
pen-color = Color
pen-clear = Borrar los dibujos
pen-done = Dejar de dibujar
pen-help = Arrastra para una flecha o toca para un círculo. Repite el trazo para quitarlo.
shape-color =
    { $color ->
        [red] Rojo
        [blue] Azul
        [yellow] Amarillo
       *[green] Verde
    }
shape-circle = Círculo de color { $color } en { $from }
shape-arrow = Flecha de color { $color } de { $from } a { $to }
shape-toggled =
    { $is_removed ->
        [yes] Se ha quitado: { $shape }.
       *[no] { $shape }.
    }

explorer-open = Libro de aperturas
explorer-open-short = Libro
explorer-close = Líneas
explorer-move = Jugada
explorer-chance = Opciones del rey
explorer-games = Partidas del motor
explorer-own = Tus partidas
explorer-results = { $wins }–{ $draws }–{ $losses }
explorer-results-spoken = victorias: { $wins }, tablas: { $draws }, derrotas: { $losses }
explorer-move-spoken = { $move }.
explorer-book-spoken = Para el bando del rey: { $chance }. Partidas del motor contra sí mismo: { $results }.
explorer-own-spoken = Tus partidas: { $results }.
explorer-help = Las opciones las calcula el motor. Victorias, tablas y derrotas del bando que juega. El motor jugó contra sí mismo. Las jugadas simétricas cuentan como una.
explorer-empty = Aquí no hay jugadas en el libro del motor ni en tus partidas.

editor = Editor
editor-open = Crear una posición
editor-reset = Volver a la posición inicial
editor-variant = Elegir el juego
editor-variant-short = Juego
editor-kept = Tu posición está guardada. Abre el Editor para seguir con ella.
editor-resume-title = ¿Seguir con ella?
editor-resume = Dejaste una posición a medias. Si creas otra, la sustituirá.
editor-resume-no = Crear otra
editor-resume-yes = Seguir con ella
editor-discard-title = ¿Descartarla?
editor-discard = Se perderá la posición que has creado.
editor-discard-yes = Sí, descartar
editor-clear = Vaciar el tablero
editor-clear-short = Vaciar
editor-piece = Pieza
editor-king = Rey
editor-defender = Defensor
editor-attacker = Atacante
editor-remove = Quitar
editor-turn = Turno
editor-turn-side =
    { $side ->
        [attackers] Juegan atacantes
       *[defenders] Juega bando del rey
    }
editor-help = Toca una casilla para poner o quitar la pieza elegida. Arrastra una pieza para moverla.
editor-invalid = No válida
editor-no-king = Falta el rey. Ponlo en el tablero.
editor-soldier-on-throne = Hay un soldado en { $square }. Solo el rey puede parar en el trono.
editor-soldier-on-corner = Hay un soldado en { $square }. Solo el rey puede parar en una esquina.
editor-unplayable = No se puede jugar: { $cause }.
editor-too-many =
    { $side ->
        [attackers] Hay { $found } atacantes, y este juego solo tiene { $most }.
       *[defenders] Hay { $found } defensores, y este juego solo tiene { $most }.
    }
editor-over-escape = La partida ya ha terminado: el rey ha escapado.
editor-over-ring = La partida ya ha terminado: el cerco está cerrado.
editor-over-no-move =
    La partida ya ha terminado: { $side ->
        [attackers] los atacantes no pueden mover.
       *[defenders] el bando del rey no puede mover.
    }

## daily.ftl

daily = Reto diario
daily-open = Reto
home-daily-waiting = Hoy todos juegan con { the-side }.
home-daily-played = Hoy has sumado { $points } puntos.
home-daily-streak =
    { $days ->
        [0] Juégalo y empieza una racha.
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-tab-play = Partida
daily-tab-leaders = Líderes
daily-tab-archive = Archivo
daily-free-play = Volver al juego libre
daily-your-result = Tu resultado
daily-day-before = Día anterior
daily-day-after = Día siguiente
daily-clock-too-early = El reloj de este dispositivo marca una fecha anterior al primer Reto, el 1 de diciembre de 2026.
daily-unreadable = No se puede abrir tu intento del Reto n.º { $number }: { $cause }. Se deja como está.
daily-read-failed = No se pueden leer tus Retos ({ $cause }). Inténtalo de nuevo.

daily-task = Todos juegan con { the-side } contra la misma máquina de nivel Medio. Cuanto antes ganes, más puntos.
daily-story =
    { $result ->
        [win] Ganaste con { the-side } en { daily-moves }.
        [draw] Hiciste tablas con { the-side }.
       *[loss]
            { $count ->
                [0] Perdiste jugando con { the-side }.
               *[other] Perdiste jugando con { the-side } y capturaste { daily-pieces }.
            }
    }
daily-share =
    Reto diario de Tablut n.º { $number }: { $result ->
        [win] gané con { the-side } en { daily-moves } y sumé { $points } puntos.
        [draw] hice tablas con { the-side } y sumé { $points } puntos.
       *[loss]
            { $count ->
                [0] perdí jugando con { the-side } y sumé { $points } puntos.
               *[other] perdí jugando con { the-side }, capturé { daily-pieces } y sumé { $points } puntos.
            }
    }
daily-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
daily-pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
daily-share-streak = { $days } días seguidos.
daily-score = Puntos
daily-streak = Racha
daily-streak-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
daily-next = Próximo Reto en
daily-play = Jugar el Reto de hoy
daily-play-note = Cuenta tu primer intento, y no podrás deshacer jugadas. Si sales, se guarda.
daily-continue-note = Este es el intento que cuenta, así que no puedes deshacer jugadas.
daily-practise = Practicar
daily-practise-note = Solo cuenta el primer intento, empezado ese día.
daily-see-game = Ver la partida
daily-copy = Copiar resultado

daily-post-offer = ¿Publicarla como «{ $name }»? La clasificación mostrará tus jugadas cuando se cierre el día.
daily-post = Publicar partida
daily-posting = Publicando…
daily-post-failed = Aún no se ha publicado ({ $cause }). El juego lo seguirá intentando.
daily-posted = Tu partida está en la clasificación.
daily-post-refused = La clasificación ha rechazado esta partida: { $reason }.
daily-appear-as = Apareces como «{ $name }».
daily-rename = Cambiar nombre
daily-rename-title = Tu nombre
daily-rename-field = El nombre que ven los demás
daily-rename-save = Guardar
daily-rename-sending = Enviando tu nuevo nombre…
daily-rename-failed = La clasificación aún tiene tu nombre anterior ({ $cause }). El juego lo seguirá intentando.
daily-rename-refused = La clasificación ha rechazado tu nuevo nombre: { $reason }.
daily-name-blank = No sirve: un nombre necesita una letra o una cifra.
daily-name-too-long = No sirve: un nombre tiene como máximo { $limit } caracteres.
daily-name-invisible = No sirve: un nombre no puede llevar el carácter invisible U+{ $code }.
daily-name-accents = No sirve: un nombre lleva como máximo { $limit } acentos en una letra.
daily-delete = Borrar mis resultados
daily-delete-title = ¿Borrar tus resultados?
daily-delete-warning = Tus resultados de todos los días se quitarán de la clasificación, y tu nombre y tus ratings, del juego en línea. Perderás las partidas en línea en curso. Tus partidas seguirán en este dispositivo.
delete-yes = Sí, borrar
daily-delete-no = Conservar
daily-delete-pending = Tus resultados se borrarán en cuanto haya conexión con la clasificación.

leaderboard-fetching = Cargando la clasificación…
leaderboard-unreachable = No se puede acceder a la clasificación ({ $cause }).
leaderboard-bad-answer = su respuesta no tiene sentido
leaderboard-other-answer = ha respondido otro servicio, con el estado { $status }
leaderboard-empty = Nadie ha publicado aún una partida.
leaderboard-empty-closed = Nadie publicó una partida ese día.
leaderboard-players =
    { $players ->
        [one] { $players } persona publicó su partida.
       *[other] { $players } personas publicaron su partida.
    }
leaderboard-hidden = Quien administra la clasificación ha ocultado tu resultado.
leaderboard-rank =
    { $tied ->
        [yes] Compartes el puesto { $rank } de { $players }, con { $points } puntos.
       *[no] Ocupas el puesto { $rank } de { $players }, con { $points } puntos.
    }
leaderboard-spread = Jugadores por puntos
leaderboard-replay = Elige una partida para verla.
leaderboard-replay-later = Podrás ver las partidas en { $wait }, cuando lleguen las últimas.
leaderboard-replay-failed = No se puede reproducir esa partida: { $cause }.
leaderboard-you = { $name } (tú)
leaderboard-row = { $rank }. { $name }: { $result }, { $points } puntos
leaderboard-no-server = Esta copia de Tablut no tiene servidor de clasificación. Abajo están tus resultados.
leaderboard-history = Tus Retos
leaderboard-history-empty = Aún no has terminado ninguno.
daily-number = n.º { $number }

archive-month-before = Mes anterior
archive-month-after = Mes siguiente
archive-note = Elige un día para verlo o jugarlo como práctica.
archive-scores = Tus puntos
archive-day-played = { $date }: { $result }, { $points } puntos
archive-points = { $points } pts.

## errors.ftl

error-at-line-and-move = línea { $line }, jugada { $number }: { $cause }
error-at-line = línea { $line }: { $cause }
error-at-move = jugada { $number }: { $cause }
error-read-as = { $cause } (leído como { $name })
error-read-as-with-first = { $cause } (leído como { $name }, con el primer turno para { the-side })
error-too-large = supera el límite de { $game } MiB
error-file-too-large = supera el límite de { $game } MiB para una partida y de { $file } MiB para un archivo con varias
error-too-many-moves = supera el límite de { $most } jugadas
error-too-deep = sus variantes superan el límite de { $most } niveles
error-not-text = no es texto
error-unclosed = hay un { $bracket } sin cerrar
error-repeated-tag = la etiqueta { $tag } aparece dos veces
error-second-game = esta etiqueta aparece después de las jugadas, y un registro solo contiene una partida
error-second-row = un registro solo contiene una partida
error-unknown-result = el resultado debe ser { $most } o { $last }
error-wrong-result = la etiqueta del resultado no concuerda con las jugadas
error-two-results = el registro da dos resultados que no concuerdan
error-no-side-to-move = tras el tablero debe ir el bando que juega, a o d
error-damaged = los datos están dañados: { $detail }
error-other-json = no es una sola partida de hnefatafl.org, tafl-database o PlayTaflOnline
error-unknown-field = el campo { $field } de esta partida de PlayTaflOnline tiene un valor desconocido
error-org-size = un tablero tiene 7, 11 o 13 casillas de lado, no { $size }
error-ludii = no se admiten registros de Ludii, porque sus reglas están en los archivos del propio Ludii
error-not-ashton = de los juegos del servidor, solo se admite el de Ashton
error-database-variant = no se conocen las reglas de la variante { $name } de tafl-database
error-out-of-turn = { $move } figura como jugada { of-the-side }, pero no es su turno
error-no-such-branch = esta variante sale de una jugada que no está en el registro
error-no-such-ply = la partida no puede situarse tras una jugada que no está en el registro
error-misnumbered = { $number } no es el número de esta jugada, así que faltan jugadas o hay repetidas
error-jump = regla no admitida: saltos y jugadas berserk
error-illegal = { $move } es ilegal: { $rule }
error-not-the-king = { $move } figura como jugada del rey, pero el rey no está en { $square }
error-false-capture = { $move } figura con captura en { $square }, pero las reglas no dan esa captura
error-late-resignation = nadie puede rendirse: la partida ha terminado
error-not-a-move = «{ $text }» no es una jugada como e3-h3
error-not-notation = no se entiende «{ $text }»
error-unknown-game = ningún juego se llama «{ $name }»; elige entre { $ids } o indica una cadena de reglas
error-rules-too-long = la cadena de reglas es demasiado larga
error-rules-entry = no se entiende la entrada «{ $entry }» de las reglas
error-rules-no-start = la cadena de reglas no tiene posición inicial
error-rules-no-size = la cadena de reglas no indica el tamaño del tablero (dim)
error-unsupported = regla no admitida: { $entry }
error-ranks = una posición tiene de 5 a 19 filas entre barras, no { $count }
error-rank-length = la fila { $rank } no tiene { $size } casillas
error-not-a-piece = «{ $letter }» no es una pieza: escribe t para un atacante, T para un defensor y K para el rey
error-special-piece = la posición tiene piezas especiales, que no se admiten
error-second-king = la posición tiene más de un rey
error-wrong-size = la posición es de { $found }×{ $found }, pero este juego usa un tablero de { $expected }×{ $expected }
error-no-centre = un tablero de { $size }×{ $size } no tiene casilla central para el trono
error-no-goal = el rey escapa por una esquina, pero ninguna casilla lo es
error-off-board = { $square } está fuera del tablero
error-no-king = la posición no tiene rey
error-soldier-on-kings-square = hay un soldado en { $square }, donde solo puede parar el rey

error-rule-game-over = la partida ha terminado
error-rule-no-piece = no hay ninguna pieza en { $square }
error-rule-wrong-side = es el turno { of-the-side }
error-rule-pass = no se puede pasar el turno
error-rule-not-straight = las piezas se mueven en línea recta, nunca en diagonal
error-rule-blocked = la pieza de { $square } cierra el paso
error-rule-occupied = la casilla { $square } está ocupada
error-rule-throne = solo el rey puede parar en el trono
error-rule-no-return = el rey no puede volver al trono
error-rule-corner = solo el rey puede parar en una esquina
error-rule-across-throne = esta pieza no puede cruzar el trono
error-rule-camp = { $square } es un campamento, y ninguna pieza puede entrar
error-rule-too-far =
    { $count ->
        [one] queda demasiado lejos: esta pieza avanza como máximo { $count } casilla
       *[other] queda demasiado lejos: esta pieza avanza como máximo { $count } casillas
    }

error-server =
    { $code ->
        [rate-limited] ha habido demasiadas solicitudes, así que espera un poco
        [not-a-player] no juegas en esta partida
        [no-game] esa partida no existe
        [no-code] el código es incorrecto o ha caducado
        [seats-taken] otra persona ha ocupado el puesto
        [not-started] la partida no ha empezado
        [game-over] la partida ha terminado
        [not-your-turn] no es tu turno
        [wrong-ply] la partida ya ha avanzado
        [taken-back] esa jugada se ha deshecho
        [not-allowed] eso no se permite ahora
        [illegal-move] la jugada es ilegal
        [too-many-offers] tienes demasiadas ofertas abiertas
        [too-many-games] tienes demasiadas partidas en curso
        [future-day] ese día no ha empezado
        [closed-day] ese día está cerrado
        [second-entry] ya tienes un resultado de ese día
        [busy] el servidor está ocupado
        [timeout] el servidor ha tardado demasiado
        [database] ha fallado la base de datos del servidor
       *[other] { $message }
    }

## game.ftl

daily-title = Reto n.º { $number }
daily-practice-title = Práctica n.º { $number }
turn-thinking = Pensando
turn-yours = Te toca
turn-of-side =
    { $side ->
        [attackers] Juegan los atacantes
       *[defenders] Juega el bando del rey
    }
move-number = Jugada { $number }
move-number-of-limit = Jugada { $number } de { $limit }
warning-raichi = ¡Raichi! El rey tiene un camino libre.
warning-tuichu = ¡Tuichu! El rey tiene más de un camino libre.
warning-repetition =
    Esta posición se da por segunda vez. { $rule ->
        [draw] A la tercera, son tablas.
        [attackers-win] A la tercera, ganan los atacantes.
        [mover-loses] A la tercera, pierde quien la repita.
       *[mover-wins] A la tercera, gana quien la repita.
    }
verdict-draw = Tablas
verdict-computer-wins = Gana la máquina
verdict-you-win = Has ganado
verdict-you-lose = Has perdido
verdict-side-wins =
    { $side ->
        [attackers] Ganan los atacantes
       *[defenders] Gana el bando del rey
    }
ending-you-resigned = Te has rendido.
ending-abandoned =
    { $winner ->
        [attackers] El bando del rey ha dejado la partida.
       *[defenders] Los atacantes han dejado la partida.
    }
score-yours = Total: { $sum } puntos
score-of-side = { side }: { $sum } puntos

refusal-dialog = Vuelve primero al tablero
refusal-looking-back = Estás repasando. Ve primero a la última jugada
refusal-solved = Hecho. Pulsa el botón dorado
refusal-watching = Solo estás mirando esta partida
refusal-not-started = Aún falta el segundo jugador
refusal-editing = Crea primero la posición
refusal-not-your-turn = Espera a que juegue la máquina
refusal-hemmed-in = Esta pieza está encerrada
refusal-nothing-selected = Elige primero una de tus piezas
refusal-not-your-piece = Esa pieza no es tuya
premove-set = Tu próxima jugada será { $move }. Toca el tablero para cancelarla.
not-a-move = «{ $text }» no es una jugada como e3-h3.
confirm-question = ¿Confirmas { $move }?
confirm-cancel = Anular
confirm-play = Jugar { $move }

spoken-heading = { $heading }.
spoken-move = { side }: { piece } de { $from } a { $to }.
spoken-move-with-captures = { side }: { piece } de { $from } a { $to }, { $captures }.
spoken-capture = captura al { piece } de { $square }
spoken-last-move = Última jugada: { $move }
spoken-undo = Jugada deshecha.
spoken-new-game = Nueva partida.
spoken-opened = Partida abierta.
spoken-start = El inicio.
spoken-two-players = { $game }. Dos jugadores.
spoken-online =
    { $side ->
        [none] { $game }, en línea. Estás mirando.
       *[other] { $game }, en línea. Juegas con { the-side }.
    }
spoken-against-computer = { $game }. Juegas con { the-side } contra { $level }.
spoken-pieces =
    { $piece ->
        [attacker] Atacantes: { $squares }.
        [defender] Defensores: { $squares }.
       *[king] Rey: { $squares }.
    }
spoken-no-squares = ninguna casilla
spoken-square =
    { $place ->
        [throne] { $square }, el trono: { spoken-occupant }.
        [corner] { $square }, una esquina: { spoken-occupant }.
        [camp] { $square }, un campamento: { spoken-occupant }.
       *[other] { $square }: { spoken-occupant }.
    }
spoken-occupant =
    { $piece ->
        [none] libre
       *[other] { piece }
    }
spoken-destinations = Puede ir a: { $squares }.
spoken-roads = El rey puede llegar a { $squares }.
spoken-looking-back =
    Repasando, tras { $shown } de { $all ->
        [one] { $all } jugada
       *[other] { $all } jugadas
    }.

view = Vista
view-2d = 2D
view-3d = 3D
turn-board = Girar el tablero
reset-camera = Centrar cámara
back-to-game = Volver a mi partida
place-play = Jugar
rules-open = Cómo se juega
board-menu = Tablero y reglas
board-menu-title = El tablero
moves-none = Aún sin jugadas
moves-previous = Jugada anterior
moves-next = Jugada siguiente
moves-entry = Jugada { $ply }: { $move }
comment = Comentario
replace-title = ¿Abrir esta partida?
replace-warning = La partida del tablero no se ha podido guardar y se perderá.
replace-yes = Sí, abrir
keep-playing = Seguir jugando
other-window-diverged = Esta partida ha seguido otro rumbo en otra ventana. Las dos están en tu biblioteca.

clock = Reloj
clock-none = Ninguno
clock-fast = Minutos
clock-slow = Días
clock-time = Tiempo
clock-minutes = { $minutes }+{ $seconds }
clock-days = { $days }d+{ $hours }h
clock-minutes-explained = { $minutes } min por bando y { $seconds } s más por jugada.
clock-days-explained =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    } por bando y { $hours } horas más por jugada.
clock-left-days = { $days }d { $hours }h
clock-left-hours = { $hours }h { $minutes }m
clock-spoken = { side }: quedan { $time }
seat-connected = En línea
seat-away = Sin conexión

hint = Pista
hint-show-move = Ver la jugada
hint-searching = Buscando una pista…
hint-piece = Pista: mueve la pieza de { $square }.
hint-piece-and-offer = Pista: mueve la pieza de { $square }. Pide otra para ver adónde.
hint-move = Pista: juega { $move }.
hint-unavailable = Ahora no se pueden dar pistas.
hint-why-wins = Gana la partida.
hint-why-blocks = Cierra el camino al rey.
hint-why-saves-king = Salva al rey de la captura.
hint-why-two-roads = Abre dos caminos al rey.
hint-why-road = Abre un camino al rey.
hint-why-takes =
    { $count ->
        [one] Captura una pieza.
       *[other] Captura { number-word } piezas.
    }
hint-why-threatens-king = Amenaza con capturar al rey.
hint-why-saves = Salva una pieza de la captura.
hint-why-threatens = Amenaza con capturar una pieza.
hint-why-king-moves = Lleva al rey a una casilla mejor.
hint-why-room = Hace sitio al rey.
hint-why-cramps = Quita espacio al rey.
hint-why-quiet = Es la jugada más fuerte aquí.

## learn.ftl

learn = Aprender
learn-offer = Aprende a jugar en un minuto
learn-offer-decline = Sin lección, gracias
learn-tab-lessons = Lecciones
learn-tab-puzzles = Problemas
learn-tab-rules = Reglas
learn-tab-history = Historia
learn-tab-questions = Dudas
exercise-restart = Reiniciar
exercise-marked = Casillas marcadas: { $squares }.
exercise-your-side =
    { $side ->
        [attackers] Juegas con los atacantes, las piezas oscuras.
       *[defenders] Juegas con el bando del rey, las piezas claras.
    }

lessons-heading = Lección { $number }
lessons-entry =
    { $done ->
        [yes] Lección { $number }: { $title }, completada
       *[no] Lección { $number }: { $title }
    }
lessons-step-done = Muy bien
lessons-complete = Lección completada
lessons-next = Próxima lección
lessons-try-puzzles = Ir a los problemas
lessons-other-games = Más allá del Tablut
lessons-play = Jugar partida

puzzle-entry =
    { $state ->
        [new] Problema { $number }
        [failed] Problema { $number }, fallado
       *[other] Problema { $number }, resuelto
    }
puzzle-of-the-day = Problema del día
puzzles-retry =
    { $count ->
        [0] Ningún fallo
        [one] Repetir { $count } fallado
       *[other] Repetir { $count } fallados
    }
home-puzzle-detail = Encuentra la victoria forzada. Hoy es el mismo para todos.
home-retry-detail = Problemas en los que pediste pista o fallaste.
puzzle-win-in = Gana en { number-word }
puzzle-task =
    { $side ->
        [attackers] { puzzle-aim-attackers } { puzzle-limit }.
       *[defenders] { puzzle-aim-defenders } { puzzle-limit }.
    }
puzzle-aim-attackers =
    { $game ->
        [tablut] Captura al rey o cierra el cerco
       *[other] Captura al rey o encierra a todo su bando
    }
puzzle-aim-defenders =
    { $game ->
        [tablut] Lleva al rey a un borde
        [copenhagen] Lleva al rey a una esquina o a un fuerte de salida
       *[other] Lleva al rey a una esquina
    }
puzzle-of-game = { $game } { $number }
puzzle-limit =
    { $count ->
        [1] en una jugada
       *[other] en { number-word } jugadas, haga lo que haga el rival
    }
puzzle-right-so-far = Vas bien
puzzle-moves-left =
    { $count ->
        [one] Sigue. Te queda { $count } jugada.
       *[other] Sigue. Te quedan { $count } jugadas.
    }
puzzle-too-slow = Así no ganas a tiempo.
puzzle-refuted = Así no ganas a tiempo: el rival responde { $move }.
puzzle-solved = Resuelto
puzzle-themes = Tema: { $themes }.
puzzle-skip = Saltar
puzzle-next = Otro problema
puzzles-next-unsolved = Siguiente sin resolver
puzzles-loading = Los problemas aún no han llegado.
puzzles-fetch-failed = No se pueden cargar los problemas: { $cause }.
puzzles-damaged = su archivo está dañado
puzzles-none = No hay problemas de este tipo.
puzzles-count =
    { $all ->
        [one] { $all } problema.
       *[other] { $all } problemas, de fácil a difícil.
    }
puzzles-solved = Resueltos: { $solved } de { $all }. Una cruz marca aquellos en los que pediste pista o fallaste, hasta que los resuelvas limpiamente.
puzzles-both-sides = Ambos
puzzles-any = Todo
puzzles-game = Juego
puzzles-length = Gana en
puzzles-theme = Tema
puzzles-theme-before = Tema anterior
puzzles-theme-after = Tema siguiente
theme-escape = Huida
theme-tuichu = Tuichu
theme-clearance = Despeje
theme-king-hunt = Caza del rey
theme-throne = Trono
theme-ring = Cerco
theme-no-move = Ahogado
theme-exit-fort = Fuerte de salida
theme-capture = Captura
theme-sacrifice = Sacrificio
theme-quiet-move = Jugada tranquila

## lessons.ftl

lesson-moving-title = El movimiento
lesson-moving-summary = En línea recta, tan lejos como quieras
lesson-moving-1-task = Juegas con las piezas claras. Se deslizan por una fila (a lo ancho) o una columna (a lo alto) tan lejos como quieras. Toca el soldado y luego la casilla azul.
lesson-moving-1-otherwise = Ahí no. Toca el soldado claro y redondo, y luego la casilla azul de más arriba.
lesson-moving-2-task = Bien. Después juega el otro bando. Nadie salta, así que el atacante oscuro de tu derecha te cierra el paso. Rodéalo: sube primero a la casilla azul.
lesson-moving-2-otherwise = Ahí no. Sube el soldado una casilla, hasta la azul.
lesson-moving-3-task = Ahora deslízate por la fila y deja atrás al atacante.
lesson-moving-3-otherwise = Ahí no. Desliza el mismo soldado hasta la casilla azul.
lesson-moving-3-praise = Así se mueven todas las piezas, claras u oscuras: una línea recta cada vez.
lesson-moving-4-task = El rey se mueve igual. Tu bando gana cuando el rey llega a cualquier borde del tablero. Llévalo a la casilla azul.
lesson-moving-4-otherwise = Ahí no. Lleva la pieza alta con corona a la casilla azul.
lesson-moving-5-task = No hay nada entre él y el borde de abajo. ¡Corre!
lesson-moving-5-otherwise = Aún no ha salido. Baja con el rey hasta el borde.
lesson-moving-5-praise = El rey ha escapado y tú ganas. Los atacantes ganan si lo atrapan antes, así que aprende ahora cómo se captura.

lesson-capturing-title = La captura
lesson-capturing-summary = Atrapa una pieza por dos lados
lesson-capturing-1-task = Una pieza es capturada cuando el rival la encierra por dos lados opuestos. Uno de tus soldados ya está junto al atacante marcado. Trae al otro.
lesson-capturing-1-otherwise = Así no capturas nada. Detente junto al atacante marcado, en el lado opuesto a tu soldado.
lesson-capturing-1-praise = El atacante de c7 ha caído entre tus dos soldados.
lesson-capturing-2-task = También vale en una columna, pero nunca en ángulo. Captura al atacante marcado. Su casilla es g3: columna g, fila 3.
lesson-capturing-2-trap-g4-f4 = Ahora no hay nadie junto a g3. Deja ese soldado donde estaba y trae al otro por debajo.
lesson-capturing-2-otherwise = Así no capturas nada. Tu soldado está una casilla por encima de g3, así que el otro debe parar debajo.
lesson-capturing-2-praise = Eso es. Los dos deben quedar frente a frente, con el enemigo en medio.
lesson-capturing-3-task = Una jugada puede cerrar varias trampas. Captura a tres atacantes a la vez.
lesson-capturing-3-otherwise = Busca la única casilla vacía que toca a los tres atacantes.
lesson-capturing-3-praise = Tres en una jugada es el máximo. El rey también puede ayudar a capturar.

lesson-safe-gap-title = El hueco seguro
lesson-safe-gap-summary = Solo captura el bando que mueve
lesson-safe-gap-1-task = Solo captura la jugada que cierra la trampa. Por eso puedes meterte entre dos enemigos sin peligro. Pruébalo: ve a la casilla azul.
lesson-safe-gap-1-otherwise = Sin miedo. Detente justo entre los dos atacantes, en c7.
lesson-safe-gap-1-praise = No ha pasado nada. Para capturar a tu soldado tendrían que apartarse y volver.
lesson-safe-gap-2-task = Esto sí es un peligro: hay un atacante junto a c7 y otro puede bajar a d7. Pon a salvo a tu soldado en la casilla azul.
lesson-safe-gap-2-otherwise = Lleva al soldado de c7 a la casilla azul, donde no tendrá enemigos al lado.
lesson-safe-gap-2-praise = A salvo. Un enemigo junto a tu pieza es media captura, así que vigila la casilla opuesta.
lesson-safe-gap-3-task = El borde no captura, así que no puedes atrapar contra él al atacante de g1. Pero hay un atacante que sí puedes capturar. Encuéntralo.
lesson-safe-gap-3-trap-c2-g2 = El borde no está de tu parte: el atacante de g1 se queda. Mira más arriba.
lesson-safe-gap-3-otherwise = Así no capturas nada. Busca un atacante que ya tenga al lado a uno de tus soldados.
lesson-safe-gap-3-praise = Eso es. Siempre hacen falta dos, y el borde no cuenta.

lesson-throne-title = El trono
lesson-throne-summary = La casilla central es solo del rey
lesson-throne-1-task = El centro es el trono. Solo el rey puede parar en él, pero cualquiera puede cruzarlo si está vacío. Cruza hasta la casilla azul.
lesson-throne-1-otherwise = Desliza al soldado de b5 por encima del trono hasta h5.
lesson-throne-1-praise = Los soldados pasan de largo, y el rey puede volver. Los demás dibujos del tablero solo indican dónde empiezan las piezas.
lesson-throne-2-task = El trono cuenta como un lado de la captura. Captura contra él al atacante de f5.
lesson-throne-2-otherwise = Así no capturas nada. El trono está a la izquierda de f5, así que detente a su derecha.
lesson-throne-2-praise = Contra un atacante el trono cuenta siempre, esté o no el rey en él.
lesson-throne-3-task = Ahora juegas con los atacantes oscuros. Si el trono está vacío, también cuenta contra los soldados del rey. Captura al de e4.
lesson-throne-3-otherwise = Así no capturas nada. El trono está encima de e4, así que detente debajo.
lesson-throne-3-praise = Eso es. Pero mientras el rey ocupa el trono, sus soldados no pueden caer contra él.

lesson-escaping-title = La huida
lesson-escaping-summary = Vale cualquier casilla de cualquier borde
lesson-escaping-1-task = El rey gana en cualquier casilla de cualquier borde, no solo en las esquinas. Una flecha naranja señala un camino libre. Síguelo.
lesson-escaping-1-otherwise = El camino está libre ahora, y quizá no lo esté después. Lleva al rey al borde.
lesson-escaping-1-praise = Ha escapado. Basta con un camino libre en tu turno.
lesson-escaping-2-task = Tus propios soldados pueden estorbar al rey. Despéjale el camino hacia arriba con una jugada a la casilla azul.
lesson-escaping-2-otherwise = Aparta hacia un lado al soldado que está encima del rey, hasta la casilla azul.
lesson-escaping-3-task = Los atacantes no han cerrado el camino, y eso es lo que anuncia el aviso «¡Raichi!». ¡Corre!
lesson-escaping-3-otherwise = Sube con el rey hasta el borde de arriba.
lesson-escaping-3-praise = Al apartarte abriste el camino. Un enemigo más listo lo habría cerrado, como harás tú ahora.
lesson-escaping-4-task = Ahora juegas con los atacantes, y el rey tiene un camino hacia la izquierda. Ciérralo.
lesson-escaping-4-otherwise = Pon un atacante en cualquier punto de la flecha naranja.
lesson-escaping-4-praise = Cerrado. Con los atacantes, busca los caminos del rey antes de cada jugada.

lesson-taking-the-king-title = Capturar al rey
lesson-taking-the-king-summary = Con dos, con tres o con cuatro
lesson-taking-the-king-1-task = Juegas con los atacantes. En campo abierto el rey cae como cualquier soldado, entre dos. Captúralo.
lesson-taking-the-king-1-otherwise = Ya hay un atacante a su izquierda. Lleva otro a su derecha.
lesson-taking-the-king-1-praise = Capturado entre dos: ganan los atacantes.
lesson-taking-the-king-2-task = Junto al trono es más fuerte: no bastan dos. Hacen falta tres, con el trono como cuarto lado.
lesson-taking-the-king-2-otherwise = Tiene atacantes a izquierda y derecha, y el trono debajo. Cierra el último lado.
lesson-taking-the-king-2-praise = Tres atacantes y el trono.
lesson-taking-the-king-3-task = En el trono es donde más fuerte es. Cierra los cuatro lados.
lesson-taking-the-king-3-otherwise = Hay tres lados cerrados. Detente junto al rey, en el lado que falta.
lesson-taking-the-king-3-praise = Cuatro en el trono, tres a su lado y dos en cualquier otro sitio.

lesson-raichi-and-tuichu-title = Raichi y tuichu
lesson-raichi-and-tuichu-summary = Un camino se puede cerrar; dos, no
lesson-raichi-and-tuichu-1-task = Cuando el rey tiene un solo camino libre se dice «raichi», como el jaque en ajedrez. Da raichi desde la casilla azul.
lesson-raichi-and-tuichu-1-trap-e5-e6 = Esa es aún mejor, y de ella trata el paso siguiente. Mira primero qué pasa con un solo camino, desde la casilla azul.
lesson-raichi-and-tuichu-1-otherwise = Sube con el rey a e7. Desde ahí verá el borde izquierdo.
lesson-raichi-and-tuichu-1-praise = ¡Raichi! Pero un camino se cierra con una sola jugada, y los atacantes lo han cerrado.
lesson-raichi-and-tuichu-2-task = Dos caminos libres son «tuichu». En la misma posición, encuentra la jugada del rey que abre dos.
lesson-raichi-and-tuichu-2-trap-e5-e7 = Eso es solo raichi: el atacante de h7 cierra el lado derecho.
lesson-raichi-and-tuichu-2-otherwise = Así no abres dos caminos. Busca una fila vacía de borde a borde.
lesson-raichi-and-tuichu-3-task = ¡Tuichu! Solo han podido cerrar uno. Ve por el otro.
lesson-raichi-and-tuichu-3-otherwise = Queda un camino libre. Sigue la flecha naranja.
lesson-raichi-and-tuichu-3-praise = El tuichu gana, salvo que los atacantes puedan capturar al rey en el acto. Así que busca filas y columnas vacías.

lesson-ring-title = El cerco
lesson-ring-summary = Enciérralos a todos
lesson-ring-1-task = Juegas con los atacantes. También ganan si encierran tras un muro al rey y a todos sus soldados. Vale un muro en diagonal. Cierra el último hueco.
lesson-ring-1-otherwise = Aún queda una salida. Recorre el muro y busca dónde está abierto.
lesson-ring-1-praise = Ya ninguna pieza clara puede llegar al borde, así que ganan los atacantes.
lesson-ring-2-task = Ahora juegas con el bando del rey, y el cerco está a punto de cerrarse. Solo cuenta si todas tus piezas quedan dentro. Impídelo.
lesson-ring-2-otherwise = Mete a un soldado en el hueco, o hazlo salir por él.
lesson-ring-2-praise = Con un soldado en el hueco o fuera del muro, no hay cerco. Saca a uno pronto.

lesson-repetition-title = La repetición
lesson-repetition-summary = El bando del rey no debe andar en círculos
lesson-repetition-1-task = Juegas con los atacantes. El rey ha subido una fila y tiene un camino. Ciérralo desde la casilla azul.
lesson-repetition-1-otherwise = Sube al atacante de a6 una casilla, hasta la azul.
lesson-repetition-2-task = El rey retrocede y vuelve a tener un camino. Ciérralo.
lesson-repetition-2-otherwise = Baja de nuevo con el mismo atacante a la casilla azul.
lesson-repetition-3-task = Y otra vez. ¿Podría seguir así para siempre? Ciérrale el paso.
lesson-repetition-3-otherwise = Sube con el mismo atacante a la casilla azul.
lesson-repetition-4-task = No puede. Si una posición se da por tercera vez, ganas tú. Ciérrale el paso una vez más.
lesson-repetition-4-otherwise = Vuelve a a6, igual que antes.
lesson-repetition-4-praise = La misma posición por tercera vez. Ganan los atacantes, sea quien sea el que haga la jugada.
lesson-repetition-5-task = Ahora juegas con el bando del rey, tras el mismo ir y venir. Si bajas otra vez a c6, pierdes. Haz algo nuevo, como mover un soldado.
lesson-repetition-5-trap-c7-c6 = Así se da la misma posición por tercera vez y ganan los atacantes. Haz algo nuevo.
lesson-repetition-5-otherwise = Deja al rey donde está a salvo y mueve un soldado.
lesson-repetition-5-praise = Es el bando del rey el que debe variar. El juego te avisa cuando una posición se da dos veces.

lesson-plan-for-the-king-title = Un plan para el bando del rey
lesson-plan-for-the-king-summary = Haz sitio y sal pronto
lesson-plan-for-the-king-1-task = Al principio el rey está encerrado entre los suyos. Primero haz sitio: sube al soldado de su derecha a la casilla azul.
lesson-plan-for-the-king-1-otherwise = Hay otros buenos comienzos. Para este plan, lleva a la casilla azul al soldado que está a la derecha del rey.
lesson-plan-for-the-king-2-task = El trono es seguro, pero de él no sale ningún camino. Déjalo pronto: ve a la casilla azul.
lesson-plan-for-the-king-2-otherwise = Mueve al rey una casilla a la derecha, hasta la azul.
lesson-plan-for-the-king-3-task = Los atacantes empiezan a levantar un muro a tu alrededor. Antes de que lo terminen, cuela un soldado entre ellos, en la casilla azul.
lesson-plan-for-the-king-3-otherwise = Sube a la casilla azul al soldado que está encima del rey.
lesson-plan-for-the-king-3-praise = Haz sitio, deja el trono y estorba al muro. Luego busca filas y columnas vacías. No tardes: el tiempo favorece a los atacantes.

lesson-plan-for-the-attackers-title = Un plan para los atacantes
lesson-plan-for-the-attackers-summary = Vigila las líneas vacías y luego aprieta
lesson-plan-for-the-attackers-1-task = Juegas con los atacantes. No persigas aún a los soldados. El rey buscará las líneas que nadie vigila, como la columna c. Ve a la casilla azul.
lesson-plan-for-the-attackers-1-otherwise = Para este plan, lleva un atacante a la casilla azul. Desde ahí vigila la parte alta de la columna c.
lesson-plan-for-the-attackers-2-task = En la fila 7 tampoco hay atacantes. Vigílala desde la casilla azul.
lesson-plan-for-the-attackers-2-otherwise = Hay otras formas de hacerlo. Para este plan, lleva un atacante a la casilla azul.
lesson-plan-for-the-attackers-3-task = Ahora la columna g, desde la casilla azul. Cada uno de estos guardias será luego parte de un muro en diagonal que cierre una esquina.
lesson-plan-for-the-attackers-3-otherwise = Hay otras formas de hacerlo. Para este plan, lleva un atacante a la casilla azul.
lesson-plan-for-the-attackers-3-praise = Vigila todas las líneas, une a los guardias en un cerco y solo entonces estréchalo. Los atacantes ganan con paciencia.

lesson-corners-title = Las esquinas
lesson-corners-summary = Brandubh y Copenhagen: el borde no basta
lesson-corners-1-task = Esto es Brandubh. Aquí el rey debe llegar a una esquina. Llévalo primero al borde, desde donde verá dos.
lesson-corners-1-otherwise = Lleva al rey al borde izquierdo, para que tenga un camino hacia arriba y otro hacia abajo.
lesson-corners-2-task = El borde no da la victoria, pero los atacantes solo pueden cerrar un camino. Ve por el otro.
lesson-corners-2-otherwise = Baja con el rey hasta la esquina.
lesson-corners-2-praise = Solo el rey puede parar en una esquina, y con eso gana.
lesson-corners-3-task = Las esquinas sirven a los dos bandos para capturar. Captura al defensor que está junto a una.
lesson-corners-3-otherwise = Pon un atacante en el borde de arriba, de modo que el defensor quede entre él y la esquina.
lesson-corners-3-praise = La esquina ha hecho de segunda pieza. En Brandubh, hasta el rey puede caer contra una.
lesson-corners-4-task = Esto es Copenhagen. En el borde no se puede capturar al rey, así que vigila las esquinas. Ciérrale el camino, pero no justo al lado de la esquina.
lesson-corners-4-trap-b2-b1 = Junto a una esquina es fácil perder al atacante: el rey se pone a su lado y lo captura contra ella. Bloquea en la casilla azul.
lesson-corners-4-otherwise = Baja con un atacante a la casilla azul.
lesson-corners-4-praise = Tres atacantes en diagonal cierran una esquina para siempre. Cierra las cuatro y luego haz retroceder al rey.

lesson-shieldwall-title = El muro de escudos
lesson-shieldwall-summary = Copenhagen: captura una hilera en el borde
lesson-shieldwall-1-task = Hay dos defensores en hilera en el borde. Cada uno tiene un atacante delante, y otro cierra el extremo izquierdo. Cierra el otro extremo.
lesson-shieldwall-1-otherwise = Pon un atacante en el borde, justo a la derecha de los dos defensores.
lesson-shieldwall-1-praise = Eso es un muro de escudos. Una hilera de dos o más piezas en el borde cae de una vez.
lesson-shieldwall-2-task = Pueden hacerlo los dos bandos, y una esquina puede cerrar un extremo. Juegas con el bando del rey. Captura a los tres.
lesson-shieldwall-2-otherwise = Pon un defensor en el borde, justo encima de los tres atacantes.
lesson-shieldwall-2-praise = La jugada debe cerrar un extremo de la hilera. Si el rey está en ella se salva, pero sus soldados no.

lesson-exit-fort-title = El fuerte de salida
lesson-exit-fort-summary = Copenhagen: gana sin esquina
lesson-exit-fort-1-task = Las esquinas están cerradas, pero el rey tiene otra forma de ganar: quedarse en el borde, rodeado por un muro que no se pueda romper. Termínalo.
lesson-exit-fort-1-otherwise = El muro está abierto por la derecha. Ciérralo en el borde y deja al rey una casilla a la que moverse.
lesson-exit-fort-1-praise = Eso es un fuerte de salida. El rey está en el borde, puede moverse y ningún soldado del muro podrá ser capturado.
lesson-exit-fort-2-task = Ahora juegas con los atacantes, una jugada antes. Impide el fuerte.
lesson-exit-fort-2-otherwise = Pon un atacante en la última casilla del muro, o en el camino del defensor que se dirige a ella.
lesson-exit-fort-2-praise = Vigila a los defensores que se juntan en un borde y métete entre ellos antes de que cierren el muro.

## library.ftl

library = Biblioteca
library-tab = Partidas
library-open-file = Abrir archivo
library-paste = Pegar partida
library-empty = Todas las partidas que juegues o abras se guardan aquí, en este dispositivo.
library-newer = Más recientes
library-older = Más antiguas
library-page = Página { $page } de { $pages }
library-entry = Partida { $number }: { $title }. { $details }
library-review = Revisar la partida { $number }
library-more = Más opciones de la partida { $number }
library-search = Buscar
library-no-match = Ninguna partida coincide.
library-deleted = Borrada: { $title }
library-undo = Deshacer
library-unreadable = No se puede abrir esta partida
library-read-failed = No se puede leer la biblioteca: { $cause }.
library-title-analysis = { $game }: análisis
library-title-players = { $game }: { $attackers } contra { $defenders }
library-title-event = { $game }: { $event }
library-title-imported = { $game }: importada
library-title-daily = { $game }: { side-lower-case }
library-title-computer = { $game }: { side-lower-case } contra { $level }
library-title-two-players = { $game }: dos jugadores
library-result-variations = Con variantes
library-result-unfinished = Sin acabar
library-result-side-won =
    { $side ->
        [attackers] Ganan atacantes
       *[defenders] Gana el rey
    }
library-details =
    { $result } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } · { $helped ->
        [yes] { $date } · con ayuda
       *[no] { $date }
    }
details-title = Esta partida
details-name = Su nombre en tu biblioteca
details-done = Listo
details-delete = Borrar
delete-warning = Esta partida no se puede abrir, así que si la borras no podrás recuperarla.
filter-open =
    { $count ->
        [0] Filtro
       *[other] Filtro ({ $count })
    }
filter-title = Filtro
filter-clear = Ver todas
filter-variant = Juego
filter-opponent = Rival
filter-other-steps = Otros grados
filter-result = Resultado
import-failed = No se puede abrir: { $cause }.
import-empty = no contiene nada
import-assumed = El texto no indica el juego, así que se ha abierto como { $game }.
import-assumed-attackers-first = El texto no indica el juego, así que se ha abierto como { $game }, con el primer turno para los atacantes.
import-partial = La partida se ha abierto hasta donde se ha podido leer: { $cause }.
import-choose-title = ¿Qué juego es?
import-choose = El texto no indica el juego, y sus jugadas encajan en todos estos.
import-choose-for-many = El archivo no indica el juego, y la partida { $number } encaja en todos estos. Tu elección valdrá también para sus otras partidas en este tablero.
import-title = Importando
import-done-title = Importado
import-progress = Partidas leídas: { $done } de { $total }
import-stop = Parar
import-added =
    { $count ->
        [one] Se ha añadido { $count } partida a tu biblioteca.
       *[other] Se han añadido { $count } partidas a tu biblioteca.
    }
import-known =
    { $count ->
        [one] { $count } ya estaba.
       *[other] { $count } ya estaban.
    }
import-refused =
    { $count ->
        [one] Se ha rechazado { $count }:
       *[other] Se han rechazado { $count }, por ejemplo:
    }
import-refusal = Partida { $number }: { $cause }.
import-other-rules = no encaja en el juego que has elegido
import-stopped =
    { $count ->
        [one] La importación se ha detenido tras añadir { $count } partida.
       *[other] La importación se ha detenido tras añadir { $count } partidas.
    }
import-busy = aún se está importando otro archivo

share-tab = Actual
share-unavailable = Solo se puede guardar o copiar una partida o un análisis; un Reto que cuenta, solo cuando haya terminado.
share-game = La partida entera
share-not-for-opentafl = OpenTafl no admite estas reglas, así que quizá no reproduzca la partida tal como se jugó.
share-save = Guardar archivo
share-copy-game = Copiar partida
share-copy-link = Copiar enlace
share-position = La posición del tablero
share-copy-position = Copiar posición
share-copy-position-link = Copiar su enlace
share-study-file = Guardarla con sus dibujos
share-diagram = Su diagrama
share-png = Guardar PNG
share-svg = Guardar SVG
share-picture = Enviar
share-onward = Seguir desde aquí

results-tab = Balance
results-counting = Contando…
results-empty = Termina una partida contra la máquina y aquí verás tus resultados.
results-highest = Grado más alto vencido sin ayuda, de un total de { $steps }: { $defenders } con el bando del rey, { $attackers } con los atacantes.
results-none-beaten = ninguno
results-helped = Ayuda
results-best = Mejor
results-row = { $level }, { side-lower-case }
results-row-spoken = { results-row }. Victorias: { $wins }, tablas: { $draws }, derrotas: { $losses }, con ayuda: { $helped }. Mejor puntuación: { $best }.
results-note = Una partida es con ayuda si deshiciste jugadas, pediste pistas, partiste de una posición preparada o practicabas un Reto. Una estrella marca la mejor puntuación lograda así.

backup-tab = Copia
backup-about = Un solo archivo lleva tus partidas, estudios, Retos, lecciones y ajustes a otro dispositivo. Al incorporarlo allí no se borra nada.
backup-secret = También contiene la clave de tus partidas en línea y de tus resultados en la clasificación, así que no lo compartas.
backup-not-persistent = Este navegador no garantiza que conservará tus partidas, y Safari las borra tras siete días sin visitas. Exporta una copia de vez en cuando o instala Tablut en tu pantalla de inicio.
backup-unsaved = No se ha podido guardar, así que tus últimos cambios faltarán en una copia de seguridad.
backup-export = Exportar todo
backup-merge = Incorporar copia
backup-left-out =
    { $count ->
        [one] Se ha omitido { $count } registro que no se puede abrir.
       *[other] Se han omitido { $count } registros que no se pueden abrir.
    }
backup-export-failed = No se puede crear la copia: { $cause }.
backup-merge-failed = No se puede incorporar la copia: { $cause }.
backup-merged =
    Se han incorporado { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $dailies ->
        [one] { $dailies } resultado del Reto
       *[other] { $dailies } resultados del Reto
    }.
backup-merged-studies =
    { $count ->
        [one] Se ha añadido { $count } estudio.
       *[other] Se han añadido { $count } estudios.
    }
backup-merged-progress = Se han añadido sus lecciones y problemas.
backup-settings-taken = Ahora se usan sus ajustes.
backup-settings-kept = Se han conservado los ajustes de este dispositivo.
backup-merged-identity = Publicas como «{ $name }», y desde aquí puedes renombrar o borrar los resultados de ambos dispositivos en la clasificación.

## online.ftl

online = En línea
online-shortcut = Jugar en línea
online-no-server = Esta copia del juego no tiene servidor, así que no se puede jugar en línea.
online-tab-play = Jugar
online-tab-watch = Mirar
online-tab-ratings = Ratings
online-tab-you = Tú
online-fetching = Consultando al servidor…
online-failed = No se puede conectar con el servidor: { $cause }.
online-refused = No ha funcionado: { $cause }.
online-friend = Invitar a alguien
online-friend-detail = Envía un enlace y juega en línea. Nadie necesita cuenta.
online-open-link = Abrir enlace
online-your-games = Tus partidas
online-your-turn = Te toca
online-your-turn-within = Te toca, quedan { $time }
online-quick = Partida rápida
online-stakes = Tipo
online-casual = Amistosa
online-rated = Puntuada
online-offers = Ofertas abiertas
online-no-offers = Nadie más busca partida ahora. Elige un reloj arriba y tu oferta esperará aquí a quien llegue.
online-nothing-to-watch = Ahora no se juega ninguna partida pública.

online-empty-seat = Puesto libre
online-anonymous = Anónimo
online-bot = BOT { $name }
online-rating =
    { $provisional ->
        [yes] { $points }?
       *[no] { $points }
    }
online-name-and-rating = { $name } ({ $rating })
online-your-offer =
    { $public ->
        [yes] Tu oferta en la sala
       *[no] Tu invitación
    }
online-against = Contra { $name }
online-versus = { $one } contra { $other }
online-no-clock = Sin reloj
online-terms =
    { $game } · { $clock } · { $is_match ->
        [yes]
            { $rated ->
                [yes] Duelo puntuado
               *[no] Duelo amistoso
            }
       *[no]
            { $rated ->
                [yes] Puntuada
               *[no] Amistosa
            }
    }
online-sides-by-lot = Bandos al azar
online-you-have = Juegas con { the-side }

offer-title = Ofrecer partida
offer-by-lot = Al azar
offer-audience = Rival
offer-by-link = Un amigo
offer-in-lobby = Cualquiera
offer-length = Formato
offer-one-game = Una partida
offer-match = Duelo de dos
offer-make-link = Crear el enlace
offer-post = Publicar oferta
invitation-send = Envía este enlace
invitation-link = Enlace
invitation-help = Jugarás con quien lo acepte primero. Vale durante un día.
invitation-title = Una invitación
invitation-open = Ver la invitación
invitation-from =
    { $rated ->
        [yes] { $name } ofrece una partida puntuada de { $game }.
       *[no] { $name } ofrece una partida amistosa de { $game }.
    }
invitation-not-now = Ahora no
online-accept = Aceptar
online-copy-link = Copiar enlace
online-qr-code = El enlace como código QR
online-waiting = Esperando rival
online-waiting-public = Nadie más quiere esta partida ahora. Tu oferta sigue abierta.
online-waiting-friend = La partida empezará cuando acepten tu invitación.
online-play-computer = Mientras, jugar con la máquina
online-withdraw = Retirar

online-their-move = Juega tu rival
online-seat-rated = { side } · { $rating }
online-seat-changed = { $rating } ({ $change })
online-reconnecting =
    { $has_move ->
        [yes] Reconectando… Tu jugada se enviará.
       *[no] Reconectando…
    }
online-first-move =
    { $is_own ->
        [yes] Tienes { $seconds } s para tu primera jugada.
       *[no] Tu rival tiene { $seconds } s para su primera jugada.
    }
online-opponent-left =
    { $seconds ->
        [0] Tu rival se ha ido. Puedes reclamar la victoria o esperar.
       *[other] Tu rival se ha ido. Podrás reclamar la victoria en { $seconds } s.
    }
online-claim = Reclamar victoria
online-abort = Anular
online-aborted = Anulada
online-aborted-detail = Esta partida se retiró o no llegó a empezar. No cuenta.
online-more = Más
online-more-title = Esta partida
online-link-help = Cualquiera con el enlace puede verla.
online-offer-draw = Ofrecer tablas
online-offer-takeback = Pedir deshacer
online-withdraw-offer = Retirar mi oferta
online-draw-offered =
    { $is_own ->
        [yes] Has ofrecido tablas.
       *[no] { $name } ofrece tablas.
    }
online-takeback-offered =
    { $is_own ->
        [yes] Has pedido deshacer tu jugada.
       *[no] { $name } pide deshacer una jugada.
    }
online-rematch-offered =
    { $is_own ->
        [yes] Has ofrecido la revancha.
       *[no] { $name } ofrece la revancha.
    }
online-second-offered =
    { $is_own ->
        [yes] Has propuesto empezar la partida 2.
       *[no] { $name } propone empezar la partida 2.
    }
online-accept-draw = Aceptar tablas
online-accept-takeback = Permitir
online-decline = Rechazar
online-offered = Ofrecida…
online-new-opponent = Otro rival
online-next-game = Ir a la próxima partida
online-say = Decir algo
online-said = { $name }: «{ $phrase }»
phrase-hello = Hola
phrase-good-luck = Suerte
phrase-good-move = Buena jugada
phrase-oops = Uy
phrase-good-game = Buena partida
phrase-thanks = Gracias

match-explained = Es un duelo a dos partidas, con cambio de bando. Si cada cual gana una, decide la victoria más rápida.
match-play-second = Jugar la 2.ª
match-first-won =
    { $name } ganó la partida 1 en { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }.
match-first-drawn = La partida 1 acabó en tablas.
match-won = { $name } gana el duelo.
match-won-faster = { $name } gana el duelo por la victoria más rápida.
match-drawn = El duelo acaba en empate.

ratings-game-before = Juego anterior
ratings-game-after = Juego siguiente
ratings-none = No has jugado partidas puntuadas de este tipo.
ratings-yours =
    Tu rating es de { $points } tras { $games ->
        [one] una partida
       *[other] { $games } partidas
    }.{ $provisional ->
        [yes] { " " }Llevará un signo de interrogación mientras sea provisional.
       *[no] { "" }
    }
ratings-empty = Nadie tiene aún un rating consolidado. Hacen falta unas quince partidas puntuadas.
ratings-entry = { $rank }. { $name }, { $points }
ratings-advantage = Según las partidas de aquí, jugar con { the-side } vale { $points } puntos. Los ratings lo tienen en cuenta.

online-devices = Otro dispositivo
online-devices-help = Muestra un código en este dispositivo y escríbelo en el otro: los dos tendrán tu nombre, tus partidas y tus ratings.
online-show-code = Mostrar código
online-enter-code = Usar un código
online-code-title = Tu código
online-code-help = Escanéalo con tu otro dispositivo o escríbelo allí, en la pestaña «Tú» de «En línea». Sirve una vez, durante diez minutos. Quien lo use podrá jugar en tu nombre.
online-enter-title = Enlace o código
online-enter-field = Un enlace a una partida o un código
online-enter-help = Con un código de tu otro dispositivo, este jugará con ese nombre a partir de ahora. Usa solo un código tuyo.
online-enter-go = Continuar
online-transferred = Este dispositivo juega ahora como «{ $name }».
online-data = Tus datos
online-data-help = El servidor guarda tu nombre, tus partidas en línea, tus ratings y tus resultados del Reto.
online-deleting = Tus datos aún no se han borrado del servidor. Vuelve a intentarlo en un par de minutos.
online-delete = Borrar mis datos

## page.ftl

page-title = Tablut
page-title-your-turn = ({ $count }) Te toca · Tablut
page-description = Juega al Tablut, el juego de mesa sami, contra la máquina o con amigos.
page-preview = El «ajedrez vikingo» de los samis, con lecciones, problemas y un Reto diario. Sin crear cuenta.
page-preview-picture = Piezas de asta y abedul sobre un tablero de piel de reno
page-board = El tablero. Las flechas mueven un cursor, Intro toma o suelta una pieza y P lee la posición. El tabulador lleva al juego por texto.
page-move = Jugada
page-move-help = Escribe una jugada, como e3-h3, o una casilla, como e3, para oír qué hay en ella y adónde puede ir. Intro sin texto lee la posición. Las columnas empiezan por la a, a la izquierda, y las filas por la 1, abajo.
page-update = Hay una nueva versión de Tablut.
page-update-later = Luego
page-update-now = Actualizar
page-loading-picture = El tablero de Tablut, listo para una partida
page-loading = Cargando…
page-loading-percent = Cargando… { $percent } %
page-setting-up = Preparando el tablero…
page-reload = Recargar
page-needs-javascript = Tablut necesita JavaScript.
page-too-old = Este navegador es demasiado antiguo para Tablut, que necesita Safari 16.4, Firefox 119, o Chrome o Edge 103. En un iPad o un iPhone, actualiza el sistema a la versión 16.4 o posterior.
page-needs-webgl = Tablut necesita WebGL2, que este navegador no ofrece. Prueba con otro o activa en este la aceleración por hardware.
page-crashed = Tablut se ha detenido. Recarga la página para seguir desde tu última jugada.
page-context-lost = El navegador ha dejado de dibujar el tablero. Recarga la página para seguir desde tu última jugada.
page-start-failed = Tablut no ha podido iniciarse: { $cause }.
page-read-failed = No se puede leer: { $cause }.
page-tap-again = Este navegador necesita un toque más.
page-cancel = Cancelar
page-choose-file = Elegir archivo
page-copy = Copiar
page-paste = Pegar
page-paste-prompt = Pega una partida, una posición o una cadena de reglas:
page-copy-prompt = Copia esto:

page-no-webassembly = este navegador no tiene WebAssembly
page-no-connection = no hay conexión
page-file-missing = falta { $name } ({ $status })
page-storage-full = el almacenamiento del navegador está lleno
page-storage-blocked = el navegador lo bloquea
page-storage-silent = no responde
page-storage-aborted = se ha interrumpido
page-worker-failed = su proceso auxiliar ha fallado
page-worker-silent = su proceso auxiliar no responde
page-worker-blocked = este navegador bloquea su proceso auxiliar
page-worker-no-engine = su motor no se ha cargado
page-no-memory = no hay memoria suficiente
page-share = Compartir la imagen
page-picture-failed = No se puede crear la imagen: { $cause }.

## play.ftl

undo = Deshacer
undo-not-in-daily = No se puede deshacer en el intento que cuenta.
undo-nothing = No hay jugadas que deshacer.
resign = Rendirse
resign-title = ¿Te rindes?
resign-who = ¿Quién se rinde?
resign-yes = Sí, me rindo
resign-warning = La partida terminará con victoria de la máquina.
resign-warning-daily = La partida terminará con victoria de la máquina. Contará como tu Reto diario.
resign-warning-two-players = La partida terminará con victoria del otro bando.
resign-as =
    { $side ->
        [attackers] Se rinden los atacantes
       *[defenders] Se rinde el bando del rey
    }

seat-you = Tú
seat-computer = Máquina
seat-level = { side } · { $level }
seat-pieces-left =
    { $count ->
        [one] Queda { $count }
       *[other] Quedan { $count }
    }
seat-taken =
    { $count ->
        [one] { $count } captura
       *[other] { $count } capturas
    }
status-looking-back = Repasando
status-return = Toca el tablero para volver a la partida.
status-zoom = Haz zoom con dos dedos o la rueda.
aim-edge = Lleva al rey a cualquier borde.
aim-corner = Lleva al rey a una esquina.
aim-capture = Captura al rey antes de que escape.
result-dismiss = Ocultar el resultado
rematch = Revancha
swap-sides = Otro bando

new-game = Nueva partida
new-game-short = Nueva
new-game-start = Jugar
new-game-side = Bando
new-game-level = Nivel
new-game-computer-level = Nivel de la máquina
ladder = Ajuste fino
ladder-step = Grado { $number } de { $steps }
ladder-below = Un grado más fácil
ladder-above = Un grado más difícil
ladder-try = Probar { $level }
new-game-change-variant = Cambiar de juego
new-game-abandon = Tu partida no ha terminado. ¿La dejas y empiezas otra?
new-game-abandon-daily = Tu Reto diario no ha terminado. Te esperará en «Reto». ¿Empiezas otra partida?
variants-title = Elige un juego
variant-spoken = { $name }, { $size }. { $summary }
variants-more = Más juegos
variants-of-tablut = Otras versiones del Tablut
variants-others = Otros juegos tafl
variants-house-rules = Reglas propias…
balance-favours-attackers = Favorece a los atacantes.
balance-king-wins = El rey gana casi siempre.
balance-favours-king = Favorece al rey.

house-use = Usar estas reglas
house-board = Tablero
house-layout = Formación
house-layout-diamond = Rombo
house-layout-lewis = Lewis
house-first-move = Empieza
house-goal = El rey escapa por
house-goal-edge = Un borde
house-goal-corner = Una esquina
house-king = Rey fuerte
house-king-weak = Nunca
house-king-on-throne = En el trono
house-king-near-throne = Junto al trono
house-king-strong = Siempre
house-edge = Borde atrapa al rey
house-linnaean = Captura de Linneo
house-speed = Solo un paso
house-speed-nobody = Nadie
house-speed-king = El rey
house-speed-all = Todos
house-throne = Trono
house-throne-none = No hay
house-throne-plain = Simple
house-throne-hostile = Hostil
house-help = A un rey fuerte hay que rodearlo; donde no lo es, cae entre dos. Solo él puede parar en el trono, y un trono hostil ayuda a capturar. La captura de Linneo elimina al último defensor junto a un rey cercado en el trono por tres atacantes. Todo lo demás es como en el juego del que partiste.
house-paste = Pegar cadena de reglas de OpenTafl
house-invalid = Estas reglas no sirven para esta formación: { $cause }.
house-summary =
    { $corner ->
        [yes] Huida por las esquinas.
       *[no] Huida por los bordes.
    } { $king ->
        [nowhere] Rey débil.
        [on-throne] Rey fuerte en el trono.
        [near-throne] Rey fuerte junto al trono.
        [not-at-edge] Rey fuerte, pero el borde lo atrapa.
       *[always] Rey fuerte.
    } { $throne ->
        [none] Sin trono.
        [plain] Trono simple.
       *[hostile] Trono hostil.
    } { $side ->
        [attackers] Empiezan los atacantes.
       *[defenders] Empieza el bando del rey.
    }
house-summary-linnaean = Captura de Linneo.
house-summary-speed = Jugadas cortas.

home = Inicio
home-card = { $title }. { $detail }
home-continue = Continúa tu partida
home-continue-detail = { $game }. { $move }.
home-new-game-detail = Contra la máquina o un amigo, con doce juegos para elegir.

## review.ftl

review = Revisión
review-game = Revisar la partida
review-running = Revisando…
review-cancelled = Revisión cancelada
review-complete = Revisión completa
review-progress = { $done } de { $all } posiciones, empezando por el final.
review-resume = Seguir con la revisión
review-first-mistake = Primer error
review-next-mistake = Siguiente error
review-retry = Reintentar desde aquí
review-retry-prompt = Busca una jugada mejor que { $move }
review-retry-earlier = Reintentar jugada { $number }
review-close = Cerrar la revisión
review-return = Volver a la partida
review-variation = Una variante
review-variation-help = Estas jugadas no se hicieron. El gráfico muestra dónde se apartan de la partida.
review-cost = Las opciones { of-the-side } bajan del { $from } al { $to }.
review-costliest = Lo más costoso para { the-side }: { $moves }.
review-graph = Gráfico de las opciones de ganar
review-best-move = Mejor jugada: { $move }
review-no-mistake = Sin error: { $move }
judgement-inaccuracy = Imprecisión
judgement-mistake = Error
judgement-blunder = Error grave
judgement-missed-win = Victoria perdida
review-heading =
    { $computer ->
        [yes] { $judgement } de la máquina: { $move }
       *[no] { $judgement }: { $move }
    }
review-worst =
    { $alone ->
        [yes] Tu peor jugada: { $move }
       *[no] La peor jugada: { $move }
    }
review-better = Era mejor { $move }, la flecha azul.
review-better-is = Es mejor { $move }.
review-clean =
    { $alone ->
        [yes] No cometiste errores claros.
       *[no] Ningún bando cometió errores claros.
    } Toca el gráfico para ver cualquier jugada.
review-tally =
    { $alone ->
        [yes] Tuviste { $counts }.
       *[no] { side }: { $counts }.
    }
review-count-blunders =
    { $count ->
        [one] { $count } error grave
       *[other] { $count } errores graves
    }
review-count-mistakes =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
review-count-inaccuracies =
    { $count ->
        [one] { $count } imprecisión
       *[other] { $count } imprecisiones
    }
review-count-missed-wins =
    { $count ->
        [one] { $count } victoria perdida
       *[other] { $count } victorias perdidas
    }

reason-ending =
    { $reason ->
        [escape] el rey escapa
        [king-captured] el rey cae
        [ring] el cerco se cierra
        [exit-fort] el rey completa su fuerte
        [repetition]
            { $winner ->
                [attackers] los atacantes ganan por repetición
               *[defenders] el bando del rey gana por repetición
            }
       *[other]
            { $winner ->
                [attackers] los atacantes ganan
               *[defenders] el bando del rey gana
            }
    }
reason-ending-in =
    { $count ->
        [1] { reason-ending } de inmediato
       *[other] { reason-ending } en { number-word } jugadas
    }
reason-line =
    { $axis ->
        [file] la columna { $line }
       *[rank] la fila { $line }
    }
reason-victims =
    { $count ->
        [1] al { piece } de { $square }
       *[other]
            { $piece ->
                [attacker] a { number-word } atacantes
               *[other] a { number-word } defensores
            }
    }
reason-missed-win = Deja pasar la victoria: con { $move }, { reason-ending-in }.
reason-ends-game = Termina la partida: { reason-ending }.
reason-forced-loss =
    { $cause ->
        [leaves-open] Deja abierta { reason-line }: { reason-ending-in }.
        [opens] Abre { reason-line }: { reason-ending-in }.
        [walks-into] Se expone a { $move }: { reason-ending-in }.
        [ignores] No hace nada contra { $move }: { reason-ending-in }.
       *[allows] Permite { $move }: { reason-ending-in }.
    }
reason-loses-later = Permite { $answer }, y luego { $move } captura { reason-victims }.
reason-loses = Pierde { reason-victims } tras { $move }.
reason-missed-capture = Pasa por alto { $move }, que captura { reason-victims }.
reason-opens-run = Abre { reason-line }: el rey corre a { $square }.
reason-king-reaches = Deja que el rey llegue a { $square }, con un camino libre.
reason-king-advances = Deja que el rey avance a { $square }.
reason-opens-road = Permite { $move }, que abre un camino al rey.
reason-threatens-king = Permite { $move }, que amenaza con capturar al rey.
reason-cramps-king =
    Quita espacio al rey: tras { $move } { $count ->
        [0] no le queda ninguna casilla
        [one] le queda { number-word } casilla
       *[other] le quedan { number-word } casillas
    } adonde ir.
reason-line-closed = Da tiempo a los atacantes para cerrar { reason-line } con { $move }.
reason-line-unguarded = Deja sin vigilar { reason-line }, y { $move } llega antes.
reason-threatens-soldier = Permite { $move }, que amenaza al soldado de { $square }.
reason-idle-king = Deja al rey esperando en { $from }, cuando debería ir a { $to }.
reason-wall-gap = Deja un hueco en el muro, y { $move } lo agranda.
reason-wall-tightens = Deja que los atacantes estrechen su muro con { $move }.
reason-chances-fall = Permite { $move }, y las opciones { of-the-side } bajan del { $from } al { $to }.
reason-draws = Termina la partida en tablas, y las opciones { of-the-side } bajan del { $from } al { $to }.
reason-has-lost = Con eso, { reason-ending }.
reason-will-lose = Después { reason-ending }, con { $move }.

## rules.ftl

rules-aim = El objetivo
rules-aim-edge = El bando del rey gana cuando el rey llega a cualquier casilla del borde.
rules-aim-corner = El bando del rey gana cuando el rey llega a una esquina marcada.
rules-aim-attackers = Los atacantes ganan si lo capturan antes.
rules-first =
    { $side ->
        [attackers] Empiezan los atacantes.
       *[defenders] Empieza el bando del rey.
    }
rules-moving = El movimiento
rules-moving-rook = Todas las piezas se mueven como una torre: en línea recta, tantas casillas vacías como quieras.
rules-moving-limited = Todas las piezas se mueven en línea recta por casillas vacías.
rules-moving-speed =
    { $piece ->
        [attacker] Un atacante avanza
        [defender] Un defensor avanza
       *[king] El rey avanza
    } { $count ->
        [one] una sola casilla cada vez.
       *[other] como máximo { $count } casillas.
    }
rules-moving-throne = Solo el rey puede parar en el trono.
rules-moving-closed-throne = Nadie puede parar en el trono, ni siquiera el rey una vez que lo ha dejado.
rules-moving-across-throne = Cualquiera puede cruzarlo si está vacío.
rules-moving-across-nobody = Nadie puede cruzarlo.
rules-moving-not-across =
    { $piece ->
        [attacker] Un atacante no puede cruzarlo.
        [defender] Un defensor no puede cruzarlo.
       *[king] El rey no puede cruzarlo.
    }
rules-moving-corners = Las esquinas son solo del rey.
rules-moving-input = Toca una pieza y luego una casilla, o arrástrala hasta ella.
rules-capturing = La captura
rules-capturing-between = Mueve de modo que un soldado enemigo quede entre dos de tus piezas y lo capturarás.
rules-capturing-armed-king = El rey también ayuda.
rules-capturing-unarmed-king = El rey no participa.
rules-capturing-safe = Meterse entre dos enemigos es seguro.
rules-capturing-corner = Una esquina hace de segunda pieza.
rules-capturing-throne = El trono hace de segunda pieza, salvo contra un defensor mientras el rey lo ocupa.
rules-capturing-throne-always = El trono hace de segunda pieza, aunque el rey lo ocupe.
rules-capturing-throne-attackers = El trono hace de segunda pieza contra un atacante, pero nunca contra un defensor.
rules-linnaean = La captura de Linneo
rules-linnaean-text = Si el rey está en la casilla central con atacantes por tres lados y un defensor en el cuarto, el atacante que llegue justo detrás de ese defensor lo captura.
rules-camps = Los campamentos
rules-camps-text = Los atacantes empiezan en cuatro campamentos. Ninguna pieza puede parar en un campamento ni cruzarlo, salvo un atacante que aún no haya salido de él. Una casilla de campamento hace de segunda pieza contra un soldado de cualquier bando, y contra el rey allí donde cae entre dos. Solo la casilla central de su borde no cuenta contra un atacante.
rules-king = Capturar al rey
rules-king-two = Dos atacantes lo capturan como a cualquier soldado.
rules-king-on-throne = En el trono hacen falta cuatro.
rules-king-near-throne = Junto al trono hacen falta tres, y en él, cuatro.
rules-king-safe-near-throne = En el trono hacen falta cuatro, y junto a él está a salvo.
rules-king-four = Hacen falta atacantes por los cuatro lados, así que en el borde está a salvo.
rules-king-edge = Hacen falta atacantes por todos sus lados, y el borde o una esquina cuentan como uno.
rules-king-throne-fourth = El trono puede ser el cuarto.
rules-king-throne-second = El trono vacío puede ser uno de los dos.
rules-shieldwall = El muro de escudos
rules-shieldwall-text = Dos o más piezas en hilera a lo largo de un borde, cada una con un enemigo delante, caen juntas cuando se cierra el segundo extremo de la hilera. Una esquina puede ser el otro extremo. Si el rey está en la hilera, se salva.
rules-fort = El fuerte de salida
rules-fort-text = El rey también gana si está en el borde con sitio para moverse, detrás de soldados que los atacantes nunca podrán capturar.
rules-calls = Raichi y tuichu
rules-calls-text = Un camino libre del rey hacia su meta se llama raichi: los atacantes deben cerrarlo o capturar al rey. Dos caminos son tuichu, y casi siempre le dan la victoria.
rules-endings = Otros finales
rules-endings-ring = Los atacantes ganan si cierran un cerco alrededor de todo el bando del rey.
rules-endings-repetition =
    Si una posición se da { $count ->
        [2] por segunda vez
        [3] por tercera vez
       *[other] { $count } veces
    }, { $rule ->
        [draw] son tablas.
        [attackers-win] ganan los atacantes.
        [mover-loses] pierde quien la repite.
       *[mover-wins] gana quien la repite.
    }
rules-endings-no-move = El bando que no puede mover pierde.
rules-endings-limit =
    { $moves ->
        [one] Tras { $moves } jugada de cada bando, la partida acaba en tablas.
       *[other] Tras { $moves } jugadas de cada bando, la partida acaba en tablas.
    }
rules-score = Puntuación
rules-score-text = Una victoria da 100 puntos, y 2 más por cada jugada que falte para llegar a 40. Las tablas dan 50. Una derrota da 3 por cada pieza que hayas capturado.
rules-game = El juego
rules-game-second-hand = Tenemos estas reglas de segunda mano: proceden de otro programa, cuyo autor las contrastó con 297 partidas de la World Tafl Federation.
rules-game-tablut = El Tablut es un juego sami. Estas reglas se basan en las notas de Linneo de 1732.

history-sami = Un juego sami
history-sami-text = El Tablut pertenece a los samis, el pueblo del extremo norte de Noruega, Suecia, Finlandia y Rusia. Aún lo jugaban en el siglo XVIII, mucho después de que los juegos de su familia cayeran en el olvido en casi todas partes.
history-linnaeus = Linneo toma notas
history-linnaeus-text = En 1732 Carlos Linneo, un estudiante de 25 años que más tarde pondría nombre a las plantas del mundo, viajó al norte, a tierras de los samis. Vio el juego, dibujó el tablero en su diario y anotó las reglas en latín. No se conserva una descripción más completa de ningún juego tafl, y nuestra versión se basa en sus notas.
history-board = Suecos y moscovitas
history-board-text = El tablero era un trozo de piel de reno con las casillas bordadas. A los defensores, claros, los llamaban suecos, y a los atacantes, oscuros, moscovitas, por las dos potencias que entonces se disputaban el norte.
history-words = Las palabras samis
history-words-text = Linneo anotó algunas palabras tal como las oyó. Tablut es el juego, konokis es el rey o su castillo, y raichi y tuichu son los avisos de uno y de dos caminos libres. Olli Salmi, que tradujo las notas, escribe las dos primeras dabllo y gånågis, que significa «rey». Las fuentes son el Iter Lapponicum de Linneo, de 1732, y la traducción de Salmi, de 2013. El juego aún no tiene interfaz en sami, porque debe traducirla alguien que hable la lengua.
history-translation = Un rey casi inatrapable
history-translation-text = El diario se publicó en inglés en 1811, con un desliz. Según la traducción, hacían falta cuatro atacantes para capturar al rey estuviera donde estuviera, mientras que Linneo solo pide cuatro en el trono y tres junto a él. Un rey así escapa casi siempre, y durante generaciones el juego pareció desequilibrado. Compruébalo: empieza una partida nueva y elige «Tablut, 1811».
history-hnefatafl = Antes, el hnefatafl
history-hnefatafl-text = El Tablut es uno de los juegos tafl, en los que un ejército mayor asedia a un rey. Los vikingos llamaban al suyo hnefatafl y lo llevaban allá donde navegaban: aparecen tableros y piezas desde Irlanda hasta Ucrania. Las sagas lo nombran a menudo, pero nunca se detienen a explicar sus reglas.
history-britain = En Inglaterra y Gales
history-britain-text = La versión más grande, Alea Evangelii, está dibujada en un manuscrito cuyo juego se remonta a la época del rey Athelstan, en el siglo X. El texto interpreta las piezas como una lección sobre los cuatro Evangelios. En Gales el juego se llamaba tawlbwrdd, y aún se jugaba en 1587.
history-chess = Llega el ajedrez
history-chess-text = Más o menos desde el siglo XII, el ajedrez fue desplazando al tafl de una corte tras otra, hasta que solo sobrevivió en los confines de Europa. Hoy vuelve a jugarse, y casi todas las reglas modernas parten de lo que los samis enseñaron a Linneo.

faq-chess = ¿Es el ajedrez vikingo?
faq-chess-text = Ese es el apodo de toda una familia de antiguos juegos de asedio del norte, llamados tafl. El Tablut es su miembro sami, y el de reglas mejor documentadas. No es un tipo de ajedrez: los dos bandos difieren en tamaño y en objetivo, y todas las piezas se mueven igual.
faq-edge = ¿Por qué el borde y no las esquinas?
faq-edge-text = Porque según Linneo el rey corre hacia el borde, y no hay esquinas marcadas. Los juegos de esquinas le ponen más difícil el viaje y, a cambio, suelen hacer más difícil capturarlo. Copenhagen, Fetlar y Brandubh se juegan así, y puedes elegirlos en una partida nueva.
faq-king = ¿Cómo se captura al rey?
faq-king-text = En el Tablut, con dos atacantes en lados opuestos, como a cualquier soldado. En el trono hacen falta cuatro, y junto al trono, tres. La jugada que cierra debe ser de los atacantes: el rey puede meterse entre dos sin peligro.
faq-forever = ¿Puede una partida no acabar nunca?
faq-forever-text = En el Tablut, no. Si una posición se da por tercera vez ganan los atacantes, así que el bando del rey tiene que variar. Y cuando cada bando ha hecho 80 jugadas, la partida acaba en tablas.
faq-side = ¿Con qué bando juego?
faq-side-text = Con el que quieras. Empiezas con el bando del rey, que mueve primero y es más fácil de aprender. Entre principiantes el rey suele escapar; con la práctica, los atacantes igualan las cosas. Para un duelo justo, juega una partida con cada bando.
faq-notation = ¿Qué significa algo como e3-h3?
faq-notation-text = Cada casilla se nombra por su columna, de la a a la i, y su fila, del 1 al 9. Así, e3-h3 es una jugada de e3 a h3. La K indica el rey, y una x precede a cada pieza capturada.
faq-daily = ¿Cómo funciona el Reto diario?
faq-daily-text = Cada día todos juegan con el mismo bando contra la misma máquina, que siempre responde igual a las mismas jugadas. Cuenta tu primer intento, sin deshacer y sin pistas. Después puedes practicar. Cada Reto empieza a medianoche UTC.
faq-score = ¿Cómo se puntúa?
faq-score-text = { rules-score-text }
faq-account = ¿Necesito una cuenta?
faq-account-text = No, nunca. Tus partidas y tu progreso se quedan en este dispositivo. Si juegas en línea o publicas un Reto, el servidor recibe las jugadas y un nombre que puedes cambiar o borrar.

## settings.ftl

settings = Ajustes
settings-look = Aspecto
settings-theme = Tema
settings-theme-hide = Piel de reno
settings-theme-birka = Vidrio de Birka
settings-points = Piezas sobre
settings-points-squares = Casillas
settings-points-points = Puntos
settings-text-size = Letra
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Máxima
settings-quality = Calidad 3D
settings-quality-auto =
    { $quality ->
        [medium] Auto (media)
        [low] Auto (baja)
       *[other] Auto
    }
settings-quality-low = Baja
settings-quality-medium = Media
settings-quality-high = Alta
settings-play = Juego
settings-thinking-time = Difícil piensa durante
settings-seconds = { $seconds } s
settings-threats = Ver amenazas
settings-confirm = Confirmar jugada
settings-confirm-tiny = Casillas mini
settings-seating = Dos jugadores
settings-seating-beside = Lado a lado
settings-seating-opposite = Enfrente
settings-sound-and-motion = Sonido y movimiento
settings-sound = Sonido
settings-sound-muted = No
settings-volume = Volumen
settings-speed = Animación
settings-speed-slow = Lenta
settings-speed-normal = Normal
settings-speed-fast = Rápida
settings-motion = Movimiento
settings-motion-system = Automático
settings-motion-full = Todo
settings-motion-reduced = Reducido

shortcuts-open = Atajos de teclado
shortcuts-title = Teclado
keys-arrows = Flechas
keys-enter = Intro, Espacio
keys-escape = Esc
keys-tab = Tab
keys-browse = , y .
keys-ends = Inicio, Fin
keys-orbit = Mayús + flechas
keys-zoom = +, − y 0
keys-paste = Ctrl + V
shortcut-cursor = Mover el cursor
shortcut-select = Tomar o soltar
shortcut-escape = Soltar o volver
shortcut-tab = Recorrer los botones
shortcut-browse = Recorrer las jugadas
shortcut-ends = Primera y última posición
shortcut-orbit = Girar o mover la cámara
shortcut-zoom = Zoom y centrar la cámara
shortcut-paste = Pegar partida
shortcut-view = Cambiar entre 2D y 3D
shortcut-read = Leer la posición
shortcut-mute = Silenciar
shortcut-learn = Lecciones y problemas
shortcut-rules = Cómo se juega
shortcut-analyse = Revisar o analizar
shortcut-previous-mistake = Error anterior
shortcut-games = Partidas, balance y copia
shortcut-list = Esta lista

language-name = Español
decimal-separator = ,
settings-language = Idioma
settings-language-system = El del sistema
settings-language-note = Las traducciones las ha hecho un modelo de lenguaje y ningún hablante nativo las ha revisado. Para corregir una, abre una incidencia o envía un cambio donde se aloja el código de este juego. Cada idioma es un archivo de assets/locales.
settings-language-failed = No se puede cargar ese idioma. Inténtalo de nuevo cuando tengas conexión.

## studies.ftl

studies-tab = Estudios
studies-about = Un estudio reúne partidas y posiciones en el orden que quieras, para un duelo o una clase. Un capítulo puede ser un ejercicio.
studies-new = Nuevo estudio
studies-unreadable =
    { $count ->
        [one] No se puede abrir { $count } estudio. Se deja como está.
       *[other] No se pueden abrir { $count } estudios. Se dejan como están.
    }
studies-entry = Estudio { $number }: { $title }. { $details }
study = Estudio
study-unnamed = Estudio sin nombre
study-details =
    { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    } · { $date }
study-empty = Añade un capítulo aquí, o cualquier partida o posición desde Biblioteca → Actual.
study-start = Empezar
study-new-chapter = Nuevo capítulo
study-more = Nombrar y enviar
study-name = Nombre del estudio
study-link = Copiar enlace
study-file = Guardar archivo
study-print = Imprimir
study-delete = Borrar el estudio
study-not-changed = El estudio no se ha modificado: { $cause }.
study-gone = Este estudio se ha eliminado en otra ventana.
study-opened = El estudio está en tu biblioteca.
study-finished = Ese era el último capítulo.
study-add = Añadir a estudio
study-add-what = Añadir
study-add-game = La partida entera
study-add-position = Desde esta posición
study-add-to = Añadir a { $title }
study-add-new = Añadir a un estudio nuevo
chapters = Capítulos
chapter-unnamed = Capítulo { $number }
chapter-entry = Capítulo { $number }: { $title }. { $details }
chapter-more = Más opciones del capítulo { $number }
chapter-next = Próximo capítulo
chapter-next-short = Siguiente
chapter-finish = Acabar
chapter-name = Nombre del capítulo
chapter-kind = Tipo
chapter-kind-moves = Jugadas
chapter-kind-find = Halla la jugada
chapter-kind-play = Hasta el final
chapter-moves =
    { $game } · { $count ->
        [0] una posición
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
chapter-plays-against = Hasta el final contra { $level }
chapter-help-moves = Se abre en el tablero de análisis, con sus jugadas, comentarios y dibujos.
chapter-help-find = La línea principal es la solución, y también vale una jugada marcada con ! o !!. El comentario inicial plantea la tarea. El de una jugada incorrecta explica por qué lo es.
chapter-help-no-answer = Aún no tiene jugadas. Haz primero la solución en el tablero.
chapter-help-play = Se juega hasta el final con el bando que tiene el turno.
chapter-weaker = Rival más débil
chapter-stronger = Rival más fuerte
chapter-edit = Editar jugadas
chapter-earlier = Subir
chapter-later = Bajar
chapter-delete = Borrar el capítulo
chapter-see-moves = Ver las jugadas
chapter-progress = Capítulo { $number } de { $count }
chapter-wrong = Esa no es la jugada. Mira otra vez.
chapter-go-on = Ahora halla la siguiente jugada.
delete-study-title = ¿Borrar este estudio?
delete-chapter-title = ¿Borrar este capítulo?
delete-for-good = «{ $title }» se borrará para siempre.
delete-no = Conservar
task-find-move = Halla la mejor jugada para { the-side }.
task-play-out = Juega con { the-side } contra { $level } y gana.

mistakes-title = Tus errores
mistakes-chapter = { $date }, jugada { $number }
mistakes-task = Aquí jugaste { $move }. Busca una jugada mejor para { the-side }.
mistakes-heading = Lo que te cuesta partidas
mistakes-none = Revisa una partida que hayas perdido y aquí se contará lo que salió mal.
mistakes-replay = Volver a jugar tus errores
mistakes-count =
    En { $games } de { $all ->
        [one] { $all } derrota revisada
       *[other] { $all } derrotas revisadas
    }
mistakes-puzzles = Problemas
mistakes-puzzles-on = Problemas sobre: { $cause }
mistakes-missed-win = Victorias perdidas
mistakes-road-left-open = Caminos dejados al rey
mistakes-road-missed = Caminos libres no vistos
mistakes-king-exposed = Rey dejado en peligro
mistakes-soldier-lost = Piezas regaladas
mistakes-capture-missed = Capturas no vistas
mistakes-positional = Jugadas que ceden terreno

players = { $attackers } contra { $defenders }
diagram-to-move = { turn-of-side }.
diagram-after = { $move } · { $state }
sheet-heading = { $number }. { $title }
sheet-answers = Soluciones
link-too-long = El enlace tendría { $length } caracteres, y el límite es { $most }. Envíalo como archivo.
cause-link-cut = el enlace está incompleto
cause-link-changed = parte del enlace se ha alterado
cause-too-many-chapters = un estudio admite como máximo { $most } capítulos
cause-too-many-moves = una partida admite como máximo { $most } jugadas
cause-shapes = hay un dibujo fuera del tablero, o una jugada tiene más de { $most }

## system.ftl

save-failed = No se ha podido guardar ({ $cause }). Puedes seguir jugando, pero quizá la partida no esté aquí la próxima vez.
delete-failed = No se puede borrar la partida: { $cause }.
storage-unreadable = No se puede leer el almacenamiento ({ $cause }). Puedes jugar, pero quizá la partida no esté aquí la próxima vez.
record-unreadable =
    { $record ->
        [settings] No se puede abrir el registro de tus ajustes: { $cause }.
        [identity] No se puede abrir el registro de tu nombre en la clasificación: { $cause }.
        [progress] No se puede abrir el registro de tus lecciones y problemas: { $cause }.
       *[game] No se puede abrir el registro de tu partida: { $cause }.
    } { $moved ->
        [yes] Se ha guardado aparte, sin cambios.
       *[no] Se dejará como está.
    }
cause-newer = procede de una versión más reciente de Tablut
cause-damaged = los datos están dañados ({ $detail })
cause-too-large = supera el límite de { $mebibytes } MiB
cause-no-backup = no es ni un registro de partida ni una copia de seguridad
cause-unknown-record = es de un tipo desconocido
cause-bad-record = su registro «{ $key }» no se puede leer, porque { $cause }
cause-link-newer = el enlace procede de una versión más reciente de Tablut
cause-link-too-long = el enlace supera el límite de { $mebibytes } MiB
cause-link-field = el enlace tiene una parte llamada { $name } que no se entiende
cause-timeout = no ha respondido a tiempo
cause-engine-failed = su motor ha fallado

file-filter = Partidas de tafl y copias de seguridad
file-filter-all = Todos los archivos
clipboard-failed = No se puede usar el portapapeles: { $cause }
file-read-failed = No se puede leer { $path }: { $cause }.
file-write-failed = No se puede escribir { $path }: { $cause }.
file-saved = Guardado como { $path }.
copied = Copiado.

engine-in-foreground = La máquina no puede pensar en segundo plano ({ $cause }), así que jugará peor.
preparing-3d = Preparando el tablero 3D…
no-3d = El 3D no puede iniciarse en este dispositivo. El juego sigue en 2D.
no-renderer = Este dispositivo ya no puede dibujar el tablero.
no-display = Tablut no puede abrir una ventana. Necesita un escritorio: en Linux, X11 o XWayland, con DISPLAY definida. El comando tafl funciona sin él.
no-library = Tablut no puede abrir una ventana sin la biblioteca { $library }.
no-gpu = Tablut no ha encontrado ningún dispositivo gráfico que pueda usar. Necesita Vulkan, Metal o DirectX 12. En Debian y Ubuntu, mesa-vulkan-drivers incluye un controlador que funciona en cualquier equipo.

## terms.ftl

back = Atrás
cancel = Cancelar
close = Cerrar
continue = Continuar
dismiss = Ocultar
try-again = Otra vez
two-players = Dos jugadores
play-as = Bando
play-from-here = Jugar desde aquí
analyse = Analizar
option-off = No
option-on = Sí
option-of-group = { $group }: { $option }
tabs = Página
percent = { $number } %
board-size = { $size }×{ $size }
list-separator = {", "}
number-word =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $count }
    }

side =
    { $side ->
        [attackers] Atacantes
       *[defenders] Bando del rey
    }
side-lower-case =
    { $side ->
        [attackers] atacantes
       *[defenders] bando del rey
    }
the-side =
    { $side ->
        [attackers] los atacantes
       *[defenders] el bando del rey
    }
of-the-side =
    { $side ->
        [attackers] de los atacantes
       *[defenders] del bando del rey
    }
piece =
    { $piece ->
        [attacker] atacante
        [defender] defensor
       *[king] rey
    }
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-step = Grado { $number }
call-raichi = ¡Raichi!
call-tuichu = ¡Tuichu!

variant-name =
    { $id ->
        [tablut] Tablut
        [tablut-1811] Tablut, 1811
        [hnefatafl] Hnefatafl
        [alea-evangelii] Alea Evangelii
        [copenhagen] Copenhagen
        [fetlar] Fetlar
        [brandubh] Brandubh
        [tawlbwrdd] Tawlbwrdd
        [sea-battle] Sea Battle
        [tablut-2026] Tablut, 2026
        [market] Market Tablut
        [ashton] Ashton Tablut
       *[other] { $name }
    }
variant-summary =
    { $id ->
        [tablut] El juego sami: el rey huye a cualquier borde y dos atacantes pueden capturarlo.
        [tablut-1811] La vieja traducción inglesa: hacen falta cuatro para atrapar al rey.
        [hnefatafl] El rey debe llegar a una esquina, y hacen falta cuatro para atraparlo.
        [alea-evangelii] El más grande: 73 piezas, sin trono y con huida por cualquier borde.
        [copenhagen] El juego de esquinas moderno. En el borde puede caer una hilera entera.
        [fetlar] Un juego de esquinas en el que los atacantes también ganan cercando a todos.
        [brandubh] El pequeño juego irlandés: el rey busca una esquina y puede caer entre dos.
        [tawlbwrdd] El juego galés: las reglas del Tablut en un tablero mayor.
        [tablut-2026] La nueva versión de la federación: el trono bloquea y captura solo a atacantes.
        [market] El de los mercados vikingos: sin trono, y el rey cae entre dos donde sea.
        [ashton] El del torneo de Bolonia: los atacantes salen de campamentos donde nadie puede entrar.
       *[sea-battle] Sin trono, y con un rey que no participa en las capturas.
    }
house-rules = Reglas propias

ending =
    { $reason ->
        [king-captured] El rey ha sido capturado.
        [escape] El rey ha escapado.
        [exit-fort] El fuerte del rey es inexpugnable.
        [ring] El cerco se ha cerrado.
        [repetition]
            { $count ->
                [2] Una posición se ha dado dos veces.
               *[other] Una posición se ha dado { number-word } veces.
            }
        [agreement] De mutuo acuerdo.
        [none] El registro no dice cómo.
        [timeout]
            { $winner ->
                [attackers] El bando del rey ha agotado su tiempo.
               *[defenders] Los atacantes han agotado su tiempo.
            }
        [move-limit] Ambos bandos han agotado sus jugadas.
        [no-move]
            { $winner ->
                [attackers] El bando del rey no puede mover.
               *[defenders] Los atacantes no pueden mover.
            }
       *[resignation]
            { $winner ->
                [attackers] El bando del rey se ha rendido.
               *[defenders] Los atacantes se han rendido.
            }
    }
result-won = Victoria
result-drawn = Tablas
result-lost = Derrota
score-sum-win =
    { $points ->
        [100] 100 + 0 = 100
       *[other]
            100 + 2 × (40 − { $moves ->
                [one] { $moves } jugada
               *[other] { $moves } jugadas
            }) = { $points }
    }
score-sum-loss =
    3 × { $taken ->
        [one] { $taken } captura
       *[other] { $taken } capturas
    } = { $points }

illegal-game-over = La partida ha terminado
illegal-off-board = { $square } está fuera del tablero
illegal-no-piece = No hay ninguna pieza en { $square }
illegal-wrong-side = Es el turno { of-the-side }
illegal-pass = No se puede pasar el turno
illegal-not-straight = Las piezas se mueven en línea recta
illegal-blocked = Una pieza cierra el paso
illegal-occupied = Esa casilla está ocupada
illegal-throne = Solo el rey puede parar en el trono
illegal-no-return = El rey no puede volver al trono
illegal-corner = Solo el rey puede parar en una esquina
illegal-across-throne = Esta pieza no puede cruzar el trono
illegal-camp = No se puede entrar en un campamento
illegal-too-far =
    { $count ->
        [one] Esta pieza avanza una sola casilla cada vez
       *[other] Esta pieza avanza como máximo { $count } casillas
    }
illegal-other = Las reglas no permiten esa jugada

date-short = { $day } { month-short } { $year }
date-long = { weekday-long }, { $day } de { month-long } de { $year }
date-day-and-month = { $day } de { month-long }
date-month-and-year = { month-long } de { $year }
duration =
    { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
month-long =
    { $month ->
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
    }
month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
weekday-long =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
       *[7] dom
    }
