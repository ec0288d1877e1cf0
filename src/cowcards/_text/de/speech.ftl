speech-switch = Lies mir vor
speech-note = Sagt jeden Zug an und was zu tun ist. Spielen andere mit, nennt es nie deine Karten.
speech-no-voice = Dieses Gerät hat keine eigene Stimme für diese Sprache und kann nichts vorlesen. In seinen Spracheinstellungen kannst du eine hinzufügen.

speech-sample = Ich lese dir das Spiel vor.
speech-prompt = { $heading }: { $advice }
speech-scene = Der Ort ist { $scene }.
speech-score = { $name }, { $score }
speech-scores = { $heading }: { $scores }.
