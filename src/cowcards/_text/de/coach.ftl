coach-wins = Das ist deine letzte Karte und du hast die COWBELL. Damit gewinnst du.
coach-only-card = Das ist die einzige Karte, die du spielen kannst.
coach-close = Das gewinnt in etwa { $chance } % der Fälle. Der zweitbeste Zug ist fast genauso gut.
coach-leads = Das gewinnt in etwa { $chance } % der Fälle, der zweitbeste Zug in { $against } %.
coach-sentences = { $first } { $second }
coach-assumes-bots = Die Chancen gelten gegen Bots dieser Stufen, wenn du weiter dem Coach folgst.
coach-assumes-people = Die Chancen gelten, wenn die anderen wie der mittlere Bot spielen und du weiter dem Coach folgst.

coach-fact-out-now = Du wirst in diesem Zug fertig: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-out-soon = Du wirst spätestens im nächsten Zug fertig: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-rival-out = Vor deinem nächsten Zug wird jemand fertig: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-bell = Du beginnst deinen nächsten Zug mit der COWBELL: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-no-draw = Du musst im nächsten Zug nicht ziehen: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-next-draws = Wer nach dir kommt, muss ziehen: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-magnet = Du hast im nächsten Zug einen Magneten: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-card = Du hast im nächsten Zug „{ $card }“: in { $count } von { $deals } Fällen statt in { $against }.
coach-fact-better-placed = Nach deinem nächsten Zug stehst du in { $count } von { $deals } Fällen besser da und in { $against } schlechter.

coach-fact-own-cards =
    { $cards ->
        [one] Im Schnitt beginnst du deinen nächsten Zug mit { $cards } Karte statt mit { $against }.
       *[other] Im Schnitt beginnst du deinen nächsten Zug mit { $cards } Karten statt mit { $against }.
    }
coach-fact-rival-cards =
    { $cards ->
        [one] Im Schnitt hat die kleinste fremde Hand bei deinem nächsten Zug { $cards } Karte statt { $against }.
       *[other] Im Schnitt hat die kleinste fremde Hand bei deinem nächsten Zug { $cards } Karten statt { $against }.
    }

coach-well-played = Das war der beste Zug: Er gewinnt in etwa { $chance } % der Fälle, der zweitbeste in { $against } %.
coach-mistake = { $better } statt { $move } hätte die Siegchance von { $before } % auf { $after } % erhöht (±{ $margin }).
coach-doubt = { $better } statt { $move } hätte die Siegchance vielleicht von { $before } % auf { $after } % erhöht (±{ $margin }).
coach-playing = „{ $card } spielen“
coach-calling = „{ $scene } wählen“
coach-drawing = „Ziehen“
coach-stopping = „Aufhören“
coach-then = { $first } und dann { $last }

coach-retry-forced = Das war der einzige Zug.
coach-retry-unbeaten = Der Coach hat keinen klar besseren Zug gefunden.
coach-retry-same = Das ist der gespielte Zug. Er gewinnt in etwa { $chance } % der Fälle, ein anderer in { $best } %.
coach-retry-worse = Das gewinnt in etwa { $chance } % der Fälle, ein anderer Zug in { $best } %.
