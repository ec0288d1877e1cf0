big-title = Pantalla grande
big-full-screen = Pantalla completa
big-scan = Escanea para unirte
big-or-type = O escribe esto en { $site }
big-nobody-yet = ¿Quién llega primero?
big-game-of = Partida { $number } de { $games }
big-time = ¡Tiempo! Se acabó
