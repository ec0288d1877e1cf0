big-title = Großer Bildschirm
big-full-screen = Vollbild
big-scan = Scannen und mitspielen
big-or-type = Oder auf { $site } eingeben:
big-nobody-yet = Wer macht den Anfang?
big-game-of = Spiel { $number } von { $games }
big-time = Abpfiff!
