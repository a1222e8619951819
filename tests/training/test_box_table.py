import pytest

from tridrive.core.errors import InputError
from tridrive.training.perception.box_table import read_stills

HEADER = "file,kind,xmin,ymin,xmax,ymax\n"


def read(folder, text):
    (folder / "train").mkdir()
    for name in "ab":
        (folder / f"train/{name}.jpg").touch()
    (folder / "boxes.csv").write_bytes(text.encode())
    return {path.name: [(kind, *box) for kind, box in boxes] for path, boxes in read_stills(folder).items()}


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "train/a.jpg,car,1,2,3,4\ntest/c.jpg,car,1,2,3,4",
        "\ufeffFile;Kind;XMin;YMin;XMax;YMax\r\ntrain\\a.jpg;Car;1;2;3;4\r\n;;;;;\r\n",
        "\nkind, file , xmin, ymin, xmax, ymax, note\n  \ncar , train/a.jpg, 1.0, 2, 3, 4, x\n",
        (HEADER + "train/a.jpg,car,1,2,3,4").replace(",", "\t"),
    ],
)
def test_any_usual_spelling_gives_the_same_boxes(tmp_path, text):
    assert read(tmp_path, text) == {"a.jpg": [("car", 1, 2, 3, 4)], "b.jpg": []}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks file, kind"),
        ("file,xmin,ymin,xmax,ymax\n", "lacks kind"),
        (HEADER + "train/a.jpg,car,1,nan,3,4", "line 2: ymin"),
        (HEADER + "train/a.jpg,car,1,2,3", "line 2: ymax"),
        (HEADER + "a.jpg,car,1,2,3,4", "such as train/a.jpg"),
    ],
)
def test_a_table_that_would_teach_wrongly_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
