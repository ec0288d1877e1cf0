server-many-requests = Zu viele Anfragen. Mach etwas langsamer.
server-many-tables = Das sind viele neue Tische. Warte eine Minute.
server-many-tries = Zu viele Versuche. Warte eine Minute oder nimm den Link.
server-many-reactions = Das ist viel Gemuhe. Warte einen Moment.
server-many-records = Das sind viele Spieldateien. Warte eine Minute.
server-many-claims = Die Spielleitung ist gefragt. Gib ihr eine Minute.
server-many-sockets = Von deiner Adresse sind zu viele Tische offen. Schließ ein paar Tabs.
server-full = Der Server ist voll. Versuch es später wieder.
server-replays-busy = Gerade werden viele Rückblicke geöffnet. Versuch es gleich noch mal.
server-documents-busy = Gerade sind viele Blöcke und Tagesreihen in Gebrauch. Versuch es gleich noch mal.
server-reviews-busy = Der Coach analysiert andere Spiele. Versuch es gleich noch mal.
server-too-large = Das ist zu groß. Erlaubt sind höchstens { $most } Bytes.

server-wrong-host = Dieser Server hört nicht auf diesen Namen. Erlaube ihn beim Start mit --public-url.
server-wrong-origin = Eine andere Seite kann diesen Server nicht nutzen. Öffne das Spiel über seine eigene Adresse.
server-wifi-not-allowed = Nur ein Browser auf dem Rechner des Servers kann ihn fürs WLAN öffnen, und nur, wenn er allein für diesen Rechner gestartet wurde.
server-wifi-none = Dieser Computer ist in keinem Heimnetz. Verbinde ihn und versuch es noch mal.
server-wifi-cant-listen = Kann { $address } nicht öffnen: { $cause }.
server-no-code = Kein Tisch nutzt diesen Code. Prüf die { $letters } Buchstaben oder frag nach dem Link.
server-no-file = Diese Datei gibt es nicht. Die API ist unter /docs beschrieben.
server-bearer = Sende dein Token als "Authorization: Bearer TOKEN".
server-http-400 = Der Body ist nicht lesbar. Sende JSON in UTF-8, nur wenige Ebenen tief.
server-http-404 = Unter dieser Adresse ist nichts. Die API ist unter /docs beschrieben.
server-http-405 = Diese Adresse nimmt diese Methode nicht an. Die API ist unter /docs beschrieben.

server-whole-body = Der Body
server-invalid-json = Das ist kein gültiges JSON. Prüf Anführungszeichen, Kommas und Klammern.
server-invalid-missing = { $place } fehlt.
server-invalid-unknown = { $place } ist hier unbekannt. Prüf die Schreibweise.
server-invalid-tag = { $place } braucht einen "type" aus der Liste unter /docs.
server-invalid-choice = { $place } muss { $choices } sein.
server-invalid-object = { $place } muss ein JSON-Objekt sein.
server-invalid-list = { $place } muss eine Liste sein.
server-invalid-integer = { $place } muss eine ganze Zahl sein.
server-invalid-flag = { $place } muss true oder false sein.
server-invalid-text = { $place } muss Text sein.
server-invalid-date = { $place } muss ein Datum sein, etwa 2027-01-15.
server-invalid-small = { $place } muss mindestens { $ge } sein.
server-invalid-large = { $place } darf höchstens { $le } sein.
server-invalid-not-below = { $place } muss kleiner als { $lt } sein.
server-invalid-long-text = { $place } darf höchstens { $max_length } Zeichen haben.
server-invalid-long-list = { $place } darf höchstens { $max_length } Einträge haben.
server-invalid-other = { $place } passt nicht zu dieser Anfrage. Die API ist unter /docs beschrieben.

server-failed = Auf dem Server ist etwas schiefgegangen. Versuch es gleich noch mal.
server-table-damaged = Das gespeicherte Spiel dieses Tischs ist beschädigt. Starte ein neues und sag der Person Bescheid, die den Server betreibt.
server-disk-full = Der Speicher des Servers ist voll. Dein Spiel ist sicher. Versuch es gleich noch mal.
server-database-locked = Die Datenbank des Servers ist gesperrt. Dein Spiel ist sicher. Versuch es gleich noch mal.
server-database-away = Der Server kommt gerade nicht an seine Datenbank. Dein Spiel ist sicher. Versuch es gleich noch mal.
server-changes-at-once = Mehrere Änderungen kamen zugleich. Versuch es noch mal.

server-database-no-file = Die Datenbank braucht eine Datei. Nimm sqlite:///FILE oder postgresql://USER@HOST/NAME.
server-database-unsupported = cowcards kann Tische nicht in { $engine } speichern. Nimm sqlite:///FILE oder postgresql://USER@HOST/NAME.
server-cant-open = Kann die Datenbank { $database } nicht öffnen: { $cause }
server-database-newer = Diese Datenbank stammt von einem neueren cowcards und blieb unverändert. Aktualisiere cowcards oder wähl mit --database eine andere.
server-database-not-url = Das ist keine Datenbank-URL. Nimm sqlite:///FILE oder postgresql://USER@HOST/NAME.
server-postgres-missing = PostgreSQL braucht das Extra "postgres". Führ im Projekt aus: pip install ".[postgres]"
server-database-served = Ein anderes cowcards nutzt { $file } schon, unter { $url }. Nimm dieses, stopp es oder wähl mit --database eine andere Datei. Mehrere Server können sich nur PostgreSQL teilen.
server-database-open-elsewhere = { $file } ist unter anderem Namen in Gebrauch, vielleicht von einem anderen cowcards. Stopp das Programm oder wähl mit --database eine andere Datei.
server-cant-lock = Kann die Datenbank { $file } nicht öffnen, weil sich { $file }-lock nicht schreiben lässt: { $cause }
server-already-running = cowcards läuft schon unter { $url }

server-backup-postgres = Das ist für SQLite. Sichere PostgreSQL mit pg_dump.
server-backup-no-source = Unter { $source } gibt es keine cowcards-Datenbank.
server-backup-exists = { $target } gibt es schon. Wähl einen anderen Namen.
server-copy-postgres = Kopiere aus einer SQLite-Datenbank. Nimm für PostgreSQL pg_dump.
server-backup-failed = Kann { $source } nicht nach { $target } sichern: { $cause }.
server-copy-failed = Nichts wurde kopiert: { $cause }
server-copy-not-empty = Das Ziel enthält schon Daten von cowcards. Kopiere in ein leeres.
server-help-backup-file = Die neue Datei, die geschrieben wird.
server-backed-up = { $source } wurde nach { $file } gesichert. Zum Einspielen dient cowcards restore.
server-backup-unserved = Kein Server nutzt gerade diese Datenbank. Falls deiner läuft, hat er eine andere: Gib sie mit --database an.
server-database-known = Die Datenbank ist { $database }
server-database-new = Eine neue, leere Datenbank wurde angelegt: { $database }
server-help-yes = Fragt vorher nicht nach.
server-not-confirmed = Nichts wurde geändert. Antworte mit yes, oder ergänze --yes.
server-help-restore-file = Eine Datei, die cowcards backup geschrieben hat.
server-restore-postgres = Das geht nur mit SQLite. Stelle PostgreSQL mit pg_restore oder psql wieder her.
server-restore-same = { $file } ist die Datenbank selbst. Gib eine Sicherung an.
server-restore-served = { $file } ist in Benutzung. Stoppe zuerst den Server.
server-restore-failed = Aus { $file } lässt sich nichts wiederherstellen: { $cause }.
server-restore-question = { $database } durch { $file } ersetzen? Die jetzige Datenbank bleibt daneben erhalten. Tippe yes:
server-restored = { $database } wurde aus { $file } wiederhergestellt. Starte den Server wie gewohnt.
server-restore-kept = Die ersetzte Datenbank liegt jetzt unter { $file }
server-help-players-id = Die ID eines Profils, aus cowcards players list.
server-help-players-list = Zeigt für jedes Profil die ID, den letzten Besuch, den Namen und die Gruppen.
server-help-players-json = Gibt eine JSON-Liste aus.
server-help-players-rename = Benennt ein Profil um, auch an seinen Tischen und auf seinen Geräten.
server-help-players-link = Gibt einen Link aus, der ein Profil auf ein neues Gerät holt.
server-help-players-export = Gibt alles aus, was zu einem Profil gespeichert ist, wie in dessen Download.
server-help-players-erase = Löscht ein Profil endgültig und entfernt den Namen überall.
server-players-unknown = Kein Profil hat die ID { $id }. Siehe cowcards players list.
server-players-unnamed = (ohne Namen)
server-players-count = Profile in { $database }: { $count }
server-players-renamed = { $old } heißt jetzt { $name }.
server-players-link-note = Wer diesen Link öffnet, wird { $name }. Er gilt einmal, zehn Minuten lang.
server-players-link-local = Nur dieser Rechner kann die Adresse öffnen. Gib für ein anderes Gerät die des Servers mit --public-url an.
server-players-erase-question = { $name } endgültig löschen, samt Bilanz und Serie? Tippe yes:
server-players-erased = { $name } wurde gelöscht. Frühere Sicherungen bleiben unverändert.
server-players-unconfirmed = Die Änderung ist gespeichert, aber der Server hat sie noch nicht auf seine Tische angewendet. Das holt er nach.
server-help-contact = Wie man dich erreicht, etwa per E-Mail-Adresse. Die Datenschutzseite zeigt es an.
server-help-copy-target = Eine leere Datenbank unter postgresql://…
server-copied =
    Kopiert: { $tables ->
        [one] { $tables } Tisch
       *[other] { $tables } Tische
    } und { $replays ->
        [one] { $replays } Rückblick
       *[other] { $replays } Rückblicke
    }, dazu alle Blöcke, Aufgaben und Tagesserien.

server-bad-public-url = Gib eine Adresse wie https://cows.example.org oder https://example.org/cows an, im Pfad nur mit Buchstaben, Ziffern und . _ ~ -
server-public-path-taken = { $path } braucht der Server selbst. Wähl einen anderen Pfad, etwa /cows.
server-port-in-use = Port { $port } ist belegt, vielleicht von einem anderen cowcards. Stopp das Programm oder wähl mit --port einen anderen (0 nimmt irgendeinen freien).
server-bad-port = COWCARDS_PORT muss eine Zahl von 0 bis 65535 sein.
server-ports-in-use = Die Ports { $first } bis { $last } sind alle belegt. Versuch: cowcards serve --port 0
server-at = cowcards läuft unter { $url }
server-how-to-stop = Beenden mit Strg+C. Jedes Spiel wird laufend gespeichert.
server-bad-proxy = --trust-proxy braucht Adressen oder Netze, etwa 127.0.0.1,10.0.0.0/8.
server-other-port = Port { $first } ist belegt, darum nimmt cowcards { $port }.
server-cant-listen = Kann Port { $port } auf { $host } nicht öffnen: { $cause }. Prüf --host und --port.
server-at-public = Spieler erreichen es unter { $url }
server-at-home = Andere Geräte in diesem Netz erreichen es unter { $url }
server-help-host = Die Adresse, auf der der Server lauscht.
server-help-port = 0 nimmt irgendeinen freien Port.
server-help-public-url = Wo Spieler diesen Server erreichen, samt Pfad, falls er einen hat.
server-help-wifi = Dein Heimnetz mitspielen lassen.
server-help-trust-proxy = Adressen oder Netze von Proxys, deren X-Forwarded-Header gelten.
server-help-limit-scale = Faktor für die Limits jedes Clients.
server-help-expire-days = Tische, Rückblicke, Blöcke, Serien und Profile löschen, die so lange ungenutzt sind.
server-help-log-level = info protokolliert Anfragen.
server-many-bytes = Von deiner Adresse wurde schon viel gespeichert, deshalb wurde dies nicht gespeichert. Versuch es später noch einmal.
server-metrics-private = Die Metriken gibt es nur am eigenen Port des Servers, für sein eigenes Netz.
