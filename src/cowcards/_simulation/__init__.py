"""COWBELL tournaments between bots: what `cowcards simulate` runs."""
