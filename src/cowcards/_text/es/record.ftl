record-title = Tu historial
record-note = No cuentan las prácticas ni las victorias que un bot jugó en su mayor parte por ti.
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
record-graph-rating = Puntuación
record-graph = De { $first } a { $last }, en { $games } partidas
record-accuracy-note = La línea es la media de { $games } partidas. Un punto es una partida con bastantes decisiones.
record-reviewing =
    { $count ->
        [one] El entrenador está mirando { $count } partida…
       *[other] El entrenador está mirando { $count } partidas…
    }
record-games = Partidas anteriores
record-games-more = Más partidas
record-won = Ganada
record-lost = Perdida
record-game-accuracy = Precisión { $share }
record-mistakes = Errores recientes más comunes
record-times = { $count }×
record-mistake-cow = Jugar la vaca equivocada
record-mistake-scene = Elegir mal el paisaje
record-mistake-special-spent = Usar una carta especial a destiempo
record-mistake-special-kept = Dejar pasar el momento de una carta especial
record-mistake-played-on = Jugar una carta cuando convenía parar o robar
record-mistake-held-back = Parar o robar con una buena carta por jugar
record-mistake-ruled-out = Probar una fila que una respuesta ya descartaba
record-mistake-weak-guess = Un intento que podía revelar poco
record-mistake-known-row = No ver la única fila posible
record-mistake-opening = Un primer intento flojo
