"""Second-factor codes (RFC 6238), made from a secret that holds their seed."""

import asyncio
import re
import time

import pyotp

from vlagent.errors import UsageError

LEAST_SECONDS = 3.0  # of a code's life that must be left, to type it and send it
_used: dict[str, int] = {}  # the last period in which this process typed a code, by seed


class Totp:
    def __init__(self, generator: pyotp.TOTP) -> None:
        self._generator = generator
        self.seed = generator.secret

    @classmethod
    def of(cls, name: str, value: str) -> "Totp | None":
        """For an otpauth:// address, and for the seed in a secret named TOTP or ..._TOTP; else None."""
        is_address = value.strip().startswith("otpauth://")
        # A ready code is typed as it is. A job that is only being denied has the name for its value.
        is_seed = name.upper().rpartition("_")[2] == "TOTP" and not re.fullmatch(r"\d{6,8}|\{\w+\}", value)
        if not (is_address or is_seed):
            return None
        try:
            seed = re.sub(r"[\s-]", "", value).upper()
            generator = pyotp.parse_uri(value.strip()) if is_address else pyotp.TOTP(seed)
            if isinstance(generator, pyotp.TOTP) and generator.byte_secret() and generator.interval > 0:
                return cls(generator)
        except ValueError:
            pass  # its message may quote the seed
        raise UsageError(f"secret {name} is neither a base32 seed nor an otpauth://totp/ address")

    def code(self) -> str:
        now = time.time()
        _used[self.seed] = int(now // self._generator.interval)
        return self._generator.at(int(now))

    async def wait_until_fresh(self) -> None:
        """A site takes each code once, and only while it lasts."""
        interval = self._generator.interval
        while True:
            period, spent = divmod(time.time(), interval)
            if _used.get(self.seed) != period and interval - spent >= min(LEAST_SECONDS, interval / 2):
                _used[self.seed] = int(period)  # so that another worker waits for the next
                return
            await asyncio.sleep(interval - spent)
