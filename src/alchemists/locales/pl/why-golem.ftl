### The steps of an explanation that rest on the golem. A trigger is the size and color that a part reacts to.

part-ears = uszy
    .gen = uszu
part-chest = pierś
    .gen = piersi
trigger-big_red = duży czerwony
trigger-small_red = mały czerwony
trigger-big_green = duży zielony
trigger-small_green = mały zielony
trigger-big_blue = duży niebieski
trigger-small_blue = mały niebieski

why-triggers =
    { $triggers ->
        [1] { NAME("trigger", $trigger1) }
        [2] { NAME("trigger", $trigger1) } lub { NAME("trigger", $trigger2) }
        [3] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) } lub { NAME("trigger", $trigger3) }
        [4] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) } lub { NAME("trigger", $trigger4) }
        [5] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) }, { NAME("trigger", $trigger4) } lub { NAME("trigger", $trigger5) }
       *[6] { NAME("trigger", $trigger1) }, { NAME("trigger", $trigger2) }, { NAME("trigger", $trigger3) }, { NAME("trigger", $trigger4) }, { NAME("trigger", $trigger5) } lub { NAME("trigger", $trigger6) }
    }
why-did =
    { $did ->
        [reacted] Była reakcja { NAME("part", $part, case: "gen") } golema na { NAME("ingredient", $ingredient, case: "acc") }, więc ten składnik ma rozmiar bodźca.
        [unmoved] Nie było reakcji { NAME("part", $part, case: "gen") } golema na { NAME("ingredient", $ingredient, case: "acc") }, więc ten składnik nie ma rozmiaru bodźca.
       *[woke] Skoro { NAME("ingredient", $ingredient) } ożywia golema, ma w kolorze { NAME("part", $part, case: "gen") } plus, jeśli bodziec jest duży, a minus, jeśli jest mały.
    }
why-left =
    { $count ->
        [1] zostaje tylko { $alchemicals }
       *[other] zostają tylko { $alchemicals }
    }

why-alike = Golem reaguje tak samo na { NAME("ingredient", $ingredient, case: "acc") } i { NAME("ingredient", $other, case: "acc") }, więc te składniki się neutralizują. Dla { NAME("ingredient", $other, case: "gen") } wykluczono { $partners }, więc { NAME("ingredient", $ingredient) } nie może być { why-any }.
why-unlike = Golem reaguje różnie na { NAME("ingredient", $ingredient, case: "acc") } i { NAME("ingredient", $other, case: "acc") }, więc te składniki się nie neutralizują. Dla { NAME("ingredient", $other, case: "gen") } w grę wchodzą tylko { $partners }, więc { NAME("ingredient", $ingredient) } nie może być { why-any }.
why-animating = Skoro { NAME("ingredient", $ingredient) } i { NAME("ingredient", $other) } ożywiają golema, mają dwa znaki wspólne, a trzeci różny. Dla { NAME("ingredient", $other, case: "gen") } odpadają alchemony { $partners }, a bez nich { NAME("ingredient", $ingredient) } nie może być { why-any }.
why-trigger = { why-did } Dla { NAME("ingredient", $ingredient, case: "gen") } { why-left }, więc bodźcem { NAME("part", $part, case: "gen") } nie jest { why-triggers }.
why-reaction = { why-did } Bodźcem { NAME("part", $part, case: "gen") } jest { why-triggers }, więc { NAME("ingredient", $ingredient) } nie może być { why-any }.
why-colors = Uszy i pierś reagują na różne kolory. Kolor { NAME("color", $color) } zajęła druga część, więc nie jest to kolor { NAME("part", $part, case: "gen") }.
why-failed = Gdy bodźcem uszu jest { NAME("trigger", $ears) }, a piersi { NAME("trigger", $chest) }, golema ożywiają { $alchemicals }. Jednym z nich jest { NAME("ingredient", $other) }, a próba w parze się nie udała, więc { NAME("ingredient", $ingredient) } nie jest żadnym z nich.
why-suppose_trigger = Załóżmy, że bodźcem { NAME("part", $part, case: "gen") } jest { why-triggers }.
why-cases_trigger = Wtedy bodźcem { NAME("part", $part, case: "gen") } jest { why-triggers }. Sprawdźmy każdy z nich.
why-case_trigger = Jeśli bodźcem { NAME("part", $part, case: "gen") } jest { why-triggers }:
why-no_trigger_left = Dla { NAME("part", $part, case: "gen") } nie zostaje żaden bodziec, a to niemożliwe.
why-refuted_trigger = Zatem bodźcem { NAME("part", $part, case: "gen") } nie jest { why-triggers }.
why-tried = Notatki mówią, jak skończyła się próba z parą { NAME("ingredient", $first) } i { NAME("ingredient", $second) }.
why-one_pair = Golema ożywia tylko jedna para, inna niż { NAME("ingredient", $first) } i { NAME("ingredient", $second) }.
why-opposed = Składniki { NAME("ingredient", $first) } i { NAME("ingredient", $second) } się neutralizują, jak każde dwa, na które golem reaguje tak samo. Nie mają więc wspólnego znaku, a para, która ożywia golema, ma dwa.
why-contrary = Para, która ożywia golema, ma te same znaki w kolorach obu bodźców, więc rozmiarem różni się tylko w jednym z nich i tylko jedna część golema ją rozróżnia. Składniki { NAME("ingredient", $first) } i { NAME("ingredient", $second) } są różne dla obu części, więc go nie ożywią.
why-suppose_pair =
    { $outcome ->
        [lives] Załóżmy, że { NAME("ingredient", $first) } i { NAME("ingredient", $second) } ożywiają golema.
       *[still] Załóżmy, że { NAME("ingredient", $first) } i { NAME("ingredient", $second) } nie ożywiają golema.
    }
why-refuted_pair =
    { $outcome ->
        [lives] Zatem { NAME("ingredient", $first) } i { NAME("ingredient", $second) } nie mogą go ożywić.
       *[still] Zatem { NAME("ingredient", $first) } i { NAME("ingredient", $second) } go ożywiają.
    }
