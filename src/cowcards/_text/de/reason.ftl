reason-over = Dieses Spiel ist vorbei.
reason-off-turn = Du bist nicht dran.
reason-no-call = Einen Ort wählst du nur nach „Kuhlos glücklich“ oder Kuhhandel.
reason-call-first = Wähl erst einen Ort.
reason-same-scene = Der Ort ist schon { $scene }. Wähl einen anderen.

reason-instead-penalty = Zieh { $count }.
reason-instead-stop = Beende deinen Zug.
reason-instead-draw = Zieh eine Karte.
reason-instead-pass = Du musst passen.

reason-play-not-draw = Du hast eine passende Karte, also darfst du nicht ziehen.
reason-draw-in-combo = In einer Kombo ziehst du nur, um einen Magneten abzudecken.
reason-empty-pile = Die Ablage ist leer. Beginn mit irgendeiner Karte.
reason-empty-deck = Es gibt nichts mehr zu ziehen.
reason-can-cover = Du kannst den Magneten abdecken, also darfst du nicht ziehen.

reason-draw-not-pass = Du darfst nicht passen. Zieh, bis du eine Karte spielen kannst.
reason-pass-on-milk = Bei einer Melkzeit darfst du nicht passen. { $instead }
reason-empty-combo = Auf deine Muhskelkraft muss mindestens eine Karte, und du hast eine passende.
reason-play-not-pass = Du hast eine passende Karte, also darfst du nicht passen.
reason-must-cover = Du musst den Magneten abdecken.
reason-must-draw-to-cover = Du musst den Magneten abdecken. Zieh, bis du es kannst.

reason-wrong-scene = Diese Karte ({ $card }) gehört zum Ort { $own }, aber gerade gilt { $scene }.
reason-bell = Die COWBELL spielst du nie. Behalte sie, dann folgt sie deiner letzten Karte.
reason-no-bell = Das ist deine letzte Karte, und du hast die COWBELL nicht. { $instead }
reason-no-stacking = An diesem Tisch kannst du eine Melkzeit nicht weitergeben. { $instead }
reason-last-magnet = An diesem Tisch darf die letzte Karte kein Magnet sein. { $instead }
reason-have-a-cow = Du hast eine { $scene }-Kuh, also darfst du „Kuhlos glücklich“ nicht spielen.
reason-wild-in-combo = In einer Kombo darf ein Joker nur einen Magneten abdecken.
reason-milk-in-combo = In eine Kombo dürfen nur Kühe und Magnete.
reason-wrong-cow = Das passt nicht. Eine Kuh muss zum Ort { $scene } gehören oder { $cow } heißen.
reason-only-milk = Gegen eine Melkzeit hilft nur eine Melkzeit. { $instead }
reason-milk-cover = Eine Melkzeit kann keinen Magneten abdecken.
reason-not-held = Die Karte { $card } hast du nicht.
reason-cover = Deck den Magneten mit einer { $scene }-Kuh, einem Magneten oder einem Joker ab.
reason-cover-or-milk = Deck den Magneten mit einer Kuh oder Melkzeit vom Ort { $scene }, einem Magneten oder einem Joker ab.

reason-malformed = { $found } ist kein Zug. Nimm play KARTE, draw, call ORT oder done.
reason-malformed-play = { $found } ist keine COWBELL-Karte. Karten sehen so aus: holy-cow-barn.
reason-malformed-call = { $found } ist kein Ort. Wähl barn, fence, field oder sky.

reason-players = COWBELL ist für 2 bis 4 Spieler.
reason-seat = Platz { $found } gibt es nicht. Die Plätze gehen von 0 bis { $last }.
reason-rule = { $name } muss true oder false sein, nicht { $found }.

reason-series-length = Eine Serie hat 1 bis { $most } Spiele.
reason-series-over = Die Serie ist vorbei.
reason-series-unfinished = Beende dieses Spiel, bevor du neu gibst.
reason-series-differs = Alle Spiele einer Serie haben dieselben Spieler und Regeln.
reason-series-dealer = Das Geben wandert nach links, also gibt jetzt Platz { $seat }.

reason-rollouts = rollouts ist eine ganze Zahl ab 0, nicht { $found }.
reason-rivals = rivals ist eine Stufe für alle oder eine Liste der Länge { $wanted }, nicht { $found }.
reason-bot = Es gibt keinen Bot namens { $found }. Zur Wahl: { $bots }.
reason-effort = effort ist eine Zahl ab 0, nicht { $found }.
reason-review-what = review erwartet { $wanted }, nicht { $found }. Aus einem Record: { $path }.
reason-review-early = Das Spiel läuft noch, und eine Analyse würde verdeckte Karten verraten.
reason-action = Aktionen gehen von 0 bis { $last }, nicht { $found }.
reason-actions = Gib { $count } ganze Zahlen an: eine Aktion pro Spiel.
