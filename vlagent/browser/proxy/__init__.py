"""The proxy that all of Chromium's traffic passes. It ends TLS, so the gate sees every request."""

from vlagent.browser.proxy.listener import Proxy, run_proxy
from vlagent.browser.proxy.replies import ERROR_HEADER

__all__ = ["ERROR_HEADER", "Proxy", "run_proxy"]
