# Refusals of what a program hands to the library.

data-two-counts = Expected a number for each of the two seats, but found { $found }.
data-no-row-fits = No row fits all of these answers.
data-round-ended = These guesses would have ended the round.
data-wrong-answer = An answer here is not the one that the hidden row gives.
data-round-length = A round ends when its row is found, or else after seven guesses.
data-phase-and-turn = This phase doesn't fit the turn, the setter and the winner.
data-last-rows = Once the match is over, these are the guesses of its last round.
data-reset-first = Call reset() on the whole environment first.
data-reset-mask = reset_mask takes a boolean for each game, and num_envs is { $size }.
data-seed-count = A list of seeds takes one for each game, and num_envs is { $size }.
