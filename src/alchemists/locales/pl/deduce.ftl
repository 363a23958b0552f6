### The report of `alchemists deduce`.

error-bad_cell = „{ $text }” nie jest polem tabeli. Podaj składnik i ewentualnie alchemon: ropucha +--.
deduce-clash = Te wiersze nie mogą być naraz prawdziwe:
deduce-disproved = Fakty obalają te założenia, więc nie są one brane pod uwagę:
deduce-because = Wynika to z tych wierszy:
deduce-open = To nie jest przesądzone. Możliwości dla { NAME("ingredient", $ingredient, case: "gen") }: { $alchemicals }.
deduce-experiments = Eksperymenty, które powiedzą najwięcej
deduce-experiments-hand = Eksperymenty z kart na ręce, które powiedzą najwięcej
deduce-bits = bity
deduce-recipes = Najlepsza para na sprzedaż i szansa dotrzymania każdej gwarancji
deduce-seal =
    { $seal ->
        [gold] Na pewno { NAME("ingredient", $ingredient) } to { $alchemical }: gwiazdka jest bezpieczna.
       *[other] Teorię, że { NAME("ingredient", $ingredient) } to { $alchemical }, zabezpiecza { NAME("seal", $seal) }.
    }
deduce-right = Teoria { NAME("ingredient", $ingredient, case: "gen") } ({ $alchemical }) jest poprawna.
deduce-doubt = Teoria { NAME("ingredient", $ingredient, case: "gen") } ({ $alchemical }) jest błędna z prawdopodobieństwem { $chance }.
deduce-apprentice = Czeladnik: zapytaj o jej { NAME("color", $color) } aspekt (szansa powodzenia: { $chance }).
deduce-master = Mistrz: zapytaj, czy { $mix } (szansa powodzenia: { $chance }).
deduce-chance = szansa
deduce-exhibition = Najlepsze prezentacje z kart na ręce. Oczekiwana reputacja: { $reputation }
deduce-golem = Na co reaguje golem
deduce-animators =
    { $count ->
        [one] Para, która ożywia golema
       *[many] Najbardziej prawdopodobne z { $count } par, które mogą ożywić golema
    }
deduce-trials-ingredients = Mikstury, badania golema i księgi, które powiedzą najwięcej o składnikach
deduce-trials-golem = Mikstury, badania golema i księgi, które powiedzą najwięcej o golemie
deduce-signs = Szansa na plus, do encyklopedii
deduce-article = Artykuł o kolorze { NAME("color", $color, case: "loc") }: { $signs }.
deduce-more-articles = Dalsze bezpieczne artykuły, wymienione przez --json: { $count }.
