"""A Pydantic AI agent that cannot change its table, and is asked again if it gets a figure wrong."""

import os
import sys

from pydantic_ai import Agent
from shop import INSTRUCTIONS, guard, run_sql

from guardrails import Blocked
from guardrails.integrations.pydantic_ai import GuardCapability

analyst = Agent(
    f"openai-chat:{os.environ['MODEL']}",
    instructions=INSTRUCTIONS,
    tools=[run_sql],
    capabilities=[GuardCapability(guard, retries=1)],
)

try:
    print(analyst.run_sync(sys.argv[1]).output)
except Blocked as blocked:
    print(blocked.verdict.answer)
