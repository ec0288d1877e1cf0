guessing-not-a-move = { $found } ist kein Zug. Ein Zug sieht so aus: "set SHDH" oder "guess CSDC".
guessing-row-not-text = Eine Reihe ist Text wie SHDH, nicht { $found }.
guessing-row-too-long =
    { $places ->
        [4] Das ist viel zu lang für eine Viererreihe wie SHDH.
       *[other] Das ist viel zu lang für eine Reihe aus { $places } Karten.
    }
guessing-not-a-suit = { $found } ist weder ein Symbol ({ $suits }) noch eine Farbe ({ $colours }).
guessing-mixed-looks = Nimm Symbole ({ $suits }) oder Farben ({ $colours }), nicht beides.
guessing-row-length =
    { $places ->
        [4]
            { $found ->
                [0] Eine Reihe hat vier Karten, und diese hat keine.
               *[other] Eine Reihe hat vier Karten, und diese hat { $found }.
            }
       *[other]
            { $found ->
                [0] Eine Reihe hat { $places } Karten, und diese hat keine.
               *[other] Eine Reihe hat { $places } Karten, und diese hat { $found }.
            }
    }
guessing-row-repeats = Auf diesem Brett gibt es keine Doppelten, aber die Reihe hat { $suit } mehrmals.
guessing-answer-counts = Eine Antwort besteht aus zwei Zahlen von 0 bis { $places }: erst Rot, dann Blau.
guessing-answer-too-long =
    { $places ->
        [4] Eine Antwort hat höchstens vier Karten, Rot und Blau zusammen.
       *[other] Eine Antwort hat höchstens { $places } Karten, Rot und Blau zusammen.
    }
guessing-answer-impossible =
    { $red ->
        [3] Drei Rot und ein Blau geht nicht: Liegen drei richtig, bleibt der vierten keine andere Stelle.
       *[other] { $red } Rot und ein Blau geht nicht: Liegen { $red } richtig, bleibt der letzten keine andere Stelle.
    }
guessing-not-a-board = Erwartet: ein Board. Gefunden: { $found }.
guessing-solo-unscored = Solo spielst du gegen Par, also ohne Zählweise, Rundenausgleich oder Ziel.
guessing-too-few-suits = Ohne Doppelte brauchen { $places } Stellen mindestens { $places } Symbole. Dieses Brett hat { $suits }.
guessing-no-seat = Platz { $seat } gibt es nicht: Die Plätze sind 0 und 1.
guessing-no-bot = Es gibt keinen Bot namens { $name }. Zur Wahl: { $bots }.

guessing-phase-set = Es gibt noch nichts zu raten. Versteck erst eine Reihe.
guessing-phase-guess = Die Reihe ist schon versteckt und bleibt die ganze Runde so. Jetzt wird geraten.
guessing-phase-over = Die Partie ist vorbei.
guessing-watching = Du schaust nur zu.
guessing-off-turn = Du bist nicht dran.
guessing-strict = Strenges Spiel: { $row } widerspricht Antwort { $number }. Versuch { $number }, { $guess }, ergab { $got }, bei dieser Reihe ergäbe er aber { $would }.
guessing-strict-repeat = Strenges Spiel: Das war schon Versuch { $number } und ergab { $got }.

guessing-mistake =
    { $suspects ->
        [1] Keine Reihe passt zu allen Antworten. Der Fehler steckt in Versuch { $guesses }.
       *[other] Keine Reihe passt zu allen Antworten. Der Fehler könnte in Versuch { $guesses } stecken.
    }
guessing-mistakes = Keine Reihe passt zu allen Antworten. Mindestens { $mistakes } sind falsch: Prüf die Versuche { $guesses }.
guessing-mistakes-or = Oder die Versuche { $guesses } sind falsch.
guessing-mistakes-more = Auch andere Versuche könnten zusammen falsch sein.

guessing-hint-random = Sie ist zufällig gewählt und verrät keine deiner Gewohnheiten.
guessing-hint-chance =
    { $left ->
        [one] Mit noch { $left } Versuch ist das die beste Chance auf die Reihe: { $found } von { $size }.
       *[other] Mit noch { $left } Versuchen ist das die beste Chance auf die Reihe: { $found } von { $size }.
    }
guessing-hint-only = Nur diese Reihe passt zu allen Antworten.
guessing-hint-two = Nur diese Reihe und { $other } passen zu allen Antworten.
guessing-hint-start = Ein Paar und zwei einzelne sind der beste Start: Bei jeder Antwort bleiben höchstens { $largest } der { $size } Reihen übrig.
guessing-hint-opening = Bei jeder Antwort bleiben höchstens { $largest } der { $size } Reihen übrig.
guessing-hint-possible =
    { $largest ->
        [1] { $size } Reihen passen noch. Diese könnte es sein, und wenn nicht, verrät die Antwort die richtige.
       *[other] { $size } Reihen passen noch. Diese könnte es sein, und wenn nicht, bleiben höchstens { $largest }.
    }
guessing-hint-probe =
    { $largest ->
        [1] { $size } Reihen passen noch. Diese gehört nicht dazu, aber die Antwort verrät die richtige.
       *[other] { $size } Reihen passen noch. Diese gehört nicht dazu, aber danach bleiben höchstens { $largest }.
    }

guessing-round =
    { $guesses ->
        [0] Nicht gefunden; bestes Spiel braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Mit { $guesses } Versuch gefunden; bestes Spiel braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Mit { $guesses } Versuchen gefunden; bestes Spiel braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-round-unproved =
    { $guesses ->
        [0] Nicht gefunden; der Löser braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Mit { $guesses } Versuch gefunden; der Löser braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Mit { $guesses } Versuchen gefunden; der Löser braucht im Schnitt { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-good-luck =
    { $lost ->
        [0] Die Entscheidungen kosteten nichts, Glück sparte { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Die Entscheidungen kosteten { NUMBER($lost, minimumFractionDigits: 2) }, Glück sparte { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-bad-luck =
    { $lost ->
        [0] Die Entscheidungen kosteten nichts, Pech kostete { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Die Entscheidungen kosteten { NUMBER($lost, minimumFractionDigits: 2) }, Pech kostete { NUMBER($luck, minimumFractionDigits: 2) }.
    }

guessing-best = Besser geht es nicht.
guessing-better = { $row } hätte im Schnitt { NUMBER($lost, minimumFractionDigits: 2) } Versuche gespart.
guessing-unbeaten = Der Löser fand keinen besseren Versuch.
guessing-barely-better = { $row } war ein klein wenig besser.
guessing-likely-better = { $row } hätte im Schnitt etwa { NUMBER($lost, minimumFractionDigits: 2) } Versuche gespart.
guessing-best-chance = Die beste Chance, die Reihe rechtzeitig zu finden: { $most } von { $size }.
guessing-better-chance = Die Chance, die Reihe rechtzeitig zu finden, war { $found } von { $size }; mit { $row } wären es { $most } von { $size }.
guessing-repeat = Der gelegte Versuch { $guess } wiederholt Versuch { $number }.
guessing-ruled-out = Der gelegte Versuch { $guess } konnte nicht die versteckte Reihe sein: Versuch { $number }, { $row }, hätte dann { $would } ergeben, die Antwort war aber { $got }.
guessing-lucky = Glück mit der Antwort.
guessing-unlucky = Pech mit der Antwort.

guessing-retry-refused = Nur Versuche aus einer beendeten Runde kannst du wiederholen.
guessing-retry-best = Das ist ein Top-Versuch: Keiner ist besser.
guessing-retry-unbeaten = Der Löser fand keinen besseren Versuch als diesen.
guessing-retry-same = Das ist der gespielte Versuch.
guessing-retry-better = Das ist besser als der gespielte Versuch, aber es geht noch besser.
guessing-retry-no-better = Das ist nicht besser als der gespielte Versuch.
