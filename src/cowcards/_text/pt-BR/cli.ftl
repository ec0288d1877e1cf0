cli-help = Jogue COWBELL e Cows & Chickens. Sem comando, abre o jogo no navegador.
cli-help-play = Jogue no terminal, contra robôs ou dividindo o teclado.
cli-help-join = Sente-se à mesa de um servidor e jogue no terminal.
cli-help-replay = Reveja um jogo salvo, passo a passo.
cli-help-review = Avalie as jogadas de um jogo salvo.
cli-help-solve = Veja as fileiras ainda possíveis em Cows & Chickens e o melhor palpite.
cli-help-simulate = Faça um torneio entre robôs, com rodízio de lugares.
cli-help-league = Faça robôs jogarem dois a dois e dê a cada um um índice Elo.
cli-help-repeat = Dê a um robô a posição em que um deles falhou.
cli-help-serve = Hospede mesas para navegadores, terminais e robôs.
cli-help-engine = Compile o motor com que os jogadores do seu servidor jogam offline. Exige Node.js.
cli-help-site = Grave o jogo como uma pasta que qualquer hospedagem pode servir.
cli-help-backup = Faça backup de um banco SQLite, mesmo em uso por um servidor.
cli-help-restore = Restaura um backup SQLite e guarda o banco de dados substituído. Pare o servidor antes.
cli-help-players = Lista, renomeia, recupera, exporta ou exclui jogadores do seu servidor, mesmo em execução.
cli-help-copy = Copie uma instalação SQLite para o PostgreSQL. Pare o servidor antes.

cli-version = Mostra a versão e se o núcleo está compilado.
cli-compiled = (núcleo: compilado)
cli-uncompiled = (núcleo: não compilado; instale com um compilador C para ter robôs mais fortes)

cli-simulate-bots = 2 robôs, ou até 4 no COWBELL: cada um é um nome, expert:ROLLOUTS ou path/to/file.py:Class.
cli-simulate-game = O jogo a disputar.
cli-simulate-rule = Uma regra, como free_draw=true no COWBELL ou places=5 em Cows & Chickens. Pode repetir.
cli-simulate-games = Quantos jogos disputar.
cli-simulate-seed = A mesma semente dá os mesmos resultados.
cli-simulate-jobs = Quantos processos usar.
cli-simulate-move-cap = Um jogo com esta duração conta como inacabado.
cli-simulate-json = Imprime os resultados em JSON.
cli-simulate-csv = Grava uma linha para cada jogo.
cli-simulate-plot = Desenha gráficos em um arquivo .png, .svg ou .pdf.

cli-league-bots = 2 ou mais robôs, indicados como em simulate.
cli-league-games = Jogos para cada dupla.
cli-repeat-file = O arquivo salvo quando um robô falhou.
cli-repeat-bot = O robô a consultar, indicado como em simulate.
cli-join-bot = Deixa um robô jogar neste lugar, indicado como em simulate.

cli-simulate-playing = Jogando
cli-simulate-bot-count =
    { $most ->
        [2] --bots recebe 2 robôs separados por vírgula, como { $bots }.
       *[other] --bots recebe de 2 a { $most } robôs separados por vírgulas, como { $bots }.
    }
cli-league-bot-count = --bots recebe de 2 a { $most } robôs separados por vírgulas, como easy,medium,hard.
cli-league-pair = Dupla { $number } de { $pairs }: { $first } { $won }, { $second } { $lost }.
cli-no-such-game = { $name } não é um jogo. As opções são { $choices }.
cli-cant-write = Não foi possível gravar { $path }: { $cause }.
cli-cant-write-results = Não foi possível gravar os resultados: { $cause }.
cli-plot-type = --plot recebe um nome de arquivo com uma destas terminações: { $endings }.
cli-plot-folder = Não existe a pasta { $folder } para guardar o gráfico.
cli-plot-matplotlib = --plot exige o Matplotlib. No projeto, execute: pip install ".[plot]"

cli-bot-failed = { $bot } falhou. { $cause }
cli-bot-illegal = { $bot } escolheu { $move }, que não vale agora.
cli-fault-position = A posição era:
cli-fault-view = A visão do lugar dele era:
cli-fault-repeat = Para repetir:
cli-repeat-passed = { $bot } escolheu { $move }, que é uma jogada válida.
cli-repeat-damaged = Não foi possível ler { $path } como falha de um robô. { $cause }
cli-join-bot-stays = O robô fica para uma revanche. Ctrl-C o encerra.
cli-join-bot-and-watch = Um robô precisa de um lugar, então --bot não combina com --watch.
cli-bot-path-long = Em um jogo salvo, o nome de um robô tem até { $most } caracteres. Mova o arquivo para um caminho mais curto.
cli-near-bot = { $name } parece o robô { $bot } com erro de digitação. Se for uma pessoa, acrescente uma inicial ou um sobrenome.
cli-worker-died = O processo que estava jogando terminou antes da hora, com status { $status }. Um robô pode ter chamado os._exit() ou travado.

cli-you = Você
cli-dealer = A banca
cli-player-count =
    { $most ->
        [2] --players recebe 2 jogadores separados por vírgula, como Ana,hard.
       *[other] --players recebe de 2 a { $most } jogadores separados por vírgulas, como Ana,hard.
    }
cli-name-long = Um nome pode ter no máximo { $most } caracteres.
cli-name-twice = Dois jogadores se chamam { $name }. Dê um nome diferente a cada um.
