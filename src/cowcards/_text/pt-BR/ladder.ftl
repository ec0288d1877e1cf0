ladder-title = A escada
ladder-game = Jogo
ladder-play = Enfrentar { $name }
ladder-play-next = Agora, enfrentar { $name }
ladder-carry-on = Continuar com { $name }
ladder-terms-cowbell = Ganhe um jogo para liberar o próximo rival.
ladder-terms-series = Termine { $games } jogos com menos fichas para ganhar este degrau.
ladder-series = Série de { $games } jogos
ladder-terms-chickens = Ganhe uma partida justa até 3 pontos para liberar o próximo rival.
ladder-terms-unaided = Nesta altura, é preciso ganhar sem dicas, sem desfazer e sem mãozinha.
ladder-helped = Você teve ajuda, então esta tentativa não vale o degrau.
ladder-start-again = Recomeçar a série
ladder-progress = Você venceu { $beaten } de { $rivals }
ladder-strength = Ganha { $share }
ladder-baseline-cowbell = Os números são as vitórias de cada rival contra um robô que joga qualquer carta que sirva. Nenhum rival vê suas cartas.
ladder-baseline-chickens = Os números são as vitórias de cada rival contra o robô médio. Nenhum rival vê sua fileira.
ladder-rung-beaten = Você já venceu este rival.
ladder-rung-shut = Vença primeiro o rival anterior.
ladder-done = Você chegou ao topo da escada!
ladder-done-note = Todos os rivais adorariam jogar com você de novo.

ladder-style-puddle = Para o combo cedo, nunca repassa uma Ordenha e escolhe a carta errada.
ladder-style-willow = Gentil demais para jogar Ordenha ou ímã enquanto tiver outra carta.
ladder-style-hopper = Joga Vira-Vaca sempre que pode, por melhor que seja a mão.
ladder-style-henrietta = Sempre volta para casa, no celeiro.
ladder-style-truffle = Devora os curingas primeiro e não guarda nada para depois.
ladder-style-buzz = Não sossega e muda de cenário sempre que pode.
ladder-style-rufus = Joga logo todos os ímãs, para buscar o COWBELL.
ladder-style-dobbin = Segue a passo no mesmo cenário enquanto der.
ladder-style-gruff = Ataca com uma Ordenha sempre que pode.
ladder-style-nibbles = Joga com cuidado e guarda a Vaca no Brejo até não ter outro jeito.
ladder-style-rusty = Lembra de cada carta e dá o bote com a Força de Touro.
ladder-style-duchess = Nível mestre. Lembra de tudo e pensa lá na frente.

ladder-style-dizzy = Chuta sem pensar e esconde quatro do mesmo naipe.
ladder-style-shelly = Muda uma carta por vez e esconde fileiras iguais de trás para a frente.
ladder-style-bubbles = Só lembra da última resposta e esconde apenas dois naipes.
ladder-style-sorrel = Descobre que naipes você escondeu, depois mistura tudo e torce.
ladder-style-tally = Começa contando seus naipes, um de cada vez.
ladder-style-scout = Segue as cartas vermelhas e nem liga para as azuis.
ladder-style-bramble = Começa com um de cada naipe e só lembra da primeira e da última resposta.
ladder-style-valentine = Tenta o máximo de copas que couber e lembra de três respostas.
ladder-style-mittens = Não esquece nada, mas tenta o mínimo de naipes de cada vez.
ladder-style-domino = Sempre começa com dois palpites de pares e depois fecha o cerco.
ladder-style-vixen = Não esquece nada e tenta o máximo de naipes de cada vez.
ladder-style-professor = Nível mestre. Dá sempre o melhor palpite que existe.

ladder-badges = Medalhas: { $earned } de { $badges }
ladder-new-badges =
    { $count ->
        [1] Medalha nova!
       *[other] Medalhas novas!
    }
ladder-earned = Você já ganhou esta.
ladder-not-earned = Você ainda não ganhou esta.
ladder-badge-comeback = Volta por cima
ladder-badge-comeback-note = Vença um rival, enfim, depois de três derrotas ou mais.
ladder-badge-flying = A todo galope
ladder-badge-flying-note = Suba três degraus seguidos, todos de primeira.
ladder-badge-streak = Estouro da boiada
ladder-badge-streak-note = Vença cinco robôs diferentes sem perder no meio.
ladder-badge-sharp = Olho de águia
ladder-badge-sharp-note = Ganhe em Cows & Chickens descobrindo três fileiras ou mais, nenhuma com mais de três palpites.
ladder-badge-all-round = Pau pra toda obra
ladder-badge-all-round-note = Vença o sexto rival nos dois jogos.
ladder-badge-top = Estrela da feira
ladder-badge-top-note = Vença o mestre no topo de uma escada.
ladder-title-of = A escada de { $name }
