guessing-not-a-move = { $found } no es una jugada. Una jugada se escribe "set SHDH" o "guess CSDC".
guessing-row-not-text = Una fila es texto, como SHDH, y no { $found }.
guessing-row-too-long =
    { $places ->
        [4] Es demasiado largo para una fila de cuatro, como SHDH.
       *[other] Es demasiado largo para una fila de { $places } cartas.
    }
guessing-not-a-suit = { $found } no es un palo ({ $suits }) ni un color ({ $colours }).
guessing-mixed-looks = Usa palos ({ $suits }) o colores ({ $colours }), sin mezclarlos.
guessing-row-length =
    { $places ->
        [4]
            { $found ->
                [0] Una fila tiene cuatro cartas, y esa no tiene ninguna.
               *[other] Una fila tiene cuatro cartas, y esa tiene { $found }.
            }
       *[other]
            { $found ->
                [0] Una fila tiene { $places } cartas, y esa no tiene ninguna.
               *[other] Una fila tiene { $places } cartas, y esa tiene { $found }.
            }
    }
guessing-row-repeats = En este tablero no se repite, y esa fila tiene { $suit } más de una vez.
guessing-answer-counts = Una respuesta son dos números de 0 a { $places }: las rojas y luego las azules.
guessing-answer-too-long =
    { $places ->
        [4] Una respuesta tiene hasta cuatro cartas, entre rojas y azules.
       *[other] Una respuesta tiene hasta { $places } cartas, entre rojas y azules.
    }
guessing-answer-impossible =
    { $red ->
        [3] No puede haber tres rojas y una azul: con tres en su lugar, a la cuarta no le queda otro.
       *[other] No puede haber { $red } rojas y una azul: con { $red } en su lugar, a la última no le queda otro.
    }
guessing-not-a-board = Se esperaba un Board, pero hay { $found }.
guessing-solo-unscored = En solitario se juega contra el par: no hay puntos, rondas iguales ni meta.
guessing-too-few-suits = Sin repetir, { $places } lugares necesitan al menos { $places } palos, y este tablero tiene { $suits }.
guessing-no-seat = No hay asiento { $seat }: los asientos son 0 y 1.
guessing-no-bot = No hay ningún bot llamado { $name }. Elige entre { $bots }.

guessing-phase-set = Aún no hay fila que adivinar. Esconde una primero.
guessing-phase-guess = La fila ya está escondida, y no cambia durante la ronda. Adivínala.
guessing-phase-over = El duelo terminó.
guessing-watching = Solo estás mirando.
guessing-off-turn = No es tu turno.
guessing-strict = Juego estricto: { $row } contradice la respuesta { $number }. El intento { $number }, { $guess }, dio { $got }, pero con esta fila daría { $would }.
guessing-strict-repeat = Juego estricto: eso repite el intento { $number }, que dio { $got }.

guessing-mistake =
    { $suspects ->
        [1] Ninguna fila cuadra con todas esas respuestas. El error está en el intento { $guesses }.
       *[other] Ninguna fila cuadra con todas esas respuestas. El error puede estar en el intento { $guesses }.
    }
guessing-mistakes = Ninguna fila cuadra con todas esas respuestas. Al menos { $mistakes } están mal: revisa los intentos { $guesses }.
guessing-mistakes-or = O puede que estén mal los intentos { $guesses }.
guessing-mistakes-more = También podrían estar mal otros grupos de intentos.

guessing-hint-random = Se eligió al azar, así que no delata ninguna costumbre tuya.
guessing-hint-chance =
    { $left ->
        [one] Con { $left } intento restante, da la mayor probabilidad de acertar: { $found } de { $size }.
       *[other] Con { $left } intentos restantes, da la mayor probabilidad de acertar: { $found } de { $size }.
    }
guessing-hint-only = Es la única fila que cuadra con todas las respuestas.
guessing-hint-two = Solo esta y { $other } cuadran con todas las respuestas.
guessing-hint-start = Una pareja y dos sueltas es el mejor inicio: con cualquier respuesta, quedan como mucho { $largest } de las { $size } filas.
guessing-hint-opening = Con cualquier respuesta, quedan como mucho { $largest } de las { $size } filas.
guessing-hint-possible =
    { $largest ->
        [1] Hay { $size } filas posibles; puede ser esta y, si no, su respuesta te dice cuál es.
       *[other] Hay { $size } filas posibles; puede ser esta y, si no, su respuesta deja como mucho { $largest }.
    }
guessing-hint-probe =
    { $largest ->
        [1] Hay { $size } filas posibles; esta no es una de ellas, pero su respuesta te dice cuál es.
       *[other] Hay { $size } filas posibles; esta no es una de ellas, pero su respuesta deja como mucho { $largest }.
    }

guessing-round =
    { $guesses ->
        [0] Sin acertar; el juego perfecto promedia { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Acertada en { $guesses } intento; el juego perfecto promedia { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Acertada en { $guesses } intentos; el juego perfecto promedia { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-round-unproved =
    { $guesses ->
        [0] Sin acertar; la máquina promedia { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Acertada en { $guesses } intento; la máquina promedia { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Acertada en { $guesses } intentos; la máquina promedia { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-good-luck =
    { $lost ->
        [0] Las decisiones no costaron nada, y la buena suerte ahorró { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Las decisiones costaron { NUMBER($lost, minimumFractionDigits: 2) }, y la buena suerte ahorró { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-bad-luck =
    { $lost ->
        [0] Las decisiones no costaron nada, y la mala suerte costó { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Las decisiones costaron { NUMBER($lost, minimumFractionDigits: 2) }, y la mala suerte costó { NUMBER($luck, minimumFractionDigits: 2) }.
    }

guessing-best = Un intento óptimo.
guessing-better = { $row } habría ahorrado { NUMBER($lost, minimumFractionDigits: 2) } intentos en promedio.
guessing-unbeaten = La máquina no encontró un intento mejor.
guessing-barely-better = { $row } era apenas un poco mejor.
guessing-likely-better = { $row } habría ahorrado unos { NUMBER($lost, minimumFractionDigits: 2) } intentos en promedio.
guessing-best-chance = La mayor probabilidad de acertar a tiempo: { $most } de { $size }.
guessing-better-chance = La probabilidad de acertar a tiempo era { $found } de { $size }; { $row } daba { $most } de { $size }.
guessing-repeat = El intento jugado, { $guess }, repite el intento { $number }.
guessing-ruled-out = El intento jugado, { $guess }, no podía ser la fila oculta: el intento { $number }, { $row }, habría dado { $would }, pero dio { $got }.
guessing-lucky = Una respuesta con suerte.
guessing-unlucky = Una respuesta con mala suerte.

guessing-retry-refused = Solo se puede repetir un intento de una ronda terminada.
guessing-retry-best = Es un intento óptimo: no hay ninguno mejor.
guessing-retry-unbeaten = La máquina no encontró un intento mejor que ese.
guessing-retry-same = Ese es el intento que se hizo.
guessing-retry-better = Supera al intento que se hizo, y aún hay uno mejor.
guessing-retry-no-better = No mejora el intento que se hizo.
