"""Installed outside the checkout, from a wheel or from a git URL, the package works."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import toy

ROOT = Path(__file__).parents[1]
PACKAGE = "spacy_dsm_gprl"
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
# Python imports this at its start. The checkout is installed too, and can supply a module that the
# copy under test lacks, so each process says at its end where its modules came from.
WITNESS = f"""
import atexit, sys

@atexit.register
def tell():
    with open("modules.txt", "a") as file:
        for name, module in list(sys.modules.items()):
            if name.partition(".")[0] == "{PACKAGE}":
                print(module.__file__, file=file)
"""


def run(*arguments, **options):
    result = subprocess.run(list(map(str, arguments)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def package_files(root):
    files = (path for path in (root / PACKAGE).rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix() for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as one commit, so that uncommitted edits are tested and no old build is."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / PACKAGE, folder / PACKAGE, ignore=shutil.ignore_patterns("__pycache__"))
    for path in ROOT.iterdir():
        if (path.is_file() or path.name == "configs") and path.name != ".git":
            shutil.copy(path, folder, follow_symlinks=False)
    # A hook that runs the tests sets GIT_DIR and its like.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env["GIT_CONFIG_GLOBAL"] = os.devnull
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *arguments, cwd=folder, env=env)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """`build` makes it from the source distribution, so that is tested too."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, repository, cwd=folder)
    (path,) = folder.glob("*.whl")
    return path


def test_the_wheel_carries_every_module_config_and_template(wheel, repository):
    with zipfile.ZipFile(wheel) as archive:
        carried = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert carried == package_files(repository)
    assert {".py", ".cfg", ".html", ".css", ".js", ".typed"} <= {Path(n).suffix for n in carried}


@pytest.mark.parametrize(
    ("source", "component"), [("wheel", "dsmer_ner"), ("git", "gprl_nested_ner")]
)
def test_train_and_annotate(source, component, repository, encoder, tmp_path, request):
    site = tmp_path / "site"
    wanted = request.getfixturevalue("wheel") if source == "wheel" else f"git+{repository.as_uri()}"
    run(*PIP, "install", *OFFLINE, "--target", site, wanted, cwd=tmp_path)
    assert package_files(site) == package_files(repository)
    (site / "sitecustomize.py").write_text(WITNESS)

    def command(line, *more):
        env = os.environ | {"PYTHONPATH": str(site)}
        run(site / "bin/dsm-gprl", *line.split(), *more, cwd=tmp_path, env=env)

    toy.write_jsonl(tmp_path / "data.jsonl", toy.FLAT * 2)
    command(
        f"train data.jsonl --dev data.jsonl --output model --component {component} "
        "--training.max_steps 100 --training.optimizer.learn_rate.initial_rate 0.005 --encoder",
        encoder,
    )
    (tmp_path / "texts.txt").write_text("Ann left.\n")
    command("annotate model texts.txt out.jsonl")
    spans = json.loads((tmp_path / "out.jsonl").read_text())["spans"]
    assert [(span["text"], span["label"]) for span in spans] == [("Ann", "PER")]
    modules = set(map(Path, (tmp_path / "modules.txt").read_text().splitlines()))
    assert site / PACKAGE / "pipeline/factories.py" in modules
    assert {path for path in modules if not path.is_relative_to(site)} == set()
