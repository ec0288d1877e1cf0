progress-title = Tu historial
progress-note = No cuentan las prácticas ni las victorias que un bot jugó en su mayor parte por ti.
progress-empty = Termina una partida y aparecerá aquí.

progress-column-against = Contra
progress-column-played = Jugadas
progress-column-won = Ganadas
progress-column-rate = %
progress-ladder = La escalera
progress-bots =
    { $level ->
        [easy] Bots fáciles
        [hard] Bots difíciles
        [expert] Bots expertos
       *[medium] Bots medios
    }
progress-other-bots = Otros bots
progress-people = Personas
progress-total = En total
progress-rating =
    { $games ->
        [one] Tu puntuación es { $rating }, tras { $games } partida puntuada.
       *[other] Tu puntuación es { $rating }, tras { $games } partidas puntuadas.
    }
progress-graph-rating = Puntuación
progress-graph = De { $first } a { $last }, en { $games } partidas
progress-accuracy-note = La línea es la media de { $games } partidas. Un punto es una partida con bastantes decisiones.
progress-reviewing =
    { $count ->
        [one] El entrenador está mirando { $count } partida…
       *[other] El entrenador está mirando { $count } partidas…
    }
progress-games = Partidas anteriores
progress-games-more = Más partidas
progress-won = Ganada
progress-lost = Perdida
progress-game-accuracy = Precisión { $share }
progress-mistakes = Errores recientes más comunes
progress-times = { $count }×
progress-mistake-cow = Jugar la vaca equivocada
progress-mistake-scene = Elegir mal el paisaje
progress-mistake-special-spent = Usar una carta especial a destiempo
progress-mistake-special-kept = Dejar pasar el momento de una carta especial
progress-mistake-played-on = Jugar una carta cuando convenía parar o robar
progress-mistake-held-back = Parar o robar con una buena carta por jugar
progress-mistake-ruled-out = Probar una fila que una respuesta ya descartaba
progress-mistake-weak-guess = Un intento que podía revelar poco
progress-mistake-known-row = No ver la única fila posible
progress-mistake-opening = Un primer intento flojo
