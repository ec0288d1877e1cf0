night-title = Spieleabend
night-of-game = Abend mit { $game }
night-missing = Hier ist kein Spieleabend
night-menu = Menü
night-pitch = 3 bis 64 Leute, jede Runde neue Tische und ein Titel.
night-game = Spiel
night-length = Wie lange etwa?
night-length-short = 30 Min.
night-length-usual = 1 Std.
night-length-long = 90 Min.
night-length-longest = 2 Std.
night-plan =
    { $count ->
        [one] Eine Runde.
       *[other] { $count } Runden.
    }
night-plan-final =
    { $count ->
        [one] Eine Runde, dann das Finale.
       *[other] { $count } Runden, dann das Finale.
    }
night-play-with = Gespielt wird mit
night-with-phones = Handys
night-this-phone = Diesem Handy
night-real-cards = Echte Karten
night-phones-note = Alle scannen einen Code. Man kann sich ein Handy teilen, und jeder Tisch kann echte Karten nehmen.
night-decks-note = Dieses Gerät verteilt die Plätze und zählt die Punkte. Jeder Tisch braucht ein Kartenspiel.
night-no-server = Ohne Server wird mit echten Karten gespielt. Dieses Gerät verteilt die Plätze und zählt die Punkte.
night-at-server = Lieber auf Handys spielen
night-more-options = Mehr Optionen
night-name = Name des Abends
night-rounds = Runden
night-final-option = Mit Finale
night-final-note = Die Besten spielen um den Titel.
night-decks = Tische mit echten Karten
night-decks-all = Alle
night-create = Spieleabend starten
night-yours = Deine Abende
night-forget-label = Aus dieser Liste entfernen: { $title }
night-forget-title = Diesen Abend entfernen?
night-forget-text = Er verschwindet aus dieser Liste. Dieses Gerät kann dort nicht mehr für seine Gäste spielen und einen Abend mit echten Karten nicht mehr leiten.
night-invite = Einladen
night-invite-note = Alle scannen das oder geben den Code auf der Startseite ein.
night-code = Code des Abends
night-join-title = Mach beim Spieleabend mit
night-join-late = Es läuft schon, also bekommst du ab der nächsten Runde einen Tisch.
night-join = Mitmachen
night-play-too = Ich spiele mit
night-who-plays = Wer mitspielt
night-add-someone = Jemanden hinzufügen
night-their-name = Name
night-add = Hinzufügen
night-added = { $name } ist dabei.
night-shares-note = Ihr sitzt am selben Tisch und reicht dieses Handy weiter.
night-no-phone-note = Dafür braucht es kein Handy. Dieser Tisch spielt in jeder Runde mit echten Karten.
night-people-here =
    { $count ->
        [0] Noch ist niemand da
        [one] { $count } Person ist da
       *[other] { $count } Leute sind da
    }
night-needs-three = Es braucht mindestens drei Leute.
night-you-are-in = Du bist dabei! Lass diese Seite offen, sie bringt dich an deinen Tisch.
night-round = Runde { $round } von { $rounds }
night-round-over = Runde { $round } von { $rounds } ist vorbei
night-final = Das Finale
night-final-on = Die Besten spielen um den Titel.
night-over = Der Abend ist vorbei
night-start-round = Runde { $round } starten
night-start-final = Finale starten
night-start-when-ready = Mach weiter, wenn alle so weit sind.
night-next-soon = Die Spielleitung startet das nächste Spiel. Lass diese Seite offen.
night-seated-next = Du bist dabei und spielst ab der nächsten Runde.
night-no-rounds-left = Die letzte Runde hat begonnen. Einen Tisch bekommst du nur, wenn die Spielleitung eine Runde anhängt.
night-tables-playing =
    { $count ->
        [one] { $count } Tisch spielt noch.
       *[other] { $count } Tische spielen noch.
    }
night-bye = { $name } setzt diese Runde aus und bekommt dafür einen Sieg.
night-back = Zurück zum Abend
night-table = Tisch { $number }
night-table-done = Ergebnis
night-progress-cowbell = Karten
night-progress-chickens = Punkte
night-go-to-table = Zu deinem Tisch
night-at-real-deck = Dieser Tisch spielt mit echten Karten.
night-open-pad = Block öffnen
night-play = Spielen
night-watch = Zusehen
night-enter-scores = Block
night-correct = Korrigieren
night-all-rounds = Alle Runden
night-pad-deal = { $name } gibt. Spielt ein Spiel und tragt dann hier das Ergebnis ein.
night-pad-saved = Dieses Spiel ist so gespeichert: { $scores }.
night-pad-not-yours = Nur die Leute an diesem Tisch und die Spielleitung können hier eintragen.
night-type-scores = Nur die Punkte eintippen
night-type-score = Gib für { $name } eine ganze Zahl ein.
night-change-plan = Plan ändern
night-call-time = Abpfeifen
night-call-time-title = Diese Runde abpfeifen?
night-call-time-text = Laufende Spiele enden und werden gewertet, wie sie stehen. Sie zählen nur für den Abend.
night-play-on = Weiterspielen
night-time-was-called = Die Runde ist abgepfiffen. Die Tische mit echten Karten tragen jetzt ihre Punkte ein.
night-stopped-cowbell = Die Runde ist abgepfiffen. Hört auf und zählt die Kuhfladen in jeder Hand.
night-stopped-chickens = Die Runde ist abgepfiffen. Hört auf und zählt die gefundenen Reihen, solange beide gleich oft geraten haben.
night-to-deck = Zu echten Karten wechseln
night-to-deck-title = { $table }: echte Karten?
night-to-deck-text = Das Spiel auf den Handys endet und zählt nicht. Der Tisch beginnt mit echten Karten neu.
night-end = Abend beenden
night-end-title = Den Abend jetzt beenden?
night-end-text = Spiele auf Handys werden gewertet, wie sie stehen, und wer führt, holt den Titel. Trage vorher die Punkte der echten Karten ein.
night-tap-a-name = Tippe auf einen Namen, wenn jemand geht oder ein neues Handy braucht.
night-tap-to-leave = Tippe auf einen Namen, wenn jemand geht.
night-is-leaving = { $name } geht
night-is-back = { $name } ist zurück
night-leaving-note = Hat das Spiel noch kein Ergebnis, gilt die Runde als verpasst, und am Handy spielt ein Bot zu Ende. Zurückkommen geht später immer noch.
night-new-phone = Auf ein neues Handy
night-new-phone-note = { $name } scannt das mit dem neuen Handy. Es gilt einmal, zehn Minuten lang.
night-moved-here = Du spielst jetzt auf diesem Handy.
night-use-deck = Ab nächster Runde echte Karten
night-use-phone = Ab nächster Runde mit Handy
night-hand-on = Spielleitung übergeben
night-hand-on-text = { $name } leitet den Abend an deiner Stelle.
night-note-left = Ist gegangen
night-note-organiser = Spielleitung
night-standings = Tabelle
night-column-round = R{ $round }
night-column-final = Finale
night-missed-cowbell = Eine verpasste Runde (*) kostet die meisten Kuhfladen, die jemand darin bekam.
night-missed-chickens = Eine verpasste Runde (*) bringt keinen Punkt.
night-tie-missed = Bei Gleichstand: weniger verpasst
night-tie-wins = Bei Gleichstand: mehr Siege
night-tie-latest = Bei Gleichstand: besserer Endspurt
night-tie-rivals = Bei Gleichstand: stärkere Gegner
night-tie-lot = Bei Gleichstand: per Los
night-tie-guesses = Bei Gleichstand: weniger Versuche
night-tie-led = Bei Gleichstand: führte vor dem Finale
night-champion = { $name } holt den Titel!
night-caption = { $title } · { $date }
night-share-line = { $place } { $name }: { $score }
night-share-finalist = { $place } { $name }: { $score } (Finale: { $final })
night-print = Drucken
night-copy = Ergebnis kopieren
night-how = Die Wertung
night-how-cowbell = Jede Runde ist ein Spiel, mit Leuten, die du möglichst selten getroffen hast. Wer die wenigsten Kuhfladen hat, führt.
night-how-chickens = Jede Runde ist eine kurze, faire Partie gegen jemanden mit ähnlichem Stand. Ein Sieg bringt 1, ein Unentschieden die Hälfte. Bei ungerader Zahl setzt jemand von hinten aus und bekommt 1.
night-how-ties-cowbell = Bei Gleichstand zählen weniger verpasste Runden, dann mehr Siege, dann die bessere letzte Runde, dann das Los.
night-how-ties-chickens = Bei Gleichstand zählen weniger verpasste Runden, dann die Punkte der Gegner, dann die bessere letzte Runde, dann das Los.
night-how-time-cowbell = Wird abgepfiffen, bekommen alle die Kuhfladen für ihre Handkarten.
night-how-time-chickens = Wird abgepfiffen, entscheiden mehr gefundene Reihen, dann weniger Versuche, bei gleich vielen Durchgängen.
night-how-missed = Eine Runde, die du verpasst oder die meist ein Bot für dich spielt, bringt das schlechteste Ergebnis dieser Runde.
night-how-final = Danach spielen die Besten ein Finale, und wer es gewinnt, holt den Titel. Bei Gleichstand gewinnt, wer vorher führte.
night-group-go = Zum Spieleabend
night-group-playing = Läuft gerade
night-group-past = Titel
night-group-unfinished = Nicht beendet
