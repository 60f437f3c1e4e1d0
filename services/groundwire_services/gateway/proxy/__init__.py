"""From a chat run, or from the model's server itself, to what an OpenAI client expects."""
