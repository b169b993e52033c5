"""A pydantic-ai agent on the meter, with the library as its tools. It needs `pydantic-ai-slim[openai]`.

chemproto run --protocol examples/pydantic_ai_agent.py --protocol code_ir
"""

from pydantic_ai import Agent, Tool
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.usage import UsageLimits

import chemproto
from chemproto.protocols import ANSWER_LINE, Toolbox, Trial

MOST_CALLS = 4


@chemproto.protocol(calls=MOST_CALLS)
async def pydantic_ai_agent(trial: Trial) -> str:
    toolbox, endpoint = Toolbox(trial), trial.endpoint

    def tool(name: str, description: str, parameters: dict[str, object]) -> Tool:
        return Tool.from_schema(lambda **arguments: toolbox.call(name, arguments), name, description, parameters)

    provider = OpenAIProvider(base_url=endpoint.base_url, api_key=endpoint.api_key)
    agent = Agent(
        OpenAIChatModel(endpoint.model, provider=provider),
        instructions=f"Only the tools can see the molecules. {ANSWER_LINE}",
        tools=[tool(**definition["function"]) for definition in toolbox.definitions],
    )
    async with agent:
        return (await agent.run(trial.question, usage_limits=UsageLimits(request_limit=MOST_CALLS))).output
