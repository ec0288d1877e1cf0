display-seat = Platz { $seat }
display-own-seat = Platz { $seat } (du)
display-top = Oberste Karte
display-moves = Züge
display-hidden-cards =
    { $count ->
        [1] 1 verdeckte Karte
       *[other] { $count } verdeckte Karten
    }
display-cowbell-turn = COWBELL: Platz { $seat } ist am Zug. Phase: { $phase }. Ort: { $scene }. Richtung: { $direction }. Stapel: { $deck }.
display-cowbell-won = COWBELL: Platz { $seat } hat gewonnen. Kuhfladen nach Platz: { $chips }.
display-penalty = Fällige Strafkarten: { $count }.
display-combo = Karten in der Kombo bisher: { $count }.
display-series = Spiel { $number } von { $length }. Kuhfladen insgesamt, nach Platz: { $totals }.
display-chickens-set = Cows & Chickens, Runde { $round }: Platz { $seat } versteckt eine Reihe.
display-chickens-guess = Cows & Chickens, Runde { $round }: Platz { $seat } rät. Übrige Versuche: { $left }.
display-chickens-over = Cows & Chickens, Runde { $round }: Platz { $seat } hat gewonnen.
display-points = Punkte nach Platz: { $points }. Ziel: { $target }.
display-hidden-row = Versteckte Reihe
display-guess = Versuch { $number }
