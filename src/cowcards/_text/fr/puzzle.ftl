puzzle-title = Énigmes
puzzle-link-challenge = Lancer un défi
puzzle-link-challenge-note = Cache un code, envoie le lien
puzzle-link-daily = Le code du jour
puzzle-link-daily-note = Trouve les cartes cachées
puzzle-today-new = Nouveau
puzzle-today-started = En cours
puzzle-today-done = Fini pour aujourd’hui
puzzle-cowbell = Énigmes COWBELL
puzzle-about = Chacune vient d’une partie entre robots. On peut y jouer toutes ses cartes en un seul tour, sans compter sur la chance.
puzzle-daily = L’énigme du jour
puzzle-daily-note = C’est la même pour tous, de plus en plus dure du lundi au dimanche.
puzzle-daily-solved = Tu as résolu l’énigme du jour. Il y en aura une autre demain.
puzzle-daily-play = La résoudre
puzzle-daily-again = La rejouer
puzzle-week = Cette semaine
puzzle-day-solved = { $day } : résolue
puzzle-day-unsolved = { $day } : pas résolue
puzzle-run = Course sans fin
puzzle-run-note = Les énigmes sont de plus en plus dures. Chaque énigme avec une erreur ou une aide coûte une vie, et tu en as { $lives }.
puzzle-run-best =
    Ton record est de { $count } { $count ->
        [one] énigme
       *[other] énigmes
    }.
puzzle-run-start = Lancer une course
puzzle-run-resume = Reprendre à l’énigme { $number }
puzzle-loading = On met la table…
puzzle-daily-title = Énigme du { $day }
puzzle-run-title = Énigme { $number }
puzzle-grade = Difficulté { $grade }/{ $grades }
puzzle-score = Score { $count }
puzzle-lives =
    { $count ->
        [0] Plus de vies
        [one] { $count } vie
       *[other] { $count } vies
    }
puzzle-goal = Finis en un seul tour.
puzzle-bell-yours = Tu as la CLOCHE.
puzzle-bell-theirs = Tu l’as vu : { $name } a la CLOCHE.
puzzle-bell-passed = Tu as passé la CLOCHE, et c’est { $name } qui l’a.
puzzle-on-track = Bien. Tu peux encore finir à ce tour.
puzzle-retry = Réessayer
puzzle-help = Aide
puzzle-help-costs-life = L’un comme l’autre coûte une vie, et cette énigme ne comptera pas.
puzzle-help-daily = L’indice est gratuit. Si tu regardes la solution, l’énigme ne comptera pas comme résolue.
puzzle-hint = Un indice
puzzle-hint-card = Joue maintenant { $card }.
puzzle-show-solution = Voir la solution
puzzle-solution = La solution
puzzle-solution-note = À partir d’ici, joue ces cartes dans cet ordre.
puzzle-solution-play = La jouer
puzzle-solved = Bravo ! Tu as fini en un seul tour.
puzzle-solved-unscored = Voilà comment finir. Celle-ci ne compte pas.
puzzle-next = Suivante
puzzle-more = Autres énigmes
puzzle-run-over = La course est finie. Ton score : { $count }. Ton record : { $best }.
puzzle-run-again = Autre course
puzzle-over = On ne joue plus après une victoire ou une erreur. Reprends ton dernier coup.
puzzle-name-0 = Toi
puzzle-name-1 = Marguerite
puzzle-name-2 = Luzerne
puzzle-name-3 = Noisette
puzzle-stopped =
    { $count ->
        [1] Si tu t’arrêtes, il te reste une carte à jouer.
       *[other] Si tu t’arrêtes, il te reste { $count } cartes à jouer.
    }
puzzle-now-turn-over =
    { $count ->
        [1] { $card } termine ton tour, et il te reste une carte.
       *[other] { $card } termine ton tour, et il te reste { $count } cartes.
    }
puzzle-now-no-bell = Tu ne peux pas jouer ta dernière carte : aucun aimant ne t’a rapporté la CLOCHE.
puzzle-now-must-draw = Tu n’as rien pour couvrir { $card } : il faudrait piocher.
puzzle-now-nothing-fits = Aucune de tes cartes ne va sur { $card } : le combo s’arrête.
puzzle-later-turn-over =
    { $count ->
        [1] Après { $card }, ton tour finit trop tôt. Au mieux, il te reste { $left }.
       *[other] Après { $card }, ton tour finit trop tôt. Au mieux, il te reste { $count } cartes.
    }
puzzle-later-no-bell = Après { $card }, au mieux, tu arrives à ta dernière carte sans la CLOCHE.
puzzle-later-must-draw =
    { $count ->
        [1] Après { $card }, au mieux, il te reste { $left }, et tu dois piocher pour couvrir un aimant.
       *[other] Après { $card }, au mieux, il te reste { $count } cartes, et tu dois piocher pour couvrir un aimant.
    }
puzzle-later-nothing-fits =
    { $count ->
        [1] Après { $card }, au mieux, il te reste { $left }, qui ne va pas dans le combo.
       *[other] Après { $card }, au mieux, il te reste { $count } cartes qui ne vont pas dans le combo.
    }
