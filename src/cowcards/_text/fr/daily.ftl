daily-title = Le code du jour
daily-bigger-title = Le grand code
daily-unavailable = Pas de code pour l’instant
daily-no-day = Ce lien ne mène à aucun code du jour. Il est peut-être incomplet : redemande-le.
daily-help = Comment jouer
daily-play-usual = Le code normal du jour
daily-play-bigger = Le grand code du jour
daily-streak = Série : { $streak }
daily-guesses-left =
    { $left ->
        [1] Dernier essai !
       *[other] Trouve le code : encore { $left } essais
    }
daily-guess = Essayer
daily-answer =
    { $row } : { $red } { $red ->
        [one] rouge
       *[other] rouges
    } et { $blue } { $blue ->
        [one] bleu
       *[other] bleus
    }.
daily-closed = Ce jour est passé, et son code ne compte plus pour ta série. Joue celui d’aujourd’hui.
daily-new-row = Il y a un nouveau code aujourd’hui.
daily-play-today = Jouer le code du jour
daily-finish-first = C’est le code d’hier. Termine-le, puis tu auras celui d’aujourd’hui.
daily-next-row = Les nouveaux codes arrivent à minuit, chez toi.
daily-days = Tes jours
daily-late = Ce jour est passé : son code ne comptera pas pour ta série.
daily-late-mark = En retard
daily-was-late = Tu as joué ce code en retard : il ne compte ni dans ta série ni dans tes chiffres.
daily-month-back = Mois précédent
daily-month-next = Mois suivant
daily-calendar-note = Choisis un jour pour le jouer ou le revoir. Tes essais sont sous la date, et un jour en pointillés a été joué en retard.
daily-calendar-offline = Un jour avec * a été joué hors ligne.
daily-calendar-excused = Un jour avec – s’est perdu en voyage, et ta série le saute.
daily-day-unplayed = { $day } : pas joué
daily-day-excused = { $day } : perdu en voyage
daily-day-found =
    { $how ->
        [late] { $day } : trouvé en { $guesses }, en retard
        [offline] { $day } : trouvé en { $guesses }, hors ligne
        [both] { $day } : trouvé en { $guesses }, en retard et hors ligne
       *[usual] { $day } : trouvé en { $guesses }
    }
daily-day-missed =
    { $how ->
        [late] { $day } : pas trouvé, en retard
        [offline] { $day } : pas trouvé, hors ligne
        [both] { $day } : pas trouvé, en retard et hors ligne
       *[usual] { $day } : pas trouvé
    }
daily-offline-row = C’est le code hors ligne. Il compte aussi pour ta série.
daily-server-away = Ce code a besoin du serveur. Attends-le, ou joue le code hors ligne.
daily-play-offline = Jouer hors ligne
daily-still-offline = Tu as joué le code hors ligne. Le serveur le saura quand tu seras en ligne.
daily-was-offline = Tu as joué le code hors ligne, qui n’est pas celui du serveur.
daily-found = Trouvé en { $guesses } !
daily-missed = Pas cette fois !
daily-result = Ton résultat
daily-coach = Essai par essai
daily-solver-ahead = Tu as battu le solveur, qui a trouvé en { $guesses }.
daily-solver-level = Tu as égalé le solveur, qui a aussi trouvé en { $guesses }.
daily-solver-behind = Le solveur a trouvé ce code en { $guesses }.
daily-solver-missed = Le solveur n’a pas trouvé ce code à temps.
daily-share-label = Ton résultat, sans rien dévoiler
daily-share-found =
    { $size ->
        [bigger] Cows & Chickens, grand code, { $day } : { $guesses }/{ $most }
       *[usual] Cows & Chickens, { $day } : { $guesses }/{ $most }
    }
daily-share-missed =
    { $size ->
        [bigger] Cows & Chickens, grand code, { $day } : X/{ $most }
       *[usual] Cows & Chickens, { $day } : X/{ $most }
    }
daily-share-streak =
    { $streak ->
        [one] Série de { $streak } jour
       *[other] { $streak } jours de suite
    }
daily-share-late = Joué en retard
daily-share-offline = Joué hors ligne
daily-share = Partager ton résultat
daily-copy = Copier ton résultat
daily-tally-played = Joués
daily-tally-streak = Série
daily-tally-best = Record
daily-histogram = Le nombre d’essais qu’il t’a fallu
daily-bar =
    Trouvé en { $guesses } : { $count } { $count ->
        [one] code
       *[other] codes
    }
daily-bar-missed =
    Pas trouvé : { $count } { $count ->
        [one] code
       *[other] codes
    }
daily-average = Essais en moyenne : { $average }.
daily-average-and-par = Essais en moyenne : { $average } pour toi, { $par } pour le solveur.
daily-friend-found =
    { $row ->
        [other] L’autre joueur avait un code différent, car l’un de vous était hors ligne, et l’a trouvé en { $guesses }.
       *[same] L’autre joueur l’a trouvé en { $guesses }.
    }
daily-friend-missed =
    { $row ->
        [other] L’autre joueur avait un code différent, car l’un de vous était hors ligne, et ne l’a pas trouvé.
       *[same] L’autre joueur ne l’a pas trouvé.
    }
daily-no-spoilers = Chut ! Termine le code de ce jour pour voir les essais de l’autre joueur.
daily-result-closed = Ce jour est passé, et il faut avoir terminé son code pour voir ses résultats. Tu peux encore le jouer.
daily-no-result = Ce lien ne mène à aucun résultat. Il est peut-être incomplet : redemande-le.
daily-day-begun = { $day } : commencée
