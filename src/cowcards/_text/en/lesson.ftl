# A lesson has a title, a sentence for each step, and an ending. Its script is in lessons/.

lesson-matching-title = Matching
lesson-matching-step-1 = The aim is to get rid of your cards. The pile shows a barn, so play your barn cow.
lesson-matching-step-2 = No barn cards left! But the same cow matches too. Put your Cat Cow on Daisy's.
lesson-matching-end = Same scene or same cow: that's most of the game. A cow brings its own scene with it.

lesson-drawing-title = Drawing
lesson-drawing-step-1 = Nothing in your hand matches. Draw a card.
lesson-drawing-step-2 = Still no match. Draw again.
lesson-drawing-step-3 = A barn cow at last. Play it.
lesson-drawing-end = You draw only when you can't play, and only until you can.

lesson-milk-it-title = Milk It
lesson-milk-it-step-1 = Daisy played a Milk It: draw 2 and miss a turn, unless you pass it on. Any Milk It will do.
lesson-milk-it-end = Each Milk It adds 2. Daisy had none left, so she drew 4 and lost her turn.

lesson-the-magnet-title = The magnet
lesson-the-magnet-step-1 = You can't play your last card without the COWBELL. A magnet pulls it from whoever has it.
lesson-the-magnet-step-2 = Got it! A magnet must be covered: by a cow of its scene, a wild, or any magnet. Chain your other one.
lesson-the-magnet-step-3 = Now cover that one with your sky cow.
lesson-the-magnet-end = Three cards gone in one turn, and the bell is yours. Everyone saw you take it, though.

lesson-hiding-the-bell-title = Hiding the bell
lesson-hiding-the-bell-step-1 = No match here. Draw, and keep a straight face.
lesson-hiding-the-bell-step-2 = The COWBELL! To Daisy it looked like any card. You never play it, so draw on.
lesson-hiding-the-bell-step-3 = Play your barn cow.
lesson-hiding-the-bell-step-4 = Now bluff. Play your magnet, as if you were hunting for the bell.
lesson-hiding-the-bell-step-5 = Cover it with your sky cow.
lesson-hiding-the-bell-end = Nobody handed the bell over, so for all Daisy knows it's still in the deck.

lesson-dont-have-a-cow-title = Don't Have a Cow
lesson-dont-have-a-cow-step-1 = This wild plays only when you hold no cow of the current scene. You have no barn cow, so go ahead.
lesson-dont-have-a-cow-step-2 = Call a new scene. Your cows are all in the sky.
lesson-dont-have-a-cow-end = Daisy must follow the sky now. With a barn cow in hand, you couldn't have played it.

lesson-beef-it-up-title = Beef It Up
lesson-beef-it-up-step-1 = Beef It Up goes on any scene, and lets you lay up to three cows or magnets. Play it.
lesson-beef-it-up-step-2 = The first can be any of them. Start with Moon Cow.
lesson-beef-it-up-step-3 = The rest must match as usual. Add the other sky cow.
lesson-beef-it-up-step-4 = And the same cow in another scene.
lesson-beef-it-up-end = Four cards in one turn. If you ever draw a Beef It Up, it plays itself at once.

lesson-cow-tippin-title = Cow Tippin'
lesson-cow-tippin-step-1 = You have seven cards and Daisy has three. Cow Tippin' passes every hand along. Play it!
lesson-cow-tippin-step-2 = Now call any scene. Field suits your new hand.
lesson-cow-tippin-end = You got Daisy's hand, bell and all. Like Beef It Up, a drawn Cow Tippin' plays itself.

lesson-going-out-title = Going out
lesson-going-out-step-1 = Two cards left, but no bell: play the cow first and you'd be stuck. Lead with the magnet.
lesson-going-out-step-2 = You hold the COWBELL, so your last card may go. Play it, and ring the bell!
lesson-going-out-end = You win! The others score cow chips for the cards they hold, and the fewest wins a series.

# The page draws each glyph as a suit or as a colour, so these name neither.
lesson-answers-title = Reds and blues
lesson-answers-step-1 = Daisy hid four cards in the barn, and you have seven guesses. Start with ♠♥♦♣.
lesson-answers-step-2 = Two reds: two are in place. Two blues: two belong elsewhere. It doesn't say which. Try ♠♥♣♦.
lesson-answers-end = Four reds! A red is a card in the right place, and a blue is a card in the wrong one.

lesson-repeats-title = Repeats
lesson-repeats-step-1 = Cards can repeat. To count one kind, lay four of it: ♥♥♥♥.
lesson-repeats-step-2 = Two reds and no blues: the row has just two ♥, as no card counts twice. Try ♥♥♦♦.
lesson-repeats-step-3 = Four in the answer, so it's two ♥ and two ♦, with two in place. Find the order yourself!
lesson-repeats-end = Found it! Best play never needs more than four guesses.
lesson-repeats-missed = Out of guesses, but now you've seen it. Each card counts only once in an answer.

lesson-hiding-title = Hiding a row
lesson-hiding-step-1 = After each round you swap. Now you hide a row, and Daisy guesses.
lesson-hiding-end = Her guesses were answered for you. She found your row, so she scores a point: one egg.

lesson-scoring-title = Scoring
lesson-scoring-step-1 = A row found scores 1, and the first to 5 wins. It's 4–4: find this one to win!
lesson-scoring-end = 5–4, you win! A table can also play to 30, where the hider scores for wrong guesses.
lesson-scoring-missed = A row that isn't found scores nothing, so it's still 4–4, and Daisy would guess next.

lesson-off-script = That's allowed, but follow the lesson for now.
