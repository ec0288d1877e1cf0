home-logo-start = cow
home-logo-end = cards
home-motto = Setz dich zu uns ins Heu.
home-tables = Deine Tische
home-finished = Beendete Spiele

home-play = Spielen
home-play-game = { $title } spielen
home-invite = Einladen
home-invite-game = Freunde zu { $title } einladen
home-learn = So geht’s
home-learn-game = So geht’s: { $title }
home-bots =
    { $count ->
        [one] { $count } Bot, { home-bots-level }
       *[other] { $count } Bots, { home-bots-level }
    }
home-bots-level =
    { $level ->
        [easy] leicht
       *[medium] mittel
        [hard] schwer
        [expert] Profi
    }
home-bots-and-rules = { $bots } · { $rules }
home-bots-change = : ändern
home-rivals = Wähl deine Gegner
home-level = Stufe
home-count = Bots
home-count-1 = Einer
home-count-2 = Zwei
home-count-3 = Drei
home-more-options = Mehr Optionen
home-new-game = Neues Spiel
home-new-game-note = Es ersetzt dein laufendes Spiel, das als verloren zählen kann.

home-code = Hast du einen Tischcode?
home-code-example = ABC DEF
home-code-empty = Gib die sechs Buchstaben ein, die die Spielleitung sieht.
home-join = Los

home-links = Rund um den Hof
home-link-ladder = Die Leiter
home-link-ladder-note = Zwölf Gegner, Sprosse für Sprosse
home-link-puzzles = Rätsel
home-link-puzzles-note = Morgen gibt es neue
home-puzzles-new =
    { $count ->
        [one] Heute { $count } neues
       *[other] Heute { $count } neue
    }
home-link-night = Spieleabend
home-link-night-note = Ein Turnier für alle im Raum
home-link-groups = Familie und Freunde
home-link-groups-note = Sieh, wer vorn liegt
home-link-pad = Für echte Karten
home-link-pad-note = Block, Schiri und Ratehilfe
home-privacy = Was über dich gespeichert wird
