"""Writes web/src/wire.ts from the server's models. With --check, fails if it is out of date."""

import importlib
import json
import pkgutil
import sys
import textwrap
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from typing_extensions import TypeAliasType, is_typeddict

from cowcards._runtime import wire
from cowcards._runtime.wire.challenges import Signed
from cowcards._runtime.wire.facts import BaseFact, OnDay, Ranked
from cowcards._runtime.wire.pads import WithRow
from cowcards._runtime.wire.players import FromDevice
from cowcards._runtime.wire.requests import Sitter
from cowcards._runtime.wire_types import Named, Request, WireObject

TARGET = Path(__file__).parent.parent / "web" / "src" / "wire.ts"
HEADER = "// Generated from the server's models by `python scripts/wire.py`. Do not edit.\n"
BASES = (WireObject, Request, Named, WithRow, Sitter, FromDevice, Signed, BaseFact, Ranked, OnDay)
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


def typescript() -> str:
    # Inside a list, a model is always given as a named definition.
    _, schema = TypeAdapter.json_schemas(
        [(n, "validation", TypeAdapter(list[model])) for n, model in enumerate(models())]  # type: ignore[valid-type]
    )
    return "\n".join([HEADER, *(declaration(*item) for item in sorted(schema["$defs"].items()))])


def main() -> None:
    text = typescript()
    if "--check" not in sys.argv:
        TARGET.write_text(text, encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != text:
        sys.exit("web/src/wire.ts is out of date. Run: python scripts/wire.py")


if __name__ == "__main__":
    main()
