puzzle-title = Rätsel
puzzle-link-challenge = Fordere Freunde heraus
puzzle-link-challenge-note = Reihe verstecken, Link schicken
puzzle-link-daily = Die Tagesreihe
puzzle-link-daily-note = Finde die versteckten Karten
puzzle-today-new = Heute neu
puzzle-today-started = Angefangen
puzzle-today-done = Für heute fertig
puzzle-cowbell = COWBELL-Rätsel
puzzle-about = Jedes stammt aus einem Spiel zwischen Bots. Du kannst alle Karten in einem Zug loswerden, ganz ohne Glück.
puzzle-daily = Rätsel des Tages
puzzle-daily-note = Es ist für alle gleich und wird von Montag bis Sonntag schwerer.
puzzle-daily-solved = Du hast das Rätsel des Tages gelöst. Morgen gibt es ein neues.
puzzle-daily-play = Lösen
puzzle-daily-again = Noch mal spielen
puzzle-week = Diese Woche
puzzle-day-solved = { $day }: gelöst
puzzle-day-unsolved = { $day }: nicht gelöst
puzzle-run = Dauerlauf
puzzle-run-note = Die Rätsel werden immer schwerer. Jedes mit falschem Zug oder Hilfe kostet ein Leben, und du hast { $lives }.
puzzle-run-best = Dein bester Lauf: { $count } Rätsel.
puzzle-run-start = Lauf starten
puzzle-run-resume = Weiter mit Rätsel { $number }

puzzle-loading = Der Tisch wird gedeckt …
puzzle-daily-title = Rätsel für { $day }
puzzle-run-title = Rätsel { $number }
puzzle-grade = Stufe { $grade }/{ $grades }
puzzle-score = Punkte: { $count }
puzzle-lives =
    { $count ->
        [0] Kein Leben
        [one] { $count } Leben
       *[other] { $count } Leben
    }
puzzle-goal = Werde in diesem Zug fertig.
puzzle-bell-yours = Du hast die COWBELL.
puzzle-bell-theirs = Du hast gesehen, dass { $name } die COWBELL hat.
puzzle-bell-passed = Du hast die COWBELL weitergegeben. Jetzt hat { $name } sie.
puzzle-on-track = Gut. Du kannst in diesem Zug noch fertig werden.
puzzle-retry = Noch mal
puzzle-help = Hilfe
puzzle-help-costs-life = Beides kostet ein Leben, und das Rätsel bringt keinen Punkt.
puzzle-help-daily = Ein Tipp ist frei. Siehst du die Lösung an, zählt das Rätsel nicht als gelöst.
puzzle-hint = Gib mir einen Tipp
puzzle-hint-card = Spiel jetzt { $card }.
puzzle-show-solution = Lösung zeigen
puzzle-solution = Die Lösung
puzzle-solution-note = Spiel ab hier diese Karten in dieser Reihenfolge.
puzzle-solution-play = Abspielen
puzzle-solved = Gelöst! In einem Zug fertig.
puzzle-solved-unscored = So geht es. Dieses Rätsel zählt nicht.
puzzle-next = Weiter
puzzle-more = Mehr Rätsel
puzzle-run-over = Der Lauf ist vorbei. Deine Punkte: { $count }. Dein Rekord: { $best }.
puzzle-run-again = Neuer Lauf
puzzle-over = Nach einem Sieg oder einem falschen Zug geht es nicht weiter. Nimm den letzten zurück.

puzzle-name-0 = Du
puzzle-name-1 = Liesel
puzzle-name-2 = Berta
puzzle-name-3 = Flecki

puzzle-stopped =
    { $count ->
        [one] Wenn du aufhörst, bleibt eine Karte übrig.
       *[other] Wenn du aufhörst, bleiben { $count } Karten übrig.
    }
puzzle-now-turn-over =
    { $count ->
        [one] { $card } beendet deinen Zug, und eine Karte bleibt übrig.
       *[other] { $card } beendet deinen Zug, und { $count } Karten bleiben übrig.
    }
puzzle-now-no-bell = Du darfst deine letzte Karte nicht spielen: Kein Magnet hat dir die COWBELL geholt.
puzzle-now-must-draw = Du kannst die Karte { $card } nicht abdecken und müsstest ziehen.
puzzle-now-nothing-fits = Nichts aus deiner Hand passt auf die Karte { $card }, also endet die Kombo.
puzzle-later-turn-over =
    { $count ->
        [one] Nach { $card } endet dein Zug zu früh. Bestenfalls bleibt dir { $left }.
       *[other] Nach { $card } endet dein Zug zu früh. Bestenfalls bleiben dir { $count } Karten.
    }
puzzle-later-no-bell = Nach { $card } kommst du bestenfalls bis zur letzten Karte, aber ohne die COWBELL.
puzzle-later-must-draw =
    { $count ->
        [one] Nach { $card } bleibt dir bestenfalls { $left }, und du musst ziehen, um einen Magneten abzudecken.
       *[other] Nach { $card } bleiben dir bestenfalls { $count } Karten, und du musst ziehen, um einen Magneten abzudecken.
    }
puzzle-later-nothing-fits =
    { $count ->
        [one] Nach { $card } bleibt dir bestenfalls { $left }, und das passt nicht zur Kombo.
       *[other] Nach { $card } bleiben dir bestenfalls { $count } Karten, die nicht zur Kombo passen.
    }
