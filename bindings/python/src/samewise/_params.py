"""What the generated functions stand on: Python's ways to give a file or a kept value, and how each is sent."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol, TypeAlias, TypedDict

from ._caller import Kept, call_with
from ._document import Document as Document
from ._document import document_params as document_params
from ._document import is_binary
from ._record import R, Record, read, read_union


class _Dataclass(Protocol):
    __dataclass_fields__: ClassVar[dict[str, Any]]


class _Model(Protocol):
    def model_dump(self) -> Any: ...


Object: TypeAlias = Mapping[str, object] | Record | _Dataclass | _Model
"""A JSON object: a mapping, a dataclass or a pydantic model. A result can be passed back as it is."""

ProfileFiles: TypeAlias = Mapping[str, Document]
"""A profile's files by their paths in the bundle, such as `vectors/transfer/exact.yaml`. See `read_profile`."""

CatalogSource: TypeAlias = Literal["stirling"] | Mapping[str, object] | bytes | os.PathLike[str]
"""The built-in catalog's name, a catalog as data, or a JSON or YAML file that holds one or an OpenAPI description.

Give a file as its bytes, as a `pathlib.Path`, or as `{"text": ...}`.
"""

_Converter: TypeAlias = Callable[[Any], object]


class _Content(TypedDict):
    document: Document


class NamedDocument(_Content, total=False):
    """A file's content, with the name that diagnostics give and whose extension tells JSON from YAML."""

    name: str


class SuiteDocument(NamedDocument, total=False):
    """A suite's content, name and fixtures. A `pathlib.Path` supplies all three."""

    fixtures_dir: str | os.PathLike[str]
    """The `fixtures` folder beside the suite."""
    found: bool
    """Whether it was only found in a folder, and so is left out if it is something other than a suite."""


class KeptCatalog(Kept):
    __slots__ = ()

    def __init__(self, source: CatalogSource = "stirling") -> None:
        super().__init__("catalog", {"catalog": catalog_param(source)})


class KeptProfile(Kept):
    __slots__ = ()

    def __init__(
        self, files: ProfileFiles | Literal["token"], *, vector: str | None = None, ignore: Sequence[str] | None = None
    ) -> None:
        super().__init__("profile", {"files": files_param(files), "vector": vector, "ignore": ignore})


def invoke(kind: type[R], method: str, params: Mapping[str, object], nulls: Sequence[str] = ()) -> R:
    """Calls a method, and gives its result a type. A parameter that is None is left out, unless `nulls` names it."""
    return read(kind, _call(method, params, nulls))


def invoke_union(kinds: object, method: str, params: Mapping[str, object], nulls: Sequence[str] = ()) -> Any:
    """The same, for a result that has one of several types."""
    return read_union(kinds, _call(method, params, nulls))


def _call(method: str, params: Mapping[str, object], nulls: Sequence[str]) -> Mapping[str, object]:
    sent, kept = {}, None
    for name, value in params.items():
        if isinstance(value, Kept):
            kept = value
        elif value is not None or name in nulls:
            sent[name] = value
    return call_with(kept, method, sent)


# Each converter passes on what it does not know, for the core to refuse.


def document_or(
    parameter: str, given: object, name: str | None, convert: _Converter | None = None
) -> dict[str, object]:
    """For a method that takes a document or else a value, which goes as `parameter`."""
    if isinstance(given, str) or is_binary(given):
        return document_params(given, name)
    return {parameter: convert(given) if convert else given, "name": name}


def file_param(file: object) -> dict[str, object] | None:
    if isinstance(file, Mapping):
        return document_params(file.get("document"), file.get("name"))
    return None if file is None else document_params(file)


def suite_param(suite: object) -> dict[str, object] | None:
    params = file_param(suite)
    named: Mapping[str, Any] = suite if isinstance(suite, Mapping) else {"document": suite}
    document, folder = named.get("document"), named.get("fixtures_dir")
    if folder is None and isinstance(document, os.PathLike):
        folder = Path(document).with_name("fixtures")
    if params and folder is not None:
        params["fixturesDir"] = os.path.abspath(folder)
    if params and named.get("found"):
        params["found"] = True
    return params


def files_param(files: object) -> object:
    if isinstance(files, str):
        from ._profile_folder import read_profile, shipped_folder  # It calls functions that are built on this module.

        folder = shipped_folder(files)
        files = read_profile(folder) if folder else files
    if isinstance(files, os.PathLike):
        raise TypeError("Give the profile's files, not its folder: samewise.read_profile(folder) reads them")
    return each_value(lambda file: {"base64": document_params(file)["base64"]} if is_binary(file) else file)(files)


def catalog_param(source: object) -> object:
    return document_params(source) if is_binary(source) else source


def path_param(path: object) -> object:
    return os.path.abspath(path).replace(os.sep, "/") if isinstance(path, os.PathLike) else path


def each_item(convert: _Converter) -> _Converter:
    def convert_items(items: Any) -> object:
        if isinstance(items, str | Mapping) or is_binary(items):
            raise TypeError("This takes a list of files. Put a single one in brackets")
        return None if items is None else [convert(item) for item in items]

    return convert_items


def each_value(convert: _Converter) -> _Converter:
    return lambda given: {key: convert(value) for key, value in given.items()} if isinstance(given, Mapping) else given


def members(*converters: tuple[str, _Converter]) -> _Converter:
    def convert_members(given: object) -> object:
        if not isinstance(given, Mapping):
            return given
        return {**given, **{name: convert(given[name]) for name, convert in converters if name in given}}

    return convert_members
