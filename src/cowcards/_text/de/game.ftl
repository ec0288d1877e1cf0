game-cowbell-title = COWBELL
game-cowbell-pitch = Werde deine Karten los! Die letzte geht aber nur mit der Glocke.
game-cowbell-score = Kuhfladen
game-cowbell-score-note = Übrige Karten bringen Kuhfladen. Wer die wenigsten hat, gewinnt.
game-cowbell-series = Spiele in der Serie
game-cowbell-series-note = Champion wird, wer am Ende die wenigsten Kuhfladen hat.
game-cowbell-length =
    { $games ->
        [1] Ein Spiel
       *[other] { $games } Spiele
    }

game-chickens-title = Cows & Chickens
game-chickens-pitch = Vier Karten stecken im Stall. Knack die Reihe in sieben Versuchen.
game-chickens-score = Punkte
game-chickens-scoring = Zählweise
game-chickens-standard-note = Wer die Reihe findet, bekommt 1 Punkt.
game-chickens-alternative-note = Wer versteckt, bekommt 1 Punkt pro Fehlversuch und 5 dazu, wenn die Reihe geheim bleibt.
game-chickens-average = Für die Reihen, die du gefunden hast, brauchtest du im Schnitt { $average } Versuche. Perfektes Spiel braucht { $optimum }.
