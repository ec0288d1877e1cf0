cowbell-your-turn = Sua vez
cowbell-your-phase =
    { $phase ->
        [milk] Hora da Ordenha!
        [cover] Cubra seu ímã
        [beef] Seu combo
        [beef-drawn] Seu combo
        [call] Escolha um cenário
        [opening-call] Escolha um cenário
       *[turn] Sua vez
    }
cowbell-their-turn = Vez de { $name }
cowbell-their-phase =
    { $phase ->
        [milk] Encarando uma multa de { $penalty }…
        [cover] Cobrindo o ímã…
        [beef] Montando um combo…
        [beef-drawn] Montando um combo…
        [call] Escolhendo um cenário…
        [opening-call] Escolhendo um cenário…
       *[turn] { "" }
    }
cowbell-you-won = Você tocou o COWBELL!
cowbell-they-won = { $name } tocou o COWBELL!
cowbell-tap-again = Toque de novo para jogar.
cowbell-lifted = A carta { $card } está levantada. Toque de novo para jogar. { $effect }

cowbell-you-have-bell = Você já tem o sino
cowbell-they-have-bell = { $name } já tem o sino

cowbell-left = Cartas que sobraram
cowbell-left-worth =
    { $count ->
        [1] { $cards }: { $chips } fichas
       *[other] { $cards }: { $chips } fichas cada
    }
cowbell-left-times =
    { $count ->
        [1] { $chips }
       *[other] { $count } × { $chips }
    }
cowbell-left-heading = Cartas que sobraram, e suas fichas:
cowbell-left-sum = { $name }: { $cards } = { $chips }

cowbell-ask-play = Jogue uma carta:
cowbell-ask-add = Junte uma carta:
cowbell-ask-cover = Cubra o ímã:
cowbell-ask-or-draw = Jogue uma carta, ou digite draw para comprar:
cowbell-ask-or-done = Junte uma carta, ou digite done para parar:
cowbell-ask-draw = Tecle Enter para comprar:
cowbell-ask-done = Tecle Enter para encerrar a vez:
cowbell-no-scene = sem cenário

cowbell-move-draw = Comprar
cowbell-move-done = Encerrar a vez
cowbell-move-call = Escolher { $scene }
