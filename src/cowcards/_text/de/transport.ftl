transport-unreachable = Der Server ist nicht erreichbar. Prüf deine Verbindung und versuch es noch mal.
transport-error = Der Server antwortet mit Fehler { $status }.
transport-no-server = Das braucht einen Server, und diese Seite hat keinen. Spiel gegen Bots oder gebt das Gerät reihum.
transport-slow = Der Server antwortet nur langsam. Es geht nichts verloren.
transport-slow-device = Dieses Gerät arbeitet noch daran. Es geht nichts verloren.
transport-unanswered-title = Das lässt sich gerade nicht öffnen
transport-retry = Noch mal versuchen
