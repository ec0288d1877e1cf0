lobby-welcome = Tem lugar para você
lobby-welcome-host = { $name } guardou um lugar para você
lobby-missed-title = O último lugar acaba de ser ocupado
lobby-missed = Você pode ficar e assistir, ou pedir um lugar ao anfitrião.
lobby-sat-down =
    { $count ->
        [1] { $names } se sentou.
       *[other] { $names } se sentaram.
    }
lobby-ask-name = Como vamos chamar você?

lobby-seats = À mesa
lobby-add-seat = Mais um lugar
lobby-bot = Robô
lobby-bot-label = Robô no lugar { $number }
lobby-bot-level = Nível
lobby-open-seat = Abrir este lugar para alguém
lobby-share = Mais um jogador neste aparelho
lobby-share-title = Passe e jogue
lobby-share-note = Revezem um só aparelho. As cartas ficam cobertas sempre que ele muda de mãos.
lobby-share-name = Nome da pessoa
lobby-share-add = Incluir

lobby-start-alone = Começar com um robô
lobby-start = Começar com { $players } jogadores
lobby-waiting-for = Esperando { $name } começar…
lobby-waiting-for-host = Esperando o anfitrião começar…
lobby-waiting-for-seats = O jogo começa quando todos os lugares estiverem ocupados.
lobby-full = A mesa está cheia, mas você pode assistir. { $waiting }

lobby-invite = Chame seu rebanho
lobby-invite-title = Venha jogar { $game } comigo
lobby-invite-note = É só escanear ou abrir o link. Não precisa de conta.
lobby-invite-note-playing = Quem tiver o link pode assistir ou ocupar um lugar livre.
lobby-switch-title = Meu lugar
lobby-switch-note = Escaneie com seu outro aparelho. Vale uma vez, por dez minutos. Não mostre a ninguém: ele revela suas cartas.
lobby-switch-covered = O link de um lugar mostra as cartas dele, então só quem joga ali pode criá-lo. Descubra suas cartas durante um jogo e volte aqui.

lobby-clock = Tempo por vez
lobby-clock-none = Livre
lobby-clock-seconds = { $seconds } s
lobby-clock-minutes = { $minutes } min
lobby-clock-note = Se o tempo acabar, um robô joga aquela vez.
lobby-slow = Jogo sem pressa
lobby-slow-note = Entre e saia, com uma hora, um dia ou uma semana para cada vez.
lobby-hints = Dicas
lobby-hints-note = Todos veem quando alguém usa uma. Só contra robôs, você sempre as tem.
lobby-house-rules = Regras da casa
lobby-rule-with-reason = { $rule } { $why }

lobby-summary =
    { $length }, { $clock ->
        [0] sem relógio
       *[other] { $time } por vez
    }{ $changed ->
        [0] { "" }
        [one] , { $changed } regra da casa
       *[other] , { $changed } regras da casa
    }
lobby-summary-sentence = { $summary }.
lobby-hints-allowed = Vale pedir dicas.
lobby-undo-note = Para uma última jogada que não mostrou nada escondido. Só contra robôs, você pode desfazer qualquer uma.
lobby-undo-allowed = A última jogada pode ser desfeita.
lobby-house-rule = Regra da casa:
lobby-sealed = As cartas ocultas estão lacradas como { $seal } O replay confere que elas nunca mudaram.
lobby-printable = Página para imprimir
