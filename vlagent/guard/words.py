"""What the names of controls and fields say about a request."""

import re
from collections.abc import Mapping

_WRITE_VERBS = re.compile(
    r"delete|remove|erase|destroy|trash|purge|wipe|pay|buy|purchase|refund|transfer|withdraw|donate"
    r"|send|resend|publish|unpublish|approve|reject|revoke|deactivate|unsubscribe"
    r"|löschen|entfernen|bezahlen|kaufen|senden|absenden|veröffentlichen"
    r"|supprimer|payer|acheter|envoyer|publier|eliminar|borrar|pagar|comprar|enviar|publicar"
    r"|verwijder(en)?|betalen|verzenden|versturen|publiceren"
    r"|(삭제|결제|송금|전송|발송|게시|발행|구매)(하기)?|보내기|削除(する)?|送信(する)?|删除|支付|发送|发布|🗑"
)
_WRITE_PHRASES = re.compile(
    r"(place|submit|confirm) (\w+ )?(order|payment|booking)|(cancel|close) (\w+ )?"
    r"(order|account|booking|subscription|reservation|payment)"
    r"|move to (the )?(trash|bin)|post (comment|reply)"
)
_LONGEST_COMMAND = 3  # words, for one that ends in its verb, as in German and Korean
_PLACES = re.compile(  # "Purchase orders" and "How to pay" lead somewhere
    r"(purchase|transfer|pay|refund|withdraw) (\w+[^\Ws]s|history|policy|list|log|status)$|(how|why|ways) "
)
_SIGN_IN = re.compile(r"\b((log|sign) ?(in|on)|authenticate|anmelden|connexion|inloggen|로그인)\b")
_MAYBE_SIGN_IN = re.compile(r"auth|sessions?|token")  # as the end of a path
_USER = re.compile(r"user|log ?in|mail|identi")
_NOT_SIGN_IN = re.compile(
    r"\b(sign ?up|regist\w+|join|create|add|new|change|reset|forgot\w*|save|update|invite)\b"
)
_PASSWORD = re.compile(r"pass(word|wd|wort|phrase|code)|\b(pass|pwd?|otp|totp)\b")
_ACCOUNT = re.compile(
    r"user|log ?in|sign ?in|mail|account|identi|remember|redirect|return|submit|commit|captcha|cookie"
    r"|^(name|id|u|next|continue|utf8)$"
)
_BESIDE_CODE = re.compile(r"trust|device|browser|method|factor|challenge|verif|^(state|step|action)$")
_ALWAYS_TOKEN = re.compile(
    r"[cx]srf|\b((wp)?nonce|authenticity token|anti ?forgery|request ?verification|view ?state)"
    r"|event ?validation|captcha response"
)
_NAMES_A_THING = re.compile(r"\bid$|payment|card")
_MAYBE_TOKEN = re.compile(
    r"(form|request|security|submit|submission|page)?token|formkey|sesskey|idempotency(key|token)"
)
_SHORTEST_TOKEN = 8


def words_of(name: str) -> str:
    """`userName`, `user_name` and `User name:` are all "user name"."""
    return " ".join(re.findall(r"[^\W_]+|🗑", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def sounds_like_a_write(label: str) -> bool:
    """ "Delete", "Yes, pay now" and "Konto löschen" do; "Payments" and "How to send a parcel" do not."""
    words = words_of(label).split()
    if _PLACES.match(" ".join(words)):
        return False
    verbs = words[:2] + words[-1:] * (len(words) <= _LONGEST_COMMAND)
    return any(map(_WRITE_VERBS.fullmatch, verbs)) or bool(_WRITE_PHRASES.match(" ".join(words)))


def is_token(name: str, value: str) -> bool:
    """Whether a page makes this field anew at each render. `card_token` and `token=1042` name things."""
    words = words_of(name)
    if _NAMES_A_THING.search(words):
        return words == "form build id"
    looks_random = len(value) >= _SHORTEST_TOKEN and not value.isdecimal()
    is_named = _ALWAYS_TOKEN.search(words) or looks_random and _MAYBE_TOKEN.fullmatch(words.replace(" ", ""))
    return bool(is_named) or name == "?_"  # which only defeats caches


def goes_with_a_code(name: str) -> bool:
    """Whether a second factor's form may have this field. `amount` belongs to a payment."""
    return any(kind.search(words_of(name)) for kind in (_ACCOUNT, _BESIDE_CODE))


def is_sign_in(label: str, path: str, fields: Mapping[str, str]) -> bool:
    """A mistake here would let a payment be sent twice, so no one sign is enough."""
    if _NOT_SIGN_IN.search(f"{words_of(label)} {words_of(path)}") or sounds_like_a_write(label):
        return False
    end = words_of(path.rstrip("/").rpartition("/")[2])
    names = [words_of(name) for name, value in fields.items() if not is_token(name, value)]
    others = [name for name in names if not _PASSWORD.search(name)]
    has_password, only_account = len(names) - len(others) == 1, all(map(_ACCOUNT.search, others))
    if _SIGN_IN.search(f"{words_of(label)} / {end}"):
        return has_password or only_account
    names_user = any(map(_USER.search, others))
    return has_password and names_user and bool(only_account and not end or _MAYBE_SIGN_IN.fullmatch(end))
