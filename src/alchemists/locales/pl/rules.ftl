### The reference page. Each line is a paragraph or a list item, and *a word* is a new term.
### Variables are the engine's figures.

rules-contents = Spis treści
rules-search = Szukaj w zasadach
rules-found =
    { $count ->
        [0] Nic nie znaleziono. Spróbuj innego słowa albo mniejszej liczby słów.
       *[other] Znalezione fragmenty: { $count }.
    }
rules-card-rulings = Rozstrzygnięcia:
rules-newcomer = Ta strona służy do sprawdzania zasad. Nie znasz jeszcze gry?
rules-players = Liczba graczy
rules-head-hand = Wariant | Składniki
rules-head-cubes = Gracze | Znaczniki każdego
rules-head-order = Pole | Dostajesz
rules-head-spaces = Akcja | Znaczniki za 1., 2., … | Rundy
rules-head-guarantees = Jakość | Co powstaje | Cena
rules-head-bids = Zniżka | Uśmiechy
rules-head-conferences = Pieczęcie na konferencji | 0 | 1 | 2 | 3+
rules-head-zones = Reputacja | Strefa
rules-promotional = karta promocyjna
rules-order-nothing = nic
rules-order-paralyzed = Paraliż
rules-order-cost = nic i płacisz { $count } szt. złota
rules-order-ingredients =
    { $count ->
        [one] { $count } składnik
        [few] { $count } składniki
       *[many] { $count } składników
    }
rules-order-favors =
    { $count ->
        [one] { $count } przysługę
        [few] { $count } przysługi
       *[many] { $count } przysług
    }
rules-conference = Runda { $round }, { NAME("variant", $variant) }
rules-level =
    { $count ->
        [one] Poziom { $level }: runda { $rounds }
       *[other] Poziom { $level }: rundy { $rounds }
    }

rules-glance = W skrócie
    .text =
        Od dwóch do czterech alchemików bada osiem *składników*. Mieszają z nich *mikstury* i z wyników wnioskują, co kryje każdy składnik.
        Twierdzenie na ten temat to *teoria*. *Publikujesz* ją, kładąc na niej *pieczęć*, czyli tajny zakład, a rywale mogą ją *podważyć*, dowodząc, że jest fałszywa. Jedno i drugie daje *reputację*.
        Złoto pochodzi ze sprzedaży mikstur. Płaci się nim za publikacje i za *artefakty*: karty o trwałej mocy. Inne karty, *przysługi*, pomagają jeden raz.
        Po { $rounds ->
            [one] { $rounds } rundzie
           *[other] { $rounds } rundach
        } prawda wychodzi na jaw. Reputacja, artefakty i trafne zakłady dają *punkty zwycięstwa*. Wygrywa ten, kto ma ich najwięcej.

rules-alchemy = Alchemia
    .text = Każdy składnik kryje inny *alchemon*, przydzielany od nowa w każdej grze. Alchemon ma trzy *aspekty*: czerwony, zielony i niebieski. Każdy ma *znak*, plus albo minus, i jest duży albo mały.
    .mixing = Mieszając dwa różne składniki, znajdź kolor, w którym ich alchemony mają *ten sam znak, raz duży i raz mały*. Mikstura ma ten kolor i znak. Mikstury z plusem są *dodatnie*, a z minusem *ujemne*.
    .neutral = Jeśli wszystkie trzy znaki są przeciwne, alchemony *neutralizują się* i dają miksturę neutralną. Osiem alchemonów tworzy cztery takie pary:
    .notes = Kolorowa mikstura zdradza więc jeden znak obu swoich składników. Zapisujesz to w tajnym *notatniku*: wyniki trafiają do trójkąta, a wykluczone alchemony skreślasz w tabeli dedukcji.

rules-setup = Przygotowanie
    .text =
        Każdy zaczyna z { $starting_reputation ->
            [one] { $starting_reputation } punktem
           *[other] { $starting_reputation } punktami
        } reputacji, { $starting_gold ->
            [one] { $starting_gold } sztuką
           *[other] { $starting_gold } sztukami
        } złota, kompletem pieczęci, kilkoma składnikami i *znacznikami akcji*, którymi płaci za akcje. Każdy dobiera też { $favors_dealt ->
            [one] { $favors_dealt } przysługę
            [few] { $favors_dealt } przysługi
           *[many] { $favors_dealt } przysług
        }, jedną zatrzymuje, a drugą odrzuca zakrytą. Jedna osoba ma *żeton gracza startowego*.
        W talii { $ingredient_copies ->
            [one] jest po { $ingredient_copies } karcie
            [few] są po { $ingredient_copies } karty
           *[many] jest po { $ingredient_copies } kart
        } każdego składnika, a { $row_size ->
            [one] { $row_size } wykłada się odkrytą
            [few] { $row_size } wykłada się odkryte
           *[many] { $row_size } wykłada się odkrytych
        } jako *rząd składników*. Pustą talię odtwarza się z potasowanych kart odrzuconych.
        Na pierwszą grę najlepszy jest *wariant czeladnika*. *Wariant mistrza* daje mniej składników na start, wymaga więcej publikacji i utrudnia podważanie. Każdą z tych trzech rzeczy można ustawić graczom osobno, dla wyrównania szans.
    .secrets = Tajne są twoje karty, awersy twoich pieczęci, to, co mieszasz i odrzucasz, oraz notatnik. Jawne są złoto, reputacja, artefakty, znaczniki, liczba kart w ręce, karty wzięte z rzędu i wynik każdego mieszania.

rules-round = Przebieg rundy
    .order = *1. Kolejność gry.* Począwszy od gracza startowego, zgodnie z ruchem wskazówek zegara, każdy zajmuje wolne pole kolejności i od razu dobiera jego karty. Niższy numer gra wcześniej. Gracz *sparaliżowany* miksturą wypitą w poprzedniej rundzie nie wybiera i gra na końcu. Kilku takich gra w kolejności, w jakiej dopadł ich paraliż.
    .cubes = *2. Deklaracja akcji.* Zaczyna ostatni w kolejności i jawnie kładzie znaczniki na wszystkie swoje akcje. Każda ramka poniżej to jedna akcja na danym *polu akcji*. W 1. rundzie każdy ma tylko { $first_round_cubes ->
            [one] { $first_round_cubes } znacznik
            [few] { $first_round_cubes } znaczniki
           *[many] { $first_round_cubes } znaczników
        }.
    .resolving = *3. Wykonanie akcji*, pole po polu, według numerów. Na każdym polu wszyscy w kolejności gry wykonują pierwszą akcję, potem drugą i tak dalej. Z akcji możesz *zrezygnować*, a musisz, jeśli nie możesz jej wykonać lub opłacić. Jej znaczniki są wtedy *niewykorzystane*.

rules-actions = Akcje
    .mixing = Sprzedaż, publikowanie i podważanie mają własne rozdziały. Ilekroć *mieszasz*, wybierasz z ręki dwa różne składniki i odrzucasz je zakryte. Poza sprzedażą miksturę widzą wszyscy. Dozorca to jedna z przysług.
    .drink =
        Mieszasz i pijesz osobiście, za darmo. Każda ujemna mikstura szkodzi ci najwyżej raz na rundę.
        Szaleństwo <blue-> kosztuje { $insanity_loss ->
            [one] { $insanity_loss } punkt
            [few] { $insanity_loss } punkty
           *[many] { $insanity_loss } punktów
        } reputacji. Po paraliżu <green-> grasz w następnej rundzie na końcu. Trucizna <red-> wysyła jeden twój znacznik do *szpitala*: opuszcza on następną rundę i na jej koniec liczy się jako niewykorzystany.
    .exhibit =
        W ostatniej rundzie zapowiadasz kolorową miksturę, której jeszcze nie udało ci się pokazać, i mieszasz. Pomyłka kosztuje { $missed_exhibit_loss ->
            [one] { $missed_exhibit_loss } punkt
            [few] { $missed_exhibit_loss } punkty
           *[many] { $missed_exhibit_loss } punktów
        } reputacji, a z tą miksturą można spróbować ponownie.
        Kto pierwszy pokaże daną miksturę, zyskuje { $first_exhibit_gain ->
            [one] { $first_exhibit_gain } punkt
            [few] { $first_exhibit_gain } punkty
           *[many] { $first_exhibit_gain } punktów
        } reputacji. Każdy, kto pokaże oba znaki jednego koloru, zyskuje { $both_signs_gain }.

rules-selling = Sprzedaż
    .text = Od 2. rundy przybywa *poszukiwacz przygód*, który chce trzech mikstur. Z tych sześciu zjawi się pięciu, w tajnej kolejności. Widać obecnego i następnego.
    .steps =
        { "*" }Licytacja.* Jeśli sprzedawców jest kilku, każdy w tajemnicy wybiera *zniżkę*. Daje ona *uśmiechy*, a kto ma ich więcej, sprzedaje wcześniej. Remis nie zmienia kolejności. Jedyny sprzedawca nie daje zniżki.
        { "*" }Oferta.* Wybierz jedną z trzech mikstur. To *blokuje* ją następnym sprzedawcom, cokolwiek potem zmieszasz. Przy 3 graczach lewa i środkowa blokują też siebie nawzajem. Przy 2 oferta blokuje wszystkie trzy.
        { "*" }Gwarancja.* Podaj najgorszą *jakość*, za którą dostaniesz zapłatę. Twoja cena to cena gwarancji minus zniżka; zmienia ją też bardzo wysoka lub niska reputacja. Musi wynosić co najmniej { $lowest_price }.
        { "*" }Mieszanie.* Wszyscy, ty też, poznają tylko jakość. Jeśli spełnia gwarancję, dostajesz swoją cenę, a jeśli nie, nic. Mikstura neutralna lub zły znak kosztuje { $poor_sale_loss ->
            [one] { $poor_sale_loss } punkt
            [few] { $poor_sale_loss } punkty
           *[many] { $poor_sale_loss } punktów
        } reputacji, niezależnie od zapłaty.

rules-publishing = Publikowanie
    .text =
        Aby *opublikować* teorię, połącz składnik, który jej nie ma, z alchemonem, którego nie ma w żadnej. Płacisz { $bank_fee ->
            [one] { $bank_fee } sztukę
            [few] { $bank_fee } sztuki
           *[many] { $bank_fee } sztuk
        } złota i zyskujesz { $publication_gain ->
            [one] { $publication_gain } punkt
            [few] { $publication_gain } punkty
           *[many] { $publication_gain } punktów
        } reputacji. Nikt nie sprawdza, czy to prawda, ani nawet czy już tego nie obalono.
        Możesz też *poprzeć* teorię, która ma mniej niż { $seals_per_theory ->
            [one] { $seals_per_theory } pieczęć
            [few] { $seals_per_theory } pieczęcie
           *[many] { $seals_per_theory } pieczęci
        } i żadnej twojej. Płacisz { $bank_fee ->
            [one] { $bank_fee } sztukę
            [few] { $bank_fee } sztuki
           *[many] { $bank_fee } sztuk
        } złota bankowi i po { $endorsement_fee } każdemu, kto ma tam pieczęć. Nie zyskujesz reputacji.
        W obu przypadkach kładziesz na teorii jedną swoją zakrytą pieczęć. *Pieczęć z gwiazdką* to zakład, a *asekuracja* pozwala publikować bez pewności.
    .grants = *Stypendium* to kafelek dla pierwszego gracza, który ma pieczęcie na dość wielu jego składnikach: na { $first_grant_seals } przy pierwszym stypendium i na { $later_grant_seals } przy każdym następnym. Daje od razu { $grant_gold ->
            [one] { $grant_gold } sztukę
            [few] { $grant_gold } sztuki
           *[many] { $grant_gold } sztuk
        } złota, a na koniec punkty, i nie można go stracić. Jeśli na pierwsze pasuje kilka, wybierasz.

rules-seals = Gwiazdki i asekuracje
rules-term-star = Pieczęć z gwiazdką
    .text = { "*" }Pieczęć z gwiazdką* to zakład, że cała teoria jest prawdziwa. Jeśli tak, na koniec gry daje punkty. Jeśli choć jeden znak jest błędny, daje { $wrong_seal_points }, a gdy teoria upadnie wcześniej, kosztuje zamiast tego { $fallen_seal_loss } pkt reputacji.
rules-term-hedge = Asekuracja
    .text =
        { "*" }Asekuracja* to pieczęć na teorię, w której nie masz pewności co do jednego koloru. Nigdy nie daje punktów, ale liczy się do konferencji, stypendiów i tytułu najlepszego alchemika jak każda pieczęć, a rywale nie odróżnią jej od gwiazdki.
        Wybacza błędny znak tylko w swoim kolorze: nic nie kosztuje, gdy teoria upada przez ten kolor albo na koniec gry jest błędna tylko w nim. Przy każdym innym błędzie traci tyle co gwiazdka.

rules-debunking = Podważanie
    .text =
        Możesz zaatakować każdą teorię na planszy, także własną, i nie potrzebujesz kart. Pytanie i odpowiedź są jawne. Sukces daje { $debunk_gain ->
            [one] { $debunk_gain } punkt
            [few] { $debunk_gain } punkty
           *[many] { $debunk_gain } punktów
        } reputacji, a porażka odbiera { $failed_debunk_loss }.
        W *wariancie czeladnika* wskazujesz składnik, który ma teorię, oraz kolor. Wszyscy poznają jego prawdziwy znak w tym kolorze. Jeśli teoria podaje inny, *upada* przez ten kolor.
        W *wariancie mistrza* wskazujesz dowolne dwa składniki i dowolną miksturę, a dowiadujesz się, czy ją dają. Obowiązuje pierwszy pasujący punkt:
    .master =
        Dają kolorową miksturę, a teoria któregoś z nich ma w tym kolorze przeciwny znak. Każda taka teoria upada przez ten kolor.
        Oba mają teorie, odpowiedź przeczy temu, co razem przewidują, i nie ma jeszcze między nimi konfliktu. Powstaje *konflikt*: to sukces, który nikogo nic nie kosztuje.
        Wszystko inne to porażka.
    .after =
        Teorii w konflikcie nie można poprzeć, a jej pieczęcie liczą się tylko w końcowym wyniku. Nadal może upaść, co kończy jej konflikty.
        Gdy teoria upada, jej alchemon znów jest wolny, a pieczęcie odkrywa się i usuwa z gry. Każda kosztuje właściciela { $fallen_seal_loss ->
            [one] { $fallen_seal_loss } punkt
            [few] { $fallen_seal_loss } punkty
           *[many] { $fallen_seal_loss } punktów
        } reputacji, chyba że to asekuracja koloru, przez który teoria upadła. Obalenie dwóch naraz daje tyle samo co jednej.
        Jeśli obalisz teorię, a masz jeszcze przed sobą akcję publikacji, możesz jej użyć od razu, na jedną *natychmiastową publikację*. Musi to być nowa teoria ze zwolnionym składnikiem lub alchemonem, inna niż te, które właśnie upadły.

rules-round-end = Koniec rundy
    .steps =
        W dwóch rundach odbywa się *konferencja*. Twoja reputacja zmienia się zależnie od liczby twoich pieczęci na planszy, jak w tabeli. Niesprzedane artefakty ustępują potem miejsca następnym.
        Każdy, kto prowadzi w liczbie pieczęci na planszy, jest *najlepszym alchemikiem* i zyskuje { $top_alchemist_award ->
            [one] { $top_alchemist_award } punkt
            [few] { $top_alchemist_award } punkty
           *[many] { $top_alchemist_award } punktów
        } reputacji.
        W kolejności gry każdy dobiera przysługę za { $cubes_per_favor ->
            [one] każdy niewykorzystany znacznik
            [few] każde { $cubes_per_favor } niewykorzystane znaczniki
           *[many] każde { $cubes_per_favor } niewykorzystanych znaczników
        }.
        Przybywa następny poszukiwacz przygód i wykłada się nowy rząd składników.
        Żeton gracza startowego przechodzi zgodnie z ruchem wskazówek zegara do najbliższej osoby bez paraliżu. Jeśli takiej nie ma, zostaje.

rules-reputation = Reputacja
    .text = Reputacja wyznacza twoją *strefę*. O wielkości straty decyduje strefa, w której jesteś przed nią. Strefy nie zmieniają zysków ani punktów zwycięstwa, a reputacja nigdy nie spada poniżej { $lowest_reputation }.

rules-scoring = Wynik końcowy
    .steps =
        Każdy punkt reputacji to jeden punkt zwycięstwa.
        Dodaj punkty za artefakty i stypendia.
        Każda przysługa w ręce zamienia się na { $gold_per_favor ->
            [one] { $gold_per_favor } sztukę
            [few] { $gold_per_favor } sztuki
           *[many] { $gold_per_favor } sztuk
        } złota. Potem { $gold_per_point ->
            [one] każda sztuka
            [few] każde pełne { $gold_per_point } sztuki
           *[many] każde pełne { $gold_per_point } sztuk
        } złota to jeden punkt. Składniki nie są nic warte.
        Odkrywa się alchemony i punktuje każdą pieczęć na planszy, także w konflikcie. Na prawdziwej teorii gwiazdka daje swoje punkty, a asekuracja nic. Na fałszywej każda pieczęć daje { $wrong_seal_points }, z wyjątkiem asekuracji jedynego błędnego koloru.
    .text = Wygrywa najwyższy wynik. Remis rozstrzyga złoto pozostałe po kroku 3, a potem zwycięstwo jest wspólne.

rules-favors = Przysługi
    .text = Przysługę zagrywasz w podanej na niej chwili i odrzucasz. Można zagrać kilka naraz, a ich efekty się sumują.

rules-artifacts = Artefakty
    .text = W każdej grze { $artifacts_per_level ->
            [one] jest po { $artifacts_per_level }
            [few] są po { $artifacts_per_level }
           *[many] jest po { $artifacts_per_level }
        } z każdego poziomu, wszystkie widoczne od początku. Kupionego się nie uzupełnia. Przy nazwie jest cena w złocie i punkty zwycięstwa. Efekt natychmiastowy jest częścią zakupu.

rules-rulings = Nasze rozstrzygnięcia
    .text = Tam, gdzie drukowane zasady milczą, są niejasne albo dotyczą tektury, przyjmujemy, co następuje. Rozstrzygnięcia dotyczące przysług i artefaktów są wyżej, przy ich kartach.
    .list =
        Żeton gracza startowego trafia na początku do osoby na pierwszym miejscu przy stole, chyba że gracze wybiorą inną.
        Wszyscy wybierają początkową przysługę jednocześnie. Zatrzymane Zielarki zagrywa się potem w kolejności miejsc.
        Jeśli talia i jej stos kart odrzuconych są puste, dobierasz mniej kart. Złota i żetonów nigdy nie brakuje.
        Wszystko, co jedna akcja dodaje i odejmuje z reputacji gracza, to jedna zmiana, do której strefę stosuje się raz. Konferencja i nagroda dla najlepszego alchemika to osobne zmiany.
        Reputacja nie ma górnej granicy, a wynik końcowy może być ujemny.
        Na polu kolejności dobierasz najpierw składniki, potem przysługi.
        Sparaliżowani dobierają karty w swojej kolejności gry, gdy pozostali już wybiorą. Paraliż wypity u Dozorcy nie zmienia kolejności w bieżącej rundzie.
        Niepołożone znaczniki są niewykorzystane. Przysługi za nie dobiera się w kolejności gry, po nagrodzie dla najlepszego alchemika.
        Bez pieczęci na planszy nikt nie zostaje najlepszym alchemikiem.
        Każdej karty licytacji, czyli każdej zniżki, można użyć ponownie w każdej rundzie.
        Konflikt dotyczy zawsze tylko dwóch wskazanych składników.
        Gdy podważenie kończy konflikt, stypendia sprawdza się wszystkim w kolejności gry, przed natychmiastową publikacją.
        Natychmiastowa publikacja kosztuje i daje tyle co zwykła.
        Na prezentacji nagrodę za oba znaki koloru dostaje się od razu.
        Mikstury z prezentacji i z Czapki myśliciela liczą się do tych, które gracz jawnie uwarzył. Ze sprzedaży liczy się tylko dokładna lub neutralna.

## Each stands in the entry of its card.

rules-ruling-herbalist = Najpierw dobiera się wszystkie należne przysługi. Zielarki spośród nich zagrywa się potem po jednej, przed czymkolwiek innym, nawet po ostatniej rundzie.
rules-ruling-assistant = Asystentkę można zagrać w 1. rundzie.
rules-ruling-merchant = Kupiec sprzedaje jako pierwszy, jeśli nikt jeszcze nie złożył oferty, i płaci bez względu na wynik mieszania. Drugi Kupiec przy ofercie zawsze daje { $merchant_gold ->
            [one] { $merchant_gold } sztukę
            [few] { $merchant_gold } sztuki
           *[many] { $merchant_gold } sztuk
        } złota.
rules-ruling-barmaid = Barmanka zmienia zapłatę i reputację, a nie to, co się pokazuje i zapisuje.
rules-ruling-discount_card = Karta rabatowa i Sklepikarze sumują się, obniżają tylko cenę karty i nie schodzą poniżej 0.
rules-ruling-boots_of_speed = Buty szybkości wymagają akcji wykonanej na danym polu w tej rundzie. Liczy się natychmiastowa publikacja, a także zakup samych Butów. Działają też na polu Dozorcy i na prezentacji. Dodatkowa akcja nie wymaga znacznika ani Dozorcy, ma zwykłe koszty i skutki i następuje przed odrzuceniem rzędu składników. Jeśli ją pominiesz, zostaje na późniejsze pole.
rules-ruling-periscope = Peryskopu można użyć po każdym mieszaniu poza Czapką myśliciela, gdy miną wszystkie jego skutki. Użycie widzą wszyscy, a kartę tylko ty.
rules-ruling-witchs_trunk = Kufer wiedźmy odbiera też składnik z pola sparaliżowanego alchemika.
rules-ruling-altar_of_gold = Ofiara na Złotym ołtarzu jest dobrowolna.
rules-ruling-feather_in_cap = Karty odłożone dla Czapki z piórkiem są tajne aż do punktacji. Z Magicznym moździerzem odkłada się jedną losową kartę; wiedząc którą, możesz dołożyć drugą.
rules-ruling-associate = Na jednym polu możesz mieć tylko jednego Wspólnika. Wspólnika można zagrać na polu Dozorcy i na prezentacji.
rules-ruling-custodian = Dozorca przepada, nawet jeśli zrezygnujesz z picia. Paraliż wypity u Dozorcy nie zmienia kolejności w bieżącej rundzie.
rules-ruling-publisher = Wydawca jest w talii tylko wtedy, gdy wybrano go przy zakładaniu stołu. Zużywa akcję podważenia teorii, nic nie kosztuje i nic nie daje. Poprzednia pieczęć wraca zakryta do twojej ręki i możesz położyć ją ponownie. Nie można zmienić alchemonu teorii, która jest w konflikcie.
rules-ruling-shopkeeper = { rules-ruling-discount_card }
rules-ruling-magic_mortar = Na prezentacji z Czapką z piórkiem odkłada się jedną losową kartę; wiedząc którą, możesz dołożyć drugą.
rules-ruling-thinking_cap = Jej mikstury liczą się do tych, które gracz jawnie uwarzył. Nie można ich podejrzeć Peryskopem.

##

rules-unconfirmed = Niepotwierdzone liczby
    .text = Są wydrukowane na elementach, których nie udało się nam obejrzeć, więc podajemy najlepsze dostępne dane. Jeśli w twoim pudełku jest inaczej, rację ma pudełko.
    .list =
        Co dają pola kolejności 7 i 8 przy 4 graczach.
        To, że przy 4 graczach składników można szukać tylko dwa razy.
        Koszt podważenia teorii w znacznikach.
        Liczba uśmiechów przy każdej zniżce większej niż 0.
        Kafelki stypendiów. Wiemy, że jest ich pięć, że jeden ma cztery składniki, że każdy daje 1 lub 2 punkty, i znamy składniki pierwszego. Pozostałe składniki odczytaliśmy z jednego małego zdjęcia pudełka, najmniej pewnie na ostatnim kafelku. Punkty to nasz domysł.
        To, że miksturę zmieszaną na prezentacji widzą wszyscy.
    .others = Część danych pochodzi z innych programów do tej gry, a nie z jej elementów. Kilka zgadza się co do pozostałych kosztów w znacznikach, liczby poszczególnych przysług i składników oraz tego, które aspekty są duże. Tylko jeden podaje dwie asekuracje na kolor i pola kolejności dla 4 graczy.
