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
_SIGN_IN = re.compile(r"\b((log|sign) ?(in|on)|auth\w*|sessions?|anmelden|connexion|inloggen|로그인)\b")
_NOT_SIGN_IN = re.compile(
    r"\b(sign ?up|regist\w+|join|create|add|new|change|reset|forgot\w*|save|update|invite)\b"
)
_PASSWORD = re.compile(r"pass(word|wd|wort|phrase|code)|\b(pass|pwd?|otp|totp)\b")
_ACCOUNT = re.compile(
    r"user|log ?in|sign ?in|mail|account|identi|remember|redirect|return|submit|commit|captcha|cookie"
    r"|^(name|id|u|next|continue|utf8)$"
)
_ALWAYS_TOKEN = re.compile(
    r".*(csrf|xsrf|nonce|authenticity|forgery|requestverification|viewstate|eventvalidation|captcharesponse).*"
)
_MAYBE_TOKEN = re.compile(
    r"(form|request|security|submit|submission|page)?token|form(key|buildid)|sesskey|idempotency(key|token)"
)
_SHORTEST_TOKEN = 8


def words_of(name: str) -> str:
    """`userName`, `user_name` and `User name:` are all "user name"."""
    return " ".join(re.findall(r"[^\W_]+|🗑", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))


def sounds_like_a_write(label: str) -> bool:
    """ "Delete", "Yes, pay now" and "Konto löschen" do; "Payments" and "How to send a parcel" do not."""
    words = words_of(label).split()
    verbs = words[:2] + words[-1:] * (len(words) <= _LONGEST_COMMAND)
    return any(map(_WRITE_VERBS.fullmatch, verbs)) or bool(_WRITE_PHRASES.match(" ".join(words)))


def is_token(name: str, value: str) -> bool:
    """Whether a page makes this field anew at each render. `card_token` and `token=1042` name things."""
    letters = words_of(name).replace(" ", "")
    looks_random = len(value) >= _SHORTEST_TOKEN and not value.isdecimal()
    defeats_caches = name == "?_"
    return bool(
        _ALWAYS_TOKEN.fullmatch(letters) or looks_random and _MAYBE_TOKEN.fullmatch(letters) or defeats_caches
    )


def is_sign_in(label: str, path: str, fields: Mapping[str, str]) -> bool:
    """Two of three signs must agree: it is called so, it has one password, it has only account fields."""
    said = f"{words_of(label)} {words_of(path)}"
    if _NOT_SIGN_IN.search(said) or sounds_like_a_write(label):
        return False
    names = [words_of(name) for name, value in fields.items() if not is_token(name, value)]
    others = [name for name in names if not _PASSWORD.search(name)]
    signs = (
        _SIGN_IN.search(said),
        len(names) - len(others) == 1,
        names and all(map(_ACCOUNT.search, others)),
    )
    return sum(map(bool, signs)) >= 2
