terminal-you = Tú
terminal-hint = Pista: { $move }. { $reason }
terminal-type-one-of = Escribe { $choices }.
terminal-type-again = { $caution } Escríbelo otra vez para jugarlo igual.
terminal-no-such-player = { $typed } no identifica a un jugador. Elige entre: { $choices }.
terminal-house-rule = Regla de la casa: { $rule }
terminal-rules-more = Para ver más, escribe rules all, o rules y una palabra que buscar.
terminal-no-rule = Ninguna regla menciona { $word }.
terminal-argument-word = PALABRA
terminal-argument-name = NOMBRE
terminal-help-rules = las reglas, o las que mencionan una palabra
terminal-help-table = volver a mostrar la mesa
terminal-help-log = las últimas jugadas
terminal-help-hint = una buena jugada, y por qué
terminal-help-undo = deshacer tu última jugada
terminal-helping-hand = Mano amiga: { $move }.

terminal-game = Partida { $number }
terminal-game-of = Partida { $number } de { $length }
terminal-next = Pulsa Enter para la próxima partida:
terminal-next-review = Pulsa Enter para la partida { $number }, o escribe review:
terminal-rematch = Escribe rematch (revancha) o quit (salir):
terminal-rematch-review = Escribe rematch (revancha), review (análisis) o quit (salir):

terminal-players = { $game }: { $players }
terminal-bot-name =
    { $name } ({ $level ->
        [easy] fácil
        [medium] medio
        [hard] difícil
        [expert] experto
       *[other] { $level }
    })
terminal-local-commands = En cualquier momento: help (ayuda), rules, hint, undo, resume o quit.
terminal-help-leave = salir; la partida se guarda tras cada jugada
terminal-help-resume = pasar a una partida sin terminar
terminal-help-review = repasar las jugadas con el entrenador
terminal-hints-off = Entre personas no hay pistas. Empieza con --hints para tenerlas.
terminal-pass-keyboard = Pásale el teclado a { $name }.
terminal-pass-keyboard-question = Pulsa Enter cuando nadie más mire:
terminal-enter-alone = Pulsa solo Enter, cuando el teclado haya cambiado de manos.
terminal-bot-file = El bot de esta partida es un programa de tu equipo: { $bot }
terminal-bot-file-question = Escribe yes para ejecutarlo, si confías en él:
terminal-bot-file-declined = El bot no se ejecutó, y la partida guardada sigue igual.

terminal-saved = Partida guardada. Para continuar:
terminal-saved-over = Partida guardada. Para recorrerla (o, con review, calificarla):
terminal-cannot-save = No se puede guardar en { $path }: { $cause }.
terminal-not-saved = No se pudo guardar la partida: { $cause }.
terminal-no-other-game = No hay otra partida sin terminar, así que sigue esta.
terminal-choose-game = Escribe un número, o pulsa Enter para quedarte:
terminal-cowbell-saved = COWBELL, partida { $number } de { $length }: { $players }
terminal-chickens-saved = Cows & Chickens, ronda { $round }: { $players }

terminal-static-link = Ese enlace es de un sitio sin servidor, cuyas partidas se quedan en un navegador. Pide una invitación de un servidor.
terminal-not-a-link = Ese no es el enlace de una mesa. Son así: http://192.168.1.5:2697/t/abc123; con un código de seis letras, usa http://192.168.1.5:2697/CODIGO.
terminal-not-a-server = { $host } no es un servidor de cowcards.
terminal-http-status = El servidor respondió { $status } { $phrase }.
terminal-unreachable = No se puede conectar con { $host }: { $cause }.
terminal-proxy-failed = No se puede conectar con { $host } por el proxy { $proxy }: { $cause }. Para no usarlo, añade el host a NO_PROXY.
terminal-redirect-loop = { $host } redirige sin parar, y nunca responde.
terminal-redirect-unsafe = { $host } redirige a { $address }, y no es seguro seguirlo. Si confías en esa dirección, entra con ella.
terminal-offline = Se perdió la conexión. Reconectando…
terminal-online = Volvió la conexión.

terminal-unknown-game = Este cowcards no conoce el juego de esa mesa. Actualízalo.
terminal-your-name = Tu nombre:
terminal-seat-back = Vuelves a tu asiento.
terminal-seat-back-unnamed = Vuelves a tu asiento. Para ocupar otro, usa --name.
terminal-seats-taken = Todos los asientos están ocupados, así que estás mirando.
terminal-seat-not-kept = No se puede anotar tu asiento en { $folder }: { $cause }. No salgas.
terminal-to-return = Para volver a esta mesa:
terminal-bot-to-return = El bot conserva su asiento. El mismo comando vuelve a él.
terminal-bot-no-seat = Esta mesa no tiene asiento libre para el bot.
terminal-bot-unseated = El bot ya no tiene asiento en esta mesa.

terminal-joined = { $game } en { $link }
terminal-joined-commands = En cualquier momento: help (ayuda), rules, table o quit.
terminal-lobby = En la mesa: { $names }. Esperando para empezar.
terminal-lobby-host = { terminal-lobby } Escribe start para comenzar.
terminal-paused = La mesa está en pausa.
terminal-stood-in = Un bot juega por ti. Escribe resume para recuperar tu asiento.
terminal-claim = { $name } pide el asiento de { $owner }. Escribe allow (sí) o deny (no).
terminal-no-claim = Nadie ha pedido un asiento.
terminal-waiting = Esperando a { $name }.
terminal-waiting-away = Esperando a { $name }, que no está. Escribe standin para que juegue un bot.
terminal-waiting-others = Esperando a los demás.
terminal-off-turn = No es tu turno.
terminal-moved-on = La mesa avanzó. Pulsa Enter para ponerte al día.
terminal-reaction = { $name }: { $reaction }
terminal-table-ended = Esta mesa se cerró.
terminal-help-step-away = ausentarte; conservas tu asiento
terminal-table-help-moo = decírselo a la mesa
terminal-table-help-standin = que un bot juegue por alguien ausente
terminal-table-help-resume = recuperar tu asiento; anfitrión: quitar la pausa
terminal-table-help-start = anfitrión: empezar, con bots en los asientos libres
terminal-table-help-pause = anfitrión: parar el juego un rato
terminal-table-help-allow = anfitrión: devolver un asiento perdido
terminal-table-help-deny = anfitrión: no devolverlo
terminal-table-help-leave = dejar tu asiento

terminal-replay-step = Jugada { $step } de { $moves }. Enter, back, un número, end o help:
terminal-replay-last = Jugada { $step } de { $moves }. Enter para seguir, back, un número o help:
terminal-replay-how = Pulsa Enter, o escribe back, end o una jugada de 0 a { $moves }.
terminal-replay-unfinished = Esta partida no ha terminado, así que lo oculto sigue oculto.
terminal-try-unfinished = Termina antes esta partida: continúala con cowcards play resume.
terminal-try-over = Aquí la partida ya terminó. Vuelve antes a una jugada.
terminal-seal-broken = Hay un sello roto. { $cause }
terminal-seals-sound = Las cartas ocultas coinciden con los sellos. Compáralos con los que viste:
terminal-enter = Enter
terminal-help-next = la jugada siguiente
terminal-help-back = la jugada anterior
terminal-help-step = ir a esa jugada; 0 es el inicio
terminal-help-end = contar el resto
terminal-help-as = mirar con los ojos de un jugador, o verlo todo con all
terminal-help-try = seguir jugando desde aquí contra bots
terminal-help-leave-replay = salir de la repetición

terminal-cowbell-aim = Quédate sin cartas. Solo puedes jugar la última si tienes el CENCERRO.
terminal-cowbell-series = Gana la serie quien suma menos boñigas en { $length } partidas.
terminal-deck = { $count } en el mazo
terminal-hand-size =
    { $padded } { $count ->
        [one] carta
       *[other] cartas
    }
terminal-no-cards = ganó
terminal-side-left = (izq.)
terminal-side-right = (der.)
terminal-holds-bell = CENCERRO
terminal-holds-bell-private = CENCERRO (en secreto)
terminal-pile = Montón
terminal-pile-empty = vacío
terminal-scene = paisaje:
terminal-scene-was = el paisaje era
terminal-penalty = castigo: { $count } cartas
terminal-to-cover = por tapar
terminal-combo =
    combo: { $count ->
        [one] va 1 carta
       *[other] van { $count } cartas
    }
terminal-wilds = comodín
terminal-bell = tolón
terminal-magnet = Imán
terminal-chips = Boñigas
terminal-total = Total
terminal-champions =
    { $count ->
        [one] ¡El título es para { $names }!
       *[other] ¡Comparten el título { $names }!
    }

terminal-ask-scene = Elige un paisaje, { $scenes }:
terminal-name-scene = Indica un paisaje: { $scenes }.
terminal-no-card = Ninguna de tus cartas se llama { $typed }. Escribe su número, o help.
terminal-none-playable = Ninguna de las cartas que se llaman { $typed } se puede jugar ahora.
terminal-many-cards = { $count } de tus cartas se llaman { $typed }. Escribe un número.
terminal-which-card = ¿Cuál: { $cards }?
terminal-one-card = Juega las cartas de una en una.
terminal-no-number =
    Ese número no existe: tienes { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
terminal-advise-play = Jugar { $card }
terminal-advise-call = Elegir { $scene }
terminal-advise-draw = Robar
terminal-advise-done = Acabar el turno
terminal-help-play = jugar por número o parte del nombre; [3] es una que sirve
terminal-help-draw = robar hasta poder jugar, o pagar el castigo de un Ordeño
terminal-help-done = acabar un combo
terminal-help-call = elegir un paisaje, tras un comodín

terminal-reviewing = Analizando
terminal-review-game = Partida { $number }: ganó { $name }
terminal-review-unfinished = La partida { $number } no ha terminado, así que sus cartas siguen ocultas.
terminal-review-chances = Probabilidades de ganar en { $moves } jugadas, con las manos a la vista
terminal-review-bell = El CENCERRO: { $holders }.
terminal-the-deck = el mazo
terminal-holder-since = { $holder } (jugada { $step })
terminal-moment-mistake = Jugada { $number }, un error: { $move }. Dejó un { $chance } % de probabilidad de ganar, cuando era posible un { $best } %.
terminal-moment-doubt = Jugada { $number }, dudosa: { $move }. Dejó un { $chance } % de probabilidad de ganar, cuando era posible un { $best } %.
terminal-moment-best = Jugada { $number }, muy buena: { $move }. Fue la mejor, con un { $chance } % de probabilidad de ganar.
terminal-percent = { $percent } %
terminal-played = ← elegida

terminal-review-accuracy = { $name } · { $percent } % de precisión
terminal-review-no-choice = Hubo muy pocas decisiones importantes para dar una cifra de precisión.
terminal-review-nothing = El entrenador no encontró nada claramente mejor.
terminal-review-ask = Escribe 1 para reintentarlo, why 1 o all, o Enter para seguir:
terminal-review-ask-all = Escribe all para ver todo el informe, o Enter para seguir:
terminal-review-how =
    { $count ->
        [0] Escribe all, o pulsa Enter.
        [one] Escribe 1, why o all, o pulsa Enter.
       *[other] Escribe un número de 1 a { $count }, why y un número, o all, o pulsa Enter.
    }
terminal-argument-number = número
terminal-help-retry = reintentar ese momento
terminal-help-why = la jugada mejor, y por qué
terminal-help-all = el informe de toda la partida
terminal-help-back-to-review = volver al análisis
terminal-help-quit-review = salir
terminal-retry-task = Encuentra la mejor jugada, o escribe why o back.
terminal-retry-solved = ¡Bien visto! { $verdict }
terminal-retry-unsolved = No del todo. { $verdict } Prueba otra, o escribe why o back.

terminal-chickens-aim =
    Adivina la fila oculta de { $places ->
        [4] cuatro
       *[other] { $places }
    } { $look ->
        [colours] colores
        [cards] cartas
       *[suits] palos
    } en { $guesses ->
        [7] siete
       *[other] { $guesses }
    } intentos. { $scoring ->
        [alternative] Quien esconde suma 1 por intento fallido, y 5 más si no la aciertan.
        [solo] El par es el promedio de la máquina.
       *[standard] Acertar suma 1.
    }
terminal-board = El tablero: { $size }.
terminal-board-named = Tablero { $name }: { $size }.
terminal-strict = Juego estricto: cada intento debe cuadrar con las respuestas anteriores.
terminal-target = El duelo es a { $target }.
terminal-pegs = ● roja: una carta en su lugar.  ○ azul: una carta que va en otro lugar.
terminal-round = Ronda { $round } · { $scores } · meta: { $target }
terminal-round-equal = Ronda { $round } · { $scores } · a { $target }, rondas iguales
terminal-hiding-setter = Esconde una fila para que { $guesser } la adivine.
terminal-hiding-guesser = { $setter } esconde una fila para que la adivines.
terminal-hiding-watcher = { $setter } esconde una fila para que { $guesser } la adivine.
terminal-left =
    { $count ->
        [one] Queda 1 intento.
       *[other] Quedan { $count } intentos.
    }
terminal-ask-row = Tu fila (no se verá), o random:
terminal-ask-guess = Intento { $number }:
terminal-repeated-guess = Ese fue el intento { $number }, y dio { $answer }.
terminal-advise-set = Esconder { $row }
terminal-advise-guess = Probar { $row }
terminal-help-row = una fila: letras, nombres o símbolos, con o sin comas
terminal-help-red = en una respuesta, una roja: una carta está en su lugar
terminal-help-blue = en una respuesta, una azul: una carta va en otro lugar

terminal-notes = Notas
terminal-argument-note = LUGAR PALO
terminal-help-cross = tachar estos palos en un lugar, o en todos si no lo das
terminal-help-lock = anotar que un lugar es de este palo
terminal-help-erase = borrar notas: todas, o las que indiques
terminal-cross-how = Indica los palos que tachar, así: cross 2 H D
terminal-lock-how = Indica un lugar y un palo, así: lock 2 H
terminal-note-place = Indica un lugar, de 1 a { $last }.

terminal-solo = { $game }, en solitario
terminal-solo-row = Fila { $number } · par { NUMBER($par, minimumFractionDigits: 1) }
terminal-solo-none = Filas acertadas: { $found } de { $rows }.
terminal-solo-level = Filas acertadas: { $found } de { $rows }, al par.
terminal-solo-over = Filas acertadas: { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } sobre par.
terminal-solo-under = Filas acertadas: { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } bajo par.
terminal-next-row = Pulsa Enter para otra fila, o escribe quit:
terminal-next-row-review = Pulsa Enter para otra fila, o escribe review o quit:

terminal-choice-offer = Antes del primer intento, puedes elegir el duelo con una palabra:
terminal-offer-printed = { $name }: a { $target }, y adivinar primero es una gran ventaja.
terminal-offer-fair = { $name }: rondas iguales, y luego menos intentos.
terminal-offer-short = { $name }: a { $target }.
terminal-help-fair = antes de empezar: rondas iguales, y luego menos intentos
terminal-help-short = antes de empezar: un duelo corto
terminal-help-printed = antes de empezar: el duelo original
terminal-chosen-fair = Duelo justo: solo termina cuando ambos han adivinado las mismas veces.
terminal-chosen-short = Duelo corto: a { $target }.
terminal-chosen-printed = Duelo original: gana quien llega antes a { $target }.
terminal-choice-late = El duelo ya empezó. Empieza otro con --{ $word }.
terminal-guesses-used = Intentos, que desempatan: { $counts }
terminal-round-short-you = Tuviste una ronda menos para sumar.
terminal-round-short-they = { $name } tuvo una ronda menos para sumar.
terminal-fair-rematch = Escribe fair para una revancha justa: rondas iguales, y luego menos intentos.
terminal-equal-explained = Rondas iguales: ambos adivinan las mismas veces, y los intentos desempatan.
terminal-equal-last-round = Se llegó a la meta, pero con rondas iguales aún falta esta. Si acaba en empate, gana quien usó menos intentos.
terminal-equal-level = Hay empate en puntos y en intentos, así que cada uno adivina una fila más.

terminal-review-no-round = Aún no hay ninguna ronda terminada que analizar.
terminal-review-guess =
    { $count ->
        [one] Ronda { $round }, intento { $number }: { $row }, con { $count } fila aún posible.
       *[other] Ronda { $round }, intento { $number }: { $row }, con { $count } filas aún posibles.
    }
terminal-review-piles = Mejor barras cortas: dejan menos que buscar. ← marca la respuesta dada.
terminal-review-possible =
    { $count ->
        [one] Esta era la única fila posible:
       *[other] Estas { $count } filas eran posibles. La tabla las cuenta por respuesta.
    }
terminal-review-some = Había { $count } filas posibles, como estas. La tabla las cuenta por respuesta.
terminal-review-round = Ronda { $number } · adivina { $name }
terminal-about-guess = Intento { $number }: { $text }
terminal-review-missed = { $verdict } La fila era { $row }.
terminal-review-totals = Habilidad y suerte, en intentos
terminal-review-key = Pérdida: lo que costó elegir mal, en promedio. Suerte: lo que ahorró el azar.
terminal-found-of = { $found } de { $all }
terminal-column-guess = Intento
terminal-column-answer = Respuesta
terminal-column-solver = Máquina
terminal-column-left = Quedan
terminal-column-best = Mejor
terminal-column-lost = Pérdida
terminal-column-luck = Suerte
terminal-column-grade = Nota
terminal-column-found = Aciertos
terminal-column-guesses = Intentos
terminal-column-par = Par
terminal-grade-best = óptimo
terminal-grade-good = bueno
terminal-grade-loose = flojo
terminal-grade-wasteful = malo

terminal-solve-bad-answer = Su respuesta debe ser las rojas y luego las azules, como en SSHD=1,0.
terminal-solve-no-answer = El intento { $number } no tiene respuesta. Añade rojas y azules, como en SSHD=1,0.
terminal-solved = Resuelto: la fila es { $row }.
terminal-solve-all = Las { $count } filas son posibles.
terminal-solve-left =
    { $count ->
        [one] Queda 1 fila posible:
       *[other] Quedan { $count } filas posibles:
    }
terminal-solve-many = Quedan { $count } filas posibles.
terminal-solve-best = Mejor intento: { $row }
terminal-solve-best-found = Intento de la máquina: { $row }
terminal-solve-cannot-be = (no puede ser la fila, pero es el que más revela)
terminal-solve-not-the-row = (no puede ser la fila)
terminal-solve-others =
    { $more ->
        [0] Igual de buenos: { $rows }
       *[other] Igual de buenos: { $rows } y { $more } más
    }
terminal-solve-cost = El juego perfecto promedia { $average } intentos, con un máximo de { $worst } ({ $total } en { $rows } filas).
terminal-solve-cost-found = Su plan promedia { $average } intentos, con un máximo de { $worst } ({ $total } en { $rows } filas), y no está demostrado que sea el mejor.
terminal-solve-estimate = Prevé unos { NUMBER($average, minimumFractionDigits: 1) } intentos en promedio. Con tantas filas, no está demostrado que el intento sea el mejor.
terminal-solve-would-fit = { $clue } cuadraría como { $answers }
terminal-table-help-calloff = pedir o aceptar anular una partida puntuada
terminal-table-help-playon = negarse a anularla
terminal-call-off = { $name } quiere que la partida no cuente para nadie. Escribe calloff (sí) o playon (no).
terminal-confirm-resigning = { $caution } Escríbelo otra vez para rendirte, o calloff para pedir que se anule la partida.
terminal-night-code = Ese código es de una noche de juegos, que se juega en un navegador: { $link }
