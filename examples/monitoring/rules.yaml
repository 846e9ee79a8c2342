# Written by `guardrails alerts`. Run it again when a check or a target changes.
groups:
  - name: guardrails-support-df94285e
    rules:
      - record: guardrails:judged:increase5m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[5m]))
      - record: guardrails:failed:increase5m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[5m]))
      - record: guardrails:pass_rate:ratio5m
        expr: 1 - guardrails:failed:increase5m{policy="support"} / (guardrails:judged:increase5m{policy="support"} > 0)
      - record: guardrails:judged:increase10m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[10m]))
      - record: guardrails:failed:increase10m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[10m]))
      - record: guardrails:pass_rate:ratio10m
        expr: 1 - guardrails:failed:increase10m{policy="support"} / (guardrails:judged:increase10m{policy="support"} > 0)
      - record: guardrails:judged:increase30m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[30m]))
      - record: guardrails:failed:increase30m
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[30m]))
      - record: guardrails:pass_rate:ratio30m
        expr: 1 - guardrails:failed:increase30m{policy="support"} / (guardrails:judged:increase30m{policy="support"} > 0)
      - record: guardrails:judged:increase1h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[1h]))
      - record: guardrails:failed:increase1h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[1h]))
      - record: guardrails:pass_rate:ratio1h
        expr: 1 - guardrails:failed:increase1h{policy="support"} / (guardrails:judged:increase1h{policy="support"} > 0)
      - record: guardrails:judged:increase6h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[6h]))
      - record: guardrails:failed:increase6h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[6h]))
      - record: guardrails:pass_rate:ratio6h
        expr: 1 - guardrails:failed:increase6h{policy="support"} / (guardrails:judged:increase6h{policy="support"} > 0)
      - record: guardrails:judged:increase2h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[2h]))
      - record: guardrails:failed:increase2h
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[2h]))
      - record: guardrails:pass_rate:ratio2h
        expr: 1 - guardrails:failed:increase2h{policy="support"} / (guardrails:judged:increase2h{policy="support"} > 0)
      - record: guardrails:judged:increase1d
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[1d]))
      - record: guardrails:failed:increase1d
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[1d]))
      - record: guardrails:pass_rate:ratio1d
        expr: 1 - guardrails:failed:increase1d{policy="support"} / (guardrails:judged:increase1d{policy="support"} > 0)
      - record: guardrails:judged:increase3d
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"pass|fail|error"}[3d]))
      - record: guardrails:failed:increase3d
        expr: sum by (policy, check) (increase(guardrails_checks_total{policy="support", outcome=~"fail|error"}[3d]))
      - record: guardrails:pass_rate:ratio3d
        expr: 1 - guardrails:failed:increase3d{policy="support"} / (guardrails:judged:increase3d{policy="support"} > 0)
      - alert: GuardrailsFastBurn
        expr: |
          (
            guardrails:pass_rate:ratio5m{policy="support", check="codenames"} < 0.24975
            and guardrails:failed:increase5m{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase5m{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase5m{policy="support", check="codenames"}
              + 4 * sqrt(0.000999 * guardrails:judged:increase5m{policy="support", check="codenames"})
          ) or (
            guardrails:pass_rate:ratio10m{policy="support", check="codenames"} < 0.24975
            and guardrails:failed:increase10m{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase10m{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase10m{policy="support", check="codenames"}
              + 4 * sqrt(0.000999 * guardrails:judged:increase10m{policy="support", check="codenames"})
          ) or (
            guardrails:pass_rate:ratio30m{policy="support", check="codenames"} < 0.24975
            and guardrails:pass_rate:ratio10m{policy="support", check="codenames"} < 0.24975
            and guardrails:failed:increase30m{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase30m{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase30m{policy="support", check="codenames"}
              + 4 * sqrt(0.000999 * guardrails:judged:increase30m{policy="support", check="codenames"})
          ) or (
            guardrails:pass_rate:ratio1h{policy="support", check="codenames"} < 0.9856
            and guardrails:pass_rate:ratio5m{policy="support", check="codenames"} < 0.9856
            and guardrails:failed:increase1h{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase1h{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase1h{policy="support", check="codenames"}
              + 4 * sqrt(0.000999 * guardrails:judged:increase1h{policy="support", check="codenames"})
          ) or (
            guardrails:pass_rate:ratio6h{policy="support", check="codenames"} < 0.994
            and guardrails:pass_rate:ratio30m{policy="support", check="codenames"} < 0.994
            and guardrails:failed:increase6h{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase6h{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase6h{policy="support", check="codenames"}
              + 4 * sqrt(0.000999 * guardrails:judged:increase6h{policy="support", check="codenames"})
          )
        labels:
          policy: "support"
          check: "codenames"
          severity: "page"
        annotations:
          summary: "Check codenames of policy support passes {{ $value | humanizePercentage }} of answers; its target is 99.9%."
          description: "Run `guardrails replay policy.yaml RECORDS` to see the commonest failures."
          runbook: docs/operations.md#guardrailsfastburn
      - alert: GuardrailsSlowBurn
        expr: |
          (
            guardrails:pass_rate:ratio1d{policy="support", check="codenames"} < 0.997
            and guardrails:pass_rate:ratio2h{policy="support", check="codenames"} < 0.997
            and guardrails:failed:increase1d{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase1d{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase1d{policy="support", check="codenames"}
              + 3 * sqrt(0.000999 * guardrails:judged:increase1d{policy="support", check="codenames"})
          ) or (
            guardrails:pass_rate:ratio3d{policy="support", check="codenames"} < 0.999
            and guardrails:pass_rate:ratio6h{policy="support", check="codenames"} < 0.999
            and guardrails:failed:increase3d{policy="support", check="codenames"} >= 10
            and guardrails:failed:increase3d{policy="support", check="codenames"}
              > 0.001 * guardrails:judged:increase3d{policy="support", check="codenames"}
              + 3 * sqrt(0.000999 * guardrails:judged:increase3d{policy="support", check="codenames"})
          )
        labels:
          policy: "support"
          check: "codenames"
          severity: "ticket"
        annotations:
          summary: "Check codenames of policy support passes {{ $value | humanizePercentage }} of answers; its target is 99.9%."
          description: "Run `guardrails replay policy.yaml RECORDS` to see the commonest failures."
          runbook: docs/operations.md#guardrailsslowburn
      - alert: GuardrailsCheckErrors
        expr: |
          (sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome="error"}[15m])) >= 3)
          / sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome=~"pass|fail|error"}[15m]))
          > 0.001
        labels:
          policy: "support"
          check: "codenames"
          severity: "ticket"
        annotations:
          summary: "Check codenames of policy support cannot judge {{ $value | humanizePercentage }} of answers."
          description: "Run `guardrails replay policy.yaml RECORDS --against recorded`: where verdicts change, the cause was outside the answer. A record's critique names the error."
          runbook: docs/operations.md#guardrailscheckerrors
      - alert: GuardrailsBlockingOnErrors
        expr: |
          (sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome="error"}[5m])) >= 10)
          / sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome=~"pass|fail|error"}[5m]))
          > 0.25
        labels:
          policy: "support"
          check: "codenames"
          severity: "page"
        annotations:
          summary: "Check codenames of policy support blocks {{ $value | humanizePercentage }} of answers because it cannot judge them."
          description: "Run `guardrails replay policy.yaml RECORDS --against recorded`: where verdicts change, the cause was outside the answer. A record's critique names the error."
          runbook: docs/operations.md#guardrailsblockingonerrors
      - alert: GuardrailsCheckOnlySkips
        expr: |
          (sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome="skip"}[5h])) >= 10)
          unless (sum by (policy, check) (increase(guardrails_checks_total{policy="support", check="codenames", outcome=~"pass|fail|error"}[5h])) > 0)
          and on () count(guardrails_checks_total{policy="support", check="codenames"} offset 5h)
        labels:
          policy: "support"
          check: "codenames"
          severity: "ticket"
        annotations:
          summary: "Check codenames of policy support has skipped every answer for 5h."
          description: "Run `guardrails check policy.yaml` on one record to see why it skips."
          runbook: docs/operations.md#guardrailscheckonlyskips
      - alert: GuardrailsNoVerdicts
        expr: |
          (sum(increase(guardrails_verdicts_total{policy="support"}[5h])) == 0)
          unless (sum(increase(guardrails_agent_verdicts_total{policy="support"}[5h])) > 0)
          and on () count(guardrails_verdicts_total{policy="support"} offset 5h)
        labels:
          policy: "support"
          check: "all"
          severity: "ticket"
        annotations:
          summary: "Policy support is loaded, but has judged nothing for 5h."
          description: "Run `curl -s SERVER/metrics | grep guardrails_verdicts_total` before and after a request."
          runbook: docs/operations.md#guardrailsnoverdicts
      - alert: GuardrailsRecordsDropped
        expr: |
          sum by (reason) (increase(guardrails_records_dropped_total[15m]) and on (job, instance) guardrails_checks_total{policy="support"}) > 0
        labels:
          policy: "support"
          check: "all"
          severity: "ticket"
        annotations:
          summary: "Policy support loses records ({{ $labels.reason }})."
          description: "Run `df -h RECORDS` and `ls -ld RECORDS` on the server. Answers are still checked."
          runbook: docs/operations.md#guardrailsrecordsdropped
      - alert: GuardrailsReloadFailed
        expr: |
          max(guardrails_policy_reload_failing{policy="support"}) > 0
        for: 2m
        labels:
          policy: "support"
          check: "all"
          severity: "ticket"
        annotations:
          summary: "Policy support was edited and does not load; its last good revision still runs."
          description: "Run `guardrails test policy.yaml` for the line and the cause. A new worker cannot start on it."
          runbook: docs/operations.md#guardrailsreloadfailed
      - alert: GuardrailsMetricsMissing
        expr: |
          absent(guardrails_checks_total{policy="support"})
        for: 5m
        labels:
          policy: "support"
          check: "all"
          severity: "page"
        annotations:
          summary: "Policy support reports no metrics, so its answers may be unchecked and no other alert can fire."
          description: "Run `curl -s SERVER/metrics | grep guardrails_policy_info` to see which policy runs, if any."
          runbook: docs/operations.md#guardrailsmetricsmissing
