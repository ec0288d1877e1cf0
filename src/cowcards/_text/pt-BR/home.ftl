home-logo-start = cow
home-logo-end = cards
home-motto = Puxe um fardo de feno.
home-greeting = Oi, { $name }!
home-tables = Suas mesas
home-finished = Jogos terminados

home-play = Jogar
home-play-game = Jogar { $title }
home-invite = Convidar
home-invite-game = Convidar amigos para { $title }
home-learn = Aprender
home-learn-game = Aprender { $title }
home-rules = Regras
home-rules-game = Regras de { $title }
home-bots =
    { $count ->
        [1] { $count } robô { home-bots-level }
       *[other] { $count } robôs ({ home-bots-level })
    }
home-bots-level =
    { $level ->
        [easy] fácil
       *[medium] médio
        [hard] difícil
        [expert] mestre
    }
home-bots-change = : mudar
home-rivals = Escolha seus rivais
home-level = Nível
home-count = Robôs
home-count-1 = Um
home-count-2 = Dois
home-count-3 = Três
home-more-options = Regras da casa e mais

home-code = Tem um código de mesa?
home-code-example = ABC DEF
home-code-empty = Digite as seis letras que o anfitrião vê.
home-join = Entrar

home-links = Pela fazenda
home-link-ladder = A escada
home-link-ladder-note = Doze rivais, um de cada vez
home-link-daily = A fileira do dia
home-link-daily-note = Enigmas novos todo dia
home-link-puzzles = Enigmas de COWBELL
home-link-puzzles-note = Bata de uma vez só
home-link-challenge = Desafie alguém
home-link-challenge-note = Esconda a fileira e mande o link
home-link-groups = Família e amigos
home-link-groups-note = Veja quem está na frente
home-link-pad = Cartas de verdade
home-link-pad-note = Placar, juiz e ajudante
home-link-record = Seu histórico
home-link-record-note = Jogos, vitórias e palpites
home-link-open = Abrir um registro
home-link-open-note = Reveja e analise um jogo salvo
