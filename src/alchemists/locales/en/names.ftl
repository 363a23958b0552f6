### The names of things. A message gets one with NAME("ingredient", $ingredient).

ingredient-mushroom = mushroom
ingredient-fern = fern
ingredient-toad = toad
ingredient-bird_claw = bird claw
ingredient-flower = flower
ingredient-mandrake = mandrake
ingredient-scorpion = scorpion
ingredient-raven_feather = raven feather

potion-red_plus = healing
potion-red_minus = poison
potion-green_plus = speed
potion-green_minus = paralysis
potion-blue_plus = wisdom
potion-blue_minus = insanity
potion-neutral = a neutral potion

color-red = red
color-green = green
color-blue = blue

sign-_plus = plus
sign-_minus = minus

quality-exact = exact
quality-right_sign = right sign
quality-neutral = neutral
quality-wrong_sign = wrong sign

variant-apprentice = apprentice variant
variant-master = master variant

space-forage = Forage
space-transmute = Transmute
space-custodian = Custodian
space-sell = Sell a potion
space-buy = Buy an artifact
space-debunk = Debunk a theory
space-publish = Publish a theory
space-student = Test on a student
space-drink = Drink a potion
space-exhibit = Exhibit

seal-gold = gold-starred seal
seal-silver = silver-starred seal
seal-red = red hedge
seal-green = green hedge
seal-blue = blue hedge

zone-red = red zone
zone-plain = middle zone
zone-green = green zone
zone-blue = blue zone

adventurer-ranger = Ranger
adventurer-barbarian = Barbarian
adventurer-sorceress = Sorceress
adventurer-assassin = Assassin
adventurer-knight = Knight
adventurer-warrior = Warrior

favor-assistant = Assistant
favor-associate = Associate
favor-custodian = Custodian
favor-sage = Sage
favor-shopkeeper = Shopkeeper
favor-barmaid = Barmaid
favor-merchant = Merchant
favor-herbalist = Herbalist
favor-publisher = Publisher

artifact-boots_of_speed = Boots of Speed
artifact-discount_card = Discount Card
artifact-magic_mortar = Magic Mortar
artifact-periscope = Periscope
artifact-printing_press = Printing Press
artifact-robe_of_respect = Robe of Respect
artifact-amulet_of_rhetoric = Amulet of Rhetoric
artifact-hypnotic_amulet = Hypnotic Amulet
artifact-seal_of_authority = Seal of Authority
artifact-silver_chalice = Silver Chalice
artifact-thinking_cap = Thinking Cap
artifact-witchs_trunk = Witch’s Trunk
artifact-altar_of_gold = Altar of Gold
artifact-bronze_cup = Bronze Cup
artifact-crystal_cabinet = Crystal Cabinet
artifact-feather_in_cap = Feather in Cap
artifact-magic_mirror = Magic Mirror
artifact-wisdom_idol = Wisdom Idol
