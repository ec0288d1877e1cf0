privacy-what = O que é guardado
privacy-no-account = Você não precisa de e-mail nem de senha, e qualquer apelido serve. Não há anúncios nem rastreadores.
privacy-device = Este navegador guarda seu nome, sua carinha, seus ajustes, jogos, enigmas e blocos.
privacy-server = Quando você joga on-line, o servidor guarda seu nome e sua carinha, suas jogadas, resultados e índices, e suas fileiras do dia, enigmas, blocos, desafios e noites de jogos. Guarda também seus grupos, com o nome que lhe derem neles. Ele também guarda as análises dos seus jogos e os resultados dos seus treinos.
privacy-server-devices = De cada aparelho ele guarda o tipo, a última visita e para onde enviar avisos, se você os ativou. Guarda seu fuso horário para a fileira do dia. Seu endereço de internet serve para limitar abusos, e o jogo não o armazena.
privacy-who = Quem pode ver
privacy-who-players = Quem tem o link de uma mesa, replay, bloco, desafio ou noite de jogos vê ali os nomes e o jogo. Seus grupos veem seu nome, seus índices, sua fileira do dia e os jogos em comum. Quem administra um grupo não consegue entrar no seu jogador.
privacy-who-host = Quem cuida deste servidor pode ler tudo. Também pode mudar seu nome, excluir você ou levar você a um aparelho novo, se perder o seu.
privacy-how-long = Por quanto tempo
privacy-never-expires = Este servidor não apaga nada sozinho. Seu jogador fica até ser excluído por você ou por quem cuida do servidor.
privacy-expires =
    { $days ->
        [1] Este servidor apaga mesas, replays, blocos e desafios após { $days } dia sem uso.
       *[other] Este servidor apaga mesas, replays, blocos e desafios após { $days } dias sem uso.
    } Ele exclui um jogador ausente por esse tempo, quando já não tem mesas. Um grupo guarda seus jogos até o último membro sair.
privacy-unanswered = Isso depende dos ajustes do servidor, que não respondeu. Eles aparecem aqui quando ele responder, junto com o contato.
privacy-cookie = Um cookie por jogador permite que este navegador se lembre dele, por 400 dias desde a última visita.
privacy-yours = Baixe ou exclua
privacy-download = Na sua página, “{ $button }” salva em um arquivo uma cópia do que é guardado sobre você.
privacy-delete = “{ $button }” apaga você do servidor e dos seus aparelhos, e tira seu nome de todos os jogos. Backups anteriores e arquivos que outras pessoas baixaram não mudam.
privacy-your-page = Ir para a sua página
privacy-static = Este site não tem servidor de jogo, então nada disso é enviado, e o jogo não usa cookies. O serviço que hospeda os arquivos pode registrar as visitas.
privacy-friends-server = Os jogos com amigos ficam em outro servidor. Veja o que ele guarda.
privacy-static-lasts = Até você excluir, ou o navegador limpar os dados deste site. O Safari pode fazer isso após uma semana sem visita.
privacy-static-delete = “{ $button }” apaga você deste navegador.
privacy-contact = A quem perguntar
privacy-no-contact = Quem cuida deste site não deixou um contato. Pergunte a quem enviou o link.
