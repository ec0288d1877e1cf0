pad-list-title = Con cartas reales
pad-title-cowbell = Libreta de COWBELL
pad-note-cowbell = Cuenta las boñigas y sabe a quién le toca repartir.
pad-title-referee = Árbitro
pad-note-referee = Cows & Chickens: guarda la fila oculta, responde a cada intento y lleva la cuenta.
pad-title-helper = Ayudante
pad-note-helper = Cows & Chickens: muestra lo que aún es posible y detecta respuestas equivocadas.
pad-start = Empezar
pad-start-label = Empezar: { $title }
pad-yours = Tus libretas
pad-forget-label = Quitar de esta lista: { $title } { $names }
pad-forget-title = ¿Quitar esta libreta?
pad-forget-text = Sale de esta lista. Su enlace sigue abriéndola.
pad-missing = Aquí no hay libreta

pad-setup = Nombres y opciones
pad-setup-board = Cambiar el tablero
pad-player = Jugador { $number }
pad-deals-first = (reparte primero)
pad-hides-first = (esconde primero)
pad-add-player = Añadir al de su izquierda
pad-games =
    { $games ->
        [1] Una partida
       *[other] { $games } partidas
    }
pad-games-fewer = Una partida menos
pad-games-more = Una partida más

pad-undo = Deshacer
pad-undone = Deshecho. En el menú está Rehacer.
pad-redo = Rehacer
pad-menu = Menú
pad-share = Dejar que otros la vean
pad-share-note = La ven cambiar mientras anotas. Solo tus dispositivos pueden escribir en ella.
pad-export = Exportar como CSV
pad-corrections = Corregir una anotación
pad-start-afresh = Empezar de cero
pad-clear-title = ¿Empezar de cero?
pad-clear-text = Se borrará todo lo anotado en esta libreta, también para quienes la siguen.
pad-clear = Vaciar la libreta
pad-remove = Quitar

pad-would-move-round-end = Eso cambiaría cuándo terminó la ronda. Deshaz antes lo que anotaste después.
pad-would-end-match = Eso terminaría el duelo antes de sus últimas anotaciones. Deshazlas primero.
pad-nothing-to-redo = No hay nada que rehacer.
pad-changed-title = Cambió en otro lugar
pad-changed-text = Esta libreta cambió mientras tenías el formulario abierto. Al guardar, ese cambio puede perderse.
pad-changed-keep = No guardar
pad-changed-save = Guardar lo mío
pad-game-reads = La partida { $number } está guardada así: { $scores }.
pad-score = { $name } { $chips }

pad-next-game = Partida { $number } de { $games }: reparte { $dealer }
pad-champions =
    { $count ->
        [one] ¡{ $names } se lleva el título!
       *[other] ¡{ $names } comparten el título!
    }
pad-game-column = Partida
pad-went-out = ganó
pad-total = Total
pad-fewest-wins = Gana quien tiene menos boñigas.
pad-following-note = Estás siguiendo esta libreta.
pad-score-game = Anotar partida { $number }
pad-correct-game = Corregir partida { $number }
pad-game-number = Partida { $number }
pad-winner = ¿Quién ganó?
pad-no-winner = Elige quién ganó.
pad-count-note = Toca las cartas que quedan en cada mano, o escribe el total.
pad-add-cows = Añadir una vaca: llevas { $count }
pad-add-actions = Añadir un imán o un Ordeño: llevas { $count }
pad-add-wilds = Añadir un comodín: llevas { $count }
pad-total-label = Boñigas de { $name }
pad-bad-total = Escribe el total de { $name }, por ejemplo 35.
pad-count-again = Contar de nuevo
pad-remove-game = Quitar esta partida
pad-remove-game-title = ¿Quitar la partida { $number }?

pad-hide-prompt = { $name }: esconde una fila en secreto
pad-hide = Esconder
pad-guess-prompt = { $name }: intento { $number } de { $most }
pad-guess = Probar
pad-answer-spoken =
    { $red ->
        [one] { $red } roja
       *[other] { $red } rojas
    } y { $blue ->
        [one] { $blue } azul
       *[other] { $blue } azules
    }.
pad-found = ¡{ $name } acertó!
pad-missed = ¡{ $name } no acertó!
pad-match-won = ¡{ $name } gana el duelo!
pad-hid-row = escondió una fila
pad-correct-entry = Corregir anotación { $number }
pad-correcting-guess = Corrigiendo el intento { $number }, que era { $row }
pad-correcting-row = Corrigiendo la fila oculta.
pad-row-again = Pon otra vez la fila de { $name }
pad-guess-again = Pon otra vez el intento de { $name }
pad-cancel = Cancelar

pad-possible =
    { $count ->
        [one] { $count } posible
       *[other] { $count } posibles
    }
pad-possible-title = Aún posibles
pad-possible-many = Hay { $count } filas que cuadran con las respuestas, demasiadas para mostrarlas. Anota otro intento.
pad-best-guess = Mejor intento
pad-good-guess = Buen intento
pad-enter-guess = Anota el intento de tu mesa
pad-round-over = Fin de la ronda
pad-following = Siguiendo
pad-answer = Responder
pad-new-round = Nueva ronda
pad-guess-number = Intento { $number }
pad-change-card = Carta { $number }: { $suit }. Cambiarla
pad-reds = Rojas: en su lugar
pad-blues = Azules: en otro lugar
pad-fix = Editar { $number }
pad-correct-guess = Corregir intento { $number }
pad-remove-guess = Quitarlo
pad-remove-guess-title = ¿Quitar el intento { $number }?
pad-remove-guess-text = El intento y su respuesta saldrán del tablero.
pad-merged-title = Cambiada en dos dispositivos
pad-merged-text = Dos dispositivos escribieron en esta libreta sin estar conectados. Se ha juntado lo de ambos, así que comprueba que nada esté repetido.
pad-merged-aside = Estas entradas no encajaban y se dejaron fuera:
pad-merged-close = Ver la libreta
pad-aside-game = Una partida que ganó { $name }
pad-aside-row = Una fila oculta
