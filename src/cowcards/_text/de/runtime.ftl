runtime-learner = Du
runtime-teacher = Liesel

runtime-seals-sound = Die verdeckten Karten passen zu den Siegeln dieser Spieldatei.
runtime-seals-none = Dieses Spiel hat kein Server versiegelt.

runtime-csv-chips = Kuhfladen: { $name }
runtime-csv-dealt-by = Gegeben von { $name }
runtime-csv-won-by = Gewonnen von { $name }
runtime-csv-champion = Champion: { $names }
runtime-csv-guessed-by = Geraten von { $name }
runtime-csv-points = Punkte für { $name }
runtime-heading-game = Spiel
runtime-heading-dealer = Gegeben
runtime-heading-winner = Gewonnen
runtime-heading-total = Summe
runtime-heading-round = Runde
runtime-heading-guesser = Wer rät
runtime-heading-hidden = Geheime Reihe
runtime-heading-guess = Versuch
runtime-heading-red = Rot
runtime-heading-blue = Blau
runtime-heading-points = Punkte
runtime-game-not-kept = Die Züge dieses Spiels sind hier nicht gespeichert. Es wurde woanders gespielt, oder sein Tisch ist abgelaufen.
runtime-exercise-best = Das ist der Zug des Coachs.
runtime-exercise-good = Das ist ein guter Zug.
runtime-exercise-same = Das hast du im Spiel gemacht. Es gibt einen besseren Zug.
runtime-exercise-shown = Der Zug des Coachs ist auf dem Tisch zu sehen. Spiel ihn, dann geht es weiter.
