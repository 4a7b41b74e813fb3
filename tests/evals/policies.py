from vlagent.core import Call, Decision


class Scripted:
    """`script(task, observation, steps)` gives each call."""

    def __init__(self, script):
        self.script = script

    async def decide(self, task, observation, steps, tools):
        return Decision(call=self.script(task, observation, steps))


def call_on(observation, tool, role, name=None, **arguments):
    element = next(e for e in observation.elements if e.role == role and name in (None, e.name))
    return Call(tool=tool, target=element.target(), arguments=arguments)


def finishes(task, observation, steps):
    return Call(tool="finish")
