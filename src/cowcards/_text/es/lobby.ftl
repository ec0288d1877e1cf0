lobby-welcome = Hay un asiento para ti
lobby-welcome-host = { $name } te guardó un asiento
lobby-missed-title = Acaban de ocupar el último asiento
lobby-missed = Puedes quedarte a mirar, o pedir un asiento al anfitrión.
lobby-sat-down =
    { $count ->
        [one] { $names } se sentó.
       *[other] { $names } se sentaron.
    }
lobby-ask-name = ¿Cómo te llamamos?

lobby-seats = En la mesa
lobby-add-seat = Añadir asiento
lobby-bot = Bot
lobby-bot-label = Bot en el asiento { $number }
lobby-bot-level = Nivel
lobby-open-seat = Dejar este asiento libre para alguien
lobby-share = Añadir jugador en este dispositivo
lobby-share-title = Pasa y juega
lobby-share-note = Por turnos, con un solo dispositivo. Las cartas se tapan cada vez que cambia de manos.
lobby-share-name = Su nombre
lobby-share-add = Añadir

lobby-start-alone = Empezar con un bot
lobby-start = Empezar con { $players } jugadores
lobby-waiting-for = Esperando a que { $name } empiece…
lobby-waiting-for-host = Esperando a que el anfitrión empiece…
lobby-waiting-for-seats = Se empieza cuando se ocupen todos los asientos.
lobby-full = La mesa está llena, pero puedes mirar. { $waiting }

lobby-invite = Invita a tu manada
lobby-invite-title = Juega a { $game } conmigo
lobby-invite-note = Tus amigos escanean esto o abren el enlace. No hace falta cuenta.
lobby-invite-note-playing = Con el enlace, cualquiera puede mirar u ocupar un asiento libre.
lobby-switch-title = Mi asiento
lobby-switch-note = Escanéalo con tu otro dispositivo. Sirve una vez, durante diez minutos. No lo compartas: muestra tus cartas.
lobby-switch-covered = El enlace de un asiento muestra sus cartas, así que solo su jugador puede crearlo. Destapa tus cartas durante una partida y vuelve aquí.

lobby-clock = Reloj de turno
lobby-clock-none = No
lobby-clock-seconds = { $seconds } s
lobby-clock-minutes = { $minutes } min
lobby-clock-note = Si se acaba el tiempo, un bot juega ese turno.
lobby-slow = Partida lenta
lobby-slow-note = Entra y sal, con una hora, un día o una semana por turno.
lobby-hints = Pistas
lobby-hints-note = Todos ven cuándo se usa una. A solas contra bots, siempre las tienes.
lobby-house-rules = Reglas de la casa
lobby-rule-with-reason = { $rule } { $why }

lobby-summary =
    { $length }, { $clock ->
        [0] sin reloj
       *[other] { $time } por turno
    }{ $changed ->
        [0] { "" }
        [one] , { $changed } regla de la casa
       *[other] , { $changed } reglas de la casa
    }
lobby-summary-sentence = { $summary }.
lobby-hints-allowed = Se permiten pistas.
lobby-undo-note = Para una última jugada que no mostró nada oculto. A solas contra bots, puedes deshacer cualquiera.
lobby-undo-allowed = Se puede deshacer la última jugada.
lobby-house-rule = Regla de la casa:
lobby-sealed = Las cartas ocultas llevan el sello { $seal } La repetición comprueba que nunca cambiaron.
lobby-printable = Página para imprimir
