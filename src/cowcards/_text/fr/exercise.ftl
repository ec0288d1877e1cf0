exercise-title = Revoir mes erreurs
exercise-left =
    { $count ->
        [one] Encore { $count } erreur
       *[other] Encore { $count } erreurs
    }
exercise-new = Ceci vient d’une de tes parties.
exercise-again = Tu as déjà raté celle-ci.
exercise-missed = Pas tout à fait.
exercise-none = Rien à revoir pour l’instant. Joue encore, et le coach trouvera tes prochains moments.
exercise-later =
    { $count ->
        [one] C’est tout pour l’instant. { $count } moment raté reviendra plus tard.
       *[other] C’est tout pour l’instant. { $count } moments ratés reviendront plus tard.
    }
