"""Turns a chat run, or the model server's own reply, into what an OpenAI client expects."""
