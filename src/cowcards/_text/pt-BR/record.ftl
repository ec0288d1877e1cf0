record-title = Seu histórico
record-note = Não contam os treinos nem os jogos em que um robô jogou por você.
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
