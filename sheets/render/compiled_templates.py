"""Keeps our own templates' compiled code in a `__pycache__` folder, as Python does for modules.

Compiling a sheet's templates takes as long as reading its ruleset. A user's are not kept.
"""

import sys
from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from sheets.core.resources import TEMPLATES


class CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """`settings` is the file that sets up Jinja, since the code also depends on that."""

    def __init__(self, settings: str) -> None:
        pattern = f"%s.{sys.implementation.cache_tag}.jinja"
        super().__init__(str(TEMPLATES / "__pycache__"), pattern)
        self._made_by = f"{jinja2.__version__} {Path(settings).stat().st_mtime_ns}"

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_ours = Path(filename or "").is_relative_to(TEMPLATES)
        return super().get_cache_key(name, filename) if is_ours else ""

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._made_by + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key:
            with suppress(Exception):  # a damaged file is compiled again
                super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        if bucket.key and not sys.dont_write_bytecode:
            with suppress(OSError):  # the program may be installed read-only
                Path(self.directory).mkdir(exist_ok=True)
                super().dump_bytecode(bucket)
