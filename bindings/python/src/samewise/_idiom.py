"""What Python adds to a generated type. A class named `XIdiom` becomes a base of the result type `X`."""


class DiagnosticIdiom:
    def __str__(self) -> str:
        """As in `a.json:1:3: error syntax: Remove the comma`."""
        found = vars(self)
        place = ":".join(str(found[part]) for part in ("file", "line", "column") if part in found)
        return f"{place and place + ': '}{found['severity'].lower()} {found['code']}: {found['message']}"
