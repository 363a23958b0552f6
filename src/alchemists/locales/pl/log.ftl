### The log. log-TYPE tells an event, with the event's fields and $name; log-cause-CAUSE is a part of a change.
### log-entry-… sums up several events, and its costs and results are drawn beside it.

log-opening = Karty rozdane, pod kociołkami płonie ogień. Tu znajdziesz wszystko, co się wydarzy.
log-opening-midway = Ta gra zaczyna się w trakcie rundy.
log-since = Od twojego ostatniego ruchu
log-taken-back = Cofnięte:
log-only-you = Widzisz to tylko ty
log-sounds = Odgłosy stołu
log-account-gold = Skąd tyle złota
log-account-reputation = Skąd tyle reputacji
log-account-start = Na początku
log-visitor = W mieście jest { NAME("adventurer", $adventurer) }

log-entry-favors = { $names } { $count ->
        [one] zatrzymuje przysługę.
       *[other] zatrzymują po jednej przysłudze.
    }
log-entry-cubes = { $idle ->
        [true] { $name } nie kładzie znaczników.
       *[false] { $name } kładzie znaczniki.
    }
log-entry-bids = { $names } { $count ->
        [one] licytuje w tajemnicy.
       *[other] licytują w tajemnicy.
    }
log-entry-sellers = Po licytacji sprzedają kolejno: { $names }.
log-entry-sale = { $paid ->
        [true] { $name } sprzedaje { NAME("potion", $potion, case: "acc") } (jakość: { NAME("quality", $quality) }).
       *[false] { $name } oferuje { NAME("potion", $potion, case: "acc") }, ale nie dotrzymuje gwarancji (jakość: { NAME("quality", $quality) }).
    }
log-entry-miss = { $name } zapowiada { NAME("potion", $potion, case: "acc") }, ale pokazuje { NAME("potion", $shown, case: "acc") }.
log-entry-top = { $count ->
        [one] Najlepszym alchemikiem zostaje { $names }.
       *[other] Najlepszymi alchemikami zostają { $names }.
    }
log-entry-unused = Przysługi za niewykorzystane znaczniki { $count ->
        [one] dostaje
       *[other] dostają
    } { $names }.

log-round_started = { $adventurer ->
        [none] Zaczyna się runda { $round }. Żeton gracza startowego ma { $name }.
       *[other] Zaczyna się runda { $round }, a do miasta przybywa { NAME("adventurer", $adventurer) }. Żeton gracza startowego ma { $name }.
    }
log-sealed_choice = { $choice ->
        [bid] { $name } licytuje w tajemnicy.
       *[favor] { $name } zatrzymuje przysługę.
    }
log-you_kept = Zatrzymujesz { NAME("favor", $favor, case: "acc") }.
log-order_chosen = { $name } zajmuje pole kolejności { $number }.
log-plays_last = { $name } z powodu paraliżu gra na końcu.
log-drew = { $favors ->
        [0] { $name } dobiera { $ingredients ->
                [one] składnik
                [few] { $ingredients } składniki
               *[many] { $ingredients } składników
            }.
       *[other] { $name } dobiera { $ingredients ->
                [0] { "" }
                [one] składnik i{ " " }
               *[other] { $ingredients } składniki i{ " " }
            }{ $favors ->
                [one] przysługę
                [few] { $favors } przysługi
               *[many] { $favors } przysług
            }.
    }
log-you_drew = Dobierasz { $cards }.
log-reshuffled = { $deck ->
        [favors] Z odrzuconych przysług powstaje nowa talia.
       *[ingredients] Z odrzuconych składników powstaje nowa talia.
    }
log-favor_played = { $space ->
        [none] { $name } zagrywa { NAME("favor", $favor, case: "acc") }.
       *[other] { $name } zagrywa { NAME("favor", $favor, case: "acc") } na polu „{ NAME("space", $space) }”.
    }
log-discarded = { $name } odrzuca składnik.
log-you_discarded = Odrzucasz { NAME("ingredient", $ingredient, case: "acc") }.
log-placed = { $cubes ->
        [one] { $name } kładzie znacznik na polu „{ NAME("space", $space) }”.
       *[other] { $name } kładzie { $cubes } znaczniki na polu „{ NAME("space", $space) }”.
    }
log-declared = { $unused ->
        [0] { $name } wykorzystuje wszystkie znaczniki.
        [one] { $name } zostawia jeden znacznik.
        [few] { $name } zostawia { $unused } znaczniki.
       *[many] { $name } zostawia { $unused } znaczników.
    }
log-declined = { $lacks ->
        [none] { $name } rezygnuje z akcji „{ NAME("space", $space) }”.
       *[other] { $name } traci akcję „{ NAME("space", $space) }”: { $lacks ->
                [card] nie ma żadnego składnika
                [cards] nie ma dwóch różnych składników
                [artifact] artefakty są wyprzedane
                [theory] na planszy nie ma teorii
                [seal] nie ma już pieczęci
                [subject] żadnej teorii nie da się opublikować ani poprzeć
                [buyer] wcześniejsze oferty zablokowały wszystkie mikstury
                [supply] rząd i talia są puste
                [potion] ma już za sobą pokaz każdej mikstury
               *[gold] ma za mało złota
            }.
    }
log-passed = { $extra ->
        [immediate_publication] { $name } nie korzysta z natychmiastowej publikacji.
       *[other] { $name } nie używa { NAME("artifact", $extra, case: "gen") }.
    }
log-took = { $name } bierze z rzędu { NAME("ingredient", $ingredient, case: "acc") }.
log-row_cleared = Reszta rzędu zostaje odrzucona: { $cards }.
log-transmuted = { $name } transmutuje składnik.
log-gold_changed = { $name } { $way ->
        [loss] płaci
       *[gain] dostaje
    } { $count ->
        [one] { $count } sztukę
        [few] { $count } sztuki
       *[many] { $count } sztuk
    } złota ({ $reasons }).
log-reputation_changed = { $way ->
        [none] { $name } nie traci reputacji ({ $reasons }).
       *[other] { $name } { $way ->
                [loss] traci
               *[gain] zyskuje
            } { $count ->
                [one] { $count } punkt
                [few] { $count } punkty
               *[many] { $count } punktów
            } reputacji ({ $reasons }).
    }
log-bids_opened = Karty licytacji zostają odkryte. Kolejno sprzedają: { $bids }.
log-bid = { $name } ze zniżką { $discount } i { $smileys ->
        [one] jednym uśmiechem
       *[other] { $smileys } uśmiechami
    }
log-offered = { $name } oferuje { NAME("potion", $potion, case: "acc") } za { $price ->
        [one] { $price } sztukę
        [few] { $price } sztuki
       *[many] { $price } sztuk
    } złota, z gwarancją „{ NAME("quality", $guarantee) }”.
log-mixed = { $space ->
        [sell] { $name } warzy dla klienta. Jakość: „{ NAME("quality", $quality) }”.
        [student] { $name } podaje uczniowi { NAME("potion", $potion, case: "acc") }.
        [exhibit] { $name } pokazuje publiczności { NAME("potion", $potion, case: "acc") }.
        [none] { $name } miesza składniki w myślach: wychodzi { NAME("potion", $potion) }.
       *[drink] { $name } wypija { NAME("potion", $potion, case: "acc") }.
    }
log-you_mixed = Mieszasz { NAME("ingredient", $first, case: "acc") } i { NAME("ingredient", $second, case: "acc") }.
log-you_got_back = Zachowujesz na ręce { NAME("ingredient", $ingredient, case: "acc") }.
log-sale_settled = { $paid ->
        [true] Wynik liczy się jako „{ NAME("quality", $counted) }”, więc gwarancja jest spełniona.
       *[false] Wynik liczy się jako „{ NAME("quality", $counted) }”, poniżej gwarancji: zapłaty nie ma.
    }
log-student_fell_ill = Uczeń zaczyna chorować i za kolejne testy w tej rundzie żąda złota.
log-paralyzed = { $name } ulega paraliżowi i w następnej rundzie zagra na końcu.
log-poisoned = { $name } ulega zatruciu: jeden znacznik trafia do szpitala.
log-bought = { $name } kupuje { NAME("artifact", $artifact, case: "acc") }.
log-artifact_used = { $name } używa { NAME("artifact", $artifact, case: "gen") }.
log-you_saw = Widzisz, że { $mixer } ma w kociołku { NAME("ingredient", $ingredient, case: "acc") }.
log-published = { $immediate ->
        [true] { $name } natychmiast publikuje teorię { NAME("ingredient", $ingredient, case: "gen") }.
       *[false] { $name } publikuje teorię { NAME("ingredient", $ingredient, case: "gen") }.
    }
log-endorsed = { $name } popiera teorię { NAME("ingredient", $ingredient, case: "gen") }.
log-revised = { $changed ->
        [true] { $name } zmienia alchemon w teorii { NAME("ingredient", $ingredient, case: "gen") } i pieczętuje ją na nowo.
       *[false] { $name } pieczętuje na nowo teorię { NAME("ingredient", $ingredient, case: "gen") }.
    }
log-you_sealed = Kładziesz na niej { NAME("seal", $kind, case: "acc") }.
log-grant_won = { $name } zdobywa stypendium { $tile }, warte { $points ->
        [one] jeden punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }.
log-aspect_shown = { $verdict ->
        [falls] { $name } wykazuje, że { NAME("ingredient", $ingredient) } ma wbrew teorii { NAME("color", $color) } { NAME("sign", $sign) }.
       *[failure] { $name } próbuje podważyć teorię, ale { NAME("ingredient", $ingredient) } rzeczywiście ma { NAME("color", $color) } { NAME("sign", $sign) }.
    }
log-mix_answered =
    { $name } pyta, czy { NAME("ingredient", $first) } i { NAME("ingredient", $second) } dają { NAME("potion", $potion, case: "acc") }. { $answer ->
        [true] Tak.
       *[false] Nie.
    } { $verdict ->
        [falls] To obala teorię.
        [conflict] Ich teorie są odtąd w konflikcie.
       *[failure] To niczego nie dowodzi.
    }
log-theory_fell = Teoria { NAME("ingredient", $ingredient, case: "gen") } upada przez { NAME("color", $color) } aspekt. Odkryte pieczęcie: { $seals }.
log-conflict_ended = Kończy się konflikt teorii { NAME("ingredient", $first, case: "gen") } i { NAME("ingredient", $second, case: "gen") }.
log-exhibit_announced = { $name } zapowiada { NAME("potion", $potion, case: "acc") }.
log-exhibited = { $success ->
        [true] Prezentacja się udaje.
       *[false] To nie jest zapowiedziana mikstura.
    }
log-cards_set_aside = { $count ->
        [one] { $name } odkłada składnik na bok.
       *[other] { $name } odkłada na bok { $count } składniki.
    }
log-conference_held = Zbiera się konferencja. { $seals }.
log-seals-brought = { $name } { $count ->
        [0] nie ma pieczęci
        [one] ma jedną pieczęć
        [few] ma { $count } pieczęcie
       *[many] ma { $count } pieczęci
    }
log-artifacts_left = Niesprzedane artefakty znikają z gry: { $artifacts }.
log-cubes_unused = { $name } dostaje nagrodę za { $cubes ->
        [few] { $cubes } niewykorzystane znaczniki
       *[many] { $cubes } niewykorzystanych znaczników
    }.
log-game_ended = { $count ->
        [one] Koniec gry. Wygrywa { $winners }.
       *[other] Koniec gry. { $winners } dzielą zwycięstwo.
    }

log-seat_taken = { $name } siada do stołu.
log-undone = { $name } cofa ruch.
log-handed_over = { $by ->
        [clock] { $name } nie wykonuje ruchu na czas, więc na razie na tym miejscu gra bot: { $bot }.
        [host] { $name } nie odpowiada, więc gospodarz stołu sadza na tym miejscu bota: { $bot }.
       *[player] { $name } oddaje miejsce botowi: { $bot }.
    }
log-came_back = { $name } wraca do stołu.
log-link_reissued = { $name } dostaje od administratora serwera nowy prywatny link. Stary już nie działa.
log-bot_failed = Bot na miejscu „{ $name }” nie odpowiada, więc gra wykonuje za niego prosty ruch.
log-rematch_made = { $name } proponuje rewanż.

log-cause-order_space = pole kolejności
log-cause-transmutation = transmutacja
log-cause-sale = sprzedaż
log-cause-neutral_sale = sprzedaż mikstury neutralnej
log-cause-wrong_sign_sale = sprzedaż mikstury o złym znaku
log-cause-purchase = zakup
log-cause-publication = publikacja
log-cause-bank_fee = opłata za druk
log-cause-endorsement = poparcie teorii
log-cause-grant = stypendium
log-cause-debunk = podważenie teorii
log-cause-failed_debunk = nieudane podważenie
log-cause-fallen_seal = pieczęć na obalonej teorii
log-cause-student = zapłata dla ucznia
log-cause-insanity = szaleństwo
log-cause-first_exhibit = pierwszy pokaz tej mikstury
log-cause-both_signs = oba znaki jednego koloru
log-cause-missed_exhibit = nieudana prezentacja
log-cause-conference = konferencja
log-cause-top_alchemist = najlepszy alchemik
log-cause-zone = { NAME("zone", $name) }
log-cause-floor = koniec toru
log-cause-favor = { NAME("favor", $name) }
log-cause-artifact = { NAME("artifact", $name) }
