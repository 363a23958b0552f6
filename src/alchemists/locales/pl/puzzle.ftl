puzzle-question = Jaki alchemon ma { NAME("ingredient", $ingredient) }?
puzzle-answer = Alchemon { NAME("ingredient", $ingredient, case: "gen") } to { $answer }.
error-unknown_difficulty = „{ $word }” to nie poziom trudności. Wybierz jeden z: { $known }.
error-bad_puzzle = Ten link nie zawiera całej zagadki. Być może został ucięty.
error-newer_puzzle = Ta zagadka pochodzi z nowszego wydania Alchemików. Zaktualizuj program, aby ją otworzyć.

puzzle-difficulty = Poziom trudności
puzzle-level-easy = Łatwa
    .text = Oba składniki mikstury mają jej kolor i znak. Para neutralna ma przeciwne znaki. Każdy składnik ma inny alchemon.
puzzle-level-medium = Średnia
    .text = Same znaki nie wystarczą. Zestawiaj wskazówki ze sobą i pamiętaj, że mikstura powstaje z jednego dużego i jednego małego aspektu.
puzzle-level-hard = Trudna
    .text = Samo skreślanie w końcu utknie. Załóż wtedy, że któraś odpowiedź jest dobra, i sprawdź, czy nie prowadzi do sprzeczności.
puzzle-new = Nowa zagadka
puzzle-clues = Wskazówki
puzzle-scratch = Twój brudnopis: dotknij alchemonu, aby go skreślić.
puzzle-hint = Podpowiedź (jeszcze { $left })
puzzle-reasoning = Pokaż rozumowanie
puzzle-your-answer = Twoja odpowiedź
puzzle-wrong = To nie ten. Oto dlaczego:
puzzle-solved =
    { $wrong ->
        [0]
            { $hints ->
                [0] Rozwiązane, i to bez podpowiedzi!
               *[other] Rozwiązane!
            }
        [one] Rozwiązane, po jednej błędnej odpowiedzi.
       *[other] Rozwiązane, po { $wrong } błędnych odpowiedziach.
    }
puzzle-last-left = Została już tylko ta odpowiedź.
puzzle-unfinished = Niedokończone zagadki ({ $count })
    .earlier = Wcześniejsza zagadka
puzzle-share = Udostępnij
puzzle-link = Link do tej zagadki
puzzle-reach-public = Link zawiera wskazówki, ale nie twoje skreślenia.
puzzle-reach-lan = Link zawiera wskazówki, ale nie twoje skreślenia. Działa tylko w tej sieci Wi-Fi.
puzzle-reach-loopback = Ta strona jest dostępna tylko z tego komputera, więc oto końcówka linku. Druga osoba dopisuje ją do adresu własnej strony Alchemików.
puzzle-newcomer = Nie wiesz, co to alchemon?
