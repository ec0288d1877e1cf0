lobby-welcome = Hier ist ein Platz für dich
lobby-welcome-host = { $name } hält dir einen Platz frei
lobby-missed-title = Der letzte Platz ist gerade weg
lobby-missed = Du kannst zuschauen oder die Spielleitung bitten, dir Platz zu machen.
lobby-sat-down =
    { $count ->
        [one] { $names } setzt sich dazu.
       *[other] { $names } setzen sich dazu.
    }
lobby-ask-name = Wie sollen wir dich nennen?

lobby-seats = Am Tisch
lobby-add-seat = Noch ein Platz
lobby-bot = Bot
lobby-bot-label = Bot auf Platz { $number }
lobby-bot-level = Stufe
lobby-open-seat = Platz für Freunde öffnen
lobby-share = Noch jemand an diesem Gerät
lobby-share-title = Reihum spielen
lobby-share-note = Wechselt euch an einem Gerät ab. Beim Weitergeben sind die Karten verdeckt.
lobby-share-name = Name
lobby-share-add = Hinzufügen

lobby-start-alone = Mit einem Bot starten
lobby-start = Mit { $players } Spielern starten
lobby-waiting-for = Warten, bis { $name } startet …
lobby-waiting-for-host = Warten, bis die Spielleitung startet …
lobby-waiting-for-seats = Es geht los, wenn alle Plätze besetzt sind.
lobby-full = Der Tisch ist voll, aber du kannst zuschauen. { $waiting }

lobby-invite = Lade deine Herde ein
lobby-invite-title = Spiel { $game } mit mir
lobby-invite-note = Freunde scannen das oder öffnen den Link. Ganz ohne Konto.
lobby-invite-note-playing = Wer den Link hat, kann zuschauen oder einen freien Platz nehmen.
lobby-switch-title = Mein Platz
lobby-switch-note = Scanne das mit deinem anderen Gerät. Es gilt einmal, zehn Minuten lang. Behalt es für dich: Es zeigt deine Karten.
lobby-switch-covered = Der Link zu einem Platz zeigt dessen Karten. Darum kann ihn nur machen, wer dort sitzt. Deck im Spiel deine Karten auf und komm dann wieder her.

lobby-clock = Zeit pro Zug
lobby-clock-none = Ohne
lobby-clock-seconds = { $seconds } s
lobby-clock-minutes = { $minutes } min
lobby-clock-note = Läuft die Zeit ab, spielt ein Bot den Zug.
lobby-slow = Langsames Spiel
lobby-slow-note = Kommt und geht, mit einer Stunde, einem Tag oder einer Woche pro Zug.
lobby-hints = Tipps
lobby-hints-note = Alle sehen, wenn jemand einen nimmt. Allein gegen Bots hast du sie immer.
lobby-house-rules = Hausregeln
lobby-rule-with-reason = { $rule } { $why }

lobby-summary =
    { $length }, { $clock ->
        [0] ohne Uhr
       *[other] { $time } pro Zug
    }{ $changed ->
        [0] { "" }
        [one] , { $changed } Hausregel
       *[other] , { $changed } Hausregeln
    }
lobby-summary-sentence = { $summary }.
lobby-hints-allowed = Tipps sind erlaubt.
lobby-undo-note = Für einen letzten Zug, der nichts Verdecktes gezeigt hat. Allein gegen Bots geht es bei jedem Zug.
lobby-undo-allowed = Der letzte Zug darf zurückgenommen werden.
lobby-house-rule = Hausregel:
lobby-sealed = Die verdeckten Karten tragen das Siegel { $seal } Der Rückblick prüft, dass sie unverändert blieben.
lobby-printable = Seite zum Drucken
