ladder-title = L’échelle
ladder-game = Jeu
ladder-play = Défier { $name }
ladder-play-next = Ensuite : défier { $name }
ladder-carry-on = Continuer avec { $name }
ladder-terms-cowbell = Gagne une partie pour débloquer l’adversaire suivant.
ladder-terms-series = Finis { $games } parties avec le moins de bouses pour gagner cet échelon.
ladder-series = Série de { $games } parties
ladder-terms-chickens = Gagne un match équitable en 3 points pour débloquer l’adversaire suivant.
ladder-terms-unaided = À cette hauteur, il faut gagner sans indice, sans annuler et sans coup de pouce.
ladder-helped = Tu as eu de l’aide, donc cet essai ne peut pas gagner l’échelon.
ladder-start-again = Recommencer la série
ladder-progress =
    { $beaten } { $beaten ->
        [one] battu
       *[other] battus
    } sur { $rivals }
ladder-strength = Gagne à { $share }
ladder-baseline-cowbell = Les chiffres sont les victoires de chacun contre un robot qui joue au hasard. Aucun adversaire ne voit tes cartes.
ladder-baseline-chickens = Les chiffres sont les victoires de chacun contre le robot moyen. Aucun adversaire ne voit ton code.
ladder-rung-beaten = Tu as battu cet adversaire.
ladder-rung-shut = Bats d’abord l’adversaire précédent.
ladder-done = Te voilà en haut de l’échelle !
ladder-done-note = Tous tes adversaires rejoueront volontiers.
ladder-style-puddle = Arrête trop tôt ses combos, ne riposte jamais à un Tant Pis et se trompe de carte.
ladder-style-willow = A trop bon cœur pour jouer un Tant Pis ou un aimant s’il y a une autre carte.
ladder-style-hopper = Joue un Meuhnège dès que possible, même avec une bonne main.
ladder-style-henrietta = Rentre toujours à la grange.
ladder-style-truffle = Dévore d’abord ses jokers, sans rien garder pour plus tard.
ladder-style-buzz = Ne tient pas en place, et change de décor dès que possible.
ladder-style-rufus = Joue tout de suite ses aimants pour rapporter la CLOCHE.
ladder-style-dobbin = Va son petit train dans le même décor, tant que ça dure.
ladder-style-gruff = T’envoie un Tant Pis dès que possible.
ladder-style-nibbles = Joue avec soin, et garde ses Meuh Non jusqu’au dernier moment.
ladder-style-rusty = Retient chaque carte, et bondit avec un Effet Bœuf.
ladder-style-duchess = Niveau expert. Retient tout et prévoit ses coups.
ladder-style-dizzy = Essaie n’importe quoi, et cache quatre fois le même symbole.
ladder-style-shelly = Change une carte à la fois, et cache des codes qui se lisent dans les deux sens.
ladder-style-bubbles = Ne retient que la dernière réponse, et ne cache que deux symboles.
ladder-style-sorrel = Trouve tes symboles, puis les mélange en croisant les doigts.
ladder-style-tally = Commence par compter tes symboles, un par un.
ladder-style-scout = Suit les cartes rouges, et ignore les bleues.
ladder-style-bramble = Commence par un symbole de chaque, et ne retient que la première et la dernière réponse.
ladder-style-valentine = Essaie le plus de cœurs possible, et retient trois réponses.
ladder-style-mittens = N’oublie rien, mais essaie le moins de symboles possible à la fois.
ladder-style-domino = Commence toujours par deux essais de paires, puis resserre l’étau.
ladder-style-vixen = N’oublie rien, et essaie le plus de symboles possible à la fois.
ladder-style-professor = Niveau expert. Joue à chaque fois le meilleur essai.
ladder-badges = Badges : { $earned } sur { $badges }
ladder-new-badges =
    { $count ->
        [1] Un nouveau badge !
       *[other] De nouveaux badges !
    }
ladder-earned = Tu l’as gagné.
ladder-not-earned = Tu ne l’as pas encore gagné.
ladder-badge-comeback = Tête de mule
ladder-badge-comeback-note = Bats enfin un adversaire, après trois défaites ou plus.
ladder-badge-flying = Départ au galop
ladder-badge-flying-note = Grimpe trois barreaux de suite, chacun du premier coup.
ladder-badge-streak = La ruée
ladder-badge-streak-note = Bats cinq robots différents sans perdre une seule fois.
ladder-badge-sharp = Œil de lynx
ladder-badge-sharp-note = Gagne à Cows & Chickens en trouvant au moins trois codes, tous en trois essais au plus.
ladder-badge-all-round = Touche-à-tout
ladder-badge-all-round-note = Bats le sixième adversaire dans les deux jeux.
ladder-badge-top = Bête de concours
ladder-badge-top-note = Bats l’expert en haut d’une échelle.
ladder-title-of = L’échelle de { $name }
