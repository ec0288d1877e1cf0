"""Git for Windows converts line ends unless `.gitattributes` says otherwise."""

import shutil
import subprocess
from pathlib import Path

from tests.needs import need

ROOT = Path(__file__).parents[1]


def test_a_clone_that_converts_line_ends_has_the_same_bytes(tmp_path):
    need(shutil.which("git") and (ROOT / ".git").exists(), "This is not a Git checkout.")

    def check_out(conversion):
        folder = tmp_path / conversion
        options = ["-c", f"core.autocrlf={conversion}", "checkout-index", "--all"]
        subprocess.run(["git", *options, f"--prefix={folder}/"], cwd=ROOT, check=True)
        return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}

    plain, converted = check_out("false"), check_out("true")
    assert Path("scripts/uv.sh") in plain
    assert [name for name in plain if plain[name] != converted[name]] == []
