record-title = Seu histórico
record-note = Treinos não contam, nem vitórias em que um robô fez a maior parte das suas jogadas.
record-empty = Termine um jogo, e ele aparece aqui.

record-column-against = Contra
record-column-played = Jogou
record-column-won = Ganhou
record-column-rate = Taxa
record-ladder = A escada
record-bots =
    { $level ->
        [easy] Robôs fáceis
       *[medium] Robôs médios
        [hard] Robôs difíceis
        [expert] Robôs mestres
    }
record-other-bots = Outros robôs
record-people = Pessoas
record-total = No total
record-rating =
    { $games ->
        [0] Seu índice é { $rating }, ainda sem jogos válidos.
        [one] Seu índice é { $rating }, com { $games } jogo válido.
       *[other] Seu índice é { $rating }, com { $games } jogos válidos.
    }
record-graph-rating = Índice
record-graph = De { $first } a { $last }, em { $games } jogos
record-accuracy-note = A linha é a média de { $games } jogos. Um ponto é um jogo com escolhas suficientes.
record-reviewing =
    { $count ->
        [1] O treinador está vendo { $count } jogo…
       *[other] O treinador está vendo { $count } jogos…
    }
record-games = Jogos anteriores
record-games-more = Mais jogos
record-won = Vitória
record-lost = Derrota
record-game-accuracy = Precisão { $share }
record-mistakes = Erros recentes mais comuns
record-times = { $count }×
record-mistake-cow = Jogar a vaca errada
record-mistake-scene = Escolher o cenário errado
record-mistake-special-spent = Usar uma carta especial na hora errada
record-mistake-special-kept = Perder a hora de uma carta especial
record-mistake-played-on = Jogar uma carta quando era melhor parar ou comprar
record-mistake-held-back = Parar ou comprar tendo uma boa carta para jogar
record-mistake-ruled-out = Chutar uma fileira que uma resposta já descartava
record-mistake-weak-guess = Um palpite que podia revelar pouco
record-mistake-known-row = Não ver a única fileira possível
record-mistake-opening = Um primeiro palpite fraco
