import hashlib
from importlib import resources
from pathlib import Path

from alchemists.game.components import Space
from alchemists.preview.plans import Entry, Plan, Terms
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


def test_a_stored_plan_opens_with_its_terms():
    setup = unpack(2, (Path(__file__).parent / "fixtures" / "setup-2-planned.bin").read_bytes(), Setup)
    terms = Terms(mishaps=("student_fell_ill",))
    assert setup.plans == {1: Plan(2, 1, (Entry(Space.STUDENT, 1, ((("mix fern toad",), terms),)),))}


def test_a_seat_has_a_style_from_the_third_format_on():
    def styles(version):
        packed = (Path(__file__).parent / "fixtures" / f"setup-{version}.bin").read_bytes()
        return {seat.style for seat in unpack(version, packed, Setup).seats}

    assert (styles(2), styles(3)) == ({None}, {None, "merchant"})
