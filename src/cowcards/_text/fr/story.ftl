story-position = La partie reprend d’une position donnée.
story-reshuffled = La pile a été mélangée pour refaire une pioche.
story-hands-cw = Toutes les mains sont passées à gauche.
story-hands-ccw = Toutes les mains sont passées à droite.
story-dealt = { $name } a distribué, et retourné { $card }.
story-played = { $name } a joué { $card }.
story-played-drawn = { $name } a dû jouer sa carte piochée, { $card }.
story-added = { $name } a ajouté { $card }.
story-covered = { $name } a couvert l’aimant avec { $card }.
story-stacked = { $name } a fait suivre la pénalité avec { $card }.
story-drew =
    { $count ->
        [1] { $name } a pioché une carte.
       *[other] { $name } a pioché { $count } cartes.
    }
story-drew-cards = { $name } a pioché { $cards }.
story-milked =
    { $count ->
        [1] { $name } a pioché une carte pour le Tant Pis.
       *[other] { $name } a pioché { $count } cartes pour le Tant Pis.
    }
story-milked-cards = { $name } a pioché { $cards } pour le Tant Pis.
story-milked-nothing = { $name } n’a rien trouvé à piocher pour le Tant Pis.
story-took-bell = { $name } a pris la CLOCHE à { $giver }.
story-took-your-bell = { $name } t’a pris la CLOCHE.
story-took-pile-bell = { $name } a pris la CLOCHE sur la pile.
story-had-bell = { $name } avait déjà la CLOCHE.
story-no-bell = Personne n’a donné la CLOCHE à { $name }.
story-called = { $name } a choisi le décor { $scene }.
story-passed = { $name } a passé : rien à piocher.
story-left-uncovered = { $name } a laissé l’aimant à découvert : rien à piocher.
story-ended-combo = { $name } a arrêté son combo.
story-won = { $name } a sonné la CLOCHE et gagné !
story-you-dealt = Tu as distribué, et retourné { $card }.
story-you-played = Tu as joué { $card }.
story-you-played-drawn = Tu as dû jouer ta carte piochée, { $card }.
story-you-added = Tu as ajouté { $card }.
story-you-covered = Tu as couvert l’aimant avec { $card }.
story-you-stacked = Tu as fait suivre la pénalité avec { $card }.
story-you-drew =
    { $count ->
        [1] Tu as pioché une carte.
       *[other] Tu as pioché { $count } cartes.
    }
story-you-drew-cards = Tu as pioché { $cards }.
story-you-milked =
    { $count ->
        [1] Tu as pioché une carte pour le Tant Pis.
       *[other] Tu as pioché { $count } cartes pour le Tant Pis.
    }
story-you-milked-cards = Tu as pioché { $cards } pour le Tant Pis.
story-you-milked-nothing = Tu n’as rien trouvé à piocher pour le Tant Pis.
story-you-took-bell = Tu as pris la CLOCHE à { $giver }.
story-you-took-pile-bell = Tu as pris la CLOCHE sur la pile.
story-you-had-bell = Tu avais déjà la CLOCHE.
story-you-no-bell = Personne ne t’a donné la CLOCHE.
story-you-called = Tu as choisi le décor { $scene }.
story-you-passed = Tu as passé : rien à piocher.
story-you-left-uncovered = Tu as laissé l’aimant à découvert : rien à piocher.
story-you-ended-combo = Tu as arrêté ton combo.
story-you-won = Tu as sonné la CLOCHE et gagné !
