error-no_golem = To pytanie należy do dodatku Królewski golem, w którym kod gry ma 5 liter.
reader-code-ambiguous = Oficjalna aplikacja podobno odczytuje ten kod inaczej w przeglądarce, a inaczej na Androidzie. My czytamy go jak Android.
error-reader_not_built = Strona czytnika nie została zbudowana. Uruchom raz scripts/play albo zainstaluj pakiet.
error-export_folder_in_use = W folderze { $folder } są już inne pliki. Podaj nowy lub pusty folder.
error-reader_history_full = Wspólna historia mieści najwyżej { $most } wpisów. Późniejsze zostają tylko w tym telefonie.
error-bad_reader_key = Klucz wspólnej gry ma od 22 do 64 znaków: liter, cyfr, łączników lub podkreślników.
error-no_reader_game = Na tym serwerze nie ma takiej wspólnej gry.
error-newer_reader_game = Tę wspólną grę zapisała nowsza wersja Alchemików. Zaktualizuj serwer, aby ją otworzyć.
