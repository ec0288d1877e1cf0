"""Writes web/src/wire.ts from the server's models and routes. --check fails if it is outdated."""

import importlib
import inspect
import json
import pkgutil
import re
import sys
import textwrap
from pathlib import Path
from typing import Any

from fastapi import Response
from pydantic import TypeAdapter
from typing_extensions import TypeAliasType, is_typeddict

from cowcards._hosts.server.openapi import ServedRoute
from cowcards._hosts.server.routes import ROUTERS
from cowcards._runtime import wire
from cowcards._runtime.routes.router import File
from cowcards._runtime.wire.challenges import Signed
from cowcards._runtime.wire.facts import BaseFact, OfResult, OnDay, Ranked
from cowcards._runtime.wire.pads import WithRow
from cowcards._runtime.wire.players import FromDevice
from cowcards._runtime.wire.requests import Sitter
from cowcards._runtime.wire_types import Named, Request, WireObject

TARGET = Path(__file__).parent.parent / "web" / "src" / "wire.ts"
HEADER = "// Generated from the server's models by `python scripts/wire.py`. Do not edit.\n"
BASES = (
    WireObject,
    Request,
    Named,
    WithRow,
    Sitter,
    FromDevice,
    Signed,
    BaseFact,
    Ranked,
    OnDay,
    OfResult,
)
SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean"}

Schema = dict[str, Any]


def models() -> list[Any]:
    """Every model, typed dict and named alias in the wire's modules."""
    names = [f"{wire.__name__}.{module.name}" for module in pkgutil.iter_modules(wire.__path__)]
    found = [
        value
        for module in map(importlib.import_module, names)
        for value in vars(module).values()
        if isinstance(value, TypeAliasType)
        or is_typeddict(value)
        or (isinstance(value, type) and issubclass(value, Request))
    ]
    return [model for model in dict.fromkeys(found) if model not in BASES]


def expression(schema: Schema | bool) -> str:
    if isinstance(schema, bool):
        return "unknown"
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " | ".join(map(expression, choices))
    match schema.get("type"):
        case "array" if "prefixItems" in schema:
            return f"[{', '.join(map(expression, schema['prefixItems']))}]"
        case "array":
            item = expression(schema.get("items", True))
            return f"({item})[]" if " | " in item else f"{item}[]"
        case "object":
            return f"Record<string, {expression(schema.get('additionalProperties', True))}>"
        case "null":
            return "null"
        case kind:
            return SCALARS.get(str(kind), "unknown")


def comment(schema: Schema, indent: str = "") -> str:
    text = " ".join(schema.get("description", "").split())
    return textwrap.indent(f"/** {text} */\n", indent) if text else ""


def declaration(name: str, schema: Schema) -> str:
    if "properties" not in schema:
        return f"{comment(schema)}export type {name} = {expression(schema)};\n"
    fields = "".join(
        f"{comment(field, '  ')}  {key}{'' if key in schema.get('required', ()) else '?'}: "
        f"{expression(field)};\n"
        for key, field in schema["properties"].items()
    )
    return f"{comment(schema)}export interface {name} {{\n{fields}}}\n"


def route_types() -> dict[tuple[str, str], Any]:
    """The type of each route's `body` and `answer`, where it has one, by its method and path."""
    found = {}
    for route in (route for router in ROUTERS for route in router.routes):
        if isinstance(route, ServedRoute) and route.path.startswith("/api/"):
            path = re.sub(r"{.*?}", "*", route.path.removeprefix("/api"))
            name = f"{''.join(route.methods or ())} {path}"
            body = inspect.signature(route.endpoint).parameters.get("body")
            found[name, "body"] = body.annotation if body else None
            is_file = route.response_class is Response
            found[name, "answer"] = File if is_file else route.with_schemas().response_model
    return found


def typescript() -> str:
    routes = route_types()
    types = dict(enumerate(models())) | {key: kind for key, kind in routes.items() if kind != File}
    # Inside a list, a model is always given as a named definition.
    lists, schema = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(list[kind])) for key, kind in types.items()]  # type: ignore[valid-type]
    )

    def part(name: str, which: str) -> str:
        if which == "answer" and routes[name, which] is File:
            return 'answer: import("./transport/interface").TextFile'
        items = lists[(name, which), "validation"].get("items", True)
        return f"{which}: {expression(items) if routes[name, which] else 'unknown'}"

    lines = "".join(
        f'  "{name}": {{ {part(name, "body")}; {part(name, "answer")} }};\n'
        for name in sorted({name for name, _ in routes})
    )
    declarations = (declaration(*item) for item in sorted(schema["$defs"].items()))
    return "\n".join([HEADER, *declarations, f"export interface Routes {{\n{lines}}}\n"])


def main() -> None:
    text = typescript()
    if "--check" not in sys.argv:
        TARGET.write_text(text, encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != text:
        sys.exit("web/src/wire.ts is out of date. Run: python scripts/wire.py")


if __name__ == "__main__":
    main()
