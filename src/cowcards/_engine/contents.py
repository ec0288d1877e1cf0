"""Chooses what goes into the engine.
Each function returns files keyed by their path on `sys.path`."""

import os
import pickle
from fnmatch import fnmatchcase
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from cowcards._engine import cores

MANIFEST = "manifest.json"
LIBRARIES = ("attrs", "babel", "fluent.runtime", "fluent.syntax", "pytz", "typing_extensions")
"""Fluent, and what it imports."""

_NATIVE_ONLY = """
    __main__.py _cli _engine _folders.py _hosts/server _hosts/terminal _simulation _storage rl
    cowbell/_core/self_play.py
"""
_SUFFIXES = (".py", ".bin", ".ftl", ".json", ".toml")
# Tools, networking, processes and other character sets, none of which the runtime or Pyodide uses.
_UNUSED_STANDARD = """
    _pydatetime.py _pyio.py _pyrepl/* antigravity.py bdb.py cProfile.py cmd.py compileall.py
    concurrent/interpreters/* configparser.py ctypes/* doctest.py email/* ftplib.py html/* http/*
    imaplib.py mailbox.py mimetypes.py modulefinder.py multiprocessing/* optparse.py pdb.py
    pickletools.py plistlib.py poplib.py profile.py pstats.py pyclbr.py pydoc.py smtplib.py
    socketserver.py sqlite3/* symtable.py tabnanny.py timeit.py trace.py unittest/*
    urllib/re*.py urllib/robotparser.py wave.py wsgiref/* xml/* xmlrpc/* zipapp.py */__main__.py
    argparse.py code.py colorsys.py difflib.py filecmp.py fileinput.py getopt.py getpass.py
    graphlib.py importlib/metadata/* logging/config.py logging/handlers.py netrc.py pkgutil.py
    pty.py quopri.py rlcompleter.py runpy.py sched.py shelve.py shlex.py stringprep.py tarfile.py
    tracemalloc.py tty.py uuid.py webbrowser.py _markupbase.py pyodide/console.py pyodide/http/*
    asyncio/windows_* asyncio/proactor_events.py asyncio/tools.py concurrent/futures/process.py
    concurrent/futures/interpreter.py
    encodings/big5* encodings/cp[!4]* encodings/euc* encodings/gb* encodings/iso* encodings/koi*
    encodings/mac* encodings/shift*
"""
_UNUSED_LIBRARIES = (
    "../* attrs/* babel/messages/* babel/support.py babel/units.py pytz/reference.py"
)
# The catalog's numbers, plurals, lists and dates need none of these tables of Babel's.
_UNUSED_LOCALE_DATA = """
    all_currencies compact_* compound_unit_patterns currency_fractions currency_names*
    currency_symbols date_fields interval_formats languages meta_zones scripts territories
    territory_currencies territory_languages territory_zones time_zones unit_* variants
    windows_zone_mapping zone_aliases zone_territories
"""


def package() -> dict[str, bytes]:
    """Our package, with each compiled module in place of its source."""
    native_only = {cores.PACKAGE / name for name in _NATIVE_ONLY.split()}
    modules = {source: module for module, source in cores.modules().items()}
    files = {f"{cores.SHARED.replace('.', '/')}.so": _compiled(cores.SHARED)}
    for parent, folders, names in os.walk(cores.PACKAGE):
        folders[:] = [name for name in folders if Path(parent, name) not in native_only]
        for path in (Path(parent, name) for name in names if name.endswith(_SUFFIXES)):
            name = path.relative_to(cores.PACKAGE.parent)
            if path in native_only:
                continue
            if path in modules:
                files[name.with_suffix(".so").as_posix()] = _compiled(modules[path])
            elif path.parent.name != "rulebooks":  # the page has its own copy of the rulebooks
                files[name.as_posix()] = path.read_bytes()
    code = b"".join(data for name, data in files.items() if name.endswith(".py"))
    return {name: data for name, data in files.items() if not _is_unused_catalog(name, code)}


def _is_unused_catalog(name: str, code: bytes) -> bool:
    """Whether no Python code uses this catalog file. A key begins with its file's name."""
    stem = PurePosixPath(name).stem
    return name.endswith(".ftl") and stem != "language" and f'"{stem}-'.encode() not in code


def _compiled(module: str) -> bytes:
    # A missing module counts as stale, which the build reports.
    return path.read_bytes() if (path := cores.compiled(module)).exists() else b""


def libraries() -> dict[str, bytes]:
    """The installed libraries' code, and Babel's data for the catalog's languages."""
    languages = {path.parent.name for path in cores.PACKAGE.glob("_text/*/*.ftl")}
    # Each locale also needs the locales that it inherits from.
    bases = (language.partition("-")[0] for language in languages)
    locales = ("root", "en_001", "en_GB", *bases, *(tag.replace("-", "_") for tag in languages))
    wanted = ["*.py", "babel/global.dat", *(f"babel/locale-data/{name}.dat" for name in locales)]
    files = {
        str(path): path.read_binary()
        for library in LIBRARIES
        for path in distribution(library).files or ()
        if _fits(str(path), wanted) and not _fits(str(path), _UNUSED_LIBRARIES.split())
    }
    for name in (name for name in files if name.endswith(".dat")):
        files[name] = _trimmed_locale_data(files[name], {tag.partition("_")[0] for tag in locales})
    # A stub of Cython, with only the names that a core's uncompiled modules use.
    shim = b"import contextlib\ncompiled = False\nnogil = contextlib.nullcontext()\n"
    return files | {"cython.py": shim}


def _trimmed_locale_data(pickled: bytes, languages: set[str]) -> bytes:
    unused = _UNUSED_LOCALE_DATA.split()
    tables = {key: table for key, table in pickle.loads(pickled).items() if not _fits(key, unused)}
    if likely := tables.get("likely_subtags"):
        tables["likely_subtags"] = {tag: likely[tag] for tag in sorted(languages & likely.keys())}
    return pickle.dumps(tables, protocol=5)


def standard_library(archive: Path) -> dict[str, bytes]:
    unused = _UNUSED_STANDARD.split()
    with ZipFile(archive) as whole:
        names = [name for name in whole.namelist() if name.endswith(".py")]
        return {name: whole.read(name) for name in names if not _fits(name, unused)}


def digest() -> str:
    """Hashes all that goes into the engine. Pyodide's version is in the builder's own source."""
    builder = [path for path in Path(__file__).parent.iterdir() if path.suffix in (".py", ".mjs")]
    return cores.digest_of(
        [
            *(part for name, data in sorted(package().items()) for part in (name.encode(), data)),
            *(cores.digest(source).encode() for source in cores.modules().values()),
            *(distribution(library).version.encode() for library in LIBRARIES),
            *(path.read_bytes() for path in sorted(builder)),
        ]
    )


def _fits(name: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
