refusal-no-pad = Esa libreta no existe aquí. Revisa el enlace.
refusal-pad-not-yours = Solo el dispositivo que empezó esta libreta puede escribir en ella.
refusal-pad-stale = La libreta cambió, quizá en otra pestaña. Vuelve a mirarla.
refusal-pad-names-cowbell = Esta libreta lleva de 2 a 4 nombres.
refusal-pad-names-referee = Esta libreta lleva dos nombres.
refusal-pad-names-helper = Esta libreta no lleva nombres.
refusal-pad-same-name = Dos jugadores se llaman igual. Ponles nombres distintos.
refusal-pad-nothing-to-undo = No hay nada que deshacer.
refusal-pad-other-setup = Para otro juego u otros jugadores, empieza otra libreta.
refusal-pad-other-board = Estas filas se pusieron en otro tablero. Bórralas primero, o empieza otra libreta.
refusal-pad-would-break-strict = En juego estricto, eso dejaría un intento que contradice una respuesta anterior. Deshaz antes ese intento.
refusal-pad-no-entry = No existe la anotación { $number }.
refusal-pad-full = Esta libreta está llena. Empieza otra.
refusal-pad-wrong-entry = Esa anotación es para otro tipo de libreta.
refusal-pad-many-guesses = Son más intentos de los que tiene una ronda. Empieza otra.
refusal-pad-series-short =
    Una serie de { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } no tiene partida { $number }. Alarga la serie.
refusal-pad-hands = Indica una mano para cada uno de los { $players } jugadores, y un ganador.
refusal-pad-winner-has-cards = { $name } ganó, así que no le quedan cartas y suma 0.
refusal-pad-loser-has-none = { $name } no ganó, así que tiene al menos una carta.
refusal-pad-one-deck = Un mazo no tiene cartas para todas esas manos. Cuenta de nuevo.
refusal-pad-chips-odd = Ninguna mano da las { $chips } boñigas de { $name }: las cartas valen 5, 15 o 25.
refusal-pad-chips-high = Ninguna mano da las { NUMBER($chips, useGrouping: 0) } boñigas de { $name }: todo el mazo vale { $most }.
refusal-pad-too-many-cows = { $name } no puede tener { $held } vacas: el mazo tiene { $most }.
refusal-pad-too-many-actions = { $name } no puede tener { $held } imanes y Ordeños: el mazo tiene { $most }.
refusal-pad-too-many-wilds = { $name } no puede tener { $held } comodines: el mazo tiene { $most }.

refusal-daily-token = Crea un token aleatorio de { $least } caracteres o más, guárdalo y envíalo como token Bearer.
refusal-daily-not-opened = No has abierto la fila de ese día. Abre la de hoy.
refusal-daily-finished = Ya terminaste esta fila.
refusal-daily-early = Ese día aún no ha empezado en ninguna parte, así que no tiene fila.
refusal-daily-before = No había fila del día antes del { $day }.
refusal-daily-stale = Esta fila avanzó, quizá en otra pestaña. Vuelve a mirarla.

refusal-no-lesson =
    Este tutorial tiene { $count ->
        [one] { $count } lección
       *[other] { $count } lecciones
    }.
refusal-lesson-over = Esta lección terminó. Pasa a la siguiente.
refusal-no-replay = Esa repetición no existe aquí. Revisa el enlace.
refusal-replay-no-game = Este registro no tiene partida { $number }: la última es la { $last }.
refusal-replay-long = Esa partida tiene más de { $most } jugadas, demasiadas para verlas aquí. Descárgala y usa `cowcards replay`.

refusal-name-control = Un nombre no puede tener caracteres de control.
refusal-name-blank = Escribe un nombre para que los demás sepan quién eres.
refusal-name-long = Un nombre puede tener hasta { $most } caracteres.
refusal-link-damaged = Ese enlace está dañado. Revisa que se haya copiado entero.
refusal-no-game = No hay ningún juego llamado { $game }. Elige { $choices }.
refusal-no-seat = Ya no tienes asiento en esta mesa. Vuelve a entrar, o pídeselo al anfitrión.
refusal-seat-lost = Este dispositivo ya no tiene ese asiento. Aún puedes mirar.
refusal-key-reused = Esa Idempotency-Key llegó con otra solicitud. Usa una clave nueva.
refusal-players-only = Solo un jugador puede hacer eso. Siéntate primero a la mesa.
refusal-claim-waiting = Solo puedes mirar hasta que el anfitrión te dé el asiento.
refusal-host-has-no-seat = Diriges la mesa, pero no tienes asiento. Siéntate para jugar.
refusal-host-only = Solo el anfitrión puede hacer eso.
refusal-ended = El anfitrión cerró esta mesa. Abre otra.
refusal-no-such-seat = No hay asiento { $seat }: los asientos van del 0 al { $last }.
refusal-game-not-played = En esta mesa no se jugó una partida { $number }.
refusal-game-not-over = Esa partida no ha terminado, así que sus cartas siguen ocultas.
refusal-stale-move = La partida avanzó. Mira otra vez la mesa y elige tu jugada.
refusal-stale-hint = La partida avanzó. Pide la pista otra vez.
refusal-hints-off = En esta mesa no hay pistas. El anfitrión puede permitirlas antes de empezar.
refusal-undo-off = En esta mesa no se puede deshacer. El anfitrión puede permitirlo antes de empezar.
refusal-undo-stale = La partida cambió desde que lo pediste, así que no se deshizo nada.
refusal-undo-nothing = No tienes ninguna jugada que deshacer.
refusal-undo-final = Esa jugada se queda: mostró algo oculto, o el juego ya siguió.
refusal-helping-bot = La mano amiga es para una persona, y ese asiento es de un bot.
refusal-helping-rated = Esta partida es puntuada. Da la mano amiga antes de la siguiente.
refusal-not-started = La partida aún no ha empezado.
refusal-paused = La partida está en pausa. Espera a que el anfitrión la reanude.
refusal-game-over = La partida terminó.
refusal-off-turn = No es tu turno. Espera a { $name }.
refusal-many-spectators = Hay demasiada gente mirando esta mesa. Prueba más tarde.
refusal-no-such-bot = { $game } no tiene bot { $level }. Elige { $choices }.
refusal-player-count = { $game } es para { $count } jugadores, no { $given }.
refusal-player-range = { $game } es para { $least } a { $most } jugadores, no { $given }.
refusal-nothing-to-pause = No hay ninguna partida en curso que pausar.
refusal-nothing-to-resume = No hay ninguna partida en curso que reanudar.
refusal-claim-bot = Ese asiento es de un bot. Elige el que era tuyo.
refusal-claim-open = Ese asiento está libre, así que puedes sentarte sin más.
refusal-claim-answered = Esa petición de asiento ya tuvo respuesta.
refusal-pass-spent = Ese enlace ya se usó o venció. Crea otro en tu otro dispositivo.
refusal-seat-gone = Ese asiento ya no es tuyo. Vuelve a entrar, o pídeselo al anfitrión.
refusal-seat-taken = Ese asiento está ocupado. Elige otro, o quédate a mirar.
refusal-full = La mesa está llena. Puedes mirar, o pedir un asiento al anfitrión.
refusal-rules-mid-series = Las reglas solo pueden cambiar para una revancha, al terminar la serie.
refusal-ready-early = Eso es para cuando termina una partida.
refusal-stand-in-early = Un bot solo puede jugar por alguien durante la partida.
refusal-stand-in-bot = Ese asiento ya es de un bot.
refusal-stand-in-slow = Es una partida lenta, así que { $name } tiene hasta que se acabe su tiempo.
refusal-stand-in-present = { $name } está en la mesa, así que nadie más puede pedirle un suplente.
refusal-no-person = No hay ninguna persona en ese asiento.
refusal-table-exists = Esa mesa ya existe. Prueba con otra Idempotency-Key.
refusal-table-has-host = Esa mesa ya se creó, y ahora tiene otro anfitrión.
refusal-started = La partida ya empezó: los asientos y las reglas no pueden cambiar.
refusal-seat-open = Aún hay un asiento libre. Espera a alguien, dáselo a un bot o quítalo.
refusal-no-series = { $game } se juega de duelo en duelo. Omite `games`.
refusal-first = `first` debe ser un asiento del 0 al { $last }.
refusal-seat-occupied = { $name } está en ese asiento. Libéralo primero.
refusal-practice-over = Ahí la partida ya terminó. Retrocede un paso o más.
refusal-review-early = Esta partida no ha terminado, así que aún no hay nada que analizar.
refusal-no-table = Esa mesa no existe aquí. Revisa el enlace, o pide uno nuevo.
refusal-table-busy = Están pasando muchas cosas en esta mesa. Prueba otra vez.
refusal-socket-behind = Esta conexión se quedó muy atrás. Conéctate otra vez.
refusal-socket-closed = Se cerró la conexión.
refusal-no-hello = Envía un primer mensaje, como { "{" }"token": "…"{ "}" } o { "{}" }.
refusal-socket-not-json = Los mensajes son JSON, como { "{" }"token": "…"{ "}" } o { "{}" }.
refusal-coach-busy = El entrenador está ocupado. Pregunta en un momento.
refusal-key-short = Usa una Idempotency-Key aleatoria de al menos { $least } caracteres: quien la adivine podría ocupar tu lugar.

refusal-tag = Una cara, un id o una clave de perfil lleva de 1 a { $most } caracteres: letras de la a a la z, dígitos o / : . _ y -.
refusal-player-seated = Este jugador ya tiene asiento en esta mesa. Elige otro jugador.
refusal-player-no-seat = Este jugador no tiene asiento en esa mesa.
refusal-seat-has-player = Ese asiento es de otro jugador.
refusal-rated-host-unseated = Un anfitrión sin asiento no puede detener una partida puntuada. Sus jugadores pueden terminarla o anularla.
refusal-call-off-needless = No hay ninguna partida puntuada que anular. Puedes irte sin rendirte.
refusal-call-off-alone = Solo otras personas pueden aceptar anular una partida. Sigue jugando, o vete para rendirte.
refusal-pause-overruled = Los demás terminaron una pausa larga, así que esta partida puntuada no se puede volver a pausar.
