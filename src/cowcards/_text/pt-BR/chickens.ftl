chickens-player = Jogador { $number }
chickens-both = { $a } { $b }

chickens-you-hid = Você escondeu { $row }.
chickens-they-hid = { $name } escondeu { $row }.
chickens-you-set = Você escondeu uma fileira.
chickens-they-set = { $name } escondeu uma fileira.
chickens-you-guessed = Você chutou { $row }: { chickens-answer }.
chickens-they-guessed = { $name } chutou { $row }: { chickens-answer }.
chickens-answer =
    { $red ->
        [0]
            { $blue ->
                [0] nada
                [one] { $blue } azul
               *[other] { $blue } azuis
            }
        [one]
            { $blue ->
                [0] { $red } vermelha
                [one] { $red } vermelha e { $blue } azul
               *[other] { $red } vermelha e { $blue } azuis
            }
       *[other]
            { $blue ->
                [0] { $red } vermelhas
                [one] { $red } vermelhas e { $blue } azul
               *[other] { $red } vermelhas e { $blue } azuis
            }
    }

chickens-you-found =
    { $n ->
        [1] Você descobriu { $row } com { $n } palpite.
       *[other] Você descobriu { $row } com { $n } palpites.
    }
chickens-they-found =
    { $n ->
        [1] { $name } descobriu { $row } com { $n } palpite.
       *[other] { $name } descobriu { $row } com { $n } palpites.
    }
chickens-you-missed = Seus palpites acabaram. A fileira era { $row }.
chickens-they-missed = { $name } ficou sem palpites. A fileira era { $row }.
chickens-you-scored =
    { $n ->
        [0] Você não fez pontos.
        [one] Você fez { $n } ponto.
       *[other] Você fez { $n } pontos.
    }
chickens-they-scored =
    { $n ->
        [0] { $name } não fez pontos.
        [one] { $name } fez { $n } ponto.
       *[other] { $name } fez { $n } pontos.
    }

chickens-tied = Empate em pontos e em palpites, então há mais duas rodadas.
chickens-you-won = Você ganhou a partida por { $own } a { $other }.
chickens-they-won = { $name } ganhou a partida por { $own } a { $other }.
chickens-you-won-tie = Deu { $score } a { $score }, e você ganhou por usar menos palpites: { $own } a { $other }.
chickens-they-won-tie = Deu { $score } a { $score }, e { $name } ganhou por usar menos palpites: { $own } a { $other }.
chickens-you-won-level = Com empate até a última rodada, você ganhou por ter adivinhado em segundo.
chickens-they-won-level = Com empate até a última rodada, { $name } ganhou por ter adivinhado em segundo.
