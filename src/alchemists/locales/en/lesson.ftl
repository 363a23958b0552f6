### The learning page and the first lesson. *A word* is a new term, and <red+> is drawn as that aspect.

learn-title = Learn the game
learn-lead = Mix ingredients, work out their secrets and publish before your rivals do. You need no rulebook: take the lesson, then play.
learn-done = done
learn-answers = Answers
learn-lesson = The first lesson
    .text = Brew your first potion, and see how it gives its ingredients away. It takes a few minutes.
    .start = Start the lesson
    .resume = Go on with the lesson
learn-game = Your first game
    .text = A whole game against a gentle computer rival. A coach explains each thing when it first matters.
    .start = Play the guided game
learn-running = Your guided game is waiting
    .text = You are in round { $round }. If you start a new game, this one stays on the home page.
    .resume = Go on with it
    .anew = Start a new one
learn-puzzles = Puzzles
    .text = A few clues, one answer. Sharpen your reasoning, with hints if you want them.
    .start = Solve a puzzle
learn-rules = The rules
    .text = The whole game on one page, with every card and figure, for looking things up.
    .start = Open the rules

lesson-next = Next
lesson-back = Previous step
lesson-forward = Following step
lesson-found = { $found } of { $all }
lesson-pairs = The four neutralizing pairs

lesson-task-mix = Into the cauldron
    .text = You are an alchemist, with eight *ingredients* to study. Mix any two, and you get a *potion*.
    .ask = Tap the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) }.
    .done = They make *{ NAME("potion", $potion) }*! Why that one? You will soon see.
lesson-task-signs = Six potions
    .text = Each of these potions has a color and a *sign*: plus or minus. Plus potions do you good, and minus ones do harm. Your healing is a red plus <red+>.
    .ask = Tap the potion of the same color with the other sign.
    .done = Yes: poison is the red minus <red->. Better not drink that one.
lesson-task-alchemical = The secret inside
    .text =
        Every ingredient hides an *alchemical*: a trio of red, green and blue *aspects*. Each aspect has a sign, and is big or small.
        There are eight alchemicals, a different one for each ingredient.
    .ask = Here is the { NAME("ingredient", $first) }’s. Which of its aspects is big?
    .done = Right: a big red plus. The other two aspects are small.
lesson-task-match = Big meets small
    .text = To find the potion, compare two alchemicals color by color. Look for the *same sign* in *one big and one small* aspect.
    .ask = In which color does that happen here?
    .done = A big <{ $potion }> and a small one. They give the potion its color and sign: { NAME("aspect", $potion) }, which is { NAME("potion", $potion) }.
lesson-task-quiz = Your turn
    .text = Remember: the same color, the same sign, one big and one small.
    .ask = What do the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } make?
    .done = Yes, { NAME("potion", $potion) }: a small and a big { NAME("aspect", $potion) } <{ $potion }>.
lesson-task-cell = Write it down
    .text =
        In a game, the alchemicals are dealt out anew and *hidden*. You see only potions, and must reason backward.
        So you note each mix in the *results triangle*. Every pair has a hole, where the lines from its two ingredients cross.
    .ask = Tap the hole for the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) }.
    .done = That’s it: their two lines meet there.
lesson-task-record = Your first result
    .text = The { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } made { NAME("potion", $potion) }, the { NAME("aspect", $potion) } <{ $potion }>.
    .ask = Tap that potion to put it in their hole.
    .done = Noted. Now see what it gives away.
lesson-task-cross = Cross out
    .text = This *deduction grid* lists all eight alchemicals under each ingredient. Healing means that *both* ingredients have a red plus <red+>.
    .ask = Under the { NAME("ingredient", $first) }, cross out each one with a red minus <red->.
    .done = Eight suspects have become four.
lesson-task-cross_again = And the other one
    .text = The { NAME("ingredient", $first) } went into the same potion, so the same is true of it.
    .ask = Cross out what the { NAME("ingredient", $first) } cannot be.
    .done = One mix, eight crosses. A few more mixes, and only one alchemical is left.
lesson-task-neutral = Opposites cancel out
    .text = If two alchemicals differ in *all three signs*, nothing matches. They *neutralize* each other, and make a seventh potion: the colorless, harmless *neutral* one.
    .ask = Which alchemical neutralizes the { NAME("ingredient", $first) }’s?
    .done = Yes. Each alchemical has just one opposite, so they come in these four pairs.
lesson-task-brew = A new experiment
    .text = Say that you have worked out the { NAME("ingredient", $second) }’s alchemical, but not the { NAME("ingredient", $first) }’s. A known ingredient is a fine tool for testing another.
    .ask = Mix the { NAME("ingredient", $first) } with the { NAME("ingredient", $second) }.
    .done = A neutral potion. It looks dull, but it tells you a lot.
lesson-task-deduce = Catch the toad
    .text = You know one alchemical, and you know the potion.
    .ask = Which alchemical is the { NAME("ingredient", $first) }?
    .done = Caught! All three signs are opposite, and it has the red plus that healing promised. Discoveries like this win the game.
lesson-task-exam_cell = The gamemaster’s exam
    .text = Here, the computer tells you what a mix makes. With the boxed game, a *gamemaster* can do it: a referee whose secret triangle holds every result. Take that seat.
    .ask = A player mixes the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) }. Tap their result.
    .done = Found it.
lesson-task-exam = Announce the potion
    .text = The player is waiting to hear what the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } make.
    .ask = Tap that potion in the row under the triangle.
    .done = Correct: { NAME("potion", $potion) }, just as you found before.

lesson-wrong-card = That is the { NAME("ingredient", $card) }. This mix needs the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) }.
lesson-wrong-other_potion = That is { NAME("potion", $picked) }, a { NAME("aspect", $picked) } <{ $picked }>. Look for a { NAME("aspect", $right) } <{ $right }>.
lesson-wrong-small = The { NAME("aspect", $aspect) } is one of the two small aspects. Go by size, not by sign.
lesson-wrong-signs_differ = In { NAME("color", $color) }, the signs differ: <{ $a }> and <{ $b }>. A potion needs the same sign in both.
lesson-wrong-same_size =
    { $size ->
        [big] Both have a { NAME("aspect", $aspect) } <{ $aspect }>, but both are big. It takes one big and one small.
       *[small] Both have a { NAME("aspect", $aspect) } <{ $aspect }>, but both are small. It takes one big and one small.
    }
lesson-wrong-other_sign = The right color! But both aspects are a { NAME("aspect", $aspect) } <{ $aspect }>, and the potion takes their sign.
lesson-wrong-cell = That hole is for the { NAME("ingredient", $a) } and the { NAME("ingredient", $b) }. Follow the lines up from the { NAME("ingredient", $first) } and the { NAME("ingredient", $second) } until they meet.
lesson-wrong-other_result = That is { NAME("potion", $picked) }, a { NAME("aspect", $picked) }. Your mix made { NAME("potion", $right) }, the { NAME("aspect", $right) } <{ $right }>.
lesson-wrong-column = That column belongs to the { NAME("ingredient", $card) }. Stay in the marked one, under the { NAME("ingredient", $first) }.
lesson-wrong-possible = That one has a { NAME("aspect", $aspect) } <{ $aspect }> on top, so it could still be the { NAME("ingredient", $first) }. Leave it.
lesson-wrong-taken = That one is taken: it is the alchemical shown above, and no two ingredients share one.
lesson-wrong-not_opposite = Both have a { NAME("aspect", $aspect) } <{ $aspect }>, so they would make { NAME("potion", $aspect) }. Turn every sign over, all three.
lesson-wrong-would_make = With the { NAME("ingredient", $second) }, that one would make { NAME("potion", $aspect) }: both have a { NAME("aspect", $aspect) } <{ $aspect }>. A neutral potion needs three opposite signs.
lesson-wrong-misread = That is { NAME("potion", $picked) }, but the marked hole shows { NAME("potion", $right) }. Compare the bottle’s shape and its sign.

lesson-end = You have passed!
    .text =
        Two ingredients make a potion, and the potion gives their alchemicals away. That is the heart of the game.
        The rest is earning gold and fame with what you find. A coach will show you how in your first game, where the notes write themselves.
