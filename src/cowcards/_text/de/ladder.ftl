ladder-title = Die Leiter
ladder-game = Spiel
ladder-play = Gegen { $name } spielen
ladder-play-next = Jetzt gegen { $name }
ladder-carry-on = Weiter gegen { $name }
ladder-terms-cowbell = Gewinn ein Spiel, dann wartet der nächste Gegner.
ladder-terms-series = Hab nach { $games } Spielen die wenigsten Kuhfladen, dann gehört die Sprosse dir.
ladder-series = Serie aus { $games } Spielen
ladder-terms-chickens = Gewinn eine faire Partie bis 3 Punkte, dann wartet der nächste Gegner.
ladder-terms-unaided = So weit oben musst du ohne Tipps, Zurücknehmen und helfende Hand gewinnen.
ladder-helped = Du hattest Hilfe, darum zählt dieser Versuch nicht für die Sprosse.
ladder-start-again = Serie neu beginnen
ladder-progress = { $beaten } von { $rivals } besiegt
ladder-strength = Gewinnt { $share }
ladder-baseline-cowbell = Die Zahlen zeigen die Siege gegen einen Bot, der irgendeine passende Karte spielt. Kein Gegner sieht deine Karten.
ladder-baseline-chickens = Die Zahlen zeigen die Siege gegen den mittleren Bot. Kein Gegner sieht deine Reihe.
ladder-rung-beaten = Diesen Gegner hast du besiegt.
ladder-rung-shut = Besieg erst den Gegner davor.
ladder-done = Du stehst ganz oben auf der Leiter!
ladder-done-note = Alle Gegner spielen gern wieder mit dir.

ladder-style-puddle = Bricht Kombos früh ab, gibt nie eine Melkzeit weiter und greift zur falschen Karte.
ladder-style-willow = Zu lieb für Melkzeit oder Magnet, solange eine andere Karte passt.
ladder-style-hopper = Spielt Kuhhandel, wann immer es geht, auch mit den besten Karten.
ladder-style-henrietta = Will immer heim in den Stall.
ladder-style-truffle = Verputzt zuerst die Joker und hebt nichts für später auf.
ladder-style-buzz = Kann nicht stillsitzen und wechselt den Ort, wann immer es geht.
ladder-style-rufus = Spielt jeden Magneten sofort, um die COWBELL zu holen.
ladder-style-dobbin = Trottet am selben Ort weiter, so lange es geht.
ladder-style-gruff = Verpasst dir eine Melkzeit, wann immer es geht.
ladder-style-nibbles = Spielt vorsichtig und hamstert „Kuhlos glücklich“, bis nichts anderes mehr geht.
ladder-style-rusty = Merkt sich jede Karte und schlägt mit Muhskelkraft zu.
ladder-style-duchess = Der Profi. Merkt sich alles und denkt voraus.

ladder-style-dizzy = Rät wild drauflos und versteckt viermal dasselbe Symbol.
ladder-style-shelly = Ändert immer nur eine Karte und versteckt Reihen, die vorwärts wie rückwärts gleich sind.
ladder-style-bubbles = Merkt sich nur die letzte Antwort und versteckt nur zwei Symbole.
ladder-style-sorrel = Findet deine Symbole heraus, mischt sie dann und hofft.
ladder-style-tally = Zählt erst deine Symbole, eins nach dem anderen.
ladder-style-scout = Folgt den roten Karten und übersieht die blauen.
ladder-style-bramble = Beginnt mit jedem Symbol einmal und merkt sich nur die erste und die letzte Antwort.
ladder-style-valentine = Probiert so viele Herzen wie möglich und merkt sich drei Antworten.
ladder-style-mittens = Vergisst nichts, probiert aber möglichst wenige Symbole auf einmal.
ladder-style-domino = Beginnt immer mit zwei Versuchen aus Paaren und kreist die Reihe dann ein.
ladder-style-vixen = Vergisst nichts und probiert möglichst viele Symbole auf einmal.
ladder-style-professor = Der Profi. Macht jedes Mal den besten Versuch.

ladder-badges = Abzeichen: { $earned } von { $badges }
ladder-new-badges =
    { $count ->
        [one] Ein neues Abzeichen!
       *[other] Neue Abzeichen!
    }
ladder-earned = Du hast es dir verdient.
ladder-not-earned = Das fehlt dir noch.
ladder-badge-comeback = Nie aufgeben
ladder-badge-comeback-note = Besieg einen Gegner nach drei oder mehr Niederlagen doch noch.
ladder-badge-flying = Blitzstart
ladder-badge-flying-note = Schaff drei Sprossen nacheinander, jede auf Anhieb.
ladder-badge-streak = Wilde Herde
ladder-badge-streak-note = Besieg fünf verschiedene Bots, ohne dazwischen zu verlieren.
ladder-badge-sharp = Adlerauge
ladder-badge-sharp-note = Gewinn bei Cows & Chickens und finde dabei mindestens drei Reihen, jede in höchstens drei Versuchen.
ladder-badge-all-round = Multitalent
ladder-badge-all-round-note = Besieg in beiden Spielen den sechsten Gegner.
ladder-badge-top = Preiskuh
ladder-badge-top-note = Besieg den Profi ganz oben auf einer Leiter.
ladder-title-of = Die Leiter von { $name }
