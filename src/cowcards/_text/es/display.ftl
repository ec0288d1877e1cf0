display-seat = Asiento { $seat }
display-own-seat = Asiento { $seat } (tú)
display-top = Carta de arriba
display-moves = Jugadas
display-hidden-cards =
    { $count ->
        [1] 1 carta oculta
       *[other] { $count } cartas ocultas
    }
display-cowbell-turn = COWBELL: juega el asiento { $seat }. Fase: { $phase }. Paisaje: { $scene }. Sentido: { $direction }. Mazo: { $deck }.
display-cowbell-won = COWBELL: ha ganado el asiento { $seat }. Boñigas por asiento: { $chips }.
display-penalty = Cartas de castigo pendientes: { $count }.
display-combo = Cartas del combo hasta ahora: { $count }.
display-series = Partida { $number } de { $length }. Total de boñigas por asiento: { $totals }.
display-chickens-set = Cows & Chickens, ronda { $round }: el asiento { $seat } oculta una fila.
display-chickens-guess = Cows & Chickens, ronda { $round }: adivina el asiento { $seat }. Intentos restantes: { $left }.
display-chickens-over = Cows & Chickens, ronda { $round }: ha ganado el asiento { $seat }.
display-points = Puntos por asiento: { $points }. Meta: { $target }.
display-hidden-row = Fila oculta
display-guess = Intento { $number }
