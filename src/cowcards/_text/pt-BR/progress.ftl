progress-title = Seu histórico
progress-note = Treinos não contam, nem vitórias em que um robô fez a maior parte das suas jogadas.
progress-empty = Termine um jogo, e ele aparece aqui.

progress-column-against = Contra
progress-column-played = Jogou
progress-column-won = Ganhou
progress-column-rate = Taxa
progress-ladder = A escada
progress-bots =
    { $level ->
        [easy] Robôs fáceis
       *[medium] Robôs médios
        [hard] Robôs difíceis
        [expert] Robôs mestres
    }
progress-other-bots = Outros robôs
progress-people = Pessoas
progress-total = No total
progress-rating =
    { $games ->
        [0] Seu índice é { $rating }, ainda sem jogos válidos.
        [one] Seu índice é { $rating }, com { $games } jogo válido.
       *[other] Seu índice é { $rating }, com { $games } jogos válidos.
    }
progress-graph-rating = Índice
progress-graph = De { $first } a { $last }, em { $games } jogos
progress-accuracy-note = A linha é a média de { $games } jogos. Um ponto é um jogo com escolhas suficientes.
progress-reviewing =
    { $count ->
        [1] O treinador está vendo { $count } jogo…
       *[other] O treinador está vendo { $count } jogos…
    }
progress-games = Jogos anteriores
progress-games-more = Mais jogos
progress-won = Vitória
progress-lost = Derrota
progress-game-accuracy = Precisão { $share }
progress-mistakes = Erros recentes mais comuns
progress-times = { $count }×
progress-mistake-cow = Jogar a vaca errada
progress-mistake-scene = Escolher o cenário errado
progress-mistake-special-spent = Usar uma carta especial na hora errada
progress-mistake-special-kept = Perder a hora de uma carta especial
progress-mistake-played-on = Jogar uma carta quando era melhor parar ou comprar
progress-mistake-held-back = Parar ou comprar tendo uma boa carta para jogar
progress-mistake-ruled-out = Chutar uma fileira que uma resposta já descartava
progress-mistake-weak-guess = Um palpite que podia revelar pouco
progress-mistake-known-row = Não ver a única fileira possível
progress-mistake-opening = Um primeiro palpite fraco
