### Looking back on a finished game: the replay, the chart and the review.

replay-title = Powtórka i analiza
replay-to-table = Do stołu
replay-choose = Wybierz plik z grą
replay-file-about = Każdą skończoną grę można pobrać jako jeden plik. Otwórz go tutaj, aby prześledzić ruchy i zobaczyć, co dało się wydedukować.
replay-tab-moves = Powtórka
replay-tab-scores = Punkty
replay-tab-review = Analiza

replay-eyes = Czyimi oczami
replay-everything = Wszystko jawne
replay-position = Runda { $round }, ruch { $move } z { $moves }
replay-slider = Miejsce w grze
replay-back = Poprzedni ruch
replay-on = Następny ruch
replay-round-back = O rundę wstecz
replay-round-on = O rundę dalej
replay-play = Odtwarzaj
replay-pause = Wstrzymaj
replay-latest = Ostatnie ruchy
replay-hinted = { $name } wykonuje ten ruch po podpowiedzi.
replay-standin = Ten ruch na miejscu „{ $name }” wykonał bot ({ $bot }).

replay-scores-about = Punkty zwycięstwa każdego gracza, gdyby gra skończyła się w danej chwili, z pieczęciami ocenionymi według rozwiązania.
replay-chart = Wykres punktów ruch po ruchu. Tabela poniżej podaje je po każdej rundzie.
replay-after-round = Po rundzie

replay-whose = Czyja gra
replay-show-moment = Pokaż tę chwilę w powtórce
replay-absent-to-end = Od rundy { $since } do końca na tym miejscu grał bot ({ $bot }).
replay-absent-within = Przez część rundy { $since } na tym miejscu grał bot ({ $bot }).
replay-absent = Od rundy { $since } do rundy { $until } na tym miejscu grał bot ({ $bot }).
replay-by-standin = To ruch bota ({ $bot }), a nie gracza.
replay-findings = Co dało się ustalić
replay-known = Fakty znane temu graczowi wystarczały do ustalenia { $known } z 8 składników. Przy każdym widać jego prawdziwy alchemon.
replay-no-marks = W tabeli dedukcji nie ma ręcznych oznaczeń, więc nie ma czego porównać.
replay-auto-help = Notatnik sam skreślał wszystko, co dało się wykluczyć.
replay-help-unknown = Ten starszy plik nie podaje, czy notatnik sam skreślał pola.
replay-knowable = Do ustalenia od rundy { $round }.
replay-unknown = Żadnego alchemonu nie dało się wykluczyć.
replay-still-open = Wciąż możliwe na koniec gry:
replay-marked = Oznaczone ręcznie w rundzie { $round }.
replay-unmarked = Wykluczone (pierwszy w rundzie { $round }), lecz nieskreślone ręcznie:
replay-slip = Pomyłka: ostatnie oznaczenia wykluczają prawdziwy alchemon.
replay-guesses = Pieczęcie położone w ciemno
replay-no-guesses = Brak: żadna pieczęć nie była ryzykowna.
replay-guess = Runda { $round }: { NAME("seal", $seal) }, gdy teoria miała { $chance } szans.
replay-guess-right = Teoria okazała się prawdziwa.
replay-guess-wrong = Teoria okazała się błędna.
replay-debunks = Niewykorzystane okazje do podważenia
replay-no-debunks = Brak: żadna pewna okazja nie przepadła.
replay-debunk-apprentice = Runda { $round }: pytanie o { NAME("color", $color) } aspekt na pewno obaliłoby tę teorię.
replay-debunk-master = Runda { $round }: pokaz, że { NAME("ingredient", $first) } i { NAME("ingredient", $second) } dają { NAME("potion", $potion, case: "acc") }, na pewno obaliłby tę teorię.
replay-debunk-later = Tę okazję udało się wykorzystać później.
