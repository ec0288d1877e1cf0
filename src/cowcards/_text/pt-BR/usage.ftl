usage-rule = Uma regra da casa, como free_draw=true. Pode repetir.
usage-database = sqlite:///ARQUIVO ou postgresql://… Por padrão, um arquivo na sua pasta de dados.
usage-colours = Cores no lugar dos naipes.
usage-board = Um tabuleiro pronto: printed, little, classic, big ou giant. As quatro opções seguintes o alteram.
usage-no-such-board = { $name } não é um tabuleiro. As opções são { $choices }.
usage-places = Cartas por fileira, de 3 a 6.
usage-suits = De 4 a 8: S (espadas), H (copas), D (ouros) e C (paus), depois bolotas, folhas, sinos e luas.
usage-guesses = Palpites por fileira, de 4 a 12.
usage-repeats = Se uma fileira pode repetir um naipe.
usage-strict = Um palpite deve combinar com todas as respostas anteriores.
usage-cannot-read = Não foi possível ler { $path }: { $cause }.
usage-cannot-open = Não foi possível abrir { $path }. { $cause }
usage-no-such-rule = { $name } não é uma regra da casa. As opções são { $choices }.
usage-rule-value = { $name } é true ou false, e não { $value }.

usage-cowbell = Uma série de COWBELL para 2 a 4. Um robô também pode ser expert:ROLLOUTS ou file.py:Class.
usage-chickens = Uma partida de Cows & Chickens para dois, ou solo. Um robô também pode ser arquivo.py:Classe.
usage-resume = Continue um jogo inacabado.
usage-players = Cada lugar: o nome de uma pessoa ou um robô (easy, medium, hard, expert).
usage-seed = A mesma semente dá as mesmas cartas e os mesmos robôs.
usage-save = Onde guardar o registro. Por padrão, na sua pasta de dados.
usage-hints = Permite dicas entre várias pessoas.
usage-helping-hand = Mostra a esta pessoa uma boa jogada a cada vez.
usage-pause = Quanto dura a vez de um robô.
usage-games = Jogos da série.
usage-scoring = Até 5 fileiras, ou até 30 pontos.
usage-fair = A partida justa tem rodadas iguais e desempata por menos palpites. Na regra original, adivinhar primeiro é uma grande vantagem.
usage-target = Os pontos para ganhar, de 1 a 99.
usage-short = Partida curta: até 3, ou até 18 na pontuação alternativa.
usage-short-and-target = Escolha --short ou --target, não os dois.
usage-solo = Uma fileira após a outra, sem rival, contra o par.
usage-solo-players = Com --solo, --players recebe um só nome.
usage-resume-file = Por padrão, o mais recente.
usage-name-a-game = Indique um jogo: cowcards play cowbell, cowcards play chickens ou cowcards play resume.
usage-nothing-to-resume = Não há jogo inacabado. Comece um com: cowcards play cowbell
usage-game-over = Esse jogo acabou. Reveja-o com: cowcards replay { $path }
usage-save-exists = { $path } já existe. Escolha outro nome, ou use: cowcards play resume { $path }

usage-link = O link de convite da mesa.
usage-name = O que os outros veem.
usage-watch = Assiste sem ocupar lugar.

usage-record = Um registro, do terminal ou do navegador.
usage-as = Só um jogador.
usage-from-game = Começa neste jogo da série.
usage-from-move = Começa após este número de jogadas.
usage-all = Conta tudo, sem perguntas.
usage-only-game = Só este jogo da série.
usage-no-such-game = Não existe o jogo { $number }: este registro tem { $count ->
        [1] 1 jogo
       *[other] { $count } jogos
    }.

usage-clues = Cada palpite, seguido das vermelhas e das azuis.
