daily-title = La fila del día
daily-bigger-title = La fila grande
daily-unavailable = Ahora no hay fila
daily-no-day = Este enlace no lleva a la fila de ningún día. Quizá falte una parte: pídelo otra vez.
daily-help = Cómo se juega
daily-play-usual = La fila normal de hoy
daily-play-bigger = La fila grande de hoy

daily-streak = Racha: { $streak }
daily-guesses-left =
    { $left ->
        [1] ¡Último intento!
       *[other] Adivina: quedan { $left } intentos
    }
daily-guess = Probar
daily-answer =
    { $row }: { $red ->
        [one] { $red } roja
       *[other] { $red } rojas
    } y { $blue ->
        [one] { $blue } azul
       *[other] { $blue } azules
    }.

daily-closed = Ese día ya pasó, y su fila ya no cuenta para tu racha. Juega la de hoy.
daily-new-row = Hoy hay una fila nueva.
daily-play-today = Jugar la fila de hoy
daily-finish-first = Esta es la fila de ayer. Termínala y sigue con la de hoy.
daily-next-row = Las filas nuevas llegan a tu medianoche.

daily-days = Tus días
daily-late = Este día ya pasó, así que su fila no contará para tu racha.
daily-late-mark = Tarde
daily-was-late = Jugaste tarde esta fila, así que no cuenta en tu racha ni en tus cifras.
daily-month-back = Mes anterior
daily-month-next = Mes siguiente
daily-calendar-note = Elige un día para jugarlo o repasarlo. Tus intentos van bajo la fecha, y un borde a rayas indica que se jugó tarde.
daily-calendar-offline = Un día con * se jugó sin conexión.
daily-calendar-excused = Un día con – se perdió por un viaje, y no corta tu racha.
daily-day-unplayed = { $day }: sin jugar
daily-day-excused = { $day }: perdido por un viaje
daily-day-found =
    { $how ->
        [late] { $day }: acertada en { $guesses }, tarde
        [offline] { $day }: acertada en { $guesses }, sin conexión
        [both] { $day }: acertada en { $guesses }, tarde y sin conexión
       *[usual] { $day }: acertada en { $guesses }
    }
daily-day-missed =
    { $how ->
        [late] { $day }: sin acertar, tarde
        [offline] { $day }: sin acertar, sin conexión
        [both] { $day }: sin acertar, tarde y sin conexión
       *[usual] { $day }: sin acertar
    }

daily-offline-row = Esta es la fila sin conexión. También cuenta para tu racha.
daily-server-away = Esta fila necesita el servidor. Espéralo, o empieza la fila sin conexión.
daily-play-offline = Jugar sin conexión
daily-still-offline = Jugaste la fila sin conexión. El servidor lo sabrá cuando vuelvas a conectarte.
daily-was-offline = Jugaste la fila sin conexión, que es distinta de la del servidor.

daily-found = ¡Acertaste en { $guesses }!
daily-missed = ¡Esta vez no!
daily-result = Tu resultado
daily-coach = Intento a intento
daily-solver-ahead = Le ganaste a la máquina, que necesitó { $guesses }.
daily-solver-level = Igualaste a la máquina, que también necesitó { $guesses }.
daily-solver-behind = La máquina acertó esta fila en { $guesses }.
daily-solver-missed = La máquina se quedó sin intentos en esta fila.
daily-share-label = Tu resultado, sin revelar la fila
daily-share-found =
    { $size ->
        [bigger] Cows & Chickens, fila grande, { $day }: { $guesses }/{ $most }
       *[usual] Cows & Chickens, { $day }: { $guesses }/{ $most }
    }
daily-share-missed =
    { $size ->
        [bigger] Cows & Chickens, fila grande, { $day }: X/{ $most }
       *[usual] Cows & Chickens, { $day }: X/{ $most }
    }
daily-share-streak =
    { $streak ->
        [one] { $streak } día de racha
       *[other] { $streak } días seguidos
    }
daily-share-late = Jugada tarde
daily-share-offline = Jugada sin conexión
daily-share = Compartir resultado
daily-copy = Copiar resultado

daily-tally-played = Jugadas
daily-tally-streak = Racha
daily-tally-best = Mejor racha
daily-histogram = Cuántos intentos te costó cada fila
daily-bar =
    { $count ->
        [one] En { $guesses }: { $count } fila acertada
       *[other] En { $guesses }: { $count } filas acertadas
    }
daily-bar-missed =
    { $count ->
        [one] Sin acertar: { $count } fila
       *[other] Sin acertar: { $count } filas
    }
daily-average = Promedio de intentos: { $average }.
daily-average-and-par = Promedio de intentos: tú, { $average }; la máquina, { $par }.

daily-friend-found =
    { $row ->
        [other] La otra persona tuvo otra fila, porque alguien jugó sin conexión, y acertó en { $guesses }.
       *[same] La otra persona acertó en { $guesses }.
    }
daily-friend-missed =
    { $row ->
        [other] La otra persona tuvo otra fila, porque alguien jugó sin conexión, y no acertó.
       *[same] La otra persona no acertó.
    }
daily-no-spoilers = Sin trampas: termina la fila de este día para ver los intentos de la otra persona.
daily-result-closed = Ese día ya pasó, y sus resultados son solo para quienes terminaron su fila. Aún puedes jugarla.
daily-no-result = Este enlace no lleva a ningún resultado. Quizá falte una parte: pídelo otra vez.
daily-day-begun = { $day }: empezada
