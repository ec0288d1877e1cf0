"""Each language has the keys, arguments and rule book outline of the English."""

import json
import os
from functools import cache

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from cowcards import _text
from cowcards._text import languages, message, rulebook
from tests.cli.command import cowcards
from tests.test_catalog import ROOT, References, catalog

TRANSLATED = [tag for tag in languages.available() if tag != languages.ENGLISH]
WHOLE = ["de", "es", "fr", "pt-BR"]
PROSE = {"title", "summary", "quick", "tips", "text", "ours", "topic", "on", "off", "why"}
PROSE |= {"question", "answer"}


@cache
def messages(language):
    found = {}
    for path in (ROOT / "src/cowcards/_text" / language).glob("*.ftl"):
        for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ftl.Message):
                key = entry.id.name
                assert key.startswith(f"{path.stem}-"), f"{key} is in the wrong file"
                assert key not in found, f"{key} is there twice"
                found[key] = References(entry)
    return found


def given(key):
    """A message shares its arguments with those that it refers to, or that refer to it."""
    referring = [other for other, entry in catalog().items() if key in entry.keys]
    linked = [key, *referring, *catalog()[key].keys]
    return {name for each in linked for name in catalog()[each].arguments}


def outline(part, name=None):
    """A rule book with each piece of prose left blank."""
    if name == "cows" and isinstance(part, list):
        return [cow["character"] for cow in part]
    if isinstance(part, dict):
        return {key: outline(value, key) for key, value in part.items()}
    if isinstance(part, list):
        return [outline(each, name) for each in part]
    return "" if isinstance(part, str) and name in PROSE else part


@pytest.mark.parametrize("language", TRANSLATED)
def test_keys_and_arguments_match_the_english(language):
    faults = []
    for key, ours in messages(language).items():
        if (english := catalog().get(key)) is None:
            faults.append(f"{key} is not in English")
            continue
        for fault, names in {
            "isn't given": ours.arguments - given(key),
            "leaves out": english.shown - ours.shown,
            "has no case for": english.cases - ours.cases,
            "can't refer to": {k for k in ours.keys if not k.startswith(key.partition("-")[0])},
            "refers to no": ours.keys - messages(language).keys(),
        }.items():
            faults += [f"{key} {fault} {name}" for name in names]
    assert faults == []


@pytest.mark.parametrize("language", WHOLE)
def test_every_message_is_translated(language):
    assert sorted(catalog().keys() - messages(language).keys()) == []
    for name in ("cowbell", "chickens", "search"):
        assert rulebook.read(name, language) != rulebook.read(name, languages.ENGLISH)


def singulars_wrong_for_zero(node, language, shown=frozenset()):
    """The `[one]` keys under `node` that 0 would reach, and that need `[1]` in their place.

    French does use the singular for 0, but only beside the number. Portuguese uses the plural.
    """
    match node:
        case ftl.Message():
            yield from singulars_wrong_for_zero(node.value, language)
        case ftl.Pattern():
            parts = [each.expression for each in node.elements if isinstance(each, ftl.Placeable)]
            for part in parts:
                yield from singulars_wrong_for_zero(part, language, shown | printed_by(node))
        case ftl.SelectExpression():
            cases = {getattr(v.key, "name", None) or v.key.value: v for v in node.variants}
            if "one" in cases and "0" not in cases:
                count, one = References(node.selector).arguments, cases["one"]
                if language == "pt-BR" or not count <= shown | printed_by(one.value):
                    yield one.key
            for variant in node.variants:
                yield from singulars_wrong_for_zero(variant.value, language, shown)


def printed_by(pattern):
    parts = [each.expression for each in pattern.elements if isinstance(each, ftl.Placeable)]
    return References([part for part in parts if not isinstance(part, ftl.SelectExpression)]).shown


@pytest.mark.parametrize("language", ["fr", "pt-BR"])
def test_the_words_for_one_are_not_said_of_zero(language):
    wrong = [
        entry.id.name
        for path in (ROOT / "src/cowcards/_text" / language).glob("*.ftl")
        for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body
        if any(singulars_wrong_for_zero(entry, language))
    ]
    assert wrong == [], "Write [1] in place of [one], which also covers 0."


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("game", ["cowbell", "chickens"])
def test_a_rule_book_has_the_same_outline(game, language):
    assert outline(rulebook.read(game, language)) == outline(rulebook.read(game, "en"))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_message_reads_as_when_fluent_is_given_its_whole_file(language):
    bundle = FluentBundle([language], use_isolating=False)
    for path in (ROOT / "src/cowcards/_text" / language).glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    for key, entry in messages(language).items():
        names = entry.arguments.union(*(messages(language)[each].arguments for each in entry.keys))
        args = {name: rf"\1 {{ ${name} }}" for name in names}
        words, errors = bundle.format_pattern(bundle.get_message(key).value, args)
        if errors:  # it takes numbers
            args = dict.fromkeys(args, 2)
            words, _ = bundle.format_pattern(bundle.get_message(key).value, args)
        assert message(key, **args).in_language(language) == words


def test_a_missing_or_faulty_message_is_said_in_english(monkeypatch):
    files = {"language.ftl": "language-name = Svenska\nlanguage-help = { $unknown }"}
    read = languages.read
    monkeypatch.setattr(
        languages, "read", lambda tag, name: files.get(name) if tag == "sv" else read(tag, name)
    )
    with languages.using("sv"):
        assert _text.say("language-name") == "Svenska"
        assert _text.say("language-label") == "Language"
        assert _text.say("language-help", choices="en") == "The language: en."


def test_numbers_and_lists_follow_the_language():
    assert _text.listed(["Ann", 12000]).in_language("de-AT") == "Ann und 12.000"
    assert message("language-name").in_language("ja") == "English"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
        ("en;q=0.5, de", "de"),
        ("ja, pt-PT;q=0.7", "pt-BR"),
        ("es;q=0, *", "en"),
        (";;q=,", "en"),
        ("", "en"),
    ],
)
def test_accept_language_is_read_by_weight(header, language):
    assert languages.accepted(header) == language


def test_the_command_takes_a_flag_or_a_variable():
    french = message("cli-version").in_language("fr").split()[:3]
    spanish = {**os.environ, "COWCARDS_LANG": "es_MX.UTF-8"}
    assert " ".join(french) in " ".join(cowcards("--help", "--lang", "fr").split())
    assert cowcards("--help", env=spanish) == cowcards("--lang=es", "--help") != cowcards("--help")
    assert "pt-BR" in cowcards("--lang", "xx", status=2)


def test_json_is_the_same_in_any_language():
    command = "simulate", "--bots", "random,greedy", "--games", 4, "--seed", 1, "--json"
    english, german = (json.loads(cowcards(*command, "--lang", tag)) for tag in ("en", "de"))
    assert (english.keys(), english["wins"]) == (german.keys(), german["wins"])
