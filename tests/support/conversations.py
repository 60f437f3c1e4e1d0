"""One conversation in the three forms that `messages` takes."""

SYSTEM = "You are the assistant of a parcel service."
ASKED = "How heavy is parcel 70006?"
ARGUMENTS = '{"parcel": "70006"}'
RESULT = "Parcel 70006 weighs 12 kg."

CHAT = [
    {"role": "system", "content": SYSTEM},
    {"role": "user", "content": ASKED},
    {
        "role": "assistant",
        "content": None,
        "tool_calls": [
            {"id": "c1", "type": "function", "function": {"name": "track", "arguments": ARGUMENTS}}
        ],
    },
    {"role": "tool", "tool_call_id": "c1", "content": RESULT},
]
RESPONSES = [
    {"role": "developer", "content": SYSTEM},
    {"type": "message", "role": "user", "content": [{"type": "input_text", "text": ASKED}]},
    {"type": "function_call", "id": "f1", "call_id": "c1", "name": "track", "arguments": ARGUMENTS},
    {"type": "function_call_output", "call_id": "c1", "output": RESULT},
]
ANTHROPIC = [
    {"role": "system", "content": [{"type": "text", "text": SYSTEM}]},
    {"role": "user", "content": ASKED},
    {
        "role": "assistant",
        "content": [
            {"type": "thinking", "thinking": "I need the parcel.", "signature": "x"},
            {"type": "tool_use", "id": "c1", "name": "track", "input": {"parcel": "70006"}},
        ],
    },
    {
        "role": "user",
        "content": [
            {
                "type": "tool_result",
                "tool_use_id": "c1",
                "content": [{"type": "text", "text": RESULT}],
            }
        ],
    },
]
FORMS = {"chat": CHAT, "responses": RESPONSES, "anthropic": ANTHROPIC}
