### A player's own mistakes, set again.

exercise-title = Practise my mistakes
exercise-left =
    { $count ->
        [one] { $count } mistake to go
       *[other] { $count } mistakes to go
    }
exercise-new = This is from one of your games.
exercise-again = You missed this one before.
exercise-missed = Not quite.
exercise-none = There is nothing to practise just now. Play some more, and the coach will find your next moments.
exercise-later =
    { $count ->
        [one] That's all for now. { $count } that you missed will come back later.
       *[other] That's all for now. { $count } that you missed will come back later.
    }
