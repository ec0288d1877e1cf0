"""Compiles the games' cores where there is a C compiler. The rest is in pyproject.toml.

COWCARDS_CORE=python skips compiling, and COWCARDS_CORE=compiled makes a failure fatal.
"""

import os
import sys
from multiprocessing import get_start_method
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/cowcards")
SHARED = "cowcards._cython"  # Cython's support code, which would otherwise be most of each module
JOBS = os.cpu_count() or 1
WANTED = os.environ.get("COWCARDS_CORE", "")
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd files
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}


class BuildAllOrNone(build_ext):
    """Compiled modules share C types, so half a compiled core would not import."""

    def run(self) -> None:
        self.parallel = JOBS
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if WANTED == "compiled":
                raise
            for extension in self.extensions:
                built = self.get_ext_filename(extension.name)  # type: ignore[no-untyped-call]
                Path(self.build_lib, built).unlink(missing_ok=True)
                Path("src", built).unlink(missing_ok=True)
            self.extensions = []
            print(f"The core will run uncompiled, and slower: {error}", file=sys.stderr)


def extensions() -> list[Extension]:
    # Fused multiply-add rounds differently from Python, which would change a bot's moves.
    flags = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]
    modules = [
        Extension(
            f"cowcards.{types.parts[-3]}._core.{types.stem}",
            [types.with_suffix(".py").as_posix()],
            include_dirs=[types.parent.as_posix()],
            depends=[header.as_posix() for header in types.parent.glob("*.h")],
            extra_compile_args=flags,
        )
        for types in sorted(PACKAGE.glob("*/_core/*.pxd"))
        if not types.with_suffix(".h").exists()  # a header stands in for its module
    ]
    shared = Extension(SHARED, [(PACKAGE / "_cython.c").as_posix()], extra_compile_args=flags)
    compiled: list[Extension] = cythonize(  # type: ignore[no-untyped-call]
        [shared, *modules],
        build_dir="build",
        include_path=["src"],
        compiler_directives=DIRECTIVES,
        shared_utility_qualified_name=SHARED,
        # A worker that is not forked would run the build backend again.
        nthreads=JOBS if get_start_method() == "fork" else 0,
    )
    return compiled


setup(
    ext_modules=[] if WANTED == "python" else extensions(),
    cmdclass={"build_ext": BuildAllOrNone},
)
