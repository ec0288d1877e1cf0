replay-title = Repetición de { $game }
replay-not-yet = Aún no hay repetición
replay-missing = No hay repetición

replay-open = Abrir una partida guardada
replay-open-prompt = Elige una partida que descargaste de una repetición, o que guardó la terminal.
replay-open-failed = { $file }: { $reason }

replay-region = Repetición
replay-back = Jugada anterior
replay-move = Jugada
replay-next = Jugada siguiente
replay-start = El inicio.
replay-earlier-game = Partida anterior
replay-game = Partida { $number } de { $games }
replay-later-game = Partida siguiente
replay-seat = ¿Con los ojos de quién?
replay-all-open = Ver todo

replay-try = Probar desde aquí
replay-try-seat = Jugar en lugar de
replay-try-level = Contra bots
replay-try-start = Seguir jugando
replay-share = Compartir repetición
replay-share-title = Una repetición de cowcards
replay-share-note = Muestra esta partida, y no lleva a su mesa.
replay-download = Descargar el registro

replay-review = Análisis
replay-review-heading = El entrenador dice
replay-reviewing = Analizando la partida
replay-retry = Reintentar
replay-coach = Entrenador:
replay-details = Jugada a jugada
replay-whose = ¿El análisis de quién?
replay-accuracy = Precisión
replay-no-accuracy = Hubo muy pocas decisiones importantes para dar una cifra de precisión.
replay-moments = Momentos clave
replay-no-moments = El entrenador no encontró nada claramente mejor. ¡Bien jugado!
replay-why = Ver por qué
replay-hide-why = Ocultar
replay-on-table = Verlo en la mesa

replay-again = Probar de nuevo
replay-again-task = ¿Encuentras una jugada mejor?
replay-again-task-best = ¿Encuentras otra vez la mejor jugada?
replay-again-solved = ¡Bien visto!
replay-again-unsolved = No del todo
replay-again-another = Probar otra jugada
replay-again-answer = Ver la respuesta
replay-again-next = Otro momento
replay-again-play-on = Seguir desde esta jugada
replay-again-back = Volver al análisis

replay-graph = Probabilidades de ganar y recorrido del CENCERRO, jugada a jugada
replay-graph-bell = Quién tenía el CENCERRO
replay-has-bell = con el CENCERRO
replay-graph-note = El gráfico ve todas las manos. Cada decisión se juzga solo por lo que su jugador podía saber.
replay-cowbell-accuracy = La precisión dice cuánto se acercaron las jugadas a las mejores. Eligiendo a ciegas se saca más o menos la mitad.
replay-moment-move = Jugada { $move }
replay-verdict-mistake = error
replay-verdict-doubt = dudosa
replay-verdict-best = bien jugado
replay-moment-lost = «{ $move }» dejó un { $chance } de probabilidad de ganar, cuando era posible un { $best }.
replay-moment-kept = «{ $move }» fue la mejor jugada, con un { $chance } de probabilidad de ganar.

replay-round = Ronda { $number }: { $scores }
replay-score = { $name } { $points }
replay-round-found = Ronda { $number }: { $name } acertó en { $guesses }
replay-round-missed = Ronda { $number }: { $name } no acertó
replay-chickens-accuracy = La precisión es cuánto se aprovechó cada intento, comparado con el de la máquina. La suerte no cuenta.
replay-moment-guess = Ronda { $round }, intento { $guess }
replay-moment-guessed =
    { $count ->
        [one] El intento fue { $row }, con { $count } fila aún posible.
       *[other] El intento fue { $row }, con { $count } filas aún posibles.
    }
replay-possible =
    { $count ->
        [one] Solo esta fila seguía siendo posible:
       *[other] Estas { $count } filas seguían siendo posibles:
    }
replay-possible-some = Quedaban { $count } filas posibles, como estas:
replay-piles = Un intento las reparte en montones, uno por respuesta. Mejor si son pequeños: dejan menos que buscar.
replay-piles-guess = Este intento
replay-piles-best = Un intento óptimo
replay-piles-solver = El de la máquina
replay-piles-sum =
    { $piles ->
        [one] { $piles } montón de { $largest }.
       *[other] { $piles } montones, y el mayor tiene { $largest }.
    }
replay-piles-dot =
    { $rows ->
        [one] Cada punto es una fila.
       *[other] Cada punto representa hasta { $rows } filas.
    }
replay-piles-ringed = La fila oculta estaba en el montón marcado con un aro.

replay-seals-sound = Los sellos están intactos
replay-seals-broken = ¡Hay un sello roto!
replay-seals-mismatch = Algo de lo revelado no coincide con su sello.
replay-seals-unseen = Este dispositivo no los vio durante la partida: compáralos con los que vio un jugador.
replay-seals-some-seen = Este dispositivo vio { $seen } de ellos durante la partida.
replay-seals-all-seen = Este dispositivo vio los mismos durante la partida.
replay-seals-explained = Un sello demuestra que las cartas ocultas no cambiaron después de mostrarlo. No demuestra que el servidor las eligiera sin trampa, ni que no se las dijera a nadie.
