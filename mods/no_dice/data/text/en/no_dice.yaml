title:
  motto: No luck. No excuses.
