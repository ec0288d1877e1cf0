pad-list-title = Vraies cartes
pad-title-cowbell = Carnet COWBELL
pad-note-cowbell = Compte les bouses et sait à qui c’est de donner.
pad-title-referee = Arbitre
pad-note-referee = Cows & Chickens : garde le code caché, répond aux essais et compte les points.
pad-title-helper = Assistant
pad-note-helper = Cows & Chickens : montre ce qui reste possible et repère les réponses fausses.
pad-start = Commencer
pad-start-label = Commencer : { $title }
pad-yours = Tes carnets
pad-forget-label = Retirer de cette liste : { $title } { $names }
pad-forget-title = Retirer ce carnet ?
pad-forget-text = Il quitte cette liste. Son lien l’ouvre toujours.
pad-missing = Pas de carnet ici
pad-setup = Noms et options
pad-setup-board = Changer de plateau
pad-player = Joueur { $number }
pad-deals-first = (donne en premier)
pad-hides-first = (cache en premier)
pad-add-player = Ajouter le joueur à sa gauche
pad-games =
    { $games ->
        [1] Une partie
       *[other] { $games } parties
    }
pad-games-fewer = Une partie de moins
pad-games-more = Une partie de plus
pad-undo = Annuler
pad-undone = Annulé. Rétablir est dans le menu.
pad-redo = Rétablir
pad-menu = Menu
pad-share = Partager en direct
pad-share-note = Les autres le voient changer quand tu écris. Seuls tes appareils peuvent y écrire.
pad-export = Exporter en CSV
pad-corrections = Corriger une ligne
pad-start-afresh = Repartir de zéro
pad-clear-title = Repartir de zéro ?
pad-clear-text = Tout ce carnet sera effacé, y compris pour ceux qui le suivent.
pad-clear = Effacer le carnet
pad-remove = Retirer
pad-would-move-round-end = Cela déplacerait la fin de la manche. Annule d’abord les lignes suivantes.
pad-would-end-match = Cela terminerait le match avant ses dernières lignes. Annule d’abord les lignes suivantes.
pad-nothing-to-redo = Il n’y a rien à rétablir.
pad-changed-title = Modifié ailleurs
pad-changed-text = Ce carnet a changé pendant que le formulaire était ouvert. Enregistrer risque d’écraser ce changement.
pad-changed-keep = Ne pas enregistrer
pad-changed-save = Garder ma version
pad-game-reads = La partie { $number } est notée ainsi : { $scores }.
pad-score = { $name } { $chips }
pad-next-game = Partie { $number } sur { $games } : { $dealer } donne
pad-champions =
    { $count ->
        [1] { $names } remporte le titre !
       *[other] { $names } partagent le titre !
    }
pad-game-column = Partie
pad-went-out = fini
pad-total = Total
pad-fewest-wins = Qui a le moins de bouses gagne.
pad-following-note = Tu suis ce carnet.
pad-score-game = Noter la partie { $number }
pad-correct-game = Corriger la partie { $number }
pad-game-number = Partie { $number }
pad-winner = Qui a fini ?
pad-no-winner = Choisis qui a fini.
pad-count-note = Touche les cartes restées dans chaque main, ou tape le total.
pad-add-cows = Ajouter une vache : { $count } pour l’instant
pad-add-actions = Ajouter un aimant ou un Tant Pis : { $count } pour l’instant
pad-add-wilds = Ajouter un joker : { $count } pour l’instant
pad-total-label = Bouses pour { $name }
pad-bad-total = Tape le total pour { $name }, par exemple 35.
pad-count-again = Recompter
pad-remove-game = Retirer cette partie
pad-remove-game-title = Retirer la partie { $number } ?
pad-hide-prompt = { $name } : cache un code, en secret
pad-hide = Cacher
pad-guess-prompt = { $name } : essai { $number } sur { $most }
pad-guess = Essayer
pad-answer-spoken =
    { $red } { $red ->
        [one] rouge
       *[other] rouges
    } et { $blue } { $blue ->
        [one] bleu
       *[other] bleus
    }.
pad-found = { $name } a trouvé !
pad-missed = { $name } n’a pas trouvé !
pad-match-won = { $name } gagne le match !
pad-hid-row = a caché un code
pad-correct-entry = Corriger la ligne { $number }
pad-correcting-guess = Correction de l’essai { $number }, qui était { $row }
pad-correcting-row = Correction du code caché.
pad-row-again = Repose le code caché par { $name }
pad-guess-again = Repose l’essai joué par { $name }
pad-cancel = Annuler
pad-possible =
    { $count } { $count ->
        [one] possible
       *[other] possibles
    }
pad-possible-title = Encore possibles
pad-possible-many = { $count } codes correspondent aux réponses : c’est trop pour les montrer. Entre un autre essai.
pad-best-guess = Essai idéal
pad-good-guess = Bon essai
pad-enter-guess = Entre l’essai joué à ta table
pad-round-over = Manche terminée
pad-following = En direct
pad-answer = Réponse
pad-new-round = Autre manche
pad-guess-number = Essai { $number }
pad-change-card = Carte { $number } : { $suit }. La changer
pad-reds = Rouges : bien placés
pad-blues = Bleus : mal placés
pad-fix = Revoir { $number }
pad-correct-guess = Corriger l’essai { $number }
pad-remove-guess = Le retirer
pad-remove-guess-title = Retirer l’essai { $number } ?
pad-remove-guess-text = L’essai et sa réponse quitteront le plateau.
pad-merged-title = Modifié sur deux appareils
pad-merged-text = Deux appareils ont écrit dans ce carnet sans être reliés. Tout a été réuni : vérifie que rien n’y figure deux fois.
pad-merged-aside = Ces entrées n’allaient pas, et ont été écartées :
pad-merged-close = Voir le carnet
pad-aside-game = Une partie gagnée par { $name }
pad-aside-row = Une rangée cachée
