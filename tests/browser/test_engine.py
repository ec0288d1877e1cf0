"""The engine plays in Chromium exactly as the package does here."""

import inspect
import json
import re
import sys

import pytest

from benchmarks.engine_site import ESBUILD, engine_site
from cowcards import _engine
from cowcards._engine import contents, cores
from cowcards._runtime.unicode import characters
from tests.needs import need


def seeded_play():
    """Its source also runs in the browser, so it does its own importing."""
    from cowcards import chickens, cowbell

    moves = []
    flipped = cowbell.Rules(**{name: not on for name, on in cowbell.Rules().to_dict().items()})
    for seed, names, rules in (
        (1, ["expert", "hard"], cowbell.Rules()),
        (2**40, ["easy", "medium", "expert", "greedy"], flipped),
        (3, ["random", "expert", "medium"], cowbell.Rules()),
    ):
        game = cowbell.Game(len(names), seed, rules=rules)
        bots = [cowbell.bot(name, seed) for name in names]
        while not game.over and len(game.moves) < 150:
            game.play(bots[game.turn].choose(game.view(game.turn)))
        moves.append([*map(str, game.moves)])
    for names, board in (
        (["expert", "easy"], chickens.Board()),
        (["medium", "expert"], chickens.Board(places=5, suits=6, guesses=10)),
        (["expert", "hard"], chickens.Board(places=6, suits=8, guesses=12)),
    ):
        match = chickens.Match(board=board, target=3)
        bots = [chickens.bot(name, 5) for name in names]
        while not match.over and len(match.moves) < 16:
            match.play(bots[match.turn].choose(match.view(match.turn)))
        moves.append([*map(str, match.moves)])
    return moves


@pytest.fixture(scope="module")
def python(browser, engine):
    need(ESBUILD, "Run: npm --prefix web ci")
    with engine_site(engine) as url, browser.new_page() as page:
        page.goto(url)
        yield lambda code: page.evaluate("code => python(code)", code)


def test_seeded_games_have_the_same_moves(python):
    code = f"{inspect.getsource(seeded_play)}import json; json.dumps(seeded_play())"
    assert json.loads(python(code)) == seeded_play()


def test_names_have_as_many_characters_as_at_a_server_with_no_segmenter(python):
    name = "Zoe\u0308 👩‍👩‍👧👍🏽🇧🇷🇩🇪1️⃣ लक्ष्मी น้ำ 민준 مُحَمَّد 🏴󠁧󠁢󠁷󠁬󠁳󠁿"
    code = f"""
import js, json
from cowcards._runtime.unicode import characters
del js.Intl.Segmenter
json.dumps([characters({name!r}), characters("")])
"""
    assert json.loads(python(code)) == [characters(name), []]


def test_the_trimmed_engine_has_every_module_that_ours_import(python):
    sources = (data for name, data in contents.package().items() if name.endswith(".py"))
    pattern = rb"^ *(?:from|import) ([\w.]+)"
    names = {name.decode() for data in sources for name in re.findall(pattern, data, re.MULTILINE)}
    # Only a notebook's drawings use `html`.
    for name in sorted(names - {"html"}):
        if name.partition(".")[0] in {*sys.stdlib_module_names, "babel", "fluent"}:
            python(f"import {name}")


def figures_and_plurals():
    from cowcards._text import figures, languages, say

    texts = []
    for language in languages.available():
        with languages.using(language):
            texts += [figures.decimal(1234.5, 1), figures.percent(0.543)]
            texts += [
                say("server-invalid-long-list", place="a", max_length=n) for n in (0, 1, 1500)
            ]
    return texts


def test_the_trimmed_engine_words_figures_as_the_package_does(python):
    code = f"{inspect.getsource(figures_and_plurals)}import json; json.dumps(figures_and_plurals())"
    assert json.loads(python(code)) == figures_and_plurals()


def test_webkit_gets_the_javascript_trampoline(browser, engine):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari"
    watch = """void (WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Instance, parts) {
            const made = new Instance(...parts);
            self.usesWasmGc ||= "trampoline_call" in made.exports;
            return made;
        },
    }))"""
    with engine_site(engine) as url:
        for user_agent, expected in ((None, True), (iphone, False)):
            with browser.new_context(user_agent=user_agent) as context:
                page = context.new_page()
                page.on("worker", lambda worker: worker.evaluate(watch))
                page.goto(url)
                assert page.evaluate("python('import js; js.usesWasmGc')") is expected


def test_every_core_runs_compiled(python):
    for module in (name for name in cores.modules() if not name.endswith("self_play")):
        assert python(f"import {module} as module; module.__file__").endswith(".so")


def test_the_download_is_under_seven_megabytes(engine):
    files = json.loads((engine / _engine.MANIFEST).read_bytes())["files"]
    paths = [engine / file["name"] for file in files]
    assert sum(next(engine.glob(f"{p.name}.gz"), p).stat().st_size for p in paths) < 7_000_000
