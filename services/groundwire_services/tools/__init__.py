"""The tools service: evidence from Wikipedia, Wolfram Alpha, web search and a calculator."""
