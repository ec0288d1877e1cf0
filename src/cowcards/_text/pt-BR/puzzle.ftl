puzzle-title = Enigmas
puzzle-link-challenge = Desafie alguém
puzzle-link-challenge-note = Esconda a fileira e mande o link
puzzle-link-daily = A fileira do dia
puzzle-link-daily-note = Descubra as cartas escondidas
puzzle-today-new = Novo hoje
puzzle-today-started = Em andamento
puzzle-today-done = Pronto por hoje
puzzle-cowbell = Enigmas de COWBELL
puzzle-about = Cada um é um momento de um jogo entre robôs. Há um jeito de jogar todas as cartas de uma vez só, sem depender de sorte.
puzzle-daily = Enigma de hoje
puzzle-daily-note = É o mesmo para todos e fica mais difícil de segunda a domingo.
puzzle-daily-solved = Você resolveu o enigma de hoje. Amanhã tem outro.
puzzle-daily-play = Resolver
puzzle-daily-again = Jogar de novo
puzzle-week = Esta semana
puzzle-day-solved = { $day }: resolvido
puzzle-day-unsolved = { $day }: não resolvido
puzzle-run = Maratona
puzzle-run-note = Os enigmas vão ficando mais difíceis. Cada um em que você erra ou pede ajuda custa uma vida, e você tem { $lives }.
puzzle-run-best =
    { $count ->
        [0] Seu recorde é de { $count } enigmas.
        [one] Seu recorde é de { $count } enigma.
       *[other] Seu recorde é de { $count } enigmas.
    }
puzzle-run-start = Começar maratona
puzzle-run-resume = Continuar no enigma { $number }

puzzle-loading = Arrumando a mesa…
puzzle-daily-title = Enigma de { $day }
puzzle-run-title = Enigma { $number }
puzzle-grade = Nível { $grade }/{ $grades }
puzzle-score = Pontos: { $count }
puzzle-lives =
    { $count ->
        [0] Sem vidas
        [one] { $count } vida
       *[other] { $count } vidas
    }
puzzle-goal = Bata nesta vez.
puzzle-bell-yours = Você tem o COWBELL.
puzzle-bell-theirs = Você viu que { $name } tem o COWBELL.
puzzle-bell-passed = Você passou o COWBELL adiante, e agora ele está com { $name }.
puzzle-on-track = Boa. Ainda dá para bater nesta vez.
puzzle-retry = Tentar de novo
puzzle-help = Ajuda
puzzle-help-costs-life = As duas opções custam uma vida, e este enigma não dará ponto.
puzzle-help-daily = A dica é grátis. Se você vir a solução, este enigma não contará como resolvido.
puzzle-hint = Quero uma dica
puzzle-hint-card = Agora jogue { $card }.
puzzle-show-solution = Ver a solução
puzzle-solution = A solução
puzzle-solution-note = A partir daqui, jogue estas cartas nesta ordem.
puzzle-solution-play = Jogar assim
puzzle-solved = Resolvido! Você bateu de uma vez só.
puzzle-solved-unscored = É assim que se bate. Este não conta.
puzzle-next = Próximo
puzzle-more = Mais enigmas
puzzle-run-over = Fim da maratona. Você fez { $count }, e seu recorde é { $best }.
puzzle-run-again = Nova maratona
puzzle-over = Não há jogada depois de uma vitória ou de um erro. Desfaça a última.

puzzle-name-0 = Você
puzzle-name-1 = Mimosa
puzzle-name-2 = Trevo
puzzle-name-3 = Amora

puzzle-stopped =
    { $count ->
        [1] Parar encerra sua vez com uma carta por jogar.
       *[other] Parar encerra sua vez com { $count } cartas por jogar.
    }
puzzle-now-turn-over =
    { $count ->
        [1] { $card } encerra sua vez com uma carta por jogar.
       *[other] { $card } encerra sua vez com { $count } cartas por jogar.
    }
puzzle-now-no-bell = Você não pode jogar a última carta, pois nenhum ímã buscou o COWBELL.
puzzle-now-must-draw = Você não tem com que cobrir { $card }, então teria de comprar.
puzzle-now-nothing-fits = Nada na sua mão serve sobre { $card }, então o combo acaba.
puzzle-later-turn-over =
    { $count ->
        [1] Depois de { $card }, sua vez acaba cedo demais. No melhor caso, sobra { $left }.
       *[other] Depois de { $card }, sua vez acaba cedo demais. No melhor caso, sobram { $count } cartas.
    }
puzzle-later-no-bell = Depois de { $card }, no melhor caso você chega à última carta sem o COWBELL.
puzzle-later-must-draw =
    { $count ->
        [1] Depois de { $card }, no melhor caso sobra { $left }, e você tem de comprar para cobrir um ímã.
       *[other] Depois de { $card }, no melhor caso sobram { $count } cartas, e você tem de comprar para cobrir um ímã.
    }
puzzle-later-nothing-fits =
    { $count ->
        [1] Depois de { $card }, no melhor caso sobra { $left }, que não serve no combo.
       *[other] Depois de { $card }, no melhor caso sobram { $count } cartas que não servem no combo.
    }
