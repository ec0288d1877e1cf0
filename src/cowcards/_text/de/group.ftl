group-list-title = Familie und Freunde
group-yours = Deine Gruppen
group-start = Gruppe gründen
group-pitch = Sieh, wer diesen Monat vorn liegt, vergleicht eure Tagesreihe und ruf alle an den Tisch.
group-name = Name der Gruppe
group-name-example = Sonntag bei Oma
group-create = Gruppe gründen
group-join-note = Um einer Gruppe beizutreten, öffne ihren Link oder scanne ihren Code.
group-no-server = Eine Gruppe braucht einen Server für ihre Punkte, und diese Seite hat keinen. Auf diesem Gerät kannst du trotzdem spielen.
group-server-away = Der Server der Gruppe ist gerade nicht erreichbar. Sobald er es ist, geht es hier weiter.

group-missing = Die Gruppe lässt sich nicht öffnen
group-private-title = Nur für Mitglieder
group-private = Nur Mitglieder sehen diese Gruppe. Frag eins nach dem Link.
group-switch = Als { $name } ansehen
group-invited = Du bist eingeladen
group-invited-note =
    { $count ->
        [one] Hier sammelt schon jemand Punkte. Mach mit!
       *[other] Hier sammeln schon { $count } Leute Punkte. Mach mit!
    }
group-invited-privacy = Die Mitglieder sehen deinen Namen, deine Wertungen, deine Tagesreihe und eure gemeinsamen Spiele.
group-join = Mitmachen

group-add = Leute dazuholen
group-alone-title = Bisher nur du
group-alone = Schick den anderen den Link. Ein Spiel zählt hier, wenn mindestens zwei von euch mitspielen.
group-link-note = Alle mit diesem Link können beitreten. Schick ihn also nur deinen Leuten.
group-on-device = Auf diesem Gerät
group-add-player = { $name } dazuholen
group-added = { $name } ist jetzt dabei.
group-renew = Link erneuern
group-renew-title = Den Link erneuern?
group-renew-text = Alle früheren Links gelten dann nicht mehr. Die Mitglieder bleiben, und wen du entfernt hast, kann mit dem neuen Link zurück.
group-renewed = Das ist der neue Link.

group-game = Spiel
group-invite = Alle einladen
group-invite-named = { $group } einladen
group-invite-sent = Die Gruppe ist eingeladen. Alle sehen es auf ihrer Startseite.
group-table-open = Ein Tisch für { $game } ist offen
group-table-by = { $name } wartet auf Mitspieler.
group-table-join = Dazusetzen
group-table-return = Zurück zum Tisch
group-invitations = Einladungen
group-invitation = { $name } lädt dich zu { $game } ein
group-decline = Diesmal nicht

group-standings = Wer liegt bei { $game } vorn?
group-period = Zeitraum
group-by-month = Pro Monat
group-all-time = Insgesamt
group-month-before = Voriger Monat
group-month-after = Nächster Monat
group-no-games = Noch keine Spiele. Der erste Sieg holt die Krone.
group-quiet-month = In diesem Monat hat niemand gespielt.
group-won = { $won } von { $played } gewonnen
group-rating = Wertung
group-rating-note = Alle starten bei 1000. In die Wertung gehen faire Online-Spiele ein. Eine Niederlage zählt immer, ein Sieg nur ohne Hilfe.
group-rivals-note = Wähl einen Namen und sieh, wer wen schlägt.
group-rivals-title = Direkter Vergleich
group-rivals = So schlägt sich { $name } bei { $game } gegen die anderen.
group-rivals-ahead = { $name } führt { $won }:{ $lost } gegen { $rival }.
group-rivals-behind = { $name } liegt { $won }:{ $lost } gegen { $rival } zurück.
group-rivals-level = Zwischen { $name } und { $rival } steht es { $won }:{ $won }.
group-rivals-others =
    { $count ->
        [one] Eins ihrer Spiele gewann jemand anders.
       *[other] { $count } ihrer Spiele gewann jemand anders.
    }

group-daily = Die Reihe von heute
group-daily-hidden = Nicht spicken! Spiel erst deine, dann siehst du die anderen.
group-daily-play = Heutige Reihe spielen
group-daily-found =
    { $guesses ->
        [one] Auf Anhieb gefunden
       *[other] Im { $guesses }. Versuch gefunden
    }
group-daily-missed = Entwischt

group-recent = Letzte Spiele
group-recent-more = Frühere Spiele
group-someone = Gast
group-result = { $winner } gewann gegen { $others }
group-played = { $game }, { $day }
group-played-real = { $game } mit echten Karten, { $day }
group-replay = Rückblick: { $result }
group-scorepad = Block: { $result }

group-real-cards = Mit echten Karten gespielt
group-pad-enter = Spiele vom Block zählen
group-pad-count = Für eine Gruppe zählen
group-pad-choose = Welcher Block?
group-pad-none = Auch Spiele mit echten Karten können zählen. Schreib die Punkte auf einen Block und wähl ihn dann hier.
group-pad-start = Block anlegen
group-pad-group = Gruppe
group-pad-who = Wer ist wer in { $group }?
group-pad-guest = Nicht in der Gruppe
group-pad-note = Spätere Spiele und Korrekturen auf diesem Block zählen auch. Die Wertungen ändern sie nicht.
group-pad-confirm = Spiele zählen
group-pad-entered =
    { $count ->
        [0] Die Spiele dieses Blocks werden für die Gruppe zählen.
        [one] Ein Spiel zählt für die Gruppe.
       *[other] { $count } Spiele zählen für die Gruppe.
    }
group-pad-next = Nächsten Block anlegen
group-pad-later = Damit ein neuer Block für eine Gruppe zählt, öffne dieses Menü, wenn du wieder online bist.
group-pad-open = Block öffnen
group-pad-withdraw = Spiele herausnehmen
group-pad-withdraw-title = Die Spiele herausnehmen?
group-pad-withdraw-text = Alle Spiele dieses Blocks verschwinden aus der Rangliste der Gruppe. Der Block selbst bleibt, wie er ist.

group-menu = Menü
group-menu-title = Diese Gruppe
group-members = Mitglieder
group-owner = Leitet die Gruppe
group-member-options = Optionen für { $name }
group-own-name = Eigener Name: { $name }
group-nickname = Name in dieser Gruppe
group-nickname-note = Er steht auf den Seiten, in den Einladungen und im Export dieser Gruppe. Am Tisch bleibt der eigene Name.
group-nickname-clear = Eigenen Namen verwenden
group-owner-note = Die Leitung kann Mitglieder benennen, aufnehmen und entfernen und die Rangliste exportieren.
group-approval = Neue erst bestätigen
group-approval-note = Wer den Link öffnet, wartet, bis die Leitung zustimmt.
group-link-note-approval = Mit diesem Link kann man um Aufnahme bitten, und die Leitung entscheidet.
group-requests = Wartet auf Aufnahme
group-approve = { $name } aufnehmen
group-turn-away = { $name } ablehnen
group-ask = Um Aufnahme bitten
group-asked = { $name } hat um Aufnahme gebeten.
group-waiting = Du hast um Aufnahme gebeten. Diese Seite öffnet sich, sobald die Leitung zustimmt.
group-withdraw-request = Anfrage zurückziehen
group-export = Als Tabelle exportieren
group-renamed = Die Gruppe hat ihren neuen Namen.
group-all = Alle deine Gruppen
group-remove-label = { $name } entfernen
group-remove-title = Mitglied entfernen?
group-remove-text = { $name } sieht diese Gruppe dann nicht mehr und ändert ihre Tabelle nicht mehr. Alle bisherigen Links zur Gruppe werden ungültig. Schicke Neuen also einen neuen.
group-remove = Entfernen
group-remove-no = Lieber nicht
group-leave = Gruppe verlassen
group-leave-title = Die Gruppe verlassen?
group-leave-text = Zum Zurückkommen brauchst du den Link. Deine Spiele sind dann noch da.
group-leave-owner = { $name } leitet dann die Gruppe, und zum Zurückkommen brauchst du den Link.
group-leave-last = Du bist das letzte Mitglied. Die Gruppe und ihre Rangliste werden gelöscht.
group-stay = Bleiben
group-namesake = In dieser Gruppe ist schon jemand namens { $name }. Bist du das?
group-namesake-yes = Ja, hol mich auf dieses Gerät
group-namesake-no = Nein, ich bin jemand anderes
group-join-other = Als jemand anderes beitreten
group-phrase-title = Sichere deinen Platz
group-phrase-note = Geht dieses Gerät verloren, holen dich zehn Wörter in diese Gruppe zurück.
group-daily-other =
    { $count ->
        [one] { $names } hat offline eine andere Reihe gespielt.
       *[other] { $names } haben offline andere Reihen gespielt.
    }
