replay-title = Replay de { $game }
replay-not-yet = Pas encore de replay
replay-missing = Pas de replay
replay-open = Ouvrir une partie
replay-open-prompt = Choisis une partie téléchargée depuis un replay, ou enregistrée par le terminal.
replay-open-failed = { $file } : { $reason }
replay-region = Replay
replay-back = Coup précédent
replay-move = Coup
replay-next = Coup suivant
replay-start = Le début.
replay-earlier-game = Partie précédente
replay-game = Partie { $number } sur { $games }
replay-later-game = Partie suivante
replay-seat = Avec les yeux de qui ?
replay-all-open = Tout voir
replay-try = Jouer d’ici
replay-try-seat = Remplacer
replay-try-level = Contre des robots
replay-try-start = Continuer
replay-share = Partager ce replay
replay-share-title = Un replay cowcards
replay-share-note = Il montre cette partie, sans mener à sa table.
replay-download = Télécharger la partie
replay-review = Analyse
replay-review-heading = L’avis du coach
replay-reviewing = Analyse de la partie
replay-retry = Réessayer
replay-coach = Coach :
replay-details = Coup par coup
replay-whose = L’analyse de qui ?
replay-accuracy = Précision
replay-no-accuracy = Trop peu de choix avaient un enjeu pour donner un score de précision.
replay-moments = Les moments clés
replay-no-moments = Le coach n’a rien trouvé de nettement mieux. Bien joué !
replay-why = Pourquoi ?
replay-hide-why = Masquer
replay-on-table = Voir sur la table
replay-again = Rejouer
replay-again-task = Trouveras-tu un meilleur coup ?
replay-again-task-best = Retrouveras-tu le meilleur coup ?
replay-again-solved = Bien vu !
replay-again-unsolved = Pas tout à fait
replay-again-another = Un autre coup
replay-again-answer = Voir la réponse
replay-again-next = Moment suivant
replay-again-play-on = Continuer après ce coup
replay-again-back = Retour à l’analyse
replay-graph = Les chances de gagner et le trajet de la CLOCHE, coup par coup
replay-graph-bell = Qui avait la CLOCHE
replay-has-bell = avec la CLOCHE
replay-graph-note = Le graphique voit toutes les mains. Chaque choix n’est jugé que sur ce que son joueur pouvait savoir.
replay-cowbell-accuracy = La précision dit à quel point les coups approchaient des meilleurs. Au hasard, on obtient environ la moitié.
replay-moment-move = Coup { $move }
replay-verdict-mistake = erreur
replay-verdict-doubt = discutable
replay-verdict-best = bien joué
replay-moment-lost = « { $move } » laissait { $chance } de chances de gagner, au lieu de { $best }.
replay-moment-kept = « { $move } » était le meilleur coup, avec { $chance } de chances de gagner.
replay-round = Manche { $number } : { $scores }
replay-score = { $name } { $points }
replay-round-found = Manche { $number } : { $name } a trouvé en { $guesses }
replay-round-missed = Manche { $number } : { $name } n’a pas trouvé
replay-chickens-accuracy = La précision mesure l’utilité de chaque essai, par rapport à celui du solveur. La chance ne compte pas.
replay-moment-guess = Manche { $round }, essai { $guess }
replay-moment-guessed =
    L’essai était { $row }, avec { $count } { $count ->
        [one] code encore possible
       *[other] codes encore possibles
    }.
replay-possible =
    { $count ->
        [1] Seul ce code était encore possible :
       *[other] Ces { $count } codes étaient encore possibles :
    }
replay-possible-some = { $count } codes étaient encore possibles, dont ceux-ci :
replay-piles = Un essai les trie en tas, un par réponse. Plus les tas sont petits, moins il reste à chercher.
replay-piles-guess = Cet essai
replay-piles-best = Un essai idéal
replay-piles-solver = L’essai du solveur
replay-piles-sum =
    { $piles ->
        [one] { $piles } tas de { $largest }.
       *[other] { $piles } tas, dont le plus gros en compte { $largest }.
    }
replay-piles-dot =
    { $rows ->
        [1] Chaque point est un code.
       *[other] Chaque point vaut jusqu’à { $rows } codes.
    }
replay-piles-ringed = Le code caché était dans le tas entouré.
replay-seals-sound = Les sceaux sont intacts
replay-seals-broken = Un sceau est brisé !
replay-seals-mismatch = Un contenu ne correspond pas à son sceau.
replay-seals-unseen = Cet appareil ne les a pas vus pendant la partie : compare-les à ceux qu’un joueur a vus.
replay-seals-some-seen = Cet appareil en a vu { $seen } pendant la partie.
replay-seals-all-seen = Cet appareil a vu les mêmes pendant la partie.
replay-seals-explained = Un sceau prouve que les cartes cachées n’ont pas changé depuis qu’il a été montré. Il ne prouve pas que le serveur les a tirées honnêtement, ni qu’il n’a rien dit à personne.
