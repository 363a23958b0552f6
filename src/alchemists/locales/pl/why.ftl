### The steps of an explanation. $alchemicals and $partners are lists like “+-+, ++-”, which pages draw as pictures.

aspect-red_plus = czerwony plus
    .ins = czerwonym plusem
aspect-red_minus = czerwony minus
    .ins = czerwonym minusem
aspect-green_plus = zielony plus
    .ins = zielonym plusem
aspect-green_minus = zielony minus
    .ins = zielonym minusem
aspect-blue_plus = niebieski plus
    .ins = niebieskim plusem
aspect-blue_minus = niebieski minus
    .ins = niebieskim minusem

why-potions =
    { $potions ->
        [1] { NAME("potion", $potion1, case: "acc") }
        [2] { NAME("potion", $potion1, case: "acc") } lub { NAME("potion", $potion2, case: "acc") }
       *[3] { NAME("potion", $potion1, case: "acc") }, { NAME("potion", $potion2, case: "acc") } lub { NAME("potion", $potion3, case: "acc") }
    }
why-aspects =
    { $potions ->
        [1] { NAME("aspect", $potion1) }
        [2] { NAME("aspect", $potion1) } lub { NAME("aspect", $potion2) }
        [3] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) } lub { NAME("aspect", $potion3) }
        [4] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) } lub { NAME("aspect", $potion4) }
        [5] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) }, { NAME("aspect", $potion4) } lub { NAME("aspect", $potion5) }
       *[6] { NAME("aspect", $potion1) }, { NAME("aspect", $potion2) }, { NAME("aspect", $potion3) }, { NAME("aspect", $potion4) }, { NAME("aspect", $potion5) } lub { NAME("aspect", $potion6) }
    }
why-ingredients =
    { $ingredients ->
        [1] { NAME("ingredient", $ingredient1) }
        [2] { NAME("ingredient", $ingredient1) } i { NAME("ingredient", $ingredient2) }
        [3] { NAME("ingredient", $ingredient1) }, { NAME("ingredient", $ingredient2) } i { NAME("ingredient", $ingredient3) }
       *[4] { NAME("ingredient", $ingredient1) }, { NAME("ingredient", $ingredient2) }, { NAME("ingredient", $ingredient3) } i { NAME("ingredient", $ingredient4) }
    }
why-any =
    { $count ->
        [1] alchemonem { $alchemicals }
       *[other] żadnym z alchemonów { $alchemicals }
    }

why-shared = Skoro { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } dają { why-potions }, oba składniki mają { NAME("aspect", $potion1) }. Żaden z nich nie może być alchemonem z { NAME("aspect", $opposite, case: "ins") }.
why-shared_any = Mikstura, którą dają { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) }, pokazuje ich wspólny aspekt: { why-aspects }. Te składniki nie mogą więc być { why-any }.
why-aspect = Skoro { NAME("ingredient", $ingredient) } ma { why-aspects }, nie może być { why-any }.
why-solar = Skoro { NAME("ingredient", $ingredient) } to składnik słoneczny, ma dwa minusy albo nie ma żadnego. Nie może więc być { why-any }.
why-lunar = Skoro { NAME("ingredient", $ingredient) } to składnik księżycowy, ma jeden minus albo trzy. Nie może więc być { why-any }.
why-named =
    { $count ->
        [1] Według notatek { NAME("ingredient", $ingredient) } to { $alchemicals }, więc inne alchemony odpadają.
       *[other] Według notatek { NAME("ingredient", $ingredient) } to jeden z alchemonów { $alchemicals }, więc inne odpadają.
    }
why-denied = Według notatek { NAME("ingredient", $ingredient) } nie jest { why-any }.
why-taken = Dla { NAME("ingredient", $ingredient1, case: "gen") } zostaje tylko { $alchemicals }. Ten alchemon jest zajęty, więc nie może nim być żaden inny składnik.
why-only_place = Któryś składnik musi być alchemonem { $alchemicals }, a może nim być już tylko { NAME("ingredient", $ingredient1) }. Inne alchemony dla tego składnika odpadają.
why-group = Składniki { why-ingredients } mają do podziału tylko alchemony { $alchemicals }. Zajmują je wszystkie, więc dla innych składników te alchemony odpadają.
why-only_places = Alchemonami { $alchemicals } mogą być już tylko { why-ingredients }. Każdy z tych składników musi zająć jeden z nich, więc inne alchemony dla nich odpadają.
why-neutral =
    { $count ->
        [1] Skoro { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } się neutralizują, mają wszystkie znaki przeciwne. Dla { NAME("ingredient", $other, case: "gen") } odpada { $partners }, więc dla { NAME("ingredient", $ingredient, case: "gen") } odpada jego przeciwieństwo: { $alchemicals }.
       *[other] Skoro { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } się neutralizują, mają wszystkie znaki przeciwne. Dla { NAME("ingredient", $other, case: "gen") } odpadają { $partners }, więc dla { NAME("ingredient", $ingredient, case: "gen") } odpadają ich przeciwieństwa: { $alchemicals }.
    }
why-sizes =
    { $size ->
        [big] Żeby uzyskać { why-potions }, rozmiary muszą się różnić: jeden { NAME("aspect", $potion1) } jest duży, a drugi mały. Skoro { NAME("ingredient", $other) } nie może mieć małego ({ $partners }), { NAME("ingredient", $ingredient) } nie może mieć dużego ({ $alchemicals }).
       *[small] Żeby uzyskać { why-potions }, rozmiary muszą się różnić: jeden { NAME("aspect", $potion1) } jest duży, a drugi mały. Skoro { NAME("ingredient", $other) } nie może mieć dużego ({ $partners }), { NAME("ingredient", $ingredient) } nie może mieć małego ({ $alchemicals }).
    }
why-partner = Wiadomo, że { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } dają { why-potions }. Dla { NAME("ingredient", $other, case: "gen") } odpadają alchemony { $partners }, a bez nich { NAME("ingredient", $ingredient) } nie może być { why-any }, bo zabraknie pary do tej mikstury.
why-misfit =
    { $left ->
        [1] Dla { NAME("ingredient", $other, case: "gen") } zostaje tylko { $partners }. Żeby mikstura zgadzała się z notatkami, { NAME("ingredient", $ingredient) } nie może być { why-any }.
       *[other] Dla { NAME("ingredient", $other, case: "gen") } zostają tylko { $partners }. Żeby mikstura zgadzała się z notatkami, { NAME("ingredient", $ingredient) } nie może być { why-any }.
    }
why-used = Jeśli { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } mają dać zanotowany wynik, jeden z tych składników musi być alchemonem { $alchemicals }. Nie może nim więc być żaden inny.
why-suppose = Załóżmy, że { NAME("ingredient", $ingredient) } to { $alchemical }.
why-cases = Wtedy { NAME("ingredient", $ingredient) } to jeden z alchemonów { $alchemicals }. Sprawdźmy każdy z nich.
why-case = Jeśli { NAME("ingredient", $ingredient) } to { $alchemical }:
why-nothing_left = Dla { NAME("ingredient", $ingredient, case: "gen") } nie zostaje żaden alchemon, a to niemożliwe.
why-nobody_left = Żaden składnik nie może już być alchemonem { $alchemicals }, a to niemożliwe.
why-refuted = Zatem { NAME("ingredient", $ingredient) } nie może być alchemonem { $alchemical }.
