home-logo-start = cow
home-logo-end = cards
home-motto = Prends une botte de foin.
home-tables = Tes tables
home-finished = Parties terminées
home-play = Jouer
home-play-game = Jouer à { $title }
home-invite = Inviter
home-invite-game = Inviter des amis à { $title }
home-learn = Comment jouer
home-learn-game = Comment jouer à { $title }
home-bots =
    { $count ->
        [one] { $count } robot { home-bots-level }
       *[other] { $count } robots { home-bots-level }s
    }
home-bots-level =
    { $level ->
        [easy] facile
       *[medium] moyen
        [hard] fort
        [expert] expert
    }
home-bots-and-rules = { $bots } · { $rules }
home-bots-change = , modifier
home-rivals = Choisis tes adversaires
home-level = Niveau
home-count = Robots
home-count-1 = Un
home-count-2 = Deux
home-count-3 = Trois
home-more-options = Plus d’options
home-new-game = Nouvelle partie
home-new-game-note = Elle remplace ta partie en cours, qui peut compter comme perdue.
home-code = Tu as un code de table ?
home-code-example = ABC DEF
home-code-empty = Tape les six lettres que voit ton hôte.
home-join = Entrer
home-links = Le tour de la ferme
home-link-ladder = L’échelle
home-link-ladder-note = Douze adversaires, un par un
home-link-puzzles = Énigmes
home-link-puzzles-note = La suite demain
home-puzzles-new =
    { $count ->
        [one] { $count } nouvelle aujourd’hui
       *[other] { $count } nouvelles aujourd’hui
    }
home-link-night = Soirée jeux
home-link-night-note = Un tournoi pour toute la salle
home-link-groups = Famille et amis
home-link-groups-note = Vois qui mène
home-link-pad = Vraies cartes
home-link-pad-note = Carnet, arbitre et assistant
home-privacy = Ce qui est gardé sur toi
