speech-switch = Leia para mim
speech-note = Fala cada jogada e o que fazer depois. Com outras pessoas jogando, nunca diz suas cartas.
speech-no-voice = Este aparelho não tem voz própria neste idioma, então não dá para ler em voz alta. Você pode instalar uma nas configurações de fala.

speech-sample = Eu vou ler o jogo para você.
speech-prompt = { $heading }: { $advice }
speech-scene = O cenário é { $scene }.
speech-score = { $name }, { $score }
speech-scores = { $heading }: { $scores }.
