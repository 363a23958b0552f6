### Reading notes.

error-notes_too_big = Te notatki przekraczają limit 1 MB.
error-notes_too_many = Te notatki przekraczają limit { $most } faktów.
error-notes_not_text = To nie jest zwykły plik tekstowy. Zapisz notatki jako tekst (.txt).
error-notes_contradict = Notatki są ze sobą sprzeczne, więc nie zostaje żadne rozwiązanie.
error-notes_line_too_long = Wiersz { $line } ma ponad { $most } znaków. Wpisz każdy fakt w osobnym wierszu.
error-notes_not_a_fact = Wiersz { $line }: „{ $text }” nie jest faktem. Fakt wygląda tak: „muchomor + ropucha = leczenie”, a komentarz zaczyna się od #.
error-notes_same_ingredient = Wiersz { $line }: do mikstury potrzeba dwóch różnych składników.
error-notes_unknown_word = Wiersz { $line }: nieznane słowo „{ $word }”. Najbliższe znane to „{ $nearest }”.
error-notes_unfinished = Wiersz { $line } urywa się za wcześnie. Brakuje { notes-wanted }.
error-notes_misplaced = Wiersz { $line }: „{ $word }” tu nie pasuje. W tym miejscu potrzeba { notes-wanted }.
notes-wanted =
    { $wanted ->
        [verb] znaku „+” albo słowa „ma” lub „to”
        [equals] znaku „=” lub „!=”
        [potion] mikstury, np. „czerwony+” lub „leczenie”
        [aspect] aspektu, np. „czerwony+”
        [sign] znaku + lub -
        [alchemical] alchemonu z trzech znaków, np. +-+
        [mark] słowa „skreślone”, „może” lub „pewne”
        [end] słowa „lub” albo końca wiersza
       *[ingredient] składnika, np. „ropucha”
    }
