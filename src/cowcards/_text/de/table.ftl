table-finding = Dein Tisch wird gesucht …
table-dealing = Es wird gemischt …
table-gone = Hier ist kein Tisch
table-closed = Tisch geschlossen
table-seat-arrived = Dein Platz ist jetzt auch auf diesem Gerät.
table-title-your-turn = Du bist dran! { $game }

table-menu = Menü
table-log = Verlauf
table-log-label = Verlauf:
table-log-lines = Bisherige Züge
table-log-empty = Noch ist nichts passiert.
table-hint = Tipp
table-hint-spoken = Tipp: { $reason }
table-hint-close = Tipp schließen
table-hint-more = Mehr zu diesem Tipp
table-hint-people = Für Menschen wird angenommen, dass sie wie der mittlere Bot spielen.
table-undo = Zurücknehmen
table-helping-hand = Helfende Hand
table-helping-hand-note = Der Coach zeigt jedes Mal auf einen guten Zug. Alle sehen, dass sie an ist, und so begonnene Spiele werden nicht gewertet.
table-fact-helped = hat die helfende Hand
table-badge-helped = , mit helfender Hand
table-chances = Siegchancen
table-chances-played = gespielt
table-chances-why = Warum „{ $best }“ besser ist als „{ $other }“:
table-react = Reagieren
table-mute = Ton aus
table-unmute = Ton an
table-your-turn = Du bist dran.

table-menu-rules = Regeln
table-menu-scores = Punkte
table-menu-people = Spieler
table-menu-invite = Einladen
table-menu-switch = Gerät wechseln
table-menu-pause = Pause
table-menu-resume = Weiter
table-menu-end = Tisch schließen
table-menu-leave = Verlassen
table-sheet-log = Was bisher geschah
table-sheet-people = Spieler
table-sheet-rules = Regeln an diesem Tisch
table-sheet-invite = Jemanden einladen
table-sheet-switch = Auf anderem Gerät spielen
table-sheet-leave = Den Tisch verlassen?
table-sheet-end = Den Tisch schließen?
table-leave-note = Ein Bot spielt für dich weiter, damit niemand warten muss. Du kannst zurückkommen und übernehmen.
table-leave-confirm = Verlassen
table-end-note = Das Spiel endet für alle und lässt sich nicht fortsetzen.
table-end-confirm = Für alle beenden
table-pace = Tempo der Bots
table-pace-slow = Schritt
table-pace-normal = Trab
table-pace-fast = Galopp

table-reactions = Sag etwas
table-says = { $name } sagt: { $reaction }
table-reaction-moo = Muh!
table-reaction-nice = Klasse!
table-reaction-oops = Hoppla!
table-reaction-wow = Heilige Kuh!
table-reaction-thinking = Hmm …
table-reaction-good-game = Gutes Spiel!

table-reconnecting = Verbinde neu … Dein Platz ist sicher.
table-offline = Du bist offline. Dein Platz ist sicher.
table-game-over = Das war’s!
table-stood-in = Ein Bot spielt für dich.
table-stood-in-named = Ein Bot spielt für { $name }.
table-take-over = Übernehmen
table-watching = Du schaust zu.
table-get-seat = Mitspielen
table-away = { $name } ist gerade weg.
table-empty = { $name } ist leer.
table-let-bot-play = Bot einsetzen

table-badge-away = weg
table-badge-stand-in = Bot spielt
table-badge-you = { " " }(du)
table-badge-bot = , { table-bot }
table-badge-active = , ist dran

table-spectators =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
table-notices = Zuletzt
table-seat-number = Platz { $number }
table-seat-open = Freier Platz
table-bot =
    { $level ->
        [easy] leichter Bot
        [medium] mittlerer Bot
        [hard] schwerer Bot
        [expert] Profi-Bot
        [random] Zufalls-Bot
        [greedy] gieriger Bot
       *[other] Bot
    }
table-you = Du
table-fact-this-device = Auf diesem Gerät
table-fact-program = ein Bot
table-fact-host = Spielleitung
table-fact-away = gerade weg
table-fact-stand-in = ein Bot springt ein
table-fact-open = Wartet auf jemanden
table-fact-present = Am Tisch
table-sit-here = Hier sitzen
table-sit-title = Diesen Platz nehmen
table-sit = Hinsetzen
table-seat-options = Optionen für { $name }
table-name = Name
table-stand-in = Bot einspringen lassen
table-stand-up = Platz aufgeben
table-pass-host = Spielleitung übergeben
table-free = Platz freigeben
table-free-note = Wer dort sitzt, muss dann gehen, und der Platz ist frei für alle mit dem Link.
table-free-note-playing = { table-free-note } Die Karten bleiben am Platz, und alle erfahren es.

table-scores-ended = Der Tisch ist geschlossen
table-scores-final = Endstand
table-scores-after = Nach Spiel { $played } von { $games }
table-share-title = { $names } teilen sich den Titel!
table-win-you = Du gewinnst!
table-win-named = { $name } gewinnt!
table-champion-you = Du bist Champion!
table-champion-named = { $name } ist Champion!
table-column-player = Name
table-column-wins = Siege
table-column-game = Spiel { $number }
table-column-total = Summe
table-next-game = Nächstes Spiel
table-rematch = Revanche
table-others-ready =
    { $count ->
        [one] { $names } will gleich noch mal spielen.
       *[other] { $names } wollen gleich noch mal spielen.
    }
table-waiting-for = Warten auf { $names } …
table-deal-now = Jetzt geben
table-replay = Rückblick und Analyse

table-cover = Karten verdecken
table-covered = Die Karten sind verdeckt
table-turn = { $name } ist dran.
table-pass = Weiter an { $name }
table-pass-spoken = Gib das Gerät an { $name } weiter.
table-no-peeking = Alle anderen: nicht spicken!
table-i-am = Ich bin { $name }
table-remove = Vom Gerät entfernen
table-remove-note = { $name } spielt auf dem anderen Gerät weiter. Von dort lässt sich der Platz wieder hierher holen.

table-not-your-turn = Du bist nicht dran.
table-timed-out = Die Zeit ist um. Ein Bot beendet deinen Zug.
table-timed-out-named = Die Zeit ist um. Ein Bot beendet den Zug von { $name }.
table-paused = Das Spiel macht Pause.
table-ended = Die Spielleitung hat diesen Tisch geschlossen.

table-missed-seat = Das Spiel begann, bevor du saßt. Darum schaust du zu.
table-seat-taken = { $name } hat diesen Platz gerade genommen.
table-claim = Das bin ich
table-claim-label = Das bin ich: { $name }
table-claim-title = Platz verloren?
table-claim-explained = Bitte um den Platz von { $name }, samt Karten. Nenn deinen eigenen Namen, damit alle wissen, wer fragt.
table-claim-ask = Darum bitten
table-claim-question = { $name } bittet um den Platz von { $owner }.
table-claim-own = Ein anderes Gerät möchte die Karten von { $owner } sehen und spielen. Lehne ab, außer { $owner } hält es in der Hand.
table-claim-allow = Erlauben
table-claim-refuse = Ablehnen
table-claim-waiting = Warten, bis { $names } dich hereinlässt …
table-claim-other-device = Wähl „Erlauben“ auf dem Gerät, auf dem { $name } gerade spielt.
table-claim-all-away =
    { $count ->
        [one] Nur { $names } kann dich hereinlassen. Bitte darum, diesen Tisch zu öffnen.
       *[other] Nur { $names } kann dich hereinlassen. Bitte eine dieser Personen, den Tisch zu öffnen.
    }
table-claim-nobody = Niemand ist da, um dich hereinzulassen. Öffne den Tisch auf dem Gerät, das den Platz hatte.
table-claim-cancel = Abbrechen
table-claim-not-granted = Du hast den Platz nicht bekommen.

table-games = Ein Spiel ansehen
table-games-loading = Die Spiele werden geholt …
table-games-game = Spiel { $game }: Sieg für { $name }
table-games-match = Partie { $match }: Sieg für { $name }
table-games-match-game = Partie { $match }, Spiel { $game }: Sieg für { $name }

table-list-all = Alle { $count } zeigen
table-list-fewer = Weniger zeigen
table-list-with = mit { $names }
table-list-solo = allein
table-status-ended = Geschlossen
table-status-waiting = Nicht begonnen
table-status-paused = Pause
table-status-your-turn = Du bist dran
table-status-playing = Läuft
table-status-finished = Beendet
table-status-won = Gewonnen
table-status-played = Gespielt
table-forget-label =
    { $count ->
        [0] { $game } vergessen
       *[other] { $game } mit { $names } vergessen
    }
table-forget-title = Diesen Tisch vergessen?
table-forget-confirm = Vergessen
table-forget-waiting = Er verschwindet aus der Liste, und alle Plätze dieses Geräts werden für andere frei.
table-forget-playing = Er verschwindet aus dieser Liste und kommt zurück, wenn du über seinen Link weiterspielst. Die anderen können einen Bot für dich spielen lassen.
table-forget-finished = Er verschwindet aus der Liste. Wer den Link hat, kann ihn weiter öffnen.
table-rated = Dieses Spiel wird gewertet. Eine Niederlage zählt immer. Ein Sieg mit Tipp, Zurücknehmen oder Vertretung ändert keine Wertung.
table-leave-resigns = Dieses Spiel wird gewertet. Wenn du jetzt gehst, zählt es als deine Niederlage, auch wenn du zurückkommst.
table-leave-resign = Aufgeben und gehen
table-end-resigns = Dieses Spiel wird gewertet. Wenn du es jetzt beendest, zählt es als deine Niederlage.
table-end-resign = Aufgeben und schließen
table-free-resigns = Dieses Spiel wird gewertet. Wenn du { $name } den Platz nimmst, zählt es als deine Niederlage.
table-call-off-ask = Um Abbruch ohne Wertung bitten
table-call-off-question = { $name } möchte das Spiel abbrechen, sodass es für niemanden zählt.
table-call-off-waiting = Das Spiel wird abgebrochen, sobald alle zustimmen.
table-call-off-agree = Abbrechen
table-call-off-refuse = Weiterspielen
table-stalled = { $name } hat lange nicht gezogen.
table-resigned = { $name } hat aufgegeben, deshalb zählt dieses Spiel für { $name } als Niederlage.
table-resigned-you = Du hast aufgegeben, deshalb zählt dieses Spiel als deine Niederlage.
table-resigned-won = { $name } hat aufgegeben, deshalb zählt dieses Spiel als dein Sieg.
table-remove-title = Den Platz von { $name } von diesem Gerät entfernen?
