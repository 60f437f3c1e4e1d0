"""The APIs that the proxy serves. Each only translates: the flow around them is the same."""

from groundwire_contracts.requests import ApiName
from groundwire_shared.proxy.apis.base import Api
from groundwire_shared.proxy.apis.chat_completions import ChatCompletions
from groundwire_shared.proxy.apis.messages import Messages
from groundwire_shared.proxy.apis.responses import Responses

APIS: dict[ApiName, Api] = {api.name: api for api in (ChatCompletions(), Responses(), Messages())}
