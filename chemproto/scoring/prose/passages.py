"""Cutting a masked reply into passages: its sentences, and its lists and tables with the words that lead them in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from chemproto.scoring.prose.names import MENTION
from chemproto.scoring.prose.statements import statements

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_ITEM = re.compile(rf"\s*(?:[-*•+] |\||[✓✔✅✗✘❌]|#+ \W*{MENTION})|.* \| ")
_ROW = re.compile(rf"(?:\s*\d+(?:  |\t))?\W*{MENTION}")  # a printed table may have an index
_NAME_ALONE = re.compile(rf"#+ \W*{MENTION}|\**{MENTION}[*:]*(?:$|;)")
_HEADING = re.compile(rf"#+ .*|\*\*[^*\d{MENTION[0]}]+\*\*:?|[^\W\d]+:?")
_RULE = re.compile(r"\s*(?:[-*_=]{3,}|```\w*|\$\$|\\[\[\]])?\s*")


@dataclass(frozen=True)
class Passage:
    """A sentence, with any `items` that it leads in. `title` is the heading of its section."""

    lead: str
    items: tuple[str, ...] = ()
    title: str = ""

    @cached_property
    def text(self) -> str:
        return "\n".join([self.lead, *self.items]).replace("**", "").strip()

    @cached_property
    def bold(self) -> str:
        return "; ".join(_BOLD.findall("\n".join([self.lead, *self.items])))

    @cached_property
    def claim(self) -> str:
        """The words that speak for all of it."""
        return self.lead.replace("**", "")

    @property
    def is_row(self) -> bool:
        return not self.lead and len(self.items) == 1

    def lines(self) -> Iterator["Passage"]:
        """The lead and each item, as passages of their own."""
        yield Passage(self.lead, title=self.title)
        for item in self.items:
            yield Passage("", (item,), f"{self.title} {self.claim}".strip())


def passages(masked: str) -> list[Passage]:
    found: list[tuple[str, list[str], str]] = []
    title, gap = "", True
    lines = [*masked.splitlines(), ""]
    for place, line in enumerate(lines):
        if _RULE.fullmatch(line):
            gap = True
            continue
        lead, items, _ = found[-1] if found else ("", [], "")
        leads_in = not items and lead.rstrip("* ").endswith(":")
        # Lines that each open with a name are a list, though they have no bullets.
        in_column = _ROW.match(line) and (leads_in or _ROW.match(lines[place + 1]) or (items and not gap))
        if items and not gap and not _ROW.match(line) and (line[0].isspace() or _NAME_ALONE.match(items[-1])):
            items[-1] += f"; {line.strip(' -*')}"
        elif _ITEM.match(line) or in_column or (_NAME_ALONE.match(line) and _ITEM.match(lines[place + 1])):
            if not (leads_in or (items and (not gap or items[-1][0] == line.lstrip()[0] != "|"))):
                found.append(("", items := [], title))
            items.append(line.strip())
        elif _HEADING.fullmatch(line.strip()) and not re.match(r"\W*(?:yes|no|none)\W*$", line, re.I):
            title = line.strip("#*: ") if line.startswith(("#", "**")) else ""
            found.append((line.strip("#*: ") + ":" * (place < len(lines) - 2), [], title))
        else:
            found += [(sentence, [], title) for sentence in _sentences(line)]
        gap = False
    return [Passage(lead, tuple(items), title) for lead, items, title in found]


def _sentences(line: str) -> Iterator[str]:
    """A remark that is labelled, bracketed or conditional runs to the end of its line."""
    sentences = statements(line)
    for place, sentence in enumerate(sentences):
        if re.match(r"[\W_]*(?:note|caveat|n\.?b|p\.?s|tip)\W*:|[*_]?\([A-Z]", sentence, re.I):
            yield " ".join(sentences[place:])
            return
        if place and re.match(r"(?:However|But|Yet),? (?:its?|they|their)\b", sentence):
            continue
        turn = re.match(r"(?:However|But|Yet),? (?=(?:its?|they|their)\b)(.*)", "".join(sentences[place + 1 :][:1]))
        yield f"{sentence.removesuffix('.')} but {turn[1]}" if turn else sentence
