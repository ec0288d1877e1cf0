record-title = Tu historial
record-note = No cuentan las prácticas ni las partidas en las que un bot jugó por ti.
record-empty = Termina una partida y aparecerá aquí.

record-column-against = Contra
record-column-played = Jugadas
record-column-won = Ganadas
record-column-rate = %
record-ladder = La escalera
record-bots =
    { $level ->
        [easy] Bots fáciles
        [hard] Bots difíciles
        [expert] Bots expertos
       *[medium] Bots medios
    }
record-other-bots = Otros bots
record-people = Personas
record-total = En total
record-rating =
    { $games ->
        [one] Tu puntuación es { $rating }, tras { $games } partida puntuada.
       *[other] Tu puntuación es { $rating }, tras { $games } partidas puntuadas.
    }
