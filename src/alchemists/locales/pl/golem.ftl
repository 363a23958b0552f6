### The notebook's sheets for The King's Golem.

error-unknown_choice = „{ $word }” nie jest żadną z tych możliwości: { $known }.

golem-switch = Z dodatkiem Królewski golem
golem-switch-hint = Dodaje do tego notatnika golema, bibliotekę i encyklopedię.
golem-switch-needed = W tym notatniku są notatki o golemie.
golem-solar-order = Najpierw wiersze słoneczne, potem księżycowe
golem-tests = Badania i księgi
golem-tests-hint = Dotknij składnika, żeby zanotować reakcję golema albo odpowiedź z biblioteki.
golem-ask-golem = Jak zareagował golem?
golem-ask-light = Co mówi księga z biblioteki?
golem-untested = jeszcze bez wyniku
golem-triggers = Na co reaguje
golem-trigger-cell = { NAME("part", $part) }: { NAME("trigger", $trigger) }
golem-triggers-hint = Każda część reaguje na swój bodziec: jeden rozmiar jednego koloru. Dotknij wyblakłego pola, a dowiesz się, dlaczego odpada.
golem-level-hint = Na poziomach pomocy Automat i Doradca ten arkusz pokazuje, na co golem reaguje i która para może go ożywić.
golem-pairs = Która para go ożywia
golem-pairs-left =
    { $count ->
        [one] Została jedna para.
        [few] Zostały { $count } pary.
       *[many] Zostało { $count } par.
    }
golem-pairs-hint = Dotknij pary, żeby zanotować próbę.
golem-ask-animate = Czy ta para ożywiła golema?
golem-note-attempt = Zanotuj próbę
golem-pairs-out = Wykluczone, z uzasadnieniem: { $count }
golem-goal = Co chcesz poznać
golem-goal-ingredients = Składniki
golem-goal-golem = Golema
golem-trials-hint = Mikstury, badania golema i księgi z biblioteki: najpierw te, które powiedzą najwięcej. Każdy bit to średnio o połowę mniej możliwości.
golem-trial-mix = Mikstura
golem-trial-golem = Badanie golema
golem-trial-library = Księga z biblioteki
golem-trial-bits = { $bits } bita
golem-more-trials = Więcej eksperymentów: { $count }
golem-nothing-to-learn =
    { $goal ->
        [golem] Żaden pojedynczy eksperyment nie powie ci teraz nic nowego o golemie. Badanie mówi o nim tyle, ile wiesz o składniku.
       *[ingredients] Żaden z tych eksperymentów nie powie ci nic nowego o składnikach.
    }
advice-topic-inquire = Badaj
advice-topic-encyclopedia = Encyklopedia
golem-signs-hint = Szansa każdego znaku. Znak w ramce jest pewny.
golem-articles = Bezpieczne artykuły
golem-articles-hint = Artykuł podaje znaki czterech składników w jednym kolorze: wszystkie takie same albo po dwa. Pieczęć może asekurować jeden z czterech.
golem-no-articles = Żaden artykuł nie jest jeszcze bezpieczny. Potrzeba trzech pewnych znaków w jednym kolorze.
golem-article-certain = Pewny.
golem-article-hedged = Bezpieczny z asekuracją na { NAME("ingredient", $ingredient, case: "acc") }. Szansa, że cały jest poprawny: { $chance }.
golem-more-articles = Więcej artykułów: { $count }
