board-suits-S = pique
board-suits-H = cœur
board-suits-D = carreau
board-suits-C = trèfle
board-suits-A = gland
board-suits-L = feuille
board-suits-B = cloche
board-suits-M = lune
board-colours-S = mauve
board-colours-H = orange
board-colours-D = jaune
board-colours-C = vert
board-colours-A = brun
board-colours-L = turquoise
board-colours-B = rose
board-colours-M = ivoire
board-keys-suits = pcktgfhl
board-keys-colours = mojvburi
board-barn-open = Le code caché :
board-barn-shut = Le code est caché.
board-guesses = Essais
board-answer = { $red } à la bonne place, { $blue } à la mauvaise place
board-answer-none = rien
board-legend-red = Rouge :
board-legend-blue = Bleu :
board-meaning-red = bien placé
board-meaning-blue = mal placé
board-your-row = Cache un code pour { $name }
board-hide-advice =
    { $places ->
        [4] Pose quatre cartes dans la grange. Les doubles sont permis, et malins.
       *[other] Pose { $places } cartes dans la grange. Les doubles sont permis, et malins.
    }
board-hide-advice-no-repeats = Pose { $places } cartes dans la grange, toutes différentes.
board-no-repeats = Sans doubles
board-no-repeats-moved = Pas de doubles ici : cette carte a changé de place.
board-your-guess =
    { $left ->
        [1] Dernier essai !
       *[other] Trouve le code : encore { $left } essais
    }
board-their-turn =
    { $phase ->
        [set] { $name } cache un code…
       *[guess] { $name } cherche…
    }
board-you-found =
    { $count ->
        [1] Trouvé du premier coup !
       *[other] Tu as trouvé en { $count } essais !
    }
board-they-found =
    { $count ->
        [1] { $name } a trouvé du premier coup !
       *[other] { $name } a trouvé en { $count } essais !
    }
board-you-missed = Tu n’as plus d’essais !
board-they-missed = { $name } n’a plus d’essais !
board-next-round = Manche suivante
board-keypad = Poser un code
board-place =
    { $suit ->
        [none] Carte { $number } : vide
       *[other] Carte { $number } : { $suit }
    }
board-laid = Carte { $number } : { $suit }.
board-erased = La carte { $number } est retirée.
board-ready = Code prêt : { $row }.
board-erase = Reprendre une carte
board-pick-for-me = Au hasard
board-hide = Cacher
board-guess = Essayer
board-row-unfinished =
    { $places ->
        [4] Pose d’abord quatre cartes.
       *[other] Pose d’abord { $places } cartes.
    }
board-notes = Notes au crayon
board-notes-key = n
board-notes-prompt = Touche pour barrer, 2 fois pour fixer
board-notes-done = Fini
board-notes-clear = Effacer les notes de cette carte
board-notes-cleared = La carte { $number } n’a pas de notes.
board-marked-crossed = { $suit }, choix barré
board-marked-locked = { $suit }, choix fixé
board-noted =
    { $mark ->
        [crossed] Carte { $number } : { $suit }, choix barré.
        [locked] Carte { $number } : { $suit }, choix fixé.
       *[none] Carte { $number } : { $suit }, sans note.
    }
board-solo-row = Code { $number }
board-solo-par = Repère { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }
board-solo-dealing = Le code se cache…
board-solo-next = Code suivant
board-solo-none = Trouvés : { $found } sur { $rows }.
board-solo-level = Trouvés : { $found } sur { $rows }, pile au repère.
board-solo-over = Trouvés : { $found } sur { $rows }, à { NUMBER($by, minimumFractionDigits: 1) } au-dessus du repère.
board-solo-under = Trouvés : { $found } sur { $rows }, à { NUMBER($by, minimumFractionDigits: 1) } sous le repère.
board-solo-found = Code { $number } : trouvé en { $count }
board-solo-missed = Code { $number } : pas trouvé
board-repeat-title = Encore le même essai ?
board-repeat-text = C’était déjà l’essai { $number } : sa réponse ne t’apprendra rien.
board-repeat-change = Le changer
board-repeat-send = Le garder
board-score = { $points } sur { $target }
board-score-label =
    { $points } { $points ->
        [one] point
       *[other] points
    } sur { $target }
board-score-past-target =
    { $points } { $points ->
        [one] point
       *[other] points
    }
board-round-owed = Manches égales : { $name } a encore un code à trouver.
board-round-owed-you = Manches égales : tu as encore un code à trouver.
board-tied = Égalité de points et d’essais : encore deux manches.
board-fewer-guesses =
    Égalité à { $points } { $points ->
        [one] point
       *[other] points
    } : les essais départagent, { $fewer } contre { $more }.
board-guesses-used =
    { $count ->
        [one] { $name } a fait { $count } essai.
       *[other] { $name } a fait { $count } essais.
    }
board-guess-count =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
board-round-short = { $name } a eu une manche de moins pour marquer.
board-round-short-you = Tu as eu une manche de moins pour marquer.
board-rematch-fair = Revanche équitable
board-rematch-printed = Revanche d’origine
board-rematch-will-be-fair = La revanche sera équitable : manches égales, puis le moins d’essais.
board-rematch-will-be-printed = La revanche suivra la règle d’origine : le premier à l’objectif gagne.
board-grade-best = idéal
board-grade-good = bon
board-grade-loose = moyen
board-grade-wasteful = gâché
board-rows-left = Codes restants : de { $before } à { $after }.
board-row-was = Le code était { $row }
board-option-faces = Jouer avec
board-faces-suits = Symboles
board-faces-colours = Couleurs
board-option-answers = Répondre avec
board-answers-cards = Cartes
board-answers-chips = Jetons
board-option-typing = Poser au clavier
board-option-typing-note = Tape le numéro ou l’initiale (K : carreau, H : cloche, U : turquoise). Entrée envoie le code, N prend des notes.
