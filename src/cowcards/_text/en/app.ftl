app-back = Back
app-copied = Copied.
app-copied-instead = Sharing didn't open, so it's copied. Paste it into a message.
app-copy-selected = It's selected. Copy it from there.
app-copy-by-hand = This browser won't share or copy it. Copy it from here:
