display-seat = Place { $seat }
display-own-seat = Place { $seat } (toi)
display-top = Carte du dessus
display-moves = Coups
display-hidden-cards =
    { $count ->
        [1] 1 carte cachée
       *[other] { $count } cartes cachées
    }
display-cowbell-turn = COWBELL : à la place { $seat } de jouer. Phase : { $phase }. Décor : { $scene }. Sens : { $direction }. Pioche : { $deck }.
display-cowbell-won = COWBELL : la place { $seat } a gagné. Bouses par place : { $chips }.
display-penalty = Cartes de pénalité dues : { $count }.
display-combo = Cartes déjà dans le combo : { $count }.
display-series = Partie { $number } sur { $length }. Total des bouses par place : { $totals }.
display-chickens-set = Cows & Chickens, manche { $round } : à la place { $seat } de cacher un code.
display-chickens-guess = Cows & Chickens, manche { $round } : à la place { $seat } de deviner. Essais restants : { $left }.
display-chickens-over = Cows & Chickens, manche { $round } : la place { $seat } a gagné.
display-points = Points par place : { $points }. Objectif : { $target }.
display-hidden-row = Code caché
display-guess = Essai { $number }
