board-suits-S = picas
board-suits-H = corazones
board-suits-D = diamantes
board-suits-C = tréboles
board-suits-A = bellotas
board-suits-L = hojas
board-suits-B = campanas
board-suits-M = lunas
board-colours-S = morado
board-colours-H = naranja
board-colours-D = amarillo
board-colours-C = verde
board-colours-A = marrón
board-colours-L = turquesa
board-colours-B = fucsia
board-colours-M = marfil
board-keys-suits = pcdtbhsl
board-keys-colours = mnavrufi

board-barn-open = La fila oculta:
board-barn-shut = La fila está oculta.
board-guesses = Intentos
board-answer = { $red } en su lugar, { $blue } en otro lugar
board-answer-none = nada
board-legend-red = Roja:
board-legend-blue = Azul:
board-meaning-red = en su lugar
board-meaning-blue = en otro lugar

board-your-row = Esconde una fila para { $name }
board-hide-advice =
    { $places ->
        [4] Pon cuatro cartas en el granero. Vale repetir, y despista.
       *[other] Pon { $places } cartas en el granero. Vale repetir, y despista.
    }
board-hide-advice-no-repeats = Pon { $places } cartas en el granero, cada una de un palo distinto.
board-no-repeats = Sin repetir
board-no-repeats-moved = Aquí no se repite, así que esa carta ha cambiado de sitio.
board-your-guess =
    { $left ->
        [1] ¡Último intento!
       *[other] Adivina: quedan { $left } intentos
    }
board-their-turn =
    { $phase ->
        [set] { $name } esconde una fila…
       *[guess] { $name } está adivinando…
    }
board-you-found =
    { $count ->
        [1] ¡Acertaste a la primera!
       *[other] ¡Acertaste en { $count } intentos!
    }
board-they-found =
    { $count ->
        [1] ¡{ $name } acertó a la primera!
       *[other] ¡{ $name } acertó en { $count } intentos!
    }
board-you-missed = ¡Te quedaste sin intentos!
board-they-missed = ¡{ $name } se quedó sin intentos!
board-next-round = Otra ronda

board-keypad = Pon una fila
board-place =
    { $suit ->
        [none] Carta { $number }: vacía
       *[other] Carta { $number }: { $suit }
    }
board-laid = Carta { $number }: { $suit }.
board-erased = La carta { $number } está vacía.
board-ready = Fila lista: { $row }.
board-erase = Quitar una carta
board-pick-for-me = Elige por mí
board-hide = Esconder
board-guess = Probar
board-row-unfinished =
    { $places ->
        [4] Primero pon cuatro cartas.
       *[other] Primero pon { $places } cartas.
    }

board-notes = Notas a lápiz
board-notes-key = x
board-notes-prompt = Un toque tacha; dos, fijan
board-notes-done = Listo
board-notes-clear = Borrar las notas de esta carta
board-notes-cleared = La carta { $number } no tiene notas.
board-marked-crossed = { $suit }, opción tachada
board-marked-locked = { $suit }, opción fijada
board-noted =
    { $mark ->
        [crossed] Carta { $number }: tachaste { $suit }.
        [locked] Carta { $number }: fijaste { $suit }.
       *[none] Carta { $number }: sin nota en { $suit }.
    }

board-solo-row = Fila { $number }
board-solo-par = Par { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }
board-solo-dealing = Escondiendo una fila…
board-solo-next = Otra fila
board-solo-none = Acertaste { $found } de { $rows }.
board-solo-level = Acertaste { $found } de { $rows }, y vas al par.
board-solo-over = Acertaste { $found } de { $rows }, y vas { NUMBER($by, minimumFractionDigits: 1) } sobre par.
board-solo-under = Acertaste { $found } de { $rows }, y vas { NUMBER($by, minimumFractionDigits: 1) } bajo par.
board-solo-found = Fila { $number }: acertada en { $count }
board-solo-missed = Fila { $number }: sin acertar

board-repeat-title = ¿Otra vez el mismo intento?
board-repeat-text = Es igual al intento { $number }, así que su respuesta no te dirá nada nuevo.
board-repeat-change = Cambiarlo
board-repeat-send = Usarlo igual

board-score = { $points } de { $target }
board-score-label = { $points } de { $target } puntos
board-score-past-target = { $points } puntos
board-round-owed = Rondas iguales: a { $name } le falta adivinar una fila.
board-round-owed-you = Rondas iguales: te falta adivinar una fila.
board-tied = Empate en puntos e intentos: dos rondas más.
board-fewer-guesses = Empate a { $points }, así que gana quien usó menos intentos: { $fewer } contra { $more }.
board-guesses-used =
    { $count ->
        [one] { $name } usó un intento.
       *[other] { $name } usó { $count } intentos.
    }
board-guess-count =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }

board-round-short = { $name } tuvo una ronda menos para sumar.
board-round-short-you = Tuviste una ronda menos para sumar.
board-rematch-fair = Revancha justa
board-rematch-printed = Revancha original
board-rematch-will-be-fair = La revancha será un duelo justo: rondas iguales y, si hay empate, menos intentos.
board-rematch-will-be-printed = La revancha será como el original: gana quien llegue antes a la meta.

board-grade-best = óptimo
board-grade-good = bueno
board-grade-loose = flojo
board-grade-wasteful = malo
board-rows-left = Filas posibles: de { $before } a { $after }.
board-row-was = { $row } era la fila

board-option-faces = Jugar con
board-faces-suits = Palos
board-faces-colours = Colores
board-option-answers = Responder con
board-answers-cards = Cartas
board-answers-chips = Fichas
board-option-typing = Poner cartas con el teclado
board-option-typing-note = Con su número o su inicial. Enter envía la fila y X abre las notas.
