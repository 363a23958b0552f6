"""Notes saved by spreadsheets and word processors."""

import csv
import io
import zipfile

import pytest

from alchemists.deduction import Notebook
from tests.deduction.reading import entries, refusal

ROWS = [["fern", "toad", "red+"], ["bird claw", "kwiat", "green-, blue-"], ["toad", "", "+-+"]]
CLEAN = ["fern + toad = red+", "bird_claw + flower = green- or blue-", "toad is +-+"]


def saved(rows, separator=",", quoting=csv.QUOTE_MINIMAL):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=quoting).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_columns_with_or_without_a_header(separator, quoting):
    for header in ([], [["first", "second", "result"]], [["Składnik 1", "Składnik 2", "Wynik"]]):
        text = saved(header + ROWS, separator, quoting)
        assert entries(text) == CLEAN
        assert Notebook.parse(text).title is None


def test_a_header_orders_the_columns_and_sets_remarks_aside():
    rows = [
        ["Round", "Result", "Player", "Ingredient A", "Ingredient B", "Notes"],
        ["1", "red+", "Ivy", "fern", "toad", "not sure,\nask #2"],
        ["", "", "", "", "", ""],
        ["2", "0", "Bo", "fern", "flower", ""],
    ]
    lines = Notebook.parse("sep=;\n" + saved(rows, ";")).lines
    assert [(line.number, str(line)) for line in lines if line.entry] == [
        (3, "fern + toad = red+  # 1; Ivy; not sure, ask #2"),
        (6, "fern + flower = neutral  # 2; Bo"),
    ]


@pytest.mark.parametrize(
    ("table", "clean"),
    [
        ("ingredient,ruled out\ntoad,+-+", ["toad is not +-+"]),
        ("ingredient,theory\ntoad,+-+", ["theory toad +-+"]),
        ("ingredient,guess\ntoad,+-+", ["suppose toad is +-+"]),
        ("ingredient,blue,red,green\ntoad,-,+,+\nfern,,-,?", ["toad is ++-", "fern has red-"]),
        ("a,b,offered,quality\nfern,toad,healing,right sign", ["fern + toad = green+ or blue+"]),
        ("a,b,potion,answer\nfern,toad,healing,no", ["fern + toad != red+"]),
        ("first,second,color,sign\nfern,toad,red,-", ["fern + toad = red-"]),
        ("ingredient,R,G,B\ntoad,+,-,+", ["toad is +-+"]),
        ("Friday, not finished\ntoad,+-+", ["toad is +-+"]),
        ("ingredient,golem\nfern,nothing", ["golem fern = nothing"]),
        ("#,ingredient,ruled out\n1,toad,+-+", ["toad is not +-+"]),
        ("round,a,b,result\n#N/A,fern,toad,N\n# fern,claw,N", ["fern + toad = neutral"]),
        ("```csv\nfern,toad,N\n```", ["fern + toad = neutral"]),
        ("fact,comment\nfern + toad = red+,toad is cute\nhand fern,", ["fern + toad = red+", "hand fern"]),
        ("Notes, results\nhand fern, toad\nfern, toad, red+", ["hand fern, toad", "fern + toad = red+"]),
        ("| a | b | result |\n|---|---|:---:|\n| fern | toad | N |", ["fern + toad = neutral"]),
        ("0,fern,toad,red+,2026-12-25\n1,fern,claw,0", ["fern + toad = red+", "fern + bird_claw = neutral"]),
        (",fern,toad,claw\nfern,x,R+,N\ntoad,,-,", ["fern + toad = red+", "fern + bird_claw = neutral"]),
    ],
)
def test_what_columns_mean(table, clean):
    assert entries(table) == clean


@pytest.mark.parametrize(
    "table",
    [
        "first,second,result\nfern,toad,",
        "first,second,result\nfern,tod,red+",
        "first,second,result\n#REF!,toad,red+\nfern,toad,N",
        "first,second,result\nfern,toad,#N/A",
        "first,second,result,sold\nfern,toad,red+,no",
        "first,second,result,expected\nfern,toad,red+,blue+",
        "round,first,second,result\nfern + tod = red+,,,",
        "xyz,qrs,R+\nfern,toad,N",
        "\nfern,toad,red+,green+",
        "\nfern,toad,red+,dubious",
        ",fern,toad\nclaw,R+,-",
        ",fern,toad\nclaw,R+,N,B+\nflower,,",
    ],
)
def test_a_row_that_could_be_misread_is_refused(table):
    assert refusal(table).params["line"] <= 2


def test_a_header_that_is_not_understood_is_a_title():
    assert Notebook.parse("x,y,z\nfern,toad,red+").title == "x,y,z"
    assert Notebook.parse("x,y,result\nfern,toad,red+").title == "x,y,result"


RICH = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fnil\fcharset238 Calibri;}}\pard\f0 %s\par}"


def test_rich_text():
    assert entries(RICH % r"papro\'e6 + {\b \u380?aba} = green\endash\par toad is solar") == [
        "fern + toad = green-",
        "toad is solar",
    ]
    assert entries(RICH % r"\trowd fern\cell toad\cell N\cell\row") == ["fern + toad = neutral"]
    for odd in (r"{\strike toad is solar}", r"\uc toad", r"\u99999999?", r"\f1\fcharset1 " * 20_000):
        assert refusal(RICH % odd).code == "notes_rich_text"


def zipped(*names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, "fern is solar")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "a picture (PNG)"),
        (b"\xff\xd8\xff\xe0" + bytes(2_000_000), "a picture (JPG)"),
        (b"%PDF-1.4\n1 0 obj", "a document (PDF)"),
        (zipped("[Content_Types].xml", "_rels/.rels", "xl/workbook.xml"), "own file (XLSX). Save it as CSV"),
        (zipped("[Content_Types].xml", "_rels/.rels", "word/document.xml"), "a document (DOCX)"),
        (zipped("notes.txt"), "a packed file (ZIP)"),
        (b"<!DOCTYPE html>\n<p>fern is solar", "a web page"),
        (b'{\n  "version": 2}', "a JSON file"),
        (b"\x01\x02\x03", "not a plain text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(data, named):
    assert named in refusal(data).message
