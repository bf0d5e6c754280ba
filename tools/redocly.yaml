# The recommended rules, with each warning made an error.
extends: [recommended-strict]
rules:
  info-license: warn # The project names no licence.
