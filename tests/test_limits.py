"""Input past a stated limit is refused in our words, by a process that has little memory."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
import srsly
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from spacy_dsm_gprl import guideline
from spacy_dsm_gprl.errors import InputError
from spacy_dsm_gprl.formats import items, limits

ROOT = Path(__file__).parents[1]
# The cap is 400 MB above what the imports have mapped, which depends on the build of torch.
PROGRAM = """
import json, resource, sys
from pathlib import Path
import spacy
from spacy_dsm_gprl.formats import read_corpus
from spacy_dsm_gprl.guideline import load_guideline

nlp = spacy.blank("en")
mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (mapped + 400_000_000,) * 2)
outcomes = {}
for path in map(Path, sys.argv[1:]):
    try:
        load_guideline(path) if path.suffix == ".yml" else read_corpus([path], nlp)
        outcomes[path.name] = "read"
    except Exception as error:
        outcomes[path.name] = f"{type(error).__name__}: {error}"
print(json.dumps(outcomes))
"""


def doccano(text, spans=(), **fields):
    return json.dumps({"text": text, "label": spans, **fields})


def nested(levels):
    """With the record itself as the first level."""
    return '{"text": "a", "label": [], "meta": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}"


def zeros(megabytes):
    """After a full flush, each megabyte packs to the same bytes."""
    packer = zlib.compressobj()
    first, other = (packer.compress(bytes(10**6)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in "ab")
    return first + other * (megabytes - 1)


def repeated_word(length, *, words, docs):
    """A small DocBin, whose texts are long."""
    docbin = DocBin(["ORTH"], docs=[Doc(Vocab(), ["a" * length], [False])])
    fields = srsly.msgpack_loads(zlib.decompress(docbin.to_bytes()))
    for key in ("tokens", "spaces"):
        fields[key] *= words * docs
    for key in ("cats", "flags", "span_groups"):
        fields[key] *= docs
    fields["lengths"] = words.to_bytes(4, sys.byteorder) * docs
    return zlib.compress(srsly.msgpack_dumps(fields))


def labels(body):
    return json.dumps({"labels": body})


def aliases():
    levels = (f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 30))
    return "\n".join(["a0: &a0 x", *levels])


GIGABYTE = 10**9
# A file's name: its content, or the size of a file of zeros; and a part of the message.
REFUSED = {
    "file.conll": (lambda: GIGABYTE, "the limit is 500,000,000"),
    "brat-text.ann": (lambda: "T1\tX 0 1\ta", "brat-text.txt: has 1,000,000,000 bytes"),
    "unpacked.spacy": (lambda: zeros(5_000), "unpacks to over 2,000,000,000 bytes"),
    "text.spacy": (
        lambda: repeated_word(10**5, words=50_000, docs=1),
        "Doc 1: the text has 5,000,000,000 characters",
    ),
    "texts.spacy": (
        lambda: repeated_word(10**5, words=10, docs=5_000),
        "over 500,000,000 characters in all",
    ),
    "text.jsonl": (lambda: doccano("a" * 1_000_001), "the limit is 1,000,000"),
    "text.conll": (lambda: f"{'a' * 999} O\n" * 1_001, "the limit is 1,000,000"),
    "symbols.jsonl": (lambda: doccano("a " + "=" * 10_001), "over 10,000 in a row"),
    "symbol-runs.jsonl": (lambda: doccano(f"a{')' * 5_000} " * 5), "over 10,000 in a row"),
    "record.jsonl": (
        lambda: doccano("a") + "\n" + doccano("a" * 26_000_000),
        ":2: record 2 has over 20,000,000 characters",
    ),
    "record-of-tokens.jsonl": (
        lambda: '{"text": "a", "tokens": [' + '{"start": 300, "end": 301}, ' * 2_500_000 + "{}]}",
        ":1: record 1 has over 20,000,000 characters",
    ),
    "line.conll": (lambda: "a O\r" + "ab " * 10**7, ":2: the line that starts with 'ab ab"),
    "line.ann": (lambda: "T1\tX " + "0 1;" * 10**7, "has over 2,000,000 characters"),
    "columns.conll": (lambda: "a" + " O" * 1_000, "1,001 columns, and the limit is 1,000"),
    "depth.jsonl": (lambda: nested(101), "the limit is 100 levels"),
    "recursion.jsonl": (lambda: nested(10**6), "the limit is 100 levels"),
    "number.jsonl": (lambda: '{"text": ' + "9" * 10**6 + "}", "a number that is too long"),
    "span.jsonl": (
        lambda: doccano("a " * 10**5, [[0, 100_001, "X"]]),
        "has 100,001 characters, and the limit is 100,000",
    ),
    "quote.jsonl": (
        lambda: doccano("a", [{"start": 0, "end": 1, "label": "X", "text": "b" * 10**7}]),
        "the limit is 100,000",
    ),
    "span-depth.jsonl": (
        lambda: doccano("a " * 10**5, [[2 * n, 99_999, "X"] for n in range(40_000)]),
        "over 100 spans cover character 200",
    ),
    "span-depth.conll": (
        lambda: "".join(f"d 0 0 a N * - - - - {c} -\n" for c in ["(X" * 101 + ")" * 101, "*", "*"]),
        "over 100 spans cover character 0",
    ),
    "label.jsonl": (lambda: doccano("a", [[0, 1, "X" * 201]]), "over 200 characters"),
    "file.yml": (lambda: GIGABYTE, "the 2,000,000 bytes that a guideline may have"),
    "label.yml": (lambda: labels({"X" * 201: None}), "over 200 characters"),
    "labels.yml": (lambda: labels({f"L{n}": None for n in range(1_001)}), "at most 1,000"),
    "entry.yml": (lambda: labels({"X": {"rules": "a" * 100_001}}), "over 100,000 characters"),
    "entries.yml": (lambda: labels({"X": {"examples": "[a]" * 20_001}}), "than 20,000 entries"),
    "depth.yml": (lambda: "[" * 10**6, "nested more than 10 deep"),
    "aliases.yml": (aliases, "50,000 values and 2,000,000 characters, aliases included"),
}
READ = {
    "full-text.jsonl": lambda: doccano(f"{'a' * 99} " * 10_000, [[0, 100_000, "X" * 200]]),
    "rules-and-blobs.jsonl": lambda: doccano(f"{'=' * 120}\n" * 50 + "a1+/" * 5_000),
    "full-depth.jsonl": lambda: nested(100),
    "full-span-depth.jsonl": lambda: doccano(
        "ab", [[start, start + 1, f"L{n}"] for n in range(100) for start in (0, 1)]
    ),
    "many-records.jsonl": lambda: (doccano("a", meta="b" * 15_000_000) + "\n") * 2,
    "full.yml": lambda: labels({"X" * 200: {"rules": "a" * 100_000}}),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("Only Linux enforces RLIMIT_AS.")
    folder = tmp_path_factory.mktemp("limits")
    cases = {name: make for name, (make, _) in REFUSED.items()} | READ
    companions = {"brat-text.txt": lambda: GIGABYTE, "line.txt": lambda: "a"}
    for name, make in (cases | companions).items():
        with (folder / name).open("wb") as file:
            if isinstance(content := make(), int):
                file.truncate(content)
            else:
                file.write(content.encode() if isinstance(content, str) else content)
    command = [sys.executable, "-c", PROGRAM, *cases]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    for file in folder.iterdir():
        file.unlink()
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", REFUSED)
def test_past_a_limit(outcomes, name):
    assert outcomes[name].startswith(f"InputError: {Path(name).stem}."), outcomes[name]
    assert REFUSED[name][1] in outcomes[name]
    assert len(outcomes[name]) < 400


@pytest.mark.parametrize("name", READ)
def test_at_a_limit(outcomes, name):
    assert outcomes[name] == "read"


def test_json_is_read_the_same_across_the_decoders_windows(monkeypatch):
    monkeypatch.setattr(items, "MAX_JSON_RECORD_LENGTH", 40)
    records = [{"text": "a" * length} for length in range(29)]
    lines = "".join(json.dumps(record) + "\n" for record in records)
    for text in (lines, json.dumps(records)):
        assert [item.value for item in items.parse_items(text, Path("data"))] == records
    with pytest.raises(InputError, match="data:30: not valid JSON at column 10"):
        items.parse_items(lines + '{"text": oops}\n' + lines, Path("data"))
    for length in range(29, 100):
        with pytest.raises(InputError, match="data:30: record 30 has over"):
            items.parse_items(lines + json.dumps({"text": "a" * length}), Path("data"))


@pytest.mark.parametrize("module", [limits, guideline])
def test_every_limit_is_stated(module):
    section = (ROOT / "docs/formats.md").read_text().partition("## Limits")[2]
    values = [value for name, value in vars(module).items() if name.startswith("MAX_")]
    assert values
    assert [value for value in values if f" {value:,} " not in section] == []
