"""Generated files are current, and what the docs show is so."""

import doctest
import re
from pathlib import Path

import pytest

from cowcards._text.rulebook import rulebook
from scripts import rulebook as rulebook_script
from scripts import wire

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


def test_the_copies_of_the_rules_are_current():
    for path, text in rulebook_script.copies():
        assert path.read_text(encoding="utf-8") == text, "Run: python scripts/rulebook.py"


def test_the_pages_wire_types_are_current():
    assert wire.TARGET.read_text(encoding="utf-8") == wire.typescript(), "Run scripts/wire.py"


def test_every_numbered_rule_of_cowbell_has_an_example():
    examples = (ROOT / "tests/cowbell/test_rules.py").read_text(encoding="utf-8")
    numbers = {rule.id for part in rulebook("cowbell").sections for rule in part.rules} - {None}
    assert numbers == {number.upper() for number in re.findall(r"def test_([a-z]\d)_", examples)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, page.name, "", 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors_in(path), f"{target}#{anchor}"


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    pages = {page.relative_to(ROOT).as_posix() for page in PAGES} - {"README.md"}
    assert pages <= set(re.findall(r"\]\(([^)#]+)", readme))
