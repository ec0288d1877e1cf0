site-description = Spiel COWBELL und Cows & Chickens mit Freunden oder Bots. Ganz ohne Konto.
site-no-script = cowcards braucht JavaScript. Schalte es ein oder spiel im Terminal mit „cowcards play“.

site-preview-picture = Eine Kuh und ein Huhn auf einem sonnigen Hof
site-title-home = cowcards
site-title-table = Komm, wir spielen Karten
site-about-table = Du bist an einen Tisch bei cowcards eingeladen. Öffne den Link und spiel mit. Ganz ohne Konto.
site-title-replay = Sieh dir dieses Spiel an
site-about-replay = Ein Rückblick bei cowcards, Zug für Zug.
site-title-daily = Die Tagesreihe
site-about-daily = Jeden Tag ein Rätsel mit Cows & Chickens, für alle dasselbe. Knackst du es?
site-title-pad = Unser Punkteblock
site-about-pad = Verfolge bei cowcards die Punkte eines Spiels mit echten Karten.
site-title-group = Komm in unsere Gruppe
site-about-group = Du bist in eine Gruppe bei cowcards eingeladen. Ganz ohne Konto.
site-title-challenge = Eine Aufgabe für dich
site-about-challenge = Jemand fordert dich bei cowcards heraus. Öffne den Link und rate los.

site-host-title = Dieses Gatter ist noch zu
site-host-unknown = cowcards läuft hier, hört aber noch nicht auf den Namen { $host }.
site-host-guest = Hast du diesen Link bekommen? Dann sag der Person Bescheid, die ihn geschickt hat.
site-host-owner = Wenn das dein Server und dein gewählter Name ist, starte ihn neu mit --public-url:

site-help-folder = Ein neuer oder leerer Ordner, oder einer, den dieser Befehl schon geschrieben hat.
site-help-server = Ein cowcards-Server, zu dem das Spiel mit Freunden führt.
site-written = Die Seite liegt in { $folder }. Leg den Ordner auf einen Webspace mit HTTPS.
site-not-a-folder = { $folder } ist kein Ordner. Nenn einen neuen oder leeren.
site-not-ours = { $folder } enthält andere Dateien, etwa { $name }. Nichts wurde geändert. Nenn einen neuen oder leeren Ordner.
site-in-the-way = { $path } ist im Weg und stammt nicht von diesem Befehl. Nichts wurde geändert. Verschieb es oder nenn einen anderen Ordner.
site-cant-write = Kann die Seite nicht nach { $folder } schreiben: { $cause }
site-damaged-file = Die installierte Datei { $name } ist beschädigt, also würde kein Spiel starten. Installiere cowcards neu, aus einem frischen Klon, falls Git die Zeilenenden geändert hat.
site-not-started = cowcards lädt ungewöhnlich lange. Prüf deine Verbindung und lade neu.
site-title-night = Unser Spieleabend
site-about-night = Mach bei einem Spieleabend auf cowcards mit, oder sieh nach, wer gewonnen hat. Ohne Konto.
