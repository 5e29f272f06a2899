"""With a local model and encoder, no command reaches for the network."""

import json
import os
import subprocess
import sys

import pytest
import toy

# The hook sees what Python's sockets do, from the first import on, and lets nothing out.
PROGRAM = """
import json, socket, sys

EVENTS = {
    "socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo",
    "socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo",
}
step, attempts, codes = "import", {}, {}

def block(event, arguments):
    if event in EVENTS:
        attempts.setdefault(step, []).append(f"{event} {arguments}")
        raise PermissionError("blocked by the test")

sys.addaudithook(block)
from spacy_dsm_gprl.cli import main

for step, arguments in json.loads(sys.argv[1]).items():
    try:
        main(arguments)
    except SystemExit as stop:
        codes[step] = stop.code

step = "control"
with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as client:
    try:
        client.connect(server.getsockname())
    except PermissionError:
        pass
with open("outcome.json", "w") as file:
    json.dump({"attempts": attempts, "codes": codes}, file)
"""
TRAIN = "train data.spacy --training.max_steps 2 --output"
COMMANDS = {
    "convert": "convert data.jsonl data.spacy",
    "check": "check data.spacy",
    "guideline": "guideline data.spacy --output guideline.yml",
    "train dsmer": f"{TRAIN} flat --encoder encoder --guideline guideline.yml",
    "train gprl": f"{TRAIN} nested --encoder encoder --component gprl_nested_ner",
    "train on": f"{TRAIN} further --source flat",
    "evaluate dsmer": "evaluate flat data.spacy --guideline guideline.yml --report report.html",
    "evaluate gprl": "evaluate nested data.spacy",
    "annotate dsmer": "annotate flat texts.txt flat.jsonl --guideline guideline.yml",
    "annotate gprl": "annotate nested texts.txt nested.jsonl",
}


@pytest.fixture(scope="module")
def outcome(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline")
    toy.write_jsonl(folder / "data.jsonl", toy.NESTED)
    (folder / "texts.txt").write_text("Ann left.\n")
    # Named by a relative path, the folder could pass for a model on the Hugging Face Hub.
    (folder / "encoder").symlink_to(encoder)
    # The other tests run with the Hub switched off, which would hide an attempt.
    switches = ("HF_", "TRANSFORMERS_", "DISABLE_TELEMETRY", "DO_NOT_TRACK")
    env = {name: value for name, value in os.environ.items() if not name.startswith(switches)}
    commands = json.dumps({name: line.split() for name, line in COMMANDS.items()})
    result = subprocess.run(
        [sys.executable, "-c", PROGRAM, commands],
        cwd=folder,
        env=env | {"HF_HOME": str(folder / "empty")},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return json.loads((folder / "outcome.json").read_text()) | {"said": result.stderr}


def test_no_command_opens_a_connection(outcome):
    assert outcome["codes"] == dict.fromkeys(COMMANDS, 0), outcome["said"]
    assert {step: seen for step, seen in outcome["attempts"].items() if step != "control"} == {}


def test_a_connection_would_be_seen(outcome):
    (attempt,) = outcome["attempts"]["control"]
    assert attempt.startswith("socket.connect")
