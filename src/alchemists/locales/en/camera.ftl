## Photos and decks

error-not_a_photo = This is not a JPEG, HEIC, PNG or WebP picture. Save it as a JPEG, or take a new photo.
error-photo_damaged = This picture is damaged or cut short. Take it again.
error-photo_too_big = A photo may be at most { $most } MB. Choose a smaller size in the camera’s settings.
error-photo_too_many_pixels = A photo may have at most { $most } megapixels. Choose a smaller size in the camera’s settings.
error-photo_too_heavy = This { $format } picture would take too much memory to read. Save it as an ordinary JPEG, or make it smaller than { $most } megapixels.
error-photo_no_memory = The computer that runs Alchemists has too little free memory for this picture. Use an ordinary JPEG, or a smaller photo.
error-photo_no_heic = The library that reads HEIC would not start on the computer that runs Alchemists. Save the photo as a JPEG.
error-photo_too_small = This picture is too small or too narrow to show a card. Take an ordinary photo.
error-camera_not_installed = The camera needs the OpenCV library, which is not installed on the computer that runs Alchemists. There is none for Macs older than macOS 13 (14 with an Intel processor), or for Alpine Linux. All else works: choose the cards by hand.
error-camera_not_loaded = The camera needs the OpenCV library, which would not start on the computer that runs Alchemists. The terminal there says why. All else works: choose the cards by hand.
error-not_a_deck = This file is not a taught deck.
error-deck_too_new = This deck was taught to a newer version of Alchemists. Update the program to use it.
error-no_such_deck = This server does not know that deck. Teach it again.

## Teaching

error-teach_missing = The photo of the { NAME("ingredient", $ingredient) } is missing. It takes all eight, named like { $ingredient }.jpg.
error-teach_two_photos = “{ $one }” and “{ $other }” are photos of the same ingredient. Keep one of them.
error-teach_bad_photo = The photo of the { NAME("ingredient", $ingredient) } will not do. { $reason }
error-teach_no_card = No card shows clearly in this photo. Lay one card on the table, in good light, and let it fill most of the picture.
error-teach_odd_card = The photo of the { NAME("ingredient", $ingredient) } does not look like the other cards. Take it again from above, with the whole card in sight, on a table of another color.
error-teach_same_card = The photos of the { NAME("ingredient", $other) } and the { NAME("ingredient", $ingredient) } show the same card.
camera-cli-taught = All eight cards are learned and kept in { $file }.

## Scanning

error-scan_no_card = No card of this deck is in sight. Come closer, or find more light.
error-scan_one_card = Only one card is in sight. Show two, side by side.
error-scan_too_many = More than two cards seem to be in sight. Move the others away.
error-scan_equal_cards = These two cards are the same. A mix takes two different ingredients.
error-scan_unclear = A card is hard to make out. Uncover its picture, tilt it away from glare and hold still.

## In the browser

camera-live = Live camera
camera-take-photo = Take a photo
camera-use-photo = Use a photo
camera-insecure = Browsers allow a live picture only over HTTPS, so here you take one photo at a time.
camera-missing = There is no live camera, or this page may not use it. A photo works just as well.
camera-by-hand = Tap cards by hand
camera-scan-how = Show both cards side by side, where nobody else can see them.
camera-reading = Reading the cards…
camera-keep-looking = Keep looking
camera-these-two = Are these your cards?
camera-yes = Yes, these two
camera-scan-again = No, scan again
camera-teach-card = Photograph the { NAME("ingredient", $ingredient) }
camera-teach-how = Lay the card alone on the table, away from glare. From above, let the whole card fill most of the picture.
camera-retake = Photograph the { NAME("ingredient", $ingredient) } again
camera-keep-photo = Keep the earlier photo
camera-send-again = Send that photo again
camera-later = Finish later
camera-discard = Discard the photos
camera-discarded =
    { $count ->
        [one] The photo was discarded.
       *[other] { $count } photos were discarded.
    }
camera-review = Does each photo match its symbol?
camera-review-how = The reader will call each card whatever you say here. Tap a photo to take it again.
camera-learn = Learn this deck
camera-learning = Learning…
