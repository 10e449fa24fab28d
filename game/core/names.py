"""Names as people type them."""

import re
import unicodedata

# Between digits a hyphen is a range, and before one it is a minus.
_SEPARATOR = re.compile(r"(?<=[^\W\d])[\s-]+|(?<![\s-])[\s-]+(?=[^\W\d])")
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}")


def folded(name: str) -> str:
    """The one spelling of a name: `Relief Force` and `relief-force` are `relief_force`."""
    name = unicodedata.normalize("NFC", name).strip().lower()
    return str(int(name)) if _WHOLE_NUMBER.fullmatch(name) else _SEPARATOR.sub("_", name)
