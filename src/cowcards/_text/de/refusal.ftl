refusal-no-pad = Diesen Block gibt es hier nicht. Prüf den Link.
refusal-pad-not-yours = Nur das Gerät, das den Block angelegt hat, kann etwas eintragen.
refusal-pad-stale = Der Block hat sich geändert, vielleicht in einem anderen Tab. Sieh noch mal hin.
refusal-pad-names-cowbell = Dieser Block braucht 2 bis 4 Namen.
refusal-pad-names-referee = Dieser Block braucht zwei Namen.
refusal-pad-names-helper = Dieser Block hat keine Namen.
refusal-pad-same-name = Zwei Spieler heißen gleich. Gib allen einen eigenen Namen.
refusal-pad-nothing-to-undo = Es gibt nichts rückgängig zu machen.
refusal-pad-other-setup = Leg für ein anderes Spiel oder andere Spieler einen neuen Block an.
refusal-pad-other-board = Diese Reihen lagen auf einem anderen Brett. Lösch sie erst oder leg einen neuen Block an.
refusal-pad-would-break-strict = Im strengen Spiel widerspräche dann ein Versuch einer früheren Antwort. Mach ihn erst rückgängig.
refusal-pad-no-entry = Eintrag { $number } gibt es nicht.
refusal-pad-full = Dieser Block ist voll. Leg einen neuen an.
refusal-pad-wrong-entry = Dieser Eintrag gehört zu einer anderen Art Block.
refusal-pad-many-guesses = So viele Versuche hat keine Runde. Starte eine neue Runde.
refusal-pad-series-short =
    Eine Serie aus { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spielen
    } hat kein Spiel { $number }. Verlängere die Serie.
refusal-pad-hands = Gib für alle { $players } Spieler eine Hand an, und wer gewonnen hat.
refusal-pad-winner-has-cards = { $name } ist fertig geworden, hat also keine Karten und bekommt 0.
refusal-pad-loser-has-none = { $name } ist nicht fertig geworden, hat also mindestens eine Karte.
refusal-pad-one-deck = Für all diese Hände reichen die Karten eines Spiels nicht. Zähl noch mal.
refusal-pad-chips-odd = Keine Hand ergibt die { $chips } Kuhfladen von { $name }: Karten zählen 5, 15 oder 25.
refusal-pad-chips-high = Keine Hand ergibt die { NUMBER($chips, useGrouping: 0) } Kuhfladen von { $name }: Alle Karten zusammen zählen { $most }.
refusal-pad-too-many-cows = { $name } kann nicht { $held } Kühe haben: Es gibt nur { $most }.
refusal-pad-too-many-actions = { $name } kann nicht { $held } Magnete und Melkzeiten haben: Es gibt nur { $most }.
refusal-pad-too-many-wilds = { $name } kann nicht { $held } Joker haben: Es gibt nur { $most }.

refusal-daily-token = Erzeuge ein zufälliges Token mit mindestens { $least } Zeichen, heb es auf und sende es als Bearer-Token.
refusal-daily-not-opened = Das Rätsel dieses Tages hast du nicht geöffnet. Öffne das von heute.
refusal-daily-finished = Dieses Rätsel hast du schon beendet.
refusal-daily-early = Dieser Tag hat noch nirgends begonnen und hat darum keine Reihe.
refusal-daily-before = Die erste Tagesreihe ist vom { $day }, frühere gibt es nicht.
refusal-daily-stale = Das Rätsel ist schon weiter, vielleicht in einem anderen Tab. Sieh noch mal hin.

refusal-no-lesson =
    Dieser Kurs hat { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }.
refusal-lesson-over = Diese Lektion ist vorbei. Geh zur nächsten.
refusal-no-replay = Diesen Rückblick gibt es hier nicht. Prüf den Link.
refusal-replay-no-game = Diese Spieldatei hat kein Spiel { $number }: Das letzte ist Spiel { $last }.
refusal-replay-long = Das Spiel hat über { $most } Züge, zu viele für hier. Lade es herunter und nimm `cowcards replay`.

refusal-name-control = Ein Name darf keine Steuerzeichen enthalten.
refusal-name-blank = Gib einen Namen ein, damit die anderen wissen, wer du bist.
refusal-name-long = Ein Name hat höchstens { $most } Zeichen.
refusal-link-damaged = Der Link ist beschädigt. Prüf, ob er ganz kopiert wurde.
refusal-no-game = Es gibt kein Spiel namens { $game }. Wähl { $choices }.
refusal-no-seat = Du hast an diesem Tisch gerade keinen Platz. Setz dich neu dazu oder frag die Spielleitung.
refusal-seat-lost = Dieses Gerät hat den Platz nicht mehr. Du kannst weiter zuschauen.
refusal-key-reused = Dieser Idempotency-Key kam mit einer anderen Anfrage. Nimm einen neuen.
refusal-players-only = Das kann nur, wer mitspielt. Nimm erst am Tisch Platz.
refusal-claim-waiting = Du schaust nur zu, bis die Spielleitung dir den Platz gibt.
refusal-host-has-no-seat = Du leitest das Spiel, hast aber keinen Platz. Setz dich, um mitzuspielen.
refusal-host-only = Das kann nur die Spielleitung.
refusal-ended = Die Spielleitung hat diesen Tisch geschlossen. Starte einen neuen.
refusal-no-such-seat = Platz { $seat } gibt es nicht: Die Plätze gehen von 0 bis { $last }.
refusal-game-not-played = An diesem Tisch gab es kein Spiel { $number }.
refusal-game-not-over = Das Spiel läuft noch, also bleiben verdeckte Karten verdeckt.
refusal-stale-move = Das Spiel ist schon weiter. Sieh noch mal auf den Tisch und wähl dann deinen Zug.
refusal-stale-hint = Das Spiel ist schon weiter. Frag noch mal nach einem Tipp.
refusal-hints-off = An diesem Tisch sind Tipps aus. Die Spielleitung kann sie vor dem Start erlauben.
refusal-undo-off = An diesem Tisch ist Zurücknehmen aus. Die Spielleitung kann es vor dem Start erlauben.
refusal-undo-stale = Das Spiel hat sich inzwischen geändert, deshalb wurde nichts zurückgenommen.
refusal-undo-nothing = Du hast keinen Zug, den du zurücknehmen kannst.
refusal-undo-final = Dieser Zug bleibt: Er hat etwas Verdecktes gezeigt, oder es wurde schon weitergespielt.
refusal-helping-bot = Die helfende Hand ist für Menschen, und auf diesem Platz sitzt ein Bot.
refusal-helping-rated = Dieses Spiel wird gewertet. Vergib die helfende Hand vor dem nächsten.
refusal-not-started = Das Spiel hat noch nicht begonnen.
refusal-paused = Das Spiel macht Pause. Warte, bis die Spielleitung es fortsetzt.
refusal-game-over = Das Spiel ist vorbei.
refusal-off-turn = Du bist nicht dran. Warte auf { $name }.
refusal-many-spectators = An diesem Tisch schauen zu viele zu. Versuch es später wieder.
refusal-no-such-bot = { $game } hat keinen Bot der Stufe { $level }. Wähl { $choices }.
refusal-player-count = { $game } ist für { $count } Spieler, nicht für { $given }.
refusal-player-range = { $game } ist für { $least } bis { $most } Spieler, nicht für { $given }.
refusal-nothing-to-pause = Es läuft kein Spiel, das du anhalten könntest.
refusal-nothing-to-resume = Es läuft kein Spiel, das du fortsetzen könntest.
refusal-claim-bot = Auf diesem Platz sitzt ein Bot. Wähl den Platz, der deiner war.
refusal-claim-open = Der Platz ist frei. Du kannst dich einfach setzen.
refusal-claim-answered = Diese Bitte um einen Platz wurde schon beantwortet.
refusal-pass-spent = Der Link ist benutzt oder abgelaufen. Mach auf deinem anderen Gerät einen neuen.
refusal-seat-gone = Das ist nicht mehr dein Platz. Setz dich neu dazu oder frag die Spielleitung.
refusal-seat-taken = Der Platz ist besetzt. Nimm einen anderen oder schau zu.
refusal-full = Der Tisch ist voll. Du kannst zuschauen oder die Spielleitung um einen Platz bitten.
refusal-rules-mid-series = Die Regeln lassen sich erst nach der Serie ändern, für eine Revanche.
refusal-ready-early = Das geht erst, wenn ein Spiel vorbei ist.
refusal-stand-in-early = Ein Bot kann nur im laufenden Spiel einspringen.
refusal-stand-in-bot = Auf diesem Platz sitzt schon ein Bot.
refusal-stand-in-slow = Das ist ein langsames Spiel. { $name } hat Zeit, bis die Uhr abläuft.
refusal-stand-in-present = { $name } ist am Tisch und kann nur selbst um Vertretung bitten.
refusal-no-person = Auf diesem Platz sitzt kein Mensch.
refusal-table-exists = Diesen Tisch gibt es schon. Versuch es mit einem neuen Idempotency-Key.
refusal-table-has-host = Diesen Tisch gibt es schon, und inzwischen leitet ihn jemand anders.
refusal-started = Das Spiel hat begonnen. Plätze und Regeln stehen jetzt fest.
refusal-seat-open = Ein Platz ist noch frei. Warte auf jemanden, gib ihn einem Bot oder entferne ihn.
refusal-no-series = Bei { $game } gibt es immer nur eine Partie. Lass `games` weg.
refusal-first = `first` muss ein Platz von 0 bis { $last } sein.
refusal-seat-occupied = Dort sitzt { $name }. Gib den Platz erst frei.
refusal-practice-over = Da ist das Spiel schon vorbei. Geh mindestens einen Schritt zurück.
refusal-review-early = Das Spiel läuft noch. Es gibt noch nichts zu analysieren.
refusal-no-table = Diesen Tisch gibt es hier nicht. Prüf den Link oder frag nach einem neuen.
refusal-table-busy = An diesem Tisch ist gerade viel los. Versuch es noch mal.
refusal-socket-behind = Diese Verbindung hängt zu weit hinterher. Verbinde dich neu.
refusal-socket-closed = Die Verbindung wurde geschlossen.
refusal-no-hello = Sende eine erste Nachricht, etwa { "{" }"token": "…"{ "}" } oder { "{}" }.
refusal-socket-not-json = Nachrichten sind JSON, etwa { "{" }"token": "…"{ "}" } oder { "{}" }.
refusal-coach-busy = Der Coach ist beschäftigt. Frag gleich noch mal.
refusal-key-short = Nimm einen zufälligen Idempotency-Key mit mindestens { $least } Zeichen: Wer ihn errät, könnte deinen Platz einnehmen.

refusal-tag = Ein Bild, eine ID oder ein Profilschlüssel hat 1 bis { $most } Zeichen: a bis z, Ziffern oder / : . _ und -.
refusal-player-seated = Dieses Profil sitzt schon an diesem Tisch. Wähl ein anderes.
refusal-player-no-seat = Dieses Profil hat an dem Tisch keinen Platz.
refusal-seat-has-player = Der Platz gehört jemand anderem.
refusal-rated-host-unseated = Wer den Tisch ohne eigenen Platz leitet, kann ein gewertetes Spiel nicht beenden. Die Spielenden können es zu Ende spielen oder abbrechen.
refusal-call-off-needless = Es gibt kein gewertetes Spiel zum Abbrechen. Du kannst gehen, ohne aufzugeben.
refusal-call-off-alone = Nur andere Menschen können einem Abbruch zustimmen. Spiel weiter, oder geh und gib damit auf.
refusal-pause-overruled = Die anderen haben eine lange Pause beendet. Dieses gewertete Spiel lässt sich nicht noch einmal pausieren.
