"""An OpenAI Agents SDK agent that cannot change its table, and is asked again if it gets a figure wrong."""

import os
import sys

from agents import Agent, function_tool, set_default_openai_api, set_tracing_disabled
from shop import INSTRUCTIONS, guard, run_sql

from guardrails import Blocked
from guardrails.integrations.openai_agents import GuardedRunner

set_tracing_disabled(True)  # the SDK would send every draft to OpenAI's trace store
set_default_openai_api("chat_completions")  # which every compatible server has

analyst = Agent("analyst", instructions=INSTRUCTIONS, model=os.environ["MODEL"], tools=[function_tool(run_sql)])
runner = GuardedRunner(guard, retries=1)

try:
    print(runner.run_sync(analyst, sys.argv[1]).final_output)
except Blocked as blocked:
    print(blocked.verdict.answer)
