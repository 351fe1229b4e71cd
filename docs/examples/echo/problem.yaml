name: Echo
limits:
  time_limit: 5
