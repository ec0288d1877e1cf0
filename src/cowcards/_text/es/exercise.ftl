exercise-title = Practicar mis errores
exercise-left =
    { $count ->
        [one] Queda { $count } error
       *[other] Quedan { $count } errores
    }
exercise-new = Esto es de una de tus partidas.
exercise-again = Esta ya la fallaste antes.
exercise-missed = No del todo.
exercise-none = Ahora no hay nada que practicar. Juega más, y el entrenador encontrará tus próximos momentos.
exercise-later =
    { $count ->
        [one] Es todo por ahora. { $count } que fallaste volverá más tarde.
       *[other] Es todo por ahora. { $count } que fallaste volverán más tarde.
    }
