data-an-object = un objet
data-a-list = une liste
data-a-huge-number = un nombre énorme
data-not-object = Attendu : un objet. Trouvé : { $found }.
data-not-list = Attendu : une liste. Trouvé : { $found }.
data-not-text = Attendu : du texte. Trouvé : { $found }.
data-not-flag = Attendu : true ou false. Trouvé : { $found }.
data-not-number = Attendu : un entier de { NUMBER($least, useGrouping: 0) } à { NUMBER($most, useGrouping: 0) }. Trouvé : { $found }.
data-not-one-of = Attendu : une valeur parmi { $known }. Trouvé : { $found }.
data-missing = Il manque "{ $name }".
data-unknown = { $name } est inconnu ici. Noms connus : { $known }.
data-line = ligne { NUMBER($line, useGrouping: 0) }
data-column = { data-line }, colonne { NUMBER($column, useGrouping: 0) }
data-record-large = Un enregistrement fait au plus { $most } octets, et celui-ci est plus gros.
data-record-empty = Cet enregistrement est vide.
data-record-cut = L’enregistrement est tronqué.
data-record-deep = Un enregistrement a au plus { $most } niveaux d’imbrication.
data-not-utf8 = Ce n’est pas du texte UTF-8. Enregistre-le en UTF-8.
data-not-json = Ce n’est pas du JSON valide : { $cause }.
data-key-twice = Cette clé apparaît deux fois dans un même objet.
data-number-long = Ce nombre est trop long.
data-not-a-record = Ce n’est pas un enregistrement cowcards : il n’a pas de "format": "{ $format }".
data-record-newer = Cet enregistrement est au format { NUMBER($version, useGrouping: 0) }, et ce cowcards lit jusqu’au format { $most }. Mets cowcards à jour pour l’ouvrir.
data-record-play = Un Record contient un Game, une Series ou un Match, et non { $found }.
data-record-wanted = Seul un Record peut être enregistré, et non { $found }. Il se crée avec records.Record(game, names).
data-record-players = Cette partie a { $seats } places, et il faut un joueur pour chacune.
data-record-seats = Attendu : un élément pour chacune des { $seats } places. Trouvé : { $found }.
data-name-long = Un nom a au plus { $most } caractères.
data-seal-count = Attendu : { $count }. Trouvé : { $found }.
data-seal-opening = L’ouverture ne correspond pas à son engagement.
data-seal-row = Le code joué n’est pas celui qui a été scellé.
data-seal-deal = La donne ne découle pas du secret scellé.
data-seal-reshuffle = Le mélange { $number } ne découle pas du secret scellé.
data-two-counts = Attendu : un nombre pour chacune des deux places. Trouvé : { $found }.
data-no-row-fits = Aucun code ne correspond à toutes ces réponses.
data-round-ended = Ces essais auraient terminé la manche.
data-wrong-answer = L’une de ces réponses n’est pas celle que donne le code caché.
data-round-length =
    { $guesses ->
        [7] Une manche se termine quand le code est trouvé, ou après sept essais.
       *[other] Une manche se termine quand le code est trouvé, ou après { $guesses } essais.
    }
data-phase-and-turn = Cette phase ne va pas avec le tour, le joueur qui cache et le gagnant.
data-last-rows = Une fois le match terminé, ce sont les essais de sa dernière manche.
data-reset-first = Appelle d’abord reset() sur tout l’environnement.
data-reset-mask = reset_mask attend un booléen par partie, et num_envs vaut { $size }.
data-seed-count = Il faut une graine par partie dans la liste, et num_envs vaut { $size }.
