"""`dataclasses.replace` without the call to `__init__`, which took a fifth of a move's time.

It is for dataclasses with no `__post_init__`. mypy checks its calls as it does the original's.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(original: Any, /, **changes: object) -> Any:  # noqa: ANN401
        values, copy = vars(original), object.__new__(type(original))
        # By its fields, so that no `cached_property` is carried over.
        fields = {name: values[name] for name in original.__dataclass_fields__}
        vars(copy).update(fields, **changes)
        return copy
