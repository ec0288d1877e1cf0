night-title = Noche de juegos
night-of-game = Noche de { $game }
night-missing = Aquí no hay noche de juegos
night-menu = Menú
night-pitch = De 3 a 64 personas, mesas nuevas en cada ronda y un solo título.
night-game = Juego
night-length = ¿Cuánto tiempo, más o menos?
night-length-short = 30 min
night-length-usual = 1 hora
night-length-long = 90 min
night-length-longest = 2 horas
night-plan =
    { $count ->
        [one] Una ronda.
       *[other] { $count } rondas.
    }
night-plan-final =
    { $count ->
        [one] Una ronda y luego la final.
       *[other] { $count } rondas y luego la final.
    }
night-play-with = Jugar con
night-with-phones = Teléfonos
night-this-phone = Este teléfono
night-real-cards = Cartas reales
night-phones-note = Todo el mundo escanea un código. Se puede compartir teléfono, y cualquier mesa puede usar cartas reales.
night-decks-note = Este dispositivo reparte las mesas y lleva los puntos. Cada mesa necesita una baraja.
night-no-server = Sin servidor, la noche se juega con cartas reales. Este dispositivo reparte las mesas y lleva los puntos.
night-at-server = Mejor con teléfonos
night-more-options = Más opciones
night-name = Nombre de la noche
night-rounds = Rondas
night-final-option = Terminar con una final
night-final-note = Quienes van delante juegan por el título.
night-decks = Mesas con cartas reales
night-decks-all = Todas
night-create = Empezar una noche de juegos
night-yours = Tus noches
night-forget-label = Quitar de esta lista: { $title }
night-forget-title = ¿Quitar esta noche?
night-forget-text = Sale de esta lista. Este dispositivo ya no podrá jugar allí por sus invitados, ni dirigirla si es de cartas reales.
night-invite = Invitar
night-invite-note = Todo el mundo escanea esto o escribe el código en la página de inicio.
night-code = Código de la noche
night-join-title = Únete a la noche de juegos
night-join-late = Ya empezó, así que tendrás mesa desde la próxima ronda.
night-join = Unirme
night-play-too = Yo también juego
night-who-plays = Quién juega
night-add-someone = Añadir a alguien
night-their-name = Su nombre
night-add = Añadir
night-added = { $name } ya está en la lista.
night-shares-note = Tendrán la misma mesa y se pasarán este teléfono.
night-no-phone-note = No necesita teléfono. Su mesa juega con una baraja real en cada ronda.
night-people-here =
    { $count ->
        [0] Aún no hay nadie
        [one] Hay { $count } persona
       *[other] Hay { $count } personas
    }
night-needs-three = Hacen falta al menos tres personas.
night-you-are-in = ¡Ya estás dentro! Deja esta página abierta y te llevará a tu mesa.
night-round = Ronda { $round } de { $rounds }
night-round-over = Terminó la ronda { $round } de { $rounds }
night-final = La final
night-final-on = Quienes van delante juegan por el título.
night-over = Terminó la noche
night-start-round = Empezar la ronda { $round }
night-start-final = Empezar la final
night-start-when-ready = Sigue cuando todo el mundo quiera.
night-next-soon = Quien organiza empezará la siguiente partida. Deja esta página abierta.
night-seated-next = Ya estás dentro y jugarás desde la próxima ronda.
night-no-rounds-left = Ya empezó la última ronda, así que solo tendrás mesa si quien organiza añade otra.
night-tables-playing =
    { $count ->
        [one] Sigue jugando { $count } mesa.
       *[other] Siguen jugando { $count } mesas.
    }
night-bye = { $name } descansa en esta ronda y suma una victoria.
night-back = Volver a la noche
night-table = Mesa { $number }
night-table-done = Resultado
night-progress-cowbell = Cartas
night-progress-chickens = Puntos
night-go-to-table = Ir a tu mesa
night-at-real-deck = Esta mesa juega con cartas reales.
night-open-pad = Abrir la libreta
night-play = Jugar
night-watch = Mirar
night-enter-scores = Libreta
night-correct = Corregir
night-all-rounds = Todas las rondas
night-pad-deal = Reparte { $name }. Se juega una partida y luego se anota aquí el resultado.
night-pad-saved = Esta partida está guardada así: { $scores }.
night-pad-not-yours = Solo pueden anotar quienes están en esta mesa y quien organiza.
night-type-scores = Escribir solo los puntos
night-type-score = Escribe un número entero para { $name }.
night-change-plan = Cambiar el plan
night-call-time = Dar el tiempo
night-call-time-title = ¿Dar por terminada esta ronda?
night-call-time-text = Las partidas sin terminar se detienen y se puntúan tal como están. Solo cuentan para la noche.
night-play-on = Seguir jugando
night-time-was-called = Se acabó el tiempo. Las mesas con cartas reales anotan ahora sus puntos.
night-stopped-cowbell = Se acabó el tiempo. Hay que parar y contar las boñigas de cada mano.
night-stopped-chickens = Se acabó el tiempo. Hay que parar y contar las filas acertadas con el mismo número de turnos por lado.
night-to-deck = Pasar a cartas reales
night-to-deck-title = { $table }: ¿cartas reales?
night-to-deck-text = La partida de sus teléfonos se detiene y no cuenta. Empiezan de nuevo con una baraja real.
night-end = Terminar la noche
night-end-title = ¿Terminar la noche ahora?
night-end-text = Las partidas en teléfonos se puntúan tal como están, y gana quien va delante. Anota antes los puntos de las barajas reales.
night-tap-a-name = Toca un nombre si alguien se va o necesita otro teléfono.
night-tap-to-leave = Toca un nombre si alguien se va.
night-is-leaving = { $name } se va
night-is-back = { $name } volvió
night-leaving-note = Si su partida aún no tiene resultado, esa ronda cuenta como no jugada, y en el teléfono la termina un bot. Puede volver más tarde.
night-new-phone = Pasar a otro teléfono
night-new-phone-note = { $name } escanea esto con el nuevo teléfono. Sirve una vez, durante diez minutos.
night-moved-here = Ahora juegas en este teléfono.
night-use-deck = Cartas reales desde la próxima ronda
night-use-phone = Teléfono desde la próxima ronda
night-hand-on = Pasarle la organización
night-hand-on-text = { $name } dirigirá la noche en tu lugar.
night-note-left = Se fue
night-note-organiser = Organiza
night-standings = Clasificación
night-column-round = R{ $round }
night-column-final = Final
night-missed-cowbell = Una ronda no jugada (*) cuesta el máximo de boñigas de esa ronda.
night-missed-chickens = Una ronda no jugada (*) no da puntos.
night-tie-missed = Desempate: faltó a menos rondas
night-tie-wins = Desempate: más victorias
night-tie-latest = Desempate: mejor final
night-tie-rivals = Desempate: rivales más fuertes
night-tie-lot = Desempate: por sorteo
night-tie-guesses = Desempate: menos intentos
night-tie-led = Desempate: iba delante antes de la final
night-champion = ¡{ $name } gana el título!
night-caption = { $title } · { $date }
night-share-line = { $place } { $name }: { $score }
night-share-finalist = { $place } { $name }: { $score } (final: { $final })
night-print = Imprimir
night-copy = Copiar el resultado
night-how = Cómo se puntúa
night-how-cowbell = Cada ronda es una partida, con quienes menos hayas jugado. Va delante quien tiene menos boñigas.
night-how-chickens = Cada ronda es un duelo corto y justo con alguien de puntuación parecida. Ganar da 1 punto, y empatar, medio. Si el número de personas es impar, alguien de abajo descansa y suma 1.
night-how-ties-cowbell = Los empates se deciden por menos rondas no jugadas, más victorias, mejor última ronda y, al final, por sorteo.
night-how-ties-chickens = Los empates se deciden por menos rondas no jugadas, los puntos de los rivales, mejor última ronda y, al final, por sorteo.
night-how-time-cowbell = Si se da el tiempo, cada cual suma las boñigas de las cartas de su mano.
night-how-time-chickens = Si se da el tiempo, gana quien acertó más filas y, si no, quien usó menos intentos, con los mismos turnos.
night-how-missed = Una ronda que no juegas, o que casi toda juega un bot por ti, recibe la peor puntuación de esa ronda.
night-how-final = Luego quienes van delante juegan la final, y quien la gana se lleva el título. Si hay empate, gana quien iba delante.
night-group-go = Ir a la noche
night-group-playing = Jugando ahora
night-group-past = Títulos
night-group-unfinished = Sin terminar
