import base64
from types import SimpleNamespace

import pytest

from vlagent.errors import ToolError, UsageError
from vlagent.guard import totp
from vlagent.guard.secrets import Secrets

HOME, OTHER = "https://shop.test", "https://pay.test"
SEED = base64.b32encode(b"12345678901234567890").decode()  # of RFC 6238's test vectors


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=59.0, time=lambda: clock.now)

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(totp, "time", clock)
    monkeypatch.setattr(totp, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(totp, "_used", {})
    return clock


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("TOTP", SEED, "287082"),
        ("SHOP_TOTP", f"{SEED[:4]} {SEED[4:]}".lower(), "287082"),
        ("CODE", f"otpauth://totp/Shop:ada?secret={SEED}&digits=8", "94287082"),
    ],
)
def test_a_code_is_typed_and_both_it_and_its_seed_are_masked(clock, name, value, code):
    secrets, placeholder = Secrets({name: value}, start_origin=HOME), f"{{{name}}}"
    assert secrets.fill(placeholder, HOME) == code
    clock.now = 1111111109
    assert (later := secrets.fill(placeholder, HOME)).endswith("081804")
    assert secrets.mask(f"{code} {later} {SEED}") == " ".join([placeholder] * 3)
    assert secrets.misplaced(f"code={code}", OTHER) == name and secrets.unmask(placeholder) == placeholder
    with pytest.raises(ToolError):
        secrets.fill(placeholder, OTHER)


async def test_a_code_that_is_about_to_lapse_or_was_used_is_waited_out(clock):
    for expected in (60, 90):
        await Secrets({"TOTP": SEED}).freshen("{TOTP}")
        assert clock.now == expected


def test_a_ready_code_and_a_password_that_looks_like_a_seed_are_typed_as_they_are():
    assert (
        Secrets({"TOTP": "123456", "PW": SEED}, start_origin=HOME).fill("{TOTP} {PW}", HOME)
        == f"123456 {SEED}"
    )


@pytest.mark.parametrize(
    "value", ["not base 32!", "otpauth://hotp/x?secret=AAAAAAAA&counter=1", "otpauth://totp/x"]
)
def test_a_bad_seed_is_refused_without_being_shown(value):
    with pytest.raises(UsageError, match="seed") as error:
        Secrets({"TOTP": value})
    assert value not in str(error.value)
