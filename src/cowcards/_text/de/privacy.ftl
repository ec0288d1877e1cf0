privacy-what = Was gespeichert wird
privacy-no-account = Du brauchst weder E-Mail noch Passwort, und ein Spitzname genügt. Es gibt keine Werbung und kein Tracking.
privacy-device = Dieser Browser speichert Name, Bild, Einstellungen, Spiele, Rätsel und Blöcke.
privacy-server = Sobald du online spielst, speichert der Server Name und Bild, deine Züge, Ergebnisse und Wertungen sowie Tagesreihen, Rätsel, Blöcke, Herausforderungen und Spieleabende. Er speichert auch deine Gruppen, samt dem Namen, den du dort bekommst. Er speichert auch die Analysen deiner Spiele und die Ergebnisse deiner Übungen.
privacy-server-devices = Zu jedem Gerät speichert er die Art, den letzten Besuch und, falls eingeschaltet, das Ziel für Mitteilungen. Für die Tagesreihe speichert er deine Zeitzone. Deine Internetadresse dient dem Schutz vor Missbrauch, und das Spiel speichert sie nicht.
privacy-who = Wer es sehen kann
privacy-who-players = Wer den Link zu einem Tisch, Rückblick, Block, Spieleabend oder einer Herausforderung hat, sieht dort Namen und Spiel. Deine Gruppen sehen Name, Wertungen, Tagesreihe und gemeinsame Spiele. Wer eine Gruppe leitet, kommt nicht in dein Profil.
privacy-who-host = Wer diesen Server betreibt, kann alles lesen, dich umbenennen oder löschen und dich auf ein neues Gerät holen, falls du deins verlierst.
privacy-how-long = Wie lange
privacy-never-expires = Dieser Server löscht nichts von selbst. Dein Profil bleibt, bis es von dir oder dem Betrieb des Servers gelöscht wird.
privacy-expires =
    { $days ->
        [one] Dieser Server löscht Tische, Rückblicke, Blöcke und Herausforderungen nach { $days } Tag ohne Nutzung.
       *[other] Dieser Server löscht Tische, Rückblicke, Blöcke und Herausforderungen nach { $days } Tagen ohne Nutzung.
    } Ein Profil, das so lange fort war, löscht er, sobald dessen Tische weg sind. Eine Gruppe behält ihre Spiele, bis ihr letztes Mitglied fort ist.
privacy-unanswered = Das hängt von den Einstellungen des Servers ab, und er hat nicht geantwortet. Sobald er es tut, stehen sie hier, samt Kontakt.
privacy-cookie = Mit einem Cookie je Profil erinnert sich dieser Browser daran, 400 Tage ab dem letzten Besuch.
privacy-yours = Herunterladen oder löschen
privacy-download = Auf deiner Seite sichert „{ $button }“ eine Kopie deiner Daten in einer Datei.
privacy-delete = „{ $button }“ entfernt dich vom Server und deinen Geräten und deinen Namen aus allen Spielen. Frühere Sicherungen und Dateien, die andere heruntergeladen haben, bleiben unverändert.
privacy-your-page = Zu deiner Seite
privacy-static = Diese Website hat keinen Spielserver, also wird nichts davon verschickt, und das Spiel setzt kein Cookie. Der Dienst, der ihre Dateien bereitstellt, kann Besuche protokollieren.
privacy-friends-server = Spiele mit Freunden laufen auf einem anderen Server. Sieh nach, was er speichert.
privacy-static-lasts = Bis du es löschst oder der Browser die Daten dieser Website entfernt. Safari kann das nach einer Woche ohne Besuch tun.
privacy-static-delete = „{ $button }“ entfernt dich aus diesem Browser.
privacy-contact = Wen du fragen kannst
privacy-no-contact = Für diese Website ist kein Kontakt angegeben. Frag die Person, von der du den Link hast.
