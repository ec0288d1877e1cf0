### "Read to me".

speech-switch = Read to me
speech-note = Says each move, and what to do next. With other people playing, it never names your cards.
speech-no-voice = This device has no voice of its own for this language, so nothing can be read out. You can add one in its speech settings.

## Only ever spoken.

speech-sample = I will read the game to you.
# A heading such as "Your turn", and then a whole sentence.
speech-prompt = { $heading }: { $advice }
speech-scene = The scene is { $scene }.
speech-score = { $name }, { $score }
speech-scores = { $heading }: { $scores }.
