guessing-not-a-move = { $found } n’est pas un coup. Un coup s’écrit comme "set SHDH" ou "guess CSDC".
guessing-row-not-text = Un code est du texte, comme SHDH, et non { $found }.
guessing-row-too-long =
    { $places ->
        [4] C’est bien trop long pour un code de quatre cartes, comme SHDH.
       *[other] C’est bien trop long pour un code de { $places } cartes.
    }
guessing-not-a-suit = { $found } n’est ni un symbole ({ $suits }) ni une couleur ({ $colours }).
guessing-mixed-looks = Utilise les symboles ({ $suits }) ou les couleurs ({ $colours }), sans les mêler.
guessing-row-length =
    { $places ->
        [4]
            { $found ->
                [0] Un code a quatre cartes, et celui-ci n’en a aucune.
               *[other] Un code a quatre cartes, et celui-ci en a { $found }.
            }
       *[other]
            { $found ->
                [0] Un code a { $places } cartes, et celui-ci n’en a aucune.
               *[other] Un code a { $places } cartes, et celui-ci en a { $found }.
            }
    }
guessing-row-repeats = Ce plateau est sans doubles, et ce code a plusieurs fois { $suit }.
guessing-answer-counts = Une réponse, c’est deux nombres de 0 à { $places } : les rouges, puis les bleus.
guessing-answer-too-long =
    { $places ->
        [4] Une réponse a au plus quatre cartes, rouges et bleues réunies.
       *[other] Une réponse a au plus { $places } cartes, rouges et bleues réunies.
    }
guessing-answer-impossible =
    { $red ->
        [3] Trois rouges et un bleu, c’est impossible : si trois cartes sont bien placées, la quatrième n’a pas d’autre case.
       *[other] { $red } rouges et un bleu, c’est impossible : si { $red } cartes sont bien placées, la dernière n’a pas d’autre case.
    }
guessing-not-a-board = Attendu : un Board. Trouvé : { $found }.
guessing-solo-unscored = En solo, on joue contre le repère : ni décompte, ni manches égales, ni objectif.
guessing-too-few-suits = Sans doubles, { $places } cases demandent au moins { $places } symboles, et ce plateau en a { $suits }.
guessing-no-seat = Il n’y a pas de place { $seat } : les places sont 0 et 1.
guessing-no-bot = Aucun robot ne s’appelle { $name }. Choisis parmi { $bots }.
guessing-phase-set = Il n’y a pas encore de code à trouver. Caches-en un d’abord.
guessing-phase-guess = Le code est déjà caché, et ne change pas pendant la manche. Trouve-le.
guessing-phase-over = Le match est terminé.
guessing-watching = Tu ne fais que regarder.
guessing-off-turn = Ce n’est pas ton tour.
guessing-strict = Jeu strict : { $row } contredit la réponse { $number }. L’essai { $number }, { $guess }, a obtenu { $got }, mais face à ce code il obtiendrait { $would }.
guessing-strict-repeat = Jeu strict : cela répète l’essai { $number }, qui a obtenu { $got }.
guessing-mistake =
    { $suspects ->
        [1] Aucun code ne correspond à toutes ces réponses. L’erreur est à l’essai { $guesses }.
       *[other] Aucun code ne correspond à toutes ces réponses. L’erreur peut être à l’essai { $guesses }.
    }
guessing-mistakes = Aucun code ne correspond à toutes ces réponses. Au moins { $mistakes } sont fausses : vérifie les essais { $guesses }.
guessing-mistakes-or = Ou bien les essais { $guesses } sont faux.
guessing-mistakes-more = D’autres groupes d’essais pourraient aussi être faux.
guessing-hint-random = Il est tiré au hasard, et ne trahit donc aucune de tes habitudes.
guessing-hint-chance =
    Avec encore { $left } { $left ->
        [one] essai
       *[other] essais
    }, il donne les meilleures chances de trouver le code : { $found } sur { $size }.
guessing-hint-only = C’est le seul code qui correspond à toutes les réponses.
guessing-hint-two = Seuls ce code et { $other } correspondent à toutes les réponses.
guessing-hint-start = Une paire et deux autres cartes, c’est le meilleur début : quelle que soit la réponse, il reste au plus { $largest } codes sur { $size }.
guessing-hint-opening = Quelle que soit la réponse, il reste au plus { $largest } codes sur { $size }.
guessing-hint-possible =
    { $largest ->
        [1] { $size } codes sont possibles ; c’est peut-être le bon, et sinon sa réponse te dira lequel c’est.
       *[other] { $size } codes sont possibles ; c’est peut-être le bon, et sinon sa réponse en laisse au plus { $largest }.
    }
guessing-hint-probe =
    { $largest ->
        [1] { $size } codes sont possibles ; il n’en fait pas partie, mais sa réponse te dira lequel est le bon.
       *[other] { $size } codes sont possibles ; il n’en fait pas partie, mais sa réponse en laisse au plus { $largest }.
    }
guessing-round =
    { $guesses ->
        [0] Pas trouvé ; la moyenne du jeu parfait est de { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Trouvé en { $guesses } essai ; la moyenne du jeu parfait est de { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Trouvé en { $guesses } essais ; la moyenne du jeu parfait est de { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-round-unproved =
    { $guesses ->
        [0] Pas trouvé ; la moyenne du solveur est de { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Trouvé en { $guesses } essai ; la moyenne du solveur est de { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Trouvé en { $guesses } essais ; la moyenne du solveur est de { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-good-luck =
    { $lost ->
        [0] Les choix n’ont rien coûté, et la chance a fait gagner { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Les choix ont coûté { NUMBER($lost, minimumFractionDigits: 2) }, et la chance a fait gagner { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-bad-luck =
    { $lost ->
        [0] Les choix n’ont rien coûté, et la malchance a coûté { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] Les choix ont coûté { NUMBER($lost, minimumFractionDigits: 2) }, et la malchance { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-best = Un essai idéal.
guessing-better =
    { $row } aurait fait gagner { NUMBER($lost, minimumFractionDigits: 2) } { $lost ->
        [one] essai
       *[other] essais
    } en moyenne.
guessing-unbeaten = Le solveur n’a pas trouvé mieux.
guessing-barely-better = { $row } était à peine meilleur.
guessing-likely-better =
    { $row } aurait fait gagner environ { NUMBER($lost, minimumFractionDigits: 2) } { $lost ->
        [one] essai
       *[other] essais
    } en moyenne.
guessing-best-chance = Les meilleures chances de trouver le code à temps : { $most } sur { $size }.
guessing-better-chance = Les chances de trouver le code à temps étaient de { $found } sur { $size } ; { $row } en donnait { $most } sur { $size }.
guessing-repeat = L’essai joué, { $guess }, répète l’essai { $number }.
guessing-ruled-out = L’essai joué, { $guess }, ne pouvait pas être le code caché : l’essai { $number }, { $row }, aurait alors obtenu { $would }, mais il a obtenu { $got }.
guessing-lucky = Un coup de chance.
guessing-unlucky = Un coup de malchance.
guessing-retry-refused = On ne peut rejouer qu’un essai d’une manche terminée.
guessing-retry-best = C’est un essai idéal : aucun ne fait mieux.
guessing-retry-unbeaten = Le solveur n’a pas trouvé mieux que cet essai.
guessing-retry-same = C’est l’essai qui a été joué.
guessing-retry-better = C’est mieux que l’essai joué, et il y a encore mieux.
guessing-retry-no-better = Ce n’est pas mieux que l’essai joué.
