### COWBELL's puzzles: go out in one turn.

## The page that offers them.

puzzle-title = Puzzles
puzzle-link-challenge = Challenge a friend
puzzle-link-challenge-note = Hide a row, and send the link
puzzle-link-daily = The daily row
puzzle-link-daily-note = Find the hidden cards
puzzle-today-new = New today
puzzle-today-started = Started
puzzle-today-done = Done for today
puzzle-cowbell = COWBELL puzzles
puzzle-about = Each is a moment from a game between bots. There is a way to play every card in one turn, and it needs no luck.
puzzle-daily = Today's puzzle
puzzle-daily-note = It is the same for everyone, and gets harder from Monday to Sunday.
puzzle-daily-solved = You solved today's puzzle. There is a new one tomorrow.
puzzle-daily-play = Solve it
puzzle-daily-again = Play it again
puzzle-week = This week
puzzle-day-solved = { $day }: solved
puzzle-day-unsolved = { $day }: not solved
puzzle-run = Endless run
puzzle-run-note = The puzzles get harder as you go. One that takes a wrong move or help costs a life, and you have { $lives }.
puzzle-run-best =
    { $count ->
        [one] Your best run is { $count } puzzle.
       *[other] Your best run is { $count } puzzles.
    }
puzzle-run-start = Start a run
puzzle-run-resume = Go on with puzzle { $number }

## Solving one.

puzzle-loading = Setting the table…
puzzle-daily-title = Puzzle for { $day }
puzzle-run-title = Puzzle { $number }
puzzle-grade = Difficulty { $grade }/{ $grades }
puzzle-score = Score { $count }
puzzle-lives =
    { $count ->
        [0] No lives
        [one] { $count } life
       *[other] { $count } lives
    }
puzzle-goal = Go out this turn.
puzzle-bell-yours = You have the COWBELL.
puzzle-bell-theirs = You saw that { $name } has the COWBELL.
puzzle-bell-passed = You passed the COWBELL on, and { $name } has it now.
puzzle-on-track = Good. You can still go out this turn.
puzzle-retry = Try again
puzzle-help = Help
puzzle-help-costs-life = Either one costs a life, and this puzzle won't score.
puzzle-help-daily = A hint is free. If you see the solution, this puzzle won't count as solved.
puzzle-hint = Give me a hint
puzzle-hint-card = Play { $card } next.
puzzle-show-solution = Show the solution
puzzle-solution = The solution
puzzle-solution-note = From here, play these cards in this order.
puzzle-solution-play = Play it
puzzle-solved = Solved! You went out in one turn.
puzzle-solved-unscored = That's the way out. This one doesn't count.
puzzle-next = Next
puzzle-more = More puzzles
puzzle-run-over = The run is over. You scored { $count }, and your best is { $best }.
puzzle-run-again = New run
puzzle-over = No move can follow a win or a wrong move. Take the last one back.

## The seats, clockwise from the player's own.

puzzle-name-0 = You
puzzle-name-1 = Daisy
puzzle-name-2 = Clover
puzzle-name-3 = Bramble

## Why a move can't win for certain. $card was just played, and $count cards stay unplayed at best.
## $left is one of those.

puzzle-stopped =
    { $count ->
        [one] Stopping ends your turn with a card still to play.
       *[other] Stopping ends your turn with { $count } cards still to play.
    }
puzzle-now-turn-over =
    { $count ->
        [one] { $card } ends your turn with a card still to play.
       *[other] { $card } ends your turn with { $count } cards still to play.
    }
puzzle-now-no-bell = You can't play your last card, as no magnet has fetched you the COWBELL.
puzzle-now-must-draw = You have nothing to cover { $card } with, so you would have to draw.
puzzle-now-nothing-fits = Nothing in your hand can go on { $card }, so the combo ends.
puzzle-later-turn-over =
    { $count ->
        [one] After { $card }, your turn ends too soon. At best you are left with { $left }.
       *[other] After { $card }, your turn ends too soon. At best you are left with { $count } cards.
    }
puzzle-later-no-bell = After { $card }, at best you reach your last card without the COWBELL.
puzzle-later-must-draw =
    { $count ->
        [one] After { $card }, at best you are left with { $left }, and have to draw to cover a magnet.
       *[other] After { $card }, at best you are left with { $count } cards, and have to draw to cover a magnet.
    }
puzzle-later-nothing-fits =
    { $count ->
        [one] After { $card }, at best you are left with { $left }, which won't fit the combo.
       *[other] After { $card }, at best you are left with { $count } cards that won't fit the combo.
    }
