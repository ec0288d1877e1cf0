transport-unreachable = Le serveur ne répond pas. Vérifie ta connexion et réessaie.
transport-error = Le serveur a répondu par l’erreur { $status }.
transport-no-server = Il faut un serveur, et ce site n’en a pas. Tu peux jouer contre des robots, ou faire passer cet appareil.
transport-slow = Le serveur tarde à répondre. Rien n’est perdu.
transport-slow-device = Cet appareil y travaille encore. Rien n’est perdu.
transport-unanswered-title = Impossible d’ouvrir cette page pour l’instant
transport-retry = Réessayer
