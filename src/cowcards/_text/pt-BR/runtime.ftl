runtime-learner = Você
runtime-teacher = Mimosa

runtime-seals-sound = As cartas ocultas correspondem aos lacres deste registro.
runtime-seals-none = Este jogo não foi lacrado por um servidor.

runtime-csv-chips = Fichas: { $name }
runtime-csv-dealt-by = Cartas dadas por { $name }
runtime-csv-won-by = Vitória de { $name }
runtime-csv-champion = Título: { $names }
runtime-csv-guessed-by = Palpite de { $name }
runtime-csv-points = Pontos de { $name }
runtime-heading-game = Jogo
runtime-heading-dealer = Quem deu
runtime-heading-winner = Quem ganhou
runtime-heading-total = Total
runtime-heading-round = Rodada
runtime-heading-guesser = Quem adivinha
runtime-heading-hidden = Fileira secreta
runtime-heading-guess = Palpite
runtime-heading-red = Vermelhas
runtime-heading-blue = Azuis
runtime-heading-points = Pontos
runtime-game-not-kept = As jogadas desse jogo não estão aqui. Ele foi jogado em outro lugar, ou a mesa expirou.
runtime-exercise-best = Essa é a jogada do treinador.
runtime-exercise-good = Essa é uma boa jogada.
runtime-exercise-same = Foi isso que você jogou no jogo. Há uma jogada melhor.
runtime-exercise-shown = A jogada do treinador aparece na mesa. Jogue-a para continuar.
