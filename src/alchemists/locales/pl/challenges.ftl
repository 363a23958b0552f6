### Wyzwania. Każde ma tytuł, cel, wprowadzenie, wskazówkę i naukę, dotyczące jego własnej pozycji.

challenges-title = Wyzwania
    .text = Krótkie zadania przy prawdziwym stole. Każde w kilku ruchach uczy jednej umiejętności.
    .start = Zobacz wyzwania
challenges-invitation =
    { $solved ->
        [0] Jedna umiejętność w kilku ruchach.
       *[other] Rozwiązane: { $solved }
    }
challenges-listed = Wyzwanie: { $title }
challenges-count = Rozwiązane: { $solved } z { $all }
challenges-state-solved = Rozwiązane
challenges-state-missed = Podjęte
challenges-goal = Cel
challenges-terms = Rywal za każdym razem gra tak samo. Szczęśliwy traf się nie liczy.
challenges-nudge = Daj mi wskazówkę
challenges-reveal = Pokaż rozwiązanie
challenges-play = Do stołu
challenges-restart = Od nowa
challenges-again = Spróbuj ponownie
challenges-next = Następne wyzwanie
challenges-all = Wszystkie wyzwania
challenges-why = Dlaczego?
challenges-ending-solved = Rozwiązane!
challenges-ending-missed = Nie tym razem
    .text = Nie udało się osiągnąć celu.
challenges-ending-gambled = To było ryzyko
    .text = Przy twojej wiedzy mogło się to skończyć źle. Jest sposób, który nie zawodzi.
error-no_such_challenge = Nie ma wyzwania o nazwie „{ $name }”.
error-own_challenge = Wyzwania nie można przekazać botowi.

challenge-debunk = Wytrop fałszywą teorię
challenge-debunk-goal = Obal teorię rywala bez zgadywania.
challenge-debunk-story = Rywal opublikował trzy teorie. Twój notatnik dowodzi, że jedna z nich jest błędna.
challenge-debunk-nudge = Nie musisz znać całego alchemonu. Wystarczy jeden znak, a zdradza go każda uwarzona przez ciebie mikstura.
challenge-debunk-lesson = Ropucha i ptasi szpon dały <blue+>, więc oba składniki mają niebieski plus. Teoria ptasiego szponu pokazuje niebieski minus: zapytaj o jego niebieski aspekt. Każdą nową teorię porównuj ze swoimi miksturami.

challenge-experiment = Zadaj właściwe pytanie
challenge-experiment-goal = Wypij miksturę, która na pewno ujawni kolejny składnik.
challenge-experiment-story = Znasz już muchomora, a w tej rundzie został ci jeden eksperyment. Niech się opłaci, cokolwiek z niego wyjdzie.
challenge-experiment-nudge = Której karcie w twojej ręce zostało najmniej alchemonów? Zmieszaj ją z tą, którą znasz.
challenge-experiment-lesson = Kruczemu pióru zostały dwa alchemony. Z muchomorem jeden daje <green->, a drugi <blue+>, więc każdy wynik rozstrzyga sprawę. Znany składnik to najlepszy przyrząd pomiarowy.

challenge-guarantee = Obiecuj tyle, ile możesz
challenge-guarantee-goal = Zarób na tej sprzedaży co najmniej 3 sztuki złota, bez ryzyka.
challenge-guarantee-story = Nie znasz przepisu na żadną miksturę, której chce ten poszukiwacz przygód. Mimo to możesz dobrze zarobić.
challenge-guarantee-nudge = Dwie z tych kart były już razem w twoim kociołku. Co wiesz o znaku ich mikstury?
challenge-guarantee-lesson = Kwiat i skorpion dają miksturę ujemną, choć nie wiesz którą. Zaoferuj ujemną i zagwarantuj *właściwy znak*: 3 sztuki złota masz pewne, a dokładna gwarancja ryzykuje wszystko dla jednej więcej.

challenge-hedge = Asekuruj się
challenge-hedge-goal = Opublikuj teorię z pieczęcią, która nie może stracić punktów.
challenge-hedge-story = Nie masz pewności co do żadnego nieopisanego składnika. To jeszcze nie powód, by nie publikować.
challenge-hedge-nudge = Poszukaj składnika, któremu zostały dwa alchemony, oba wolne. W którym kolorze różnią się ich znaki?
challenge-hedge-lesson = Dwa alchemony skorpiona różnią się tylko zielonym znakiem. Opublikuj dowolny z *zieloną asekuracją*: nic nie stracisz nawet przy pomyłce, a pieczęć i tak liczy się do reputacji, konferencji i stypendiów.

challenge-bid = Licytuj w sam raz
challenge-bid-goal = Zarób co najmniej 2 sztuki złota, cokolwiek zalicytuje rywal.
challenge-bid-story = Ty i rywal chcecie sprzedawać, a poszukiwacz przygód kupi tylko raz. Za mała zniżka i zostaniesz z niczym; za duża i prawie nic nie zarobisz.
challenge-bid-nudge = Licz uśmiechy, nie złoto. Twoja reputacja dodaje jeden. Kto sprzedaje pierwszy przy remisie?
challenge-bid-lesson = Rywal pokaże najwyżej 4 uśmiechy. W zielonej strefie zniżka 2 też daje 4, a remis wygrywasz, bo grasz wcześniej. Potem daj dokładną gwarancję na <red-> z muchomora i ropuchy.

challenge-shopping = Wydaj wszystko
challenge-shopping-goal = Podnieś zakupami swój wynik końcowy o 8 punktów.
challenge-shopping-story = Ostatnia runda. Masz 10 sztuk złota i dwa zakupy. Zachowane złoto daje tylko punkt za każde 3 sztuki.
challenge-shopping-nudge = Magiczne lustro liczy twoją reputację na samym końcu. Czy da się jej dokupić?
challenge-shopping-lesson = Kup Magiczne lustro i Złoty ołtarz, a na ołtarzu złóż ostatnie 5 sztuk złota. Reputacja rośnie z 26 do 31, więc lustro jest warte 6. To 11 punktów za złoto warte 3.

challenge-conference = Zdąż na konferencję
challenge-conference-goal = Miej 3 pieczęcie na planszy, nie ryzykując punktów na nowych.
challenge-conference-story = Po tej rundzie zjadą się mistrzowie i będą oczekiwać trzech pieczęci. Masz jedną oraz 1 sztukę złota. Zaplanuj akcje.
challenge-conference-nudge = Każda teoria kosztuje 1 sztukę złota. Które akcje są przed publikacją? Jedna z teorii będzie wymagać asekuracji.
challenge-conference-lesson = Jedna transmutacja wystarczy, by opłacić dwie teorie. Skorpion jest pewny i dostaje gwiazdkę. Ropucha budzi wątpliwość tylko w czerwonym, więc dostaje *czerwoną asekurację*. Zanim położysz znaczniki, policz złoto w kolejności akcji.

challenge-grant = Wygraj wyścig o stypendium
challenge-grant-goal = Zdobądź stypendium za muchomora, paproć i ptasi szpon.
challenge-grant-story = Masz pieczęć na ptasim szponie, a rywal na muchomorze. Następna pieczęć z tego kafelka go zdobywa. Rywal zajął pole kolejności 2.
challenge-grant-nudge = Publikuje się w kolejności gry. Jeśli pierwszeństwo zabierze ci ostatnie złoto, skąd weźmiesz na opłatę?
challenge-grant-lesson = Zapłać za pole kolejności 1, transmutuj kartę na opłatę i opublikuj paproć przed rywalem. Albo obal teorię muchomora i natychmiast opublikuj własną. Zanim wybierzesz kolejność, sprawdź, komu brakuje jednej pieczęci do stypendium.

challenge-exhibition = Zaplanuj prezentację
challenge-exhibition-goal = Zaprezentuj bez zgadywania trzy mikstury, w tym dwie jednego koloru.
challenge-exhibition-story = Masz sześć kart i trzy prezentacje. Oba znaki jednego koloru dają dodatkowe 2 punkty reputacji, ale każdej karty użyjesz tylko raz.
challenge-exhibition-nudge = Podziel wszystkie sześć kart na pary, zanim cokolwiek zmieszasz. Ropucha i skorpion dają pewną miksturę, choć nie znasz żadnego z nich.
challenge-exhibition-lesson = Paproć i krucze pióro dają <blue+>, ptasi szpon i kwiat dają <blue->, a ropucha i skorpion zostają na <green->. Każdy inny pewny przepis zabiera kartę potrzebną w jednym z tych trzech.

challenge-conflict = Wykaż sprzeczność
challenge-conflict-goal = Doprowadź bez zgadywania do konfliktu dwóch teorii.
challenge-conflict-story = Mistrz podważa teorie, wskazując dwa składniki i miksturę. Żadnej teorii nie obalisz tu na pewno, ale możesz wykazać, że dwie do siebie nie pasują.
challenge-conflict-nudge = Przejrzyj swoje eksperymenty. Co przewidują dla każdego z nich teorie rywala?
challenge-conflict-lesson = Paproć i skorpion dają miksturę neutralną, a ich teorie przewidują <green->. Wykaż to, a zyskasz 2 punkty reputacji, zaś obie pieczęcie przestaną się liczyć do konferencji, stypendiów i tytułu najlepszego alchemika.

challenge-master = Podważenie po mistrzowsku
challenge-master-goal = Obal teorię rywala bez zgadywania.
challenge-master-story = Mistrz musi wskazać dwa składniki i ich miksturę. Teoria upada, jeśli ma w tym kolorze przeciwny znak. Żaden z twoich dotychczasowych eksperymentów się nie nada.
challenge-master-nudge = Teoria paproci myli się w zielonym. Któremu składnikowi zostały te same dwa alchemony co paproci?
challenge-master-lesson = Paproć i ptasi szpon dzielą między siebie dwa alchemony. Nie wiesz, który jest czyj, ale razem tak czy inaczej dają <green+>, a teoria paproci pokazuje zielony minus. Można znać miksturę, nie znając jej składników.
