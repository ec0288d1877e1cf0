match-printed = Regra original
match-fair = Partida justa
match-short = Partida curta
match-strict = Modo rigoroso
match-solo = Solo
match-target = Até { $target }
match-parts = { $first } · { $last }

match-choose = Mudar as regras
match-kind = Partida
match-printed-note = Ganha quem chegar primeiro à meta, o que favorece quem começa.
match-fair-note = Os dois têm o mesmo número de rodadas. No empate, ganha quem usou menos palpites.
match-short-note = Até { $target } pontos, em vez de { $usual }.
match-strict-note = Cada palpite deve combinar com todas as respostas anteriores.
match-play-solo = Jogar solo
match-solo-note = No modo solo, você joga uma fileira após a outra contra o par, que é a média de palpites da máquina.

match-board-printed = Original
match-board-little = Pequeno
match-board-classic = Clássico
match-board-big = Grande
match-board-giant = Gigante
match-board = { $places } posições, { $suits } naipes, { $guesses } palpites
match-board-no-repeats = { match-board }, sem repetir
match-board-custom = Outro
match-on-board =
    { $board ->
        [little] Tabuleiro pequeno
        [classic] Tabuleiro clássico
        [big] Tabuleiro grande
        [giant] Tabuleiro gigante
       *[custom] Tabuleiro próprio
    }
match-board-sentence = O tabuleiro tem { $size }.
match-boards = Tabuleiro
match-dial-places = Posições
match-dial-suits = Naipes
match-dial-guesses = Palpites
match-repeats = Repetições
match-repeats-note = Uma fileira pode ter o mesmo naipe mais de uma vez.
