"""The catalog and the code agree. tsc checks that the page's keys exist."""

import ast
import re
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from cowcards._text import listed, message

ROOT = Path(__file__).parents[1]
PYTHON = sorted((ROOT / "src").rglob("*.py"))
PAGE = [
    path
    for path in (ROOT / "web/src").rglob("*.ts*")
    if "generated" not in path.parts and ".test." not in path.name
]


class References(Visitor):
    """`shown` are the arguments that it prints, and `cases` the words that it chooses between."""

    def __init__(self, entry):
        self.arguments, self.shown, self.keys, self.cases = set(), set(), set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.arguments.add(node.id.name)
        self.shown.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.arguments |= References(node.selector).arguments
        named = (v.key.name for v in node.variants if isinstance(v.key, ftl.Identifier))
        self.cases |= set(named) - {"zero", "one", "two", "few", "many", "other"}
        self.visit(node.variants)

    def visit_MessageReference(self, node):  # noqa: N802
        self.keys.add(node.id.name)


@cache
def catalog():
    found = {}
    for path in (ROOT / "src/cowcards/_text/en").glob("*.ftl"):
        for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                key = entry.id.name
                assert key.startswith(f"{path.stem}-"), f"{key} is in the wrong file"
                assert key not in found, f"{key} is there twice"
                found[key] = References(entry)
    return found


def patterns(node):
    """The keys that an expression can give, as regular expressions."""
    match node:
        case ast.Constant(str() as key):
            return [re.escape(key)]
        case ast.IfExp():
            return patterns(node.body) + patterns(node.orelse)
        case ast.JoinedStr(parts):
            return ["".join(p.value if isinstance(p, ast.Constant) else ".+" for p in parts)]
    return []


def test_every_key_that_python_asks_for_is_there_with_its_arguments():
    faults = []
    for path in PYTHON:
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match call:
                case ast.Call(ast.Name("message" | "say"), [key], keywords):
                    given = {keyword.arg for keyword in keywords}
                    for pattern in patterns(key):
                        fits = [v for k, v in catalog().items() if re.fullmatch(pattern, k)]
                        if not any(None in given or fit.arguments <= given for fit in fits):
                            faults.append(f"{path.name}:{call.lineno} {pattern}")
    assert faults == []


def test_every_key_is_used():
    source = "\n".join(path.read_text(encoding="utf-8") for path in PYTHON + PAGE)
    named = set(re.findall(r'"([a-z][\w-]+)"', source))
    named |= set(re.findall(r"\{([\w-]+)\}", (ROOT / "web/index.html").read_text(encoding="utf-8")))
    named.add("language-name")  # read by web/catalog.mjs
    named |= {key for entry in catalog().values() for key in entry.keys}
    templates = re.findall(r'(?:f"|`)([a-z]+-(?:[\w-]*\$?\{[^{}]+\})+[\w-]*)["`]', source)
    built = re.compile("|".join(re.sub(r"\$?\{[^{}]+\}", ".+", each) for each in templates))
    assert [key for key in catalog() if key not in named and not built.fullmatch(key)] == []


def test_a_message_refers_only_to_others_in_its_own_file():
    for key, entry in catalog().items():
        for other in entry.keys:
            assert other in catalog(), key
            assert other.partition("-")[0] == key.partition("-")[0], key


def test_arguments_stay_text():
    assert len(str(listed(["x" * 5000, "y"]))) == 5006
    assert str(listed(["Ann", "{ $Bo }", 1200], "or")) == "Ann, { $Bo } or 1,200"
    assert message("list-and", first=listed([1, 2]), last=3).to_dict()["args"]["first"] == {
        "key": "list-and",
        "args": {"first": 1, "last": 2},
    }


# A capitalised word and another, three words in a row, or words that end a sentence.
ENGLISH = re.compile(
    r"\b[A-Z][a-z']+ ([a-z]|\{\})|\b[a-z']{2,} [a-z']{2,} [a-z']{2,}\b|[a-z}] [a-z']{2,}[.?!](?!\S)"
)
# Log formats, SQL, HTML, headers and terminal styles.
NOT_PROSE = re.compile(r"%[sd]|^(SELECT|INSERT|UPDATE|DELETE|PRAGMA|Bearer|bold|default-src) |^<")
# Only programmers read these: logs, metrics, the reference at /docs, and a faulty program's errors.
PROGRAMMERS_CALLS = re.compile(
    r"_logger\.\w+|prometheus\.\w+|Metrics|new_router|Router|Query"
    r"|(Type|Attribute|Key|Runtime|Import|NotImplemented|Damaged)Error"
)
ALLOWED = (
    "Play COWBELL and Cows & Chickens. Make a table",  # the reference at /docs
    "Refused: `detail`",
    "the cow who jumped over the moon",  # typed by a player
    "leaves leafs leaf",  # typed by a player
    "No space",  # looked for in a database's error
    "The log has format",  # logged as damage
    "These weights are for",  # for whoever trains the bots
    "These odds are for",
)


def english(node):
    """The line and text of each string under `node` that reads as a sentence for a user."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.keyword("description"):
            return
        case ast.Call(called) if PROGRAMMERS_CALLS.fullmatch(ast.unparse(called)):
            return
        case ast.Constant(str() as text):
            pass
        case ast.JoinedStr(parts):
            text = "".join(p.value if isinstance(p, ast.Constant) else "{}" for p in parts)
        case _:
            text = ""
    if ENGLISH.search(text) and not NOT_PROSE.search(text) and not text.startswith(ALLOWED):
        yield node.lineno, text
    else:
        for child in ast.iter_child_nodes(node):
            yield from english(child)


def test_no_english_is_left_in_the_python_source():
    left = [
        f"{path.relative_to(ROOT)}:{line} {text}"
        for path in PYTHON
        for line, text in english(ast.parse(path.read_text(encoding="utf-8")))
    ]
    assert left == []


def test_english_is_told_from_other_strings():
    def found(source):
        return [text for _, text in english(ast.parse(source))]

    assert found('raise ValueError("No such seat.")') == ["No such seat."]
    assert found('show(f"{name} won.", "bold red", help="Win rate")') == ["{} won.", "Win rate"]
    assert found('"""A docstring."""; _logger.info("It began."); play(f"guess {row}")') == []
