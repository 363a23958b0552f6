### The learning page and the first lesson. *A word* is a new term, and <red+> is drawn as that aspect.

learn-title = Naucz się grać
learn-lead = Mieszaj składniki, odkrywaj ich sekrety i publikuj, zanim zrobią to rywale. Instrukcja nie jest potrzebna: przejdź lekcję, a potem zagraj.
learn-done = zaliczona
learn-answers = Odpowiedzi
learn-lesson = Pierwsza lekcja
    .text = Uwarz pierwszą miksturę i zobacz, co zdradza o swoich składnikach. To tylko kilka minut.
    .start = Zacznij lekcję
    .resume = Wróć do lekcji
learn-game = Pierwsza gra
    .text = Cała partia z łagodnym komputerowym rywalem. Przewodnik objaśnia każdą rzecz wtedy, gdy staje się ważna.
    .start = Zagraj z przewodnikiem
learn-running = Twoja gra z przewodnikiem czeka
    .text = Trwa runda { $round }. Jeśli zaczniesz nową grę, ta zostanie na stronie startowej.
    .resume = Graj dalej
    .anew = Zacznij nową
learn-puzzles = Zagadki
    .text = Kilka wskazówek, jedna odpowiedź. Ćwicz dedukcję, w razie potrzeby z podpowiedziami.
    .start = Rozwiąż zagadkę
learn-rules = Zasady
    .text = Cała gra na jednej stronie, ze wszystkimi kartami i liczbami, gdy trzeba coś sprawdzić.
    .start = Otwórz zasady

lesson-next = Dalej
lesson-back = Poprzedni krok
lesson-forward = Następny krok
lesson-found = { $found } z { $all }
lesson-pairs = Cztery pary, które się neutralizują

lesson-task-mix = Do kociołka
    .text = Zajmujesz się alchemią i masz do zbadania osiem *składników*. Zmieszaj dowolne dwa, a powstanie *mikstura*.
    .ask = Wybierz { NAME("ingredient", $first, case: "acc") } i { NAME("ingredient", $second, case: "acc") }.
    .done = Powstaje *{ NAME("potion", $potion) }*! Dlaczego akurat ta mikstura? Zaraz się dowiesz.
lesson-task-signs = Sześć mikstur
    .text = Każda z tych mikstur ma kolor i *znak*: plus albo minus. Te z plusem pomagają, te z minusem szkodzą. Twoje leczenie to czerwony plus <red+>.
    .ask = Wybierz miksturę tego samego koloru, ale z przeciwnym znakiem.
    .done = Tak: trucizna to czerwony minus <red->. Tej lepiej nie pić.
lesson-task-alchemical = Sekret składnika
    .text =
        Każdy składnik kryje w sobie *alchemon*: trzy *aspekty*, czerwony, zielony i niebieski. Każdy ma znak i jest duży albo mały.
        Alchemonów jest osiem, a każdy składnik ma inny.
    .ask = Oto alchemon { NAME("ingredient", $first, case: "gen") }. Który aspekt jest duży?
    .done = Dobrze: duży czerwony plus. Pozostałe dwa aspekty są małe.
lesson-task-match = Duże spotyka małe
    .text = Aby poznać miksturę, porównaj dwa alchemony kolor po kolorze. Szukaj *tego samego znaku* w *jednym dużym i jednym małym* aspekcie.
    .ask = Który kolor tu pasuje?
    .done = Duży <{ $potion }> i mały. To one dają miksturze kolor i znak: { NAME("aspect", $potion) }, czyli { NAME("potion", $potion) }.
lesson-task-quiz = Sprawdzian
    .text = Pamiętaj: ten sam kolor, ten sam znak, jeden aspekt duży i jeden mały.
    .ask = Co dają { NAME("ingredient", $first) } i { NAME("ingredient", $second) }?
    .done = Tak, { NAME("potion", $potion, case: "acc") }: mały i duży { NAME("aspect", $potion) } <{ $potion }>.
lesson-task-cell = Zapisz to
    .text =
        W każdej grze alchemony są przydzielane od nowa i *ukryte*. Widzisz tylko mikstury i z nich wnioskujesz.
        Dlatego notujesz je w *trójkącie wyników*. Każda para ma pole tam, gdzie krzyżują się linie jej składników.
    .ask = Wskaż pole { NAME("ingredient", $first, case: "gen") } i { NAME("ingredient", $second, case: "gen") }.
    .done = Właśnie tu spotykają się ich linie.
lesson-task-record = Pierwszy wynik
    .text = Z { NAME("ingredient", $first, case: "gen") } i { NAME("ingredient", $second, case: "gen") } powstaje { NAME("potion", $potion) }, czyli { NAME("aspect", $potion) } <{ $potion }>.
    .ask = Wybierz tę miksturę, aby wstawić ją w ich pole.
    .done = Zapisane. Zobaczmy teraz, co z tego wynika.
lesson-task-cross = Skreślamy
    .text = W *tabeli dedukcji* pod każdym składnikiem jest osiem alchemonów. Leczenie oznacza, że *oba* składniki mają czerwony plus <red+>.
    .ask = Pod { NAME("ingredient", $first, case: "ins") } skreśl wszystkie z czerwonym minusem <red->.
    .done = Z ośmiu podejrzanych zostają cztery alchemony.
lesson-task-cross_again = Teraz drugi składnik
    .text = W tej samej miksturze jest też { NAME("ingredient", $first) }, więc wniosek jest taki sam.
    .ask = Skreśl alchemony, których nie może mieć { NAME("ingredient", $first) }.
    .done = Jedna mikstura, osiem skreśleń. Jeszcze kilka prób i zostanie tylko jeden alchemon.
lesson-task-neutral = Przeciwieństwa się znoszą
    .text = Gdy dwa alchemony różnią się *wszystkimi trzema znakami*, nic do siebie nie pasuje. *Neutralizują się* i dają siódmą miksturę: bezbarwną, nieszkodliwą *miksturę neutralną*.
    .ask = Co neutralizuje alchemon { NAME("ingredient", $first, case: "gen") }?
    .done = Tak. Każdy alchemon ma dokładnie jedno przeciwieństwo, więc tworzą one te cztery pary.
lesson-task-brew = Nowy eksperyment
    .text = Powiedzmy, że znasz już alchemon { NAME("ingredient", $second, case: "gen") }, ale { NAME("ingredient", $first, case: "gen") } jeszcze nie. Znany składnik świetnie nadaje się do badania innych.
    .ask = Zmieszaj { NAME("ingredient", $first, case: "acc") } z { NAME("ingredient", $second, case: "ins") }.
    .done = Mikstura neutralna. Wygląda nijako, ale mówi bardzo dużo.
lesson-task-deduce = Złap ropuchę
    .text = Znasz jeden alchemon i znasz miksturę.
    .ask = Jaki alchemon ma { NAME("ingredient", $first) }?
    .done = Złapana! Wszystkie trzy znaki są przeciwne, jest też czerwony plus, który zapowiadało leczenie. Takimi odkryciami wygrywa się grę.
lesson-task-exam_cell = Egzamin mistrza gry
    .text = Tutaj wynik podaje komputer. Przy planszy może to robić *mistrz gry*: sędzia, który w tajnym trójkącie ma wszystkie wyniki. Zajmij jego miejsce.
    .ask = Ktoś miesza { NAME("ingredient", $first, case: "acc") } i { NAME("ingredient", $second, case: "acc") }. Wskaż wynik.
    .done = To właśnie to pole.
lesson-task-exam = Ogłoś miksturę
    .text = Gracz czeka na wiadomość, co dają { NAME("ingredient", $first) } i { NAME("ingredient", $second) }.
    .ask = Wybierz tę miksturę w rzędzie pod trójkątem.
    .done = Zgadza się: { NAME("potion", $potion) }, tak samo jak wcześniej.

lesson-wrong-card = To { NAME("ingredient", $card) }. Tym razem potrzebne są { NAME("ingredient", $first) } i { NAME("ingredient", $second) }.
lesson-wrong-other_potion = To { NAME("potion", $picked) }, czyli { NAME("aspect", $picked) } <{ $picked }>. Szukaj mikstury z { NAME("aspect", $right, case: "ins") } <{ $right }>.
lesson-wrong-small = Ten { NAME("aspect", $aspect) } to jeden z dwóch małych aspektów. Patrz na wielkość, nie na znak.
lesson-wrong-signs_differ = Kolor { NAME("color", $color) } ma tu różne znaki: <{ $a }> i <{ $b }>. Do mikstury trzeba dwóch takich samych.
lesson-wrong-same_size =
    { $size ->
        [big] Oba mają { NAME("aspect", $aspect) } <{ $aspect }>, ale oba aspekty są duże. Trzeba jednego dużego i jednego małego.
       *[small] Oba mają { NAME("aspect", $aspect) } <{ $aspect }>, ale oba aspekty są małe. Trzeba jednego dużego i jednego małego.
    }
lesson-wrong-other_sign = Kolor się zgadza! Ale oba aspekty to { NAME("aspect", $aspect) } <{ $aspect }>, a mikstura przejmuje ich znak.
lesson-wrong-cell = To pole { NAME("ingredient", $a, case: "gen") } i { NAME("ingredient", $b, case: "gen") }. Idź w górę po liniach od { NAME("ingredient", $first, case: "gen") } i { NAME("ingredient", $second, case: "gen") }, aż się spotkają.
lesson-wrong-other_result = To { NAME("potion", $picked) }, czyli { NAME("aspect", $picked) }. Twoja mikstura to { NAME("potion", $right) }: { NAME("aspect", $right) } <{ $right }>.
lesson-wrong-column = To kolumna { NAME("ingredient", $card, case: "gen") }. Zostań w zaznaczonej, pod { NAME("ingredient", $first, case: "ins") }.
lesson-wrong-possible = Ten ma u góry { NAME("aspect", $aspect) } <{ $aspect }>, więc nadal może należeć do { NAME("ingredient", $first, case: "gen") }. Zostaw go.
lesson-wrong-taken = Ten jest zajęty: to alchemon pokazany wyżej, a każdy składnik ma inny.
lesson-wrong-not_opposite = Oba mają { NAME("aspect", $aspect) } <{ $aspect }>, więc dałyby { NAME("potion", $aspect, case: "acc") }. Odwróć wszystkie trzy znaki.
lesson-wrong-would_make = Z { NAME("ingredient", $second, case: "ins") } ten alchemon dałby { NAME("potion", $aspect, case: "acc") }: oba mają { NAME("aspect", $aspect) } <{ $aspect }>. Mikstura neutralna wymaga trzech przeciwnych znaków.
lesson-wrong-misread = To { NAME("potion", $picked) }, a w zaznaczonym polu jest { NAME("potion", $right) }. Porównaj kształt butelki i znak.

lesson-end = Egzamin zdany!
    .text =
        Dwa składniki dają miksturę, a mikstura zdradza ich alchemony. To serce całej gry.
        Reszta to zdobywanie złota i sławy dzięki odkryciom. Przewodnik pokaże ci to w pierwszej grze, w której notatki piszą się same.
