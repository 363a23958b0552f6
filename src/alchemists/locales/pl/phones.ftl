phones-title = Telefony w twojej sieci Wi-Fi
phones-about = Każdy w tej sieci Wi-Fi będzie mógł otworzyć grę, dopóki tego nie wyłączysz albo nie zamkniesz programu.
phones-allow = Wpuść telefony
phones-address = Zeskanuj kod albo wpisz to w telefonie
phones-firewall = Telefony z tej sieci Wi-Fi mają wstęp. Jeśli któryś nie może się połączyć, przepuść Pythona przez zaporę tego komputera.
phones-stop = Przestań wpuszczać telefony
phones-elsewhere = Aby wpuścić telefony z twojej sieci Wi-Fi, naciśnij „Wpuść telefony” w przeglądarce, którą Alchemicy otwierają po uruchomieniu, albo uruchom program z opcją --lan.

serve-phones = Aby wpuścić telefony z twojej sieci Wi-Fi, naciśnij „Wpuść telefony” na stronie { $url }
error-not_at_the_computer = Może to zrobić tylko osoba przy komputerze, na stronie, którą Alchemicy otworzyli przy ostatnim uruchomieniu. Jej adres widać też w oknie programu.
error-no_home_network = Ten komputer nie jest w sieci domowej, więc żaden telefon by się z nim nie połączył. Podłącz go do Wi-Fi i spróbuj ponownie.
