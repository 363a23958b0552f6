phones-title = Phones on your Wi-Fi
phones-about = Anyone on this Wi-Fi will be able to open the game, until you stop that or close the program.
phones-allow = Allow phones
phones-address = Scan the code, or type this on the phone
phones-firewall = Phones on this Wi-Fi are allowed in. If one cannot connect, let Python through this computer’s firewall.
phones-stop = Stop allowing phones
phones-elsewhere = To let in phones on your Wi-Fi, press “Allow phones” in the browser that Alchemists opens when it starts, or start it with --lan.

serve-phones = To let phones on your Wi-Fi join, press “Allow phones” at { $url }
error-not_at_the_computer = Only the person at the computer can do this, in the page that Alchemists opened when it last started. The program’s window shows that address too.
error-no_home_network = This computer is not on a home network, so no phone could reach it. Connect it to the Wi-Fi, and try again.
