"""Evaluates arithmetic safely: only allowed syntax, no built-ins, and a limited child process."""

import ast
import sys
from decimal import Decimal

from groundwire_services.tools.calculator import child
from groundwire_services.tools.errors import BadArgumentError, ToolFailedError
from groundwire_shared.lang import english
from groundwire_shared.sandbox import Bounds, ChildFailedError, run_confined

_BOUNDS = Bounds(cpu_s=1, wall_s=20, memory_bytes=256 * 2**20, output_bytes=1000)
_ALLOWED = (
    *(ast.Expression, ast.BinOp, ast.UnaryOp, ast.Call, ast.Name, ast.Load, ast.Constant),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.USub, ast.UAdd),
)
_ADVICE = f"use only numbers, + - * / // % **, brackets and {', '.join(child.NAMES)}"


async def evaluate(expression: str) -> Decimal:
    """The value of an untrusted expression."""
    return await evaluate_in_child(_validated(expression))


async def evaluate_in_child(code: str) -> Decimal:
    """The value of code that is already validated, computed in the child process."""
    command = (sys.executable, "-I", "-S", child.__file__)
    try:
        outcome = (await run_confined(command, code.encode(), _BOUNDS)).decode().strip()
    except ChildFailedError as failure:
        raise ToolFailedError(*failure.args) from None
    if outcome.startswith("!"):
        raise BadArgumentError(english(f"causes.{outcome[1:]}"))
    return Decimal(outcome)


def _validated(expression: str) -> str:
    try:
        tree = ast.parse(expression.strip().replace("^", "**"), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise BadArgumentError(f"it is no expression; {_ADVICE}") from None
    if not all(map(_is_allowed, ast.walk(tree))):
        raise BadArgumentError(_ADVICE)
    try:
        return ast.unparse(_GuardPowers().visit(tree))
    except RecursionError:
        raise BadArgumentError(english("causes.too_many_operations")) from None


def _is_allowed(node: ast.AST) -> bool:
    match node:
        case ast.Constant():
            return type(node.value) in (int, float)
        case ast.Name():
            return node.id in child.NAMES
    return isinstance(node, _ALLOWED)


class _GuardPowers(ast.NodeTransformer):
    """Replaces `**` with the child's `pow`, which limits the size of a result."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        is_power = isinstance(node.op, ast.Pow)
        return ast.Call(ast.Name("pow"), [node.left, node.right], []) if is_power else node
