clock-span =
    { $unit ->
        [second]
            { $count ->
                [one] { $count } seconde
               *[other] { $count } secondes
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
        [day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
       *[week]
            { $count ->
                [one] { $count } semaine
               *[other] { $count } semaines
            }
    }
clock-dial =
    { $unit ->
        [second] { $count }
        [minute] { $count }m
        [hour] { $count }h
        [day] { $count }j
       *[week] { $count }sm
    }
clock-left = Encore { clock-span }
clock-you-have = Tu as { clock-span }.
clock-next-deal = La prochaine partie commence dans { clock-span }.
clock-rated-week = Une semaine sans jouer ton tour compte comme un abandon.
