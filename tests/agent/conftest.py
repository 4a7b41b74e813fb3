from tests.agent.bank import bank  # noqa: F401
from tests.agent.shop import impatient, shop  # noqa: F401
