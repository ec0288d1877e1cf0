replay-coach = Coach:
