group-list-title = Família e amigos
group-yours = Seus grupos
group-start = Criar um grupo
group-pitch = Veja quem lidera o mês, compare a fileira do dia e chame todo mundo para a mesa.
group-name = Nome do grupo
group-name-example = Domingo na vovó
group-create = Criar o grupo
group-join-note = Para entrar no grupo de alguém, abra o link ou escaneie o código.
group-no-server = Um grupo precisa de um servidor para guardar o placar, e este site não tem. Você ainda pode jogar neste aparelho.
group-server-away = Um grupo precisa do servidor, que está fora de alcance agora. Esta página volta assim que der.

group-missing = Não deu para abrir o grupo
group-private-title = Só para membros
group-private = Só os membros podem ver este grupo. Peça o link a um deles.
group-switch = Ver como { $name }
group-invited = Um convite para você
group-invited-note =
    { $count ->
        [1] Uma pessoa marca seus pontos aqui. Venha também!
       *[other] { $count } pessoas marcam seus pontos aqui. Venha também!
    }
group-invited-privacy = Os membros verão seu nome, seus índices, sua fileira do dia e os jogos que vocês jogarem juntos.
group-join = Entrar

group-add = Chamar pessoas
group-alone-title = Só você, por enquanto
group-alone = Mande o link para os outros. Um jogo conta aqui quando dois ou mais de vocês jogam juntos.
group-link-note = Qualquer pessoa com este link pode entrar, então mande só para a sua turma.
group-on-device = Neste aparelho
group-add-player = Incluir { $name }
group-added = { $name } entrou.
group-renew = Renovar o link
group-renew-title = Renovar o link?
group-renew-text = Os links anteriores vão parar de funcionar. Os membros ficam, e quem você removeu pode entrar pelo link novo.
group-renewed = Este é o link novo.

group-game = Jogo
group-invite = Convidar todos
group-invite-named = Convidar { $group }
group-invite-sent = O grupo foi convidado. Todos verão o convite na página inicial.
group-table-open = Há uma mesa de { $game } aberta
group-table-by = { $name } está esperando jogadores.
group-table-join = Entrar na mesa
group-table-return = Voltar à mesa
group-invitations = Convites
group-invitation = { $name } chama você para jogar { $game }
group-decline = Agora não

group-standings = Quem lidera em { $game }
group-period = Período
group-by-month = Por mês
group-all-time = Geral
group-month-before = Mês anterior
group-month-after = Mês seguinte
group-no-games = Nenhum jogo ainda. A primeira vitória leva a coroa.
group-quiet-month = Ninguém jogou nesse mês.
group-won = Ganhou { $won } de { $played }
group-rating = índice
group-rating-note = Todos começam com 1000. O índice acompanha os jogos online justos. Uma derrota sempre conta, e uma vitória só sem ajuda.
group-rivals-note = Escolha um nome para ver quem ganha de quem.
group-rivals-title = Frente a frente
group-rivals = Como { $name } se sai contra os outros em { $game }.
group-rivals-ahead = { $name } ganha de { $rival } por { $won } a { $lost }.
group-rivals-behind = { $name } está atrás de { $rival }: { $won } a { $lost }.
group-rivals-level = { $name } e { $rival } empatam, com { $won } para cada lado.
group-rivals-others =
    { $count ->
        [0] Ninguém mais ganhou nenhum desses jogos.
        [one] Outra pessoa ganhou um desses jogos.
       *[other] Outras pessoas ganharam { $count } desses jogos.
    }

group-daily = Fileira de hoje
group-daily-hidden = Não vale espiar! Termine a sua para ver como os outros se saíram.
group-daily-play = Jogar a de hoje
group-daily-found =
    { $guesses ->
        [1] Acertou de primeira
       *[other] Acertou com { $guesses } palpites
    }
group-daily-missed = Essa escapou

group-recent = Últimos jogos
group-recent-more = Jogos anteriores
group-someone = Visitante
group-result = { $winner } ganhou de { $others }
group-played = { $game }, { $day }
group-played-real = { $game } com cartas de verdade, { $day }
group-replay = Replay: { $result }
group-scorepad = Bloco: { $result }

group-real-cards = Com cartas de verdade
group-pad-enter = Contar jogos de um bloco
group-pad-count = Contar para um grupo
group-pad-choose = Qual bloco?
group-pad-none = Jogos com cartas de verdade também podem contar. Marque os pontos em um bloco e depois escolha-o aqui.
group-pad-start = Começar um bloco
group-pad-group = Grupo
group-pad-who = Quem é quem em { $group }?
group-pad-guest = Não é do grupo
group-pad-note = Os próximos jogos e correções deste bloco também vão contar. Eles não mudam os índices.
group-pad-confirm = Contar os jogos
group-pad-entered =
    { $count ->
        [0] Os jogos deste bloco vão contar para o grupo.
        [one] Um jogo conta para o grupo.
       *[other] { $count } jogos contam para o grupo.
    }
group-pad-next = Começar outro bloco
group-pad-later = Para um novo bloco contar para um grupo, abra este menu quando a conexão voltar.
group-pad-open = Abrir o bloco
group-pad-withdraw = Retirar os jogos
group-pad-withdraw-title = Retirar os jogos?
group-pad-withdraw-text = Todos os jogos deste bloco sairão da classificação do grupo. O bloco em si fica como está.

group-menu = Menu
group-menu-title = Este grupo
group-members = Membros
group-owner = Administra o grupo
group-member-options = Opções de { $name }
group-own-name = Nome próprio: { $name }
group-nickname = Nome neste grupo
group-nickname-note = Ele aparece nas páginas, nos convites e na exportação deste grupo. Na mesa, a pessoa mantém o próprio nome.
group-nickname-clear = Usar o nome próprio
group-owner-note = Quem administra pode nomear, aprovar e remover membros, e exportar a classificação.
group-approval = Aprovar quem chega
group-approval-note = Quem abre o link espera até alguém que administra deixar entrar.
group-link-note-approval = Com este link qualquer pessoa pode pedir para entrar, e quem administra decide.
group-requests = Esperando para entrar
group-approve = Deixar { $name } entrar
group-turn-away = Recusar { $name }
group-ask = Pedir para entrar
group-asked = { $name } pediu para entrar.
group-waiting = Você pediu para entrar. Esta página abre quando aprovarem você.
group-withdraw-request = Retirar meu pedido
group-export = Exportar para planilha
group-renamed = O grupo está de nome novo.
group-all = Todos os seus grupos
group-remove-label = Remover { $name }
group-remove-title = Remover um membro?
group-remove-text = { $name } não verá mais este grupo nem mudará a classificação. Todos os links atuais do grupo param de funcionar, então mande um novo a quem for entrar.
group-remove = Remover
group-remove-no = Deixar ficar
group-leave = Sair do grupo
group-leave-title = Sair do grupo?
group-leave-text = Você vai precisar do link para voltar. Se voltar, seus jogos estarão aqui.
group-leave-owner = { $name } vai administrar o grupo, e você vai precisar do link para voltar.
group-leave-last = Só resta você, então o grupo e a classificação serão apagados.
group-stay = Ficar
group-namesake = Alguém com o nome { $name } já está neste grupo. É você?
group-namesake-yes = Sim, me traga para este aparelho
group-namesake-no = Não, sou outra pessoa
group-join-other = Entrar como outra pessoa
group-phrase-title = Garanta seu lugar
group-phrase-note = Se este aparelho se perder, dez palavras trazem você de volta a este grupo.
group-daily-other =
    { $count ->
        [1] { $names } jogou outra fileira, off-line.
       *[other] { $names } jogaram outras fileiras, off-line.
    }
