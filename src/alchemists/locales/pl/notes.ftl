### Reading notes.

error-notes_too_big = Te notatki przekraczają limit 1 MB.
error-notes_too_many = Te notatki przekraczają limit { $most } faktów.
error-notes_too_many_lines = Te notatki przekraczają limit { $most } wierszy.
error-notes_not_text =
    { $kind ->
        [image] To jest obraz ({ $format }), a z obrazu nie da się odczytać notatek. Przepisz je.
        [workbook] To jest plik arkusza kalkulacyjnego ({ $format }). Zapisz go jako CSV albo skopiuj i wklej jego komórki.
        [document] To jest dokument ({ $format }), a nie zwykły tekst. Zapisz go jako tekst (.txt) albo skopiuj i wklej jego treść.
        [archive] To jest spakowany plik ({ $format }). Rozpakuj go albo zapisz notatki jako tekst (.txt) lub CSV.
        [markup] To jest strona WWW lub XML, a nie zwykły tekst. Zapisz ją jako tekst (.txt) albo skopiuj i wklej jej treść.
        [json] To jest plik JSON, np. zapis gry, a nie notatki. Notatki to zwykły tekst, po jednym fakcie w wierszu.
        [other] To jest plik typu { $format }, a nie zwykły tekst. Zapisz notatki jako tekst (.txt).
       *[unknown] To nie jest zwykły plik tekstowy. Zapisz notatki jako tekst (.txt).
    }
error-notes_rich_text = Ten tekst sformatowany (RTF) jest za długi, uszkodzony albo ma przekreślone słowa. Usuń takie słowa i zapisz go jako zwykły tekst (.txt).
error-notes_contradict = Notatki są ze sobą sprzeczne, więc nie zostaje żadne rozwiązanie.
error-notes_line_too_long = Wiersz { NUMBER($line, useGrouping: 0) } ma ponad { $most } znaków. Wpisz każdy fakt w osobnym wierszu.
error-notes_not_a_fact = Wiersz { NUMBER($line, useGrouping: 0) }: „{ $text }” nie jest faktem. Fakt wygląda tak: „muchomor + ropucha = leczenie”, a komentarz zaczyna się od #.
error-notes_same_ingredient = Wiersz { NUMBER($line, useGrouping: 0) }: do mikstury potrzeba dwóch różnych składników.
error-notes_unknown_word = Wiersz { NUMBER($line, useGrouping: 0) }: nieznane słowo „{ $word }”. Czy chodzi o słowo „{ $nearest }”?
error-notes_strange_word = Wiersz { NUMBER($line, useGrouping: 0) }: nieznane słowo „{ $word }”. W tym miejscu potrzeba { notes-wanted }.
error-notes_which_ingredient = Wiersz { NUMBER($line, useGrouping: 0) }: czy „{ $word }” to { NAME("ingredient", $first) }, czy { NAME("ingredient", $second) }? Wpisz tę nazwę.
error-notes_too_short = Wiersz { NUMBER($line, useGrouping: 0) }: który składnik to „{ $word }”? Wpisz więcej liter nazwy.
error-notes_nothing = Wiersz { NUMBER($line, useGrouping: 0) }: czy „{ $word }” oznacza miksturę neutralną, czy brak reakcji golema? Wpisz „neutralna” albo zacznij wiersz od słowa „golem”.
error-notes_lone_dash = Wiersz { NUMBER($line, useGrouping: 0) }: czy kreska oznacza miksturę ujemną, czy brak wyniku? Wpisz „minus” albo usuń ten wiersz.
error-notes_and_or = Wiersz { NUMBER($line, useGrouping: 0) }: czy prawdą jest to wszystko naraz, czy co najmniej jedno? Wstaw między nie „i” albo „lub”, albo wpisz każde w osobnym wierszu.
error-notes_unsure = Wiersz { NUMBER($line, useGrouping: 0) }: to fakt czy domysł? Usuń wątpliwość („{ $word }”), a domysł zacznij od słowa „załóżmy”.
error-notes_sizes = Wiersz { NUMBER($line, useGrouping: 0) }: znaki wskazują na { $signs }, ale rozmiary nie pasują do tego alchemonu (wielka litera to duży aspekt). Co się zgadza? Wystarczą same trzy znaki.
error-notes_no_cards = Wiersz { NUMBER($line, useGrouping: 0) } podaje wynik, ale nie składniki. Zacznij go od nich, np. „paproć + ropucha:”.
error-notes_trigger = Wiersz { NUMBER($line, useGrouping: 0) }: tego, na co reaguje golem, się nie notuje, tylko dedukuje. Zanotuj badania, np. „golem paproć = uszy”.
error-notes_odds_count = Wiersz { NUMBER($line, useGrouping: 0) }: do teorii potrzeba ośmiu szans, np. 60 5 5 5 2 2 2 1.
error-notes_unfinished = Wiersz { NUMBER($line, useGrouping: 0) } urywa się za wcześnie. Brakuje { notes-wanted }.
error-notes_misplaced = Wiersz { NUMBER($line, useGrouping: 0) }: „{ $word }” tu nie pasuje. W tym miejscu potrzeba { notes-wanted }.
error-notes_odds_zero = Wiersz { NUMBER($line, useGrouping: 0) }: szanse nie mogą wynosić 0, bo teoria niczego nie wyklucza. Wpisz małą liczbę.
error-notes_odds_range = Wiersz { NUMBER($line, useGrouping: 0) }: szanse muszą się mieścić między 0.000001 a 1000000.
notes-wanted =
    { $wanted ->
        [verb] znaku „+” albo słowa „ma” lub „to”
        [equals] znaku „=” lub „!=”
        [potion] mikstury, np. „czerwony+” lub „leczenie”
        [aspect] aspektu, np. „czerwony+”
        [sign] znaku + lub -
        [alchemical] alchemonu z trzech znaków, np. +-+
        [mark] słowa „skreślone”, „może” lub „pewne”
        [reaction] słowa „uszy”, „pierś”, „oba” lub „nic”
        [answer] słowa „tak” lub „nie”
        [result] wyniku mieszania
        [quality] jakości ze sprzedaży: „dokładna”, „właściwy znak”, „neutralna” lub „zły znak”
        [end] słowa „lub” albo końca wiersza (komentarz zaczyna się od #)
       *[ingredient] składnika (muchomor, paproć, ropucha, ptasi szpon, kwiat, korzeń mandragory, skorpion lub krucze pióro)
    }
notes-titled = Odczytano jako tytuł, a nie jako fakt: „{ $title }”

## Share links of another solver

error-link_broken = Nie da się odczytać faktu nr { $number } z tego linku. Link mógł zostać ucięty; skopiuj go w całości.
error-link_unknown_fact = Fakt nr { $number } z tego linku jest nieznanego rodzaju: „{ $kind }”.
notes-left_out-zero = Fakt nr { $number } z linku ma szanse równe 0. Podniesiono je do małej liczby, bo teoria rywala niczego nie wyklucza.
