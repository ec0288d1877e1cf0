cowbell-your-turn = À toi
cowbell-your-phase =
    { $phase ->
        [milk] Tant pis pour toi !
        [cover] Couvre ton aimant
        [beef] Ton combo
        [beef-drawn] Ton combo
        [call] Choisis un décor
        [opening-call] Choisis un décor
       *[turn] À toi de jouer
    }
cowbell-their-turn = À { $name } de jouer
cowbell-their-phase =
    { $phase ->
        [milk] Risque { $penalty } cartes de pénalité…
        [cover] Couvre son aimant…
        [beef] Fait un combo…
        [beef-drawn] Fait un combo…
        [call] Choisit un décor…
        [opening-call] Choisit un décor…
       *[turn] { "" }
    }
cowbell-you-won = Tu as sonné la CLOCHE !
cowbell-they-won = { $name } a sonné la CLOCHE !
cowbell-tap-again = Touche-la encore pour la jouer.
cowbell-lifted = La carte { $card } est levée. Touche-la encore pour la jouer. { $effect }
cowbell-you-have-bell = Tu as déjà la cloche
cowbell-they-have-bell = { $name } a déjà la cloche
cowbell-left = Cartes restantes
cowbell-left-worth =
    { $count ->
        [1]
            { $cards } : { $chips } { $chips ->
                [one] bouse
               *[other] bouses
            }
       *[other] { $cards } : { $chips } bouses par carte
    }
cowbell-left-times =
    { $count ->
        [1] { $chips }
       *[other] { $count } × { $chips }
    }
cowbell-left-heading = Les cartes restantes et leurs bouses :
cowbell-left-sum = { $name } : { $cards } = { $chips }
cowbell-ask-play = Joue une carte :
cowbell-ask-add = Ajoute une carte :
cowbell-ask-cover = Couvre l’aimant :
cowbell-ask-or-draw = Joue une carte, ou tape draw :
cowbell-ask-or-done = Ajoute une carte, ou tape done :
cowbell-ask-draw = Appuie sur Entrée pour piocher :
cowbell-ask-done = Appuie sur Entrée pour terminer ton tour :
cowbell-no-scene = pas de décor
cowbell-move-draw = Piocher
cowbell-move-done = Terminer le tour
cowbell-move-call = Choisir { $scene }
