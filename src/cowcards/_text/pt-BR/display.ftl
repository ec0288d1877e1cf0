display-seat = Lugar { $seat }
display-own-seat = Lugar { $seat } (você)
display-top = Carta do topo
display-moves = Jogadas
display-hidden-cards =
    { $count ->
        [1] 1 carta escondida
       *[other] { $count } cartas escondidas
    }
display-cowbell-turn = COWBELL: é a vez do lugar { $seat }. Fase: { $phase }. Cenário: { $scene }. Sentido: { $direction }. Monte: { $deck }.
display-cowbell-won = COWBELL: o lugar { $seat } venceu. Fichas por lugar: { $chips }.
display-penalty = Cartas de multa a comprar: { $count }.
display-combo = Cartas no combo até agora: { $count }.
display-series = Jogo { $number } de { $length }. Total de fichas por lugar: { $totals }.
display-chickens-set = Cows & Chickens, rodada { $round }: o lugar { $seat } esconde uma fileira.
display-chickens-guess = Cows & Chickens, rodada { $round }: o lugar { $seat } dá o palpite. Palpites restantes: { $left }.
display-chickens-over = Cows & Chickens, rodada { $round }: o lugar { $seat } venceu.
display-points = Pontos por lugar: { $points }. Meta: { $target }.
display-hidden-row = Fileira escondida
display-guess = Palpite { $number }
