"""Sentences that the model words in English and the window may translate."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True)
class Phrase:
    """A `str.format` template and its values. Worded to read well for any number: no plurals."""

    context: str
    template: str
    values: Mapping[str, object] = field(default_factory=dict)

    def fill(self, **values: object) -> Self:
        return replace(self, values=values)

    def render(self, translator: Callable[[str, str], str]) -> str:
        values = {
            name: value.render(translator) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return translator(self.context, self.template).format(**values)

    def __str__(self) -> str:
        return self.render(lambda _context, template: template)


def translate(context: str, template: str) -> Phrase:
    """Mark a sentence for translation. Qt's lupdate finds it by this function's name."""
    return Phrase(context, template)
