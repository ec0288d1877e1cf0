puzzle-title = Acertijos
puzzle-link-challenge = Reta a alguien
puzzle-link-challenge-note = Esconde una fila y envíala
puzzle-link-daily = La fila del día
puzzle-link-daily-note = Descubre las cartas ocultas
puzzle-today-new = Nuevo hoy
puzzle-today-started = En curso
puzzle-today-done = Listo por hoy
puzzle-cowbell = Acertijos COWBELL
puzzle-about = Cada uno es un momento de una partida entre bots. Hay una forma de jugar todas las cartas en un turno, y no depende de la suerte.
puzzle-daily = El acertijo de hoy
puzzle-daily-note = Es el mismo para todos, y se complica de lunes a domingo.
puzzle-daily-solved = Resolviste el acertijo de hoy. Mañana habrá otro.
puzzle-daily-play = Resolverlo
puzzle-daily-again = Jugarlo otra vez
puzzle-week = Esta semana
puzzle-day-solved = { $day }: resuelto
puzzle-day-unsolved = { $day }: sin resolver
puzzle-run = Maratón
puzzle-run-note = Los acertijos son cada vez más difíciles. Si en uno fallas o pides ayuda, pierdes una vida, y tienes { $lives }.
puzzle-run-best =
    { $count ->
        [one] Tu récord es de { $count } acertijo.
       *[other] Tu récord es de { $count } acertijos.
    }
puzzle-run-start = Empezar maratón
puzzle-run-resume = Seguir con el acertijo { $number }

puzzle-loading = Poniendo la mesa…
puzzle-daily-title = Acertijo del { $day }
puzzle-run-title = Acertijo { $number }
puzzle-grade = Dificultad { $grade }/{ $grades }
puzzle-score = Puntos: { $count }
puzzle-lives =
    { $count ->
        [0] Sin vidas
        [one] { $count } vida
       *[other] { $count } vidas
    }
puzzle-goal = Gana en este turno.
puzzle-bell-yours = Tienes el CENCERRO.
puzzle-bell-theirs = Viste que { $name } tiene el CENCERRO.
puzzle-bell-passed = Pasaste el CENCERRO, y ahora lo tiene { $name }.
puzzle-on-track = Bien. Aún puedes ganar en este turno.
puzzle-retry = Reintentar
puzzle-help = Ayuda
puzzle-help-costs-life = Cualquiera de las dos cuesta una vida, y este acertijo no sumará.
puzzle-help-daily = La pista es gratis. Si ves la solución, el acertijo no contará como resuelto.
puzzle-hint = Dame una pista
puzzle-hint-card = Ahora juega { $card }.
puzzle-show-solution = Ver la solución
puzzle-solution = La solución
puzzle-solution-note = Desde aquí, juega estas cartas en este orden.
puzzle-solution-play = Jugarla
puzzle-solved = ¡Resuelto! Ganaste en un turno.
puzzle-solved-unscored = Así se gana. Este no cuenta.
puzzle-next = Siguiente
puzzle-more = Más acertijos
puzzle-run-over = Fin del maratón. Sumaste { $count }, y tu récord es { $best }.
puzzle-run-again = Otro maratón
puzzle-over = Tras ganar o fallar no hay más jugadas. Deshaz la última.

puzzle-name-0 = Tú
puzzle-name-1 = Margarita
puzzle-name-2 = Canela
puzzle-name-3 = Mora

puzzle-stopped =
    { $count ->
        [one] Si paras, tu turno acaba con una carta por jugar.
       *[other] Si paras, tu turno acaba con { $count } cartas por jugar.
    }
puzzle-now-turn-over =
    { $count ->
        [one] { $card } acaba tu turno con una carta por jugar.
       *[other] { $card } acaba tu turno con { $count } cartas por jugar.
    }
puzzle-now-no-bell = No puedes jugar tu última carta, porque ningún imán te trajo el CENCERRO.
puzzle-now-must-draw = No tienes con qué tapar { $card }, así que tendrías que robar.
puzzle-now-nothing-fits = Ninguna de tus cartas va sobre { $card }, así que el combo acaba.
puzzle-later-turn-over =
    { $count ->
        [one] Tras { $card }, tu turno acaba muy pronto. En el mejor caso te queda { $left }.
       *[other] Tras { $card }, tu turno acaba muy pronto. En el mejor caso te quedan { $count } cartas.
    }
puzzle-later-no-bell = Tras { $card }, en el mejor caso llegas a tu última carta sin el CENCERRO.
puzzle-later-must-draw =
    { $count ->
        [one] Tras { $card }, en el mejor caso te queda { $left }, y debes robar para tapar un imán.
       *[other] Tras { $card }, en el mejor caso te quedan { $count } cartas, y debes robar para tapar un imán.
    }
puzzle-later-nothing-fits =
    { $count ->
        [one] Tras { $card }, en el mejor caso te queda { $left }, que no entra en el combo.
       *[other] Tras { $card }, en el mejor caso te quedan { $count } cartas que no entran en el combo.
    }
