table-finding = Buscando tu mesa…
table-dealing = Barajando…
table-gone = Aquí no hay mesa
table-closed = Mesa cerrada
table-seat-arrived = Tu asiento ya está también en este dispositivo.
table-title-your-turn = ¡Te toca! { $game }

table-menu = Menú
table-log = Jugadas
table-log-label = Jugadas:
table-log-lines = Jugadas hasta ahora
table-log-empty = Aún no ha pasado nada.
table-hint = Pista
table-hint-spoken = Pista: { $reason }
table-hint-close = Cerrar la pista
table-hint-more = Más sobre esta pista
table-hint-people = Se supone que las personas juegan como el bot medio.
table-undo = Deshacer
table-helping-hand = Mano amiga
table-helping-hand-note = El entrenador señala una buena jugada en cada turno. Todos ven que está activada, y las partidas que empiezan con ella no son puntuadas.
table-fact-helped = tiene la mano amiga
table-badge-helped = , con la mano amiga
table-chances = Probabilidades de ganar
table-chances-played = elegida
table-chances-why = Por qué { $best } es mejor que { $other }:
table-react = Reaccionar
table-mute = Silenciar
table-unmute = Activar sonido
table-your-turn = Te toca.

table-menu-rules = Reglas
table-menu-scores = Marcador
table-menu-people = Jugadores
table-menu-invite = Invitar
table-menu-switch = Otro dispositivo
table-menu-pause = Pausar
table-menu-resume = Reanudar
table-menu-end = Cerrar mesa
table-menu-leave = Salir
table-sheet-log = Lo que ha pasado
table-sheet-people = Jugadores
table-sheet-rules = Reglas de esta mesa
table-sheet-invite = Invita a alguien
table-sheet-switch = Jugar en otro dispositivo
table-sheet-leave = ¿Salir de la mesa?
table-sheet-end = ¿Cerrar esta mesa?
table-leave-note = Un bot juega por ti, para que nadie espere. Puedes volver y seguir tú.
table-leave-confirm = Salir
table-end-note = La partida se acaba para todos, y no se puede reanudar.
table-end-confirm = Cerrarla para todos
table-pace = Ritmo de los bots
table-pace-slow = Paso
table-pace-normal = Trote
table-pace-fast = Galope

table-reactions = Di algo
table-says = { $name } dice: { $reaction }
table-reaction-moo = ¡Muuu!
table-reaction-nice = ¡Muuy bien!
table-reaction-oops = ¡Uy!
table-reaction-wow = ¡Santa vaca!
table-reaction-thinking = Mmm…
table-reaction-good-game = ¡Buena partida!

table-reconnecting = Reconectando… Tu asiento está a salvo.
table-offline = Sin conexión. Tu asiento está a salvo.
table-game-over = ¡Fin de la partida!
table-stood-in = Un bot está jugando por ti.
table-stood-in-named = Un bot está jugando por { $name }.
table-take-over = Sigo yo
table-watching = Estás mirando.
table-get-seat = Sentarme
table-away = { $name } está ausente.
table-empty = { $name } está vacío.
table-let-bot-play = Que juegue un bot

table-badge-away = ausente
table-badge-stand-in = suplente
table-badge-you = { " " }(tú)
table-badge-bot = , { table-bot }
table-badge-active = , le toca

table-spectators = { $count } mirando
table-notices = Novedades
table-seat-number = Asiento { $number }
table-seat-open = Asiento libre
table-bot =
    { $level ->
        [easy] bot fácil
        [medium] bot medio
        [hard] bot difícil
        [expert] bot experto
        [random] bot aleatorio
        [greedy] bot voraz
       *[other] bot
    }
table-you = Tú
table-fact-this-device = En este dispositivo
table-fact-program = un bot
table-fact-host = dirige la mesa
table-fact-away = ausente
table-fact-stand-in = un bot juega en su lugar
table-fact-open = Esperando a alguien
table-fact-present = En la mesa
table-sit-here = Sentarme aquí
table-sit-title = Ocupar este asiento
table-sit = Sentarme
table-seat-options = Opciones para { $name }
table-name = Nombre
table-stand-in = Poner un bot suplente
table-stand-up = Dejar este asiento
table-pass-host = Que dirija la mesa
table-free = Liberar este asiento
table-free-note = Al liberar un asiento, su jugador sale y puede ocuparlo cualquiera que tenga el enlace.
table-free-note-playing = { table-free-note } El asiento conserva sus cartas, y se avisa a todos.

table-scores-ended = La mesa se cerró
table-scores-final = Marcador final
table-scores-after = Tras la partida { $played } de { $games }
table-share-title = ¡Título compartido: { $names }!
table-win-you = ¡Ganaste!
table-win-named = ¡Gana { $name }!
table-champion-you = ¡El título es tuyo!
table-champion-named = ¡{ $name } se lleva el título!
table-column-player = Jugador
table-column-wins = Ganadas
table-column-game = Partida { $number }
table-column-total = Total
table-next-game = Otra partida
table-rematch = Revancha
table-others-ready =
    { $count ->
        [one] { $names } ya quiere volver a jugar.
       *[other] { $names } ya quieren volver a jugar.
    }
table-waiting-for = Esperando a { $names }…
table-deal-now = Repartir ya
table-replay = Repetición y análisis

table-cover = Tapar mis cartas
table-covered = Las cartas están tapadas
table-turn = Le toca a { $name }.
table-pass = Pásaselo a { $name }
table-pass-spoken = Pásale el dispositivo a { $name }.
table-no-peeking = Los demás: ¡no vale mirar!
table-i-am = Soy { $name }
table-remove = Quitar de este dispositivo
table-remove-note = { $name } sigue jugando desde su otro dispositivo. Desde allí se puede traer el asiento de vuelta.

table-not-your-turn = No es tu turno.
table-timed-out = Se acabó el tiempo. Un bot termina tu turno.
table-timed-out-named = Se acabó el tiempo. Un bot termina el turno de { $name }.
table-paused = La mesa está en pausa.
table-ended = El anfitrión cerró esta mesa.

table-missed-seat = La partida empezó antes de que te sentaras, así que estás mirando.
table-seat-taken = { $name } acaba de ocupar este asiento.
table-claim = Soy yo
table-claim-label = Soy yo: { $name }
table-claim-title = ¿Perdiste tu asiento?
table-claim-explained = Pide el asiento de { $name }, con sus cartas. Pon tu propio nombre, para que la mesa sepa quién lo pide.
table-claim-ask = Pedirlo
table-claim-question = { $name } pide el asiento de { $owner }.
table-claim-own = Otro dispositivo pide ver las cartas de { $owner } y jugarlas. Recházalo, salvo que lo tenga { $owner }.
table-claim-allow = Permitir
table-claim-refuse = Rechazar
table-claim-waiting = Esperando a que { $names } te deje entrar…
table-claim-other-device = Elige Permitir en el dispositivo donde { $name } juega ahora.
table-claim-all-away =
    { $count ->
        [one] Solo { $names } puede dejarte entrar. Pídele que abra esta mesa.
       *[other] Solo { $names } pueden dejarte entrar. Pídeles que abran esta mesa.
    }
table-claim-nobody = No hay nadie que te deje entrar. Abre esta mesa en el dispositivo que tenía el asiento.
table-claim-cancel = Cancelar
table-claim-not-granted = No te dieron ese asiento.

table-games = Repetir cualquier partida
table-games-loading = Buscando las partidas…
table-games-game = Partida { $game }: ganó { $name }
table-games-match = Encuentro { $match }: ganó { $name }
table-games-match-game = Encuentro { $match }, partida { $game }: ganó { $name }

table-list-all = Ver las { $count }
table-list-fewer = Ver menos
table-list-with = con { $names }
table-list-solo = a solas
table-status-ended = Cerrada
table-status-waiting = Sin empezar
table-status-paused = En pausa
table-status-your-turn = Te toca
table-status-playing = En juego
table-status-finished = Terminada
table-status-won = Ganaste
table-status-played = Jugada
table-forget-label =
    { $count ->
        [0] Olvidar { $game }
       *[other] Olvidar { $game } con { $names }
    }
table-forget-title = ¿Olvidar esta mesa?
table-forget-confirm = Olvidarla
table-forget-waiting = Sale de esta lista, y todos los asientos de este dispositivo quedan libres para otras personas.
table-forget-playing = Sale de esta lista y vuelve si sigues jugando desde su enlace. Los demás pueden dejar que un bot juegue tu asiento.
table-forget-finished = Sale de esta lista. Quien tenga el enlace aún podrá abrir la mesa.
table-rated = Esta partida es puntuada. Una derrota siempre cuenta. Una victoria con pista, jugada deshecha o suplente no cambia ninguna puntuación.
table-leave-resigns = Esta partida es puntuada, así que salir ahora cuenta como tu derrota, aunque vuelvas.
table-leave-resign = Rendirse y salir
table-end-resigns = Esta partida es puntuada, así que terminarla ahora cuenta como tu derrota.
table-end-resign = Rendirse y cerrar
table-free-resigns = Esta partida es puntuada, así que quitarle el asiento a { $name } cuenta como tu derrota.
table-call-off-ask = Pedir que se anule
table-call-off-question = { $name } pide anular la partida, para que no cuente para nadie.
table-call-off-waiting = La partida se anula cuando todos acepten.
table-call-off-agree = Anularla
table-call-off-refuse = Seguir jugando
table-stalled = { $name } lleva mucho tiempo sin jugar.
table-resigned = { $name } se ha rendido, así que esta partida cuenta como derrota suya.
table-resigned-you = Te has rendido, así que esta partida cuenta como derrota tuya.
table-resigned-won = { $name } se ha rendido, así que esta partida cuenta como victoria tuya.
table-remove-title = ¿Quitar el asiento de { $name } de este dispositivo?
