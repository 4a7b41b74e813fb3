from tests.driver import driver  # noqa: F401
