### COWBELL's hints and reviews. Only Python puts these into words.

## A hint. $chance and $against are percentages.

coach-wins = It is your last card and you hold the COWBELL, so it wins.
coach-only-card = It is the only card that you can play.
coach-close = It wins about { $chance }% of the time, and the next best move is about as good.
coach-leads = It wins about { $chance }% of the time, and the next best move { $against }%.
# Two whole sentences.
coach-sentences = { $first } { $second }
coach-assumes-bots = These chances are against these bots' levels, if you go on as the coach advises.
coach-assumes-people = These chances assume that other people play like the medium bot, and that you go on as the coach advises.

## What the coach counted after the better of two moves: in $count out of so many $deals that it
## tried, $against so many after the other move.

coach-fact-out-now =
    { $count ->
        [one] You go out this turn in { $count } deal of { $deals }, against { $against }.
       *[other] You go out this turn in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-out-soon =
    { $count ->
        [one] You go out by your next turn in { $count } deal of { $deals }, against { $against }.
       *[other] You go out by your next turn in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-rival-out =
    { $count ->
        [one] A rival goes out before your next turn in { $count } deal of { $deals }, against { $against }.
       *[other] A rival goes out before your next turn in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-bell =
    { $count ->
        [one] You start your next turn with the COWBELL in { $count } deal of { $deals }, against { $against }.
       *[other] You start your next turn with the COWBELL in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-no-draw =
    { $count ->
        [one] You get through your next turn without drawing in { $count } deal of { $deals }, against { $against }.
       *[other] You get through your next turn without drawing in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-next-draws =
    { $count ->
        [one] The next player draws in { $count } deal of { $deals }, against { $against }.
       *[other] The next player draws in { $count } deals of { $deals }, against { $against }.
    }
coach-fact-magnet =
    { $count ->
        [one] You have a magnet for your next turn in { $count } deal of { $deals }, against { $against }.
       *[other] You have a magnet for your next turn in { $count } deals of { $deals }, against { $against }.
    }
# $card is a card's name, such as Beef It Up.
coach-fact-card =
    { $count ->
        [one] You have { $card } for your next turn in { $count } deal of { $deals }, against { $against }.
       *[other] You have { $card } for your next turn in { $count } deals of { $deals }, against { $against }.
    }
# Here $against counts the deals in which the other move did better.
coach-fact-better-placed =
    { $count ->
        [one] You are better placed after your next turn in { $count } deal of { $deals }, and worse placed in { $against }.
       *[other] You are better placed after your next turn in { $count } deals of { $deals }, and worse placed in { $against }.
    }

## The same for the size of a hand. $cards and $against are averages, such as 3.4.

coach-fact-own-cards =
    { $cards ->
        [one] On average you start your next turn with { $cards } card, against { $against }.
       *[other] On average you start your next turn with { $cards } cards, against { $against }.
    }
coach-fact-rival-cards =
    { $cards ->
        [one] On average the smallest rival hand has { $cards } card at your next turn, against { $against }.
       *[other] On average the smallest rival hand has { $cards } cards at your next turn, against { $against }.
    }

## A moment in a review. $move and $better are each made of the last five. The numbers are percentages.

coach-well-played = This was the best move: it wins about { $chance }% of the time, and the next best { $against }%.
coach-mistake = Instead of { $move }, { $better } would have raised the chance of winning from { $before }% to { $after }% (±{ $margin }).
coach-doubt = Instead of { $move }, { $better } might have raised the chance of winning from { $before }% to { $after }% (±{ $margin }).
# These follow "Instead of", and are also the subject of "would have raised". $card may be a list.
coach-playing = playing { $card }
coach-calling = calling { $scene }
coach-drawing = drawing
coach-stopping = stopping
# Joins two of those, for moves of one turn.
coach-then = { $first } and then { $last }

## A move that was tried in place of one in a review. The numbers are percentages.

coach-retry-forced = That was the only move.
coach-retry-unbeaten = The coach found no move that is clearly better.
coach-retry-same = That is the move that was made. It wins about { $chance }% of the time, and another wins { $best }%.
coach-retry-worse = That wins about { $chance }% of the time, and another move wins { $best }%.
