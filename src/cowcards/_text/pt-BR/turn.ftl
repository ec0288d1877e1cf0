turn-yours =
    { $last ->
        [won] Você { $did }!
       *[other] Você { $did }.
    }
turn-theirs =
    { $last ->
        [won] { $name } { $did }!
       *[other] { $name } { $did }.
    }

turn-hands-cw = mandou todas as mãos para a esquerda
turn-hands-ccw = mandou todas as mãos para a direita
turn-played = jogou { $card }
turn-played-drawn = teve de jogar a carta comprada { $card }
turn-added = juntou { $card }
turn-covered = cobriu o ímã com { $card }
turn-stacked = repassou a multa com { $card }
turn-drew =
    { $count ->
        [1] comprou uma carta
       *[other] comprou { $count } cartas
    }
turn-drew-cards = comprou { $cards }
turn-milked =
    { $count ->
        [1] comprou uma carta pela Ordenha
       *[other] comprou { $count } cartas pela Ordenha
    }
turn-milked-cards = comprou { $cards } pela Ordenha
turn-milked-nothing = não achou o que comprar pela Ordenha
turn-took-bell = pegou o COWBELL de { $giver }
turn-took-your-bell = pegou o COWBELL de você
turn-took-pile-bell = pegou o COWBELL da pilha
turn-had-bell = já tinha o COWBELL
turn-no-bell = não recebeu o COWBELL de ninguém
turn-called = escolheu { $scene }
turn-passed = passou, sem ter o que comprar
turn-left-uncovered = deixou o ímã descoberto, sem ter o que comprar
turn-ended-combo = encerrou o combo
turn-won = ganhou tocando o COWBELL

turn-you-hands-cw = mandou todas as mãos para a esquerda
turn-you-hands-ccw = mandou todas as mãos para a direita
turn-you-played = jogou { $card }
turn-you-played-drawn = teve de jogar a carta comprada { $card }
turn-you-added = juntou { $card }
turn-you-covered = cobriu o ímã com { $card }
turn-you-stacked = repassou a multa com { $card }
turn-you-drew =
    { $count ->
        [1] comprou uma carta
       *[other] comprou { $count } cartas
    }
turn-you-drew-cards = comprou { $cards }
turn-you-milked =
    { $count ->
        [1] comprou uma carta pela Ordenha
       *[other] comprou { $count } cartas pela Ordenha
    }
turn-you-milked-cards = comprou { $cards } pela Ordenha
turn-you-milked-nothing = não achou o que comprar pela Ordenha
turn-you-took-bell = pegou o COWBELL de { $giver }
turn-you-took-pile-bell = pegou o COWBELL da pilha
turn-you-had-bell = já tinha o COWBELL
turn-you-no-bell = não recebeu o COWBELL de ninguém
turn-you-called = escolheu { $scene }
turn-you-passed = passou, sem ter o que comprar
turn-you-left-uncovered = deixou o ímã descoberto, sem ter o que comprar
turn-you-ended-combo = encerrou o combo
turn-you-won = ganhou tocando o COWBELL
