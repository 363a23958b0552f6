puzzle-question = Which alchemical is the { NAME("ingredient", $ingredient) }?
puzzle-answer = The { NAME("ingredient", $ingredient) } is { $answer }.
error-unknown_difficulty = “{ $word }” is not a difficulty. Choose one of: { $known }.
error-bad_puzzle = This link does not hold a whole puzzle. Perhaps part of it was cut off.
error-newer_puzzle = This puzzle was made by a newer release of Alchemists. Update to open it.

puzzle-difficulty = Difficulty
puzzle-level-easy = Easy
    .text = Both ingredients of a potion have its color and sign. A neutral pair has opposite signs. No two ingredients share an alchemical.
puzzle-level-medium = Medium
    .text = Signs alone will not do. Weigh the clues against each other, and remember that a potion takes one big aspect and one small.
puzzle-level-hard = Hard
    .text = Crossing out will get stuck. Then suppose that an answer were right, and follow it until something breaks.
puzzle-new = New puzzle
puzzle-clues = Clues
puzzle-scratch = Your scratch sheet: tap an alchemical to cross it out.
puzzle-hint = Hint ({ $left } left)
puzzle-reasoning = Show the reasoning
puzzle-your-answer = Your answer
puzzle-wrong = Not that one. Here is why:
puzzle-solved =
    { $wrong ->
        [0]
            { $hints ->
                [0] Solved, with no hints!
               *[other] Solved!
            }
        [one] Solved, after one wrong answer.
       *[other] Solved, after { $wrong } wrong answers.
    }
puzzle-last-left = That was the only answer left.
puzzle-unfinished = Unfinished puzzles ({ $count })
    .earlier = An earlier puzzle
puzzle-share = Share
puzzle-link = Link to this puzzle
puzzle-reach-public = The link holds the clues, and none of your marks.
puzzle-reach-lan = The link holds the clues, and none of your marks. It works only on this Wi-Fi.
puzzle-reach-loopback = Only this computer can reach this site, so here is the end of the link. A friend adds it to the address of their own Alchemists site.
puzzle-newcomer = New to alchemicals?
