board-suits-S = espadas
board-suits-H = copas
board-suits-D = ouros
board-suits-C = paus
board-suits-A = bolotas
board-suits-L = folhas
board-suits-B = sinos
board-suits-M = luas
board-colours-S = roxo
board-colours-H = laranja
board-colours-D = amarelo
board-colours-C = verde
board-colours-A = marrom
board-colours-L = turquesa
board-colours-B = fúcsia
board-colours-M = marfim
board-keys-suits = ecopbfsu
board-keys-colours = rlavmt--

board-barn-open = A fileira secreta:
board-barn-shut = A fileira está escondida.
board-guesses = Palpites
board-answer = { $red } na posição certa, { $blue } na posição errada
board-answer-none = nada
board-legend-red = Vermelha:
board-legend-blue = Azul:
board-meaning-red = lugar certo
board-meaning-blue = lugar errado

board-your-row = Esconda uma fileira para { $name }
board-hide-advice =
    { $places ->
        [4] Ponha quatro cartas no celeiro. Vale repetir, e até confunde!
       *[other] Ponha { $places } cartas no celeiro. Vale repetir, e até confunde!
    }
board-hide-advice-no-repeats = Ponha { $places } cartas no celeiro, cada uma de um naipe.
board-no-repeats = Sem repetir
board-no-repeats-moved = Aqui não pode repetir, então essa carta mudou de lugar.
board-your-guess =
    { $left ->
        [1] Último palpite!
       *[other] Adivinhe: restam { $left } palpites
    }
board-their-turn =
    { $phase ->
        [set] { $name } está escondendo a fileira…
       *[guess] { $name } está adivinhando…
    }
board-you-found =
    { $count ->
        [1] Você acertou de primeira!
       *[other] Você acertou no { $count }º palpite!
    }
board-they-found =
    { $count ->
        [1] { $name } acertou de primeira!
       *[other] { $name } acertou no { $count }º palpite!
    }
board-you-missed = Seus palpites acabaram!
board-they-missed = { $name } ficou sem palpites!
board-next-round = Próxima rodada

board-keypad = Monte uma fileira
board-place =
    { $suit ->
        [none] Carta { $number }: vazia
       *[other] Carta { $number }: { $suit }
    }
board-laid = Carta { $number }: { $suit }.
board-erased = A carta { $number } está vazia.
board-ready = Pronto: { $row }.
board-erase = Tirar uma carta
board-pick-for-me = Sortear
board-hide = Esconder
board-guess = Chutar
board-row-unfinished =
    { $places ->
        [4] Ponha quatro cartas primeiro.
       *[other] Ponha { $places } cartas primeiro.
    }

board-notes = Anotações
board-notes-key = n
board-notes-prompt = Um toque risca, dois fixam
board-notes-done = Pronto
board-notes-clear = Apagar as notas desta carta
board-notes-cleared = A carta { $number } não tem notas.
board-marked-crossed = { $suit }, opção riscada
board-marked-locked = { $suit }, opção fixada
board-noted =
    { $mark ->
        [crossed] Carta { $number }: você riscou { $suit }.
        [locked] Carta { $number }: você fixou { $suit }.
       *[none] Carta { $number }: sem nota em { $suit }.
    }

board-solo-row = Fileira { $number }
board-solo-par = Par { NUMBER($par, minimumFractionDigits: 1, maximumFractionDigits: 1) }
board-solo-dealing = Escondendo a fileira…
board-solo-next = Próxima fileira
board-solo-none = Acertou { $found } de { $rows }.
board-solo-level = Acertou { $found } de { $rows }, bem no par.
board-solo-over = Acertou { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } acima do par.
board-solo-under = Acertou { $found } de { $rows }, { NUMBER($by, minimumFractionDigits: 1) } abaixo do par.
board-solo-found = Fileira { $number }: descoberta no { $count }º palpite
board-solo-missed = Fileira { $number }: não descoberta

board-repeat-title = O mesmo palpite de novo?
board-repeat-text = Este foi o palpite { $number }, então a resposta não dirá nada de novo.
board-repeat-change = Mudar
board-repeat-send = Usar assim mesmo

board-score = { $points } de { $target }
board-score-label = Pontos: { $points } de { $target }
board-score-past-target =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
board-round-owed = Rodadas iguais: { $name } ainda tem uma fileira para adivinhar.
board-round-owed-you = Rodadas iguais: você ainda tem uma fileira para adivinhar.
board-tied = Empate em pontos e palpites: mais duas rodadas.
board-fewer-guesses = Empate em { $points }, então ganha quem usou menos palpites: { $fewer } a { $more }.
board-guesses-used =
    { $count ->
        [0] { $name } não usou palpites.
        [one] { $name } usou um palpite.
       *[other] { $name } usou { $count } palpites.
    }
board-guess-count =
    { $count ->
        [0] { $count } palpites
        [one] { $count } palpite
       *[other] { $count } palpites
    }

board-round-short = { $name } teve uma rodada a menos para pontuar.
board-round-short-you = Você teve uma rodada a menos para pontuar.
board-rematch-fair = Revanche justa
board-rematch-printed = Revanche original
board-rematch-will-be-fair = A revanche será uma partida justa: rodadas iguais e, no empate, menos palpites.
board-rematch-will-be-printed = A revanche seguirá a regra original: ganha quem chegar primeiro à meta.

board-grade-best = ótimo
board-grade-good = bom
board-grade-loose = fraco
board-grade-wasteful = ruim
board-rows-left = Fileiras possíveis: de { $before } para { $after }.
board-row-was = { $row } era a fileira

board-option-faces = Jogar com
board-faces-suits = Naipes
board-faces-colours = Cores
board-option-answers = Responder com
board-answers-cards = Cartas
board-answers-chips = Fichas
board-option-typing = Digitar as cartas
board-option-typing-note = Use o número de cada uma, ou a inicial (U para luas; fúcsia e marfim, só pelo número). Enter envia a fileira, e N faz anotações.
