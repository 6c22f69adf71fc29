# Generated from bindings/js/src by `npm run generate`. Do not edit.
"""The `core.*` methods, and their types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Literal, TypeAlias, TypedDict

from .._params import (
    CatalogSource,
    Document,
    Object,
    ProfileFiles,
    catalog_param,
    document_or,
    document_params,
    files_param,
    invoke,
    path_param,
)
from .._record import Json, Record
from .shared import CallError, Diagnostic, RuleLevel, Span, Verdict

__all__ = [
    "AppliedRepair",
    "BatchCall",
    "BatchReply",
    "BatchResult",
    "Config",
    "ConfigImplementation",
    "ConfigOverride",
    "ConfigResult",
    "ConformSection",
    "Detection",
    "FileKind",
    "FixKind",
    "FixResult",
    "Info",
    "Limits",
    "LintSettings",
    "MendedFile",
    "batch",
    "config",
    "detect",
    "fix",
    "info",
]


class Limits(Record):
    """The most that one request may hold or take."""

    request_bytes: int
    nesting: int
    values: int
    diagnostics: int
    memory_bytes: int


class Info(Record):
    """What `info` returns."""

    version: str
    abi: int
    methods: list[str]
    limits: Limits


class _BatchCallRequired(TypedDict):
    method: str


class BatchCall(_BatchCallRequired, total=False):
    """A method and its parameters, as `call` takes them."""

    params: Mapping[str, Json]


class BatchReply(Record):
    """The answer to one call of a batch: a result, or an error."""

    result: dict[str, Json] | None = None
    error: CallError | None = None


class BatchResult(Record):
    """What `batch` returns."""

    replies: list[BatchReply]
    """One for each call, in order."""


FileKind: TypeAlias = Literal["pipeline", "intent", "behavior"]
"""The kinds of file that Samewise checks."""


class Detection(Record):
    """What `detect` returns."""

    kind: FileKind | None
    """Null for any other file."""


class LintSettings(Record):
    """What samewise.yaml may set for a whole project, or for some of its files. Paths and globs start at its folder."""

    include: list[str] | None = None
    """Globs of further files to check. A Markdown file that matches is an intent."""
    exclude: list[str] | None = None
    """Globs of files and folders to leave out."""
    catalog: str | None = None
    """The file of a catalog or an OpenAPI description, or "stirling" for the built-in one."""
    source: str | None = None
    """The format that enters a pipeline's first step."""
    strict: bool | None = None
    """Whether warnings fail too."""
    rules: dict[str, RuleLevel] | None = None
    """Maps `code` or `code/reason` to a level."""


class ConfigOverride(LintSettings):
    """Settings for some of a project's files."""

    files: list[str]
    """Globs of the files and folders that it is for."""


class ConfigImplementation(Record):
    """An implementation that `samewise conform` tests."""

    command: list[str]
    """Its adapter: the program, then the arguments."""
    cwd: str | None = None
    """The folder in which the adapter runs."""
    features: list[str] | None = None
    """What it supports; cases that need more are skipped."""
    known_failures: str | None = None
    """The file that lists the cases that it is known to fail."""
    env: dict[str, str] | None = None
    """Further environment variables for the adapter."""
    version: str | None = None
    """Its version, for the report."""
    schema_version: str | None = None
    """Its output format; cases that need a later one are skipped."""
    timeout: float | None = None
    """Seconds for a case that has no limit of its own."""
    startup: float | None = None
    """Further seconds for the first reply after a start."""


class ConformSection(Record):
    """What `samewise conform` runs when it is given no suite."""

    suites: list[str]
    """Suites, or folders of them."""
    implementations: dict[str, ConfigImplementation]
    """By name."""


class Config(LintSettings):
    """The content of samewise.yaml."""

    overrides: list[ConfigOverride] | None = None
    """Where several match a file, the later wins."""
    conform: ConformSection | None = None


class ConfigResult(Verdict):
    """What `config` returns."""

    diagnostics: list[Diagnostic]
    config: Config | None = None
    """None unless `ok`."""
    places: dict[str, Span] | None = None
    """Where each text of `config` is written, by its JSON pointer. None unless `ok`."""


FixKind: TypeAlias = Literal["pipeline", "intent", "behavior", "config"]
"""What `fix` can mend: the kinds of `FileKind`, and samewise.yaml."""


class MendedFile(Record):
    """A file after its repairs, in the form in which it came."""

    text: str | None = None
    """Present if the file came as text."""
    base64: str | None = None
    """Present if the file came as bytes, whose encoding it keeps."""


class AppliedRepair(Record):
    """A repair that was made."""

    code: str
    """That of the finding which it mended."""
    title: str
    safe: bool
    file: str | None = None


class FixResult(Verdict, MendedFile):
    """What `fix` returns. Its `ok` and `diagnostics` are those of the mended file."""

    diagnostics: list[Diagnostic]
    files: dict[str, MendedFile] | None = None
    """For a profile: the files that changed, by path."""
    applied: list[AppliedRepair]
    """In the order in which they were made."""
    kind: FixKind | None
    """What the file was checked as. Null if it is of no known kind, and so was only read."""
    secrets: list[Span] | None = None
    """Where the mended file holds the values of secret parameters."""


def info() -> Info:
    """The core's version, methods and limits."""
    sent: dict[str, object] = {}
    return invoke(Info, "core.info", sent)


def batch(calls: Sequence[BatchCall | Object]) -> BatchResult:
    """Answers many calls in one crossing. A call that fails costs only its own reply."""
    sent = {"calls": calls}
    return invoke(BatchResult, "core.batch", sent)


def detect(document: Document, *, name: str | None = None) -> Detection:
    """Which kind of file this is, by its name and content.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(document, name)}
    return invoke(Detection, "core.detect", sent)


def config(document: Document, *, name: str | None = None) -> ConfigResult:
    """Reads and checks the command's configuration, samewise.yaml.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
    """
    sent = {**document_params(document, name)}
    return invoke(ConfigResult, "core.config", sent)


def fix(
    document: Document | ProfileFiles,
    *,
    name: str | None = None,
    rules: Mapping[str, RuleLevel] | None = None,
    kind: FixKind | None = None,
    unsafe: bool | None = None,
    catalog: CatalogSource | None = None,
    source_format: str | None = None,
    inputs: Sequence[str] | None = None,
    taken: Mapping[str, str] | None = None,
    folder: str | PathLike[str] | None = None,
) -> FixResult:
    """Applies repairs to a file, or to a profile's files, until none is left. Every other byte stays as it is.

    Args:
        name: The file's name. Diagnostics carry it as `file`, and its extension tells JSON from YAML.
        rules: Maps `code` or `code/reason` to a level. A finding that stopped the reading of a file stays an error.
        kind: Without it, the name and the content tell. A file of no known kind has only its JSON or YAML mended.
        unsafe: Also makes the repairs at which a person should look.
        catalog: For a pipeline. The default is `"stirling"`.
        source_format: For a pipeline: the format, or the extension, that enters its first step.
        inputs: For a pipeline: the names of the files that enter its first step.
        taken: For an intent: the ids that other files have, each with that file's name.
        folder: For a profile: the path of its folder, or just its name.
    """
    sent = {
        **document_or("files", document, name, files_param),
        "rules": rules,
        "kind": kind,
        "unsafe": unsafe,
        "catalog": catalog_param(catalog),
        "sourceFormat": source_format,
        "inputs": inputs,
        "taken": taken,
        "folder": path_param(folder),
    }
    return invoke(FixResult, "core.fix", sent)
