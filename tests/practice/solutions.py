"""For each challenge: a solution, then ways to miss its goal, then ways to reach it by luck."""

_PUBLISH_TWO = "place transmute, place publish, place publish, done, transmute fern"
_FIRST_AND_PAID = "order 1, place transmute, place publish, done, transmute scorpion"

LINES = {
    "debunk": (
        "debunk bird_claw blue",
        ["debunk bird_claw red", "debunk toad blue", "debunk flower red, pass"],
        ["debunk raven_feather red"],
    ),
    "experiment": ("mix mushroom raven_feather", ["mix flower scorpion"], ["mix mushroom scorpion"]),
    "guarantee": (
        "offer blue- right_sign, mix flower scorpion",
        [
            "offer blue- exact, mix flower scorpion",
            "offer blue- neutral, mix flower scorpion",
            "offer red+ right_sign, mix flower scorpion",
        ],
        ["offer blue- exact, mix fern flower"],
    ),
    "hedge": (
        "publish scorpion -+-, seal green",
        ["decline"],
        ["publish scorpion -+-, seal gold", "publish scorpion -+-, seal red"],
    ),
    "bid": (
        "bid 2, offer red- exact, mix mushroom toad",
        ["bid 0, decline", "bid 1, decline", "bid 3, offer red- exact, mix mushroom toad"],
        ["bid 2, offer green- exact, mix mushroom mandrake"],
    ),
    "shopping": (
        "buy magic_mirror, buy altar_of_gold, pay 5",
        [
            "buy magic_mirror, buy bronze_cup",
            "buy altar_of_gold, pay 8",
            "buy bronze_cup, buy altar_of_gold, pay 5",
        ],
        [],
    ),
    "conference": (
        f"{_PUBLISH_TWO}, publish scorpion +--, seal gold, publish toad -++, seal red",
        ["place publish, place publish, done, publish scorpion +--, seal gold", "place student, done"],
        [f"{_PUBLISH_TWO}, publish scorpion +--, seal gold, publish toad -++, seal silver"],
    ),
    "grant": (
        f"{_FIRST_AND_PAID}, publish fern -++, seal gold",
        [
            "order 4, place publish, done, publish scorpion +++, seal gold",
            "order 1, place publish, done",
            f"{_FIRST_AND_PAID}, publish scorpion +++, seal gold",
        ],
        [f"{_FIRST_AND_PAID}, publish fern +++, seal gold"],
    ),
    "exhibition": (
        "exhibit blue+, mix fern raven_feather, exhibit blue-, mix bird_claw flower, "
        "exhibit green-, mix toad scorpion",
        [
            "exhibit red+, mix fern toad, exhibit blue-, mix bird_claw flower, decline",
            "exhibit green+, mix fern bird_claw, exhibit green-, mix flower raven_feather, "
            "exhibit red+, mix toad scorpion",
        ],
        [
            "exhibit red+, mix fern toad, exhibit blue-, mix bird_claw flower, "
            "exhibit blue+, mix scorpion raven_feather"
        ],
    ),
    "conflict": (
        "debunk fern scorpion neutral",
        ["debunk fern scorpion red+", "debunk fern mandrake green+"],
        [],
    ),
    "master": (
        "debunk fern bird_claw green+",
        ["debunk fern scorpion red+", "debunk mushroom flower green+", "debunk fern bird_claw blue+"],
        ["debunk fern flower green+"],
    ),
}
