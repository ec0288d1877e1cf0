daily-title = A fileira do dia
daily-bigger-title = A fileira maior
daily-unavailable = Sem fileira agora
daily-no-day = Este link não leva à fileira de nenhum dia. Pode estar faltando uma parte, então peça-o de novo.
daily-help = Como jogar
daily-play-usual = Fileira normal de hoje
daily-play-bigger = Fileira maior de hoje

daily-streak = Sequência: { $streak }
daily-guesses-left =
    { $left ->
        [1] Último palpite!
       *[other] Adivinhe: restam { $left } palpites
    }
daily-guess = Chutar
daily-answer =
    { $row }: { $red } { $red ->
        [1] vermelha
       *[other] vermelhas
    } e { $blue } { $blue ->
        [1] azul
       *[other] azuis
    }.

daily-closed = Esse dia acabou, e a fileira dele não conta mais para a sua sequência. Jogue a de hoje.
daily-new-row = Hoje tem fileira nova.
daily-play-today = Jogar a de hoje
daily-finish-first = Esta é a fileira de ontem. Termine-a, e depois vem a de hoje.
daily-next-row = Fileiras novas chegam à meia-noite, no seu horário.

daily-days = Seus dias
daily-late = Este dia já acabou, então a fileira não conta para a sua sequência.
daily-late-mark = Atrasada
daily-was-late = Você jogou esta fileira com atraso, então ela não entra na sua sequência nem nos seus números.
daily-month-back = Mês anterior
daily-month-next = Mês seguinte
daily-calendar-note = Escolha um dia para jogar ou rever. Seus palpites ficam abaixo da data, e um dia tracejado foi jogado com atraso.
daily-calendar-offline = Um dia com * foi jogado offline.
daily-calendar-excused = Um dia com – se perdeu em viagem, e sua sequência passa por cima dele.
daily-day-unplayed = { $day }: não jogou
daily-day-excused = { $day }: perdido em viagem
daily-day-found =
    { $how ->
        [late] { $day }: acertou no { $guesses }º palpite, com atraso
        [offline] { $day }: acertou no { $guesses }º palpite, offline
        [both] { $day }: acertou no { $guesses }º palpite, com atraso e offline
       *[usual] { $day }: acertou no { $guesses }º palpite
    }
daily-day-missed =
    { $how ->
        [late] { $day }: não acertou, com atraso
        [offline] { $day }: não acertou, offline
        [both] { $day }: não acertou, com atraso e offline
       *[usual] { $day }: não acertou
    }

daily-offline-row = Esta é a fileira offline. Ela também conta para a sua sequência.
daily-server-away = Esta fileira precisa do servidor. Espere por ele ou comece a fileira offline.
daily-play-offline = Jogar offline
daily-still-offline = Você jogou a fileira offline. O servidor vai saber quando a conexão voltar.
daily-was-offline = Você jogou a fileira offline, que é diferente da do servidor.

daily-found = Acertou no { $guesses }º palpite!
daily-missed = Não foi desta vez!
daily-result = Seu resultado
daily-coach = Palpite por palpite
daily-solver-ahead = Você ganhou da máquina, que precisou de { $guesses }.
daily-solver-level = Você empatou com a máquina, que também precisou de { $guesses }.
daily-solver-behind = A máquina acertou esta fileira no { $guesses }º palpite.
daily-solver-missed = A máquina ficou sem palpites nesta fileira.
daily-share-label = Seu resultado, sem spoiler
daily-share-found =
    { $size ->
        [bigger] Cows & Chickens, fileira maior, { $day }: { $guesses }/{ $most }
       *[usual] Cows & Chickens, { $day }: { $guesses }/{ $most }
    }
daily-share-missed =
    { $size ->
        [bigger] Cows & Chickens, fileira maior, { $day }: X/{ $most }
       *[usual] Cows & Chickens, { $day }: X/{ $most }
    }
daily-share-streak =
    { $streak ->
        [0] { $streak } dias seguidos
        [one] Sequência de { $streak } dia
       *[other] { $streak } dias seguidos
    }
daily-share-late = Jogada com atraso
daily-share-offline = Jogada offline
daily-share = Enviar resultado
daily-copy = Copiar resultado

daily-tally-played = Jogadas
daily-tally-streak = Sequência
daily-tally-best = Recorde
daily-histogram = De quantos palpites você precisou
daily-bar =
    { $count ->
        [0] No { $guesses }º palpite: nenhuma fileira
        [one] No { $guesses }º palpite: { $count } fileira
       *[other] No { $guesses }º palpite: { $count } fileiras
    }
daily-bar-missed =
    { $count ->
        [0] Sem acertar: nenhuma fileira
        [one] Sem acertar: { $count } fileira
       *[other] Sem acertar: { $count } fileiras
    }
daily-average = Média de palpites: { $average }.
daily-average-and-par = Média de palpites: { $average } para você, { $par } para a máquina.

daily-friend-found =
    { $row ->
        [other] Quem mandou o link teve outra fileira, pois um de vocês estava offline, e acertou no { $guesses }º palpite.
       *[same] Quem mandou o link acertou no { $guesses }º palpite.
    }
daily-friend-missed =
    { $row ->
        [other] Quem mandou o link teve outra fileira, pois um de vocês estava offline, e não acertou.
       *[same] Quem mandou o link não acertou.
    }
daily-no-spoilers = Sem spoiler: termine a fileira deste dia para ver os palpites de quem mandou o link.
daily-result-closed = Esse dia acabou, e os resultados são só para quem terminou a fileira dele. Você ainda pode jogá-la.
daily-no-result = Este link não leva a um resultado. Pode estar faltando uma parte, então peça-o de novo.
daily-day-begun = { $day }: começada
