pad-list-title = Für echte Karten
pad-title-cowbell = COWBELL-Block
pad-note-cowbell = Zählt die Kuhfladen und weiß, wer gibt.
pad-title-referee = Schiri
pad-note-referee = Cows & Chickens: hütet die geheime Reihe, beantwortet jeden Versuch und zählt die Punkte.
pad-title-helper = Ratehilfe
pad-note-helper = Cows & Chickens: zeigt, was noch möglich ist, und entdeckt falsche Antworten.
pad-start = Starten
pad-start-label = Starten: { $title }
pad-yours = Deine Blöcke
pad-forget-label = Aus der Liste entfernen: { $title } { $names }
pad-forget-title = Diesen Block entfernen?
pad-forget-text = Er verschwindet aus dieser Liste. Sein Link öffnet ihn weiterhin.
pad-missing = Hier ist kein Block

pad-setup = Namen und Optionen
pad-setup-board = Brett ändern
pad-player = Spieler { $number }
pad-deals-first = (gibt zuerst)
pad-hides-first = (versteckt zuerst)
pad-add-player = Nächste Person im Uhrzeigersinn
pad-games =
    { $games ->
        [1] Ein Spiel
       *[other] { $games } Spiele
    }
pad-games-fewer = Ein Spiel weniger
pad-games-more = Ein Spiel mehr

pad-undo = Rückgängig
pad-undone = Rückgängig gemacht. Im Menü gibt es „Wiederherstellen“.
pad-redo = Wiederherstellen
pad-menu = Menü
pad-share = Andere mitlesen lassen
pad-share-note = Sie sehen sofort, was du einträgst. Schreiben können nur deine Geräte.
pad-export = Als CSV exportieren
pad-corrections = Eintrag korrigieren
pad-start-afresh = Neu anfangen
pad-clear-title = Neu anfangen?
pad-clear-text = Alle Einträge auf diesem Block werden gelöscht, auch für alle, die mitlesen.
pad-clear = Block leeren
pad-remove = Entfernen

pad-would-move-round-end = Das würde das Ende der Runde verschieben. Mach erst die späteren Einträge rückgängig.
pad-would-end-match = Damit wäre die Partie vor ihren letzten Einträgen zu Ende. Mach diese erst rückgängig.
pad-nothing-to-redo = Es gibt nichts wiederherzustellen.
pad-changed-title = Anderswo geändert
pad-changed-text = Der Block wurde geändert, während dein Formular offen war. Speichern kann diese Änderung ersetzen.
pad-changed-keep = Nicht speichern
pad-changed-save = Meins speichern
pad-game-reads = Spiel { $number } ist so gespeichert: { $scores }.
pad-score = { $name } { $chips }

pad-next-game = Spiel { $number } von { $games }: { $dealer } gibt
pad-champions =
    { $count ->
        [one] { $names } ist Champion!
       *[other] { $names } teilen sich den Titel!
    }
pad-game-column = Spiel
pad-went-out = Sieg
pad-total = Summe
pad-fewest-wins = Wer die wenigsten Kuhfladen hat, gewinnt.
pad-following-note = Du liest bei diesem Block mit.
pad-score-game = Spiel { $number } eintragen
pad-correct-game = Spiel { $number } korrigieren
pad-game-number = Spiel { $number }
pad-winner = Wer ist fertig geworden?
pad-no-winner = Wähl aus, wer fertig geworden ist.
pad-count-note = Tipp die übrigen Karten jeder Hand an oder gib die Summe ein.
pad-add-cows = Eine Kuh dazu: bisher { $count }
pad-add-actions = Magnet oder Melkzeit dazu: bisher { $count }
pad-add-wilds = Ein Joker dazu: bisher { $count }
pad-total-label = Kuhfladen von { $name }
pad-bad-total = Gib die Summe von { $name } ein, etwa 35.
pad-count-again = Neu zählen
pad-remove-game = Dieses Spiel entfernen
pad-remove-game-title = Spiel { $number } entfernen?

pad-hide-prompt = { $name }: Versteck heimlich eine Reihe
pad-hide = Verstecken
pad-guess-prompt = { $name }: Versuch { $number } von { $most }
pad-guess = Raten
pad-answer-spoken = { $red } Rot und { $blue } Blau.
pad-found = { $name } hat sie gefunden!
pad-missed = { $name } hat sie nicht gefunden!
pad-match-won = { $name } gewinnt die Partie!
pad-hid-row = versteckt eine Reihe
pad-correct-entry = Eintrag { $number } korrigieren
pad-correcting-guess = Du korrigierst Versuch { $number }, bisher { $row }
pad-correcting-row = Du korrigierst die geheime Reihe.
pad-row-again = Reihe von { $name } neu legen
pad-guess-again = Versuch von { $name } neu legen
pad-cancel = Abbrechen

pad-possible = { $count } möglich
pad-possible-title = Noch möglich
pad-possible-many = { $count } Reihen passen zu den Antworten, zu viele für eine Liste. Trag noch einen Versuch ein.
pad-best-guess = Bester Versuch
pad-good-guess = Guter Versuch
pad-enter-guess = Trag den Versuch von eurem Tisch ein
pad-round-over = Runde vorbei
pad-following = Du liest mit
pad-answer = Antwort
pad-new-round = Neue Runde
pad-guess-number = Versuch { $number }
pad-change-card = Karte { $number }: { $suit }. Ändern
pad-reds = Rot: richtige Stelle
pad-blues = Blau: falsche Stelle
pad-fix = { $number } ändern
pad-correct-guess = Versuch { $number } korrigieren
pad-remove-guess = Entfernen
pad-remove-guess-title = Versuch { $number } entfernen?
pad-remove-guess-text = Der Versuch und seine Antwort verschwinden vom Brett.
pad-merged-title = Auf zwei Geräten geändert
pad-merged-text = Zwei Geräte haben ohne Verbindung auf diesen Block geschrieben. Beides wurde zusammengeführt. Prüfe, ob etwas doppelt ist.
pad-merged-aside = Diese Einträge passten nicht und wurden weggelassen:
pad-merged-close = Block anzeigen
pad-aside-game = Ein Spiel, das { $name } gewonnen hat
pad-aside-row = Eine verdeckte Reihe
