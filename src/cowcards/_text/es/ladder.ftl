ladder-title = La escalera
ladder-game = Juego
ladder-play = Jugar con { $name }
ladder-play-next = Ahora, con { $name }
ladder-carry-on = Seguir con { $name }
ladder-terms-cowbell = Gana una partida para pasar al siguiente rival.
ladder-terms-series = Termina { $games } partidas con menos boñigas para ganar este peldaño.
ladder-series = Serie de { $games } partidas
ladder-terms-chickens = Gana un duelo justo a 3 puntos para pasar al siguiente rival.
ladder-terms-unaided = A esta altura hay que ganar sin pistas, sin deshacer y sin mano amiga.
ladder-helped = Tuviste ayuda, así que este intento no puede ganar el peldaño.
ladder-start-again = Empezar la serie de nuevo
ladder-progress = Venciste a { $beaten } de { $rivals }
ladder-strength = Gana el { $share }
ladder-baseline-cowbell = Las cifras son las victorias de cada rival contra un bot que juega cualquier carta que puede. Ningún rival ve tus cartas.
ladder-baseline-chickens = Las cifras son las victorias de cada rival contra el bot medio. Ningún rival ve tu fila.
ladder-rung-beaten = Ya venciste a este rival.
ladder-rung-shut = Vence primero al rival anterior.
ladder-done = ¡Llegaste a lo más alto de la escalera!
ladder-done-note = Todos tus rivales volverán a jugar contigo con gusto.

ladder-style-puddle = Corta pronto los combos, nunca pasa un Ordeño y se equivoca de carta.
ladder-style-willow = Es tan amable que no juega un Ordeño ni un imán si tiene otra carta.
ladder-style-hopper = Juega Vacaplum siempre que puede, por buena que sea su mano.
ladder-style-henrietta = Siempre vuelve a casa, a la granja.
ladder-style-truffle = Devora primero los comodines y no guarda nada para después.
ladder-style-buzz = No para de moverse, y cambia de paisaje siempre que puede.
ladder-style-rufus = Juega cada imán enseguida, para atraer el CENCERRO.
ladder-style-dobbin = Sigue a paso lento en el mismo paisaje mientras dure.
ladder-style-gruff = Te lanza un Ordeño siempre que puede.
ladder-style-nibbles = Juega con cuidado y se guarda el Ni Mu hasta que no hay más remedio.
ladder-style-rusty = Recuerda cada carta y ataca con la Muusculosa.
ladder-style-duchess = Nivel experto. Lo recuerda todo y piensa por adelantado.

ladder-style-dizzy = Prueba a lo loco y esconde cuatro del mismo palo.
ladder-style-shelly = Cambia una carta cada vez y esconde filas que se leen igual al revés.
ladder-style-bubbles = Solo recuerda la última respuesta y esconde solo dos palos.
ladder-style-sorrel = Averigua qué palos escondiste, los mezcla y confía en la suerte.
ladder-style-tally = Empieza contando tus palos, uno por uno.
ladder-style-scout = Sigue las cartas rojas y no hace caso de las azules.
ladder-style-bramble = Empieza con una de cada palo, y solo recuerda la primera respuesta y la última.
ladder-style-valentine = Prueba todos los corazones que puede y recuerda tres respuestas.
ladder-style-mittens = No olvida nada, pero prueba tan pocos palos a la vez como puede.
ladder-style-domino = Siempre empieza con dos intentos de parejas, y luego se va acercando.
ladder-style-vixen = No olvida nada, y prueba tantos palos a la vez como puede.
ladder-style-professor = Nivel experto. Hace siempre el mejor intento que existe.

ladder-badges = Insignias: { $earned } de { $badges }
ladder-new-badges =
    { $count ->
        [one] ¡Una insignia nueva!
       *[other] ¡Insignias nuevas!
    }
ladder-earned = Ya la ganaste.
ladder-not-earned = Aún no la tienes.
ladder-badge-comeback = Sin rendirse
ladder-badge-comeback-note = Vence por fin a un rival, tras tres derrotas o más.
ladder-badge-flying = A todo galope
ladder-badge-flying-note = Sube tres peldaños seguidos, todos a la primera.
ladder-badge-streak = Estampida
ladder-badge-streak-note = Vence a cinco bots distintos sin perder entre uno y otro.
ladder-badge-sharp = Ojo de águila
ladder-badge-sharp-note = Gana a Cows & Chickens acertando tres filas o más, ninguna en más de tres intentos.
ladder-badge-all-round = Todoterreno
ladder-badge-all-round-note = Vence al sexto rival en los dos juegos.
ladder-badge-top = Premio de la feria
ladder-badge-top-note = Vence al rival experto en lo alto de una escalera.
ladder-title-of = La escalera de { $name }
