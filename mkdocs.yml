site_name: guardrails
strict: true
use_directory_urls: false
theme:
  name: material
  font: false # so that the site loads nothing from elsewhere
  features: [content.code.copy, navigation.sections, search.highlight]
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}
validation:
  omitted_files: warn
  anchors: warn
  unrecognized_links: warn
nav:
  - Overview: index.md
  - Tutorial: tutorial.md
  - Write a policy:
      - policies.md
      - checks.md
      - banned-terms.md
      - patterns.md
      - numbers.md
      - citations.md
      - agent-checks.md
      - judge.md
      - languages.md
  - Guard an app:
      - middleware.md
      - python.md
      - agents.md
      - proxy.md
      - streaming.md
  - Run it in production:
      - operations.md
      - records.md
  - Evaluate:
      - replay.md
      - evals.md
      - calibration.md
      - golden.md
      - retrieval.md
      - bootstrap.md
  - Reference:
      - options.md
      - interactions.md
      - log-formats.md
      - api.md
      - nexusiq.md
      - limits.md
      - performance.md
      - architecture.md
