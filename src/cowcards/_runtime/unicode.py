"""The Unicode support that names need and the standard library lacks.

Under Pyodide there is no `regex`, which is written in C, so the browser's regular expressions are
used. A pattern must mean the same to `regex` and to JavaScript.
"""

import sys

# One character as a reader counts them: a flag, or a base with its marks and whatever an emoji's
# joiner or an Indic virama joins to it. Firefox before 125 has no `Intl.Segmenter`.
CHARACTER = (
    r"(?:\p{Regional_Indicator}{2}|[\s\S])"
    r"(?:\u200d\p{Extended_Pictographic}|[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{Lo}"
    "|[\\p{M}\\p{Emoji_Modifier}\u200c\u200d\u0e33\u0eb3\uff9e\uff9f\U000e0020-\U000e007f])*"
)

if sys.platform == "emscripten":
    from js import Object, RegExp

    def contains(pattern: str, text: str) -> bool:
        return RegExp.new(pattern, "u").test(text)

    def characters(text: str) -> list[str]:
        return list(Object(text).match(RegExp.new(CHARACTER, "gu")) or ())

else:
    import regex

    def contains(pattern: str, text: str) -> bool:
        return regex.search(pattern, text) is not None

    def characters(text: str) -> list[str]:
        """Splits text into user-perceived characters (graphemes)."""
        return regex.findall(r"\X", text)
