table-finding = Procurando sua mesa…
table-dealing = Embaralhando…
table-gone = Nenhuma mesa aqui
table-closed = Mesa fechada
table-seat-arrived = Seu lugar agora também está neste aparelho.
table-title-your-turn = Sua vez! { $game }

table-menu = Menu
table-log = Lances
table-log-label = Lances:
table-log-lines = Jogadas até agora
table-log-empty = Nada aconteceu ainda.
table-hint = Dica
table-hint-spoken = Dica: { $reason }
table-hint-close = Fechar a dica
table-hint-more = Mais sobre esta dica
table-hint-people = A conta supõe que as pessoas jogam como o robô médio.
table-undo = Desfazer
table-helping-hand = Mãozinha
table-helping-hand-note = O treinador aponta uma boa jogada a cada vez. Todos veem que está ligada, e jogos que começam com ela não são ranqueados.
table-fact-helped = tem a mãozinha
table-badge-helped = , com a mãozinha
table-chances = Chances de ganhar
table-chances-played = jogada
table-chances-why = Por que { $best } é melhor que { $other }:
table-react = Reagir
table-mute = Silenciar
table-unmute = Ligar som
table-your-turn = Sua vez.

table-menu-rules = Regras
table-menu-scores = Placar
table-menu-people = Jogadores
table-menu-invite = Convidar
table-menu-switch = Trocar aparelho
table-menu-pause = Pausar
table-menu-resume = Continuar
table-menu-end = Encerrar mesa
table-menu-leave = Sair
table-sheet-log = A história até aqui
table-sheet-people = Jogadores
table-sheet-rules = Regras desta mesa
table-sheet-invite = Convide alguém
table-sheet-switch = Jogar em outro aparelho
table-sheet-leave = Sair da mesa?
table-sheet-end = Encerrar esta mesa?
table-leave-note = Um robô joga por você, para ninguém ter de esperar. Você pode voltar e reassumir.
table-leave-confirm = Sair
table-end-note = O jogo acaba para todos e não pode ser retomado.
table-end-confirm = Encerrar para todos
table-pace = Ritmo dos robôs
table-pace-slow = Passo
table-pace-normal = Trote
table-pace-fast = Galope

table-reactions = Diga algo
table-says = { $name } diz: { $reaction }
table-reaction-moo = Muuu!
table-reaction-nice = Boa!
table-reaction-oops = Opa!
table-reaction-wow = Eita, boi!
table-reaction-thinking = Hum…
table-reaction-good-game = Bom jogo!

table-reconnecting = Reconectando… Seu lugar está guardado.
table-offline = Você está offline. Seu lugar está guardado.
table-game-over = Fim de jogo!
table-stood-in = Um robô está jogando por você.
table-stood-in-named = Um robô está jogando por { $name }.
table-take-over = Reassumir
table-watching = Você está assistindo.
table-get-seat = Pegar lugar
table-away = { $name } está ausente.
table-empty = { $name } está vazio.
table-let-bot-play = Pôr um robô

table-badge-away = ausente
table-badge-stand-in = substituto
table-badge-you = { " " }(você)
table-badge-bot = , { table-bot }
table-badge-active = , na vez

table-spectators = { $count } assistindo
table-notices = Novidades
table-seat-number = Lugar { $number }
table-seat-open = Lugar livre
table-bot =
    { $level ->
        [easy] robô fácil
        [medium] robô médio
        [hard] robô difícil
        [expert] robô mestre
        [random] robô aleatório
        [greedy] robô guloso
       *[other] robô
    }
table-you = Você
table-fact-this-device = Neste aparelho
table-fact-program = um robô
table-fact-host = comanda a mesa
table-fact-away = ausente
table-fact-stand-in = um robô está no lugar
table-fact-open = Esperando alguém
table-fact-present = À mesa
table-sit-here = Sentar aqui
table-sit-title = Ocupe este lugar
table-sit = Sentar
table-seat-options = Opções para { $name }
table-name = Nome
table-stand-in = Pôr um robô no lugar
table-stand-up = Deixar este lugar
table-pass-host = Passar o comando da mesa
table-free = Liberar este lugar
table-free-note = Liberar um lugar tira o jogador dele e o abre para quem tiver o link.
table-free-note-playing = { table-free-note } As cartas ficam no lugar, e todos são avisados.

table-scores-ended = A mesa foi encerrada
table-scores-final = Placar final
table-scores-after = Após o jogo { $played } de { $games }
table-share-title = { $names } dividem o título!
table-win-you = Você ganhou!
table-win-named = { $name } ganhou!
table-champion-you = O título é seu!
table-champion-named = { $name } leva o título!
table-column-player = Jogador
table-column-wins = Vitórias
table-column-game = Jogo { $number }
table-column-total = Total
table-next-game = Próximo jogo
table-rematch = Revanche
table-others-ready =
    { $count ->
        [1] { $names } não vê a hora de jogar de novo.
       *[other] { $names } não veem a hora de jogar de novo.
    }
table-waiting-for = Esperando { $names }…
table-deal-now = Começar já
table-replay = Replay e análise

table-cover = Cobrir as cartas
table-covered = As cartas estão cobertas
table-turn = É a vez de { $name }.
table-pass = Passe para { $name }
table-pass-spoken = Passe o aparelho para { $name }.
table-no-peeking = Os outros: não vale espiar!
table-i-am = Sou { $name }
table-remove = Remover deste aparelho
table-remove-note = { $name } continua no outro aparelho. De lá dá para trazer o lugar de volta.

table-not-your-turn = Não é a sua vez.
table-timed-out = Acabou o tempo. Um robô está terminando sua vez.
table-timed-out-named = Acabou o tempo. Um robô está terminando a vez de { $name }.
table-paused = A mesa está pausada.
table-ended = O anfitrião encerrou esta mesa.

table-missed-seat = O jogo começou antes de você se sentar, então você está assistindo.
table-seat-taken = { $name } acaba de ocupar este lugar.
table-claim = Sou eu
table-claim-label = Sou eu: { $name }
table-claim-title = Perdeu seu lugar?
table-claim-explained = Peça o lugar de { $name }, com cartas e tudo. Diga seu próprio nome, para a mesa saber quem está pedindo.
table-claim-ask = Pedir o lugar
table-claim-question = { $name } pede o lugar de { $owner }.
table-claim-own = Outro aparelho pede para ver e jogar as cartas de { $owner }. Recuse, a menos que ele esteja com { $owner }.
table-claim-allow = Permitir
table-claim-refuse = Recusar
table-claim-waiting = Esperando { $names } deixar você entrar…
table-claim-other-device = Escolha Permitir no aparelho em que { $name } está jogando agora.
table-claim-all-away =
    { $count ->
        [1] Só { $names } pode deixar você entrar. Peça que abra esta mesa.
       *[other] Só { $names } podem deixar você entrar. Peça que abram esta mesa.
    }
table-claim-nobody = Não há ninguém aqui para deixar você entrar. Abra esta mesa no aparelho que tinha o lugar.
table-claim-cancel = Cancelar
table-claim-not-granted = Seu pedido por esse lugar não foi aceito.

table-games = Rever um jogo
table-games-loading = Buscando os jogos…
table-games-game = Jogo { $game }: { $name } ganhou
table-games-match = Partida { $match }: { $name } ganhou
table-games-match-game = Partida { $match }, jogo { $game }: { $name } ganhou

table-list-all = Ver todas ({ $count })
table-list-fewer = Ver menos
table-list-with = com { $names }
table-list-solo = só você
table-status-ended = Encerrada
table-status-waiting = Não começou
table-status-paused = Pausada
table-status-your-turn = Sua vez
table-status-playing = Em jogo
table-status-finished = Terminou
table-status-won = Você ganhou
table-status-played = Você jogou
table-forget-label =
    { $count ->
        [0] Esquecer { $game }
       *[other] Esquecer { $game } com { $names }
    }
table-forget-title = Esquecer esta mesa?
table-forget-confirm = Esquecer
table-forget-waiting = Ela sai desta lista, e todos os lugares deste aparelho ficam livres para outras pessoas.
table-forget-playing = Ela sai desta lista e volta se você continuar pelo link. Os outros podem deixar um robô jogar no seu lugar.
table-forget-finished = Ela sai desta lista. Quem tiver o link ainda pode abrir a mesa.
table-rated = Esta partida é ranqueada. Uma derrota sempre conta. Uma vitória com dica, jogada desfeita ou substituto não muda nenhum índice.
table-leave-resigns = Esta partida é ranqueada, então sair agora conta como sua derrota, mesmo que você volte.
table-leave-resign = Desistir e sair
table-end-resigns = Esta partida é ranqueada, então encerrá-la agora conta como sua derrota.
table-end-resign = Desistir e encerrar
table-free-resigns = Esta partida é ranqueada, então tirar o lugar de { $name } conta como sua derrota.
table-call-off-ask = Pedir para anular
table-call-off-question = { $name } pede para anular a partida, para que não conte para ninguém.
table-call-off-waiting = A partida é anulada quando todos aceitarem.
table-call-off-agree = Anular
table-call-off-refuse = Continuar
table-stalled = { $name } não joga há muito tempo.
table-resigned = { $name } desistiu, então esta partida conta como derrota para { $name }.
table-resigned-you = Você desistiu, então esta partida conta como derrota sua.
table-resigned-won = { $name } desistiu, então esta partida conta como vitória sua.
table-remove-title = Tirar o lugar de { $name } deste aparelho?
