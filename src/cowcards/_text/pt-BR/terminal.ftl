terminal-you = Você
terminal-hint = Dica: { $move }. { $reason }
terminal-type-one-of = Digite { $choices }.
terminal-type-again = { $caution } Digite de novo para jogar assim mesmo.
terminal-no-such-player = { $typed } não identifica um jogador. Escolha entre: { $choices }.
terminal-house-rule = Regra da casa: { $rule }
terminal-rules-more = Para ver mais, digite rules all, ou rules e uma palavra a buscar.
terminal-no-rule = Nenhuma regra menciona { $word }.
terminal-argument-word = PALAVRA
terminal-argument-name = NOME
terminal-help-rules = as regras, ou as que citam uma palavra
terminal-help-table = mostrar a mesa de novo
terminal-help-log = as últimas jogadas
terminal-help-hint = uma boa jogada, e por quê
terminal-help-undo = desfazer sua última jogada
terminal-helping-hand = Mãozinha: { $move }.

terminal-game = Jogo { $number }
terminal-game-of = Jogo { $number } de { $length }
terminal-next = Tecle Enter para o próximo jogo:
terminal-next-review = Tecle Enter para o jogo { $number }, ou digite review:
terminal-rematch = Digite rematch (revanche) ou quit (sair):
terminal-rematch-review = Digite rematch (revanche), review (análise) ou quit (sair):

terminal-players = { $game }: { $players }
terminal-bot-name =
    { $name } ({ $level ->
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] mestre
       *[other] { $level }
    })
terminal-local-commands = A qualquer hora: help (ajuda), rules, hint, undo, resume ou quit.
terminal-help-leave = sair; o jogo é salvo a cada jogada
terminal-help-resume = mudar para um jogo inacabado
terminal-help-review = rever as jogadas com o treinador
terminal-hints-off = Entre pessoas não há dicas. Comece com --hints para tê-las.
terminal-pass-keyboard = Passe o teclado para { $name }.
terminal-pass-keyboard-question = Tecle Enter quando ninguém mais estiver olhando:
terminal-enter-alone = Tecle apenas Enter, depois de passar o teclado.
terminal-bot-file = O robô deste jogo é um programa no seu computador: { $bot }
terminal-bot-file-question = Digite yes para executá-lo, se confiar nele:
terminal-bot-file-declined = O robô não foi executado, e o jogo salvo ficou como estava.

terminal-saved = Salvo. Para continuar:
terminal-saved-over = Salvo. Para rever passo a passo (ou, com review, para avaliar):
terminal-cannot-save = Não foi possível salvar em { $path }: { $cause }.
terminal-not-saved = Não foi possível salvar o jogo: { $cause }.
terminal-no-other-game = Não há outro jogo inacabado, então este continua.
terminal-choose-game = Digite um número, ou tecle Enter para ficar:
terminal-cowbell-saved = COWBELL, jogo { $number } de { $length }: { $players }
terminal-chickens-saved = Cows & Chickens, rodada { $round }: { $players }

terminal-static-link = Esse link é de um site sem servidor, cujos jogos ficam em um só navegador. Peça um link de convite de um servidor.
terminal-not-a-link = Isso não é o link de uma mesa. Ele é como http://192.168.1.5:2697/t/abc123; com um código de seis letras, use http://192.168.1.5:2697/CÓDIGO.
terminal-not-a-server = { $host } não é um servidor cowcards.
terminal-http-status = O servidor respondeu { $status } { $phrase }.
terminal-unreachable = Não foi possível acessar { $host }: { $cause }.
terminal-proxy-failed = Não foi possível acessar { $host } pelo proxy { $proxy }: { $cause }. Para dispensá-lo, inclua o host em NO_PROXY.
terminal-redirect-loop = { $host } só redireciona e nunca responde.
terminal-redirect-unsafe = { $host } redireciona para { $address }, que não é seguro seguir. Se confiar nesse endereço, entre por ele.
terminal-offline = A conexão caiu. Reconectando…
terminal-online = Voltou.

terminal-unknown-game = Essa mesa tem um jogo que este cowcards não conhece. Atualize-o.
terminal-your-name = Seu nome:
terminal-seat-back = De volta ao seu lugar.
terminal-seat-back-unnamed = De volta ao seu lugar. Para ocupar outro, use --name.
terminal-seats-taken = Todos os lugares estão ocupados, então você assiste.
terminal-seat-not-kept = Não foi possível anotar seu lugar em { $folder }: { $cause }. Não saia.
terminal-to-return = Para voltar a esta mesa:
terminal-bot-to-return = O lugar do robô fica guardado. O mesmo comando volta a ele.
terminal-bot-no-seat = Esta mesa não tem lugar livre para o robô.
terminal-bot-unseated = O robô não tem mais lugar nesta mesa.

terminal-joined = { $game } em { $link }
terminal-joined-commands = A qualquer hora: help (ajuda), rules, table ou quit.
terminal-lobby = À mesa: { $names }. Esperando o jogo começar.
terminal-lobby-host = { terminal-lobby } Digite start para começar.
terminal-paused = A mesa está pausada.
terminal-stood-in = Um robô está jogando por você. Digite resume para reassumir.
terminal-claim = { $name } pede o lugar de { $owner }. Digite allow (sim) ou deny (não).
terminal-no-claim = Ninguém pediu um lugar.
terminal-waiting = Esperando { $name }.
terminal-waiting-away = Esperando { $name }, que está ausente. Digite standin para pôr um robô.
terminal-waiting-others = Esperando os outros.
terminal-off-turn = Não é a sua vez.
terminal-moved-on = A mesa avançou. Tecle Enter para alcançá-la.
terminal-reaction = { $name }: { $reaction }
terminal-table-ended = Esta mesa foi encerrada.
terminal-help-step-away = dar uma saída; seu lugar fica guardado
terminal-table-help-moo = dizer isso à mesa
terminal-table-help-standin = pôr um robô no lugar de quem está ausente
terminal-table-help-resume = reassumir seu lugar; anfitrião: tirar da pausa
terminal-table-help-start = anfitrião: começar, com robôs nos lugares livres
terminal-table-help-pause = anfitrião: parar o jogo por um tempo
terminal-table-help-allow = anfitrião: devolver um lugar perdido
terminal-table-help-deny = anfitrião: recusar o pedido
terminal-table-help-leave = deixar seu lugar

terminal-replay-step = Jogada { $step } de { $moves }. Enter, back, um número, end ou help:
terminal-replay-last = Jogada { $step } de { $moves }. Enter para seguir, back, um número ou help:
terminal-replay-how = Tecle Enter, ou digite back, end ou uma jogada de 0 a { $moves }.
terminal-replay-unfinished = Este jogo não acabou, então o que está oculto continua oculto.
terminal-try-unfinished = Termine este jogo primeiro: continue com cowcards play resume.
terminal-try-over = Aqui o jogo já acabou. Volte a uma jogada primeiro.
terminal-seal-broken = Um lacre está rompido. { $cause }
terminal-seals-sound = As cartas ocultas conferem com os lacres. Compare-os com o que você viu:
terminal-enter = Enter
terminal-help-next = a próxima jogada
terminal-help-back = a jogada anterior
terminal-help-step = ir para essa jogada; 0 é o começo
terminal-help-end = contar o resto
terminal-help-as = ver pelos olhos de um jogador, ou tudo com all
terminal-help-try = jogar daqui contra robôs
terminal-help-leave-replay = sair do replay

terminal-cowbell-aim = Livre-se das cartas. Você só pode jogar a última se tiver o COWBELL.
terminal-cowbell-series = Quem somar menos fichas em { $length } jogos leva o título.
terminal-deck = { $count } no monte
terminal-hand-size = { $padded } { $count ->
        [0] cartas
        [one] carta
       *[other] cartas
    }
terminal-no-cards = bateu
terminal-side-left = (esq.)
terminal-side-right = (dir.)
terminal-holds-bell = COWBELL
terminal-holds-bell-private = COWBELL (em segredo)
terminal-pile = Pilha
terminal-pile-empty = vazia
terminal-scene = cenário:
terminal-scene-was = o cenário era
terminal-penalty = multa: { $count } cartas
terminal-to-cover = falta cobrir
terminal-combo = combo: { $count ->
        [0] 0 cartas
        [one] 1 carta
       *[other] { $count } cartas
    } até agora
terminal-wilds = curinga
terminal-bell = sino
terminal-magnet = Ímã
terminal-chips = Fichas
terminal-total = Total
terminal-champions = { $count ->
        [1] O título é de
       *[other] Dividem o título
    } { $names }!

terminal-ask-scene = Escolha um cenário, { $scenes }:
terminal-name-scene = Diga um cenário: { $scenes }.
terminal-no-card = Nenhuma carta sua se chama { $typed }. Digite o número dela, ou help.
terminal-none-playable = Nenhuma das cartas chamadas { $typed } pode ser jogada agora.
terminal-many-cards = { $count } cartas suas se chamam { $typed }. Digite um número.
terminal-which-card = Qual delas: { $cards }?
terminal-one-card = Jogue uma carta de cada vez.
terminal-no-number = Esse número não existe: você tem { $count ->
        [1] 1 carta
       *[other] { $count } cartas
    }.
terminal-advise-play = Jogar { $card }
terminal-advise-call = Escolher { $scene }
terminal-advise-draw = Comprar
terminal-advise-done = Encerrar a vez
terminal-help-play = jogar, por número ou parte do nome; [3] marca uma que serve
terminal-help-draw = comprar até poder jogar, ou pagar a multa da Ordenha
terminal-help-done = encerrar um combo
terminal-help-call = escolher um cenário, após um curinga

terminal-reviewing = Analisando
terminal-review-game = Jogo { $number }, vitória de { $name }
terminal-review-unfinished = O jogo { $number } não acabou, então as cartas ocultas continuam ocultas.
terminal-review-chances = Chances de ganhar ao longo de { $moves } jogadas, com as mãos abertas
terminal-review-bell = O COWBELL: { $holders }.
terminal-the-deck = o monte
terminal-holder-since = { $holder } (jogada { $step })
terminal-moment-mistake = Jogada { $number }, um erro: { $move }. Deixou { $chance }% de chance de ganhar, quando dava para ter { $best }%.
terminal-moment-doubt = Jogada { $number }, duvidosa: { $move }. Deixou { $chance }% de chance de ganhar, quando dava para ter { $best }%.
terminal-moment-best = Jogada { $number }, muito boa: { $move }. Foi a melhor, com { $chance }% de chance de ganhar.
terminal-percent = { $percent }%
terminal-played = ← jogada

terminal-review-accuracy = { $name } · { $percent }% de precisão
terminal-review-no-choice = Houve poucas escolhas importantes para dar uma nota de precisão.
terminal-review-nothing = O treinador não achou nada claramente melhor.
terminal-review-ask = Digite 1 para tentar de novo, why 1, all, ou Enter para seguir:
terminal-review-ask-all = Digite all para o relatório inteiro, ou Enter para seguir:
terminal-review-how =
    { $count ->
        [0] Digite all, ou tecle Enter.
        [one] Digite 1, why ou all, ou tecle Enter.
       *[other] Digite um número de 1 a { $count }, why e um número, ou all, ou tecle Enter.
    }
terminal-argument-number = número
terminal-help-retry = tentar esse momento de novo
terminal-help-why = a jogada melhor, e por quê
terminal-help-all = o relatório do jogo inteiro
terminal-help-back-to-review = voltar à análise
terminal-help-quit-review = sair
terminal-retry-task = Ache a melhor jogada, ou digite why ou back.
terminal-retry-solved = Achou! { $verdict }
terminal-retry-unsolved = Ainda não. { $verdict } Tente outra, ou digite why ou back.

terminal-chickens-aim = Descubra a fileira de { $places ->
        [4] quatro
       *[other] { $places }
    } { $look ->
        [colours] cores
        [cards] cartas
       *[suits] naipes
    } em { $guesses ->
        [7] sete
       *[other] { $guesses }
    } palpites. { $scoring ->
        [alternative] Quem esconde faz 1 por erro, e mais 5 se ela não for descoberta.
        [solo] O par é a média da máquina.
       *[standard] Acertar vale 1.
    }
terminal-board = O tabuleiro: { $size }.
terminal-board-named = O tabuleiro é o { $name }: { $size }.
terminal-strict = Modo rigoroso: cada palpite deve combinar com todas as respostas anteriores.
terminal-target = A partida vai até { $target }.
terminal-pegs = ● vermelha: carta no lugar certo.  ○ azul: carta no lugar errado.
terminal-round = Rodada { $round } · { $scores } · até { $target }
terminal-round-equal = Rodada { $round } · { $scores } · até { $target }, rodadas iguais
terminal-hiding-setter = Esconda uma fileira para { $guesser } descobrir.
terminal-hiding-guesser = { $setter } esconde uma fileira para você descobrir.
terminal-hiding-watcher = { $setter } esconde uma fileira para { $guesser } descobrir.
terminal-left = { $count ->
        [0] Não restam palpites
        [one] Resta 1 palpite
       *[other] Restam { $count } palpites
    }.
terminal-ask-row = Sua fileira (não vai aparecer), ou random:
terminal-ask-guess = Palpite { $number }:
terminal-repeated-guess = Esse foi o palpite { $number }, e a resposta foi { $answer }.
terminal-advise-set = Esconder { $row }
terminal-advise-guess = Chutar { $row }
terminal-help-row = uma fileira, por letra, nome ou símbolo; aceita espaço e vírgula
terminal-help-red = na resposta, vermelha: uma carta certa no lugar certo
terminal-help-blue = na resposta, azul: mais uma carta certa, mas em outro lugar

terminal-notes = Notas
terminal-argument-note = POSIÇÃO NAIPE
terminal-help-cross = riscar naipes de uma posição (sem posição, de todas)
terminal-help-lock = anotar que uma posição é deste naipe
terminal-help-erase = apagar notas: todas, ou as indicadas
terminal-cross-how = Diga os naipes a riscar, como em: cross 2 H D
terminal-lock-how = Diga uma posição e um naipe, como em: lock 2 H
terminal-note-place = Diga uma posição, de 1 a { $last }.

terminal-solo = { $game }, solo
terminal-solo-row = Fileira { $number } · par { NUMBER($par, minimumFractionDigits: 1) }
terminal-solo-none = Fileiras descobertas: { $found } de { $rows }.
terminal-solo-level = Fileiras descobertas: { $found } de { $rows }, bem no par.
terminal-solo-over = Fileiras descobertas: { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } acima do par.
terminal-solo-under = Fileiras descobertas: { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } abaixo do par.
terminal-next-row = Tecle Enter para a próxima fileira, ou digite quit:
terminal-next-row-review = Tecle Enter para a próxima fileira, ou digite review ou quit:

terminal-choice-offer = Antes do primeiro palpite, digite uma palavra se quiser escolher a partida:
terminal-offer-printed = { $name }: até { $target }; adivinhar primeiro ajuda muito.
terminal-offer-fair = { $name }: rodadas iguais, depois menos palpites.
terminal-offer-short = { $name }: até { $target }.
terminal-help-fair = antes do 1º palpite: rodadas iguais, depois menos palpites
terminal-help-short = antes do 1º palpite: uma partida curta
terminal-help-printed = antes do 1º palpite: a regra original
terminal-chosen-fair = Partida justa: só acaba com o mesmo número de rodadas para os dois.
terminal-chosen-short = Partida curta: até { $target }.
terminal-chosen-printed = Regra original: ganha quem chegar primeiro a { $target }.
terminal-choice-late = A partida já começou. Comece outra com --{ $word }.
terminal-guesses-used = Palpites, que desempatam: { $counts }
terminal-round-short-you = Você teve uma rodada a menos para pontuar.
terminal-round-short-they = { $name } teve uma rodada a menos para pontuar.
terminal-fair-rematch = Digite fair para uma revanche justa: rodadas iguais, depois menos palpites.
terminal-equal-explained = Rodadas iguais para os dois: no empate, ganha quem usou menos palpites.
terminal-equal-last-round = A meta foi atingida, mas, com rodadas iguais, ainda falta esta. Se der empate, ganha quem usou menos palpites.
terminal-equal-level = Deu empate em pontos e em palpites, então cada um adivinha mais uma fileira.

terminal-review-no-round = Ainda não há rodada terminada para analisar.
terminal-review-guess = { $count ->
        [1] Rodada { $round }, palpite { $number }: { $row }, com { $count } fileira ainda possível.
       *[other] Rodada { $round }, palpite { $number }: { $row }, com { $count } fileiras ainda possíveis.
    }
terminal-review-piles = Barras curtas são boas: sobra menos para procurar. ← marca a resposta dada.
terminal-review-possible = { $count ->
        [1] Esta era a única fileira possível:
       *[other] Estas { $count } fileiras eram possíveis. A tabela as conta por resposta.
    }
terminal-review-some = { $count } fileiras eram possíveis, como estas. A tabela as conta por resposta.
terminal-review-round = Rodada { $number } · { $name } adivinha
terminal-about-guess = Palpite { $number }: { $text }
terminal-review-missed = { $verdict } A fileira era { $row }.
terminal-review-totals = Habilidade e sorte, em palpites
terminal-review-key = Perda: o que as escolhas custaram, em média. Sorte: o que as respostas pouparam.
terminal-found-of = { $found } de { $all }
terminal-column-guess = Palpite
terminal-column-answer = Resposta
terminal-column-solver = Máquina
terminal-column-left = Restam
terminal-column-best = Melhor
terminal-column-lost = Perda
terminal-column-luck = Sorte
terminal-column-grade = Nota
terminal-column-found = Acertos
terminal-column-guesses = Palpites
terminal-column-par = Par
terminal-grade-best = ótimo
terminal-grade-good = bom
terminal-grade-loose = fraco
terminal-grade-wasteful = ruim

terminal-solve-bad-answer = A resposta deve ter as vermelhas e depois as azuis, como em SSHD=1,0.
terminal-solve-no-answer = O palpite { $number } está sem resposta. Inclua vermelhas e azuis, como em SSHD=1,0.
terminal-solved = Resolvido: a fileira é { $row }.
terminal-solve-all = Todas as { $count } fileiras são possíveis.
terminal-solve-left = { $count ->
        [1] 1 fileira ainda possível
       *[other] { $count } fileiras ainda possíveis
    }:
terminal-solve-many = { $count } fileiras ainda são possíveis.
terminal-solve-best = Melhor palpite: { $row }
terminal-solve-best-found = O palpite da máquina: { $row }
terminal-solve-cannot-be = (não pode ser a fileira, mas é o que mais revela)
terminal-solve-not-the-row = (não pode ser a fileira)
terminal-solve-others = { $more ->
        [0] Igualmente bons: { $rows }
       *[other] Igualmente bons: { $rows } e mais { $more }
    }
terminal-solve-cost = O jogo perfeito leva { $average } palpites em média e no máximo { $worst } ({ $total } em { $rows } fileiras).
terminal-solve-cost-found = O plano leva { $average } palpites em média e no máximo { $worst } ({ $total } em { $rows } fileiras), sem prova de que é o melhor.
terminal-solve-estimate = A estimativa é de { NUMBER($average, minimumFractionDigits: 1) } palpites em média. Com tantas fileiras, não há prova de que o palpite é o melhor.
terminal-solve-would-fit = { $clue } serviria como { $answers }
terminal-table-help-calloff = pedir ou aceitar anular uma partida ranqueada
terminal-table-help-playon = recusar a anulação
terminal-call-off = { $name } quer que a partida não conte para ninguém. Digite calloff (sim) ou playon (não).
terminal-confirm-resigning = { $caution } Digite de novo para desistir, ou calloff para pedir que a partida seja anulada.
terminal-night-code = Esse código é de uma noite de jogos, que se joga no navegador: { $link }
