### What each space, card, seal and zone does. Variables are the engine's figures, from /api/figures.

about-space-forage = Weź składnik z rzędu albo dobierz go z talii. Rzędu się nie uzupełnia, a to, co w nim zostanie, jest potem odrzucane.
about-space-transmute = Odrzuć składnik i weź { $transmute_gold } szt. złota. Nikt nie widzi, co odrzucasz.
about-space-custodian = Zagraj Dozorcę, aby wypić miksturę wcześniej, jeszcze przed sprzedażą, nawet w ostatniej rundzie. Ryzyko jest takie jak przy każdym piciu.
about-space-sell = Zaproponuj poszukiwaczowi przygód jedną z trzech mikstur, daj gwarancję i zmieszaj składniki. Zapłatę dostajesz, jeśli mikstura jest co najmniej tak dobra, jak obiecujesz. Mikstura neutralna lub zły znak kosztują { $poor_sale_loss } pkt reputacji. Gdy sprzedających jest kilku, najpierw licytują zniżkami pierwszeństwo.
about-space-buy = Zapłać za jeden z artefaktów w sprzedaży. Zostaje u ciebie do końca gry, a większość artefaktów daje punkty zwycięstwa.
about-space-debunk = Wykaż publicznie, że teoria jest błędna. Sukces daje { $debunk_gain } pkt reputacji, a porażka odbiera { $failed_debunk_loss }. Każda pieczęć na obalonej teorii kosztuje właściciela { $fallen_seal_loss } pkt reputacji, chyba że jest asekuracją w kolorze, który okazał się błędny.
about-space-publish = Ogłoś, jaki alchemon ma składnik, i połóż pieczęć: płacisz { $bank_fee } szt. złota i zyskujesz { $publication_gain } pkt reputacji. Możesz też poprzeć cudzą teorię: płacisz { $bank_fee } szt. złota bankowi i po { $endorsement_fee } każdemu, kto ma na niej pieczęć. Pieczęcie dają stypendia, liczą się na konferencjach i punktują na koniec gry.
about-space-student = Zmieszaj dwa składniki i bez ryzyka poznaj ich miksturę. Gdy uczeń wypije miksturę ujemną, każdy następny test w tej rundzie kosztuje { $student_fee } szt. złota.
about-space-drink = Zmieszaj dwa składniki i za darmo wypij miksturę. Szaleństwo kosztuje { $insanity_loss } pkt reputacji, po paraliżu grasz w następnej rundzie na końcu, a trucizna wysyła jeden twój znacznik na rundę do szpitala.
about-space-exhibit = Zapowiedz miksturę i uwarz ją publicznie. Kto pokaże ją jako pierwszy, zyskuje { $first_exhibit_gain } pkt reputacji, a za oba znaki jednego koloru dostaje się { $both_signs_gain }. Pomyłka kosztuje { $missed_exhibit_loss } pkt.

about-favor-assistant = Przy deklaracji akcji: masz w tej rundzie o jeden znacznik więcej.
about-favor-associate = Przy deklaracji akcji: masz pierwszeństwo na jednym polu, na którym leży twój znacznik. W sprzedaży rozstrzyga to tylko remis w licytacji.
about-favor-custodian = Przy deklaracji akcji: użyj znacznika, aby wypić miksturę jeszcze przed sprzedażą, nawet w ostatniej rundzie.
about-favor-sage = Przy transmutacji: dostajesz o { $sage_gold ->
        [one] { $sage_gold } sztukę
        [few] { $sage_gold } sztuki
       *[many] { $sage_gold } sztuk
    } złota więcej.
about-favor-shopkeeper = Przy kupnie artefaktu: płacisz o { $shopkeeper_cut ->
        [one] { $shopkeeper_cut } sztukę
        [few] { $shopkeeper_cut } sztuki
       *[many] { $shopkeeper_cut } sztuk
    } złota mniej.
about-favor-barmaid = Przy ofercie: twoja mikstura liczy się jako lepsza o jeden stopień. Jeśli już jest dokładna, zyskujesz { $barmaid_gain ->
        [one] { $barmaid_gain } punkt
        [few] { $barmaid_gain } punkty
       *[many] { $barmaid_gain } punktów
    } reputacji.
about-favor-merchant = Przy ofercie: jeśli to pierwsza oferta w rundzie, dostajesz { $merchant_gold ->
        [one] { $merchant_gold } sztukę
        [few] { $merchant_gold } sztuki
       *[many] { $merchant_gold } sztuk
    } złota. Jeśli nie, możesz zaproponować dowolną z trzech mikstur, nawet zablokowaną.
about-favor-herbalist = Działa od razu: dobierz { $herbalist_draws ->
        [one] { $herbalist_draws } składnik
        [few] { $herbalist_draws } składniki
       *[many] { $herbalist_draws } składników
    }, a potem odrzuć z ręki { $herbalist_discards ->
        [one] dowolny { $herbalist_discards }
        [few] dowolne { $herbalist_discards }
       *[many] dowolnych { $herbalist_discards }
    }.
about-favor-publisher = Zamiast podważenia teorii: wymień swoją pieczęć na teorii na niewykorzystaną. Jeśli to jedyna pieczęć na tej teorii, możesz też zmienić jej alchemon na wolny.

about-artifact-boots_of_speed = Raz na rundę wykonaj dodatkową akcję na polu, na którym masz już za sobą akcję, gdy wszyscy tam skończą. Nie dotyczy sprzedaży.
about-artifact-discount_card = Następny artefakt kosztuje cię o { $first_cut ->
        [one] { $first_cut } sztukę
        [few] { $first_cut } sztuki
       *[many] { $first_cut } sztuk
    } złota mniej, a każdy kolejny o { $later_cut } mniej.
about-artifact-magic_mortar = Każde twoje mieszanie zużywa tylko jedną, losową z dwóch kart.
about-artifact-periscope = Raz na rundę, gdy rywal uwarzy miksturę, podejrzyj losowo jeden z jej dwóch składników.
about-artifact-printing_press = Nie płacisz bankowi za publikację ani poparcie teorii. Rywalom nadal płacisz.
about-artifact-robe_of_respect = Ilekroć zyskujesz reputację, dostajesz { $bonus ->
        [one] o { $bonus } punkt
        [few] o { $bonus } punkty
       *[many] o { $bonus } punktów
    } więcej. Nie działa w ostatniej rundzie.
about-artifact-amulet_of_rhetoric = Natychmiast: zyskujesz { $reputation ->
        [one] { $reputation } punkt
        [few] { $reputation } punkty
       *[many] { $reputation } punktów
    } reputacji.
about-artifact-hypnotic_amulet = Natychmiast: dobierz { $favors ->
        [one] { $favors } przysługę
        [few] { $favors } przysługi
       *[many] { $favors } przysług
    }.
about-artifact-seal_of_authority = Za każdą publikację i każde poparcie teorii zyskujesz dodatkowo { $bonus ->
        [one] { $bonus } punkt
        [few] { $bonus } punkty
       *[many] { $bonus } punktów
    } reputacji.
about-artifact-silver_chalice = Daje tylko punkty zwycięstwa.
about-artifact-thinking_cap = Natychmiast: sprawdź bez ryzyka do dwóch par składników z ręki i zachowaj karty. Żadna karta nie może wejść do obu par.
about-artifact-witchs_trunk = Natychmiast: dobierz { $ingredients ->
        [one] { $ingredients } składnik
        [few] { $ingredients } składniki
       *[many] { $ingredients } składników
    }. Odtąd pola kolejności nie dają ci składników.
about-artifact-altar_of_gold = Natychmiast: zamień do { $limit ->
        [one] { $limit } sztuki
       *[other] { $limit } sztuk
    } złota na tyle samo punktów reputacji.
about-artifact-bronze_cup = Daje tylko punkty zwycięstwa.
about-artifact-crystal_cabinet = Daje { $per_artifact ->
        [one] { $per_artifact } punkt
        [few] { $per_artifact } punkty
       *[many] { $per_artifact } punktów
    } za każdy twój artefakt, także za siebie.
about-artifact-feather_in_cap = Składniki twoich udanych prezentacji odkładasz na bok. Każdy ich rodzaj daje { $per_kind ->
        [one] { $per_kind } punkt
        [few] { $per_kind } punkty
       *[many] { $per_kind } punktów
    }.
about-artifact-magic_mirror = Daje 1 punkt za { $reputation_per_point ->
        [one] każdy punkt
        [few] każde pełne { $reputation_per_point } punkty
       *[many] każde pełne { $reputation_per_point } punktów
    } reputacji na koniec gry.
about-artifact-wisdom_idol = Daje { $per_seal ->
        [one] { $per_seal } punkt
        [few] { $per_seal } punkty
       *[many] { $per_seal } punktów
    } za każdą twoją pieczęć na poprawnej teorii, także za asekurację.

about-seal-star = Zakład, że teoria jest poprawna. Na koniec gry daje { $points }, jeśli tak, i { $wrong }, jeśli nie.
about-seal-hedge = Na wypadek, gdy nie masz pewności co do { NAME("color", $color, case: "gen") } aspektu. Nie daje punktów, ale też nic nie kosztuje, jeśli błędny jest tylko ten aspekt. Każdy inny błąd to na koniec gry { $wrong }.
about-seal-hidden = Tylko właściciel wie, czy to pieczęć z gwiazdką, czy asekuracja. Odkrywa się ją, gdy teoria upadnie albo gra się skończy.

about-zone-red = Za mikstury dostajesz o { $price } szt. złota mniej, a twoja najwyższa zniżka to { $highest_bid }. Każda strata reputacji jest o { $extra_loss } mniejsza.
about-zone-plain = Ceny i straty są takie, jak podano.
about-zone-green = W licytacji masz o { $smileys ->
        [one] { $smileys } uśmiech
        [few] { $smileys } uśmiechy
       *[many] { $smileys } uśmiechów
    } więcej, ale każda strata reputacji jest o { $extra_loss } większa.
about-zone-blue = W licytacji masz o { $smileys ->
        [one] { $smileys } uśmiech
        [few] { $smileys } uśmiechy
       *[many] { $smileys } uśmiechów
    } więcej, a za mikstury dostajesz o { $price } szt. złota więcej, ale każda strata reputacji jest o { $extra_loss } większa.

about-quality-exact = Dokładnie ta mikstura, którą proponujesz.
about-quality-right_sign = Ten sam znak w innym kolorze.
about-quality-neutral = Mikstura neutralna.
about-quality-wrong_sign = Dowolna mikstura o przeciwnym znaku.

about-order = Niższy numer działa wcześniej na każdym polu, a znaczniki kładzie później, widząc już cudze. Wyższy numer daje więcej kart.
about-paralysis = Kto w poprzedniej rundzie wypił paraliż, nie wybiera pola i gra na końcu.
about-cubes = Znacznikami płacisz za akcje; wracają do ciebie co rundę. { $cubes_per_favor ->
        [one] Każdy niewykorzystany daje
        [few] Każde { $cubes_per_favor } niewykorzystane dają
       *[many] Każde { $cubes_per_favor } niewykorzystanych daje
    } przysługę.
about-hospital = Znacznik w szpitalu opuszcza tę rundę i liczy się jako niewykorzystany.
about-grant = Pierwsze stypendium wymaga twoich pieczęci na { $first_grant_seals ->
        [one] { $first_grant_seals } składniku
       *[other] { $first_grant_seals } składnikach
    } z kafelka, a każde następne na { $later_grant_seals }. Od razu daje { $grant_gold } szt. złota, a na koniec gry punkty.
about-stand-in = To kafelki zastępcze: oryginalnych nie udało się sprawdzić. Jeśli masz pudełko, możesz przepisać jego kafelki przy zakładaniu stołu.
about-conflict = Te dwie teorie nie mogą być jednocześnie poprawne. Dopóki jedna nie upadnie, nie można ich popierać, a ich pieczęcie nie liczą się do stypendiów, konferencji ani nagrody.
about-conference = Na koniec rundy twoja reputacja zmienia się zależnie od liczby twoich pieczęci na planszy. Potem znikają niesprzedane artefakty.
about-top-alchemist = Po każdej rundzie ten, kto ma na planszy najwięcej pieczęci, zyskuje { $top_alchemist_award } pkt reputacji.
about-final-gold = Każda przysługa na ręce zamienia się w { $gold_per_favor } szt. złota, a { $gold_per_point ->
        [one] każda sztuka złota daje
        [few] każde pełne { $gold_per_point } szt. złota dają
       *[many] każde pełne { $gold_per_point } szt. złota daje
    } 1 punkt. Reszta złota rozstrzyga remisy.
