exercise-title = Treinar meus erros
exercise-left =
    { $count ->
        [1] Falta { $count } erro
       *[other] Faltam { $count } erros
    }
exercise-new = Isto é de um dos seus jogos.
exercise-again = Você já errou esta antes.
exercise-missed = Ainda não.
exercise-none = Não há nada para treinar agora. Jogue mais, e o treinador vai achar seus próximos momentos.
exercise-later =
    { $count ->
        [1] Por enquanto é só. { $count } que você errou volta mais tarde.
       *[other] Por enquanto é só. { $count } que você errou voltam mais tarde.
    }
