daily-title = Die Tagesreihe
daily-bigger-title = Die große Reihe
daily-unavailable = Gerade keine Reihe
daily-no-day = Dieser Link führt zu keiner Tagesreihe. Vielleicht fehlt ein Stück. Lass ihn dir noch mal schicken.
daily-help = So geht’s
daily-play-usual = Normale Reihe von heute
daily-play-bigger = Große Reihe von heute

daily-streak = Serie: { $streak }
daily-guesses-left =
    { $left ->
        [1] Letzter Versuch!
       *[other] Knack die Reihe: noch { $left } Versuche
    }
daily-guess = Raten
daily-answer = { $row }: { $red } Rot und { $blue } Blau.

daily-closed = Der Tag ist vorbei, und seine Reihe zählt nicht mehr für deine Serie. Spiel die von heute.
daily-new-row = Heute gibt es eine neue Reihe.
daily-play-today = Heutige Reihe spielen
daily-finish-first = Das ist die Reihe von gestern. Spiel sie zu Ende, dann kommt die von heute.
daily-next-row = Neue Reihen gibt es um Mitternacht.

daily-days = Deine Tage
daily-late = Dieser Tag ist vorbei. Seine Reihe zählt nicht für deine Serie.
daily-late-mark = Nachgeholt
daily-was-late = Du hast diese Reihe nachgeholt. Sie zählt nicht für Serie und Statistik.
daily-month-back = Voriger Monat
daily-month-next = Nächster Monat
daily-calendar-note = Wähl einen Tag zum Spielen oder Ansehen. Unter dem Datum stehen deine Versuche. Gestrichelte Tage hast du nachgeholt.
daily-calendar-offline = Tage mit * hast du offline gespielt.
daily-calendar-excused = Tage mit – fielen durch eine Reise aus. Deine Serie überspringt sie.
daily-day-unplayed = { $day }: nicht gespielt
daily-day-excused = { $day }: durch eine Reise ausgefallen
daily-day-found =
    { $how ->
        [late] { $day }: im { $guesses }. Versuch gefunden, nachgeholt
        [offline] { $day }: im { $guesses }. Versuch gefunden, offline
        [both] { $day }: im { $guesses }. Versuch gefunden, offline nachgeholt
       *[usual] { $day }: im { $guesses }. Versuch gefunden
    }
daily-day-missed =
    { $how ->
        [late] { $day }: nicht gefunden, nachgeholt
        [offline] { $day }: nicht gefunden, offline
        [both] { $day }: nicht gefunden, offline nachgeholt
       *[usual] { $day }: nicht gefunden
    }

daily-offline-row = Das ist die Offline-Reihe. Sie zählt auch für deine Serie.
daily-server-away = Diese Reihe braucht den Server. Warte auf ihn oder starte die Offline-Reihe.
daily-play-offline = Offline spielen
daily-still-offline = Du hast die Offline-Reihe gespielt. Der Server erfährt es, sobald du wieder online bist.
daily-was-offline = Du hast die Offline-Reihe gespielt. Die des Servers ist eine andere.

daily-found = Im { $guesses }. Versuch gefunden!
daily-missed = Diesmal nicht!
daily-result = Dein Ergebnis
daily-coach = Versuch für Versuch
daily-solver-ahead = Du warst schneller als der Löser. Er fand sie im { $guesses }. Versuch.
daily-solver-level = Gleichauf mit dem Löser: Auch er fand sie im { $guesses }. Versuch.
daily-solver-behind = Der Löser fand diese Reihe im { $guesses }. Versuch.
daily-solver-missed = Dem Löser gingen bei dieser Reihe die Versuche aus.
daily-share-label = Dein Ergebnis, ohne etwas zu verraten
daily-share-found =
    { $size ->
        [bigger] Cows & Chickens, große Reihe, { $day }: { $guesses }/{ $most }
       *[usual] Cows & Chickens, { $day }: { $guesses }/{ $most }
    }
daily-share-missed =
    { $size ->
        [bigger] Cows & Chickens, große Reihe, { $day }: X/{ $most }
       *[usual] Cows & Chickens, { $day }: X/{ $most }
    }
daily-share-streak =
    { $streak ->
        [one] { $streak } Tag in Folge
       *[other] { $streak } Tage in Folge
    }
daily-share-late = Nachgeholt
daily-share-offline = Offline gespielt
daily-share = Ergebnis teilen
daily-copy = Ergebnis kopieren

daily-tally-played = Gespielt
daily-tally-streak = Serie
daily-tally-best = Beste Serie
daily-histogram = So viele Versuche hast du gebraucht
daily-bar =
    { $count ->
        [one] Im { $guesses }. Versuch gefunden: { $count } Reihe
       *[other] Im { $guesses }. Versuch gefunden: { $count } Reihen
    }
daily-bar-missed =
    { $count ->
        [one] Nicht gefunden: { $count } Reihe
       *[other] Nicht gefunden: { $count } Reihen
    }
daily-average = Versuche im Schnitt: { $average }.
daily-average-and-par = Versuche im Schnitt: { $average } bei dir, { $par } beim Löser.

daily-friend-found =
    { $row ->
        [other] Geteiltes Ergebnis: im { $guesses }. Versuch gefunden. Es war eine andere Reihe, weil jemand von euch offline war.
       *[same] Geteiltes Ergebnis: im { $guesses }. Versuch gefunden.
    }
daily-friend-missed =
    { $row ->
        [other] Geteiltes Ergebnis: nicht gefunden. Es war eine andere Reihe, weil jemand von euch offline war.
       *[same] Geteiltes Ergebnis: nicht gefunden.
    }
daily-no-spoilers = Nicht spicken! Spiel erst die Reihe dieses Tages, dann siehst du die geteilten Versuche.
daily-result-closed = Der Tag ist vorbei. Seine Ergebnisse sieht nur, wer die Reihe beendet hat. Du kannst sie noch spielen.
daily-no-result = Dieser Link führt zu keinem Ergebnis. Vielleicht fehlt ein Stück. Lass ihn dir noch mal schicken.
daily-day-begun = { $day }: begonnen
