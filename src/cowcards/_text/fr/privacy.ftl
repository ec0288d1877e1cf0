privacy-what = Ce qui est gardé
privacy-no-account = Il ne faut ni e-mail ni mot de passe, et un surnom suffit. Il n’y a ni publicité ni traceur.
privacy-device = Ce navigateur garde ton nom, ton portrait, tes réglages, tes parties, tes énigmes et tes carnets.
privacy-server = Dès que tu joues en ligne, le serveur garde ton nom et ton portrait, tes coups, résultats et cotes, ainsi que tes codes du jour, énigmes, carnets, défis et soirées de jeu. Il garde aussi tes groupes, avec le nom qu’on t’y donne. Il garde aussi les analyses de tes parties et les résultats de ton entraînement.
privacy-server-devices = Pour chaque appareil, il garde son type, sa dernière visite et où envoyer les notifications si tu les as activées. Il garde ton fuseau horaire pour le code du jour. Ton adresse internet sert à limiter les abus, et le jeu ne l’enregistre pas.
privacy-who = Qui peut le voir
privacy-who-players = Qui a le lien d’une table, d’une partie à revoir, d’un carnet, d’un défi ou d’une soirée y voit les noms et le jeu. Tes groupes voient ton nom, tes cotes, ton code du jour et vos parties communes. Les responsables d’un groupe n’ont pas accès à ton joueur.
privacy-who-host = La personne qui gère ce serveur peut tout lire. Elle peut aussi te renommer, te supprimer ou t’amener sur un nouvel appareil si tu perds le tien.
privacy-how-long = Pendant combien de temps
privacy-never-expires = Ce serveur ne supprime rien tout seul. Ton joueur reste jusqu’à ce que toi ou la personne qui le gère le supprimiez.
privacy-expires =
    { $days ->
        [one] Ce serveur supprime tables, parties à revoir, carnets et défis après { $days } jour sans usage.
       *[other] Ce serveur supprime tables, parties à revoir, carnets et défis après { $days } jours sans usage.
    } Il supprime un joueur absent aussi longtemps, une fois ses tables disparues. Un groupe garde ses parties jusqu’au départ de son dernier membre.
privacy-unanswered = Cela dépend des réglages du serveur, qui n’a pas répondu. Ils s’afficheront ici dès qu’il répondra, avec la personne à contacter.
privacy-cookie = Un cookie par joueur permet à ce navigateur de s’en souvenir, pendant 400 jours après la dernière visite.
privacy-yours = Télécharger ou supprimer
privacy-download = Sur ta page, « { $button } » enregistre dans un fichier une copie de ce qui est gardé sur toi.
privacy-delete = « { $button } » t’efface du serveur et de tes appareils, et retire ton nom de toutes les parties. Les sauvegardes antérieures et les fichiers téléchargés par d’autres ne changent pas.
privacy-your-page = Aller à ta page
privacy-static = Ce site n’a pas de serveur de jeu, donc rien de cela n’est envoyé, et le jeu ne dépose aucun cookie. Le service qui héberge ses fichiers peut noter les visites.
privacy-friends-server = Les parties entre amis sont sur un autre serveur. Vois ce qu’il garde.
privacy-static-lasts = Jusqu’à ce que tu le supprimes, ou que le navigateur efface les données du site. Safari peut le faire après une semaine sans visite.
privacy-static-delete = « { $button } » t’efface de ce navigateur.
privacy-contact = À qui s’adresser
privacy-no-contact = La personne qui gère ce site n’a pas laissé de contact. Demande à qui t’en a donné l’adresse.
