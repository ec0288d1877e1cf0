home-logo-start = cow
home-logo-end = cards
home-motto = Puxe um fardo de feno.
home-tables = Suas mesas
home-finished = Jogos terminados

home-play = Jogar
home-play-game = Jogar { $title }
home-invite = Convidar
home-invite-game = Convidar amigos para { $title }
home-learn = Como jogar
home-learn-game = Como jogar { $title }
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
home-bots-and-rules = { $bots } · { $rules }
home-bots-change = : mudar
home-rivals = Escolha seus rivais
home-level = Nível
home-count = Robôs
home-count-1 = Um
home-count-2 = Dois
home-count-3 = Três
home-more-options = Mais opções
home-new-game = Novo jogo
home-new-game-note = Ele substitui seu jogo em andamento, que pode contar como derrota.

home-code = Tem um código de mesa?
home-code-example = ABC DEF
home-code-empty = Digite as seis letras que o anfitrião vê.
home-join = Entrar

home-links = Pela fazenda
home-link-ladder = A escada
home-link-ladder-note = Doze rivais, um de cada vez
home-link-puzzles = Enigmas
home-link-puzzles-note = Amanhã tem mais
home-puzzles-new =
    { $count ->
        [1] { $count } novo hoje
       *[other] { $count } novos hoje
    }
home-link-night = Noite de jogos
home-link-night-note = Um torneio para a sala toda
home-link-groups = Família e amigos
home-link-groups-note = Veja quem está na frente
home-link-pad = Cartas de verdade
home-link-pad-note = Placar, juiz e ajudante
home-privacy = O que é guardado sobre você
