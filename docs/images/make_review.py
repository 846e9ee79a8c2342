"""Draws review.png: python docs/images/make_review.py"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

POLICY = """
checks:
  - {type: numbers, action: correct}
  - type: citations
  - {id: codenames, type: banned_terms, terms: [project falcon]}
"""
CASE = {
    "id": "a2",
    "created_at": "2026-05-24T09:12:00Z",
    "route": "sql_rag",
    "query": "How did the regions do in Q4?",
    "answer": "| Region | Revenue |\n|---|--:|\n| West | $1.84M |\n| East | $1.48M |\n| North | $1.07M |\n\n"
    "Together they brought in $4.21M [1]. Returns fell to 2.4% of orders [2]. We now run 38 shops.",
    "sources": [
        {
            "kind": "sql",
            "rows": [
                {"region": "West", "revenue": 1842310.55, "orders": 7231},
                {"region": "East", "revenue": 1296480.2, "orders": 5408},
                {"region": "North", "revenue": 1071904.35, "orders": 4466},
            ],
        },
        {
            "title": "Q4_report.pdf",
            "page": 3,
            "rank": 1,
            "ranking_score": 0.82,
            "text": "Returns fell to 2.4% of orders after the new size guide went live in October.",
        },
    ],
    "metadata": {"ttft_ms": 180},
}
GUARDRAILS = [sys.executable, "-m", "guardrails"]

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    others = [CASE | {"id": f"a{day - 22}", "created_at": f"2026-05-{day}T09:00:00Z"} for day in (23, 25)]
    Path(folder, "log.jsonl").write_text("\n".join(map(json.dumps, [CASE, *others])))
    Path(folder, "policy.yaml").write_text(POLICY)
    subprocess.run([*GUARDRAILS, "evals", "import", "log.jsonl", "--policy", "policy.yaml"], cwd=folder, check=True)
    with subprocess.Popen([*GUARDRAILS, "serve", "--port", "0"], cwd=folder, stderr=subprocess.PIPE) as server:
        try:
            address = server.stderr.readline().decode().split()[-1]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1200, "height": 1010})
            page.add_init_script("localStorage.setItem('guardrails.name', 'reviewer')")
            page.goto(f"{address}review/answer?at=a2")
            page.hover(".answer mark.sure")
            page.screenshot(path=Path(__file__).with_name("review.png"))
        finally:
            server.terminate()
