record-note = This is kept in this browser, with no account. Practice, pass-and-play and games in which a bot stood in for you don't count.
