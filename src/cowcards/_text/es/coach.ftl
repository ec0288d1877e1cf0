coach-wins = Es tu última carta y tienes el CENCERRO, así que ganas.
coach-only-card = Es la única carta que puedes jugar.
coach-close = Gana cerca del { $chance } % de las veces, y la segunda mejor jugada es casi igual.
coach-leads = Gana cerca del { $chance } % de las veces, y la segunda mejor jugada, el { $against } %.
coach-sentences = { $first } { $second }
coach-assumes-bots = Son probabilidades contra bots de estos niveles, si sigues los consejos del entrenador.
coach-assumes-people = Estas probabilidades suponen que los demás juegan como el bot medio y que sigues los consejos del entrenador.

coach-fact-out-now =
    { $count ->
        [one] Ganas en este turno en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Ganas en este turno en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-out-soon =
    { $count ->
        [one] Ganas en este turno o el próximo en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Ganas en este turno o el próximo en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-rival-out =
    { $count ->
        [one] Un rival gana antes de tu próximo turno en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Un rival gana antes de tu próximo turno en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-bell =
    { $count ->
        [one] Empiezas tu próximo turno con el CENCERRO en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Empiezas tu próximo turno con el CENCERRO en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-no-draw =
    { $count ->
        [one] Juegas tu próximo turno sin robar en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Juegas tu próximo turno sin robar en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-next-draws =
    { $count ->
        [one] El siguiente jugador roba en { $count } reparto de { $deals }, frente a { $against }.
       *[other] El siguiente jugador roba en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-magnet =
    { $count ->
        [one] Tienes un imán para tu próximo turno en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Tienes un imán para tu próximo turno en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-card =
    { $count ->
        [one] Tienes { $card } para tu próximo turno en { $count } reparto de { $deals }, frente a { $against }.
       *[other] Tienes { $card } para tu próximo turno en { $count } repartos de { $deals }, frente a { $against }.
    }
coach-fact-better-placed =
    { $count ->
        [one] Tras tu próximo turno quedas mejor en { $count } reparto de { $deals }, y peor en { $against }.
       *[other] Tras tu próximo turno quedas mejor en { $count } repartos de { $deals }, y peor en { $against }.
    }
coach-fact-own-cards =
    { $cards ->
        [one] En promedio empiezas tu próximo turno con { $cards } carta, frente a { $against }.
       *[other] En promedio empiezas tu próximo turno con { $cards } cartas, frente a { $against }.
    }
coach-fact-rival-cards =
    { $cards ->
        [one] En promedio, la menor mano rival tiene { $cards } carta en tu próximo turno, frente a { $against }.
       *[other] En promedio, la menor mano rival tiene { $cards } cartas en tu próximo turno, frente a { $against }.
    }

coach-well-played = Fue la mejor jugada: gana cerca del { $chance } % de las veces, y la segunda mejor, el { $against } %.
coach-mistake = En vez de { $move }, { $better } habría subido la probabilidad de ganar del { $before } % al { $after } % (±{ $margin }).
coach-doubt = En vez de { $move }, { $better } quizá habría subido la probabilidad de ganar del { $before } % al { $after } % (±{ $margin }).
coach-playing = jugar { $card }
coach-calling = elegir { $scene }
coach-drawing = robar
coach-stopping = parar
coach-then = { $first } y luego { $last }

coach-retry-forced = Era la única jugada.
coach-retry-unbeaten = El entrenador no encontró ninguna jugada claramente mejor.
coach-retry-same = Esa es la jugada que se hizo. Gana cerca del { $chance } % de las veces, y otra gana el { $best } %.
coach-retry-worse = Esa gana cerca del { $chance } % de las veces, y otra jugada gana el { $best } %.
