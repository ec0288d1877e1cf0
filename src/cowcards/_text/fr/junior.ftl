junior-switch = Junior
junior-switch-for = Junior pour { $name }
junior-note = De grandes cartes, des images et une main qui montre quoi jouer. Les règles ne changent pas.
junior-home-prompt = Touche une image pour jouer.
junior-home-resume = Continuer { $title }
junior-home-more = Plus, pour les grands
