coach-wins = É sua última carta e você tem o COWBELL, então ela ganha o jogo.
coach-only-card = É a única carta que você pode jogar.
coach-close = Ganha cerca de { $chance }% das vezes, e a segunda melhor jogada é quase tão boa.
coach-leads = Ganha cerca de { $chance }% das vezes, e a segunda melhor jogada, { $against }%.
coach-sentences = { $first } { $second }
coach-assumes-bots = Estas chances valem contra robôs destes níveis, se você continuar seguindo o treinador.
coach-assumes-people = Estas chances supõem que as outras pessoas jogam como o robô médio e que você continua seguindo o treinador.

coach-fact-out-now = Você bate nesta vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-out-soon = Você bate até a sua próxima vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-rival-out = Um rival bate antes da sua próxima vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-bell = Você começa a próxima vez com o COWBELL em { $count } de { $deals } simulações, contra { $against }.
coach-fact-no-draw = Você não precisa comprar na próxima vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-next-draws = O próximo jogador compra em { $count } de { $deals } simulações, contra { $against }.
coach-fact-magnet = Você tem um ímã para a próxima vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-card = Você tem { $card } para a próxima vez em { $count } de { $deals } simulações, contra { $against }.
coach-fact-better-placed = Depois da sua próxima vez, você fica melhor em { $count } de { $deals } simulações, e pior em { $against }.

coach-fact-own-cards =
    { $cards ->
        [1] Em média, você começa a próxima vez com { $cards } carta, contra { $against }.
       *[other] Em média, você começa a próxima vez com { $cards } cartas, contra { $against }.
    }
coach-fact-rival-cards =
    { $cards ->
        [1] Em média, a menor mão rival tem { $cards } carta na sua próxima vez, contra { $against }.
       *[other] Em média, a menor mão rival tem { $cards } cartas na sua próxima vez, contra { $against }.
    }

coach-well-played = Foi a melhor jogada: ganha cerca de { $chance }% das vezes, e a segunda melhor, { $against }%.
coach-mistake = Em vez de { $move }, { $better } teria aumentado a chance de ganhar de { $before }% para { $after }% (±{ $margin }).
coach-doubt = Em vez de { $move }, { $better } talvez aumentasse a chance de ganhar de { $before }% para { $after }% (±{ $margin }).
coach-playing = jogar { $card }
coach-calling = escolher { $scene }
coach-drawing = comprar
coach-stopping = parar
coach-then = { $first } e depois { $last }

coach-retry-forced = Era a única jogada.
coach-retry-unbeaten = O treinador não achou jogada claramente melhor.
coach-retry-same = Essa foi a jogada feita. Ela ganha cerca de { $chance }% das vezes, e outra ganha { $best }%.
coach-retry-worse = Essa ganha cerca de { $chance }% das vezes, e outra jogada ganha { $best }%.
