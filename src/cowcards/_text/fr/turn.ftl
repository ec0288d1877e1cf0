turn-yours =
    { $last ->
        [won] Tu as { $did } !
       *[other] Tu as { $did }.
    }
turn-theirs =
    { $last ->
        [won] { $name } a { $did } !
       *[other] { $name } a { $did }.
    }
turn-hands-cw = fait passer les mains à gauche
turn-hands-ccw = fait passer les mains à droite
turn-played = joué { $card }
turn-played-drawn = dû jouer aussitôt { $card }
turn-added = ajouté { $card }
turn-covered = couvert l’aimant avec { $card }
turn-stacked = fait suivre la pénalité avec { $card }
turn-drew =
    { $count ->
        [1] pioché une carte
       *[other] pioché { $count } cartes
    }
turn-drew-cards = pioché { $cards }
turn-milked =
    { $count ->
        [1] pioché une carte pour le Tant Pis
       *[other] pioché { $count } cartes pour le Tant Pis
    }
turn-milked-cards = pioché { $cards } pour le Tant Pis
turn-milked-nothing = trouvé la pioche vide pour le Tant Pis
turn-took-bell = pris la CLOCHE à { $giver }
turn-took-your-bell = pris ta CLOCHE
turn-took-pile-bell = pris la CLOCHE sur la pile
turn-had-bell = gardé la CLOCHE
turn-no-bell = réclamé la CLOCHE sans réponse
turn-called = choisi le décor { $scene }
turn-passed = passé faute de cartes à piocher
turn-left-uncovered = laissé l’aimant à découvert faute de cartes à piocher
turn-ended-combo = arrêté le combo
turn-won = sonné la CLOCHE de la victoire
turn-you-hands-cw = fait passer les mains à gauche
turn-you-hands-ccw = fait passer les mains à droite
turn-you-played = joué { $card }
turn-you-played-drawn = dû jouer aussitôt { $card }
turn-you-added = ajouté { $card }
turn-you-covered = couvert l’aimant avec { $card }
turn-you-stacked = fait suivre la pénalité avec { $card }
turn-you-drew =
    { $count ->
        [1] pioché une carte
       *[other] pioché { $count } cartes
    }
turn-you-drew-cards = pioché { $cards }
turn-you-milked =
    { $count ->
        [1] pioché une carte pour le Tant Pis
       *[other] pioché { $count } cartes pour le Tant Pis
    }
turn-you-milked-cards = pioché { $cards } pour le Tant Pis
turn-you-milked-nothing = trouvé la pioche vide pour le Tant Pis
turn-you-took-bell = pris la CLOCHE à { $giver }
turn-you-took-pile-bell = pris la CLOCHE sur la pile
turn-you-had-bell = gardé la CLOCHE
turn-you-no-bell = réclamé la CLOCHE sans réponse
turn-you-called = choisi le décor { $scene }
turn-you-passed = passé faute de cartes à piocher
turn-you-left-uncovered = laissé l’aimant à découvert faute de cartes à piocher
turn-you-ended-combo = arrêté le combo
turn-you-won = sonné la CLOCHE de la victoire
