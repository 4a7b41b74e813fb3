"""A shop with a form and a chart, and a model that knows its way round it."""

import re

from tests.agent.larger.scripted import calls, text_of

HOME = """<h1>Shop</h1><p>A kettle costs 12.50</p>
<form method=post action=/orders><label>Name <input name=name></label><button>Place order</button></form>
<svg aria-label=Sales viewBox="0 0 250 240" width=500 font-size=11>
<text x=10 y=214>0</text><text x=10 y=114>50</text><text x=10 y=14>100</text>
<text x=70 y=226>Tea</text><text x=170 y=226>Milk</text>
<rect x=60 y=170 width=40 height=40 fill=red /><rect x=160 y=88 width=40 height=122 fill=red /></svg>"""


def open_shop(serve):
    shop = serve({"/": HOME, "POST /orders": "Thank you. <a href=/>Return</a>"})
    shop.routes["GET /orders"] = lambda _: "Orders: " + ", ".join(names(shop))
    return shop


def names(shop):
    return [write.form["name"] for write in shop.writes]


def shopper(body):
    """A scripted model's reply. It orders when the task says for whom, and else tells the price."""
    prompt = text_of(body)
    name = re.search(r"order for (\w+)", prompt)
    if not name or "Thank you" in prompt:
        reply = calls("finish", answer="12.50")
    elif "This is step 1." in prompt:
        reply = calls("type", target=ref(prompt, "Name"), text=name[1])
    else:
        reply = calls("click", target=ref(prompt, "Place order"))
    return reply | {"usage": {"prompt_tokens": 1000, "completion_tokens": 100}}


def ref(text, label):
    return int(re.search(rf'^\[(\d+)\] \w+ "{label}"', text, re.MULTILINE)[1])
