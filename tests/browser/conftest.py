from tests.browser.proxied import certificate, names, site  # noqa: F401
from tests.driver import driver  # noqa: F401
