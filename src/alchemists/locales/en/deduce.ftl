### The report of `alchemists deduce`.

error-bad_cell = “{ $text }” is not a cell. Name an ingredient, and perhaps an alchemical: toad +--.
deduce-clash = These lines cannot all be true:
deduce-disproved = The facts disprove these assumptions, so they are not counted:
deduce-because = It follows from these lines:
deduce-open = That is not settled. The { NAME("ingredient", $ingredient) } can be: { $alchemicals }.
deduce-experiments = The most telling experiments
deduce-experiments-hand = The most telling experiments with your hand
deduce-bits = bits
deduce-recipes = The best pair to sell, and its chance of meeting each guarantee
deduce-seal =
    { $seal ->
        [gold] The { NAME("ingredient", $ingredient) } is { $alchemical }: safe to star.
       *[other] The { NAME("ingredient", $ingredient) } as { $alchemical } is safe with a { NAME("seal", $seal) }.
    }
deduce-right = The theory of the { NAME("ingredient", $ingredient) }, { $alchemical }, is right.
deduce-doubt = The theory of the { NAME("ingredient", $ingredient) }, { $alchemical }, is wrong with a chance of { $chance }.
deduce-apprentice = Apprentice: ask for its { NAME("color", $color) } aspect ({ $chance } to succeed).
deduce-master = Master: ask whether { $mix } ({ $chance } to succeed).
deduce-chance = chance
deduce-exhibition = The best exhibits from your hand. Expected reputation: { $reputation }
deduce-golem = What the golem reacts to
deduce-animators =
    { $count ->
        [one] The pair that animates the golem
       *[other] The likeliest of the { $count } pairs that may animate the golem
    }
deduce-trials-ingredients = Mixes, golem tests and books that tell most of the ingredients
deduce-trials-golem = Mixes, golem tests and books that tell most of the golem
deduce-signs = The chance of a plus, for the encyclopedia
deduce-article = An article on { NAME("color", $color) }: { $signs }.
deduce-more-articles = Further safe articles, listed by --json: { $count }.
