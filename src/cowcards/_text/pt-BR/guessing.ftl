guessing-not-a-move = { $found } não é uma jogada. Uma jogada é como "set SHDH" ou "guess CSDC".
guessing-row-not-text = Uma fileira é um texto, como SHDH, e não { $found }.
guessing-row-too-long =
    { $places ->
        [4] Isso é longo demais para uma fileira de quatro, como SHDH.
       *[other] Isso é longo demais para uma fileira de { $places } cartas.
    }
guessing-not-a-suit = { $found } não é um naipe ({ $suits }) nem uma cor ({ $colours }).
guessing-mixed-looks = Use naipes ({ $suits }) ou cores ({ $colours }), sem misturar.
guessing-row-length =
    { $places ->
        [4]
            { $found ->
                [0] Uma fileira tem quatro cartas, e essa não tem nenhuma.
               *[other] Uma fileira tem quatro cartas, e essa tem { $found }.
            }
       *[other]
            { $found ->
                [0] Uma fileira tem { $places } cartas, e essa não tem nenhuma.
               *[other] Uma fileira tem { $places } cartas, e essa tem { $found }.
            }
    }
guessing-row-repeats = Neste tabuleiro não vale repetir, e essa fileira tem { $suit } mais de uma vez.
guessing-answer-counts = Uma resposta são dois números de 0 a { $places }: as vermelhas e depois as azuis.
guessing-answer-too-long =
    { $places ->
        [4] Uma resposta tem no máximo quatro cartas, somando vermelhas e azuis.
       *[other] Uma resposta tem no máximo { $places } cartas, somando vermelhas e azuis.
    }
guessing-answer-impossible =
    { $red ->
        [3] Três vermelhas e uma azul é impossível: com três no lugar, a quarta não tem para onde ir.
       *[other] { $red } vermelhas e uma azul é impossível: com { $red } no lugar, a última não tem para onde ir.
    }
guessing-not-a-board = Era esperado um Board, mas veio { $found }.
guessing-solo-unscored = O modo solo é contra o par, então não tem pontuação, rodadas iguais nem meta.
guessing-too-few-suits = Sem repetição, { $places } posições exigem ao menos { $places } naipes, e este tabuleiro tem { $suits }.
guessing-no-seat = Não existe o lugar { $seat }: os lugares são 0 e 1.
guessing-no-bot = Não existe robô chamado { $name }. As opções são { $bots }.

guessing-phase-set = Ainda não há fileira para adivinhar. Esconda uma primeiro.
guessing-phase-guess = A fileira já está escondida e não muda durante a rodada. Dê um palpite.
guessing-phase-over = A partida acabou.
guessing-watching = Você está só assistindo.
guessing-off-turn = Não é a sua vez.
guessing-strict = Modo rigoroso: { $row } contraria a resposta { $number }. A resposta ao palpite { $number }, { $guess }, foi { $got }, mas com esta fileira seria { $would }.
guessing-strict-repeat = Modo rigoroso: isso repete o palpite { $number }, cuja resposta foi { $got }.

guessing-mistake =
    { $suspects ->
        [1] Nenhuma fileira combina com todas essas respostas. O erro está no palpite { $guesses }.
       *[other] Nenhuma fileira combina com todas essas respostas. O erro pode estar no palpite { $guesses }.
    }
guessing-mistakes = Nenhuma fileira combina com todas essas respostas. Pelo menos { $mistakes } estão erradas: confira os palpites { $guesses }.
guessing-mistakes-or = Ou os palpites { $guesses } podem estar errados.
guessing-mistakes-more = Outros grupos de palpites também podem estar errados.

guessing-hint-random = Foi sorteada, então não entrega nenhuma mania sua.
guessing-hint-chance =
    { $left ->
        [1] Restando { $left } palpite, ela dá a melhor chance de acertar: { $found } em { $size }.
       *[other] Restando { $left } palpites, ela dá a melhor chance de acertar: { $found } em { $size }.
    }
guessing-hint-only = É a única fileira que combina com todas as respostas.
guessing-hint-two = Só esta e { $other } combinam com todas as respostas.
guessing-hint-start = Um par e duas diferentes é o melhor começo: seja qual for a resposta, sobram no máximo { $largest } das { $size } fileiras.
guessing-hint-opening = Seja qual for a resposta, sobram no máximo { $largest } das { $size } fileiras.
guessing-hint-possible =
    { $largest ->
        [1] { $size } fileiras combinam com as respostas; pode ser esta e, se não for, a resposta dirá qual é.
       *[other] { $size } fileiras combinam com as respostas; pode ser esta e, se não for, sobram no máximo { $largest }.
    }
guessing-hint-probe =
    { $largest ->
        [1] { $size } fileiras combinam com as respostas; esta não é uma delas, mas a resposta dirá qual é.
       *[other] { $size } fileiras combinam com as respostas; esta não é uma delas, mas deixa no máximo { $largest }.
    }

guessing-round =
    { $guesses ->
        [0] Não acertou; a média do jogo perfeito é { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Acertou com { $guesses } palpite; a média do jogo perfeito é { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Acertou com { $guesses } palpites; a média do jogo perfeito é { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-round-unproved =
    { $guesses ->
        [0] Não acertou; a média da máquina é { NUMBER($par, minimumFractionDigits: 2) }.
        [one] Acertou com { $guesses } palpite; a média da máquina é { NUMBER($par, minimumFractionDigits: 2) }.
       *[other] Acertou com { $guesses } palpites; a média da máquina é { NUMBER($par, minimumFractionDigits: 2) }.
    }
guessing-good-luck =
    { $lost ->
        [0] As escolhas não custaram nada, e a sorte poupou { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] As escolhas custaram { NUMBER($lost, minimumFractionDigits: 2) }, e a sorte poupou { NUMBER($luck, minimumFractionDigits: 2) }.
    }
guessing-bad-luck =
    { $lost ->
        [0] As escolhas não custaram nada, e o azar custou { NUMBER($luck, minimumFractionDigits: 2) }.
       *[other] As escolhas custaram { NUMBER($lost, minimumFractionDigits: 2) }, e o azar custou { NUMBER($luck, minimumFractionDigits: 2) }.
    }

guessing-best = Um palpite ótimo.
guessing-better = { $row } teria poupado { NUMBER($lost, minimumFractionDigits: 2) } palpite, em média.
guessing-unbeaten = A máquina não achou palpite melhor.
guessing-barely-better = { $row } era só um pouquinho melhor.
guessing-likely-better = { $row } teria poupado cerca de { NUMBER($lost, minimumFractionDigits: 2) } palpite, em média.
guessing-best-chance = A melhor chance de acertar a tempo: { $most } em { $size }.
guessing-better-chance = A chance de acertar a tempo era de { $found } em { $size }; { $row } dava { $most } em { $size }.
guessing-repeat = O palpite dado, { $guess }, repete o palpite { $number }.
guessing-ruled-out = O palpite dado, { $guess }, não podia ser a fileira escondida: a resposta ao palpite { $number }, { $row }, teria sido { $would }, mas foi { $got }.
guessing-lucky = Uma resposta de sorte.
guessing-unlucky = Uma resposta de azar.

guessing-retry-refused = Só dá para refazer um palpite de uma rodada encerrada.
guessing-retry-best = É um palpite ótimo: nenhum é melhor.
guessing-retry-unbeaten = A máquina não achou palpite melhor que esse.
guessing-retry-same = Esse foi o palpite dado.
guessing-retry-better = Esse supera o palpite dado, e ainda existe um melhor.
guessing-retry-no-better = Esse não é melhor que o palpite dado.
