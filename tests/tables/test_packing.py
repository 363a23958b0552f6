import hashlib
from importlib import resources


def test_the_first_formats_dictionary_never_changes():
    dictionary = (resources.files("alchemists.tables") / "packing-1.txt").read_bytes()
    assert (
        hashlib.sha256(dictionary).hexdigest()
        == "8fae2cc643261112be417ebaa464bf88460277c40951c82e1de6e103ef41e649"
    )
