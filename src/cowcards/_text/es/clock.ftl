clock-span =
    { $unit ->
        [second]
            { $count ->
                [one] { $count } segundo
               *[other] { $count } segundos
            }
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
        [day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
       *[week]
            { $count ->
                [one] { $count } semana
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
clock-left = { clock-span } más
clock-you-have = Tienes { clock-span }.
clock-next-deal = La próxima partida empieza en { clock-span }.
clock-rated-week = Una semana sin tu jugada cuenta como rendirse.
