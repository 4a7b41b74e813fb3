"""The same Chromium with no guards, to compare with, and a certificate that both accept."""

import os
import ssl
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import trustme
from cryptography import x509
from playwright.async_api import BrowserContext, async_playwright

from vlagent.browser.certificates import spki_hash
from vlagent.browser.executable import ensure_chromium
from vlagent.browser.start import QUIET_FEATURES, QUIET_FLAGS, BrowserOptions, is_root

NEVER_CONNECTED = "lookup.localhost"  # names under it are left for Chromium to look up, which it logs
# Even unguarded, it can reach no other machine by name.
_NAMES = f"MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.{NEVER_CONNECTED}"


class Certificate(NamedTuple):
    pem: Path  # with its private key
    spki_hash: str

    def server_context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.pem)
        return context


@contextmanager
def loopback_certificate() -> Iterator[Certificate]:
    """Meanwhile the proxy trusts its authority, and sends loopback to no other proxy."""
    authority = trustme.CA()
    issued = authority.issue_cert("127.0.0.1")
    with tempfile.TemporaryDirectory() as folder:
        trusted, pem = Path(folder, "authority.pem"), Path(folder, "server.pem")
        authority.cert_pem.write_to_path(trusted)
        issued.private_key_and_cert_chain_pem.write_to_path(pem)
        with patch.dict(os.environ, SSL_CERT_FILE=str(trusted), no_proxy="*"):
            yield Certificate(
                pem, spki_hash(x509.load_pem_x509_certificate(issued.cert_chain_pems[0].bytes()))
            )


@asynccontextmanager
async def unguarded(certificate: Certificate, options: BrowserOptions) -> AsyncIterator[BrowserContext]:
    flags = [
        *QUIET_FLAGS,
        # Hiding an address would announce a name to the local network.
        f"--disable-features={','.join(QUIET_FEATURES)},WebRtcHideLocalIpsWithMdns",
        "--no-proxy-server",
        "--short-reporting-delay",
        f"--host-resolver-rules={_NAMES}",
        f"--ignore-certificate-errors-spki-list={certificate.spki_hash}",
        *([f"--log-net-log={options.net_log}"] if options.net_log else []),
    ]
    executable = await ensure_chromium(options.executable)
    process: dict[str, Any] = {
        "executable_path": executable,
        "chromium_sandbox": not is_root(),
        "args": flags,
    }
    pages: dict[str, Any] = {"viewport": dict(zip(("width", "height"), options.viewport, strict=True))}
    async with async_playwright() as playwright:
        if options.profile:
            context = await playwright.chromium.launch_persistent_context(options.profile, **process, **pages)
        else:
            context = await (await playwright.chromium.launch(**process)).new_context(**pages)
        try:
            yield context
        finally:
            await (context.browser or context).close()
