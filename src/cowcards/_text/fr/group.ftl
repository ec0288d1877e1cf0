group-list-title = Famille et amis
group-yours = Tes groupes
group-start = Créer un groupe
group-pitch = Vois qui mène ce mois-ci, compare le code du jour et appelle tout le monde à table.
group-name = Le nom du groupe
group-name-example = Dimanche chez Mamie
group-create = Créer le groupe
group-join-note = Pour rejoindre un autre groupe, ouvre son lien ou scanne son QR code.
group-no-server = Un groupe a besoin d’un serveur pour garder ses scores, et ce site n’en a pas. Tu peux quand même jouer sur cet appareil.
group-server-away = Un groupe a besoin de son serveur, qui ne répond pas pour l’instant. Cette page reviendra avec lui.
group-missing = Impossible d’ouvrir ce groupe
group-private-title = Réservé aux membres
group-private = Seuls ses membres peuvent voir ce groupe. Demande-leur le lien.
group-switch = Passer à { $name }
group-invited = On t’invite !
group-invited-note =
    { $count ->
        [1] Une personne compte ses points ici. Viens jouer aussi !
       *[other] { $count } personnes comptent leurs points ici. Viens jouer aussi !
    }
group-invited-privacy = Les membres verront ton nom, tes cotes, ton code du jour et les parties que vous jouez ensemble.
group-join = Rejoindre
group-add = Ajouter du monde
group-alone-title = Il n’y a que toi pour l’instant
group-alone = Envoie le lien aux autres. Une partie compte ici quand au moins deux membres la jouent ensemble.
group-link-note = Ce lien suffit pour entrer : ne l’envoie qu’à tes proches.
group-on-device = Sur cet appareil
group-add-player = Ajouter { $name }
group-added = { $name } a rejoint le groupe.
group-renew = Renouveler le lien
group-renew-title = Renouveler le lien ?
group-renew-text = Les anciens liens ne marcheront plus. Les membres restent, et ceux que tu as retirés pourront revenir avec le nouveau lien.
group-renewed = Voici le nouveau lien.
group-game = Jeu
group-invite = Inviter le groupe
group-invite-named = Inviter { $group }
group-invite-sent = Le groupe est invité. Chacun le verra sur sa page d’accueil.
group-table-open = Une table de { $game } est ouverte
group-table-by = { $name } attend des joueurs.
group-table-join = Rejoindre la table
group-table-return = Retour à la table
group-invitations = Invitations
group-invitation = { $name } t’invite à jouer à { $game }
group-decline = Pas cette fois
group-standings = Qui mène à { $game }
group-period = Période
group-by-month = Par mois
group-all-time = Au total
group-month-before = Mois précédent
group-month-after = Mois suivant
group-no-games = Pas encore de partie. La première victoire vaut la couronne.
group-quiet-month = Personne n’a joué ce mois-là.
group-won =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    } sur { $played }
group-rating = cote
group-rating-note = Tout le monde part de 1000. La cote suit les parties équitables en ligne. Une défaite compte toujours, et une victoire seulement sans aide.
group-rivals-note = Choisis un nom pour voir qui bat qui.
group-rivals-title = Face-à-face
group-rivals = { $name } face aux autres à { $game }.
group-rivals-ahead = { $name } mène { $won } à { $lost } contre { $rival }.
group-rivals-behind = { $name } perd { $won } à { $lost } contre { $rival }.
group-rivals-level = { $name } et { $rival } sont à égalité, { $won } partout.
group-rivals-others =
    { $count ->
        [1] Quelqu’un d’autre a gagné une de leurs parties.
       *[other] Quelqu’un d’autre a gagné { $count } de leurs parties.
    }
group-daily = Le code du jour
group-daily-hidden = On ne regarde pas ! Termine le tien pour voir les résultats des autres.
group-daily-play = Jouer le code du jour
group-daily-found =
    { $guesses ->
        [1] Trouvé du premier coup
       *[other] Trouvé en { $guesses } essais
    }
group-daily-missed = Le code a filé
group-recent = Dernières parties
group-recent-more = Parties précédentes
group-someone = Anonyme
group-result = { $winner } a battu { $others }
group-played = { $game }, { $day }
group-played-real = { $game } avec de vraies cartes, { $day }
group-replay = Replay : { $result }
group-scorepad = Carnet : { $result }
group-real-cards = Avec de vraies cartes
group-pad-enter = Compter les parties d’un carnet
group-pad-count = Compter pour un groupe
group-pad-choose = Quel carnet ?
group-pad-none = Les parties avec de vraies cartes comptent aussi. Note leurs scores dans un carnet, puis choisis-le ici.
group-pad-start = Ouvrir un carnet
group-pad-group = Groupe
group-pad-who = Qui est qui dans { $group } ?
group-pad-guest = Pas dans le groupe
group-pad-note = Les prochaines parties et corrections de ce carnet compteront aussi. Elles ne changent pas les cotes.
group-pad-confirm = Compter ses parties
group-pad-entered =
    { $count ->
        [0] Les parties de ce carnet compteront pour le groupe.
        [one] Une partie compte pour le groupe.
       *[other] { $count } parties comptent pour le groupe.
    }
group-pad-next = Ouvrir le carnet suivant
group-pad-later = Pour qu’un nouveau carnet compte pour un groupe, ouvre ce menu une fois de retour en ligne.
group-pad-open = Voir le carnet
group-pad-withdraw = Retirer ses parties
group-pad-withdraw-title = Retirer ses parties ?
group-pad-withdraw-text = Toutes les parties de ce carnet sortiront du classement du groupe. Le carnet, lui, ne change pas.
group-menu = Menu
group-menu-title = Ce groupe
group-members = Membres
group-owner = Responsable
group-member-options = Options pour { $name }
group-own-name = Son propre nom : { $name }
group-nickname = Nom dans ce groupe
group-nickname-note = Il figure sur les pages, les invitations et l’export de ce groupe. À une table, la personne garde son propre nom.
group-nickname-clear = Utiliser son propre nom
group-owner-note = Les responsables peuvent nommer, accepter et retirer des membres, et exporter le classement.
group-approval = Valider les arrivées
group-approval-note = Qui ouvre le lien attend qu’une personne responsable l’accepte.
group-link-note-approval = Avec ce lien, on peut demander à entrer, et les responsables décident.
group-requests = En attente
group-approve = Accepter { $name }
group-turn-away = Refuser { $name }
group-ask = Demander à entrer
group-asked = { $name } a demandé à entrer.
group-waiting = Tu as demandé à entrer. Cette page s’ouvrira dès qu’on t’acceptera.
group-withdraw-request = Retirer ma demande
group-export = Exporter pour un tableur
group-renamed = Le groupe a changé de nom.
group-all = Tous tes groupes
group-remove-label = Retirer { $name }
group-remove-title = Retirer un membre ?
group-remove-text = { $name } ne verra plus ce groupe et ne changera plus son classement. Tous les liens actuels du groupe cessent de marcher : envoie un nouveau lien aux prochains arrivants.
group-remove = Retirer
group-remove-no = Garder
group-leave = Quitter le groupe
group-leave-title = Quitter le groupe ?
group-leave-text = Il te faudra son lien pour revenir. Tu y retrouveras tes parties.
group-leave-owner = { $name } sera responsable du groupe, et il te faudra son lien pour revenir.
group-leave-last = Il ne reste que toi : le groupe et son classement seront supprimés.
group-stay = Rester
group-namesake = Quelqu’un du nom de { $name } est déjà dans ce groupe. C’est toi ?
group-namesake-yes = Oui, me faire venir ici
group-namesake-no = Non, c’est quelqu’un d’autre
group-join-other = Rejoindre sous un autre nom
group-phrase-title = Garde ta place
group-phrase-note = Si tu perds cet appareil, dix mots te ramènent dans ce groupe.
group-daily-other =
    { $count ->
        [1] { $names } a joué une autre rangée, hors ligne.
       *[other] { $names } ont joué d’autres rangées, hors ligne.
    }
