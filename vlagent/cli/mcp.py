from typing import Any

from vlagent.cli.options import agent_keywords, with_run_options


@with_run_options(without=("accept", "job_id", "save_flow", "until", "as_json"))
def mcp(**options: Any) -> None:
    """Serve tasks, browser tools and document tools to an MCP client, on stdin and stdout."""
    from vlagent.agent.agent import Agent
    from vlagent.agent.background import run_blocking
    from vlagent.serving.server import serve_stdio

    for_agent, for_run = agent_keywords(options | {"as_json": False})
    run_blocking(serve_stdio(Agent(**for_agent), for_run.get("url")))
