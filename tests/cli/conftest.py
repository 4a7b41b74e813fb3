from tests.agent.shop import impatient, shop  # noqa: F401
