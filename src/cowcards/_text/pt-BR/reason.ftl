reason-over = Este jogo acabou.
reason-off-turn = Não é a sua vez.
reason-no-call = Só se escolhe um cenário depois de Vaca no Brejo ou Vira-Vaca.
reason-call-first = Escolha um cenário primeiro.
reason-same-scene = O cenário já é { $scene }. Escolha outro.

reason-instead-penalty = Compre { $count }.
reason-instead-stop = Encerre a vez.
reason-instead-draw = Compre.
reason-instead-pass = Passe.

reason-play-not-draw = Você tem carta para jogar, então não pode comprar.
reason-draw-in-combo = Não se compra em um combo, a não ser para cobrir um ímã.
reason-empty-pile = A pilha está vazia, então comece com qualquer carta.
reason-empty-deck = Não há mais o que comprar.
reason-can-cover = Você tem uma carta que cobre o ímã, então não pode comprar.

reason-draw-not-pass = Você não pode passar. Compre até ter uma carta para jogar.
reason-pass-on-milk = Você não pode passar a vez diante de uma Ordenha. { $instead }
reason-empty-combo = Sua Força de Touro pede ao menos uma carta, e você tem uma que serve.
reason-play-not-pass = Você tem carta para jogar, então não pode passar.
reason-must-cover = Você precisa cobrir o ímã.
reason-must-draw-to-cover = Você precisa cobrir o ímã. Compre até conseguir.

reason-wrong-scene = Essa carta, { $card }, é de { $own }, e o cenário é { $scene }.
reason-bell = O COWBELL nunca é jogado. Guarde-o: ele sai junto com sua última carta.
reason-no-bell = Essa é sua última carta, e você não tem o COWBELL. { $instead }
reason-no-stacking = Nesta mesa não vale repassar uma Ordenha. { $instead }
reason-last-magnet = Nesta mesa não vale bater com ímã. { $instead }
reason-have-a-cow = Você tem uma vaca de { $scene }, então não pode jogar Vaca no Brejo.
reason-wild-in-combo = Curinga não entra em combo, a não ser para cobrir um ímã.
reason-milk-in-combo = Só vacas e ímãs entram em um combo.
reason-wrong-cow = Essa não combina. A vaca tem de ser de { $scene } ou outra { $cow }.
reason-only-milk = Só outra Ordenha responde a uma Ordenha. { $instead }
reason-milk-cover = Uma Ordenha não cobre um ímã.
reason-not-held = Você não tem { $card }.
reason-cover = Cubra o ímã com uma vaca de { $scene }, outro ímã ou um curinga.
reason-cover-or-milk = Cubra o ímã com uma vaca ou Ordenha de { $scene }, outro ímã ou um curinga.

reason-malformed = { $found } não é uma jogada. Use play CARTA, draw, call CENÁRIO ou done.
reason-malformed-play = { $found } não é uma carta de COWBELL. As cartas se escrevem como holy-cow-barn.
reason-malformed-call = { $found } não é um cenário. Escolha barn, fence, field ou sky.

reason-players = COWBELL é para 2 a 4 jogadores.
reason-seat = Não existe o lugar { $found }. Os lugares vão de 0 a { $last }.
reason-rule = { $name } deve ser true ou false, e não { $found }.

reason-series-length = Uma série tem de 1 a { $most } jogos.
reason-series-over = A série acabou.
reason-series-unfinished = Termine este jogo antes de dar as cartas do próximo.
reason-series-differs = Todos os jogos de uma série têm os mesmos jogadores e as mesmas regras.
reason-series-dealer = A vez de dar as cartas passa para a esquerda, então neste jogo é do lugar { $seat }.

reason-rollouts = rollouts é um número inteiro a partir de 0, e não { $found }.
reason-rivals = rivals é um nível para todos, ou uma lista de { $wanted }, e não de { $found }.
reason-bot = Não existe robô chamado { $found }. As opções são { $bots }.
reason-effort = effort é um número a partir de 0, e não { $found }.
reason-review-what = review espera { $wanted }, e não { $found }. A partir de um Record: { $path }.
reason-review-early = Este jogo não acabou, e uma análise revelaria as cartas ocultas.
reason-action = As ações vão de 0 a { $last }, e não { $found }.
reason-actions = Informe { $count } números inteiros: uma ação para cada jogo.
