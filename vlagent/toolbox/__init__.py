"""The tools that a policy can call."""

from vlagent.toolbox import ending, fields, files, mouse, navigation, reading
from vlagent.toolbox.tool import Tool

TOOLS: tuple[Tool, ...] = (
    mouse.click,
    mouse.click_at,
    fields.type,
    fields.select,
    fields.press,
    mouse.scroll,
    mouse.hover,
    mouse.drag,
    navigation.goto,
    navigation.back,
    navigation.new_tab,
    navigation.switch_tab,
    navigation.close_tab,
    files.upload,
    files.download,
    reading.wait,
    reading.screenshot,
    reading.read_page,
    reading.read_chart,
    ending.finish,
    ending.give_up,
)
