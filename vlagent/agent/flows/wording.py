"""What two labels' words say about being the same control, whatever their likeness in meaning."""

import re

from vlagent.guard.words import words_of

# Labels that differ in these are close in meaning, and still different things.
_CONTRASTS = [
    [set(side.split()) for side in sides.split("|")]
    for sides in (
        "first given|middle|last family surname",
        "billing|shipping delivery",
        "home personal private|work business office",
        "start begin from resume|end until stop pause",
        "in|out",
        "open reopen|close",
        "show|hide",
        "pay|refund",
        "archive|restore",
        "old current previous|new next",
        "back previous|continue proceed next",
        "net|gross",
        "min minimum|max maximum",
        "import upload|export download",
        "buy|sell",
        "debit|credit",
        "enable activate on|disable deactivate off",
        "kg|g|lb lbs",
        "mm|cm|km|inches|miles",
        "minutes|hours|days|weeks|months|years",
        "eur|usd|gbp|chf|cents",
    )
]
# A label that gains or loses one of these groups does something else.
_TURNS = [
    set(words.split())
    for words in (
        "delete remove erase trash discard destroy clear empty reset",
        "cancel reject decline deny refuse withdraw revoke undo void",
        "not no never don without unsubscribe unpublish",
        "draft later preview",
        "all every",
    )
]
_GOES_ON = re.compile(r"(submit|save|send|continue|next|finish|confirm|complete|done|ok|proceed|update)\b")


def contradicts(old: str, new: str, of_value: bool = False) -> bool:
    """ "Line 2" is not "Line 1", nor "Middle name" "Last name", nor "Cancel order" "Place order".

    In the name `of_value`, any word that gives way to one of a contrast told it from another.
    """
    before, after = _words(old), _words(new)
    lost = before - after
    if any(word.isdecimal() or f"un{word}" in after for word in lost):
        return True
    if any(f"un{word}" in lost for word in after - before):
        return True
    if any(after == {f"{word}{end}"} for word in lost for end in ("d", "ed", "ing")) and not of_value:
        return True  # "Following" undoes "Follow"
    if any(bool(before & words) != bool(after & words) for words in _TURNS):
        return True
    for sides in _CONTRASTS:
        had, has = ({at for at, side in enumerate(sides) if side & words} for words in (before, after))
        if has and not had & has and (had or of_value and before & after and lost):
            return True
    return False


def only_goes_on(old: str, new: str) -> bool:
    """ "Submit" or "Next" says nothing of its form, so it can stand for any button that sends one."""
    old, new = words_of(old), words_of(new)
    return bool(_GOES_ON.fullmatch(new) or _GOES_ON.fullmatch(old) and _GOES_ON.match(new))


def _words(label: str) -> set[str]:
    return set(re.sub(r"(?<=\w) no$", "", words_of(label)).split())  # in "Invoice no." it means a number
