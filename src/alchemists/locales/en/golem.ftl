### The notebook's sheets for The King's Golem.

error-unknown_choice = “{ $word }” is not one of these: { $known }.

golem-switch = With The King’s Golem
golem-switch-hint = Adds the golem, the library and the encyclopedia to this notebook.
golem-switch-needed = This notebook has notes about the golem.
golem-solar-order = Solar rows first, then lunar
golem-tests = Tests and books
golem-tests-hint = Tap an ingredient to note the golem’s reaction, or what the library says.
golem-ask-golem = How did the golem react?
golem-ask-light = What does the library say?
golem-untested = not tested yet
golem-triggers = What it reacts to
golem-trigger-cell = { NAME("part", $part) }: { NAME("trigger", $trigger) }
golem-triggers-hint = Each part reacts to one size of one color, its trigger. Tap a faded cell to learn why it is ruled out.
golem-level-hint = At the Auto and Advisor levels of help, this sheet shows what the golem reacts to and which pair may animate it.
golem-pairs = Which pair animates it
golem-pairs-left =
    { $count ->
        [one] One pair is left.
       *[other] { $count } pairs are left.
    }
golem-pairs-hint = Tap a pair to note an attempt.
golem-ask-animate = Did they animate the golem?
golem-note-attempt = Note an attempt
golem-pairs-out = Ruled out, with reasons: { $count }
golem-goal = Learn about
golem-goal-ingredients = Ingredients
golem-goal-golem = The golem
golem-trials-hint = Mixes, golem tests and library books, the most telling first. Each bit halves what remains, on average.
golem-trial-mix = Mix
golem-trial-golem = Golem test
golem-trial-library = Library book
golem-trial-bits = { $bits } bits
golem-more-trials = More experiments: { $count }
golem-nothing-to-learn =
    { $goal ->
        [golem] No single experiment can tell you more about the golem now. A test tells of it only as far as you know the ingredient.
       *[ingredients] None of these experiments can tell you more about the ingredients.
    }
advice-topic-inquire = Experiment
advice-topic-encyclopedia = Encyclopedia
golem-signs-hint = The chance of each sign. A framed sign is certain.
golem-articles = Safe articles
golem-articles-hint = An article gives the signs of four ingredients in one color: all alike, or two of each. A seal may hedge one of the four.
golem-no-articles = No article is safe yet. It takes three certain signs in one color.
golem-article-certain = Certain.
golem-article-hedged = Safe with a hedge on the { NAME("ingredient", $ingredient) }. All right with a chance of { $chance }.
golem-more-articles = More articles: { $count }
