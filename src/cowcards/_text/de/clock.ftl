clock-span =
    { $unit ->
        [second]
            { $count ->
                [one] { $count } Sekunde
               *[other] { $count } Sekunden
            }
        [minute]
            { $count ->
                [one] { $count } Minute
               *[other] { $count } Minuten
            }
        [hour]
            { $count ->
                [one] { $count } Stunde
               *[other] { $count } Stunden
            }
        [day]
            { $count ->
                [one] { $count } Tag
               *[other] { $count } Tage
            }
       *[week]
            { $count ->
                [one] { $count } Woche
               *[other] { $count } Wochen
            }
    }
clock-dial =
    { $unit ->
        [second] { $count }
        [minute] { $count }m
        [hour] { $count }h
        [day] { $count }T
       *[week] { $count }W
    }
clock-left = Noch { clock-span }
clock-you-have = Du hast noch { clock-span }.
clock-next-deal = Noch { clock-span } bis zum nächsten Spiel.
clock-rated-week = Eine Woche ohne deinen Zug gilt als Aufgabe.
