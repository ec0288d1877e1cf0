clock-span =
    { $unit ->
        [second]
            { $count ->
                [0] { $count } segundos
                [one] { $count } segundo
               *[other] { $count } segundos
            }
        [minute]
            { $count ->
                [1] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [1] { $count } hora
               *[other] { $count } horas
            }
        [day]
            { $count ->
                [1] { $count } dia
               *[other] { $count } dias
            }
       *[week]
            { $count ->
                [1] { $count } semana
               *[other] { $count } semanas
            }
    }
clock-dial =
    { $unit ->
        [second] { $count }
        [minute] { $count }m
        [hour] { $count }h
        [day] { $count }d
       *[week] { $count }sm
    }
clock-left = Ainda há { clock-span }
clock-you-have = Você tem { clock-span }.
clock-next-deal = O próximo jogo começa em { clock-span }.
clock-rated-week = Uma semana sem a sua jogada conta como desistência.
