cli-help = Joue à COWBELL et à Cows & Chickens. Sans commande, ouvre le jeu dans ton navigateur.
cli-help-play = Jouer dans le terminal, contre des robots ou sur un même clavier.
cli-help-join = Prendre place à la table d’un serveur et y jouer dans le terminal.
cli-help-replay = Revoir une partie enregistrée, coup par coup.
cli-help-review = Noter les coups d’une partie enregistrée.
cli-help-solve = Voir les codes de Cows & Chickens encore possibles et le meilleur essai.
cli-help-simulate = Lancer un tournoi entre robots, en faisant tourner les places.
cli-help-league = Opposer des robots deux à deux et leur donner une cote Elo.
cli-help-repeat = Donner à un robot la position où l’un d’eux a échoué.
cli-help-serve = Héberger des tables pour navigateurs, terminaux et robots.
cli-help-engine = Construire le moteur qui permet de jouer hors ligne sur ton serveur. Il faut Node.js.
cli-help-site = Écrire le jeu dans un dossier que tout hébergeur de fichiers peut servir.
cli-help-backup = Sauvegarder une base SQLite, même si un serveur l’utilise.
cli-help-restore = Restaure une sauvegarde SQLite et garde la base qu’elle remplace. Arrête d’abord le serveur.
cli-help-players = Liste, renomme, récupère, exporte ou supprime les joueurs de ton serveur, même en marche.
cli-help-copy = Copier une installation SQLite vers PostgreSQL. Arrête d’abord son serveur.
cli-version = Afficher la version, et si le cœur est compilé.
cli-compiled = (cœur : compilé)
cli-uncompiled = (cœur : non compilé ; installe avec un compilateur C pour des robots plus forts)
cli-simulate-bots = 2 robots, ou jusqu’à 4 à COWBELL : un nom, expert:ROLLOUTS ou path/to/file.py:Class.
cli-simulate-game = Le jeu.
cli-simulate-rule = Une règle, comme free_draw=true à COWBELL ou places=5 à Cows & Chickens. Répétable.
cli-simulate-games = Nombre de parties.
cli-simulate-seed = La même graine donne les mêmes résultats.
cli-simulate-jobs = Nombre de processus.
cli-simulate-move-cap = Une partie aussi longue compte comme inachevée.
cli-simulate-json = Afficher les résultats en JSON.
cli-simulate-csv = Écrire une ligne par partie.
cli-simulate-plot = Tracer des graphiques dans un fichier .png, .svg ou .pdf.
cli-league-bots = 2 robots ou plus, nommés comme dans simulate.
cli-league-games = Parties par paire.
cli-repeat-file = Le fichier enregistré quand un robot a échoué.
cli-repeat-bot = Le robot à interroger, nommé comme dans simulate.
cli-join-bot = Faire jouer un robot à cette place, nommé comme dans simulate.
cli-simulate-playing = En cours
cli-simulate-bot-count =
    { $most ->
        [2] --bots attend 2 robots séparés par une virgule, comme { $bots }.
       *[other] --bots attend 2 à { $most } robots séparés par des virgules, comme { $bots }.
    }
cli-league-bot-count = --bots attend 2 à { $most } robots séparés par des virgules, comme easy,medium,hard.
cli-league-pair = Paire { $number } sur { $pairs } : { $first } { $won }, { $second } { $lost }.
cli-no-such-game = { $name } n’est pas un jeu. Choisis parmi { $choices }.
cli-cant-write = Impossible d’écrire { $path } : { $cause }.
cli-cant-write-results = Impossible d’écrire les résultats : { $cause }.
cli-plot-type = --plot attend un nom de fichier avec l’une de ces extensions : { $endings }.
cli-plot-folder = Il n’y a pas de dossier { $folder } où mettre le graphique.
cli-plot-matplotlib = --plot a besoin de Matplotlib. Dans le projet, lance : pip install ".[plot]"
cli-bot-failed = { $bot } a échoué. { $cause }
cli-bot-illegal = { $bot } a choisi { $move }, qui n’est pas permis maintenant.
cli-fault-position = La position était :
cli-fault-view = La vue de sa place était :
cli-fault-repeat = Pour le reproduire :
cli-repeat-passed = { $bot } a choisi { $move }, qui est permis.
cli-repeat-damaged = { $path } ne se lit pas comme l’échec d’un robot. { $cause }
cli-join-bot-stays = Le robot reste pour une revanche. Ctrl-C l’arrête.
cli-join-bot-and-watch = Un robot a besoin d’une place : --bot ne va pas avec --watch.
cli-bot-path-long = Dans une partie enregistrée, le nom d’un robot a au plus { $most } caractères. Donne à son fichier un chemin plus court.
cli-near-bot = { $name } ressemble au robot { $bot } mal tapé. Pour une personne, ajoute une initiale ou un nom de famille.
cli-worker-died = Le processus qui jouait s’est arrêté trop tôt, avec le statut { $status }. Un robot a peut-être appelé os._exit(), ou planté.
cli-you = Toi
cli-dealer = Le donneur
cli-player-count =
    { $most ->
        [2] --players attend 2 joueurs séparés par une virgule, comme Anne,hard.
       *[other] --players attend 2 à { $most } joueurs séparés par des virgules, comme Anne,hard.
    }
cli-name-long = Un nom a au plus { $most } caractères.
cli-name-twice = Deux joueurs s’appellent { $name }. Donne un nom différent à chacun.
