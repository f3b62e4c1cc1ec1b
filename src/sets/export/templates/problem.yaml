{% if not legacy %}problem_format_version: 2025-09
type: pass-fail
{% elif scoring %}type: scoring
grading:
  show_test_data_groups: true
{% endif -%}
name: {{ name }}
uuid: {{ uuid }}
{{ "author" if legacy else "credits" }}: {{ author }}
source: Baekjoon Online Judge, problem 3190 (restated)
license: {{ license }}
{% if license != "public domain" %}rights_owner: {{ author }}
{% endif -%}
limits:
{%- if not legacy %}
  time_limit: {{ seconds }}
{%- endif %}
  memory: {{ memory }}
