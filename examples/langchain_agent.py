"""A LangChain agent that cannot change its table, and is asked again if it gets a figure wrong."""

import os
import sys

from langchain.agents import create_agent
from shop import INSTRUCTIONS, guard, run_sql

from guardrails.integrations.langchain import GuardMiddleware

analyst = create_agent(
    f"openai:{os.environ['MODEL']}",
    tools=[run_sql],
    system_prompt=INSTRUCTIONS,
    middleware=[GuardMiddleware(guard, retries=1)],
)

state = analyst.invoke({"messages": [("user", sys.argv[1])]})
print(state["messages"][-1].text)  # the policy's message, if the answer was blocked
