### Reading notes.

error-notes_too_big = Te notatki przekraczają limit 1 MB.
error-notes_too_many = Te notatki przekraczają limit { $most } faktów.
error-notes_too_many_lines = Te notatki przekraczają limit { $most } wierszy.
error-notes_not_text = To nie jest zwykły plik tekstowy. Zapisz notatki jako tekst (.txt).
error-notes_contradict = Notatki są ze sobą sprzeczne, więc nie zostaje żadne rozwiązanie.
error-notes_line_too_long = Wiersz { NUMBER($line, useGrouping: 0) } ma ponad { $most } znaków. Wpisz każdy fakt w osobnym wierszu.
error-notes_not_a_fact = Wiersz { NUMBER($line, useGrouping: 0) }: „{ $text }” nie jest faktem. Fakt wygląda tak: „muchomor + ropucha = leczenie”, a komentarz zaczyna się od #.
error-notes_same_ingredient = Wiersz { NUMBER($line, useGrouping: 0) }: do mikstury potrzeba dwóch różnych składników.
error-notes_unknown_word = Wiersz { NUMBER($line, useGrouping: 0) }: nieznane słowo „{ $word }”. Najbliższe znane to „{ $nearest }”.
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
        [odds] ośmiu szans, np. 60 5 5 5 2 2 2 1
        [end] słowa „lub” albo końca wiersza
       *[ingredient] składnika, np. „ropucha”
    }

## Share links of another solver

error-link_broken = Nie da się odczytać faktu nr { $number } z tego linku. Link mógł zostać ucięty; skopiuj go w całości.
error-link_unknown_fact = Fakt nr { $number } z tego linku jest nieznanego rodzaju: „{ $kind }”.
notes-left_out-rival = Pominięto fakt nr { $number } z linku: to domysł na temat teorii rywala.
notes-left_out-golem = Pominięto fakt nr { $number } z linku: dotyczy golema.
notes-left_out-weighting = Fakt nr { $number } z linku zachowano, ale bez ważenia szans.
