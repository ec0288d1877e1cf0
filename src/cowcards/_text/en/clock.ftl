### Lengths of time. $unit is second, minute, hour, day or week, and $count is how many.

clock-span =
    { $unit ->
        [second]
            { $count ->
                [one] { $count } second
               *[other] { $count } seconds
            }
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
        [day]
            { $count ->
                [one] { $count } day
               *[other] { $count } days
            }
       *[week]
            { $count ->
                [one] { $count } week
               *[other] { $count } weeks
            }
    }
# On a player's face, where there is room for three characters.
clock-dial =
    { $unit ->
        [second] { $count }
        [minute] { $count }m
        [hour] { $count }h
        [day] { $count }d
       *[week] { $count }w
    }
# Where the unit needs another case or the verb a plural, choose by $unit and $count here too.
clock-left = { clock-span } left
clock-you-have = You have { clock-span }.
clock-next-deal = The next game starts in { clock-span }.
clock-rated-week = A week without your move counts as resigning.
