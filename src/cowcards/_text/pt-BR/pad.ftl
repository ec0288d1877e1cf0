pad-list-title = Cartas de verdade
pad-title-cowbell = Placar de COWBELL
pad-note-cowbell = Conta as fichas e sabe quem dá as cartas.
pad-title-referee = Juiz
pad-note-referee = Cows & Chickens: guarda a fileira secreta, responde aos palpites e marca os pontos.
pad-title-helper = Ajudante de palpites
pad-note-helper = Cows & Chickens: mostra o que ainda é possível e percebe respostas erradas.
pad-start = Começar
pad-start-label = Começar: { $title }
pad-yours = Seus blocos
pad-forget-label = Tirar desta lista: { $title } { $names }
pad-forget-title = Remover este bloco?
pad-forget-text = Ele sai desta lista. O link continua abrindo.
pad-missing = Nenhum bloco aqui

pad-setup = Nomes e opções
pad-setup-board = Mudar o tabuleiro
pad-player = Jogador { $number }
pad-deals-first = (dá as cartas primeiro)
pad-hides-first = (esconde primeiro)
pad-add-player = Incluir o próximo, no sentido horário
pad-games =
    { $games ->
        [1] Um jogo
       *[other] { $games } jogos
    }
pad-games-fewer = Um jogo a menos
pad-games-more = Um jogo a mais

pad-undo = Desfazer
pad-undone = Desfeito. No menu, dá para Refazer.
pad-redo = Refazer
pad-menu = Menu
pad-share = Deixar acompanhar
pad-share-note = Os outros veem o bloco mudar enquanto você escreve. Só os seus aparelhos escrevem nele.
pad-export = Exportar como CSV
pad-corrections = Corrigir uma anotação
pad-start-afresh = Recomeçar
pad-clear-title = Recomeçar?
pad-clear-text = Todas as anotações deste bloco serão apagadas, também para quem o acompanha.
pad-clear = Limpar o bloco
pad-remove = Remover

pad-would-move-round-end = Isso mudaria o momento em que a rodada acabou. Desfaça antes as anotações seguintes.
pad-would-end-match = Isso encerraria a partida antes das últimas anotações. Desfaça-as primeiro.
pad-nothing-to-redo = Não há nada para refazer.
pad-changed-title = Alterado em outro lugar
pad-changed-text = Este bloco mudou enquanto o formulário estava aberto. Salvar pode substituir essa mudança.
pad-changed-keep = Não salvar
pad-changed-save = Salvar o meu
pad-game-reads = O jogo { $number } está salvo como { $scores }.
pad-score = { $name } { $chips }

pad-next-game = Jogo { $number } de { $games }: { $dealer } dá as cartas
pad-champions =
    { $count ->
        [1] { $names } leva o título!
       *[other] { $names } dividem o título!
    }
pad-game-column = Jogo
pad-went-out = bateu
pad-total = Total
pad-fewest-wins = Ganha quem tiver menos fichas.
pad-following-note = Você está acompanhando este bloco.
pad-score-game = Marcar o jogo { $number }
pad-correct-game = Corrigir o jogo { $number }
pad-game-number = Jogo { $number }
pad-winner = Quem bateu?
pad-no-winner = Escolha quem bateu.
pad-count-note = Toque nas cartas que sobraram em cada mão, ou digite o total.
pad-add-cows = Somar uma vaca: { $count } até agora
pad-add-actions = Somar um ímã ou uma Ordenha: { $count } até agora
pad-add-wilds = Somar um curinga: { $count } até agora
pad-total-label = Fichas de { $name }
pad-bad-total = Digite o total de { $name }, como 35.
pad-count-again = Recontar
pad-remove-game = Remover este jogo
pad-remove-game-title = Remover o jogo { $number }?

pad-hide-prompt = { $name }: esconda uma fileira, em segredo
pad-hide = Esconder
pad-guess-prompt = { $name }: palpite { $number } de { $most }
pad-guess = Chutar
pad-answer-spoken =
    { $red } { $red ->
        [1] vermelha
       *[other] vermelhas
    } e { $blue } { $blue ->
        [1] azul
       *[other] azuis
    }.
pad-found = { $name } acertou!
pad-missed = { $name } não acertou!
pad-match-won = { $name } ganhou a partida!
pad-hid-row = escondeu uma fileira
pad-correct-entry = Corrigir a anotação { $number }
pad-correcting-guess = Corrigindo o palpite { $number }, que era { $row }
pad-correcting-row = Corrigindo a fileira secreta.
pad-row-again = Refaça a fileira de { $name }
pad-guess-again = Refaça o palpite de { $name }
pad-cancel = Cancelar

pad-possible =
    { $count ->
        [1] 1 possível
       *[other] { $count } possíveis
    }
pad-possible-title = Ainda possíveis
pad-possible-many = { $count } fileiras combinam com as respostas, e são muitas para listar. Anote outro palpite.
pad-best-guess = Melhor palpite
pad-good-guess = Bom palpite
pad-enter-guess = Anote o palpite da sua mesa
pad-round-over = Fim da rodada
pad-following = Acompanhando
pad-answer = Resposta
pad-new-round = Nova rodada
pad-guess-number = Palpite { $number }
pad-change-card = Carta { $number }: { $suit }. Mudar
pad-reds = Vermelhas: lugar certo
pad-blues = Azuis: lugar errado
pad-fix = Mudar { $number }
pad-correct-guess = Corrigir o palpite { $number }
pad-remove-guess = Remover
pad-remove-guess-title = Remover o palpite { $number }?
pad-remove-guess-text = O palpite e a resposta sairão do tabuleiro.
pad-merged-title = Alterado em dois aparelhos
pad-merged-text = Dois aparelhos escreveram neste bloco sem estar conectados. O que os dois escreveram foi reunido, então confira se nada está repetido.
pad-merged-aside = Estes registros não encaixaram e ficaram de fora:
pad-merged-close = Ver o bloco
pad-aside-game = Uma partida que { $name } ganhou
pad-aside-row = Uma fileira escondida
