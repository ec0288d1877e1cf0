board-suits-S = Pik
board-suits-H = Herz
board-suits-D = Karo
board-suits-C = Kreuz
board-suits-A = Eichel
board-suits-L = Blatt
board-suits-B = Schelle
board-suits-M = Mond
board-colours-S = Lila
board-colours-H = Orange
board-colours-D = Gelb
board-colours-C = Grün
board-colours-A = Walnuss
board-colours-L = Türkis
board-colours-B = Fuchsia
board-colours-M = Creme
board-keys-suits = phkzebsm
board-keys-colours = logrwtfc

board-barn-open = Die geheime Reihe:
board-barn-shut = Die Reihe ist versteckt.
board-guesses = Versuche
board-answer = { $red } an der richtigen Stelle, { $blue } an der falschen
board-answer-none = nichts
board-legend-red = Rot:
board-legend-blue = Blau:
board-meaning-red = richtige Stelle
board-meaning-blue = falsche Stelle

board-your-row = Versteck eine Reihe vor { $name }
board-hide-advice =
    { $places ->
        [4] Leg vier Karten in den Stall. Doppelte sind erlaubt, und schlau.
       *[other] Leg { $places } Karten in den Stall. Doppelte sind erlaubt, und schlau.
    }
board-hide-advice-no-repeats = Leg { $places } verschiedene Karten in den Stall.
board-no-repeats = Keine Doppelten
board-no-repeats-moved = Hier gibt es keine Doppelten, also ist die Karte umgezogen.
board-your-guess =
    { $left ->
        [1] Letzter Versuch!
       *[other] Knack die Reihe: noch { $left } Versuche
    }
board-their-turn =
    { $phase ->
        [set] { $name } versteckt eine Reihe …
       *[guess] { $name } rät …
    }
board-you-found =
    { $count ->
        [1] Auf Anhieb gefunden!
       *[other] Im { $count }. Versuch gefunden!
    }
board-they-found =
    { $count ->
        [1] { $name } findet sie auf Anhieb!
       *[other] { $name } findet sie im { $count }. Versuch!
    }
board-you-missed = Du hast keine Versuche mehr!
board-they-missed = { $name } hat keine Versuche mehr!
board-next-round = Nächste Runde

board-keypad = Eine Reihe legen
board-place =
    { $suit ->
        [none] Karte { $number }: leer
       *[other] Karte { $number }: { $suit }
    }
board-laid = Karte { $number }: { $suit }.
board-erased = Karte { $number } ist leer.
board-ready = Fertig: { $row }.
board-erase = Karte zurücknehmen
board-pick-for-me = Wähl für mich
board-hide = Verstecken
board-guess = Raten
board-row-unfinished =
    { $places ->
        [4] Leg erst vier Karten.
       *[other] Leg erst { $places } Karten.
    }

board-notes = Notizen
board-notes-key = n
board-notes-prompt = 1× tippen streicht, 2× legt fest
board-notes-done = Fertig
board-notes-clear = Notizen dieser Karte löschen
board-notes-cleared = Karte { $number } hat keine Notizen.
board-marked-crossed = { $suit }, gestrichen
board-marked-locked = { $suit }, festgelegt
board-noted =
    { $mark ->
        [crossed] Karte { $number }: { $suit } gestrichen.
        [locked] Karte { $number }: { $suit } festgelegt.
       *[none] Karte { $number }: keine Notiz zu { $suit }.
    }

board-solo-row = Reihe { $number }
board-solo-par = Par { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }
board-solo-dealing = Reihe wird versteckt …
board-solo-next = Nächste Reihe
board-solo-none = { $found } von { $rows } gefunden.
board-solo-level = { $found } von { $rows } gefunden, genau Par.
board-solo-over = { $found } von { $rows } gefunden, { NUMBER($by, minimumFractionDigits: 1) } über Par.
board-solo-under = { $found } von { $rows } gefunden, { NUMBER($by, minimumFractionDigits: 1) } unter Par.
board-solo-found = Reihe { $number }: im { $count }. Versuch gefunden
board-solo-missed = Reihe { $number }: nicht gefunden

board-repeat-title = Noch mal dasselbe?
board-repeat-text = Das war schon Versuch { $number }. Die Antwort verrät dir nichts Neues.
board-repeat-change = Ändern
board-repeat-send = Trotzdem raten

board-score = { $points } von { $target }
board-score-label = { $points } von { $target } Punkten
board-score-past-target = { $points } Punkte
board-round-owed = Gleich viele Runden: { $name } darf noch eine Reihe raten.
board-round-owed-you = Gleich viele Runden: Du darfst noch eine Reihe raten.
board-tied = Gleich viele Punkte und Versuche, also noch zwei Runden.
board-fewer-guesses = Es steht { $points }:{ $points }, also gewinnt, wer weniger Versuche hat: { $fewer } zu { $more }.
board-guesses-used =
    { $count ->
        [one] { $name }: ein Versuch.
       *[other] { $name }: { $count } Versuche.
    }

board-guess-count =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }

board-round-short = { $name } hatte eine Runde weniger zum Punkten.
board-round-short-you = Du hattest eine Runde weniger zum Punkten.
board-rematch-fair = Faire Revanche
board-rematch-printed = Original-Revanche
board-rematch-will-be-fair = Die Revanche wird fair: gleich viele Runden, dann zählen die Versuche.
board-rematch-will-be-printed = Die Revanche läuft wie im Original: Wer zuerst am Ziel ist, gewinnt.

board-grade-best = top
board-grade-good = gut
board-grade-loose = mäßig
board-grade-wasteful = schwach
board-rows-left = Mögliche Reihen: von { $before } auf { $after }.
board-row-was = { $row } war die Reihe

board-option-faces = Spielen mit
board-faces-suits = Symbolen
board-faces-colours = Farben
board-option-answers = Antworten mit
board-answers-cards = Karten
board-answers-chips = Chips
board-option-typing = Karten per Tastatur
board-option-typing-note = Nummer oder Anfangsbuchstabe (Z für Kreuz, R für Grün). Enter schickt die Reihe ab, N öffnet die Notizen.
