usage-rule = Une règle maison, comme free_draw=true. Répétable.
usage-database = sqlite:///FILE ou postgresql://… Par défaut, un fichier de ton dossier de données.
usage-colours = Des couleurs à la place des symboles.
usage-board = Un plateau nommé : printed, little, classic, big ou giant. Les quatre options suivantes le modifient.
usage-no-such-board = { $name } n’est pas un plateau. Choisis parmi { $choices }.
usage-places = Cartes par code, de 3 à 6.
usage-suits = De 4 à 8 : S, H, D et C, puis gland, feuille, cloche et lune.
usage-guesses = Essais par code, de 4 à 12.
usage-repeats = Si un code peut avoir deux fois le même symbole.
usage-strict = Un essai doit respecter toutes les réponses déjà données.
usage-cannot-read = Impossible de lire { $path } : { $cause }.
usage-cannot-open = Impossible d’ouvrir { $path }. { $cause }
usage-no-such-rule = { $name } n’est pas une règle maison. Choisis parmi { $choices }.
usage-rule-value = { $name } vaut true ou false, et non { $value }.
usage-cowbell = Une série de COWBELL, de 2 à 4. Un robot peut aussi être expert:ROLLOUTS ou file.py:Class.
usage-chickens = Un match de Cows & Chickens à deux, ou en solo. Un robot peut aussi être fichier.py:Classe.
usage-resume = Reprendre une partie inachevée.
usage-players = Pour chaque place : un nom, ou un robot (easy, medium, hard, expert).
usage-seed = La même graine donne les mêmes cartes et les mêmes robots.
usage-save = Où enregistrer la partie. Par défaut, ton dossier de données.
usage-hints = Autoriser les indices à plusieurs.
usage-helping-hand = Montre un bon coup à cette personne à chacun de ses tours.
usage-pause = La durée du tour d’un robot.
usage-games = Parties dans la série.
usage-scoring = En 5 codes, ou en 30 points.
usage-fair = Match équitable : manches égales, puis le moins d’essais. Avec la règle d’origine, chercher en premier est un gros avantage.
usage-target = Les points pour gagner, de 1 à 99.
usage-short = Un match court : en 3 points, ou 18 avec le décompte alternatif.
usage-short-and-target = Choisis --short ou --target, pas les deux.
usage-solo = Un code après l’autre, sans adversaire, contre le repère.
usage-solo-players = Avec --solo, --players attend un seul nom.
usage-resume-file = Par défaut, ta dernière partie.
usage-name-a-game = Indique un jeu : cowcards play cowbell, cowcards play chickens ou cowcards play resume.
usage-nothing-to-resume = Aucune partie inachevée. Lances-en une avec : cowcards play cowbell
usage-game-over = Cette partie est terminée. Revois-la avec : cowcards replay { $path }
usage-save-exists = { $path } existe déjà. Choisis un autre nom, ou lance : cowcards play resume { $path }
usage-link = Le lien d’invitation de la table.
usage-name = Ce que voient les autres.
usage-watch = Ne pas prendre de place.
usage-record = Un enregistrement, du terminal ou du navigateur.
usage-as = Un seul joueur.
usage-from-game = Commencer à cette partie de la série.
usage-from-move = Commencer après ce nombre de coups.
usage-all = Tout raconter, sans rien demander.
usage-only-game = Seulement cette partie de la série.
usage-no-such-game =
    Il n’y a pas de partie { $number } : cet enregistrement a { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.
usage-clues = Chaque essai, puis ses rouges et ses bleus.
