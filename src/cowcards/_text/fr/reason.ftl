reason-over = Cette partie est terminée.
reason-off-turn = Ce n’est pas ton tour.
reason-no-call = On ne choisit un décor qu’après un Meuh Non ou un Meuhnège.
reason-call-first = Choisis d’abord un décor.
reason-same-scene = C’est déjà le décor { $scene }. Choisis-en un autre.
reason-instead-penalty =
    Pioche { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
reason-instead-stop = Termine ton tour.
reason-instead-draw = Pioche.
reason-instead-pass = Passe.
reason-play-not-draw = Tu as une carte à jouer : tu ne peux pas piocher.
reason-draw-in-combo = On ne pioche pas dans un combo, sauf pour couvrir un aimant.
reason-empty-pile = La pile est vide : commence-la avec la carte de ton choix.
reason-empty-deck = Il n’y a plus rien à piocher.
reason-can-cover = Tu as de quoi couvrir l’aimant : tu ne peux pas piocher.
reason-draw-not-pass = Tu ne peux pas passer. Pioche jusqu’à pouvoir jouer.
reason-pass-on-milk = Tu ne peux pas passer face à un Tant Pis. { $instead }
reason-empty-combo = Il faut au moins une carte sur ton Effet Bœuf, et tu en as une qui va.
reason-play-not-pass = Tu as une carte à jouer : tu ne peux pas passer.
reason-must-cover = Tu dois couvrir l’aimant.
reason-must-draw-to-cover = Tu dois couvrir l’aimant. Pioche jusqu’à y arriver.
reason-wrong-scene = Cette carte { $card } est du décor { $own }, et le décor en cours est { $scene }.
reason-bell = La CLOCHE ne se joue pas. Garde-la : elle partira avec ta dernière carte.
reason-no-bell = C’est ta dernière carte, et tu n’as pas la CLOCHE. { $instead }
reason-no-stacking = À cette table, on ne riposte pas à un Tant Pis. { $instead }
reason-last-magnet = À cette table, on ne finit pas sur un aimant. { $instead }
reason-have-a-cow = Tu as une vache du décor { $scene } : tu ne peux pas jouer Meuh Non.
reason-wild-in-combo = Un joker ne va pas dans un combo, sauf pour couvrir un aimant.
reason-milk-in-combo = Seuls les vaches et les aimants vont dans un combo.
reason-wrong-cow = Cette vache ne va pas. Il en faut une du décor { $scene }, ou une { $cow }.
reason-only-milk = Seul un autre Tant Pis répond à un Tant Pis. { $instead }
reason-milk-cover = Un Tant Pis ne peut pas couvrir un aimant.
reason-not-held = Tu n’as pas la carte { $card }.
reason-cover = Couvre l’aimant avec une vache du décor { $scene }, un autre aimant ou un joker.
reason-cover-or-milk = Couvre l’aimant avec une vache ou un Tant Pis du décor { $scene }, un autre aimant ou un joker.
reason-malformed = { $found } n’est pas un coup. Utilise play CARD, draw, call SCENE ou done.
reason-malformed-play = { $found } n’est pas une carte de COWBELL. Une carte s’écrit comme holy-cow-barn.
reason-malformed-call = { $found } n’est pas un décor. Choisis barn, fence, field ou sky.
reason-players = COWBELL se joue de 2 à 4.
reason-seat = Il n’y a pas de place { $found }. Les places vont de 0 à { $last }.
reason-rule = { $name } doit valoir true ou false, et non { $found }.
reason-series-length = Une série compte de 1 à { $most } parties.
reason-series-over = La série est terminée.
reason-series-unfinished = Termine cette partie avant de distribuer la suivante.
reason-series-differs = Toutes les parties d’une série ont les mêmes joueurs et les mêmes règles.
reason-series-dealer = La donne passe à gauche : c’est à la place { $seat } de distribuer.
reason-rollouts = rollouts est un entier positif ou nul, et non { $found }.
reason-rivals = rivals est un même niveau pour tous, ou une liste de { $wanted }, et non de { $found }.
reason-bot = Aucun robot ne s’appelle { $found }. Choisis parmi { $bots }.
reason-effort = effort est un nombre positif ou nul, et non { $found }.
reason-review-what = review attend { $wanted }, et non { $found }. Depuis un Record : { $path }.
reason-review-early = Cette partie n’est pas finie, et une analyse dévoilerait ses cartes cachées.
reason-action = Les actions vont de 0 à { $last }, et non { $found }.
reason-actions =
    Donne { $count } { $count ->
        [one] entier
       *[other] entiers
    } : une action par partie.
