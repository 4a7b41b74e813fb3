"""What a flow expects of a step, and proposes to be allowed, from what the step once did."""

import re
import shlex
from collections.abc import Collection
from urllib.parse import unquote_plus, urlsplit

from vlagent.agent.conditions import has_words
from vlagent.core import Element, Observation, Write
from vlagent.guard.hosts import Origin
from vlagent.guard.request import READ_METHODS
from vlagent.guard.words import words_of

_VARIES = re.compile(r"\d+|(?=.*\d{3}|.{16})(?=.*\d).*|.*\{\w+\}.*")  # an id, a token or a secret
_ONLY_READS = re.compile(r"search|query|filter|lookup|suggest(ions)?|autocomplete|find")
_SUCCESS = re.compile(
    r"\b(thanks?|success\w*|saved|created|added|received|confirmed|placed|sent|submitted|completed?|updated"
    r"|deleted|removed|uploaded|booked|danke|erfolgreich|gespeichert|merci|enregistrée?|gracias|guardado)\b|완료",
    re.IGNORECASE,
)
_FAILURE = re.compile(r"\b(not|no|error|failed|cannot|nicht)\b|n['’]t\b", re.IGNORECASE)
_MOST_WORDS = 6


def general_address(url: str, typed: Collection[str]) -> str:
    """Path and query, with a * for each part that another run would not repeat."""

    def general(part: re.Match[str]) -> str:
        return "*" if _VARIES.fullmatch(part[0]) or unquote_plus(part[0]) in typed else part[0]

    parts = urlsplit(url)
    # The first part names a section of the site, even if someone has typed that word.
    path = re.sub(r"(?<=./)[^/]+|[^/]*\{\w+\}[^/]*", general, parts.path or "/")
    query = re.sub(r"(?<==)[^&]+", general, parts.query)
    return path + (f"?{query}" if query else "")


def general_field(control: Element, typed: Collection[str]) -> str:
    """As `seen.field` has it. A link's address or a button's value may hold a row's id, or a token."""
    if control.role == "link" and control.field:
        return general_address(control.field, typed)
    name, _, value = control.field.partition("=")
    return f"{name}=*" if control.role == "button" and _VARIES.fullmatch(value) else control.field


def pattern_of(write: Write, start_url: str, typed: Collection[str]) -> str:
    """As `--approve` takes it."""
    target = write.target
    if origin := Origin.of(target):
        # A site's own * must not become a wildcard, and a pattern has no way to say one.
        address = general_address(target.replace("*", "%2A"), typed)
        target = ("" if origin == Origin.of(start_url) else str(origin)) + address
    return f"{write.method} " + (shlex.quote(target) if re.search(r"""[\s'"\\]""", target) else target)


def only_reads(write: Write) -> bool:
    """A guess, which is why a person must accept it: "POST /api/search", but not "POST /saved-search"."""
    end = words_of(urlsplit(write.target).path.rstrip("/").rpartition("/")[2])
    return write.method in ("POST", "QUERY", *READ_METHODS) and bool(_ONLY_READS.fullmatch(end))


def new_address(before: Observation, after: Observation, typed: Collection[str]) -> str:
    """A `url=` condition that became true, if there is one."""
    old, new = (general_address(page.url, typed) for page in (before, after))
    return f"url={new}" if new != old and after.url.startswith("http") else ""


def success_message(before: Observation, after: Observation, typed: Collection[str]) -> str:
    """A `text=` condition from a new line such as "Thank you", without the parts that vary."""
    values = [rf"(?<!\w){re.escape(value)}(?!\w)" for value in sorted(typed, key=len, reverse=True) if value]
    varying = re.compile("|".join([*values, r"\S*\d\S*|\{\w+\}|[“\"«].*?[”\"»]|[.,:;!|()]"]), re.IGNORECASE)
    old = set(before.text.splitlines())
    for line in after.text.splitlines():
        if line in old or "|" in line or _FAILURE.search(line):
            continue
        for part in filter(_SUCCESS.search, varying.split(line)):
            words = part.split()
            if len(words) <= _MOST_WORDS and not has_words(before.text, part):
                return f"text={' '.join(words)}"
    return ""
