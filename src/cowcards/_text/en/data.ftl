### Refusals of data: records, views, and what a program hands to the library.

## A value of the wrong kind. $found is the value, quoted, or one of the next three.

data-an-object = an object
data-a-list = a list
data-a-huge-number = a huge number
data-not-object = Expected an object, but found { $found }.
data-not-list = Expected a list, but found { $found }.
data-not-text = Expected text, but found { $found }.
data-not-flag = Expected true or false, but found { $found }.
data-not-number = Expected a whole number from { NUMBER($least, useGrouping: 0) } to { NUMBER($most, useGrouping: 0) }, but found { $found }.
data-not-one-of = Expected one of { $known }, but found { $found }.
data-missing = "{ $name }" is missing.
data-unknown = { $name } is not known here. Known: { $known }.

## A record's text, and places in it.

data-line = line { NUMBER($line, useGrouping: 0) }
data-column = { data-line }, column { NUMBER($column, useGrouping: 0) }
data-record-large = A record is at most { $most } bytes, and this is larger.
data-record-empty = This record is empty.
data-record-cut = The record is cut short.
data-record-deep = A record nests at most { $most } levels deep.
data-not-utf8 = This is not UTF-8 text. Save it as UTF-8.
data-not-json = This is not valid JSON: { $cause }.
data-key-twice = This key appears twice in one object.
data-number-long = This number is too long.

## A record's contents.

data-not-a-record = This is not a cowcards record: it has no "format": "{ $format }".
data-record-newer = This record is in format { NUMBER($version, useGrouping: 0) }, and this cowcards reads up to { $most }. Upgrade cowcards to open it.
data-record-play = A record holds a Game, a Series or a Match, and not { $found }.
data-record-wanted = Only a Record can be saved, and not { $found }. Make one with records.Record(game, names).
data-record-players = This game has { $seats } seats, and needs a player for each.
data-record-seats = Expected one for each of { $seats } seats, but found { $found }.
data-name-long = A name has at most { $most } characters.

## A record's seals.

data-seal-count = Expected { $count }, but found { $found }.
data-seal-opening = The opening does not match its commitment.
data-seal-row = The row that was played is not the one that was sealed.
data-seal-deal = The deal does not follow from the sealed secret.
data-seal-reshuffle = Reshuffle { $number } does not follow from the sealed secret.

## A view or a round of Cows & Chickens.

data-two-counts = Expected a number for each of the two seats, but found { $found }.
data-no-row-fits = No row fits all of these answers.
data-round-ended = These guesses would have ended the round.
data-wrong-answer = An answer here is not the one that the hidden row gives.
data-round-length =
    { $guesses ->
        [7] A round ends when its row is found, or else after seven guesses.
       *[other] A round ends when its row is found, or else after { $guesses } guesses.
    }
data-phase-and-turn = This phase doesn't fit the turn, the setter and the winner.
data-last-rows = Once the match is over, these are the guesses of its last round.

## The environments for reinforcement learning.

data-reset-first = Call reset() on the whole environment first.
data-reset-mask = reset_mask takes a boolean for each game, and num_envs is { $size }.
data-seed-count = A list of seeds takes one for each game, and num_envs is { $size }.
