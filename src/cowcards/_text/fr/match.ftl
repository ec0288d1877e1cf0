match-printed = Règle d’origine
match-fair = Match équitable
match-short = Match court
match-strict = Jeu strict
match-solo = Solo
match-target =
    En { $target } { $target ->
        [one] point
       *[other] points
    }
match-parts = { $first } · { $last }
match-choose = Changer les règles
match-kind = Match
match-printed-note = Le premier à atteindre l’objectif gagne, ce qui avantage qui commence.
match-fair-note = Vous avez autant de manches l’un que l’autre. À égalité, qui a fait le moins d’essais gagne.
match-short-note = En { $target } points au lieu de { $usual }.
match-strict-note = Chaque essai doit respecter toutes les réponses déjà données.
match-play-solo = Jouer en solo
match-solo-note = En solo, tu enchaînes les codes contre le repère : le nombre moyen d’essais du solveur.
match-board-printed = D’origine
match-board-little = Petit
match-board-classic = Classique
match-board-big = Grand
match-board-giant = Géant
match-board = { $places } cases, { $suits } symboles, { $guesses } essais
match-board-no-repeats = { match-board }, sans doubles
match-board-custom = Perso
match-on-board =
    { $board ->
        [little] Petit plateau
        [classic] Plateau classique
        [big] Grand plateau
        [giant] Plateau géant
       *[custom] Plateau perso
    }
match-board-sentence = Le plateau a { $size }.
match-boards = Plateau
match-dial-places = Cases
match-dial-suits = Symboles
match-dial-guesses = Essais
match-repeats = Doubles
match-repeats-note = Un code peut avoir plusieurs fois le même symbole.
