simulation-no-class-named = Indique aussi la classe du robot, comme dans { $bot }:MyBot.
simulation-rollouts = Dans { $bot }, le nombre de simulations doit être un entier supérieur à 0.
simulation-no-rollouts = Les robots de Cows & Chickens ne font pas de simulations. Nomme celui-ci { $bot }.
simulation-no-class = { $file } n’a pas de classe { $name } avec une méthode choose(view).
simulation-no-file = Le fichier { $file } n’existe pas.
simulation-load-failed = Le chargement de { $file } a échoué. { $cause }
simulation-error-at = { $error } ({ $file }, ligne { $line })
simulation-bot-failed = { $bot } a échoué dans la partie { $game }. { $cause }
simulation-bot-illegal = { $bot } a choisi { $move } dans la partie { $game }. { $cause }
simulation-chose = { $bot } a choisi { $move }. { $cause }
simulation-bot = Robot
simulation-column-wins = Victoires
simulation-column-rate = Taux
simulation-column-interval = Intervalle à 95 %
simulation-column-chips = Bouses par partie
simulation-column-points = Points par match
simulation-column-elo = Elo
simulation-elo-scale = La moyenne des cotes est de { $mean }. Avec 100 points d’avance, on gagne 64 % des parties.
simulation-between = { $low } à { $high }
simulation-seats = Victoires par place, dans l’ordre de jeu : { $rates }.
simulation-lengths = Coups par partie : moyenne { $mean }, médiane { $median } ; 8 parties sur 10 en prennent { $p10 } à { $p90 }, et la plus longue en a pris { $max }.
simulation-unfinished = Parties inachevées après { $cap } coups, non comptées ci-dessus : { $count }.
simulation-total = Parties : { $games }. Coups : { $moves } en { $seconds } s ({ $speed } par seconde). Graine : { $seed }
simulation-by-length = Durée des parties ({ $games })
simulation-axis-moves = Coups dans une partie
simulation-axis-share = Part des parties
simulation-by-bot = Victoires par robot
simulation-by-elo = Cotes Elo, avec intervalles à 95 %
simulation-by-pair = Victoires de chaque ligne contre chaque colonne
simulation-by-seat = Victoires par place
simulation-seat =
    { $seat ->
        [0] première
        [1] deuxième
        [2] troisième
       *[3] quatrième
    }
simulation-bots-list = Attendu : une liste de robots. Trouvé : { $found }.
simulation-bot-count =
    { $most ->
        [2] Attendu : 2 robots. Trouvé : { $found }.
       *[other] Attendu : 2 à { $most } robots. Trouvé : { $found }.
    }
simulation-not-a-bot = { $found } n’est pas un robot. Donne le nom d’un robot, ou un objet ou une classe avec une méthode choose(view).
simulation-cant-copy = Chaque partie a besoin de sa propre copie de { $bot }, qui ne peut pas être copié. Donne plutôt sa classe. { $cause }
simulation-jobs = Attendu : un nombre de processus, ou -1 pour un par cœur.
simulation-no-game = Il n’y a pas de partie { $found }. Elles vont de 0 à { $last }.
