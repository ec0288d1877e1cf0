### Why a request was refused. Each says what the player can do about it.

refusal-name-control = A name can't contain control characters.
refusal-name-blank = Type a name, so that the others know who you are.
refusal-name-long = A name can have at most { $most } characters.
refusal-link-damaged = That link is damaged. Check that all of it was copied.
