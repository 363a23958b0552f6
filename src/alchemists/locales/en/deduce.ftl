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
