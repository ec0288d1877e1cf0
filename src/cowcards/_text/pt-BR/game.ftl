game-cowbell-title = COWBELL
game-cowbell-pitch = Corra para jogar a última carta, mas só bate quem tem o sino.
game-cowbell-score = Fichas
game-cowbell-score-note = Cartas que sobram na mão dão fichas. Ganha quem tiver menos.
game-cowbell-series = Jogos da série
game-cowbell-series-note = Quem somar menos fichas leva o título.
game-cowbell-length =
    { $games ->
        [1] Um jogo
       *[other] { $games } jogos
    }

game-chickens-title = Cows & Chickens
game-chickens-pitch = Quatro cartas se escondem no celeiro. Descubra a fileira em sete palpites.
game-chickens-score = Pontos
game-chickens-scoring = Pontuação
game-chickens-standard-note = Quem adivinha faz 1 ponto se descobrir a fileira.
game-chickens-alternative-note = Quem esconde faz 1 ponto por palpite errado, e mais 5 se a fileira não for descoberta.
game-chickens-average = As fileiras que você achou levaram { $average } palpites em média. O jogo perfeito leva { $optimum }.
