refusal-no-pad = Esse bloco não existe aqui. Confira o link.
refusal-pad-not-yours = Só o aparelho que começou este bloco pode escrever nele.
refusal-pad-stale = O bloco mudou, talvez em outra aba. Olhe de novo.
refusal-pad-names-cowbell = Este bloco leva de 2 a 4 nomes.
refusal-pad-names-referee = Este bloco leva dois nomes.
refusal-pad-names-helper = Este bloco não leva nomes.
refusal-pad-same-name = Dois jogadores têm o mesmo nome. Dê um nome diferente a cada um.
refusal-pad-nothing-to-undo = Não há nada para desfazer.
refusal-pad-other-setup = Para outro jogo ou outros jogadores, comece um bloco novo.
refusal-pad-other-board = Estas fileiras são de outro tabuleiro. Apague-as primeiro ou comece um bloco novo.
refusal-pad-would-break-strict = No modo rigoroso, isso deixaria um palpite contrariando uma resposta anterior. Desfaça esse palpite primeiro.
refusal-pad-no-entry = Não existe a anotação { $number }.
refusal-pad-full = Este bloco está cheio. Comece outro.
refusal-pad-wrong-entry = Essa anotação é de outro tipo de bloco.
refusal-pad-many-guesses = São mais palpites do que cabem em uma rodada. Comece outra.
refusal-pad-series-short =
    Uma série de { $games ->
        [1] { $games } jogo
       *[other] { $games } jogos
    } não tem o jogo { $number }. Aumente a série.
refusal-pad-hands = Informe a mão de cada um dos { $players } jogadores, e um vencedor.
refusal-pad-winner-has-cards = { $name } bateu, então não tem cartas e marca 0.
refusal-pad-loser-has-none = { $name } não bateu, então tem pelo menos uma carta.
refusal-pad-one-deck = Um baralho não tem cartas para todas essas mãos. Conte de novo.
refusal-pad-chips-odd = Nenhuma mão dá o total de { $chips } de { $name }: as cartas valem 5, 15 ou 25 fichas.
refusal-pad-chips-high = Nenhuma mão dá as { NUMBER($chips, useGrouping: 0) } fichas de { $name }: o baralho inteiro vale { $most }.
refusal-pad-too-many-cows = { $name } não pode ter { $held } vacas: o baralho tem { $most }.
refusal-pad-too-many-actions = { $name } não pode ter { $held } ímãs e Ordenhas: o baralho tem { $most }.
refusal-pad-too-many-wilds = { $name } não pode ter { $held } curingas: o baralho tem { $most }.

refusal-daily-token = Invente um token aleatório de { $least } ou mais caracteres, guarde-o e envie-o como token Bearer.
refusal-daily-not-opened = Você não abriu o enigma desse dia. Abra o de hoje.
refusal-daily-finished = Você já terminou este enigma.
refusal-daily-early = Esse dia ainda não começou em lugar nenhum, então não tem fileira.
refusal-daily-before = Não havia fileira do dia antes de { $day }.
refusal-daily-stale = Este enigma avançou, talvez em outra aba. Olhe de novo.

refusal-no-lesson =
    Este tutorial tem { $count ->
        [1] { $count } lição
       *[other] { $count } lições
    }.
refusal-lesson-over = Esta lição acabou. Siga para a próxima.
refusal-no-replay = Esse replay não existe aqui. Confira o link.
refusal-replay-no-game = Este registro não tem o jogo { $number }: o último é o jogo { $last }.
refusal-replay-long = Esse jogo tem mais de { $most } jogadas, o que é demais para mostrar aqui. Baixe-o e use `cowcards replay`.

refusal-name-control = Um nome não pode ter caracteres de controle.
refusal-name-blank = Digite um nome, para os outros saberem quem é você.
refusal-name-long = Um nome pode ter no máximo { $most } caracteres.
refusal-link-damaged = Esse link está danificado. Confira se foi copiado inteiro.
refusal-no-game = Não existe jogo chamado { $game }. Escolha { $choices }.
refusal-no-seat = Você está sem lugar nesta mesa. Entre de novo ou peça seu lugar ao anfitrião.
refusal-seat-lost = Este aparelho não tem mais esse lugar. Você ainda pode assistir.
refusal-key-reused = Essa Idempotency-Key veio com outra requisição. Use uma chave nova.
refusal-players-only = Só quem joga pode fazer isso. Sente-se à mesa primeiro.
refusal-claim-waiting = Você só assiste até o anfitrião lhe dar o lugar.
refusal-host-has-no-seat = Você comanda a mesa, mas não tem lugar. Sente-se para jogar.
refusal-host-only = Só o anfitrião pode fazer isso.
refusal-ended = O anfitrião encerrou esta mesa. Comece outra.
refusal-no-such-seat = Não existe o lugar { $seat }: os lugares vão de 0 a { $last }.
refusal-game-not-played = Esta mesa não teve um jogo { $number }.
refusal-game-not-over = Esse jogo não acabou, então as cartas ocultas continuam ocultas.
refusal-stale-move = O jogo avançou. Olhe a mesa de novo e escolha sua jogada.
refusal-stale-hint = O jogo avançou. Peça a dica de novo.
refusal-hints-off = Esta mesa está sem dicas. O anfitrião pode liberá-las antes de começar.
refusal-undo-off = Nesta mesa não dá para desfazer. O anfitrião pode permitir antes de começar.
refusal-undo-stale = O jogo mudou desde o seu pedido, então nada foi desfeito.
refusal-undo-nothing = Você não tem nenhuma jogada para desfazer.
refusal-undo-final = Essa jogada fica: ela mostrou algo escondido, ou o jogo já seguiu.
refusal-helping-bot = A mãozinha é para uma pessoa, e esse lugar é de um robô.
refusal-helping-rated = Este jogo é ranqueado. Dê a mãozinha antes do próximo.
refusal-not-started = O jogo ainda não começou.
refusal-paused = O jogo está pausado. Espere o anfitrião continuar.
refusal-game-over = O jogo acabou.
refusal-off-turn = Não é a sua vez. Espere por { $name }.
refusal-many-spectators = Há gente demais assistindo a esta mesa. Tente mais tarde.
refusal-no-such-bot = { $game } não tem o robô { $level }. Escolha { $choices }.
refusal-player-count = { $game } é para { $count } jogadores, e não { $given }.
refusal-player-range = { $game } é para { $least } a { $most } jogadores, e não { $given }.
refusal-nothing-to-pause = Não há jogo em andamento para pausar.
refusal-nothing-to-resume = Não há jogo em andamento para continuar.
refusal-claim-bot = Esse lugar é de um robô. Escolha o lugar que era seu.
refusal-claim-open = Esse lugar está livre, então é só entrar.
refusal-claim-answered = Esse pedido de lugar já foi respondido.
refusal-pass-spent = Esse link já foi usado ou expirou. Crie outro no seu outro aparelho.
refusal-seat-gone = Esse lugar não é mais seu. Entre de novo ou peça-o ao anfitrião.
refusal-seat-taken = Esse lugar está ocupado. Escolha outro ou assista.
refusal-full = A mesa está cheia. Você pode assistir ou pedir um lugar ao anfitrião.
refusal-rules-mid-series = As regras só podem mudar para uma revanche, depois que a série acabar.
refusal-ready-early = Isso é para quando um jogo acaba.
refusal-stand-in-early = Um robô só substitui alguém durante o jogo.
refusal-stand-in-bot = Esse lugar já é de um robô.
refusal-stand-in-slow = Este é um jogo sem pressa, então { $name } pode jogar até o tempo acabar.
refusal-stand-in-present = { $name } está à mesa, então só essa pessoa pode pedir um substituto.
refusal-no-person = Não há uma pessoa nesse lugar.
refusal-table-exists = Essa mesa já existe. Tente de novo com outra Idempotency-Key.
refusal-table-has-host = Essa mesa já foi criada e agora tem outro anfitrião.
refusal-started = O jogo já começou, então os lugares e as regras não podem mudar.
refusal-seat-open = Ainda há um lugar livre. Espere alguém, ponha um robô ou remova o lugar.
refusal-no-series = { $game } tem uma partida por vez. Omita `games`.
refusal-first = `first` deve ser um lugar de 0 a { $last }.
refusal-seat-occupied = { $name } está nesse lugar. Libere-o primeiro.
refusal-practice-over = Nesse ponto o jogo já acabou. Volte um passo ou mais.
refusal-review-early = Este jogo não acabou, então ainda não há o que analisar.
refusal-no-table = Essa mesa não existe aqui. Confira o link ou peça um novo.
refusal-table-busy = Esta mesa está muito movimentada. Tente de novo.
refusal-socket-behind = Esta conexão ficou muito para trás. Conecte-se de novo.
refusal-socket-closed = A conexão foi fechada.
refusal-no-hello = Envie uma primeira mensagem, como { "{" }"token": "…"{ "}" } ou { "{}" }.
refusal-socket-not-json = As mensagens são JSON, como { "{" }"token": "…"{ "}" } ou { "{}" }.
refusal-coach-busy = O treinador está ocupado. Peça de novo daqui a pouco.
refusal-key-short = Use uma Idempotency-Key aleatória de pelo menos { $least } caracteres: quem a adivinhasse poderia tomar seu lugar.

refusal-tag = Uma carinha, um id ou uma chave de perfil tem de 1 a { $most } caracteres: letras de a a z, dígitos ou / : . _ e -.
refusal-player-seated = Este jogador já tem lugar nesta mesa. Escolha outro jogador.
refusal-player-no-seat = Este jogador não tem lugar nessa mesa.
refusal-seat-has-player = Esse lugar é de outro jogador.
refusal-rated-host-unseated = Um anfitrião sem lugar não pode parar uma partida ranqueada. Os jogadores podem terminá-la ou anulá-la.
refusal-call-off-needless = Não há partida ranqueada para anular. Você pode sair sem desistir.
refusal-call-off-alone = Só outras pessoas podem aceitar anular uma partida. Continue jogando, ou saia para desistir.
refusal-pause-overruled = Os outros encerraram uma pausa longa, então esta partida ranqueada não pode ser pausada de novo.
