"""The marks of money."""

import re

_CODES = "USD EUR GBP CHF KRW JPY CNY INR CAD AUD NZD SGD HKD MYR IDR THB AED ZAR SEK NOK DKK PLN CZK BRL MXN"
CURRENCY = re.compile(
    rf"(?<![^\W\d])(?:{'|'.join(_CODES.split())}|RM|Rs|Rp|[Ee]uros?|EURO|[A-Z]{{1,2}}\$)(?![^\W\d])"
    r"|[$€£¥₩₹￦]|(?<![^\W\d])원(?![^\W\d])|(?<=\d)원"
)
CODES = {"€": "EUR", "£": "GBP", "₩": "KRW", "￦": "KRW", "원": "KRW", "₹": "INR", "$": "USD", "RM": "MYR"}
