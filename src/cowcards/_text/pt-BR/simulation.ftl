simulation-no-class-named = Indique também a classe do robô, como em { $bot }:MyBot.
simulation-rollouts = Em { $bot }, o número de simulações deve ser um inteiro maior que 0.
simulation-no-rollouts = Os robôs de Cows & Chickens não fazem simulações. Indique este como { $bot }.
simulation-no-class = { $file } não tem uma classe { $name } com um método choose(view).
simulation-no-file = O arquivo { $file } não existe.
simulation-load-failed = Não foi possível carregar { $file }. { $cause }
simulation-error-at = { $error } ({ $file }, linha { $line })
simulation-bot-failed = { $bot } falhou no jogo { $game }. { $cause }
simulation-bot-illegal = { $bot } escolheu { $move } no jogo { $game }. { $cause }
simulation-chose = { $bot } escolheu { $move }. { $cause }
simulation-bot = Robô
simulation-column-wins = Vitórias
simulation-column-rate = Taxa
simulation-column-interval = Intervalo de 95%
simulation-column-chips = Fichas por jogo
simulation-column-points = Pontos por partida
simulation-column-elo = Elo
simulation-elo-scale = A média dos índices é { $mean }. Uma vantagem de 100 significa vencer 64% dos jogos.
simulation-between = { $low } a { $high }
simulation-seats = Vitórias por lugar, na ordem de jogo: { $rates }.
simulation-lengths = Jogadas por jogo: média { $mean }, mediana { $median }; 8 em cada 10 levam de { $p10 } a { $p90 }, e o mais longo levou { $max }.
simulation-unfinished = Não terminados após { $cap } jogadas, e não contados acima: { $count }.
simulation-total = Jogos: { $games }. Jogadas: { $moves } em { $seconds } s ({ $speed } por segundo). Semente: { $seed }
simulation-by-length = Duração dos jogos ({ $games })
simulation-axis-moves = Jogadas em um jogo
simulation-axis-share = Proporção dos jogos
simulation-by-bot = Vitórias por robô
simulation-by-elo = Índices Elo, com intervalos de 95%
simulation-by-pair = Vitórias de cada linha contra cada coluna
simulation-by-seat = Vitórias por lugar
simulation-seat =
    { $seat ->
        [0] primeiro
        [1] segundo
        [2] terceiro
       *[3] quarto
    }
simulation-bots-list = Esperava-se uma lista de robôs, mas veio { $found }.
simulation-bot-count =
    { $most ->
        [2] Esperavam-se 2 robôs, mas há { $found }.
       *[other] Esperavam-se de 2 a { $most } robôs, mas há { $found }.
    }
simulation-not-a-bot = { $found } não é um robô. Indique o nome de um robô, ou um objeto ou uma classe com um método choose(view).
simulation-cant-copy = Cada jogo precisa da sua própria cópia de { $bot }, que não pode ser copiado. Indique a classe dele. { $cause }
simulation-jobs = Esperava-se um número de processos, ou -1 para um por núcleo.
simulation-no-game = Não existe o jogo { $found }. Eles vão de 0 a { $last }.
