"""Prints each public name of the Python package, with the members of its classes and the arguments of its functions."""

import importlib
import inspect
import pkgutil

import samewise


def names_of(path, thing):
    yield path
    if inspect.isfunction(thing):
        arguments = [each for each in inspect.signature(thing).parameters.values() if each.name != "self"]
        for number, argument in enumerate(arguments, 1):
            position = "" if argument.kind is argument.KEYWORD_ONLY else f", argument {number}"
            yield f"{path}({argument.name}{position})"
    elif inspect.isclass(thing):
        ours = [base for base in thing.__mro__ if base.__module__.startswith("samewise")]
        members = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
        inherited = set() if thing is samewise.Record else {"extra", "to_json"}
        for name in members - inherited:
            if not name.startswith("_"):
                yield from names_of(f"{path}.{name}", getattr(thing, name, None))


public = [module.name for module in pkgutil.iter_modules(samewise.__path__, "samewise.") if "._" not in module.name]
for module in map(importlib.import_module, ["samewise", *public]):
    for name in module.__all__:
        print(*names_of(f"{module.__name__}.{name}", getattr(module, name)), sep="\n")
