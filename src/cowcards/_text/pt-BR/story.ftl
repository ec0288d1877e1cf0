story-position = O jogo começa de uma posição pronta.
story-reshuffled = A pilha foi embaralhada e virou o novo monte.
story-hands-cw = Todas as mãos passaram para a esquerda.
story-hands-ccw = Todas as mãos passaram para a direita.

story-dealt = { $name } deu as cartas e virou { $card }.
story-played = { $name } jogou { $card }.
story-played-drawn = { $name } teve de jogar a carta comprada: { $card }.
story-added = { $name } juntou { $card }.
story-covered = { $name } cobriu o ímã com { $card }.
story-stacked = { $name } repassou a multa com { $card }.
story-drew =
    { $count ->
        [1] { $name } comprou uma carta.
       *[other] { $name } comprou { $count } cartas.
    }
story-drew-cards = { $name } comprou { $cards }.
story-milked =
    { $count ->
        [1] { $name } comprou uma carta pela Ordenha.
       *[other] { $name } comprou { $count } cartas pela Ordenha.
    }
story-milked-cards = { $name } comprou { $cards } pela Ordenha.
story-milked-nothing = { $name } não achou o que comprar pela Ordenha.
story-took-bell = { $name } pegou o COWBELL de { $giver }.
story-took-your-bell = { $name } pegou o COWBELL de você.
story-took-pile-bell = { $name } pegou o COWBELL da pilha.
story-had-bell = { $name } já tinha o COWBELL.
story-no-bell = { $name } não recebeu o COWBELL de ninguém.
story-called = { $name } escolheu { $scene }.
story-passed = { $name } passou, sem ter o que comprar.
story-left-uncovered = { $name } deixou o ímã descoberto, sem ter o que comprar.
story-ended-combo = { $name } encerrou o combo.
story-won = { $name } tocou o COWBELL e ganhou!

story-you-dealt = Você deu as cartas e virou { $card }.
story-you-played = Você jogou { $card }.
story-you-played-drawn = Você teve de jogar a carta comprada: { $card }.
story-you-added = Você juntou { $card }.
story-you-covered = Você cobriu o ímã com { $card }.
story-you-stacked = Você repassou a multa com { $card }.
story-you-drew =
    { $count ->
        [1] Você comprou uma carta.
       *[other] Você comprou { $count } cartas.
    }
story-you-drew-cards = Você comprou { $cards }.
story-you-milked =
    { $count ->
        [1] Você comprou uma carta pela Ordenha.
       *[other] Você comprou { $count } cartas pela Ordenha.
    }
story-you-milked-cards = Você comprou { $cards } pela Ordenha.
story-you-milked-nothing = Você não achou o que comprar pela Ordenha.
story-you-took-bell = Você pegou o COWBELL de { $giver }.
story-you-took-pile-bell = Você pegou o COWBELL da pilha.
story-you-had-bell = Você já tinha o COWBELL.
story-you-no-bell = Você não recebeu o COWBELL de ninguém.
story-you-called = Você escolheu { $scene }.
story-you-passed = Você passou, sem ter o que comprar.
story-you-left-uncovered = Você deixou o ímã descoberto, sem ter o que comprar.
story-you-ended-combo = Você encerrou o combo.
story-you-won = Você tocou o COWBELL e ganhou!
