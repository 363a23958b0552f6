## Photos and decks

error-not_a_photo = This is not a JPEG, PNG or WebP picture.
error-photo_damaged = This picture is damaged or cut short. Take it again.
error-photo_too_big = A photo may be at most { $most } MB. Choose a smaller size in the camera’s settings.
error-photo_too_many_pixels = A photo may have at most { $most } megapixels. Choose a smaller size in the camera’s settings.
error-photo_too_small = This picture is too small to show a card.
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
