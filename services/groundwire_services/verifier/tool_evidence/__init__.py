"""The verdict from what Wikipedia, a web search or the calculator found."""
