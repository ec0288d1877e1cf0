exercise-title = Meine Fehler üben
exercise-left =
    { $count ->
        [one] Noch { $count } Fehler
       *[other] Noch { $count } Fehler
    }
exercise-new = Das ist aus einem deiner Spiele.
exercise-again = Hier lagst du schon einmal daneben.
exercise-missed = Nicht ganz.
exercise-none = Gerade gibt es nichts zu üben. Spiel weiter, dann findet der Coach neue Momente.
exercise-later =
    { $count ->
        [one] Das war’s fürs Erste. { $count } verpasster Moment kommt später wieder.
       *[other] Das war’s fürs Erste. { $count } verpasste Momente kommen später wieder.
    }
