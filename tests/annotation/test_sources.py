import pytest

from spacy_dsm_gprl.annotation import sources
from spacy_dsm_gprl.annotation.sources import read_records
from spacy_dsm_gprl.errors import InputError


@pytest.fixture(params=["whole", "streamed"])
def either_size(request, monkeypatch):
    if request.param == "streamed":
        monkeypatch.setattr(sources, "WHOLE_FILE_BYTES", 0)


@pytest.mark.parametrize("name", ["texts.jsonl", "texts.txt"])
def test_json_lines_keep_fields_and_gain_ids(tmp_path, either_size, name):
    path = tmp_path / name
    lines = '{"id": "a", "text": "Zoë\u2028left", "year": 1}\r\n \r\n{"text": ""}'
    path.write_bytes(lines.encode("utf-8-sig"))
    assert list(read_records(path)) == [
        {"id": "a", "text": "Zoë\u2028left", "year": 1},
        {"id": 3, "text": ""},
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_plain_text_is_a_record_a_line(tmp_path, encoding, newline):
    path = tmp_path / "texts.txt"
    path.write_bytes(newline.join(["{Zoë} left the café.", "", " Ann came.", ""]).encode(encoding))
    assert list(read_records(path)) == [
        {"id": 1, "text": "{Zoë} left the café."},
        {"id": 3, "text": " Ann came."},
    ]


def test_a_streamed_file_needs_its_encoding_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "WHOLE_FILE_BYTES", 0)
    path = tmp_path / "texts.txt"
    path.write_bytes("Zoë left.".encode("cp1252"))
    with pytest.raises(InputError, match="--encoding"):
        list(read_records(path))
    assert list(read_records(path, "cp1252")) == [{"id": 1, "text": "Zoë left."}]


def test_a_folder_is_a_record_a_file(tmp_path):
    (tmp_path / "sub").mkdir()
    files = {"b.TXT": b"One.\r\nTwo.", "sub/a.txt": b"", "._b.txt": b"\0", "b.ann": b"T1"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert list(read_records(tmp_path)) == [
        {"id": "b.TXT", "text": "One.\r\nTwo."},
        {"id": "sub/a.txt", "text": ""},
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"text": "cut', "not a line of JSON"),
        ("[" * 100_000, "not a line of JSON"),
        ('[{"text": "a"}]', "not a JSON object"),
        ('{"body": "a"}', "no \"text\" among \\['body'\\]"),
        ('{"text": null}', "not a string"),
        ('{"text": "' + "a" * (sources.MAX_TEXT_CHARACTERS + 1) + '"}', "Split it"),
    ],
    ids=["cut", "deep", "array", "key", "null", "long"],
)
def test_a_bad_record_is_named_by_line(tmp_path, line, message):
    path = tmp_path / "texts.jsonl"
    path.write_text('{"text": "fine"}\n' + line)
    with pytest.raises(InputError, match=f"texts.jsonl:2: .*{message}"):
        list(read_records(path))


def test_an_overlong_line_is_refused(tmp_path, either_size, monkeypatch):
    monkeypatch.setattr(sources, "MAX_LINE_CHARACTERS", 10)
    path = tmp_path / "texts.txt"
    path.write_text("short\n" + "a" * 50)
    with pytest.raises(InputError, match=":2: the line has over 10"):
        list(read_records(path))


def test_a_table_is_not_taken_for_lines_of_text(tmp_path):
    path = tmp_path / "texts.csv"
    with pytest.raises(InputError, match="Check the path"):
        read_records(path)
    path.write_text("id,text\n1,Ann left.")
    with pytest.raises(InputError, match="csv files are not read"):
        read_records(path)
