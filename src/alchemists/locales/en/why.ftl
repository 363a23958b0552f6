### The steps of an explanation. $alchemicals and $partners are lists like “+-+, ++-”, which pages draw as pictures.

aspect-red_plus = red plus
aspect-red_minus = red minus
aspect-green_plus = green plus
aspect-green_minus = green minus
aspect-blue_plus = blue plus
aspect-blue_minus = blue minus

why-potions =
    { $potions ->
        [1] { NAME("potion", $potion1) }
        [2] { NAME("potion", $potion1) } or { NAME("potion", $potion2) }
       *[3] { NAME("potion", $potion1) }, { NAME("potion", $potion2) } or { NAME("potion", $potion3) }
    }
why-aspects =
    { $potions ->
        [1] { NAME("aspect", $potion1) }
        [2] { NAME("aspect", $potion1) } or { NAME("aspect", $potion2) }
        [3] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) } or { NAME("aspect", $potion3) }
        [4] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) } or { NAME("aspect", $potion4) }
        [5] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) }, { NAME("aspect", $potion4) } or { NAME("aspect", $potion5) }
       *[6] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) }, { NAME("aspect", $potion4) }, { NAME("aspect", $potion5) } or { NAME("aspect", $potion6) }
    }
why-ingredients =
    { $ingredients ->
        [1] { NAME("ingredient", $ingredient1) }
        [2] { NAME("ingredient", $ingredient1) } and { NAME("ingredient", $ingredient2) }
        [3] { NAME("ingredient", $ingredient1) }, { NAME("ingredient", $ingredient2) } and { NAME("ingredient", $ingredient3) }
       *[4] { NAME("ingredient", $ingredient1) }, { NAME("ingredient", $ingredient2) }, { NAME("ingredient", $ingredient3) } and { NAME("ingredient", $ingredient4) }
    }
why-any =
    { $count ->
        [1] { $alchemicals }
       *[other] any of { $alchemicals }
    }

why-shared = The { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } make { why-potions }, so both have a { NAME("aspect", $potion1) }. Neither can be an alchemical with a { NAME("aspect", $opposite) }.
why-shared_any = The potion of the { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } shows an aspect that both have: a { why-aspects }. So neither can be { why-any }.
why-aspect = The { NAME("ingredient", $ingredient) } has a { why-aspects }, so it cannot be { why-any }.
why-solar = The { NAME("ingredient", $ingredient) } is solar: it has no minus, or two. So it cannot be { why-any }.
why-lunar = The { NAME("ingredient", $ingredient) } is lunar: it has one minus, or three. So it cannot be { why-any }.
why-named =
    { $count ->
        [1] The notes say that the { NAME("ingredient", $ingredient) } is { $alchemicals }, so it is nothing else.
       *[other] The notes say that the { NAME("ingredient", $ingredient) } is one of { $alchemicals }, so it is nothing else.
    }
why-denied = The notes say that the { NAME("ingredient", $ingredient) } is not { why-any }.
why-taken = The { NAME("ingredient", $ingredient1) } can only be { $alchemicals }. That alchemical is taken, so no other ingredient can be it.
why-only_place = Some ingredient must be { $alchemicals }, and only the { NAME("ingredient", $ingredient1) } still can. So it is nothing else.
why-group = Between them, the { why-ingredients } can only be { $alchemicals }. They need all of these, so no other ingredient can be one.
why-only_places = Only the { why-ingredients } can still be { $alchemicals }. Each must take one of these, so they are nothing else.
why-neutral =
    { $count ->
        [1] The { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } neutralize each other, so all their signs are opposite. The { NAME("ingredient", $other) } cannot be { $partners }, so the { NAME("ingredient", $ingredient) } cannot be its opposite, { $alchemicals }.
       *[other] The { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } neutralize each other, so all their signs are opposite. The { NAME("ingredient", $other) } cannot be any of { $partners }, so the { NAME("ingredient", $ingredient) } cannot be their opposites: { $alchemicals }.
    }
why-sizes =
    { $size ->
        [big] To make { why-potions }, the sizes must differ: one { NAME("aspect", $potion1) } is big and one is small. The { NAME("ingredient", $other) } cannot have the small one ({ $partners }), so the { NAME("ingredient", $ingredient) } cannot have the big one ({ $alchemicals }).
       *[small] To make { why-potions }, the sizes must differ: one { NAME("aspect", $potion1) } is big and one is small. The { NAME("ingredient", $other) } cannot have the big one ({ $partners }), so the { NAME("ingredient", $ingredient) } cannot have the small one ({ $alchemicals }).
    }
why-partner = The { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } make { why-potions }. If the { NAME("ingredient", $ingredient) } were { why-any }, the { NAME("ingredient", $other) } would have to be one of { $partners }. Those are crossed out, so the { NAME("ingredient", $ingredient) } is not.
why-misfit =
    { $left ->
        [1] The { NAME("ingredient", $other) } can only be { $partners }. If the { NAME("ingredient", $ingredient) } were { why-any }, their mix would not fit the notes. So it is not.
       *[other] The { NAME("ingredient", $other) } can only be one of { $partners }. If the { NAME("ingredient", $ingredient) } were { why-any }, their mix would not fit the notes either way. So it is not.
    }
why-used = In every way left for the { NAME("ingredient", $ingredient) } and the { NAME("ingredient", $other) } to mix as noted, one of them is { $alchemicals }. So no other ingredient can be it.
why-suppose = Suppose that the { NAME("ingredient", $ingredient) } were { $alchemical }.
why-cases = The { NAME("ingredient", $ingredient) } must then be one of { $alchemicals }. Try each.
why-case = If the { NAME("ingredient", $ingredient) } is { $alchemical }:
why-nothing_left = That leaves no alchemical for the { NAME("ingredient", $ingredient) }, which is impossible.
why-nobody_left = That leaves no ingredient to be { $alchemicals }, which is impossible.
why-refuted = So the { NAME("ingredient", $ingredient) } cannot be { $alchemical }.
