night-title = Noite de jogos
night-of-game = Noite de { $game }
night-missing = Não há noite de jogos aqui
night-menu = Menu
night-pitch = De 3 a 64 pessoas, mesas novas a cada rodada e um só título.
night-game = Jogo
night-length = Por quanto tempo, mais ou menos?
night-length-short = 30 min
night-length-usual = 1 hora
night-length-long = 90 min
night-length-longest = 2 horas
night-plan =
    { $count ->
        [1] Uma rodada.
       *[other] { $count } rodadas.
    }
night-plan-final =
    { $count ->
        [1] Uma rodada e depois a final.
       *[other] { $count } rodadas e depois a final.
    }
night-play-with = Jogar com
night-with-phones = Celulares
night-this-phone = Este celular
night-real-cards = Cartas de verdade
night-phones-note = Todo mundo escaneia um código. Dá para dividir um celular, e qualquer mesa pode usar cartas de verdade.
night-decks-note = Este aparelho distribui as mesas e marca os pontos. Cada mesa precisa de um baralho.
night-no-server = Sem servidor, a noite é jogada com cartas de verdade. Este aparelho distribui as mesas e marca os pontos.
night-at-server = Jogar com celulares
night-more-options = Mais opções
night-name = Nome da noite
night-rounds = Rodadas
night-final-option = Terminar com uma final
night-final-note = Quem lidera joga pelo título.
night-decks = Mesas com cartas de verdade
night-decks-all = Todas
night-create = Começar uma noite de jogos
night-yours = Suas noites
night-forget-label = Tirar desta lista: { $title }
night-forget-title = Tirar esta noite?
night-forget-text = Ela sai desta lista. Este aparelho não poderá mais jogar lá por seus convidados, nem conduzi-la se for com cartas de verdade.
night-invite = Convidar
night-invite-note = Todo mundo escaneia isto ou digita o código na página inicial.
night-code = Código da noite
night-join-title = Entre na noite de jogos
night-join-late = O jogo já começou, então você terá mesa a partir da próxima rodada.
night-join = Entrar
night-play-too = Também vou jogar
night-who-plays = Quem joga
night-add-someone = Adicionar alguém
night-their-name = Nome da pessoa
night-add = Adicionar
night-added = { $name } entrou.
night-shares-note = Vocês ficam na mesma mesa e passam este celular de mão em mão.
night-no-phone-note = Não precisa de celular. A mesa dessa pessoa joga com baralho de verdade em toda rodada.
night-people-here =
    { $count ->
        [0] Ninguém chegou ainda
        [1] { $count } pessoa chegou
       *[other] { $count } pessoas chegaram
    }
night-needs-three = São precisas pelo menos três pessoas.
night-you-are-in = Você entrou! Deixe esta página aberta, e ela leva você à sua mesa.
night-round = Rodada { $round } de { $rounds }
night-round-over = Acabou a rodada { $round } de { $rounds }
night-final = A final
night-final-on = Quem lidera está jogando pelo título.
night-over = A noite acabou
night-start-round = Começar a rodada { $round }
night-start-final = Começar a final
night-start-when-ready = Continue quando todo mundo estiver pronto.
night-next-soon = Quem organiza começa o próximo jogo. Deixe esta página aberta.
night-seated-next = Você entrou e joga a partir da próxima rodada.
night-no-rounds-left = A última rodada já começou, então você só terá mesa se quem organiza acrescentar outra.
night-tables-playing =
    { $count ->
        [1] { $count } mesa ainda está jogando.
       *[other] { $count } mesas ainda estão jogando.
    }
night-bye = { $name } folga nesta rodada e ganha uma vitória.
night-back = Voltar à noite
night-table = Mesa { $number }
night-table-done = Resultado
night-progress-cowbell = Cartas
night-progress-chickens = Pontos
night-go-to-table = Ir para sua mesa
night-at-real-deck = Esta mesa joga com cartas de verdade.
night-open-pad = Abrir o placar
night-play = Jogar
night-watch = Assistir
night-enter-scores = Placar
night-correct = Corrigir
night-all-rounds = Todas as rodadas
night-pad-deal = { $name } dá as cartas. Joguem uma vez e anotem o resultado aqui.
night-pad-saved = Este jogo está salvo assim: { $scores }.
night-pad-not-yours = Só quem está nesta mesa e quem organiza podem anotar.
night-type-scores = Só digitar os pontos
night-type-score = Digite um número inteiro para { $name }.
night-change-plan = Mudar o plano
night-call-time = Encerrar o tempo
night-call-time-title = Encerrar esta rodada?
night-call-time-text = Os jogos em andamento param e são pontuados como estão. Eles só valem para a noite.
night-play-on = Continuar jogando
night-time-was-called = O tempo acabou. As mesas com cartas de verdade agora anotam seus pontos.
night-stopped-cowbell = O tempo acabou. Parem de jogar e contem as fichas de cada mão.
night-stopped-chickens = O tempo acabou. Parem de jogar e contem as fileiras descobertas com o mesmo número de vezes para cada lado.
night-to-deck = Mudar para cartas de verdade
night-to-deck-title = { $table }: cartas de verdade?
night-to-deck-text = O jogo nos celulares para e não vale. A mesa recomeça com um baralho de verdade.
night-end = Encerrar a noite
night-end-title = Encerrar a noite agora?
night-end-text = Os jogos nos celulares são pontuados como estão, e quem lidera leva o título. Anote antes os pontos dos baralhos de verdade.
night-tap-a-name = Toque em um nome se alguém sair ou precisar de outro celular.
night-tap-to-leave = Toque em um nome se alguém sair.
night-is-leaving = { $name } vai sair
night-is-back = { $name } voltou
night-leaving-note = Se o jogo ainda não tem resultado, a rodada conta como falta, e no celular um robô o termina. Dá para voltar mais tarde.
night-new-phone = Mudar de celular
night-new-phone-note = { $name } escaneia isto no novo celular. Vale uma vez, por dez minutos.
night-moved-here = Agora você joga neste celular.
night-use-deck = Cartas de verdade na próxima rodada
night-use-phone = Celular na próxima rodada
night-hand-on = Passar a organização
night-hand-on-text = { $name } vai conduzir a noite no seu lugar.
night-note-left = Saiu
night-note-organiser = Organiza
night-standings = Classificação
night-column-round = R{ $round }
night-column-final = Final
night-missed-cowbell = Uma falta (*) custa o maior número de fichas daquela rodada.
night-missed-chickens = Uma falta (*) não dá pontos.
night-tie-missed = Desempate: menos faltas
night-tie-wins = Desempate: mais vitórias
night-tie-latest = Desempate: melhor reta final
night-tie-rivals = Desempate: rivais mais fortes
night-tie-lot = Desempate: sorteio
night-tie-guesses = Desempate: menos palpites
night-tie-led = Desempate: liderava antes da final
night-champion = { $name } leva o título!
night-caption = { $title } · { $date }
night-share-line = { $place } { $name }: { $score }
night-share-finalist = { $place } { $name }: { $score } (final: { $final })
night-print = Imprimir
night-copy = Copiar o resultado
night-how = Como se pontua
night-how-cowbell = Cada rodada é um jogo, com quem você menos encontrou. Lidera quem tem menos fichas.
night-how-chickens = Cada rodada é uma partida curta e justa contra alguém com pontuação parecida. A vitória vale 1, e o empate, meio. Se o número de pessoas for ímpar, alguém do fim da lista folga e ganha 1.
night-how-ties-cowbell = O desempate é por menos faltas, mais vitórias, melhor última rodada e, por fim, sorteio.
night-how-ties-chickens = O desempate é por menos faltas, soma dos pontos dos rivais, melhor última rodada e, por fim, sorteio.
night-how-time-cowbell = Se o tempo for encerrado, cada pessoa leva as fichas das cartas da sua mão.
night-how-time-chickens = Se o tempo for encerrado, vence quem descobriu mais fileiras e, depois, quem usou menos palpites, em vezes iguais.
night-how-missed = Uma rodada em que você falta, ou que um robô joga quase toda por você, recebe o pior resultado dela.
night-how-final = Depois, quem lidera joga a final, e quem a vence leva o título. Se der empate, vence quem liderava antes.
night-group-go = Ir para a noite
night-group-playing = Jogando agora
night-group-past = Títulos
night-group-unfinished = Não terminou
