"""Evaluates the expressions of templates: `w / 2 - 3`, `object.name`, `gold if rich else ink`.

Python's parser reads the text, but nothing is executed: only the forms listed here have a meaning,
and a dot looks into the mappings that a game hands over, never into Python objects.
"""

import ast
import math
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from generator.findings import Fault, Where, quoted, unknown
from generator.i18n.messages import PLACEHOLDER
from generator.images.pictures import Picture
from generator.limits import MAX_EXPRESSION_LENGTH, MAX_VALUE_LENGTH
from generator.packs.nodes import ShownNumber
from generator.templating.colours import is_light

Scope = Mapping[str, Any]
_Evaluator = Callable[[Scope], Any]
_MAX_NUMBER = 1e9
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": min,
    "max": max,
    "len": len,
    "floor": math.floor,
    "ceil": math.ceil,
    "sqrt": math.sqrt,
    "is_light": is_light,
    "is_round": lambda picture: isinstance(picture, Picture) and picture.is_round,
}
_CONSTANTS = {"true": True, "false": False, "none": None}
# A text in quotes, or a name with its parts: card.2nd_effect.
_DOTTED = re.compile(r""""(?:\\.|[^"])*"|'(?:\\.|[^'])*'|(?<![\w.])([^\W\d]\w*)((?:\.\w+)+)""")


class TemplateTooLarge(Fault):
    """A template nests or repeats past a limit, so nothing more of its face is drawn."""

    def __init__(self, where: Where, message: str) -> None:
        super().__init__(where, "limit-exceeded", message)


class _InvalidExpression(Exception):
    """The message tells the user what is wrong with an expression."""


def evaluate(expression: str, scope: Scope, where: Where) -> Any:
    """Work out the value of an expression. Raises Fault if it has none."""
    try:
        return _compiled(expression)(scope)
    except _InvalidExpression as error:
        raise Fault(where, "invalid-expression", str(error)) from None
    except (ArithmeticError, TypeError, ValueError, IndexError) as error:
        message = f"{quoted(expression)} cannot be worked out: {error}"
        raise Fault(where, "invalid-expression", message) from None


def fill(text: str, scope: Scope, where: Where) -> Any:
    """Replace each `{expression}`. Text that is one placeholder gives the value as it is."""
    if (whole := PLACEHOLDER.fullmatch(text)) and whole[1]:
        return evaluate(whole[1], scope, where)
    if "{" not in text:
        return text
    length = 0

    def replacement(match: re.Match[str]) -> str:
        nonlocal length
        part = _as_string(evaluate(match[1], scope, where), where) if match[1] else match[0][0]
        length += len(part)
        if length > MAX_VALUE_LENGTH:
            message = f"this text grows to over {MAX_VALUE_LENGTH:,} characters; shorten it"
            raise Fault(where, "limit-exceeded", message)
        return part

    return PLACEHOLDER.sub(replacement, text)


def fill_text(text: str, scope: Scope, where: Where) -> str:
    """Replace each `{expression}`, and always give text."""
    return _as_string(fill(text, scope, where), where)


def _as_string(value: Any, where: Where) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, ShownNumber):
        return value.text
    if isinstance(value, int | float):
        return str(int(value)) if value == int(value) else f"{value:g}"
    if value is None:
        return ""
    message = "only text and numbers can be printed; name one field of this value"
    raise Fault(where, "invalid-expression", message)


def number(value: Any) -> float:
    """Return the value if it is a number of ordinary size, or raise ValueError."""
    if isinstance(value, (float, int)) and abs(value) < _MAX_NUMBER:
        return value
    raise ValueError("it needs a number of ordinary size")


@lru_cache(maxsize=4096)
def _compiled(expression: str) -> _Evaluator:
    if re.fullmatch(r"#[0-9a-fA-F]{6}", expression):
        return lambda scope: str(expression).lower()
    if len(expression) > MAX_EXPRESSION_LENGTH:
        message = f"an expression has over {MAX_EXPRESSION_LENGTH} characters; split it"
        raise _InvalidExpression(message)
    try:
        with warnings.catch_warnings(action="ignore"):  # Python's advice is not for our users
            return _compile(
                ast.parse(_DOTTED.sub(_as_subscripts, expression.strip()), mode="eval").body
            )
    except (SyntaxError, RecursionError, MemoryError, UnicodeError):
        message = f"{quoted(expression)} is not an expression; write one like w / 2 - 3"
        raise _InvalidExpression(message) from None


def _as_subscripts(match: re.Match[str]) -> str:
    """Write card.class as card["class"], since Python does not take every name after a dot."""
    return match[1] + re.sub(r"\.(\w+)", r'["\1"]', match[2]) if match[1] else match[0]


def _compile(node: ast.expr) -> _Evaluator:
    """Turn a syntax tree into a function of the scope. Raises SyntaxError for other forms."""
    match node:
        case ast.Constant(value=int() | float() | str() as value):
            str(value).encode("utf-8")  # raises for an escape that stands for half a character
            if isinstance(value, str) or abs(value) < _MAX_NUMBER:
                return lambda scope: value
            return lambda scope: number(value)  # which raises, but only if it is reached
        case ast.Name(id=name) if name in _CONSTANTS:
            return lambda scope: _CONSTANTS[name]
        case ast.Name(id=name):
            return lambda scope: scope[name] if name in scope else _member(scope, name)
        case ast.Attribute(value=container, attr=name):
            whole = _compile(container)
            return lambda scope: _member(whole(scope), name)
        case ast.Subscript(value=container, slice=index):
            whole, key = _compile(container), _compile(index)
            return lambda scope: _member(whole(scope), key(scope))
        case ast.UnaryOp(op=ast.USub() | ast.Not() as sign, operand=operand):
            inner = _compile(operand)
            if isinstance(sign, ast.Not):
                return lambda scope: not inner(scope)
            return lambda scope: -number(inner(scope))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            apply, first, second = _OPERATORS[type(op)], _compile(left), _compile(right)
            return lambda scope: number(apply(number(first(scope)), number(second(scope))))
        case ast.Compare(left=left, ops=[test], comparators=[right]) if type(test) in _COMPARISONS:
            apply, first, second = _COMPARISONS[type(test)], _compile(left), _compile(right)
            return lambda scope: apply(first(scope), second(scope))
        case ast.BoolOp(op=op, values=values):
            join, parts = all if isinstance(op, ast.And) else any, list(map(_compile, values))
            return lambda scope: join(part(scope) for part in parts)
        case ast.IfExp(test=condition, body=body, orelse=otherwise):
            is_true, first, second = _compile(condition), _compile(body), _compile(otherwise)
            return lambda scope: first(scope) if is_true(scope) else second(scope)
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]) if name in _FUNCTIONS:
            parts = list(map(_compile, arguments))
            return lambda scope: _FUNCTIONS[name](*(part(scope) for part in parts))
    raise SyntaxError


def _member(container: Any, key: Any) -> Any:
    if isinstance(container, Mapping):
        if key not in container:
            raise _InvalidExpression(unknown("name", str(key), container))
        return container[key]
    if isinstance(container, list | tuple | str) and not isinstance(key, str):
        return container[int(number(key))]
    raise _InvalidExpression(f"this value has no part called {quoted(str(key))}")
