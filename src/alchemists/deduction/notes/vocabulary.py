"""Per kind of word, each meaning and its other spellings, in English and Polish.

`ropuch/a/y` stands for ropucha and ropuchy. The names repeat the catalog's, which a test holds them to,
because loading the catalog would take longer than the whole deduction.
"""

Spellings = dict[str, dict[str, str]]

_ADJECTIVE = "y/a/e/ego/ej/ym"

# The game's own words. A line that has a few of them is no title.
OWN: Spellings = {
    "ingredient": {
        "mushroom": "mushroom//s, toadstool, muchomor//a/em/ze/y, grzyb//a/em/ie",
        "fern": "fern//s, papro/ć/ci/cią/cie",
        "toad": "toad//s, frog, ropu/cha/chy/chę/chą/sze, żab/a/y/ę/ą/ie",
        "bird_claw": "bird//'s claw//s, claw//s, ptasi//ego/m szpon//u/a/em/ie, szpon//u/a/em/ie",
        "flower": "flower//s, kwiat//u/a/em/y/ek, kwiecie",
        "mandrake": "mandrake//s, mandrake root//s, root, korze/ń/nia/niem/niu, "
        "korze/ń/nia/niem/niu mandragory, mandragor/a/y/ę/ą/ze",
        "scorpion": "scorpion//s, skorpion//a/em/ie/y",
        "raven_feather": "raven//'s feather//s, feather//s, raven, "
        "krucz/e/ego/ym piór/o/a/em/ze, piór/o/a/em/ze",
    },
    "potion": {
        "red+": "healing, leczeni/e/a/em/u",
        "red-": "poison, trucizn/a/y/ę/ą/ie",
        "green+": "speed, szybko/ść/ści/ścią",
        "green-": "paralysis, paraliż//u/em",
        "blue+": "wisdom, mądro/ść/ści/ścią",
        "blue-": "insanity, szaleństw/o/a/em/ie",
        "neutral": f"neutral, neutraln/{_ADJECTIVE}",
    },
    "color": {
        "red": f"red, czerwon/{_ADJECTIVE}",
        "green": f"green, zielon/{_ADJECTIVE}",
        "blue": "blue, niebiesk/i/a/ie/iego/iej/im",
    },
    "light": {"solar": f"solar, słoneczn/{_ADJECTIVE}", "lunar": f"lunar, księżycow/{_ADJECTIVE}"},
    "sign": {"+": "plus//a/em/ie", "-": "minus//a/em/ie"},
    "verb": {"=": "makes, gives, daje, dają", "has": "has, ma", "is": "is, to, jest"},
    "not": {"not": "not, nie"},
    "or": {"or": "or, nor, lub, albo, ani"},
    "and": {"and": "and, i, oraz"},
    "opener": {
        "suppose": "suppose, suppose that, assume, załóż//my, załóż//my że, przypuśćmy, przypuśćmy że",
        "off": "off, wyłączon/e/y, wyłącz, wył",
        "theory": "theory, teoria",
        "hand": "hand, ręka, na ręce, w ręce",
        "mark": "mark, znacznik",
    },
    "mark": {"out": "out, crossed, crossed out, skreślone", "maybe": "maybe, może", "sure": "sure, pewne"},
    "filler": {"": "a, an, the, of, potion, mikstur/a/y/ę/ą/ze"},
}

# What players, reviews and other helpers write. Many of these are also ordinary words or people's names.
EVERYDAY: Spellings = {
    "ingredient": {
        "mushroom": "shroom//s, toadstools, toad stool, fungus, fungi, amanita, grzyb/y/ek/ka/kiem, "
        "muchomor/ek/ka/kiem, 🍄",
        "fern": "sprout//s, seedling, sapling, ivy, vine, leaf, fiddlehead, paprot/ka/ki/kę/ką, "
        "kieł/ek/ka/kiem, pęd//u/em, bluszcz//u/em, liś/ć/cia/ciem, list/ek/ka/kiem, 🌿, 🌱",
        "toad": "frogs, frog//'s leg//s, toad leg, żab/ka/ki/kę/ką, ropusz/ka/ki/kę/ką, 🐸",
        "bird_claw": "foot, feet, leg, talon//s, chicken, chicken//'s foot, chicken feet, chicken//'s leg, "
        "chicken claw, bird//'s foot, bird//'s leg, bird//'s talon, crow//'s foot, crow//'s claw, "
        "raven's claw, raven//'s foot, szpony, pazur//a/em/y, ptasi//ego/m pazur//a/em, łap/a/y/ę/ka/ki/kę, "
        "kurz/a/ej łap/a/y/ę/ka/ki/kę, ptasi/a/ej łap/a/y/ę/ka/ki/kę, kurz/a/ej stop/a/y/ę/ka/ki/kę, "
        "kurz/a/ej nóżk/a/i/ę, kurz/a/ej nog/a/i/ę, nóżk/a/i/ę, kurcza/k/ka/kiem, 🐔, 🐾",
        "flower": "blossom, bloom, blue flower, forget-me-not//s, orchid, kwiat/ka/kiem/ki, "
        "niebieski//ego/m kwiat//u/em/ek, niezapominaj/ka/ki/kę/ce, 🌸, 🌼, 🌺, 🌷",
        "mandrake": "roots, mandrake's root, ginseng, korzon/ek/ka/kiem, żeń-szeń",
        "scorpion": "scorpio, scorpion//'s tail, tail, stinger, ogon//a/em skorpiona, ogon//a/em, 🦂",
        "raven_feather": "crow, crow//'s feather//s, bird//'s feather, black feather, quill, "
        "piór/ko/ka/kiem, piór/o/a/em kruka, krucz/e/ego/ym piór/ko/ka/kiem, kruk//a/iem, 🪶",
    },
    "potion": {
        "red+": "heal//s, health, cure, zdrowi/e/a, uzdrowieni/e/a, uzdrawiani/e/a, lecznicz/a/ej",
        "red-": "poisonous, venom, zatruci/e/a, trutk/a/i/ę",
        "green+": "haste, quickness, prędko/ść/ści, przyspieszeni/e/a",
        "green-": "paraly/ze/se/zed/sed, sparaliżowani/e/a",
        "blue+": "wise, intelligence",
        "blue-": "insane, madness, obłęd//u, szał//u",
        "neutral": "n, neut, neutr, soup, water, zup/a/y/ę/ka/ki/kę, wod/a/y/ę, obojętn/a/ej, ø, ∅, ○, ⚪",
    },
    "color": {
        "red": "r, cz, czerw, in red, on red, w czerwonym, na czerwonym, 🔴, 🟥",
        "green": "g, grn, ziel, in green, on green, w zielonym, na zielonym, 🟢, 🟩",
        "blue": "b, blu, nieb, in blue, on blue, w niebieskim, na niebieskim, 🔵, 🟦",
    },
    "light": {
        "solar": "sun, sunny, słońc/e/a, solarn/y/a/e, ☀, ☼, 🌞",
        "lunar": "moon, księżyc//a, lunarn/y/a/e, ☾, ☽, 🌙",
    },
    "sign": {
        "+": "positive, pos, na plus//ie, dodatni//a/e/ej/ego, pozytywn/y/a/e/ej/ego",
        "-": "negative, neg, na minus//ie, ujemn/y/a/e/ej/ego, negatywn/y/a/e/ej/ego",
    },
    "alchemical": {
        "+++": "all plus//es, all positive, triple plus, three pluses, same plusy, trzy plusy",
        "---": "all minus//es, all negative, triple minus, three minuses, same minusy, trzy minusy",
    },
    "size": {"big": f"big, large, duż/{_ADJECTIVE}", "small": f"small, little, mał/{_ADJECTIVE}"},
    "verb": {
        "=": "got, and got, make, made, give, gave, yield//s/ed, produce//s/d, brew//s, equal//s, "
        "result//s/ed in, "
        "dał//a/o/y, tworz/y/ą, powsta/je/ł/ła/ło, wychodzi, wysz/ła/ło/edł, robi//ą, równa się",
        "!=": "isn't, aren't, wasn't",
        "has": "have, had, contain//s, mają, zawiera",
        "lacks": "lack//s, hasn't",
        "is": "are, was, were, be, must be, can only be, są, był//a/o, być, musi być, może być tylko",
        "can": "can be, could be, may be, might be, może być",
    },
    "not": {
        "not": "no, non, never, don't, doesn't, didn't, cannot, can't, won't, wouldn't, couldn't, "
        "fail//s/ed, fail//s/ed to, false, fałsz, nigdy, "
        "ruled out, wykluczon/e/y/a",
    },
    "neither": {"neither": "neither, none, żad/en/na/ne/nym/nego/nej, żad/en/na/ne/nym/nego/nej z"},
    "yes": {"yes": "yes, success, tak, sukces, true, prawda"},
    "ask": {"ask": "do, does, did, czy"},
    "and": {"with": "with, x, ×, z, ze"},
    "so": {"so": "so, therefore, więc, zatem"},
    "neutralize": {
        "neutralize": "neutrali/ze/zes/se/ses, neutrali/ze/se each other, cancel//s, cancel//s out, "
        "cancel each other, opposite//s, neutralizuj/ą/e, przeciwn/e/i, przeciwieństwa",
    },
    "sale": {
        "sale": "offer//ed, sold, as, jako, sale, sell, oferta, oferowan/o/a, zaoferowan/o/a, sprzedaż, "
        "sprzedan/o/a/e, sprzedał/em/am, i sold, for",
    },
    "quality": {
        "exact": "exact, exact match, dokładna",
        "right_sign": "right sign, correct sign, same sign, wrong colo/r/ur, właściwy znak, dobry znak",
        "wrong_sign": "wrong sign, opposite sign, zły znak, przeciwny znak",
    },
    "golem": {"golem": "golem//s/a/em/ie, ożywianie golema"},
    "reaction": {
        "ears": "ears, ear, usz/y/u/ami, ucho",
        "chest": "chest, pier/ś/si/sią, klatka, klatka piersiowa, klata, tors",
        "both": "both, oba, obie, oboje, obydw/a/ie",
        "nothing": "nothing, no effect, nic, brak, brak efektu",
        "react": "react//s/ed/ion, steam//s/ed, glow//s/ed, reaguj/e/ą, zareagował//a/o/y, reakcj/a/i, "
        "świeci, dymią, parują",
    },
    "trigger": {"trigger": "trigger, bodziec, bodźc/a/em"},
    "animation": {
        "yes": "animate//s/d, animated by, lives, alive, comes to life, came to life, wake//s, "
        "ożywa, ożył, ożywia//ją, ożywiają go, go ożywiają, ożywiły",
        "no": "does not stir, doesn't stir, ani drgnie, nie mogą go ożywić",
    },
    "opener": {
        "suppose": "assume that, assuming, assumption, supposing, założenie, zakładam, zakładam że",
        "theory": "theory about, theory on, published, teori/ę/i",
        "hand": "my hand, in hand, in my hand, i have, mam, moja ręka, karty na ręce",
    },
    "unsure": {
        "unsure": "probably, perhaps, possibly, likely, guess, i guess, i think, not sure, might, may, "
        "could, should, would, chyba, prawdopodobnie, pewnie, raczej, zapewne, możliwe, podobno, "
        "powinn/y/o/a, myślę że",
    },
    "odds": {"odds": "odds, weights, szanse, wagi"},
    "weighted": {"weighted": "weighted, ważone"},
    # Among them are the names of the places where a result is seen.
    "filler": {
        "mix": "mix//ed/ing, i mixed, you mixed, we mixed, mieszasz, mieszam, zmieszał/em/am, zmieszane",
        "": "it, me, us, myself, some, any, definitely, confirmed, for sure, debunked, on student, "
        "i drank, i tested, only, either, one of, any of, potions, aspect//s, alchemical//s, ingredient//s, "
        "quality, result, deduced, together, test//ed, "
        "test on a student, on a student, student, drink, drank, drunk, exhibit, debunk, debunk a theory, "
        "check a known mix, periscope, library, visit the library, "
        "jak/iś/aś/ieś, coś, na pewno, wypił/em/am, wypite, na studencie, student/a/owi, "
        "tylko, jed/en/nym z, się, czyli, eliksir//u, aspekt//y, alchemon//em/y/ów, składnik//i/iem, jakość, "
        "wynik, z dedukcji, ta, razem, testowanie na uczniu, "
        "na uczniu, uczeń, wypicie, prezentacja, podważenie, podważenie teorii, znany eksperyment, "
        "eksperyment, peryskop, biblioteka, wizyta w bibliotece, badanie",
    },
}

# Words that could mean either of two things, which are asked about.
AMBIGUOUS = {
    ("fern", "flower"): "plant//s, herb//s, weed, roślin/a/y/ę/ka/ki/kę, zioł/o/a/em, ziele, zielsko",
    ("bird_claw", "raven_feather"): "bird//s, ptak//a/iem, ptasi//e",
}
