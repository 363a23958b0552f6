import hashlib
from importlib import resources
from pathlib import Path

from alchemists.tables.model import Setup
from alchemists.tables.packing import unpack


def test_the_first_formats_dictionary_never_changes():
    dictionary = (resources.files("alchemists.tables") / "packing-1.txt").read_bytes()
    assert (
        hashlib.sha256(dictionary).hexdigest()
        == "8fae2cc643261112be417ebaa464bf88460277c40951c82e1de6e103ef41e649"
    )


def test_a_setup_of_the_second_format_opens_with_its_promos():
    setup = unpack(2, (Path(__file__).parent / "fixtures" / "setup-2.bin").read_bytes(), Setup)
    assert (setup.options.promos, setup.seats[0].name) == (("publisher",), "Ada")
