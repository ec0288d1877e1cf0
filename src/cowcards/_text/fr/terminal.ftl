terminal-you = Toi
terminal-hint = Indice : { $move }. { $reason }
terminal-type-one-of = Tape { $choices }.
terminal-type-again = { $caution } Retape-le pour le jouer quand même.
terminal-no-such-player = { $typed } ne désigne pas un joueur précis. Choisis parmi : { $choices }.
terminal-house-rule = Règle maison : { $rule }
terminal-rules-more = Pour en savoir plus, tape rules all, ou rules et un mot à chercher.
terminal-no-rule = Aucune règle ne mentionne { $word }.
terminal-argument-word = MOT
terminal-argument-name = NOM
terminal-help-rules = les règles, ou celles qui mentionnent un mot
terminal-help-table = réafficher la table
terminal-help-log = les derniers coups
terminal-help-hint = un bon coup, et pourquoi
terminal-help-undo = annuler ton dernier coup
terminal-helping-hand = Coup de pouce : { $move }.
terminal-game = Partie { $number }
terminal-game-of = Partie { $number } sur { $length }
terminal-next = Entrée pour la partie suivante :
terminal-next-review = Entrée pour la partie { $number }, ou tape review :
terminal-rematch = Tape rematch (revanche) ou quit :
terminal-rematch-review = Tape rematch (revanche), review (analyse) ou quit :
terminal-players = { $game } : { $players }
terminal-bot-name =
    { $name } ({ $level ->
        [easy] facile
        [medium] moyen
        [hard] fort
        [expert] expert
       *[other] { $level }
    })
terminal-local-commands = À tout moment : help (aide), rules, hint, undo, resume ou quit.
terminal-help-leave = quitter ; la partie est enregistrée à chaque coup
terminal-help-resume = passer à une partie inachevée
terminal-help-review = revoir les coups avec le coach
terminal-hints-off = Pas d’indices entre humains. Lance avec --hints pour en avoir.
terminal-pass-keyboard = Passe le clavier à { $name }.
terminal-pass-keyboard-question = Appuie sur Entrée quand personne d’autre ne regarde :
terminal-enter-alone = Appuie seulement sur Entrée, une fois le clavier passé.
terminal-bot-file = Le robot de cette partie est un programme de ton ordinateur : { $bot }
terminal-bot-file-question = Tape yes pour le lancer, si tu lui fais confiance :
terminal-bot-file-declined = Le robot n’a pas été lancé, et la partie enregistrée est intacte.
terminal-saved = Partie enregistrée. Pour la reprendre :
terminal-saved-over = Partie enregistrée. Pour la revoir (ou, avec review, l’analyser) :
terminal-cannot-save = Impossible d’enregistrer dans { $path } : { $cause }.
terminal-not-saved = La partie n’a pas pu être enregistrée : { $cause }.
terminal-no-other-game = Il n’y a pas d’autre partie inachevée : celle-ci continue.
terminal-choose-game = Tape un numéro, ou Entrée pour rester :
terminal-cowbell-saved = COWBELL, partie { $number } sur { $length } : { $players }
terminal-chickens-saved = Cows & Chickens, manche { $round } : { $players }
terminal-static-link = Ce lien mène à un site sans serveur, dont les parties restent dans un navigateur. Demande un lien d’invitation venant d’un serveur.
terminal-not-a-link = Ce n’est pas le lien d’une table. Il ressemble à http://192.168.1.5:2697/t/abc123 ; avec un code de six lettres, utilise http://192.168.1.5:2697/CODE.
terminal-not-a-server = { $host } n’est pas un serveur cowcards.
terminal-http-status = Le serveur a répondu { $status } { $phrase }.
terminal-unreachable = Impossible de joindre { $host } : { $cause }.
terminal-proxy-failed = Impossible de joindre { $host } par le proxy { $proxy } : { $cause }. Pour t’en passer, ajoute ce serveur à NO_PROXY.
terminal-redirect-loop = { $host } redirige sans cesse, et ne répond jamais.
terminal-redirect-unsafe = { $host } redirige vers { $address }, qu’il est risqué de suivre. Si tu as confiance en cette adresse, utilise-la directement.
terminal-offline = Connexion perdue. Reconnexion…
terminal-online = Connexion rétablie.
terminal-unknown-game = Cette table joue à un jeu que ce cowcards ne connaît pas. Mets-le à jour.
terminal-your-name = Ton nom :
terminal-seat-back = Te revoilà à ta place.
terminal-seat-back-unnamed = Te revoilà à ta place. Pour en prendre une autre, utilise --name.
terminal-seats-taken = Toutes les places sont prises : tu regardes.
terminal-seat-not-kept = Impossible de noter ta place dans { $folder } : { $cause }. Ne quitte pas.
terminal-to-return = Pour revenir à cette table :
terminal-bot-to-return = La place du robot est gardée. La même commande l’y ramène.
terminal-bot-no-seat = Cette table n’a pas de place libre pour le robot.
terminal-bot-unseated = Le robot n’a plus de place à cette table.
terminal-joined = { $game } sur { $link }
terminal-joined-commands = À tout moment : help (aide), rules, table ou quit.
terminal-lobby = À table : { $names }. On attend le début de la partie.
terminal-lobby-host = { terminal-lobby } Tape start pour commencer.
terminal-paused = La table est en pause.
terminal-stood-in = Un robot joue pour toi. Tape resume pour reprendre ta place.
terminal-claim = { $name } demande la place qu’occupe { $owner }. Tape allow (oui) ou deny (non).
terminal-no-claim = Personne n’a demandé de place.
terminal-waiting = On attend { $name }.
terminal-waiting-away = On attend { $name }, qui n’est pas là. Tape standin pour faire jouer un robot.
terminal-waiting-others = On attend les autres.
terminal-off-turn = Ce n’est pas ton tour.
terminal-moved-on = La partie a avancé. Appuie sur Entrée pour la rattraper.
terminal-reaction = { $name } : { $reaction }
terminal-table-ended = Cette table est fermée.
terminal-help-step-away = t’absenter ; ta place est gardée
terminal-table-help-moo = le dire à la table
terminal-table-help-standin = faire jouer un robot pour un absent
terminal-table-help-resume = reprendre ta place ; hôte : finir la pause
terminal-table-help-start = hôte : commencer, avec des robots aux places libres
terminal-table-help-pause = hôte : mettre en pause
terminal-table-help-allow = hôte : rendre une place perdue
terminal-table-help-deny = hôte : refuser de la rendre
terminal-table-help-leave = laisser ta place
terminal-replay-step = Coup { $step } sur { $moves }. Entrée, back, un numéro, end ou help :
terminal-replay-last = Coup { $step } sur { $moves }. Entrée pour la suite, back, un numéro ou help :
terminal-replay-how = Appuie sur Entrée, ou tape back, end, ou un coup de 0 à { $moves }.
terminal-replay-unfinished = Cette partie n’est pas finie : ce qui est caché le reste.
terminal-try-unfinished = Termine d’abord cette partie : cowcards play resume la reprend.
terminal-try-over = Ici, la partie est finie. Reviens d’abord à un coup.
terminal-seal-broken = Un sceau est brisé. { $cause }
terminal-seals-sound = Les cartes cachées correspondent aux sceaux. Compare-les à ceux que tu as vus :
terminal-enter = Entrée
terminal-help-next = le coup suivant
terminal-help-back = le coup précédent
terminal-help-step = aller à ce coup ; 0 est le début
terminal-help-end = raconter la suite
terminal-help-as = voir avec les yeux d’un joueur, ou tout voir
terminal-help-try = continuer d’ici contre des robots
terminal-help-leave-replay = quitter le replay
terminal-cowbell-aim = Vide ta main. Pour jouer ta dernière carte, il te faut la CLOCHE.
terminal-cowbell-series = Le titre va à qui a le moins de bouses après { $length } parties.
terminal-deck = { $count } dans la pioche
terminal-hand-size =
    { $padded } { $count ->
        [1] carte
       *[other] cartes
    }
terminal-no-cards = fini
terminal-side-left = (gauche)
terminal-side-right = (droite)
terminal-holds-bell = CLOCHE
terminal-holds-bell-private = CLOCHE (en secret)
terminal-pile = Pile
terminal-pile-empty = vide
terminal-scene = décor :
terminal-scene-was = ancien décor :
terminal-penalty = pénalité : { $count } cartes
terminal-to-cover = à couvrir
terminal-combo =
    combo : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
terminal-wilds = joker
terminal-bell = cloche
terminal-magnet = Aimant
terminal-chips = Bouses
terminal-total = Total
terminal-champions =
    { $count ->
        [1] { $names } remporte le titre !
       *[other] { $names } partagent le titre !
    }
terminal-ask-scene = Choisis un décor, { $scenes } :
terminal-name-scene = Indique un décor : { $scenes }.
terminal-no-card = Aucune de tes cartes ne s’appelle { $typed }. Tape son numéro, ou help.
terminal-none-playable = Aucune des cartes qui s’appellent { $typed } n’est jouable maintenant.
terminal-many-cards = { $count } de tes cartes s’appellent { $typed }. Tape un numéro.
terminal-which-card = Laquelle : { $cards } ?
terminal-one-card = Joue une seule carte à la fois.
terminal-no-number =
    Ce numéro n’existe pas : tu as { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
terminal-advise-play = Jouer { $card }
terminal-advise-call = Choisir { $scene }
terminal-advise-draw = Piocher
terminal-advise-done = Terminer le tour
terminal-help-play = jouer une carte, par numéro ou bout de nom ; [3] : elle va
terminal-help-draw = piocher jusqu’à pouvoir jouer, ou subir un Tant Pis
terminal-help-done = arrêter un combo
terminal-help-call = choisir un décor, après un joker
terminal-reviewing = Analyse
terminal-review-game = Partie { $number }, gagnée par { $name }
terminal-review-unfinished = La partie { $number } n’est pas finie : ses cartes cachées le restent.
terminal-review-chances = Chances de gagner sur { $moves } coups, toutes mains visibles
terminal-review-bell = La CLOCHE : { $holders }.
terminal-the-deck = la pioche
terminal-holder-since = { $holder } (coup { $step })
terminal-moment-mistake = Coup { $number }, une erreur : { $move }. Il laissait { $chance } % de chances de gagner, au lieu de { $best } %.
terminal-moment-doubt = Coup { $number }, discutable : { $move }. Il laissait { $chance } % de chances de gagner, au lieu de { $best } %.
terminal-moment-best = Coup { $number }, bien joué : { $move }. C’était le meilleur, avec { $chance } % de chances de gagner.
terminal-percent = { $percent } %
terminal-played = ← joué
terminal-review-accuracy = { $name } · { $percent } % de précision
terminal-review-no-choice = Trop peu de choix avaient un enjeu pour donner un score de précision.
terminal-review-nothing = Le coach n’a rien trouvé de nettement mieux.
terminal-review-ask = Tape 1 pour le rejouer, why 1, all, ou Entrée pour continuer :
terminal-review-ask-all = Tape all pour le rapport complet, ou Entrée pour continuer :
terminal-review-how =
    { $count ->
        [0] Tape all, ou appuie sur Entrée.
        [one] Tape 1, why ou all, ou appuie sur Entrée.
       *[other] Tape un numéro de 1 à { $count }, why et un numéro, ou all, ou appuie sur Entrée.
    }
terminal-argument-number = numéro
terminal-help-retry = rejouer ce moment
terminal-help-why = le meilleur coup, et pourquoi
terminal-help-all = le rapport de toute la partie
terminal-help-back-to-review = revenir à l’analyse
terminal-help-quit-review = quitter
terminal-retry-task = Trouve le meilleur coup, ou tape why ou back.
terminal-retry-solved = Bien vu ! { $verdict }
terminal-retry-unsolved = Pas tout à fait. { $verdict } Réessaie, ou tape why ou back.
terminal-chickens-aim =
    Trouve le code caché de { $places ->
        [4] quatre
       *[other] { $places }
    } { $look ->
        [colours] couleurs
        [cards] cartes
       *[suits] symboles
    } en { $guesses ->
        [7] sept
       *[other] { $guesses }
    } essais. { $scoring ->
        [alternative] Qui cache marque 1 par raté, et 5 de plus si le code tient bon.
        [solo] Le repère est la moyenne du solveur.
       *[standard] Il vaut 1 point.
    }
terminal-board = Le plateau : { $size }.
terminal-board-named = Plateau « { $name } » : { $size }.
terminal-strict = Jeu strict : chaque essai doit respecter toutes les réponses déjà données.
terminal-target =
    Le match se joue en { $target } { $target ->
        [one] point
       *[other] points
    }.
terminal-pegs = ● rouge : une carte bien placée.  ○ bleu : une carte mal placée.
terminal-round = Manche { $round } · { $scores } · objectif { $target }
terminal-round-equal = Manche { $round } · { $scores } · objectif { $target }, manches égales
terminal-hiding-setter = Cache un code pour { $guesser }.
terminal-hiding-guesser = { $setter } cache un code pour toi.
terminal-hiding-watcher = { $setter } cache un code pour { $guesser }.
terminal-left =
    Encore { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }.
terminal-ask-row = Ton code (il restera invisible), ou random :
terminal-ask-guess = Essai { $number } :
terminal-repeated-guess = C’était l’essai { $number }, qui a obtenu { $answer }.
terminal-advise-set = Cacher { $row }
terminal-advise-guess = Essayer { $row }
terminal-help-row = un code, en lettres, noms ou signes ; espaces et virgules permis
terminal-help-red = un rouge en réponse : une carte juste et bien placée
terminal-help-blue = un bleu en réponse : une autre carte du code, mal placée
terminal-notes = Notes
terminal-argument-note = CASE SYMBOLE
terminal-help-cross = barrer ces symboles dans une case ou, sans case, partout
terminal-help-lock = noter qu’une case a ce symbole
terminal-help-erase = effacer les notes : toutes, ou celles indiquées
terminal-cross-how = Indique les symboles à barrer, comme dans : cross 2 H D
terminal-lock-how = Indique une case et un symbole, comme dans : lock 2 H
terminal-note-place = Indique une case, de 1 à { $last }.
terminal-solo = { $game }, solo
terminal-solo-row = Code { $number } · repère { NUMBER($par, minimumFractionDigits: 1) }
terminal-solo-none = Codes trouvés : { $found } sur { $rows }.
terminal-solo-level = Codes trouvés : { $found } sur { $rows }, pile au repère.
terminal-solo-over = Codes trouvés : { $found } sur { $rows }, à { NUMBER($by, minimumFractionDigits: 1) } au-dessus du repère.
terminal-solo-under = Codes trouvés : { $found } sur { $rows }, à { NUMBER($by, minimumFractionDigits: 1) } sous le repère.
terminal-next-row = Entrée pour le code suivant, ou tape quit :
terminal-next-row-review = Entrée pour le code suivant, ou tape review ou quit :
terminal-choice-offer = Avant le premier essai, tu peux taper un mot pour choisir le match :
terminal-offer-printed = { $name } : en { $target }, gros avantage à qui commence.
terminal-offer-fair = { $name } : manches égales, puis le moins d’essais.
terminal-offer-short = { $name } : en { $target } points.
terminal-help-fair = avant le 1er essai : manches égales, puis le moins d’essais
terminal-help-short = avant le 1er essai : un match court
terminal-help-printed = avant le 1er essai : la règle d’origine
terminal-chosen-fair = Match équitable : il ne finit que quand chacun a cherché autant de codes.
terminal-chosen-short = Match court : en { $target } points.
terminal-chosen-printed = Règle d’origine : le premier à { $target } gagne.
terminal-choice-late = Le match a commencé. Lances-en un avec --{ $word }.
terminal-guesses-used = Essais, pour départager : { $counts }
terminal-round-short-you = Tu as eu une manche de moins pour marquer.
terminal-round-short-they = { $name } a eu une manche de moins pour marquer.
terminal-fair-rematch = Tape fair pour une revanche équitable : manches égales, puis le moins d’essais.
terminal-equal-explained = Manches égales : autant de codes chacun ; à égalité, le moins d’essais gagne.
terminal-equal-last-round = L’objectif est atteint, mais à manches égales, celle-ci reste à jouer. En cas d’égalité, qui a fait le moins d’essais gagne.
terminal-equal-level = Égalité de points et d’essais : chacun cherche un code de plus.
terminal-review-no-round = Il n’y a pas encore de manche terminée à analyser.
terminal-review-guess =
    Manche { $round }, essai { $number } : { $row }, avec { $count } { $count ->
        [one] code encore possible
       *[other] codes encore possibles
    }.
terminal-review-piles = Plus les barres sont courtes, moins il reste à chercher. ← : la réponse reçue.
terminal-review-possible =
    { $count ->
        [1] C’était le seul code possible :
       *[other] Ces { $count } codes étaient possibles. Le tableau les compte par réponse.
    }
terminal-review-some = { $count } codes étaient possibles, dont ceux-ci. Le tableau les compte par réponse.
terminal-review-round = Manche { $number } · { $name } cherche
terminal-about-guess = Essai { $number } : { $text }
terminal-review-missed = { $verdict } Le code était { $row }.
terminal-review-totals = Talent et chance, en essais
terminal-review-key = Perdu : le coût moyen des choix. Chance : le gain dû aux réponses favorables.
terminal-found-of = { $found } sur { $all }
terminal-column-guess = Essai
terminal-column-answer = Réponse
terminal-column-solver = Solveur
terminal-column-left = Restants
terminal-column-best = Idéal
terminal-column-lost = Perdu
terminal-column-luck = Chance
terminal-column-grade = Note
terminal-column-found = Trouvés
terminal-column-guesses = Essais
terminal-column-par = Repère
terminal-grade-best = idéal
terminal-grade-good = bon
terminal-grade-loose = moyen
terminal-grade-wasteful = gâché
terminal-solve-bad-answer = Sa réponse doit donner les rouges, puis les bleus, comme dans SSHD=1,0.
terminal-solve-no-answer = L’essai { $number } n’a pas de réponse. Ajoute rouges et bleus, comme dans SSHD=1,0.
terminal-solved = Résolu : le code est { $row }.
terminal-solve-all = Les { $count } codes sont possibles.
terminal-solve-left =
    { $count ->
        [one] { $count } code encore possible :
       *[other] { $count } codes encore possibles :
    }
terminal-solve-many = { $count } codes sont encore possibles.
terminal-solve-best = Essai idéal : { $row }
terminal-solve-best-found = L’essai du solveur : { $row }
terminal-solve-cannot-be = (pas le bon code, mais le plus instructif)
terminal-solve-not-the-row = (ce ne peut pas être le code)
terminal-solve-others =
    { $more ->
        [0] Tout aussi bien : { $rows }
       *[other] Tout aussi bien : { $rows } et { $more } de plus
    }
terminal-solve-cost = Essais en jeu parfait : { $average } en moyenne, { $worst } au plus ({ $total } pour { $rows } codes).
terminal-solve-cost-found = Essais avec son plan : { $average } en moyenne, { $worst } au plus ({ $total } pour { $rows } codes), sans preuve que c’est le meilleur.
terminal-solve-estimate = Il prévoit environ { NUMBER($average, minimumFractionDigits: 1) } essais en moyenne. Avec tant de codes, rien ne prouve que cet essai est le meilleur.
terminal-solve-would-fit = { $clue } irait avec { $answers }
terminal-table-help-calloff = proposer ou accepter d’annuler une partie classée
terminal-table-help-playon = refuser de l’annuler
terminal-call-off = { $name } voudrait que la partie ne compte pour personne. Tape calloff (oui) ou playon (non).
terminal-confirm-resigning = { $caution } Tape-le à nouveau pour abandonner, ou calloff pour proposer d’annuler la partie.
terminal-night-code = Ce code est celui d’une soirée jeux, qui se joue dans un navigateur : { $link }
