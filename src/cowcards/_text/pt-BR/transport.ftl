transport-unreachable = O servidor está fora de alcance. Confira a conexão e tente de novo.
transport-error = O servidor respondeu com o erro { $status }.
transport-no-server = Isso precisa de um servidor, e este site não tem. Você pode jogar com robôs ou passar este aparelho de mão em mão.
transport-slow = O servidor está demorando para responder. Nada se perde.
transport-slow-device = Este aparelho ainda está trabalhando nisso. Nada se perde.
transport-unanswered-title = Não dá para abrir isto agora
transport-retry = Tentar de novo
