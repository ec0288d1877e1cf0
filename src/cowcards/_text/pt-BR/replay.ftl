replay-title = Replay de { $game }
replay-not-yet = Ainda sem replay
replay-missing = Sem replay

replay-open = Abrir um jogo salvo
replay-open-prompt = Escolha um jogo que você baixou de um replay ou que o terminal salvou.
replay-open-failed = { $file }: { $reason }

replay-region = Replay
replay-back = Jogada anterior
replay-move = Jogada
replay-next = Próxima jogada
replay-start = O começo.
replay-earlier-game = Jogo anterior
replay-game = Jogo { $number } de { $games }
replay-later-game = Jogo seguinte
replay-seat = Pelos olhos de quem?
replay-all-open = Ver tudo

replay-try = Jogar daqui
replay-try-seat = No lugar de
replay-try-level = Contra robôs
replay-try-start = Continuar
replay-share = Enviar este replay
replay-share-title = Um replay do cowcards
replay-share-note = Ele mostra este jogo, mas não leva à mesa.
replay-download = Baixar o registro

replay-review = Análise
replay-review-heading = O treinador diz
replay-reviewing = Analisando o jogo
replay-retry = Tentar de novo
replay-coach = Treinador:
replay-details = Jogada a jogada
replay-whose = Análise de quem?
replay-accuracy = Precisão
replay-no-accuracy = Houve poucas escolhas importantes para dar uma nota de precisão.
replay-moments = Momentos decisivos
replay-no-moments = O treinador não achou nada claramente melhor. Mandou bem!
replay-why = Ver por quê
replay-hide-why = Ocultar
replay-on-table = Ver na mesa

replay-again = Tentar de novo
replay-again-task = Consegue achar uma jogada melhor?
replay-again-task-best = Consegue achar a melhor jogada de novo?
replay-again-solved = Achou!
replay-again-unsolved = Ainda não
replay-again-another = Tentar outra
replay-again-answer = Ver a resposta
replay-again-next = Próximo momento
replay-again-play-on = Continuar desta jogada
replay-again-back = Voltar à análise

replay-graph = As chances de ganhar e o rastro do COWBELL, jogada a jogada
replay-graph-bell = Quem tinha o COWBELL
replay-has-bell = com o COWBELL
replay-graph-note = O gráfico vê todas as mãos. Cada decisão é avaliada só pelo que o jogador podia saber.
replay-cowbell-accuracy = A precisão mostra o quanto as jogadas chegaram perto das melhores. Escolhendo às cegas, dá mais ou menos a metade.
replay-moment-move = Jogada { $move }
replay-verdict-mistake = erro
replay-verdict-doubt = duvidosa
replay-verdict-best = bela jogada
replay-moment-lost = “{ $move }” deixou { $chance } de chance de ganhar, quando dava para ter { $best }.
replay-moment-kept = “{ $move }” foi a melhor jogada, com { $chance } de chance de ganhar.

replay-round = Rodada { $number }: { $scores }
replay-score = { $name } { $points }
replay-round-found = Rodada { $number }: { $name } acertou no { $guesses }º palpite
replay-round-missed = Rodada { $number }: { $name } não acertou
replay-chickens-accuracy = Precisão é quanto cada palpite rendeu, comparado ao da máquina. Sorte não conta.
replay-moment-guess = Rodada { $round }, palpite { $guess }
replay-moment-guessed =
    { $count ->
        [1] O palpite foi { $row }, com { $count } fileira ainda possível.
       *[other] O palpite foi { $row }, com { $count } fileiras ainda possíveis.
    }
replay-possible =
    { $count ->
        [1] Só esta fileira ainda era possível:
       *[other] Estas { $count } fileiras ainda eram possíveis:
    }
replay-possible-some = { $count } fileiras ainda eram possíveis, como estas:
replay-piles = Um palpite as separa em pilhas, uma para cada resposta. Pilhas pequenas são boas: sobra menos para procurar.
replay-piles-guess = Este palpite
replay-piles-best = Um palpite ótimo
replay-piles-solver = O palpite da máquina
replay-piles-sum =
    { $piles ->
        [1] { $piles } pilha de { $largest }.
       *[other] { $piles } pilhas, e a maior tem { $largest }.
    }
replay-piles-dot =
    { $rows ->
        [1] Cada ponto é uma fileira.
       *[other] Cada ponto representa até { $rows } fileiras.
    }
replay-piles-ringed = A fileira secreta estava na pilha circulada.

replay-seals-sound = Os lacres estão intactos
replay-seals-broken = Um lacre está rompido!
replay-seals-mismatch = Uma abertura não corresponde ao lacre.
replay-seals-unseen = Este aparelho não os viu durante o jogo, então compare-os com o que um jogador viu.
replay-seals-some-seen = Este aparelho viu { $seen } deles durante o jogo.
replay-seals-all-seen = Este aparelho viu os mesmos durante o jogo.
replay-seals-explained = Um lacre prova que as cartas ocultas não mudaram depois que ele foi mostrado. Não prova que o servidor as sorteou honestamente, nem que guardou segredo.
