"""A LangGraph agent on the meter, with the library as its tools. It needs `langgraph` and `langchain-openai`.

chemproto run --protocol examples/langgraph_agent.py --protocol code_ir
"""

from langchain_core.tools import StructuredTool
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition

import chemproto
from chemproto.protocols import ANSWER_LINE, Toolbox, Trial

MOST_CALLS = 4


@chemproto.protocol(calls=MOST_CALLS)
def langgraph_agent(trial: Trial) -> str:
    toolbox, endpoint = Toolbox(trial), trial.endpoint

    def tool(name: str, description: str, parameters: dict[str, object]) -> StructuredTool:
        def run(**arguments: object) -> str:
            return toolbox.call(name, arguments)

        return StructuredTool(name=name, description=description, args_schema=parameters, func=run)

    tools = [tool(**definition["function"]) for definition in toolbox.definitions]
    model = ChatOpenAI(
        base_url=endpoint.base_url, api_key=endpoint.api_key, model=endpoint.model, use_responses_api=False
    )

    graph = StateGraph(MessagesState)
    graph.add_node("model", lambda state: {"messages": [model.bind_tools(tools).invoke(state["messages"])]})
    graph.add_node("tools", ToolNode(tools))
    graph.add_edge(START, "model")
    graph.add_conditional_edges("model", tools_condition)
    graph.add_edge("tools", "model")

    messages = [("system", f"Only the tools can see the molecules. {ANSWER_LINE}"), ("user", trial.question)]
    return graph.compile().invoke({"messages": messages}, {"recursion_limit": 2 * MOST_CALLS})["messages"][-1].text
