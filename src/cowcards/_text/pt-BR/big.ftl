big-title = Telão
big-full-screen = Tela cheia
big-scan = Escaneie para entrar
big-or-type = Ou digite isto em { $site }
big-nobody-yet = Quem chega primeiro?
big-game-of = Jogo { $number } de { $games }
big-time = Acabou o tempo!
