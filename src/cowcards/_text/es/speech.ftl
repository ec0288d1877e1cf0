speech-switch = Léemelo
speech-note = Dice cada jugada y qué hacer después. Si juegan otras personas, nunca nombra tus cartas.
speech-no-voice = Este dispositivo no tiene voz propia para este idioma, así que no puede leer en voz alta. Puedes añadir una en sus ajustes de voz.

speech-sample = Voy a leerte la partida.
speech-prompt = { $heading }: { $advice }
speech-scene = El paisaje es { $scene }.
speech-score = { $name }, { $score }
speech-scores = { $heading }: { $scores }.
